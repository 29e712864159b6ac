//! The labels of rows and columns, as pandas and R print them and as lists are numbered.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::source::{Source, pattern};

/// The first cell of a line: `0`, `[1,]`, `3.`, `row 2:`, `b`.
static ROW_LABEL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^[ \t|]*[\[(]?(?:(?:[A-Za-z]{3,} |[A-Za-z]*)([0-9]+)|([A-Za-z]))(?:,?\]|[.:)])?(?: *[,;\t]| |$)")
});

/// The same text without labels that count up, and without those that stand beside a grid, such as `Goal:`.
pub(super) fn without_labels(source: &Source) -> Source {
    static BESIDE: LazyLock<Regex> = LazyLock::new(|| pattern(r"([A-Za-z][A-Za-z ]*[:=])|(?m:^) *(\[1\]) +[0-9]"));
    let mut lines = source.lines(0..source.bare.len());
    lines.retain(|line| source.cells(std::slice::from_ref(line)).next().is_some());
    let labels: Vec<_> = lines.iter().map(|line| row_label(source, line)).collect();
    let mut without = source.clone();
    let mut first = 0;
    while first < lines.len() {
        let count = counting_up(labels[first..].iter().map(|label| Some(label.as_ref()?.0)));
        if count >= 2 {
            labels[first..first + count].iter().flatten().for_each(|(_, label)| without.erase(label.clone()));
            if let Some(heading) = lines[..first].last().filter(|line| is_heading(source, line)) {
                without.erase(heading.clone());
            }
        }
        first += count.max(1);
    }
    if let Some(line) =
        lines.first().filter(|line| is_heading(source, line) && source.bare[line.start..line.end].contains('0'))
    {
        without.erase(line.clone());
    }
    without.erase_groups(&BESIDE);
    without
}

/// Its number, with `a` as 1, and its place.
fn row_label(source: &Source, line: &Range<usize>) -> Option<(usize, Range<usize>)> {
    let found = ROW_LABEL.captures(&source.bare[line.clone()])?;
    let number = match found.get(1) {
        Some(digits) => digits.as_str().parse().ok()?,
        None => usize::from(found[2].to_ascii_lowercase().as_bytes()[0] - b'a') + 1,
    };
    Some((number, line.start..line.start + found[0].len()))
}

/// How many of the numbers count up from 0 or 1.
fn counting_up(numbers: impl Iterator<Item = Option<usize>>) -> usize {
    let mut numbers = numbers.peekable();
    let first = numbers.peek().copied().flatten().filter(|&first| first <= 1);
    first.map_or(0, |first| numbers.zip(first..).take_while(|&(number, next)| number == Some(next)).count())
}

fn is_heading(source: &Source, line: &Range<usize>) -> bool {
    let numbers: Vec<_> = source.cells(std::slice::from_ref(line)).map(|cell| cell.parse().ok()).collect();
    numbers.len() >= 2 && counting_up(numbers.iter().copied()) == numbers.len()
}
