//! What every job shares: its host, its notes, and the reading of its problem.

use std::path::Path;

use super::input::{Input, only_one, read_inputs};
use crate::base::error::Result;
use crate::base::host::Host;
use crate::base::note::Note;
use crate::base::options::{options, positional};
use crate::problems::{Notation, Options, SearchResult};
use crate::search::Outcome;
use crate::setup::Setup;
use crate::trace::Replay;
use crate::typeset::export::Templates;
use crate::typeset::prose::plain;
use crate::views::narration::Wording;

/// How a job that met no error came out. Each is an exit status of the command line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Done = 0,
    /// There is no solution, or the answer is wrong.
    No = 1,
    /// A limit ended the search.
    Stopped = 3,
}

/// The surroundings of one run of a job.
pub(crate) struct Context<'a> {
    pub host: &'a dyn Host,
    /// For the user, once the work is done. They stand even if the job ends in an error.
    pub notes: Vec<Note>,
    /// These hold unless the request names a folder of others.
    pub templates: Templates,
}

options! {
    /// One problem, and how to search it.
    pub(super) struct ProblemOptions {
        /// A board such as 281/_43/765; a file with a board, a graph, a maze or a log; - for standard input; or a preset:
        /// example, easy, medium, hard, worst, fourteen, romania, overestimate, reopening, early-goal, foothill, maze,
        /// jugs, missionaries, hanoi or vacuum
        input: Vec<String> = positional("INPUT").required().allowing_negative_numbers(),
        options: Options,
    }
}

impl<'a> Context<'a> {
    pub fn new(host: &'a dyn Host) -> Self {
        Self { host, notes: Vec::new(), templates: Templates::default() }
    }

    pub(super) fn read(&mut self, text: &str, options: &mut Options) -> Result<Input> {
        only_one(self.read_set(text, options)?, text)
    }

    /// As [`Self::read`], for a job that also takes a set of problems.
    pub(super) fn read_set(&mut self, text: &str, options: &mut Options) -> Result<Vec<Input>> {
        read_inputs(text, Path::new(""), options, self.host, &mut self.notes)
    }

    /// Several words are one board, typed without quotes.
    pub(super) fn input(&mut self, problem: &mut ProblemOptions) -> Result<Input> {
        self.read(&problem.input.join(" "), &mut problem.options)
    }

    pub(super) fn replay(&mut self, problem: &mut ProblemOptions) -> Result<Replay> {
        let input = self.input(problem)?;
        self.replay_of(input, &problem.options)
    }

    pub(super) fn replay_of(&mut self, input: Input, options: &Options) -> Result<Replay> {
        let replay = input.replay(options, self.host, &mut self.notes)?;
        self.mention_failure(replay.setup(), replay.result());
        Ok(replay)
    }

    pub(super) fn mention_failure(&mut self, setup: &Setup, result: &SearchResult) {
        self.notes.extend(failure_note(setup, result));
    }
}

/// Says why a search found nothing, if it did not.
pub(super) fn failure_note(setup: &Setup, result: &SearchResult) -> Option<Note> {
    (result.outcome != Outcome::Solved).then(|| plain(&Wording::new(setup, Notation::default()).failure(result)).into())
}
