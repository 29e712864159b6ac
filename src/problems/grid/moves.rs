//! The ways to move from a cell, their order and their costs.

use super::{Cell, Grid};
use crate::base::choice::choice;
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
        match self {
            Self::Left => [0, -1],
            Self::Right => [0, 1],
            Self::Up => [-1, 0],
            Self::Down => [1, 0],
            Self::UpLeft => [-1, -1],
            Self::UpRight => [-1, 1],
            Self::DownLeft => [1, -1],
            Self::DownRight => [1, 1],
        }
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        !self.offsets().contains(&0)
    }

    /// Where it leads. Off the top or the left it wraps round, to a cell that no grid has.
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
    directions: Vec<Direction>,
    /// By what a cell costs to enter straight.
    diagonal_costs: [Cost; 10],
}

impl Movement {
    /// The square root of 2, rounded up so that the straight-line distance never overestimates.
    pub fn usual_diagonal_cost() -> Cost {
        "1.414214".parse().expect("it is a decimal")
    }

    pub fn new(order: MoveOrder, neighbours: Neighbours, diagonal_cost: Cost, cuts_corners: bool) -> Self {
        let straight = order.0.map(|way| match way {
            tiles::Direction::Left => Direction::Left,
            tiles::Direction::Right => Direction::Right,
            tiles::Direction::Up => Direction::Up,
            tiles::Direction::Down => Direction::Down,
        });
        let diagonal = match neighbours {
            Neighbours::Four => [].as_slice(),
            Neighbours::Eight => &[Direction::UpLeft, Direction::UpRight, Direction::DownLeft, Direction::DownRight],
        };
        Self {
            order,
            neighbours,
            diagonal_cost,
            cuts_corners,
            directions: [&straight, diagonal].concat(),
            diagonal_costs: std::array::from_fn(|cost| (0..cost).fold(Cost::ZERO, |sum, _| sum + diagonal_cost)),
        }
    }

    pub fn has_diagonals(&self) -> bool {
        self.neighbours == Neighbours::Eight
    }

    /// In the order that they are tried.
    pub fn directions(&self) -> &[Direction] {
        &self.directions
    }

    /// The cells that are one move from `cell`, in order. Each of them has a move back to it.
    #[inline]
    pub fn around(&self, grid: &Grid, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        self.directions.iter().map(move |&way| (way, way.from(cell))).filter(move |&(way, next)| {
            let is_clear =
                || grid.is_free(Cell { row: next.row, ..cell }) && grid.is_free(Cell { col: next.col, ..cell });
            grid.is_free(next) && (!way.is_diagonal() || self.cuts_corners || is_clear())
        })
    }

    /// What it costs to enter `cell` by a move in this direction.
    #[inline]
    pub fn cost(&self, grid: &Grid, way: Direction, cell: Cell) -> Cost {
        let cost = grid.cost(cell);
        if way.is_diagonal() { self.diagonal_costs[usize::from(cost)] } else { Cost::from(u32::from(cost)) }
    }
}
