//! A user's own problem, whose states are just text.

use std::borrow::Cow;

use crate::base::error::{Result, refuse};
use crate::problems::{Description, HeuristicFn, Move, MoveWords, ProblemConventions, Soundness, State};
use crate::search::Cost;
use crate::typeset::document::Block;
use crate::typeset::prose::{Prose, bold, literal, prose};

pub(super) struct Custom {
    pub h_is_zero: bool,
}

impl Description for Custom {
    fn heuristic_title(&self) -> Prose {
        if self.h_is_zero { "h = 0" } else { "the problem's own heuristic" }.into()
    }

    fn heuristic_short_title(&self) -> Option<Prose> {
        self.h_is_zero.then(|| self.heuristic_title())
    }

    fn calls_breadth_first_blind(&self) -> bool {
        false
    }

    fn conventions(&self) -> ProblemConventions {
        ProblemConventions { goal: Prose::new(), move_order: "successors in the problem's own order".into() }
    }

    fn statement(&self, start: &str) -> Vec<Block> {
        vec![Block::Paragraph(prose!("Find a path from {} to a goal.", bold(start)))]
    }

    fn heuristic_lesson(&self, _: State<'_>) -> Vec<Block> {
        vec![Block::paragraph(if self.h_is_zero {
            "No heuristic is used, so the estimate h of the cost that remains is 0 for every state."
        } else {
            "The problem gives each state an estimate h of the cost that remains."
        })]
    }

    fn named_heuristic(&self, heuristic: &str) -> Result<HeuristicFn> {
        refuse!("this problem has no heuristic '{heuristic}'")
    }

    fn words_for(&self, step: Move<'_>) -> Cow<'_, MoveWords> {
        let name = literal(step.action);
        Cow::Owned(MoveWords {
            heading: name.clone(), edge: name.clone(), doing: prose!("The move “{}”", name), name
        })
    }

    fn counts_moves(&self) -> bool {
        false
    }

    fn has_equal_costs(&self) -> bool {
        false
    }

    fn h_is_zero(&self) -> bool {
        self.h_is_zero
    }

    fn first_goal_generated_is_cheapest(&self) -> bool {
        false
    }

    fn soundness(&self, _: &[(&str, Cost)]) -> Soundness {
        if self.h_is_zero { Soundness::Consistent } else { Soundness::Unknown }
    }
}
