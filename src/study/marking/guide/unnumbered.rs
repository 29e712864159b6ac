//! A problem without the numbering of its states.

use crate::search::{Cost, Problem, Successor};

/// The engine makes room for every numbered state, which takes longer than following a short answer.
pub(super) struct Unnumbered<'a, P>(pub &'a P);

impl<P: Problem> Problem for Unnumbered<'_, P> {
    type State = P::State;
    type Action = P::Action;

    fn start(&self) -> P::State {
        self.0.start()
    }

    fn is_goal(&self, state: &P::State) -> bool {
        self.0.is_goal(state)
    }

    fn successors(&self, state: &P::State) -> impl Iterator<Item = Successor<P::State, P::Action>> {
        self.0.successors(state)
    }

    fn spell(&self, state: &P::State) -> String {
        self.0.spell(state)
    }

    fn estimate(&self, state: &P::State) -> Cost {
        self.0.estimate(state)
    }

    fn estimate_from(&self, parent: &P::State, estimate: Cost, successor: &Successor<P::State, P::Action>) -> Cost {
        self.0.estimate_from(parent, estimate, successor)
    }

    fn goals(&self) -> Vec<P::State> {
        self.0.goals()
    }

    fn predecessors(&self, state: &P::State) -> Option<Vec<Successor<P::State, P::Action>>> {
        self.0.predecessors(state)
    }
}
