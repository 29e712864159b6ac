//! The commonest searches, for when nobody is watching. A successor that undoes the last move would only be counted
//! and dropped, so here it is never made, and is counted afterwards.

use super::space::{Packed, Slide};
use super::{Direction, PackedSpace, Shape};
use crate::search::{
    Algorithm, Change, Cost, Duplicates, Event, GoalTest, Observer, Problem, Rules, Successor, Summary,
    search_sharing_loops,
};

/// A board, and its place in the table of moves: by the blank's cell and the way that it came.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Arrival {
    board: Packed,
    row: u8,
    /// What the last move did to h.
    change: Change,
}

pub(crate) struct NoUndoSpace<'a> {
    space: &'a PackedSpace,
    rows: Vec<Vec<Step>>,
    is_incremental: bool,
}

#[derive(Clone, Copy)]
struct Step {
    slide: Slide,
    /// The row that it leads to.
    row: u8,
    /// How h changes, by the tile that slides.
    changes: [Change; 16],
}

/// The four directions, and none for the start.
const WAYS_IN: usize = 5;

impl<'a> NoUndoSpace<'a> {
    /// Whether the rules drop all those successors, and never stop partway through an expansion.
    pub fn suits(rules: &Rules, shape: Shape) -> bool {
        let drops_them = match (rules.algorithm, rules.duplicates()) {
            (Algorithm::IdaStar, Duplicates::Parent) => true,
            // Two arrivals at one board are known to be the same state only if the board has a number.
            (Algorithm::AStar, Duplicates::Reopen) | (Algorithm::BreadthFirst, Duplicates::Seen) => {
                shape == Shape::EIGHT_PUZZLE
            }
            _ => false,
        };
        drops_them && rules.goal_test == GoalTest::Expand
    }

    pub fn new(space: &'a PackedSpace) -> Self {
        let row = |row: usize| {
            let no_undo = space
                .slides_from(row / WAYS_IN)
                .iter()
                .filter(|slide| slide.direction.opposite() as usize != row % WAYS_IN);
            let step = |&slide: &Slide| {
                let changes = space.changes_by_tile(row / WAYS_IN, slide.direction).unwrap_or_default();
                Step { slide, row: (slide.cell() * WAYS_IN + slide.direction as usize) as u8, changes }
            };
            no_undo.map(step).collect()
        };
        Self {
            space,
            rows: (0..16 * WAYS_IN).map(row).collect(),
            is_incremental: space.changes_by_tile(0, Direction::Right).is_some(),
        }
    }

    /// Gives what a search of the whole space would.
    pub fn search(&self, rules: &Rules, watch: impl Observer<Arrival, Direction>) -> Summary<Arrival, Direction> {
        let mut starts = Starts { watch, expanded: 0 };
        let duplicates = if rules.duplicates() == Duplicates::Parent { Duplicates::None } else { rules.duplicates() };
        let rules = Rules { duplicates: Some(duplicates), ..*rules };
        let mut summary = search_sharing_loops(self, &rules, &mut starts).expect("a setup's rules are valid");
        let undoing = summary.counts.expanded - starts.expanded;
        summary.counts.generated += undoing;
        summary.counts.duplicates += undoing;
        summary
    }
}

/// Counts the expansions of the start, which has no move to undo.
struct Starts<W> {
    watch: W,
    expanded: u64,
}

impl<W: Observer<Arrival, Direction>> Observer<Arrival, Direction> for Starts<W> {
    #[inline(always)]
    fn observe(&mut self, event: Event<&Arrival, &Direction>) {
        if let Event::Expand { state, .. } = event {
            self.expanded += u64::from(usize::from(state.row) % WAYS_IN == WAYS_IN - 1);
        }
    }

    #[inline(always)]
    fn wants_to_stop(&mut self) -> bool {
        self.watch.wants_to_stop()
    }
}

impl Problem for NoUndoSpace<'_> {
    type State = Arrival;
    type Action = Direction;
    const SMALL_WHOLE_COSTS: bool = true;

    fn start(&self) -> Arrival {
        let board = self.space.start();
        Arrival { board, row: (board.blank() * WAYS_IN + WAYS_IN - 1) as u8, change: Change::default() }
    }

    #[inline(always)]
    fn is_goal(&self, state: &Arrival) -> bool {
        self.space.is_goal(&state.board)
    }

    #[inline(always)]
    fn successors(&self, &Arrival { board, row, .. }: &Arrival) -> impl Iterator<Item = Successor<Arrival, Direction>> {
        self.rows[usize::from(row)].iter().map(move |Step { slide, row, changes }| {
            let arrival = Arrival { board: slide.applied_to(board), row: *row, change: changes[slide.tile_in(board)] };
            Successor::new(slide.direction, arrival, Cost::ONE)
        })
    }

    fn spell(&self, state: &Arrival) -> String {
        self.space.spell(&state.board)
    }

    #[inline(always)]
    fn number(&self, state: &Arrival) -> Option<u32> {
        self.space.number(&state.board)
    }

    fn estimate(&self, state: &Arrival) -> Cost {
        self.space.estimate(&state.board)
    }

    #[inline(always)]
    fn estimate_from(&self, _: &Arrival, h: Cost, successor: &Successor<Arrival, Direction>) -> Cost {
        if self.is_incremental {
            h.changed_by(successor.state.change)
        } else {
            self.space.estimate(&{ successor.state.board })
        }
    }
}
