//! Plain A* and breadth-first search on the 8-puzzle, for when nobody is watching.
//!
//! The engine keeps every node, and spends much of its time asking for that memory. Here only the open boards are
//! kept, with one byte for each board of the puzzle. The path and every count are those that the engine gives.

use std::hint::select_unpredictable;

use super::no_undo::{Arrival, NoUndoSpace, SmallArrival};
use super::numbering::{BOARDS, number};
use super::space::Packed;
use super::{Direction, Heuristic, Lookups, PackedSpace, Puzzle, Shape};
use crate::base::choice::Choice;
use crate::base::host::Host;
use crate::problems::{SearchResult, StatedProblem, Watch, spelled};
use crate::search::{Algorithm, Cost, Counts, Limit, Outcome, Problem, Rules, Solution, Successor, Summary};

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
    let space = if algorithm == Algorithm::BreadthFirst {
        // When every move costs 1, it is A* with an h of 0.
        PackedSpace::new(&Puzzle { heuristic: Heuristic::Zero, ..puzzle.clone() }, Lookups::default())
    } else if algorithm == Algorithm::AStar && puzzle.has_consistent_h() {
        PackedSpace::new(puzzle, Lookups::load(puzzle, host))
    } else {
        return None;
    };
    Some(spelled(&space, astar(&space, Watch::new(host))))
}

fn astar(space: &PackedSpace, mut watch: Watch<'_>) -> Summary<Packed, Direction> {
    let (moves, mut open, mut best) = (NoUndoSpace::new(space), OpenList::new(), vec![Visit::NEVER; BOARDS]);
    let (mut counts, mut reached) = (Counts { opened: 1, ..Counts::default() }, 1);
    open.push_if(true, moves.start(), 0, space.estimate(&space.start()).whole_part());
    best[place(space.start())] = Visit::START;

    let (outcome, solution) = loop {
        let Some((node, g, h)) = open.pop() else { break (Outcome::Exhausted, None) };
        // A replaced node stays in its queue until now. Breadth-first search replaces none, and so need not look.
        let has_replaced_any = counts.opened > reached;
        if has_replaced_any && best[place(node.board)].g() < g {
            continue;
        }
        // A consistent h never reopens a board, so those reached and not yet expanded are the open ones.
        counts.max_open = counts.max_open.max(reached - counts.expanded);
        if space.is_goal(&node.board) {
            break (Outcome::Solved, Some(path_to(node.board, space, &best)));
        } else if watch.expanding() {
            break (Outcome::Limit(Limit::Stopped), None);
        }
        counts.expanded += 1;
        for successor in moves.successors(&node) {
            let known = &mut best[place(successor.state.board)];
            let is_cheaper = g + 1 < known.g();
            counts.generated += 1;
            counts.opened += u64::from(is_cheaper);
            reached += u64::from(*known == Visit::NEVER);
            *known = select_unpredictable(is_cheaper, Visit::new(g + 1, successor.action), *known);
            let h = moves.estimate_from(&node, Cost::from(h as u32), &successor).whole_part();
            open.push_if(is_cheaper, successor.state, g + 1, h);
        }
    };

    // Each node but the start also had a successor that undoes its move.
    counts.generated += counts.expanded.saturating_sub(1);
    counts.duplicates = counts.generated - (counts.opened - 1);
    counts.taken = counts.expanded + u64::from(solution.is_some());
    Summary { outcome, solution, counts }
}

#[inline(always)]
fn place(board: Packed) -> usize {
    number(board.0) as usize
}

fn path_to(goal: Packed, space: &PackedSpace, best: &[Visit]) -> Solution<Packed, Direction> {
    let (mut moves, mut board) = (Vec::new(), goal);
    while let Some(last_move) = best[place(board)].last_move() {
        moves.push(Successor::new(last_move, board, Cost::ONE));
        let back = space.successors(&board).find(|step| step.action == last_move.opposite());
        board = back.expect("every move can be undone").state;
    }
    moves.reverse();
    Solution { cost: Cost::from(moves.len() as u32), moves }
}

/// The cheapest path to a board so far: its g, and in the lowest two bits its last move.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Visit(u8);

impl Visit {
    const START: Self = Self(0);
    const NEVER: Self = Self(u8::MAX);

    #[inline(always)]
    fn new(g: usize, last_move: Direction) -> Self {
        Self((g as u8) << 2 | last_move as u8)
    }

    #[inline(always)]
    fn g(self) -> usize {
        usize::from(self.0 >> 2)
    }

    fn last_move(self) -> Option<Direction> {
        (self != Self::START).then(|| Direction::ALL[usize::from(self.0 & 3)])
    }
}

/// No board is more than 31 moves from another, so a consistent h is below this, and f is below twice this.
const H_VALUES: usize = 32;

/// A queue for each f and h, in the order that A* takes them. A node's queue tells its g and h.
struct OpenList {
    queues: Vec<Queue>,
    /// The queues before this one are empty.
    first: usize,
}

#[derive(Clone, Default)]
struct Queue {
    nodes: Vec<SmallArrival>,
    taken: usize,
}

impl OpenList {
    fn new() -> Self {
        let queues = vec![Queue::default(); 2 * H_VALUES * H_VALUES];
        Self { first: queues.len(), queues }
    }

    /// To add the node and take it back is quicker than a branch that the processor cannot foresee.
    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, node: Arrival, g: usize, h: usize) {
        let index = (g + h) * H_VALUES + h;
        let nodes = &mut self.queues[index].nodes;
        nodes.push(node.into());
        nodes.truncate(nodes.len() - usize::from(!is_wanted));
        self.first = self.first.min(index);
    }

    /// The first node, with its g and h.
    #[inline(always)]
    fn pop(&mut self) -> Option<(Arrival, usize, usize)> {
        loop {
            let queue = self.queues.get_mut(self.first)?;
            if let Some(&node) = queue.nodes.get(queue.taken) {
                queue.taken += 1;
                let (f, h) = (self.first / H_VALUES, self.first % H_VALUES);
                return Some((node.into(), f - h, h));
            }
            *queue = Queue::default();
            self.first += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::host::BareHost;
    use crate::base::random::SeededRng;
    use crate::problems::tiles::{MoveCost, MoveOrder, NamedGoal, random_walk, read_board};
    use crate::search::{Duplicates, GoalTest, TieBreak, search};

    fn puzzle(start: &str, goal: &str, heuristic: Heuristic) -> Puzzle {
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
        let (puzzle, rules) = (puzzle("8672543_1", "12345678_", Heuristic::Misplaced), Rules::new(Algorithm::AStar));
        let space = PackedSpace::new(&puzzle, Lookups::default());
        let expected = spelled(&space, search(&space, &rules, &mut Watch::new(&Cancelling)).unwrap());
        assert_eq!(expected.outcome, Outcome::Limit(Limit::Stopped));
        assert_eq!(solve(&puzzle, &rules, &Cancelling), Some(expected));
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
