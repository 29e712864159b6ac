//! Marks an order of expansion or a path, and works out what would have made a wrong one right.

mod answer;
mod diagnosis;
mod guide;
mod marker;
mod open;
mod path;
mod sides;
mod slips;
mod ties;
mod values;

pub(crate) use answer::PassedOver;
pub(crate) use diagnosis::Diagnosis;
pub(crate) use marker::{Marked, Marker, Question, Remark};
pub(crate) use path::{PathFault, Walk};
#[cfg(test)]
pub(crate) use {answer::read_answer, ties::first_mistake};

use crate::base::choice::choice;
use crate::search::{Cost, NodeId, Prune, Score, Values};

choice! {
    /// What an answer is to give.
    pub(crate) enum Expect {
        /// The states in the order that they are expanded
        Order = "order",
        /// A cheapest solution, as moves or as states
        Path = "path",
    }
}

pub(crate) const VALUE_NAMES: [&str; 3] = ["g", "h", "f"];

/// How far a reading of an answer can be trusted. Only a sure one can make the answer wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Certainty {
    #[default]
    Sure,
    /// Some of its states may belong to another list.
    Unsure,
    /// Its states were picked from among others, by their place in the line.
    Guessed,
}

/// One state of an order of expansion.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Claim {
    pub line: usize,
    /// As the log would spell it.
    pub state: String,
    /// g, h and f, where given.
    pub values: [Option<Score>; 3],
    pub unlabelled: Vec<Unlabelled>,
}

impl Claim {
    pub fn bare(line: usize, state: &str) -> Self {
        Self { line, state: state.into(), values: [None; 3], unlabelled: Vec::new() }
    }
}

/// A number beside a state that the answer does not call g, h or f.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Unlabelled {
    pub position: Position,
    pub number: Score,
}

/// Where such a number stands. Those in one position mean the same throughout an answer.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Position {
    pub form: Form,
    /// Whether it comes before its state.
    pub leads: bool,
    /// How many of the same form come before it, on that side.
    pub place: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Form {
    Bare,
    /// The result of a sum.
    Sum,
    /// One of the two numbers of a sum.
    Term,
    /// It has a label or a title, such as `cost`, that does not settle what it is.
    Named(String),
}

/// One step of a path, as the answer gives it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    State { line: usize, state: String },
    Action { line: usize, action: &'static str },
}

impl Step {
    pub fn line(&self) -> usize {
        let (Self::State { line, .. } | Self::Action { line, .. }) = self;
        *line
    }

    pub fn text(&self) -> &str {
        match self {
            Self::State { state, .. } => state,
            Self::Action { action, .. } => action,
        }
    }
}

/// The first thing wrong with an order of expansion.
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
    /// Whether another rule for duplicates could change anything here.
    pub repeats_matter: bool,
    /// Whether another goal test could.
    pub has_met_goal: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Fault {
    StopsEarly,
    /// The search was over already.
    GoesOn,
    /// It is no successor of any state expanded so far.
    IllegalMove,
    /// It was generated, and dropped as a repeat.
    Repeat,
    /// It was generated, and dropped for an f over the bound.
    OverBound,
    /// It was on the open list, and has left it unexpanded.
    NoLongerOpen,
    /// The answer had it before, at this step.
    Closed(usize),
    Pruned(OpenNode, Prune),
    NotFirst(OpenNode),
    LosesTie(OpenNode),
    /// Which of g, h and f is wrong, and what the answer gives for it.
    Value(OpenNode, usize, Score),
    /// The order is right, and the path given with it is no solution.
    Path(PathFault),
    /// The order is right, and leads to this path at this cost, not to the one given.
    OtherPath(Vec<String>, Cost),
}

#[derive(Debug, Clone)]
pub(crate) struct OpenNode {
    pub node: NodeId,
    pub state: String,
    pub h_terms: Vec<u32>,
    pub values: Values,
    /// Its present f, which backing up may have raised.
    pub f: Score,
    /// The cost of the move that made it.
    pub move_cost: Cost,
}
