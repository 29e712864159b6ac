//! How far tie-breaking alone can move the number of nodes that A* expands.

use std::ops::RangeInclusive;

use crate::search::{
    Algorithm, Cost, Duplicates, Event, GoalTest, Limit, Observer, Outcome, Problem, Rules, Score, Successor, search,
};
use crate::setup::{AnyProblem, Setup, Visitor, Watch};

/// From the states with f < C* to those with f ≤ C*, the goal aside; `None` where that does not hold.
pub(super) fn tie_range(setup: &Setup, cheapest: Cost, watch: &Watch) -> Option<RangeInclusive<u64>> {
    let rules = setup.rules;
    let is_consistent = match &setup.problem {
        AnyProblem::Puzzle(puzzle) => puzzle.heuristic.is_consistent(puzzle.count_blank),
        AnyProblem::Graph(problem) => {
            problem.inconsistent_arcs().next().is_none()
                && problem.goals.iter().all(|&goal| problem.h(goal) == Cost::ZERO)
        }
        AnyProblem::Custom => false,
    };
    let applies = is_consistent
        && (rules.algorithm, rules.weight, rules.goal_test) == (Algorithm::AStar, Cost::ONE, GoalTest::Expand)
        && matches!(rules.duplicates(), Duplicates::Reopen | Duplicates::Closed);
    applies.then(|| {
        setup.visit(Census {
            rules: Rules { max_expansions: None, ..rules },
            cheapest: cheapest.into(),
            watch: watch.clone(),
        })
    })??
}

struct Census {
    rules: Rules,
    cheapest: Score,
    watch: Watch,
}

impl Visitor for Census {
    type Output = Option<RangeInclusive<u64>>;

    fn visit<P: Problem>(self, problem: &P, _: &dyn Fn(&P::State, &mut Vec<u32>)) -> Self::Output {
        let mut tally = Tally { problem, census: &self, below: 0, level: 0, is_past: false };
        let outcome = search(&Endless(problem), &self.rules, &mut tally).ok()?.outcome;
        (outcome == Outcome::Exhausted || outcome == Outcome::Limit(Limit::Stopped) && tally.is_past)
            .then(|| tally.below..=tally.below + tally.level)
    }
}

/// The problem with its goals as dead ends, so that a search goes on past them.
struct Endless<'a, P>(&'a P);

impl<P: Problem> Problem for Endless<'_, P> {
    type State = P::State;
    type Action = P::Action;
    const SMALL_WHOLE_COSTS: bool = P::SMALL_WHOLE_COSTS;

    fn start(&self) -> P::State {
        self.0.start()
    }

    fn is_goal(&self, _: &P::State) -> bool {
        false
    }

    fn successors(&self, state: &P::State) -> impl Iterator<Item = Successor<P::State, P::Action>> {
        self.0.successors(state).take(if self.0.is_goal(state) { 0 } else { usize::MAX })
    }

    fn spell(&self, state: &P::State) -> String {
        self.0.spell(state)
    }

    fn number(&self, state: &P::State) -> Option<u32> {
        self.0.number(state)
    }

    fn estimate(&self, state: &P::State) -> Cost {
        self.0.estimate(state)
    }
}

struct Tally<'a, P> {
    problem: &'a P,
    census: &'a Census,
    below: u64,
    level: u64,
    is_past: bool,
}

impl<P: Problem> Observer<P::State, P::Action> for Tally<'_, P> {
    fn observe(&mut self, event: Event<&P::State, &P::Action>) {
        if let Event::Expand { state, f, .. } = event
            && !self.problem.is_goal(state)
        {
            self.below += u64::from(f < self.census.cheapest);
            self.level += u64::from(f == self.census.cheapest);
            self.is_past = f > self.census.cheapest;
        }
    }

    fn wants_to_stop(&mut self) -> bool {
        self.is_past || self.census.watch.is_called_off()
    }
}
