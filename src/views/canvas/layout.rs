//! How panels, each a drawing with a heading, share the room that they have.

use crate::typeset::figure::{Anchor, Figure, Point, TextStyle};

const GAP: Point = [24.0, 10.0];
const HEADING_GAP: f32 = 12.0;
/// More panels than fit at this size make the figure taller.
const SMALLEST_DRAWING: f32 = 90.0;

/// Panels in rows and columns.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    cols: usize,
    /// To the left of each drawing, and not over it.
    pub has_headings_beside: bool,
    /// The room for one drawing.
    pub drawing: Point,
    /// What the usual heading needs.
    text_width: f32,
}

impl Layout {
    /// The one in which drawings of this aspect are largest.
    pub fn best(count: usize, aspect: f32, room: Point, style: TextStyle) -> Self {
        let layout = |cols: usize, has_headings_beside: bool| {
            let share = |axis: usize, parts: usize| (room[axis] + GAP[axis]) / parts as f32 - GAP[axis];
            let (width, height) = (share(0, cols), share(1, count.div_ceil(cols)));
            let text_width = style.size * if has_headings_beside { 7.8 } else { 15.5 };
            let drawing = if has_headings_beside {
                [width - text_width - HEADING_GAP, height]
            } else {
                [width, height - 2.0 * style.leading() - 2.0]
            };
            Self { cols, has_headings_beside, drawing: [drawing[0], drawing[1].max(SMALLEST_DRAWING)], text_width }
        };
        let layouts = (1..=count).flat_map(|cols| [layout(cols, true), layout(cols, false)]);
        let drawn_width = |layout: &Self| layout.drawing[0].min(layout.drawing[1] * aspect);
        let usable = layouts.filter(|layout| layout.drawing[0] >= SMALLEST_DRAWING);
        usable.max_by(|one, other| drawn_width(one).total_cmp(&drawn_width(other))).unwrap_or(layout(1, false))
    }

    pub fn heading_width(self, drawing_width: f32) -> f32 {
        if self.has_headings_beside { self.text_width } else { drawing_width.max(self.text_width.min(self.drawing[0])) }
    }

    /// Each panel is a heading and a drawing.
    pub fn arrange(self, panels: Vec<(Figure, Figure)>) -> Figure {
        let tallest = panels.iter().map(|(heading, _)| heading.height).fold(0.0, f32::max);
        let panel = |(heading, drawing): (Figure, Figure)| {
            if self.has_headings_beside {
                Figure::row([heading, drawing], HEADING_GAP)
            } else {
                Figure::column(vec![Figure { height: tallest + 2.0, ..heading }, drawing], Anchor::Start)
            }
        };
        let (mut panels, mut figure) = (panels.into_iter().map(panel).peekable(), Figure::default());
        while panels.peek().is_some() {
            let gap = if figure.marks.is_empty() { 0.0 } else { GAP[1] };
            figure.append(gap, Figure::row(panels.by_ref().take(self.cols), GAP[0]), Anchor::Start);
        }
        figure
    }
}
