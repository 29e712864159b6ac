//! Reads a matrix of costs, with a row for each node that edges leave and a column for each that they enter.

use std::collections::HashSet;

use super::draft::{Draft, Link};
use super::quantity::{is_number, split_unit};
use super::rows::Row;
use super::table::{MOST_TITLE_ROWS, settings_among};
use super::vocabulary::{Term, are_tiles, is_empty_mark};
use crate::base::error::{Result, refuse};
use crate::base::words::{counted, shortened};
use crate::problems::graph::number::means_infinity;

pub(super) struct Matrix {
    /// Of the columns.
    names: Vec<String>,
    first_row: usize,
    /// Otherwise nodes are numbered from 0.
    is_named: bool,
}

fn is_no_edge(cell: &str) -> bool {
    let is_zero = |(number, _): (&str, _)| number.chars().all(|c| "0.,".contains(c));
    is_empty_mark(cell) || means_infinity(cell) || split_unit(cell).is_some_and(is_zero)
}

fn is_entry(cell: &str) -> bool {
    is_no_edge(cell) || split_unit(cell).is_some()
}

impl Matrix {
    pub fn find(rows: &[Row]) -> Option<Self> {
        let titles = || 0..rows.len().min(MOST_TITLE_ROWS);
        titles().find_map(|at| Self::under_heading(rows, at)).or_else(|| titles().find_map(|at| Self::bare(rows, at)))
    }

    fn under_heading(rows: &[Row], at: usize) -> Option<Self> {
        let (titles, below) = (&rows[at].cells, &rows[at + 1..]);
        let has_corner = !below.iter().take(titles.len()).any(|row| row.cell(0) == titles[0]) && !is_number(&titles[0]);
        let names = &titles[usize::from(has_corner)..];
        let known: HashSet<&str> = names.iter().map(String::as_str).collect();
        let nearby = &below[..below.len().min(names.len())];
        let body: Vec<&Row> = nearby.iter().filter(|row| known.contains(row.cell(0))).collect();
        let entries = || body.iter().flat_map(|row| &row.cells[1..]).map(String::as_str);
        let is_numbered = names.iter().any(|name| is_number(name));
        let own_entry =
            |row: &&Row| names.iter().position(|name| name == row.cell(0)).map(|it| is_no_edge(row.cell(it + 1)));
        let distinct: HashSet<&str> = body.iter().map(|row| row.cell(0)).collect();
        let fits = distinct.len() >= 2
            && 2 * distinct.len() > names.len()
            && (!is_numbered || distinct.len() >= 3 && body.iter().all(|row| own_entry(row) == Some(true)))
            && 4 * entries().filter(|cell| is_entry(cell)).count() >= 3 * entries().count().max(1)
            && !(entries().count() + 1 >= names.len().pow(2) && are_tiles(entries(), usize::from(names.len() > 2)));
        fits.then(|| Self { names: names.to_vec(), first_row: at + 1, is_named: true })
    }

    /// Without names, only a square of numbers with nothing on its diagonal is surely no list of edges.
    fn bare(rows: &[Row], at: usize) -> Option<Self> {
        let size = rows[at].cells.len();
        let is_matrix_row = |row: &Row| row.cells.len() == size && row.cells.iter().all(|cell| is_entry(cell));
        let body = rows.get(at..at + size)?;
        let fits = size >= 3
            && !rows[..at].iter().chain(&rows[at + size..]).any(is_matrix_row)
            && body.iter().enumerate().all(|(own, row)| is_matrix_row(row) && is_no_edge(row.cell(own)))
            && body.iter().flat_map(|row| &row.cells).any(|cell| !is_no_edge(cell) && cell != "1");
        fits.then(|| Self { names: (0..size).map(|it| it.to_string()).collect(), first_row: at, is_named: false })
    }

    /// Returns the rows that are no part of the matrix.
    pub fn read(&self, rows: &[Row], draft: &mut Draft) -> Result<Vec<Row>> {
        let (above, below) = rows.split_at(self.first_row);
        let is_estimate =
            |name: &str| Term::Estimate.is(name) && !below.iter().any(|row| row.cell(0) == name && name != "H");
        let estimates = self.names.iter().position(|name| name != "H" && is_estimate(name));
        for (_, name) in self.names.iter().enumerate().filter(|&(column, _)| Some(column) != estimates) {
            if name.is_empty() || draft.has_node(name) {
                refuse!("each column needs a name of its own, but '{name}' is empty or is there twice");
            }
            draft.add_node(name)?;
        }
        if !self.is_named {
            draft.notes.push("the matrix has no names along its sides, so its nodes are numbered from 0".into());
        }
        let mut seen = HashSet::new();
        for (at, row) in below.iter().enumerate() {
            let (name, entries) = if self.is_named {
                (row.cell(0), &row.cells[1..])
            } else {
                (self.names.get(at).map_or("", |it| it), &row.cells[..])
            };
            let is_past_end = seen.len() == draft.node_count() || row.after_rule && at > 0 && entries.len() <= 1;
            if self.is_named && Term::Estimate.is(name) && !draft.has_node(name) && entries.len() > 1 {
                self.names.iter().zip(entries).try_for_each(|(name, h)| draft.add_estimate("h", name, h, row.line))?;
            } else if is_past_end && (entries.len() < self.names.len() || !is_entry(row.cell(1)))
                || !draft.has_node(name) && entries.len() <= 1
            {
                return Ok(settings_among(above).chain(below[at..].iter().cloned()).collect());
            } else {
                self.check_row(row, name, entries.len(), draft, seen.insert(name))?;
                for (column, (to, cost)) in self.names.iter().zip(entries).enumerate() {
                    if Some(column) == estimates && !cost.is_empty() {
                        draft.add_estimate("h", name, cost, row.line)?;
                    } else if !is_no_edge(cost) {
                        draft.add_link(Link::new(name, to, Some(cost), row.line).one_way())?;
                    }
                }
            }
        }
        Ok(settings_among(above).collect())
    }

    fn check_row(&self, row: &Row, name: &str, entries: usize, draft: &Draft, is_new: bool) -> Result<()> {
        let (line, columns) = (row.line, self.names.len());
        // Only a separator shows which cells are the empty ones.
        let could_be_shifted = row.is_spaced && entries < columns && entries > 0;
        if !draft.has_node(name) {
            refuse!("line {line}: no column is named '{}'; both sides need the same names", shortened(name, 40));
        } else if !is_new {
            refuse!("line {line}: '{name}' has a second row");
        } else if entries > columns || could_be_shifted {
            refuse!(
                "line {line}: the row of '{name}' has {} for {}; write 0 where there is no edge",
                counted(entries, "number"),
                counted(columns, "column")
            );
        }
        Ok(())
    }
}
