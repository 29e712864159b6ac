//! Applies options to a problem: fills in defaults, refuses contradictions, notes what does nothing.

use std::sync::Arc;

use super::{OwnHeuristic, Setup, Source};
use crate::base::error::{Error, Result, refuse};
use crate::base::note::{Note, remark};
use crate::base::options::OptionSet;
use crate::problems::estimates::ESTIMATES;
use crate::problems::{AnyProblem, Options, SharedOption, StateSize};
use crate::search::{Algorithm, Cost, Rules, TieBreak};

/// What the default safety limits let a search or a log take, in bytes.
const BUDGET: usize = 900_000_000;
const HEAVIEST_WEIGHT: u32 = 1000;

impl Options {
    /// With no regard to a course.
    pub(super) fn resolve_as_given(&self, source: &Source, notes: &mut Vec<Note>) -> Result<Setup> {
        let mut rules = self.rules(notes)?;
        let kind = source.problem.kind();
        if let Some(named) = self.kind.filter(|named| named.kind().name() != kind.name()) {
            refuse!("--kind is {}, but the problem is a {}", named.kind().noun(), kind.noun());
        }
        let foreign = self.kinds.flags().into_iter().filter(|(name, _)| !kind.own_options().contains(name));
        notes.extend(foreign.map(|(name, _)| Note::no_effect(&name, format!("on a {}", kind.noun()))));
        let (problem, own_heuristic) = self.problem_and_heuristic(source, rules.algorithm, notes)?;
        rules.validate().map_err(Error::input)?;
        problem.fill_in_rules(&mut rules)?;
        rules = rules.spelled_out();
        let size = problem.state_size();
        rules.max_nodes = self.max_nodes.unwrap_or_else(|| default_max_nodes(&size, &rules));
        let max_events = self.max_events.map_or(default_max_events(size.spelled), u64::from);
        let setup = Setup { own_heuristic, ..Setup::new(source.name.clone(), problem, rules, max_events) };
        setup.refuse_if_irreversible()?;
        let is_idle = rules.weight != Cost::ONE && setup.heuristic_name() == "zero";
        notes.extend(is_idle.then(|| Note::no_effect("weight", "here, since h is 0")));
        Ok(setup)
    }

    /// Under a heuristic of the user's own, the problem itself has h = 0.
    fn problem_and_heuristic(
        &self,
        source: &Source,
        algorithm: Algorithm,
        notes: &mut Vec<Note>,
    ) -> Result<(AnyProblem, Option<OwnHeuristic>)> {
        let wants_own = self.heuristic.as_deref().map_or(self.estimates.is_some(), |name| name == ESTIMATES);
        if self.estimates.is_some() && !(wants_own && algorithm.is_informed()) {
            let reason = if wants_own {
                format!("on {algorithm}, which uses no heuristic")
            } else {
                "beside --heuristic".into()
            };
            notes.push(Note::no_effect("estimates", reason));
        }
        let function = self.heuristic.as_ref().and_then(|name| self.functions.0.get_key_value(name));
        if !wants_own && function.is_none() {
            return Ok((source.problem.resolve(self, algorithm, notes)?, None));
        }
        let problem =
            source.problem.resolve(&Self { heuristic: Some("zero".into()), ..self.clone() }, algorithm, notes)?;
        let (title, choice, estimator) = match (function, &self.estimates) {
            _ if !algorithm.is_informed() => return Ok((problem, None)),
            (Some((name, function)), _) => {
                let choice =
                    Self { heuristic: Some(name.clone()), functions: self.functions.clone(), ..Self::default() };
                (function_title(name, source), choice, function.for_problem(&*problem)?)
            }
            (None, Some(estimates)) => {
                let choice = Self { estimates: Some(estimates.clone()), ..Self::default() };
                (estimates.title(), choice, estimates.for_problem(&*problem)?)
            }
            (None, None) => refuse!("the heuristic is a table of estimates; give its file with --estimates"),
        };
        Ok((problem, Some(OwnHeuristic { title, source: Some((Arc::new(choice), estimator)) })))
    }

    fn rules(&self, notes: &mut Vec<Note>) -> Result<Rules> {
        let algorithm = self.algorithm.unwrap_or(Algorithm::AStar);
        let mut rules = Rules::new(algorithm);
        rules.tie_break = self.tie_break.unwrap_or(rules.tie_break);
        rules.goal_test = self.goal_test.unwrap_or(rules.goal_test);
        (rules.duplicates, rules.depth_limit, rules.max_expansions) =
            (self.duplicates, self.depth_limit, self.max_expansions);
        (rules.width, rules.climb) = (self.width, self.climb);
        if let Some(text) = &self.bound {
            let (bound, rounded) = read_cost("bound", text)?;
            rules.bound = Some(bound);
            notes.extend(rounded.then(|| remark!("the bound was rounded to six decimal places, {bound}")));
        }
        if let Some(text) = &self.weight {
            let (weight, rounded) = read_cost("weight", text)?;
            if weight > Cost::from(HEAVIEST_WEIGHT) {
                refuse!(
                    "the weight {text} is over the limit of {HEAVIEST_WEIGHT}; to leave g out altogether, use \
                     --algorithm greedy"
                );
            } else if !algorithm.adds_g_and_h() {
                notes.push(Note::no_effect(
                    "weight",
                    format!("on {algorithm}; only astar, idastar, dfbnb and rbfs add g and h"),
                ));
            } else {
                rules.weight = weight;
                notes.extend(rounded.then(|| remark!("the weight was rounded to six decimal places, {weight}")));
            }
        }
        if !algorithm.is_informed() && self.heuristic.as_deref().is_some_and(|name| name != "zero") {
            notes.push(Note::no_effect("heuristic", format!("on {algorithm}, which uses none")));
        }
        if algorithm == Algorithm::BreadthFirst && rules.tie_break == TieBreak::Alphabetical {
            notes.push(remark!(
                "with --tie-break alphabetical, breadth-first search sorts each whole level; an exam usually means a \
                 queue that each node's successors enter in alphabetical order, which is --course exam"
            ));
        }
        Ok(rules)
    }
}

/// A function keeps the brackets of its name only where a built-in heuristic is called the same.
fn function_title(name: &str, source: &Source) -> String {
    let bare = name.trim_end_matches("()");
    let is_taken = bare == "zero" || source.problem.knows_value(SharedOption::Heuristic, bare);
    if is_taken { name } else { bare }.into()
}

/// Also tells whether it was rounded.
fn read_cost(option: &str, text: &str) -> Result<(Cost, bool)> {
    Cost::parse_rounding(text).map_err(|error| Error::Input(format!("the {option} '{text}' {error}")))
}

fn default_max_nodes(size: &StateSize, rules: &Rules) -> u32 {
    let for_tie_break = if rules.tie_break.goes_by_spelling() { 50 + 2 * size.spelled } else { 0 };
    let for_calls = if rules.algorithm.backs_up() { 160 } else { 0 };
    round_down(BUDGET / (90 + size.stored + for_tie_break + for_calls)).min(Rules::DEFAULT_MAX_NODES.into()) as u32
}

fn default_max_events(longest_state: usize) -> u64 {
    round_down(BUDGET / (150 + longest_state * 3 / 2)).min(Setup::DEFAULT_MAX_EVENTS)
}

/// To one significant digit, so that a message can quote it.
fn round_down(number: usize) -> u64 {
    let unit = 10_usize.pow(number.max(1).ilog10());
    (number / unit * unit) as u64
}
