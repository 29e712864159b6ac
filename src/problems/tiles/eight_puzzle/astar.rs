//! A* with a consistent h.

use std::hint::select_unpredictable;

use super::{Tally, path_to, place};
use crate::base::choice::Choice;
use crate::problems::Watch;
use crate::problems::tiles::no_undo::{Arrival, NoUndoSpace, SmallArrival};
use crate::problems::tiles::numbering::BOARDS;
use crate::problems::tiles::space::Packed;
use crate::problems::tiles::{Direction, PackedSpace};
use crate::search::{Cost, Limit, Outcome, Problem, Summary};

pub(super) fn search(space: &PackedSpace, mut watch: Watch<'_>) -> Summary<Packed, Direction> {
    let (moves, mut open, mut best) = (NoUndoSpace::new(space), OpenList::new(), vec![Visit::NEVER; BOARDS]);
    let (mut tally, mut reached) = (Tally::AT_START, 1);
    open.push_if(true, moves.start(), 0, space.estimate(&space.start()).whole_part());
    best[place(space.start())] = Visit::START;

    let (outcome, goal) = loop {
        let Some((node, g, h)) = open.pop() else { break (Outcome::Exhausted, None) };
        // A replaced node stays in its queue until now.
        if best[place(node.board)].g() < g {
            continue;
        }
        // A consistent h never reopens a board, so those reached and not yet expanded are the open ones.
        tally.max_open = tally.max_open.max(reached - tally.expanded);
        if space.is_goal(&node.board) {
            break (Outcome::Solved, Some(node.board));
        } else if watch.expanding() {
            break (Outcome::Limit(Limit::Stopped), None);
        }
        tally.expanded += 1;
        for successor in moves.successors(&node) {
            let known = &mut best[place(successor.state.board)];
            let is_cheaper = g + 1 < known.g();
            tally.made += 1;
            tally.opened += usize::from(is_cheaper);
            reached += usize::from(*known == Visit::NEVER);
            *known = select_unpredictable(is_cheaper, Visit::new(g + 1, successor.action), *known);
            let h = moves.estimate_from(&node, Cost::from(h as u32), &successor).whole_part();
            open.push_if(is_cheaper, successor.state, g + 1, h);
        }
    };
    tally.summary(outcome, goal.map(|goal| path_to(goal, space, &|board| best[place(board)].last_move())))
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

    fn last_move(self) -> Direction {
        Direction::ALL[usize::from(self.0 & 3)]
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
