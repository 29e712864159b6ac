//! Finding a state among a node's ancestors.

use std::hash::Hash;

use hashbrown::HashTable;

use super::NodeId;
use super::node::{Node, Slot};
use super::reached::hash;

/// Finds a state on the path to the node being expanded.
#[derive(Default)]
pub(super) struct Ancestors {
    path: CurrentPath,
    /// Only for a beam: by its hash, the least depth at which each state has been expanded. A beam
    /// hops between paths at every step, and this spares it from following most of them.
    shallowest: Option<HashTable<(u64, u32)>>,
}

impl Ancestors {
    /// Up to this many steps, walking up the path is quicker than moving the table of it.
    const SHORT_WALK: u32 = 64;

    pub fn new(is_beam: bool) -> Self {
        Self { path: CurrentPath::default(), shallowest: is_beam.then(HashTable::new) }
    }

    pub fn note_expansion<S: Hash, A>(&mut self, slot: Slot, nodes: &[Node<S, A>]) {
        let Some(shallowest) = &mut self.shallowest else { return self.path.move_to(slot, nodes) };
        let node = &nodes[slot as usize];
        let hashed = hash(&node.state);
        let entry = shallowest.entry(hashed, |&(found, _)| found == hashed, |&(found, _)| found);
        entry.and_modify(|(_, depth)| *depth = node.depth.min(*depth)).or_insert((hashed, node.depth));
    }

    /// Looks among `parent`, which is being expanded, and its ancestors.
    pub fn find<S: Eq + Hash, A>(&mut self, state: &S, parent: Slot, nodes: &[Node<S, A>]) -> Option<Slot> {
        let Some(shallowest) = &self.shallowest else { return self.path.find(state, nodes) };
        let hashed = hash(state);
        let &(_, depth) = shallowest.find(hashed, |&(found, _)| found == hashed)?;
        let steps = nodes[parent as usize].depth.checked_sub(depth)?;
        if steps > Self::SHORT_WALK {
            self.path.move_to(parent, nodes);
            return self.path.find(state, nodes);
        }
        let upward = std::iter::successors(Some(parent), |&slot| Some(nodes[slot as usize].parent));
        upward.take(steps as usize + 1).find(|&slot| nodes[slot as usize].state == *state)
    }
}

/// The nodes from the start to the one being expanded. Walking up the path for every successor
/// would take quadratic time in a deep search.
#[derive(Default)]
struct CurrentPath {
    /// By depth. The hash is kept because a slot may be reused before it leaves the path.
    steps: Vec<(NodeId, Slot, u64)>,
    table: HashTable<(Slot, u64)>,
}

impl CurrentPath {
    fn find<S: Eq + Hash, A>(&self, state: &S, nodes: &[Node<S, A>]) -> Option<Slot> {
        self.table.find(hash(state), |&(slot, _)| nodes[slot as usize].state == *state).map(|&(slot, _)| slot)
    }

    fn move_to<S: Hash, A>(&mut self, end: Slot, nodes: &[Node<S, A>]) {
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
