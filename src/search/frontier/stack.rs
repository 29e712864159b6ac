//! The open list of the searches that take the deepest node. The successors of the last expansion
//! are deeper than everything else, so only siblings ever need ranking.

use super::{Frontier, Slot};
use crate::search::{NodeId, Rules, TieBreak, Values};

#[derive(Default)]
pub(in crate::search) struct Stack {
    /// Siblings have slots in a row. For each family with an open node: the place of the next, and its end.
    families: Vec<(Slot, Slot)>,
    /// How many slots were pushed since the last pop, and the slot after them.
    newest: (Slot, Slot),
    /// Unless ties go to the older node: the slot to take at each place.
    order: Vec<Slot>,
    spellings: Vec<String>,
    live: Slot,
}

impl Stack {
    fn rank_siblings(&mut self, tie_break: TieBreak, first: Slot, end: Slot) {
        self.order.resize(first as usize, 0);
        self.order.extend(first..end);
        let siblings = &mut self.order[first as usize..];
        if tie_break == TieBreak::Lifo {
            siblings.reverse();
        } else {
            siblings.sort_by_key(|&slot| &self.spellings[(slot - first) as usize]);
            self.spellings.clear();
        }
    }
}

impl Frontier for Stack {
    #[inline(always)]
    fn push(&mut self, rules: &Rules, slot: Slot, _: NodeId, _: Values, spelling: impl FnOnce() -> String) {
        self.newest = (self.newest.0 + 1, slot + 1);
        if rules.tie_break.goes_by_spelling() {
            self.spellings.push(rules.tie_break.sort_key(spelling()));
        }
    }

    #[inline(always)]
    fn pop(&mut self, rules: &Rules) -> Option<Slot> {
        let (tie_break, count) = (rules.effective_tie_break(), std::mem::take(&mut self.newest.0));
        let (place, end) = if count > 0 { (self.newest.1 - count, self.newest.1) } else { self.families.pop()? };
        if count > 0 && tie_break != TieBreak::Fifo {
            self.rank_siblings(tie_break, place, end);
        }
        if place + 1 < end {
            self.families.push((place + 1, end));
        }
        self.live = end;
        Some(if tie_break == TieBreak::Fifo { place } else { self.order[place as usize] })
    }

    #[inline]
    fn live_slots(&self) -> Option<Slot> {
        Some(self.live)
    }
}
