//! Drives the engine along an answer, by giving it an open list that breaks ties the answer's way.

mod choosing;
mod cutting;
mod unnumbered;
mod watching;

use std::cell::RefCell;

use foldhash::HashMap;

use self::unnumbered::Unnumbered;
use self::watching::Watcher;
use super::open::{Entry, OpenList, Place};
use super::{Claim, Fault, Mistake, OpenNode, Walk};
use crate::base::error::{Error, Result};
use crate::problems::{StateSpace, Visitor, spelled};
use crate::search::{Cost, Frontier, NodeId, Prune, Rules, Side, Slot, Solution, Values, search_with};

const MOST_SHOWN: usize = 10;

/// One try at following an answer.
#[derive(Clone, Copy)]
pub(super) struct Attempt<'a> {
    pub rules: Rules,
    pub claims: &'a [Claim],
    /// The path that the answer says was found.
    pub path: Option<&'a Walk>,
    /// Whether any node that ties for first may be taken.
    pub any_tie: bool,
    /// Whether the answer lists the nodes that are taken and not expanded.
    pub lists_discards: bool,
    /// Which way to go at each fork, where the answer does not show which tied node is meant. After these, the first.
    pub ways: &'a [usize],
}

/// How an attempt went.
pub(super) struct Followed {
    /// `None` if the answer is right.
    pub mistake: Option<Mistake>,
    /// The node behind each claim that was accepted.
    pub taken: Vec<OpenNode>,
    /// How many ways there were at each fork.
    pub forks: Vec<usize>,
    /// The first step that took a node ahead of the child of an earlier parent.
    pub overtakes_at: Option<usize>,
    /// Whether ways that were left untried at its forks might make the answer right.
    pub has_untried_ways: bool,
}

impl Visitor<'_> for Attempt<'_> {
    type Output = Result<Followed>;

    fn visit<P: StateSpace>(self, space: P) -> Self::Output {
        let guide = RefCell::new(Guide::new(self));
        let mut watcher = Watcher::new(&space, &guide);
        let summary = search_with(&Unnumbered(&space), &self.rules, &guide, &mut watcher);
        if summary.outcome.safety_limit().is_some() {
            return Err(Error::Limit("marking met the safety limit on nodes; --max-nodes raises it".into()));
        }
        guide.borrow_mut().finish(spelled(&space, summary).solution);
        watcher.complete_mistake();
        let Guide { mistake, taken, forks, overtakes_at, .. } = guide.into_inner();
        Ok(Followed { mistake, taken, forks, overtakes_at, has_untried_ways: false })
    }
}

/// The open list of an attempt, with what it has seen.
struct Guide<'a> {
    attempt: Attempt<'a>,
    open: OpenList,
    /// Its length is the index of the claim that is due.
    taken: Vec<OpenNode>,
    mistake: Option<Mistake>,
    forks: Vec<usize>,
    overtakes_at: Option<usize>,
    /// The step at which each state was last expanded.
    expanded: HashMap<String, usize>,
    /// The states that have been pruned and not expanded since.
    pruned: HashMap<String, (OpenNode, Prune)>,
    /// The places in the answer where each state stands, if a cut has needed them.
    appearances: HashMap<&'a str, Vec<usize>>,
    depth_limit: Option<u32>,
    /// The bound of branch and bound.
    cost_to_beat: Option<Cost>,
    /// The successor just reported, which the engine is about to push.
    arriving: Option<(Box<Entry>, Option<Side>)>,
    /// The node last handed to the engine.
    current: Option<(Place, Box<Entry>)>,
    /// The nodes whose recursive calls have not returned.
    calls: Vec<(Place, Box<Entry>)>,
    /// The nodes that have been cut, and that the engine has yet to prune.
    cut: HashMap<NodeId, OpenNode>,
    /// Whether a state has been opened twice, or a cheaper path to one dropped.
    has_second_path: bool,
    has_met_goal: bool,
}

