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
    }
}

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
}

/// Which file of `algorithms/` runs the search.
#[derive(Clone, Copy)]
pub(crate) enum Loop {
    BestFirst,
    Deepening(Bounded),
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
}

impl Algorithm {
    #[inline(always)]
    #[rustfmt::skip]
    pub(crate) fn facts(self) -> Facts {
        use Duplicates::{Closed, Expanded, Path, Reopen, Seen};
        use Formula::{Depth, G, GPlusH, H, MinusDepth};
        use Loop::{BestFirst, Deepening};
        use Order::{Deepest, LowestF};

        let (main_loop, f, order, h_breaks_ties, duplicates) = match self {
            Self::AStar              => (BestFirst,                 GPlusH,     LowestF, true,  Reopen),
            Self::Greedy             => (BestFirst,                 H,          LowestF, false, Closed),
            Self::UniformCost        => (BestFirst,                 G,          LowestF, false, Reopen),
            Self::BreadthFirst       => (BestFirst,                 Depth,      LowestF, false, Seen),
            Self::DepthFirst         => (BestFirst,                 MinusDepth, Deepest, false, Expanded),
            Self::IterativeDeepening => (Deepening(Bounded::Depth), Depth,      Deepest, false, Path),
            Self::IdaStar            => (Deepening(Bounded::F),     GPlusH,     Deepest, false, Path),
        };
        Facts { main_loop, f, order, h_breaks_ties, duplicates }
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
            Loop::BestFirst => None,
        }
    }

    pub(crate) fn deepens(self) -> bool {
        self.bounded().is_some()
    }

    pub(crate) fn takes_deepest(self) -> bool {
        match self.facts().order {
            Order::Deepest => true,
            Order::LowestF => false,
        }
    }
}
