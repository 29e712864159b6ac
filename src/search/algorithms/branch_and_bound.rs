//! Depth-first branch and bound.
//!
//! This is depth-first search that does not stop at a goal. The cost of each solution becomes the
//! bound, and a node whose f is not below the bound is pruned. When nothing is open, the last
//! solution is the answer. It is a cheapest path if h never overestimates.
//!
//! Until it has a bound, nothing stops the search from following one long path to its end.

use std::ops::ControlFlow::{self, Continue};

use crate::search::steps::{Search, Stop};
use crate::search::{Event, Frontier, NodeId, Observer, Problem, Prune, Score, Slot, Solution, Summary};

/// The best goal so far. It is a copy, since the search frees the nodes that it has done with.
struct Best<S, A> {
    node: NodeId,
    state: S,
    f: Score,
    solution: Solution<S, A>,
}

impl<P: Problem, F: Frontier, O: Observer<P::State, P::Action>> Search<'_, P, F, O> {
    pub(super) fn branch_and_bound(&mut self) -> Summary<P::State, P::Action> {
        let mut best = None;
        match (self.search_below_bound(&mut best), best) {
            (Continue(()), Some(Best { node, state, f, solution })) => {
                self.observer.observe(Event::Goal { node, state: &state, f, side: None });
                self.solved(solution)
            }
            (end, _) => self.finish(end),
        }
    }

    fn search_below_bound(&mut self, best: &mut Option<Best<P::State, P::Action>>) -> ControlFlow<Stop> {
        self.open_start()?;
        while let Some(node) = self.lists.best() {
            if self.lists.cannot_beat_bound(node) {
                self.prune(node, Prune::Bound);
            } else if self.is_goal(node) {
                *best = Some(self.take_solution(node));
            } else if !self.discard_if_due(node) {
                self.expand(node)?;
            }
        }
        Continue(())
    }

    fn take_solution(&mut self, slot: Slot) -> Best<P::State, P::Action> {
        self.lists.take_solution(slot);
        let (node, state, f) = self.lists.about(slot);
        self.observer.observe(Event::Solution { node, state, f });
        Best { node, state: state.clone(), f, solution: self.lists.solution(slot) }
    }
}
