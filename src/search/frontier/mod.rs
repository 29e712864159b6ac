//! Open lists. [`Heap`] states the order plainly; the others are faster and must agree with it.

mod buckets;
mod stack;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) use buckets::Buckets;
pub(super) use stack::Stack;

use super::{NodeId, Rank, Rules, Slot, Values};

/// The open nodes, in the order of their [`Rank`].
pub(crate) trait Frontier {
    fn push(&mut self, rules: &Rules, slot: Slot, node: NodeId, values: Values, spelling: impl FnOnce() -> String);

    /// The entry that ranks first, which may be a node that has been replaced since.
    fn pop(&mut self, rules: &Rules) -> Option<Slot>;

    /// If known, how many slots still hold open nodes, the one just popped or their ancestors.
    #[inline]
    fn live_slots(&self) -> Option<Slot> {
        None
    }
}

/// Suits any rules.
#[derive(Default)]
pub(crate) struct Heap {
    entries: BinaryHeap<Reverse<(Rank, Slot)>>,
}

impl Frontier for Heap {
    fn push(&mut self, rules: &Rules, slot: Slot, node: NodeId, values: Values, spelling: impl FnOnce() -> String) {
        self.entries.push(Reverse((rules.rank(node, values, spelling), slot)));
    }

    fn pop(&mut self, _: &Rules) -> Option<Slot> {
        self.entries.pop().map(|Reverse((_, slot))| slot)
    }
}

/// Buckets where they suit and otherwise the heap, chosen while running.
pub(crate) enum Fastest {
    Buckets(Buckets),
    Heap(Heap),
}

impl Fastest {
    pub fn new(rules: &Rules, small_whole_costs: bool) -> Self {
        if small_whole_costs && Buckets::suit(rules) {
            Self::Buckets(Buckets::default())
        } else {
            Self::Heap(Heap::default())
        }
    }
}

impl Frontier for Fastest {
    #[inline]
    fn push(&mut self, rules: &Rules, slot: Slot, node: NodeId, values: Values, spelling: impl FnOnce() -> String) {
        match self {
            Self::Buckets(buckets) => buckets.push(rules, slot, node, values, spelling),
            Self::Heap(heap) => heap.push(rules, slot, node, values, spelling),
        }
    }

    #[inline]
    fn pop(&mut self, rules: &Rules) -> Option<Slot> {
        match self {
            Self::Buckets(buckets) => buckets.pop(rules),
            Self::Heap(heap) => heap.pop(rules),
        }
    }
}
