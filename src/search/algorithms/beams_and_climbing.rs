//! Search with a width: beam search, hill climbing, and A* or greedy search that keeps only a few nodes.
//!
//! This is best-first search that prunes. A* and greedy search keep the nodes that rank first after
//! every expansion. A beam waits until a level is used up, and keeps the nodes of the next level
//! that have the lowest h. Hill climbing has a width of 1, and if it is strict it prunes even the
//! best successor unless h falls.
//!
//! A pruned node may have been on the cheapest path, or on the only one. So a path found need not be
//! the cheapest, and a search that runs out of nodes after pruning any is only stuck.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::search::steps::{Search, Stop};
use crate::search::{Frontier, Observer, Problem};

impl<P: Problem, F: Frontier, O: Observer<P::State, P::Action>> Search<'_, P, F, O> {
    pub(super) fn within_width(&mut self) -> ControlFlow<Stop> {
        self.open_start()?;
        loop {
            for (node, reason) in self.lists.beyond_width() {
                self.prune(node, reason);
            }
            let Some(node) = self.lists.best() else { return Continue(()) };
            if self.is_goal(node) {
                return Break(self.take_goal(node));
            }
            if !self.discard_if_due(node) {
                self.expand(node)?;
            }
        }
    }
}
