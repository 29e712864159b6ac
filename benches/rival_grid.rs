//! Made-up grids, and the `pathfinding` crate on them as a careful user would set it up: a cell is an index
//! into a walled array, and costs are whole millionths.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use pathfinding::prelude::astar;

const SIDE: usize = 512;
/// With a wall all round, no move needs a test of its bounds.
const STRIDE: usize = SIDE + 2;
const STRAIGHT: u64 = 1_000_000;
const DIAGONAL: u64 = 1_414_214;

pub struct RivalGrid {
    is_free: Vec<bool>,
    start: u32,
    goal: u32,
}

fn index(row: usize, col: usize) -> usize {
    (row + 1) * STRIDE + col + 1
}

impl RivalGrid {
    /// Corridors one cell wide, with one way between any two cells. The next corridor is dug from the newest
    /// cell, except for `branching` times in 100, so a lower number gives a longer path.
    pub fn maze(branching: u32) -> Self {
        let (mut rng, mut is_free) = (ChaCha8Rng::seed_from_u64(1), vec![false; STRIDE * STRIDE]);
        let mut growing = vec![(0_usize, 0_usize)];
        is_free[index(0, 0)] = true;
        while !growing.is_empty() {
            let from = if rng.next_u32() % 100 < branching {
                rng.next_u32() as usize % growing.len()
            } else {
                growing.len() - 1
            };
            let (row, col) = growing[from];
            let ways = [(row.wrapping_sub(2), col), (row + 2, col), (row, col.wrapping_sub(2)), (row, col + 2)];
            let undug: Vec<_> =
                ways.into_iter().filter(|&(row, col)| row < SIDE && col < SIDE && !is_free[index(row, col)]).collect();
            if undug.is_empty() {
                growing.remove(from);
                continue;
            }
            let (next_row, next_col) = undug[rng.next_u32() as usize % undug.len()];
            is_free[index(next_row, next_col)] = true;
            is_free[index(row.midpoint(next_row), col.midpoint(next_col))] = true;
            growing.push((next_row, next_col));
        }
        Self { is_free, start: index(0, 0) as u32, goal: index(SIDE - 2, SIDE - 2) as u32 }
    }

    /// Open ground, on which `rocks` cells in 100 are walls.
    pub fn ground(rocks: u32) -> Self {
        let (mut rng, mut is_free) = (ChaCha8Rng::seed_from_u64(1), vec![false; STRIDE * STRIDE]);
        let (start, goal) = (index(100, 4), index(400, SIDE - 4));
        for cell in (0..SIDE * SIDE).map(|at| index(at / SIDE, at % SIDE)) {
            is_free[cell] = rng.next_u32() % 100 >= rocks || cell == start || cell == goal;
        }
        Self { is_free, start: start as u32, goal: goal as u32 }
    }

    /// As tiletrace reads it.
    pub fn text(&self) -> String {
        let mark = |cell: usize| match cell as u32 {
            place if place == self.start => 'S',
            place if place == self.goal => 'G',
            _ if self.is_free[cell] => '.',
            _ => '#',
        };
        (0..SIDE).flat_map(|row| (0..SIDE).map(move |col| mark(index(row, col))).chain(['\n'])).collect()
    }

    fn gaps(&self, cell: u32) -> [u32; 2] {
        let stride = STRIDE as u32;
        [(cell / stride).abs_diff(self.goal / stride), (cell % stride).abs_diff(self.goal % stride)]
    }

    fn straight_moves(&self, cell: u32) -> impl Iterator<Item = u32> {
        let around = [cell - 1, cell + 1, cell - STRIDE as u32, cell + STRIDE as u32];
        around.into_iter().filter(|&next| self.is_free[next as usize])
    }

    /// The cost of the cheapest path, with four neighbours and the Manhattan distance.
    pub fn astar_by_four(&self) -> Option<f64> {
        let successors = |&cell: &u32| self.straight_moves(cell).map(|next| (next, 1));
        let h = |&cell: &u32| self.gaps(cell).iter().sum::<u32>();
        astar(&self.start, successors, h, |&cell| cell == self.goal).map(|(_, cost)| cost.into())
    }

    /// The same, with eight neighbours and the octile distance.
    pub fn astar_by_eight(&self) -> Option<f64> {
        let successors = |&cell: &u32| {
            let (above, below) = (cell - STRIDE as u32, cell + STRIDE as u32);
            let diagonals = [(above, cell - 1), (above, cell + 1), (below, cell - 1), (below, cell + 1)].into_iter();
            let diagonals = diagonals.filter_map(move |(one, other)| {
                let next = one + other - cell;
                [one, other, next].iter().all(|&passed| self.is_free[passed as usize]).then_some((next, DIAGONAL))
            });
            self.straight_moves(cell).map(|next| (next, STRAIGHT)).chain(diagonals)
        };
        let h = |&cell: &u32| {
            let [rows, cols] = self.gaps(cell).map(u64::from);
            rows.abs_diff(cols) * STRAIGHT + rows.min(cols) * DIAGONAL
        };
        astar(&self.start, successors, h, |&cell| cell == self.goal).map(|(_, cost)| cost as f64 / STRAIGHT as f64)
    }
}
