//! Make a lecture handout from a problem or a lesson file.

use std::path::Path;

use super::{Job, Perform};
use crate::app::context::ProblemOptions;
use crate::app::handout::{handout, lesson_document, rivals, worksheet_document};
use crate::app::input::Input;
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::{Result, refuse};
use crate::base::options::{Switch, options, switch, value};
use crate::base::words::thousands;
use crate::study::exercise::MOST_EXPANSIONS;
use crate::typeset::export::Format;
use crate::views::excerpt::Excerpt;
use crate::views::report::worksheet::room_for;

pub(super) const JOB: Job =
    Job::new::<Request>("handout", "Make a lecture handout from a problem or a lesson file", DETAILS);

const DETAILS: &str = "\
INPUT may also be a lesson file, whose name ends in .toml. Formats: pdf, html, tex.

Examples:
  tiletrace handout example -o handout.pdf
  tiletrace handout romania --worksheet --bw --paper letter -o worksheet.pdf
  tiletrace handout medium --move-order UDLR --tie-break fifo -o handout.tex";

options! {
    struct Request {
        problem: ProblemOptions,
        /// Make a sheet to fill in; the handout without this flag is its key
        worksheet: Switch = switch().under("Output"),
        /// The expansions to write out: A..B or all [default: the first and last of a long search]
        steps: Option<Excerpt> = value("RANGE").under("Output").conflicting_with("worksheet"),
        output: OutputOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let format = self.output.format(&[Format::Pdf, Format::Html, Format::Tex], context.host)?;
        let look = self.look.look(&self.output, format, context)?;
        let (name, notation) = (self.problem.input.join(" "), look.notation(format));
        let document = if Path::new(&name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            if self.worksheet.is_on() || self.steps.is_some() {
                refuse!("a lesson's sections say what it shows, so it takes neither --worksheet nor --steps");
            }
            lesson_document(
                Path::new(&name),
                context.host,
                &self.problem.options,
                self.look.name_moves,
                &mut context.notes,
            )?
        } else {
            let input = context.input(&mut self.problem)?;
            let source = if let Input::Problem(source) = &input { Some(source.clone()) } else { None };
            let replay = context.replay_of(input, &self.problem.options)?;
            self.look.note_if_idle_on(replay.setup(), context);
            match (self.worksheet.is_on(), replay.result().counts.taken as usize) {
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
                    let rivals =
                        source.map(|source| rivals(&source, &self.problem.options, context.host)).transpose()?;
                    handout(
                        &replay,
                        &rivals.unwrap_or_default(),
                        &self.steps.unwrap_or_default(),
                        notation,
                        context.host,
                    )?
                }
            }
        };
        self.output.write(context, |out| look.exporter.document(document, format, out))
    }
}
