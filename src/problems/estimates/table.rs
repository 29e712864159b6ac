//! A table of estimates: a state and a number on each line.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::{EstimateSource, Estimator};
use crate::base::error::{Error, Result, refuse};
use crate::base::words::{shortened, with_plain_characters, with_plain_line_ends};
use crate::problems::StatedProblem;
use crate::search::{Cost, ParseCostError};

const STATE_TITLES: [&str; 6] = ["state", "board", "node", "cell", "name", "city"];
const VALUE_TITLES: [&str; 6] = ["h", "h(n)", "estimate", "heuristic", "value", "h_value"];

struct Row {
    line: usize,
    /// As written. Only a problem can say which state that is.
    state: String,
    h: Cost,
}

pub(super) struct Table {
    name: String,
    rows: Vec<Row>,
    /// By the problem's goals, since a set of boards would otherwise have every row read for each board.
    matched: Mutex<HashMap<Vec<String>, Estimator>>,
}

/// The columns that a heading names.
#[derive(Clone, Copy)]
struct Columns {
    delimiter: u8,
    state: usize,
    h: usize,
    count: usize,
}

impl Table {
    /// `name` is for messages.
    pub fn read(name: String, text: &str) -> Result<Self> {
        let (mut rows, mut columns) = (Vec::new(), None);
        for (text, line) in with_plain_line_ends(&with_plain_characters(text)).lines().zip(1..) {
            let is_comment = text
                .trim_start()
                .strip_prefix('#')
                .is_some_and(|rest| !rest.contains(['!', '?', '/']) || rest.starts_with(' '));
            if is_comment || !text.contains(char::is_alphanumeric) {
                continue;
            }
            if let Some(found) = (rows.len() <= 1 && columns.is_none()).then(|| Columns::headed_by(text)).flatten() {
                // What stands above a heading is a title, even if it ends in a number.
                rows.clear();
                columns = Some(found);
                continue;
            }
            let (state, value) =
                columns.map_or_else(|| state_and_last_field(text), |columns: Columns| columns.read(text));
            match read_number(&value) {
                Ok(h) if !state.is_empty() => rows.push(Row { line, state, h }),
                // A title.
                Err(ParseCostError::NotANumber) if rows.is_empty() && columns.is_none() && is_words(text) => {}
                Ok(_) => refuse!("{name}: line {line}: '{}' is not a state and a number", shortened(text.trim(), 40)),
                Err(error) => refuse!("{name}: line {line}: the estimate '{}' {error}", shortened(&value, 30)),
            }
        }
        if rows.is_empty() {
            refuse!("{name} holds no estimates; each line should have a state and a number");
        }
        Ok(Self { name, rows, matched: Mutex::default() })
    }

    fn by_spelling(&self, problem: &dyn StatedProblem) -> Result<HashMap<String, &Row>> {
        let (reader, mut rows) = (problem.state_reader()?, HashMap::with_capacity(self.rows.len()));
        let is_digits = |state: &str| state.bytes().all(|byte| byte.is_ascii_digit());
        let most_digits = self.rows.iter().filter(|row| is_digits(&row.state)).map(|row| row.state.len()).max();
        // A spreadsheet takes `013425786` for a number, and drops its 0.
        let with_leading_zero = |state: &str| {
            let is_one_short = is_digits(state) && most_digits == Some(state.len() + 1);
            is_one_short.then(|| reader.exactly(&format!("0{state}")).ok())?
        };
        for row in &self.rows {
            let place = || format!("{}: line {}", self.name, row.line);
            let state = match reader.exactly(&row.state).or_else(|error| with_leading_zero(&row.state).ok_or(error)) {
                // A title that ends in a number, such as `Week 3`.
                Err(_) if rows.is_empty() && self.rows.len() > 1 && row.line == 1 && is_words(&row.state) => continue,
                state => state.map_err(|error| error.at(place()))?,
            };
            let first: &Row = rows.entry(state).or_insert(row);
            if first.h != row.h {
                refuse!(
                    "{}: {} has the estimate {} here, but {} on line {}",
                    place(),
                    row.state,
                    row.h,
                    first.h,
                    first.line
                );
            }
        }
        Ok(rows)
    }
}

impl EstimateSource for Table {
    fn for_problem(&self, problem: &dyn StatedProblem) -> Result<Estimator> {
        let mut matched = self.matched.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(estimator) = matched.get(&problem.goals()) {
            return Ok(Arc::clone(estimator));
        }
        let values: HashMap<String, Cost> =
            self.by_spelling(problem)?.into_iter().map(|(state, row)| (state, row.h)).collect();
        let name = self.name.clone();
        let has_other_goal = values.values().any(|&h| h == Cost::ZERO)
            && problem.goals().iter().all(|goal| values.get(goal) != Some(&Cost::ZERO));
        let hint = if has_other_goal { "; it seems to have been made for another goal" } else { "" };
        let estimator: Estimator = Arc::new(move |state| {
            values
                .get(state)
                .copied()
                .ok_or_else(|| Error::Input(format!("{name} has no estimate for {state}, which is needed{hint}")))
        });
        Ok(Arc::clone(matched.entry(problem.goals()).or_insert(estimator)))
    }
}

fn is_words(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= 3)
}

/// A comma can only be left in a field where it does not part the fields, so it is a decimal comma.
fn read_number(text: &str) -> Result<Cost, ParseCostError> {
    let is_infinite = ["inf", "infinity", "∞"].iter().any(|word| word.eq_ignore_ascii_case(text));
    if is_infinite { Ok(Cost::INFINITE) } else { text.replace(',', ".").parse() }
}

fn unquoted(text: &str) -> String {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'".contains(c)).into()
}

/// A board has commas and spaces of its own, so the line is cut at its last separator, of the strongest kind that it has.
fn state_and_last_field(line: &str) -> (String, String) {
    let line = line.trim().trim_start_matches('{').trim_end_matches([',', ';', '\t', ' ', '}']);
    let separators: [&[char]; 2] = [&[';', '\t', ':', '=', '|'], &[',', ' ']];
    let is_one_field = |(_, value): &(&str, &str)| !value.trim().contains(' ');
    let (state, value) =
        separators.iter().find_map(|&marks| line.rsplit_once(marks).filter(is_one_field)).unwrap_or(("", line));
    (unquoted(state.trim_end_matches([',', ' ', '-', '>'])), unquoted(value))
}

fn fields(line: &str, delimiter: u8) -> Vec<String> {
    if !line.contains('"') {
        return line.split(char::from(delimiter)).map(unquoted).collect();
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(256)
        .from_reader(line.as_bytes());
    reader.records().flatten().next().map(|record| record.iter().map(unquoted).collect()).unwrap_or_default()
}

impl Columns {
    fn headed_by(line: &str) -> Option<Self> {
        [b',', b';', b'\t', b'|'].into_iter().find_map(|delimiter| {
            let titles = fields(&line.to_lowercase(), delimiter);
            let column = |names: &[&str]| names.iter().find_map(|name| titles.iter().position(|title| title == name));
            Some(Self { delimiter, state: column(&STATE_TITLES)?, h: column(&VALUE_TITLES)?, count: titles.len() })
        })
    }

    fn read(self, line: &str) -> (String, String) {
        let fields = fields(line, self.delimiter);
        // A state such as `3,4` that was written without quotes.
        if (self.state, self.h, self.count) == (0, 1, 2)
            && self.count < fields.iter().filter(|field| !field.is_empty()).count()
        {
            return state_and_last_field(line);
        }
        let field = |column: usize| fields.get(column).cloned().unwrap_or_default();
        (field(self.state), field(self.h))
    }
}
