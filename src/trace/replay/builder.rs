//! Builds a replay from events, which the referee must pass first.

use std::num::NonZeroU32;
use std::sync::OnceLock;

use petgraph::graph::{DiGraph, NodeIndex};

use super::{Node, Offer, Recursion, Replay};
use crate::base::error::{Result, refuse};
use crate::base::string_table::StringTable;
use crate::problems::SearchResult;
use crate::search::{Cost, Event, Fate, Meeting, NodeId, Outcome, Score, Solution, Successor, Summary, Values};
use crate::setup::{EventSink, Setup};
use crate::trace::referee::{Checked, Referee};
use crate::trace::{Generation, RecordedEvent, StateId};

/// Checking the engine against itself is a precaution, which is not worth the wait beyond so many events.
const MOST_OWN_EVENTS_CHECKED: usize = 20_000;

/// A replay in the making.
pub(in crate::trace) struct ReplayBuilder<'a> {
    replay: Replay,
    /// It may leave a long search of the engine's own.
    referee: Option<Referee<'a>>,
    may_dismiss_referee: bool,
}

impl<'a> ReplayBuilder<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let referee = Referee::new(setup);
        let replay = Replay {
            setup: setup.clone(),
            tree: DiGraph::new(),
            events: Vec::new(),
            expansions: Vec::new(),
            bounds: Vec::new(),
            solutions: Vec::new(),
            offers: Vec::new(),
            recursion: Recursion::default(),
            states: StringTable::default(),
            actions: StringTable::default(),
            h_terms: Vec::new(),
            result: Summary { outcome: Outcome::Exhausted, solution: None, counts: referee.counts() },
            ranking: OnceLock::new(),
        };
        Self { replay, referee: Some(referee), may_dismiss_referee: false }
    }

    /// For events that come straight from the engine. A user's code might give different answers each time, and
    /// only the referee works out the paths that two sides offer, so those searches are checked to their end.
    pub(super) fn for_own_search(setup: &'a Setup) -> Self {
        let runs_users_code = setup.own_heuristic.is_some() || setup.problem.is_custom();
        Self { may_dismiss_referee: !runs_users_code && !setup.rules.algorithm.has_two_sides(), ..Self::new(setup) }
    }

    /// For a search that has just been made. A safety limit is an error.
    pub(super) fn finish_search(mut self, result: &SearchResult) -> Result<Replay> {
        self.replay.setup.refuse_if_limited(result)?;
        self.replay.result.counts = result.counts;
        self.finish(result.outcome)
    }

    pub fn finish(mut self, outcome: Outcome) -> Result<Replay> {
        if let Some(referee) = &mut self.referee {
            referee.check_outcome(outcome)?;
            self.replay.result.counts = referee.counts();
        }
        self.replay.result.solution = self.replay.goal().map(|goal| self.replay.solution(goal));
        self.replay.result.outcome = outcome;
        Ok(self.replay)
    }
}

impl EventSink for ReplayBuilder<'_> {
    fn accept(&mut self, event: Event<&str, &str>, h_terms: &[u32]) -> Result<()> {
        let replay = &mut self.replay;
        let known_states = replay.states.len() as StateId;
        let state = match event {
            Event::Generate { state, fate, .. } => replay.number_state(state, fate, self.referee.is_none()),
            _ => 0,
        };
        let checked = match &mut self.referee {
            Some(referee) => referee.check(event, state, h_terms, &replay.states)?,
            None => Checked::as_claimed(event),
        };
        let recorded = match event {
            Event::Iteration { bound } => {
                replay.bounds.push(bound);
                RecordedEvent::Iteration(replay.bounds.len() - 1)
            }
            Event::Generate { from, g, h, fate, side, .. } => {
                if state == known_states {
                    replay.h_terms.extend(h_terms);
                } else if !h_terms.is_empty() && replay.h_terms(state) != h_terms {
                    refuse!("'h_terms' differ from those given for this state before");
                }
                let parent = from.map(|(parent, _)| parent);
                let depth = parent.map_or(0, |parent| replay.node(parent).values.depth + 1);
                let action = replay.actions.number(from.map_or("", |(_, action)| action));
                RecordedEvent::Generate(Generation {
                    parent,
                    action,
                    state,
                    values: Values { g, h, depth },
                    fate,
                    side,
                })
            }
            Event::Expand { node, .. } => RecordedEvent::Expand(node),
            Event::Discard { node, reason, .. } => RecordedEvent::Discard(node, reason),
            Event::Goal { node, .. } => RecordedEvent::Goal(node),
            Event::Prune { node, reason, .. } => RecordedEvent::Prune(node, reason),
            Event::Solution { node, .. } => RecordedEvent::Solution(node),
            Event::BackUp { node, .. } => RecordedEvent::BackUp(node),
        };
        replay.add(recorded, &checked);
        if self.may_dismiss_referee && replay.events.len() == MOST_OWN_EVENTS_CHECKED {
            self.referee = None;
        }
        Ok(())
    }

    fn needs_known_states(&self) -> bool {
        self.referee.is_some()
    }
}

