//! What the marks on a drawn board mean.

use crate::problems::canvas::{Legend, LegendEntry};
use crate::typeset::document::{Block, PRINT_AREA};
use crate::typeset::figure::{Anchor, Cell, SMALLEST_TYPE};

/// Text has no such marks, and so no key.
pub(super) fn key_to_marks() -> Block {
    let home = Cell { tile: 8, wanted: 8, share: 0, just_moved: false };
    let entries = [
        (Cell { wanted: 1, ..home }, "out of place"),
        (Cell { wanted: 1, share: 2, ..home }, "tile 8 adds 2 to h"),
        (Cell { just_moved: true, ..home }, "has just slid"),
    ];
    let draw = move |width| {
        let legend = Legend(
            entries.map(|(cell, meaning)| LegendEntry { sample: cell.figure(), meaning: meaning.into() }).into(),
        );
        legend.figure(width, SMALLEST_TYPE + 0.5, Anchor::Middle).described(
            "Key: a tinted tile is out of place, a small number in a tile's corner is what it adds to h, and a dark \
             tile has just slid.",
        )
    };
    Block::FigureOr(draw(PRINT_AREA[0]).redrawn_by(draw), Vec::new())
}
