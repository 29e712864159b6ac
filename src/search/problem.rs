//! What the engine needs to know about a problem.

use std::fmt::Display;
use std::hash::Hash;

use super::Cost;

/// A state space with a start, goals and, for informed search, a heuristic.
///
/// See the [crate's front page](crate) for a whole example.
pub trait Problem {
    /// A situation that the search can be in.
    type State: Clone + Eq + Hash;
    /// A move, displayed as its name.
    type Action: Clone + Display;

    /// A promise that every g and h is a whole number, of thousands at most.
    /// The engine then keeps the open list in buckets, which is faster than a heap.
    const SMALL_WHOLE_COSTS: bool = false;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// Whether the search may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Every move from `state`, in the order that they are to be generated.
    fn successors(&self, state: &Self::State) -> impl Iterator<Item = Successor<Self::State, Self::Action>>;

    /// The state as text. Different states must be spelled differently.
    fn spell(&self, state: &Self::State) -> String;

    /// A number that no other state has, if the states can be numbered from 0 up to a million or so.
    /// The engine then finds a repeated state in a table, which is faster than hashing it.
    /// Either every state has a number, or none has.
    #[inline]
    fn number(&self, _state: &Self::State) -> Option<u32> {
        None
    }

    /// The heuristic h: an estimate of the cost from `state` to the nearest goal.
    fn estimate(&self, _state: &Self::State) -> Cost {
        Cost::ZERO
    }

    /// The same value as [`estimate`](Self::estimate) of `successor`, for a heuristic that is
    /// quicker to update from the parent's than to work out afresh.
    #[inline]
    fn estimate_from(
        &self,
        _parent: &Self::State,
        _parent_estimate: Cost,
        successor: &Successor<Self::State, Self::Action>,
    ) -> Cost {
        self.estimate(&successor.state)
    }

    /// Every goal state. Only [`Algorithm::Bidirectional`](super::Algorithm) needs them.
    fn goals(&self) -> Vec<Self::State> {
        Vec::new()
    }

    /// Every move into `state`, or `None` if the moves cannot be reversed. Each has the state that
    /// it comes from, and the action and cost that lead from there to `state`. Only
    /// [`Algorithm::Bidirectional`](super::Algorithm) needs them.
    fn predecessors(&self, _state: &Self::State) -> Option<Vec<Successor<Self::State, Self::Action>>> {
        None
    }
}

/// A move, where it leads and what it costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Successor<S, A> {
    /// The move.
    pub action: A,
    /// The state after it.
    pub state: S,
    /// What it adds to g.
    pub cost: Cost,
}

impl<S, A> Successor<S, A> {
    /// A move that leads to `state` at the given cost.
    #[inline]
    pub fn new(action: A, state: S, cost: impl Into<Cost>) -> Self {
        Self { action, state, cost: cost.into() }
    }
}
