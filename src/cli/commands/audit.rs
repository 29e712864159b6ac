use std::path::Path;

use crate::base::error::Result;
use crate::base::note::Note;
use crate::cli::output::{LookArgs, ResultArgs};
use crate::cli::session::{Session, Status};
use crate::setup::{Options, Source};
use crate::study::audit::Audit;
use crate::typeset::export::Format;
use crate::typeset::records::write_json;
use crate::views::report::audit::{audit_document, audit_record};

#[derive(clap::Args)]
#[command(after_help = "\
Formats: txt, json, html, md, pdf.

Examples:
  tiletrace audit --heuristic manhattan --count-blank
  tiletrace audit --heuristic linear-conflict --against manhattan -o audit.html
  tiletrace audit reopening --json")]
pub(crate) struct Args {
    /// A graph, or a board whose goal is meant [default: the puzzle that --goal and --size give]
    input: Option<String>,
    /// Another heuristic, to see whether either dominates
    #[arg(long, value_name = "HEURISTIC")]
    against: Option<String>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    output: ResultArgs,
    #[command(flatten)]
    look: LookArgs,
}

impl Args {
    pub(in crate::cli) fn run(mut self, session: &mut Session) -> Result<Status> {
        let format = self.output.format(&[Format::Text, Format::Json, Format::Html, Format::Markdown, Format::Pdf])?;
        let look = self.look.look(Some(&self.output.to), format, session)?;
        let idle = self
            .options
            .flags()
            .into_iter()
            .filter(|(name, _)| !["goal", "size", "start", "heuristic", "count-blank"].contains(name));
        session.notes.extend(idle.map(|(name, _)| Note::no_effect(name, "on an audit, which tests h alone")));
        let (source, options) = if let Some(input) = &self.input {
            session.read(input, &mut self.options)?.posed(&self.options)?
        } else {
            session.files.read_goal(Path::new(""), &mut self.options)?;
            (Source::at_goal(self.options.lone_goal()?), self.options)
        };
        let audit = Audit::new(&source, &options, self.against.as_deref(), &mut session.notes)?;
        self.output.to.write(session, |out| match format {
            Format::Json => write_json(&audit_record(&audit), out).map(|()| Vec::new()),
            _ => look.exporter.document(audit_document(&audit, look.notation(format)), format, out),
        })
    }
}
