//! Recursive best-first search (RBFS), as Russell and Norvig give it.
//!
//! A call on a node has a limit: the f of the best alternative to it. The call enters its best
//! successor for as long as that is within the limit. Then it forgets its successors, and backs the
//! lowest f among them up to its own node, so that the search knows when to come back. A successor's
//! f is never below its parent's.
//!
//! It finds a cheapest path if h never overestimates, and holds only one path and its siblings. The
//! price is that it expands nodes again. A path can be very long, so the calls are kept in a list.

use std::hash::Hash;
use std::ops::ControlFlow::{self, Break, Continue};

use crate::search::frontier::{Frontier, Heap};
use crate::search::steps::{Search, Stop};
use crate::search::{Event, Lists, Observer, Problem, Rank, Rules, Score, Slot, Summary, Values};

impl<P: Problem, F: Frontier, O: Observer<P::State, P::Action>> Search<'_, P, F, O> {
    pub(super) fn recursive_best_first(&mut self) -> Summary<P::State, P::Action> {
        let mut calls = Calls::default();
        self.generate_in_call(&mut calls, None, self.problem.start(), self.start_values());
        while let Some(step) = calls.next(&mut self.lists) {
            match step {
                CallStep::Enter { slot, f, .. } if self.is_goal(slot) => return self.end_at_goal(slot, f),
                CallStep::Enter { slot, f, limit } => {
                    if let Break(stop) = self.expand_in_call(&mut calls, slot, f, limit) {
                        return self.finish(Break(stop));
                    }
                }
                CallStep::BackUp { slot, f } => {
                    let (node, state, _) = self.lists.about(slot);
                    self.observer.observe(Event::BackUp { node, state, f });
                }
            }
        }
        self.finish(Continue(()))
    }
}

/// The calls that have not yet returned, and the successors that they have yet to try.
#[derive(Default)]
pub(crate) struct Calls {
    /// The innermost last.
    calls: Vec<Call>,
    /// The deepest rank first, so the successors of the innermost call are on top.
    open: Heap,
}

struct Call {
    slot: Slot,
    rank: Rank,
    limit: Score,
    /// Its successors are in this slot and all later ones.
    first_successor: Slot,
}

/// What the recursion does next.
#[derive(Clone, Copy)]
pub(crate) enum CallStep {
    /// A call on this node has begun. The node must be tested, and then expanded.
    Enter { slot: Slot, f: Score, limit: Option<Score> },
    /// The call on this node has returned, and this is its new f.
    BackUp { slot: Slot, f: Score },
}

impl Calls {
    /// `None` once the call on the start has returned.
    pub fn next<S: Clone + Eq + Hash, A: Clone, F: Frontier>(
        &mut self,
        lists: &mut Lists<S, A, F>,
    ) -> Option<CallStep> {
        let best = self.lowest_f();
        if let Some(call) = self.calls.pop_if(|call| best > call.limit || best.is_infinite()) {
            return Some(self.back_up(call, best, lists));
        }
        let (rank, slot) =
            if F::BREAKS_TIES_FREELY { self.open.remove(lists.best()?) } else { self.open.remove_first() }?;
        let second_best = self.lowest_f();
        let (f, limit) = (rank.f(), self.calls.last().map_or(Score::INFINITE, |caller| caller.limit.min(second_best)));
        self.calls.push(Call { slot, rank, limit, first_successor: lists.next_slot() });
        Some(CallStep::Enter { slot, f, limit: (!limit.is_infinite()).then_some(limit) })
    }

    fn back_up<S: Clone + Eq + Hash, A: Clone, F: Frontier>(
        &mut self,
        call: Call,
        f: Score,
        lists: &mut Lists<S, A, F>,
    ) -> CallStep {
        while self.open.first().is_some_and(|(_, slot)| slot >= call.first_successor) {
            self.open.remove_first();
        }
        lists.forget_from(call.first_successor);
        if !f.is_infinite() {
            lists.open_again(call.slot);
            self.open.insert(call.rank.with_f(f), call.slot);
        }
        CallStep::BackUp { slot: call.slot, f }
    }

    /// Among the open successors of the innermost call; infinite if there is none.
    fn lowest_f(&self) -> Score {
        match (self.calls.last(), self.open.first()) {
            (Some(call), Some((rank, slot))) if slot >= call.first_successor => rank.f(),
            _ => Score::INFINITE,
        }
    }

    /// The present f of the node being expanded.
    pub fn parent_f(&self) -> Option<Score> {
        self.calls.last().map(|call| call.rank.f())
    }

    /// Adds the start, or a successor of the innermost call, once it has been opened.
    pub fn add(&mut self, rules: &Rules, slot: Slot, values: Values, spelling: impl FnOnce() -> String) {
        // Among siblings a slot tells age as a number does, and it never wraps.
        self.open.insert(rules.rank(slot, values, spelling).with_f(rules.f_below(self.parent_f(), values)), slot);
    }
}

impl<P: Problem, F: Frontier, O: Observer<P::State, P::Action>> Search<'_, P, F, O> {
    fn expand_in_call(&mut self, calls: &mut Calls, slot: Slot, f: Score, limit: Option<Score>) -> ControlFlow<Stop> {
        let (node, state, values) = (self.lists[slot].id, self.lists[slot].state.clone(), self.lists[slot].values());
        self.check_limits(slot)?;
        self.lists.close(slot, |state| self.problem.number(state));
        self.observer.observe(Event::Expand { node, state: &state, f, limit, side: None });
        for successor in self.problem.successors(&state) {
            let values = self.values_of(&successor, &state, values);
            self.generate_in_call(calls, Some((slot, successor.action)), successor.state, values);
        }
        Continue(())
    }

    fn generate_in_call(
        &mut self,
        calls: &mut Calls,
        from: Option<(Slot, P::Action)>,
        state: P::State,
        values: Values,
    ) {
        let rules = self.lists.rules();
        if let Some(slot) = self.generate_with_f(from, state, values, rules.f_below(calls.parent_f(), values)) {
            calls.add(&rules, slot, values, || self.problem.spell(&self.lists[slot].state));
        }
    }

    fn end_at_goal(&mut self, slot: Slot, f: Score) -> Summary<P::State, P::Action> {
        self.lists.take_goal();
        let (node, state, _) = self.lists.about(slot);
        self.observer.observe(Event::Goal { node, state, f, side: None });
        self.solved(self.lists.solution(slot))
    }
}
