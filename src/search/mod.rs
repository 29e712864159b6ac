//! The search engine: one best-first loop over a [`Problem`], reporting to an [`Observer`].
//!
//! Nothing here knows what a board or a graph is, and it imports only `base`.

mod bound;
mod cost;
mod engine;
mod event;
mod fixed_rules;
mod frontier;
mod lists;
mod problem;
mod reached;
mod rules;
mod summary;
mod tape;

pub(crate) use cost::Change;
pub use cost::{Cost, ParseCostError, Score};
#[cfg(test)]
pub(crate) use engine::lists_at_end;
pub use engine::search;
pub(crate) use engine::search_with;
pub(crate) use event::Values;
pub use event::{Discard, Event, Fate, NodeId, Observer};
#[cfg(test)]
pub(crate) use frontier::Heap;
pub(crate) use frontier::{Fastest, Frontier, Slot};
pub(crate) use lists::Lists;
pub use problem::{Problem, Successor};
pub(crate) use rules::Rank;
pub use rules::{Algorithm, Duplicates, GoalTest, Rules, RulesError, TieBreak};
pub use summary::{Counts, Limit, Outcome, Solution, Summary};
pub(crate) use tape::Tape;
