//! Hands a document to the template of a text format.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Arc;

use base64::Engine;
use minijinja::{Value, context};

use super::escape::tex_can_set;
use super::flow::{CELL_PADDING, WIDTH, cell_widths, printed_parts, scale_to_fit};
use super::tikz::tikz;
use super::{Dialect, Exporter, POINTS_PER_PIXEL, inline_svg, text};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::typeset::document::{Block, Card, Document, Image, ImageFormat, PHONE_WIDTH, PRINT_AREA, Table, card_rows};
use crate::typeset::figure::Figure;
use crate::typeset::prose::{Prose, sentences};

/// Returns the characters that could not be set.
pub(super) fn write(
    document: Document,
    dialect: Dialect,
    exporter: &Exporter,
    out: &mut dyn Write,
) -> Result<BTreeSet<char>> {
    let (template, lacking) = match dialect {
        Dialect::Markdown => ("document.md", BTreeSet::new()),
        Dialect::Html => ("document.html", BTreeSet::new()),
        Dialect::Tex => {
            let parts = super::flow::strips(&document).into_iter().flat_map(|strip| strip.parts);
            ("document.tex", parts.flat_map(|part| part.figure.characters_lacking(&|_, c| tex_can_set(c))).collect())
        }
        Dialect::Text | Dialect::Dot => ("document.txt", BTreeSet::new()),
    };
    let Document { title, subtitles, blocks } = document;
    exporter.templates.render(
        template,
        context! { title, subtitles, blocks => blocks_value(blocks, dialect, exporter.columns) },
        exporter,
        out,
    )?;
    Ok(lacking)
}

/// Each block is drawn only when the template reaches it, so a long document needs little memory.
pub(crate) fn blocks_value(blocks: Vec<Block>, dialect: Dialect, columns: usize) -> Value {
    let blocks = Arc::new(blocks);
    Value::make_iterable(move || {
        let blocks = Arc::clone(&blocks);
        (0..blocks.len()).map(move |index| Setter { dialect, columns }.block(&blocks[index]))
    })
}

#[derive(Clone, Copy)]
struct Setter {
    dialect: Dialect,
    columns: usize,
}

fn values<T>(items: impl IntoIterator<Item = T>, value: impl FnMut(T) -> Value) -> Value {
    items.into_iter().map(value).collect::<Vec<_>>().into()
}

impl Setter {
    fn block(self, block: &Block) -> Value {
        match block {
            Block::Heading(level, text) => context! { kind => "heading", level => *level, text => text.marked() },
            Block::Paragraph(text) => context! { kind => "paragraph", text => text.marked() },
            Block::Note(text) => context! { kind => "note", text => text.marked() },
            Block::Aside(text) => context! { kind => "aside", text => text.marked() },
            Block::Terms(terms) => self.block(&Block::Aside(sentences(terms.clone()))),
            Block::List(items) => {
                let items = values(
                    items,
                    |item| context! { depth => item.depth, marker => item.marker.as_str(), text => item.text.marked() },
                );
                context! { kind => "list", items }
            }
            Block::Code(code) => {
                context! { kind => "code", lines => values(code.lines(), |line| self.code_line(line)) }
            }
            Block::Cards { cards, leads } => self.cards(cards, *leads),
            Block::Figure(figure, caption) => self.figure(figure, caption),
            Block::Image(image, caption) => self.image(image, caption),
            Block::FigureOr(figure, _)
                if self.dialect == Dialect::Html || self.dialect == Dialect::Tex && figure.fits(PRINT_AREA) =>
            {
                self.figure(figure, &Prose::new())
            }
            Block::Table(table) if matches!(self.dialect, Dialect::Html | Dialect::Tex) => {
                match &printed_parts(table)[..] {
                    [whole] => self.table(whole),
                    parts => context! { kind => "together", blocks => values(parts, |part| self.table(part)) },
                }
            }
            Block::Table(table) => self.table(table),
            Block::Together(blocks) | Block::Floating(blocks) | Block::FigureOr(_, blocks) => {
                context! { kind => "together", blocks => values(blocks, |block| self.block(block)) }
            }
            Block::PageBreak => context! { kind => "page-break" },
        }
    }

