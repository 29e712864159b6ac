//! The kinds of problem, one folder each. `kind.rs` says what a kind supplies, and `kinds.rs` lists them.

pub(crate) mod answers;
pub(crate) mod canvas;
pub(crate) mod course;
pub(crate) mod custom;
mod description;
pub(crate) mod estimates;
mod exercise_set;
mod expression;
mod faults;
pub(crate) mod function;
pub(crate) mod graph;
pub(crate) mod grid;
mod kind;
mod kind_name;
mod kinds;
mod options;
mod state_space;
mod state_table;
pub(crate) mod supplied;
pub(crate) mod tiles;

pub(crate) use answers::StateReader;
pub(crate) use description::{
    Description, HeuristicFn, Map, Move, MoveNames, MoveWords, Notation, ProblemConventions, Soundness, State,
};
pub(crate) use exercise_set::{ExerciseSet, ProblemFile};
pub(crate) use expression::Expression;
pub(crate) use faults::{Faults, TestedState};
pub(crate) use kind::{
    Generated, Given, GivenProblem, Kind, LikelyMistakes, Preset, SharedOption, StateSize, StatedProblem, UsualRuns,
    set_refused,
};
pub(crate) use kind_name::KindName;
pub(crate) use kinds::{AnyProblem, KINDS, KindExerciseOptions, KindOptions, WRITTEN_KINDS};
pub(crate) use options::Options;
pub(crate) use state_space::{SearchResult, StateSpace, Tables, Visitor, Watch, plain_search, spelled};
pub(crate) use state_table::{StateKey, StateTable};
