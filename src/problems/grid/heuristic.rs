//! Estimates of the cost across open ground, and when each can be trusted.

use super::Movement;
use crate::base::choice::choice;
use crate::search::Cost;

const MILLION: u64 = 1_000_000;

choice! {
    pub(crate) enum Heuristic {
        /// Manhattan distance
        Manhattan = "manhattan",
        /// octile distance
        Octile = "octile",
        /// Euclidean distance
        Euclidean = "euclidean",
        /// Chebyshev distance
        Chebyshev = "chebyshev",
        /// h = 0
        Zero = "zero",
    }
}

impl Heuristic {
    /// Whether it is consistent on every grid that has these moves.
    pub fn is_always_consistent(self, movement: &Movement) -> bool {
        let (diagonal, two) = (movement.diagonal_cost, Cost::from(2));
        let diagonals_cost_at_least = |least| !movement.has_diagonals() || diagonal >= least;
        match self {
            Self::Manhattan => diagonals_cost_at_least(two),
            Self::Octile => diagonals_cost_at_least(Cost::ONE) && diagonal <= two,
            Self::Euclidean => diagonals_cost_at_least(Movement::USUAL_DIAGONAL_COST),
            Self::Chebyshev => diagonals_cost_at_least(Cost::ONE),
            Self::Zero => true,
        }
    }
}

/// A heuristic as a function of the rows and columns between two cells. It works in millionths.
#[derive(Debug, Clone, Copy)]
pub(super) enum Distance {
    /// So much for each move of the shortest way across open ground.
    ByMoves {
        straight: u64,
        diagonal: u64,
    },
    Euclidean,
}

impl Distance {
    pub fn new(heuristic: Heuristic, diagonal_cost: Cost) -> Self {
        let (straight, diagonal) = match heuristic {
            Heuristic::Manhattan => (MILLION, 2 * MILLION),
            Heuristic::Octile => (MILLION, diagonal_cost.millionths()),
            Heuristic::Chebyshev => (MILLION, MILLION),
            Heuristic::Zero => (0, 0),
            Heuristic::Euclidean => return Self::Euclidean,
        };
        Self::ByMoves { straight, diagonal }
    }

    #[inline(always)]
    pub fn over(self, [rows, cols]: [u32; 2]) -> u64 {
        let (near, far) = (u64::from(rows.min(cols)), u64::from(rows.max(cols)));
        match self {
            Self::ByMoves { straight, diagonal } => (far - near) * straight + near * diagonal,
            Self::Euclidean => ((near * near + far * far) * MILLION * MILLION).isqrt(),
        }
    }

    /// No gaps that are at least these give less.
    #[inline]
    pub fn least_over(self, gaps: [u32; 2]) -> u64 {
        match self {
            // Here a wider gap can give less, since it allows more of the cheap diagonals.
            Self::ByMoves { straight, diagonal } if diagonal < straight => u64::from(gaps[0].max(gaps[1])) * diagonal,
            Self::ByMoves { .. } | Self::Euclidean => self.over(gaps),
        }
    }
}
