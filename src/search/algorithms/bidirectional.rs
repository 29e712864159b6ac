//! Search from both ends: uniform cost from the start and, along the moves reversed, from every goal.
//!
//! The side whose cheapest open node is cheaper expands. When a side opens a state that the other
//! has reached, the two halves offer a path. The first path offered need not be the cheapest. But
//! any path not yet offered passes through an open node of each side, so the search can end once the
//! two lowest open g add up to the best offer. That offer is a cheapest path.

use std::hash::Hash;

use crate::search::frontier::{Fastest, Frontier, Heap};
use crate::search::{
    Cost, Event, Lists, Observer, Outcome, Problem, Rules, Side, Slot, Solution, Successor, Summary, Values,
};

/// One set of lists holds both trees. A state is paired with its side, so the trees never mix.
pub(crate) type SidedLists<S, A, F = Fastest> = Lists<(Side, S), A, F>;

/// Numbers the states of both sides together.
pub(crate) fn sided_number(side: Side, number: u32) -> u32 {
    2 * number + side as u32
}

/// Whether the problem gives what a search from both ends needs.
pub(crate) fn is_reversible(problem: &impl Problem) -> bool {
    problem.goals().first().is_some_and(|goal| problem.predecessors(goal).is_some())
}

pub(super) fn search<P: Problem>(
    problem: &P,
    rules: &Rules,
    frontier: impl Frontier,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Summary<P::State, P::Action> {
    let lists = Lists::new(*rules, frontier);
    let mut search = TwoWaySearch { problem, observer, lists, ends: BothEnds::default() };
    search.generate(None, (Side::Forward, problem.start()), Values::default());
    for goal in problem.goals() {
        search.generate(None, (Side::Backward, goal), Values::default());
    }
    search.run()
}

/// The two open lists, and the best path offered so far.
#[derive(Default)]
pub(crate) struct BothEnds {
    /// By side. A node that has been replaced stays here until it comes to the top.
    open: [Heap; 2],
    best: Option<Meeting>,
}

/// A node of each side with the same state, and the cost of the path through them.
/// A search from both ends frees nothing, so their slots are also their numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Meeting {
    pub forward: Slot,
    pub backward: Slot,
    pub cost: Cost,
}

impl BothEnds {
    /// The node to expand, or `None` if the search is over.
    pub fn next<S: Clone + Eq + Hash, A: Clone>(&mut self, lists: &SidedLists<S, A, impl Frontier>) -> Option<Slot> {
        let side = self.next_side(lists)?;
        self.open[side as usize].remove_first().map(|(_, slot)| slot)
    }

    fn next_side<S: Clone + Eq + Hash, A: Clone>(&mut self, lists: &SidedLists<S, A, impl Frontier>) -> Option<Side> {
        let (forward, backward) = (self.lowest_g(Side::Forward, lists)?, self.lowest_g(Side::Backward, lists)?);
        if self.best.is_some_and(|best| forward + backward >= best.cost) {
            return None;
        }
        Some(if forward <= backward { Side::Forward } else { Side::Backward })
    }

    fn lowest_g<S: Clone + Eq + Hash, A: Clone>(
        &mut self,
        side: Side,
        lists: &SidedLists<S, A, impl Frontier>,
    ) -> Option<Cost> {
        let open = &mut self.open[side as usize];
        while !lists.is_open(open.first()?.1) {
            open.remove_first();
        }
        open.first().map(|(_, slot)| lists[slot].values().g)
    }

    /// Adds a node that has just been opened, and returns the path that it offers, if any.
    pub fn add<S: Clone + Eq + Hash, A: Clone>(
        &mut self,
        lists: &SidedLists<S, A, impl Frontier>,
        slot: Slot,
        number: Option<u32>,
        spelling: impl FnOnce() -> String,
    ) -> Option<Meeting> {
        let ((side, state), values) = (lists[slot].state.clone(), lists[slot].values());
        self.open[side as usize].insert(lists.rules().rank(slot, values, spelling), slot);
        let met = lists.reached(&(side.other(), state), number.map(|number| sided_number(side.other(), number)))?;
        let (forward, backward) = match side {
            Side::Forward => (slot, met),
            Side::Backward => (met, slot),
        };
        let offer = Meeting { forward, backward, cost: values.g + lists[met].values().g };
        if self.best.is_none_or(|best| offer.cost < best.cost) {
            self.best = Some(offer);
        }
        Some(offer)
    }

