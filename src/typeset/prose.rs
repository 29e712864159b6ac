//! Text with a little markup, written once and set in every format.

use std::cell::Cell;
use std::fmt::{self, Display, Formatter, Write};

use crate::base::words;

/// Styled text that is safe to set.
///
/// Control characters mark the styles. Every string is made [`harmless`] on its way in, so a user's text can hold
/// no marks. There is no `Display`, so the marks cannot leak out or be lost by accident: build prose with
/// [`prose!`], and flatten it with [`plain`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Prose(String);

const NODE: char = '\u{1}';
const BOLD: char = '\u{2}';
const ITALIC: char = '\u{3}';
const CODE: char = '\u{4}';
const END: char = '\u{5}';
/// Stands for a number in the phrases that a page's script is given.
pub(crate) const NUMBER: char = '\u{6}';
pub(super) const LINE_BREAK: char = '\u{7}';
const MATHS: char = '\u{e}';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    /// A node's number in brackets.
    Node,
    Bold,
    Italic,
    Code,
    /// A formula in TeX.
    Maths,
}

/// Like `format!`, but makes [`Prose`]. Arguments are [`Part`]s, and keep their styles. A name captured in
/// braces must be `Display`, so prose and nodes have to be given as arguments.
macro_rules! prose {
    ($format:literal $(, $part:expr)* $(,)?) => {{
        let keeps_marks = std::cell::Cell::new(false);
        $crate::typeset::prose::formatted(
            &keeps_marks,
            format_args!($format $(, $crate::typeset::prose::Argument(&$part, &keeps_marks))*),
        )
    }};
}
pub(crate) use prose;

/// What can go into prose: anything that is `Display`, which is made harmless; other prose; or a [`Node`].
pub(crate) trait Part {
    /// What is written while `keeps_marks` is set goes in as it is.
    fn write(&self, out: &mut Formatter<'_>, keeps_marks: &Cell<bool>) -> fmt::Result;
}

impl<T: Display> Part for T {
    fn write(&self, out: &mut Formatter<'_>, _: &Cell<bool>) -> fmt::Result {
        self.fmt(out)
    }
}

impl Part for Prose {
    fn write(&self, out: &mut Formatter<'_>, keeps_marks: &Cell<bool>) -> fmt::Result {
        with_marks(keeps_marks, || out.write_str(&self.0))
    }
}

impl Part for &Prose {
    fn write(&self, out: &mut Formatter<'_>, keeps_marks: &Cell<bool>) -> fmt::Result {
        Prose::write(self, out, keeps_marks)
    }
}

/// A number that is written `(4)`, and marked so that a page can link it.
#[derive(Clone, Copy)]
pub(crate) struct Node(pub u32);

impl Part for Node {
    fn write(&self, out: &mut Formatter<'_>, keeps_marks: &Cell<bool>) -> fmt::Result {
        Prose::from(*self).write(out, keeps_marks)
    }
}

impl From<Node> for Prose {
    fn from(node: Node) -> Self {
        let mut text = String::with_capacity(16);
        text.extend([NODE, '(']);
        _ = write!(text, "{}", node.0);
        text.extend([')', END]);
        Self(text)
    }
}

/// Stands for the [`Node`] that an event makes, and for the one that it repeats. A page's script fills them in.
pub(crate) fn blank_nodes() -> [Prose; 2] {
    ['\u{f}', '\u{10}'].map(|blank| Prose([NODE, '(', blank, ')', END].into_iter().collect()))
}

#[inline]
fn with_marks(keeps_marks: &Cell<bool>, write: impl FnOnce() -> fmt::Result) -> fmt::Result {
    keeps_marks.set(true);
    let written = write();
    keeps_marks.set(false);
    written
}

/// An argument of [`prose!`].
pub(crate) struct Argument<'a, T>(pub &'a T, pub &'a Cell<bool>);

impl<T: Part> Display for Argument<'_, T> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.write(out, self.1)
    }
}

/// The body of [`prose!`].
pub(crate) fn formatted(keeps_marks: &Cell<bool>, arguments: fmt::Arguments<'_>) -> Prose {
    let mut text = String::with_capacity(112);
    _ = Writer { text: &mut text, keeps_marks }.write_fmt(arguments);
    Prose(text)
}

struct Writer<'a> {
    text: &'a mut String,
    keeps_marks: &'a Cell<bool>,
}

impl Write for Writer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.keeps_marks.get() {
            self.text.push_str(text)
        } else {
            push_harmless(self.text, text)
        }
        Ok(())
    }
}

