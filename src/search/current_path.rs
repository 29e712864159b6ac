//! Finding a state among a node's ancestors.

use std::hash::Hash;

use hashbrown::HashTable;

use super::NodeId;
use super::node::{Node, Slot};
use super::reached::hash;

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
