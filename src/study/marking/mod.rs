//! Marks an order of expansion, and works out what would have made a wrong one right.

mod answer;
mod diagnosis;
mod guide;
mod values;

pub(crate) use answer::read_answer;
pub(crate) use diagnosis::{Diagnosis, diagnose};
pub(crate) use guide::mark;

use crate::search::{NodeId, Score, Values};

/// One state of an answer.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Claim {
    pub line: usize,
    /// As the log would spell it.
    pub state: String,
    /// g, h and f, where given.
    pub values: [Option<Score>; 3],
}

pub(crate) const VALUE_NAMES: [&str; 3] = ["g", "h", "f"];

/// The first thing wrong with an answer.
#[derive(Debug, Clone)]
pub(crate) struct Mistake {
    /// The place in the answer, from 1.
    pub step: usize,
    pub fault: Fault,
    /// The first nodes that were open, best first, and how many there were.
    pub open: Vec<OpenNode>,
    pub open_count: usize,
    /// How many of the open nodes could rightly have been taken.
    pub acceptable: usize,
}

#[derive(Debug, Clone)]
pub(crate) enum Fault {
    StopsEarly,
    /// The search was over already.
    GoesOn,
    NeverOpened,
    /// The answer had it before, at this step.
    Closed(usize),
    NotFirst(OpenNode),
    LosesTie(OpenNode),
    /// Which of g, h and f is wrong.
    Value(OpenNode, usize),
}

#[derive(Debug, Clone)]
pub(crate) struct OpenNode {
    pub node: NodeId,
    pub state: String,
    pub h_terms: Vec<u32>,
    pub values: Values,
}
