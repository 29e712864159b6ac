//! A figure as SVG.

use std::fmt::Write;

use super::Dialect;
use crate::typeset::figure::{Anchor, Face, Figure, Ink, Label, Mark, Palette, Px, Segment, Stroke};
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
        figure.marks.iter().for_each(|mark| self.mark(mark));
        self.out + "</svg>"
    }

    fn colour(&self, ink: Ink) -> String {
        self.palette.map_or_else(|| format!("var(--{})", ink.name()), |palette| format!("#{}", ink.hex(palette)))
    }

    fn paint(&mut self, fill: Option<Ink>, stroke: Option<Stroke>) {
        _ = write!(self.out, r#" fill="{}""#, fill.map_or_else(|| "none".into(), |ink| self.colour(ink)));
        if let Some(Stroke { ink, width, dashed }) = stroke {
            _ = write!(self.out, r#" stroke="{}" stroke-width="{width}""#, self.colour(ink));
            if dashed {
                _ = write!(self.out, r#" stroke-dasharray="{} {}""#, Stroke::DASH[0], Stroke::DASH[1]);
            }
        }
        self.out.push_str("/>");
    }

    fn mark(&mut self, mark: &Mark) {
        let pair = |point: &[f32; 2]| format!("{} {}", Px(point[0]), Px(point[1]));
        match mark {
            Mark::Box { at, size, radius, fill, stroke } => {
                let [x, y, width, height, radius] = [at[0], at[1], size[0], size[1], *radius].map(Px);
                _ = write!(self.out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#);
                self.paint(*fill, *stroke);
            }
            Mark::Path { start, segments, fill, stroke } => {
                _ = write!(self.out, r#"<path d="M{}"#, pair(start));
                for segment in segments {
                    _ = match segment {
                        Segment::Line(to) => write!(self.out, "L{}", pair(to)),
                        Segment::Curve(first, second, to) => {
                            write!(self.out, "C{} {} {}", pair(first), pair(second), pair(to))
                        }
                    };
                }
                self.out.push_str(r#"" stroke-linejoin="round""#);
                self.paint(*fill, *stroke);
            }
            Mark::Text(label) => self.text(label),
            Mark::Group { at, tag, marks } => {
                _ = write!(self.out, r#"<g transform="translate({})""#, pair(at));
                if let (Some((kind, number)), None) = (tag, self.palette) {
                    _ = write!(self.out, r#" data-{kind}="{number}""#);
                }
                self.out.push('>');
                marks.iter().for_each(|mark| self.mark(mark));
                self.out.push_str(if self.palette.is_some() { "</g>\n" } else { "</g>" });
            }
        }
    }

    fn text(&mut self, label: &Label) {
        let [x, y] = label.at.map(Px);
        _ = write!(self.out, r#"<text x="{x}" y="{y}" font-size="{}" fill="{}""#, label.size, self.colour(label.ink));
        _ = match label.face {
            Face::Bold => write!(self.out, r#" font-weight="700""#),
            Face::Italic => write!(self.out, r#" font-style="italic""#),
            Face::Mono => write!(self.out, r#" font-family="{MONO}""#),
            Face::Regular | Face::Fallback => Ok(()),
        };
        self.out.push_str(match label.anchor {
            Anchor::Start => "",
            Anchor::Middle => r#" text-anchor="middle""#,
            Anchor::End => r#" text-anchor="end""#,
        });
        if label.turned {
            _ = write!(self.out, r#" transform="rotate(-90 {x} {y})""#);
        }
        self.out.push('>');
        Dialect::Html.escape_into(&mut self.out, &label.text);
        self.out.push_str("</text>");
    }
}
