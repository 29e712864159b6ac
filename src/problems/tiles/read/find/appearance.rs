//! What a text looks like, for a refusal of one that holds no board.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::source::pattern;
use crate::base::words::shortened;
use crate::problems::tiles::read::layout::{is_blank, words_and_numbers};

pub(super) const PROSE: &str = "prose";
const PICTURE: &str = "a picture";
/// Only so much of a text is looked at.
const SAMPLE: usize = 4000;

/// The first pattern that matches says what the text is.
const SIGNS: [(&str, &str); 6] = [
    (r"(?i)<svg\b|\AP[1-3]\s+(?:#.*\s+)*[0-9]+\s+[0-9]+\s|\A/\* XPM|\A%!PS", PICTURE),
    (r"\A%PDF|\A\{\\rtf", "a formatted document"),
    (r"(?i)\A\s*<[!?a-z]", "a web page or XML"),
    (r"\\(?:documentclass|begin|section|usepackage)\b", "LaTeX"),
    (r#"\A\s*(?:\[\s*)*\{\s*""#, "JSON"),
    (
        r"(?m)^\s*(?:#include|#!|(?:import|from|using|use) [\w.:]+(?:;|$| import| as)|(?:def|class|fn|func|function) \w+ ?[(:{])",
        "a program",
    ),
];

/// How lines of a program end, and some lines of a board too.
static STATEMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)\w\(.*\)[;:.]?\s*$|[{}]\s*$|:-|^\s*\((?:def|set)|^[\w .\[\]]+(?:=|<-).*[;)\]]\s*$"));

/// `None` if it may well be a board with a mistake in it.
pub(super) fn looks_like(text: &str) -> Option<&'static str> {
    static PATTERNS: LazyLock<[Regex; SIGNS.len()]> = LazyLock::new(|| SIGNS.map(|(sign, _)| pattern(sign)));
    let text = shortened(text, SAMPLE);
    let content: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let tokens: Vec<&str> = words_and_numbers(&text).collect();
    let signs = || PATTERNS.iter().zip(SIGNS).find(|(pattern, _)| pattern.is_match(&text)).map(|(_, (_, what))| what);
    let marks = text.chars().filter(|c| !c.is_alphanumeric() && !c.is_whitespace()).count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    match signs() {
        Some(what) => Some(what),
        None if is_mostly_tiles(&text, &tokens) => None,
        None if STATEMENT.is_match(&text) => Some("a program"),
        None if content.len() > 2 && marks > 3 * tokens.len() && marks > letters => Some(PICTURE),
        None if is_table(&content) => Some("a table of other things"),
        None if 2 * letters > text.chars().count() => Some(PROSE),
        None if tokens.len() > 8 && letters < tokens.len() => Some("a list of other numbers"),
        None => None,
    }
}

/// Of the lines that are no title, nearly all words could be tiles, and few tiles come twice.
fn is_mostly_tiles(text: &str, tokens: &[&str]) -> bool {
    let is_tile = |token: &&str| {
        let is_run =
            token.len() >= 3 && token.contains(['1', '2', '3']) && token.chars().all(|c| c.is_ascii_hexdigit());
        token.parse().is_ok_and(|tile: usize| tile <= tokens.len().max(16))
            || is_blank(token)
            || is_run && tokens.len() <= 6
    };
    let rows = text.lines().filter(|line| line.contains(|c: char| c.is_ascii_digit()) && !line.starts_with('#'));
    let (mut tiles, others): (Vec<&str>, Vec<&str>) = rows.flat_map(words_and_numbers).partition(is_tile);
    let count = tiles.len();
    tiles.sort_unstable();
    tiles.dedup();
    count > 2 * others.len() && (count <= 40 || 2 * tiles.len() > count)
}

fn is_table(lines: &[&str]) -> bool {
    let is_even = |fields: &dyn Fn(&str) -> usize| {
        let usual = lines.last().map_or(0, |line| fields(line));
        lines.len() > 1 && usual > 1 && 4 * lines.iter().filter(|line| fields(line) == usual).count() >= 3 * lines.len()
    };
    let has_numbers = lines.last().is_some_and(|line| line.contains(|c: char| c.is_ascii_digit()));
    [',', ';', '\t', '|'].iter().any(|&separator| is_even(&|line| line.split(separator).count()))
        || has_numbers && is_even(&|line| line.split_whitespace().count())
}
