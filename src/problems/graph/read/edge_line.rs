//! What one row of an edge list says.

use super::LONGEST_NAME;
use super::draft::Link;
use super::quantity::{cost_in, is_number, split_unit};
use super::rows::{Row, unquoted};
use super::vocabulary::Term;
use crate::base::words::comma_separated;
use crate::problems::graph::number::means_infinity;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrow {
    Forward,
    Backward,
    Both,
}

/// An arrow comes before any that is part of it.
const ARROWS: [(&str, Arrow); 14] = [
    ("<-->", Arrow::Both),
    ("<->", Arrow::Both),
    ("<=>", Arrow::Both),
    ("↔", Arrow::Both),
    ("-->", Arrow::Forward),
    ("->", Arrow::Forward),
    ("=>", Arrow::Forward),
    ("→", Arrow::Forward),
    ("<--", Arrow::Backward),
    ("<-", Arrow::Backward),
    ("←", Arrow::Backward),
    ("---", Arrow::Both),
    ("--", Arrow::Both),
    ("—", Arrow::Both),
];
const DASHES: [&str; 3] = [" - ", "–", " to "];

/// The edges in a row that joins its names by a mark, as `A -> B 5` and `A: B 5, C 2` do.
pub(super) fn marked_links(row: &Row) -> Option<Vec<Link>> {
    let text = row.text();
    let (from, rest, arrow) = split_at_arrow(&text).or_else(|| split_at_other_mark(&text, row))?;
    let from = unquoted(from.trim_end_matches([' ', ',']));
    let rest = rest.trim_start_matches([' ', ',']);
    if !from.contains(char::is_alphanumeric) || !row.is_words && from.contains(", ") {
        return None;
    }
    let link = |from: &str, target: &str| {
        let (to, cost) = name_and_cost(target, from);
        match arrow {
            Arrow::Forward => Link::new(from, &to, cost, row.line).one_way(),
            Arrow::Backward => Link::new(&to, from, cost, row.line).one_way(),
            Arrow::Both => Link::new(from, &to, cost, row.line),
        }
    };
    if split_at_arrow(rest).is_some() {
        return chain(&from, rest).map(|names| names.windows(2).map(|pair| link(&pair[0], &pair[1])).collect());
    }
    let targets: Vec<&str> = comma_separated(rest).collect();
    let is_list = is_number(&from) && !row.is_words && text.contains(':')
        || !targets.iter().skip(1).any(|it| cost_in(it).is_some());
    Some(if is_list { targets.iter().map(|target| link(&from, target)).collect() } else { vec![link(&from, rest)] })
}

pub(super) fn has_arrow(row: &Row) -> bool {
    row.cells.iter().any(|cell| split_at_arrow(cell).is_some())
}

fn split_at_arrow(text: &str) -> Option<(&str, &str, Arrow)> {
    let found = ARROWS.iter().filter_map(|&(mark, arrow)| Some((text.find(mark)?, mark.len(), arrow)));
    found.min_by_key(|&(at, ..)| at).map(|(at, length, arrow)| (&text[..at], &text[at + length..], arrow))
}

/// These marks have other uses, so each counts only where the row makes no sense without it.
fn split_at_other_mark<'a>(text: &'a str, row: &Row) -> Option<(&'a str, &'a str, Arrow)> {
    let has_letter = |text: &str| text.contains(char::is_alphabetic);
    if let Some((from, rest)) = text.split_once(':')
        && !from.contains([',', '{'])
        && (!from.trim().contains(' ') || cost_in(rest).is_none())
        && (cost_in(rest).is_none() || is_number(from.trim()))
    {
        return Some((from, rest, Arrow::Forward));
    }
    let is_lone_pair = row.cells.len() == 2 && cost_in(row.cell(1)).is_some() && row.cell(0).matches('-').count() == 1;
    let mut marks =
        DASHES.into_iter().filter(|_| row.is_words || row.cells.len() <= 2).chain(is_lone_pair.then_some("-"));
    let (from, rest) = marks.find_map(|mark| text.split_once(mark))?;
    (has_letter(from) && has_letter(rest)).then_some((from, rest, Arrow::Both))
}

