//! The ways in which open nodes are given up: a width, a bound, and backing up.

use std::hash::Hash;

use super::Lists;
use crate::search::fixed_rules::FixedRules;
use crate::search::node::Status;
use crate::search::{Climb, Frontier, Prune, Slot};

impl<S: Clone + Eq + Hash, A: Clone, F: Frontier, R: FixedRules> Lists<S, A, F, R> {
    /// Cuts the frontier to the width. The caller must prune the nodes returned, in that order.
    pub fn beyond_width(&mut self) -> impl Iterator<Item = (Slot, Prune)> + use<S, A, F, R> {
        let is_stuck = self.rules().climb().is_some_and(Climb::needs_lower_h) && !self.can_descend();
        let width = if is_stuck { Some(0) } else { self.rules().width() };
        let cut = width.map_or_else(Vec::new, |width| self.frontier.cut(width as usize));
        let first_reason = if is_stuck { Prune::NoBetter } else { Prune::Width };
        cut.into_iter().zip(std::iter::once(first_reason).chain(std::iter::repeat(Prune::Width)))
    }

    /// Whether an open node is the start, or has a lower h than its parent.
    /// With a width of 1, the open nodes are the newest.
    fn can_descend(&self) -> bool {
        let mut open = self.nodes.iter().rev().take(self.open_now() as usize);
        open.any(|node| node.depth == 0 || node.h < self[node.parent].h)
    }

    /// Whether branch and bound must prune this node.
    pub fn cannot_beat_bound(&self, slot: Slot) -> bool {
        self.cost_to_beat.is_some_and(|bound| self.about(slot).2 >= bound.into())
    }

    #[inline]
    pub fn prune(&mut self, slot: Slot) {
        self.leave_open(slot, Status::Gone);
        self.counts.pruned += 1;
    }

    /// Takes a goal, and makes its cost the bound.
    pub fn take_solution(&mut self, slot: Slot) {
        self.take(slot, Status::Gone);
        self.cost_to_beat = Some(self[slot].g);
    }

    /// The slot that the next node will have.
    pub fn next_slot(&self) -> Slot {
        self.nodes.len() as Slot
    }

    /// Frees the nodes in this slot and all later ones.
    pub fn forget_from(&mut self, first: Slot) {
        self.counts.max_open = self.counts.max_open.max(self.open_now());
        self.departed += self.nodes.drain(first as usize..).filter(|node| node.status == Status::Open).count() as u64;
    }

    /// Moves a node from closed to open. It keeps its number, and is not counted as opened again.
    pub fn open_again(&mut self, slot: Slot) {
        self.nodes[slot as usize].status = Status::Open;
        self.departed -= 1;
    }
}
