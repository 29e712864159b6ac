//! The options that belong to grids, and what the shared ones mean on a grid.

use std::sync::Arc;

use super::kind::GivenGrid;
use super::{Cell, GridProblem, Heuristic, Movement, Neighbours};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::note::{Note, remark};
use crate::base::options::{Switch, options, switch, value};
use crate::problems::Options;
use crate::search::{Algorithm, Cost};

const DEAREST_DIAGONAL: u32 = 100;

options! {
    pub(crate) struct GridOptions {
        /// On a grid, how many cells lie one move away [default: 4; 8 on an octile map]
        neighbours: Option<Neighbours> = value("N").under("Problem").rare().alias("neighbors"),
        /// On a grid, what a diagonal move multiplies a cell's cost by [default: 1.414214]
        diagonal_cost: Option<String> = value("COST").under("Problem").rare().allowing_negative_numbers(),
        /// On a grid, let a diagonal move pass the corner of a wall
        cut_corners: Switch = switch().under("Problem").rare(),
    }
}

pub(super) fn problem(
    given: &GivenGrid,
    options: &Options,
    algorithm: Algorithm,
    notes: &mut Vec<Note>,
) -> Result<GridProblem> {
    let neighbours = options.kinds.grid.neighbours.unwrap_or(given.neighbours);
    let named = options.heuristic.as_deref().map(heuristic_named).transpose()?;
    let heuristic =
        if algorithm.is_informed() { named.unwrap_or(usual_heuristic(neighbours)) } else { Heuristic::Zero };
    let movement = movement(options, neighbours, heuristic, notes)?;
    GridProblem::new(Arc::clone(&given.grid), start(given, options)?, goals(given, options)?, movement, heuristic)
}

pub(super) fn heuristic_named(name: &str) -> Result<Heuristic> {
    Heuristic::from_name(name).map_err(|error| Error::Input(error).at("the heuristic of a grid"))
}

/// The exact cost across open ground.
pub(super) fn usual_heuristic(neighbours: Neighbours) -> Heuristic {
    match neighbours {
        Neighbours::Four => Heuristic::Manhattan,
        Neighbours::Eight => Heuristic::Octile,
    }
}

pub(super) fn check_diagonal_cost(cost: Cost) -> Result<Cost> {
    if cost == Cost::ZERO || cost > Cost::from(DEAREST_DIAGONAL) {
        refuse!("the diagonal cost is {cost}, but it must be above 0 and at most {DEAREST_DIAGONAL}");
    }
    Ok(cost)
}

fn start(given: &GivenGrid, options: &Options) -> Result<Cell> {
    match (&options.start, given.start) {
        (Some(named), _) => given.grid.find(named, "start"),
        (None, Some(marked)) => Ok(marked),
        (None, None) => refuse!("the grid has no start; {}", remedy(given.form.start_mark(), "--start")),
    }
}

fn goals(given: &GivenGrid, options: &Options) -> Result<Vec<Cell>> {
    if !options.goal.is_empty() {
        options.goal.iter().map(|named| given.grid.find(named, "goal")).collect()
    } else if given.goals.is_empty() {
        refuse!("the grid has no goal; {}", remedy(given.form.goal_mark(), "--goal"))
    } else {
        Ok(given.goals.clone())
    }
}

fn remedy(mark: Option<char>, flag: &str) -> String {
    let marking = mark.map(|mark| format!("mark a cell with '{mark}', or ")).unwrap_or_default();
    format!("{marking}give {flag} ROW,COLUMN, counted from 0 at the top left")
}

/// An option that changes nothing is left at its default, so that it is not in the log either.
fn movement(
    options: &Options,
    neighbours: Neighbours,
    heuristic: Heuristic,
    notes: &mut Vec<Note>,
) -> Result<Movement> {
    const NO_DIAGONALS: &str = "without --neighbours 8";
    let (own, has_diagonals) = (&options.kinds.grid, neighbours == Neighbours::Eight);
    let order = options.move_order.as_deref().map(str::parse).transpose().map_err(Error::Input)?.unwrap_or_default();
    let mut diagonal_cost = Movement::USUAL_DIAGONAL_COST;
    if let Some(text) = &own.diagonal_cost {
        let (cost, rounded) =
            Cost::parse_rounding(text).map_err(|error| Error::Input(format!("the diagonal cost '{text}' {error}")))?;
        check_diagonal_cost(cost)?;
        if has_diagonals || heuristic == Heuristic::Octile {
            diagonal_cost = cost;
            notes.extend(rounded.then(|| remark!("the diagonal cost was rounded to six decimal places, {cost}")));
        } else {
            notes.push(Note::no_effect("diagonal-cost", NO_DIAGONALS));
        }
    }
    if own.cut_corners.is_on() && !has_diagonals {
        notes.push(Note::no_effect("cut-corners", NO_DIAGONALS));
    }
    Ok(Movement::new(order, neighbours, diagonal_cost, own.cut_corners.is_on() && has_diagonals))
}
