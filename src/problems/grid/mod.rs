//! Mazes and other grids, in which a state is a cell.

mod answers;
mod description;
mod drawing;
mod generator;
mod header;
mod heuristic;
mod heuristic_words;
mod kind;
mod model;
mod moves;
mod nearest_goal;
mod no_detours;
mod options;
mod problem;
mod read;
mod sketch;
mod state_table;
mod stated;
#[cfg(test)]
mod tests;

pub(crate) use generator::GridExerciseOptions;
use heuristic::Heuristic;
pub(crate) use kind::Grids;
use model::{Cell, Grid};
use moves::{Direction, Movement, Neighbours};
pub(crate) use options::GridOptions;
pub(crate) use problem::GridProblem;
