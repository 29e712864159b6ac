//! A figure as a TikZ picture.

use std::collections::BTreeSet;
use std::fmt::Write;

use minijinja::{Value, context};

use super::escape::tex_can_set;
use super::{Dialect, Exporter, POINTS_PER_PIXEL};
use crate::base::error::{Result, refuse};
use crate::typeset::figure::{Anchor, Face, Figure, Ink, Label, Mark, Point, Px, Segment, Stroke};

/// TeX's dimensions end at 16,383 points.
pub(super) const LONGEST_SIDE: f32 = 21_000.0;

pub(super) fn write_standalone(
    figure: &Figure,
    exporter: &Exporter,
    out: &mut dyn std::io::Write,
) -> Result<BTreeSet<char>> {
    if !figure.fits([LONGEST_SIDE; 2]) {
        refuse!("this is larger than TeX's largest page; write SVG or PDF, or draw less of it");
    }
    let points = |pixels: f32| (pixels * POINTS_PER_PIXEL).ceil() as u32 + 2;
    let context = context! {
        drawing => Value::from_safe_string(tikz(figure, 1.0)),
        width => points(figure.width),
        height => points(figure.height),
    };
    exporter.templates.render("figure.tex", context, exporter, out)?;
    Ok(figure.characters_lacking(&|_, c| tex_can_set(c)))
}

/// Coordinates stay in pixels, so that they are easy to edit.
pub(super) fn tikz(figure: &Figure, scale: f32) -> String {
    let unit = POINTS_PER_PIXEL * scale;
    let mut out = format!("\\begin{{tikzpicture}}[x={unit:.3}bp, y=-{unit:.3}bp, inner sep=0, line join=round]\n");
    _ = writeln!(out, r"\useasboundingbox (0,0) rectangle ({},{});", Px(figure.width), Px(figure.height));
    draw(&mut out, &figure.marks, [0.0; 2], unit);
    out + r"\end{tikzpicture}"
}

fn draw(out: &mut String, marks: &[Mark], origin: Point, unit: f32) {
    let at = |point: &Point| format!("({},{})", Px(origin[0] + point[0]), Px(origin[1] + point[1]));
    for run in marks.chunk_by(runs_on) {
        match &run[0] {
            Mark::Box { at: corner, size, radius, fill, stroke } => {
                let rounded = format!("rounded corners={}bp", Px(radius.min(size[0].min(size[1]) / 2.0) * unit));
                let far = [corner[0] + size[0], corner[1] + size[1]];
                _ = writeln!(
                    out,
                    r"\path[{}, {rounded}] {} rectangle {};",
                    paint(*fill, *stroke, unit),
                    at(corner),
                    at(&far)
                );
            }
            Mark::Path { start, segments, fill, stroke } => {
                _ = write!(out, r"\path[{}] {}", paint(*fill, *stroke, unit), at(start));
                for segment in segments {
                    _ = match segment {
                        Segment::Move(to) => write!(out, "\n  {}", at(to)),
                        Segment::Line(to) => write!(out, " -- {}", at(to)),
                        Segment::Curve(first, second, to) => {
                            write!(out, " .. controls {} and {} .. {}", at(first), at(second), at(to))
                        }
                    };
                }
                out.push_str(";\n");
            }
            Mark::Text(label) => text(out, label, &run[1..], &at(&label.at), unit),
            Mark::Group { at, marks, .. } => draw(out, marks, [origin[0] + at[0], origin[1] + at[1]], unit),
        }
    }
}

fn paint(fill: Option<Ink>, stroke: Option<Stroke>, unit: f32) -> String {
    let stroke = stroke.map(|Stroke { ink, width, dashed }| {
        format!("draw={}, line width={}bp{}", ink.name(), Px(width * unit), if dashed { ", dashed" } else { "" })
    });
    fill.map(|ink| format!("fill={}", ink.name())).into_iter().chain(stroke).collect::<Vec<_>>().join(", ")
}

/// Whether the second mark goes on with the line of the first. TeX's font is narrower than ours, so it must space them.
fn runs_on(one: &Mark, other: &Mark) -> bool {
    let (Mark::Text(one), Mark::Text(other)) = (one, other) else { return false };
    let is_alike =
        [one, other].iter().all(|label| label.anchor == Anchor::Start && !label.turned && label.ink == one.ink);
    let is_level = (one.at[1] - other.at[1]).abs() < 0.01 && (one.size - other.size).abs() < 0.01;
    is_alike && is_level && (-0.1..one.size * 0.4).contains(&gap(one, other))
}

fn gap(one: &Label, other: &Label) -> f32 {
    other.at[0] - one.at[0] - one.face.width(&one.text, one.size)
}

fn face_command(face: Face) -> &'static str {
    match face {
        Face::Bold => r"\bfseries",
        Face::Italic => r"\itshape",
        Face::Mono => r"\ttfamily",
        Face::Regular | Face::Fallback => "",
    }
}

/// `rest` are the labels that go on with its line.
fn text(out: &mut String, label: &Label, rest: &[Mark], at: &str, unit: f32) {
    let anchor = match label.anchor {
        Anchor::Start => "base west",
        Anchor::Middle => "base",
        Anchor::End => "base east",
    };
    let face = face_command(label.face);
    let turn = if label.turned { ", rotate=90" } else { "" };
    _ = write!(
        out,
        r"\node[anchor={anchor}, text={}{turn}, font=\sized{{{}}}{face}] at {at} {{",
        label.ink.name(),
        Px(label.size * unit)
    );
    Dialect::Tex.escape_into(out, &label.text);
    let mut last = label;
    for next in rest.iter().filter_map(|mark| if let Mark::Text(next) = mark { Some(next) } else { None }) {
        _ = write!(out, r"{}{{\normalfont{} ", if gap(last, next) > 0.1 { " " } else { "" }, face_command(next.face));
        Dialect::Tex.escape_into(out, &next.text);
        out.push('}');
        last = next;
    }
    out.push_str("};\n");
}
