//! The true distance of every board from a goal, for boards small enough to list.

use std::sync::{Arc, Mutex, PoisonError};

use super::space::Packed;
use super::{
    Board, Direction, Heuristic, Lookups, MoveCost, MoveOrder, PackedSpace, Puzzle, Shape, Tile, WideSpace, numbering,
};
use crate::base::error::{Result, refuse};
use crate::search::{Algorithm, Event, Fate, Observer, Rules, search_sharing_loops};

/// A distance is the cost of a cheapest path.
pub(crate) struct Distances {
    goal: Board,
    move_cost: MoveCost,
    /// At each board's [`place`](Self::place).
    by_place: Vec<u16>,
    /// Every board that can reach the goal, nearest first.
    boards: Vec<Packed>,
    /// Where each distance begins in `boards`.
    layer_starts: Vec<usize>,
}

impl Distances {
    pub const MOST_CELLS: usize = 10;

    /// The last table is kept, since a study asks for the same goal again and again.
    pub fn to(goal: &Board, move_cost: MoveCost) -> Arc<Self> {
        static LAST: Mutex<Option<Arc<Distances>>> = Mutex::new(None);
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = last.take().filter(|table| table.goal == *goal && table.move_cost == move_cost);
        let table = kept.unwrap_or_else(|| Arc::new(Self::build(goal, move_cost)));
        Arc::clone(last.insert(table))
    }

    /// The distances in moves. It refuses a board too large to list.
    pub fn if_listable(goal: &Board) -> Result<Arc<Self>> {
        Self::check_listable(goal).map(|()| Self::to(goal, MoveCost::Unit))
    }

    pub fn check_listable(goal: &Board) -> Result<()> {
        if goal.shape().cells() > Self::MOST_CELLS {
            refuse!(
                "this needs the true distance of every board, which is known for up to {} cells; a {} board has too many \
             to list",
                Self::MOST_CELLS,
                goal.shape()
            );
        }
        Ok(())
    }

    /// A move can be undone at the same cost, so a search from the goal finds the distances to it.
    fn build(goal: &Board, move_cost: MoveCost) -> Self {
        let puzzle = Puzzle {
            start: goal.clone(),
            goal: goal.clone(),
            move_order: MoveOrder::default(),
            move_cost,
            heuristic: Heuristic::Zero,
            count_blank: false,
            groups: Vec::new(),
        };
        let permutations = (1..=goal.shape().cells()).product();
        let mut table = Self {
            goal: goal.clone(),
            move_cost,
            by_place: vec![0; permutations],
            boards: Vec::new(),
            layer_starts: Vec::new(),
        };
        let searched = if puzzle.is_packed() {
            let space = PackedSpace::new(&puzzle, Lookups::default()).without_goal();
            search_sharing_loops(&space, &Rules::new(Algorithm::BreadthFirst), &mut table).is_ok()
        } else {
            let space = WideSpace::new(&puzzle, Lookups::default()).without_goal();
            search_sharing_loops(&space, &Rules::new(Algorithm::UniformCost), &mut table).is_ok()
        };
        assert!(searched, "the default rules are valid");
        table
    }

    /// Boards must come nearest first.
    fn add(&mut self, board: Packed, distance: usize) {
        while self.layer_starts.len() <= distance {
            self.layer_starts.push(self.boards.len());
        }
        self.boards.push(board);
        let at = self.place(board);
        self.by_place[at] = distance as u16;
    }

    pub(super) fn place(&self, board: Packed) -> usize {
        match self.shape() {
            Shape::EIGHT_PUZZLE => numbering::number(board.0) as usize,
            shape => rank(&board.tiles()[..shape.cells()]),
        }
    }

    /// The distance of a board that can reach the goal.
    pub(super) fn of(&self, board: Packed) -> u32 {
        self.by_place[self.place(board)].into()
    }

    pub fn shape(&self) -> Shape {
        self.goal.shape()
    }

    /// Every board that can reach the goal, nearest first.
    pub(super) fn boards(&self) -> &[Packed] {
        &self.boards
    }

    pub fn greatest(&self) -> u32 {
        self.layer_starts.len() as u32 - 1
    }

    /// The boards at exactly this distance, in a fixed order.
    pub fn layer(&self, distance: u32) -> impl ExactSizeIterator<Item = Board> {
        let start = |distance: usize| self.layer_starts.get(distance).copied().unwrap_or(self.boards.len());
        let boards = &self.boards[start(distance as usize)..start(distance as usize + 1)];
        boards.iter().map(|board| Board::from_tiles(self.shape(), &board.tiles()[..self.shape().cells()]))
    }
}

/// Breadth first, the first path to a board is its shortest.
impl Observer<Packed, Direction> for Distances {
    fn observe(&mut self, event: Event<&Packed, &Direction>) {
        if let Event::Generate { state, g, fate: Fate::Opened { .. }, .. } = event {
            self.add(*state, g.whole_part());
        }
    }
}

/// Under uniform cost, a board is expanded once, and by its cheapest path.
impl Observer<Board, Direction> for Distances {
    fn observe(&mut self, event: Event<&Board, &Direction>) {
        if let Event::Expand { state, f, .. } = event {
            self.add(Packed::new(state), f.as_total().unwrap_or_default().whole_part());
        }
    }
}

/// Among all the permutations.
fn rank(tiles: &[Tile]) -> usize {
    let mut used = 0_u32;
    tiles.iter().enumerate().fold(0, |rank, (index, &tile)| {
        let smaller_used = (used & ((1 << tile) - 1)).count_ones() as usize;
        used |= 1 << tile;
        rank * (tiles.len() - index) + usize::from(tile) - smaller_used
    })
}
