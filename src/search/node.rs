//! A node of the search tree, as the engine stores it.

use super::{Cost, NodeId, Values};

/// Where a node is stored. Slots are handed out in order, and a depth-first search uses them again.
pub(crate) type Slot = u32;

/// A state, and one path to it.
pub(crate) struct Node<S, A> {
    pub state: S,
    pub id: NodeId,
    /// The start is its own parent.
    pub parent: Slot,
    pub depth: u32,
    pub(super) g: Cost,
    pub(super) h: Cost,
    pub(super) action: Option<A>,
    pub(super) status: Status,
}

/// Which list a node is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Open,
    Closed,
    /// Replaced, discarded, pruned, or taken as a solution.
    Gone,
}

impl<S, A> Node<S, A> {
    #[inline]
    pub fn values(&self) -> Values {
        Values { g: self.g, h: self.h, depth: self.depth }
    }
}
