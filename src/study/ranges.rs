//! For each state, the values of h that would be consistent.

use std::collections::HashMap;

use crate::problems::{StateKey, StateTable};
use crate::search::Cost;

/// One state, as an audit's table gives it.
pub(crate) struct StateRow {
    pub spelling: String,
    pub h: Cost,
    pub distance: Option<Cost>,
    /// The least and the greatest h that make every move into and out of it consistent,
    /// while every other state keeps its own; `None` if no h does.
    pub consistent: Option<[Cost; 2]>,
}

/// Every state, those nearest a goal first.
pub(crate) fn state_rows(table: &dyn StateTable) -> impl Iterator<Item = StateRow> {
    let states = table.states();
    let mut ranges: HashMap<StateKey, [Cost; 2]> =
        states.iter().map(|&state| (state, [Cost::ZERO, Cost::INFINITE])).collect();
    for &state in &states {
        let h = table.h(state);
        for step in table.moves(state).into_iter().filter(|step| step.state != state) {
            ranges.entry(state).and_modify(|[_, most]| *most = (*most).min(step.cost + table.h(step.state)));
            let least_there = if h == Cost::INFINITE { h } else { h.checked_sub(step.cost).unwrap_or_default() };
            ranges.entry(step.state).and_modify(|[least, _]| *least = (*least).max(least_there));
        }
    }
    states.into_iter().map(move |state| StateRow {
        spelling: table.spell(state),
        h: table.h(state),
        distance: table.distance(state),
        consistent: Some(ranges[&state]).filter(|[least, most]| least <= most),
    })
}
