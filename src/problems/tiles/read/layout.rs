//! Cuts a board's text into rows of tokens, passing over comments, titles, rules and quotes.

use crate::base::words::with_plain_line_ends;

/// A cell, or several run together. An empty one stands between two commas, tabs or bars.
#[derive(Debug, Clone)]
pub(super) struct Token {
    pub text: String,
    pub column: usize,
}

#[derive(Debug, Clone)]
pub(super) struct Row {
    pub line: usize,
    pub tokens: Vec<Token>,
    /// Whether its cells are parted by more than spaces.
    pub delimited: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

const BLANK_WORDS: [&str; 14] = [
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "nothing",
    "undefined",
    "space",
    "hole",
    "void",
    "blank",
    "empty",
    "gap",
    "-1",
];
const BLANK_MARKS: [char; 8] = ['_', '.', '*', '-', 'x', '□', '·', '?'];
const ROW_MARKS: [char; 9] = ['/', ';', '[', ']', '(', ')', '{', '}', '\\'];
const DELIMITERS: [char; 4] = [',', '\t', '|', '&'];

pub(super) fn is_blank(cell: &str) -> bool {
    BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(cell))
        || cell.chars().all(|c| BLANK_MARKS.contains(&c.to_ascii_lowercase())) && cell.chars().count() <= 3
}

/// Each character stays one character, so that columns stay aligned.
pub(super) fn plain(c: char) -> char {
    match c {
        '\t' => c,
        '\'' | '"' | '`' | '‘' | '’' | '“' | '”' | '\u{feff}' | '\u{200b}' | '\u{1a}' => ' ',
        '│' | '┃' | '║' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        '−' | '\u{2010}'..='\u{2015}' => '-',
        '×' => 'x',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

fn is_word(token: &str) -> bool {
    let could_be_tiles = token.chars().all(|c| c.is_ascii_hexdigit() || c.eq_ignore_ascii_case(&'x'));
    token.chars().filter(|c| c.is_alphabetic()).count() >= 2 && !could_be_tiles && !is_blank(token)
}

pub(super) fn words_and_numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty())
}

fn is_prose(text: &str) -> bool {
    let words = words_and_numbers(text).filter(|token| is_word(token)).count();
    words > 0 && (words_and_numbers(text).next().is_some_and(is_word) || 2 * words >= words_and_numbers(text).count())
}

pub(super) fn is_rule(text: &str) -> bool {
    text.chars().all(|c| "+-=|:_~* \t".contains(c)) && text.chars().filter(|&c| "-=_~*+".contains(c)).count() >= 3
}

/// `start = [1, 2, 3, 0]` without its label, which is overwritten to keep the columns.
fn without_label(text: &str) -> Option<String> {
    let end = text.find([':', '=', '[', '('])?;
    let (label, rest) = (&text[..=end], &text[end + 1..]);
    let rest = rest.trim_start().strip_prefix("np.array").unwrap_or(rest);
    let is_board = !words_and_numbers(rest).any(is_word) && rest.chars().filter(char::is_ascii_digit).count() >= 2;
    (is_prose(label) && is_board).then(|| " ".repeat(label.chars().count()) + rest)
}

/// The lines that hold tiles. With `labels`, a line such as `Start: 1 2 3` is one of them.
pub(super) fn content_lines(text: &str, labels: bool) -> Vec<Line> {
    let mut lines = written_lines(text, labels);
    if let Some(first) = lines.iter().position(|line| !is_filler(line)) {
        lines.drain(..first);
        while lines.pop_if(|line| is_filler(line)).is_some() {}
    }
    lines
}

/// The word, and its line, in a first or last row such as `two 8 1`, which would pass for a title.
pub(super) fn word_in_edge_row(text: &str) -> Option<(String, usize)> {
    let lines = written_lines(text, true);
    let cells = |line: &Line| {
        let is_delimited = line.text.contains(DELIMITERS);
        let cells = line.text.split(|c| if is_delimited { DELIMITERS.contains(&c) } else { c == ' ' });
        cells.map(str::trim).filter(|cell| !cell.is_empty()).map(String::from).collect::<Vec<_>>()
    };
    let mut pairs = lines.windows(2).flat_map(|pair| [(&pair[0], &pair[1]), (&pair[1], &pair[0])]);
    pairs.find_map(|(line, row)| {
        let (tiles, words): (Vec<_>, Vec<_>) =
            cells(line).into_iter().partition(|cell| cell.parse::<u8>().is_ok() || is_blank(cell));
        let fits = words.len() == 1 && tiles.len() >= 2 && tiles.len() + 1 == cells(row).len();
        (fits && is_filler(line) && !is_filler(row) && !line.text.contains(':'))
            .then(|| (words[0].clone(), line.number))
    })
}

