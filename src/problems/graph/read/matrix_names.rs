//! Rewrites a matrix whose names stand at its right or at its foot, or only at its side, in the usual form.

use std::collections::HashSet;

use super::matrix::{is_entry, is_no_edge};
use super::rows::Row;
use super::table::MOST_TITLE_ROWS;

/// The rows with the matrix's names above it and at its left. `None` if they hold no such matrix.
pub(super) fn with_names_first(rows: &[Row]) -> Option<Vec<Row>> {
    (0..rows.len().min(MOST_TITLE_ROWS)).find_map(|at| rewritten(rows, at))
}

/// `at` is the first row of numbers.
fn rewritten(rows: &[Row], at: usize) -> Option<Vec<Row>> {
    let size = rows[at].cells.len().checked_sub(1).filter(|&size| size >= 3)?;
    let body: Vec<Row> =
        rows.get(at..at + size)?.iter().map(|row| with_name_first(row, size)).collect::<Option<_>>()?;
    let (mut above, mut below) = (&rows[..at], &rows[at + size..]);
    let names: Vec<String> = body.iter().map(|row| row.cell(0).into()).collect();
    let heading = if let Some(heading) = above.last().and_then(|row| names_in(row, &names)) {
        above = &above[..at - 1];
        heading
    } else if let Some(heading) = below.first().and_then(|row| names_in(row, &names)) {
        below = &below[1..];
        heading
    } else {
        names
    };
    let is_own_cell_empty = |row: &Row| {
        heading.iter().position(|name| name == row.cell(0)).is_some_and(|own| is_no_edge(row.cell(own + 1)))
    };
    body.iter().all(is_own_cell_empty).then_some(())?;
    let heading = Row::of_cells([vec![String::new()], heading].concat(), rows[at].line);
    Some([above, &[heading], &body, below].concat())
}

fn with_name_first(row: &Row, size: usize) -> Option<Row> {
    let mut row = Some(row).filter(|row| row.cells.len() == size + 1)?.clone();
    if is_entry(row.cell(0)) {
        row.cells.rotate_right(1);
    }
    (!is_entry(row.cell(0)) && row.cells[1..].iter().all(|cell| is_entry(cell))).then_some(row)
}

/// The names in the order that the row has them, if it has each and at most a corner besides.
fn names_in(row: &Row, names: &[String]) -> Option<Vec<String>> {
    let known: HashSet<&String> = names.iter().collect();
    let found: Vec<String> = row.cells.iter().filter(|cell| known.contains(cell)).cloned().collect();
    (found.len() == names.len() && row.cells.len() <= names.len() + 1).then_some(found)
}
