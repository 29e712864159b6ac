//! Classifies the numbers that say what they are: `g=1`, `f(n) = 1 + 3 = 4`, `depth: 2`, `Step 3`, `4.`

use std::ops::Range;

use super::Subject;
use super::line::{Line, Value, What};
use super::vocabulary::Sense;
use crate::search::Score;

const F: usize = 2;
const LONGEST_NUMBER: usize = 40;
const MOST_ITEMS_IN_AN_ARGUMENT: usize = 17;

pub(super) fn classify(line: &mut Line<'_>, subject: &Subject<'_>) {
    if !line.places().any(|at| line.is_number(at)) {
        return;
    }
    step_numbers(line);
    drop_annotations(line, subject);
    named_values(line, subject);
    sums(line);
    figures(line);
}

/// A decimal comma is read too.
pub(super) fn number(text: &str) -> Option<Score> {
    (text.len() <= LONGEST_NUMBER).then(|| Score::parse(&text.replace(',', ".")))?
}

fn value_name(line: &Line<'_>, at: usize) -> Option<usize> {
    if let Sense::Value(which) = line.sense(at)? { Some(which) } else { None }
}

/// `3.`, `3)`, `#3`, `Step 3`, and R's `[3]`, `[3,]` and `[,3]`.
fn step_numbers(line: &mut Line<'_>) {
    for at in line.places() {
        let (before, after) = (line.gap(at), line.gap(at + 1));
        let is_first = at == 0 && line.items.len() > 1;
        let is_plain = !before.contains(['(', '[']);
        let is_listed =
            is_first && is_plain && (after.starts_with(')') || after.starts_with('.') && !line.gap(2).starts_with('.'));
        let is_of_r = before.ends_with("[,") && after.starts_with(']')
            || at == 0 && before.trim() == "[" && after.starts_with(",]")
            || at == 0 && line.text.trim() == format!("[[{}]]", line.word(0))
            || is_first && before.trim() == "[" && after.starts_with("] ") && !line.gap(2).starts_with("] [");
        let is_named = line.sense_before(at) == Some(Sense::Step)
            && !before.contains(['[', '(', ',', '\t', '|'])
            && !(line.has_sign_before(at) && line.is_number(at + 1) && line.distance(at + 1) < 6);
        let has_hash = before.trim_start() == "#" && (at == 0 || line.sense_before(at).is_some());
        let is_of_a_notebook = line.sense_before(at).is_some() && before.trim() == "[" && after.starts_with("]:");
        if line.is_number(at) && (is_listed || is_of_r || is_named || has_hash || is_of_a_notebook) {
            line.items[at].what = What::Spent;
        }
    }
}

/// Takes out the words that only annotate a number: `g` in `140 (g) + …`, `cost` in `g cost`, `row` in `row=3`.
fn drop_annotations(line: &mut Line<'_>, subject: &Subject<'_>) {
    let has_axes = subject.reader.cells().is_some_and(|cells| cells.count() == 2);
    let is_annotation = |at: usize| {
        let follows = |sign| line.gap(at + 1).starts_with(')') && line.gap(at + 1).contains(sign);
        let is_in_sum = at > 0 && line.is_number(at - 1) && line.is_number(at + 1) && (follows('+') || follows('='));
        let is_second_word = at > 0
            && value_name(line, at - 1).is_some()
            && ["-", " "].contains(&line.gap(at))
            && ["cost", "score", "value"].contains(&line.word(at).to_lowercase().as_str());
        value_name(line, at).is_some() && is_in_sum
            || is_second_word
            || has_axes && line.sense(at) == Some(Sense::Axis) && line.is_number(at + 1)
    };
    let dropped: Vec<bool> = line.places().map(is_annotation).collect();
    let mut dropped = dropped.into_iter();
    line.items.retain(|_| dropped.next() == Some(false));
}

/// The operator before an item, whatever brackets and annotations stand round it.
fn operator(line: &Line<'_>, at: usize) -> Option<char> {
    let mut marks = line.gap(at).chars().filter(|c| !c.is_alphabetic() && !" ()\"'$-".contains(*c));
    marks.next().filter(|mark| "+=*×·:≈".contains(*mark) && marks.next().is_none())
}