/// The offset of each `#` that has no word after it on its line.
pub(super) fn hashes_among_tiles(text: &str) -> impl Iterator<Item = usize> {
    let mut start = 0;
    text.split_inclusive(['\n', '\r']).filter_map(move |line| {
        start += line.len();
        let (_, rest) = line.split_once('#')?;
        (!words_and_numbers(rest).any(is_word)).then_some(start - rest.len() - 1)
    })
}

fn written_lines(text: &str, labels: bool) -> Vec<Line> {
    with_plain_line_ends(text)
        .split('\n')
        .zip(1..)
        .map(|(line, number)| {
            let text: String = line.split('#').next().unwrap_or_default().chars().map(plain).collect();
            Line { number, text: without_label(&text).filter(|_| labels).unwrap_or(text) }
        })
        .filter(|line| !line.text.trim().is_empty() && !is_rule(&line.text))
        .collect()
}

fn is_filler(line: &Line) -> bool {
    is_prose(&line.text) || line.text.chars().all(|c| c == ' ' || c == ';' || DELIMITERS.contains(&c))
}

/// With `dashes_part`, a dash parts two cells; otherwise it is the blank.
pub(super) fn rows(lines: &[Line], dashes_part: bool) -> Vec<Row> {
    let texts: Vec<Vec<char>> = lines.iter().map(|line| unframed(&line.text, dashes_part)).collect();
    let pieces = |text: &[char]| -> Vec<Row> { text.split(|c| ROW_MARKS.contains(c)).map(tokenize).collect() };
    let filled = |row: &Row| row.tokens.iter().filter(|token| !token.text.is_empty()).count();
    let marks_part_rows = texts.iter().flat_map(|text| pieces(text)).any(|row| filled(&row) > 1);
    let mut rows = Vec::new();
    for (line, text) in lines.iter().zip(&texts) {
        let found = if marks_part_rows { pieces(text) } else { vec![tokenize(&marks_as_delimiters(text))] };
        rows.extend(found.into_iter().filter(|row| filled(row) > 0).map(|row| Row { line: line.number, ..row }));
    }
    rows
}

fn unframed(text: &str, dashes_part: bool) -> Vec<char> {
    let mut chars: Vec<char> = text.chars().collect();
    if let (Some(first), Some(last)) =
        (chars.iter().position(|c| !c.is_whitespace()), chars.iter().rposition(|c| !c.is_whitespace()))
        && chars[first] == '|'
        && chars[last] == '|'
    {
        (chars[first], chars[last]) = (' ', ' ');
    }
    for at in 1..chars.len().saturating_sub(1) {
        let is_sign =
            !chars[at - 1].is_alphanumeric() && !BLANK_MARKS.contains(&chars[at - 1]) && chars[at + 1].is_ascii_digit();
        if dashes_part && chars[at] == '-' && !is_sign {
            chars[at] = ',';
        }
    }
    chars
}

/// For `2;8;1` and `[2][8][1]`, where the marks stand between cells.
fn marks_as_delimiters(text: &[char]) -> Vec<char> {
    let mut opened = false;
    let convert = |&c: &char| match c {
        '/' | ';' => ',',
        '[' | '(' | '{' if std::mem::replace(&mut opened, true) => ',',
        _ if ROW_MARKS.contains(&c) => ' ',
        _ => c,
    };
    text.iter().map(convert).collect()
}

fn tokenize(text: &[char]) -> Row {
    let mut tokens = Vec::new();
    let mut column = 0;
    let delimited = text.iter().any(|c| DELIMITERS.contains(c));
    for field in text.split(|c| DELIMITERS.contains(c)) {
        if delimited && field.iter().all(|&c| c == ' ') {
            tokens.push(Token { text: String::new(), column });
        }
        for word in field.split(|&c| c == ' ') {
            if !word.is_empty() {
                tokens.push(Token { text: word.iter().collect(), column });
            }
            column += word.len() + 1;
        }
    }
    Row { line: 0, tokens, delimited }
}
