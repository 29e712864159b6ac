//! The values of a user's own heuristic, for someone who works a search by hand.

use std::collections::BTreeMap;

use crate::search::Cost;
use crate::trace::{RecordedEvent, Replay};
use crate::typeset::document::Block;
use crate::typeset::prose::{Parts, prose, unbroken};
use crate::views::narration::Wording;

/// Nothing, where h can be worked out or a map shows it. The states are sorted, so as not to give the search away.
pub(super) fn list_estimates<'a>(
    wording: &Wording<'_>,
    estimates: impl Iterator<Item = (&'a str, Cost)>,
) -> Option<Block> {
    if wording.setup.own_heuristic.is_none() || !wording.is_informed() || wording.description.map(&[]).is_some() {
        return None;
    }
    let sorted: BTreeMap<_, _> = estimates.map(|(state, h)| (in_number_order(state), (state, h))).collect();
    let entries = sorted.values().map(|(state, h)| unbroken(prose!("h({}) = {h}", wording.description.short(state))));
    Some(Block::Paragraph(prose!("From {}, you will need these: {}.", wording.heuristic_title(), entries.joined("; "))))
}

/// Each state that a search generates, with its h.
pub(super) fn generated_states(search: &Replay) -> impl Iterator<Item = (&str, Cost)> {
    search.events().iter().filter_map(|event| match event {
        RecordedEvent::Generate(made) => Some((search.states().get(made.state), made.values.h)),
        _ => None,
    })
}

/// Puts `2,1` before `10,1`.
fn in_number_order(spelling: &str) -> Vec<(usize, &str)> {
    spelling.split(',').map(|part| (part.len(), part)).collect()
}
