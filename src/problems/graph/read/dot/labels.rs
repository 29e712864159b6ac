//! Finds names and numbers in the labels that Graphviz would print.

use crate::problems::graph::number::means_infinity;
use crate::problems::graph::read::quantity::{cost_in, is_plain_number, split_unit};

/// The lines of a label, without its markup. petgraph's own quotes round a name are dropped too.
pub(super) fn lines(label: &str) -> Vec<String> {
    let is_html = label.contains("</") || label.contains("/>");
    let mut text = String::new();
    if is_html {
        for piece in label.split('<') {
            let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
            let breaks = ["br", "/td", "/tr"].iter().any(|name| tag.to_lowercase().starts_with(name));
            text.extend([if breaks { "\n" } else { "" }, after]);
        }
        text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&nbsp;", " ").replace("&amp;", "&");
    } else {
        text = ["\\n", "\\l", "\\r", "|"].iter().fold(label.into(), |text: String, mark| text.replace(mark, "\n"));
    }
    let tidy = |line: &str| line.trim_matches(|c: char| c.is_whitespace() || "{}\"".contains(c)).to_owned();
    text.lines().map(tidy).filter(|line| !line.is_empty() && line != "()").collect()
}

/// The value in `S (h = 3)` or `h(S): 3`, and what is left of the label.
pub(super) fn estimate(label: &str) -> (Option<String>, String) {
    take(label, |key| key.eq_ignore_ascii_case("h") || key.starts_with("h(") && key.ends_with(')'))
}

/// The value in `fill, cost=3`, and what is left of the label.
pub(super) fn keyed_cost(label: &str) -> (Option<String>, String) {
    take(label, |key| cost_in(&format!("{key}=1")).is_some())
}

fn take(label: &str, is_key: impl Fn(&str) -> bool) -> (Option<String>, String) {
    let text = lines(label).join("\n");
    let is_gap = |c: char| c.is_whitespace() || ",;/".contains(c);
    for (at, _) in text.match_indices(['=', ':']).take(8) {
        let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
        let outside = if before.ends_with(')') { before.rfind('(').unwrap_or(0) } else { before.len() };
        let key = &before[before[..outside].trim_end_matches(char::is_alphanumeric).len()..];
        let value = after.split(|c: char| c.is_whitespace() || ")];/".contains(c)).next().unwrap_or_default();
        let rest = &after[value.len()..];
        let value = value.trim_end_matches(',');
        if is_key(key)
            && !value.is_empty()
            && (text[at..].starts_with('=') || is_plain_number(value) || means_infinity(value))
        {
            let before = before[..before.len() - key.len()].trim_end_matches(|c| is_gap(c) || "([".contains(c));
            let rest = rest.trim_start_matches(|c| is_gap(c) || ")]".contains(c));
            let value = split_unit(value).map_or(value, |(number, _)| number);
            return (Some(value.into()), format!("{before} {rest}").trim().replace('\n', " "));
        }
    }
    (None, text.replace('\n', " "))
}
