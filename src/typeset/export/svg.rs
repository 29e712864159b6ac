//! A figure as SVG.

use std::fmt::Write;

use super::Dialect;
use crate::typeset::figure::{Anchor, Face, Figure, Ink, Label, Mark, Palette, Point, Px, Segment, Stroke};
use crate::typeset::prose::harmless;

const SANS: &str = "Inter, 'Helvetica Neue', Arial, 'Liberation Sans', sans-serif";
const MONO: &str = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

pub(super) fn standalone_svg(figure: &Figure, palette: Palette) -> String {
    let mut svg = Svg { out: String::new(), palette: Some(palette) };
    svg.open(figure, &format!(r#" xmlns="http://www.w3.org/2000/svg" font-family="{SANS}""#));
    svg.out.push_str(r##"<rect width="100%" height="100%" fill="#fff"/>"##);
    svg.close(figure) + "\n"
}

/// For use inside a page, whose style sheet gives the colours.
pub(crate) fn inline_svg(figure: &Figure) -> String {
    let mut svg = Svg { out: String::new(), palette: None };
    svg.open(figure, "");
    svg.close(figure)
}

struct Svg {
    out: String,
    palette: Option<Palette>,
}

impl Svg {
    fn open(&mut self, figure: &Figure, attributes: &str) {
        let (width, height) = (figure.width.ceil(), figure.height.ceil());
        let label = Dialect::Html.prose(&harmless(&figure.description));
        _ = write!(
            self.out,
            r#"<svg{attributes} width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" aria-label="{label}">"#
        );
    }

    fn close(mut self, figure: &Figure) -> String {
        self.marks(&figure.marks);
        self.out + "</svg>"
    }

    fn marks(&mut self, marks: &[Mark]) {
        let styled = marks.iter().map(|mark| (self.style(mark), mark));
        if self.palette.is_some() {
            return styled.collect::<Vec<_>>().iter().for_each(|(style, mark)| self.mark(mark, style));
        }
        // A page holds many figures, so marks of one style state it once.
        for alike in gathered_by_style(styled).chunk_by(|one, other| one.0 == other.0) {
            match alike {
                [(style, _), _, ..] if !style.is_empty() => {
                    _ = write!(self.out, "<g{style}>");
                    alike.iter().for_each(|(_, mark)| self.mark(mark, ""));
                    self.out.push_str("</g>");
                }
                _ => alike.iter().for_each(|(style, mark)| self.mark(mark, style)),
            }
        }
    }

    fn colour(&self, ink: Ink) -> String {
        self.palette.map_or_else(|| format!("var(--{})", ink.name()), |palette| format!("#{}", ink.hex(palette)))
    }

    /// The attributes that a mark could inherit.
    fn style(&self, mark: &Mark) -> String {
        match mark {
            Mark::Box { fill, stroke, .. } => self.paint(*fill, *stroke),
            Mark::Path { fill, stroke, .. } => format!(r#" stroke-linejoin="round"{}"#, self.paint(*fill, *stroke)),
            Mark::Text(label) => self.text_style(label),
            Mark::Group { .. } => String::new(),
        }
    }

    fn paint(&self, fill: Option<Ink>, stroke: Option<Stroke>) -> String {
        let mut paint = format!(r#" fill="{}""#, fill.map_or_else(|| "none".into(), |ink| self.colour(ink)));
        if let Some(Stroke { ink, width, dashed }) = stroke {
            _ = write!(paint, r#" stroke="{}" stroke-width="{width}""#, self.colour(ink));
            if dashed {
                _ = write!(paint, r#" stroke-dasharray="{} {}""#, Stroke::DASH[0], Stroke::DASH[1]);
            }
        }
        paint
    }

    fn text_style(&self, label: &Label) -> String {
        let mut style = format!(r#" font-size="{}" fill="{}""#, label.size, self.colour(label.ink));
        _ = match label.face {
            Face::Bold => write!(style, r#" font-weight="700""#),
            Face::Italic => write!(style, r#" font-style="italic""#),
            Face::Mono => write!(style, r#" font-family="{MONO}""#),
            Face::Regular | Face::Fallback => Ok(()),
        };
        style
            + match label.anchor {
                Anchor::Start => "",
                Anchor::Middle => r#" text-anchor="middle""#,
                Anchor::End => r#" text-anchor="end""#,
            }
    }

    fn mark(&mut self, mark: &Mark, style: &str) {
        let pair = |point: &[f32; 2]| format!("{} {}", Px(point[0]), Px(point[1]));
        match mark {
            Mark::Box { at, size, radius, .. } => {
                let [x, y, width, height, radius] = [at[0], at[1], size[0], size[1], *radius].map(Px);
                _ = write!(
                    self.out,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"{style}/>"#
                );
            }
            Mark::Path { start, segments, .. } => {
                _ = write!(self.out, r#"<path d="M{}"#, pair(start));
                for segment in segments {
                    _ = match segment {
                        Segment::Move(to) => write!(self.out, "M{}", pair(to)),
                        Segment::Line(to) => write!(self.out, "L{}", pair(to)),
                        Segment::Curve(first, second, to) => {
                            write!(self.out, "C{} {} {}", pair(first), pair(second), pair(to))
                        }
                    };
                }
                _ = write!(self.out, r#""{style}/>"#);
            }
            Mark::Text(label) => self.text(label, style),
            Mark::Group { at, tag, marks } => {
                _ = write!(self.out, r#"<g transform="translate({})""#, pair(at));
                if let (Some((kind, number)), None) = (tag, self.palette) {
                    _ = write!(self.out, r#" data-{kind}="{number}""#);
                }
                self.out.push('>');
                self.marks(marks);
                self.out.push_str(if self.palette.is_some() { "</g>\n" } else { "</g>" });
            }
        }
    }

    fn text(&mut self, label: &Label, style: &str) {
        let [x, y] = label.at.map(Px);
        _ = write!(self.out, r#"<text x="{x}" y="{y}"{style}"#);
        // A viewer that lacks our font is to keep to its widths. Scripts that it does not cover were not measured well.
        let text = label.text.trim_matches(' ');
        if text.chars().count() > 3 && text.chars().all(|c| matches!(c, ..'\u{530}' | '\u{2000}'..'\u{2300}')) {
            let width = label.face.width(text, label.size).round();
            _ = write!(self.out, r#" textLength="{width}" lengthAdjust="spacingAndGlyphs""#);
        }
        if label.turned {
            _ = write!(self.out, r#" transform="rotate(-90 {x} {y})""#);
        }
        self.out.push('>');
        Dialect::Html.escape_into(&mut self.out, &label.text);
        self.out.push_str("</text>");
    }
}

/// Moves each mark back to the last one of its style, unless it would pass under another on the way.
fn gathered_by_style<'a>(marks: impl Iterator<Item = (String, &'a Mark)>) -> Vec<(String, &'a Mark)> {
    const FURTHEST: usize = 40;
    let mut gathered: Vec<(String, &Mark)> = Vec::new();
    for (style, mark) in marks {
        let mut earlier = gathered.iter().enumerate().rev().take(FURTHEST);
        let stop = earlier.find(|(_, (other_style, other))| *other_style == style || may_overlap(mark, other));
        let place = stop.filter(|(_, other)| other.0 == style).map_or(gathered.len(), |(index, _)| index + 1);
        gathered.insert(place, (style, mark));
    }
    gathered
}

fn may_overlap(one: &Mark, other: &Mark) -> bool {
    let (Some(one), Some(other)) = (corners(one), corners(other)) else { return true };
    (0..2).all(|axis| one[0][axis] < other[1][axis] && other[0][axis] < one[1][axis])
}

/// The top left and bottom right of a mark, if they are quick to find.
fn corners(mark: &Mark) -> Option<[Point; 2]> {
    match mark {
        Mark::Box { at, size, stroke: None, .. } => Some([*at, [at[0] + size[0], at[1] + size[1]]]),
        Mark::Text(Label { at: [x, y], text, size, anchor, turned: false, .. }) => {
            let width = 0.7 * size * text.len() as f32;
            let left = match anchor {
                Anchor::Start => *x,
                Anchor::Middle => x - width / 2.0,
                Anchor::End => x - width,
            };
            Some([[left, y - 0.75 * size], [left + width, y + 0.2 * size]])
        }
        Mark::Box { .. } | Mark::Text(_) | Mark::Path { .. } | Mark::Group { .. } => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_share_a_style_only_where_none_would_be_hidden() {
        let groups = |last_left: f32| {
            let mut figure = Figure::new(30.0, 10.0);
            for (left, ink) in [(0.0, Ink::Tile), (10.0, Ink::Tint), (last_left, Ink::Tile)] {
                figure.fill([left, 0.0], [9.0; 2], 0.0, ink);
            }
            inline_svg(&figure).matches("<g").count()
        };
        assert_eq!([groups(20.0), groups(15.0)], [1, 0]);
    }
}
