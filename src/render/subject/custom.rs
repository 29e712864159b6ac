//! A library user's problem, whose states are just text.

use super::{Measure, Move, MoveWords, Soundness, State, Subject};
use crate::error::{Result, refuse};
use crate::render::document::Block;
use crate::render::prose::{Prose, bold, literal};
use crate::search::Cost;

pub(super) struct Custom;

impl Subject for Custom {
    fn heuristic_title(&self) -> Prose {
        "the problem's own heuristic".into()
    }

    fn conventions(&self) -> [Prose; 2] {
        [Prose::new(), "successors in the problem's own order".into()]
    }

    fn statement(&self, start: &str) -> Vec<Block> {
        vec![Block::Paragraph(format!("Find a path from {} to a goal.", bold(literal(start))))]
    }

    fn heuristic_lesson(&self, _: State<'_>) -> Vec<Block> {
        vec![Block::paragraph("The problem gives each state an estimate h of the cost that remains.")]
    }

    fn measure(&self, heuristic: &str) -> Result<Measure> {
        refuse!("this problem has no heuristic '{heuristic}'")
    }

    fn words_for(&self, step: Move<'_>) -> MoveWords {
        let name = literal(step.action);
        MoveWords { heading: name.clone(), edge: name.clone(), doing: format!("The move “{name}”"), name }
    }

    fn soundness(&self, _: &[(&str, Cost)]) -> Soundness {
        Soundness::Unknown
    }
}
