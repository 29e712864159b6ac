//! What a document has said already, so that it says it again only where it changes.

use crate::typeset::document::Block;
use crate::typeset::prose::{Parts, Prose, bold, prose};
use crate::views::report::run_names::RunColours;

const BETWEEN: &str = " · ";

/// The conventions and the task that were stated last, and the colours that runs have had.
#[derive(Default)]
pub(super) struct Said {
    conventions: Vec<Prose>,
    task: Prose,
    pub colours: RunColours,
}

impl Said {
    /// States a line of conventions: in full, or what has changed of it, or not at all.
    pub fn conventions(&mut self, line: &Prose) -> Option<Block> {
        let before = std::mem::replace(&mut self.conventions, line.split(BETWEEN));
        let now = &self.conventions;
        let changed: Vec<&Prose> =
            now.iter().zip(&before).filter(|(new, old)| new != old).map(|(new, _)| new).collect();
        // Optional phrases come last. Where they differ, one may have lapsed, which only the full line shows.
        let is_alike = now.len() == before.len() && now.last() == before.last();
        match changed[..] {
            [] if is_alike => None,
            _ if is_alike => Some(prose!("Conventions as before, but now: {}.", changed.joined(BETWEEN))),
            _ => Some(prose!("{} {}.", bold("Conventions."), line)),
        }
        .map(Block::Aside)
    }

    pub fn forget_conventions(&mut self) {
        self.conventions.clear();
    }

    /// A problem's statement, less its opening words if they are those of the last one.
    pub fn statement(&mut self, mut blocks: Vec<Block>) -> Vec<Block> {
        if let Some(Block::Paragraph(task)) = blocks.first()
            && std::mem::replace(&mut self.task, task.clone()) == *task
        {
            blocks.remove(0);
        }
        blocks
    }
}
