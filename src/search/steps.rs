//! The steps that the loops in `algorithms/` are made of. Each changes the lists and tells the observer.

use std::ops::ControlFlow::{self, Break, Continue};

use super::fixed_rules::{AnyRules, FixedRules};
use super::frontier::Frontier;
use super::lists::Lists;
use super::{
    Cost, Event, GoalTest, Limit, Observer, Outcome, Problem, Prune, Rules, Score, Slot, Solution, Successor, Summary,
    Values,
};

/// A search under way.
pub(super) struct Search<'a, P: Problem, F, O, R = AnyRules> {
    pub problem: &'a P,
    pub observer: &'a mut O,
    pub lists: Lists<P::State, P::Action, F, R>,
}

/// What ends a search while nodes are still open. A step returns it as `Break`, and `?` passes it on.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    Goal(Slot),
    Limit(Limit),
}

impl<'a, P: Problem, F: Frontier, O: Observer<P::State, P::Action>, R: FixedRules> Search<'a, P, F, O, R> {
    pub fn new(problem: &'a P, rules: &Rules, frontier: F, observer: &'a mut O) -> Self {
        Self { problem, observer, lists: Lists::new(*rules, frontier) }
    }

    pub fn start_values(&self) -> Values {
        let informed = self.lists.rules().algorithm.is_informed();
        let h = if informed { self.problem.estimate(&self.problem.start()) } else { Cost::ZERO };
        Values { h, ..Values::default() }
    }

    pub fn open_start(&mut self) -> ControlFlow<Stop> {
        self.generate(None, self.problem.start(), self.start_values())
    }

    #[inline(always)]
    pub fn is_goal(&self, node: Slot) -> bool {
        self.problem.is_goal(&self.lists[node].state)
    }

    pub fn take_goal(&mut self, node: Slot) -> Stop {
        self.lists.take_goal();
        Stop::Goal(node)
    }

    /// Discards a node that lies at the depth limit, or whose state the rules will not expand again.
    #[inline(always)]
    pub fn discard_if_due(&mut self, slot: Slot) -> bool {
        let Some(reason) = self.lists.reason_to_discard(slot, |state| self.problem.number(state)) else { return false };
        self.lists.discard(slot, reason);
        let (node, state, f) = self.lists.about(slot);
        self.observer.observe(Event::Discard { node, state, f, reason });
        true
    }

    #[inline]
    pub fn prune(&mut self, slot: Slot, reason: Prune) {
        self.lists.prune(slot);
        let (node, state, f) = self.lists.about(slot);
        self.observer.observe(Event::Prune { node, state, f, reason });
    }

    /// Closes a node and generates its successors, unless a limit has been met.
    #[inline(always)]
    pub fn expand(&mut self, slot: Slot) -> ControlFlow<Stop> {
        let (state, values) = (self.lists[slot].state.clone(), self.lists[slot].values());
        self.check_limits(slot)?;
        self.lists.close(slot, |state| self.problem.number(state));
        let (node, _, f) = self.lists.about(slot);
        self.observer.observe(Event::Expand { node, state: &state, f, limit: None, side: None });
        for successor in self.problem.successors(&state) {
            let values = self.values_of(&successor, &state, values);
            self.generate(Some((slot, successor.action)), successor.state, values)?;
        }
        Continue(())
    }

    #[inline(always)]
    pub fn check_limits(&mut self, node: Slot) -> ControlFlow<Stop> {
        match self.lists.limit_before_expanding(node, || self.observer.wants_to_stop()) {
            Some(limit) => Break(Stop::Limit(limit)),
            None => Continue(()),
        }
    }

    #[inline(always)]
    pub fn values_of(&self, successor: &Successor<P::State, P::Action>, parent: &P::State, above: Values) -> Values {
        let informed = self.lists.rules().algorithm.is_informed();
        let h = if informed { self.problem.estimate_from(parent, above.h, successor) } else { Cost::ZERO };
        Values { g: above.g.plus(successor.cost), h, depth: above.depth + 1 }
    }

    /// Opens a node unless the rules drop it, and tests it if they say so.
    #[inline(always)]
    fn generate(&mut self, from: Option<(Slot, P::Action)>, state: P::State, values: Values) -> ControlFlow<Stop> {
        let rules = self.lists.rules();
        match self.generate_with_f(from, state, values, rules.f(values)) {
            Some(node) if rules.goal_test == GoalTest::Generate && self.is_goal(node) => Break(Stop::Goal(node)),
            _ => Continue(()),
        }
    }

    /// Returns the new node, unless the rules drop it.
    #[inline(always)]
    pub fn generate_with_f(
        &mut self,
        from: Option<(Slot, P::Action)>,
        state: P::State,
        values: Values,
        f: Score,
    ) -> Option<Slot> {
        let parent = from.as_ref().map(|(parent, _)| *parent);
        let verdict = self.lists.judge(parent, &state, values, |state| self.problem.number(state));
        self.observer.observe(Event::Generate {
            from: from.as_ref().map(|(parent, action)| (self.lists[*parent].id, action)),
            state: &state,
            g: values.g,
            h: values.h,
            f,
            fate: verdict.fate,
            side: None,
        });
        verdict.fate.node()?;
        Some(self.lists.open(from, state, values, verdict, |state| self.problem.spell(state)))
    }

    /// Sums up a search whose goal has been reported.
    pub fn solved(&self, solution: Solution<P::State, P::Action>) -> Summary<P::State, P::Action> {
        Summary { outcome: Outcome::Solved, solution: Some(solution), counts: self.lists.counts() }
    }

    /// Sums up a loop that has stopped, or has run out of open nodes.
    pub fn finish(&mut self, end: ControlFlow<Stop>) -> Summary<P::State, P::Action> {
        let outcome = match end {
            Break(Stop::Goal(goal)) => {
                let (node, state, f) = self.lists.about(goal);
                self.observer.observe(Event::Goal { node, state, f, side: None });
                return self.solved(self.lists.solution(goal));
            }
            Break(Stop::Limit(limit)) => Outcome::Limit(limit),
            Continue(()) => self.lists.outcome_when_empty(),
        };
        Summary { outcome, solution: None, counts: self.lists.counts() }
    }
}
