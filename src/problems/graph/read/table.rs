//! Tells an edge list, a table with a heading and a matrix from each other and from a board, and reads the table.

use std::collections::HashSet;

use super::draft::{Draft, Link};
use super::edge_line::{has_arrow, heads_estimates, setting};
use super::edge_list::{EdgeList, links};
use super::looks_like;
use super::matrix::Matrix;
use super::matrix_names::with_names_first;
use super::quantity::{is_number, split_unit};
use super::rows::Row;
use super::vocabulary::{Term, are_tiles, is_empty_mark, is_total, spells_board};
use crate::base::error::Result;
use crate::base::note::{Note, remark};
use crate::problems::graph::GivenGraph;

/// How many rows of title may stand above a heading.
pub(super) const MOST_TITLE_ROWS: usize = 12;

pub(super) fn holds_graph(rows: &[Row]) -> bool {
    Matrix::find(rows).is_some()
        || with_names_first(rows).is_some()
        || Heading::find(rows).is_some_and(|it| it.is_sure(rows))
        || is_edge_list(rows)
}

pub(super) fn read(rows: &[Row], notes: &mut Vec<Note>) -> Result<GivenGraph> {
    let mut draft = Draft::default();
    let (form, outcome) = fill(rows, &mut draft);
    outcome.and_then(|()| draft.finish(form, notes)).map_err(looks_like(form))
}

/// Also says what form the rows have.
pub(super) fn fill(rows: &[Row], draft: &mut Draft) -> (&'static str, Result<()>) {
    let rewritten = with_names_first(rows).filter(|_| Matrix::find(rows).is_none());
    let rows = rewritten.as_deref().unwrap_or(rows);
    let (form, other_rows) = match (Matrix::find(rows), Heading::find(rows)) {
        (Some(matrix), _) => ("a matrix of costs", matrix.read(rows, draft)),
        (None, Some(heading)) => ("a table of edges", heading.read(rows, draft)),
        (None, None) => return ("an edge list", EdgeList::read(rows, draft)),
    };
    (form, other_rows.and_then(|rows| EdgeList::read(&rows, draft)))
}

/// Of the rows above a heading, those that name the start or a goal.
pub(super) fn settings_among(rows: &[Row]) -> impl Iterator<Item = Row> {
    rows.iter().filter(|row| setting(row).is_some()).cloned()
}

/// The row that names a table's columns, and the columns that matter.
struct Heading {
    at: usize,
    from: usize,
    to: usize,
    cost: Option<usize>,
    action: Option<usize>,
}

impl Heading {
    fn find(rows: &[Row]) -> Option<Self> {
        (0..rows.len().saturating_sub(1).min(MOST_TITLE_ROWS)).find_map(|at| Self::at(rows, at))
    }

    fn at(rows: &[Row], at: usize) -> Option<Self> {
        let (titles, below) = (&rows[at].cells, &rows[at + 1..]);
        let column = |term: Term, taken: &[usize]| {
            let free = || (0..titles.len()).filter(|column| !taken.contains(column));
            free().find(|&it| term.is(&titles[it])).or_else(|| free().find(|&it| term.is_in(&titles[it])))
        };
        let named = column(Term::From, &[]).and_then(|from| Some((from, column(Term::To, &[from])?)));
        let (from, to) =
            named.or_else(|| column(Term::Node, &[]).and_then(|it| Some((it, column(Term::Node, &[it])?))))?;
        let recurs = below.iter().any(|row| row.cells.contains(&titles[from]) != row.cells.contains(&titles[to]));
        let is_too_wide = rows[at].is_words && below.iter().take(3).all(|row| row.cells.len() < titles.len());
        if titles.iter().any(|title| is_number(title)) || recurs && titles.len() == 2 || is_too_wide {
            return None;
        }
        let is_numeric = |&column: &usize| {
            let title = &titles[column];
            ![from, to].contains(&column)
                && column > from
                && !Term::Estimate.is_in(title)
                && split_unit(below[0].cell(column)).is_some()
        };
        let cost = column(Term::Cost, &[from, to]).or_else(|| (0..titles.len()).find(is_numeric));
        let action = column(Term::Action, &[from, to, cost.unwrap_or(to)]);
        Some(Self { at, from, to, cost, action })
    }

    /// `Start` and `Goal` head boards too.
    fn is_sure(&self, rows: &[Row]) -> bool {
        let (titles, first) = (&rows[self.at], &rows[self.at + 1]);
        let heads_boards = Term::Start.is(titles.cell(self.from)) && self.cost.is_none();
        !heads_boards && first.cells.len() <= titles.cells.len() + 2 && !spells_board(first.cell(self.from))
    }

    /// Returns the rows that are no part of the table.
    fn read(&self, rows: &[Row], draft: &mut Draft) -> Result<Vec<Row>> {
        let (titles, below) = (&rows[self.at], &rows[self.at + 1..]);
        let ends_table = |(at, row): (usize, &Row)| {
            at > 0
                && row.cells.len() <= 2
                && (row.after_rule || heads_estimates(row) && row.cells.len() < titles.cells.len())
        };
        let (body, after) = below.split_at(below.iter().enumerate().position(ends_table).unwrap_or(below.len()));
        // pandas prints a column of row numbers that has no title.
        let is_indexed = body
            .iter()
            .enumerate()
            .all(|(at, row)| row.cells.len() > titles.cells.len() && row.cell(0) == at.to_string());
        let mut others: Vec<Row> = settings_among(&rows[..self.at]).collect();
        for row in body.iter().filter(|row| row.cells != titles.cells) {
            let row = &Row { cells: row.cells[usize::from(is_indexed)..].to_vec(), ..row.clone() };
            let cell = |column: Option<usize>| column.map(|it| row.cell(it)).filter(|cell| !cell.is_empty());
            let is_setting = setting(row).is_some_and(|(.., is_sure)| is_sure || titles.cells.len() > 2);
            if is_setting || row.cells.len() == 1 || row.cells.len() > titles.cells.len() {
                others.push(row.clone());
            } else if self.is_no_edge(row) {
                draft.notes.push(remark!("line {} names no edge, and is passed over", row.line));
            } else {
                let link = Link::new(row.cell(self.from), row.cell(self.to), cell(self.cost), row.line);
                draft.add_link(Link { action: cell(self.action).map(String::from), ..link })?;
            }
        }
        draft.notes.extend(self.note_on_unused(titles, &body[0]));
        Ok(others.into_iter().chain(after.iter().cloned()).collect())
    }

