//! A board, its shape and its spelling.

use std::fmt::{self, Write};
use std::str::FromStr;

use smallvec::SmallVec;

use super::Direction;

/// A tile's number; 0 is the blank.
pub(crate) type Tile = u8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape {
    rows: u8,
    cols: u8,
}

impl Shape {
    pub const EIGHT_PUZZLE: Self = Self { rows: 3, cols: 3 };

    pub fn new(rows: usize, cols: usize) -> Result<Self, String> {
        if [rows, cols].iter().all(|side| (2..=16).contains(side)) {
            Ok(Self { rows: rows as u8, cols: cols as u8 })
        } else {
            Err(format!("a board has 2 to 16 rows and columns, not {rows}x{cols}"))
        }
    }

    pub fn rows(self) -> usize {
        self.rows.into()
    }

    pub fn cols(self) -> usize {
        self.cols.into()
    }

    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// A cell's row and column, from 0.
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.cols(), cell % self.cols())
    }

    pub fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    pub fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, col) = self.place(cell);
        match direction {
            Direction::Left => (col > 0).then(|| cell - 1),
            Direction::Right => (col + 1 < self.cols()).then(|| cell + 1),
            Direction::Up => (row > 0).then(|| cell - self.cols()),
            Direction::Down => (row + 1 < self.rows()).then(|| cell + self.cols()),
        }
    }

    /// Whether every tile is one digit, so that a board is spelled without commas.
    pub fn is_compact(self) -> bool {
        self.cells() <= 10
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Shape {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (rows, cols) = text.split_once(['x', 'X', '×', '*', ',']).unwrap_or((text, text));
        match (rows.trim().parse(), cols.trim().parse()) {
            (Ok(rows), Ok(cols)) => Self::new(rows, cols),
            _ => Err(format!("'{text}' is not a size; write rows x columns, as in 2x3")),
        }
    }
}

/// Every tile once, row by row. It displays as the log spells it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board {
    shape: Shape,
    tiles: SmallVec<[Tile; 16]>,
}

impl Board {
    /// The caller vouches that `tiles` holds every tile of the shape once.
    pub(super) fn from_tiles(shape: Shape, tiles: &[Tile]) -> Self {
        debug_assert_eq!(shape.cells(), tiles.len());
        Self { shape, tiles: SmallVec::from_slice(tiles) }
    }

    /// Reads the log's spelling and no other.
    #[inline]
    pub fn from_spelling(text: &str, shape: Shape) -> Option<Self> {
        let mut tiles = SmallVec::<[Tile; 16]>::new();
        if shape.is_compact() {
            tiles = SmallVec::from_slice(text.as_bytes());
            for tile in tiles.as_mut_slice() {
                *tile = if *tile == b'_' { 0 } else { tile.checked_sub(b'0').filter(|&tile| tile > 0)? };
            }
        } else {
            for cell in text.split(',') {
                tiles.push(if cell == "_" {
                    0
                } else {
                    cell.parse().ok().filter(|_| !cell.starts_with(['0', '+']))?
                });
            }
        }
        let (mut seen, cells) = ([false; 256], shape.cells());
        for &tile in tiles.as_slice() {
            if usize::from(tile) >= cells || std::mem::replace(&mut seen[usize::from(tile)], true) {
                return None;
            }
        }
        (tiles.len() == cells).then_some(Self { shape, tiles })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn cell_of(&self, tile: Tile) -> usize {
        self.tiles.iter().position(|&found| found == tile).unwrap_or_default()
    }

    pub fn blank(&self) -> usize {
        self.cell_of(0)
    }

    /// The cell of each tile.
    pub fn cells_by_tile(&self) -> Vec<usize> {
        let mut cells = vec![0; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            cells[usize::from(tile)] = cell;
        }
        cells
    }

    /// The board after the blank has moved, if it can.
    pub fn moved(&self, direction: Direction) -> Option<Self> {
        let blank = self.blank();
        self.shape.neighbour(blank, direction).map(|cell| self.swapped(blank, cell))
    }

    pub fn swapped(&self, one: usize, other: usize) -> Self {
        let mut board = Self::from_tiles(self.shape, &self.tiles);
        board.tiles.swap(one, other);
        board
    }

    /// How many swaps of two cells, the blank's included, turn this board into `goal`.
    pub fn swaps_from(&self, goal: &Self) -> usize {
        let homes = goal.cells_by_tile();
        let mut order: Vec<usize> = self.tiles.iter().map(|&tile| homes[usize::from(tile)]).collect();
        let mut swaps = 0;
        for cell in 0..order.len() {
            while order[cell] != cell {
                let home = order[cell];
                order.swap(cell, home);
                swaps += 1;
            }
        }
        swaps
    }

    /// A move is one swap and one step of the blank, so the two parities must agree.
    pub fn can_reach(&self, goal: &Self) -> bool {
        self.swaps_from(goal) % 2 == self.shape.distance(self.blank(), goal.blank()) % 2
    }

    /// A board two tiles away, which can reach exactly the goals that this one cannot.
    pub fn with_other_parity(&self) -> (Self, [Tile; 2]) {
        let mut cells = (0..self.tiles.len()).rev().filter(|&cell| self.tiles[cell] != 0);
        let (last, before) = (cells.next().unwrap_or_default(), cells.next().unwrap_or_default());
        (self.swapped(before, last), [self.tiles[before], self.tiles[last]])
    }

    /// The rows on one line, parted by `between`: `123/456/78_`.
    pub fn in_rows(&self, between: &str) -> String {
        let mut text = String::with_capacity(4 * self.tiles.len());
        for (index, row) in self.tiles.chunks(self.shape.cols()).enumerate() {
            if index > 0 {
                text.push_str(between);
            }
            spell_into(&mut text, row, self.shape);
        }
        text
    }

    pub fn spell_into(&self, text: &mut String) {
        spell_into(text, &self.tiles, self.shape);
    }
}

pub(super) fn spell_into(text: &mut String, tiles: &[Tile], shape: Shape) {
    let digit = |tile: Tile| if tile == 0 { '_' } else { char::from(b'0' + tile % 16) };
    if shape.is_compact() {
        for &tile in tiles {
            text.push(digit(tile));
        }
        return;
    }
    for (index, &tile) in tiles.iter().enumerate() {
        text.extend((index > 0).then_some(','));
        if tile < 10 { text.push(digit(tile)) } else { _ = write!(text, "{tile}") }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.spell_into(&mut text);
        out.pad(&text)
    }
}
