//! Every state that a program's problem can reach from its start, for an audit.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use petgraph::graph::{DiGraph, NodeIndex};

use super::program::{Move, ProgramSpace};
use crate::base::error::{Error, Result};
use crate::base::words::thousands;
use crate::problems::{StateKey, StateTable};
use crate::search::{Cost, Problem, Successor};

const MOST_STATES: usize = 500_000;
/// How far rounding to six places may have moved a cost.
const SLACK: Cost = Cost::from_millionths(1);

/// A state's key is the program's number for it.
pub(super) struct ReachableStates<'a> {
    space: ProgramSpace<'a>,
    moves: BTreeMap<u32, Arc<[Move]>>,
    distances: Vec<Option<Cost>>,
    /// The most that they can have been before the costs were rounded.
    longest_distances: Vec<Option<Cost>>,
}

impl<'a> ReachableStates<'a> {
    pub fn new(space: ProgramSpace<'a>) -> Result<Self> {
        let (mut waiting, mut seen, mut moves) = (vec![0], HashSet::from([0]), BTreeMap::new());
        while let Some(state) = waiting.pop() {
            let own = space.explored.moves(state);
            waiting.extend(own.iter().map(|step| step.to).filter(|&next| seen.insert(next)));
            moves.insert(state, own);
            if seen.len() > MOST_STATES {
                return Err(Error::Limit(format!(
                    "an audit tests every state that can be reached, and this problem has more than {}, which is the \
                     limit; audit a smaller one",
                    thousands(MOST_STATES)
                )));
            }
        }
        let goals: Vec<u32> = moves.keys().copied().filter(|state| space.is_goal(state)).collect();
        if goals.is_empty() {
            return Err(Error::input(
                "no goal can be reached from the start, so there is no distance to test h against",
            ));
        }
        let distances = distances_to(&goals, &moves, |step| step.cost);
        let longest_distances = distances_to(&goals, &moves, |step| step.cost + slack_of(step));
        Ok(Self { space, moves, distances, longest_distances })
    }
}

fn slack_of(step: &Move) -> Cost {
    if step.is_rounded { SLACK } else { Cost::ZERO }
}

/// By the state's number.
fn distances_to(goals: &[u32], moves: &BTreeMap<u32, Arc<[Move]>>, price: fn(&Move) -> Cost) -> Vec<Option<Cost>> {
    let beyond = moves.keys().next_back().map_or(0, |last| last + 1);
    let backwards = moves.iter().flat_map(|(&from, moves)| moves.iter().map(move |step| (step.to, from, price(step))));
    let reversed: DiGraph<(), Cost> =
        DiGraph::from_edges(backwards.chain(goals.iter().map(|&goal| (beyond, goal, Cost::ZERO))));
    let found = petgraph::algo::dijkstra(&reversed, beyond.into(), None, |edge| *edge.weight());
    (0..beyond).map(|state| found.get(&NodeIndex::from(state)).copied()).collect()
}

impl StateTable for ReachableStates<'_> {
    fn states(&self) -> Vec<StateKey> {
        let mut states: Vec<StateKey> = self.moves.keys().map(|&state| state.into()).collect();
        states.sort_by_key(|&state| (self.distance(state).is_none(), self.distance(state)));
        states
    }

    fn distance(&self, state: StateKey) -> Option<Cost> {
        self.distances[state as usize]
    }

    fn is_goal(&self, state: StateKey) -> bool {
        self.space.is_goal(&(state as u32))
    }

    fn h(&self, state: StateKey) -> Cost {
        self.space.estimate(&(state as u32))
    }

    fn slack_of_state(&self, state: StateKey) -> Cost {
        let both = self.longest_distances[state as usize].zip(self.distance(state));
        both.and_then(|(longest, found)| longest.checked_sub(found)).unwrap_or_default()
    }

    fn slack_of_move(&self, from: StateKey, to: StateKey, cost: Cost) -> Cost {
        let alike = self.moves[&(from as u32)].iter().filter(|step| (step.to.into(), step.cost) == (to, cost));
        alike.map(slack_of).min().unwrap_or_default()
    }

    fn spell(&self, state: StateKey) -> String {
        self.space.spell(&(state as u32))
    }

    fn moves(&self, state: StateKey) -> Vec<Successor<StateKey, &str>> {
        let moves = self.moves[&(state as u32)].iter();
        moves.map(|step| Successor::new(&*step.action, step.to.into(), step.cost)).collect()
    }
}