impl Replay {
    fn number_state(&mut self, spelling: &str, fate: Fate, is_trusted: bool) -> StateId {
        // The node that it repeats is quicker to find than its spelling.
        let earlier = fate.earlier().and_then(|node| self.tree.node_weight(node.into())).map(|node| node.state);
        let known = earlier.filter(|&known| is_trusted || self.states.get(known) == spelling);
        known.unwrap_or_else(|| self.states.number(spelling))
    }

    fn add(&mut self, event: RecordedEvent, checked: &Checked) {
        let now = self.events.len() as u32;
        match event {
            RecordedEvent::Iteration(_) | RecordedEvent::Goal(_) => {}
            RecordedEvent::Generate(made) => self.add_node(&made, now),
            RecordedEvent::Expand(node) => {
                self.expansions.push(now);
                self.take(node, now);
            }
            RecordedEvent::Discard(node, _) | RecordedEvent::Prune(node, _) => self.take(node, now),
            RecordedEvent::Solution(node) => {
                self.solutions.push(now);
                self.take(node, now);
            }
            RecordedEvent::BackUp(node) => {
                let forgotten: Vec<NodeId> = self.successors_at(node, now as usize).collect();
                forgotten.into_iter().for_each(|child| self.tree[NodeIndex::from(child)].ended = NonZeroU32::new(now));
            }
        }
        if self.setup.rules.algorithm.backs_up() {
            self.recursion.add(event, checked, now);
        }
        checked.offer.into_iter().for_each(|path| self.add_offer(path));
        self.events.push(event);
    }

    fn add_node(&mut self, made: &Generation, now: u32) {
        if made.fate.node().is_some() {
            let node =
                self.tree.add_node(Node { state: made.state, g: made.values.g, born: now, taken: None, ended: None });
            made.parent.map(|parent| self.tree.add_edge(parent.into(), node, ()));
            if let Some(earlier) = made.fate.earlier() {
                self.tree[NodeIndex::from(earlier)].ended = NonZeroU32::new(now);
            }
        }
    }

    fn take(&mut self, node: NodeId, now: u32) {
        let taken = &mut self.tree[NodeIndex::from(node)].taken;
        *taken = taken.or(NonZeroU32::new(now));
    }

    fn add_offer(&mut self, path: Meeting) {
        let best = self.offers.last().map(|last| last.best).filter(|best| best.cost <= path.cost).unwrap_or(path);
        self.offers.push(Offer { event: self.events.len(), path, best });
    }

    fn solution(&self, goal: NodeId) -> Solution<String, String> {
        let g = |node| self.g(node);
        // On the backward side the move is kept by the node that it leaves. The two nodes of a meeting have none.
        let step = |pair: &[NodeId]| {
            let (parent, child) = [(pair[0], pair[1]), (pair[1], pair[0])]
                .into_iter()
                .find(|&(parent, child)| self.node(child).parent == Some(parent))?;
            let cost: Cost = g(child).checked_sub(g(parent)).unwrap_or_default();
            Some(Successor::new(self.actions.get(self.node(child).action).into(), self.spelling(pair[1]).into(), cost))
        };
        let cost = self.meeting().map_or(g(goal), |meeting| meeting.cost);
        Solution { cost, moves: self.solution_path().windows(2).filter_map(step).collect() }
    }
}

impl Recursion {
    fn add(&mut self, event: RecordedEvent, checked: &Checked, now: u32) {
        self.f.push(checked.f);
        if let RecordedEvent::Expand(node) | RecordedEvent::BackUp(node) = event {
            self.visits.insert((node, now));
        }
        if let RecordedEvent::Expand(_) = event {
            self.limits.push(checked.limit.unwrap_or(Score::INFINITE));
        }
    }
}
