//! Weighted graphs.

mod answers;
mod description;
mod direction;
mod drawing;
mod generator;
mod header;
mod heuristic;
mod kind;
mod model;
mod number;
mod problem;
mod promise;
mod read;
mod sketch;
mod soundness;
mod stated;

use direction::GivenGraph;
pub(crate) use direction::GraphOptions;
pub(crate) use generator::GraphExerciseOptions;
pub(crate) use kind::Graphs;
use model::{Edge, Graph, Vertex};
use problem::EdgeOrder;
pub(crate) use problem::GraphProblem;
