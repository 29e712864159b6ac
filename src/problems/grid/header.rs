//! A grid in a log's header.

use std::sync::Arc;

use serde::Deserialize;

use super::options::{check_diagonal_cost, heuristic_named};
use super::{Grid, GridProblem, Movement, Neighbours};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::json::{JsonObject, read_line};
use crate::problems::StatedProblem;
use crate::search::Cost;

#[derive(Deserialize)]
struct Header {
    problem: Problem,
    search: Search,
}

#[derive(Deserialize)]
struct Problem {
    rows: Vec<String>,
    start: String,
    goals: Vec<String>,
    neighbours: u8,
    diagonal_cost: Cost,
    cut_corners: bool,
}

#[derive(Deserialize)]
struct Search {
    heuristic: String,
    move_order: String,
}

pub(super) fn write(problem: &GridProblem, fields: &mut JsonObject) {
    let (grid, movement) = (&problem.grid, &problem.movement);
    fields
        .json("rows", &grid.lines(|cell| grid.mark(cell)))
        .text("start", &problem.start.to_string())
        .json("goals", &problem.goals())
        .json("neighbours", &movement.directions().len())
        .json("diagonal_cost", &movement.diagonal_cost)
        .json("cut_corners", &movement.cuts_corners);
}

pub(super) fn read(line: &str) -> Result<GridProblem> {
    let Header { problem, search } = read_line(line)?;
    let grid = grid(&problem.rows)?;
    let start = grid.find(&problem.start, "start")?;
    let goals = problem.goals.iter().map(|goal| grid.find(goal, "goal")).collect::<Result<_>>()?;
    let movement = Movement::new(
        search.move_order.parse().map_err(Error::Input)?,
        Neighbours::from_name(&problem.neighbours.to_string()).map_err(|error| Error::Input(error).at("neighbours"))?,
        check_diagonal_cost(problem.diagonal_cost)?,
        problem.cut_corners,
    );
    GridProblem::new(Arc::new(grid), start, goals, movement, heuristic_named(&search.heuristic)?)
}

fn grid(rows: &[String]) -> Result<Grid> {
    let cols = rows.first().map_or(0, String::len);
    Grid::check_size(rows.len(), cols)?;
    if cols == 0 || rows.iter().any(|row| row.len() != cols) {
        refuse!("the grid must have rows, all of one length");
    }
    let cost = |(index, mark): (usize, char)| match mark {
        '#' => Ok(Grid::WALL),
        '.' => Ok(1),
        '1'..='9' => Ok(mark as u8 - b'0'),
        _ => refuse!("the grid has an unknown mark {mark:?} at row {}, column {}", index / cols, index % cols),
    };
    Ok(Grid::new(cols, &rows.iter().flat_map(|row| row.chars()).enumerate().map(cost).collect::<Result<Vec<_>>>()?))
}
