use crate::base::error::Result;
use crate::cli::output::OutputArgs;
use crate::cli::session::{ProblemArgs, Session, Status};
use crate::files::Input;
use crate::setup::Watch;
use crate::trace::LogWriter;
use crate::typeset::export::Format;
use crate::views::Look;

#[derive(clap::Args)]
#[command(after_help = "\
Formats: jsonl, posthoc.

Examples:
  tiletrace trace hard --heuristic misplaced -o hard.jsonl
  tiletrace trace example --format posthoc -o example.trace.json")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub(in crate::cli) fn run(mut self, session: &mut Session) -> Result<Status> {
        let format = self.output.format(&[Format::Log, Format::Posthoc])?;
        match session.input(&mut self.problem)? {
            Input::Problem(source) if format == Format::Log => {
                let setup = self.problem.options.resolve(&source, &mut session.notes)?;
                let result = session.files.write(self.output.output.as_deref(), |out| {
                    let mut writer = LogWriter::begin(&mut *out, &setup)?;
                    let result = setup.record(&mut writer, &Watch::on_terminal())?;
                    writer.finish(&result)?;
                    out.flush()?;
                    setup.refuse_if_limited(&result).map(|()| result)
                })?;
                session.mention_failure(&setup, &result);
                Ok(Status::Done)
            }
            input => {
                let replay = input.replay(&self.problem.options, &mut session.notes)?;
                session.mention_failure(replay.setup(), replay.result());
                self.output.write(session, |out| match format {
                    Format::Posthoc => Look::default().posthoc(&replay, out),
                    _ => replay.write_log(out).map(|()| Vec::new()),
                })
            }
        }
    }
}
