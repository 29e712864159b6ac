//! Weighted graphs, read from DOT.

mod answers;
mod description;
mod dot;
mod drawing;
mod generator;
mod header;
mod kind;
mod layout;
mod model;
mod problem;
mod stated;

pub(crate) use generator::GraphExerciseOptions;
pub(crate) use kind::Graphs;
use model::{Graph, Vertex};
use problem::EdgeOrder;
pub(crate) use problem::GraphProblem;
