//! Find a solution, and show its moves and the counts.

use super::{Job, Perform};
use crate::app::context::ProblemOptions;
use crate::app::input::Input;
use crate::app::output::{LookOptions, ResultOptions};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::note::Note;
use crate::base::options::options;
use crate::search::Outcome;
use crate::study::contrast::one_way_counts;
use crate::study::recording::replay_if_small;
use crate::trace::write_result;
use crate::typeset::export::Format;
use crate::typeset::prose::plain;
use crate::views::canvas::is_drawn_in_characters;
use crate::views::narration::Wording;
use crate::views::solution::solution_document;

pub(super) const JOB: Job = Job::new::<Request>("solve", "Find a solution, and show its moves and the counts", DETAILS);

const DETAILS: &str = "\
Formats: txt, json. Exit status: 0 solved, 1 no solution, 2 bad input, 3 cut off or at a limit.

Examples:
  tiletrace solve example
  tiletrace solve 281/_43/765 --goal spiral --name-moves tile
  tiletrace solve romania --algorithm greedy --json";

options! {
    struct Request {
        problem: ProblemOptions,
        output: ResultOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let format = self.output.format(&[Format::Text, Format::Json], context.host)?;
        let look = self.look.look(&self.output.to, format, context)?;
        let (setup, start, result, replay) = match context.input(&mut self.problem)? {
            Input::Problem(source) => {
                let setup = self.problem.options.resolve(&source, &mut context.notes)?;
                context.notes.extend(
                    self.problem
                        .options
                        .max_events
                        .map(|_| Note::no_effect("max-events", "on solve, which records nothing")),
                );
                let result = setup.solve(context.host)?;
                let is_drawn = format == Format::Text && is_drawn_in_characters(&look.wording(&setup, format));
                let is_stuck = format == Format::Text && result.outcome == Outcome::Stuck;
                let replay = (is_drawn || is_stuck).then(|| replay_if_small(&setup, &result, context.host)).flatten();
                (setup.clone(), setup.start().unwrap_or_default(), result, replay)
            }
            log @ Input::Log(_) => {
                let replay = log.replay(&self.problem.options, context.host, &mut context.notes)?;
                (replay.setup().clone(), replay.start().into(), replay.result().clone(), Some(replay))
            }
        };
        self.look.note_if_idle_on(&setup, context);
        let one_way = (format != Format::Json).then(|| one_way_counts(&setup, context.host)).flatten();
        let wording = Wording { one_way, ..look.wording(&setup, format) };
        self.output.to.write(context, |out| match format {
            Format::Json => {
                write_result(out, &result)?;
                let doubt = result
                    .solution
                    .as_ref()
                    .map(|solution| wording.guarantee(&start, solution))
                    .filter(|guarantee| !guarantee.holds);
                let failure = (result.outcome == Outcome::Unsolvable).then(|| wording.failure(&result));
                Ok(doubt
                    .map(|guarantee| guarantee.text)
                    .into_iter()
                    .chain(failure)
                    .map(|text| Note::from(plain(&text)))
                    .collect())
            }
            _ => look.exporter.document(solution_document(&wording, &start, &result, replay.as_ref()), format, out),
        })?;
        setup.refuse_if_limited(&result)?;
        Ok(match result.outcome {
            Outcome::Solved => Status::Done,
            Outcome::Unsolvable | Outcome::Exhausted => Status::No,
            Outcome::Cutoff | Outcome::Stuck | Outcome::Limit(_) => Status::Stopped,
        })
    }
}
