//! The search engine: the loops of `algorithms/` run over a [`Problem`], and report to an [`Observer`].
//!
//! Nothing here knows what a board or a graph is, and it imports only `base`.

mod algorithm;
mod algorithms;
mod ancestors;
mod bound;
mod cost;
mod duplicates;
mod event;
mod fixed_rules;
mod frontier;
mod lists;
mod node;
mod problem;
mod rank;
mod reached;
mod rules;
mod steps;
mod summary;
mod tape;
mod validation;

pub use algorithm::Algorithm;
pub(crate) use algorithm::{Bounded, Loop};
pub use algorithms::search;
pub(crate) use algorithms::{
    BothEnds, CallStep, Calls, Meeting, SidedLists, astar_on_modest_costs, best_first_search, idastar_search,
    is_reversible, search_sharing_loops, search_with, sided_number,
};
pub(crate) use cost::{Change, Estimate};
pub use cost::{Cost, ParseCostError, Score};
pub use duplicates::Duplicates;
pub(crate) use event::Values;
pub use event::{Discard, Event, Fate, NodeId, Observer, Prune, Side};
#[cfg(test)]
pub(crate) use frontier::Heap;
pub(crate) use frontier::{Fastest, Frontier};
pub(crate) use lists::Lists;
pub(crate) use node::Slot;
pub use problem::{Problem, Successor};
pub(crate) use rank::Rank;
pub use rules::{Climb, GoalTest, Rules, TieBreak};
pub use summary::{Counts, Limit, Outcome, Solution, Summary};
pub(crate) use tape::Tape;
pub use validation::{Conflict, RulesError};
