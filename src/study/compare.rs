//! Several searches of the same problems.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::runs::Runs;
use super::tie_range::tie_range;
use crate::base::choice::choice;
use crate::base::error::{Result, refuse};
use crate::base::note::Note;
use crate::files::Input;
use crate::search::{Algorithm, Cost, Outcome};
use crate::setup::{AnyProblem, Options, SearchResult, Setup, Watch};
use crate::trace::Replay;

choice! {
    /// What to compare runs by.
    pub(crate) enum Metric {
        /// Nodes expanded
        Expanded = "expanded",
        /// Nodes taken from the open list
        Taken = "taken",
        /// Nodes generated
        Generated = "generated",
        /// Nodes opened
        Opened = "opened",
        /// Duplicates dropped
        Duplicates = "duplicates",
        /// Most nodes open at once
        MaxOpen = "max-open" | "max_open",
        /// Cost of the solution
        Cost = "cost",
    }
}

impl Metric {
    /// What to show by depth: nodes generated, as the textbook does, unless expansions are asked for.
    pub fn by_depth(asked: Option<Self>) -> Result<Self> {
        match asked.unwrap_or(Self::Generated) {
            metric @ (Self::Expanded | Self::Generated) => Ok(metric),
            other => refuse!("by depth, the metric is expanded or generated, not {other}"),
        }
    }
}

/// One search and how it went.
pub(crate) struct Run {
    pub setup: Setup,
    pub result: SearchResult,
    /// The fewest and the most expansions that another tie-break could give.
    pub tie_range: Option<RangeInclusive<u64>>,
    pub replay: Option<Replay>,
}

impl Run {
    /// With `recorded`, each trial keeps its replay unless that is too large.
    pub fn run_all(setups: Vec<Setup>, recorded: bool, watch: &Watch) -> Vec<Self> {
        setups.into_par_iter().map(|setup| Self::run(setup, recorded, watch)).collect()
    }

    pub fn run(setup: Setup, recorded: bool, watch: &Watch) -> Self {
        let result = setup.solve(watch);
        let tie_range = result.solution.as_ref().and_then(|solution| tie_range(&setup, solution.cost, watch));
        let fits = result.counts.generated + result.counts.taken < setup.max_events.min(1_500_000);
        let replay = (recorded && fits).then(|| Replay::of(&setup, watch).ok()).flatten();
        Self { setup, result, tie_range, replay }
    }

    pub fn from_log(replay: Replay) -> Self {
        Self { setup: replay.setup().clone(), result: replay.result().clone(), tie_range: None, replay: Some(replay) }
    }

    pub fn cost(&self) -> Option<Cost> {
        self.result.solution.as_ref().map(|solution| solution.cost)
    }

    /// A search that was stopped, or never ran, has no count to compare.
    pub fn is_complete(&self) -> bool {
        !matches!(self.result.outcome, Outcome::Limit(_) | Outcome::Unsolvable)
    }

    pub fn value(&self, metric: Metric) -> Option<f64> {
        let counts = self.result.counts;
        let count = match metric {
            Metric::Expanded => counts.expanded,
            Metric::Taken => counts.taken,
            Metric::Generated => counts.generated,
            Metric::Opened => counts.opened,
            Metric::Duplicates => counts.duplicates,
            Metric::MaxOpen => counts.max_open,
            Metric::Cost => return self.cost().map(Cost::to_f64),
        };
        self.is_complete().then_some(count as f64)
    }

    pub fn branching_factor(&self) -> Option<f64> {
        branching_factor(self.result.counts.generated as f64, self.result.solution.as_ref()?.moves.len())
    }

