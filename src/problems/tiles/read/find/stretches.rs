//! Words, `=` and `:` cut a text into stretches, and no board runs from one stretch into the next.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::source::{Piece, Source, pattern};
use crate::problems::tiles::read::layout::{is_blank, is_rule};

const BETWEEN_CELLS: [char; 5] = [' ', '\t', ',', '|', '&'];

/// Those with digits enough for a board.
pub(super) fn stretches(source: &Source) -> Vec<Piece> {
    static BREAK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b_*[A-Za-z]\w*|[=:]"));
    let (mut stretches, mut start) = (Vec::new(), 0);
    for line in source.lines(0..source.bare.len()) {
        let text = &source.bare[line.clone()];
        if is_rule(text) {
            continue;
        }
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        for word in BREAK.find_iter(text).filter(|word| !is_cell(text, word.range(), has_digit)) {
            stretches.push(start..line.start + word.start());
            start = line.start + word.end();
        }
    }
    stretches.push(start..source.bare.len());
    stretches.into_iter().map(|range| source.lines(range)).filter(|piece| source.digits(piece) >= 3).collect()
}

/// Whether a word is a cell of a board, or a mistyped one.
fn is_cell(line: &str, at: Range<usize>, has_digit: bool) -> bool {
    let (before, word, after) = (&line[..at.start], &line[at.clone()], &line[at.end..]);
    if word.starts_with(['=', ':']) || after.trim_start().starts_with(['=', ':']) || after.starts_with(['(', '[']) {
        return false;
    }
    let is_hexadecimal = word.chars().all(|c| c.is_ascii_hexdigit() || c == '_') && [1, 4, 16].contains(&word.len());
    let is_mostly_digits = word.bytes().filter(u8::is_ascii_digit).count() >= 5;
    has_digit && (is_blank(word) || is_hexadecimal || is_mostly_digits)
        || has_digit && are_two_tiles(before.rsplit(BETWEEN_CELLS)) && are_two_tiles(after.split(BETWEEN_CELLS))
}

fn are_two_tiles<'a>(outwards: impl Iterator<Item = &'a str>) -> bool {
    let is_tile = |cell: &&str| cell.len() <= 2 && cell.parse::<u8>().is_ok() || is_blank(cell);
    outwards.filter(|cell| !cell.is_empty()).take(2).filter(is_tile).count() == 2
}

/// The stretch, and then the same without the numbers that it may have taken from a title above or below it.
pub(super) fn trimmings<'a>(source: &Source, stretch: &'a [Range<usize>]) -> Vec<&'a [Range<usize>]> {
    let is_title = |part: &Range<usize>| {
        let part = std::slice::from_ref(part);
        source.line_around(part[0].start) != part[0] && source.cells(part).count() <= 3 && source.digits(part) <= 4
    };
    let last = stretch.len() - 1;
    let (head, tail) = (usize::from(is_title(&stretch[0])), usize::from(is_title(&stretch[last])));
    let mut ways = vec![(0, 0), (head, 0), (0, tail), (head, tail)];
    ways.sort_unstable();
    ways.dedup();
    ways.into_iter().filter_map(|(head, tail)| stretch.get(head..stretch.len() - tail)).collect()
}
