//! A library user's problem, known only by the text of its states in a log.

mod description;

use serde::Deserialize;

use super::{
    AnyProblem, Description, ExerciseSet, Generated, Given, Kind, LikelyMistakes, Notation, Options, Preset,
    SharedOption, StateReader, StateSize, StateTable, StatedProblem, UsualRuns,
};
use crate::base::error::{Result, refuse};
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
        }
        Ok(problem_for(read_line::<Header>(line)?.search.algorithm))
    }

    fn generate(&self, _: &mut dyn ExerciseSet) -> Result<Generated> {
        Ok(Generated::NotAskedFor)
    }

    fn usual_runs(&self) -> UsualRuns {
        UsualRuns { blind: &[Algorithm::UniformCost], informed: &[Algorithm::AStar] }
    }
}

/// All that is known of such a problem before its events: whether its h is used.
#[derive(Debug, Clone)]
pub(crate) struct CustomProblem {
    has_h: bool,
}

pub(crate) fn problem_for(algorithm: Algorithm) -> AnyProblem {
    AnyProblem::Custom(CustomProblem { has_h: algorithm.is_informed() })
}

impl StatedProblem for CustomProblem {
    fn kind(&self) -> &'static dyn Kind {
        &Custom
    }

    fn start(&self) -> Option<String> {
        None
    }

    fn goals(&self) -> Vec<String> {
        Vec::new()
    }

    fn label(&self) -> String {
        "problem".into()
    }

    fn identity(&self) -> String {
        String::new()
    }

    fn heuristic_name(&self) -> String {
        if self.has_h { "custom" } else { "zero" }.into()
    }

    fn move_order(&self) -> Option<String> {
        None
    }

    fn restated(&self) -> Option<(Given, Options)> {
        None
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
        StateSize { stored: 0, spelled: 0 }
    }

    fn advice_at(&self, _: Limit) -> &'static str {
        "If the graph has cycles, try --duplicates path or an algorithm that keeps a closed list"
    }

    fn log_version(&self) -> u64 {
        1
    }

    fn log_problem(&self, _: &mut JsonObject) {}

    fn describe(&self, _: Notation) -> Box<dyn Description + '_> {
        Box::new(description::Custom)
    }

    fn state_table(&self, _: &dyn Host) -> Result<Box<dyn StateTable + '_>> {
        refuse!("the states of a custom problem cannot be listed, so it cannot be audited")
    }

    fn state_reader(&self) -> Result<Box<dyn StateReader + '_>> {
        refuse!("answers about a custom problem cannot be marked")
    }

    fn likely_mistakes(&self) -> LikelyMistakes {
        LikelyMistakes::default()
    }
}
