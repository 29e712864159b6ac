//! Searches and audits any kind of problem under a heuristic of the user's own.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::Setup;
use crate::base::error::{Error, Result, refuse};
use crate::base::host::Host;
use crate::problems::estimates::Estimator;
use crate::problems::{Description, Notation, Options, StateKey, StateSpace, StateTable, Tables, Visitor};
use crate::search::{Cost, Problem, Successor};

/// A heuristic that is not the kind's own. The problem itself then has h = 0.
#[derive(Clone)]
pub(crate) struct OwnHeuristic {
    pub title: String,
    /// With the options that choose it. A log holds only the values that its search used, so there this is empty.
    pub source: Option<(Arc<Options>, Estimator)>,
}

impl std::fmt::Debug for OwnHeuristic {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.title.fmt(out)
    }
}

impl Setup {
    /// Hands the state space to `visitor`, with the h that this search uses. `None` if there is nothing to search.
    pub fn visit<'a, V: Visitor<'a>>(&'a self, host: &dyn Host, visitor: V) -> Result<Option<V::Output>> {
        let Some(estimator) = self.own_estimator()? else { return Ok(self.problem.visit(Tables::Load(host), visitor)) };
        let failure = Failure::default();
        let space = |states| EstimatedSpace {
            states: RefCell::new(states),
            estimator,
            known: RefCell::default(),
            failure: Rc::clone(&failure),
        };
        let output = self.problem.visit(Tables::Skip, Numbering).map(|states| visitor.visit(space(states)));
        failure.take().map_or(Ok(output), Err)
    }

    /// Every state, with the h that this search uses.
    pub fn state_table(&self, host: &dyn Host) -> Result<Box<dyn StateTable + '_>> {
        let table = self.problem.state_table(host)?;
        match self.own_estimator()? {
            Some(estimator) => Ok(Box::new(EstimatedTable::new(table, &estimator)?)),
            None => Ok(table),
        }
    }

    /// The problem's words and pictures, with the h that this search uses.
    pub fn describe(&self, notation: Notation) -> Box<dyn Description + '_> {
        let mut description = self.problem.describe(notation);
        if let Ok(Some(estimator)) = self.own_estimator() {
            description.show_estimates(&|state| estimator(state).ok());
        }
        description
    }

    /// There is none where the algorithm has no use for it.
    fn own_estimator(&self) -> Result<Option<Estimator>> {
        match self.own_heuristic.as_ref().filter(|_| self.rules.algorithm.is_informed()) {
            Some(OwnHeuristic { source: Some((_, estimator)), .. }) => Ok(Some(estimator.clone())),
            Some(OwnHeuristic { title, .. }) => {
                refuse!("a log holds only some of the values of {title}; give the problem and --estimates")
            }
            None => Ok(None),
        }
    }
}

/// A state space of any type, with its states numbered as they are met. So the engine is compiled for it just once.
trait NumberedStates {
    fn successors(&mut self, state: u32) -> Vec<Successor<u32, Rc<str>>>;
    fn is_goal(&self, state: u32) -> bool;
    fn spell(&self, state: u32) -> String;
}

struct Numbered<P: Problem> {
    space: P,
    /// The start is the first.
    states: Vec<P::State>,
    numbers: HashMap<P::State, u32, foldhash::fast::FixedState>,
}

impl<P: Problem> NumberedStates for Numbered<P> {
    fn successors(&mut self, state: u32) -> Vec<Successor<u32, Rc<str>>> {
        let from = self.states[state as usize].clone();
        let numbered = self.space.successors(&from).map(|step| {
            let number = *self.numbers.entry(step.state).or_insert_with_key(|state| {
                self.states.push(state.clone());
                self.states.len() as u32 - 1
            });
            Successor::new(step.action.to_string().into(), number, step.cost)
        });
        numbered.collect()
    }

    fn is_goal(&self, state: u32) -> bool {
        self.space.is_goal(&self.states[state as usize])
    }

