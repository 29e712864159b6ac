//! One small exporter for each format. They know figures and documents, and nothing of search.

mod bundle;
mod deck;
mod escape;
#[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "LaTeX needs only its widths and characters"))]
mod flow;
#[cfg(feature = "pdf")]
mod paginate;
#[cfg(feature = "pdf")]
mod paint;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "quiz")]
mod quiz;
mod svg;
mod templated;
mod templates;
mod text;
mod tikz;

use std::collections::BTreeSet;
use std::io::Write;

pub(crate) use escape::{Dialect, csv_cell};
pub(crate) use svg::inline_svg;
pub(crate) use templated::blocks_value;
pub(crate) use templates::{DEFAULT_TEMPLATES, Templates};

use super::document::{Block, Document, Quiz, explain_terms_once};
use super::figure::{Figure, Palette};
use crate::base::choice::choice;
use crate::base::error::{Result, refuse};
use crate::base::note::{Note, StandIn};
use crate::base::words::thousands;

const POINTS_PER_PIXEL: f32 = 0.75;
/// About a thousand pages.
const MOST_TYPESET: usize = 3000;
/// A wider figure would have to shrink until it could not be read.
const WIDEST_PNG: f32 = 50_000.0;

choice! {
    /// A format to write.
    #[non_exhaustive]
    pub enum Format {
        /// Plain text
        Text = "txt" | "text",
        /// Markdown
        Markdown = "md" | "markdown",
        /// One HTML file that needs no network
        Html = "html" | "htm",
        /// LaTeX with TikZ, for pdflatex
        Tex = "tex" | "tikz" | "latex",
        /// PDF
        Pdf = "pdf",
        /// Graphviz DOT
        Dot = "dot" | "gv",
        /// SVG
        Svg = "svg",
        /// PNG
        Png = "png",
        /// CSV
        Csv = "csv",
        /// JSON
        Json = "json",
        /// The event log, as JSON Lines
        Log = "jsonl" | "ndjson" | "log",
        /// A trace for the Posthoc debugger
        Posthoc = "posthoc",
        /// A course file
        Toml = "toml",
        /// One student's results for Gradescope
        Gradescope = "gradescope",
        /// A quiz in Moodle XML
        Moodle = "moodle" | "xml",
        /// A quiz for Canvas, as a QTI package
        Qti = "qti" | "canvas" | "zip",
    }
}

choice! {
    pub(crate) enum Paper {
        /// 210 by 297 mm
        A4 = "a4",
        /// 8.5 by 11 inches
        Letter = "letter",
    }
}

impl Format {
    pub(crate) const QUIZZES: [Self; 2] = [Self::Moodle, Self::Qti];

    /// Refuses a document of too many blocks. A caller that can count them before making them asks first.
    pub(crate) fn check_length(self, blocks: usize) -> Result<()> {
        if blocks > MOST_TYPESET && !matches!(self, Self::Text | Self::Markdown | Self::Csv) {
            refuse!(
                "a typeset document takes at most {} steps, or four times as many rows; choose fewer with --steps, or \
                 write the walkthrough or the table as text",
                thousands(MOST_TYPESET)
            );
        }
        Ok(())
    }

    /// Refuses a figure that is known, before it is drawn, to be at least this wide.
    pub(crate) fn check_width(self, pixels: f32) -> Result<()> {
        let widest = match self {
            Self::Png => WIDEST_PNG,
            Self::Tex => tikz::LONGEST_SIDE,
            _ => f32::INFINITY,
        };
        if pixels > widest {
            refuse!(
                "at over {} pixels across this is too large for {self}; write SVG or PDF, or draw less of it",
                thousands(pixels)
            );
        }
        Ok(())
    }
}

/// How things are to be set.
pub(crate) struct Exporter {
    pub palette: Palette,
    pub paper: Paper,
    /// The width of plain text.
    pub columns: usize,
    pub templates: Templates,
    /// Whether a figure loses its title and its legend.
    pub is_bare: bool,
}

impl Default for Exporter {
    fn default() -> Self {
        Self {
            palette: Palette::Colour,
            paper: Paper::A4,
            columns: 88,
            templates: Templates::default(),
            is_bare: false,
        }
    }
}

