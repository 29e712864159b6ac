use crate::base::error::Result;
use crate::base::note::Note;
use crate::cli::output::{LookArgs, ResultArgs};
use crate::cli::session::{ProblemArgs, Session, Status};
use crate::files::Input;
use crate::search::Outcome;
use crate::setup::Watch;
use crate::trace::write_result;
use crate::typeset::export::Format;
use crate::typeset::prose::plain;
use crate::views::solution::solution_document;

#[derive(clap::Args)]
#[command(after_help = "\
Formats: txt, json. Exit status: 0 solved, 1 no solution, 2 bad input, 3 cut off or at a limit.

Examples:
  tiletrace solve example
  tiletrace solve 281/_43/765 --goal spiral --name-moves tile
  tiletrace solve romania --algorithm greedy --json")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    output: ResultArgs,
    #[command(flatten)]
    look: LookArgs,
}

impl Args {
    pub(in crate::cli) fn run(mut self, session: &mut Session) -> Result<Status> {
        let format = self.output.format(&[Format::Text, Format::Json])?;
        let look = self.look.look(Some(&self.output.to), format, session)?;
        let (setup, start, result) = match session.input(&mut self.problem)? {
            Input::Problem(source) => {
                let setup = self.problem.options.resolve(&source, &mut session.notes)?;
                session.notes.extend(
                    self.problem
                        .options
                        .max_events
                        .map(|_| Note::no_effect("max-events", "on solve, which records nothing")),
                );
                (setup.clone(), setup.start().unwrap_or_default(), setup.solve(&Watch::on_terminal()))
            }
            log @ Input::Log(_) => {
                let replay = log.replay(&self.problem.options, &mut session.notes)?;
                (replay.setup().clone(), replay.start().into(), replay.result().clone())
            }
        };
        self.look.note_if_idle_on(&setup, session);
        let wording = look.wording(&setup, format);
        self.output.to.write(session, |out| match format {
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
            _ => look.exporter.document(solution_document(&wording, &start, &result), format, out),
        })?;
        setup.refuse_if_limited(&result)?;
        Ok(match result.outcome {
            Outcome::Solved => Status::Done,
            Outcome::Unsolvable | Outcome::Exhausted => Status::No,
            Outcome::Cutoff | Outcome::Limit(_) => Status::Stopped,
        })
    }
}