    pub fn best(&self) -> Option<Meeting> {
        self.best
    }
}

struct TwoWaySearch<'a, P: Problem, F, O> {
    problem: &'a P,
    observer: &'a mut O,
    lists: SidedLists<P::State, P::Action, F>,
    ends: BothEnds,
}

impl<P: Problem, F: Frontier, O: Observer<P::State, P::Action>> TwoWaySearch<'_, P, F, O> {
    fn run(&mut self) -> Summary<P::State, P::Action> {
        while let Some(node) = self.next() {
            if let Some(limit) = self.lists.limit_before_expanding(node, || self.observer.wants_to_stop()) {
                return self.summary(Outcome::Limit(limit), None);
            }
            self.expand(node);
        }
        let Some(meeting) = self.ends.best() else { return self.summary(Outcome::Exhausted, None) };
        let (node, (side, state), f) = self.lists.about(meeting.forward);
        self.observer.observe(Event::Goal { node, state, f, side: Some(*side) });
        self.summary(Outcome::Solved, Some(meeting))
    }

    fn summary(&self, outcome: Outcome, meeting: Option<Meeting>) -> Summary<P::State, P::Action> {
        Summary { outcome, solution: meeting.map(|meeting| self.path_through(meeting)), counts: self.lists.counts() }
    }

    fn next(&mut self) -> Option<Slot> {
        if F::BREAKS_TIES_FREELY {
            self.ends.next_side(&self.lists).and_then(|_| self.lists.best())
        } else {
            self.ends.next(&self.lists)
        }
    }

    fn expand(&mut self, slot: Slot) {
        // The rules that this search allows never look a state up when it is closed.
        self.lists.close(slot, |_| None);
        let (node, (side, state), f) = self.lists.about(slot);
        let (side, above) = (*side, self.lists[slot].values());
        self.observer.observe(Event::Expand { node, state, f, limit: None, side: Some(side) });
        let moves = match side {
            Side::Forward => self.problem.successors(state).collect(),
            Side::Backward => self.problem.predecessors(state).unwrap_or_default(),
        };
        for Successor { action, state, cost } in moves {
            let values = Values { g: above.g + cost, h: Cost::ZERO, depth: above.depth + 1 };
            self.generate(Some((slot, action)), (side, state), values);
        }
    }

    fn generate(&mut self, from: Option<(Slot, P::Action)>, sided: (Side, P::State), values: Values) {
        let (side, number) = (sided.0, self.problem.number(&sided.1));
        let parent = from.as_ref().map(|(parent, _)| *parent);
        let verdict = self.lists.judge(parent, &sided, values, |_| number.map(|number| sided_number(side, number)));
        self.observer.observe(Event::Generate {
            from: from.as_ref().map(|(parent, action)| (self.lists[*parent].id, action)),
            state: &sided.1,
            g: values.g,
            h: values.h,
            f: self.lists.rules().f(values),
            fate: verdict.fate,
            side: Some(side),
        });
        if verdict.fate.node().is_some() {
            let slot = self.lists.open(from, sided, values, verdict, |(_, state)| self.problem.spell(state));
            self.ends.add(&self.lists, slot, number, || self.problem.spell(&self.lists[slot].state.1));
        }
    }

    /// A backward node's action leads from its state to its parent's, so that half is read upward.
    fn path_through(&self, meeting: Meeting) -> Solution<P::State, P::Action> {
        let first_half = self.lists.solution(meeting.forward).moves.into_iter();
        let first_half = first_half.map(|step| Successor::new(step.action, step.state.1, step.cost));
        let second_half = self
            .lists
            .steps_up_from(meeting.backward)
            .map(|(node, action, cost)| Successor::new(action.clone(), self.lists[node.parent].state.1.clone(), cost));
        Solution { cost: meeting.cost, moves: first_half.chain(second_half).collect() }
    }
}