    fn spell(&self, state: u32) -> String {
        self.space.spell(&self.states[state as usize])
    }
}

/// Gives the [`NumberedStates`] of a state space.
struct Numbering;

impl<'a> Visitor<'a> for Numbering {
    type Output = Box<dyn NumberedStates + 'a>;

    fn visit<P: StateSpace + 'a>(self, space: P) -> Self::Output {
        let start = space.start();
        Box::new(Numbered { space, states: vec![start.clone()], numbers: [(start, 0)].into_iter().collect() })
    }
}

/// The engine cannot be told of an error, so the first is kept here, and from then on no state has successors.
type Failure = Rc<RefCell<Option<Error>>>;

/// A state space whose h is asked of an [`Estimator`], once for each state.
struct EstimatedSpace<'a> {
    states: RefCell<Box<dyn NumberedStates + 'a>>,
    estimator: Estimator,
    known: RefCell<Vec<Option<Cost>>>,
    failure: Failure,
}

impl StateSpace for EstimatedSpace<'_> {}

impl Problem for EstimatedSpace<'_> {
    type State = u32;
    type Action = Rc<str>;

    fn start(&self) -> u32 {
        0
    }

    fn is_goal(&self, &state: &u32) -> bool {
        self.states.borrow().is_goal(state)
    }

    fn successors(&self, &state: &u32) -> impl Iterator<Item = Successor<u32, Rc<str>>> {
        if self.failure.borrow().is_some() { Vec::new() } else { self.states.borrow_mut().successors(state) }
            .into_iter()
    }

    fn spell(&self, &state: &u32) -> String {
        self.states.borrow().spell(state)
    }

    fn number(&self, &state: &u32) -> Option<u32> {
        Some(state)
    }

    fn estimate(&self, state: &u32) -> Cost {
        let (mut known, mut failure) = (self.known.borrow_mut(), self.failure.borrow_mut());
        if known.len() <= *state as usize {
            known.resize(*state as usize + 1, None);
        }
        *known[*state as usize].get_or_insert_with(|| match &*failure {
            Some(_) => Cost::ZERO,
            None => (self.estimator)(&self.spell(state)).map_err(|error| *failure = Some(error)).unwrap_or_default(),
        })
    }
}

/// A problem's table of states, with other estimates.
struct EstimatedTable<'a> {
    table: Box<dyn StateTable + 'a>,
    /// At each state's index.
    estimates: Vec<Cost>,
}

impl<'a> EstimatedTable<'a> {
    fn new(table: Box<dyn StateTable + 'a>, estimator: &Estimator) -> Result<Self> {
        let states = table.states();
        let mut estimates = vec![Cost::ZERO; states.iter().map(|&state| table.index(state) + 1).max().unwrap_or(0)];
        for state in states {
            estimates[table.index(state)] = estimator(&table.spell(state))?;
        }
        Ok(Self { table, estimates })
    }
}

impl StateTable for EstimatedTable<'_> {
    fn states(&self) -> Vec<StateKey> {
        self.table.states()
    }

    fn index(&self, state: StateKey) -> usize {
        self.table.index(state)
    }

    fn distance(&self, state: StateKey) -> Option<Cost> {
        self.table.distance(state)
    }

    fn is_goal(&self, state: StateKey) -> bool {
        self.table.is_goal(state)
    }

    fn h(&self, state: StateKey) -> Cost {
        self.estimates[self.index(state)]
    }

    fn slack_of_state(&self, state: StateKey) -> Cost {
        self.table.slack_of_state(state)
    }

    fn slack_of_move(&self, from: StateKey, to: StateKey, cost: Cost) -> Cost {
        self.table.slack_of_move(from, to, cost)
    }

    fn spell(&self, state: StateKey) -> String {
        self.table.spell(state)
    }

    fn moves(&self, state: StateKey) -> Vec<Successor<StateKey, &str>> {
        self.table.moves(state)
    }
}
