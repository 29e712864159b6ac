//! Open lists that can be cut to a width.

use std::collections::BTreeSet;

use super::Frontier;
use crate::search::rank::Tie;
use crate::search::{Cost, NodeId, Rank, Rules, Slot, Values};

/// Keeps the nodes that rank first.
#[derive(Default)]
pub(crate) struct Sorted {
    entries: BTreeSet<(Rank, Slot)>,
}

impl Frontier for Sorted {
    fn push(&mut self, rules: &Rules, slot: Slot, node: NodeId, values: Values, spelling: impl FnOnce() -> String) {
        self.entries.insert((rules.rank(node, values, spelling), slot));
    }

    fn pop(&mut self, _: &Rules) -> Option<Slot> {
        self.entries.pop_first().map(|(_, slot)| slot)
    }

    fn cut(&mut self, width: usize) -> Vec<Slot> {
        let excess = self.entries.len().saturating_sub(width);
        let mut cut: Vec<Slot> = (0..excess).filter_map(|_| self.entries.pop_last()).map(|(_, slot)| slot).collect();
        cut.reverse();
        cut
    }
}

/// A beam: keeps the nodes of each level that have the lowest h.
#[derive(Default)]
pub(crate) struct Levels {
    /// What is left of the level being taken, the first in rank last.
    current: Vec<Slot>,
    /// The candidates for the next level, oldest first.
    next: Vec<Candidate>,
}

struct Candidate {
    h: Cost,
    tie: Tie,
    slot: Slot,
}

impl Frontier for Levels {
    #[inline]
    fn push(&mut self, rules: &Rules, slot: Slot, node: NodeId, values: Values, spelling: impl FnOnce() -> String) {
        self.next.push(Candidate { h: values.h, tie: rules.tie(node, values, spelling), slot });
    }

    #[inline]
    fn pop(&mut self, _: &Rules) -> Option<Slot> {
        self.current.pop()
    }

    /// Nothing is cut until the level being taken is used up.
    fn cut(&mut self, width: usize) -> Vec<Slot> {
        if !self.current.is_empty() {
            return Vec::new();
        }
        // Both sorts are stable, so nodes of equal h keep their rank.
        self.next.sort_by(|one, other| one.tie.cmp(&other.tie));
        self.next.sort_by_key(|candidate| candidate.h);
        let cut = self.next.drain(width.min(self.next.len())..).map(|candidate| candidate.slot).collect();
        self.next.sort_by(|one, other| (&one.tie, one.slot).cmp(&(&other.tie, other.slot)));
        self.current.extend(self.next.drain(..).rev().map(|candidate| candidate.slot));
        cut
    }
}
