//! Several searches of the same problems.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::contrast::Cut;
use super::recording::{is_small, replay_if_small};
use super::tie_range::tie_range;
use crate::base::choice::choice;
use crate::base::error::{Result, refuse};
use crate::base::host::Host;
use crate::base::parallel::map_all;
use crate::problems::{Notation, SearchResult};
use crate::search::{Algorithm, Cost, Outcome};
use crate::setup::Setup;
use crate::trace::Replay;

const MOST_NAMES_LISTED: u64 = 30;
const MOST_BOARDS_LISTED: u64 = 10;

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
    /// The count that measures work in a comparison by this metric. A cost is no work, so expansions stand in.
    pub fn work(self) -> Self {
        if self == Self::Cost { Self::Expanded } else { self }
    }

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
    pub cut: Option<Cut>,
}

impl Run {
    /// With `recorded`, each run keeps its replay unless that is too large.
    pub fn run_all(setups: Vec<Setup>, recorded: bool, host: &dyn Host) -> Result<Vec<Self>> {
        map_all(host, setups, |setup| Self::new(setup, recorded, host))
    }

    pub fn new(setup: Setup, recorded: bool, host: &dyn Host) -> Result<Self> {
        let result = setup.solve(host)?;
        let tie_range = result.solution.as_ref().and_then(|solution| tie_range(&setup, solution.cost, host));
        let replay = recorded.then(|| replay_if_small(&setup, &result, host)).flatten();
        let cut = is_small(&setup, &result).then(|| Cut::of(&setup, host)).flatten();
        Ok(Self { setup, result, tie_range, replay, cut })
    }

    pub fn from_log(replay: Replay) -> Self {
        Self {
            setup: replay.setup().clone(),
            result: replay.result().clone(),
            tie_range: None,
            cut: None,
            replay: Some(replay),
        }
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

    /// What the runs of one problem have in common.
    fn problem_key(&self) -> (Option<String>, Option<String>, String) {
        let start = self.setup.start().or_else(|| Some(self.replay.as_ref()?.start().into()));
        (self.setup.name.clone(), start, self.setup.problem.identity())
    }
}

/// The runs of one problem.
pub(crate) struct ProblemRuns(pub Vec<Run>);

impl ProblemRuns {
    /// In the order that the problems first appear.
    pub fn group(runs: Vec<Run>) -> Vec<Self> {
        let (mut problems, mut places): (Vec<Self>, _) = (Vec::new(), HashMap::new());
        for run in runs {
            let place = *places.entry(run.problem_key()).or_insert(problems.len());
            match problems.get_mut(place) {
                Some(problem) => problem.0.push(run),
                None => problems.push(Self(vec![run])),
            }
        }
        problems
    }

    /// Whether every run is short enough to be listed state by state. A canvas shows the order instead.
    pub fn is_short(&self) -> bool {
        let setup = &self.0[0].setup;
        let description = setup.problem.describe(Notation::default());
        let most = if description.has_names() { MOST_NAMES_LISTED } else { MOST_BOARDS_LISTED };
        let is_short = |run: &Run| run.is_complete() && run.result.counts.expanded <= most;
        description.canvas().is_none() && self.0.iter().all(is_short)
    }

    pub fn best_cost(&self) -> Option<Cost> {
        self.0.iter().filter_map(Run::cost).min()
    }

    pub fn is_dearer(&self, run: &Run) -> bool {
        run.cost() > self.best_cost()
    }

    /// The blind search that is usual for the kind of problem, or failing that the other one.
    pub fn blind(&self) -> Option<&Run> {
        let usual = self.0[0].setup.problem.kind().usual_runs().blind.iter();
        let mut order = usual.chain(&[Algorithm::BreadthFirst, Algorithm::UniformCost]);
        order.find_map(|&algorithm| self.0.iter().find(|run| run.setup.rules.algorithm == algorithm))
    }

    /// How many times as much blind search needed. A search that got stuck has saved nothing.
    pub fn saving(&self, run: &Run, metric: Metric) -> Option<f64> {
        let blind = self.blind().filter(|blind| !std::ptr::eq(*blind, run) && run.result.outcome != Outcome::Stuck)?;
        let metric = metric.work();
        Some(blind.value(metric).filter(|&value| value > 0.0)? / run.value(metric).filter(|&value| value > 0.0)?)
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