impl Exporter {
    /// Returns what the user should be told.
    pub fn document(&self, mut document: Document, format: Format, out: &mut dyn Write) -> Result<Vec<Note>> {
        let length = |block: &Block| if let Block::Table(table) = block { table.rows.len() / 4 } else { 1 };
        format.check_length(document.blocks.iter().map(length).sum())?;
        explain_terms_once(&mut document.blocks, &mut Vec::new());
        let lacking = match format {
            Format::Text => templated::write(document, Dialect::Text, self, out)?,
            Format::Markdown => templated::write(document, Dialect::Markdown, self, out)?,
            Format::Html => templated::write(document, Dialect::Html, self, out)?,
            Format::Tex => templated::write(document, Dialect::Tex, self, out)?,
            #[cfg(feature = "pdf")]
            Format::Pdf => pdf::write_document(&document, self, out)?,
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => return not_built(format, "pdf"),
            other => refuse!("a document cannot be written as {other}"),
        };
        let idle = self.is_bare.then(|| Note::no_effect("bare", "on a document; it is for a figure"));
        Ok(report(&lacking, format).into_iter().chain(idle).collect())
    }

    /// Returns what the user should be told.
    pub fn figure(&self, figure: &Figure, format: Format, out: &mut dyn Write) -> Result<Vec<Note>> {
        // A hair of margin keeps the outer half of each outline.
        let bare = self.is_bare.then(|| figure.bare().padded(2.0));
        let figure = bare.as_ref().unwrap_or(figure);
        match format {
            Format::Svg => {
                Ok(out.write_all(svg::standalone_svg(figure, self.palette).as_bytes()).map(|()| Vec::new())?)
            }
            #[cfg(feature = "png")]
            Format::Png => {
                let mut notes = Vec::new();
                png::write(figure, self.palette, out, &mut notes)?;
                Ok([notes, report(&figure.characters_without_glyphs(), format)].concat())
            }
            #[cfg(not(feature = "png"))]
            Format::Png => not_built(format, "png"),
            #[cfg(feature = "pdf")]
            Format::Pdf => {
                pdf::write_figure(figure, self.palette, out)?;
                Ok(report(&figure.characters_without_glyphs(), format))
            }
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => not_built(format, "pdf"),
            Format::Tex => Ok(report(&tikz::write_standalone(figure, self, out)?, format)),
            other => refuse!("a figure cannot be written as {other}"),
        }
    }

    /// Returns what the user should be told.
    #[cfg_attr(not(feature = "quiz"), allow(unused_variables, clippy::unused_self, reason = "it can only refuse"))]
    pub fn quiz(&self, quiz: &Quiz, format: Format, out: &mut dyn Write) -> Result<Vec<Note>> {
        #[cfg(feature = "quiz")]
        return quiz::write(quiz, format, self, out);
        #[cfg(not(feature = "quiz"))]
        not_built(format, "quiz")
    }
}

#[cfg(not(all(feature = "pdf", feature = "png", feature = "quiz")))]
fn not_built(format: Format, feature: &str) -> Result<Vec<Note>> {
    refuse!(
        "this build of tiletrace cannot write {format}; choose another format, or build with the feature '{feature}'"
    )
}

fn report(lacking: &BTreeSet<char>, format: Format) -> Vec<Note> {
    let stand_in = if format == Format::Tex { StandIn::Code } else { StandIn::Box };
    let note = Note::MissingGlyphs { characters: lacking.iter().copied().collect(), stand_in };
    if lacking.is_empty() { Vec::new() } else { vec![note] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_optional_format_is_written_or_refused_by_name() {
        for (format, is_built) in [(Format::Pdf, cfg!(feature = "pdf")), (Format::Png, cfg!(feature = "png"))] {
            let mut out = Vec::new();
            let written = Exporter::default().figure(&Figure::new(9.0, 9.0), format, &mut out);
            assert_eq!((written.is_ok(), out.is_empty()), (is_built, !is_built));
            if let Err(error) = written {
                assert!(error.to_string().ends_with(&format!("the feature '{format}'")), "{error}");
            }
        }
    }
}
