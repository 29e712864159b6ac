//! A figure at another size: enlarged, laid out again, or cut down to its body.

use std::fmt;
use std::sync::Arc;

use super::{Anchor, Figure, Label, Mark, Point, Segment, Stroke};

const BODY: Option<(&str, usize)> = Some(("body", 0));

/// Lays a figure out again for another width.
#[derive(Clone)]
pub(crate) struct Redraw(Arc<dyn Fn(f32) -> Figure + Send + Sync>);

impl fmt::Debug for Redraw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Redraw")
    }
}

impl Figure {
    /// Says how to lay it out for another width. That is forgotten if another figure is placed in it.
    pub fn redrawn_by(self, redraw: impl Fn(f32) -> Self + Send + Sync + 'static) -> Self {
        Self { redraw: Some(Redraw(Arc::new(redraw))), ..self }
    }

    /// Laid out again for this width, if it can be.
    pub fn redrawn(&self, width: f32) -> Option<Self> {
        self.redraw.as_ref().map(|redraw| redraw.0(width).described(self.description.clone()))
    }

    /// Side by side, but one under another where the room is too narrow for that.
    pub fn abreast(parts: Vec<Self>, gap: f32) -> Self {
        Self::row(parts.clone(), gap).redrawn_by(move |room| {
            let fitted = |part: &Self| (part.width > room).then(|| part.redrawn(room)).flatten();
            Self::in_rows(parts.iter().map(|part| fitted(part).unwrap_or_else(|| part.clone())), room, [gap; 2])
        })
    }

    /// Like the words of a centred paragraph.
    pub fn in_rows(parts: impl IntoIterator<Item = Self>, room: f32, gap: Point) -> Self {
        let mut rows: Vec<Self> = Vec::new();
        for part in parts {
            let row = rows.pop_if(|row| row.width + gap[0] + part.width <= room);
            rows.push(Self::row(row.into_iter().chain([part]), gap[0]));
        }
        rows.iter_mut().rev().skip(1).for_each(|row| row.height += gap[1]);
        Self::column(rows, Anchor::Middle)
    }

    /// Everything in it grows alike, type too.
    pub fn scaled(mut self, factor: f32) -> Self {
        self.marks.iter_mut().for_each(|mark| mark.scale(factor));
        Self { marks: self.marks, ..Self::new(self.width * factor, self.height * factor).described(self.description) }
    }

    /// As [`append`](Self::append), for the part that [`bare`](Self::bare) keeps.
    pub fn append_body(&mut self, gap: f32, body: Self, anchor: Anchor) {
        self.body_size = Some([body.width, body.height]);
        self.append(gap, body, anchor);
        if let Some(Mark::Group { tag, .. }) = self.marks.last_mut() {
            *tag = BODY;
        }
    }

    /// Its body alone, with no title, legend or margin.
    pub fn bare(&self) -> Self {
        match (self.body_size, body_among(&self.marks)) {
            (Some([width, height]), Some(marks)) => {
                Self { marks: marks.to_vec(), ..Self::new(width, height).described(self.description.clone()) }
            }
            _ => self.clone(),
        }
    }
}

fn body_among(marks: &[Mark]) -> Option<&[Mark]> {
    marks.iter().find_map(|mark| match mark {
        Mark::Group { tag, marks, .. } if *tag == BODY => Some(&marks[..]),
        Mark::Group { marks, .. } => body_among(marks),
        Mark::Box { .. } | Mark::Path { .. } | Mark::Text(_) => None,
    })
}

impl Mark {
    fn scale(&mut self, factor: f32) {
        let grow = |point: &mut Point| *point = point.map(|value| value * factor);
        let thicken = |stroke: &mut Option<Stroke>| stroke.iter_mut().for_each(|stroke| stroke.width *= factor);
        match self {
            Self::Box { at, size, radius, stroke, .. } => {
                [at, size].into_iter().for_each(grow);
                *radius *= factor;
                thicken(stroke);
            }
            Self::Path { start, segments, stroke, .. } => {
                grow(start);
                for segment in segments {
                    match segment {
                        Segment::Line(to) | Segment::Move(to) => grow(to),
                        Segment::Curve(first, second, to) => [first, second, to].into_iter().for_each(grow),
                    }
                }
                thicken(stroke);
            }
            Self::Text(Label { at, size, .. }) => {
                grow(at);
                *size *= factor;
            }
            Self::Group { at, marks, .. } => {
                grow(at);
                marks.iter_mut().for_each(|mark| mark.scale(factor));
            }
        }
    }
}
