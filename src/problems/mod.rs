//! The kinds of problem, one folder each.

mod custom;
mod description;
pub(crate) mod graph;
pub(crate) mod tiles;

pub(crate) use description::{
    Map, Measure, Move, MoveNames, MoveWords, Soundness, State, Subject, Wording, subject_of,
};
