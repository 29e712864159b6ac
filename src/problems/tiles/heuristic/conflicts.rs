//! Linear conflicts: tiles that are in their goal row or column but cannot pass each other.

use smallvec::SmallVec;

use crate::problems::tiles::{Shape, Tile};

/// A row or column, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Line {
    Row(u8),
    Column(u8),
}

/// Calls `leaves` for a smallest set of tiles whose stepping aside lets the rest pass.
/// Counting the reversed pairs instead would overestimate, as one tile can end two of them.
pub(super) fn for_each_leaver(shape: Shape, homes: &[(u8, u8)], tiles: &[Tile], mut leaves: impl FnMut(Tile, Line)) {
    let rows = (0..shape.rows()).map(|row| (Line::Row(row as u8), row * shape.cols(), 1, shape.cols()));
    let columns = (0..shape.cols()).map(|col| (Line::Column(col as u8), col, shape.cols(), shape.rows()));
    for (line, first, stride, length) in rows.chain(columns) {
        let mut residents = SmallVec::<[(Tile, u8); 16]>::new();
        for tile in (0..length).map(|at| tiles[first + at * stride]).filter(|&tile| tile != 0) {
            match (line, homes[usize::from(tile)]) {
                (Line::Row(row), (home_row, place)) if row == home_row => residents.push((tile, place)),
                (Line::Column(col), (place, home_col)) if col == home_col => residents.push((tile, place)),
                _ => {}
            }
        }
        if !residents.is_sorted_by_key(|&(_, place)| place) {
            let staying = longest_rising(&residents);
            (0..residents.len()).filter(|at| staying >> at & 1 == 0).for_each(|at| leaves(residents[at].0, line));
        }
    }
}

/// A longest subsequence that is already in order, as a bit for each index.
fn longest_rising(residents: &[(Tile, u8)]) -> u16 {
    let mut ending_at = [0_u16; 16];
    for (at, &(_, place)) in residents.iter().enumerate() {
        let before = (0..at).filter(|&earlier| residents[earlier].1 < place).map(|earlier| ending_at[earlier]);
        ending_at[at] = before.max_by_key(|set| set.count_ones()).unwrap_or(0) | 1 << at;
    }
    ending_at.into_iter().max_by_key(|set| set.count_ones()).unwrap_or(0)
}
