//! Breadth-first search.

use std::hint::select_unpredictable;

use super::{Tally, path_to, place};
use crate::problems::Watch;
use crate::problems::tiles::no_undo::{Arrival, NoUndoSpace, SmallArrival};
use crate::problems::tiles::numbering::BOARDS;
use crate::problems::tiles::space::Packed;
use crate::problems::tiles::{Direction, PackedSpace};
use crate::search::{Limit, Outcome, Problem, Summary};

/// The open list is a ring of this many places. Fewer boards than that are ever open at once.
const RING: usize = 1 << 15;

pub(super) fn search(space: &PackedSpace, mut watch: Watch<'_>) -> Summary<Packed, Direction> {
    let (moves, mut tally) = (NoUndoSpace::new(space), Tally::AT_START);
    // As slices, the two lists have lengths that the compiler knows, which spares it checks in the loop.
    let open = &mut vec![SmallArrival::from(moves.start()); RING][..RING];
    // By board: the move that first reached it. The start counts as reached, and any move will do for it.
    let last_moves = &mut vec![None; BOARDS][..BOARDS];
    last_moves[place(space.start())] = Some(Direction::Up);

    let (outcome, goal) = loop {
        let node = Arrival::from(open[tally.expanded % RING]);
        tally.max_open = tally.max_open.max(tally.opened - tally.expanded);
        if tally.expanded == tally.opened {
            break (Outcome::Exhausted, None);
        } else if space.is_goal(&node.board) {
            break (Outcome::Solved, Some(node.board));
        } else if watch.expanding() {
            break (Outcome::Limit(Limit::Stopped), None);
        }
        tally.expanded += 1;
        for successor in moves.successors(&node) {
            let last_move = &mut last_moves[place(successor.state.board)];
            let is_new = last_move.is_none();
            *last_move = select_unpredictable(is_new, Some(successor.action), *last_move);
            // The next successor overwrites a duplicate. That is quicker than a branch which cannot be foreseen.
            open[tally.opened % RING] = successor.state.into();
            tally.opened += usize::from(is_new);
            tally.made += 1;
        }
    };
    let last_move = |board| last_moves[place(board)].expect("the path's boards were reached");
    tally.summary(outcome, goal.map(|goal| path_to(goal, space, &last_move)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::host::BareHost;
    use crate::problems::tiles::eight_puzzle::tests::puzzle;
    use crate::problems::tiles::{Heuristic, Lookups, MoveOrder, Puzzle};

    /// The tiles' names make no difference to a whole search, so these are all the cases that there are.
    #[test]
    fn the_ring_has_room_wherever_the_blank_starts_and_under_every_move_order() {
        for blank in 0..9 {
            let mut start = String::from("12345678");
            start.insert(blank, '_');
            for move_order in MoveOrder::all() {
                let puzzle = Puzzle { move_order, ..puzzle(&start, &start, Heuristic::Zero) };
                let space = PackedSpace::new(&puzzle, Lookups::default()).without_goal();
                let Summary { outcome, counts, .. } = search(&space, Watch::new(&BareHost));
                assert_eq!((outcome, counts.expanded), (Outcome::Exhausted, BOARDS as u64));
                assert!(counts.max_open < RING as u64, "{puzzle:?}");
            }
        }
    }
}
