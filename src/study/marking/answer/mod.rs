//! Reads an answer as a student typed it or a student's program printed it.

mod columns;

use self::columns::Columns;
use super::Claim;
use super::values::{stretches, without_other_figures};
use crate::base::error::{Result, refuse};
use crate::base::words::{thousands, with_plain_line_ends};
use crate::problems::answers::{GivenValues, Stretch};
use crate::problems::{AnyProblem, StateReader};

const MOST_STATES: usize = 500_000;

pub(crate) fn read_answer(text: &str, problem: &AnyProblem) -> Result<Vec<Claim>> {
    let text = with_plain_line_ends(text).replace('\u{a0}', " ");
    let mut reader = Reader {
        states: problem.state_reader()?,
        claims: Vec::new(),
        waiting: GivenValues::default(),
        values_lead: false,
        columns: None,
    };
    for (line, number) in text.lines().zip(1..) {
        reader.line(line, number).map_err(|error| error.at(format!("line {number}")))?;
        if reader.claims.len() > MOST_STATES {
            refuse!("the answer has more than {} states, which is the limit", thousands(MOST_STATES));
        }
    }
    if let Some(line) = reader.states.unfinished_since() {
        refuse!("line {line}: the {} that begins here is not whole", problem.kind().noun());
    } else if reader.claims.is_empty() {
        refuse!("the answer holds no states");
    }
    Ok(reader.claims)
}

struct Reader<'a> {
    states: Box<dyn StateReader + 'a>,
    claims: Vec<Claim>,
    /// Values for the state that comes next.
    waiting: GivenValues,
    /// Whether values stand before their states in this answer.
    values_lead: bool,
    columns: Option<Columns>,
}

impl Reader<'_> {
    fn line(&mut self, line: &str, number: usize) -> Result<()> {
        let is_comment =
            line.trim_start().starts_with('#') && !line.trim_start()[1..].starts_with(|c: char| c.is_ascii_digit());
        if (is_comment || !line.contains(char::is_alphanumeric)) && self.states.one_state(line).is_err()
            || line.trim().is_empty()
        {
            return Ok(());
        } else if let Some(columns) = &self.columns {
            let (state, given) = columns.read(line)?;
            let state = self.states.one_state(&state)?;
            self.add_state(number, state);
            self.add_values(given);
            return Ok(());
        } else if self.claims.is_empty()
            && let Some(columns) = Columns::headed_by(line)
        {
            self.columns = Some(columns);
            return Ok(());
        }
        let line = line.split(" # ").next().unwrap_or_default();
        let line = without_other_figures(line, |word| self.states.one_state(word).is_ok());
        for (text, values) in stretches(&line, |key| self.states.is_name(key)) {
            let first_line = self.states.unfinished_since().unwrap_or(number);
            let stretch = Stretch { text, line: number, values, is_at_top: self.claims.is_empty() };
            for (state, own) in self.states.states_in(stretch)? {
                self.add_state(first_line, state);
                self.add_values(own);
            }
            self.add_values(values);
        }
        Ok(())
    }

    fn add_state(&mut self, line: usize, state: String) {
        self.claims.push(Claim { line, state, values: std::mem::take(&mut self.waiting) });
    }

    fn add_values(&mut self, given: GivenValues) {
        let is_between_states = self.states.unfinished_since().is_none();
        self.values_lead |= self.claims.is_empty() && is_between_states && given != GivenValues::default();
        let target = match self.claims.last_mut() {
            Some(claim) if is_between_states && !self.values_lead => &mut claim.values,
            _ => &mut self.waiting,
        };
        target.iter_mut().zip(given).for_each(|(value, given)| *value = value.or(given));
    }
}
