//! The legends of drawings on a [`Canvas`](super::Canvas).

use crate::typeset::document::Block;
use crate::typeset::figure::{Anchor, Figure, Ink, SMALLEST_TYPE, TextStyle};
use crate::typeset::prose::{Parts, code, prose, unbroken};

/// What the marks of a figure mean.
#[derive(Default)]
pub(crate) struct Legend(pub Vec<LegendEntry>);

pub(crate) struct LegendEntry {
    /// It has no width if the words stand alone.
    pub sample: Figure,
    pub meaning: String,
}

impl LegendEntry {
    /// The height of a sample.
    pub const SIDE: f32 = 16.0;

    pub fn new(meaning: impl Into<String>, width: f32, draw: impl FnOnce(&mut Figure)) -> Self {
        let mut sample = Figure::new(width, Self::SIDE);
        draw(&mut sample);
        Self { sample, meaning: meaning.into() }
    }
}

impl Legend {
    /// Adds the entries that are new.
    pub fn merge(&mut self, other: Self) {
        for entry in other.0 {
            if self.0.iter().all(|known| known.meaning != entry.meaning) {
                self.0.push(entry);
            }
        }
    }

    /// In as many rows as `width` calls for.
    pub fn figure(self, width: f32, type_size: f32, anchor: Anchor) -> Figure {
        let (style, gap) = (TextStyle::new(type_size).inked(Ink::Muted), 1.3 * type_size);
        let line = self.0.iter().map(|entry| entry.sample.height).fold(style.leading().max(20.0), f32::max);
        let mut rows: Vec<Figure> = Vec::new();
        for LegendEntry { sample, meaning } in self.0 {
            let indent = if sample.width > 0.0 { sample.width + 5.0 } else { 0.0 };
            let words = style.paragraph(&meaning.as_str().into(), (style.width(&meaning) + 1.0).min(width - indent));
            let mut entry = Figure::new(indent + words.width, words.height + line - style.leading());
            entry.place([indent, (line - style.leading()) / 2.0], words);
            entry.place([0.0, (line - sample.height) / 2.0], sample);
            let row = rows.pop_if(|row| row.width + gap + entry.width <= width);
            rows.push(Figure::row(row.into_iter().chain([entry]), gap));
        }
        Figure::column(rows, anchor)
    }

    /// The figure with this legend centred under it, in small type.
    pub fn beneath(self, figure: Figure, width: f32) -> Figure {
        let description = figure.description.clone();
        let parts = vec![figure, Figure::new(0.0, 6.0), self.figure(width, SMALLEST_TYPE, Anchor::Middle)];
        Figure::column(parts, Anchor::Middle).described(description)
    }
}

/// What the characters of a drawing mean.
#[derive(Default)]
pub(crate) struct CharacterLegend(pub Vec<(&'static str, String)>);

impl CharacterLegend {
    /// Adds the entries that are new.
    pub fn merge(&mut self, mut other: Self) {
        other.0.retain(|entry| !self.0.contains(entry));
        self.0.extend(other.0);
    }

    pub fn block(&self) -> Block {
        Block::Aside(self.0.iter().map(|(mark, meaning)| unbroken(prose!("{} {meaning}", code(mark)))).joined(" · "))
    }
}
