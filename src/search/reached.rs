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

/// Searches smaller than this would spend longer clearing a table by number than using it.
const WORTH_A_TABLE: usize = 256;
const NO_SLOT: Slot = Slot::MAX;

/// The node that stands for each state met so far.
#[derive(Default)]
pub(super) struct Reached {
    hashed: HashTable<Slot>,
    /// By the state's number, once enough numbered states have been met.
    table: Vec<Slot>,
    /// The numbers of the states in `hashed`.
    numbered: Vec<(u32, Slot)>,
    /// Of the state last looked for.
    number: Option<u32>,
    hash: u64,
}

impl Reached {
    #[inline(always)]
    pub fn find<S: Eq + Hash, A>(&mut self, state: &S, number: Option<u32>, nodes: &[Node<S, A>]) -> Option<Slot> {
        self.number = number;
        if let Some(number) = number.filter(|_| !self.table.is_empty()) {
            return self.table.get(number as usize).copied().filter(|&slot| slot != NO_SLOT);
        }
        self.hash = hash(state);
        self.hashed.find(self.hash, |&slot| nodes[slot as usize].state == *state).copied()
    }

    /// Makes `slot` stand for the state last looked for, in place of `earlier`.
    #[inline(always)]
    pub fn record<S: Hash, A>(&mut self, slot: Slot, earlier: Option<Slot>, nodes: &[Node<S, A>]) {
        match self.number.and_then(|number| self.table.get_mut(number as usize)) {
            Some(entry) => *entry = slot,
            None => self.record_slowly(slot, earlier, nodes),
        }
    }

    fn record_slowly<S: Hash, A>(&mut self, slot: Slot, earlier: Option<Slot>, nodes: &[Node<S, A>]) {
        self.numbered.extend(self.number.map(|number| (number, slot)));
        if self.numbered.len() >= WORTH_A_TABLE || !self.table.is_empty() {
            let highest = self.numbered.iter().map(|&(number, _)| number as usize).max().unwrap_or(0);
            self.table.reserve_exact((highest + highest / 8 + 1).saturating_sub(self.table.len()));
            self.table.resize(self.table.capacity(), NO_SLOT);
            self.numbered.drain(..).for_each(|(number, slot)| self.table[number as usize] = slot);
        } else if let Some(entry) =
            earlier.and_then(|earlier| self.hashed.find_mut(self.hash, |&found| found == earlier))
        {
            *entry = slot;
        } else {
            self.hashed.insert_unique(self.hash, slot, |&slot| hash(&nodes[slot as usize].state));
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
