//! What the benchmarks measure. This is not part of the public API, and may change in any release.

use std::io::Write;

use clap::Parser;

use crate::base::error::{Error, Result};
use crate::search::{Counts, Problem, Tape, search};
use crate::setup::{Options, Setup, Source, Visitor, Watch};
use crate::trace::{LogWriter, Replay};

/// A search, set up from an input and flags as the command line would.
pub struct Search(Setup);

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

#[allow(missing_docs, clippy::missing_errors_doc, clippy::must_use_candidate, reason = "not part of the API")]
impl Search {
    pub fn new(input: &str, flags: &str) -> Result<Self> {
        let options =
            Flags::try_parse_from([""].into_iter().chain(flags.split_whitespace())).map_err(Error::input)?.options;
        options.resolve(&Source::typed(input, &options, &mut Vec::new())?, &mut Vec::new()).map(Self)
    }

    pub fn solve(&self) -> Counts {
        self.0.solve(&Watch::default()).counts
    }

    /// Keeps every event in memory.
    pub fn tape(&self) {
        struct Taping<'a>(&'a Setup);
        impl Visitor for Taping<'_> {
            type Output = ();

            fn visit<P: Problem>(self, problem: &P, _: &dyn Fn(&P::State, &mut Vec<u32>)) {
                let mut tape = Tape::default();
                _ = search(problem, &self.0.rules, &mut tape);
                std::hint::black_box(tape);
            }
        }
        self.0.visit(Taping(&self.0));
    }

    /// Keeps every event, spelled out and checked, ready to render.
    pub fn replay(&self) -> Result<usize> {
        Ok(Replay::of(&self.0, &Watch::default())?.events().len())
    }

    /// Searches, and writes the log as it goes.
    pub fn trace(&self, out: impl Write) -> Result<()> {
        let mut writer = LogWriter::begin(out, &self.0)?;
        let result = self.0.record(&mut writer, &Watch::default())?;
        Ok(writer.finish(&result)?)
    }
}
