//! The algorithms, and the one table of what is true of each.

use super::Duplicates;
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
        /// Hill climbing: on to the successor with the lowest h
        HillClimbing = "hill-climbing",
        /// Beam search: level by level, keeping only the few nodes with the lowest h
        Beam = "beam",
        /// Depth-first branch and bound: goes on after a solution, and prunes what cannot beat it
        DepthFirstBranchAndBound = "dfbnb",
        /// Recursive best-first search: lowest f = g + h first, remembering only one path
        RecursiveBestFirst = "rbfs",
        /// Uniform cost from the start and from the goal, until the two searches meet
        Bidirectional = "bidirectional",
    }
    advice = OTHER_NAMES;
}

const DEPTH_LIMITED: &str = "depth-limited search is --algorithm dfs with --depth-limit N";
const WEIGHTED: &str = "weighted A* is --algorithm astar with --weight W, as in --weight 2";
const BEST_FIRST: &str = "best-first search is a family: --algorithm greedy goes by h, ucs by g, and astar by g + h";
const BRANCH_AND_BOUND: &str = "branch and bound means two things: Winston's, which extends the cheapest path, is \
     --algorithm ucs, and the depth-first one, whose bound falls with each solution, is --algorithm dfbnb";

/// Textbook names for what is a variant here, or could mean two things.
const OTHER_NAMES: &[(&str, &str)] = &[
    ("dls", DEPTH_LIMITED),
    ("depth-limited", DEPTH_LIMITED),
    ("wastar", WEIGHTED),
    ("wa*", WEIGHTED),
    ("weighted-astar", WEIGHTED),
    ("best-first", BEST_FIRST),
    ("branch-and-bound", BRANCH_AND_BOUND),
    ("bnb", BRANCH_AND_BOUND),
];

/// What the engine needs to know about an algorithm.
#[derive(Clone, Copy)]
pub(crate) struct Facts {
    pub main_loop: Loop,
    pub f: Formula,
    pub order: Order,
    /// Whether h can tell tied nodes apart. Where it cannot, `low-h` is `fifo`.
    pub h_breaks_ties: bool,
    /// The duplicates rule, unless another is asked for.
    pub duplicates: Duplicates,
    pub width: Width,
}

/// Which file of `algorithms/` runs the search.
#[derive(Clone, Copy)]
pub(crate) enum Loop {
    /// With a width, this prunes as it goes.
    BestFirst,
    Deepening(Bounded),
    BranchAndBound,
    Recursive,
    Bidirectional,
}

/// Whether the open list is cut to a width.
#[derive(Clone, Copy)]
pub(crate) enum Width {
    Never,
    IfGiven,
    /// This width, unless another is given.
    Usually(u32),
    /// As the way of climbing says.
    ByClimb,
}

/// What the bound of a pass applies to.
#[derive(Clone, Copy)]
pub(crate) enum Bounded {
    /// A node at the bound is tested, but not expanded.
    Depth,
    /// A successor whose f is over the bound is not opened.
    F,
}

/// How a node's f is worked out.
#[derive(Clone, Copy)]
pub(crate) enum Formula {
    /// g + W·h
    GPlusH,
    H,
    G,
    Depth,
    MinusDepth,
}

/// Which open node ranks first, before the tie-break.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    LowestF,
    Deepest,
    DeepestThenF,
    Shallowest,
}

impl Algorithm {
    #[inline(always)]
    #[rustfmt::skip]
    pub(crate) fn facts(self) -> Facts {
        use Duplicates::{Closed, Expanded, Path, Reopen, Seen};
        use Formula::{Depth, G, GPlusH, H, MinusDepth};
        use Loop::{BestFirst, Bidirectional, BranchAndBound, Deepening, Recursive};
        use Order::{Deepest, DeepestThenF, LowestF, Shallowest};
        use Width::{ByClimb, IfGiven, Never, Usually};

        let (depth_passes, f_passes) = (Deepening(Bounded::Depth), Deepening(Bounded::F));
        let (main_loop, f, order, h_breaks_ties, duplicates, width) = match self {
            Self::AStar                    => (BestFirst,      GPlusH,     LowestF,      true,  Reopen,   IfGiven),
            Self::Greedy                   => (BestFirst,      H,          LowestF,      false, Closed,   IfGiven),
            Self::UniformCost              => (BestFirst,      G,          LowestF,      false, Reopen,   Never),
            Self::BreadthFirst             => (BestFirst,      Depth,      LowestF,      false, Seen,     Never),
            Self::DepthFirst               => (BestFirst,      MinusDepth, Deepest,      false, Expanded, Never),
            Self::IterativeDeepening       => (depth_passes,   Depth,      Deepest,      false, Path,     Never),
            Self::IdaStar                  => (f_passes,       GPlusH,     Deepest,      false, Path,     Never),
            Self::HillClimbing             => (BestFirst,      H,          DeepestThenF, false, Path,     ByClimb),
            Self::Beam                     => (BestFirst,      H,          Shallowest,   true,  Path,     Usually(2)),
            Self::DepthFirstBranchAndBound => (BranchAndBound, GPlusH,     Deepest,      false, Path,     Never),
            Self::RecursiveBestFirst       => (Recursive,      GPlusH,     DeepestThenF, false, Path,     Never),
            Self::Bidirectional            => (Bidirectional,  G,          LowestF,      false, Reopen,   Never),
        };
        Facts { main_loop, f, order, h_breaks_ties, duplicates, width }
    }

