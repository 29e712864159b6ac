//! What a reader needs in order to check an audit by hand.

use std::collections::HashSet;

use super::ranges::{StateRow, state_rows};
use crate::problems::{StateKey, StateTable};
use crate::search::Cost;

/// A problem with more states than this is not gone through state by state.
pub(super) const MOST_STATES: usize = 5000;

/// One state, with all that an audit found out about it.
pub(crate) struct CheckedState {
    pub row: StateRow,
    pub is_goal: bool,
    pub is_overestimated: bool,
    /// Where a cheapest path from it goes next.
    pub next: Option<PathStep>,
}

/// A state on a path, and what the move into it costs.
#[derive(Clone)]
pub(crate) struct PathStep {
    pub spelling: String,
    pub action: String,
    pub cost: Cost,
}

/// Every state, those nearest a goal first; none if there are too many.
pub(super) fn checked_states(table: &dyn StateTable, states: &[StateKey]) -> Vec<CheckedState> {
    if states.len() > MOST_STATES {
        return Vec::new();
    }
    let check = |(&state, row): (&StateKey, StateRow)| {
        let steps = steps_towards_a_goal(table, state);
        // Over moves that cost nothing, just any such step could lead round in a circle.
        let next = match steps.into_iter().find(|(_, step)| step.cost > Cost::ZERO) {
            Some((_, step)) => Some(step),
            None => cheapest_path(table, state).into_iter().next(),
        };
        CheckedState {
            is_goal: table.is_goal(state),
            is_overestimated: is_overestimate(row.h, row.distance, table, state),
            next,
            row,
        }
    };
    states.iter().zip(state_rows(table)).map(check).collect()
}

/// By more than the rounding of the numbers explains.
pub(super) fn is_overestimate(h: Cost, distance: Option<Cost>, table: &dyn StateTable, state: StateKey) -> bool {
    distance.is_some_and(|distance| h > distance && h > distance + table.slack_of_state(state))
}

/// The steps from `start` to its nearest goal. There are none from a goal, or where no goal can be reached.
pub(super) fn cheapest_path(table: &dyn StateTable, start: StateKey) -> Vec<PathStep> {
    let (mut path, mut seen): (Vec<(StateKey, PathStep)>, _) = (Vec::new(), HashSet::from([start]));
    loop {
        let here = path.last().map_or(start, |(state, _)| *state);
        if table.is_goal(here) {
            break;
        } else if let Some(step) = steps_towards_a_goal(table, here).into_iter().find(|(to, _)| seen.insert(*to)) {
            path.push(step);
        } else if path.pop().is_none() {
            break;
        }
    }
    path.into_iter().map(|(_, step)| step).collect()
}

/// The moves that begin a cheapest path.
fn steps_towards_a_goal(table: &dyn StateTable, state: StateKey) -> Vec<(StateKey, PathStep)> {
    let Some(distance) = table.distance(state).filter(|_| !table.is_goal(state)) else { return Vec::new() };
    let mut moves = table.moves(state);
    moves.retain(|step| table.distance(step.state).is_some_and(|left| step.cost + left == distance));
    let spelled = |to, action: &str, cost| PathStep { spelling: table.spell(to), action: action.into(), cost };
    moves.into_iter().map(|step| (step.state, spelled(step.state, step.action, step.cost))).collect()
}
