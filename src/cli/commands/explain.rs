use crate::base::error::Result;
use crate::cli::output::{LookArgs, OutputArgs};
use crate::cli::session::{ProblemArgs, Session, Status};
use crate::typeset::export::Format;
use crate::views::excerpt::Excerpt;

#[derive(clap::Args)]
#[command(after_help = "\
Formats: txt, md, html.

Examples:
  tiletrace explain example
  tiletrace explain romania -o romania.html
  tiletrace explain worst --steps 100..103")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// The expansions to write out: A..B or all [default: the first and last of a long search]
    #[arg(long, value_name = "RANGE", help_heading = "Output")]
    steps: Option<Excerpt>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    look: LookArgs,
}

impl Args {
    pub(in crate::cli) fn run(mut self, session: &mut Session) -> Result<Status> {
        let format = self.output.format(&[Format::Text, Format::Markdown, Format::Html])?;
        let look = self.look.look(Some(&self.output), format, session)?;
        let replay = session.replay(&mut self.problem)?;
        self.look.note_if_idle_on(replay.setup(), session);
        self.output.write(session, |out| look.explain(&replay, &self.steps.unwrap_or_default(), format, out))
    }
}
