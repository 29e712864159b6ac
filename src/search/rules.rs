//! The conventions that decide a search, and the one definition of f and of rank.

use super::{Cost, NodeId, Score, Values};
use crate::base::choice::choice;

choice! {
    /// Which open node is taken next.
    #[non_exhaustive]
    pub enum Algorithm {
        /// A*: lowest f = g + h first
        AStar = "astar" | "a*" | "a-star",
        /// Greedy best-first: lowest h first, whatever the path has cost
        Greedy = "greedy",
        /// Uniform cost: lowest g first
        UniformCost = "ucs" | "dijkstra",
        /// Breadth-first, or blind search: shallowest first
        BreadthFirst = "bfs" | "blind",
        /// Depth-first: deepest first
        DepthFirst = "dfs",
        /// Iterative deepening: depth-first passes, each one level deeper
        IterativeDeepening = "ids",
        /// IDA*: depth-first passes under a rising bound on f = g + h
        IdaStar = "idastar" | "ida*",
    }
}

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
    /// What becomes of a successor whose state has been met before.
    #[non_exhaustive]
    pub enum Duplicates {
        /// Dropped unless cheaper; then it replaces the earlier node, open or closed
        Reopen = "reopen",
        /// Dropped unless cheaper and still open: a closed state stays closed
        Closed = "closed",
        /// Always dropped: the first path to a state wins
        Seen = "seen",
        /// Always opened, but discarded when taken if its state has been expanded
        Expanded = "expanded",
        /// Dropped only if the state is on its own path
        Path = "path",
        /// Dropped only if it undoes the last move
        Parent = "parent",
        /// Never dropped: plain tree search
        None = "none",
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

impl Algorithm {
    /// Whether it uses a heuristic; the others have h = 0.
    #[inline]
    pub(crate) fn is_informed(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy | Self::IdaStar)
    }

    pub(crate) fn adds_g_and_h(self) -> bool {
        matches!(self, Self::AStar | Self::IdaStar)
    }

    #[inline]
    pub(crate) fn deepens(self) -> bool {
        matches!(self, Self::IterativeDeepening | Self::IdaStar)
    }

    pub(crate) fn takes_deepest(self) -> bool {
        self.deepens() || self == Self::DepthFirst
    }
}

impl TieBreak {
    #[inline(always)]
    pub(crate) fn goes_by_spelling(self) -> bool {
        matches!(self, Self::Alphabetical | Self::Numeric)
    }

    /// Text that sorts as this rule ranks the state.
    pub(crate) fn sort_key(self, spelling: String) -> String {
        if self == Self::Numeric {
            spelling.split(',').map(|number| format!("{:0>4}", number.replace('_', "0"))).collect::<Vec<_>>().join(",")
        } else {
            spelling
        }
    }
}

impl Duplicates {
    /// Whether the rule needs a record of the states met off the current path.
    #[inline]
    pub(crate) fn remembers_states(self) -> bool {
        !matches!(self, Self::Path | Self::Parent | Self::None)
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

/// An open node's place in the queue: the least is taken first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub first: Score,
    pub tie: Tie,
    pub node: NodeId,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tie {
    None,
    Estimate(Cost),
    Newer(std::cmp::Reverse<NodeId>),
    Spelling(Box<str>),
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
        self.duplicates.unwrap_or_else(|| match self.algorithm {
            _ if self.is_bounded() => Duplicates::Path,
            Algorithm::Greedy => Duplicates::Closed,
            Algorithm::BreadthFirst => Duplicates::Seen,
            Algorithm::DepthFirst => Duplicates::Expanded,
            _ => Duplicates::Reopen,
        })
    }

    /// The tie-break as it acts: `low-h` is `fifo` wherever h cannot tell tied nodes apart.
    #[inline(always)]
    pub(crate) fn effective_tie_break(&self) -> TieBreak {
        match self.tie_break {
            TieBreak::LowH if self.algorithm != Algorithm::AStar => TieBreak::Fifo,
            other => other,
        }
    }

    #[inline(always)]
    pub(crate) fn f(&self, Values { g, h, depth }: Values) -> Score {
        match self.algorithm {
            Algorithm::AStar | Algorithm::IdaStar => Score::from(g).plus(self.weight.times(h)),
            Algorithm::Greedy => h.into(),
            Algorithm::UniformCost => g.into(),
            Algorithm::BreadthFirst | Algorithm::IterativeDeepening => Score::whole(depth.into()),
            Algorithm::DepthFirst => Score::whole(-i64::from(depth)),
        }
    }

    pub(crate) fn rank(&self, node: NodeId, values: Values, spelling: impl FnOnce() -> String) -> Rank {
        let first = if self.algorithm.deepens() { Score::whole(-i64::from(values.depth)) } else { self.f(values) };
        let tie = match self.effective_tie_break() {
            TieBreak::LowH => Tie::Estimate(values.h),
            TieBreak::Fifo => Tie::None,
            TieBreak::Lifo => Tie::Newer(std::cmp::Reverse(node)),
            rule @ (TieBreak::Alphabetical | TieBreak::Numeric) => Tie::Spelling(rule.sort_key(spelling()).into()),
        };
        Rank { first, tie, node }
    }
}
