//! Tells maths from prices, and the star of A* from the star of emphasis, before Markdown is read.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use crate::base::words::shortened;
use crate::typeset::maths::pieces;
use crate::typeset::prose::{Prose, harmless, maths};

/// A formula that cannot be set.
#[derive(Debug)]
pub(crate) struct MathsError {
    /// How many dollar signs come before it in the text. That finds it even in a file that spells the text with escapes.
    pub dollars_before: usize,
    pub message: String,
}

/// The formula that the dollar at `start` opens, if it opens one: all of it, and what is between its dollars.
fn formula_at(text: &str, start: usize) -> Result<Option<(Range<usize>, &str)>, MathsError> {
    let dollars = if text[start..].starts_with("$$") { "$$" } else { "$" };
    let Some((tex, after)) = text[start + dollars.len()..].split_once('$') else { return Ok(None) };
    let Some(after) = after.strip_prefix(&dollars[1..]) else { return Ok(None) };
    let is_loose = dollars == "$" && (tex.starts_with(char::is_whitespace) || tex.ends_with(char::is_whitespace));
    let ends_with_currency =
        tex.rsplit_once(' ').is_some_and(|(_, last)| last.len() > 1 && last.chars().all(char::is_uppercase));
    let is_price = ends_with_currency && tex.starts_with(|c: char| c.is_ascii_digit())
        || text[..start].ends_with(char::is_alphanumeric) && !tex.contains(['\\', '^', '_'])
        || after.starts_with(|c: char| c.is_ascii_digit() || c == '$')
        || tex.ends_with(['/', '-', ',', ':', '(', '\\']);

    if tex.trim().is_empty() || tex.contains("\n\n") || tex.contains('`') || is_loose || is_price {
        return Ok(None);
    }
    let whole = start..text.len() - after.len();
    let cause = match pieces(tex) {
        _ if tex.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\r')) => {
            "a backslash in it was read as an escape; put the text between single quotes".into()
        }
        Ok(_) => return Ok(Some((whole, tex.trim()))),
        Err(cause) => cause,
    };
    Err(MathsError {
        dollars_before: text[..start].matches('$').count(),
        message: format!(
            "the maths {} cannot be set: {cause}. A plain dollar is written \\$",
            shortened(&harmless(&text[whole]), 60)
        ),
    })
}

/// A title: text as it stands, but for its maths.
pub(crate) fn with_maths(text: &str) -> Result<Prose, MathsError> {
    let (mut prose, mut done) = (Prose::new(), 0);
    for (at, _) in text.match_indices('$') {
        if at < done {
            continue;
        }
        if let Some(before) = text[done..at].strip_suffix('\\') {
            prose.push(before);
            done = at;
        } else if let Some((whole, tex)) = formula_at(text, at)? {
            prose.push(&text[done..at]);
            prose.push(maths(tex));
            done = whole.end;
        }
    }
    prose.push(&text[done..]);
    Ok(prose)
}

/// Stands for a formula while Markdown is read.
pub(super) const FORMULA: char = '\u{fffc}';

/// The Markdown with [`FORMULA`] for each formula and a backslash before each star of a name; and the formulas.
pub(super) fn protected(markdown: &str) -> Result<(String, Vec<Prose>), MathsError> {
    let markdown = &markdown.replace(FORMULA, "\u{fffd}");
    let mut verbatim = verbatim_ranges(markdown).into_iter().peekable();
    let (mut out, mut formulas, mut at, mut emphasis_start) = (String::new(), Vec::new(), 0, None);
    while let Some(next) = markdown[at..].chars().next() {
        let (before, rest) = markdown.split_at(at);
        let mut end = at + next.len_utf8();
        if let Some(range) = verbatim.next_if(|range| range.start <= at) {
            end = range.end.max(at);
        } else if next == '\\' {
            end += rest[1..].chars().next().map_or(0, char::len_utf8);
        } else if rest.starts_with("\n\n") {
            emphasis_start = None;
        } else if next == '$'
            && let Some((whole, tex)) = formula_at(markdown, at)?
        {
            formulas.push(maths(tex));
            out.push(FORMULA);
            at = whole.end;
            continue;
        } else if rest.starts_with("**") {
            end = markdown.len() - rest.trim_start_matches('*').len();
            if end - at == 3 {
                emphasis_start = emphasis_start.xor(Some(end));
            }
        } else if next == '*' && belongs_to_name(before, &rest[1..], emphasis_start) {
            out.push('\\');
        } else if next == '*' && emphasis_start.take().is_none() && !rest[1..].starts_with(char::is_whitespace) {
            emphasis_start = Some(end);
        }
        out.push_str(&markdown[at..end]);
        at = end;
    }
    Ok((out, formulas))
}

/// Code, HTML and addresses, in order.
fn verbatim_ranges(markdown: &str) -> Vec<Range<usize>> {
    let range = |(event, range): (Event<'_>, Range<usize>)| match event {
        Event::Code(_)
        | Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock | Tag::Link { link_type: LinkType::Autolink, .. }) => {
            Some(range)
        }
        Event::End(TagEnd::Link | TagEnd::Image) => {
            markdown[range.clone()].rfind("](").map(|address| range.start + address..range.end)
        }
        _ => None,
    };
    Parser::new(markdown).into_offset_iter().filter_map(range).collect()
}

/// Whether a star between `before` and `after` is that of h*, A* or IDA*. Inside emphasis it more likely ends the
/// emphasis, unless it is that of `h*(n)`.
fn belongs_to_name(before: &str, after: &str, emphasis_start: Option<usize>) -> bool {
    let name_start = before.trim_end_matches(char::is_alphanumeric).len();
    let name = &before[name_start..];
    let is_name = name.chars().count() == 1 || !name.is_empty() && name.chars().all(char::is_uppercase);
    before.ends_with('^') || is_name && emphasis_start.is_none_or(|start| start < name_start && after.starts_with('('))
}
