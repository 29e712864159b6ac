//! Reads a grid however it was written: `layout` cuts the text into cells, and a [`Form`] says what their marks mean.

mod form;
mod layout;
mod moving_ai;
mod recognise;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(super) use form::Form;
use form::Meaning;
use layout::Marks;
pub(super) use recognise::looks_like_grid;

use super::kind::GivenGrid;
use super::{Cell, Grid, Neighbours};
use crate::base::error::{Result, refuse};
use crate::base::note::{Note, remark};
use crate::base::words::with_plain_line_ends;

pub(super) fn read_grid(text: &str, notes: &mut Vec<Note>) -> Result<GivenGrid> {
    let text = with_plain_line_ends(text);
    if let Some((marks, neighbours)) = moving_ai::read(&text)? {
        return interpret(&marks, Form::MovingAi, neighbours, notes);
    }
    let marks = layout::marks(&text);
    interpret(&marks, Form::of(&marks), Neighbours::Four, notes)
}

fn interpret(marks: &Marks, form: Form, neighbours: Neighbours, notes: &mut Vec<Note>) -> Result<GivenGrid> {
    let cols = marks.width();
    Grid::check_size(marks.rows.len(), cols)?;
    if cols == 0 {
        refuse!("there is no grid here; {}", form.legend());
    }
    let (mut costs, mut start, mut goals) = (vec![1; marks.rows.len() * cols], None::<Cell>, Vec::new());
    let mut has_extras = false;
    for (row, line) in marks.rows.iter().enumerate() {
        for (col, &mark) in line.iter().enumerate() {
            match (form.meaning(mark), start) {
                (Some(Meaning::Ground(cost)), _) => costs[row * cols + col] = cost,
                (Some(Meaning::Extra), _) => has_extras = true,
                (Some(Meaning::Goal), _) => goals.push(Cell::new(row, col)),
                (Some(Meaning::Start), None) => start = Some(Cell::new(row, col)),
                (Some(Meaning::Start), Some(first)) => refuse!(
                    "there are two starts, at row {}, column {} and at row {row}, column {col} (counted from 0); \
                     keep one",
                    first.row,
                    first.col
                ),
                (None, _) => refuse!(
                    "unknown mark '{}' at row {row}, column {col} (counted from 0); {}",
                    marks.as_written(mark).escape_debug(),
                    form.legend()
                ),
            }
        }
    }
    notes.extend(has_extras.then(|| remark!("ghosts and capsules were read as free cells")));
    notes.extend(filling_note(marks));
    Ok(GivenGrid { grid: Arc::new(Grid::new(cols, &costs)), start, goals, form, neighbours })
}

/// Where every other free cell has a mark, a short or empty row may be a slip.
fn filling_note(marks: &Marks) -> Option<Note> {
    let (width, is_empty) = (marks.width(), |row: &Vec<char>| row.iter().all(|&mark| mark == ' '));
    let has_blank_cells = marks.rows.iter().any(|row| !is_empty(row) && row.contains(&' '));
    let row =
        marks.rows.iter().position(|row| row.is_empty() || !has_blank_cells && (row.len() < width || is_empty(row)))?;
    Some(remark!("row {row} (counted from 0) is short or empty, so it was filled with free cells"))
}
