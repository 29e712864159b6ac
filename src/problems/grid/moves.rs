//! The ways to move from a cell, their order and their costs.

use super::{Cell, Grid};
use crate::base::choice::{Choice, choice};
use crate::problems::tiles::{self, MoveOrder};
use crate::search::Cost;

choice! {
    pub(crate) enum Neighbours {
        /// Left, right, up and down
        Four = "4",
        /// The diagonals too
        Eight = "8",
    }
}

choice! {
    pub(crate) enum Direction {
        /// ←
        Left = "left" | "l" | "west",
        /// →
        Right = "right" | "r" | "east",
        /// ↑
        Up = "up" | "u" | "north",
        /// ↓
        Down = "down" | "d" | "south",
        /// ↖
        UpLeft = "up-left" | "ul",
        /// ↗
        UpRight = "up-right" | "ur",
        /// ↙
        DownLeft = "down-left" | "dl",
        /// ↘
        DownRight = "down-right" | "dr",
    }
}

impl Direction {
    /// What it adds to the row and to the column.
    #[inline]
    pub fn offsets(self) -> [i16; 2] {
        // A match would become a jump, which the processor cannot foresee.
        const OFFSETS: [[i16; 2]; 8] = [[0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [-1, 1], [1, -1], [1, 1]];
        OFFSETS[self as usize]
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        self as u8 >= Self::UpLeft as u8
    }

    pub fn opposite(self) -> Self {
        let back = self.offsets().map(|offset| -offset);
        *Self::ALL.iter().find(|way| way.offsets() == back).expect("every direction has an opposite")
    }

    /// Where it leads.
    #[inline]
    pub fn from(self, cell: Cell) -> Cell {
        let [down, right] = self.offsets();
        Cell { row: cell.row.wrapping_add_signed(down), col: cell.col.wrapping_add_signed(right) }
    }
}

/// The rules of moving.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Movement {
    pub order: MoveOrder,
    pub neighbours: Neighbours,
    pub diagonal_cost: Cost,
    pub cuts_corners: bool,
    /// The diagonals are last, whether or not they are allowed.
    directions: [Direction; 8],
}

impl Movement {
    /// The square root of 2, rounded up so that the straight-line distance never overestimates.
    pub const USUAL_DIAGONAL_COST: Cost = Cost::from_millionths(1_414_214);

    pub fn new(order: MoveOrder, neighbours: Neighbours, diagonal_cost: Cost, cuts_corners: bool) -> Self {
        let straight = order.0.map(|way| match way {
            tiles::Direction::Left => Direction::Left,
            tiles::Direction::Right => Direction::Right,
            tiles::Direction::Up => Direction::Up,
            tiles::Direction::Down => Direction::Down,
        });
        let directions = std::array::from_fn(|place| *straight.get(place).unwrap_or(&Direction::ALL[place]));
        Self { order, neighbours, diagonal_cost, cuts_corners, directions }
    }

    #[inline]
    pub fn has_diagonals(&self) -> bool {
        self.neighbours == Neighbours::Eight
    }

    /// In the order that they are tried.
    pub fn directions(&self) -> &[Direction] {
        &self.directions[..if self.has_diagonals() { 8 } else { 4 }]
    }

    /// The cells that are one move from `cell`, in order, each with what it costs to enter straight.
    /// Each of them has a move back to `cell`.
    #[inline(always)]
    pub fn around(&self, grid: &Grid, cell: Cell) -> impl Iterator<Item = (Direction, Cell, u8)> {
        let [[up_left, up, up_right], [left, _, right], [down_left, down, down_right]] = grid.costs_around(cell);
        let costs = u64::from_le_bytes([left, right, up, down, up_left, up_right, down_left, down_right]);
        let cost = move |way: Direction| (costs >> (8 * way as u32)) as u8;
        // A bit for each move that can be made. Walls are too irregular for the processor to foresee a test of each.
        let is_free = |way: Direction| u8::from(cost(way) != Grid::WALL);
        let mut open = (0..4).fold(0, |open, place| open | is_free(self.directions[place]) << place);
        if self.has_diagonals() {
            let [left, right, up, down] = [left, right, up, down].map(|side| self.cuts_corners || side != Grid::WALL);
            for (place, is_clear) in (4..).zip([up & left, up & right, down & left, down & right]) {
                open |= (is_free(Direction::ALL[place]) & u8::from(is_clear)) << place;
            }
        }
        std::iter::from_fn(move || {
            let way = *self.directions.get(open.trailing_zeros() as usize)?;
            open &= open - 1;
            Some((way, way.from(cell), cost(way)))
        })
    }

    /// What a move in this direction costs, into a cell that costs so much to enter straight.
    #[inline(always)]
    pub fn cost(&self, way: Direction, straight: u8) -> Cost {
        let length = if way.is_diagonal() { self.diagonal_cost } else { Cost::ONE };
        Cost::from_millionths(length.millionths() * u64::from(straight))
    }
}
