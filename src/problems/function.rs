//! A heuristic that is a function in the user's own program.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use smallvec::SmallVec;

use super::StatedProblem;
use super::estimates::{EstimateSource, Estimator};
use super::supplied::Returned;
use crate::base::error::Result;
use crate::base::string_table::StringTable;
use crate::search::Cost;

/// A state as a user's function takes it.
#[derive(Debug, Clone, Copy)]
pub enum StateValue<'a> {
    /// A board's tiles with 0 for the blank, or a cell's row and column.
    Numbers(&'a [u16]),
    /// Any other state.
    Named {
        /// A user's own problem has the name that it was supplied under.
        problem: &'a str,
        /// As the log spells it.
        name: &'a str,
    },
}

/// A user's heuristic. If the user's code fails, it unwinds.
pub type Function = Box<dyn Fn(StateValue<'_>) -> Returned + Send + Sync>;

/// The numbers of a board or a cell, as the log spells it.
pub(crate) fn numbers_in(spelling: &str) -> SmallVec<[u16; 16]> {
    if spelling.contains(',') {
        spelling.split(',').map(|number| number.parse().unwrap_or(0)).collect()
    } else {
        spelling.bytes().map(|digit| if digit.is_ascii_digit() { u16::from(digit - b'0') } else { 0 }).collect()
    }
}

/// A function that is asked only once about each state. So every job of a session sees the same search, even if the
/// function would not give the same value twice.
pub(crate) struct RememberedFunction {
    name: Arc<str>,
    function: Arc<Function>,
    known: Mutex<HashMap<ProblemKey, Arc<Mutex<Known>>>>,
}

/// The kind of problem, and its label where the function is told that.
type ProblemKey = (&'static str, Option<String>);

#[derive(Default)]
struct Known {
    states: StringTable,
    estimates: Vec<Option<Cost>>,
}

impl Known {
    fn place_of(&mut self, state: &str) -> usize {
        let place = self.states.number(state) as usize;
        self.estimates.resize(self.states.len(), None);
        place
    }
}

impl RememberedFunction {
    pub fn new(name: &str, function: Function) -> Self {
        Self { name: name.into(), function: Arc::new(function), known: Mutex::default() }
    }
}

impl EstimateSource for RememberedFunction {
    fn for_problem(&self, problem: &dyn StatedProblem) -> Result<Estimator> {
        let is_in_numbers = problem.state_reader()?.cells().is_some_and(|cells| cells.count() > 1);
        let label = (!is_in_numbers).then(|| problem.label());
        let mut by_problem = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let known = Arc::clone(by_problem.entry((problem.kind().name(), label.clone())).or_default());
        let (name, function) = (Arc::clone(&self.name), Arc::clone(&self.function));
        Ok(Arc::new(move |state| {
            // No lock is held while the user's code runs.
            let known = || known.lock().unwrap_or_else(PoisonError::into_inner);
            let place = {
                let mut known = known();
                let place = known.place_of(state);
                if let Some(h) = known.estimates[place] {
                    return Ok(h);
                }
                place
            };
            let h = call(&name, &function, label.as_deref(), state)?;
            Ok(*known().estimates[place].get_or_insert(h))
        }))
    }
}

fn call(name: &str, function: &Function, problem: Option<&str>, state: &str) -> Result<Cost> {
    if let Some(problem) = problem {
        return function(StateValue::Named { problem, name: state }).estimate(|| state.into(), || name.into());
    }
    let numbers = numbers_in(state);
    let shown = || numbers.iter().map(u16::to_string).collect::<Vec<_>>().join(", ");
    function(StateValue::Numbers(&numbers)).estimate(|| state.into(), || format!("{name}(({}))", shown()))
}
