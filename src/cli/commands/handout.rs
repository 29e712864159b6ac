use std::path::Path;

use crate::app::handout::{handout, lesson_document, rivals, worksheet_document};
use crate::base::error::{Result, refuse};
use crate::base::words::thousands;
use crate::cli::output::{LookArgs, OutputArgs};
use crate::cli::session::{ProblemArgs, Session, Status};
use crate::files::Input;
use crate::setup::Watch;
use crate::study::exercise::MOST_EXPANSIONS;
use crate::typeset::export::Format;
use crate::views::excerpt::Excerpt;
use crate::views::report::worksheet::room_for;

#[derive(clap::Args)]
#[command(after_help = "\
INPUT may also be a lesson file, whose name ends in .toml. Formats: pdf, html, tex.

Examples:
  tiletrace handout example -o handout.pdf
  tiletrace handout romania --worksheet --bw --paper letter -o worksheet.pdf
  tiletrace handout medium --move-order UDLR --tie-break fifo -o handout.tex")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// Make a sheet to fill in; the handout without this flag is its key
    #[arg(long, help_heading = "Output")]
    worksheet: bool,
    /// The expansions to write out: A..B or all [default: the first and last of a long search]
    #[arg(long, value_name = "RANGE", conflicts_with = "worksheet", help_heading = "Output")]
    steps: Option<Excerpt>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    look: LookArgs,
}

impl Args {
    pub(in crate::cli) fn run(mut self, session: &mut Session) -> Result<Status> {
        let format = self.output.format(&[Format::Pdf, Format::Html, Format::Tex])?;
        let look = self.look.look(Some(&self.output), format, session)?;
        let (name, notation) = (self.problem.input.join(" "), look.notation(format));
        let document = if Path::new(&name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            if self.worksheet || self.steps.is_some() {
                refuse!("a lesson's sections say what it shows, so it takes neither --worksheet nor --steps");
            }
            lesson_document(
                Path::new(&name),
                &session.files,
                &self.problem.options,
                self.look.name_moves,
                &mut session.notes,
            )?
        } else {
            let input = session.input(&mut self.problem)?;
            let source = if let Input::Problem(source) = &input { Some(source.clone()) } else { None };
            let replay = input.replay(&self.problem.options, &mut session.notes)?;
            session.mention_failure(replay.setup(), replay.result());
            self.look.note_if_idle_on(replay.setup(), session);
            match (self.worksheet, replay.result().counts.taken as usize) {
                (true, 0) if replay.node_count() == 0 => refuse!("there is no search to put on a worksheet"),
                (true, _) if replay.expansion_count() > MOST_EXPANSIONS => refuse!(
                    "this search takes {} expansions, and a worksheet holds {MOST_EXPANSIONS}; ask for its beginning \
                     with --max-expansions",
                    thousands(replay.expansion_count())
                ),
                (true, taken) => {
                    worksheet_document(&replay, "Worksheet", room_for(taken.min(3 * MOST_EXPANSIONS)), notation)
                }
                (false, _) => {
                    let rivals = source
                        .map(|source| rivals(&source, &self.problem.options, &Watch::on_terminal()))
                        .transpose()?;
                    handout(&replay, &rivals.unwrap_or_default(), &self.steps.unwrap_or_default(), notation)?
                }
            }
        };
        self.output.write(session, |out| look.exporter.document(document, format, out))
    }
}
