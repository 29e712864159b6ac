//! The search engine: the loops of `algorithms/` run over a [`Problem`], and report to an [`Observer`].
//!
//! Nothing here knows what a board or a graph is, and it imports only `base`.

mod algorithm;
mod algorithms;
mod bound;
mod cost;
mod current_path;
mod duplicates;
mod event;
mod fixed_rules;
mod frontier;
mod lists;
mod node;
mod numbered_lists;
mod problem;
mod rank;
mod reached;
mod rules;
mod steps;
mod summary;
mod tape;

pub use algorithm::Algorithm;
#[cfg(test)]
pub(crate) use algorithms::lists_at_end;
pub use algorithms::search;
pub(crate) use algorithms::search_with;
pub(crate) use cost::{Change, Estimate};
pub use cost::{Cost, ParseCostError, Score};
pub use duplicates::Duplicates;
pub(crate) use event::Values;
pub use event::{Discard, Event, Fate, NodeId, Observer};
#[cfg(test)]
pub(crate) use frontier::Heap;
pub(crate) use frontier::{Fastest, Frontier};
pub(crate) use node::Slot;
pub(crate) use numbered_lists::Lists;
pub use problem::{Problem, Successor};
pub(crate) use rank::Rank;
pub use rules::{GoalTest, Rules, RulesError, TieBreak};
pub use summary::{Counts, Limit, Outcome, Solution, Summary};
pub(crate) use tape::Tape;
