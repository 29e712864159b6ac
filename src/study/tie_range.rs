//! How far tie-breaking alone can move the number of nodes that A* expands.

use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;

use crate::base::host::Host;
use crate::problems::Visitor;
use crate::problems::{StateSpace, Tables};
use crate::search::{
    Algorithm, Cost, Duplicates, Event, GoalTest, Limit, NodeId, Observer, Outcome, Problem, Rules, Score, Successor,
    best_first_search,
};
use crate::setup::Setup;

/// The fewest and the most expansions that any tie-break gives; `None` unless this is plain A* with a consistent h.
///
/// Every state with f < C* is expanded, whatever the ties. Of those with f = C*, the luckiest search expands
/// only the ones on one cheapest path, and the unluckiest expands them all.
pub(super) fn tie_range(setup: &Setup, cheapest: Cost, host: &dyn Host) -> Option<RangeInclusive<u64>> {
    let rules = setup.rules;
    let applies = setup.has_consistent_h()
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
        let mut tally =
            Tally { problem, census: &self, below: 0, level: 0, is_past: false, tied: TiedNodes::default() };
        let outcome = best_first_search(&Endless(problem), &self.rules, &mut tally);
        (outcome == Outcome::Exhausted || outcome == Outcome::Limit(Limit::Stopped) && tally.is_past)
            .then(|| Some(tally.below + tally.tied.fewest_to_goal()?..=tally.below + tally.level))?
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
    tied: TiedNodes,
}

impl<P: Problem> Observer<P::State, P::Action> for Tally<'_, P> {
    fn observe(&mut self, event: Event<&P::State, &P::Action>) {
        let cheapest = self.census.cheapest;
        match event {
            Event::Expand { state, f, .. } if !self.problem.is_goal(state) => {
                self.below += u64::from(f < cheapest);
                self.level += u64::from(f == cheapest);
                self.is_past = f > cheapest;
            }
            Event::Generate { from, state, f, fate, .. } if f == cheapest && !self.is_past => {
                if let Some(node) = fate.node() {
                    self.tied.nodes.insert(node, TiedNode { is_goal: self.problem.is_goal(state), next: Vec::new() });
                }
                fate.node()
                    .or(fate.earlier())
                    .into_iter()
                    .for_each(|node| self.tied.add_move(from.map(|it| it.0), node));
            }
            _ => {}
        }
    }

    fn wants_to_stop(&mut self) -> bool {
        self.is_past || self.census.host.is_cancelled()
    }
}

/// The nodes with f = C*, and the moves by which each is reached at its lowest g.
#[derive(Default)]
struct TiedNodes {
    nodes: HashMap<NodeId, TiedNode>,
    /// Those that are open before any tied node is expanded.
    entries: Vec<NodeId>,
}

struct TiedNode {
    is_goal: bool,
    next: Vec<NodeId>,
}

impl TiedNodes {
    fn add_move(&mut self, parent: Option<NodeId>, node: NodeId) {
        match parent.and_then(|parent| self.nodes.get_mut(&parent)) {
            Some(parent) => parent.next.push(node),
            None => self.entries.push(node),
        }
    }

    /// How many of them must be expanded before a goal is open, found breadth first.
    fn fewest_to_goal(&mut self) -> Option<u64> {
        let mut queue: VecDeque<(NodeId, u64)> = self.entries.iter().map(|&node| (node, 0)).collect();
        while let Some((node, expanded)) = queue.pop_front() {
            match self.nodes.remove(&node) {
                Some(TiedNode { is_goal: true, .. }) => return Some(expanded),
                Some(TiedNode { next, .. }) => queue.extend(next.into_iter().map(|node| (node, expanded + 1))),
                None => {}
            }
        }
        None
    }
}
