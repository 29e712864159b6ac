//! Teach and learn heuristic search: record A*, then turn it into walkthroughs, trees and tables.
//!
//! The `tiletrace` command does this for sliding-tile puzzles and weighted graphs. The library does
//! it for a problem of your own: implement [`Problem`], then make a [`Recording`].
//!
//! ```
//! use tiletrace::{Algorithm, Cost, Format, Problem, Recording, Rules, Successor};
//!
//! /// Get from 1 to 10 by adding one and by doubling.
//! struct Ten;
//!
//! impl Problem for Ten {
//!     type State = u32;
//!     type Action = &'static str;
//!
//!     fn start(&self) -> u32 {
//!         1
//!     }
//!
//!     fn is_goal(&self, &number: &u32) -> bool {
//!         number == 10
//!     }
//!
//!     fn successors(&self, &number: &u32) -> impl Iterator<Item = Successor<u32, &'static str>> {
//!         [Successor::new("add 1", number + 1, 1), Successor::new("double", number * 2, 1)].into_iter()
//!     }
//!
//!     fn spell(&self, number: &u32) -> String {
//!         number.to_string()
//!     }
//!
//!     fn estimate(&self, &number: &u32) -> Cost {
//!         Cost::from(u32::from(number != 10))
//!     }
//! }
//!
//! let rules = Rules::new(Algorithm::AStar);
//! let recording = Recording::new("ten", &Ten, &rules)?;
//! assert_eq!(recording.summary().solution.as_ref().unwrap().cost, Cost::from(4));
//!
//! let mut text = Vec::new();
//! recording.write_walkthrough(Format::Text, &mut text)?;
//! assert!(String::from_utf8(text)?.contains("Expand node (0)"));
//!
//! // To search without recording, or to watch it yourself, call `search` with an `Observer`.
//! let summary = tiletrace::search(&Ten, &rules, &mut ())?;
//! assert_eq!(summary.counts, recording.summary().counts);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// In a build without the fronts, nothing calls the jobs or what only they use.
#![cfg_attr(not(feature = "serve"), allow(dead_code, unused_imports))]

mod app;
mod base;
#[doc(hidden)]
pub mod bindings;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod internals;
#[cfg(feature = "cli")]
mod native;
mod problems;
#[cfg(test)]
mod properties;
mod recording;
mod search;
#[cfg(feature = "serve")]
mod serve;
mod setup;
mod study;
mod trace;
mod typeset;
mod views;

pub use base::error::Error;
pub use recording::Recording;
pub use search::{
    Algorithm, Climb, Conflict, Cost, Counts, Discard, Duplicates, Event, Fate, GoalTest, Limit, NodeId, Observer,
    Outcome, ParseCostError, Problem, Prune, Rules, RulesError, Score, Side, Solution, Successor, Summary, TieBreak,
    search,
};
pub use typeset::export::Format;
