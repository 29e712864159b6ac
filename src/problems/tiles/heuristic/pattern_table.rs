//! One group's table: for any places of its tiles and the blank, the fewest moves of those tiles
//! that bring them all home, when the other tiles move for free.
//!
//! Many programs keep only the least value over the blank's cells. That is a tenth of the size, but
//! weaker, and not consistent.

use crate::base::choice::Choice;
use crate::base::host::Progress;
use crate::problems::tiles::{Direction, Shape};

/// A set of cells, a bit each.
type Cells = u16;

/// The number of ways to put `pieces` things in different cells.
pub(super) fn placements(shape: Shape, pieces: usize) -> usize {
    (0..pieces).map(|placed| shape.cells() - placed).product()
}

/// Numbers a placement, given as the cell of each piece.
#[inline(always)]
pub(super) fn index(shape: Shape, cells: impl Iterator<Item = usize>) -> usize {
    // A digit for each cell: how many cells below it are still free.
    let mut free_below = 0xFEDC_BA98_7654_3210_u64;
    cells.enumerate().fold(0, |index, (placed, cell)| {
        let digit = (free_below >> (4 * cell) & 15) as usize;
        free_below -= 0x1111_1111_1111_1110 << (4 * cell);
        index * (shape.cells() - placed) + digit
    })
}

/// Fills the table layer by layer, outwards from `homes`: the tiles' cells and then the blank's.
pub(super) fn build(shape: Shape, homes: &[usize], progress: &dyn Progress) -> Vec<u8> {
    let around = |cell| Direction::ALL.iter().filter_map(move |&way| shape.neighbour(cell, way));
    let mut builder = Builder {
        shape,
        tiles: homes.len() - 1,
        neighbours: (0..shape.cells()).map(|cell| around(cell).map(|next| 1 << next).sum()).collect(),
        table: vec![UNSEEN; placements(shape, homes.len())],
        next_layer: Vec::new(),
    };
    let (&blank, tiles) = homes.split_last().expect("the blank has a home");
    builder.reach(tiles.iter().rev().fold(0, |places, &cell| places << 4 | cell as u32), blank, 0);
    let mut moves = 0;
    while !builder.next_layer.is_empty() {
        moves += 1;
        let layer = std::mem::take(&mut builder.next_layer);
        layer.iter().for_each(|&position| builder.slide_from(position, moves));
        progress.advance(layer.iter().map(|position| u64::from(position.region.count_ones())).sum());
    }
    builder.table
}

const UNSEEN: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Position {
    /// Each tile's cell, four bits each.
    places: u32,
    /// Where the blank can go without moving any of them.
    region: Cells,
}

struct Builder {
    shape: Shape,
    tiles: usize,
    neighbours: Vec<Cells>,
    table: Vec<u8>,
    next_layer: Vec<Position>,
}

impl Builder {
    fn slide_from(&mut self, Position { places, region }: Position, moves: u8) {
        for (tile, from) in cells_of(places, self.tiles).enumerate() {
            for to in members(self.neighbours[from] & region) {
                self.reach(places ^ ((from ^ to) as u32) << (4 * tile), from, moves);
            }
        }
    }

    fn reach(&mut self, places: u32, blank: usize, moves: u8) {
        let (shape, tiles) = (self.shape, self.tiles);
        let entry = |blank| index(shape, cells_of(places, tiles).chain([blank]));
        if self.table[entry(blank)] != UNSEEN {
            return;
        }
        let occupied: Cells = cells_of(places, tiles).map(|cell| 1 << cell).sum();
        let (mut region, mut edge): (Cells, Cells) = (0, 1 << blank);
        while edge != 0 {
            region |= edge;
            edge = members(edge).fold(0, |near, cell| near | self.neighbours[cell]) & !occupied & !region;
        }
        members(region).for_each(|cell| self.table[entry(cell)] = moves);
        self.next_layer.push(Position { places, region });
    }
}

fn cells_of(places: u32, tiles: usize) -> impl Iterator<Item = usize> {
    (0..tiles).map(move |tile| (places >> (4 * tile) & 15) as usize)
}

fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then_some(cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use super::*;

    #[test]
    fn a_table_agrees_with_a_plain_search_that_moves_the_blank_a_cell_at_a_time() {
        for (size, homes) in [("3x3", vec![0, 1, 2, 3, 4]), ("4x4", vec![1, 4, 15, 0]), ("2x5", vec![9, 2, 7, 3])] {
            let shape: Shape = size.parse().unwrap();
            let mut plain = HashMap::new();
            let mut queue = VecDeque::from([(homes.clone(), 0)]);
            while let Some((cells, moves)) = queue.pop_front() {
                if plain.contains_key(&cells) {
                    continue;
                }
                let blank = *cells.last().unwrap();
                for to in Direction::ALL.iter().filter_map(|&way| shape.neighbour(blank, way)) {
                    let swap = |&cell: &usize| if cell == to || cell == blank { to + blank - cell } else { cell };
                    let next = cells.iter().map(swap).collect();
                    if cells.contains(&to) {
                        queue.push_back((next, moves + 1))
                    } else {
                        queue.push_front((next, moves))
                    }
                }
                plain.insert(cells, moves);
            }
            let table = build(shape, &homes, &());
            assert_eq!(plain.len(), table.len());
            for (cells, moves) in plain {
                assert_eq!(table[index(shape, cells.iter().copied())], moves, "{cells:?}");
            }
        }
    }
}
