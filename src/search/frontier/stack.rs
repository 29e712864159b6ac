//! The open list of the searches that take the deepest node. The successors of the last expansion
//! are deeper than everything else, so only siblings ever need ranking.

use super::Frontier;
use crate::search::algorithm::Order;
use crate::search::{NodeId, Rank, Rules, Slot, TieBreak, Values};

/// Knows which slots are no longer needed, so that a depth-first search runs in little memory.
#[derive(Default)]
pub(crate) struct Stack {
    /// Siblings have slots in a row. For each family with an open node: the place of the next, and its end.
    families: Vec<(Slot, Slot)>,
    /// How many slots were pushed since the last pop, and the slot after them.
    newest: (Slot, Slot),
    /// Unless siblings go oldest first: the slot to take at each place.
    order: Vec<Slot>,
    /// Of the newest family, if it has to be sorted.
    ranks: Vec<Rank>,
    live: Slot,
}

/// The order in which siblings are taken.
#[derive(Clone, Copy, PartialEq)]
enum Siblings {
    OldestFirst,
    NewestFirst,
    ByRank,
}

impl Siblings {
    #[inline(always)]
    fn under(rules: &Rules) -> Self {
        match rules.algorithm.facts().order {
            Order::Deepest | Order::Shallowest => {}
            Order::DeepestThenF | Order::LowestF => return Self::ByRank,
        }
        match rules.effective_tie_break() {
            TieBreak::Fifo => Self::OldestFirst,
            TieBreak::Lifo => Self::NewestFirst,
            TieBreak::LowH | TieBreak::LowG | TieBreak::Alphabetical | TieBreak::Numeric => Self::ByRank,
        }
    }
}

impl Stack {
    fn order_family(&mut self, siblings: Siblings, first: Slot, end: Slot) {
        self.order.resize(first as usize, 0);
        self.order.extend(first..end);
        let family = &mut self.order[first as usize..];
        match siblings {
            Siblings::OldestFirst => {}
            Siblings::NewestFirst => family.reverse(),
            Siblings::ByRank => family.sort_by_key(|&slot| &self.ranks[(slot - first) as usize]),
        }
        self.ranks.clear();
    }
}

impl Frontier for Stack {
    #[inline(always)]
    fn push(&mut self, rules: &Rules, slot: Slot, _: NodeId, values: Values, spelling: impl FnOnce() -> String) {
        self.newest = (self.newest.0 + 1, slot + 1);
        if Siblings::under(rules) == Siblings::ByRank {
            // Among siblings a slot tells age as a number does, and it never wraps.
            self.ranks.push(rules.rank(slot, values, spelling));
        }
    }

    #[inline(always)]
    fn pop(&mut self, rules: &Rules) -> Option<Slot> {
        let (siblings, count) = (Siblings::under(rules), std::mem::take(&mut self.newest.0));
        let (place, end) = if count > 0 { (self.newest.1 - count, self.newest.1) } else { self.families.pop()? };
        if count > 0 && siblings != Siblings::OldestFirst {
            self.order_family(siblings, place, end);
        }
        if place + 1 < end {
            self.families.push((place + 1, end));
        }
        self.live = end;
        Some(if siblings == Siblings::OldestFirst { place } else { self.order[place as usize] })
    }

    #[inline]
    fn live_slots(&self) -> Option<Slot> {
        Some(self.live)
    }
}
