use crate::base::error::Result;
use crate::cli::output::{LookArgs, OutputArgs};
use crate::cli::session::{ProblemArgs, Session, Status};
use crate::setup::choices;
use crate::typeset::export::Format;
use crate::views::excerpt::Excerpt;
use crate::views::table::{Entries, TableOptions};

#[derive(clap::Args)]
#[command(after_help = "\
Formats: txt, md, csv, html, tex, pdf.

Examples:
  tiletrace table romania --entries path
  tiletrace table example -o steps.csv")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// How an open node is written
    #[arg(
        long,
        value_name = "AS",
        default_value = "node",
        value_parser = choices::<Entries>(),
        ignore_case = true,
        help_heading = "Output"
    )]
    entries: Entries,
    /// The steps to show: A..B or all [default: the first and last of a long search]
    #[arg(long, value_name = "RANGE", help_heading = "Output")]
    steps: Option<Excerpt>,
    /// The most entries shown of each list; the rest are counted
    #[arg(long, value_name = "N", default_value_t = TableOptions::default().list_length, help_heading = "Output")]
    list_length: usize,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    look: LookArgs,
}

impl Args {
    pub(in crate::cli) fn run(mut self, session: &mut Session) -> Result<Status> {
        let format = self.output.format(&[
            Format::Text,
            Format::Markdown,
            Format::Csv,
            Format::Html,
            Format::Tex,
            Format::Pdf,
        ])?;
        let look = self.look.look(Some(&self.output), format, session)?;
        let replay = session.replay(&mut self.problem)?;
        self.look.note_if_idle_on(replay.setup(), session);
        let options = TableOptions {
            entries: self.entries,
            steps: self.steps.unwrap_or_default(),
            list_length: self.list_length,
            ..TableOptions::default()
        };
        self.output.write(session, |out| look.table(&replay, &options, format, out))
    }
}
