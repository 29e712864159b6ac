//! Text with a little markup, written once and set in every format.
//!
//! Prose is a `String` in which control characters mark the styles, so that it can be built with
//! `format!`. Text from the user goes through [`literal`] first, and so can hold no marks.

use std::fmt::{self, Display};

pub(crate) type Prose = String;

const NODE: char = '\u{1}';
const BOLD: char = '\u{2}';
const ITALIC: char = '\u{3}';
const CODE: char = '\u{4}';
const END: char = '\u{5}';
/// Ends a line in a table's cell, outside any style.
pub(crate) const LINE_BREAK: char = '\u{7}';
/// Stands for a number in the phrases that a page's script is given.
pub(crate) const NUMBER: char = '\u{6}';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    /// A node's number in brackets.
    Node,
    Bold,
    Italic,
    Code,
}

/// Displays as `(4)`, marked as a node.
#[derive(Clone, Copy)]
pub(crate) struct Node(pub u32);

impl Display for Node {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{NODE}({}){END}", self.0)
    }
}

pub(crate) fn bold(text: impl Display) -> Prose {
    format!("{BOLD}{text}{END}")
}

pub(crate) fn italic(text: impl Display) -> Prose {
    format!("{ITALIC}{text}{END}")
}

pub(crate) fn code(text: impl Display) -> Prose {
    format!("{CODE}{text}{END}")
}

/// Keeps a short phrase on one line.
pub(crate) fn unbroken(text: &str) -> Prose {
    text.replace(' ', "\u{a0}")
}

/// The user's text, with whatever XML or a terminal would choke on made harmless.
pub(crate) fn literal(text: &str) -> Prose {
    let harmless = |c: char| match c {
        '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}' => ' ',
        _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => '\u{fffd}',
        _ => c,
    };
    text.chars().map(harmless).collect()
}

/// Styles do not nest: the innermost holds.
pub(crate) fn spans(prose: &str) -> Vec<(Style, &str)> {
    let (mut spans, mut styles, mut start) = (Vec::new(), Vec::new(), 0);
    for (at, mark) in prose.match_indices([NODE, BOLD, ITALIC, CODE, END]).chain([(prose.len(), "")]) {
        if at > start {
            spans.push((styles.last().copied().unwrap_or(Style::Plain), &prose[start..at]));
        }
        start = at + 1;
        match mark.chars().next() {
            Some(NODE) => styles.push(Style::Node),
            Some(BOLD) => styles.push(Style::Bold),
            Some(ITALIC) => styles.push(Style::Italic),
            Some(CODE) => styles.push(Style::Code),
            _ => _ = styles.pop(),
        }
    }
    spans
}

pub(crate) fn plain(prose: &str) -> String {
    prose.replace([NODE, BOLD, ITALIC, CODE, END], "").replace(LINE_BREAK, " ")
}

/// Joins the sentences that are not empty.
pub(crate) fn sentences<T: AsRef<str>>(parts: impl IntoIterator<Item = T>) -> Prose {
    let parts: Vec<T> = parts.into_iter().collect();
    parts.iter().map(AsRef::as_ref).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
