//! Reads a matrix of costs, with a row for each node that edges leave and a column for each that they enter.

use std::collections::{HashMap, HashSet};

use super::draft::{Draft, Link};
use super::quantity::{is_number, split_unit};
use super::rows::Row;
use super::table::{MOST_TITLE_ROWS, settings_among};
use super::vocabulary::{Term, are_tiles, is_empty_mark, is_total};
use crate::base::error::{Result, refuse};
use crate::base::note::remark;
use crate::base::words::{counted, shortened};
use crate::problems::graph::number::means_infinity;

pub(super) struct Matrix {
    /// Of the columns.
    names: Vec<String>,
    first_row: usize,
    /// Otherwise the rows come in the order of the columns.
    has_row_names: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Node,
    Estimates,
    /// Such as totals or remarks.
    Other,
}

pub(super) fn is_no_edge(cell: &str) -> bool {
    let is_zero = |(number, _): (&str, _)| number.replace(',', ".").parse() == Ok(0.0_f64);
    is_empty_mark(cell) || means_infinity(cell) || split_unit(cell).is_some_and(is_zero)
}

pub(super) fn is_entry(cell: &str) -> bool {
    is_no_edge(cell) || split_unit(cell).is_some()
}

impl Matrix {
    pub fn find(rows: &[Row]) -> Option<Self> {
        let titles = || 0..rows.len().min(MOST_TITLE_ROWS);
        titles().find_map(|at| Self::under_heading(rows, at)).or_else(|| titles().find_map(|at| Self::bare(rows, at)))
    }

    fn under_heading(rows: &[Row], at: usize) -> Option<Self> {
        let (titles, below) = (&rows[at].cells, &rows[at + 1..]);
        let mut names = spelled_as_rows(titles, &below[..below.len().min(titles.len())]);
        let has_corner = !below.iter().take(names.len()).any(|row| row.cell(0) == names[0]) && !is_number(&names[0]);
        names.drain(..usize::from(has_corner || names[0].is_empty()));
        let columns: HashMap<&str, usize> = names.iter().map(String::as_str).zip(1..).collect();
        let body: Vec<&Row> = below.iter().take(names.len()).filter(|row| columns.contains_key(row.cell(0))).collect();
        let entries = || body.iter().flat_map(|row| &row.cells[1..]).map(String::as_str);
        let named_rows = body.iter().map(|row| row.cell(0)).collect::<HashSet<_>>().len();
        let has_empty_diagonal = body.iter().all(|row| is_no_edge(row.cell(columns[row.cell(0)])));
        let is_board =
            entries().count() + 1 >= names.len().pow(2) && are_tiles(entries(), usize::from(names.len() > 2));
        let fits = named_rows >= 2
            && 2 * named_rows > names.len()
            && (!names.iter().any(|name| is_number(name)) || named_rows >= 3 && has_empty_diagonal)
            && 4 * entries().filter(|cell| is_entry(cell)).count() >= 3 * entries().count().max(1)
            && !is_board;
        fits.then_some(Self { names, first_row: at + 1, has_row_names: true })
    }

    /// Without names at its side, only a square of numbers with nothing on its diagonal is surely no list of edges.
    fn bare(rows: &[Row], at: usize) -> Option<Self> {
        let size = rows[at].cells.len();
        let is_matrix_row = |row: &Row| row.cells.len() == size && row.cells.iter().all(|cell| is_entry(cell));
        let body = rows.get(at..at + size)?;
        let heading = rows[..at].last().filter(|row| row.cells.len() == size && !row.is_sentence());
        let fits = size >= 3
            && !rows[..at].iter().chain(&rows[at + size..]).any(is_matrix_row)
            && body.iter().enumerate().all(|(own, row)| is_matrix_row(row) && is_no_edge(row.cell(own)))
            && body
                .iter()
                .flat_map(|row| &row.cells)
                .any(|cell| !is_no_edge(cell) && (cell != "1" || heading.is_some()));
        let names = || heading.map_or_else(|| (0..size).map(|it| it.to_string()).collect(), |row| row.cells.clone());
        fits.then(|| Self { names: names(), first_row: at, has_row_names: false })
    }

