//! The search engine: one best-first loop over a [`Problem`], reporting to an [`Observer`].
//!
//! Nothing here knows what a board or a graph is, and nothing here imports the rest of the crate.

mod choice;
mod cost;
mod engine;
mod event;
mod frontier;
mod lists;
mod problem;
mod reached;
mod rules;
mod summary;

pub(crate) use choice::{Choice, choice, nearest};
pub use cost::{Cost, ParseCostError, Score};
pub use engine::search;
pub(crate) use engine::search_with;
pub(crate) use event::Values;
pub use event::{Discard, Event, Fate, NodeId, Observer};
pub(crate) use frontier::{Frontier, Heap, Slot};
pub(crate) use lists::Lists;
pub use problem::{Problem, Successor};
pub(crate) use rules::Rank;
pub use rules::{Algorithm, Duplicates, GoalTest, Rules, RulesError, TieBreak};
pub use summary::{Counts, Limit, Outcome, Solution, Summary};
