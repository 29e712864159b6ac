//! A grid as the page's editor draws it, and that drawing as a text maze.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::error::{Result, refuse};

const MOST_CELLS: usize = 256 * 256;
/// By cost, where 0 is a wall.
const MARKS: &[u8] = b"#.23456789";

/// A grid as a log's header holds it.
#[derive(Deserialize)]
pub(super) struct Logged {
    rows: Vec<String>,
    start: String,
    goals: Vec<String>,
    neighbours: u8,
}

/// Cells are numbered row by row.
#[derive(Serialize, Deserialize)]
pub(super) struct Sketch {
    cols: usize,
    costs: Vec<usize>,
    start: Option<usize>,
    goals: Vec<usize>,
    /// What a text maze cannot say.
    options: BTreeMap<String, String>,
}

impl Sketch {
    pub fn of(grid: &Logged) -> Option<Self> {
        let cols = grid.rows.first().map(String::len).filter(|cols| cols * grid.rows.len() <= MOST_CELLS)?;
        let cell = |spelling: &String| {
            let (row, col) = spelling.split_once(',')?;
            Some(row.parse::<usize>().ok()? * cols + col.parse::<usize>().ok()?)
        };
        let cost = |mark| MARKS.iter().position(|&known| known == mark);
        let diagonals = (grid.neighbours > 4).then(|| ("neighbours".into(), grid.neighbours.to_string()));
        Some(Self {
            cols,
            costs: grid.rows.concat().bytes().map(cost).collect::<Option<_>>()?,
            start: cell(&grid.start),
            goals: grid.goals.iter().filter_map(cell).collect(),
            options: diagonals.into_iter().collect(),
        })
    }

    pub fn to_text(&self) -> Result<String> {
        let is_rectangle = !self.costs.is_empty() && self.costs.len().is_multiple_of(self.cols);
        if !is_rectangle || self.costs.iter().any(|&cost| cost >= MARKS.len()) {
            refuse!("a drawn maze is a rectangle of walls, and of cells that cost 1 to 9");
        }
        let mut marks: Vec<char> = self.costs.iter().map(|&cost| MARKS[cost].into()).collect();
        for (&cell, mark) in
            self.goals.iter().map(|goal| (goal, 'G')).chain(self.start.iter().map(|start| (start, 'S')))
        {
            let Some(place) = marks.get_mut(cell) else { refuse!("the maze has no cell {cell}") };
            *place = mark;
        }
        Ok(marks.chunks(self.cols).flat_map(|row| row.iter().chain(&['\n'])).collect())
    }
}