impl Prose {
    pub const fn new() -> Self {
        Self(String::new())
    }

    /// Ends a line in a table's cell, outside any style.
    pub fn line_break() -> Self {
        Self(LINE_BREAK.into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The text with its marks, for an exporter or a page's script to set.
    #[inline]
    pub fn marked(&self) -> &str {
        &self.0
    }

    #[allow(clippy::needless_pass_by_value, reason = "a part may be owned or borrowed")]
    pub fn push(&mut self, part: impl Part) {
        let keeps_marks = &Cell::new(false);
        _ = write!(Writer { text: &mut self.0, keeps_marks }, "{}", Argument(&part, keeps_marks));
    }

    pub(super) fn strip_prefix(&self, prefix: char) -> Option<Self> {
        self.0.strip_prefix(prefix).map(|rest| Self(rest.into()))
    }

    /// The parts between the separators, none of which may stand inside a style.
    pub fn split(&self, separator: &str) -> Vec<Self> {
        self.0.split(separator).map(|part| Self(part.into())).collect()
    }

    pub fn capitalized(&self) -> Self {
        Self(words::capitalized(&self.0))
    }

    /// At most `most` characters, with no styles, since a cut could fall inside one.
    pub fn shortened(&self, most: usize) -> Self {
        Self(words::shortened(&plain(self), most))
    }
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        literal(text)
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        if is_surely_harmless(&text) { Self(text) } else { literal(&text) }
    }
}

/// A template is given the marks, and its formatter sets them.
impl From<Prose> for minijinja::Value {
    fn from(prose: Prose) -> Self {
        prose.0.into()
    }
}

/// Ways to make one piece of prose of several parts.
pub(crate) trait Parts: IntoIterator<Item: Part> + Sized {
    fn joined(self, between: impl Part) -> Prose {
        let (mut joined, between) = (Prose::new(), prose!("{}", between));
        for (index, part) in self.into_iter().enumerate() {
            if index > 0 {
                joined.0.push_str(&between.0);
            }
            joined.push(part);
        }
        joined
    }

    /// `a, b and c`, or `a; b; and c` if a part has a comma of its own.
    fn listed(self, last_joiner: &'static str) -> Prose {
        let parts: Vec<String> = self.into_iter().map(|part| prose!("{}", part).0).collect();
        Prose(match &parts[..] {
            [others @ .., last] if others.len() > 1 && parts.iter().any(|part| part.contains(", ")) => {
                format!("{}; {last_joiner} {last}", others.join("; "))
            }
            _ => words::listed(parts, last_joiner),
        })
    }
}

impl<T: IntoIterator<Item: Part>> Parts for T {}

/// Joins the sentences that are not empty.
pub(crate) fn sentences(parts: impl IntoIterator<Item = Prose>) -> Prose {
    let join = |mut all: Prose, next: Prose| {
        all.0.extend([" ", &next.0]);
        all
    };
    parts.into_iter().filter(|part| !part.is_empty()).reduce(join).unwrap_or_default()
}

fn styled(mark: char, text: impl Part) -> Prose {
    let mut styled = Prose(String::with_capacity(24));
    styled.0.push(mark);
    styled.push(text);
    styled.0.push(END);
    styled
}

pub(crate) fn bold(text: impl Part) -> Prose {
    styled(BOLD, text)
}

pub(crate) fn italic(text: impl Part) -> Prose {
    styled(ITALIC, text)
}

pub(crate) fn code(text: impl Part) -> Prose {
    styled(CODE, text)
}

/// `tex` must be a formula that can be set. Its spaces do not break, so that it is never cut before it is read.
pub(super) fn maths(tex: &str) -> Prose {
    styled(MATHS, unbroken(tex))
}

/// Keeps a short phrase on one line.
pub(crate) fn unbroken(text: impl Part) -> Prose {
    let mut phrase = Prose::new();
    phrase.push(text);
    Prose(phrase.0.replace(' ', "\u{a0}"))
}

/// Text as it stands, with no styles.
pub(crate) fn literal(text: &str) -> Prose {
    Prose(harmless(text))
}

/// The text, with whatever XML or a terminal would choke on replaced.
pub(crate) fn harmless(text: &str) -> String {
    let mut harmless = String::with_capacity(text.len());
    push_harmless(&mut harmless, text);
    harmless
}

/// Whether the text can hold no mark, and nothing harmful. It may say no for a harmless text.
#[inline]
fn is_surely_harmless(text: &str) -> bool {
    // A harmful character is a control, or ends in one of these bytes.
    static IS_SUSPECT: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0);
        while byte < table.len() {
            table[byte] = matches!(byte, ..0x20 | 0x7f..0xa0 | 0xa8 | 0xa9 | 0xbe | 0xbf);
            byte += 1;
        }
        table
    };
    let mut is_suspect = false;
    for &byte in text.as_bytes() {
        is_suspect |= IS_SUSPECT[usize::from(byte)];
    }
    !is_suspect
}