/// The end of the number or the sum that begins here, and its value. Of `1 + 3 = 4`, the plain number counts.
fn expression(line: &Line<'_>, start: usize) -> Option<(usize, Value)> {
    let first = number(line.word(line.is_number(start).then_some(start)?))?;
    let (mut sides, mut end, mut has_product) = (vec![vec![first]], start + 1, false);
    while line.is_number(end)
        && let (Some(operator), Some(next)) = (operator(line, end), number(line.word(end)))
    {
        match (operator, sides.last_mut()) {
            ('=' | '≈', _) => sides.push(vec![next]),
            ('+', Some(side)) => side.push(next),
            ('*' | '×' | '·', Some(side)) => {
                let factor = side.pop()?;
                side.push(Score::parse(&format!("{:.9}", factor.to_f64() * next.to_f64()))?);
                has_product = true;
            }
            _ => break,
        }
        end += 1;
    }
    let Some(sum) = sides.iter().rfind(|side| side.len() > 1) else {
        return Some((start + 1, Value { which: None, total: first, terms: None }));
    };
    let plain = sides.iter().rfind(|side| side.len() == 1).unwrap_or(sum);
    let total = plain.iter().copied().reduce(Score::plus)?;
    Some((end, Value { which: None, total, terms: sum[..].try_into().ok().filter(|_| !has_product) }))
}

/// The items between the brackets of `f(n)` or `h(Sibiu)`. There are none if no sign follows the brackets.
fn argument(line: &Line<'_>, name: usize) -> Range<usize> {
    let closes = |&at: &usize| line.gap(at).contains(')');
    let end = line
        .gap(name + 1)
        .starts_with('(')
        .then(|| (name + 2..=name + 1 + MOST_ITEMS_IN_AN_ARGUMENT).find(closes))
        .flatten();
    let is_argument = |&end: &usize| match operator(line, end) {
        Some(sign) => sign != '+' || !line.is_number(name + 1),
        None => line.sense(name + 1).is_some(),
    };
    name + 1..end.filter(is_argument).unwrap_or(name + 1)
}

fn named_values(line: &mut Line<'_>, subject: &Subject<'_>) {
    let (mut joined, mut at, mut last_argument) = (Vec::new(), 0, "");
    let mut is_in_formula = false;
    while at < line.items.len() {
        let Some(which) = value_name(line, at) else {
            last_argument = line.state(at).map_or(last_argument, |_| line.word(at));
            at += 1;
            continue;
        };
        if let Some(end) = values_in_a_row(line, at, &mut joined) {
            at = end;
            continue;
        }
        let argument = argument(line, at);
        let next = argument.end;
        if !argument.is_empty() {
            let text = line.stretch(argument.clone());
            let is_said_before =
                line.text[..line.items[at].span.start].contains(text) && line.is_number(argument.start);
            let is_placeholder = text == "n" && subject.start != "n" && !last_argument.is_empty();
            if is_said_before || is_placeholder || line.sense(argument.start).is_some() || text == last_argument {
                argument.for_each(|inside| line.items[inside].what = What::Spent);
            } else {
                last_argument = text;
            }
        }
        let sign = operator(line, next);
        let is_assigned = line.has_sign_before(next)
            || sign.is_some_and(|sign| "=:≈".contains(sign))
            || ["", "("].contains(&line.gap(next).trim_matches([' ', ')']));
        let is_of_a_limit =
            line.sense_before(at) == Some(Sense::Limit) && line.distance(at) < 40 && !line.gap(at).contains(',');
        if let Some((end, value)) = expression(line, next).filter(|_| is_assigned) {
            let value = Value { which: Some(if is_in_formula { F } else { which }), ..value };
            let (end, value) = with_decimal_comma(line, next, subject, value).unwrap_or((end, value));
            line.items[at].what = What::Spent;
            joined.push((next..end, if is_of_a_limit { What::PassedOver } else { What::Value(value) }));
            (at, is_in_formula) = (end, false);
        } else {
            // In `g + 2*h = 7` the 7 is f.
            is_in_formula = sign == Some('+');
            at = next;
        }
    }
    line.join(joined);
}

