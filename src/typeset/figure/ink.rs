//! Colours by meaning, so that a figure can be set in colour, in black and white or in a page's theme.

use crate::base::choice::choice;

choice! {
    pub(crate) enum Palette {
        /// In colour
        Colour = "colour" | "color",
        /// In black, white and grey, for a photocopier
        Mono = "bw" | "mono" | "black-and-white",
    }
}

/// A colour, named for what it is used for.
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
    Wall,
    /// Ground that costs more to cross, from a little to a lot.
    Ground(u8),
    /// The lines over such ground.
    Hatch,
    /// A closed place, from the first expanded to the last.
    Visited(u8),
    /// The same, on the backward side of a search from both ends.
    VisitedBackward(u8),
    Backward,
    /// Behind the text of a place on the solution path.
    PathTint,
}

impl Ink {
    pub const SERIES: u8 = 10;
    pub const HEATS: u8 = 5;
    pub const GROUNDS: u8 = 3;
    pub const SHADES: u8 = 8;

    pub fn all() -> impl Iterator<Item = Self> {
        use Ink::{Closed, Edge, Expanding, Grid, Muted, Open, Paper, Path, Share, Text, Tile, Tint, Wash};
        [Text, Muted, Edge, Grid, Wash, Paper, Tile, Tint, Share, Expanding, Open, Closed, Path]
            .into_iter()
            .chain((0..Self::SERIES).map(Self::Series))
            .chain((0..Self::HEATS).map(Self::Heat))
            .chain([Self::Wall, Self::Hatch, Self::Backward, Self::PathTint])
            .chain((0..Self::GROUNDS).map(Self::Ground))
            .chain((0..Self::SHADES).flat_map(|level| [Self::Visited(level), Self::VisitedBackward(level)]))
    }

    /// As a CSS variable or a TikZ colour is called.
    pub fn name(self) -> String {
        match self {
            Self::Series(number) => format!("series{number}"),
            Self::Heat(level) => format!("heat{level}"),
            Self::Ground(level) => format!("ground{level}"),
            Self::Visited(level) => format!("visited{level}"),
            Self::VisitedBackward(level) => format!("backward{level}"),
            Self::Text => "ink".into(),
            other => format!("{other:?}").to_lowercase(),
        }
    }

    /// In colour, as a grey, and on a dark page.
    #[allow(clippy::unreadable_literal, reason = "colours are known by their six digits")]
    fn shades(self) -> (u32, u8, u32) {
        match self {
            Self::Text => (0x1f2430, 0, 0xe8ebf1),
            Self::Muted => (0x565f6d, 0x48, 0xa7b0bf),
            Self::Edge => (0x939cab, 0x88, 0x6d7789),
            Self::Grid => (0xd9dde5, 0xd0, 0x373e4b),
            Self::Wash => (0xf4f5f8, 0xf5, 0x13161c),
            Self::Paper => (0xffffff, 0xff, 0x1c2029),
            Self::Tile => (0xe7eaf0, 0xf0, 0x323947),
            Self::Tint => (0xfde4bd, 0xc8, 0x5a3f16),
            Self::Share => (0x92400e, 0, 0xffd08a),
            Self::Expanding => (0xb45309, 0, 0xf5a742),
            Self::Open => (0x1565c0, 0x10, 0x7db6f7),
            Self::Closed => (0x4b5563, 0x30, 0xaab3c2),
            Self::Path => (0x15803d, 0, 0x5ad284),
            Self::Series(number) => [
                (0x64748b, 0x98, 0x93a1b7),
                (0xe69f00, 0x60, 0xe8a620),
                (0x0b5cad, 0x10, 0x5aa5f0),
                (0xc2559a, 0xc0, 0xdd84b9),
                (0x009e73, 0x7c, 0x2fc79d),
                (0x7c3a0c, 0x3c, 0xc4835a),
                (0x56b4e9, 0xb0, 0xa5dcf7),
                (0xd5401c, 0x50, 0xf27d5f),
                (0x5b3a9e, 0x28, 0xab90e8),
                (0x8a9a1b, 0x88, 0xbfce55),
            ][usize::from(number)],
            Self::Heat(level) => [
                (0xe4eefb, 0xf0, 0x232f44),
                (0xc3d9f4, 0xdc, 0x28446b),
                (0x93bae9, 0xc0, 0x2f5f9c),
                (0x2f6fbd, 0x60, 0x6aa6ec),
                (0x123f7c, 0x28, 0xbfdcff),
            ][usize::from(level)],
            Self::Wall => (0x2f3747, 0x2c, 0x9aa4b6),
            Self::Ground(level) => {
                [(0xfbf0d9, 0xfb, 0x332b1c), (0xf6e0b3, 0xf8, 0x43361d), (0xeecb8a, 0xf4, 0x57431e)][usize::from(level)]
            }
            Self::Hatch => (0xd4ab62, 0xa0, 0x96763a),
            Self::Visited(level) => shade_between((0xe9ecfb, 0xee, 0x272d42), (0xa3aee8, 0xb4, 0x4a5494), level),
            Self::VisitedBackward(level) => {
                shade_between((0xfce9f1, 0xee, 0x3a2733), (0xeda6c6, 0xb4, 0x86425f), level)
            }
            Self::Backward => (0xa3306b, 0, 0xf09ac4),
            Self::PathTint => (0xdcf5e3, 0xff, 0x1c3a28),
        }
    }

    pub fn rgb(self, palette: Palette) -> [u8; 3] {
        let (colour, grey, _) = self.shades();
        let [_, red, green, blue] = colour.to_be_bytes();
        if palette == Palette::Mono { [grey; 3] } else { [red, green, blue] }
    }

    /// Six hexadecimal digits, with no `#`.
    pub fn hex(self, palette: Palette) -> String {
        let [red, green, blue] = self.rgb(palette);
        format!("{red:02X}{green:02X}{blue:02X}")
    }

    pub fn dark_hex(self) -> String {
        format!("{:06X}", self.shades().2)
    }
}

/// One of [`Ink::SHADES`] even steps from `first` to `last`.
fn shade_between(first: (u32, u8, u32), last: (u32, u8, u32), level: u8) -> (u32, u8, u32) {
    let (level, steps) = (u16::from(level), u16::from(Ink::SHADES - 1));
    let mix = |from: u8, to: u8| ((u16::from(from) * (steps - level) + u16::from(to) * level) / steps) as u8;
    let mix_colours = |from: u32, to: u32| {
        u32::from_be_bytes(std::array::from_fn(|part| mix(from.to_be_bytes()[part], to.to_be_bytes()[part])))
    };
    (mix_colours(first.0, last.0), mix(first.1, last.1), mix_colours(first.2, last.2))
}
