//! The embedded fonts. Every figure is measured with them, so its layout is the same everywhere.

use std::sync::LazyLock;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    Italic,
    Mono,
    /// For the characters that the others lack.
    Fallback,
}

static PARSED: LazyLock<[ttf_parser::Face<'static>; 5]> = LazyLock::new(|| {
    Face::ALL.map(|face| ttf_parser::Face::parse(face.data(), 0).expect("the embedded fonts are sound"))
});

impl Face {
    pub const ALL: [Self; 5] = [Self::Regular, Self::Bold, Self::Italic, Self::Mono, Self::Fallback];

    /// What is drawn for a character that no face has.
    #[cfg(any(feature = "pdf", feature = "png"))]
    pub const MISSING_GLYPH: char = '□';

    pub fn data(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("fonts/inter-regular.otf"),
            Self::Bold => include_bytes!("fonts/inter-bold.otf"),
            Self::Italic => include_bytes!("fonts/inter-italic.otf"),
            Self::Mono => dejavu::sans_mono::regular(),
            Self::Fallback => dejavu::sans::regular(),
        }
    }

    fn advance(self, c: char) -> Option<f32> {
        let font = &PARSED[self as usize];
        Some(f32::from(font.glyph_hor_advance(font.glyph_index(c)?)?) / f32::from(font.units_per_em()))
    }

    /// The face that can draw `c`, if any.
    #[cfg(any(feature = "pdf", feature = "png"))]
    pub fn for_char(self, c: char) -> Option<Self> {
        [self, Self::Fallback].into_iter().find(|face| face.advance(c).is_some())
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        text.chars().map(|c| self.advance(c).or_else(|| Self::Fallback.advance(c)).unwrap_or(1.0)).sum::<f32>() * size
    }
}