/// The names in `A -> B -> C`. A cost there could belong to either edge.
fn chain(first: &str, mut rest: &str) -> Option<Vec<String>> {
    let mut names = vec![first.to_owned()];
    while let Some((name, after, _)) = split_at_arrow(rest).filter(|_| names.len() < 1000) {
        names.push(unquoted(name));
        rest = after;
    }
    names.push(unquoted(rest));
    let is_name = |name: &String| name_and_cost(name, first).1.is_none() && is_number(name) == is_number(first);
    names.iter().all(is_name).then_some(names)
}

/// Splits `New York: 5 km`. If `like` ends in a number, as `Room 1` does, then so may this name.
fn name_and_cost<'a>(text: &'a str, like: &str) -> (String, Option<&'a str>) {
    let text = text.trim();
    let ends_in_number = |name: &str| name.trim().rsplit_once(' ').is_some_and(|(_, last)| is_number(last));
    let breaks = text.match_indices([' ', ':', '=', ',', ';', '(', '[', '{']).map(|(at, _)| at);
    for at in breaks.filter(|&at| at > 0).take(LONGEST_NAME) {
        let (name, rest) = text.split_at(at);
        let is_part_of_name = ends_in_number(like) && !ends_in_number(name) && is_number(&rest[1..]);
        let is_in_brackets = name.matches('(').count() > name.matches(')').count();
        if let Some(cost) = cost_in(rest).filter(|_| !is_part_of_name && !is_in_brackets) {
            return (unquoted(name), Some(cost));
        }
    }
    (unquoted(text), None)
}

/// The edge in a row of two names and perhaps a cost.
pub(super) fn plain_link(row: &Row) -> Option<Link> {
    let [from, to, rest @ ..] = &row.cells[..] else { return None };
    let rest = rest.join(" ");
    let cost = match rest.as_str() {
        "" | "{}" => None,
        text if means_infinity(text) => Some(text),
        text => Some(cost_in(text)?),
    };
    let to = if row.is_words { to.trim_end_matches(':') } else { to };
    [from, to].iter().all(|name| name.contains(char::is_alphanumeric)).then(|| Link::new(from, to, cost, row.line))
}

/// The words and the cost of a row such as `Rimnicu Vilcea Sibiu 80`, which does not show where one name ends.
pub(super) fn words_and_cost(row: &Row) -> Option<(&[String], String)> {
    let length = row.cells.len();
    (length.saturating_sub(2).max(3)..length).filter(|_| row.is_words).find_map(|at| {
        let (words, cost) = row.cells.split_at(at);
        Some((words, cost_in(&cost.join(" "))?.to_owned()))
            .filter(|_| !is_number(&words[at - 1]) || at == 4 && !is_number(&words[2]))
    })
}

/// The name and the number in `A 7.5`, `A: inf` or `h(A) = 7`.
pub(super) fn estimate(row: &Row) -> Option<(String, String)> {
    let text = row.text();
    let (name, value) = text.rsplit_once(['=', ':']).or_else(|| text.rsplit_once(' '))?;
    let (name, value) = (name.trim().trim_end_matches(','), value.trim_matches([' ', ',']));
    let name = name.strip_prefix("h(").and_then(|name| name.strip_suffix(')')).unwrap_or(name);
    let is_one_name = row.is_words || row.cells.len() <= 2;
    (is_one_name && (split_unit(value).is_some() || means_infinity(value))).then(|| (unquoted(name), value.into()))
}

/// Whether the row heads the estimates: `Heuristics:` or `node, h`.
pub(super) fn heads_estimates(row: &Row) -> bool {
    let text = row.text();
    let is_one_letter = |cell: &String| cell.len() == 1;
    Term::Estimate.is_in(&text)
        && !text.contains(|c: char| c.is_ascii_digit())
        && !has_arrow(row)
        && estimate(row).is_none()
        && (row.cells.len() == 1 || !row.cells.iter().all(is_one_letter))
        && (text.len() > 1 && !row.cells.iter().any(|cell| cell == "H") || text == "h")
}

/// What a row such as `start: S` or `Goal G` sets, and to what. Also tells whether a mark makes that sure.
pub(super) fn setting(row: &Row) -> Option<(Term, String, bool)> {
    let text = row.text();
    let (key, value, is_sure) = match text.split_once([':', '=']) {
        Some((key, value)) => (key, value.trim_start_matches([',', ' ']), true),
        None if row.cells.len() == 2 => (row.cell(0), row.cell(1), false),
        None => return None,
    };
    let term = [Term::Start, Term::Goal].into_iter().find(|term| term.is(key))?;
    (!value.is_empty()).then(|| (term, unquoted(value), is_sure))
}