    /// Whether it uses a heuristic; the others have h = 0.
    #[inline(always)]
    pub(crate) fn is_informed(self) -> bool {
        match self.facts().f {
            Formula::GPlusH | Formula::H => true,
            Formula::G | Formula::Depth | Formula::MinusDepth => false,
        }
    }

    pub(crate) fn adds_g_and_h(self) -> bool {
        match self.facts().f {
            Formula::GPlusH => true,
            Formula::H | Formula::G | Formula::Depth | Formula::MinusDepth => false,
        }
    }

    /// What each pass bounds, if it searches in passes.
    #[inline(always)]
    pub(crate) fn bounded(self) -> Option<Bounded> {
        match self.facts().main_loop {
            Loop::Deepening(bounded) => Some(bounded),
            Loop::BestFirst | Loop::BranchAndBound | Loop::Recursive | Loop::Bidirectional => None,
        }
    }

    pub(crate) fn deepens(self) -> bool {
        self.bounded().is_some()
    }

    pub(crate) fn takes_deepest(self) -> bool {
        match self.facts().order {
            Order::Deepest | Order::DeepestThenF => true,
            Order::LowestF | Order::Shallowest => false,
        }
    }

    /// Whether it takes one whole level after another, as a beam does.
    pub(crate) fn takes_shallowest(self) -> bool {
        match self.facts().order {
            Order::Shallowest => true,
            Order::LowestF | Order::Deepest | Order::DeepestThenF => false,
        }
    }

    /// Whether it is taught with a first-in, first-out queue for its open list.
    pub(crate) fn is_a_queue(self) -> bool {
        match self.facts().f {
            Formula::Depth => !self.takes_deepest(),
            Formula::GPlusH | Formula::H | Formula::G | Formula::MinusDepth => false,
        }
    }

    /// Whether a node's f can be backed up from its successors, and handed down to them.
    pub(crate) fn backs_up(self) -> bool {
        match self.facts().main_loop {
            Loop::Recursive => true,
            Loop::BestFirst | Loop::Deepening(_) | Loop::BranchAndBound | Loop::Bidirectional => false,
        }
    }

    /// Whether it goes on after a solution, whose cost becomes the bound.
    pub(crate) fn takes_bound(self) -> bool {
        match self.facts().main_loop {
            Loop::BranchAndBound => true,
            Loop::BestFirst | Loop::Deepening(_) | Loop::Recursive | Loop::Bidirectional => false,
        }
    }

    pub(crate) fn has_two_sides(self) -> bool {
        match self.facts().main_loop {
            Loop::Bidirectional => true,
            Loop::BestFirst | Loop::Deepening(_) | Loop::BranchAndBound | Loop::Recursive => false,
        }
    }

    /// Whether it can be given a width.
    pub(crate) fn takes_width(self) -> bool {
        match self.facts().width {
            Width::IfGiven | Width::Usually(_) => true,
            Width::Never | Width::ByClimb => false,
        }
    }

    pub(crate) fn always_has_width(self) -> bool {
        match self.facts().width {
            Width::Usually(_) => true,
            Width::Never | Width::IfGiven | Width::ByClimb => false,
        }
    }

    pub(crate) fn climbs(self) -> bool {
        match self.facts().width {
            Width::ByClimb => true,
            Width::Never | Width::IfGiven | Width::Usually(_) => false,
        }
    }

    /// Whether f ever decides which of two open nodes goes first.
    pub(crate) fn ranks_by_f(self) -> bool {
        match self.facts().order {
            Order::LowestF | Order::DeepestThenF => true,
            Order::Deepest | Order::Shallowest => false,
        }
    }
}
