//! What climbs, beams, falling bounds and searches from both ends each have to show.

use super::explain::first_of;
use super::narration::{Passes, StuckClimb, Wording};
use crate::base::words::{counted, thousands};
use crate::problems::State;
use crate::search::{NodeId, Prune};
use crate::trace::{Generation, Offer, Playback, RecordedEvent, Replay};
use crate::typeset::document::{Block, Card, Table};
use crate::typeset::figure::{Scale, Tone};
use crate::typeset::prose::{Prose, bold, prose, unbroken};

const MOST_ROWS: usize = 12;
const MOST_LISTED: usize = 40;

/// Follows the path in a result.
pub(super) fn highlights(wording: &Wording<'_>, replay: &Replay) -> Vec<Block> {
    match wording.outline.passes {
        Passes::One if wording.rules.algorithm.climbs() => climb(wording, replay),
        Passes::FallingBound => solutions(wording, replay),
        Passes::BothEnds => offers(wording, replay),
        Passes::One | Passes::BoundedByDepth | Passes::BoundedByF | Passes::Recursive => Vec::new(),
    }
}

/// h along the path and, if the climb is stuck, the neighbours that prove it.
fn climb(wording: &Wording<'_>, replay: &Replay) -> Vec<Block> {
    let stuck = StuckClimb::of(replay);
    let Some(end) = replay.goal().or(stuck.as_ref().map(|stuck| stuck.node)) else { return Vec::new() };
    let heights = replay.path_to(end).into_iter().map(|node| prose!("{}", replay.node(node).values.h));
    let mut blocks = vec![Block::Paragraph(prose!("Along the path, h is {}.", first_of(heights, MOST_LISTED, " → ")))];
    let card = |made: &Generation, heading: Prose, tone| {
        let picture = wording.description.picture(State::bare(replay.states().get(made.state)), None);
        Card {
            tone,
            lines: vec![bold(prose!("h = {}", made.values.h))],
            scale: Scale::Small,
            ..Card::new(heading, picture)
        }
    };
    if let Some(stuck) = stuck {
        let neighbours =
            stuck.neighbours.iter().take(MOST_ROWS).map(|made| card(made, "Neighbour".into(), Tone::Plain));
        let here = card(replay.node(stuck.node), "Stuck here".into(), Tone::Expanding);
        blocks.push(Block::Cards { cards: [here].into_iter().chain(neighbours).collect(), leads: true });
    }
    blocks
}

/// The candidates that a beam chose among in these events, with the line where the cut fell.
pub(super) fn cut_table(
    wording: &Wording<'_>,
    replay: &Replay,
    lists: &Playback<'_>,
    events: impl Iterator<Item = RecordedEvent>,
) -> Vec<Block> {
    let cut = |event| if let RecordedEvent::Prune(node, Prune::Width) = event { Some(node) } else { None };
    let pruned: Vec<NodeId> = events.filter_map(cut).collect();
    let Some(&first) = pruned.first().filter(|_| !wording.rules.algorithm.climbs()) else { return Vec::new() };
    let rows = |mut nodes: Vec<NodeId>, fate: &str| {
        nodes.sort_by_key(|&node| replay.f(node));
        let row = |&node: &NodeId| vec![wording.mention(replay, node), prose!("{}", replay.f(node)), fate.into()];
        abridged(nodes.iter().map(row).collect())
    };
    let kept: Vec<NodeId> = lists.open().collect();
    let line = vec![bold(prose!("The cut: only {} can stay", counted(kept.len(), "node")))];
    let title = if wording.cuts_by_level() {
        format!("Candidate at depth {}", replay.node(first).values.depth)
    } else {
        "Candidate".into()
    };
    let rows = rows(kept, "stays").into_iter().chain([line]).chain(rows(pruned, "pruned"));
    vec![Block::Table(Table::new([title, format!(">f = {}", wording.formula()), "Fate".into()]).with_rows(rows))]
}

/// Each bound in turn, with the solution that set it and the nodes that it pruned.
fn solutions(wording: &Wording<'_>, replay: &Replay) -> Vec<Block> {
    let given = wording.rules.bound.map(|bound| (["0".into(), prose!("{bound}"), "given".into()], Vec::new()));
    let mut bounds: Vec<([Prose; 3], Vec<NodeId>)> = given.into_iter().collect();
    for (time, &event) in replay.events().iter().enumerate() {
        if let RecordedEvent::Solution(node) = event {
            let path = replay.path_to(node).into_iter().map(|node| wording.called(replay, node));
            let step = thousands(replay.step_of(time) - 1).into();
            bounds
                .push(([step, prose!("{}", replay.node(node).values.g), first_of(path, MOST_ROWS, " → ")], Vec::new()));
        } else if let (RecordedEvent::Prune(node, _), Some((_, pruned))) = (event, bounds.last_mut()) {
            pruned.push(node);
        }
    }
    let row = |(cells, pruned): ([Prose; 3], Vec<NodeId>)| {
        let entry = |&node: &NodeId| unbroken(prose!("{} f={}", wording.called(replay, node), replay.f(node)));
        let pruned = if pruned.is_empty() { "nothing".into() } else { first_of(pruned.iter().map(entry), 6, ", ") };
        cells.into_iter().chain([pruned]).collect()
    };
    let rows = abridged(bounds.into_iter().map(row).collect());
    let table = Table::new([">After step", ">Bound", "Solution", "What it prunes"]);
    Vec::from_iter((!rows.is_empty()).then(|| Block::Table(table.with_rows(rows))))
}

/// Each meeting of the two sides, and why the first did not end the search.
fn offers(wording: &Wording<'_>, replay: &Replay) -> Vec<Block> {
    let offers = replay.offers_at(replay.events().len());
    let (Some(first), Some(best)) = (offers.first(), replay.meeting().filter(|_| replay.expansion_count() > 0)) else {
        return Vec::new();
    };
    let row = |offer: &Offer| {
        let [ahead, behind] = [offer.path.forward, offer.path.backward].map(|node| replay.node(node).values.g);
        vec![
            thousands(replay.step_of(offer.event)).into(),
            wording.description.short(replay.spelling(offer.path.forward)),
            prose!("{ahead} + {behind} = {}", offer.path.cost),
            prose!("{}", offer.best.cost),
        ]
    };
    let here = if first.path.cost > best.cost {
        prose!("Here the first meeting offered {}, and the best path costs {}.", first.path.cost, best.cost)
    } else {
        "Here the first meeting did offer the best path.".into()
    };
    let table = Table::new([">Step", "The sides meet at", ">Path offered", ">Best so far"]);
    vec![
        Block::Paragraph(prose!(
            "The search may not stop just because the sides have met, since a cheaper path may pass through a state \
             that they have not both reached yet. {}",
            here
        )),
        Block::Table(table.with_rows(abridged(offers.iter().map(row).collect()))),
    ]
}

/// Of many rows, the first and the last.
fn abridged(mut rows: Vec<Vec<Prose>>) -> Vec<Vec<Prose>> {
    if rows.len() > MOST_ROWS + 1 {
        let middle = MOST_ROWS / 2..rows.len() - MOST_ROWS / 2;
        rows.splice(middle.clone(), [vec![prose!("{} left out", counted(middle.len(), "row"))]]);
    }
    rows
}
