//! An open list for plain A* on modest costs, in which a rank is one number.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Frontier;
use crate::search::{NodeId, Rules, Slot, Values};

const SLOT_BITS: u32 = 32;
const H_BITS: u32 = 38;
/// A band of f is 2 to this power millionths wide, which is about a half.
const BAND_BITS: u32 = 19;

/// Takes the lowest g + h, then the lowest h, then the oldest node.
/// Every h must be below 250,000, every f below 250,000,000,000, and no move may raise f by more than thousands.
///
/// Nodes wait unsorted in bands of f. A band is sorted when its turn comes, which is quicker than a heap.
#[derive(Default)]
pub(crate) struct Packed {
    /// The present band, and the nodes that rank before their parents. The first in rank is last.
    sorted: Vec<u128>,
    /// The other nodes that came after their band was sorted.
    latecomers: BinaryHeap<Reverse<u128>>,
    /// The bands after the present one, each at its number modulo the length, which is a power of two.
    later: Vec<Vec<u128>>,
    waiting: usize,
    band: u64,
    last_taken: u128,
}

impl Frontier for Packed {
    #[inline(always)]
    fn push(&mut self, _: &Rules, slot: Slot, _: NodeId, Values { g, h, .. }: Values, _: impl FnOnce() -> String) {
        let (f, h) = (g.plus(h).millionths(), h.millionths());
        debug_assert!(h >> H_BITS == 0 && f >> (128 - H_BITS - SLOT_BITS) == 0);
        let rank = (u128::from(f) << H_BITS | u128::from(h)) << SLOT_BITS | u128::from(slot);
        if slot == 0 {
            self.band = f >> BAND_BITS;
        }
        if f >> BAND_BITS > self.band {
            self.put_off(rank, f >> BAND_BITS);
        } else if rank > self.last_taken {
            self.latecomers.push(Reverse(rank));
        } else {
            // It ranks before everything but its siblings.
            let mut place = self.sorted.len();
            self.sorted.push(rank);
            while place > 0 && self.sorted[place - 1] < rank {
                self.sorted.swap(place - 1, place);
                place -= 1;
            }
        }
    }

    #[inline(always)]
    fn pop(&mut self, _: &Rules) -> Option<Slot> {
        if self.sorted.is_empty() && self.latecomers.is_empty() {
            self.sort_next_band();
        }
        let is_first = |rank: &mut u128| self.latecomers.peek().is_none_or(|Reverse(other)| *rank < *other);
        self.last_taken = self.sorted.pop_if(is_first).or_else(|| Some(self.latecomers.pop()?.0))?;
        Some(self.last_taken as Slot)
    }
}

impl Packed {
    #[inline(always)]
    fn put_off(&mut self, rank: u128, band: u64) {
        if band - self.band >= self.later.len() as u64 {
            self.make_room_for(band);
        }
        self.nodes_in(band).push(rank);
        self.waiting += 1;
    }

    #[inline(always)]
    fn nodes_in(&mut self, band: u64) -> &mut Vec<u128> {
        let place = band as usize & (self.later.len() - 1);
        &mut self.later[place]
    }

    #[cold]
    fn make_room_for(&mut self, band: u64) {
        let length = ((band - self.band + 1) as usize).next_power_of_two();
        for nodes in std::mem::replace(&mut self.later, vec![Vec::new(); length]) {
            if let Some(&rank) = nodes.first() {
                *self.nodes_in((rank >> (SLOT_BITS + H_BITS + BAND_BITS)) as u64) = nodes;
            }
        }
    }

    #[inline]
    fn sort_next_band(&mut self) {
        while self.sorted.is_empty() && self.waiting > 0 {
            self.band += 1;
            let place = self.band as usize & (self.later.len() - 1);
            if !self.later[place].is_empty() {
                std::mem::swap(&mut self.sorted, &mut self.later[place]);
            }
        }
        self.waiting -= self.sorted.len();
        self.sorted.sort_unstable_by(|one, other| other.cmp(one));
    }
}
