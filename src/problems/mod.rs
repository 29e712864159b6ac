//! The kinds of problem, one folder each.

mod custom;
mod description;
pub(crate) mod graph;
pub(crate) mod tiles;

pub(crate) use description::{
    Description, HeuristicFn, Map, Move, MoveNames, MoveWords, Notation, ProblemConventions, Soundness, State, describe,
};
