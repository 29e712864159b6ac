//! The ways to move from a cell, their order and their costs.

use self::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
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
    pub const fn offsets(self) -> [i16; 2] {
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

/// A set of directions: a bit for each, in the order of their declaration.
pub(super) type Ways = u8;

const STRAIGHT: Ways = 0b1111;

/// The rules of moving.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Movement {
    pub order: MoveOrder,
    pub neighbours: Neighbours,
    pub diagonal_cost: Cost,
    pub cuts_corners: bool,
    /// The diagonals are last, whether or not they are allowed.
    directions: [Direction; 8],
    /// For each set of straight directions, a bit for the place of each in `directions`.
    places: [u8; 16],
    /// For each set of straight directions that are free, the directions that the rules allow.
    allowed: [Ways; 16],
}

impl Movement {
    /// The square root of 2, rounded up so that the straight-line distance never overestimates.
    pub const USUAL_DIAGONAL_COST: Cost = Cost::from_millionths(1_414_214);

    pub fn new(order: MoveOrder, neighbours: Neighbours, diagonal_cost: Cost, cuts_corners: bool) -> Self {
        let straight = order.0.map(|way| match way {
            tiles::Direction::Left => Left,
            tiles::Direction::Right => Right,
            tiles::Direction::Up => Up,
            tiles::Direction::Down => Down,
        });
        let directions = std::array::from_fn(|place| *straight.get(place).unwrap_or(&Direction::ALL[place]));
        let has = |ways: usize, way: Direction| ways >> way as u8 & 1 == 1;
        let places =
            std::array::from_fn(|ways| (0..4).map(|place| u8::from(has(ways, straight[place])) << place).sum());
        let corners = [(UpLeft, Up, Left), (UpRight, Up, Right), (DownLeft, Down, Left), (DownRight, Down, Right)];
        let allowed = std::array::from_fn(|free| {
            let is_allowed =
                |one, other| neighbours == Neighbours::Eight && (cuts_corners || has(free, one) && has(free, other));
            corners
                .iter()
                .fold(STRAIGHT, |ways, &(way, one, other)| ways | Ways::from(is_allowed(one, other)) << way as u8)
        });
        Self { order, neighbours, diagonal_cost, cuts_corners, directions, places, allowed }
    }

    #[inline]
    pub fn has_diagonals(&self) -> bool {
        self.neighbours == Neighbours::Eight
    }

    /// In the order that they are tried.
    pub fn directions(&self) -> &[Direction] {
        &self.directions[..if self.has_diagonals() { 8 } else { 4 }]
    }

    /// The moves that can be made from `cell`. Each cell that they lead to has a move back.
    #[inline(always)]
    pub fn ways_from(&self, grid: &Grid, cell: Cell) -> Ways {
        let free = grid.free_ways(cell);
        free & self.allowed[usize::from(free & STRAIGHT)]
    }

    /// The directions in the order that they are tried.
    #[inline(always)]
    pub fn in_order(&self, ways: Ways) -> impl Iterator<Item = Direction> {
        // Walls are too irregular for the processor to foresee a test of each direction.
        let mut places = self.places[usize::from(ways & STRAIGHT)] | ways & !STRAIGHT;
        std::iter::from_fn(move || {
            let way = *self.directions.get(places.trailing_zeros() as usize)?;
            places &= places - 1;
            Some(way)
        })
    }

    /// What a move in this direction costs, into a cell that costs so much to enter straight.
    #[inline(always)]
    pub fn cost(&self, way: Direction, straight: u8) -> Cost {
        let length = if way.is_diagonal() { self.diagonal_cost } else { Cost::ONE };
        Cost::from_millionths(length.millionths() * u64::from(straight))
    }
}
