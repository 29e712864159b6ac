//! What the benchmarks measure. This is not part of the public API, and may change in any release.

use std::io::Write;

use crate::base::error::Result;
use crate::base::host::BareHost;
use crate::base::options::OptionSet;
use crate::problems::{Options, Visitor};
use crate::problems::{StateSpace, Tables, Watch};
use crate::search::{Counts, Tape, search_sharing_loops};
use crate::setup::{Setup, Source};
use crate::trace::{LogWriter, Replay};

/// A search, set up from an input and flags that each have a value, as the command line would.
pub struct Search(Setup);

#[allow(missing_docs, clippy::missing_errors_doc, clippy::must_use_candidate, reason = "not part of the API")]
impl Search {
    pub fn new(input: &str, flags: &str) -> Result<Self> {
        let words: Vec<&str> = flags.split_whitespace().collect();
        let values: Vec<_> =
            words.chunks(2).map(|pair| (pair[0].trim_start_matches('-').into(), pair[1].into())).collect();
        let options = Options::from_values(&values)?;
        options.resolve(&Source::typed(input, &options, &mut Vec::new())?, &mut Vec::new()).map(Self)
    }

    pub fn solve(&self) -> Counts {
        self.0.solve(&BareHost).expect("a built-in heuristic cannot fail").counts
    }

    /// As `solve`, but the path is left as states, and is not spelled out as text.
    pub fn search(&self) -> Option<Counts> {
        struct Searching<'a>(&'a Setup);
        impl Visitor<'_> for Searching<'_> {
            type Output = Counts;

            fn visit<P: StateSpace>(self, space: P) -> Counts {
                std::hint::black_box(space.search_unrecorded(&self.0.rules, &mut Watch::new(&BareHost))).counts
            }
        }
        self.0.problem.visit(Tables::Load(&BareHost), Searching(&self.0))
    }

    pub fn cost(&self) -> Option<f64> {
        self.0.solve(&BareHost).ok()?.solution.map(|solution| solution.cost.to_f64())
    }

    /// Keeps every event in memory.
    pub fn tape(&self) {
        struct Taping<'a>(&'a Setup);
        impl Visitor<'_> for Taping<'_> {
            type Output = ();

            fn visit<P: StateSpace>(self, space: P) {
                let mut tape = Tape::default();
                _ = search_sharing_loops(&space, &self.0.rules, &mut tape);
                std::hint::black_box(tape);
            }
        }
        self.0.problem.visit(Tables::Load(&BareHost), Taping(&self.0));
    }

    /// Keeps every event, spelled out and checked, ready to render.
    pub fn replay(&self) -> Result<usize> {
        Ok(Replay::of(&self.0, &BareHost)?.events().len())
    }

    /// Searches, and writes the log as it goes.
    pub fn trace(&self, out: impl Write) -> Result<()> {
        let mut writer = LogWriter::begin(out, &self.0)?;
        let result = self.0.record(&mut writer, &BareHost)?;
        Ok(writer.finish(&result)?)
    }
}
