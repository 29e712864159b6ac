//! Turns an answer that numbers its states or names its moves in another way into our terms.

use super::Marker;
use crate::base::error::Result;
use crate::problems::MoveNames;
use crate::problems::answers::Numbering;
use crate::study::marking::answer::Reading;
use crate::study::marking::diagnosis::makes_illegal_move;
use crate::study::marking::{Claim, PathFault, Step};

impl Marker<'_> {
    /// The other ways of taking a reading. One that makes only legal moves is taken as it is written.
    pub(super) fn translations(&self, reading: &Reading) -> Result<Vec<Reading>> {
        if reading.names_tiles && self.question.move_names == MoveNames::Blank {
            let translation =
                Some("The moves name their tiles, so each was read as the way that its tile slides.".into());
            return Ok(vec![Reading { path: self.mirrored(&reading.path)?, translation, ..reading.clone() }]);
        }
        let (numberings, mut found) = (&self.numberings, Vec::new());
        if numberings.is_empty() || self.is_legal(reading)? {
            return Ok(found);
        }
        for other in numberings.iter().filter_map(|numbering| renumbered(reading, numbering)) {
            // With a step left out, the moves before it are still evidence.
            let beginning =
                Reading { claims: first_half(&other.claims), path: first_half(&other.path), ..Reading::default() };
            found.extend((self.is_legal(&beginning)? || self.has_both_ends(&other)).then_some(other));
        }
        Ok(found)
    }

    /// The same steps, with each move named the other way round.
    pub(super) fn mirrored(&self, steps: &[Step]) -> Result<Vec<Step>> {
        let reader = self.question.setup.problem.state_reader()?;
        let mirrored = |step: &Step| match *step {
            Step::Action { line, action } => Step::Action { line, action: reader.mirrored(action).unwrap_or(action) },
            Step::State { .. } => step.clone(),
        };
        Ok(steps.iter().map(mirrored).collect())
    }

    /// Whether it begins at the start and ends at a goal, whatever lies between.
    fn has_both_ends(&self, reading: &Reading) -> bool {
        let setup = &self.question.setup;
        let states: Vec<&str> = reading.states().chain(reading.path.iter().map(Step::text)).collect();
        let [first, .., last] = states[..] else { return false };
        setup.start().is_some_and(|start| start == first) && setup.problem.goals().iter().any(|goal| goal == last)
    }

    fn is_legal(&self, reading: &Reading) -> Result<bool> {
        let setup = &self.question.setup;
        Ok(match reading.claims.first() {
            Some(first) => Some(&first.state) == setup.start().as_ref() && !makes_illegal_move(setup, &reading.claims),
            None => !matches!(self.walk(&reading.path, MoveNames::Blank)?.fault, Some(PathFault::Illegal { .. })),
        })
    }
}

fn first_half<T: Clone>(items: &[T]) -> Vec<T> {
    items.iter().take(3.max(items.len() / 2)).cloned().collect()
}

fn renumbered(reading: &Reading, numbering: &Numbering) -> Option<Reading> {
    let claim = |claim: &Claim| Some(Claim { state: (numbering.to_ours)(&claim.state)?, ..claim.clone() });
    let step = |step: &Step| match step {
        Step::State { line, state } => Some(Step::State { line: *line, state: (numbering.to_ours)(state)? }),
        Step::Action { .. } => Some(step.clone()),
    };
    Some(Reading {
        claims: reading.claims.iter().map(claim).collect::<Option<_>>()?,
        path: reading.path.iter().map(step).collect::<Option<_>>()?,
        translation: Some(format!(
            "The states were read as {}, and are shown here in tiletrace's way.",
            numbering.about
        )),
        ..reading.clone()
    })
}