impl<'a> Guide<'a> {
    fn new(attempt: Attempt<'a>) -> Self {
        Self {
            attempt,
            open: OpenList::default(),
            taken: Vec::new(),
            mistake: None,
            forks: Vec::new(),
            overtakes_at: None,
            expanded: HashMap::default(),
            pruned: HashMap::default(),
            appearances: HashMap::default(),
            depth_limit: attempt.rules.depth_limit,
            cost_to_beat: attempt.rules.bound,
            arriving: None,
            current: None,
            calls: Vec::new(),
            cut: HashMap::default(),
            has_second_path: false,
            has_met_goal: false,
        }
    }

    fn claim(&self) -> Option<&'a Claim> {
        self.attempt.claims.get(self.taken.len())
    }

    /// Which of `count` ways to go.
    fn fork(&mut self, count: usize) -> usize {
        if count < 2 {
            return 0;
        }
        self.forks.push(count);
        self.attempt.ways.get(self.forks.len() - 1).copied().unwrap_or(0)
    }

    fn fail(&mut self, fault: Fault) {
        let listed =
            || self.open.iter().filter(|(_, entry)| !self.is_beyond_bound(entry) && !self.will_be_discarded(entry));
        self.mistake = Some(Mistake {
            step: self.taken.len() + 1,
            fault,
            open: listed().take(MOST_SHOWN).map(|(_, entry)| entry.about.clone()).collect(),
            open_count: if self.open.len() > 100 * MOST_SHOWN { self.open.len() } else { listed().count() },
            acceptable: listed().take_while(|(place, _)| self.may_take(place)).count(),
            repeats_matter: self.has_second_path,
            has_met_goal: self.has_met_goal,
        });
    }

    /// Judges what the answer has left once the search is over.
    fn finish(&mut self, solution: Option<Solution<String, String>>) {
        if self.mistake.is_some() {
            return;
        }
        if let Some(claim) = self.claim() {
            let pruned = self.pruned.get(&claim.state).cloned();
            return self.fail(pruned.map_or(Fault::GoesOn, |(node, reason)| Fault::Pruned(node, reason)));
        }
        let Some(path) = self.attempt.path else { return };
        let (found, cost) = solution.map_or((Vec::new(), Cost::ZERO), |found| {
            (found.moves.into_iter().map(|step| step.state).collect(), found.cost)
        });
        // A program that prefers the later of two equal paths finds another, through states that it has expanded.
        let is_known =
            |state: &String| self.attempt.rules.algorithm.has_two_sides() || self.expanded.contains_key(state);
        let is_as_good = !found.is_empty() && path.cost == cost && path.states.iter().rev().skip(1).all(is_known);
        if let Some(fault) = &path.fault {
            self.fail(Fault::Path(fault.clone()));
        } else if path.states != found && !is_as_good {
            self.fail(Fault::OtherPath(found, cost));
        }
    }
}

impl Frontier for &RefCell<Guide<'_>> {
    const BREAKS_TIES_FREELY: bool = true;

    fn push(&mut self, rules: &Rules, slot: Slot, node: NodeId, values: Values, _: impl FnOnce() -> String) {
        let mut guide = self.borrow_mut();
        let Some((mut entry, side)) = guide.arriving.take() else { return };
        let rank = rules.rank(node, values, || entry.about.state.clone());
        let rank = if rules.algorithm.backs_up() { rank.with_f(entry.about.f) } else { rank };
        entry.slot = slot;
        guide.has_met_goal |= entry.is_goal;
        guide.has_second_path |= guide.open.insert(Place { side: side.map(|side| (entry.about.f, side)), rank }, entry);
    }

    /// After a mistake the list plays empty, which ends the search.
    fn pop(&mut self, _: &Rules) -> Option<Slot> {
        let mut guide = self.borrow_mut();
        let place = guide.choose()?;
        let entry = guide.open.remove(&place)?;
        let slot = entry.slot;
        guide.current = Some((place, entry));
        Some(slot)
    }

    fn cut(&mut self, width: usize) -> Vec<Slot> {
        self.borrow_mut().cut_to(width)
    }
}
