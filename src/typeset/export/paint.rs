//! Paints a figure on a PDF page.

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point as PdfPoint, Transform};
use krilla::paint::{Fill, LineJoin, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};
use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::typeset::figure::{Face, Ink, Label, Mark, Palette, Point, Segment, Stroke};

pub(super) struct Painter {
    palette: Palette,
    fonts: [Font; 5],
}

impl Painter {
    pub fn new(palette: Palette) -> Self {
        Self {
            palette,
            fonts: Face::ALL.map(|face| Font::new(face.data().into(), 0).expect("the embedded fonts are sound")),
        }
    }

    pub fn paint(&self, surface: &mut Surface<'_>, marks: &[Mark], origin: Point) {
        let moved = |point: &Point| [origin[0] + point[0], origin[1] + point[1]];
        for mark in marks {
            match mark {
                Mark::Box { at, size, radius, fill, stroke } => {
                    self.shape(surface, rounded_box(moved(at), *size, *radius), *fill, *stroke)
                }
                Mark::Path { start, segments, fill, stroke } => {
                    let mut path = PathBuilder::new();
                    path.move_to(moved(start)[0], moved(start)[1]);
                    for segment in segments {
                        match segment {
                            Segment::Move(to) => path.move_to(moved(to)[0], moved(to)[1]),
                            Segment::Line(to) => path.line_to(moved(to)[0], moved(to)[1]),
                            Segment::Curve(first, second, to) => {
                                let [first, second, to] = [first, second, to].map(moved);
                                path.cubic_to(first[0], first[1], second[0], second[1], to[0], to[1]);
                            }
                        }
                    }
                    self.shape(surface, path.finish(), *fill, *stroke);
                }
                Mark::Text(label) => self.text(surface, label, moved(&label.at)),
                Mark::Group { at, marks, .. } => self.paint(surface, marks, moved(at)),
            }
        }
    }

    fn set_inks(&self, surface: &mut Surface<'_>, fill: Option<Ink>, stroke: Option<Stroke>) {
        let colour = |ink: Ink| {
            let [red, green, blue] = ink.rgb(self.palette);
            rgb::Color::new(red, green, blue).into()
        };
        surface.set_fill(fill.map(|ink| Fill { paint: colour(ink), ..Fill::default() }));
        surface.set_stroke(stroke.map(|Stroke { ink, width, dashed }| krilla::paint::Stroke {
            paint: colour(ink),
            width,
            line_join: LineJoin::Round,
            dash: dashed.then(|| StrokeDash { array: Stroke::DASH.into(), offset: 0.0 }),
            ..krilla::paint::Stroke::default()
        }));
    }

    fn shape(&self, surface: &mut Surface<'_>, path: Option<Path>, fill: Option<Ink>, stroke: Option<Stroke>) {
        self.set_inks(surface, fill, stroke);
        if let Some(path) = path {
            surface.draw_path(&path);
        }
    }

    fn text(&self, surface: &mut Surface<'_>, label: &Label, [x, y]: Point) {
        self.set_inks(surface, Some(label.ink), None);
        let transform =
            if label.turned { Transform::from_row(0.0, -1.0, 1.0, 0.0, x, y) } else { Transform::from_translate(x, y) };
        surface.push_transform(&transform);
        let drawable = |c: char| {
            if c == '\u{a0}' {
                (label.face, ' ')
            } else {
                label.face.for_char(c).map_or((Face::Fallback, Face::MISSING_GLYPH), |face| (face, c))
            }
        };
        let mut along = -label.face.width(&label.text, label.size) * label.anchor.share();
        for (stretch, is_right_to_left) in in_visual_order(&label.text) {
            let characters: Vec<(Face, char)> = stretch.chars().map(drawable).collect();
            let mut runs: Vec<_> = characters.chunk_by(|one, other| one.0 == other.0).collect();
            let direction = if is_right_to_left { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
            if is_right_to_left {
                runs.reverse();
            }
            for run in runs {
                let (face, text) = (run[0].0, run.iter().map(|(_, c)| c).collect::<String>());
                let font = self.fonts[face as usize].clone();
                surface.draw_text(PdfPoint::from_xy(along, 0.0), font, label.size, &text, false, direction);
                along += face.width(&text, label.size);
            }
        }
        surface.pop();
    }
}

/// The stretches of a line from left to right, each with whether it is read from right to left.
fn in_visual_order(line: &str) -> Vec<(&str, bool)> {
    let text = ParagraphBidiInfo::new(line, Some(Level::ltr()));
    if !text.has_rtl() {
        return vec![(line, false)];
    }
    let (levels, runs) = text.visual_runs(0..line.len());
    runs.into_iter().map(|run| (&line[run.clone()], levels[run.start].is_rtl())).collect()
}

fn rounded_box([left, top]: Point, [width, height]: Point, radius: f32) -> Option<Path> {
    let (right, bottom) = (left + width, top + height);
    let radius = radius.min(width.min(height) / 2.0);
    // How far from a corner the control points of a quarter circle lie.
    let near = radius * 0.4477;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - near, top, right, top + near, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - near, right - near, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + near, bottom, left, bottom - near, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + near, left + near, top, left + radius, top);
    path.close();
    path.finish()
}

#[cfg(test)]
mod tests {
    #[test]
    fn words_that_are_read_from_the_right_stay_one_stretch() {
        assert_eq!(super::in_visual_order("To תל אביב, now"), [("To ", false), ("תל אביב", true), (", now", false)]);
    }
}
