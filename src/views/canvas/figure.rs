//! What `tree` draws on a canvas: one step with its title and legend, or a figure for every step.

use super::snapshot::{Labels, snapshot};
use crate::base::error::{Result, refuse};
use crate::base::words::thousands;
use crate::problems::canvas::{Canvas, Drawing, Extent, Framing, Legend};
use crate::trace::{RecordedEvent, Replay};
use crate::typeset::document::PHONE_WIDTH;
use crate::typeset::export::Format;
use crate::typeset::figure::{Anchor, Figure, Ink, Point, SMALLEST_TYPE, TextStyle};
use crate::typeset::prose::{Prose, bold, plain, prose, sentences};
use crate::views::excerpt::check_step;
use crate::views::narration::Wording;
use crate::views::tree::or_on_a_phone;

const ROOM: Point = [1500.0, 1080.0];
const LEAST_WIDTH: f32 = 560.0;
const MOST_SLIDES: usize = 500;
/// What a legend may take of the height of a printed figure.
const LEGEND_ROOM: f32 = 80.0;

/// A replay, to be drawn on its problem up to some step.
pub(crate) struct CanvasView<'a> {
    canvas: &'a dyn Canvas,
    wording: &'a Wording<'a>,
    replay: &'a Replay,
    labels: Labels,
    step: usize,
    most_points: usize,
}

impl<'a> CanvasView<'a> {
    /// `None` if the problem is no canvas. With no `step`, the whole search is drawn.
    pub fn new(
        wording: &'a Wording<'a>,
        replay: &'a Replay,
        step: Option<usize>,
        label: Option<&str>,
    ) -> Result<Option<Self>> {
        let Some(canvas) = wording.description.canvas() else { return Ok(None) };
        let step = step.unwrap_or(replay.last_step());
        check_step(step, replay.last_step())?;
        let labels = label.map_or(Ok(Labels::usual(wording)), |text| Labels::parse(text, wording))?;
        Ok(Some(Self { canvas, wording, replay, labels, step, most_points: Framing::MOST_POINTS_IN_TEX }))
    }

    /// As fine as this format can hold.
    pub fn for_format(self, format: Format) -> Self {
        if format == Format::Tex { self } else { Self { most_points: usize::MAX, ..self } }
    }

    fn drawing(&self, step: usize, room: Point) -> Drawing {
        let framing = Framing { most_points: self.most_points, ..Framing::new(room, Extent::Whole) };
        self.canvas.draw(&snapshot(self.replay, step, &self.labels), framing)
    }

    pub fn figure(&self) -> Figure {
        self.framed(self.step)
    }

    /// They are all of one size, and the problem keeps its place.
    pub fn slides(self) -> Result<impl Iterator<Item = Result<Figure>> + 'a> {
        if self.step > MOST_SLIDES {
            refuse!(
                "slides are made for at most {MOST_SLIDES} steps, and this search has {}; end sooner with --step N",
                thousands(self.step)
            );
        }
        let height = (0..=self.step).map(|step| self.framed(step).height).fold(0.0, f32::max);
        Ok((0..=self.step).map(move |step| Ok(Figure { height, ..self.framed(step) })))
    }

    /// The drawing with its legend, within `room`.
    pub fn on_a_slide(&self, step: usize, room: Point) -> Figure {
        let for_legend = if room[0] < LEAST_WIDTH { LEGEND_ROOM } else { LEGEND_ROOM * 0.6 };
        let Drawing { figure, legend } = self.drawing(step, [room[0], room[1] - for_legend]);
        legend.beneath(figure, room[0])
    }

    fn framed(&self, step: usize) -> Figure {
        let Drawing { figure: body, legend } = self.drawing(step, ROOM);
        let width = body.width.max(LEAST_WIDTH);
        let mut figure = Figure::new(width, 0.0).described(body.description.clone());
        let conventions = TextStyle::new(SMALLEST_TYPE).inked(Ink::Muted).paragraph(&self.wording.conventions(), width);
        let caption = sentences([self.moment(step), pass_note(self.replay, step)]);
        figure.append(0.0, TextStyle::new(20.0).bold().paragraph(&self.wording.title(), width), Anchor::Start);
        figure.append(0.0, conventions, Anchor::Start);
        figure.append_body(12.0, body, Anchor::Middle);
        figure.append(12.0, TextStyle::new(14.0).paragraph(&caption, width), Anchor::Start);
        figure.append(6.0, legend.figure(width, 12.0, Anchor::Start), Anchor::Start);
        figure.padded(18.0)
    }

    fn moment(&self, step: usize) -> Prose {
        let (replay, expanded) = (self.replay, self.replay.expansion_count());
        match step {
            _ if step == replay.last_step() => {
                prose!("{} Nodes expanded: {}.", self.wording.ending_of(replay), thousands(expanded))
            }
            0 => "Before the first expansion.".into(),
            _ => prose!("After expansion {} of {}.", thousands(step), thousands(expanded)),
        }
    }
}

/// Says that only one pass of several is drawn.
pub(super) fn pass_note(replay: &Replay, step: usize) -> Prose {
    let past = replay.events()[..replay.time_after(step)].iter();
    let pass = past.rev().find_map(|event| if let RecordedEvent::Iteration(pass) = event { Some(*pass) } else { None });
    let (passes, bounds) = (replay.bounds().len(), replay.bounds());
    let note = |pass: usize| prose!("This is pass {} of {passes}, with the bound {}.", pass + 1, bounds[pass]);
    pass.filter(|_| passes > 1).map(note).unwrap_or_default()
}

/// Several searches in one figure, each under its name, with one legend; and the caption.
pub(crate) fn canvases_together(views: &[CanvasView<'_>], width: f32) -> (Figure, Prose) {
    const GAP: Point = [14.0, 10.0];
    let drawn = |width: f32, across: usize| {
        let (side, mut legend) = ((width + GAP[0]) / across as f32 - GAP[0] - 0.1, Legend::default());
        let panel = |view: &CanvasView<'_>| {
            let framing =
                Framing { is_detailed: views.len() == 1, ..Framing::new([side, side.min(460.0)], Extent::Whole) };
            let drawing = view.canvas.draw(&snapshot(view.replay, view.step, &view.labels), framing);
            legend.merge(drawing.legend);
            let heading = prose!("{}{}{}", bold(view.wording.method()), Prose::line_break(), view.moment(view.step));
            let heading = TextStyle::new(SMALLEST_TYPE).centred().paragraph(&heading, side);
            Figure::column(vec![drawing.figure, Figure::new(0.0, 3.0), heading], Anchor::Middle)
        };
        let panels = Figure::in_rows(views.iter().map(panel), width, GAP);
        let about = views.iter().map(|view| prose!("{}. {}", view.wording.title(), view.moment(view.step)));
        legend.beneath(panels, width).described(plain(&sentences(about)))
    };
    let across = match views.len() {
        count @ ..=2 => count,
        3..=6 => 2,
        _ => 3,
    };
    let caption = sentences(views.iter().map(|view| pass_note(view.replay, view.step)));
    (or_on_a_phone(drawn(width, across), Some(drawn(PHONE_WIDTH, 1))), caption)
}
