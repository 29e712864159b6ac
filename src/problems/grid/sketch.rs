//! A grid as the playground's editor draws it, and that drawing as a text maze.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GridProblem, Neighbours};
use crate::base::error::{Result, refuse};

const MOST_CELLS: usize = 256 * 256;
/// By cost, where 0 is a wall.
const MARKS: &[u8] = b"#.23456789";

/// Cells are numbered row by row.
#[derive(Serialize, Deserialize)]
pub(super) struct Sketch {
    cols: usize,
    costs: Vec<u8>,
    start: Option<usize>,
    goals: Vec<usize>,
    /// What a text maze cannot say.
    options: BTreeMap<String, String>,
}

impl Sketch {
    /// `None` if the grid is too large to draw on.
    pub fn of(problem: &GridProblem) -> Option<Self> {
        let (grid, neighbours) = (&problem.grid, problem.movement.neighbours);
        let diagonals = (neighbours != Neighbours::Four).then(|| ("neighbours".into(), neighbours.to_string()));
        (grid.len() <= MOST_CELLS).then(|| Self {
            cols: grid.cols(),
            costs: (0..grid.len()).map(|index| grid.cost(grid.cell_at(index))).collect(),
            start: Some(grid.index(problem.start)),
            goals: problem.goal_cells().iter().map(|&goal| grid.index(goal)).collect(),
            options: diagonals.into_iter().collect(),
        })
    }

    pub fn to_text(&self) -> Result<String> {
        let is_rectangle = !self.costs.is_empty() && self.costs.len().is_multiple_of(self.cols);
        if !is_rectangle || self.costs.iter().any(|&cost| usize::from(cost) >= MARKS.len()) {
            refuse!("a drawn maze is a rectangle of walls, and of cells that cost 1 to 9");
        }
        let mut marks: Vec<char> = self.costs.iter().map(|&cost| MARKS[usize::from(cost)].into()).collect();
        for (&cell, mark) in
            self.goals.iter().map(|goal| (goal, 'G')).chain(self.start.iter().map(|start| (start, 'S')))
        {
            let Some(place) = marks.get_mut(cell) else { refuse!("the maze has no cell {cell}") };
            *place = mark;
        }
        Ok(marks.chunks(self.cols).flat_map(|row| row.iter().chain(&['\n'])).collect())
    }
}
