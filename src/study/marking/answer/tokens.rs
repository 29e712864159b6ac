//! Cuts an answer into words, numbers, and the states that the kind knows at sight.

use std::borrow::Cow;

use super::line::{Item, Line, What};
use super::vocabulary::Sense;
use crate::base::error::{Result, refuse};
use crate::base::spreadsheet;
use crate::base::words::{with_plain_characters, with_plain_line_ends};
use crate::problems::StateReader;
use crate::problems::answers::is_in_word;

/// What a logger puts before each line. A `0` stands for any digit.
const TIME_STAMPS: [&str; 4] = ["00:00:00,000", "00:00:00.000", "00:00:00", "0000-00-00"];
const LONGEST_NAME_WITH_SUBSCRIPT: usize = 60;

/// The text with one way of writing each character, and without what programs wrap round numbers and words.
pub(super) fn cleaned(text: &str) -> String {
    // Markdown and LaTeX escape an underscore.
    let text = with_plain_line_ends(text).replace("\\_", "_");
    without_numpy_types(&without_colours(&with_plain_characters(&text))).into_owned()
}

fn without_colours(text: &str) -> Cow<'_, str> {
    replace_after(text, "\u{1b}[", |rest| {
        Some(rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')?.into())
    })
}

/// `np.int64(3)` becomes `3`.
fn without_numpy_types(text: &str) -> Cow<'_, str> {
    replace_after(text, "np.", |rest| {
        let (value, after) = rest.trim_start_matches(is_in_word).strip_prefix('(')?.split_once(')')?;
        (!value.contains(['[', '(', '\n'])).then(|| format!("{value}{after}"))
    })
}

/// Wherever `rewrite` knows what follows `mark`, the mark goes and that text is replaced.
fn replace_after<'a>(text: &'a str, mark: &str, rewrite: impl Fn(&str) -> Option<String>) -> Cow<'a, str> {
    let Some((first, rest)) = text.split_once(mark) else { return text.into() };
    let pieces = rest.split(mark).map(|piece| rewrite(piece).unwrap_or_else(|| format!("{mark}{piece}")));
    std::iter::once(first.to_owned()).chain(pieces).collect::<String>().into()
}

pub(super) fn cut<'a>(text: &'a str, number: usize, reader: &dyn StateReader) -> Result<Line<'a>> {
    let (mut items, mut at) = (Vec::new(), 0);
    while let Some(c) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let found =
            if c == ' ' { None } else { state_at(before, rest, reader).or_else(|| with_subscript(rest, reader)) };
        if found.is_none()
            && let Some(error) = spreadsheet::error_at(rest)
        {
            refuse!("line {number}: {error} is a spreadsheet's error; mend that cell, and save the file again");
        }
        let (length, what) = match found {
            Some((length, state)) => (length, Some(state)),
            None if is_comment(before, rest, reader) => (rest.len(), Some(What::PassedOver)),
            None => token_at(before, rest),
        };
        items.extend(what.map(|what| Item { span: at..at + length, what }));
        at += length;
    }
    Ok(Line { number, text, items, continues_state: false })
}

fn state_at(before: &str, rest: &str, reader: &dyn StateReader) -> Option<(usize, What)> {
    // The full stop of `1.13425786` belongs to the step number, and is no blank.
    if before.ends_with(is_in_word) && rest.starts_with(['.', '-']) {
        return None;
    }
    let found = reader.state_at(rest)?;
    let is_algorithm = rest[found.length..].starts_with('*') && rest[..found.length].eq_ignore_ascii_case("a");
    let what = if found.is_exact { What::State(found.state) } else { What::Lookalike(found.state) };
    (!is_algorithm).then_some((found.length, what))
}

