//! A user's own problem. Either their program answers for it, or it is known only by the text of its states in a log.

mod answers;
mod description;
mod given;
mod program;
mod state_table;

use std::sync::Arc;

pub(crate) use given::given_program;
pub use program::Program;
use program::{Explored, ProgramSpace};
use serde::Deserialize;

use super::{
    AnyProblem, Description, ExerciseSet, Generated, Given, Kind, LikelyMistakes, Notation, Options, Preset,
    SharedOption, StateReader, StateSize, StateTable, StatedProblem, UsualRuns,
};
use crate::base::error::{Error, Result, refuse};
use crate::base::host::Host;
use crate::base::json::{JsonObject, read_line};
use crate::base::note::Note;
use crate::search::{Algorithm, Limit};

pub(crate) struct Custom;

impl Kind for Custom {
    fn name(&self) -> &'static str {
        "custom"
    }

    fn noun(&self) -> &'static str {
        "problem"
    }

    fn own_options(&self) -> Vec<String> {
        Vec::new()
    }

    fn presets(&self) -> &'static [Preset] {
        &[]
    }

    fn recognises(&self, _: &str) -> bool {
        false
    }

    fn read(&self, _: &str, _: &Options, _: &mut Vec<Note>) -> Result<Given> {
        refuse!("a custom problem is a program, and cannot be read from text")
    }

    fn knows_value(&self, _: SharedOption, _: &str) -> bool {
        false
    }

    fn read_header(&self, line: &str) -> Result<AnyProblem> {
        #[derive(Deserialize)]
        struct Header {
            search: Search,
        }
        #[derive(Deserialize)]
        struct Search {
            algorithm: Algorithm,
            heuristic: String,
        }
        let Search { algorithm, heuristic } = read_line::<Header>(line)?.search;
        let is_zero = algorithm.is_informed() && heuristic == "zero";
        Ok(if is_zero { without_program(Heuristic::Zero) } else { problem_for(algorithm) })
    }

    fn generate(&self, _: &mut dyn ExerciseSet) -> Result<Generated> {
        Ok(Generated::NotAskedFor)
    }

    fn usual_runs(&self) -> UsualRuns {
        UsualRuns { blind: &[Algorithm::UniformCost], informed: &[Algorithm::AStar] }
    }
}

/// A user's problem, with its heuristic chosen.
#[derive(Debug, Clone)]
pub(crate) struct CustomProblem {
    heuristic: Heuristic,
    /// A log has none, and nor has a problem that the library's own caller searches.
    program: Option<Arc<Explored>>,
    /// A safety limit on the program's states.
    most_states: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Heuristic {
    Own,
    Zero,
    /// The algorithm takes none.
    Unused,
}

/// A problem of which only the events will be known.
pub(crate) fn problem_for(algorithm: Algorithm) -> AnyProblem {
    without_program(if algorithm.is_informed() { Heuristic::Own } else { Heuristic::Unused })
}

fn without_program(heuristic: Heuristic) -> AnyProblem {
    AnyProblem::Custom(CustomProblem { heuristic, program: None, most_states: 0 })
}

impl CustomProblem {
    pub(super) fn space(&self) -> Option<ProgramSpace<'_>> {
        let (has_h, most_states) = (self.heuristic == Heuristic::Own, self.most_states);
        Some(ProgramSpace { explored: self.program.as_ref()?, has_h, most_states })
    }
}

impl StatedProblem for CustomProblem {
    fn kind(&self) -> &'static dyn Kind {
        &Custom
    }

    fn start(&self) -> Option<String> {
        Some(self.program.as_ref()?.state_name(0).to_string())
    }

    fn goals(&self) -> Vec<String> {
        Vec::new()
    }

    fn label(&self) -> String {
        self.program.as_ref().map_or("problem", |program| &program.name).into()
    }

    fn identity(&self) -> String {
        String::new()
    }

    fn heuristic_name(&self) -> String {
        if self.heuristic == Heuristic::Own { "custom" } else { "zero" }.into()
    }

    fn move_order(&self) -> Option<String> {
        None
    }

    fn restated(&self) -> Option<(Given, Options)> {
        Some((Arc::new(given::GivenProgram(self.program.clone()?)), Options::default()))
    }

    fn is_known_unsolvable(&self) -> bool {
        false
    }

    fn has_consistent_h(&self) -> bool {
        false
    }

    fn is_quick_to_solve(&self) -> bool {
        false
    }

    fn state_size(&self) -> StateSize {
        // A guess at an object in a language such as Python, with its name and its moves.
        StateSize { stored: 700, spelled: 40 }
    }

    fn advice_at(&self, _: Limit) -> &'static str {
        if self.program.is_some() {
            "Check that a goal can be reached, and that equal states compare as equal"
        } else {
            "If the graph has cycles, try --duplicates path or an algorithm that keeps a closed list"
        }
    }

    fn log_version(&self) -> u64 {
        1
    }

    fn log_problem(&self, _: &mut JsonObject) {}

    fn describe(&self, _: Notation) -> Box<dyn Description + '_> {
        Box::new(description::Custom { h_is_zero: self.heuristic == Heuristic::Zero })
    }

    fn state_table(&self, _: &dyn Host) -> Result<Box<dyn StateTable + '_>> {
        let unknown = || Error::input("the states of a custom problem cannot be listed, so it cannot be audited");
        Ok(Box::new(state_table::ReachableStates::new(self.space().ok_or_else(unknown)?)?))
    }

    fn state_reader(&self) -> Result<Box<dyn StateReader + '_>> {
        let Some(program) = &self.program else { refuse!("answers about a custom problem cannot be marked") };
        Ok(Box::new(answers::NumberReader(program)))
    }

    fn likely_mistakes(&self) -> LikelyMistakes {
        let has_h = self.program.as_ref().is_some_and(|program| program.has_h);
        LikelyMistakes { heuristics: has_h.then(|| "h".into()).into_iter().collect(), ..LikelyMistakes::default() }
    }
}
