//! A figure as PNG, by way of its SVG and the embedded fonts.

use std::io::Write;
use std::sync::Arc;

use resvg::{tiny_skia, usvg};

use super::svg::standalone_svg;
use crate::base::error::{Error, Result, refuse};
use crate::base::note::{Note, remark};
use crate::typeset::figure::{Anchor, Face, Figure, Label, Mark, Palette};

/// Twice the size on screen is sharp on a projector.
const SHARP: f32 = 2.0;
const MOST_PIXELS: f32 = 80e6;
const LONGEST_SIDE: f32 = 30_000.0;

pub(super) fn write(figure: &Figure, palette: Palette, out: &mut dyn Write, notes: &mut Vec<Note>) -> Result<()> {
    let (width, height) = (figure.width.ceil(), figure.height.ceil());
    let scale = SHARP.min((MOST_PIXELS / (width * height)).sqrt()).min(LONGEST_SIDE / width.max(height));
    if scale < 0.6 {
        refuse!(
            "at {width} by {height} pixels this is too large for a readable PNG; write SVG or PDF, or draw less of it"
        );
    } else if scale < 1.0 {
        notes.push(remark!("the PNG was scaled to {:.0}% to keep it openable; SVG and PDF stay sharp", scale * 100.0));
    }
    let mut fonts = usvg::fontdb::Database::new();
    // The first font that has a character is the one that stands in for the others.
    for face in Face::ALL.into_iter().rev() {
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(face.data())));
    }
    let options = usvg::Options { fontdb: Arc::new(fonts), ..usvg::Options::default() };
    let lacking = figure.characters_without_glyphs();
    let figure = Figure { marks: in_runs_of_one_font(&figure.marks), ..figure.clone() };
    let svg = standalone_svg(&figure, palette).replace(|c| lacking.contains(&c), &Face::MISSING_GLYPH.to_string());
    let tree = usvg::Tree::from_str(&svg, &options).map_err(Error::input)?;
    let pixmap = tiny_skia::Pixmap::new((width * scale) as u32, (height * scale) as u32);
    let mut pixmap = pixmap.ok_or_else(|| Error::input("the figure is empty"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(out.write_all(&pixmap.encode_png().map_err(Error::input)?)?)
}

/// The renderer sets a whole label in another font, which is wider, if its own lacks one character.
fn in_runs_of_one_font(marks: &[Mark]) -> Vec<Mark> {
    let in_runs = |mark: &Mark| match mark {
        Mark::Text(label) => runs(label).into_iter().map(Mark::Text).collect(),
        Mark::Group { at, tag, marks } => vec![Mark::Group { at: *at, tag: *tag, marks: in_runs_of_one_font(marks) }],
        Mark::Box { .. } | Mark::Path { .. } => vec![mark.clone()],
    };
    marks.iter().flat_map(in_runs).collect()
}

/// The spaces and marks between two foreign words stay with them, so that those read from right to left keep their order.
fn runs(label: &Label) -> Vec<Label> {
    let is_foreign = |c: char| label.face.for_char(c) != Some(label.face);
    if !label.text.contains(is_foreign) {
        return vec![label.clone()];
    }
    let mut along = -label.face.width(&label.text, label.size) * label.anchor.share();
    let (mut runs, mut rest) = (Vec::new(), label.text.as_str());
    while !rest.is_empty() {
        let length = if rest.starts_with(is_foreign) {
            let end = rest.find(|c: char| c.is_alphanumeric() && !is_foreign(c)).unwrap_or(rest.len());
            rest[..end].trim_end_matches(|c| !is_foreign(c)).len()
        } else {
            rest.find(is_foreign).unwrap_or(rest.len())
        };
        let (run, text) = (&rest[..length], rest[..length].trim_start());
        along += label.face.width(run, label.size);
        let ([x, y], offset) = (label.at, along - label.face.width(text, label.size));
        let at = if label.turned { [x, y - offset] } else { [x + offset, y] };
        runs.push(Label { at, text: text.into(), anchor: Anchor::Start, ..label.clone() });
        rest = &rest[length..];
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::typeset::figure::TextStyle;

    #[test]
    fn a_line_with_a_missing_character_keeps_its_width() {
        let (text, style) = ("The little trail is still all that it is: 東京 till it fills", TextStyle::new(14.0));
        let mut figure = Figure::new(600.0, 20.0);
        figure.text([0.0, 10.0], text, style);
        let mut png = Vec::new();
        write(&figure, Palette::Colour, &mut png, &mut Vec::new()).unwrap();
        let pixmap = tiny_skia::Pixmap::decode_png(&png).unwrap();
        let dark = (0..pixmap.width()).cycle().zip(pixmap.pixels()).filter(|(_, pixel)| pixel.red() < 100);
        let right = dark.map(|(x, _)| x).max().unwrap() as f32 / SHARP;
        assert!((right - style.width(text)).abs() < 4.0, "it ends at {right}");
    }

    #[test]
    fn text_reaches_the_pixels_in_every_face() {
        for (face, text) in [
            (Face::Regular, "Tile"),
            (Face::Bold, "Tile"),
            (Face::Mono, "Tile"),
            (Face::Regular, "ძმა"),
            (Face::Bold, "東京"),
        ] {
            let mut figure = Figure::new(60.0, 20.0);
            figure.text([2.0, 10.0], text, TextStyle { face, ..TextStyle::new(14.0) });
            let mut png = Vec::new();
            write(&figure, Palette::Colour, &mut png, &mut Vec::new()).unwrap();
            let dark =
                tiny_skia::Pixmap::decode_png(&png).unwrap().pixels().iter().filter(|pixel| pixel.red() < 100).count();
            assert!(dark > 100, "{face:?} left {dark} dark pixels");
        }
    }
}
