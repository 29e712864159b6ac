//! Plain A* and breadth-first search on the 8-puzzle, for when nobody is watching.
//!
//! The engine keeps every node, and spends much of its time asking for that memory. Here only the open boards are
//! kept, with one byte for each board of the puzzle. The path and every count are those that the engine gives.

mod astar;
mod breadth_first;

use super::numbering::{BOARDS, number};
use super::space::Packed;
use super::{Direction, Lookups, PackedSpace, Puzzle, Shape};
use crate::base::host::Host;
use crate::problems::{SearchResult, StatedProblem, Watch, spelled};
use crate::search::{Algorithm, Cost, Counts, Outcome, Problem, Rules, Solution, Successor, Summary};

/// Searches, if the rules are the usual ones, h is consistent, and no limit can be met.
pub(super) fn solve(puzzle: &Puzzle, rules: &Rules, host: &dyn Host) -> Option<SearchResult> {
    let Rules { algorithm, max_nodes, counts_freed_nodes, .. } = *rules;
    let usual = Rules { max_nodes, counts_freed_nodes, ..Rules::new(algorithm) };
    // A board is opened at most once from each of its neighbours.
    let has_room = max_nodes as usize > 4 * BOARDS;
    let is_eight_puzzle = puzzle.start.shape() == Shape::EIGHT_PUZZLE && puzzle.is_packed();
    if !is_eight_puzzle || rules.spelled_out() != usual.spelled_out() || !has_room {
        return None;
    }
    if algorithm == Algorithm::BreadthFirst {
        // It asks for no h, so it needs none of the tables for one.
        let space = PackedSpace::new(puzzle, Lookups::default());
        Some(spelled(&space, breadth_first::search(&space, Watch::new(host))))
    } else if algorithm == Algorithm::AStar && puzzle.has_consistent_h() {
        let space = PackedSpace::new(puzzle, Lookups::load(puzzle, host));
        Some(spelled(&space, astar::search(&space, Watch::new(host))))
    } else {
        None
    }
}

/// What a loop counts as it goes. The other counts follow from these.
struct Tally {
    expanded: usize,
    /// The successors, except for those that undo the last move.
    made: usize,
    opened: usize,
    max_open: usize,
}

impl Tally {
    const AT_START: Self = Self { expanded: 0, made: 0, opened: 1, max_open: 0 };

    #[inline(always)]
    fn summary(self, outcome: Outcome, solution: Option<Solution<Packed, Direction>>) -> Summary<Packed, Direction> {
        let [expanded, made, opened, max_open] =
            [self.expanded, self.made, self.opened, self.max_open].map(|n| n as u64);
        // Each node but the start also had a successor that undoes its move.
        let generated = made + expanded.saturating_sub(1);
        let (taken, duplicates) = (expanded + u64::from(solution.is_some()), generated - (opened - 1));
        let counts = Counts { expanded, taken, generated, opened, duplicates, max_open, ..Counts::default() };
        Summary { outcome, solution, counts }
    }
}

#[inline(always)]
fn place(board: Packed) -> usize {
    number(board.0) as usize
}

