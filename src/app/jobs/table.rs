//! Tabulate the open and closed lists, a row a step.

use super::{Job, Perform};
use crate::app::context::ProblemOptions;
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::options::{options, value};
use crate::problems::course::Entries;
use crate::typeset::export::Format;
use crate::views::excerpt::Excerpt;
use crate::views::table::TableOptions;

pub(super) const JOB: Job = Job::new::<Request>("table", "Tabulate the open and closed lists, a row a step", DETAILS);

const DETAILS: &str = "\
Formats: txt, md, csv, html, tex, pdf.

Examples:
  tiletrace table romania --entries path
  tiletrace table example -o steps.csv";

options! {
    /// What a step table shows.
    pub(crate) struct TableContent {
        /// How an open node is written [default: node]
        entries: Option<Entries> = value("AS").under("Output"),
        /// The steps to show: A..B or all [default: the first and last of a long search]
        steps: Option<Excerpt> = value("RANGE").under("Output"),
        /// The most entries shown of each list; the rest are counted [default: 30]
        list_length: Option<usize> = value("N").under("Output"),
    }
}

impl TableContent {
    pub fn options(&self) -> TableOptions {
        let usual = TableOptions::default();
        TableOptions {
            entries: self.entries,
            steps: self.steps.clone().unwrap_or_default(),
            list_length: self.list_length.unwrap_or(usual.list_length),
            ..usual
        }
    }
}

options! {
    struct Request {
        problem: ProblemOptions,
        content: TableContent,
        output: OutputOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let format = self.output.format(
            &[Format::Text, Format::Markdown, Format::Csv, Format::Html, Format::Tex, Format::Pdf],
            context.host,
        )?;
        let look = self.look.look(&self.output, format, context)?;
        let replay = context.replay(&mut self.problem)?;
        self.look.note_if_idle_on(replay.setup(), context);
        self.output.write(context, |out| look.table(&replay, &self.content.options(), format, out))
    }
}
