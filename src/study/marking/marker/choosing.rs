//! Chooses the reading of an answer that is marked. Any reading can make it right, but only a sure one can make it wrong.

use std::cmp::Reverse;

use super::{Judged, Marker, Remark};
use crate::base::error::{Error, Result};
use crate::study::marking::answer::{Reading, read_answer};
use crate::study::marking::sides::Turns;
use crate::study::marking::ties::reach;
use crate::study::marking::{Certainty, Expect, Fault, Mistake};

/// The reach of a reading that is right.
const ALL_THE_WAY: usize = usize::MAX;

impl Marker<'_> {
    /// The first reading that is right, or else the sure one that is right for longest.
    pub(super) fn best_reading(&self, text: &str) -> Result<Reading> {
        let mut readings = self.readings(text)?;
        if matches!(&readings[..], [only] if only.certainty == Certainty::Sure) {
            return Ok(readings.swap_remove(0));
        }
        let mut reaches = Vec::new();
        for (at, reading) in readings.iter().enumerate() {
            reaches.push(self.reach_of(reading, &readings[..at])?);
            if reaches[at] == ALL_THE_WAY {
                return Ok(readings.swap_remove(at));
            }
        }
        let furthest = |counts: &dyn Fn(&Reading) -> bool| {
            (0..readings.len()).filter(|&at| counts(&readings[at])).min_by_key(|&at| Reverse(reaches[at]))
        };
        let sure = furthest(&|reading| reading.certainty == Certainty::Sure);
        let guess = furthest(&|reading| reading.certainty == Certainty::Guessed && !reading.is_other_layout);
        match sure.filter(|&sure| reaches[sure] >= guess.map_or(1, |guess| reaches[guess])) {
            Some(sure) => Ok(readings.swap_remove(sure)),
            None => Err(unclear(&readings[guess.unwrap_or(0)], reaches[guess.unwrap_or(0)])),
        }
    }

    fn readings(&self, text: &str) -> Result<Vec<Reading>> {
        let (setup, mut all) = (&self.question.setup, Vec::new());
        for reading in read_answer(text, setup, self.question.expect)? {
            let mut others = self.translations(&reading)?;
            if let Some(second_side) = reading.second_side {
                let turns = self.turns.get("", || Turns::of(setup, self.host))?;
                others.extend(turns.merge(&reading, second_side, &setup.start().unwrap_or_default()));
            }
            all.push(reading);
            all.extend(others);
        }
        Ok(all)
    }

    /// The step, from 1, at which a reading goes wrong. It is 0 if the reading is not to be preferred to `likelier` ones.
    fn reach_of(&self, reading: &Reading, likelier: &[Reading]) -> Result<usize> {
        if self.question.expect == Expect::Path {
            let walk = self.walk(&reading.path, self.question.move_names)?;
            return Ok(if walk.fault.is_none() { ALL_THE_WAY } else { walk.states.len() + 1 });
        }
        let only_moves_values = likelier.iter().any(|other| other.states().eq(reading.states()));
        if only_moves_values && reading.certainty == Certainty::Guessed {
            return Ok(0);
        }
        let Judged { followed, remarks, .. } = self.judge(reading)?;
        // Another column may be the states only if the usual one then turns out to be values.
        let is_believable = !reading.is_other_layout
            || reading.certainty == Certainty::Guessed
            || remarks.iter().all(|remark| matches!(remark, Remark::TakenAs { .. }));
        let has_wrong_value = matches!(followed.mistake, Some(Mistake { fault: Fault::Value(..), .. }));
        Ok(if is_believable && !(has_wrong_value && only_moves_values) { reach(&followed) } else { 0 })
    }
}

/// Why an answer is not marked, when a reading that is not sure goes wrong at `step`.
fn unclear(reading: &Reading, step: usize) -> Error {
    Error::Input(match reading.claims.get(step.saturating_sub(1)).or(reading.claims.last()) {
        Some(claim) => format!(
            "line {}: the order may go wrong here, but it is not clear which of the states were expanded; write \
             'Expanding' before each of those, and 'Open:', 'Closed:' or 'Path:' before any other list",
            claim.line
        ),
        None => "the path may be wrong, but it is not clear which of the states belong to it; give them on one line \
                 that begins with 'Path:'"
            .into(),
    })
}
