//! Walk through a search step by step.

use super::{Job, Perform};
use crate::app::context::ProblemOptions;
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::options::{options, value};
use crate::typeset::export::Format;
use crate::views::excerpt::Excerpt;

pub(super) const JOB: Job = Job::new::<Request>("explain", "Walk through a search step by step", DETAILS);

const DETAILS: &str = "\
Formats: txt, md, html.

Examples:
  tiletrace explain example
  tiletrace explain romania -o romania.html
  tiletrace explain worst --steps 100..103";

options! {
    struct Request {
        problem: ProblemOptions,
        /// The expansions to write out: A..B or all [default: the first and last of a long search]
        steps: Option<Excerpt> = value("RANGE").under("Output"),
        output: OutputOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let format = self.output.format(&[Format::Text, Format::Markdown, Format::Html], context.host)?;
        let look = self.look.look(&self.output, format, context)?;
        let replay = context.replay(&mut self.problem)?;
        self.look.note_if_idle_on(replay.setup(), context);
        let host = context.host;
        self.output.write(context, |out| look.explain(&replay, &self.steps.unwrap_or_default(), format, host, out))
    }
}
