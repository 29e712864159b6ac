//! Grids as a kind of problem.

use std::sync::Arc;

use super::model::coordinates;
use super::options::{problem, usual_heuristic};
use super::read::{Form, looks_like_grid, read_grid};
use super::sketch::Sketch;
use super::{Cell, Grid, GridOptions, Heuristic, Neighbours, generator, header};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::base::note::Note;
use crate::base::options::OptionSet;
use crate::problems::tiles::MoveOrder;
use crate::problems::{
    AnyProblem, ExerciseSet, Generated, Given, GivenProblem, Kind, Options, Preset, SharedOption, UsualRuns,
};
use crate::search::Algorithm;

const PRESETS: [Preset; 1] =
    [Preset { name: "maze", text: include_str!("../../../examples/mazes/maze.txt"), goal: None }];

pub(crate) struct Grids;

impl Kind for Grids {
    fn name(&self) -> &'static str {
        "grid"
    }

    fn noun(&self) -> &'static str {
        "grid"
    }

    fn own_options(&self) -> Vec<String> {
        GridOptions::declarations().into_iter().map(|option| option.name).collect()
    }

    fn presets(&self) -> &'static [Preset] {
        &PRESETS
    }

    fn recognises(&self, text: &str) -> bool {
        looks_like_grid(text)
    }

    fn read(&self, text: &str, _: &Options, notes: &mut Vec<Note>) -> Result<Given> {
        Ok(Arc::new(read_grid(text, notes)?))
    }

    fn knows_value(&self, option: SharedOption, value: &str) -> bool {
        match option {
            SharedOption::Start | SharedOption::Goal => coordinates(value).is_some(),
            SharedOption::Heuristic => Heuristic::from_name(value).is_ok(),
            SharedOption::MoveOrder => value.parse::<MoveOrder>().is_ok(),
        }
    }

    fn read_header(&self, line: &str) -> Result<AnyProblem> {
        header::read(line).map(AnyProblem::Grid)
    }

    fn write_sketch(&self, sketch: &str) -> Option<Result<String>> {
        Some(serde_json::from_str(sketch).map_err(Error::input).and_then(|sketch: Sketch| sketch.to_text()))
    }

    fn generate(&self, set: &mut dyn ExerciseSet) -> Result<Generated> {
        generator::generate(set)
    }

    fn usual_runs(&self) -> UsualRuns {
        UsualRuns {
            blind: &[Algorithm::BreadthFirst, Algorithm::UniformCost],
            informed: &[Algorithm::Greedy, Algorithm::AStar],
        }
    }
}

/// A grid as it was written, with the ends that were marked on it.
#[derive(Debug)]
pub(super) struct GivenGrid {
    pub grid: Arc<Grid>,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub form: Form,
    /// Unless an option says otherwise.
    pub neighbours: Neighbours,
}

impl GivenProblem for GivenGrid {
    fn kind(&self) -> &'static dyn Kind {
        &Grids
    }

    fn resolve(&self, options: &Options, algorithm: Algorithm, notes: &mut Vec<Note>) -> Result<AnyProblem> {
        problem(self, options, algorithm, notes).map(AnyProblem::Grid)
    }

    fn usual_heuristics(&self) -> Vec<String> {
        self.usual_heuristics_under(&Options::default())
    }

    fn usual_heuristics_under(&self, options: &Options) -> Vec<String> {
        vec![usual_heuristic(options.kinds.grid.neighbours.unwrap_or(self.neighbours)).to_string()]
    }

    fn stand_in_start(&self) -> Option<String> {
        self.start.or_else(|| self.grid.free_cells().next()).map(|cell| cell.to_string())
    }

    fn as_argument(&self) -> String {
        "maze.txt".into()
    }
}
