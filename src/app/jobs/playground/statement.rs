//! A problem as a homework question: all that is needed to work it, and nothing of the answer.

use super::{html_of, write_text};
use crate::app::context::ProblemOptions;
use crate::app::jobs::{Job, Perform};
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::options::options;
use crate::problems::State;
use crate::typeset::document::Block;
use crate::typeset::export::Format;
use crate::typeset::prose::{bold, prose};

pub(super) const JOB: Job = Job::new::<Request>("statement", "Set a problem", "");

options! {
    struct Request {
        problem: ProblemOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let look = self.look.look(&OutputOptions::default(), Format::Html, context)?;
        let setup = self.problem.setup(context)?;
        let (wording, start) = (look.wording(&setup, Format::Html), setup.start().unwrap_or_default());
        let mut blocks = vec![Block::Paragraph(prose!("Work this search by hand: {}.", bold(wording.method())))];
        blocks.extend(wording.description.statement(&start));
        blocks.extend(wording.description.order_of_successors());
        if wording.is_informed() {
            blocks.extend(wording.heuristic_lesson(State::bare(&start)));
        }
        blocks.push(Block::Aside(wording.conventions()));
        write_text(&html_of(blocks, &look)?, context)
    }
}
