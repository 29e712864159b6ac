//! A figure as PNG, by way of its SVG and the embedded fonts.

use std::io::Write;
use std::sync::Arc;

use resvg::{tiny_skia, usvg};

use super::svg::standalone_svg;
use crate::base::error::{Error, Result, refuse};
use crate::base::note::{Note, remark};
use crate::typeset::figure::{Face, Figure, Palette};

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
    for face in Face::ALL {
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(face.data())));
    }
    let options = usvg::Options { fontdb: Arc::new(fonts), ..usvg::Options::default() };
    let lacking = figure.characters_without_glyphs();
    let svg = standalone_svg(figure, palette).replace(|c| lacking.contains(&c), &Face::MISSING_GLYPH.to_string());
    let tree = usvg::Tree::from_str(&svg, &options).map_err(Error::input)?;
    let pixmap = tiny_skia::Pixmap::new((width * scale) as u32, (height * scale) as u32);
    let mut pixmap = pixmap.ok_or_else(|| Error::input("the figure is empty"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(out.write_all(&pixmap.encode_png().map_err(Error::input)?)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::typeset::figure::TextStyle;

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
