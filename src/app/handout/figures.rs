//! What a lecturer can say of a section's figures: their width and their caption.

use crate::base::note::{Note, remark};
use crate::base::options::OptionValue;
use crate::typeset::document::{Block, PRINT_AREA, card_rows};
use crate::typeset::figure::{Anchor, Figure, SMALLEST_TYPE};
use crate::typeset::prose::{Prose, sentences};

const NARROWEST: f32 = 60.0;
/// A chart needs this much for its axes and labels.
const NARROWEST_REDRAWN: f32 = 300.0;
/// 8 points, in pixels.
const LEGIBLE: f32 = 10.6;

/// In pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct FigureWidth(u16);

impl FigureWidth {
    pub fn pixels(self) -> f32 {
        self.0.into()
    }
}

impl OptionValue for FigureWidth {
    fn parse(text: &str) -> Result<Self, String> {
        let units = [("%", PRINT_AREA[0] / 100.0), ("cm", 96.0 / 2.54), ("mm", 96.0 / 25.4), ("in", 96.0)];
        let pixels =
            |(unit, size): (&str, f32)| Some(text.trim().strip_suffix(unit)?.trim().parse::<f32>().ok()? * size);
        match units.into_iter().find_map(pixels).map(f32::round) {
            Some(pixels) if (NARROWEST..=PRINT_AREA[0]).contains(&pixels) => Ok(Self(pixels as u16)),
            _ => Err(format!("'{text}' is not a width from 10% to 100% of the text, or from 2cm to 17cm")),
        }
    }

    fn show(&self) -> String {
        format!("{}%", self.pixels() / PRINT_AREA[0] * 100.0)
    }
}

/// Lays each figure out again for the width if it can be, and otherwise enlarges or shrinks it.
pub(super) fn resize(blocks: &mut [Block], width: FigureWidth, notes: &mut Vec<Note>) {
    for block in blocks {
        match block {
            Block::Figure(figure, _) | Block::FigureOr(figure, _) => *figure = resized(figure, width.pixels(), notes),
            Block::Cards { cards, leads } => {
                let rows = card_rows(cards, *leads, PRINT_AREA[0]);
                let description = rows.iter().map(|row| row.description.as_str()).collect::<Vec<_>>().join(" ");
                let figure = Figure::column(rows, Anchor::Start).described(description);
                *block = Block::Figure(resized(&figure, width.pixels(), notes), Prose::new());
            }
            Block::Together(inner) | Block::Floating(inner) => resize(inner, width, notes),
            _ => {}
        }
    }
}

fn resized(figure: &Figure, width: f32, notes: &mut Vec<Note>) -> Figure {
    let redrawn = figure.redrawn(width.max(NARROWEST_REDRAWN)).filter(|redrawn| redrawn.fits(PRINT_AREA));
    let figure = redrawn.unwrap_or_else(|| figure.clone());
    let scale = (width / figure.width).min(PRINT_AREA[1] / figure.height);
    if scale * SMALLEST_TYPE < LEGIBLE {
        notes.push(remark!("at this figure-width a figure's type is under 8 points"));
    }
    figure.scaled(scale)
}

/// Puts the caption under the first figure, or else under the first cards or table, or else at the end.
pub(super) fn add_caption(blocks: &mut Vec<Block>, caption: &Prose) {
    let is_added = add_under(blocks, caption, true) || add_under(blocks, caption, false);
    blocks.extend((!is_added).then(|| Block::Aside(caption.clone())));
}

fn add_under(blocks: &mut Vec<Block>, caption: &Prose, only_figures: bool) -> bool {
    for index in 0..blocks.len() {
        match &mut blocks[index] {
            Block::Figure(_, own) | Block::Image(_, own) => *own = sentences([caption.clone(), own.clone()]),
            Block::FigureOr(figure, _) if figure.fits(PRINT_AREA) => {
                blocks[index] = Block::Figure(figure.clone(), caption.clone())
            }
            Block::Cards { .. } | Block::Table(_) if !only_figures => {
                blocks.insert(index + 1, Block::Aside(caption.clone()))
            }
            Block::Together(inner) | Block::Floating(inner) => {
                if !add_under(inner, caption, only_figures) {
                    continue;
                }
            }
            _ => continue,
        }
        return true;
    }
    false
}
