//! Tells the guide what the engine does.

use std::cell::RefCell;

use super::Guide;
use crate::problems::StateSpace;
use crate::search::{Bounded, Cost, Event, Fate, NodeId, Observer, Prune, Score, Values};
use crate::study::marking::open::{Entry, Place};
use crate::study::marking::values::wrong_value;
use crate::study::marking::{Claim, Fault, OpenNode};

pub(super) struct Watcher<'a, 'g, P: StateSpace> {
    problem: &'a P,
    guide: &'a RefCell<Guide<'g>>,
    /// The values of the node being expanded.
    parent: Values,
    /// The successors that were not opened, and whether the bound was why. They are spelled only after a mistake.
    dropped: Vec<(P::State, bool)>,
    /// The g of each node, under a rule that remembers states.
    costs: Vec<Cost>,
}

impl<'a, 'g, P: StateSpace> Watcher<'a, 'g, P> {
    pub fn new(problem: &'a P, guide: &'a RefCell<Guide<'g>>) -> Self {
        Self { problem, guide, parent: Values::default(), dropped: Vec::new(), costs: Vec::new() }
    }

    /// Adds to a mistake what only the dropped successors can tell.
    pub fn complete_mistake(self) {
        let guide = &mut *self.guide.borrow_mut();
        let (claimed, rules) = (guide.claim().map(|claim| claim.state.as_str()), guide.attempt.rules);
        let Some(mistake) = &mut guide.mistake else { return };
        let first = mistake.open.first().map(|node| node.state.as_str());
        let is_plain = rules.takes_goal() && rules.width().is_none() && !rules.algorithm.takes_deepest();
        mistake.repeats_matter |= !is_plain;
        for (state, is_over_bound) in self.dropped.iter().rev() {
            let spelling = self.problem.spell(state);
            mistake.repeats_matter |= [claimed, first].contains(&Some(&spelling));
            if claimed == Some(&spelling) {
                if let Fault::IllegalMove = mistake.fault {
                    mistake.fault = if *is_over_bound { Fault::OverBound } else { Fault::Repeat };
                }
                break;
            }
        }
    }

    fn opened(&mut self, guide: &mut Guide<'_>, state: &P::State, node: NodeId, values: Values, f: Score) -> Entry {
        let mut h_terms = Vec::new();
        self.problem.h_terms(state, &mut h_terms);
        self.costs.extend(guide.attempt.rules.duplicates().remembers_states().then_some(values.g));
        let move_cost = values.g.checked_sub(self.parent.g).unwrap_or_default();
        let about = OpenNode { node, state: self.problem.spell(state), h_terms, values, f, move_cost };
        let is_goal = self.problem.is_goal(state) && !guide.attempt.rules.algorithm.has_two_sides();
        Entry { about, slot: 0, is_goal, parent_step: guide.taken.len() }
    }
}

impl<P: StateSpace> Observer<P::State, P::Action> for Watcher<'_, '_, P> {
    fn observe(&mut self, event: Event<&P::State, &P::Action>) {
        let guide = &mut *self.guide.borrow_mut();
        match event {
            Event::Generate { from, state, g, h, f, fate, side } => {
                let Some(node) = fate.node() else {
                    guide.has_second_path |= fate
                        .earlier()
                        .and_then(|earlier| self.costs.get(earlier as usize))
                        .is_some_and(|&known| g < known);
                    return self.dropped.push((state.clone(), fate == Fate::OverBound));
                };
                let depth = from.map_or(0, |_| self.parent.depth + 1);
                let entry = self.opened(guide, state, node, Values { g, h, depth }, f);
                let replaced = fate.earlier().and_then(|earlier| guide.open.place_of(&entry.about.state, earlier));
                replaced.iter().for_each(|place| _ = guide.open.remove(place));
                guide.arriving = Some((Box::new(entry), side));
            }
            Event::Expand { .. } => self.parent = guide.expand_current(),
            Event::Iteration { bound } => guide.begin_pass(bound),
            Event::Prune { node, reason, .. } => guide.prune(node, reason),
            Event::Solution { .. } => guide.cost_to_beat = guide.current.as_ref().map(|(_, goal)| goal.about.values.g),
            Event::BackUp { f, .. } => guide.back_up(f),
            Event::Goal { node, state, .. } => guide.allow_closing(
                node,
                &self.problem.spell(state),
                &self.problem.goals().iter().map(|goal| self.problem.spell(goal)).collect::<Vec<_>>(),
            ),
            Event::Discard { .. } => {}
        }
    }
}

impl Guide<'_> {
    /// Returns the values of the node.
    fn expand_current(&mut self) -> Values {
        let Some((_, entry)) = &self.current else { return Values::default() };
        let values = entry.about.values;
        self.expanded.insert(entry.about.state.clone(), self.taken.len());
        if !self.pruned.is_empty() {
            self.pruned.remove(&entry.about.state);
        }
        if self.attempt.rules.algorithm.backs_up() {
            self.calls.extend(self.current.take());
        }
        values
    }

    fn begin_pass(&mut self, bound: Score) {
        self.expanded.clear();
        self.depth_limit = match self.attempt.rules.algorithm.bounded() {
            Some(Bounded::Depth) => Some(bound.to_f64().round() as u32),
            Some(Bounded::F) | None => None,
        };
    }

    fn prune(&mut self, node: NodeId, reason: Prune) {
        if let Some(about) =
            self.cut.remove(&node).or_else(|| self.current.as_ref().map(|(_, entry)| entry.about.clone()))
        {
            self.pruned.insert(about.state.clone(), (about, reason));
        }
    }

    /// Forgets the successors of the innermost call, and opens its node again.
    fn back_up(&mut self, f: Score) {
        let Some((place, mut entry)) = self.calls.pop() else { return };
        let below = self.open.iter().take_while(|(_, open)| open.about.values.depth > entry.about.values.depth);
        for forgotten in below.map(|(place, _)| place.clone()).collect::<Vec<_>>() {
            self.open.remove(&forgotten);
        }
        if !f.is_infinite() {
            entry.about.f = f;
            self.open.insert(Place { rank: place.rank.with_f(f), ..place }, entry);
        }
    }

    /// Where the search does not end by taking its goal, the goal or the meeting place may still close the answer.
    fn allow_closing(&mut self, node: NodeId, state: &str, goals: &[String]) {
        let rules = self.attempt.rules;
        let closes =
            |claim: &&Claim| claim.state == state || rules.algorithm.has_two_sides() && goals.contains(&claim.state);
        let Some(claim) = self.claim().filter(closes).filter(|_| self.mistake.is_none() && !rules.takes_goal()) else {
            return;
        };
        let open = self.open.place_of(&claim.state, node).filter(|_| !rules.algorithm.has_two_sides());
        match open.map(|place| self.open.get(&place).about.clone()) {
            Some(goal) => match wrong_value(claim, &goal, &rules) {
                Some((which, given)) => self.fail(Fault::Value(goal, which, given)),
                None => self.taken.push(goal),
            },
            None => {
                self.attempt.claims = &self.attempt.claims
                    [..self.attempt.claims.len() - usize::from(self.taken.len() + 1 == self.attempt.claims.len())]
            }
        }
    }
}
