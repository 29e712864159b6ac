//! Open lists. [`Heap`] states the order plainly; the others are faster and must agree with it.

mod buckets;
mod narrow;
mod packed;
mod stack;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) use buckets::Buckets;
use narrow::{Levels, Sorted};
pub(super) use packed::Packed;
pub(super) use stack::Stack;

use super::algorithm::{Loop, Order};
use super::{NodeId, Rank, Rules, Slot, Values};

/// The open nodes, in the order of their [`Rank`].
pub(crate) trait Frontier {
    /// Whether `pop` may give any node that ties for first, as it does when an answer is marked.
    /// The loops that keep the open nodes in order themselves then ask it which to take.
    const BREAKS_TIES_FREELY: bool = false;

    fn push(&mut self, rules: &Rules, slot: Slot, node: NodeId, values: Values, spelling: impl FnOnce() -> String);

    /// The entry that ranks first, which may be a node that has been replaced since.
    fn pop(&mut self, rules: &Rules) -> Option<Slot>;

    /// Removes the nodes beyond `width`, and returns them in the order that they are pruned.
    /// Only an open list for a search with a width does anything.
    fn cut(&mut self, _width: usize) -> Vec<Slot> {
        Vec::new()
    }

    /// If known, how many slots still hold open nodes, the one just popped or their ancestors.
    #[inline]
    fn live_slots(&self) -> Option<Slot> {
        None
    }
}

/// Suits any rules that have no width.
#[derive(Default)]
pub(crate) struct Heap {
    entries: BinaryHeap<Reverse<(Rank, Slot)>>,
}

impl Heap {
    pub fn insert(&mut self, rank: Rank, slot: Slot) {
        self.entries.push(Reverse((rank, slot)));
    }

    pub fn first(&self) -> Option<(&Rank, Slot)> {
        self.entries.peek().map(|Reverse((rank, slot))| (rank, *slot))
    }

    pub fn remove(&mut self, slot: Slot) -> Option<(Rank, Slot)> {
        let mut ahead = Vec::new();
        while self.first()?.1 != slot {
            ahead.extend(self.entries.pop());
        }
        let entry = self.remove_first();
        self.entries.extend(ahead);
        entry
    }

    pub fn remove_first(&mut self) -> Option<(Rank, Slot)> {
        self.entries.pop().map(|Reverse(entry)| entry)
    }
}

impl Frontier for Heap {
    fn push(&mut self, rules: &Rules, slot: Slot, node: NodeId, values: Values, spelling: impl FnOnce() -> String) {
        self.insert(rules.rank(node, values, spelling), slot);
    }

    fn pop(&mut self, _: &Rules) -> Option<Slot> {
        self.remove_first().map(|(_, slot)| slot)
    }
}

/// The fastest open list that suits the rules, chosen while running.
pub(crate) enum Fastest {
    Buckets(Buckets),
    Heap(Heap),
    Sorted(Sorted),
    Levels(Levels),
    Stack(Stack),
    /// For a loop that keeps the open nodes in order itself.
    Unused,
}

impl Fastest {
    /// As [`new`](Self::new), but a depth-first search gets a stack, which lets it forget the nodes that it has left.
    pub fn for_search(rules: &Rules, small_whole_costs: bool) -> Self {
        if rules.algorithm.takes_deepest() && rules.width().is_none() && !rules.algorithm.backs_up() {
            Self::Stack(Stack::default())
        } else {
            Self::new(rules, small_whole_costs)
        }
    }

    pub fn new(rules: &Rules, small_whole_costs: bool) -> Self {
        let facts = rules.algorithm.facts();
        match facts.main_loop {
            Loop::Recursive | Loop::Bidirectional => Self::Unused,
            Loop::BestFirst if rules.width().is_some() => match facts.order {
                Order::Shallowest => Self::Levels(Levels::default()),
                Order::LowestF | Order::Deepest | Order::DeepestThenF => Self::Sorted(Sorted::default()),
            },
            Loop::BestFirst if small_whole_costs && Buckets::suit(rules) => Self::Buckets(Buckets::default()),
            Loop::BestFirst | Loop::Deepening(_) | Loop::BranchAndBound => Self::Heap(Heap::default()),
        }
    }
}

impl Frontier for Fastest {
    #[inline]
    fn push(&mut self, rules: &Rules, slot: Slot, node: NodeId, values: Values, spelling: impl FnOnce() -> String) {
        match self {
            Self::Buckets(buckets) => buckets.push(rules, slot, node, values, spelling),
            Self::Heap(heap) => heap.push(rules, slot, node, values, spelling),
            Self::Sorted(sorted) => sorted.push(rules, slot, node, values, spelling),
            Self::Levels(levels) => levels.push(rules, slot, node, values, spelling),
            Self::Stack(stack) => stack.push(rules, slot, node, values, spelling),
            Self::Unused => {}
        }
    }

    #[inline]
    fn pop(&mut self, rules: &Rules) -> Option<Slot> {
        match self {
            Self::Buckets(buckets) => buckets.pop(rules),
            Self::Heap(heap) => heap.pop(rules),
            Self::Sorted(sorted) => sorted.pop(rules),
            Self::Levels(levels) => levels.pop(rules),
            Self::Stack(stack) => stack.pop(rules),
            Self::Unused => None,
        }
    }

    fn cut(&mut self, width: usize) -> Vec<Slot> {
        match self {
            Self::Sorted(sorted) => sorted.cut(width),
            Self::Levels(levels) => levels.cut(width),
            Self::Buckets(_) | Self::Heap(_) | Self::Stack(_) | Self::Unused => Vec::new(),
        }
    }

    #[inline]
    fn live_slots(&self) -> Option<Slot> {
        if let Self::Stack(stack) = self { stack.live_slots() } else { None }
    }
}
