//! A problem that is code in the user's own program, and what has been learnt of it so far.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::base::error::Error;
use crate::base::words::thousands;
use crate::problems::StateSpace;
use crate::problems::supplied::{Returned, abandon};
use crate::search::{Cost, Problem, Successor};

/// A user's problem. It numbers its states as they are met, from 0 for the start, and likewise its actions.
/// If the user's code fails, a method unwinds.
pub trait Program: Send + Sync {
    /// Whether the search may end here.
    fn is_goal(&self, state: u32) -> bool;

    /// The action, the next state and the cost of every move, in order.
    fn moves(&self, state: u32) -> Vec<(u32, u32, Returned)>;

    /// Whether it has a heuristic of its own.
    fn has_h(&self) -> bool;

    /// Its own heuristic.
    fn h(&self, state: u32) -> Returned;

    /// No two states have the same name.
    fn state_name(&self, state: u32) -> String;

    /// No two actions have the same name.
    fn action_name(&self, action: u32) -> String;
}

/// A [`Program`] that is asked each question only once. So every job of a session sees the same problem.
pub(super) struct Explored {
    pub name: String,
    pub has_h: bool,
    program: Box<dyn Program>,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    is_goal: Vec<Option<bool>>,
    moves: Vec<Option<Arc<[Move]>>>,
    h: Vec<Option<Cost>>,
    state_names: Vec<Option<Arc<str>>>,
    action_names: Vec<Option<Arc<str>>>,
}

#[derive(Clone)]
pub(super) struct Move {
    pub action: Arc<str>,
    pub to: u32,
    pub cost: Cost,
    pub is_rounded: bool,
}

impl std::fmt::Debug for Explored {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name.fmt(out)
    }
}

impl Explored {
    pub fn new(name: &str, program: Box<dyn Program>) -> Self {
        Self { name: name.into(), has_h: program.has_h(), program, known: Mutex::default() }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// No lock is held while the user's code runs.
    fn remembered<T: Clone>(&self, list: fn(&mut Known) -> &mut Vec<Option<T>>, at: u32, ask: impl FnOnce() -> T) -> T {
        let (at, kept) = (at as usize, list(&mut self.known()).get(at as usize).cloned().flatten());
        kept.unwrap_or_else(|| {
            let (answer, mut known) = (ask(), self.known());
            let list = list(&mut known);
            list.resize(list.len().max(at + 1), None);
            list[at].get_or_insert(answer).clone()
        })
    }

    pub fn is_goal(&self, state: u32) -> bool {
        self.remembered(|known| &mut known.is_goal, state, || self.program.is_goal(state))
    }

    pub fn state_name(&self, state: u32) -> Arc<str> {
        self.remembered(|known| &mut known.state_names, state, || self.program.state_name(state).into())
    }

    pub fn action_name(&self, action: u32) -> Arc<str> {
        self.remembered(|known| &mut known.action_names, action, || self.program.action_name(action).into())
    }

    pub fn h(&self, state: u32) -> Cost {
        self.remembered(
            |known| &mut known.h,
            state,
            || {
                let h = self
                    .program
                    .h(state)
                    .estimate(|| self.state_name(state).to_string(), || format!("{}.h", self.name));
                h.unwrap_or_else(|error| abandon(error))
            },
        )
    }

    pub fn moves(&self, state: u32) -> Arc<[Move]> {
        let checked = |(action, to, cost): (u32, u32, Returned)| {
            let action = self.action_name(action);
            let (cost, is_rounded) = cost.cost().unwrap_or_else(|fault| {
                let from = self.state_name(state);
                abandon(Error::Input(format!("the cost of the move '{action}' from {from} {fault}: it is {cost}")))
            });
            Move { action, to, cost, is_rounded }
        };
        self.remembered(
            |known| &mut known.moves,
            state,
            || self.program.moves(state).into_iter().map(checked).collect(),
        )
    }
}

/// A program's problem as the engine searches it.
pub(crate) struct ProgramSpace<'a> {
    pub(super) explored: &'a Explored,
    pub(super) has_h: bool,
    pub(super) most_states: u32,
}

impl StateSpace for ProgramSpace<'_> {}

impl Problem for ProgramSpace<'_> {
    type State = u32;
    type Action = Arc<str>;

    fn start(&self) -> u32 {
        0
    }

    fn is_goal(&self, &state: &u32) -> bool {
        self.explored.is_goal(state)
    }

    fn successors(&self, &state: &u32) -> impl Iterator<Item = Successor<u32, Arc<str>>> {
        let moves = self.explored.moves(state);
        // Every state is kept, even by a search that keeps few nodes.
        if moves.iter().any(|step| step.to > self.most_states) {
            abandon(Error::Limit(format!(
                "the search met the safety limit of {} different states. Check that equal states compare as equal. \
                 --max-expansions N shows only the beginning, and --max-nodes raises the limit",
                thousands(self.most_states)
            )));
        }
        (0..moves.len()).map(move |at| Successor::new(Arc::clone(&moves[at].action), moves[at].to, moves[at].cost))
    }

    fn spell(&self, &state: &u32) -> String {
        self.explored.state_name(state).to_string()
    }

    fn number(&self, &state: &u32) -> Option<u32> {
        Some(state)
    }

    fn estimate(&self, &state: &u32) -> Cost {
        if self.has_h { self.explored.h(state) } else { Cost::ZERO }
    }
}
