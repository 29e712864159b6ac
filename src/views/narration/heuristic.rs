//! What is said of a search's heuristic. The problem describes its own; a user's is described here.

use super::Wording;
use crate::problems::{Soundness, State};
use crate::search::Cost;
use crate::typeset::document::Block;
use crate::typeset::prose::{Prose, literal, prose};

impl Wording<'_> {
    /// Completes `A* with …`.
    pub fn heuristic_title(&self) -> Prose {
        match &self.setup.own_heuristic {
            Some(own) => prose!("the estimates of {}", literal(&own.title)),
            None => self.description.heuristic_title(),
        }
    }

    /// Follows the algorithm in the name of a run. `None` if it goes without saying.
    pub fn heuristic_short_title(&self) -> Option<Prose> {
        let own = self.setup.own_heuristic.as_ref();
        own.map(|own| literal(&own.title)).or_else(|| self.description.heuristic_short_title())
    }

    /// Defines h and, if it is the problem's own, works it out at the start.
    pub fn heuristic_lesson(&self, start: State<'_>) -> Vec<Block> {
        let Some(own) = &self.setup.own_heuristic else { return self.description.heuristic_lesson(start) };
        let definition = prose!(
            "The estimate h of the cost that remains is taken from {}. Only an audit can show whether it ever overestimates.",
            literal(&own.title)
        );
        vec![Block::Paragraph(definition)]
    }

    /// `path` is the solution, if any: each state with the cost that remains from it.
    pub fn soundness(&self, path: &[(&str, Cost)]) -> Soundness {
        if self.setup.own_heuristic.is_some() { Soundness::Unknown } else { self.description.soundness(path) }
    }

    pub fn h_is_zero(&self) -> bool {
        self.setup.own_heuristic.is_none() && self.description.h_is_zero()
    }

    pub(super) fn first_goal_generated_is_cheapest(&self) -> bool {
        self.setup.own_heuristic.is_none() && self.description.first_goal_generated_is_cheapest()
    }
}
