//! Nilsson's sequence score, which asks whether the tiles go round the rim of a 3x3 board in order.

use crate::problems::tiles::Tile;

/// h counts the score this many times.
pub(super) const WEIGHT: u32 = 3;
const CENTRE: usize = 4;
const RIM_CLOCKWISE: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];

/// Why a tile scores.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Fault {
    InCentre,
    /// On the rim, with this after it in place of its successor.
    FollowedBy(Tile),
}

impl Fault {
    pub fn score(self) -> u32 {
        match self {
            Self::InCentre => 1,
            Self::FollowedBy(_) => 2,
        }
    }
}

pub(super) fn successor(tile: Tile) -> Tile {
    tile % 8 + 1
}

/// The tiles that score, clockwise from the top left, and then the centre.
pub(super) fn faults(tiles: &[Tile]) -> impl Iterator<Item = (Tile, Fault)> {
    let on_rim = |place: usize| tiles[RIM_CLOCKWISE[place % RIM_CLOCKWISE.len()]];
    let pairs = (0..RIM_CLOCKWISE.len()).map(move |place| (on_rim(place), on_rim(place + 1)));
    let out_of_order = pairs.filter(|&(tile, next)| next != successor(tile));
    let faults = out_of_order.map(|(tile, next)| (tile, Fault::FollowedBy(next)));
    faults.chain([(tiles[CENTRE], Fault::InCentre)]).filter(|&(tile, _)| tile != 0)
}
