//! A deck of slides, as PDF or for Beamer.

use std::io::Write;

use minijinja::{Value, context};

use super::escape::tex_can_set;
use super::tikz::tikz;
use super::{Exporter, Format, POINTS_PER_PIXEL, report};
use crate::base::error::{Result, refuse};
use crate::base::note::Note;
use crate::typeset::document::{Deck, SLIDE, Slide};

/// Beamer's 16:9 page is 160 mm wide.
const BEAMER_WIDTH: f32 = 160.0 / 25.4 * 72.0;

impl Exporter {
    /// Returns what the user should be told.
    pub fn deck(&self, mut deck: Deck, format: Format, out: &mut dyn Write) -> Result<Vec<Note>> {
        if self.is_bare {
            deck.slides.iter_mut().for_each(|slide| *slide = Slide::new("", slide.body.bare()));
        }
        let lacking = match format {
            #[cfg(feature = "pdf")]
            Format::Pdf => super::pdf::write_deck(&deck, self, out)?,
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => return super::not_built(format, "pdf"),
            Format::Tex => {
                let slides: Vec<Value> = deck.slides.iter().map(frame).collect();
                self.templates.render("deck.tex", context! { title => deck.title, slides }, self, out)?;
                let figures = deck.slides.iter().flat_map(|slide| [slide.heading(), slide.body.clone()]);
                figures.flat_map(|figure| figure.characters_lacking(&|_, c| tex_can_set(c))).collect()
            }
            other => refuse!("slides cannot be written as {other}"),
        };
        Ok(report(&lacking, format))
    }
}

fn frame(slide: &Slide) -> Value {
    let drawing = Value::from_safe_string(tikz(&slide.body, BEAMER_WIDTH / SLIDE[0] / POINTS_PER_PIXEL));
    context! { title => slide.fitted_title(), place => slide.place.clone(), drawing }
}
