//! Finding a node by its state. The tables hold slots alone, so that a state is stored once.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::node::{Node, Slot};

#[inline]
pub(super) fn hash(state: &impl Hash) -> u64 {
    FixedState::default().hash_one(state)
}

/// Where a state belongs in [`Reached`]. It is worked out once, both to find the state and to record it.
#[derive(Clone, Copy)]
pub(super) enum Key {
    Number(u32),
    Hash(u64),
}

impl Key {
    #[inline(always)]
    pub fn of(state: &impl Hash, number: Option<u32>) -> Self {
        match number {
            Some(number) => Self::Number(number),
            None => Self::Hash(hash(state)),
        }
    }
}

/// State numbers are kept in blocks of this many, which is the bits in a word.
const BLOCK: usize = 64;

/// The node that stands for each state met so far.
#[derive(Default)]
pub(super) struct Reached {
    /// A bit for each number met. It fits in the nearest cache, so the answer does not wait for the slot.
    met: Vec<u64>,
    /// Where each block's slots are. A block gets them when it is first met, so a short search clears little memory.
    places: Vec<u32>,
    blocks: Vec<[Slot; BLOCK]>,
    hashed: HashTable<Slot>,
}

impl Reached {
    /// For states whose numbers are all below `numbers`, so that the tables never have to grow.
    pub fn for_numbers(numbers: usize) -> Self {
        let mut reached = Self::default();
        reached.grow_to(numbers.div_ceil(BLOCK));
        reached
    }

    #[inline(always)]
    pub fn goes_by_number(&self) -> bool {
        !self.met.is_empty()
    }

    #[inline(always)]
    pub fn find<S: Eq, A>(&self, key: Key, state: &S, nodes: &[Node<S, A>]) -> Option<Slot> {
        match key {
            Key::Number(number) => {
                let (block, within) = (number as usize / BLOCK, number as usize % BLOCK);
                let is_met = self.met.get(block)? >> within & 1 == 1;
                is_met.then(|| self.blocks[self.places[block] as usize][within])
            }
            Key::Hash(hash) => self.hashed.find(hash, |&slot| nodes[slot as usize].state == *state).copied(),
        }
    }

    /// Makes `slot` stand for the state with this key, in place of `earlier`.
    #[inline(always)]
    pub fn record<S: Hash, A>(&mut self, key: Key, slot: Slot, earlier: Option<Slot>, nodes: &[Node<S, A>]) {
        match key {
            Key::Number(number) => self.record_numbered(number as usize, slot),
            Key::Hash(hash) => self.record_hashed(hash, slot, earlier, nodes),
        }
    }

    #[inline(always)]
    fn record_numbered(&mut self, number: usize, slot: Slot) {
        let (block, within) = (number / BLOCK, number % BLOCK);
        if self.met.get(block).is_none_or(|&met| met == 0) {
            self.add_block(block);
        }
        self.blocks[self.places[block] as usize][within] = slot;
        self.met[block] |= 1 << within;
    }

    #[cold]
    fn add_block(&mut self, block: usize) {
        if block >= self.met.len() {
            self.grow_to(block + block / 8 + 1);
        }
        self.places[block] = self.blocks.len() as u32;
        self.blocks.push([0; BLOCK]);
    }

    fn grow_to(&mut self, blocks: usize) {
        self.met.resize(blocks, 0);
        self.places.resize(blocks, 0);
        self.blocks.reserve(blocks - self.blocks.len());
    }

    #[inline]
    fn record_hashed<S: Hash, A>(&mut self, hashed: u64, slot: Slot, earlier: Option<Slot>, nodes: &[Node<S, A>]) {
        match earlier.and_then(|earlier| self.hashed.find_mut(hashed, |&found| found == earlier)) {
            Some(entry) => *entry = slot,
            None => _ = self.hashed.insert_unique(hashed, slot, |&slot| hash(&nodes[slot as usize].state)),
        }
    }
}
