//! A board's moves, and IDA* over them, for when nobody is watching. A successor that undoes the last move would only
//! be counted and dropped, so here it is never made, and is counted afterwards.

use super::space::{Packed, Slide};
use super::{Direction, PackedSpace};
use crate::search::{
    Algorithm, Change, Cost, Duplicates, Event, GoalTest, Observer, Problem, Rules, Successor, Summary, idastar_search,
};

/// A board, and its place in the table of moves: by the blank's cell and the way that it came.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Arrival {
    pub(super) board: Packed,
    row: u8,
    /// What the last move did to h.
    change: Change,
}

/// An [`Arrival`] in half the memory, once its h is known. A board of up to 14 cells leaves a byte for the row.
#[derive(Clone, Copy)]
pub(super) struct SmallArrival(u64);

impl From<Arrival> for SmallArrival {
    #[inline(always)]
    fn from(Arrival { board, row, .. }: Arrival) -> Self {
        Self(board.0 << 8 | u64::from(row))
    }
}

impl From<SmallArrival> for Arrival {
    #[inline(always)]
    fn from(SmallArrival(word): SmallArrival) -> Self {
        Self { board: Packed(word >> 8), row: word as u8, change: Change::default() }
    }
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
    /// Whether the rules drop exactly those successors, and never stop partway through an expansion.
    pub fn suits(rules: &Rules) -> bool {
        (rules.algorithm, rules.duplicates(), rules.goal_test)
            == (Algorithm::IdaStar, Duplicates::Parent, GoalTest::Expand)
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
        let mut summary = idastar_search(self, &Rules { duplicates: Some(Duplicates::None), ..*rules }, &mut starts);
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
