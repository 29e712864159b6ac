//! Finds the nearest of many goals without measuring to each, by a k-d tree.

use super::Cell;
use super::heuristic::Distance;

/// So few goals are quicker to measure one by one.
const FEW: usize = 8;

/// The goals, halved again and again. The halves of part `n` are parts `2n + 1` and `2n + 2`.
#[derive(Debug)]
pub(super) struct GoalTree {
    goals: Vec<Cell>,
    /// The top left and the bottom right of each part.
    corners: Vec<[Cell; 2]>,
}

impl GoalTree {
    /// There must be a goal.
    pub fn new(goals: &[Cell]) -> Self {
        let (mut goals, mut corners) = (goals.to_vec(), Vec::new());
        divide(&mut goals, 0, &mut corners);
        Self { goals, corners }
    }

    /// The least distance to a goal, and that goal.
    pub fn nearest(&self, from: Cell, distance: Distance) -> (u64, Cell) {
        let mut best = (distance.over(from.gaps_to(self.goals[0])), self.goals[0]);
        self.improve(&mut best, &self.goals, 0, from, distance);
        best
    }

    fn improve(&self, best: &mut (u64, Cell), goals: &[Cell], part: usize, from: Cell, distance: Distance) {
        if goals.len() <= FEW {
            *best = goals.iter().map(|&goal| (distance.over(from.gaps_to(goal)), goal)).fold(*best, Ord::min);
            return;
        }
        let least = |part: usize| {
            let [low, high] = self.corners[part];
            let closest = Cell { row: from.row.clamp(low.row, high.row), col: from.col.clamp(low.col, high.col) };
            distance.least_over(from.gaps_to(closest))
        };
        let (first, second) = goals.split_at(goals.len() / 2);
        let mut halves =
            [(first, 2 * part + 1), (second, 2 * part + 2)].map(|(goals, part)| (least(part), goals, part));
        halves.sort_by_key(|&(least, ..)| least);
        for (least, goals, part) in halves {
            if least < best.0 {
                self.improve(best, goals, part, from, distance);
            }
        }
    }
}

fn divide(goals: &mut [Cell], part: usize, corners: &mut Vec<[Cell; 2]>) {
    let [low, high] = goals.iter().fold([goals[0]; 2], |[low, high], goal| {
        [
            Cell { row: low.row.min(goal.row), col: low.col.min(goal.col) },
            Cell { row: high.row.max(goal.row), col: high.col.max(goal.col) },
        ]
    });
    if corners.len() <= part {
        corners.resize(part + 1, [low, high]);
    }
    corners[part] = [low, high];
    if goals.len() > FEW {
        let ([rows, cols], middle) = (low.gaps_to(high), goals.len() / 2);
        goals.select_nth_unstable_by_key(
            middle,
            |goal| if rows > cols { (goal.row, goal.col) } else { (goal.col, goal.row) },
        );
        let (first, second) = goals.split_at_mut(middle);
        divide(first, 2 * part + 1, corners);
        divide(second, 2 * part + 2, corners);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::choice::Choice;
    use crate::base::random::SeededRng;
    use crate::problems::grid::Heuristic;

    #[test]
    fn the_tree_agrees_with_measuring_to_every_goal() {
        let mut rng = SeededRng::new(1, 0);
        let mut cell = || Cell::new(rng.below(60), rng.below(90));
        for count in [1, 2, 9, 17, 300] {
            let goals: Vec<Cell> = (0..count).map(|_| cell()).collect();
            let tree = GoalTree::new(&goals);
            for &heuristic in Heuristic::ALL {
                for diagonal in ["0.3", "1", "1.414214", "5"] {
                    let distance = Distance::new(heuristic, diagonal.parse().unwrap());
                    for from in (0..40).map(|_| cell()) {
                        let least = goals.iter().map(|&goal| distance.over(from.gaps_to(goal))).min();
                        assert_eq!(Some(tree.nearest(from, distance).0), least, "{heuristic} from {from}");
                    }
                }
            }
        }
    }
}
