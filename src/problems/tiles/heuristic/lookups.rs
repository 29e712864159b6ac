//! The tables behind `pattern-db` and `perfect`.

use std::sync::Arc;

use smallvec::SmallVec;

use super::expression::Heuristic;
use super::pattern_db::PatternDb;
use crate::base::host::Host;
use crate::problems::tiles::space::Packed;
use crate::problems::tiles::{Distances, Puzzle, Tile};

#[derive(Default, Clone)]
pub(crate) struct Lookups {
    patterns: Option<Arc<PatternDb>>,
    distances: Option<Arc<Distances>>,
}

impl Lookups {
    /// Builds or loads whatever the puzzle's heuristic needs.
    pub fn load(puzzle: &Puzzle, host: &dyn Host) -> Self {
        Self {
            patterns: (!puzzle.groups.is_empty()).then(|| PatternDb::shared(&puzzle.goal, &puzzle.groups, host)),
            distances: puzzle
                .heuristic
                .uses(&Heuristic::Perfect)
                .then(|| Distances::to(&puzzle.goal, puzzle.move_cost)),
        }
    }

    /// The values that an [`Estimator`](super::Estimator) takes as `looked_up`.
    #[inline]
    pub fn terms(&self, tiles: &[Tile]) -> SmallVec<[u32; 4]> {
        let mut terms = SmallVec::new();
        if let Some(patterns) = &self.patterns {
            patterns.for_each_term(tiles, |term| terms.push(term));
        }
        if let Some(distances) = &self.distances {
            terms.push(distances.of(Packed::of(tiles)));
        }
        terms
    }
}
