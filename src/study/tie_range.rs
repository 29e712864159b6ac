//! How far tie-breaking alone can move the number of nodes that A* expands.

use std::ops::RangeInclusive;

use crate::base::host::Host;
use crate::problems::Visitor;
use crate::problems::{StateSpace, Tables};
use crate::search::{
    Algorithm, Cost, Duplicates, Event, GoalTest, Limit, Observer, Outcome, Problem, Rules, Score, Successor, search,
};
use crate::setup::Setup;

/// From the states with f < C* to those with f ≤ C*, the goal aside; `None` where that does not hold.
pub(super) fn tie_range(setup: &Setup, cheapest: Cost, host: &dyn Host) -> Option<RangeInclusive<u64>> {
    let rules = setup.rules;
    let applies = setup.problem.has_consistent_h()
        && (rules.algorithm, rules.weight, rules.goal_test) == (Algorithm::AStar, Cost::ONE, GoalTest::Expand)
        && matches!(rules.duplicates(), Duplicates::Reopen | Duplicates::Closed);
    applies.then(|| {
        setup.problem.visit(
            Tables::Load(host),
            Census { rules: Rules { max_expansions: None, ..rules }, cheapest: cheapest.into(), host },
        )
    })??
}

struct Census<'a> {
    rules: Rules,
    cheapest: Score,
    host: &'a dyn Host,
}

impl Visitor<'_> for Census<'_> {
    type Output = Option<RangeInclusive<u64>>;

    fn visit<P: StateSpace>(self, space: P) -> Self::Output {
        let problem = &space;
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
    census: &'a Census<'a>,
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
        self.is_past || self.census.host.is_cancelled()
    }
}
