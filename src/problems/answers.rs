//! What a kind supplies for reading its states in a student's answer.

use crate::base::error::{Result, refuse};
use crate::search::Score;

pub(crate) const ARROWS: [&str; 6] = ["-->", "->", "=>", "→", "⇒", ">"];

/// g, h and f, where the answer gives them.
pub(crate) type GivenValues = [Option<Score>; 3];

/// A stretch of one line of an answer.
#[derive(Clone, Copy)]
pub(crate) struct Stretch<'a> {
    pub text: &'a str,
    pub line: usize,
    /// The values that follow it.
    pub values: GivenValues,
    /// Whether no state has been read yet, so that it may be a title.
    pub is_at_top: bool,
}

pub(crate) trait StateReader {
    /// The log's spelling of the state that is the whole of `text`.
    fn exactly(&self, text: &str) -> Result<String>;

    /// Whether a word such as `G` is a state, and so not the name of a value.
    fn is_name(&self, word: &str) -> bool;

    /// The states that end in this stretch, each with the values that belong to it alone.
    fn states_in(&mut self, stretch: Stretch<'_>) -> Result<Vec<(String, GivenValues)>>;

    /// The first line of a state that takes several lines and is not whole yet.
    fn unfinished_since(&self) -> Option<usize> {
        None
    }

    /// As [`exactly`](Self::exactly), after any step number or label.
    fn one_state(&self, text: &str) -> Result<String> {
        let mut readings = with_prefixes_removed(text).map(|text| self.exactly(text));
        let first = readings.next().unwrap_or_else(|| refuse!("there is no state here"));
        first.or_else(|error| readings.flatten().next().ok_or(error))
    }
}

/// The text, then the same without its first prefix, and so on.
pub(crate) fn with_prefixes_removed(text: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(text), |text| without_prefix(text)).take(4)
}

pub(crate) fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        word.len() >= 3 && !word.eq_ignore_ascii_case("none") && !word.chars().all(|c| c.is_ascii_hexdigit())
    })
}

/// The text without a leading `3.`, `(4)`, `- `, `Step 3:` or `Expanding`, each of which may follow another.
fn without_prefix(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let (head, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let digits = head.trim_start_matches(['(', '#']).trim_end_matches(['.', ')', ':']);
    let is_number = digits.len() < head.len() && digits.parse::<u32>().is_ok();
    let is_verb = ["expand", "node", "visit", "pop", "take"].iter().any(|verb| head.to_lowercase().starts_with(verb));
    match text.split_once([':', '=']) {
        _ if is_number || head == "•" => Some(rest),
        Some((label, rest)) if has_word(label) && !rest.starts_with('>') => Some(rest),
        _ => is_verb.then_some(rest),
    }
}
