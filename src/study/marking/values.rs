//! Picks `g=1`, `h: 3` and `f(n) = 1 + 3 = 4` out of a line of an answer.

use super::VALUE_NAMES;
use crate::problems::answers::GivenValues;
use crate::search::Score;

/// Words that lead up to the label of a figure, as in `Total path cost: 12`.
const LABEL_WORDS: [&str; 10] =
    ["total", "path", "solution", "nodes", "states", "number", "of", "max", "search", "running"];

/// Cuts a line into stretches of text, each with the values that follow it.
/// `is_name` tells a capital `G` that is a node from one that is a value's name.
pub(super) fn stretches(line: &str, is_name: impl Fn(&str) -> bool) -> Vec<(&str, GivenValues)> {
    let mut found: Vec<(&str, GivenValues)> = Vec::new();
    let (mut start, mut after_word) = (0, false);
    for (at, c) in line.char_indices() {
        let key = &line[at..at + c.len_utf8()];
        let may_begin = at >= start && !std::mem::replace(&mut after_word, c.is_alphanumeric() || c == '_');
        let which = VALUE_NAMES
            .iter()
            .position(|&name| may_begin && (key == name || key.eq_ignore_ascii_case(name) && !is_name(key)));
        if let Some((which, (value, rest))) = which.and_then(|which| Some((which, assigned(&line[at + 1..])?))) {
            let text = &line[start..at];
            match found.last_mut() {
                Some((_, given)) if !text.contains(char::is_alphanumeric) && given[which].is_none() => {
                    given[which] = Some(value)
                }
                _ => found.push((text, std::array::from_fn(|index| (index == which).then_some(value)))),
            }
            (start, after_word) = (line.len() - rest.len(), false);
        }
    }
    found.push((&line[start..], GivenValues::default()));
    found
}

/// Reads what follows a value's name. Of `= g + h = 1 + 3 = 4`, the last sum counts.
fn assigned(text: &str) -> Option<(Score, &str)> {
    let text = ["(n)", "(x)", "(s)", "\"", "'"].iter().find_map(|mark| text.strip_prefix(mark)).unwrap_or(text);
    let mut rest = text.trim_start().strip_prefix(['=', ':'])?.trim_start();
    rest = ["g + h =", "g+h =", "g+h="].iter().find_map(|formula| rest.strip_prefix(formula)).unwrap_or(rest);
    let (mut total, mut after) = number(rest)?;
    while let Some(operator) = after.trim_start().chars().next().filter(|c| "+=*×".contains(*c))
        && let Some((next, further)) = number(&after.trim_start()[operator.len_utf8()..])
    {
        // A product is only passed over, on the way to the `=` that gives the result.
        (total, after) = (if operator == '+' { total.plus(next) } else { next }, further);
    }
    Some((total, after))
}

fn number(text: &str) -> Option<(Score, &str)> {
    let text = text.trim_start();
    let sign = usize::from(text.starts_with('-'));
    let length = sign + text[sign..].find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len() - sign);
    let digits = text[..length].trim_end_matches('.');
    Some((Score::parse(digits).filter(|_| digits.len() <= 20)?, &text[length..]))
}

/// The line without a program's other figures, such as `depth: 3` or `Time = 0.02`.
/// `is_state` says whether a word or a number could be a state instead.
pub(super) fn without_other_figures(line: &str, is_state: impl Fn(&str) -> bool) -> String {
    let (mut kept, mut start) = (String::new(), 0);
    for (at, _) in line.match_indices([':', '=']) {
        let Some(before) = line.get(start..at).map(str::trim_end) else { continue };
        let label = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let Some((_, rest)) = number(&line[at + 1..]) else { continue };
        let ends_there = rest.trim_start_matches([' ', ',', ';', ')']).chars().next().is_none_or(char::is_alphabetic);
        if label.len() > 1 && ends_there && !is_state(label) && !is_state(line[at + 1..line.len() - rest.len()].trim())
        {
            let mut before = &before[..before.len() - label.len()];
            while let Some(word) = before
                .split_whitespace()
                .next_back()
                .filter(|word| LABEL_WORDS.contains(&word.to_lowercase().as_str()) && !is_state(word))
            {
                before = &before[..before.trim_end().len() - word.len()];
            }
            kept.push_str(before);
            start = line.len()
                - ["ms", "seconds", "s"]
                    .iter()
                    .find_map(|unit| (rest.trim() == *unit).then_some(""))
                    .unwrap_or(rest)
                    .len();
        }
    }
    kept + &line[start..]
}
