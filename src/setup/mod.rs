//! From what the user gives, an input and options, to one fully stated search.

mod resolve;
mod run;
mod source;

pub(crate) use run::{EventSink, record_problem};
pub(crate) use source::{Source, kind_of, preset};

use crate::problems::{AnyProblem, Options};
use crate::search::Rules;

/// Everything that decides a search. A log's header is this, written out.
#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub name: Option<String>,
    pub problem: AnyProblem,
    pub rules: Rules,
    /// A safety limit on a recording.
    pub max_events: u64,
}

impl Setup {
    pub const DEFAULT_MAX_EVENTS: u64 = 5_000_000;

    pub fn heuristic_name(&self) -> String {
        self.problem.heuristic_name()
    }

    /// The start as the log spells it.
    pub fn start(&self) -> Option<String> {
        self.problem.start()
    }

    /// What a table calls the problem.
    pub fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.problem.label())
    }

    /// The problem and the options that give this search again, unless the problem is a library user's.
    pub fn restated(&self) -> Option<(Source, Options)> {
        let ((problem, options), rules) = (self.problem.restated()?, &self.rules);
        let options = Options {
            algorithm: Some(rules.algorithm),
            heuristic: Some(self.heuristic_name()),
            weight: Some(rules.weight.to_string()),
            move_order: self.problem.move_order(),
            tie_break: Some(rules.tie_break),
            duplicates: rules.duplicates,
            goal_test: Some(rules.goal_test),
            width: rules.width,
            climb: rules.climb,
            bound: rules.bound.map(|bound| bound.to_string()),
            depth_limit: rules.depth_limit,
            max_expansions: rules.max_expansions,
            ..options
        };
        Some((Source { name: self.name.clone(), problem }, options))
    }
}
