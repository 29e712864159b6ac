//! Finding a node by its state. The tables hold slots alone, so that a state is stored once.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::NodeId;
use super::frontier::Slot;
use super::lists::Node;

#[inline]
fn hash(state: &impl Hash) -> u64 {
    FixedState::default().hash_one(state)
}

/// The node that stands for each state met so far.
#[derive(Default)]
pub(super) struct Reached {
    by_number: Vec<Slot>,
    /// A bit for each number met. It fits in the nearest cache, so the answer does not wait for the slot.
    met: Vec<u64>,
    hashed: HashTable<Slot>,
    /// Of the state last looked for.
    number: Option<u32>,
    hash: u64,
}

impl Reached {
    #[inline(always)]
    pub fn find<S: Eq + Hash, A>(&mut self, state: &S, number: Option<u32>, nodes: &[Node<S, A>]) -> Option<Slot> {
        self.number = number;
        if let Some(number) = number {
            let is_met = self.met.get(number as usize / 64)? >> (number % 64) & 1 == 1;
            return is_met.then(|| self.by_number[number as usize]);
        }
        self.hash = hash(state);
        self.hashed.find(self.hash, |&slot| nodes[slot as usize].state == *state).copied()
    }

    /// Makes `slot` stand for the state last looked for, in place of `earlier`.
    #[inline(always)]
    pub fn record<S: Hash, A>(&mut self, slot: Slot, earlier: Option<Slot>, nodes: &[Node<S, A>]) {
        let Some(number) = self.number else { return self.record_hashed(slot, earlier, nodes) };
        let number = number as usize;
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

    fn record_hashed<S: Hash, A>(&mut self, slot: Slot, earlier: Option<Slot>, nodes: &[Node<S, A>]) {
        match earlier.and_then(|earlier| self.hashed.find_mut(self.hash, |&found| found == earlier)) {
            Some(entry) => *entry = slot,
            None => _ = self.hashed.insert_unique(self.hash, slot, |&slot| hash(&nodes[slot as usize].state)),
        }
    }
}

/// The nodes from the start to the one being expanded. Walking up the path for every successor
/// would take quadratic time in a deep search.
#[derive(Default)]
pub(super) struct CurrentPath {
    /// By depth. The hash is kept because a slot may be reused before it leaves the path.
    steps: Vec<(NodeId, Slot, u64)>,
    table: HashTable<(Slot, u64)>,
}

impl CurrentPath {
    pub fn find<S: Eq + Hash, A>(&self, state: &S, nodes: &[Node<S, A>]) -> Option<Slot> {
        self.table.find(hash(state), |&(slot, _)| nodes[slot as usize].state == *state).map(|&(slot, _)| slot)
    }

    pub fn move_to<S: Hash, A>(&mut self, end: Slot, nodes: &[Node<S, A>]) {
        let mut new = smallvec::SmallVec::<[Slot; 8]>::new();
        let mut slot = end;
        let shared = loop {
            let node = &nodes[slot as usize];
            if self.steps.get(node.depth as usize).is_some_and(|&(id, ..)| id == node.id) {
                break node.depth as usize + 1;
            }
            new.push(slot);
            if node.depth == 0 {
                break 0;
            }
            slot = node.parent;
        };
        for (_, slot, hashed) in self.steps.drain(shared..) {
            if let Ok(entry) = self.table.find_entry(hashed, |&(found, _)| found == slot) {
                entry.remove();
            }
        }
        for &slot in new.iter().rev() {
            let node = &nodes[slot as usize];
            let hashed = hash(&node.state);
            self.steps.push((node.id, slot, hashed));
            self.table.insert_unique(hashed, (slot, hashed), |&(_, hashed)| hashed);
        }
    }
}
