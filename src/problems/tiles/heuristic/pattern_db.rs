//! Additive, disjoint pattern databases.
//!
//! A real move slides a tile of one group only. It changes that group's value by at most 1 and the
//! others' not at all, so the sum is consistent.

use std::sync::{Arc, Mutex, PoisonError};

use super::pattern_table::{build, index, placements};
use crate::base::host::Host;
use crate::base::parallel::map_all;
use crate::problems::tiles::{Board, Tile};

/// Six tiles of 15 take 58 MB; seven would take 519.
const LARGEST_GROUP: usize = 6;

/// Splits the tiles into compact groups, since neighbours get in each other's way the most.
pub(crate) fn pattern_groups(goal: &Board) -> Vec<Vec<Tile>> {
    let shape = goal.shape();
    let mut cells: Vec<usize> = (0..shape.cells()).filter(|&cell| cell != goal.blank()).collect();
    let size = if (shape.rows(), shape.cols()) == (4, 4) {
        // Two columns on the blank's side, two on the other, and three tiles of the furthest row:
        // on Korf's instances, a third of the nodes that two plain blocks of 3x2 take.
        let (blank_row, blank_col) = shape.place(goal.blank());
        let from_blanks_side = |line: usize, blanks: usize| if blanks < 2 { line } else { 3 - line };
        cells.sort_by_key(|&cell| {
            let (row, col) = shape.place(cell);
            let (row, col) = (from_blanks_side(row, blank_row), from_blanks_side(col, blank_col));
            (row == 3 && col > 0, col)
        });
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
    tables: Vec<Table>,
}

struct Table {
    /// The group's tiles in the order of their homes, and then the blank.
    pieces: Vec<Tile>,
    moves: Vec<u8>,
}

impl PatternDb {
    /// The last database is kept, so that many searches for one goal load it once.
    pub fn shared(goal: &Board, groups: &[Vec<Tile>], host: &dyn Host) -> Arc<Self> {
        static LAST: Mutex<Option<Arc<PatternDb>>> = Mutex::new(None);
        let lock = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = lock().clone().filter(|database| database.goal == *goal);
        // The lock is not held while loading: a waiting worker thread may pick up another search.
        kept.unwrap_or_else(|| Arc::clone(lock().insert(Arc::new(Self::load(goal, groups, host)))))
    }

    fn load(goal: &Board, groups: &[Vec<Tile>], host: &dyn Host) -> Self {
        let shape = goal.shape();
        let length = |group: &Vec<Tile>| placements(shape, group.len() + 1);
        let progress =
            host.progress("Building the pattern database", Some(groups.iter().map(length).sum::<usize>() as u64));
        let table = |group: &Vec<Tile>| {
            let mut pieces = group.clone();
            pieces.sort_by_key(|&tile| goal.cell_of(tile));
            pieces.push(0);
            let homes: Vec<usize> = pieces.iter().map(|&piece| goal.cell_of(piece)).collect();
            let name = format!("pattern-2-{shape}-{}-{}", homes.len(), index(shape, homes.iter().copied()));
            Table { pieces, moves: host.cached(&name, length(group), &|| build(shape, &homes, &*progress)) }
        };
        Self { goal: goal.clone(), tables: map_all(host, groups.iter().collect(), table) }
    }

    #[inline]
    pub fn for_each_term(&self, tiles: &[Tile], mut term: impl FnMut(u32)) {
        let mut cells = [0; 16];
        tiles.iter().enumerate().for_each(|(cell, &tile)| cells[usize::from(tile & 15)] = cell);
        for Table { pieces, moves } in &self.tables {
            term(moves[index(self.goal.shape(), pieces.iter().map(|&piece| cells[usize::from(piece & 15)]))].into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::tiles::read_board;

    #[test]
    fn the_fifteen_puzzle_is_split_the_same_way_whichever_corner_the_blank_is_in() {
        let groups = |goal| pattern_groups(&read_board(goal, None).unwrap());
        assert_eq!(groups("_123/4567/89ab/cdef"), [&[1, 4, 5, 8, 9, 12][..], &[2, 3, 6, 7, 10, 11], &[13, 14, 15]]);
        assert_eq!(groups("1234/5678/9abc/def_"), [&[1, 2, 3][..], &[4, 7, 8, 11, 12, 15], &[5, 6, 9, 10, 13, 14]]);
    }
}
