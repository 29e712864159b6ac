//! The `pathfinding` crate on the sliding-tile puzzle, as a careful user would set it up: a board
//! packed in one word, and tables for the moves and for h.

use std::cell::Cell;

use pathfinding::prelude::{astar, bfs, idastar};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board(u64);

pub struct Rival {
    start: Board,
    goal: Board,
    cells: usize,
    neighbours: Vec<Vec<usize>>,
    /// By cell and tile.
    shares: [[u8; 16]; 16],
}

fn pack(tiles: &[u8]) -> Board {
    Board(tiles.iter().rev().fold(0, |word, &tile| word << 4 | u64::from(tile)))
}

impl Rival {
    pub fn new(start: &[u8], goal: &[u8], manhattan: bool) -> Self {
        let (cells, side) = (start.len(), start.len().isqrt());
        let distance =
            |one: usize, other: usize| (one / side).abs_diff(other / side) + (one % side).abs_diff(other % side);
        let mut shares = [[0; 16]; 16];
        for (home, &tile) in goal.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            for (cell, shares) in shares.iter_mut().enumerate().take(cells) {
                shares[usize::from(tile)] = if manhattan { distance(cell, home) as u8 } else { u8::from(cell != home) };
            }
        }
        let neighbours =
            (0..cells).map(|cell| (0..cells).filter(|&other| distance(cell, other) == 1).collect()).collect();
        Self { start: pack(start), goal: pack(goal), cells, neighbours, shares }
    }

    fn successors(&self, Board(word): Board) -> impl Iterator<Item = Board> {
        const ONES: u64 = 0x1111_1111_1111_1111;
        let blank = (word.wrapping_sub(ONES) & !word & (ONES << 3)).trailing_zeros() as usize / 4;
        self.neighbours[blank].iter().map(move |cell| {
            let tile = word >> (4 * cell) & 15;
            Board(word ^ tile << (4 * cell) ^ tile << (4 * blank))
        })
    }

    fn h(&self, Board(word): Board) -> u32 {
        self.shares[..self.cells]
            .iter()
            .enumerate()
            .map(|(cell, shares)| u32::from(shares[(word >> (4 * cell) & 15) as usize]))
            .sum()
    }

    /// The length of the solution.
    pub fn bfs(&self) -> Option<usize> {
        bfs(&self.start, |&board| self.successors(board), |&board| board == self.goal).map(|path| path.len() - 1)
    }

    pub fn astar(&self) -> Option<usize> {
        let successors = |&board: &Board| self.successors(board).map(|next| (next, 1));
        astar(&self.start, successors, |&board| self.h(board), |&board| board == self.goal)
            .map(|(path, _)| path.len() - 1)
    }

    /// The nodes generated, counted as tiletrace counts them: every successor.
    pub fn idastar(&self) -> u64 {
        let generated = Cell::new(0);
        let successors = |&board: &Board| {
            self.successors(board).inspect(|_| generated.set(generated.get() + 1)).map(|next| (next, 1))
        };
        assert!(idastar(&self.start, successors, |&board| self.h(board), |&board| board == self.goal).is_some());
        generated.get()
    }
}
