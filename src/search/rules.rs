//! The conventions that decide a search.

use super::algorithm::{Loop, Width};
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
        /// The lower g, then the older node
        LowG = "low-g",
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

choice! {
    /// What hill climbing does with the successors of a node.
    #[non_exhaustive]
    pub enum Climb {
        /// Moves to the best one only if its h is lower, and otherwise stops
        Strict = "strict",
        /// Moves to the best one, even if its h is no lower
        Best = "best",
        /// Tries the best one first, and comes back to the others after a dead end
        Backtrack = "backtrack",
    }
}

impl Climb {
    fn width(self) -> Option<u32> {
        match self {
            Self::Strict | Self::Best => Some(1),
            Self::Backtrack => None,
        }
    }

    pub(super) fn needs_lower_h(self) -> bool {
        match self {
            Self::Strict => true,
            Self::Best | Self::Backtrack => false,
        }
    }
}

impl TieBreak {
    #[inline(always)]
    pub(crate) fn goes_by_spelling(self) -> bool {
        match self {
            Self::Alphabetical | Self::Numeric => true,
            Self::LowH | Self::LowG | Self::Fifo | Self::Lifo => false,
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
    /// The W of f = g + W·h, in the algorithms that add g and h.
    pub weight: Cost,
    /// Which of several equal nodes goes first.
    pub tie_break: TieBreak,
    /// What becomes of a repeated state; `None` is the algorithm's usual rule.
    pub duplicates: Option<Duplicates>,
    /// When a node is tested for being a goal.
    pub goal_test: GoalTest,
    /// A node at this depth is tested but not expanded.
    pub depth_limit: Option<u32>,
    /// How many open nodes A* or greedy search keeps, or how many of each level a beam keeps.
    /// `None` is all of them, or 2 for a beam.
    pub width: Option<u32>,
    /// The way of hill climbing; `None` is [`Climb::Strict`].
    pub climb: Option<Climb>,
    /// The first bound of depth-first branch and bound, which finds only paths that cost less.
    pub bound: Option<Cost>,
    /// The search stops after this many expansions.
    pub max_expansions: Option<u64>,
    /// A safety limit on the nodes held in memory.
    pub max_nodes: u32,
    /// Whether nodes that a depth-first search has let go still count against `max_nodes`.
    /// Without this, deepening round a cycle could run for ever in little memory.
    pub(crate) counts_freed_nodes: bool,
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
            width: None,
            climb: None,
            bound: None,
            max_expansions: None,
            max_nodes: Self::DEFAULT_MAX_NODES,
            counts_freed_nodes: true,
        }
    }

    pub(crate) fn is_bounded(&self) -> bool {
        self.algorithm.deepens() || self.depth_limit.is_some()
    }

    #[inline(always)]
    pub(crate) fn duplicates(&self) -> Duplicates {
        self.duplicates.unwrap_or_else(|| {
            let is_cut_short = self.depth_limit.is_some() || self.width.is_some();
            if is_cut_short { Duplicates::Path } else { self.algorithm.facts().duplicates }
        })
    }

    /// The width as it acts, which for hill climbing comes from the way of climbing.
    #[inline(always)]
    pub(crate) fn width(&self) -> Option<u32> {
        match self.algorithm.facts().width {
            Width::Never => None,
            Width::IfGiven => self.width,
            Width::Usually(usual) => self.width.or(Some(usual)),
            Width::ByClimb => self.climb()?.width(),
        }
    }

    /// `None` unless the algorithm is hill climbing.
    #[inline]
    pub(crate) fn climb(&self) -> Option<Climb> {
        self.algorithm.climbs().then(|| self.climb.unwrap_or(Climb::Strict))
    }

    /// Whether the search ends by taking its goal from the open list. Otherwise the goal was
    /// accepted as it was generated, or the search went on after finding it.
    pub(crate) fn takes_goal(&self) -> bool {
        match self.algorithm.facts().main_loop {
            Loop::BestFirst | Loop::Deepening(_) | Loop::Recursive => self.goal_test == GoalTest::Expand,
            Loop::BranchAndBound | Loop::Bidirectional => false,
        }
    }

    /// The same rules, with every default that applies written out.
    pub(crate) fn spelled_out(&self) -> Self {
        let width = self.width().filter(|_| self.algorithm.takes_width());
        Self { duplicates: Some(self.duplicates()), width, climb: self.climb(), ..*self }
    }
}
