//! Numbers the 3x3 boards that can reach one another, from 0 up, in four look-ups.
//!
//! A board is told by which row each tile is in, and by the order within each row. Of the last row
//! only the middle cell counts: swapping the other two would give a board that cannot be reached.

pub(super) const BOARDS: usize = 181_440;

const ORDERS: u32 = 6 * 6 * 3;

#[derive(Clone, Copy)]
struct Row {
    /// In base 3, a 1 for each tile that is in the row.
    tiles: u16,
    /// Twice the rank of the middle cell, plus 1 if the outer cells descend.
    order: u16,
}

static ROWS: [Row; 1 << 12] = {
    const DIGITS: [u16; 16] = [0, 1, 3, 9, 27, 81, 243, 729, 2187, 0, 0, 0, 0, 0, 0, 0];
    let (mut rows, mut packed) = ([Row { tiles: 0, order: 0 }; 1 << 12], 0);
    while packed < rows.len() {
        let (left, middle, right) = (packed & 15, packed >> 4 & 15, packed >> 8);
        rows[packed] = Row {
            tiles: DIGITS[left] + DIGITS[middle] + DIGITS[right],
            order: 2 * ((left < middle) as u16 + (right < middle) as u16) + (left > right) as u16,
        };
        packed += 1;
    }
    rows
};

/// By each tile's row, in base 3: a number for each way to deal the tiles, at most three to a row.
static DEALS: [u16; 3_usize.pow(8)] = {
    let (mut deals, mut rows, mut next) = ([0; 3_usize.pow(8)], 0, 0);
    while rows < deals.len() {
        let (mut dealt, mut tile) = ([0; 3], 0);
        while tile < 8 {
            dealt[rows / 3_usize.pow(tile) % 3] += 1;
            tile += 1;
        }
        deals[rows] = next;
        next += (dealt[0] <= 3 && dealt[1] <= 3 && dealt[2] <= 3) as u16;
        rows += 1;
    }
    deals
};

/// `word` holds four bits a cell, the first cell lowest.
#[inline(always)]
pub(super) fn number(word: u64) -> u32 {
    let row = |shift: u32| ROWS[(word >> shift) as usize % ROWS.len()];
    let (top, middle, bottom) = (row(0), row(12), row(24));
    let deal = DEALS[usize::from(middle.tiles) + 2 * usize::from(bottom.tiles)];
    u32::from(deal) * ORDERS + u32::from(top.order) * 18 + u32::from(middle.order) * 3 + u32::from(bottom.order / 2)
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::bfs_reach;

    use crate::base::choice::Choice;
    use crate::problems::tiles::{Board, Direction, read_board};

    #[test]
    fn either_half_of_the_boards_takes_each_number_once() {
        for start in ["12345678_", "21345678_"] {
            let moves = |board: &Board| Direction::ALL.iter().filter_map(|&way| board.moved(way)).collect::<Vec<_>>();
            let word = |board: Board| board.tiles().iter().rev().fold(0, |word, &tile| word << 4 | u64::from(tile));
            let mut numbers: Vec<u32> =
                bfs_reach(read_board(start, None).unwrap(), moves).map(word).map(super::number).collect();
            numbers.sort_unstable();
            assert!(numbers.into_iter().eq(0..181_440));
        }
    }
}
