//! One model for everything that is read from top to bottom: walkthroughs, tables, reports,
//! handouts and worksheets. It is set as text, Markdown, HTML, LaTeX or PDF.

mod cards;
mod deck;
mod dollars_and_stars;
mod image;
mod markdown;
#[cfg_attr(not(feature = "quiz"), allow(dead_code, reason = "only the exporters of quizzes read them"))]
mod quiz;

pub(crate) use cards::{Card, card_rows};
pub(crate) use deck::{Deck, SLIDE, SLIDE_BODY, Slide};
pub(crate) use dollars_and_stars::{MathsError, with_maths};
pub(crate) use image::{Image, ImageFormat};
pub(crate) use markdown::blocks_from_markdown;
pub(crate) use quiz::{Answer, Quiz, QuizParagraph, QuizQuestion};

use super::figure::{Figure, Point};
use super::prose::{LINE_BREAK, Part, Prose, prose, sentences};

/// The room for a figure on a page of A4 or Letter, in pixels.
pub(crate) const PRINT_AREA: Point = [660.0, 800.0];
/// The room for a figure on a phone, in pixels.
pub(crate) const PHONE_WIDTH: f32 = 362.0;

/// A title and a column of blocks, in no format yet.
#[derive(Debug, Clone, Default)]
pub(crate) struct Document {
    pub title: Prose,
    /// Lines under the title: the conventions, a course, an author.
    pub subtitles: Vec<Prose>,
    pub blocks: Vec<Block>,
}

/// One piece of a document, as wide as the page.
#[derive(Debug, Clone)]
pub(crate) enum Block {
    /// Level 1 is a section of the document.
    Heading(u8, Prose),
    Paragraph(Prose),
    /// Something not to be missed.
    Note(Prose),
    /// Small print, such as what was left out.
    Aside(Prose),
    /// Small print that explains terms, a sentence each. A document says each sentence only the first time.
    Terms(Vec<Prose>),
    List(Vec<Item>),
    Code(String),
    /// States side by side. With `leads`, an arrow runs from the first to the rest.
    Cards {
        cards: Vec<Card>,
        leads: bool,
    },
    /// Text and Markdown leave figures out.
    Figure(Figure, Prose),
    /// A figure, and what says the same where it cannot be shown or would print too small.
    FigureOr(Figure, Vec<Block>),
    /// A picture from a file, and its caption.
    Image(Image, Prose),
    Table(Table),
    /// Blocks that a page break must not part.
    Together(Vec<Block>),
    /// Blocks that may be printed a little later, rather than leave a gap. If they are a section, they stay one.
    Floating(Vec<Block>),
    PageBreak,
}

#[derive(Debug, Clone)]
pub(crate) struct Item {
    pub depth: usize,
    /// `•` or `1.`
    pub marker: String,
    pub text: Prose,
}

/// Rows of prose under titled columns.
#[derive(Debug, Clone, Default)]
pub(crate) struct Table {
    pub columns: Vec<Column>,
    /// A row of one cell runs across all the columns.
    pub rows: Vec<Vec<Prose>>,
    /// Ruled, with room to write.
    pub is_form: bool,
    /// A form whose rows have room for just one line of writing.
    pub is_tight: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Column {
    pub title: Prose,
    pub is_numeric: bool,
    /// In a form, its share of the width.
    pub share: f32,
}

impl Table {
    /// A title that begins with `>` heads a column of numbers.
    pub fn new<T: Part>(titles: impl IntoIterator<Item = T>) -> Self {
        let column = |title: T| {
            let title = prose!("{}", title);
            match title.strip_prefix('>') {
                Some(title) => Column { title, is_numeric: true, share: 1.0 },
                None => Column { title, is_numeric: false, share: 1.0 },
            }
        };
        Self { columns: titles.into_iter().map(column).collect(), ..Self::default() }
    }

    /// Each column has a title, and its share of the width.
    pub fn form<T: Part>(columns: impl IntoIterator<Item = (T, f32)>) -> Self {
        let column = |(title, share)| Column { title: prose!("{}", title), is_numeric: false, share };
        Self { columns: columns.into_iter().map(column).collect(), is_form: true, ..Self::default() }
    }

    pub fn with_rows(self, rows: impl IntoIterator<Item = Vec<Prose>>) -> Self {
        Self { rows: rows.into_iter().collect(), ..self }
    }

    pub fn spans(&self, row: &[Prose]) -> bool {
        row.len() < self.columns.len()
    }

