//! The open list as marking needs it: in order, and also by state.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use smallvec::SmallVec;

use super::OpenNode;
use crate::search::{NodeId, Rank, Score, Side, Slot};

/// A node's place in the list: the least comes first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    /// In a search from both ends, the node's f and then its side come before the tie-break.
    pub side: Option<(Score, Side)>,
    pub rank: Rank,
}

impl Place {
    pub fn ties_with(&self, other: &Self) -> bool {
        self.rank.first == other.rank.first
    }
}

pub(super) struct Entry {
    pub about: OpenNode,
    pub slot: Slot,
    pub is_goal: bool,
    /// The step at which its parent was expanded.
    pub parent_step: usize,
}

#[derive(Default)]
pub(super) struct OpenList {
    entries: BTreeMap<Place, Box<Entry>>,
    /// For every state that has been open, its places in order, and how many nodes have held it.
    by_state: HashMap<String, (SmallVec<[Place; 1]>, usize)>,
    goals: BTreeSet<Place>,
}

impl OpenList {
    /// Returns whether the state has been open before.
    pub fn insert(&mut self, place: Place, entry: Box<Entry>) -> bool {
        let (places, nodes) = self.by_state.entry(entry.about.state.clone()).or_default();
        places.insert(places.partition_point(|other| *other < place), place.clone());
        *nodes += 1;
        self.goals.extend(entry.is_goal.then(|| place.clone()));
        self.entries.insert(place, entry);
        *nodes > 1
    }

    pub fn remove(&mut self, place: &Place) -> Option<Box<Entry>> {
        let entry = self.entries.remove(place)?;
        let (places, _) = self.by_state.get_mut(&entry.about.state)?;
        places.remove(places.binary_search(place).ok()?);
        self.goals.remove(place);
        Some(entry)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, place: &Place) -> &Entry {
        &self.entries[place]
    }

    pub fn first(&self) -> Option<(&Place, &Entry)> {
        self.iter().next()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Place, &Entry)> {
        self.entries.iter().map(|(place, entry)| (place, &**entry))
    }

    pub fn goals(&self) -> impl Iterator<Item = &Place> {
        self.goals.iter()
    }

    pub fn holding(&self, state: &str) -> &[Place] {
        self.by_state.get(state).map_or(&[], |(places, _)| places)
    }

    pub fn place_of(&self, state: &str, node: NodeId) -> Option<Place> {
        self.holding(state).iter().find(|place| place.rank.node == node).cloned()
    }

    pub fn times_opened(&self, state: &str) -> usize {
        self.by_state.get(state).map_or(0, |(_, nodes)| *nodes)
    }
}
