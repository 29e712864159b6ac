//! Test whether a heuristic is admissible and consistent.

use std::path::Path;

use super::{Job, Perform};
use crate::app::input::goal_board;
use crate::app::option_files::read_rival;
use crate::app::output::{LookOptions, ResultOptions};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::note::Note;
use crate::base::options::{OptionSet, options, positional, value};
use crate::problems::tiles::GivenBoard;
use crate::problems::{KindOptions, Options};
use crate::setup::Source;
use crate::study::audit::{Audit, audit_options};
use crate::study::ranges::state_rows;
use crate::typeset::export::Format;
use crate::typeset::records::write_json;
use crate::views::report::audit::{audit_document, audit_record};
use crate::views::report::state_rows::write_state_rows;

pub(super) const JOB: Job =
    Job::new::<Request>("audit", "Test whether a heuristic is admissible and consistent", DETAILS);

const DETAILS: &str = "\
Formats: txt, json, html, md, pdf, csv (a row for every state).

Examples:
  tiletrace audit --heuristic manhattan --count-blank
  tiletrace audit --heuristic linear-conflict --against manhattan -o audit.html
  tiletrace audit reopening --json
  tiletrace audit --estimates mine.csv --against manhattan";

options! {
    pub(crate) struct AuditRival {
        /// Another heuristic, or a file of estimates, to see whether either dominates
        against: Option<String> = value("HEURISTIC"),
    }
}

options! {
    struct Request {
        /// A graph, a grid, or a board whose goal is meant [default: the puzzle that --goal and --size give]
        input: Option<String> = positional("INPUT"),
        rival: AuditRival,
        options: Options,
        output: ResultOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let format = self.output.format(
            &[Format::Text, Format::Json, Format::Html, Format::Markdown, Format::Pdf, Format::Csv],
            context.host,
        )?;
        let look = self.look.look(&self.output.to, format, context)?;
        let of_search = Options { kinds: KindOptions::default(), ..self.options.clone() }.flags();
        let heeded = ["goal", "start", "kind", "course", "heuristic", "estimates"];
        let idle = of_search.into_iter().filter(|(name, _)| !heeded.contains(&name.as_str()));
        context.notes.extend(idle.map(|(name, _)| Note::no_effect(&name, "on an audit, which tests h alone")));
        let (source, options) = if let Some(input) = &self.input {
            context.read(input, &mut self.options)?.with_own_options(&self.options)?
        } else {
            let goal = goal_board(&mut self.options, Path::new(""), context.host)?;
            (Source::unnamed(GivenBoard::at_goal(goal)), self.options)
        };
        if format == Format::Csv {
            context.notes.extend(self.rival.against.map(|_| Note::no_effect("against", "on a table of states")));
            let setup = audit_options(&source, &options).resolve(&source, &mut context.notes)?;
            let table = setup.state_table(context.host)?;
            return self
                .output
                .to
                .write(context, |out| write_state_rows(state_rows(&*table), out).map(|()| Vec::new()));
        }
        let rival = read_rival(self.rival.against.as_deref(), Path::new(""), context.host)?;
        let audit = Audit::new(&source, &options, rival.as_ref(), context.host, &mut context.notes)?;
        self.output.to.write(context, |out| match format {
            Format::Json => write_json(&audit_record(&audit), out).map(|()| Vec::new()),
            _ => look.exporter.document(audit_document(&audit, look.notation(format)), format, out),
        })
    }
}
