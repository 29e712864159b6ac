//! Drives the engine along an answer, by giving it an open list that breaks ties the answer's way.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{Claim, Fault, Mistake, OpenNode};
use crate::base::error::{Error, Result, refuse};
use crate::base::host::Host;
use crate::problems::Visitor;
use crate::problems::{StateSpace, Tables};
use crate::search::{
    Algorithm, Duplicates, Event, Fate, Frontier, NodeId, Observer, Rank, Rules, Score, Slot, Values, search_with,
};
use crate::setup::Setup;

const MOST_SHOWN: usize = 10;

/// `None` if the answer is right. With `any_tie`, any node that ties for first may be taken.
pub(crate) fn mark(setup: &Setup, claims: &[Claim], any_tie: bool, host: &dyn Host) -> Result<Option<Mistake>> {
    let attempt = |lists_discards| {
        setup.problem.visit(
            Tables::Load(host),
            Marking { rules: Rules { max_expansions: None, ..setup.rules }, claims, any_tie, lists_discards },
        )
    };
    let Some(as_expanded) = attempt(false).transpose()? else {
        refuse!("this problem cannot reach its goal, so there is no search to mark")
    };
    let discards = setup.rules.is_bounded() || setup.rules.duplicates() == Duplicates::Expanded;
    // Many courses write down every node taken, even one that is then cut off.
    Ok(match as_expanded {
        Some(first) if discards => {
            attempt(true).transpose()?.flatten().map(|second| if second.step > first.step { second } else { first })
        }
        other => other,
    })
}

#[derive(Clone, Copy)]
struct Marking<'a> {
    rules: Rules,
    claims: &'a [Claim],
    any_tie: bool,
    lists_discards: bool,
}

impl Visitor<'_> for Marking<'_> {
    type Output = Result<Option<Mistake>>;

    fn visit<P: StateSpace>(self, space: P) -> Self::Output {
        let problem = &space;
        let guide = RefCell::new(Guide::new(self));
        let outcome = search_with(problem, &self.rules, &guide, &mut GuideObserver { problem, guide: &guide }).outcome;
        let guide = guide.into_inner();
        if outcome.safety_limit().is_some() {
            return Err(Error::Limit("marking met the safety limit on nodes; --max-nodes raises it".into()));
        }
        Ok(match guide.verdict {
            Some(Verdict::Right) => None,
            Some(Verdict::Wrong(mistake)) => Some(mistake),
            None => (guide.next < self.claims.len()).then(|| guide.mistake(Fault::GoesOn)),
        })
    }
}

enum Verdict {
    Right,
    Wrong(Mistake),
}

enum Choice {
    Take(Rank),
    AnswerIsComplete,
    Wrong(Fault),
}

struct Entry {
    about: OpenNode,
    slot: Slot,
    is_goal: bool,
}

struct Guide<'a> {
    marking: Marking<'a>,
    /// The index of the claim that is due.
    next: usize,
    verdict: Option<Verdict>,
    open: BTreeMap<Rank, Entry>,
    by_state: HashMap<String, BTreeSet<Rank>>,
    goals: BTreeSet<Rank>,
    /// The step at which each state was last expanded.
    expanded: HashMap<String, usize>,
    depth_limit: Option<u32>,
    /// The successor just reported, which the engine is about to push.
    arriving: Option<(String, Vec<u32>, bool)>,
}

impl<'a> Guide<'a> {
    fn new(marking: Marking<'a>) -> Self {
        let (open, by_state, goals, expanded) = Default::default();
        Self {
            marking,
            next: 0,
            verdict: None,
            open,
            by_state,
            goals,
            expanded,
            depth_limit: marking.rules.depth_limit,
            arriving: None,
        }
    }

    fn may_take(&self, rank: &Rank) -> bool {
        self.open
            .keys()
            .next()
            .is_some_and(|first| if self.marking.any_tie { first.first == rank.first } else { first == rank })
    }

    fn will_be_discarded(&self, entry: &Entry) -> bool {
        let is_repeat =
            self.marking.rules.duplicates() == Duplicates::Expanded && self.expanded.contains_key(&entry.about.state);
        !entry.is_goal && (is_repeat || self.depth_limit == Some(entry.about.values.depth))
    }

    fn wrong_value(&self, claim: &Claim, values: Values) -> Option<usize> {
        let rules = &self.marking.rules;
        // Nobody writes a depth-first search's f as minus the depth.
        let is_depth = |given| rules.algorithm == Algorithm::DepthFirst && given == Score::whole(values.depth.into());
        let right = [values.g.into(), values.h.into(), rules.f(values)];
        (0..3).find(|&which| {
            claim.values[which].is_some_and(|given| given != right[which] && !(which == 2 && is_depth(given)))
        })
    }

    fn mistake(&self, fault: Fault) -> Mistake {
        let open = self.open.values().take(MOST_SHOWN).map(|entry| entry.about.clone()).collect();
        Mistake {
            step: self.next + 1,
            fault,
            open,
            open_count: self.open.len(),
            acceptable: self.open.keys().take_while(|rank| self.may_take(rank)).count(),
        }
    }

