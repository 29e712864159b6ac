//! Boards near the goal, for exercises.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Board, Distances, GivenBoard, MoveCost, lone_goal, random_walk};
use crate::base::error::Result;
use crate::problems::{ExerciseSet, Generated};

const MOST_TRIED: usize = 200_000;

pub(super) fn generate(set: &mut dyn ExerciseSet) -> Result<Generated> {
    let goal = lone_goal(set.options())?;
    set.check_options(GivenBoard::at_goal(goal.clone()))?;
    // No solution is longer than the number of expansions.
    let furthest = set.most_expansions();
    let mut seen = HashSet::from([goal.clone()]);
    let mut offer = |set: &mut dyn ExerciseSet, start: Board| -> Result<()> {
        if seen.insert(start.clone()) {
            set.offer(Arc::new(GivenBoard { start, goal: Some(goal.clone()) }), None)?;
        }
        Ok(())
    };
    if goal.shape().cells() > Distances::MOST_CELLS {
        let mut walks = 0..(MOST_TRIED * 20 / goal.shape().cells().pow(2)).max(1000);
        while !set.is_full() && walks.next().is_some() {
            let tries = 1 + set.rng().below(3 * furthest + 1) as u32;
            let start = random_walk(&goal, tries, set.rng());
            offer(set, start)?;
        }
        return Ok(Generated::TriedMany);
    }
    let distances = Distances::to(&goal, MoveCost::Unit);
    let near: Vec<Board> = (1..=furthest as u32).flat_map(|depth| distances.layer(depth)).take(MOST_TRIED).collect();
    let generated = if near.len() < MOST_TRIED { Generated::TriedAll } else { Generated::TriedMany };
    let mut shuffled = set.rng().sample(near, usize::MAX).into_iter();
    while !set.is_full()
        && let Some(start) = shuffled.next()
    {
        offer(set, start)?;
    }
    Ok(generated)
}
