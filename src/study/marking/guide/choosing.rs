//! Which open node the answer's next state calls for, or why none will do.

use smallvec::SmallVec;

use super::Guide;
use crate::search::{Duplicates, Prune};
use crate::study::marking::open::{Entry, Place};
use crate::study::marking::values::wrong_value;
use crate::study::marking::{Claim, Fault};

/// Each node that could be taken, and whether it is the state that the answer names.
type Options = SmallVec<[(Place, bool); 2]>;

/// Whether two nodes with one state and the same values can have different successors.
fn looks_at_ancestors(rule: Duplicates) -> bool {
    match rule {
        Duplicates::Path | Duplicates::Parent => true,
        Duplicates::Reopen
        | Duplicates::Closed
        | Duplicates::Seen
        | Duplicates::Expanded
        | Duplicates::Explored
        | Duplicates::Reached
        | Duplicates::None => false,
    }
}

impl Guide<'_> {
    /// `None` if nothing is open, or the answer is wrong.
    pub(super) fn choose(&mut self) -> Option<Place> {
        self.open.first().filter(|_| self.mistake.is_none())?;
        let mut options = match self.options() {
            Ok(options) => options,
            Err(fault) => {
                self.fail(*fault);
                return None;
            }
        };
        let way = self.fork(options.len());
        let (place, is_named) = options.swap_remove(way);
        if is_named {
            let entry = self.open.get(&place);
            let overtakes = self.open.first().is_some_and(|(_, first)| first.parent_step < entry.parent_step);
            self.taken.push(entry.about.clone());
            self.overtakes_at = self.overtakes_at.or(overtakes.then_some(self.taken.len()));
        }
        Some(place)
    }

    fn options(&self) -> Result<Options, Box<Fault>> {
        let named = self.claim().map(|claim| self.copies_named(claim)).transpose()?.unwrap_or_default();
        let is_over = self.claim().is_none();
        let mut options: Options = named.into_iter().map(|place| (place.clone(), true)).collect();
        // An answer may stop short of the goal, and need not list the solutions of branch and bound.
        if is_over || self.attempt.rules.algorithm.takes_bound() {
            let goals = self.open.goals().take_while(|goal| self.may_take(goal));
            options.extend(
                goals.filter(|goal| !self.is_beyond_bound(self.open.get(goal))).map(|goal| (goal.clone(), false)),
            );
        }
        let passes_unlisted = |entry: &Entry| {
            self.is_beyond_bound(entry) || self.will_be_discarded(entry) && (is_over || !self.attempt.lists_discards)
        };
        if options.is_empty() {
            options.extend(
                self.open.first().filter(|(_, first)| passes_unlisted(first)).map(|(place, _)| (place.clone(), false)),
            );
        }
        if options.is_empty() {
            Err(Box::new(self.claim().map_or(Fault::StopsEarly, |claim| self.why_not(claim))))
        } else {
            Ok(options)
        }
    }

    /// The nodes that the claim may mean and that may be taken. It is a fault if only its values rule them all out.
    fn copies_named(&self, claim: &Claim) -> Result<SmallVec<[&Place; 2]>, Box<Fault>> {
        let rules = &self.attempt.rules;
        let (mut copies, mut fault) = (SmallVec::<[&Place; 2]>::new(), None);
        for place in self.open.holding(&claim.state).iter().take_while(|place| self.may_take(place)) {
            let entry = self.open.get(place);
            let is_alike =
                |other: &&Place| other.side == place.side && self.open.get(other).about.values == entry.about.values;
            if !self.may_be_listed(entry) {
                continue;
            }
            if let Some((which, given)) = wrong_value(claim, &entry.about, rules) {
                fault = fault.or_else(|| Some(Box::new(Fault::Value(entry.about.clone(), which, given))));
            } else if looks_at_ancestors(rules.duplicates())
                || self.attempt.path.is_some()
                || !copies.iter().any(is_alike)
            {
                copies.push(place);
            }
        }
        fault.filter(|_| copies.is_empty()).map_or(Ok(copies), Err)
    }

    fn why_not(&self, claim: &Claim) -> Fault {
        let held = || self.open.holding(&claim.state).iter().map(|place| (place, self.open.get(place)));
        if let Some((place, entry)) = held().find(|(_, entry)| self.may_be_listed(entry)) {
            let is_tied = self.open.first().is_some_and(|(first, _)| first.ties_with(place));
            return if is_tied { Fault::LosesTie(entry.about.clone()) } else { Fault::NotFirst(entry.about.clone()) };
        }
        let beyond_bound =
            held().find(|(_, entry)| self.is_beyond_bound(entry)).map(|(_, entry)| (entry.about.clone(), Prune::Bound));
        match (beyond_bound.or_else(|| self.pruned.get(&claim.state).cloned()), self.expanded.get(&claim.state)) {
            (Some((node, reason)), _) => Fault::Pruned(node, reason),
            (None, Some(&step)) => Fault::Closed(step),
            (None, None) if self.open.times_opened(&claim.state) > 0 => Fault::NoLongerOpen,
            (None, None) => Fault::IllegalMove,
        }
    }

    pub(super) fn may_take(&self, place: &Place) -> bool {
        self.open
            .first()
            .is_some_and(|(first, _)| if self.attempt.any_tie { first.ties_with(place) } else { first == place })
    }

    fn may_be_listed(&self, entry: &Entry) -> bool {
        !self.is_beyond_bound(entry) && (self.attempt.lists_discards || !self.will_be_discarded(entry))
    }

    pub(super) fn is_beyond_bound(&self, entry: &Entry) -> bool {
        self.cost_to_beat.is_some_and(|bound| entry.about.f >= bound.into())
    }

    pub(super) fn will_be_discarded(&self, entry: &Entry) -> bool {
        let is_repeat =
            self.attempt.rules.duplicates().discards_when_taken() && self.expanded.contains_key(&entry.about.state);
        !entry.is_goal && (is_repeat || self.depth_limit == Some(entry.about.values.depth))
    }
}
