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

/// The node that stands for each state met so far.
#[derive(Default)]
pub(super) struct Reached {
    by_number: Vec<Slot>,
    /// A bit for each number met. It fits in the nearest cache, so the answer does not wait for the slot.
    met: Vec<u64>,
    hashed: HashTable<Slot>,
}

impl Reached {
    /// For states whose numbers are all below `numbers`, so that the tables never have to grow.
    pub fn for_numbers(numbers: usize) -> Self {
        Self { by_number: vec![0; numbers], met: vec![0; numbers.div_ceil(64)], hashed: HashTable::new() }
    }

    #[inline(always)]
    pub fn find<S: Eq, A>(&self, key: Key, state: &S, nodes: &[Node<S, A>]) -> Option<Slot> {
        match key {
            Key::Number(number) => {
                let is_met = self.met.get(number as usize / 64)? >> (number % 64) & 1 == 1;
                is_met.then(|| self.by_number[number as usize])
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
        if number >= self.by_number.len() {
            self.grow_to(number + number / 8 + 1);
        }
        self.by_number[number] = slot;
        self.met[number / 64] |= 1 << (number % 64);
    }

    #[cold]
    fn grow_to(&mut self, numbers: usize) {
        self.by_number.resize(numbers, 0);
        self.met.resize(numbers.div_ceil(64), 0);
    }

    fn record_hashed<S: Hash, A>(&mut self, hashed: u64, slot: Slot, earlier: Option<Slot>, nodes: &[Node<S, A>]) {
        match earlier.and_then(|earlier| self.hashed.find_mut(hashed, |&found| found == earlier)) {
            Some(entry) => *entry = slot,
            None => _ = self.hashed.insert_unique(hashed, slot, |&slot| hash(&nodes[slot as usize].state)),
        }
    }
}
