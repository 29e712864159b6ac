//! The workings of an audit, from which a reader can check its verdicts.

use crate::base::words::{capitalized, counted, thousands};
use crate::problems::{Faults, Move, State, TestedState};
use crate::search::Cost;
use crate::study::audit::{Audit, FEW_INCONSISTENCIES, Inconsistency, Witness};
use crate::study::evidence::CheckedState;
use crate::typeset::document::{Block, Card, Table};
use crate::typeset::prose::{Parts, Prose, bold, prose};
use crate::views::explain::first_of;
use crate::views::narration::Wording;

/// Of a larger problem, only the states at fault are listed.
const MOST_ROWS: usize = 60;
const MOST_STEPS: usize = 32;

/// The path that shows the true distance of the overestimated state, in words.
pub(super) fn proof_in_words(wording: &Wording<'_>, audit: &Audit, start: &Witness) -> Prose {
    let total = start.distance.unwrap_or_default();
    let sum = match audit.proof.len() {
        0 => return "It is a goal.".into(),
        2..=MOST_STEPS if !wording.description.counts_moves() => {
            prose!("{} = {total}", audit.proof.iter().map(|step| step.cost).joined(" + "))
        }
        _ => prose!("{total}"),
    };
    let states = [&start.spelling].into_iter().chain(audit.proof.iter().map(|step| &step.spelling));
    let names: Vec<Prose> = states.map(|state| wording.description.short(state)).collect();
    prose!("The path {} costs only {}.", first_of(names.into_iter(), MOST_STEPS, " → "), sum)
}

/// The same path as pictures, without its start.
pub(super) fn proof_as_cards(wording: &Wording<'_>, audit: &Audit, start: &Witness) -> Vec<Card> {
    let states = [&start.spelling].into_iter().chain(audit.proof.iter().map(|step| &step.spelling));
    let cards = states.zip(&audit.proof).map(|(from, step)| {
        let words = wording.description.words_for(Move { from, action: &step.action, cost: step.cost });
        let picture = wording.description.picture(State::bare(&step.spelling), Some(from));
        Card { lines: vec![prose!("costs {}", step.cost)], ..Card::new(words.heading.clone(), picture) }
    });
    cards.collect()
}

/// Every move along which h falls too far, unless there are very many.
pub(crate) fn inconsistency_table(wording: &Wording<'_>, audit: &Audit) -> Option<Block> {
    let row = |Inconsistency { from, to, cost, .. }: &Inconsistency| {
        vec![
            prose!("{} → {}", wording.description.short(&from.spelling), wording.description.short(&to.spelling)),
            prose!("{}", from.h),
            prose!("{cost}"),
            prose!("{}", to.h),
            prose!("{} > {cost} + {}", from.h, to.h),
        ]
    };
    let mut rows: Vec<_> = audit.inconsistencies.iter().take(FEW_INCONSISTENCIES).map(row).collect();
    let left_out = audit.inconsistent_moves - rows.len() as u64;
    rows.extend((left_out > 0).then(|| vec![prose!("{} left out", counted(left_out, "more such move"))]));
    let table = Table::new(["Move", ">h before", ">Cost", ">h after", "The fault"]);
    (wording.description.has_names() && !rows.is_empty()).then(|| Block::Table(table.with_rows(rows)))
}

/// The whole problem with its faults marked, where it can be drawn.
pub(crate) fn fault_picture(wording: &Wording<'_>, audit: &Audit) -> Option<Block> {
    audit.checked_states.first()?;
    let states = audit.checked_states.iter().map(|state| TestedState {
        spelling: &state.row.spelling,
        h: state.row.h,
        distance: state.row.distance,
        is_overestimated: state.is_overestimated,
    });
    let path_start = audit.overestimate.iter().map(|start| start.spelling.as_str());
    let faults = Faults {
        states: states.collect(),
        moves: audit.inconsistencies.iter().map(|it| (&*it.from.spelling, &*it.to.spelling, it.cost)).collect(),
        proof: path_start.chain(audit.proof.iter().map(|step| step.spelling.as_str())).collect(),
    };
    Some(Block::FigureOr(wording.description.draw_faults(&faults)?, Vec::new()))
}

/// h beside the true distance and the consistent range, state by state.
pub(crate) fn state_table(wording: &Wording<'_>, audit: &Audit) -> Vec<Block> {
    let (all, noun) = (&audit.checked_states, wording.description.noun());
    let is_whole = all.len() <= MOST_ROWS;
    let shown: Vec<&CheckedState> = all.iter().filter(|it| is_whole || it.is_overestimated).take(MOST_ROWS).collect();
    if shown.is_empty() || !wording.description.has_names() {
        return Vec::new();
    }
    let columns = if audit.overestimated > 0 { 6 } else { 5 };
    let mut rows: Vec<Vec<_>> =
        shown.iter().map(|it| state_row(wording, it).into_iter().take(columns).collect()).collect();
    rows.extend((!is_whole).then(|| {
        let (listed, left_out) = (thousands(shown.len()), counted(all.len() - shown.len(), noun));
        vec![prose!("Only {listed} where h is too high are listed, and {left_out} left out.")]
    }));
    let titles = [&capitalized(noun), ">h", ">True distance", "By way of", "Consistent range", "Fault"];
    let terms = [
        format!("“By way of” gives the next {noun} on a cheapest path, the cost of that move, and what then remains."),
        format!(
            "The consistent range holds each h that suits every move into and out of that {noun}, while all the others keep theirs."
        ),
    ];
    vec![Block::Table(Table::new(&titles[..columns]).with_rows(rows)), Block::Terms(terms.map(Prose::from).into())]
}

fn state_row(wording: &Wording<'_>, state: &CheckedState) -> Vec<Prose> {
    let CheckedState { row, next, .. } = state;
    let way = match (next, row.distance) {
        (Some(step), Some(distance)) => {
            let left = distance.checked_sub(step.cost).unwrap_or_default();
            prose!("{}:\u{a0}{}\u{a0}+\u{a0}{left}", wording.description.short(&step.spelling), step.cost)
        }
        _ if state.is_goal => "a goal".into(),
        _ => "no way to a goal".into(),
    };
    // A goal's own h must be 0, whatever its moves allow.
    let range = match row.consistent {
        Some([least, _]) if state.is_goal => Some([Cost::ZERO; 2]).filter(|_| least == Cost::ZERO),
        range => range,
    };
    vec![
        wording.description.short(&row.spelling),
        if state.is_overestimated { bold(row.h) } else { prose!("{}", row.h) },
        prose!("{}", row.distance.unwrap_or(Cost::INFINITE)),
        way,
        range.map_or_else(|| "none".into(), range_in_words),
        if state.is_overestimated { bold("h is too high") } else { Prose::new() },
    ]
}

/// `3 to 7`, `5 only` or `2 or more`.
fn range_in_words([least, most]: [Cost; 2]) -> Prose {
    match most {
        _ if least == most => prose!("{least} only"),
        Cost::INFINITE => prose!("{least} or more"),
        _ => prose!("{least} to {most}"),
    }
}
