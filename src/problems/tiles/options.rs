//! The options that belong to boards, and what the shared ones mean on a board.

use std::path::Path;

use super::{
    Board, BoardError, Heuristic, MoveCost, NamedGoal, Puzzle, Shape, pattern_groups, read_board, read_problems,
};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::host::{Entry, Host};
use crate::base::note::Note;
use crate::base::options::{Field, OptionValue, Switch, options, switch, value};
use crate::base::text::looks_like_path;
use crate::base::words::counted;
use crate::problems::Options;
use crate::search::Algorithm;

options! {
    pub(crate) struct TileOptions {
        /// Rows and columns, where the board does not show them and is not square
        size: Option<Shape> = value("RxC").under("Problem").rare(),
        /// What a move on a board costs [default: unit]
        move_cost: Option<MoveCost> = value("COST").under("Problem").rare(),
        /// Count the blank as a tile, which can overestimate
        count_blank: Switch = switch().under("Search").rare(),
    }
}

impl OptionValue for Shape {
    fn parse(text: &str) -> Result<Self, String> {
        text.parse()
    }

    fn show(&self) -> String {
        self.to_string()
    }
}

/// A `--goal` that names a file is replaced by the board in it.
pub(super) fn read_goal_file(options: &mut Options, folder: &Path, host: &dyn Host) -> Result<()> {
    let size = options.kinds.tiles.size;
    for goal in options.goal.iter_mut().filter(|goal| NamedGoal::from_name(goal).is_err()) {
        let path = folder.join(&goal);
        if host.entry(&path) == Some(Entry::File) {
            let text = host.text(&path)?;
            *goal = match read_board(&text, size) {
                Err(BoardError::NeedsSize { .. }) => text,
                _ => read_goal(&text, size).map_err(|error| error.at(path.display()))?.in_rows("/"),
            };
        } else if looks_like_path(goal) && read_goal(goal, size).is_err() {
            refuse!("there is no goal file {}", path.display());
        }
    }
    Ok(())
}

/// Of a start and a goal, the goal.
fn read_goal(text: &str, size: Option<Shape>) -> Result<Board> {
    match &read_problems(text, size, &mut Vec::new())?[..] {
        [only] => Ok(only.goal.as_ref().unwrap_or(&only.start).clone()),
        set => refuse!("it holds {}, but a board has one goal", counted(set.len(), "board")),
    }
}

/// The goal that `--goal` names for a board of this shape, if it was given.
pub(super) fn goal_board(options: &Options, shape: Shape) -> Result<Option<Board>> {
    let text = match &options.goal[..] {
        [] => return Ok(None),
        [text] => text,
        _ => refuse!("a board has one goal, but --goal was given {} times", options.goal.len()),
    };
    match NamedGoal::from_name(text) {
        Ok(named) => Ok(Some(named.board(shape))),
        Err(unknown) if !text.contains(|c: char| c.is_ascii_digit()) => refuse!("the goal: {unknown}"),
        Err(_) => read_goal(text, Some(shape)).map(Some).map_err(|error| error.at("the goal")),
    }
}

/// The goal, for a command that has no start board to take the shape from.
pub(crate) fn lone_goal(options: &Options) -> Result<Board> {
    let options = &options.over(&options.of_course(&super::Tiles)?);
    let drawn = options
        .goal
        .first()
        .filter(|goal| NamedGoal::from_name(goal).is_err() && goal.contains(|c: char| c.is_ascii_digit()));
    let shape = match (options.kinds.tiles.size, drawn) {
        (None, Some(goal)) => read_goal(goal, None).map_err(|error| error.at("the goal"))?.shape(),
        (size, _) => size.unwrap_or(Shape::EIGHT_PUZZLE),
    };
    Ok(goal_board(options, shape)?.unwrap_or_else(|| NamedGoal::Standard.board(shape)))
}

/// `usual_goal` holds unless the options name another.
pub(super) fn puzzle(
    start: &Board,
    usual_goal: &Board,
    options: &Options,
    algorithm: Algorithm,
    notes: &mut Vec<Note>,
) -> Result<Puzzle> {
    let shape = start.shape();
    if options.start.is_some() {
        refuse!("--start names a node of a graph; for a puzzle, the input is the start");
    } else if let Some(size) = options.kinds.tiles.size.filter(|&size| size != shape) {
        refuse!("--size is {size}, but the board is {shape}");
    }
    let goal = goal_board(options, shape)?.unwrap_or_else(|| usual_goal.clone());
    let named: Heuristic = options.heuristic.as_deref().unwrap_or("manhattan").parse().map_err(Error::Input)?;
    let heuristic = if algorithm.is_informed() { named } else { Heuristic::Zero };
    let move_cost = options.kinds.tiles.move_cost.unwrap_or(MoveCost::Unit);
    heuristic.check_fits(&goal, move_cost).map_err(Error::Input)?;
    let why_idle = match move_cost {
        MoveCost::Tile => Some("with --move-cost tile, since the blank has no number to weigh it by"),
        MoveCost::Unit if heuristic.can_count_blank() => None,
        MoveCost::Unit => Some("here; it changes misplaced, manhattan, row-column, linear-conflict and nilsson"),
    };
    let is_asked = options.kinds.tiles.count_blank.is_on();
    notes.extend(why_idle.filter(|_| is_asked).map(|reason| Note::no_effect("count-blank", reason)));
    Ok(Puzzle {
        start: start.clone(),
        move_order: options
            .move_order
            .as_deref()
            .map(str::parse)
            .transpose()
            .map_err(Error::Input)?
            .unwrap_or_default(),
        groups: if heuristic.uses(&Heuristic::PatternDb) { pattern_groups(&goal) } else { Vec::new() },
        goal,
        move_cost,
        heuristic,
        count_blank: is_asked && why_idle.is_none(),
    })
}
