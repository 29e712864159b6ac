//! What a made-up graph is promised to show, under the options that it will be searched with.

use std::sync::Arc;

use super::generator::Estimates;
use super::{GivenGraph, GraphProblem};
use crate::base::error::{Error, Result, refuse};
use crate::base::options::OptionSet;
use crate::problems::{ExerciseSet, Options};
use crate::search::{Algorithm, Cost, Duplicates, Event, Fate, Observer, Rules, search};

/// Greedy and breadth-first search miss the cheapest path, and h shows its character in A*.
pub(super) struct Promise {
    estimates: Estimates,
    astar: Rules,
    greedy: Rules,
    breadth_first: Rules,
    uniform_cost: Rules,
    options: String,
}

/// What one search did.
#[derive(Default)]
struct Run {
    cost: Option<Cost>,
    expanded: u64,
    has_reopened: bool,
}

impl<S, A> Observer<S, A> for Run {
    fn observe(&mut self, event: Event<&S, &A>) {
        self.has_reopened |= matches!(event, Event::Generate { fate: Fate::Reopened { .. }, .. });
    }
}

fn run(problem: &GraphProblem, rules: &Rules) -> Result<Run> {
    let mut run = Run::default();
    let summary = search(&problem, rules, &mut run).map_err(Error::input)?;
    Ok(Run { cost: summary.solution.map(|solution| solution.cost), expanded: summary.counts.expanded, ..run })
}

impl Promise {
    /// Refuses options under which no graph could keep it.
    pub fn new(estimates: Estimates, sample: &Arc<GivenGraph>, set: &dyn ExerciseSet) -> Result<Self> {
        let given = set.options();
        // The algorithm that is set follows every option. The others share only its conventions.
        let rules = |algorithm| {
            let shared = Options { tie_break: given.tie_break, goal_test: given.goal_test, ..Options::default() };
            let is_set = given.algorithm.unwrap_or(Algorithm::AStar) == algorithm;
            let options = if is_set { given.clone() } else { Options { algorithm: Some(algorithm), ..shared } };
            // Without a closed list a search may circle for ever.
            set.rules(sample.clone(), &options).map(|rules| Rules { max_expansions: Some(200), ..rules })
        };
        let promise = Self {
            estimates,
            astar: rules(Algorithm::AStar)?,
            greedy: rules(Algorithm::Greedy)?,
            breadth_first: rules(Algorithm::BreadthFirst)?,
            uniform_cost: rules(Algorithm::UniformCost)?,
            options: given.command_line(),
        };
        let (claim, duplicates) = (promise.claim(), promise.astar.duplicates());
        if given.heuristic.as_deref().is_some_and(|name| name != "h") || promise.astar.weight == Cost::ZERO {
            refuse!("{claim}, which needs the graph's own h; leave out --heuristic and --weight");
        } else if estimates == Estimates::Admissible && duplicates != Duplicates::Reopen {
            refuse!(
                "{claim}, but with --duplicates {duplicates} it never reopens one; give --duplicates reopen. To set \
                 such a graph under another rule, give its file to handout --worksheet"
            );
        }
        Ok(promise)
    }

    fn claim(&self) -> String {
        let claim = match self.estimates {
            Estimates::Consistent => "finds the cheapest path with fewer expansions than uniform cost",
            Estimates::Admissible => "must reopen a node to find the cheapest path",
            Estimates::Neither => "misses the cheapest path",
        };
        format!("--graphs {} promises that A* {claim}", self.estimates)
    }

    pub fn never_held(&self) -> Error {
        Error::Input(format!(
            "{}, and that greedy and breadth-first search miss it; with {}, a long search found no such graph",
            self.claim(),
            self.options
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
                astar.cost == cheapest && astar.expanded < run(problem, &self.uniform_cost)?.expanded
            }
            Estimates::Admissible => {
                let never_reopening = Rules { duplicates: Some(Duplicates::Closed), ..self.astar };
                astar.cost == cheapest && astar.has_reopened && run(problem, &never_reopening)?.cost != cheapest
            }
            Estimates::Neither => {
                // It must be h that is to blame, and not a weight or an early goal test.
                let plain = Rules { tie_break: self.astar.tie_break, ..Rules::new(Algorithm::AStar) };
                astar.cost != cheapest && astar.cost != greedy.cost && run(problem, &plain)?.cost != cheapest
            }
        })
    }
}
