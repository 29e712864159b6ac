//! Numbers and lists as English prose writes them.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use unicode_normalization::UnicodeNormalization;

/// `181,363`.
pub(crate) fn thousands(number: impl Display) -> String {
    let mut text = String::with_capacity(24);
    _ = write!(text, "{number}");
    let mut at = text.bytes().position(|byte| byte == b'.').unwrap_or(text.len());
    while at > 3 && text.as_bytes()[at - 4].is_ascii_digit() {
        at -= 3;
        text.insert(at, ',');
    }
    text
}

/// `1 node`, `1,204 nodes`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = thousands(count);
    let ending = match () {
        () if count == "1" => "",
        () if noun.ends_with('s') => "es",
        () => "s",
    };
    count + " " + noun + ending
}

/// `a, b and c`.
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T>, last_joiner: &str) -> String {
    let (mut items, mut list) = (items.into_iter().enumerate().peekable(), String::with_capacity(32));
    while let Some((index, item)) = items.next() {
        match (index, items.peek()) {
            (0, _) => {}
            (_, Some(_)) => list.push_str(", "),
            (_, None) => list.extend([" ", last_joiner, " "]),
        }
        _ = write!(list, "{item}");
    }
    list
}

/// Small numbers in words.
pub(crate) fn spelled_out(number: usize) -> String {
    const WORDS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(number).map_or_else(|| thousands(number), |&word| word.into())
}

/// What parts the items of a list, which may have commas in them.
pub(crate) fn separator_for(mut items: impl Iterator<Item = impl AsRef<str>>) -> &'static str {
    if items.any(|item| item.as_ref().contains(',')) { "; " } else { ", " }
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map_or_else(String::new, |first| first.to_uppercase().chain(chars).collect())
}

/// The beginning of text that may be very long, for a message.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some(_) => text.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        None => text.into(),
    }
}

/// With the line ends of Windows and of old Macs made `\n`.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// With one way of writing each character: accents composed, full-width forms made plain, and invisible marks left out.
pub(crate) fn with_plain_characters(text: &str) -> Cow<'_, str> {
    let plain = |c: char| match c {
        '\u{feff}' | '\u{200b}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\n' | '\r' | '\t' => Some(c),
        _ => Some(if c.is_whitespace() { ' ' } else { c }),
    };
    if text.is_ascii() { text.into() } else { text.nfc().filter_map(plain).collect() }
}

/// The number of the line that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Splits a list at the commas that are not inside brackets, as those of `max(a,b)` are.
pub(crate) fn comma_separated(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let parts = text.split(move |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    });
    parts.map(str::trim).filter(|item| !item.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_prose() {
        assert_eq!(
            [thousands(999), thousands(181_363), thousands(-123_456), thousands(1234.5678)],
            ["999", "181,363", "-123,456", "1,234.5678"]
        );
        assert_eq!(
            [counted(1, "move"), counted(0, "move"), counted(2000, "pass")],
            ["1 move", "0 moves", "2,000 passes"]
        );
        assert_eq!([listed([1], "and"), listed([1, 2], "or"), listed([1, 2, 3], "and")], ["1", "1 or 2", "1, 2 and 3"]);
    }
}
