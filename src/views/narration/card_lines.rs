//! The arithmetic under a state's picture.

use super::wording::h_line;
use super::{Scored, Wording};
use crate::search::Cost;
use crate::trace::{Replay, StateId};
use crate::typeset::prose::{Prose, bold, prose};

/// The numbers that go into those lines.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct CardLines {
    pub scored: Scored,
    /// Given if the lines are to show how g follows from it.
    parent_g: Option<Cost>,
    h_sum: Option<String>,
}

impl CardLines {
    pub fn new(wording: &Wording<'_>, replay: &Replay, state: StateId, scored: Scored, parent_g: Option<Cost>) -> Self {
        let h_sum = wording.is_informed().then(|| wording.description.h_sum(wording.state(replay, state))).flatten();
        Self { scored, parent_g, h_sum }
    }

    pub fn written(&self, wording: &Wording<'_>) -> Vec<Prose> {
        let (g, mut lines) = (self.scored.values.g, Vec::new());
        if !wording.description.counts_moves() {
            lines.push(self.parent_g.map_or_else(
                || prose!("g = {g}"),
                |before| prose!("g = {before} + {} =\u{a0}{g}", g.checked_sub(before).unwrap_or_default()),
            ));
        }
        lines.extend(wording.is_informed().then(|| h_line(self.h_sum.as_deref(), self.scored.values.h)));
        lines.push(bold(wording.f_line(self.scored)));
        lines
    }
}
