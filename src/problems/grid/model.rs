//! A grid's walls, and what its other cells cost to enter.

use std::fmt;

use super::moves::{Direction, Ways};
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::base::words::{shortened, thousands};

/// The most rows, and the most columns.
pub(super) const LONGEST_SIDE: usize = 2048;

/// Cells are numbered in squares with this side.
const SQUARE: usize = 8;

/// A place in a grid, counted from 0 at the top left. It is spelled `row,column`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub row: u16,
    pub col: u16,
}

impl Cell {
    pub fn new(row: usize, col: usize) -> Self {
        Self { row: row as u16, col: col as u16 }
    }

    /// As it is displayed, but quicker: a path or a log spells a great many.
    pub fn spelling(self) -> String {
        let mut spelling = String::with_capacity(9);
        for (before, number) in [("", self.row), (",", self.col)] {
            spelling.push_str(before);
            for unit in [1000, 100, 10, 1].into_iter().filter(|&unit| unit <= number.max(1)) {
                spelling.push(char::from(b'0' + (number / unit % 10) as u8));
            }
        }
        spelling
    }

    /// How many rows, and how many columns, lie between the two.
    #[inline]
    pub fn gaps_to(self, other: Self) -> [u32; 2] {
        [self.row.abs_diff(other.row).into(), self.col.abs_diff(other.col).into()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.spelling())
    }
}

/// The ground that a search crosses.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    rows: usize,
    cols: usize,
    squares_across: usize,
    /// Row by row: what each cell costs to enter, from 1 to 9, or [`Grid::WALL`]. A wall is added all round.
    costs: Vec<u8>,
    /// By [`number`](Self::number): the directions in which each cell has a free neighbour.
    free_ways: Vec<Ways>,
    highest_cost: u8,
}

impl Grid {
    pub const WALL: u8 = 0;

    /// `costs` are row by row.
    pub fn new(cols: usize, costs: &[u8]) -> Self {
        let rows = costs.len() / cols;
        let mut walled = vec![Self::WALL; (rows + 2) * (cols + 2)];
        for (row, line) in costs.chunks(cols).zip(walled.chunks_mut(cols + 2).skip(1)) {
            line[1..=cols].copy_from_slice(row);
        }
        let (squares_across, highest_cost) = (cols.div_ceil(SQUARE), costs.iter().copied().max().unwrap_or(0));
        let grid = Self { rows, cols, squares_across, highest_cost, costs: walled, free_ways: Vec::new() };
        Self { free_ways: grid.find_free_ways(), ..grid }
    }

    fn find_free_ways(&self) -> Vec<Ways> {
        let mut all = vec![0; self.numbers()];
        for row in 0..self.rows {
            let mut in_row = vec![0; self.squares_across * SQUARE];
            for &way in Direction::ALL {
                let [down, right] = way.offsets().map(|offset| (offset + 1) as usize);
                let neighbours = &self.costs[(row + down) * (self.cols + 2) + right..][..self.cols];
                for (ways, &cost) in in_row.iter_mut().zip(neighbours) {
                    *ways |= Ways::from(cost != Self::WALL) << way as u8;
                }
            }
            for (square, part) in in_row.chunks(SQUARE).enumerate() {
                all[self.number(Cell::new(row, square * SQUARE))..][..SQUARE].copy_from_slice(part);
            }
        }
        all
    }

    pub fn check_size(rows: usize, cols: usize) -> Result<()> {
        for (count, noun) in [(rows, "rows"), (cols, "columns")] {
            if count > LONGEST_SIDE {
                let side = thousands(LONGEST_SIDE);
                refuse!("the grid has {} {noun}, which is over the limit of {side} by {side}", thousands(count));
            }
        }
        Ok(())
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn len(&self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    pub fn has_costly_ground(&self) -> bool {
        self.highest_cost > 1
    }

    /// The cell's place when the grid is read row by row.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.cols + usize::from(cell.col)
    }

    /// A number that no other cell has. Cells that are near each other have near numbers, even in different rows,
    /// so a search finds more of what it needs in the processor's cache.
    #[inline(always)]
    pub fn number(&self, cell: Cell) -> usize {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        ((row / SQUARE * self.squares_across + col / SQUARE) * SQUARE + row % SQUARE) * SQUARE + col % SQUARE
    }

    /// Every cell's number is below this.
    pub fn numbers(&self) -> usize {
        self.rows.div_ceil(SQUARE) * self.squares_across * SQUARE * SQUARE
    }

    pub fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// What it costs to enter. Everything outside the grid is a wall.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u8 {
        let is_inside = usize::from(cell.row) < self.rows && usize::from(cell.col) < self.cols;
        if is_inside { self.costs[self.place(cell)] } else { Self::WALL }
    }

    /// As [`cost`](Self::cost), for a cell that is known to be free.
    #[inline(always)]
    pub fn cost_of_free(&self, cell: Cell) -> u8 {
        if self.has_costly_ground() { self.costs[self.place(cell)] } else { 1 }
    }

    /// The directions in which the next cell is no wall.
    #[inline(always)]
    pub fn free_ways(&self, cell: Cell) -> Ways {
        self.free_ways[self.number(cell)]
    }

    /// Where the cell's cost is kept.
    #[inline(always)]
    fn place(&self, cell: Cell) -> usize {
        (usize::from(cell.row) + 1) * (self.cols + 2) + usize::from(cell.col) + 1
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.cost(cell) != Self::WALL
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.len()).map(|index| self.cell_at(index)).filter(|&cell| self.is_free(cell))
    }

    /// As a text maze writes the cell's ground.
    pub fn mark(&self, cell: Cell) -> char {
        match self.cost(cell) {
            Self::WALL => '#',
            1 => '.',
            cost => char::from(b'0' + cost),
        }
    }

    /// A line for each row, with the character that `mark` gives each cell.
    pub fn lines(&self, mark: impl Fn(Cell) -> char) -> Vec<String> {
        (0..self.rows).map(|row| (0..self.cols).map(|col| mark(Cell::new(row, col))).collect()).collect()
    }

    /// The free cell that `text` names, as in `3,4` or `(3, 4)`. A message calls it `role`.
    pub fn find(&self, text: &str, role: &str) -> Result<Cell> {
        let Some([row, col]) = coordinates(text) else {
            refuse!("the {role} '{}' is not a cell; write row,column, as in 0,3", shortened(text.trim(), 40));
        };
        if row >= self.rows || col >= self.cols {
            refuse!(
                "the {role} {row},{col} is outside the grid, which has rows 0 to {} and columns 0 to {}",
                self.rows - 1,
                self.cols - 1
            );
        } else if !self.is_free(Cell::new(row, col)) {
            refuse!("the {role} {row},{col} is in a wall (row {row}, column {col}, counted from 0 at the top left)");
        }
        Ok(Cell::new(row, col))
    }

    /// The cell that a log spells so.
    pub fn spelled(&self, spelling: &str) -> Option<Cell> {
        let (row, col) = spelling.split_once(',')?;
        Some(Cell { row: row.parse().ok()?, col: col.parse().ok()? }).filter(|&cell| self.is_free(cell))
    }
}

/// The two numbers of `3,4`, `(3, 4)` or `3 4`.
pub(super) fn coordinates(text: &str) -> Option<[usize; 2]> {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || "()[]\"'".contains(c));
    let (row, col) = bare.split_once([',', ';']).or_else(|| bare.split_once(char::is_whitespace))?;
    Some([row.trim().parse().ok()?, col.trim().parse().ok()?])
}