    /// As a row of totals or of units is.
    fn is_no_edge(&self, row: &Row) -> bool {
        let has_no_ends = row.cell(self.from).is_empty() && row.cell(self.to).is_empty();
        let lacks_an_end = row.cell(self.from).is_empty() || row.cell(self.to).is_empty();
        has_no_ends || lacks_an_end && row.cells.iter().any(|cell| is_total(cell))
    }

    fn note_on_unused(&self, titles: &Row, first: &Row) -> Option<Note> {
        let is_used = |column| [Some(self.from), Some(self.to), self.cost, self.action].contains(&Some(column));
        let unused =
            (self.from..titles.cells.len()).find(|&it| !is_used(it) && split_unit(first.cell(it)).is_some())?;
        let costs = self.cost.map(|cost| format!("the costs are those under '{}', and ", titles.cell(cost)));
        Some(remark!("{}the column '{}' is passed over", costs.unwrap_or_default(), titles.cell(unused)))
    }
}

fn is_edge_list(rows: &[Row]) -> bool {
    let is_word = |name: &str| name.contains(char::is_alphabetic) && !is_empty_mark(name) && !spells_board(name);
    let is_name = |name: &str| !spells_board(name) && !name.split([' ', '/']).skip(1).any(is_number) || is_word(name);
    let is_surely_edge = |row: &&Row| {
        let Some(link) = links(row).and_then(|links| links.into_iter().next()) else { return false };
        let cost_fits = link.cost.as_deref().is_some_and(|cost| !spells_board(cost));
        let is_assignment = row.text().contains("<-") && !row.text().contains("<->") && !cost_fits;
        has_arrow(row) && is_name(&link.from) && is_name(&link.to) && !is_assignment && !spells_board(&row.text())
            || is_word(&link.from) && is_word(&link.to) && cost_fits
    };
    let is_tiles = |row: &&Row| {
        let text = row.text();
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count();
        !is_surely_edge(row) && (spells_board(&text) || numbers >= 2 || row.cells.iter().all(|cell| !is_word(cell)))
    };
    let edges = rows.iter().filter(is_surely_edge).count();
    edges > rows.iter().filter(is_tiles).count() || is_network(rows)
}

/// Whether rows with few or no words in them, such as `0 1 4`, join their names up as edges do and tiles do not.
fn is_network(rows: &[Row]) -> bool {
    let end = (2..rows.len()).find(|&at| rows[at].after_rule && rows[at].cells.len() < rows[at - 1].cells.len());
    let (rows, after_rule) = rows.split_at(end.unwrap_or(rows.len()));
    let rows: Vec<&Row> = rows.iter().filter(|row| setting(row).is_none()).collect();
    let edges: Vec<(&Row, Vec<Link>)> = rows.iter().filter_map(|&row| Some((row, links(row)?))).collect();
    let priced = edges.iter().filter(|(_, links)| links.iter().any(|link| link.cost.is_some())).count();
    let has_costs = 2 * priced >= edges.len();
    let (usual, odd): (Vec<_>, Vec<_>) =
        edges.iter().partition(|(_, links)| links.iter().all(|link| link.cost.is_some() == has_costs));
    let all: Vec<&Link> = usual.iter().flat_map(|(_, links)| links).collect();
    let ends: HashSet<&str> = all.iter().flat_map(|link| [link.from.as_str(), link.to.as_str()]).collect();
    let is_joined_up = ends.len() >= 3 && ends.len() <= all.len() + (all.len() / 3).max(1);
    let has_few_loops = 4 * all.iter().filter(|link| link.from == link.to).count() <= all.len();
    // A board with a gap for its blank has a short row.
    let has_short_row =
        odd.iter().any(|(row, _)| is_number(row.cell(0)) && usual.first().is_some_and(|it| row.line > it.0.line));
    let cells: Vec<&[String]> = usual.iter().map(|(row, _)| &row.cells[..]).collect();
    let has_estimates = after_rule.iter().filter(|row| row.cells.len() == 2 && ends.contains(row.cell(0))).count() > 1;
    is_joined_up
        && has_few_loops
        && 3 * usual.len() >= 2 * rows.len().saturating_sub(1)
        && (!has_short_row || usual.len() > 6 * odd.len())
        && !usual.iter().any(|(row, _)| row.cells.iter().any(|cell| spells_board(cell)))
        && (has_estimates || !are_boards(&cells))
}

/// Whether the rows are those of one board, perhaps with a slip in it, or of several.
fn are_boards(rows: &[&[String]]) -> bool {
    let is_board = |rows: &[&[String]], faults| are_tiles(rows.iter().copied().flatten().map(String::as_str), faults);
    let splits_into = |height: usize| match height {
        2 => rows.chunks(2).all(|rows| is_board(rows, 0)),
        _ => rows.chunks_exact(height).any(|rows| is_board(rows, 0)),
    };
    is_board(rows, 1) || (2..=16).any(splits_into)
}
