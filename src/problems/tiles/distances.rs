//! The true distance of every board from a goal, for boards small enough to list.

use std::sync::{Arc, Mutex, PoisonError};

use super::space::Packed;
use super::{Board, Direction, Heuristic, Lookups, MoveOrder, PackedSpace, Puzzle, Shape, Tile};
use crate::base::error::{Result, refuse};
use crate::search::{Algorithm, Event, Fate, Observer, Rules, search};

pub(crate) struct Distances {
    goal: Board,
    /// By the rank of the board among all permutations.
    by_rank: Vec<u8>,
    /// Every board that can reach the goal, nearest first.
    boards: Vec<Packed>,
    /// Where each distance begins in `boards`.
    layer_starts: Vec<usize>,
}

impl Distances {
    pub const MOST_CELLS: usize = 10;

    /// The last table is kept, since a study asks for the same goal again and again.
    pub fn to(goal: &Board) -> Arc<Self> {
        static LAST: Mutex<Option<Arc<Distances>>> = Mutex::new(None);
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let table = last.take().filter(|table| table.goal == *goal).unwrap_or_else(|| Arc::new(Self::build(goal)));
        Arc::clone(last.insert(table))
    }

    /// As [`to`](Self::to), but it refuses a board too large to list.
    pub fn if_listable(goal: &Board) -> Result<Arc<Self>> {
        if goal.shape().cells() > Self::MOST_CELLS {
            refuse!(
                "this needs the true distance of every board, which is known for up to {} cells; a {} board has too many \
             to list",
                Self::MOST_CELLS,
                goal.shape()
            );
        }
        Ok(Self::to(goal))
    }

    /// Moves can be undone, so a breadth-first search from the goal finds the distances to it.
    fn build(goal: &Board) -> Self {
        let puzzle = Puzzle {
            start: goal.clone(),
            goal: goal.clone(),
            move_order: MoveOrder::default(),
            heuristic: Heuristic::Zero,
            count_blank: false,
            groups: Vec::new(),
        };
        let permutations = (1..=goal.shape().cells()).product();
        let mut table =
            Self { goal: goal.clone(), by_rank: vec![0; permutations], boards: Vec::new(), layer_starts: Vec::new() };
        let space = PackedSpace::new(&puzzle, Lookups::default()).without_goal();
        search(&space, &Rules::new(Algorithm::BreadthFirst), &mut table).expect("the default rules are valid");
        table
    }

    /// The distance of a board that can reach the goal.
    pub fn of(&self, tiles: &[Tile]) -> u32 {
        self.by_rank[rank(tiles)].into()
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

impl Observer<Packed, Direction> for Distances {
    fn observe(&mut self, event: Event<&Packed, &Direction>) {
        if let Event::Generate { state, g, fate: Fate::Opened { .. }, .. } = event {
            if g.whole_part() == self.layer_starts.len() {
                self.layer_starts.push(self.boards.len());
            }
            self.boards.push(*state);
            let at = rank(&state.tiles()[..self.shape().cells()]);
            self.by_rank[at] = g.whole_part() as u8;
        }
    }
}

fn rank(tiles: &[Tile]) -> usize {
    let mut used = 0_u32;
    tiles.iter().enumerate().fold(0, |rank, (index, &tile)| {
        let smaller_used = (used & ((1 << tile) - 1)).count_ones() as usize;
        used |= 1 << tile;
        rank * (tiles.len() - index) + usize::from(tile) - smaller_used
    })
}
