//! Open lists. [`Heap`] states the order plainly; the others are faster and must agree with it.

mod buckets;
mod stack;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) use buckets::Buckets;
pub(super) use stack::Stack;

use super::{NodeId, Rank, Rules, Values};

/// Where a node is stored. Slots are handed out in order.
pub(crate) type Slot = u32;

pub(crate) trait Frontier {
    fn push(&mut self, slot: Slot, node: NodeId, values: Values, spelling: impl FnOnce() -> String);

    /// The entry that ranks first, which may be a node that has been replaced since.
    fn pop(&mut self) -> Option<Slot>;

    /// If known, how many slots still hold open nodes, the one just popped or their ancestors.
    #[inline]
    fn live_slots(&self) -> Option<Slot> {
        None
    }
}

pub(crate) struct Heap {
    rules: Rules,
    entries: BinaryHeap<Reverse<(Rank, Slot)>>,
}

impl Heap {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: *rules, entries: BinaryHeap::new() }
    }
}

impl Frontier for Heap {
    fn push(&mut self, slot: Slot, node: NodeId, values: Values, spelling: impl FnOnce() -> String) {
        self.entries.push(Reverse((self.rules.rank(node, values, spelling), slot)));
    }

    fn pop(&mut self) -> Option<Slot> {
        self.entries.pop().map(|Reverse((_, slot))| slot)
    }
}
