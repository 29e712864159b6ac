//! How a search ended, in words.

use super::{Passes, StuckClimb, Wording};
use crate::base::words::counted;
use crate::problems::SearchResult;
use crate::search::{Limit, Outcome};
use crate::trace::Replay;
use crate::typeset::document::Block;
use crate::typeset::prose::{Prose, bold, prose, sentences};

impl Wording<'_> {
    /// Why nothing was found, and what to try, for a message.
    pub fn failure(&self, result: &SearchResult) -> Prose {
        let remedies =
            if result.outcome == Outcome::Unsolvable { self.description.why_unsolvable() } else { Vec::new() };
        let remedy =
            remedies.into_iter().find_map(|block| if let Block::Note(text) = block { Some(text) } else { None });
        sentences([self.ending(result)].into_iter().chain(remedy))
    }

    /// As [`ending`](Self::ending), but of a climb that is stuck it also says where and why.
    pub fn ending_of(&self, replay: &Replay) -> Prose {
        StuckClimb::of(replay).map_or_else(|| self.ending(replay.result()), |stuck| stuck.told(self, replay))
    }

    /// How the search ended, in a sentence.
    pub fn ending(&self, result: &SearchResult) -> Prose {
        match (&result.solution, result.outcome) {
            (Some(solution), _) if solution.moves.is_empty() => {
                prose!("The start is already a goal: {}.", bold("0 moves"))
            }
            (Some(solution), _) => prose!("Solved in {}.", bold(self.length(solution.moves.len(), solution.cost))),
            (_, Outcome::Unsolvable) => prose!("The {} cannot reach this goal.", self.description.noun()),
            (_, Outcome::Cutoff) => self.cut_off(),
            (_, Outcome::Stuck) => prose!(
                "The search is stuck: no node is {}, and no goal was taken. It pruned {}, so there may still be a path.",
                self.words.is_open,
                counted(result.counts.pruned, "node")
            ),
            (_, Outcome::Limit(Limit::Expansions)) => prose!(
                "The search was stopped after {}, as asked, {}.",
                counted(result.counts.expanded, "expansion"),
                if self.goes_on_after_a_path() { "before it had settled on a path" } else { "with no goal found" }
            ),
            (_, Outcome::Limit(_)) => {
                prose!("A safety limit stopped the search after {}.", counted(result.counts.expanded, "expansion"))
            }
            (_, Outcome::Exhausted | Outcome::Solved) => self.exhausted(),
        }
    }

    fn goes_on_after_a_path(&self) -> bool {
        match self.outline.passes {
            Passes::FallingBound | Passes::BothEnds => true,
            Passes::One | Passes::BoundedByDepth | Passes::BoundedByF | Passes::Recursive => false,
        }
    }

    fn cut_off(&self) -> Prose {
        match (self.rules.bound, self.rules.depth_limit) {
            (None, _) => "No goal lies within the depth limit. There may be one deeper down.".into(),
            (Some(bound), None) => prose!("No path was found below the bound of {bound}. A higher bound may find one."),
            (Some(bound), Some(_)) => {
                prose!("No path was found below the bound of {bound} and within the depth limit.")
            }
        }
    }

    fn exhausted(&self) -> Prose {
        match self.outline.passes {
            Passes::Recursive => {
                "Every path from the start comes to a dead end, or to a node whose h is infinite.".into()
            }
            Passes::BothEnds => {
                "One side ran out of nodes before they met: no goal can be reached from the start.".into()
            }
            Passes::One | Passes::BoundedByDepth | Passes::BoundedByF | Passes::FallingBound => {
                prose!("The {} ran empty: no goal can be reached from the start.", self.words.open_list)
            }
        }
    }
}
