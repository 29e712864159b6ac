//! Sliding-tile puzzles as a kind of problem.

use std::path::Path;
use std::sync::Arc;

use super::options::{puzzle, read_goal_file};
use super::{
    Board, Heuristic, MoveOrder, NamedGoal, TileOptions, WrittenProblem, generator, header, read_board, read_problems,
};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::base::host::Host;
use crate::base::note::Note;
use crate::base::options::{OptionSet, shell_word};
use crate::problems::{
    AnyProblem, ExerciseSet, Generated, Given, GivenProblem, Kind, Options, Preset, SharedOption, UsualRuns,
    set_refused,
};
use crate::search::Algorithm;

const PRESETS: [Preset; 6] = [
    Preset { name: "example", text: "_13425786", goal: Some("standard") },
    Preset { name: "easy", text: "1348627_5", goal: Some("spiral") },
    Preset { name: "medium", text: "281_43765", goal: Some("spiral") },
    Preset { name: "hard", text: "281463_75", goal: Some("spiral") },
    Preset { name: "worst", text: "5674_8321", goal: Some("spiral") },
    Preset { name: "fourteen", text: "83541627_", goal: Some("spiral") },
];

pub(crate) struct Tiles;

impl Kind for Tiles {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn noun(&self) -> &'static str {
        "board"
    }

    fn own_options(&self) -> Vec<String> {
        TileOptions::declarations().into_iter().map(|option| option.name).chain(["name-moves".into()]).collect()
    }

    fn presets(&self) -> &'static [Preset] {
        &PRESETS
    }

    /// A board can be written in too many ways to tell, so the reader is given whatever no other kind takes.
    fn recognises(&self, _: &str) -> bool {
        true
    }

    fn read(&self, text: &str, options: &Options, notes: &mut Vec<Note>) -> Result<Given> {
        let mut set = self.read_set(text, options, notes)?;
        if set.len() > 1 { Err(set_refused(self, set.len())) } else { Ok(set.remove(0)) }
    }

    fn read_set(&self, text: &str, options: &Options, notes: &mut Vec<Note>) -> Result<Vec<Given>> {
        let size = options.kinds.tiles.size;
        // A flat list that is not square may take its shape from the goal.
        let problems = read_problems(text, size, notes).or_else(|error| {
            let goal = options.goal.first().and_then(|goal| read_board(goal, size).ok());
            let shape = goal.map(|goal| goal.shape()).filter(|shape| shape.rows() != shape.cols());
            shape.and_then(|shape| read_problems(text, Some(shape), notes).ok()).ok_or(error)
        })?;
        if !options.goal.is_empty() && problems.iter().any(|problem| problem.goal.is_some()) {
            notes.push("--goal is used in place of the goal that the input gives".into());
        }
        let given = |WrittenProblem { start, goal }| -> Given { Arc::new(GivenBoard { start, goal }) };
        Ok(problems.into_iter().map(given).collect())
    }

    fn read_preset(&self, preset: &Preset) -> Result<Given> {
        let start = read_board(preset.text, None).map_err(Error::input)?;
        let goal = NamedGoal::from_name(preset.goal.unwrap_or_default()).map_err(Error::Input)?;
        Ok(Arc::new(GivenBoard { goal: Some(goal.board(start.shape())), start }))
    }

    fn read_option_files(&self, options: &mut Options, folder: &Path, host: &dyn Host) -> Result<()> {
        read_goal_file(options, folder, host)
    }

    fn knows_value(&self, option: SharedOption, value: &str) -> bool {
        match option {
            SharedOption::Start => false,
            SharedOption::Goal => NamedGoal::from_name(value).is_ok() || read_board(value, None).is_ok(),
            SharedOption::Heuristic => value.parse::<Heuristic>().is_ok(),
            SharedOption::MoveOrder => value.parse::<MoveOrder>().is_ok(),
        }
    }

    fn read_header(&self, line: &str) -> Result<AnyProblem> {
        header::read(line).map(AnyProblem::Puzzle)
    }

    fn generate(&self, set: &mut dyn ExerciseSet) -> Result<Generated> {
        generator::generate(set)
    }

    fn usual_runs(&self) -> UsualRuns {
        UsualRuns { blind: &[Algorithm::BreadthFirst], informed: &[Algorithm::AStar] }
    }
}

/// A start, and the goal that holds unless an option names another.
#[derive(Debug)]
pub(crate) struct GivenBoard {
    pub start: Board,
    /// With none, it is the course's or the standard one.
    pub goal: Option<Board>,
}

impl GivenBoard {
    /// The puzzle at its goal, for a study of every board.
    pub fn at_goal(goal: Board) -> Given {
        Arc::new(Self { start: goal.clone(), goal: Some(goal) })
    }
}

impl GivenProblem for GivenBoard {
    fn kind(&self) -> &'static dyn Kind {
        &Tiles
    }

    fn resolve(&self, options: &Options, algorithm: Algorithm, notes: &mut Vec<Note>) -> Result<AnyProblem> {
        let goal = self.goal.clone().unwrap_or_else(|| NamedGoal::Standard.board(self.start.shape()));
        puzzle(&self.start, &goal, options, algorithm, notes).map(AnyProblem::Puzzle)
    }

    fn has_own_goal(&self) -> bool {
        self.goal.is_some()
    }

    fn usual_heuristics(&self) -> Vec<String> {
        vec!["misplaced".into(), "manhattan".into()]
    }

    fn as_argument(&self) -> String {
        shell_word(&self.start.in_rows("/"))
    }
}
