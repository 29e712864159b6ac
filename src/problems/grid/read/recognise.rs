//! Tells a grid, even a faulty one, from a board, a list of edges and a matrix with names.

use std::collections::BTreeMap;

use super::form::{Form, WALL};
use super::layout::{self, Marks};
use super::moving_ai;
use crate::base::words::with_plain_line_ends;

/// So many bytes from the beginning of a text are enough to judge by.
const SAMPLE: usize = 256 * 1024;
/// No board has a longer row.
const WIDEST_BOARD: usize = 16;

pub(in crate::problems::grid) fn looks_like_grid(text: &str) -> bool {
    let text = with_plain_line_ends(&text[..text.floor_char_boundary(SAMPLE)]);
    if moving_ai::heading(&text).is_some() {
        return true;
    } else if is_dictionary_or_dot(&text) {
        return false;
    }
    let marks = layout::marks(&text);
    let form = Form::of(&marks);
    let tally = Tally::of(&marks, form);
    let is_pure_matrix = tally.count("0") > 0 && tally.count("01") == tally.total;
    if has_names_along_both_sides(&marks) || tally.total < 2 {
        false
    } else if is_pure_matrix {
        marks.width() >= 2 && (marks.rows.len() >= 2 || tally.total > 4)
    } else {
        !is_edge_list(&text) && tally.suggests_grid(form, marks.width())
    }
}

fn is_dictionary_or_dot(text: &str) -> bool {
    text.split_once('{').is_some_and(|(before, body)| body.contains([':', '=', '>']) || before.contains("graph"))
}

/// Whether every line but a comment or a rule is two names, or two names and a number.
fn is_edge_list(text: &str) -> bool {
    let is_edge = |line: &str| {
        let fields = line.split(|c: char| c.is_whitespace() || ",;:<->→()[]\"'".contains(c));
        let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).take(4).collect();
        let is_number = |field: &str| field.parse::<f64>().is_ok();
        let is_name = |field: &str| field.chars().all(char::is_alphanumeric);
        match fields[..] {
            [] => true,
            [from, other] => is_name(from) && (is_name(other) || is_number(other)),
            [from, to, cost] => is_name(from) && is_name(to) && is_number(cost),
            _ => false,
        }
    };
    let lines = layout::content_lines(text);
    let mut lines = lines.iter().filter(|line| !line.trim().is_empty() && !line.trim().starts_with('#')).peekable();
    lines.peek().is_some() && lines.all(|line| line.split(['(', '[']).all(is_edge) || layout::is_title(line))
}

/// Whether the first row holds different names, which then begin the other rows.
fn has_names_along_both_sides(marks: &Marks) -> bool {
    let mut rows = marks.rows.iter().map(|row| row.iter().copied().filter(|&mark| mark != ' '));
    let across: Vec<char> = rows.next().into_iter().flatten().collect();
    let down: Vec<char> = rows.filter_map(|mut row| row.next()).collect();
    let has_corner = marks.rows.first().is_some_and(|row| row.first() == Some(&' '));
    let is_name = |mark: &char| mark.is_alphabetic() || has_corner && mark.is_ascii_digit();
    down.len() >= 2 && across.ends_with(&down) && across.len() <= down.len() + 1 && down.iter().all(is_name)
}

/// How often each mark occurs, but for blanks, and for rows that are all wall and so may be rules.
struct Tally {
    counts: BTreeMap<char, usize>,
    total: usize,
}

impl Tally {
    fn of(marks: &Marks, form: Form) -> Self {
        let is_rule =
            |row: &&Vec<char>| form != Form::Matrix && row.iter().all(|&mark| form.meaning(mark) == Some(WALL));
        let mut counts = BTreeMap::new();
        for &mark in marks.rows.iter().filter(|row| !is_rule(row)).flatten().filter(|&&mark| mark != ' ') {
            *counts.entry(mark).or_default() += 1;
        }
        Self { total: counts.values().sum(), counts }
    }

    fn count(&self, marks: &str) -> usize {
        marks.chars().filter_map(|mark| self.counts.get(&mark)).sum()
    }

    fn suggests_grid(&self, form: Form, width: usize) -> bool {
        let unknown: Vec<usize> =
            self.counts.iter().filter(|&(&mark, _)| form.meaning(mark).is_none()).map(|(_, &count)| count).collect();
        let is_mostly_known = 10 * unknown.iter().sum::<usize>() <= self.total;
        let (scenery, digits) = (self.count("#█%."), self.count("0123456789"));
        let (starts, goals) = (self.count("SsAP"), self.count("GgB"));
        let has_both_ends = (1..=2).contains(&starts) && goals > 0;
        // A board has each of its tiles once.
        let has_main_mark = self.counts.values().any(|&count| count > 3 && 3 * count > self.total);
        if scenery >= 2 && scenery >= 2 * digits {
            is_mostly_known || unknown.len() <= 2 || 2 * scenery > self.total
        } else if has_both_ends {
            unknown.is_empty() && (self.count("SsGg") > 0 || scenery >= 2)
                || has_main_mark && unknown.len() <= 2
                || is_mostly_known && self.count("#█") >= 2
        } else if form == Form::Matrix {
            is_mostly_known && width > 3
        } else {
            unknown.is_empty() && (width > WIDEST_BOARD || self.count("#█") >= 3 || has_main_mark && width > 3)
        }
    }
}
