//! DOT's syntax: from text to a parse tree, or to an error that names the line.

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::Pairs;

use crate::base::error::{Error, Result, refuse};
use crate::base::words::{line_at, listed, shortened};
use crate::problems::graph::read::{DEEPEST_NESTING, MOST_WORDS, check_limit};

#[derive(pest_derive::Parser)]
#[grammar = "problems/graph/read/dot/dot.pest"]
struct Dot;

/// Whether the text begins as a DOT file does, which `graph = {` does not.
pub(crate) fn has_dot_heading(text: &str) -> bool {
    let mut rest = text.trim_start();
    while let Some(end) =
        [("/*", "*/"), ("//", "\n"), ("#", "\n")].iter().find(|(open, _)| rest.starts_with(open)).map(|pair| pair.1)
    {
        rest = rest.split_once(end).map_or("", |(_, after)| after).trim_start();
    }
    let (word, after) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len()));
    let after = after.trim_start();
    let opens_body = after.split_once('{').is_some_and(|(name, _)| {
        let is_assigned = name.contains(['=', ':']) && !name.starts_with('"');
        !is_assigned && (name.trim().lines().count() <= 1 || name.contains('/'))
    });
    match word.to_lowercase().as_str() {
        "digraph" => !after.starts_with(['=', ':']),
        "graph" | "strict" => opens_body,
        _ => false,
    }
}

/// Whether it has DOT's edges inside braces, though its heading is missing or misspelt.
pub(crate) fn has_dot_body(text: &str) -> bool {
    text.split_once('{').is_some_and(|(before, body)| {
        let is_program = before.trim_end().ends_with(['=', ')']) || before.contains('\\') || body.contains("= {");
        !is_program && !before.contains("->") && (body.contains("->") || body.contains(" -- "))
    })
}

pub(super) fn parse(text: &str) -> Result<Pairs<'_, Rule>> {
    check_size(text)?;
    Dot::parse(Rule::file, text).map_err(|error| {
        let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
        let mut expected = Vec::new();
        if let ErrorVariant::ParsingError { positives, .. } = &error.variant {
            expected.extend(positives.iter().map(|&rule| describe(rule)));
        }
        expected.sort_unstable();
        expected.dedup();
        let found = match text[at..].lines().next() {
            Some(rest) => format!("'{}'", shortened(rest.trim(), 30)),
            None => "the end of the file".into(),
        };
        Error::Input(format!("line {}: expected {}, but found {found}", line_at(text, at), listed(expected, "or")))
    })
}

fn describe(rule: Rule) -> &'static str {
    match rule {
        Rule::strict | Rule::digraph | Rule::graph => "'graph' or 'digraph'",
        Rule::body => "'{'",
        Rule::close => "'}'",
        Rule::close_bracket => "']'",
        Rule::arrow => "an edge",
        Rule::EOI => "the end of the file",
        _ => "a name or a number (in straight double quotes, unless it is one plain word)",
    }
}

/// The parser recurses and keeps a token for each word, so both are bounded before it starts.
fn check_size(text: &str) -> Result<()> {
    let bytes = text.as_bytes();
    let past = |from: usize, end: &str| text[from..].find(end).map_or(bytes.len(), |at| from + at + end.len());
    let (mut at, mut braces, mut angles, mut words) = (0, 0_usize, 0_usize, 0);
    while let Some(&byte) = bytes.get(at) {
        let begins_word = !byte.is_ascii_whitespace()
            && (at == 0 || !bytes[at - 1].is_ascii_alphanumeric() && bytes[at - 1].is_ascii());
        words += usize::from(begins_word && !b";,=[]->".contains(&byte));
        at += 1;
        match (byte, bytes.get(at)) {
            (b'<', _) => angles += 1,
            (b'>', _) => angles = angles.saturating_sub(1),
            _ if angles > 0 => {}
            (b'{', _) => braces += 1,
            (b'}', _) => braces = braces.saturating_sub(1),
            (b'#', _) | (b'/', Some(b'/')) => at = past(at, "\n"),
            (b'/', Some(b'*')) if !text[at + 1..].contains("*/") => {
                refuse!("line {}: this comment is never closed", line_at(text, at))
            }
            (b'/', Some(b'*')) => at = past(at + 1, "*/"),
            (b'"', _) => {
                at = past_quote(bytes, at)
                    .ok_or_else(|| Error::Input(format!("line {}: this quote is never closed", line_at(text, at))))?
            }
            _ => {}
        }
        if braces.max(angles) > DEEPEST_NESTING {
            refuse!("line {}: brackets are nested more than {DEEPEST_NESTING} deep", line_at(text, at));
        }
        check_limit(words, MOST_WORDS, "names and values")?;
    }
    Ok(())
}

fn past_quote(bytes: &[u8], mut at: usize) -> Option<usize> {
    while *bytes.get(at)? != b'"' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

/// What an identifier stands for, without its quotes and escapes.
pub(super) fn unquote(id: &str) -> String {
    if !id.starts_with('"') {
        return id.strip_prefix('<').and_then(|html| html.strip_suffix('>')).unwrap_or(id).into();
    }
    let (mut text, mut inside, mut chars) = (String::new(), false, id.chars());
    while let Some(c) = chars.next() {
        match c {
            '"' => inside = !inside,
            '\\' => match chars.next() {
                Some('\n') | None => {}
                Some(escaped @ ('"' | '\\')) => text.push(escaped),
                Some(other) => text.extend(['\\', other]),
            },
            _ if inside => text.push(c),
            _ => {}
        }
    }
    text
}
