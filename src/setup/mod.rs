//! From what the user gives, an input and options, to one fully stated search.

mod course;
mod own_heuristic;
mod resolve;
mod run;
mod source;

pub(crate) use own_heuristic::OwnHeuristic;
pub(crate) use run::{EventSink, record_problem};
pub(crate) use source::{Source, kind_of, preset};

use std::sync::Arc;

use crate::problems::course::Vocabulary;
use crate::problems::estimates::ESTIMATES;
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
    pub own_heuristic: Option<OwnHeuristic>,
    /// They change no number, so a log does not hold them.
    pub words: Arc<Vocabulary>,
}

impl Setup {
    pub const DEFAULT_MAX_EVENTS: u64 = 5_000_000;

    /// With the problem's own heuristic and the usual words.
    pub fn new(name: Option<String>, problem: AnyProblem, rules: Rules, max_events: u64) -> Self {
        Self { name, problem, rules, max_events, own_heuristic: None, words: Arc::default() }
    }

    pub fn heuristic_name(&self) -> String {
        self.own_heuristic.as_ref().map_or_else(|| self.problem.heuristic_name(), |own| own.title.clone())
    }

    /// Tables in two folders may share a name.
    pub fn has_same_heuristic(&self, other: &Self) -> bool {
        self.heuristic_name() == other.heuristic_name()
            && self.choice_of_own_heuristic() == other.choice_of_own_heuristic()
    }

    fn choice_of_own_heuristic(&self) -> Option<&Options> {
        Some(&self.own_heuristic.as_ref()?.source.as_ref()?.0)
    }

    /// Whether h is known to be consistent. A user's own heuristic is not, until it is audited.
    pub fn has_consistent_h(&self) -> bool {
        self.own_heuristic.is_none() && self.problem.has_consistent_h()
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
        let name = self.own_heuristic.as_ref().map_or_else(|| self.heuristic_name(), |_| ESTIMATES.into());
        let own = self.choice_of_own_heuristic().cloned().unwrap_or_default();
        let options = Options {
            algorithm: Some(rules.algorithm),
            heuristic: own.heuristic.or(Some(name)),
            estimates: own.estimates,
            functions: own.functions,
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