/// The state of `Arad_366`, with the underscore.
fn with_subscript(rest: &str, reader: &dyn StateReader) -> Option<(usize, What)> {
    rest.starts_with(char::is_alphabetic).then_some(())?;
    let mut pairs = rest.as_bytes().windows(2).take(LONGEST_NAME_WITH_SUBSCRIPT);
    let end = pairs.position(|pair| pair[0] == b'_' && pair[1].is_ascii_digit())?;
    let (length, what) = state_at("", &rest[..end], reader)?;
    (length == end).then_some((end + 1, what))
}

fn time_stamp_length(text: &str) -> Option<usize> {
    let fits = |(wanted, found): (u8, u8)| wanted == found || wanted == b'0' && found.is_ascii_digit();
    let begins_text = |stamp: &&str| text.len() >= stamp.len() && stamp.bytes().zip(text.bytes()).all(fits);
    TIME_STAMPS.into_iter().find(begins_text).map(str::len)
}

fn is_comment(before: &str, rest: &str, reader: &dyn StateReader) -> bool {
    let Some(comment) = rest.strip_prefix('#').or_else(|| rest.strip_prefix("//")) else { return false };
    let is_step_or_column = comment.starts_with(|c: char| c.is_ascii_digit() || ",;\t".contains(c))
        || comment.trim_start_matches(' ').starts_with('|');
    if is_step_or_column || !before.is_empty() && !before.ends_with([' ', '\t']) {
        return false;
    }
    let numbers = [before, comment]
        .iter()
        .flat_map(|text| text.split(|c| !is_in_word(c)))
        .filter(|word| !word.is_empty())
        .count();
    let is_blank = !comment.contains(char::is_alphabetic)
        && reader
            .cells()
            .is_some_and(|cells| cells.has_blank && [cells.columns, cells.count()].contains(&(numbers + 1)));
    !is_blank
}

/// The length of the word, number or mark that `rest` begins with.
fn token_at(before: &str, rest: &str) -> (usize, Option<What>) {
    if let Some(length) = time_stamp_length(rest) {
        return (length, None);
    }
    let may_have_sign = before.is_empty() || before.ends_with([' ', '\t', ',', ';', '=', ':', '(', '[', '{']);
    if let Some(length) = number_length(rest, may_have_sign) {
        if !rest[length..].starts_with(is_in_word) {
            return (length, Some(What::Number));
        } else if !rest.starts_with('-') {
            return (length + word_length(&rest[length..]), Some(What::Word(Sense::Unknown)));
        }
    }
    match (word_length(rest), rest.strip_prefix('\\')) {
        // A command of LaTeX is punctuation.
        (0, Some(command)) => (1 + command.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(command.len()), None),
        (0, None) => (rest.chars().next().map_or(1, char::len_utf8), None),
        // So is a rule of underscores.
        (length, _) if length > 3 && rest[..length].bytes().all(|byte| byte == b'_') => (length, None),
        (length, _) => (length, Some(What::Word(Sense::of(&rest[..length])))),
    }
}

/// An apostrophe between two letters is part of the word.
fn word_length(text: &str) -> usize {
    let continues = |at: usize, c: char| {
        is_in_word(c) || "'’".contains(c) && at > 0 && text[at + c.len_utf8()..].starts_with(char::is_alphabetic)
    };
    text.char_indices().find(|&(at, c)| !continues(at, c)).map_or(text.len(), |(at, _)| at)
}

fn number_length(text: &str, may_have_sign: bool) -> Option<usize> {
    let digits_after = |start: usize, marks: &[&str]| {
        let mark = marks.iter().find(|mark| text[start..].starts_with(**mark))?;
        let digits = text[start + mark.len()..].bytes().take_while(u8::is_ascii_digit).count();
        (digits > 0).then_some(start + mark.len() + digits)
    };
    let whole = digits_after(0, if may_have_sign { &["-", ""] } else { &[""] })?;
    let decimal = digits_after(whole, &["."]).unwrap_or(whole);
    Some(digits_after(decimal, &["e+", "e-", "E+", "E-"]).unwrap_or(decimal))
}
