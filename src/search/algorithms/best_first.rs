//! Best-first search: A*, greedy, uniform-cost, breadth-first and depth-first search.
//!
//! These differ only in which open node ranks first, and in what they do with a repeated state.
//! Hill climbing that backtracks is one more: it takes the deepest node, and of those the lowest h.
//! The search ends at the first goal that it takes. If the open list runs empty, no goal can be
//! reached, or none within the depth limit.
//!
//! Uniform cost finds a cheapest path, and breadth-first search one of the fewest moves. A* finds a
//! cheapest path if h never overestimates and a cheaper path to a state is never dropped.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::search::fixed_rules::FixedRules;
use crate::search::steps::{Search, Stop};
use crate::search::{Frontier, Observer, Problem};

impl<P: Problem, F: Frontier, O: Observer<P::State, P::Action>, R: FixedRules> Search<'_, P, F, O, R> {
    pub(super) fn best_first(&mut self) -> ControlFlow<Stop> {
        self.open_start()?;
        while let Some(node) = self.lists.best() {
            if self.is_goal(node) {
                return Break(self.take_goal(node));
            }
            if !self.discard_if_due(node) {
                self.expand(node)?;
            }
        }
        Continue(())
    }
}
