//! The open list of the searches that take the deepest node. The successors of the last expansion
//! are deeper than everything else, so only siblings ever need ranking.

use super::{Frontier, Slot};
use crate::search::{NodeId, Rules, TieBreak, Values};

pub(in crate::search) struct Stack {
    tie_break: TieBreak,
    /// Each slot, with the slot after its last sibling.
    entries: Vec<(Slot, Slot)>,
    /// How many entries are in order; the rest are siblings, as they were generated.
    ranked: usize,
    spellings: Vec<String>,
    live: Slot,
}

impl Stack {
    pub fn new(rules: &Rules) -> Self {
        Self { tie_break: rules.effective_tie_break(), entries: Vec::new(), ranked: 0, spellings: Vec::new(), live: 0 }
    }

    #[inline(always)]
    fn rank_siblings(&mut self) {
        let siblings = &mut self.entries[self.ranked..];
        let Some(&(first, _)) = siblings.first() else { return };
        if siblings.len() == 1 && self.tie_break != TieBreak::Alphabetical {
            return;
        }
        let end = first + siblings.len() as Slot;
        if self.tie_break == TieBreak::Alphabetical {
            siblings.sort_by_key(|&(slot, _)| &self.spellings[(slot - first) as usize]);
            self.spellings.clear();
        }
        if self.tie_break != TieBreak::Lifo {
            siblings.reverse();
        }
        for (_, after) in siblings {
            *after = end;
        }
    }
}

impl Frontier for Stack {
    #[inline(always)]
    fn push(&mut self, slot: Slot, _: NodeId, _: Values, spelling: impl FnOnce() -> String) {
        self.entries.push((slot, slot + 1));
        if self.tie_break == TieBreak::Alphabetical {
            self.spellings.push(spelling());
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Slot> {
        self.rank_siblings();
        let (slot, live) = self.entries.pop()?;
        (self.ranked, self.live) = (self.entries.len(), live);
        Some(slot)
    }

    #[inline]
    fn live_slots(&self) -> Option<Slot> {
        Some(self.live)
    }
}
