//! Events and nodes, as a [`Replay`](super::Replay) holds them.

use crate::search::{Discard, Fate, NodeId, Prune, Side, Values};

/// A state's number among those of one log, in the order that they first appear.
pub(crate) type StateId = u32;

/// An event, without what the replay can tell from the nodes.
#[derive(Debug, Clone, Copy)]
pub(crate) enum RecordedEvent {
    /// A pass begins; they are counted from 0.
    Iteration(usize),
    Generate(Generation),
    Expand(NodeId),
    Discard(NodeId, Discard),
    Goal(NodeId),
    Prune(NodeId, Prune),
    Solution(NodeId),
    BackUp(NodeId),
}

impl RecordedEvent {
    /// The node that it does something to; none if it makes one, or begins a pass.
    pub fn subject(self) -> Option<NodeId> {
        match self {
            Self::Expand(node)
            | Self::Discard(node, _)
            | Self::Goal(node)
            | Self::Prune(node, _)
            | Self::Solution(node)
            | Self::BackUp(node) => Some(node),
            Self::Iteration(_) | Self::Generate(_) => None,
        }
    }

    /// Whether it belongs to the step of the expansion before it. Any other leads up to the next step.
    pub(super) fn follows_expansion(self) -> bool {
        match self {
            Self::Generate(_) | Self::Prune(_, Prune::Width | Prune::NoBetter) => true,
            Self::Iteration(_)
            | Self::Expand(_)
            | Self::Discard(..)
            | Self::Goal(_)
            | Self::Prune(_, Prune::Bound)
            | Self::Solution(_)
            | Self::BackUp(_) => false,
        }
    }
}

/// A successor, or a root. It is a node unless its fate is to be dropped.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Generation {
    pub parent: Option<NodeId>,
    /// On the backward side, the move leads from this state to its parent's.
    pub action: u32,
    pub state: StateId,
    pub values: Values,
    pub fate: Fate,
    /// Only in a search from both ends.
    pub side: Option<Side>,
}

/// Where a node stands at some time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NodeStatus {
    Open,
    Closed,
    Discarded(Discard),
    /// A cheaper path to its state made the given node.
    Replaced(NodeId),
    /// It ended the search. From both ends, it is the forward node where the sides meet.
    Goal,
    Pruned(Prune),
    /// Branch and bound took it as a solution, and went on.
    Solution,
    /// Its parent was backed up.
    Forgotten,
}
