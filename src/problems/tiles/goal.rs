//! The goals that have names.

use super::{Board, Direction, Shape, Tile};
use crate::base::choice::{Choice, choice};

choice! {
    pub(crate) enum NamedGoal {
        /// In order, the blank last: 123/456/78_
        Standard = "standard" | "blank-last",
        /// In order, the blank first: _12/345/678
        BlankFirst = "blank-first",
        /// Clockwise from the top left: 123/8_4/765
        Spiral = "spiral" | "snail",
    }
}

impl NamedGoal {
    pub fn board(self, shape: Shape) -> Board {
        let cells = shape.cells();
        let tiles: Vec<Tile> = match self {
            Self::Standard => (1..=cells).map(|tile| (tile % cells) as Tile).collect(),
            Self::BlankFirst => (0..cells).map(|tile| tile as Tile).collect(),
            Self::Spiral => spiral(shape),
        };
        Board::from_tiles(shape, &tiles)
    }

    pub fn reachable_from(start: &Board) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|goal| start.can_reach(&goal.board(start.shape())))
    }
}

fn spiral(shape: Shape) -> Vec<Tile> {
    const CLOCKWISE: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let mut tiles = vec![0; shape.cells()];
    let (mut cell, mut heading) = (0, 0);
    for tile in 1..shape.cells() {
        tiles[cell] = tile as Tile;
        let free =
            |turns: usize| Some((shape.neighbour(cell, CLOCKWISE[turns % 4]).filter(|&next| tiles[next] == 0)?, turns));
        (cell, heading) = free(heading).or_else(|| free(heading + 1)).unwrap_or_default();
    }
    tiles
}
