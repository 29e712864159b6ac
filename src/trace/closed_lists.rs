//! Steps through a [`Replay`], keeping the closed list.

use std::collections::BTreeSet;

use super::{Generation, RecordedEvent, Replay};
use crate::search::{Fate, NodeId, Side};

/// Each closed node, after the time at which it was closed.
type Closed = BTreeSet<(u32, NodeId)>;

/// The closed list as it stands at one time. In RBFS it holds the current path, and the dead ends beside it.
pub(crate) struct ClosedLists<'a> {
    replay: &'a Replay,
    time: usize,
    all: Closed,
    /// If there are two sides.
    by_side: [Closed; 2],
    closed_at: Vec<u32>,
}

impl<'a> ClosedLists<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        let (all, by_side) = Default::default();
        Self { replay, time: 0, all, by_side, closed_at: vec![0; replay.node_count()] }
    }

    /// In the order closed: one side's list in a search from both ends, or with no side the whole list.
    pub fn on(&self, side: Option<Side>) -> impl ExactSizeIterator<Item = NodeId> + DoubleEndedIterator {
        side.map_or(&self.all, |side| &self.by_side[side as usize]).iter().map(|&(_, node)| node)
    }

    /// Time only goes forward.
    pub fn advance_to(&mut self, time: usize) {
        while self.time < time {
            self.apply(self.replay.events()[self.time]);
            self.time += 1;
        }
    }

    fn apply(&mut self, event: RecordedEvent) {
        match event {
            RecordedEvent::Iteration(_) => self.all.clear(),
            RecordedEvent::Generate(Generation { fate: Fate::Reopened { earlier, .. }, .. }) => self.remove(earlier),
            RecordedEvent::Expand(node) => {
                self.closed_at[node as usize] = self.time as u32;
                self.all.insert((self.time as u32, node));
                if let Some(side) = self.replay.node(node).side {
                    self.by_side[side as usize].insert((self.time as u32, node));
                }
            }
            RecordedEvent::BackUp(node) => {
                self.replay.successors_at(node, self.time).for_each(|successor| self.remove(successor));
                if !self.replay.f_in_event(self.time).is_infinite() {
                    self.remove(node);
                }
            }
            RecordedEvent::Generate(_)
            | RecordedEvent::Discard(..)
            | RecordedEvent::Prune(..)
            | RecordedEvent::Solution(_)
            | RecordedEvent::Goal(_) => {}
        }
    }

    /// Uniform-cost search never reopens a node, so this does not happen on either of two sides.
    fn remove(&mut self, node: NodeId) {
        self.all.remove(&(self.closed_at[node as usize], node));
    }
}
