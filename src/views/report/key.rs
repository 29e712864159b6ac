//! The verdict of an answer key. It states what is known, where a walkthrough of the search alone must hedge.

use crate::search::{Cost, NodeId, Solution};
use crate::study::audit::Audit;
use crate::study::truth::Truth;
use crate::trace::{NodeStatus, Replay};
use crate::typeset::document::Block;
use crate::typeset::prose::{Parts, Prose, prose, sentences};
use crate::views::narration::Wording;
use crate::views::solution::{result_blocks, result_blocks_with};

/// The end of a key: as a walkthrough's, but with the truth in place of a guarantee.
pub(crate) fn key_result_blocks(wording: &Wording<'_>, replay: &Replay, truth: Option<&Truth>) -> Vec<Block> {
    match truth {
        Some(truth) => result_blocks_with(wording, replay, Some(verdict(wording, replay, truth))),
        None => result_blocks(wording, replay),
    }
}

/// Whether the path found is the cheapest, and what is known of h. It is a note if the path was missed.
pub(crate) fn verdict(wording: &Wording<'_>, replay: &Replay, truth: &Truth) -> Block {
    let about_h = truth.audit.as_ref().map(|audit| about_h(wording, audit)).unwrap_or_default();
    let cheapest = &truth.cheapest;
    if replay.result().solution.as_ref().is_some_and(|found| found.cost == cheapest.cost) {
        let better = if wording.description.counts_moves() { "shorter" } else { "cheaper" };
        return Block::Paragraph(sentences([prose!("No path is {better}."), about_h]));
    }
    let states = [replay.start()].into_iter().chain(cheapest.moves.iter().map(|step| step.state.as_str()));
    let path = states.map(|state| wording.description.short(state)).joined(" → ");
    let missed = prose!("The search misses {}, which costs {}, the least possible.", path, cheapest.cost);
    // Where the reason is that h is too high, a second example of that would only distract.
    Block::Note(match why_missed(wording, replay, cheapest) {
        Some((reason, true)) => sentences([missed, reason, "So h is not admissible.".into()]),
        reason => sentences([missed, reason.map(|(reason, _)| reason).unwrap_or_default(), about_h]),
    })
}

fn about_h(wording: &Wording<'_>, audit: &Audit) -> Prose {
    let name = |spelling: &str| wording.description.short(spelling);
    match (&audit.overestimate, audit.inconsistencies.first()) {
        (Some(state), _) => prose!(
            "The heuristic is not admissible: at {} it is {}, but the goal can be reached from there for {}.",
            name(&state.spelling),
            state.h,
            state.distance.unwrap_or_default()
        ),
        (None, Some(step)) => prose!(
            "The heuristic is admissible, but not consistent: from {} to {} it falls from {} to {}, over a move that \
             costs only {}.",
            name(&step.from.spelling),
            name(&step.to.spelling),
            step.from.h,
            step.to.h,
            step.cost
        ),
        (None, None) => "The heuristic is consistent, and so admissible.".into(),
    }
}

/// What became of the furthest node on the cheapest path that was reached at its right g, and whether h is to blame.
fn why_missed(wording: &Wording<'_>, replay: &Replay, cheapest: &Solution<String, String>) -> Option<(Prose, bool)> {
    let costs = cheapest.moves.iter().scan(Cost::ZERO, |g, step| {
        *g = *g + step.cost;
        Some((step.state.as_str(), *g))
    });
    let path: Vec<(&str, Cost)> = [(replay.start(), Cost::ZERO)].into_iter().chain(costs).collect();
    let place_of = |node: NodeId| path.iter().position(|&it| it == (replay.spelling(node), replay.node(node).values.g));
    let (_, node) = (0..replay.node_count() as NodeId).filter_map(|node| Some((place_of(node)?, node))).max()?;
    if replay.status(node, replay.events().len()) != NodeStatus::Open {
        return None;
    }
    let (name, values) = (wording.description.short(replay.spelling(node)), replay.node(node).values);
    let waits = prose!(
        "On that path {} is still on the {}, with {}, when the goal is reached with {}.",
        &name,
        wording.words.open_list,
        wording.f_line(values),
        wording.f_value(replay.node(replay.goal()?).values)
    );
    let left = cheapest.cost.checked_sub(values.g)?;
    let h_is_too_high = prose!("At {} h is {}, but the goal can be reached from there for {left}.", name, values.h);
    Some(if values.h > left { (sentences([waits, h_is_too_high]), true) } else { (waits, false) })
}
