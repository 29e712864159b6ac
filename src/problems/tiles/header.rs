//! A puzzle in a log's header.

use serde::Deserialize;

use super::{Board, Heuristic, MoveCost, Puzzle, Shape, Tile};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::json::{JsonObject, read_line};

#[derive(Deserialize)]
struct Header {
    problem: Problem,
    search: Search,
}

#[derive(Deserialize)]
struct Problem {
    rows: usize,
    cols: usize,
    start: String,
    goal: String,
    move_cost: Option<String>,
}

#[derive(Deserialize)]
struct Search {
    heuristic: String,
    #[serde(default)]
    groups: Vec<Vec<Tile>>,
    count_blank: bool,
    move_order: Option<String>,
}

pub(super) fn write_problem(puzzle: &Puzzle, fields: &mut JsonObject) {
    let shape = puzzle.start.shape();
    fields.json("rows", &shape.rows()).json("cols", &shape.cols());
    fields.text("start", &puzzle.start.to_string()).text("goal", &puzzle.goal.to_string());
    if puzzle.move_cost != MoveCost::Unit {
        fields.text("move_cost", puzzle.move_cost.name());
    }
}

pub(super) fn write_heuristic(puzzle: &Puzzle, fields: &mut JsonObject) {
    if !puzzle.groups.is_empty() {
        fields.json("groups", &puzzle.groups);
    }
    fields.json("count_blank", &puzzle.count_blank);
}

pub(super) fn version(puzzle: &Puzzle) -> u64 {
    if puzzle.move_cost == MoveCost::Unit && puzzle.heuristic.is_in_version_1() { 1 } else { 2 }
}

pub(super) fn read(line: &str) -> Result<Puzzle> {
    let Header { problem, search } = read_line(line)?;
    let shape = Shape::new(problem.rows, problem.cols).map_err(Error::Input)?;
    let board = |text: &str| {
        Board::from_spelling(text, shape).ok_or_else(|| Error::Input(format!("'{text}' is not a {shape} board")))
    };
    let heuristic: Heuristic = search.heuristic.parse().map_err(Error::Input)?;
    let move_cost =
        problem.move_cost.as_deref().map_or(Ok(MoveCost::Unit), MoveCost::from_name).map_err(Error::Input)?;
    let goal = board(&problem.goal)?;
    heuristic.check_fits(&goal, move_cost).map_err(Error::Input)?;
    if search.count_blank && move_cost == MoveCost::Tile {
        refuse!("the blank cannot be counted where a move costs its tile");
    }
    let mut grouped: Vec<usize> = search.groups.iter().flatten().map(|&tile| tile.into()).collect();
    grouped.sort_unstable();
    let tiles = if heuristic.uses(&Heuristic::PatternDb) { shape.cells() } else { 1 };
    if !grouped.into_iter().eq(1..tiles) || search.groups.iter().any(Vec::is_empty) {
        refuse!("the groups must hold every tile once under pattern-db, and be absent otherwise");
    }
    Ok(Puzzle {
        start: board(&problem.start)?,
        goal,
        move_cost,
        move_order: search.move_order.unwrap_or_default().parse().map_err(Error::Input)?,
        heuristic,
        count_blank: search.count_blank,
        groups: search.groups,
    })
}
