//! The search options, as flags, lesson files and the playground all give them.

use super::course::CourseChoice;
use super::estimates::{ESTIMATES, Estimates};
use super::supplied::Functions;
use super::{Kind, KindName, KindOptions};
use crate::base::error::Result;
use crate::base::options::{OptionValue, options, value};
use crate::search::{Algorithm, Climb, Duplicates, GoalTest, TieBreak};

options! {
    /// Everything that a user can say about a search.
    pub(crate) struct Options {
        /// standard, blank-first, spiral, a board or a file; on a graph a node, and on a grid ROW,COLUMN, which may repeat
        goal: Vec<String> = value("GOAL").under("Problem").allowing_hyphens(),
        /// On a graph the node to start from, and on a grid ROW,COLUMN
        start: Option<String> = value("NODE").under("Problem"),
        /// What the input is [default: what its content suggests]
        kind: Option<KindName> = value("KIND").under("Problem").rare(),

        /// Follow a course's conventions and words: a name from `tiletrace courses`, or a course file
        course: Option<CourseChoice> = value("NAME").under("Search"),
        /// Which open node is taken next [default: astar]
        algorithm: Option<Algorithm> = value("NAME").under("Search"),
        /// manhattan (default), misplaced, row-column, zero, linear-conflict, nilsson, perfect, pattern-db,
        /// a+b or max(a,b);
        /// on a graph a node attribute (default h) or zero; on a grid manhattan, octile, euclidean, chebyshev or zero
        heuristic: Option<String> = value("NAME").under("Search"),
        /// Take h from a file that has a state and a number on each line
        estimates: Option<Estimates> = value("FILE").under("Search").rare(),
        functions: Functions,
        kinds: KindOptions,
        /// Rank by f = g + W·h
        weight: Option<String> = value("W").under("Search").rare().allowing_negative_numbers(),
        /// How many nodes of each level a beam keeps [default: 2]; with astar or greedy, how many open nodes
        width: Option<u32> = value("N").under("Search").rare(),
        /// What hill-climbing does with a node's successors [default: strict]
        climb: Option<Climb> = value("WAY").under("Search").rare(),
        /// The first bound of dfbnb, which finds only paths that cost less
        bound: Option<String> = value("COST").under("Search").rare().allowing_negative_numbers(),
        /// The order of moves, such as UDLR [default: LRUD]; on a graph file or alphabetical
        move_order: Option<String> = value("ORDER").under("Search"),
        /// Which of several equal nodes goes first [default: low-h]
        tie_break: Option<TieBreak> = value("RULE").under("Search"),
        /// What becomes of a state that was met before [default: the algorithm's usual rule]
        duplicates: Option<Duplicates> = value("RULE").under("Search").rare(),
        /// When a node is tested for being the goal [default: expand]
        goal_test: Option<GoalTest> = value("WHEN").under("Search").rare(),

        /// Test a node at this depth, but do not expand it
        depth_limit: Option<u32> = value("N").under("Limits").rare(),
        /// Stop after this many expansions
        max_expansions: Option<u64> = value("N").under("Limits").rare(),
        /// Safety limit on the nodes in memory [default: 10,000,000; fewer on large boards]
        max_nodes: Option<u32> = value("N").under("Limits").rare(),
        /// Safety limit on the events recorded [default: 5,000,000; fewer on large boards]
        max_events: Option<u32> = value("N").under("Limits").rare(),
    }
}

impl Options {
    /// What the course, if there is one, sets for this algorithm on this kind of problem.
    pub fn of_course(&self, kind: &dyn Kind) -> Result<Self> {
        let Some(choice) = &self.course else { return Ok(Self::default()) };
        Ok(choice.course()?.options_for(kind, self.algorithm.unwrap_or(Algorithm::AStar)))
    }

    /// Those that choose a heuristic by its name, or a table of estimates by its file's.
    pub fn for_heuristic(name: &str) -> Self {
        let estimates = Estimates::is_file_name(name).then(|| Estimates::parse(name).ok()).flatten();
        Self {
            heuristic: Some(if estimates.is_some() { ESTIMATES } else { name }.into()),
            estimates,
            ..Self::default()
        }
    }
}
