//! A drawing as plain shapes, in CSS pixels with y downwards. Boards, trees, graphs, charts and
//! typeset pages are all figures, so each format needs just one small exporter.

mod fonts;
mod ink;
mod picture;
mod resizing;
mod text_style;

use std::collections::BTreeSet;

pub(crate) use fonts::Face;
pub(crate) use ink::{Ink, Palette};
pub(crate) use picture::{Cell, Picture, Scale, TileGrid, Tone};
pub(crate) use text_style::TextStyle;
pub(super) use text_style::natural_width;

pub(crate) type Point = [f32; 2];

/// At 0.75 points a pixel this prints at over 8 points.
pub(crate) const SMALLEST_TYPE: f32 = 11.0;

/// A drawing of a known size, which any exporter can write.
#[derive(Debug, Clone, Default)]
pub(crate) struct Figure {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
    /// For a reader who cannot see it.
    pub description: String,
    /// Set by [`Figure::redrawn_by`].
    pub redraw: Option<resizing::Redraw>,
    /// Set by [`Figure::append_body`].
    pub body_size: Option<Point>,
}

/// One shape or piece of text in a figure.
#[derive(Debug, Clone)]
pub(crate) enum Mark {
    Box {
        at: Point,
        size: Point,
        radius: f32,
        fill: Option<Ink>,
        stroke: Option<Stroke>,
    },
    Path {
        start: Point,
        segments: Vec<Segment>,
        fill: Option<Ink>,
        stroke: Option<Stroke>,
    },
    Text(Label),
    /// Marks moved by `at`. A page's script finds them by `tag`, if there is one.
    Group {
        at: Point,
        tag: Option<(&'static str, usize)>,
        marks: Vec<Mark>,
    },
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Segment {
    Line(Point),
    Curve(Point, Point, Point),
    /// Begins another piece of the same path. When it is filled, a piece that runs the other way round is a hole.
    Move(Point),
}

impl Mark {
    /// One path of several pieces, each of which begins with a [`Segment::Move`]. `None` if there are none.
    pub fn in_pieces(mut segments: Vec<Segment>, fill: Option<Ink>, stroke: Option<Stroke>) -> Option<Self> {
        let &Segment::Move(start) = segments.first()? else { return None };
        segments.remove(0);
        Some(Self::Path { start, segments, fill, stroke })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Stroke {
    pub ink: Ink,
    pub width: f32,
    pub dashed: bool,
}

impl Stroke {
    pub const DASH: [f32; 2] = [4.0, 3.0];

    pub fn solid(ink: Ink, width: f32) -> Self {
        Self { ink, width, dashed: false }
    }

    pub fn dashed(ink: Ink, width: f32) -> Self {
        Self { ink, width, dashed: true }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Label {
    /// On the baseline.
    pub at: Point,
    pub text: String,
    pub size: f32,
    pub face: Face,
    pub ink: Ink,
    pub anchor: Anchor,
    /// Reading upwards.
    pub turned: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// How much of a width lies before the anchor.
    pub fn share(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

impl Figure {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, ..Self::default() }
    }

    pub fn described(self, description: impl Into<String>) -> Self {
        Self { description: description.into(), ..self }
    }

    pub fn fill(&mut self, at: Point, size: Point, radius: f32, ink: Ink) {
        self.marks.push(Mark::Box { at, size, radius, fill: Some(ink), stroke: None });
    }

    pub fn frame(&mut self, at: Point, size: Point, radius: f32, stroke: Stroke) {
        self.marks.push(Mark::Box { at, size, radius, fill: Some(Ink::Paper), stroke: Some(stroke) });
    }

    pub fn line(&mut self, start: Point, end: Point, stroke: Stroke) {
        self.stroke(start, vec![Segment::Line(end)], stroke);
    }

    pub fn stroke(&mut self, start: Point, segments: Vec<Segment>, stroke: Stroke) {
        self.marks.push(Mark::Path { start, segments, fill: None, stroke: Some(stroke) });
    }

    /// An arrowhead at `tip`, pointing away from `from`.
    pub fn arrowhead(&mut self, from: Point, tip: Point, length: f32, ink: Ink) {
        let span = distance(from, tip).max(0.001);
        let [x, y] = [0, 1].map(|axis| (tip[axis] - from[axis]) / span * length);
        let corner = |side: f32| Segment::Line([tip[0] - x - side * y, tip[1] - y + side * x]);
        self.marks.push(Mark::Path {
            start: tip,
            segments: vec![corner(0.42), corner(-0.42)],
            fill: Some(ink),
            stroke: None,
        });
    }

    /// One line in one style, with its middle at the height of `at`.
    pub fn text(&mut self, at: Point, text: impl Into<String>, style: TextStyle) {
        let TextStyle { size, face, ink, anchor } = style;
        self.marks.push(Mark::Text(Label {
            at: [at[0], at[1] + size * 0.36],
            text: text.into(),
            size,
            face,
            ink,
            anchor,
            turned: false,
        }));
    }

    /// Centred text on a patch of paper, to stand on a line.
    pub fn text_on_paper(&mut self, at: Point, text: &str, style: TextStyle) {
        let size = [style.width(text) + 5.0, style.size + 2.0];
        self.fill([at[0] - size[0] / 2.0, at[1] - size[1] / 2.0], size, 3.0, Ink::Paper);
        self.text(at, text, style.centred());
    }

    pub fn place(&mut self, at: Point, figure: Self) {
        self.redraw = None;
        self.marks.push(Mark::Group { at, tag: None, marks: figure.marks });
    }

    /// Adds a figure underneath, growing to hold it.
    pub fn append(&mut self, gap: f32, figure: Self, anchor: Anchor) {
        self.width = self.width.max(figure.width);
        let at = [(self.width - figure.width) * anchor.share(), self.height + gap];
        self.height += gap + figure.height;
        self.place(at, figure);
    }

    /// Side by side, with their tops level.
    pub fn row(parts: impl IntoIterator<Item = Self>, gap: f32) -> Self {
        let mut row = Self::default();
        for part in parts {
            let left = if row.marks.is_empty() { 0.0 } else { row.width + gap };
            (row.width, row.height) = (left + part.width, row.height.max(part.height));
            if !row.description.is_empty() && !part.description.is_empty() {
                row.description.push(' ');
            }
            row.description.push_str(&part.description);
            row.place([left, 0.0], part);
        }
        row
    }

    pub fn column(parts: Vec<Self>, anchor: Anchor) -> Self {
        let mut column = Self::new(parts.iter().map(|part| part.width).fold(0.0, f32::max), 0.0);
        parts.into_iter().for_each(|part| column.append(0.0, part, anchor));
        column
    }

    pub fn padded(self, margin: f32) -> Self {
        let mut padded =
            Self::new(self.width + 2.0 * margin, self.height + 2.0 * margin).described(self.description.clone());
        padded.body_size = self.body_size;
        padded.place([margin; 2], self);
        padded
    }

    pub fn fits(&self, room: Point) -> bool {
        self.width <= room[0] && self.height <= room[1]
    }

    /// The characters in it that no embedded font has.
    #[cfg(any(feature = "pdf", feature = "png"))]
    pub fn characters_without_glyphs(&self) -> BTreeSet<char> {
        self.characters_lacking(&|face, c| face.for_char(c).is_some())
    }

    /// The characters in it that `can_draw` turns down.
    pub fn characters_lacking(&self, can_draw: &impl Fn(Face, char) -> bool) -> BTreeSet<char> {
        let (mut lacking, mut marks) = (BTreeSet::new(), self.marks.iter().collect::<Vec<_>>());
        while let Some(mark) = marks.pop() {
            match mark {
                Mark::Text(label) => lacking.extend(label.text.chars().filter(|&c| !can_draw(label.face, c))),
                Mark::Group { marks: inner, .. } => marks.extend(inner),
                _ => {}
            }
        }
        lacking
    }
}

/// The point that lies this share of the way along.
pub(crate) fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// By `sqrt`, which unlike `hypot` gives the same bits on every machine.
pub(crate) fn distance(one: Point, other: Point) -> f32 {
    let [x, y] = [one[0] - other[0], one[1] - other[1]];
    (x * x + y * y).sqrt()
}

/// Displays a length to a tenth of a pixel, with no needless digits.
pub(crate) struct Px(pub f32);

impl std::fmt::Display for Px {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        ((f64::from(self.0) * 10.0).round() / 10.0 + 0.0).fmt(out)
    }
}
