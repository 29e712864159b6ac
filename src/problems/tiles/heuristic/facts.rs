//! What is true of each heuristic. Every match here names every heuristic, so that a new one must say for itself.

use super::Heuristic;
use crate::problems::tiles::{Board, Distances, MoveCost, NamedGoal, PackedSpace, Shape};

/// Why a heuristic can overestimate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    BlankCounted,
    MovesCountedTwice,
    SequenceScore,
}

impl Heuristic {
    /// Whether `--count-blank` changes it.
    pub fn can_count_blank(&self) -> bool {
        match self {
            Self::Manhattan | Self::Misplaced | Self::RowColumn | Self::LinearConflict | Self::Nilsson => true,
            Self::Zero | Self::Perfect | Self::PatternDb => false,
            Self::Sum(parts) | Self::Max(parts) => parts.iter().any(Self::can_count_blank),
        }
    }

    /// Whether it is a sum over the tiles, where each one's share depends only on its own cell.
    pub fn is_per_tile(&self) -> bool {
        match self {
            Self::Manhattan | Self::Misplaced | Self::RowColumn | Self::Zero => true,
            Self::LinearConflict | Self::Nilsson | Self::Perfect | Self::PatternDb | Self::Max(_) => false,
            Self::Sum(parts) => parts.iter().all(Self::is_per_tile),
        }
    }

    /// Whether it cannot be worked out from a board alone.
    pub fn needs_table(&self) -> bool {
        match self {
            Self::Perfect | Self::PatternDb => true,
            Self::Manhattan | Self::Misplaced | Self::RowColumn | Self::Zero | Self::LinearConflict | Self::Nilsson => {
                false
            }
            Self::Sum(parts) | Self::Max(parts) => parts.iter().any(Self::needs_table),
        }
    }

    /// Whether it is 0 on every board.
    pub fn is_zero(&self) -> bool {
        self.basics().iter().all(|basic| **basic == Self::Zero)
    }

    /// `None` if it is consistent, and so admissible, on every board and under any costs that it allows.
    pub fn flaw(&self, count_blank: bool) -> Option<Flaw> {
        self.own_flaw().or((count_blank && self.can_count_blank()).then_some(Flaw::BlankCounted))
    }

    fn own_flaw(&self) -> Option<Flaw> {
        match self {
            Self::Manhattan
            | Self::Misplaced
            | Self::RowColumn
            | Self::Zero
            | Self::LinearConflict
            | Self::Perfect
            | Self::PatternDb => None,
            Self::Nilsson => Some(Flaw::SequenceScore),
            Self::Sum(parts) if parts.iter().filter(|part| !part.is_zero()).count() > 1 => {
                Some(Flaw::MovesCountedTwice)
            }
            Self::Sum(parts) | Self::Max(parts) => parts.iter().find_map(Self::own_flaw),
        }
    }

    /// Whether a log of version 1 can name it.
    pub fn is_in_version_1(&self) -> bool {
        match self {
            Self::Manhattan | Self::Misplaced | Self::Zero | Self::LinearConflict | Self::Perfect | Self::PatternDb => {
                true
            }
            Self::RowColumn | Self::Nilsson => false,
            Self::Sum(parts) | Self::Max(parts) => parts.iter().all(Self::is_in_version_1),
        }
    }

    /// Refuses a goal or costs for which it has no meaning.
    pub fn check_fits(&self, goal: &Board, move_cost: MoveCost) -> Result<(), String> {
        let shape = goal.shape();
        let too_large = |most, instead| {
            Err(format!(
                "heuristic '{self}' works on boards of up to {most} cells, and this one is {shape}; try {instead}"
            ))
        };
        let is_unit = move_cost == MoveCost::Unit;
        match self {
            Self::Sum(parts) | Self::Max(parts) => parts.iter().try_for_each(|part| part.check_fits(goal, move_cost)),
            Self::LinearConflict | Self::PatternDb | Self::Nilsson if !is_unit => Err(format!(
                "heuristic '{self}' counts moves, so it cannot be used with --move-cost {move_cost}; try manhattan"
            )),
            Self::Perfect if shape.cells() > Distances::MOST_CELLS => too_large(
                Distances::MOST_CELLS,
                if is_unit { "linear-conflict, or pattern-db up to 16 cells" } else { "manhattan" },
            ),
            Self::PatternDb if !PackedSpace::fits(shape) => too_large(16, "linear-conflict"),
            Self::Nilsson if *goal != NamedGoal::Spiral.board(Shape::EIGHT_PUZZLE) => Err(format!(
                "heuristic '{self}' is defined only for a 3x3 board and the spiral goal, 123/8_4/765{}",
                if shape == Shape::EIGHT_PUZZLE { "; give --goal spiral" } else { "" }
            )),
            Self::Manhattan
            | Self::Misplaced
            | Self::RowColumn
            | Self::Zero
            | Self::LinearConflict
            | Self::Nilsson
            | Self::Perfect
            | Self::PatternDb => Ok(()),
        }
    }
}
