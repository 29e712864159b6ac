//! Make slides of a search.

use super::{Job, Perform};
use crate::app::context::ProblemOptions;
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::note::Note;
use crate::base::options::{Switch, options, switch, value};
use crate::typeset::export::Format;
use crate::views::excerpt::Excerpt;
use crate::views::slides::deck;

pub(super) const JOB: Job = Job::new::<Request>("slides", "Make slides of a search, to project", DETAILS);

const DETAILS: &str = "\
Formats: pdf, tex (for Beamer).

Examples:
  tiletrace slides example -o deck.pdf
  tiletrace slides romania --ask -o deck.pdf
  tiletrace slides maze --algorithm greedy --steps 1..8 -o deck.tex";

options! {
    struct Request {
        problem: ProblemOptions,
        /// Before each step, ask the class which node is next
        ask: Switch = switch().under("Output"),
        /// The expansions to show: A..B or all [default: the first and last of a long search]
        steps: Option<Excerpt> = value("RANGE").under("Output"),
        output: OutputOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let format = self.output.format(&[Format::Pdf, Format::Tex], context.host)?;
        let look = self.look.look(&self.output, format, context)?;
        let replay = context.replay(&mut self.problem)?;
        self.look.note_if_idle_on(replay.setup(), context);
        context.notes.extend(self.look.paper.map(|_| Note::no_effect("paper", "on slides")));
        let wording = look.wording(replay.setup(), format);
        let deck = deck(&wording, &replay, &self.steps.unwrap_or_default(), self.ask.is_on())?;
        self.output.write(context, |out| look.exporter.deck(deck, format, out))
    }
}