    /// Each column's width within `room`: the narrow ones keep theirs, and the rest share what is left,
    /// if possible so that no word is cut.
    pub(super) fn column_widths(&self, room: f32, measure: impl Fn(&str, bool) -> f32) -> Vec<f32> {
        if self.is_form {
            return self.form_widths(room);
        }
        let mut widths = self.widest(&measure, &[LINE_BREAK]);
        if widths.iter().sum::<f32>() <= room {
            return widths;
        }
        let words = Some(self.widest(&measure, &[LINE_BREAK, ' '])).filter(|words| words.iter().sum::<f32>() <= room);
        let mut unsettled: Vec<usize> = (0..widths.len()).collect();
        let mut left = room;
        while !unsettled.is_empty() {
            let share = left / unsettled.len() as f32;
            let least = |column: usize| words.as_ref().map_or(0.0, |words| words[column]);
            let narrow = unsettled.iter().position(|&column| widths[column] <= share);
            let unbreakable = || unsettled.iter().position(|&column| least(column) > share);
            let column = unsettled.remove(narrow.or_else(unbreakable).unwrap_or(0));
            let reserved: f32 = unsettled.iter().map(|&other| least(other)).sum();
            widths[column] = widths[column].min(share.max(least(column))).min(left - reserved);
            left -= widths[column];
        }
        widths
    }

    /// By the columns' shares, but with room to write three digits in each.
    fn form_widths(&self, room: f32) -> Vec<f32> {
        let least = (room / self.columns.len() as f32).min(32.0);
        let shares: f32 = self.columns.iter().map(|column| column.share).sum();
        let spare = || self.columns.iter().map(|column| (room * column.share / shares - least).max(0.0));
        let kept = (room - least * self.columns.len() as f32) / spare().sum::<f32>().max(0.01);
        spare().map(|spare| least + spare * kept).collect()
    }

    /// The table in parts that each fit `room` with no word cut. Each part repeats the first column.
    pub(super) fn parts(&self, room: f32, measure: impl Fn(&str, bool) -> f32) -> Vec<Self> {
        // Words as long as this may be cut, as one of them would fill a part.
        let widths: Vec<f32> =
            self.widest(&measure, &[LINE_BREAK, ' ']).into_iter().map(|it| it.min(room / 3.0)).collect();
        let mut parts = vec![vec![0]];
        for column in 1..widths.len() {
            let fits = |part: &mut Vec<usize>| part.iter().map(|&it| widths[it]).sum::<f32>() + widths[column] <= room;
            let mut part = parts.pop_if(|part| self.is_form || fits(part)).unwrap_or_else(|| vec![0]);
            part.push(column);
            parts.push(part);
        }
        let part =
            |columns: Vec<usize>| Self {
                columns: columns.iter().filter_map(|&column| self.columns.get(column).cloned()).collect(),
                rows: (self.rows.iter())
                    .map(|row| {
                        if self.spans(row) { row.clone() } else { columns.iter().map(|&it| row[it].clone()).collect() }
                    })
                    .collect(),
                ..*self
            };
        parts.into_iter().map(part).collect()
    }

    /// For each column, its widest piece of text between `separators`.
    fn widest(&self, measure: &impl Fn(&str, bool) -> f32, separators: &[char]) -> Vec<f32> {
        let rows = || self.rows.iter().filter(|row| !self.spans(row));
        let widest = |(index, column): (usize, &Column)| {
            let pieces = rows().flat_map(|row| row[index].marked().split(separators));
            let titles = column.title.marked().split(separators).map(|piece| measure(piece, true));
            pieces.map(|piece| measure(piece, false)).chain(titles).fold(0.0, f32::max)
        };
        self.columns.iter().enumerate().map(widest).collect()
    }
}

impl Block {
    pub fn heading(level: u8, text: impl Into<Prose>) -> Self {
        Self::Heading(level, text.into())
    }

    pub fn paragraph(text: impl Into<Prose>) -> Self {
        Self::Paragraph(text.into())
    }

    pub fn bullets(texts: impl IntoIterator<Item = Prose>) -> Self {
        Self::List(texts.into_iter().map(|text| Item { depth: 0, marker: "•".into(), text }).collect())
    }

    pub fn cards(cards: Vec<Card>) -> Self {
        Self::Cards { cards, leads: false }
    }

    /// The same block, with its headings one level down.
    pub fn demoted(self) -> Self {
        match self {
            Self::Heading(level, text) => Self::Heading((level + 1).min(3), text),
            Self::Together(blocks) => Self::Together(blocks.into_iter().map(Self::demoted).collect()),
            Self::Floating(blocks) => Self::Floating(blocks.into_iter().map(Self::demoted).collect()),
            other => other,
        }
    }
}

/// Turns each [`Block::Terms`] into small print, less the sentences in `said`, to which it adds the rest.
pub(super) fn explain_terms_once(blocks: &mut Vec<Block>, said: &mut Vec<Prose>) {
    blocks.retain_mut(|block| {
        match block {
            Block::Terms(terms) => {
                terms.retain(|term| !term.is_empty() && !said.contains(term));
                if terms.is_empty() {
                    return false;
                }
                said.extend(terms.clone());
                *block = Block::Aside(sentences(terms.clone()));
            }
            Block::Together(inner) | Block::Floating(inner) => explain_terms_once(inner, said),
            _ => {}
        }
        true
    });
}
