//! Colours by meaning, so that a figure can be set in colour, in black and white or in a page's theme.

use crate::search::choice;

choice! {
    pub(crate) enum Palette {
        /// In colour
        Colour = "colour" | "color",
        /// In black, white and grey, for a photocopier
        Mono = "bw" | "mono" | "black-and-white",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    Text,
    Muted,
    Edge,
    Grid,
    Wash,
    Paper,
    Tile,
    /// A tile out of place.
    Tint,
    /// What a tile adds to h.
    Share,
    Expanding,
    Open,
    Closed,
    Path,
    /// A run in a chart.
    Series(u8),
    /// How full a cell of a heat map is.
    Heat(u8),
}

impl Ink {
    pub const SERIES: u8 = 6;
    pub const HEATS: u8 = 5;

    pub fn all() -> impl Iterator<Item = Self> {
        use Ink::{Closed, Edge, Expanding, Grid, Muted, Open, Paper, Path, Share, Text, Tile, Tint, Wash};
        [Text, Muted, Edge, Grid, Wash, Paper, Tile, Tint, Share, Expanding, Open, Closed, Path]
            .into_iter()
            .chain((0..Self::SERIES).map(Self::Series))
            .chain((0..Self::HEATS).map(Self::Heat))
    }

    /// As a CSS variable or a TikZ colour is called.
    pub fn name(self) -> String {
        match self {
            Self::Series(number) => format!("series{number}"),
            Self::Heat(level) => format!("heat{level}"),
            Self::Text => "ink".into(),
            other => format!("{other:?}").to_lowercase(),
        }
    }

    pub fn rgb(self, palette: Palette) -> [u8; 3] {
        let (colour, grey): (u32, u8) = match self {
            Self::Text => (0x1f2430, 0),
            Self::Muted => (0x565f6d, 0x48),
            Self::Edge => (0x939cab, 0x88),
            Self::Grid => (0xd9dde5, 0xd0),
            Self::Wash => (0xf4f5f8, 0xf5),
            Self::Paper => (0xffffff, 0xff),
            Self::Tile => (0xe7eaf0, 0xf0),
            Self::Tint => (0xfde4bd, 0xc8),
            Self::Share => (0x92400e, 0),
            Self::Expanding => (0xb45309, 0),
            Self::Open => (0x1565c0, 0x10),
            Self::Closed => (0x4b5563, 0x30),
            Self::Path => (0x15803d, 0),
            Self::Series(number) => [
                (0x64748b, 0x98),
                (0xe69f00, 0x60),
                (0x0b5cad, 0x10),
                (0xc2559a, 0xc0),
                (0x009e73, 0x7c),
                (0x7c3a0c, 0x3c),
            ][usize::from(number)],
            Self::Heat(level) => {
                [(0xe8f0fb, 0xf0), (0xc3d9f4, 0xdc), (0x93bae9, 0xc0), (0x2f6fbd, 0x60), (0x123f7c, 0x28)]
                    [usize::from(level)]
            }
        };
        let [_, red, green, blue] = colour.to_be_bytes();
        if palette == Palette::Mono { [grey; 3] } else { [red, green, blue] }
    }

    /// Six hexadecimal digits, with no `#`.
    pub fn hex(self, palette: Palette) -> String {
        let [red, green, blue] = self.rgb(palette);
        format!("{red:02X}{green:02X}{blue:02X}")
    }
}
