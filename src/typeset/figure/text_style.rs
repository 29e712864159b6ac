//! Sets prose in lines of a given width.

use std::ops::Range;

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::{Anchor, Face, Figure, Ink};
use crate::typeset::maths::{Level, Piece, Shape, pieces};
use crate::typeset::prose::{LINE_BREAK, Prose, Style, spans};

/// How text is set: its size, face, colour and alignment.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TextStyle {
    pub size: f32,
    pub face: Face,
    pub ink: Ink,
    pub anchor: Anchor,
}

impl TextStyle {
    pub const fn new(size: f32) -> Self {
        Self { size, face: Face::Regular, ink: Ink::Text, anchor: Anchor::Start }
    }

    pub const fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    pub const fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { anchor: Anchor::Middle, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        self.face.width(text, self.size)
    }

    pub fn leading(self) -> f32 {
        (self.size * 1.42).round()
    }

    fn styled(self, style: Style) -> Self {
        let face = match style {
            Style::Plain | Style::Node | Style::Maths => self.face,
            Style::Bold => Face::Bold,
            Style::Italic => Face::Italic,
            Style::Code => Face::Mono,
        };
        Self { face, anchor: Anchor::Start, ..self }
    }

    /// The text in stretches of one style each.
    fn runs(self, marked: &str) -> Vec<(String, Run)> {
        let formula = |Piece { text, shape, level }| {
            let style = self.styled(match shape {
                Shape::Upright => Style::Plain,
                Shape::Italic => Style::Italic,
                Shape::Bold => Style::Bold,
            });
            let size = if level == Level::Base { style.size } else { style.size * 0.84 };
            (text, Run { style: Self { size, ..style }, level })
        };
        let span = |(style, text): (Style, &str)| match style {
            Style::Maths => pieces(text).unwrap_or_default().into_iter().map(formula).collect(),
            _ => vec![(text.into(), Run { style: self.styled(style), level: Level::Base })],
        };
        spans(marked).into_iter().flat_map(span).collect()
    }

    /// One figure a line, each `width` wide.
    pub fn lines(self, prose: &Prose, width: f32) -> Vec<Figure> {
        prose.marked().split(LINE_BREAK).flat_map(|line| self.wrapped(line, width)).collect()
    }

    fn wrapped(self, prose: &str, width: f32) -> Vec<Figure> {
        let text = Styled::new(prose, self);
        let words = text.words(width);
        let lines = wrap_first_fit(&words, &[f64::from(width) + 0.01]).into_iter();
        lines.filter_map(|line| Some(text.line(line.first()?.range.start..line.last()?.range.end, width))).collect()
    }

    pub fn paragraph(self, prose: &Prose, width: f32) -> Figure {
        let mut figure = Figure::new(width, 0.0);
        self.lines(prose, width).into_iter().for_each(|line| figure.append(0.0, line, Anchor::Start));
        figure
    }
}

/// The width of marked text on one line.
pub(in crate::typeset) fn natural_width(marked: &str, style: TextStyle) -> f32 {
    style.runs(marked).iter().map(|(text, run)| run.style.width(text)).sum()
}

#[derive(Clone, Copy)]
struct Run {
    style: TextStyle,
    level: Level,
}

struct Styled {
    base: TextStyle,
    text: String,
    runs: Vec<(Range<usize>, Run)>,
}

#[derive(Debug)]
struct Word {
    range: Range<usize>,
    width: f32,
    space: f32,
}

impl Fragment for Word {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

impl Styled {
    fn new(prose: &str, base: TextStyle) -> Self {
        let mut styled = Self { base, text: String::new(), runs: Vec::new() };
        for (text, run) in base.runs(prose) {
            let start = styled.text.len();
            styled.text.push_str(&text);
            match styled.runs.last_mut() {
                Some((range, last)) if (last.style.face, last.level) == (run.style.face, run.level) => {
                    range.end = styled.text.len()
                }
                _ => styled.runs.push((start..styled.text.len(), run)),
            }
        }
        styled
    }

    fn pieces(&self, range: Range<usize>) -> impl Iterator<Item = (&str, Run)> {
        let first = self.runs.partition_point(|(run, _)| run.end <= range.start);
        let overlapping = self.runs[first..].iter().take_while(move |(run, _)| run.start < range.end);
        overlapping.map(move |(run, style)| (&self.text[run.start.max(range.start)..run.end.min(range.end)], *style))
    }

    fn width(&self, range: Range<usize>) -> f32 {
        self.pieces(range).map(|(text, run)| run.style.width(text)).sum()
    }

    /// What is wider than a line is cut at its no-break spaces, and failing that into characters.
    fn words(&self, line_width: f32) -> Vec<Word> {
        let (mut words, mut start) = (Vec::new(), 0);
        for (next, _) in unicode_linebreak::linebreaks(&self.text) {
            // Unicode allows a break after these, but bars enclose absolute values, and hyphens stand in names.
            if self.text[..next].ends_with(['|', '-', '\u{ad}']) && next < self.text.len() {
                continue;
            }
            let end = start + self.text[start..next].trim_end_matches(' ').len();
            let piece = |range: Range<usize>| {
                let space = if range.end == end { self.width(end..next) } else { 0.0 };
                Word { width: self.width(range.clone()), range, space }
            };
            let fits = |range: &Range<usize>| self.width(range.clone()) <= line_width + 0.01;
            let cut = |range: Range<usize>, after: fn(char) -> bool| {
                let parts = self.text[range.clone()].split_inclusive(after);
                parts.scan(range.start, |at, part| Some(std::mem::replace(at, *at + part.len())..*at))
            };
            if fits(&(start..end)) {
                words.push(piece(start..end));
            } else {
                for part in cut(start..end, |c| c == '\u{a0}') {
                    if fits(&part) { words.push(piece(part)) } else { words.extend(cut(part, |_| true).map(piece)) }
                }
            }
            start = next;
        }
        words
    }

    fn line(&self, range: Range<usize>, width: f32) -> Figure {
        let mut figure = Figure::new(width, self.base.leading());
        let middle = figure.height / 2.0;
        let pieces: Vec<_> = self.pieces(range.clone()).collect();
        if let [(text, Run { style, level: Level::Base })] = pieces[..] {
            // Anchored, it stays centred in a viewer whose font is not ours.
            figure.text(
                [width * self.base.anchor.share(), middle],
                text,
                TextStyle { anchor: self.base.anchor, ..style },
            );
            return figure;
        }
        let mut x = (width - self.width(range)) * self.base.anchor.share();
        for (text, Run { style, level }) in pieces {
            let drop = match level {
                Level::Base => 0.0,
                Level::Raised => -0.32 * self.base.size,
                Level::Lowered => 0.26 * self.base.size,
            };
            let indent = style.width(text) - style.width(text.trim_start());
            figure.text([x + indent, middle + drop], text.trim_start(), style);
            x += style.width(text);
        }
        figure
    }
}
