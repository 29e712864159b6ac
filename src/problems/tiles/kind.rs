//! Sliding-tile puzzles as a kind of problem.

use std::path::Path;
use std::sync::Arc;

use super::options::{puzzle, read_goal_file};
use super::{Board, BoardError, Heuristic, MoveOrder, NamedGoal, TileOptions, generator, header, read_board};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::base::host::Host;
use crate::base::note::Note;
use crate::base::options::{OptionSet, shell_word};
use crate::problems::{
    AnyProblem, ExerciseSet, Generated, Given, GivenProblem, Kind, Options, Preset, SharedOption, UsualRuns,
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

    fn read(&self, text: &str, options: &Options, _: &mut Vec<Note>) -> Result<Given> {
        let shape_of_goal = || Some(read_board(options.goal.first()?, None).ok()?.shape());
        let start = match read_board(text, options.kinds.tiles.size) {
            Err(error @ BoardError::NeedsSize { .. }) => {
                shape_of_goal().and_then(|shape| read_board(text, Some(shape)).ok()).ok_or(error)
            }
            other => other,
        };
        let start = start.map_err(Error::input)?;
        Ok(Arc::new(GivenBoard { goal: NamedGoal::Standard.board(start.shape()), start }))
    }

    fn read_set(&self, text: &str, options: &Options, notes: &mut Vec<Note>) -> Result<Vec<Given>> {
        self.read(text, options, notes).map(|board| vec![board]).or_else(|error| {
            let lines = text.lines().filter(|line| !line.trim().is_empty());
            lines.map(|line| self.read(line, options, notes)).collect::<Result<_>>().map_err(|_| error)
        })
    }

    fn read_preset(&self, preset: &Preset) -> Result<Given> {
        let start = read_board(preset.text, None).map_err(Error::input)?;
        let goal = NamedGoal::from_name(preset.goal.unwrap_or_default()).map_err(Error::Input)?;
        Ok(Arc::new(GivenBoard { goal: goal.board(start.shape()), start }))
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
    pub goal: Board,
}

impl GivenBoard {
    /// The puzzle at its goal, for a study of every board.
    pub fn at_goal(goal: Board) -> Given {
        Arc::new(Self { start: goal.clone(), goal })
    }
}

impl GivenProblem for GivenBoard {
    fn kind(&self) -> &'static dyn Kind {
        &Tiles
    }

    fn resolve(&self, options: &Options, algorithm: Algorithm, notes: &mut Vec<Note>) -> Result<AnyProblem> {
        puzzle(&self.start, &self.goal, options, algorithm, notes).map(AnyProblem::Puzzle)
    }

    fn usual_heuristics(&self) -> Vec<String> {
        vec!["misplaced".into(), "manhattan".into()]
    }

    fn as_argument(&self) -> String {
        shell_word(&self.start.in_rows("/"))
    }
}
