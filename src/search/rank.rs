//! The one definition of f, and of the order in which open nodes are taken.

use std::cmp::Reverse;

use super::algorithm::{Formula, Order};
use super::{Cost, NodeId, Rules, Score, TieBreak, Values};

/// An open node's place in the queue: the least is taken first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub first: Precedence,
    pub tie: Tie,
    pub node: NodeId,
}

/// What ranks a node before the tie-break. It is packed, since a heap moves ranks about a great deal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed(4))]
pub(crate) struct Precedence {
    /// Made from the depth, if the order goes by depth.
    level: u32,
    /// The f, if the order goes by f.
    f: Score,
}

impl Rank {
    /// In an order that goes by f.
    pub(super) fn f(&self) -> Score {
        self.first.f
    }

    /// The rank of the same node with a backed-up or inherited f, in an order that goes by f.
    pub fn with_f(self, f: Score) -> Self {
        Self { first: Precedence { f, ..self.first }, ..self }
    }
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

    /// A successor's f. Where values are backed up, it is never below its parent's present f.
    pub(crate) fn f_below(&self, parent_f: Option<Score>, values: Values) -> Score {
        match parent_f {
            Some(parent_f) if self.algorithm.backs_up() => self.f(values).max(parent_f),
            _ => self.f(values),
        }
    }

    pub(crate) fn rank(&self, node: NodeId, values: Values, spelling: impl FnOnce() -> String) -> Rank {
        let (level, f) = match self.algorithm.facts().order {
            Order::LowestF => (0, self.f(values)),
            Order::Deepest => (u32::MAX - values.depth, Score::default()),
            Order::DeepestThenF => (u32::MAX - values.depth, self.f(values)),
            Order::Shallowest => (values.depth, Score::default()),
        };
        Rank { first: Precedence { level, f }, tie: self.tie(node, values, spelling), node }
    }

    #[inline]
    pub(super) fn tie(&self, node: NodeId, values: Values, spelling: impl FnOnce() -> String) -> Tie {
        match self.effective_tie_break() {
            TieBreak::LowH => Tie::Lower(values.h),
            TieBreak::LowG => Tie::Lower(values.g),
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
            TieBreak::LowH
            | TieBreak::LowG
            | TieBreak::Fifo
            | TieBreak::Lifo
            | TieBreak::Alphabetical
            | TieBreak::Numeric => self.tie_break,
        }
    }
}

/// Text that sorts as the state's numbers do, with the blank as 0.
fn with_numbers_padded(spelling: &str) -> String {
    spelling.split(',').map(|number| format!("{:0>4}", number.replace('_', "0"))).collect::<Vec<_>>().join(",")
}
