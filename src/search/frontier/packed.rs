//! An open list for plain A* on modest costs, in which a rank is one number.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Frontier;
use crate::search::{NodeId, Rules, Slot, Values};

const SLOT_BITS: u32 = 32;
const H_BITS: u32 = 38;

/// Takes the lowest g + h, then the lowest h, then the oldest node.
/// Every h must be below 250,000, and every f below 250,000,000,000.
#[derive(Default)]
pub(crate) struct Packed {
    /// The nodes that rank before their parents, the first in rank last. They need no heap, since each
    /// ranks before everything but its siblings.
    ahead: Vec<u128>,
    others: BinaryHeap<Reverse<u128>>,
    last_taken: u128,
}

impl Frontier for Packed {
    #[inline(always)]
    fn push(&mut self, _: &Rules, slot: Slot, _: NodeId, Values { g, h, .. }: Values, _: impl FnOnce() -> String) {
        let [f, h] = [g.plus(h), h].map(|cost| u128::from(cost.millionths()));
        debug_assert!(h >> H_BITS == 0 && f >> (128 - H_BITS - SLOT_BITS) == 0);
        let rank = (f << H_BITS | h) << SLOT_BITS | u128::from(slot);
        if rank > self.last_taken {
            return self.others.push(Reverse(rank));
        }
        let mut place = self.ahead.len();
        self.ahead.push(rank);
        while place > 0 && self.ahead[place - 1] < rank {
            self.ahead.swap(place - 1, place);
            place -= 1;
        }
    }

    #[inline(always)]
    fn pop(&mut self, _: &Rules) -> Option<Slot> {
        let is_ahead = |rank: &mut u128| self.others.peek().is_none_or(|Reverse(other)| *rank < *other);
        self.last_taken = self.ahead.pop_if(is_ahead).or_else(|| Some(self.others.pop()?.0))?;
        Some(self.last_taken as Slot)
    }
}
