//! Finds the states that are written a row to a line.

use std::ops::Range;

use super::Subject;
use super::line::{Line, What};
use super::numbers::{is_cell, with_its_marks};
use crate::base::error::{Error, Result, refuse};
use crate::problems::answers::Cells;

/// What a line may have of a state, or of several side by side.
struct Row {
    line: usize,
    items: Range<usize>,
}

pub(super) fn find(lines: &mut [Line<'_>], cells: Cells, subject: &Subject<'_>) -> Result<()> {
    let row = |(index, line): (usize, &Line<'_>)| Some(Row { line: index, items: row_in(line, cells, subject)? });
    let rows: Vec<Row> = lines.iter().enumerate().filter_map(row).collect();
    let (mut at, mut states_found, mut left_over) = (0, 0, Vec::new());
    while at < rows.len() {
        let stack = rows.get(at..at + cells.rows).filter(|stack| is_unbroken(lines, stack));
        if let Some((stack, states)) = stack.and_then(|stack| Some((stack, states_in(lines, stack, cells, subject)?))) {
            states_found += 1;
            put(lines, stack, states);
            at += cells.rows;
        } else {
            let (line, items) = (&lines[rows[at].line], &rows[at].items);
            let is_bare = line.words().all(|at| items.contains(&at)) && items.len() < cells.count() - 1;
            let is_size = items.len() == 1 && line.word(items.start).len() < cells.columns
                || items.len() == 2
                    && line.word(items.start) == cells.rows.to_string()
                    && line.word(items.start + 1) == cells.columns.to_string();
            let is_long = items.len() == 1 && line.word(items.start).len() > cells.columns;
            left_over.extend((is_bare && !is_size && !is_long).then_some(at));
            at += 1;
        }
    }
    refuse_left_over(lines, &rows, &left_over, states_found, cells, subject)
}

fn row_in(line: &Line<'_>, cells: Cells, subject: &Subject<'_>) -> Option<Range<usize>> {
    if line.has_state() {
        return None;
    }
    let after_label =
        |run: Range<usize>| run.clone().rfind(|&at| line.gap(at).contains(':')).unwrap_or(run.start)..run.end;
    let characters = |run: &Range<usize>| run.clone().map(|at| line.word(at).len()).sum::<usize>();
    let runs = line.runs(|at| is_cell(line, at, subject)).into_iter().map(after_label);
    let longest = runs.rev().max_by_key(characters)?;
    let is_after_word = line.sense_before(longest.start).is_some()
        && longest.len() == 1
        && line.word(longest.start).len() < cells.columns;
    let has_digit = line.stretch(longest.clone()).contains(|c: char| c.is_ascii_digit());
    (characters(&longest) + 1 >= cells.columns
        && !is_after_word
        && (has_digit || longest.len() >= cells.columns)
        && !line.word(longest.start).contains(['.'])
        || longest.len() >= cells.columns)
        .then_some(longest)
}

/// Whether the rows are evenly spaced, with no state between them.
fn is_unbroken(lines: &[Line<'_>], stack: &[Row]) -> bool {
    let between = |pair: &[Row]| &lines[pair[0].line + 1..pair[1].line];
    let has_empty_line = |pair: &[Row]| between(pair).iter().any(|line| line.text.trim().is_empty());
    stack
        .windows(2)
        .all(|pair| !between(pair).iter().any(Line::has_state) && has_empty_line(pair) == has_empty_line(stack))
}

fn states_in(lines: &[Line<'_>], stack: &[Row], cells: Cells, subject: &Subject<'_>) -> Option<Vec<String>> {
    let words = |row: &Row| row.items.clone().map(|at| lines[row.line].word(at)).collect::<Vec<_>>();
    let rows: Vec<Vec<&str>> = stack.iter().map(words).collect();
    let letters = || {
        rows.iter()
            .map(|row| row.iter().flat_map(|word| word.split_inclusive(|_| true)).collect())
            .collect::<Vec<Vec<_>>>()
    };
    let part = |rows: &[Vec<&str>], start: usize| {
        let parts: Option<Vec<&[&str]>> = rows.iter().map(|row| row.get(start..start + cells.columns)).collect();
        subject.reader.state_of(&parts?.concat())
    };
    let side_by_side = |rows: &[Vec<&str>]| -> Option<Vec<String>> {
        let length = rows[0].len();
        (rows.iter().all(|row| row.len() == length) && length.is_multiple_of(cells.columns)).then_some(())?;
        (0..length).step_by(cells.columns).map(|start| part(rows, start)).collect()
    };
    // A data frame numbers its rows, and a step number or a value may stand beside any row.
    let with_others = || {
        let extra = |row: &Vec<&str>| row.len().checked_sub(cells.columns).filter(|&extra| extra <= 3);
        let last: Option<Vec<Vec<&str>>> = rows.iter().map(|row| Some(row[extra(row)?..].to_vec())).collect();
        let last = last?;
        let mut readings = [part(&last, 0), part(&rows, 0)].into_iter().flatten();
        readings.next()
    };
    let as_written = || subject.reader.exactly(&text_of(lines, stack)).ok();
    side_by_side(&rows).or_else(|| side_by_side(&letters())).or_else(|| Some(vec![with_others().or_else(as_written)?]))
}

/// The rows in their columns, which show where an empty cell is.
fn text_of(lines: &[Line<'_>], stack: &[Row]) -> String {
    let text = |row: &Row| {
        let line = &lines[row.line];
        let own = with_its_marks(line, row.items.clone());
        let own = if row.items.end < line.items.len() { own.trim_end_matches([' ', ',', ';', '\t']) } else { own };
        let offset = own.as_ptr() as usize - line.text.as_ptr() as usize;
        " ".repeat(line.text[..offset].chars().count()) + own
    };
    stack.iter().map(text).collect::<Vec<_>>().join("\n")
}

/// The states take the place of the first row.
fn put(lines: &mut [Line<'_>], stack: &[Row], states: Vec<String>) {
    let Row { line, items } = &stack[0];
    let (share, count) = (items.len() / states.len(), states.len());
    let place =
        |at: usize| items.start + at * share..if at + 1 == count { items.end } else { items.start + (at + 1) * share };
    if share > 0 {
        lines[*line].join(states.into_iter().enumerate().map(|(at, state)| (place(at), What::State(state))).collect());
    }
    for row in &stack[1..] {
        lines[row.line].join(vec![(row.items.clone(), What::Spent)]);
    }
    lines[line + 1..=stack[stack.len() - 1].line].iter_mut().for_each(|line| line.continues_state = true);
}

/// One line of numbers beside each state holds its values or titles. Any other is part of a damaged state.
fn refuse_left_over(
    lines: &[Line<'_>],
    rows: &[Row],
    left_over: &[usize],
    states_found: usize,
    cells: Cells,
    subject: &Subject<'_>,
) -> Result<()> {
    let together = left_over
        .windows(2)
        .find(|pair| pair[0] + 1 == pair[1] && rows[pair[1]].line <= rows[pair[0]].line + 2)
        .map(|pair| pair[0]);
    let is_habit = 2 * left_over.len() >= states_found;
    let Some(first) = together.or_else(|| left_over.iter().copied().find(|&at| !is_habit && at > 0)) else {
        return Ok(());
    };
    let line = lines[rows[first].line].number;
    let is_whole = (first..first + cells.rows).all(|at| left_over.contains(&at));
    match is_whole.then(|| subject.reader.exactly(&text_of(lines, &rows[first..first + cells.rows]))) {
        Some(Err(error)) => {
            Err(Error::Input(format!("line {line}: no {} begins here ({error}, counting from there)", subject.noun)))
        }
        _ => refuse!("line {line}: the {} that begins here is not whole", subject.noun),
    }
}
