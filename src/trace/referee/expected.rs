//! What a log must generate next, as the problem in its header says.

use crate::problems::{StateSpace, Visitor};
use crate::search::{Cost, Side, Successor};
use crate::trace::StateId;

/// A state that the log must generate next.
#[derive(Default)]
pub(super) struct Due {
    pub action: String,
    pub state: String,
    pub cost: Cost,
    pub h: Cost,
    pub is_goal: bool,
}

/// Goes through the successors of one state at a time, whatever the type of the problem.
pub(super) trait Expected {
    /// Makes the start the one state due.
    fn begin(&mut self);

    /// Makes the goals the states due.
    fn begin_backward(&mut self);

    /// Makes the successors of a state that was due once the states due; backward, its predecessors.
    fn expand(&mut self, state: StateId, side: Side);

    fn has_more(&self) -> bool;

    /// Takes the next state due, which the log has as `id`.
    fn next(&mut self, due: &mut Due, id: StateId, h_terms: &[u32]);

    fn h_term_count(&self) -> usize;

    fn has_small_whole_costs(&self) -> bool;
}

/// Gives the [`Expected`] of a state space.
pub(super) struct Expecting;

impl<'a> Visitor<'a> for Expecting {
    type Output = Box<dyn Expected + 'a>;

    fn visit<P: StateSpace + 'a>(self, space: P) -> Self::Output {
        Box::new(Successors { space, states: Vec::new(), due: Vec::new() })
    }
}

struct Successors<P: StateSpace> {
    space: P,
    /// By [`StateId`].
    states: Vec<P::State>,
    /// Last first. A root has no action.
    due: Vec<Successor<P::State, Option<P::Action>>>,
}

impl<P: StateSpace> Expected for Successors<P> {
    fn begin(&mut self) {
        self.due = vec![Successor::new(None, self.space.start(), Cost::ZERO)];
    }

    fn begin_backward(&mut self) {
        self.due = self.space.goals().into_iter().rev().map(|goal| Successor::new(None, goal, Cost::ZERO)).collect();
    }

    fn expand(&mut self, state: StateId, side: Side) {
        let state = &self.states[state as usize];
        let due = |step: Successor<_, _>| Successor::new(Some(step.action), step.state, step.cost);
        match side {
            Side::Forward => self.due.extend(self.space.successors(state).map(due)),
            Side::Backward => self.due.extend(self.space.predecessors(state).into_iter().flatten().map(due)),
        }
        self.due.reverse();
    }

    fn has_more(&self) -> bool {
        !self.due.is_empty()
    }

    fn next(&mut self, due: &mut Due, id: StateId, h_terms: &[u32]) {
        use std::fmt::Write;

        let Some(Successor { action, state, cost }) = self.due.pop() else { return };
        due.action.clear();
        action.iter().for_each(|action| _ = write!(due.action, "{action}"));
        (due.state, due.cost) = (self.space.spell(&state), cost);
        (due.h, due.is_goal) = (self.space.estimate_with(&state, h_terms), self.space.is_goal(&state));
        if id as usize == self.states.len() {
            self.states.push(state);
        }
    }

    fn h_term_count(&self) -> usize {
        self.space.h_term_count()
    }

    fn has_small_whole_costs(&self) -> bool {
        P::SMALL_WHOLE_COSTS
    }
}
