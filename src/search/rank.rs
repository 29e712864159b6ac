//! The one definition of f, and of the order in which open nodes are taken.

use std::cmp::Reverse;

use super::algorithm::{Formula, Order};
use super::{Cost, NodeId, Rules, Score, TieBreak, Values};

/// An open node's place in the queue: the least is taken first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub first: Score,
    pub tie: Tie,
    pub node: NodeId,
}

/// What the tie-break compares.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tie {
    None,
    Lower(Cost),
    Newer(Reverse<NodeId>),
    Spelling(Box<str>),
}

impl Rules {
    #[inline(always)]
    pub(crate) fn f(&self, Values { g, h, depth }: Values) -> Score {
        match self.algorithm.facts().f {
            Formula::GPlusH => Score::from(g).plus(self.weight.times(h)),
            Formula::H => h.into(),
            Formula::G => g.into(),
            Formula::Depth => Score::whole(depth.into()),
            Formula::MinusDepth => Score::whole(-i64::from(depth)),
        }
    }

    pub(crate) fn rank(&self, node: NodeId, values: Values, spelling: impl FnOnce() -> String) -> Rank {
        let first = match self.algorithm.facts().order {
            Order::LowestF => self.f(values),
            Order::Deepest => Score::whole(-i64::from(values.depth)),
        };
        Rank { first, tie: self.tie(node, values, spelling), node }
    }

    #[inline]
    pub(super) fn tie(&self, node: NodeId, values: Values, spelling: impl FnOnce() -> String) -> Tie {
        match self.effective_tie_break() {
            TieBreak::LowH => Tie::Lower(values.h),
            TieBreak::Fifo => Tie::None,
            TieBreak::Lifo => Tie::Newer(Reverse(node)),
            TieBreak::Alphabetical => Tie::Spelling(spelling().into()),
            TieBreak::Numeric => Tie::Spelling(with_numbers_padded(&spelling()).into()),
        }
    }

    /// The tie-break as it acts: `low-h` is `fifo` wherever h cannot tell tied nodes apart.
    #[inline(always)]
    pub(crate) fn effective_tie_break(&self) -> TieBreak {
        match self.tie_break {
            TieBreak::LowH if !self.algorithm.facts().h_breaks_ties => TieBreak::Fifo,
            TieBreak::LowH | TieBreak::Fifo | TieBreak::Lifo | TieBreak::Alphabetical | TieBreak::Numeric => {
                self.tie_break
            }
        }
    }
}

/// Text that sorts as the state's numbers do, with the blank as 0.
fn with_numbers_padded(spelling: &str) -> String {
    spelling.split(',').map(|number| format!("{:0>4}", number.replace('_', "0"))).collect::<Vec<_>>().join(",")
}
