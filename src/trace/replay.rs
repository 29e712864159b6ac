//! A whole search, checked and held in memory. Every renderer works from this alone.

use petgraph::graph::{DiGraph, NodeIndex};

use super::StateId;
use super::referee::Referee;
use crate::base::error::Result;
use crate::base::host::Host;
use crate::base::string_table::StringTable;
use crate::problems::SearchResult;
use crate::search::{Cost, Discard, Event, Fate, NodeId, Outcome, Score, Solution, Successor, Summary, Values};
use crate::setup::{EventSink, Setup};

/// Time is counted in events: at time t, the first t events have happened.
pub(crate) struct Replay {
    setup: Setup,
    /// A node's index is its number. Iterative deepening grows one tree a pass.
    tree: DiGraph<Node, ()>,
    events: Vec<RecordedEvent>,
    /// The index in `events` of each expansion.
    expansions: Vec<u32>,
    bounds: Vec<Score>,
    states: StringTable,
    actions: StringTable,
    /// The same number of values for each state.
    h_terms: Vec<u32>,
    result: SearchResult,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum RecordedEvent {
    /// A pass begins; they are counted from 0.
    Iteration(usize),
    Generate(Generation),
    Expand(NodeId),
    Discard(NodeId, Discard),
    Goal(NodeId),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Generation {
    pub parent: Option<NodeId>,
    pub action: u32,
    pub state: StateId,
    pub values: Values,
    pub fate: Fate,
}

#[derive(Debug, Clone, Copy)]
struct Node {
    state: StateId,
    /// The indices of the events that made it, took it from the open list, and replaced it.
    born: u32,
    taken: Option<std::num::NonZeroU32>,
    replaced: Option<std::num::NonZeroU32>,
}

/// Where a node stands at some time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NodeStatus {
    Open,
    Closed,
    Discarded(Discard),
    /// A cheaper path to its state made the given node.
    Replaced(NodeId),
    Goal,
}

impl Replay {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn result(&self) -> &SearchResult {
        &self.result
    }

    pub fn events(&self) -> &[RecordedEvent] {
        &self.events
    }

    pub fn node_count(&self) -> usize {
        self.tree.node_count()
    }

    pub fn expansion_count(&self) -> usize {
        self.expansions.len()
    }

    pub fn bounds(&self) -> &[Score] {
        &self.bounds
    }

    pub fn states(&self) -> &StringTable {
        &self.states
    }

    pub fn actions(&self) -> &StringTable {
        &self.actions
    }

    pub fn h_terms(&self, state: StateId) -> &[u32] {
        let each = self.h_terms.len() / self.states.len();
        &self.h_terms[state as usize * each..][..each]
    }

    /// The index of the event that made the node.
    pub fn born(&self, node: NodeId) -> usize {
        self.tree[NodeIndex::from(node)].born as usize
    }

    pub fn node(&self, node: NodeId) -> &Generation {
        match &self.events[self.born(node)] {
            RecordedEvent::Generate(generation) => generation,
            _ => unreachable!("a node is born of a generate event"),
        }
    }

    pub fn spelling(&self, node: NodeId) -> &str {
        self.states.get(self.tree[NodeIndex::from(node)].state)
    }

    /// The start's spelling; empty if there was no search.
    pub fn start(&self) -> &str {
        if self.node_count() > 0 { self.spelling(0) } else { "" }
    }

    pub fn f(&self, node: NodeId) -> Score {
        self.setup.rules.f(self.node(node).values)
    }

    /// In move order.
    pub fn children(&self, node: NodeId) -> Vec<NodeId> {
        let mut children: Vec<NodeId> = self.tree.neighbors(node.into()).map(|child| child.index() as NodeId).collect();
        children.reverse();
        children
    }

    /// From the start to `node`.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = std::iter::successors(Some(node), |&node| self.node(node).parent).collect();
        path.reverse();
        path
    }

    pub fn goal(&self) -> Option<NodeId> {
        if let Some(&RecordedEvent::Goal(node)) = self.events.last() { Some(node) } else { None }
    }

    /// The node's place in the order of expansion, from 1.
    pub fn expansion_number(&self, node: NodeId) -> Option<usize> {
        let taken = self.tree[NodeIndex::from(node)].taken?;
        self.expansions.binary_search(&taken.get()).ok().map(|index| index + 1)
    }

    /// The time at which a step begins.
    pub fn time_before(&self, step: usize) -> usize {
        step.checked_sub(1).map_or(0, |before| self.time_after(before))
    }

    pub fn status(&self, node: NodeId, time: usize) -> NodeStatus {
        let Node { taken, replaced, .. } = self.tree[NodeIndex::from(node)];
        let happened = |at: Option<std::num::NonZeroU32>| {
            at.map(|at| at.get() as usize).filter(|&at| at < time).map(|at| self.events[at])
        };
        match happened(replaced).or(happened(taken)) {
            Some(RecordedEvent::Generate(by)) => NodeStatus::Replaced(by.fate.node().unwrap_or_default()),
            Some(RecordedEvent::Expand(_)) => NodeStatus::Closed,
            Some(RecordedEvent::Discard(_, reason)) => NodeStatus::Discarded(reason),
            Some(RecordedEvent::Goal(_)) => NodeStatus::Goal,
            Some(RecordedEvent::Iteration(_)) | None => NodeStatus::Open,
        }
    }

    /// Step 0 is the start, step N is expansion N, and the last step is how the search ends.
    pub fn last_step(&self) -> usize {
        self.expansions.len() + usize::from(!self.events.is_empty())
    }

