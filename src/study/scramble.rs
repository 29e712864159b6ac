//! Random boards that can reach a goal.

use crate::base::error::{Result, refuse};
use crate::base::random::SeededRng;
use crate::base::words::{counted, thousands};
use crate::problems::tiles::{Board, Distances, boards_at_depth, random_walk};

pub(crate) const USUAL_TRIES: u32 = 100;
const MOST_TRIES: u64 = 100_000_000;

/// Boards at exactly `depth`, or else at the end of a walk of `tries` random tries at a move.
pub(crate) fn scramble(
    goal: &Board,
    depth: Option<u32>,
    tries: u32,
    count: usize,
    seed: u64,
) -> Result<Box<dyn Iterator<Item = Board>>> {
    let Some(depth) = depth else {
        if u64::from(tries.max(1)).saturating_mul(count as u64) > MOST_TRIES {
            refuse!("--count times --moves is over the limit of {}", thousands(MOST_TRIES));
        }
        let (goal, mut rng) = (goal.clone(), SeededRng::new(seed, 0));
        return Ok(Box::new((0..count).map(move |_| random_walk(&goal, tries, &mut rng))));
    };
    let distances = Distances::if_listable(goal)?;
    match distances.layer(depth).len() {
        0 => refuse!("no board is {depth} moves from this goal; the furthest are {}", distances.greatest()),
        existing if existing < count => refuse!(
            "at {} from this goal there are only {}, not {}",
            counted(depth, "move"),
            counted(existing, "board"),
            thousands(count)
        ),
        _ => Ok(Box::new(boards_at_depth(&distances, depth, count, seed).into_iter())),
    }
}