    fn has_problem_of(&self, other: &Self) -> bool {
        self.setup.name == other.setup.name
            && match (&self.setup.problem, &other.setup.problem) {
                (AnyProblem::Puzzle(one), AnyProblem::Puzzle(other)) => {
                    (&one.start, &one.goal) == (&other.start, &other.goal)
                }
                (AnyProblem::Graph(one), AnyProblem::Graph(other)) => {
                    (one.start, &one.goals) == (other.start, &other.goals) && one.graph.arcs().eq(other.graph.arcs())
                }
                (AnyProblem::Custom, AnyProblem::Custom) => {
                    self.replay.as_ref().map(Replay::start) == other.replay.as_ref().map(Replay::start)
                }
                _ => false,
            }
    }
}

/// The trials of one problem.
pub(crate) struct ProblemRuns(pub Vec<Run>);

/// The inputs named, or Easy to Worst if there are none.
pub(crate) fn or_usual_problems<'a>(inputs: impl IntoIterator<Item = &'a String>) -> Vec<&'a str> {
    let named: Vec<&str> = inputs.into_iter().map(String::as_str).collect();
    if named.is_empty() { vec!["easy", "medium", "hard", "worst"] } else { named }
}

impl ProblemRuns {
    /// Each problem gets every run, and each log is one run as it stands.
    pub fn of(
        inputs: Vec<Input>,
        runs: Option<&Runs>,
        options: &Options,
        recorded: bool,
        watch: &Watch,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<Self>> {
        let mut trials = Vec::new();
        for input in inputs {
            match input {
                Input::Problem(source) => {
                    trials.extend(Run::run_all(Runs::setups(runs, &source, options, notes)?, recorded, watch))
                }
                Input::Log(replay) => trials.push(Run::from_log(*replay)),
            }
        }
        Ok(Self::group(trials))
    }

    /// In the order that the problems first appear.
    pub fn group(trials: Vec<Run>) -> Vec<Self> {
        let mut problems: Vec<Self> = Vec::new();
        for trial in trials {
            match problems.iter_mut().find(|problem| problem.0[0].has_problem_of(&trial)) {
                Some(problem) => problem.0.push(trial),
                None => problems.push(Self(vec![trial])),
            }
        }
        problems
    }

    pub fn best_cost(&self) -> Option<Cost> {
        self.0.iter().filter_map(Run::cost).min()
    }

    pub fn is_dearer(&self, trial: &Run) -> bool {
        trial.cost() > self.best_cost()
    }

    /// Breadth-first search, or failing that uniform-cost search; the other way round on a graph.
    pub fn blind(&self) -> Option<&Run> {
        let mut order = [Algorithm::BreadthFirst, Algorithm::UniformCost];
        order.rotate_left(usize::from(!matches!(self.0[0].setup.problem, AnyProblem::Puzzle(_))));
        order.into_iter().find_map(|algorithm| self.0.iter().find(|trial| trial.setup.rules.algorithm == algorithm))
    }

    /// How many times as much blind search needed.
    pub fn saving(&self, trial: &Run, metric: Metric) -> Option<f64> {
        let blind = self.blind().filter(|blind| !std::ptr::eq(*blind, trial) && metric != Metric::Cost)?;
        Some(blind.value(metric).filter(|&value| value > 0.0)? / trial.value(metric).filter(|&value| value > 0.0)?)
    }
}

/// The b that solves `nodes = b + b² + … + b^depth`.
pub(crate) fn branching_factor(nodes: f64, depth: usize) -> Option<f64> {
    let tree = |b: f64| (0..depth).fold(0.0, |sum, _| (sum + 1.0) * b);
    let (mut low, mut high) = (0.0, nodes.max(1.0));
    for _ in 0..80 {
        let middle = f64::midpoint(low, high);
        *(if tree(middle) < nodes { &mut low } else { &mut high }) = middle;
    }
    (depth > 0).then_some(high)
}

#[cfg(test)]
mod tests {
    #[test]
    fn branching_factor_inverts_a_full_tree() {
        assert!((super::branching_factor(3.0 + 9.0 + 27.0, 3).unwrap() - 3.0).abs() < 1e-9);
        assert_eq!(super::branching_factor(0.0, 0), None);
    }
}
