//! Which boards the words round them call a start, and which a goal.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::source::{Source, pattern};

const START_WORDS: [&str; 12] = [
    "start",
    "starting",
    "initial",
    "init",
    "source",
    "src",
    "scrambled",
    "shuffled",
    "inicial",
    "inicio",
    "iniziale",
    "startzustand",
];
const GOAL_WORDS: [&str; 13] = [
    "goal",
    "target",
    "solved",
    "desired",
    "destination",
    "dest",
    "finish",
    "objetivo",
    "objectif",
    "obiettivo",
    "meta",
    "ziel",
    "zielzustand",
];
/// These are keywords of programs too, so each counts only at the end of a label or before one of [`NOUNS`].
const DOUBTFUL_WORDS: [(&str, Role); 3] = [("begin", Role::Start), ("final", Role::Goal), ("end", Role::Goal)];
const NOUNS: [&str; 8] = ["state", "board", "position", "configuration", "config", "puzzle", "grid", "matrix"];
/// Room for the lines that open a LaTeX table or draw a box.
const FARTHEST_LINE: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Start,
    Goal,
}

/// A word that names a role.
#[derive(Clone, Copy)]
struct Label {
    at: usize,
    role: Role,
}

/// The role of each board, given the offsets that each spans, for boards in rows of those that stand side by side.
pub(super) fn roles(source: &Source, rows: &[Vec<Range<usize>>]) -> Vec<Option<Role>> {
    let lines_of = |row: &Vec<Range<usize>>| {
        source.line_around(row[0].start).start..source.line_around(row[row.len() - 1].end).end
    };
    // What lies above the first row, between the rows, and below the last.
    let mut gaps = Vec::new();
    let mut start = 0;
    for lines in rows.iter().map(lines_of) {
        gaps.push(source.lines(start.min(lines.start)..lines.start));
        start = lines.end;
    }
    gaps.push(source.lines(start..source.bare.len()));

    let above = |row: usize| heading(source, gaps[row].iter().rev());
    let below = |row: usize| heading(source, gaps[row + 1].iter());
    let has_captions = above(0).is_empty() && !below(rows.len() - 1).is_empty();
    let of_row = |(at, row): (usize, &Vec<Range<usize>>)| {
        let own = on_own_lines(&labels(source, lines_of(row)), row);
        if own.iter().any(Option::is_some) {
            return own;
        }
        let heading = if has_captions { below(at) } else { above(at) };
        // A title over one board may well name both roles.
        (0..row.len()).map(|board| heading.get(board).copied().filter(|_| heading.len() <= row.len())).collect()
    };
    rows.iter().enumerate().flat_map(of_row).collect()
}

/// The last label before each board, or a remark after a board that stands alone.
fn on_own_lines(labels: &[Label], row: &[Range<usize>]) -> Vec<Option<Role>> {
    let of_board = |(at, board): (usize, &Range<usize>)| {
        let from = at.checked_sub(1).map_or(0, |before| row[before].start);
        let before = labels.iter().rfind(|label| (from..board.start).contains(&label.at));
        before.or(labels.first().filter(|_| row.len() == 1)).map(|label| label.role)
    };
    row.iter().enumerate().map(of_board).collect()
}

/// The roles that the nearest heading names, in its order. A sentence is no heading.
fn heading<'a>(source: &Source, lines: impl Iterator<Item = &'a Range<usize>>) -> Vec<Role> {
    let written = |line: &Range<usize>| source.written[line.clone()].trim();
    let is_sentence = |text: &str| {
        let words = text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count();
        words > 5 && text.ends_with(|c: char| c.is_alphanumeric() || ".?!".contains(c))
    };
    let near = lines.filter(|line| !written(line).is_empty()).take(FARTHEST_LINE);
    let mut named = near.filter(|line| !is_sentence(written(line))).map(|line| labels(source, line.clone()));
    let mut roles: Vec<Role> =
        named.find(|labels| !labels.is_empty()).into_iter().flatten().map(|it| it.role).collect();
    roles.dedup();
    roles
}

fn labels(source: &Source, range: Range<usize>) -> Vec<Label> {
    // The words of `goalState` and of `GOAL_STATE` are found apart.
    static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\\?[A-Z]?[a-z]+|[A-Z]+"));
    let text = &source.written[range.clone()];
    let label = |word: regex_lite::Match<'_>| {
        let after = &text[word.end()..];
        let role = match word.as_str() {
            "S" if after.starts_with(':') => Role::Start,
            "G" if after.starts_with(':') => Role::Goal,
            word => role_of(&word.to_ascii_lowercase(), after)?,
        };
        Some(Label { at: range.start + word.start(), role })
    };
    WORD.find_iter(text).filter_map(label).collect()
}

fn role_of(word: &str, after: &str) -> Option<Role> {
    if START_WORDS.contains(&word) {
        return Some(Role::Start);
    } else if GOAL_WORDS.contains(&word) {
        return Some(Role::Goal);
    }
    let (_, role) = DOUBTFUL_WORDS.iter().find(|(doubtful, _)| *doubtful == word)?;
    let rest = after.split(|c: char| !c.is_alphabetic() && c != ' ' && c != '_').next()?.split("  ").next()?;
    let rest = rest.trim_matches([' ', '_']).to_ascii_lowercase();
    (rest.is_empty() || NOUNS.contains(&rest.as_str())).then_some(*role)
}
