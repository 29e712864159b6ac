//! The jobs that only a program has, which holds states as values. Each gives JSON, with states as the log spells them.

use super::{Job, Perform};
use crate::app::context::ProblemOptions;
use crate::app::input::Input;
use crate::app::output::OutputOptions;
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::options::options;
use crate::problems::SearchResult;
use crate::trace::{RecordedEvent, Replay};

static JOBS: [Job; 3] = [
    Job::new::<KindRequest>("kind", "Say what kind of problem it is", ""),
    Job::new::<PathRequest>("path", "List the states of the solution, the start first", ""),
    Job::new::<ExpansionsRequest>("expansions", "List the nodes in the order that they were expanded", ""),
];

/// One of these, or a command's.
pub(crate) fn job(name: &str) -> Option<&'static Job> {
    JOBS.iter().find(|job| job.name == name).or_else(|| super::job(name))
}

fn write(data: &impl serde::Serialize, context: &mut Context<'_>) -> Result<Status> {
    OutputOptions::default().write(context, |out| {
        serde_json::to_writer(out, data).map_err(std::io::Error::from)?;
        Ok(Vec::new())
    })
}

options! {
    struct KindRequest {
        problem: ProblemOptions,
    }
}

impl Perform for KindRequest {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let kind = match &context.read_set(&self.problem.input.join(" "), &mut self.problem.options)?[0] {
            Input::Problem(source) => source.problem.kind(),
            Input::Log(replay) => replay.setup().problem.kind(),
        };
        write(&kind.noun(), context)
    }
}

options! {
    struct PathRequest {
        problem: ProblemOptions,
    }
}

impl Perform for PathRequest {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let states = match context.input(&mut self.problem)? {
            Input::Problem(source) => {
                let setup = self.problem.options.resolve(&source, &mut context.notes)?;
                path(&setup.start().unwrap_or_default(), &setup.solve(context.host)?)
            }
            Input::Log(replay) => path(replay.start(), replay.result()),
        };
        write(&states, context)
    }
}

fn path(start: &str, result: &SearchResult) -> Option<Vec<String>> {
    let after_moves = result.solution.as_ref()?.moves.iter().map(|step| step.state.clone());
    Some([start.into()].into_iter().chain(after_moves).collect())
}

options! {
    struct ExpansionsRequest {
        problem: ProblemOptions,
    }
}

impl Perform for ExpansionsRequest {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let replay = context.replay(&mut self.problem)?;
        write(&expansions(&replay), context)
    }
}

/// The state, g, h, f and depth of each. In JSON an infinite number becomes null.
fn expansions(replay: &Replay) -> Vec<(&str, f64, f64, f64, u32)> {
    let row = |(index, event): (usize, &RecordedEvent)| {
        let &RecordedEvent::Expand(node) = event else { return None };
        let values = replay.node(node).values;
        let f = replay.f_in_event(index).to_f64();
        Some((replay.spelling(node), values.g.to_f64(), values.h.to_f64(), f, values.depth))
    };
    replay.events().iter().enumerate().filter_map(row).collect()
}