    /// What the answer's next state calls for. `None` if nothing is open.
    fn choose(&mut self) -> Option<Choice> {
        let (first_rank, first) = self.open.first_key_value()?;
        let passes_unlisted = self.will_be_discarded(first);
        let Some(claim) = self.marking.claims.get(self.next) else {
            return Some(match self.goals.first() {
                Some(goal) if self.may_take(goal) => Choice::AnswerIsComplete,
                _ if passes_unlisted => Choice::Take(first_rank.clone()),
                _ => Choice::Wrong(Fault::StopsEarly),
            });
        };
        let ranks = self.by_state.get(&claim.state).into_iter().flatten();
        let listed: Vec<&Rank> =
            ranks.filter(|rank| self.marking.lists_discards || !self.will_be_discarded(&self.open[rank])).collect();
        let allowed = || listed.iter().copied().filter(|rank| self.may_take(rank));
        let about = |rank: &Rank| self.open[rank].about.clone();
        if let Some(rank) =
            allowed().find(|rank| self.wrong_value(claim, self.open[rank].about.values).is_none()).cloned()
        {
            self.next += 1;
            return Some(Choice::Take(rank));
        }
        Some(Choice::Wrong(match (allowed().next(), listed.first()) {
            (Some(rank), _) => {
                Fault::Value(about(rank), self.wrong_value(claim, self.open[rank].about.values).unwrap_or_default())
            }
            _ if passes_unlisted && !self.marking.lists_discards => return Some(Choice::Take(first_rank.clone())),
            (None, Some(rank)) if rank.first == first_rank.first => Fault::LosesTie(about(rank)),
            (None, Some(rank)) => Fault::NotFirst(about(rank)),
            (None, None) => self.expanded.get(&claim.state).map_or(Fault::NeverOpened, |&step| Fault::Closed(step)),
        }))
    }

    fn remove(&mut self, rank: &Rank) -> Option<Entry> {
        let entry = self.open.remove(rank)?;
        self.by_state.get_mut(&entry.about.state)?.remove(rank);
        self.goals.remove(rank);
        Some(entry)
    }

    /// A goal that ends the search as it is generated may close the answer.
    fn allow_generated_goal(&mut self, node: NodeId) {
        let goal = self.open.values().find(|entry| entry.about.node == node).map(|entry| entry.about.clone());
        if let Some((goal, claim)) =
            goal.zip(self.marking.claims.get(self.next)).filter(|(goal, claim)| goal.state == claim.state)
        {
            match self.wrong_value(claim, goal.values) {
                Some(which) => self.verdict = Some(Verdict::Wrong(self.mistake(Fault::Value(goal, which)))),
                None => self.next += 1,
            }
        }
    }
}

impl Frontier for &RefCell<Guide<'_>> {
    fn push(&mut self, rules: &Rules, slot: Slot, node: NodeId, values: Values, _: impl FnOnce() -> String) {
        let mut guide = self.borrow_mut();
        let Some((state, h_terms, is_goal)) = guide.arriving.take() else { return };
        let rank = rules.rank(node, values, || state.clone());
        guide.by_state.entry(state.clone()).or_default().insert(rank.clone());
        guide.goals.extend(is_goal.then(|| rank.clone()));
        guide.open.insert(rank, Entry { about: OpenNode { node, state, h_terms, values }, slot, is_goal });
    }

    /// Once there is a verdict the list plays empty, which ends the search.
    fn pop(&mut self, _: &Rules) -> Option<Slot> {
        let mut guide = self.borrow_mut();
        if guide.verdict.is_some() {
            return None;
        }
        guide.verdict = Some(match guide.choose()? {
            Choice::Take(rank) => return guide.remove(&rank).map(|entry| entry.slot),
            Choice::AnswerIsComplete => Verdict::Right,
            Choice::Wrong(fault) => Verdict::Wrong(guide.mistake(fault)),
        });
        None
    }
}

/// Tells the guide what the engine does.
struct GuideObserver<'a, 'g, P: StateSpace> {
    problem: &'a P,
    guide: &'a RefCell<Guide<'g>>,
}

impl<P: StateSpace> Observer<P::State, P::Action> for GuideObserver<'_, '_, P> {
    fn observe(&mut self, event: Event<&P::State, &P::Action>) {
        let mut guide = self.guide.borrow_mut();
        match event {
            Event::Generate { state, fate, .. } if fate.node().is_some() => {
                let (spelling, mut terms) = (self.problem.spell(state), Vec::new());
                self.problem.h_terms(state, &mut terms);
                if let Fate::Improved { earlier, .. } = fate {
                    let replaced =
                        guide.by_state.get(&spelling).into_iter().flatten().find(|rank| rank.node == earlier).cloned();
                    replaced.iter().for_each(|rank| _ = guide.remove(rank));
                }
                guide.arriving = Some((spelling, terms, self.problem.is_goal(state)));
            }
            Event::Expand { state, .. } => {
                let step = guide.next;
                guide.expanded.insert(self.problem.spell(state), step);
            }
            Event::Iteration { bound } => {
                guide.expanded.clear();
                guide.depth_limit = (guide.marking.rules.algorithm == Algorithm::IterativeDeepening)
                    .then(|| bound.to_f64().round() as u32);
            }
            Event::Goal { node, .. } if guide.verdict.is_none() => guide.allow_generated_goal(node),
            _ => {}
        }
    }
}
