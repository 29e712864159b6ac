//! What every command shares: the files that it touched, its notes, and its problem.

use std::path::Path;

use crate::base::error::Result;
use crate::base::note::Note;
use crate::files::{Files, Input};
use crate::problems::Notation;
use crate::search::Outcome;
use crate::setup::{Options, SearchResult, Setup};
use crate::trace::Replay;
use crate::typeset::prose::plain;
use crate::views::narration::Wording;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Done = 0,
    /// There is no solution, or the answer is wrong.
    No = 1,
    /// A limit ended the search.
    Stopped = 3,
}

#[derive(Default)]
pub(super) struct Session {
    pub files: Files,
    /// For standard error, once the work is done.
    pub notes: Vec<Note>,
}

#[derive(clap::Args)]
pub(super) struct ProblemArgs {
    /// A preset (example, easy, medium, hard, worst, fourteen, romania, overestimate, reopening,
    /// early-goal), a board such as 281/_43/765, a file with a board, a DOT graph or a log, or - for
    /// standard input
    #[arg(required = true, allow_negative_numbers = true)]
    pub input: Vec<String>,
    #[command(flatten)]
    pub options: Options,
}

impl Session {
    pub fn read(&mut self, text: &str, options: &mut Options) -> Result<Input> {
        self.files.input(text, Path::new(""), options, &mut self.notes)
    }

    /// Several words are one board, typed without quotes.
    pub fn input(&mut self, problem: &mut ProblemArgs) -> Result<Input> {
        self.read(&problem.input.join(" "), &mut problem.options)
    }

    pub fn replay(&mut self, problem: &mut ProblemArgs) -> Result<Replay> {
        let replay = self.input(problem)?.replay(&problem.options, &mut self.notes)?;
        self.mention_failure(replay.setup(), replay.result());
        Ok(replay)
    }

    pub fn mention_failure(&mut self, setup: &Setup, result: &SearchResult) {
        if result.outcome != Outcome::Solved {
            self.notes.push(plain(&Wording::new(setup, Notation::default()).failure(result)).into());
        }
    }
}
