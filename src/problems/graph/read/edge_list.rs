//! Reads an edge a line, and what may stand round the edges: a title, the ends and the estimates.

use std::collections::HashMap;

use super::draft::{Draft, Link};
use super::edge_line::{estimate, has_arrow, heads_estimates, marked_links, plain_link, setting, words_and_cost};
use super::quantity::is_number;
use super::rows::Row;
use super::vocabulary::{Term, is_total};
use crate::base::error::{Result, refuse};
use crate::base::note::remark;
use crate::base::words::shortened;

/// Reads the rows in order. What a row means depends on what the whole list is like.
#[allow(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub(super) struct EdgeList<'a> {
    draft: &'a mut Draft,
    /// On how many rows each name is the end of an edge.
    mentions: HashMap<String, usize>,
    has_costs: bool,
    is_numbered: bool,
    has_arrows: bool,
    /// Whether a rule or a heading has followed the edges.
    in_estimates: bool,
    estimates: Vec<(String, String, usize)>,
}

pub(super) fn links(row: &Row) -> Option<Vec<Link>> {
    let plain = || plain_link(row).filter(|_| !has_arrow(row)).map(|link| vec![link]);
    marked_links(row).or_else(plain)
}

impl<'a> EdgeList<'a> {
    /// The draft may have its edges already, from a table or a matrix.
    pub fn read(rows: &[Row], draft: &'a mut Draft) -> Result<()> {
        let mut list = Self::new(rows, draft);
        for (at, row) in rows.iter().enumerate() {
            list.read_row(row, &rows[at + 1..])?;
        }
        list.estimates.iter().try_for_each(|(name, value, line)| list.draft.add_estimate("h", name, value, *line))
    }

    fn new(rows: &[Row], draft: &'a mut Draft) -> Self {
        let (mut mentions, mut count, mut priced, mut numbered) = (HashMap::new(), 0, 0, 0);
        for link in rows.iter().filter_map(links).flatten() {
            let is_estimate = link.cost.is_none() && is_number(&link.to) && !is_number(&link.from);
            count += usize::from(!is_estimate);
            priced += usize::from(link.cost.is_some());
            numbered += usize::from(is_number(&link.from) && is_number(&link.to));
            for name in [link.from, link.to].into_iter().filter(|_| !is_estimate) {
                *mentions.entry(name).or_insert(0) += 1;
            }
        }
        Self {
            has_costs: draft.has_edges() || 3 * priced >= count.max(1),
            is_numbered: 2 * numbered > count,
            has_arrows: 2 * rows.iter().filter(|row| has_arrow(row)).count() > count,
            in_estimates: false,
            estimates: Vec::new(),
            mentions,
            draft,
        }
    }

    /// Whether the name is a node on the evidence of other rows than one.
    fn knows(&self, name: &str) -> bool {
        self.draft.has_node(name) || self.mentions.get(name).is_some_and(|&rows| rows > 1)
    }

    fn read_row(&mut self, row: &Row, later: &[Row]) -> Result<()> {
        let has_begun = self.draft.has_edges();
        self.in_estimates |= has_begun && row.after_rule;
        if heads_estimates(row) && !row.cells.iter().any(|cell| self.knows(cell)) {
            self.in_estimates = true;
        } else if !(self.read_setting(row) || self.read_estimate(row) || !has_begun && self.pass_title(row, later)) {
            self.read_edges(row)?;
        }
        Ok(())
    }

    fn read_setting(&mut self, row: &Row) -> bool {
        let Some((term, value, is_sure)) = setting(row) else { return false };
        let key = row.cell(0).trim_end_matches([':', '=']);
        let is_node = self.knows(key);
        // With no costs, "start S" may as well be an edge.
        if is_node && is_number(&value) && !self.is_numbered || !is_sure && !self.has_costs {
            return false;
        } else if term == Term::Start {
            self.draft.start = Some(value);
        } else {
            self.draft.goals.push(value);
        }
        true
    }

    fn read_estimate(&mut self, row: &Row) -> bool {
        let Some((name, value)) = estimate(row) else { return false };
        let is_node = self.draft.has_node(&name);
        let is_pair = is_node || row.cells.len() == 2 && !has_arrow(row);
        let is_sure = self.in_estimates && is_pair && (self.has_costs || !self.is_numbered || is_node)
            || row.text().starts_with("h(");
        let is_likely = self.has_costs
            && !self.mentions.contains_key(&value)
            && !self.is_numbered
            && (is_node || self.mentions.contains_key(&name));
        if !is_sure && is_likely && self.estimates.is_empty() {
            let (line, text) = (row.line, row.text());
            self.draft.notes.push(remark!("line {line}: '{text}' and the lines like it were read as estimates"));
        }
        if is_sure || is_likely {
            self.estimates.push((name, value, row.line));
        }
        is_sure || is_likely
    }

