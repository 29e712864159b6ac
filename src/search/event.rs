//! What a search reports as it goes.

use super::{Cost, Score};
use crate::base::choice::choice;

/// A node's number: 0 for the start, then in the order that nodes enter the open list.
pub type NodeId = u32;

/// Receives every event of a search. `()` is the observer that does nothing and costs nothing.
pub trait Observer<S, A> {
    /// Called once for each event, in order.
    #[inline]
    fn observe(&mut self, _event: Event<&S, &A>) {}

    /// Asked before each expansion; `true` ends the search with [`Limit::Stopped`](super::Limit).
    #[inline]
    fn wants_to_stop(&mut self) -> bool {
        false
    }
}

impl<S, A> Observer<S, A> for () {}

/// One change to the open and closed lists, about a state `S` and an action `A`.
///
/// Only a search from both ends gives a `side`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the log's, and are named as in the textbook")]
pub enum Event<S, A> {
    /// A pass of iterative deepening begins, with empty lists.
    #[non_exhaustive]
    Iteration { bound: Score },
    /// A successor is made, `from` a parent by an action; the start has neither.
    #[non_exhaustive]
    Generate { from: Option<(NodeId, A)>, state: S, g: Cost, h: Cost, f: Score, fate: Fate, side: Option<Side> },
    /// A node moves from open to closed. Its successors follow. In recursive best-first search,
    /// `limit` is the f beyond which the search turns back from this node, if there is one.
    #[non_exhaustive]
    Expand { node: NodeId, state: S, f: Score, limit: Option<Score>, side: Option<Side> },
    /// A node leaves the open list without being expanded.
    #[non_exhaustive]
    Discard { node: NodeId, state: S, f: Score, reason: Discard },
    /// A node ends the search. In branch and bound it is the last solution, and in a search from
    /// both ends it is the forward node where the sides meet.
    #[non_exhaustive]
    Goal { node: NodeId, state: S, f: Score, side: Option<Side> },
    /// A node is removed from the open list without being taken.
    #[non_exhaustive]
    Prune { node: NodeId, state: S, f: Score, reason: Prune },
    /// Branch and bound takes a goal, whose g becomes the bound, and goes on.
    #[non_exhaustive]
    Solution { node: NodeId, state: S, f: Score },
    /// Recursive best-first search forgets a node's successors, and gives it the lowest `f` among
    /// them. The node is open again, unless that is infinite.
    #[non_exhaustive]
    BackUp { node: NodeId, state: S, f: Score },
}

impl<S, A> Event<S, A> {
    /// The same event, with its state and action in another form.
    #[inline]
    pub(crate) fn map<T, B>(self, to_state: impl FnOnce(S) -> T, to_action: impl FnOnce(A) -> B) -> Event<T, B> {
        match self {
            Self::Iteration { bound } => Event::Iteration { bound },
            Self::Generate { from, state, g, h, f, fate, side } => {
                let from = from.map(|(parent, action)| (parent, to_action(action)));
                Event::Generate { from, state: to_state(state), g, h, f, fate, side }
            }
            Self::Expand { node, state, f, limit, side } => {
                Event::Expand { node, state: to_state(state), f, limit, side }
            }
            Self::Discard { node, state, f, reason } => Event::Discard { node, state: to_state(state), f, reason },
            Self::Goal { node, state, f, side } => Event::Goal { node, state: to_state(state), f, side },
            Self::Prune { node, state, f, reason } => Event::Prune { node, state: to_state(state), f, reason },
            Self::Solution { node, state, f } => Event::Solution { node, state: to_state(state), f },
            Self::BackUp { node, state, f } => Event::BackUp { node, state: to_state(state), f },
        }
    }
}

/// What becomes of a successor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line names its fields")]
pub enum Fate {
    /// It enters the open list as `node`.
    Opened { node: NodeId },
    /// It enters the open list as `node`, in place of the dearer open node `earlier`.
    Improved { node: NodeId, earlier: NodeId },
    /// It enters the open list as `node`, and the dearer node `earlier` leaves the closed list.
    Reopened { node: NodeId, earlier: NodeId },
    /// It repeats the state of `earlier`, and is dropped.
    Duplicate { earlier: NodeId },
    /// Its f is over the bound of this pass, and it is dropped.
    OverBound,
}

impl Fate {
    /// The new node, unless the successor was dropped.
    #[inline]
    #[must_use]
    pub fn node(self) -> Option<NodeId> {
        match self {
            Self::Opened { node } | Self::Improved { node, .. } | Self::Reopened { node, .. } => Some(node),
            Self::Duplicate { .. } | Self::OverBound => None,
        }
    }

    /// The node with the same state that decided this fate.
    #[must_use]
    pub fn earlier(self) -> Option<NodeId> {
        match self {
            Self::Improved { earlier, .. } | Self::Reopened { earlier, .. } | Self::Duplicate { earlier } => {
                Some(earlier)
            }
            Self::Opened { .. } | Self::OverBound => None,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Opened { .. } => "opened",
            Self::Improved { .. } => "improved",
            Self::Reopened { .. } => "reopened",
            Self::Duplicate { .. } => "duplicate",
            Self::OverBound => "over-bound",
        }
    }
}

/// Why a node is taken from the open list and not expanded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Discard {
    /// It lies at the depth limit.
    Depth,
    /// Its state has been expanded already.
    Duplicate {
        /// The node that was expanded.
        earlier: NodeId,
    },
}

choice! {
    /// Why a node is removed from the open list without being taken.
    #[non_exhaustive]
    pub enum Prune {
        /// Enough nodes to fill the width come before it
        Width = "width",
        /// It is the best successor, and its h is not below its parent's
        NoBetter = "no-better",
        /// Its f is not below the bound
        Bound = "bound",
    }
}

choice! {
    /// One of the two halves of a search from both ends.
    #[derive(PartialOrd, Ord)]
    pub enum Side {
        /// From the start
        Forward = "forward",
        /// From the goals, along the moves reversed
        Backward = "backward",
    }
}

impl Side {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

/// What f is worked out from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Values {
    pub g: Cost,
    pub h: Cost,
    pub depth: u32,
}