fn path_to(
    goal: Packed,
    space: &PackedSpace,
    last_move_to: &dyn Fn(Packed) -> Direction,
) -> Solution<Packed, Direction> {
    let (mut moves, mut board) = (Vec::new(), goal);
    while board != space.start() {
        let last_move = last_move_to(board);
        moves.push(Successor::new(last_move, board, Cost::ONE));
        let back = space.successors(&board).find(|step| step.action == last_move.opposite());
        board = back.expect("every move can be undone").state;
    }
    moves.reverse();
    Solution { cost: Cost::from(moves.len() as u32), moves }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::choice::Choice;
    use crate::base::host::BareHost;
    use crate::base::random::SeededRng;
    use crate::problems::tiles::{Heuristic, MoveCost, MoveOrder, NamedGoal, random_walk, read_board};
    use crate::search::{Duplicates, GoalTest, Limit, TieBreak, search};

    pub(super) fn puzzle(start: &str, goal: &str, heuristic: Heuristic) -> Puzzle {
        let [start, goal] = [start, goal].map(|board| read_board(board, None).unwrap());
        let (move_order, move_cost) = (MoveOrder::default(), MoveCost::Unit);
        Puzzle { start, goal, move_order, move_cost, heuristic, count_blank: false, groups: Vec::new() }
    }

    fn assert_agrees_with_engine(puzzle: &Puzzle, algorithm: Algorithm) {
        let (space, rules) = (PackedSpace::new(puzzle, Lookups::load(puzzle, &BareHost)), Rules::new(algorithm));
        let expected = spelled(&space, search(&space, &rules, &mut ()).unwrap());
        assert_eq!(solve(puzzle, &rules, &BareHost), Some(expected), "{algorithm} on {puzzle:?}");
    }

    #[test]
    fn it_gives_the_engines_path_and_counts_under_every_move_order() {
        use Heuristic::{LinearConflict, Manhattan, Misplaced, RowColumn, Zero};

        let mut rng = SeededRng::new(1, 0);
        for (index, move_order) in MoveOrder::all().enumerate() {
            for heuristic in [Manhattan, Misplaced, RowColumn, LinearConflict, Zero] {
                let goal = NamedGoal::ALL[index % NamedGoal::ALL.len()].board(Shape::EIGHT_PUZZLE);
                let start = random_walk(&goal, 3 * index as u32, &mut rng);
                let puzzle = Puzzle { move_order, ..puzzle(&start.to_string(), &goal.to_string(), heuristic) };
                assert_agrees_with_engine(&puzzle, Algorithm::AStar);
                assert_agrees_with_engine(&puzzle, Algorithm::BreadthFirst);
            }
        }
    }

    #[test]
    fn the_farthest_boards_and_the_largest_h_fit_its_tables() {
        for start in ["8672543_1", "64785_321"] {
            for heuristic in [Heuristic::Zero, Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::Perfect] {
                assert_agrees_with_engine(&puzzle(start, "12345678_", heuristic), Algorithm::AStar);
            }
            assert_agrees_with_engine(&puzzle(start, "12345678_", Heuristic::Perfect), Algorithm::BreadthFirst);
        }
    }

    #[test]
    fn it_stops_where_the_engine_does_when_it_is_called_off() {
        struct Cancelling;
        impl Host for Cancelling {
            fn is_cancelled(&self) -> bool {
                true
            }
        }
        let puzzle = puzzle("8672543_1", "12345678_", Heuristic::Misplaced);
        let space = PackedSpace::new(&puzzle, Lookups::default());
        for rules in [Algorithm::AStar, Algorithm::BreadthFirst].map(Rules::new) {
            let expected = spelled(&space, search(&space, &rules, &mut Watch::new(&Cancelling)).unwrap());
            assert_eq!(expected.outcome, Outcome::Limit(Limit::Stopped));
            assert_eq!(solve(&puzzle, &rules, &Cancelling), Some(expected));
        }
    }

    #[test]
    fn any_other_search_is_left_to_the_engine() {
        let (usual, plain) = (Rules::new(Algorithm::AStar), puzzle("_13425786", "12345678_", Heuristic::Manhattan));
        for rules in [
            Rules::new(Algorithm::Greedy),
            Rules { weight: 2.into(), ..usual },
            Rules { tie_break: TieBreak::Fifo, ..usual },
            Rules { duplicates: Some(Duplicates::Seen), ..usual },
            Rules { goal_test: GoalTest::Generate, ..usual },
            Rules { width: Some(3), ..usual },
            Rules { max_expansions: Some(3), ..usual },
            Rules { max_nodes: 3, ..usual },
        ] {
            assert_eq!(solve(&plain, &rules, &BareHost), None, "{rules:?}");
        }
        for puzzle in [
            Puzzle { count_blank: true, ..plain.clone() },
            Puzzle { move_cost: MoveCost::Tile, ..plain.clone() },
            puzzle("123/4_5", "123/45_", Heuristic::Manhattan),
        ] {
            assert_eq!(solve(&puzzle, &usual, &BareHost), None, "{puzzle:?}");
        }
    }
}
