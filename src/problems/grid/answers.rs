//! A grid's cells in an answer.

use super::GridProblem;
use crate::base::error::{Result, refuse};
use crate::base::words::shortened;
use crate::problems::answers::{GivenValues, StateReader, Stretch, has_word, with_prefixes_removed};

pub(super) struct CellReader<'a>(pub &'a GridProblem);

impl StateReader for CellReader<'_> {
    fn exactly(&self, text: &str) -> Result<String> {
        let cell = match (text.trim(), self.0.goal_cells()) {
            ("S", _) => self.0.start,
            ("G", &[goal]) => goal,
            _ => self.0.grid.find(text, "cell")?,
        };
        Ok(cell.to_string())
    }

    fn is_name(&self, _: &str) -> bool {
        false
    }

    /// The numbers are taken two at a time, whatever parts them.
    fn states_in(&mut self, Stretch { text, is_at_top, .. }: Stretch<'_>) -> Result<Vec<(String, GivenValues)>> {
        let listed = with_prefixes_removed(text).last().unwrap_or(text);
        let mut words = listed.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        if is_at_top && has_word(text) && (has_word(listed) || words.clone().count() < 2) {
            return Ok(Vec::new());
        }
        let mut states = Vec::new();
        while let Some(word) = words.next() {
            let state = match word.parse::<usize>().map(|row| (row, words.next())) {
                Ok((row, Some(col))) => self.exactly(&format!("{row},{col}"))?,
                Ok((row, None)) => {
                    refuse!(
                        "the row {row} in '{}' has no column; write a cell as row,column",
                        shortened(text.trim(), 60)
                    )
                }
                Err(_) => self.exactly(word)?,
            };
            states.push((state, GivenValues::default()));
        }
        Ok(states)
    }
}
