//! What a made-up graph is promised to show, under the options that it will be searched with.

use std::collections::HashSet;
use std::sync::Arc;

use super::generator::Estimates;
use super::{GivenGraph, GraphProblem};
use crate::base::error::{Error, Result};
use crate::base::options::OptionSet;
use crate::problems::{ExerciseSet, Options};
use crate::search::{Algorithm, Cost, Duplicates, Event, Observer, Rules, search_sharing_loops};

/// Greedy and breadth-first search miss the cheapest path, and the graph's own h shows its character in A*.
///
/// An h that is admissible and not consistent makes A* expand a state twice. Under a rule for duplicates that forbids
/// this, it makes A* miss the cheapest path instead.
pub(super) struct Promise {
    estimates: Estimates,
    astar: Rules,
    greedy: Rules,
    breadth_first: Rules,
    uniform_cost: Rules,
    /// Those given, less any that would have the searches ignore the graph's h.
    pub options: Options,
}

/// What one search did.
struct Run {
    cost: Option<Cost>,
    expanded: Vec<usize>,
}

impl<A> Observer<usize, A> for Run {
    fn observe(&mut self, event: Event<&usize, &A>) {
        if let Event::Expand { state, .. } = event {
            self.expanded.push(*state);
        }
    }
}

impl Run {
    fn expands_a_state_twice(&self) -> bool {
        self.expanded.iter().collect::<HashSet<_>>().len() < self.expanded.len()
    }
}

fn run(problem: &GraphProblem, rules: &Rules) -> Result<Run> {
    let mut run = Run { cost: None, expanded: Vec::new() };
    let summary = search_sharing_loops(&problem, rules, &mut run).map_err(Error::input)?;
    Ok(Run { cost: summary.solution.map(|solution| solution.cost), ..run })
}

impl Promise {
    pub fn new(estimates: Estimates, sample: &Arc<GivenGraph>, set: &dyn ExerciseSet) -> Result<Self> {
        let mut given = set.options().clone();
        let ignores_h = set.rules(sample.clone(), &given)?.weight == Cost::ZERO;
        (given.heuristic, given.weight) = (None, given.weight.filter(|_| !ignores_h));
        // The algorithm that is set follows every option. The others share only its conventions.
        let Options { course, tie_break, goal_test, .. } = given.clone();
        let shared = Options { course, tie_break, goal_test, ..Options::default() };
        let set_algorithm = set.rules(sample.clone(), &given)?.algorithm;
        let rules = |algorithm| {
            let options = if algorithm == set_algorithm { &given } else { &shared };
            let rules = set.rules(sample.clone(), &Options { algorithm: Some(algorithm), ..options.clone() });
            // Without a closed list a search may circle for ever.
            rules.map(|rules| Rules { max_expansions: Some(200), ..rules })
        };
        Ok(Self {
            estimates,
            astar: rules(Algorithm::AStar)?,
            greedy: rules(Algorithm::Greedy)?,
            breadth_first: rules(Algorithm::BreadthFirst)?,
            uniform_cost: rules(Algorithm::UniformCost)?,
            options: given,
        })
    }

    fn claim(&self) -> String {
        let claim = match self.estimates {
            Estimates::Consistent => "finds the cheapest path with fewer expansions than uniform cost",
            Estimates::Admissible => "must expand a state twice to find the cheapest path",
            Estimates::Neither => "misses the cheapest path",
        };
        format!("--graphs {} promises that A* {claim}", self.estimates)
    }

    pub fn never_held(&self) -> Error {
        Error::Input(format!(
            "{}, and that greedy and breadth-first search miss it; with {}, a long search found no such graph",
            self.claim(),
            self.options.command_line()
        ))
    }

    pub fn holds_on(&self, problem: &GraphProblem) -> Result<bool> {
        let cheapest = problem.graph.distances_to(&problem.goals)[problem.start];
        let greedy = run(problem, &self.greedy)?;
        if greedy.cost == cheapest || run(problem, &self.breadth_first)?.cost == cheapest {
            return Ok(false);
        }
        let astar = run(problem, &self.astar)?;
        Ok(match self.estimates {
            Estimates::Consistent => {
                astar.cost == cheapest && astar.expanded.len() < run(problem, &self.uniform_cost)?.expanded.len()
            }
            Estimates::Admissible => {
                let under = |rule| run(problem, &Rules { duplicates: Some(rule), ..self.astar }).map(|run| run.cost);
                let needs_reopening = under(Duplicates::Reopen)? == cheapest && under(Duplicates::Closed)? != cheapest;
                needs_reopening && astar.cost.is_some() && astar.expands_a_state_twice() == (astar.cost == cheapest)
            }
            Estimates::Neither => {
                // It must be h that is to blame, and not a weight or an early goal test.
                let plain = Rules { tie_break: self.astar.tie_break, ..Rules::new(Algorithm::AStar) };
                astar.cost != cheapest && astar.cost != greedy.cost && run(problem, &plain)?.cost != cheapest
            }
        })
    }
}
