//! A plotters backend that adds marks to a figure.

use std::convert::Infallible;

use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color, FontStyle, IntoFont, RGBColor, ShapeStyle, TextStyle as PlotStyle};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind};

use crate::typeset::figure::{Anchor, Face, Figure, Ink, Mark, Palette, Point, Segment, Stroke, TextStyle};

/// Plotters works in whole units, so it is given finer ones than pixels.
pub(super) const OVERSAMPLING: f32 = 10.0;

pub(super) struct FigureBackend<'a>(pub &'a mut Figure);

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

fn rgb(ink: Ink) -> RGBColor {
    let [red, green, blue] = ink.rgb(Palette::Colour);
    RGBColor(red, green, blue)
}

pub(super) fn colour(ink: Ink, width: f32) -> ShapeStyle {
    Color::stroke_width(&rgb(ink), (width * OVERSAMPLING) as u32)
}

pub(super) fn font(style: TextStyle) -> PlotStyle<'static> {
    let weight = if style.face == Face::Bold { FontStyle::Bold } else { FontStyle::Normal };
    let across = match style.anchor {
        Anchor::Start => HPos::Left,
        Anchor::Middle => HPos::Center,
        Anchor::End => HPos::Right,
    };
    ("sans-serif", style.size * OVERSAMPLING, weight)
        .into_font()
        .color(&rgb(style.ink))
        .pos(Pos::new(across, VPos::Center))
}

fn ink_of(colour: BackendColor) -> Ink {
    Ink::all().find(|ink| ink.rgb(Palette::Colour) == <[u8; 3]>::from(colour.rgb)).unwrap_or(Ink::Text)
}

fn point((x, y): BackendCoord) -> Point {
    [x as f32 / OVERSAMPLING, y as f32 / OVERSAMPLING]
}

fn paint(style: &impl BackendStyle, filled: bool) -> (Option<Ink>, Option<Stroke>) {
    let ink = ink_of(style.color());
    (filled.then_some(ink), (!filled).then(|| Stroke::solid(ink, style.stroke_width() as f32 / OVERSAMPLING)))
}

fn type_of(style: &impl BackendTextStyle) -> TextStyle {
    let anchor = match style.anchor().h_pos {
        HPos::Left => Anchor::Start,
        HPos::Center => Anchor::Middle,
        HPos::Right => Anchor::End,
    };
    let face = if matches!(style.style(), FontStyle::Bold) { Face::Bold } else { Face::Regular };
    TextStyle { size: style.size() as f32 / OVERSAMPLING, face, ink: ink_of(style.color()), anchor }
}

#[allow(clippy::unnecessary_wraps, reason = "each is the whole body of methods that must return this")]
impl FigureBackend<'_> {
    fn path(
        &mut self,
        corners: impl IntoIterator<Item = BackendCoord>,
        style: &impl BackendStyle,
        filled: bool,
    ) -> Drawn {
        let (mut points, (fill, stroke)) = (corners.into_iter().map(point), paint(style, filled));
        self.0.marks.extend(points.next().map(|start| Mark::Path {
            start,
            segments: points.map(Segment::Line).collect(),
            fill,
            stroke,
        }));
        Ok(())
    }

    fn boxed(&mut self, one: Point, other: Point, radius: f32, (fill, stroke): (Option<Ink>, Option<Stroke>)) -> Drawn {
        let (at, size) =
            ([0, 1].map(|axis| one[axis].min(other[axis])), [0, 1].map(|axis| (one[axis] - other[axis]).abs()));
        self.0.marks.push(Mark::Box { at, size, radius, fill, stroke });
        Ok(())
    }
}

impl DrawingBackend for FigureBackend<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        ((self.0.width * OVERSAMPLING) as u32, (self.0.height * OVERSAMPLING) as u32)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, colour: BackendColor) -> Drawn {
        self.draw_rect(at, (at.0 + 1, at.1 + 1), &colour, true)
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.path([from, to], style, false)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, path: I, style: &S) -> Drawn {
        self.path(path, style, false)
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, corners: I, style: &S) -> Drawn {
        self.path(corners, style, true)
    }

    fn draw_rect<S: BackendStyle>(&mut self, one: BackendCoord, other: BackendCoord, style: &S, fill: bool) -> Drawn {
        self.boxed(point(one), point(other), 1.0, paint(style, fill))
    }

    fn draw_circle<S: BackendStyle>(&mut self, centre: BackendCoord, radius: u32, style: &S, fill: bool) -> Drawn {
        let (centre, radius) = (point(centre), radius as f32 / OVERSAMPLING);
        self.boxed(centre.map(|value| value - radius), centre.map(|value| value + radius), radius, paint(style, fill))
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        let ([x, y], set) = (point(at), type_of(style));
        let drop = match style.anchor().v_pos {
            VPos::Top => set.size / 2.0,
            VPos::Center => 0.0,
            VPos::Bottom => -set.size / 2.0,
        };
        self.0.text([x, y + drop], text, set);
        Ok(())
    }

    fn estimate_text_size<S: BackendTextStyle>(
        &self,
        text: &str,
        style: &S,
    ) -> Result<(u32, u32), DrawingErrorKind<Infallible>> {
        Ok(((type_of(style).width(text) * OVERSAMPLING) as u32, style.size() as u32))
    }
}
