//! Follows a path that an answer gives, and finds what the cheapest one costs.

use super::Step;
use crate::base::error::{Result, refuse};
use crate::base::host::Host;
use crate::problems::{Options, StateSpace, Tables, Visitor};
use crate::search::{Algorithm, Cost};
use crate::setup::Setup;

/// A* is given up for IDA* once it holds this many nodes.
const MOST_NODES_FOR_A_STAR: u32 = 2_000_000;

/// A path from the start, as far as its moves are legal.
#[derive(Debug, Clone)]
pub(crate) struct Walk {
    /// The state after each move.
    pub states: Vec<String>,
    pub cost: Cost,
    /// Why it is no solution.
    pub fault: Option<PathFault>,
}

#[derive(Debug, Clone)]
pub(crate) enum PathFault {
    /// The number of the move from 1, the state before it, and the index of its step in the answer.
    Illegal { number: usize, from: String, index: usize },
    /// The state at which it ends.
    NoGoal(String),
}

impl Walk {
    /// States may leave out the start, and may run from the goal back to it.
    pub(super) fn along(steps: &[Step], setup: &Setup) -> Result<Self> {
        match setup.problem.visit(Tables::Skip, Walker(steps)) {
            Some(walk) => Ok(walk),
            None => refuse!("this problem cannot reach its goal, so there is no path to mark"),
        }
    }
}

struct Walker<'a>(&'a [Step]);

impl Visitor<'_> for Walker<'_> {
    type Output = Walk;

    fn visit<P: StateSpace>(self, space: P) -> Walk {
        let (mut state, mut steps) = (space.start(), self.0.iter().enumerate().collect::<Vec<_>>());
        let start = space.spell(&state);
        let is_start = |step: Option<&(usize, &Step)>| {
            step.is_some_and(|(_, step)| matches!(step, Step::State { state, .. } if *state == start))
        };
        if !is_start(steps.first()) && is_start(steps.last()) {
            steps.reverse();
        }
        let mut walk = Walk { states: Vec::new(), cost: Cost::ZERO, fault: None };
        for &(index, step) in &steps[usize::from(is_start(steps.first()))..] {
            let moves = space.successors(&state).filter(|next| match step {
                Step::State { state, .. } => space.spell(&next.state) == *state,
                Step::Action { action, .. } => next.action.to_string() == *action,
            });
            let Some(next) = moves.min_by_key(|next| next.cost) else {
                walk.fault =
                    Some(PathFault::Illegal { number: walk.states.len() + 1, from: space.spell(&state), index });
                return walk;
            };
            walk.states.push(space.spell(&next.state));
            (state, walk.cost) = (next.state, (walk.cost + next.cost).min(Cost::LARGEST_PATH));
        }
        walk.fault = (!space.is_goal(&state)).then(|| PathFault::NoGoal(space.spell(&state)));
        walk
    }
}

/// The cost of a cheapest path, whichever search the options name. `None` if there is no path.
pub(super) fn best_cost(asked: &Setup, host: &dyn Host) -> Result<Option<Cost>> {
    let Some((source, options)) = asked.restated() else {
        refuse!("only the program that recorded this problem can search it")
    };
    let plain = Options {
        goal: options.goal.clone(),
        start: options.start.clone(),
        kinds: options.kinds.clone().for_rivals(),
        max_nodes: Some(asked.rules.max_nodes),
        ..Options::default()
    };
    let set_up = |algorithm, heuristic: &Option<String>| {
        Options { algorithm: Some(algorithm), heuristic: heuristic.clone(), ..plain.clone() }
            .resolve(&source, &mut Vec::new())
    };
    let mut setup = set_up(Algorithm::UniformCost, &None)?;
    let is_sound =
        |heuristic: &&Option<String>| set_up(Algorithm::AStar, heuristic).is_ok_and(|setup| setup.has_consistent_h());
    if !setup.problem.is_quick_to_solve()
        && let Some(heuristic) = [&options.heuristic.clone().filter(|_| asked.rules.algorithm.is_informed()), &None]
            .into_iter()
            .find(is_sound)
    {
        let mut a_star = set_up(Algorithm::AStar, heuristic)?;
        a_star.rules.max_nodes = a_star.rules.max_nodes.min(MOST_NODES_FOR_A_STAR);
        if let Some(solution) = a_star.solve(host)?.solution {
            return Ok(Some(solution.cost));
        }
        setup = set_up(Algorithm::IdaStar, heuristic)?;
    }
    let result = setup.solve(host)?;
    setup.refuse_if_limited(&result)?;
    Ok(result.solution.map(|solution| solution.cost))
}