    /// The time at which a step is over.
    pub fn time_after(&self, step: usize) -> usize {
        let from = match step {
            _ if step >= self.last_step() => return self.events.len(),
            0 => self.born(0),
            _ => self.expansions[step - 1] as usize,
        };
        from + 1
            + self.events[from + 1..].iter().take_while(|event| matches!(event, RecordedEvent::Generate(_))).count()
    }

    /// The log's events again, each with its `h_terms`.
    pub fn spelled_events(&self) -> impl Iterator<Item = (Event<&str, &str>, &[u32])> {
        self.events.iter().map(|&event| match event {
            RecordedEvent::Iteration(pass) => (Event::Iteration { bound: self.bounds[pass] }, &[][..]),
            RecordedEvent::Generate(Generation { parent, action, state, values, fate }) => {
                let from = parent.map(|parent| (parent, self.actions.get(action)));
                let f = self.setup.rules.f(values);
                (
                    Event::Generate { from, state: self.states.get(state), g: values.g, h: values.h, f, fate },
                    self.h_terms(state),
                )
            }
            RecordedEvent::Expand(node) => {
                (Event::Expand { node, state: self.spelling(node), f: self.f(node) }, &[][..])
            }
            RecordedEvent::Discard(node, reason) => {
                (Event::Discard { node, state: self.spelling(node), f: self.f(node), reason }, &[][..])
            }
            RecordedEvent::Goal(node) => (Event::Goal { node, state: self.spelling(node), f: self.f(node) }, &[][..]),
        })
    }

    /// Searches, and keeps every event. A safety limit is an error.
    pub fn of(setup: &Setup, host: &dyn Host) -> Result<Self> {
        Self::record(setup, |sink| setup.record_if_it_fits(sink, host))
    }

    /// Builds a replay from the events that `search` hands to a sink. A safety limit is an error.
    pub fn record(setup: &Setup, search: impl FnOnce(&mut dyn EventSink) -> Result<SearchResult>) -> Result<Self> {
        let mut builder = ReplayBuilder::new(setup);
        let result = search(&mut builder)?;
        setup.refuse_if_limited(&result)?;
        builder.finish(result.outcome)
    }

    fn solution(&self, goal: NodeId) -> Solution<String, String> {
        let step = |pair: &[NodeId]| {
            let (parent, node) = (self.node(pair[0]), self.node(pair[1]));
            let cost: Cost = node.values.g.checked_sub(parent.values.g).unwrap_or_default();
            Successor::new(self.actions.get(node.action).into(), self.states.get(node.state).into(), cost)
        };
        Solution { cost: self.node(goal).values.g, moves: self.path_to(goal).windows(2).map(step).collect() }
    }
}

pub(super) struct ReplayBuilder<'a> {
    replay: Replay,
    referee: Referee<'a>,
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
            states: StringTable::default(),
            actions: StringTable::default(),
            h_terms: Vec::new(),
            result: Summary { outcome: Outcome::Exhausted, solution: None, counts: referee.counts() },
        };
        Self { replay, referee }
    }

    pub fn finish(mut self, outcome: Outcome) -> Result<Replay> {
        self.referee.check_outcome(outcome)?;
        let solution = self.replay.goal().map(|goal| self.replay.solution(goal));
        Ok(Replay { result: Summary { outcome, solution, counts: self.referee.counts() }, ..self.replay })
    }
}

impl EventSink for ReplayBuilder<'_> {
    fn accept(&mut self, event: Event<&str, &str>, h_terms: &[u32]) -> Result<()> {
        let replay = &mut self.replay;
        let known_states = replay.states.len() as StateId;
        let state = match event {
            Event::Generate { state, fate, .. } => {
                // The node that it repeats is quicker to find than its spelling.
                let earlier = fate
                    .earlier()
                    .filter(|&node| (node as usize) < replay.node_count())
                    .map(|node| replay.tree[NodeIndex::from(node)].state);
                earlier
                    .filter(|&known| replay.states.get(known) == state)
                    .unwrap_or_else(|| replay.states.number(state))
            }
            _ => 0,
        };
        self.referee.check(event, state, h_terms, &replay.states)?;

        let now = replay.events.len() as u32;
        let mut take = |node: NodeId, event| {
            replay.tree[NodeIndex::from(node)].taken = now.try_into().ok();
            event
        };
        let event = match event {
            Event::Goal { node, .. } => take(node, RecordedEvent::Goal(node)),
            Event::Discard { node, reason, .. } => take(node, RecordedEvent::Discard(node, reason)),
            Event::Expand { node, .. } => {
                replay.expansions.push(now);
                take(node, RecordedEvent::Expand(node))
            }
            Event::Iteration { bound } => {
                replay.bounds.push(bound);
                RecordedEvent::Iteration(replay.bounds.len() - 1)
            }
            Event::Generate { from, g, h, fate, .. } => {
                if state == known_states {
                    replay.h_terms.extend(h_terms);
                } else if !h_terms.is_empty() && replay.h_terms(state) != h_terms {
                    crate::base::error::refuse!("'h_terms' differ from those given for this state before");
                }
                let parent = from.map(|(parent, _)| parent);
                if fate.node().is_some() {
                    let node = replay.tree.add_node(Node { state, born: now, taken: None, replaced: None });
                    parent.map(|parent| replay.tree.add_edge(parent.into(), node, ()));
                    if let Some(earlier) = fate.earlier() {
                        replay.tree[NodeIndex::from(earlier)].replaced = now.try_into().ok();
                    }
                }
                let depth = parent.map_or(0, |parent| replay.node(parent).values.depth + 1);
                let action = replay.actions.number(from.map_or("", |(_, action)| action));
                RecordedEvent::Generate(Generation { parent, action, state, values: Values { g, h, depth }, fate })
            }
        };
        replay.events.push(event);
        Ok(())
    }
}
