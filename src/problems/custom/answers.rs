//! A program's states and actions in an answer.
//!
//! Their names could be any text, so the front that has the user's list writes the program's numbers for its items:
//! `state17` and `move3`.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use super::program::Explored;
use crate::base::error::{Error, Result};
use crate::problems::answers::{Cells, Found, StateReader, is_in_word};

pub(super) struct NumberReader<'a>(pub &'a Explored);

impl StateReader for NumberReader<'_> {
    fn exactly(&self, text: &str) -> Result<String> {
        let found = self.state_at(text).filter(|found| found.length == text.len());
        found
            .map(|found| found.state)
            .ok_or_else(|| Error::input("the states of this problem cannot be read from text"))
    }

    fn state_at(&self, text: &str) -> Option<Found> {
        let word = text.split(|c| !is_in_word(c)).next()?;
        let state = self.0.state_name(word.strip_prefix("state")?.parse().ok()?);
        Some(Found { state: state.to_string(), length: word.len(), is_exact: true })
    }

    fn cells(&self) -> Option<Cells> {
        None
    }

    fn actions(&self, word: &str) -> Option<Vec<&'static str>> {
        Some(vec![kept_for_good(&self.0.action_name(word.strip_prefix("move")?.parse().ok()?))])
    }
}

/// Marking takes the names of actions to be constants. Each different one is kept only once.
fn kept_for_good(name: &str) -> &'static str {
    static KEPT: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let name = kept.get(name).copied().unwrap_or_else(|| String::from(name).leak());
    kept.insert(name);
    name
}