    /// Returns the rows that are no part of the matrix.
    pub fn read(&self, rows: &[Row], draft: &mut Draft) -> Result<Vec<Row>> {
        let (above, below) = rows.split_at(self.first_row);
        let columns = self.add_nodes(below, draft)?;
        let mut seen = HashSet::new();
        for (at, row) in below.iter().enumerate() {
            let (name, entries) = self.name_and_entries(row, at);
            let is_node = draft.has_node(name);
            let is_past_end = seen.len() == draft.node_count() || row.after_rule && at > 0 || !is_node;
            if !is_node && Term::Estimate.is(name) && entries.len() > 1 {
                self.names.iter().zip(entries).try_for_each(|(name, h)| draft.add_estimate("h", name, h, row.line))?;
            } else if is_past_end && (entries.len() <= 1 || !entries.iter().all(|cell| is_entry(cell))) {
                return Ok(settings_among(above).chain(below[at..].iter().cloned()).collect());
            } else if is_node || !is_total(name) {
                self.check_row(row, name, entries.len(), is_node, seen.insert(name))?;
                for ((to, cost), column) in self.names.iter().zip(entries).zip(&columns) {
                    match column {
                        Column::Node if !is_no_edge(cost) => {
                            draft.add_link(Link::new(name, to, Some(cost), row.line).one_way())?;
                        }
                        Column::Estimates if !cost.is_empty() => draft.add_estimate("h", name, cost, row.line)?,
                        Column::Node | Column::Estimates | Column::Other => {}
                    }
                }
            }
        }
        Ok(settings_among(above).collect())
    }

    fn name_and_entries<'a>(&'a self, row: &'a Row, at: usize) -> (&'a str, &'a [String]) {
        match self.names.get(at) {
            Some(name) if !self.has_row_names => (name, &row.cells),
            _ => (row.cell(0), &row.cells[1..]),
        }
    }

    /// Says what each column holds.
    fn add_nodes(&self, rows: &[Row], draft: &mut Draft) -> Result<Vec<Column>> {
        let row_names: HashSet<&str> = rows.iter().map(|row| row.cell(0)).collect();
        let mut columns = Vec::new();
        for (at, name) in self.names.iter().enumerate() {
            let has_row = !self.has_row_names || row_names.contains(name.as_str());
            if is_total(name) || !has_row && rows.iter().take(3).any(|row| !is_entry(row.cell(at + 1))) {
                draft.notes.push(remark!("the column '{name}' is passed over"));
                columns.push(Column::Other);
            } else if !has_row && name != "H" && Term::Estimate.is(name) {
                columns.push(Column::Estimates);
            } else if name.is_empty() || draft.has_node(name) {
                refuse!("each column needs a name of its own, but column {} has none", at + 2);
            } else {
                draft.add_node(name)?;
                columns.push(Column::Node);
            }
        }
        if !self.has_row_names && self.names[0] == "0" {
            draft.notes.push("the matrix has no names along its sides, so its nodes are numbered from 0".into());
        }
        Ok(columns)
    }

    fn check_row(&self, row: &Row, name: &str, entries: usize, is_node: bool, is_new: bool) -> Result<()> {
        let (line, columns) = (row.line, self.names.len());
        // Only a separator shows which cells are the empty ones.
        let could_be_shifted = row.is_spaced && entries < columns && entries > 0;
        if !is_node {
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

/// A heading may be set in capitals.
fn spelled_as_rows(titles: &[String], rows: &[Row]) -> Vec<String> {
    let exact: HashSet<&str> = rows.iter().map(|row| row.cell(0)).collect();
    let by_letters: HashMap<String, &str> = rows.iter().map(|row| (row.cell(0).to_lowercase(), row.cell(0))).collect();
    let spelled = |title: &String| {
        let other =
            by_letters.get(&title.to_lowercase()).filter(|_| title.len() > 1 && !exact.contains(title.as_str()));
        other.map_or_else(|| title.clone(), |&name| name.into())
    };
    titles.iter().map(spelled).collect()
}
