//! An open list for plain A* on modest costs, in which a rank is one number.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::Frontier;
use crate::search::{Cost, NodeId, Rules, Slot, Values};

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
    /// The bands after the present one.
    later: VecDeque<Vec<u128>>,
    band: u64,
    last_taken: u128,
}

impl Frontier for Packed {
    #[inline(always)]
    fn push(&mut self, _: &Rules, slot: Slot, _: NodeId, Values { g, h, .. }: Values, _: impl FnOnce() -> String) {
        let [f, h] = [g.plus(h), h].map(Cost::millionths);
        debug_assert!(h >> H_BITS == 0 && f >> (128 - H_BITS - SLOT_BITS) == 0);
        let rank = (u128::from(f) << H_BITS | u128::from(h)) << SLOT_BITS | u128::from(slot);
        if slot == 0 {
            self.band = f >> BAND_BITS;
        }
        if let Some(ahead) = (f >> BAND_BITS).checked_sub(self.band + 1) {
            self.put_off(rank, ahead as usize);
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
    fn put_off(&mut self, rank: u128, bands_ahead: usize) {
        if bands_ahead >= self.later.len() {
            self.later.resize_with(bands_ahead + 1, Vec::new);
        }
        self.later[bands_ahead].push(rank);
    }

    fn sort_next_band(&mut self) {
        let Some(empty) = self.later.iter().position(|band| !band.is_empty()) else { return };
        std::mem::swap(&mut self.sorted, &mut self.later[empty]);
        // The emptied bands go to the back, where their memory is used again.
        self.later.rotate_left(empty + 1);
        self.band += empty as u64 + 1;
        self.sorted.sort_unstable_by(|one, other| other.cmp(one));
    }
}
