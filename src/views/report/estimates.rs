//! The values of a user's own heuristic, for someone who works a search by hand.

use std::collections::BTreeMap;

use crate::base::words::capitalized;
use crate::trace::{RecordedEvent, Replay};
use crate::typeset::document::{Block, Table};
use crate::typeset::prose::{Prose, prose, unbroken};
use crate::views::narration::Wording;

/// The characters of a row of states and their values.
const ROW_LENGTH: usize = 76;
const MOST_ABREAST: usize = 6;

/// The h of each state that these searches generate. Nothing, where h can be worked out or a map shows it.
pub(super) fn estimate_table<'a>(wording: &Wording<'_>, searches: impl Iterator<Item = &'a Replay>) -> Vec<Block> {
    if wording.setup.own_heuristic.is_none() || !wording.is_informed() || wording.description.map(&[]).is_some() {
        return Vec::new();
    }
    // Sorted by their spelling, the states do not give the order of the search away.
    let mut estimates = BTreeMap::new();
    let uses_it = |search: &&Replay| {
        search.setup().rules.algorithm.is_informed() && search.setup().has_same_heuristic(wording.setup)
    };
    for search in searches.filter(uses_it) {
        for event in search.events() {
            if let RecordedEvent::Generate(made) = event {
                let state = search.states().get(made.state);
                estimates.insert(in_number_order(state), (state, made.values.h));
            }
        }
    }
    let entries: Vec<[Prose; 2]> =
        estimates.values().map(|(state, h)| [unbroken(wording.description.short(state)), prose!("{h}")]).collect();
    let longest = entries.iter().map(|[state, _]| state.marked().chars().count()).max().unwrap_or(0);
    let abreast = (ROW_LENGTH / (longest + 8)).clamp(1, MOST_ABREAST).min(entries.len().max(1));
    let (noun, rows) = (wording.description.noun(), entries.len().div_ceil(abreast));
    let row = |row: usize| {
        (0..abreast).flat_map(|column| entries.get(column * rows + row).cloned().unwrap_or_default()).collect()
    };
    let titles = (0..abreast).flat_map(|_| [capitalized(noun), "h".into()]);
    vec![
        Block::Paragraph(prose!("This table gives h for every {noun} that you will need.")),
        Block::Table(Table::new(titles).with_rows((0..rows).map(row))),
    ]
}

/// Puts `2,1` before `10,1`.
fn in_number_order(spelling: &str) -> Vec<(usize, &str)> {
    spelling.split(',').map(|part| (part.len(), part)).collect()
}
