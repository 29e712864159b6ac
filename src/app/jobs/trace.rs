//! Record every event of a search in a log.

use super::{Job, Perform};
use crate::app::context::ProblemOptions;
use crate::app::input::Input;
use crate::app::output::OutputOptions;
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::options::options;
use crate::trace::LogWriter;
use crate::typeset::export::Format;
use crate::views::Look;

pub(super) const JOB: Job = Job::new::<Request>("trace", "Record every event of a search in a log", DETAILS);

const DETAILS: &str = "\
Formats: jsonl, posthoc.

Examples:
  tiletrace trace hard --heuristic misplaced -o hard.jsonl
  tiletrace trace example --format posthoc -o example.trace.json";

options! {
    struct Request {
        problem: ProblemOptions,
        output: OutputOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let format = self.output.format(&[Format::Log, Format::Posthoc], context.host)?;
        match context.input(&mut self.problem)? {
            Input::Problem(source) if format == Format::Log => {
                let setup = self.problem.options.resolve(&source, &mut context.notes)?;
                let host = context.host;
                let result = host.write_with(self.output.output.as_deref(), |out| {
                    let mut writer = LogWriter::begin(&mut *out, &setup)?;
                    let result = setup.record(&mut writer, host)?;
                    writer.finish(&result)?;
                    out.flush()?;
                    setup.refuse_if_limited(&result).map(|()| Some(result))
                })?;
                result.iter().for_each(|result| context.mention_failure(&setup, result));
                Ok(Status::Done)
            }
            input => {
                let replay = context.replay_of(input, &self.problem.options)?;
                self.output.write(context, |out| match format {
                    Format::Posthoc => Look::default().posthoc(&replay, out),
                    _ => replay.write_log(out).map(|()| Vec::new()),
                })
            }
        }
    }
}
