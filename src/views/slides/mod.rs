//! A search as a deck of slides: the problem, the method, a slide for each step, and the result.

mod map;
mod open_list;
mod problem_panel;
mod scenes;
mod step;
mod talk;

use self::step::StepSlides;
use super::excerpt::{Abridgement, Excerpt, omission};
use super::narration::Wording;
use crate::base::error::{Result, refuse};
use crate::base::words::thousands;
use crate::trace::Replay;
use crate::typeset::document::Deck;
use crate::typeset::figure::{Figure, Point, TextStyle};
use crate::typeset::prose::Prose;

const USUAL: Abridgement = Abridgement { whole: 30, first: 10, last: 3 };
const MOST_STEPS: usize = 300;
/// Small things are enlarged to fill their room, but no more than this.
const MOST_ENLARGED: f32 = 1.6;

/// With `asks`, a question comes before each step.
pub(crate) fn deck(wording: &Wording<'_>, replay: &Replay, steps: &Excerpt, asks: bool) -> Result<Deck> {
    let asked = steps.asked_count(replay.last_step());
    if asked > MOST_STEPS {
        refuse!("a deck takes at most {MOST_STEPS} steps, not {}; choose fewer with --steps", thousands(asked));
    }
    let mut slides = talk::opening(wording, replay);
    if replay.node_count() > 0 {
        let runs = steps.runs(replay.last_step(), USUAL)?;
        let (mut maker, mut next) = (StepSlides::new(wording, replay, &runs)?, 1);
        for run in runs {
            slides.extend(omission("Expansion", next, *run.start()).map(|text| talk::interlude(&text)));
            next = run.end() + 1;
            slides.extend(maker.slides(run, asks)?);
        }
        slides.extend(omission("Expansion", next, replay.last_step()).map(|text| talk::interlude(&text)));
        slides.extend(talk::result(wording, replay));
    }
    Ok(Deck { title: wording.title(), slides })
}

/// In the middle of `room`, enlarged to fill it.
fn filling(figure: Figure, room: Point) -> Figure {
    let scale = (room[0] / figure.width).min(room[1] / figure.height).min(MOST_ENLARGED);
    let (mut filled, figure) =
        (Figure::new(room[0], room[1]).described(figure.description.clone()), figure.scaled(scale));
    filled.place([(room[0] - figure.width) / 2.0, (room[1] - figure.height) / 2.0], figure);
    filled
}

/// In the first of the sizes at which it fits.
fn set_within(text: &Prose, sizes: &[f32], room: Point) -> Option<Figure> {
    sizes.iter().map(|&size| TextStyle::new(size).paragraph(text, room[0])).find(|figure| figure.fits(room))
}