    fn code_line(self, line: &str) -> Value {
        match self.dialect {
            Dialect::Tex => line.replace(' ', "\u{a0}").into(),
            Dialect::Markdown => Value::from_safe_string(line.into()),
            _ => line.into(),
        }
    }

    fn drawing(self, figure: &Figure) -> Value {
        Value::from_safe_string(match self.dialect {
            Dialect::Html => inline_svg(figure),
            Dialect::Tex => tikz(figure, scale_to_fit(figure)),
            _ => String::new(),
        })
    }

    fn figure(self, figure: &Figure, caption: &Prose) -> Value {
        let is_wide = self.dialect == Dialect::Html && figure.width > PHONE_WIDTH * 1.15;
        let narrow = is_wide.then(|| figure.redrawn(PHONE_WIDTH)).flatten();
        context! {
            kind => "figure",
            drawing => self.drawing(figure),
            narrow => narrow.as_ref().map_or_else(|| "".into(), |narrow| self.drawing(narrow)),
            width => narrow.as_ref().unwrap_or(figure).width.ceil() as u32,
            caption => caption.marked(),
        }
    }

    /// To a template it is a figure.
    fn image(self, image: &Image, caption: &Prose) -> Value {
        let [width, height] = image.size.map(f32::round);
        let description = self.dialect.prose(&image.description);
        let drawing = match self.dialect {
            Dialect::Html => {
                let format = if image.format == ImageFormat::Png { "png" } else { "jpeg" };
                let data = base64::engine::general_purpose::STANDARD.encode(&*image.bytes);
                format!(
                    r#"<img src="data:image/{format};base64,{data}" width="{width}" height="{height}" alt="{description}">"#
                )
            }
            Dialect::Tex => {
                // A name that TeX would read as commands finds no file, and the description stands in.
                let path = image
                    .path
                    .replace('\\', "/")
                    .replace(|c: char| !c.is_alphanumeric() && !" ./:_-+(),".contains(c), "?");
                let picture = format!(r"\includegraphics[width={}bp]{{{path}}}", width * POINTS_PER_PIXEL);
                format!(r"\IfFileExists{{{path}}}{{{picture}}}{{\emph{{Missing picture: {description}}}}}")
            }
            Dialect::Text | Dialect::Markdown | Dialect::Dot => String::new(),
        };
        context! { kind => "figure", drawing => Value::from_safe_string(drawing), narrow => "", width => 0, caption => caption.marked() }
    }

    fn cards(self, cards: &[Card], leads: bool) -> Value {
        let drawings = match self.dialect {
            Dialect::Tex => values(card_rows(cards, leads, WIDTH), |row| self.drawing(&row)),
            Dialect::Html => values(cards, |card| self.drawing(&card.drawing())),
            _ => vec![Value::from_safe_string(text::cards(cards, self.columns))].into(),
        };
        let cards = values(cards, |card| {
            context! {
                heading => card.heading.marked(),
                tone => card.tone.name(),
                lines => card.lines.clone(),
                verdict => card.verdict.marked(),
            }
        });
        context! { kind => "cards", cards, leads, drawings }
    }

    fn table(self, table: &Table) -> Value {
        let widths = if matches!(self.dialect, Dialect::Html | Dialect::Tex) || table.is_form {
            cell_widths(table)
        } else {
            vec![0.0; table.columns.len()]
        };
        // A form's rules take some of the width.
        let points = |pixels: f32| (pixels * POINTS_PER_PIXEL - if table.is_form { 0.5 } else { 0.0 }).floor() as u32;
        let columns = values(table.columns.iter().zip(&widths), |(column, &width)| {
            context! { title => column.title.marked(), numeric => column.is_numeric, points => points(width) }
        });
        let drawing = Value::from_safe_string(if self.dialect == Dialect::Text {
            text::table(table, self.columns)
        } else {
            String::new()
        });
        let points = points(widths.iter().map(|width| width + 2.0 * CELL_PADDING).sum::<f32>() - 2.0 * CELL_PADDING);
        context! {
            kind => "table",
            columns,
            rows => values(&table.rows, |row| row.clone().into()),
            form => table.is_form,
            drawing,
            points,
        }
    }
}
