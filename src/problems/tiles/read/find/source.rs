//! A text with what cannot be part of a board overwritten by spaces, so that all else keeps its place.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::base::words::with_plain_line_ends;
use crate::problems::tiles::read::layout::plain;

/// What the groups of these patterns match is overwritten, in this order.
const NOT_BOARD: [&str; 14] = [
    // Comments. `#(` begins a vector in Lisp, and a `#` among tiles may be the blank.
    r"(?s)(/\*.*?\*/|<!--.*?-->)",
    r"(?m)(?:^|[^:0-9_])(//.*)|(//.*[a-zA-Z]{2}.*)",
    r"(?m)(?:^|[^\\])(%.*)",
    r"(#(?:2[aA])?)\(",
    r"(?m)(#.*[a-zA-Z]{2}.*)|^\s*(#+ *$|#(?:[^0-9\n]*[0-9]){6}.*)",
    r"(?m)(?:^|\s)(;+ *[a-zA-Z]{2}.*|-- +[a-zA-Z]{2}.*)",
    // LaTeX: commands whose arguments are no content, then those that set one cell, then all others.
    r"(\\(?:[hv]?phantom|cline|cmidrule|[a-z]*color|[hv]space|rule|label)\*?(?:\[[^\]\n]*\])?(?:\{[^}\n]*\})+)",
    r"(\\[a-zA-Z]+\{|\{\\[a-z]+ )[0-9 ]*(\})|\\\\(\[[0-9.]+[a-z]{2}\])|(\\)_|\\([nr])[0-9 _]",
    r"(\\[a-zA-Z]+\*?|\$|~|\\[\[\]])",
    // Code: a wrapper round one tile, a number's type, and whatever makes a row inside a list of rows.
    r"([A-Za-z][\w.:]*\()[0-9]{1,3}(\))",
    r"\b[0-9]{1,3}(_?[ui](?:8|16|32|64|size)|[uULl])\b",
    r"[\[({,]\s*((?:new +)?[A-Za-z][\w.:<>]{2,}!?(?:\[[0-9]*\])*) *[\[({]|\(((?:list|vector|LIST) )",
    // Arrows, MATLAB's mark for a line that goes on, and the bullets of a list.
    r"(?m)([-=]+>|\bto\b)|[,;] *(\.\.\.) *$",
    r"(?m)^ *([-*]) +(?:\[|[0-9_]{4}|- )",
];

/// The beginning of a LaTeX environment, with its arguments, and its end.
static ENVIRONMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\\(?:(begin)\{[^}\n]*\}(?:\[[^\]\n]*\]|\{(?:[^{}\n]|\{[^{}\n]*\}|\{[0-9a-z|]*\{[^{}\n]*\})*\})*|end\{[^}\n]*\})",
    )
});

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed, and the tests use each")
}

/// Both texts are ASCII and of one length, so an offset means the same place in each, and a byte is a column.
#[derive(Clone)]
pub(super) struct Source {
    pub written: String,
    pub bare: String,
    line_starts: Vec<usize>,
}

/// Parts of lines, as offsets, from top to bottom.
pub(super) type Piece = Vec<Range<usize>>;

impl Source {
    pub fn new(text: &str) -> Self {
        static PATTERNS: LazyLock<[Regex; NOT_BOARD.len()]> = LazyLock::new(|| NOT_BOARD.map(pattern));
        let written: String = with_plain_line_ends(text).chars().map(ascii).collect();
        let line_starts = [0].into_iter().chain(written.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let mut source = Self { bare: written.clone(), written, line_starts };
        source.bracket_environments();
        PATTERNS.iter().for_each(|pattern| source.erase_groups(pattern));
        source
    }

    /// An environment holds its rows as brackets do.
    fn bracket_environments(&mut self) {
        let found = ENVIRONMENT.captures_iter(&self.written);
        let found: Vec<_> = found.filter_map(|it| Some((it.get(0)?.range(), it.get(1).is_some()))).collect();
        for (range, begins) in found {
            self.erase(range.clone());
            self.bare.replace_range(range.start..=range.start, if begins { "{" } else { "}" });
        }
    }

    pub fn erase_groups(&mut self, pattern: &Regex) {
        // Twice, since one match may use up the bracket that the next begins with.
        for _ in 0..2 {
            let groups = |found: regex_lite::Captures<'_>| -> Vec<_> {
                found.iter().skip(1).flatten().map(|group| group.range()).collect()
            };
            let ranges: Vec<_> = pattern.captures_iter(&self.bare).flat_map(groups).collect();
            if ranges.is_empty() {
                return;
            }
            ranges.into_iter().for_each(|range| self.erase(range));
        }
    }

    pub fn erase(&mut self, range: Range<usize>) {
        let spaces: String = self.bare[range.clone()].chars().map(|c| if c == '\n' { c } else { ' ' }).collect();
        self.bare.replace_range(range, &spaces);
    }

    /// The number, from 1, of the line that holds an offset.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The whole line that holds an offset.
    pub fn line_around(&self, offset: usize) -> Range<usize> {
        let line = self.line_at(offset);
        self.line_starts[line - 1]..self.line_starts.get(line).map_or(self.bare.len(), |next| next - 1)
    }

    pub fn column_at(&self, offset: usize) -> usize {
        offset - self.line_around(offset).start
    }

    pub fn lines(&self, range: Range<usize>) -> Piece {
        let mut start = range.start;
        let line = |text: &str| {
            start += text.len() + 1;
            start - text.len() - 1..start - 1
        };
        self.bare[range].split('\n').map(line).collect()
    }

    /// With each line in its own columns.
    pub fn text(&self, piece: &[Range<usize>]) -> String {
        let indent = |part: &Range<usize>| if piece.len() > 1 { self.column_at(part.start) } else { 0 };
        let lines: Vec<String> = piece.iter().map(|part| " ".repeat(indent(part)) + &self.bare[part.clone()]).collect();
        lines.join("\n")
    }

    pub fn digits(&self, piece: &[Range<usize>]) -> usize {
        piece.iter().map(|part| self.bare[part.clone()].bytes().filter(u8::is_ascii_digit).count()).sum()
    }

    pub fn all_digits(&self) -> usize {
        self.bare.bytes().filter(u8::is_ascii_digit).count()
    }

    /// Runs of letters and digits: the tiles, unless they are run together.
    pub fn cells<'a>(&'a self, piece: &'a [Range<usize>]) -> impl Iterator<Item = &'a str> {
        let texts = piece.iter().map(|part| &self.bare[part.clone()]);
        texts.flat_map(|text| text.split(|c: char| !c.is_ascii_alphanumeric())).filter(|cell| !cell.is_empty())
    }
}

fn ascii(c: char) -> char {
    match if c == '\n' { c } else { plain(c) } {
        c if c.is_ascii() => c,
        '□' | '·' => '_',
        '→' | '⇒' | '⟶' | '➔' => ' ',
        c if c.is_alphabetic() => 'z',
        _ => '@',
    }
}
