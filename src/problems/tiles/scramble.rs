//! Seeded random boards.

use super::{Board, Direction, Distances};
use crate::base::choice::Choice;
use crate::base::random::SeededRng;

/// Tries `tries` random moves. Skipping the impossible ones lets the walk end at an odd distance too.
pub(crate) fn random_walk(from: &Board, tries: u32, rng: &mut SeededRng) -> Board {
    (0..tries).fold(from.clone(), |board, _| board.moved(Direction::ALL[rng.below(4)]).unwrap_or(board))
}

/// Up to `count` different boards exactly `depth` moves from the goal.
pub(crate) fn boards_at_depth(distances: &Distances, depth: u32, count: usize, seed: u64) -> Vec<Board> {
    SeededRng::new(seed, depth.into()).sample(distances.layer(depth).collect(), count)
}
