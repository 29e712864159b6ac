//! The conventions that decide a search.

use super::{Algorithm, Cost, Duplicates};
use crate::base::choice::choice;

choice! {
    /// Which of several open nodes of equal rank goes first. What is still tied goes to the older.
    #[non_exhaustive]
    pub enum TieBreak {
        /// The lower h, then the older node
        LowH = "low-h",
        /// The older node: first in, first out
        Fifo = "fifo",
        /// The newer node: last in, first out
        Lifo = "lifo",
        /// The state whose spelling sorts first
        Alphabetical = "alphabetical",
        /// The state whose numbers sort first, with the blank as 0, as a program compares tuples
        Numeric = "numeric",
    }
}

choice! {
    /// When a node is tested for being a goal.
    #[non_exhaustive]
    pub enum GoalTest {
        /// When it is taken from the open list
        Expand = "expand",
        /// When it is put on the open list
        Generate = "generate",
    }
}

impl TieBreak {
    #[inline(always)]
    pub(crate) fn goes_by_spelling(self) -> bool {
        match self {
            Self::Alphabetical | Self::Numeric => true,
            Self::LowH | Self::Fifo | Self::Lifo => false,
        }
    }
}

/// The conventions of a search. Begin with [`Rules::new`] and set the fields that differ.
///
/// ```
/// use tiletrace::{Algorithm, Rules, TieBreak};
///
/// let mut rules = Rules::new(Algorithm::AStar);
/// rules.tie_break = TieBreak::Fifo;
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Which open node is taken next.
    pub algorithm: Algorithm,
    /// The W of f = g + W·h, in A* and IDA*.
    pub weight: Cost,
    /// Which of several equal nodes goes first.
    pub tie_break: TieBreak,
    /// What becomes of a repeated state; `None` is the algorithm's usual rule.
    pub duplicates: Option<Duplicates>,
    /// When a node is tested for being a goal.
    pub goal_test: GoalTest,
    /// A node at this depth is tested but not expanded.
    pub depth_limit: Option<u32>,
    /// The search stops after this many expansions.
    pub max_expansions: Option<u64>,
    /// A safety limit on the nodes held in memory.
    pub max_nodes: u32,
    /// Whether nodes that a depth-first search has let go still count against `max_nodes`.
    /// Without this, deepening round a cycle could run for ever in little memory.
    pub(crate) counts_freed_nodes: bool,
}

/// Why some [`Rules`] contradict each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// Iterative deepening was given a depth limit.
    #[error("{0} sets its own bounds, so it takes no depth limit; use max-expansions to cut it short")]
    DepthLimitWhileDeepening(Algorithm),
    /// A bounded search was told to remember states, which would make it miss solutions.
    #[error(
        "duplicates rule '{0}' does not suit ids, idastar or a depth limit: a state first met at the bound \
         would block a shorter path to it. Use path, parent or none"
    )]
    MemoryUnderBound(Duplicates),
}

impl Rules {
    pub(crate) const DEFAULT_MAX_NODES: u32 = 10_000_000;

    /// The usual conventions for `algorithm`.
    #[must_use]
    pub fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            weight: Cost::ONE,
            tie_break: TieBreak::LowH,
            duplicates: None,
            goal_test: GoalTest::Expand,
            depth_limit: None,
            max_expansions: None,
            max_nodes: Self::DEFAULT_MAX_NODES,
            counts_freed_nodes: true,
        }
    }

    pub(crate) fn validate(&self) -> Result<(), RulesError> {
        if self.algorithm.deepens() && self.depth_limit.is_some() {
            Err(RulesError::DepthLimitWhileDeepening(self.algorithm))
        } else if self.is_bounded() && self.duplicates().remembers_states() {
            Err(RulesError::MemoryUnderBound(self.duplicates()))
        } else {
            Ok(())
        }
    }

    pub(crate) fn is_bounded(&self) -> bool {
        self.algorithm.deepens() || self.depth_limit.is_some()
    }

    #[inline(always)]
    pub(crate) fn duplicates(&self) -> Duplicates {
        self.duplicates.unwrap_or_else(|| {
            if self.depth_limit.is_some() { Duplicates::Path } else { self.algorithm.facts().duplicates }
        })
    }
}
