//! The sliding-tile puzzle: boards, how they are written, goals, heuristics and scrambles.

mod answers;
mod board;
mod description;
mod distances;
mod eight_puzzle;
mod generator;
mod goal;
mod header;
mod heuristic;
mod key;
mod kind;
mod moves;
mod no_undo;
mod numbering;
mod options;
mod read;
mod scramble;
mod space;
mod state_table;
mod stated;

pub(crate) use board::{Board, Shape, Tile};
pub(crate) use distances::Distances;
pub(crate) use goal::NamedGoal;
pub(crate) use heuristic::{Estimator, Flaw, Heuristic, Line, Lookups, Term, Working, pattern_groups};
pub(crate) use kind::{GivenBoard, Tiles};
pub(crate) use moves::{Direction, MoveCost, MoveOrder};
use no_undo::NoUndoSpace;
pub(crate) use options::{TileOptions, lone_goal};
pub(crate) use read::{BoardError, WrittenProblem, read_board, read_problems};
pub(crate) use scramble::{boards_at_depth, random_walk};
pub(crate) use space::{PackedSpace, WideSpace};

use super::{Tables, Visitor};

/// A board to solve, with the conventions that belong to puzzles alone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub start: Board,
    pub goal: Board,
    pub move_order: MoveOrder,
    pub move_cost: MoveCost,
    pub heuristic: Heuristic,
    pub count_blank: bool,
    /// The groups of tiles that `pattern-db` adds up; empty under other heuristics.
    pub groups: Vec<Vec<Tile>>,
}

impl Puzzle {
    pub fn is_solvable(&self) -> bool {
        self.start.can_reach(&self.goal)
    }

    pub fn estimator(&self) -> Estimator {
        Estimator::new(self)
    }

    /// Whether the quick searches suit it: those of a board packed in one word, with every move costing 1.
    pub(super) fn is_packed(&self) -> bool {
        PackedSpace::fits(self.start.shape()) && self.move_cost == MoveCost::Unit
    }

    pub(super) fn visit<'a, V: Visitor<'a>>(&self, tables: Tables<'_>, visitor: V) -> V::Output {
        let lookups = match tables {
            Tables::Load(host) => Lookups::load(self, host),
            Tables::Skip => Lookups::default(),
        };
        if self.is_packed() {
            visitor.visit(PackedSpace::new(self, lookups))
        } else {
            visitor.visit(WideSpace::new(self, lookups))
        }
    }
}
