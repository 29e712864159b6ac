//! Every state of a problem with its true distance, for testing a heuristic on all of them.

use crate::search::{Cost, Successor};

/// Stands for a state. Tables of one problem under different heuristics use the same keys.
pub(crate) type StateKey = u64;

pub(crate) trait StateTable {
    /// Every state: those nearest a goal first, and those that reach none last.
    fn states(&self) -> Vec<StateKey>;

    /// A small number that no other state has, to index an array with. A table with large keys must give its own.
    fn index(&self, state: StateKey) -> usize {
        state as usize
    }

    /// The cost of the cheapest path to a goal, if there is one.
    fn distance(&self, state: StateKey) -> Option<Cost>;

    fn is_goal(&self, state: StateKey) -> bool;

    fn h(&self, state: StateKey) -> Cost;

    /// As [`StateSpace::h_terms`](super::StateSpace::h_terms).
    fn h_terms(&self, _state: StateKey) -> Vec<u32> {
        Vec::new()
    }

    /// How far h may exceed the distance only because numbers were rounded as they were read.
    fn slack_of_state(&self, _state: StateKey) -> Cost {
        Cost::ZERO
    }

    /// The same, for how far h may fall along a move beyond its cost.
    fn slack_of_move(&self, _from: StateKey, _to: StateKey, _cost: Cost) -> Cost {
        Cost::ZERO
    }

    fn spell(&self, state: StateKey) -> String;

    fn moves(&self, state: StateKey) -> Vec<Successor<StateKey, &str>>;
}
