//! Numbers the 3x3 boards that can reach one another, from 0 up, in four look-ups.
//!
//! A board is told by which row each tile is in, and by the order within each row. Of the last row
//! only the middle cell counts: swapping the other two would give a board that cannot be reached.

pub(super) const BOARDS: usize = 181_440;

const ORDERS: u32 = 6 * 6 * 3;

/// For the top, middle and bottom row, by its three cells: what the row adds to two sums.
/// The sum in the upper 16 bits gives each tile's row, in base 3. The other numbers the orders within the rows.
static ROWS: [[u32; 1 << 12]; 3] = {
    const DIGITS: [u32; 16] = [0, 1, 3, 9, 27, 81, 243, 729, 2187, 0, 0, 0, 0, 0, 0, 0];
    let (mut rows, mut packed) = ([[0; 1 << 12]; 3], 0);
    while packed < 1 << 12 {
        let (left, middle, right) = (packed & 15, packed >> 4 & 15, packed >> 8);
        let tiles = (DIGITS[left] + DIGITS[middle] + DIGITS[right]) << 16;
        let rank_of_middle = (left < middle) as u32 + (right < middle) as u32;
        let order = 2 * rank_of_middle + (left > right) as u32;
        rows[0][packed] = 18 * order;
        rows[1][packed] = tiles + 3 * order;
        rows[2][packed] = 2 * tiles + rank_of_middle;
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
    let row = |row: usize| ROWS[row][(word >> (12 * row)) as usize % (1 << 12)];
    let sums = row(0) + row(1) + row(2);
    u32::from(DEALS[sums as usize >> 16]) * ORDERS + (sums & 0xffff)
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