    /// Before the first edge may come a title, a heading, and the counts of nodes and edges.
    fn pass_title(&mut self, row: &Row, later: &[Row]) -> bool {
        let Some(next) = later.first() else { return false };
        let link = links(row).and_then(|links| links.into_iter().next());
        let is_like_the_rest = link.as_ref().is_some_and(|link| link.cost.is_some() == self.has_costs);
        let is_title = if row.cells.iter().all(|cell| is_number(cell)) {
            let counts = [self.mentions.len(), later.len()].map(|count| count.to_string());
            row.cells.len() <= 2 && (!is_like_the_rest || !self.is_numbered || row.cells == counts)
        } else {
            let ends = link.iter().flat_map(|link| [&link.from, &link.to]);
            let names_a_node = row.cells.iter().take(3).chain(ends).any(|cell| !is_number(cell) && self.knows(cell));
            let stands_apart =
                next.after_gap || next.after_rule || !next.text().contains(char::is_numeric) && self.has_costs;
            let is_edge = has_arrow(row) && link.is_some()
                || is_like_the_rest && !stands_apart && !self.has_arrows && !self.is_numbered
                || self.is_numbered && is_number(row.cell(0).split(':').next().unwrap_or_default())
                || self.split_words(row).is_some();
            !names_a_node && !is_edge
        };
        if is_title && (is_like_the_rest || words_and_cost(row).is_some()) {
            self.note_passed(row);
        }
        is_title
    }

    fn note_passed(&mut self, row: &Row) {
        let text = shortened(&row.text(), 40);
        self.draft.notes.push(remark!("line {}: '{text}' was not read as an edge, and is passed over", row.line));
    }

    fn read_edges(&mut self, row: &Row) -> Result<()> {
        let Some(links) = links(row) else { return self.read_odd_row(row) };
        let Some(first) = links.first() else {
            return self.draft.add_node(row.text().trim_end_matches([':', '-', '>', ' '])).map(drop);
        };
        let lacks_cost = self.has_costs && first.cost.is_none();
        if lacks_cost && is_number(&first.to) && !self.is_numbered && !is_total(&first.from) {
            let (line, text) = (row.line, shortened(&row.text(), 60));
            refuse!("line {line}: '{text}' has one name and a number; an edge has two names and then its cost");
        } else if lacks_cost && !self.knows(&first.from) && !self.knows(&first.to) {
            self.note_passed(row);
            return Ok(());
        }
        links.into_iter().try_for_each(|link| self.draft.add_link(link))
    }

    /// A row that is not plainly an edge is passed over only if it has nothing to do with the graph.
    fn read_odd_row(&mut self, row: &Row) -> Result<()> {
        let (line, text) = (row.line, shortened(&row.text(), 60));
        if let Some(link) = self.split_words(row) {
            let note = remark!("where a name has several words, the other lines were used to tell where it ends");
            self.draft.notes.extend((!self.draft.notes.contains(&note)).then_some(note));
            self.draft.add_link(link)
        } else if words_and_cost(row).is_some() {
            refuse!(
                "line {line}: '{text}' does not show where one name ends; put a name of several words in double quotes"
            )
        } else if let ([from, to, cost], false) = (&row.cells[..], has_arrow(row)) {
            self.draft.add_link(Link::new(from, to, Some(cost), line))
        } else if row.cells.len() == 1 && self.mentions.contains_key(row.cell(0)) {
            Ok(())
        } else if has_arrow(row) || row.cells.iter().any(|cell| self.knows(cell) || is_number(cell)) {
            refuse!("line {line}: '{text}' is not an edge; write two names and a cost, as in 'A B 5'")
        } else {
            self.note_passed(row);
            Ok(())
        }
    }

    /// Parts a row's words into two names, if the other rows show only one way to do it.
    fn split_words(&self, row: &Row) -> Option<Link> {
        let (words, cost) = words_and_cost(row)?;
        let is_node = |name: &str| self.draft.has_node(name) || self.mentions.contains_key(name);
        let splits = (1..words.len().min(8)).map(|at| [words[..at].join(" "), words[at..].join(" ")]);
        let known = |names: &[String; 2]| names.iter().filter(|name| is_node(name)).count();
        let most = splits.clone().map(|names| known(&names)).max().filter(|&most| most > 0)?;
        let mut best = splits.filter(|names| known(names) == most);
        let [from, to] = best.next().filter(|_| best.next().is_none())?;
        Some(Link::new(&from, &to, Some(&cost), row.line))
    }
}
