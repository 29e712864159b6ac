//! Slides, to be projected.

use crate::typeset::figure::{Anchor, Figure, Ink, Point, SMALLEST_TYPE, TextStyle, natural_width};
use crate::typeset::prose::Prose;

/// In pixels. The smallest type of any figure is then just over a fortieth of the height.
pub(crate) const SLIDE: Point = [768.0, 432.0];
/// The room under a slide's title.
pub(crate) const SLIDE_BODY: Point = [728.0, 382.0];

/// Slides of 16:9, in no format yet.
pub(crate) struct Deck {
    pub title: Prose,
    pub slides: Vec<Slide>,
}

/// One slide.
pub(crate) struct Slide {
    pub title: Prose,
    /// Where it stands in the talk, for the top right corner.
    pub place: Prose,
    /// At most [`SLIDE_BODY`].
    pub body: Figure,
}

impl Slide {
    pub fn new(title: impl Into<Prose>, body: Figure) -> Self {
        Self { title: title.into(), place: Prose::new(), body }
    }

    /// The title, cut if need be so that it stays on one line.
    pub(in crate::typeset) fn fitted_title(&self) -> Prose {
        let room = SLIDE_BODY[0] - natural_width(self.place.marked(), PLACE) - 20.0;
        let fits = |title: &Prose| natural_width(title.marked(), TITLE) <= room;
        let mut titles = [self.title.clone()].into_iter().chain((1..90).rev().map(|most| self.title.shortened(most)));
        titles.find(fits).unwrap_or_default()
    }

    /// The line over the body.
    pub(in crate::typeset) fn heading(&self) -> Figure {
        let mut heading = TITLE.paragraph(&self.fitted_title(), SLIDE_BODY[0]);
        heading.place([0.0, 8.0], PLACE.paragraph(&self.place, SLIDE_BODY[0]));
        heading
    }
}

const TITLE: TextStyle = TextStyle::new(21.0).bold();
const PLACE: TextStyle = TextStyle { anchor: Anchor::End, ..TextStyle::new(SMALLEST_TYPE + 1.0).inked(Ink::Muted) };
