//! Additive, disjoint pattern databases.
//!
//! A group's table holds the fewest moves of its own tiles that bring them home, when the other
//! tiles are taken off the board. A real move slides a tile of one group only, and changes that
//! group's value by at most 1, so the sum is consistent.

use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::pattern_cache;
use crate::progress::Progress;
use crate::puzzle::{Board, Direction, Shape, Tile};
use crate::search::Choice;

/// Six tiles take 16 MB; seven would take 268.
const LARGEST_GROUP: usize = 6;

/// Splits the tiles into compact groups, since neighbours get in each other's way the most.
pub(crate) fn pattern_groups(goal: &Board) -> Vec<Vec<Tile>> {
    let shape = goal.shape();
    let mut cells: Vec<usize> = (0..shape.cells()).filter(|&cell| cell != goal.blank()).collect();
    let size = if (shape.rows(), shape.cols()) == (4, 4) {
        let blank_row = shape.place(goal.blank()).0;
        cells.sort_by_key(|&cell| (shape.place(cell).0 == blank_row, shape.place(cell).1));
        LARGEST_GROUP
    } else {
        if shape.cols() > shape.rows() {
            cells.sort_by_key(|&cell| shape.place(cell).1);
        }
        cells.len().div_ceil(cells.len().div_ceil(LARGEST_GROUP).max(2))
    };
    let mut groups: Vec<Vec<Tile>> =
        cells.chunks(size).map(|cells| cells.iter().map(|&cell| goal.tiles()[cell]).collect()).collect();
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort();
    groups
}

pub(super) struct PatternDb {
    goal: Board,
    /// Where each tile's cell goes in one word that holds every group's index side by side.
    shifts: [u8; 16],
    tables: Vec<Vec<u8>>,
}

impl PatternDb {
    /// The last database is kept, so that many searches for one goal load it once.
    pub fn shared(goal: &Board, groups: &[Vec<Tile>]) -> Arc<Self> {
        static LAST: Mutex<Option<Arc<PatternDb>>> = Mutex::new(None);
        let lock = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = lock().clone().filter(|database| database.goal == *goal);
        // The lock is not held while loading: a waiting worker thread may pick up another search.
        kept.unwrap_or_else(|| Arc::clone(lock().insert(Arc::new(Self::load(goal, groups)))))
    }

    fn load(goal: &Board, groups: &[Vec<Tile>]) -> Self {
        let shape = goal.shape();
        let mut shifts = [60; 16];
        let mut homes: Vec<Vec<usize>> = Vec::new();
        for group in groups {
            let mut cells: Vec<usize> = group.iter().map(|&tile| goal.cell_of(tile)).collect();
            cells.sort_unstable();
            let before: usize = homes.iter().map(Vec::len).sum();
            for (at, &cell) in cells.iter().enumerate() {
                shifts[usize::from(goal.tiles()[cell])] = 4 * (before + at) as u8;
            }
            homes.push(cells);
        }
        let placements = |tiles: usize| (0..tiles).map(|placed| (shape.cells() - placed) as u64).product::<u64>();
        let progress =
            Progress::bar("Building the pattern database", homes.iter().map(|cells| placements(cells.len())).sum());
        let table = |cells: &Vec<usize>| {
            let name = format!("{shape}-{:0width$x}", index(cells), width = cells.len());
            pattern_cache::load_or_build(&name, 1 << (4 * cells.len()), || build(shape, cells, &progress))
        };
        Self { goal: goal.clone(), shifts, tables: homes.par_iter().map(table).collect() }
    }

    #[inline]
    pub fn for_each_term(&self, tiles: &[Tile], mut term: impl FnMut(u32)) {
        let cells = tiles.iter().zip(0_u64..);
        let mut word = cells.fold(0, |word, (&tile, cell)| word | cell << self.shifts[usize::from(tile & 15)]);
        for table in &self.tables {
            term(table[word as usize & (table.len() - 1)].into());
            word >>= table.len().trailing_zeros();
        }
    }
}

fn index(cells: &[usize]) -> usize {
    cells.iter().rev().fold(0, |index, cell| index << 4 | cell)
}

/// Fills the table layer by layer, outwards from the tiles' homes.
fn build(shape: Shape, homes: &[usize], progress: &Progress) -> Vec<u8> {
    const UNSEEN: u8 = u8::MAX;
    let neighbours: Vec<Vec<usize>> = (0..shape.cells())
        .map(|cell| Direction::ALL.iter().filter_map(|&way| shape.neighbour(cell, way)).collect())
        .collect();
    let mut table = vec![UNSEEN; 1 << (4 * homes.len())];
    let mut layer = vec![index(homes) as u32];
    table[index(homes)] = 0;
    let mut moves = 0;
    while !layer.is_empty() {
        moves += 1;
        let mut next = Vec::new();
        for placement in layer.iter().map(|&placement| placement as usize) {
            let cell_of = |tile: usize| placement >> (4 * tile) & 15;
            let occupied = (0..homes.len()).fold(0_u32, |set, tile| set | 1 << cell_of(tile));
            for tile in 0..homes.len() {
                for free in neighbours[cell_of(tile)].iter().filter(|&&cell| occupied >> cell & 1 == 0) {
                    let reached = placement ^ (cell_of(tile) ^ free) << (4 * tile);
                    if table[reached] == UNSEEN {
                        table[reached] = moves;
                        next.push(reached as u32);
                    }
                }
            }
        }
        progress.advance(layer.len() as u64);
        layer = next;
    }
    table
}