fn is_harmful(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
}

#[inline]
fn push_harmless(out: &mut String, text: &str) {
    if is_surely_harmless(text) { out.push_str(text) } else { push_with_replacements(out, text) }
}

fn push_with_replacements(out: &mut String, text: &str) {
    let mut start = 0;
    for (at, harmful) in text.match_indices(is_harmful) {
        out.push_str(&text[start..at]);
        out.push(if matches!(harmful, "\n" | "\r" | "\t" | "\u{2028}" | "\u{2029}") {
            ' '
        } else {
            char::REPLACEMENT_CHARACTER
        });
        start = at + harmful.len();
    }
    out.push_str(&text[start..]);
}

/// The words alone, on one line.
pub(crate) fn plain(prose: &Prose) -> String {
    without_marks(&prose.0)
}

pub(super) fn without_marks(marked: &str) -> String {
    if is_surely_harmless(marked) {
        return marked.into();
    } else if marked.contains(MATHS) {
        let words =
            |(style, text)| if style == Style::Maths { super::maths::as_text(text) } else { without_marks(text) };
        return spans(marked).into_iter().map(words).collect();
    }
    marked.replace([NODE, BOLD, ITALIC, CODE, END], "").replace(LINE_BREAK, " ")
}

/// Styles do not nest: the innermost holds.
pub(super) fn spans(marked: &str) -> Vec<(Style, &str)> {
    let (mut spans, mut styles, mut start) = (Vec::new(), Vec::new(), 0);
    for (at, mark) in marked.match_indices([NODE, BOLD, ITALIC, CODE, MATHS, END]).chain([(marked.len(), "")]) {
        if at > start {
            spans.push((styles.last().copied().unwrap_or(Style::Plain), &marked[start..at]));
        }
        start = at + 1;
        match mark.chars().next() {
            Some(NODE) => styles.push(Style::Node),
            Some(BOLD) => styles.push(Style::Bold),
            Some(ITALIC) => styles.push(Style::Italic),
            Some(CODE) => styles.push(Style::Code),
            Some(MATHS) => styles.push(Style::Maths),
            _ => _ = styles.pop(),
        }
    }
    spans
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_test_passes_no_harmful_character() {
        let passed = ('\0'..=char::MAX).find(|&c| is_harmful(c) && is_surely_harmless(&c.to_string()));
        assert_eq!(passed, None);
    }

    #[test]
    fn a_users_text_brings_no_marks_by_any_route() {
        let typed = "a\u{2}b\u{5}\u{7}\n";
        let routes = [
            typed.into(),
            typed.to_owned().into(),
            prose!("{typed}"),
            prose!("{}", typed),
            prose!("{}{typed}", Prose::new()),
            [typed].joined(""),
            ["", ""].joined(typed),
            [typed].listed("and"),
        ];
        for prose in routes {
            assert_eq!(prose.marked(), "a\u{fffd}b\u{fffd}\u{fffd} ");
        }
    }

    #[test]
    fn parts_keep_their_styles() {
        let share = 0.126;
        let prose = prose!("{} at {share:.2}", [bold("A"), prose!("{}", Node(4))].listed("and"));
        let expected = [(Style::Bold, "A"), (Style::Plain, " and "), (Style::Node, "(4)"), (Style::Plain, " at 0.13")];
        assert_eq!(spans(prose.marked()), expected);
        assert_eq!(plain(&prose), "A and (4) at 0.13");
    }

    #[test]
    fn prose_cannot_be_displayed() {
        // An inherent constant hides the trait's, but only where its bound holds.
        trait Otherwise {
            const DISPLAYS: bool = false;
        }
        struct Probe<T>(T);
        impl<T> Otherwise for Probe<T> {}
        impl<T: Display> Probe<T> {
            const DISPLAYS: bool = true;
        }
        assert_eq!(
            [Probe::<String>::DISPLAYS, Probe::<Prose>::DISPLAYS, Probe::<Node>::DISPLAYS],
            [true, false, false]
        );
    }
}
