//! Reads an answer as a student typed it or a student's program printed it.

mod boards;
mod columns;
mod names;

use self::columns::Columns;
use self::names::name_in;
use super::Claim;
use super::values::{Given, stretches, without_other_figures};
use crate::base::error::{Error, Result, refuse};
use crate::base::words::{thousands, with_plain_line_ends};
use crate::problems::graph::Graph;
use crate::problems::tiles::{Shape, read_board};
use crate::setup::AnyProblem;

const MOST_STATES: usize = 500_000;
const ARROWS: [&str; 6] = ["-->", "->", "=>", "→", "⇒", ">"];

pub(crate) fn read_answer(text: &str, problem: &AnyProblem) -> Result<Vec<Claim>> {
    let kind = match problem {
        AnyProblem::Puzzle(puzzle) => Kind::Boards(puzzle.start.shape()),
        AnyProblem::Graph(problem) => Kind::Names(&problem.graph),
        AnyProblem::Custom => refuse!("only answers about boards and graphs can be marked"),
    };
    let text = with_plain_line_ends(text).replace('\u{a0}', " ");
    let mut reader = Reader {
        kind,
        claims: Vec::new(),
        grid: Vec::new(),
        waiting: Given::default(),
        values_lead: false,
        columns: None,
    };
    for (line, number) in text.lines().zip(1..) {
        reader.line(line, number).map_err(|error| error.at(format!("line {number}")))?;
        if reader.claims.len() > MOST_STATES {
            refuse!("the answer has more than {} states, which is the limit", thousands(MOST_STATES));
        }
    }
    reader.end_grid()?;
    if reader.claims.is_empty() {
        refuse!("the answer holds no states");
    }
    Ok(reader.claims)
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    Boards(Shape),
    Names(&'a Graph),
}

struct Reader<'a> {
    kind: Kind<'a>,
    claims: Vec<Claim>,
    /// The rows of a board that is not whole yet, with their line numbers.
    grid: Vec<(usize, String)>,
    /// Values for the state that comes next.
    waiting: Given,
    /// Whether values stand before their states in this answer.
    values_lead: bool,
    columns: Option<Columns>,
}

fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        word.len() >= 3 && !word.eq_ignore_ascii_case("none") && !word.chars().all(|c| c.is_ascii_hexdigit())
    })
}

/// The text without a leading `3.`, `(4)`, `- `, `Step 3:` or `Expanding`, each of which may follow another.
fn without_prefix(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let (head, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let digits = head.trim_start_matches(['(', '#']).trim_end_matches(['.', ')', ':']);
    let is_number = digits.len() < head.len() && digits.parse::<u32>().is_ok();
    let is_verb = ["expand", "node", "visit", "pop", "take"].iter().any(|verb| head.to_lowercase().starts_with(verb));
    match text.split_once([':', '=']) {
        _ if is_number || head == "•" => Some(rest),
        Some((label, rest)) if has_word(label) && !rest.starts_with('>') => Some(rest),
        _ => is_verb.then_some(rest),
    }
}

impl Reader<'_> {
    fn line(&mut self, line: &str, number: usize) -> Result<()> {
        let is_comment =
            line.trim_start().starts_with('#') && !line.trim_start()[1..].starts_with(|c: char| c.is_ascii_digit());
        if (is_comment || !line.contains(char::is_alphanumeric)) && self.one_state(line).is_err()
            || line.trim().is_empty()
        {
            return Ok(());
        } else if let Some(columns) = &self.columns {
            let (state, given) = columns.read(line)?;
            let state = self.one_state(&state)?;
            self.add(number, vec![state], given);
            return Ok(());
        } else if self.claims.is_empty()
            && let Some(columns) = Columns::headed_by(line)
        {
            self.columns = Some(columns);
            return Ok(());
        }
        let (kind, line) = (self.kind, line.split(" # ").next().unwrap_or_default());
        let line = without_other_figures(line, |word| self.one_state(word).is_ok());
        for (text, given) in stretches(&line, |key| matches!(kind, Kind::Names(graph) if graph.number(key).is_some())) {
            let states = match kind {
                Kind::Boards(shape) => self.boards(text, number, shape, given)?,
                Kind::Names(graph) => self.names(text, graph)?,
            };
            states.into_iter().for_each(|(state, own)| self.add(number, vec![state], own));
            self.add(number, Vec::new(), given);
        }
        Ok(())
    }

    fn add(&mut self, line: usize, states: Vec<String>, given: Given) {
        for state in states {
            self.claims.push(Claim {
                line: self.grid.first().map_or(line, |row| row.0),
                state,
                values: std::mem::take(&mut self.waiting),
            });
            self.grid.clear();
        }
        self.values_lead |= self.claims.is_empty() && self.grid.is_empty() && given != Given::default();
        let target = match self.claims.last_mut() {
            Some(claim) if self.grid.is_empty() && !self.values_lead => &mut claim.values,
            _ => &mut self.waiting,
        };
        target.iter_mut().zip(given).for_each(|(value, given)| *value = value.or(given));
    }

    fn one_state(&self, text: &str) -> Result<String> {
        let unprefixed = std::iter::successors(Some(text), |text| without_prefix(text)).take(4);
        let mut readings = unprefixed.map(|text| match self.kind {
            Kind::Boards(shape) => read_board(text, Some(shape)).map(|board| board.to_string()).map_err(|error| {
                Error::Input(if text.contains('\n') { error.to_string() } else { error.without_line() })
            }),
            Kind::Names(graph) => name_in(graph, text),
        });
        let first = readings.next().unwrap_or_else(|| refuse!("there is no state here"));
        first.or_else(|error| readings.flatten().next().ok_or(error))
    }
}