/// `f=7,5`, where the comma cannot be parting two things.
fn with_decimal_comma(line: &Line<'_>, at: usize, subject: &Subject<'_>, value: Value) -> Option<(usize, Value)> {
    let is_decimal = line.gap(at + 1) == "," && line.is_number(at + 1) && line.gap(at + 2) != ",";
    (is_decimal && subject.reader.cells().is_none()).then_some(())?;
    let text = line.stretch(at..at + 2);
    let parts_thousands = line.word(at + 1).len() == 3 && line.word(at) != "0";
    let total = if parts_thousands { number(&text.replace(',', "")) } else { number(text) }?;
    Some((at + 2, Value { total, ..value }))
}

/// `g/h/f = 1/3/4` or `(g, h) = (1, 3)`. Returns where it ends.
fn values_in_a_row(line: &mut Line<'_>, start: usize, joined: &mut Vec<(Range<usize>, What)>) -> Option<usize> {
    let is_listed = |at: usize| at == start || [",", "/"].contains(&line.gap(at).trim());
    let names: Vec<usize> = (start..start + 3).map_while(|at| value_name(line, at).filter(|_| is_listed(at))).collect();
    let numbers = start + names.len()..start + 2 * names.len();
    let read = |at: usize| line.is_number(at).then(|| number(line.word(at)))?;
    let totals: Vec<Score> = numbers.clone().map(read).collect::<Option<_>>().filter(|_| names.len() > 1)?;
    for ((at, which), total) in numbers.clone().zip(names).zip(totals) {
        joined.push((at..at + 1, What::Value(Value { which: Some(which), total, terms: None })));
    }
    (start..numbers.start).for_each(|at| line.items[at].what = What::Spent);
    Some(numbers.end)
}

/// `393 = 140 + 253`, with no name.
fn sums(line: &mut Line<'_>) {
    if !line.text.contains('+') {
        return;
    }
    let (mut joined, mut at) = (Vec::new(), 0);
    while at < line.items.len() {
        let sum = expression(line, at).filter(|(end, _)| *end > at + 1);
        joined.extend(sum.map(|(end, value)| (at..end, What::Value(value))));
        at = sum.map_or(at + 1, |(end, _)| end);
    }
    line.join(joined);
}

/// `depth: 3`, `4 moves`, `Nodes expanded: 5`.
fn figures(line: &mut Line<'_>) {
    let counts = |sense: Option<Sense>| sense == Some(Sense::Count) || sense == Some(Sense::Moves);
    for at in line.places() {
        let is_labelled = line.has_sign_before(at) || line.has_space_before(at);
        let label = line.sense_before(at).filter(|_| is_labelled);
        let is_single = !line.is_number(at + 1) && line.state(at + 1).is_none();
        let nearby = |back: usize| at.checked_sub(back).and_then(|at| line.sense(at));
        let is_count = label.is_some()
            && (1..=3).map(nearby).take_while(Option::is_some).any(|sense| {
                counts(sense)
                    || sense == Some(Sense::Measure)
                        && label != Some(Sense::State)
                        && label.and_then(Sense::role).is_none()
            });
        let begins_a_list = line.is_number(at + 1)
            && line.is_number(at + 2)
            && line.distance(at + 1) == line.distance(at + 2)
            && line.gap(at).contains(':');
        let is_measured = (label == Some(Sense::Measure) || label == Some(Sense::Limit)) && !begins_a_list;
        let has_unit = line.has_space_before(at + 1)
            && (!line.gap(at + 2).contains([':', '=']) || line.is_number(at + 2) && line.is_number(at + 3))
            && (counts(line.sense(at + 1)) || line.sense(at + 1).is_some() && line.word(at + 1) == "expansions");
        if line.is_number(at) && (is_measured || is_count && is_single || has_unit) {
            line.items[at].what = What::Figure;
        }
    }
}
