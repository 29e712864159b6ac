//! One small exporter for each format. They know figures and documents, and nothing of search.

mod bundle;
mod escape;
mod flow;
mod paginate;
mod paint;
mod pdf;
mod png;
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

use super::document::{Block, Document};
use super::figure::{Figure, Palette};
use crate::base::choice::choice;
use crate::base::error::{Result, refuse};
use crate::base::note::{Note, StandIn};
use crate::base::words::thousands;

const POINTS_PER_PIXEL: f32 = 0.75;
/// About a thousand pages.
const MOST_TYPESET: usize = 3000;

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

/// How things are to be set.
pub(crate) struct Exporter {
    pub palette: Palette,
    pub paper: Paper,
    /// The width of plain text.
    pub columns: usize,
    pub templates: Templates,
}

impl Default for Exporter {
    fn default() -> Self {
        Self { palette: Palette::Colour, paper: Paper::A4, columns: 88, templates: Templates::default() }
    }
}

impl Exporter {
    /// Returns what the user should be told.
    pub fn document(&self, document: Document, format: Format, out: &mut dyn Write) -> Result<Vec<Note>> {
        let length = |block: &Block| if let Block::Table(table) = block { table.rows.len() / 4 } else { 1 };
        if !matches!(format, Format::Text | Format::Markdown)
            && document.blocks.iter().map(length).sum::<usize>() > MOST_TYPESET
        {
            refuse!(
                "{format} takes at most {} steps, or four times as many rows; choose fewer, or write text",
                thousands(MOST_TYPESET)
            );
        }
        let lacking = match format {
            Format::Text => templated::write(document, Dialect::Text, self, out)?,
            Format::Markdown => templated::write(document, Dialect::Markdown, self, out)?,
            Format::Html => templated::write(document, Dialect::Html, self, out)?,
            Format::Tex => templated::write(document, Dialect::Tex, self, out)?,
            Format::Pdf => pdf::write_document(&document, self, out)?,
            other => refuse!("a document cannot be written as {other}"),
        };
        Ok(report(&lacking, format))
    }

    /// Returns what the user should be told.
    pub fn figure(&self, figure: &Figure, format: Format, out: &mut dyn Write) -> Result<Vec<Note>> {
        let mut notes = Vec::new();
        let lacking = match format {
            Format::Svg => {
                out.write_all(svg::standalone_svg(figure, self.palette).as_bytes()).map(|()| BTreeSet::new())?
            }
            Format::Png => png::write(figure, self.palette, out, &mut notes).map(|()| paint::lacking(figure))?,
            Format::Pdf => pdf::write_figure(figure, self.palette, out).map(|()| paint::lacking(figure))?,
            Format::Tex => tikz::write_standalone(figure, self, out)?,
            other => refuse!("a figure cannot be written as {other}"),
        };
        notes.extend(report(&lacking, format));
        Ok(notes)
    }
}

fn report(lacking: &BTreeSet<char>, format: Format) -> Vec<Note> {
    let stand_in = if format == Format::Tex { StandIn::Code } else { StandIn::Box };
    let note = Note::MissingGlyphs { characters: lacking.iter().copied().collect(), stand_in };
    if lacking.is_empty() { Vec::new() } else { vec![note] }
}
