//! The one search loop.

use std::ops::ControlFlow::{self, Break, Continue};

use super::fixed_rules::{AnyRules, FixedRules, UsualAStar, UsualBreadthFirst, UsualIdaStar};
use super::frontier::{Buckets, Fastest, Frontier, Slot, Stack};
use super::{
    Cost, Event, GoalTest, Limit, Lists, Observer, Outcome, Problem, Rules, RulesError, Successor, Summary, Values,
};

/// Searches `problem` under `rules`, telling `observer` of every event.
///
/// # Errors
///
/// If the rules contradict each other.
pub fn search<P: Problem>(
    problem: &P,
    rules: &Rules,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Result<Summary<P::State, P::Action>, RulesError> {
    rules.validate()?;
    Ok(if P::SMALL_WHOLE_COSTS && UsualAStar::covers(rules) {
        Search::<_, _, _, UsualAStar>::new(problem, rules, Buckets::default(), observer).run()
    } else if P::SMALL_WHOLE_COSTS && UsualBreadthFirst::covers(rules) {
        Search::<_, _, _, UsualBreadthFirst>::new(problem, rules, Buckets::default(), observer).run()
    } else if P::SMALL_WHOLE_COSTS && UsualIdaStar::covers(rules) {
        Search::<_, _, _, UsualIdaStar>::new(problem, rules, Stack::default(), observer).run()
    } else if rules.algorithm.takes_deepest() {
        search_with(problem, rules, Stack::default(), observer)
    } else {
        search_with(problem, rules, Fastest::new(rules, P::SMALL_WHOLE_COSTS), observer)
    })
}

/// Searches with a given open list, under rules that are known to be valid.
pub(crate) fn search_with<P: Problem>(
    problem: &P,
    rules: &Rules,
    frontier: impl Frontier,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Summary<P::State, P::Action> {
    Search::<_, _, _, AnyRules>::new(problem, rules, frontier, observer).run()
}

#[cfg(test)]
pub(crate) fn lists_at_end(problem: &impl Problem, rules: &Rules) -> [Vec<super::NodeId>; 2] {
    let mut unobserved = ();
    let mut search = Search::<_, _, _, AnyRules>::new(problem, rules, super::Heap::default(), &mut unobserved);
    search.run();
    search.lists.into_sets()
}

struct Search<'a, P: Problem, F, O, C> {
    problem: &'a P,
    observer: &'a mut O,
    lists: Lists<P::State, P::Action, F, C>,
}

enum End {
    Goal(Slot),
    Limit(Limit),
}

impl<'a, P: Problem, F: Frontier, O: Observer<P::State, P::Action>, C: FixedRules> Search<'a, P, F, O, C> {
    /// Best-first search. The algorithms differ only in how the open list ranks its nodes.
    fn pass(&mut self) -> ControlFlow<End> {
        self.open_start()?;
        while let Some(node) = self.lists.best() {
            let (state, values) = (self.lists[node].state.clone(), self.lists[node].values());
            if self.problem.is_goal(&state) {
                self.lists.take_goal();
                return Break(End::Goal(node));
            }
            if self.discard_if_due(node) {
                continue;
            }
            self.check_limits(node)?;
            self.close(node);
            for successor in self.problem.successors(&state) {
                self.generate(node, &state, values, successor)?;
            }
        }
        Continue(())
    }

    fn new(problem: &'a P, rules: &Rules, frontier: F, observer: &'a mut O) -> Self {
        Self { problem, observer, lists: Lists::new(*rules, frontier) }
    }

    /// One pass, or for iterative deepening as many as it takes.
    fn run(&mut self) -> Summary<P::State, P::Action> {
        let mut bound = self.lists.first_bound(self.start_values().h);
        let (outcome, goal) = loop {
            if let Some(bound) = bound {
                self.lists.begin_pass(bound);
                self.observer.observe(Event::Iteration { bound });
            }
            match self.pass() {
                Break(End::Goal(node)) => break (Outcome::Solved, Some(node)),
                Break(End::Limit(limit)) => break (Outcome::Limit(limit), None),
                Continue(()) if self.lists.next_bound().is_some() => bound = self.lists.next_bound(),
                Continue(()) => break (self.lists.outcome_when_empty(), None),
            }
        };
        if let Some(goal) = goal {
            let (node, state, f) = self.lists.about(goal);
            self.observer.observe(Event::Goal { node, state, f });
        }
        Summary { outcome, solution: goal.map(|goal| self.lists.solution(goal)), counts: self.lists.counts() }
    }

    fn start_values(&self) -> Values {
        let informed = self.lists.rules().algorithm.is_informed();
        Values {
            h: if informed { self.problem.estimate(&self.problem.start()) } else { Cost::ZERO },
            ..Values::default()
        }
    }

    fn open_start(&mut self) -> ControlFlow<End> {
        self.offer(None, self.problem.start(), self.start_values())
    }

    #[inline(always)]
    fn generate(
        &mut self,
        parent: Slot,
        state: &P::State,
        Values { g, h, depth }: Values,
        successor: Successor<P::State, P::Action>,
    ) -> ControlFlow<End> {
        let informed = self.lists.rules().algorithm.is_informed();
        let h = if informed { self.problem.estimate_from(state, h, &successor) } else { Cost::ZERO };
        let values = Values { g: g.plus(successor.cost), h, depth: depth + 1 };
        self.offer(Some((parent, successor.action)), successor.state, values)
    }

    /// Opens a node, unless the rules drop it.
    #[inline(always)]
    fn offer(&mut self, from: Option<(Slot, P::Action)>, state: P::State, values: Values) -> ControlFlow<End> {
        let fate = self
            .lists
            .judge(from.as_ref().map(|(parent, _)| *parent), &state, values, |state| self.problem.number(state));
        self.observer.observe(Event::Generate {
            from: from.as_ref().map(|(parent, action)| (self.lists[*parent].id, action)),
            state: &state,
            g: values.g,
            h: values.h,
            f: self.lists.rules().f(values),
            fate,
        });
        if fate.node().is_none() {
            return Continue(());
        }
        let ends_search = self.lists.rules().goal_test == GoalTest::Generate && self.problem.is_goal(&state);
        let node = self.lists.open(from, state, values, fate, |state| self.problem.spell(state));
        if ends_search { Break(End::Goal(node)) } else { Continue(()) }
    }

    #[inline(always)]
    fn close(&mut self, slot: Slot) {
        self.lists.close(slot);
        let (node, state, f) = self.lists.about(slot);
        self.observer.observe(Event::Expand { node, state, f });
    }

    #[inline(always)]
    fn discard_if_due(&mut self, slot: Slot) -> bool {
        let Some(reason) = self.lists.reason_to_discard(slot, |state| self.problem.number(state)) else { return false };
        self.lists.discard(slot, reason);
        let (node, state, f) = self.lists.about(slot);
        self.observer.observe(Event::Discard { node, state, f, reason });
        true
    }

    #[inline(always)]
    fn check_limits(&mut self, node: Slot) -> ControlFlow<End> {
        match self.lists.limit_before_expanding(node) {
            Some(limit) => Break(End::Limit(limit)),
            None if self.observer.wants_to_stop() => Break(End::Limit(Limit::Stopped)),
            None => Continue(()),
        }
    }
}
