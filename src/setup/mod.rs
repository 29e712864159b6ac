//! From what the user gives, an input and options, to one fully stated search.

mod options;
mod presets;
mod resolve;
mod run;
mod source;

pub(crate) use options::{Options, choices, one_or_many, parsed, shell_word};
pub(crate) use presets::{BOARD_PRESETS, GRAPH_PRESETS, preset, preset_names};
pub(crate) use run::{EventSink, SearchResult, Visitor, Watch, record_problem};
pub(crate) use source::{GivenProblem, Source};

use crate::problems::graph::GraphProblem;
use crate::problems::tiles::Puzzle;
use crate::search::Rules;

/// Everything that decides a search. A log's header is this, written out.
#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub name: Option<String>,
    pub problem: AnyProblem,
    pub rules: Rules,
    /// A safety limit on a recording.
    pub max_events: u64,
}

#[derive(Debug, Clone)]
pub(crate) enum AnyProblem {
    Puzzle(Puzzle),
    Graph(GraphProblem),
    /// A library user's problem, known only by the text of its states.
    Custom,
}

impl Setup {
    pub const DEFAULT_MAX_EVENTS: u64 = 5_000_000;

    pub fn heuristic_name(&self) -> String {
        match &self.problem {
            AnyProblem::Puzzle(puzzle) => puzzle.heuristic.to_string(),
            AnyProblem::Graph(problem) => problem.heuristic_name().into(),
            AnyProblem::Custom => if self.rules.algorithm.is_informed() { "custom" } else { "zero" }.into(),
        }
    }

    /// The start as the log spells it.
    pub fn start(&self) -> Option<String> {
        match &self.problem {
            AnyProblem::Puzzle(puzzle) => Some(puzzle.start.to_string()),
            AnyProblem::Graph(problem) => Some(problem.graph.name(problem.start).into()),
            AnyProblem::Custom => None,
        }
    }

    /// The name, or for a board without one its spelling.
    pub fn label(&self) -> String {
        match (&self.name, &self.problem) {
            (Some(name), _) => name.clone(),
            (None, AnyProblem::Puzzle(puzzle)) => puzzle.start.to_string(),
            (None, AnyProblem::Graph(_)) => "graph".into(),
            (None, AnyProblem::Custom) => "problem".into(),
        }
    }
}
