//! A whole search, checked and held in memory. Every renderer works from this alone.

mod builder;
mod history;

use std::collections::BTreeSet;
use std::num::NonZeroU32;
use std::sync::{Arc, OnceLock};

pub(super) use builder::ReplayBuilder;
pub(crate) use history::Offer;
use petgraph::graph::DiGraph;

use super::playback::Ranking;
use super::{Generation, RecordedEvent, StateId};
use crate::base::error::Result;
use crate::base::host::Host;
use crate::base::string_table::StringTable;
use crate::problems::SearchResult;
use crate::problems::course::Vocabulary;
use crate::search::{Cost, Event, NodeId, Score};
use crate::setup::{EventSink, Setup};

/// Time is counted in events: at time t, the first t events have happened, and the event with index t is next.
pub(crate) struct Replay {
    setup: Setup,
    /// A node's index is its number. Iterative deepening grows one tree a pass, and the backward side one a goal.
    tree: DiGraph<Node, ()>,
    events: Vec<RecordedEvent>,
    /// The index in `events` of each expansion.
    expansions: Vec<u32>,
    bounds: Vec<Score>,
    /// The index in `events` of each solution.
    solutions: Vec<u32>,
    offers: Vec<Offer>,
    recursion: Recursion,
    states: StringTable,
    actions: StringTable,
    /// The same number of values for each state.
    h_terms: Vec<u32>,
    result: SearchResult,
    ranking: OnceLock<Ranking>,
}

#[derive(Debug, Clone, Copy)]
struct Node {
    /// These two are in its event too, but in a long search an old event is slow to fetch.
    state: StateId,
    g: Cost,
    /// The indices of the events that made it, first took it off the open list, and replaced or forgot it.
    born: u32,
    taken: Option<NonZeroU32>,
    ended: Option<NonZeroU32>,
}

/// What only recursive best-first search needs, since it comes back to a node and changes its f.
#[derive(Default)]
struct Recursion {
    /// By event.
    f: Vec<Score>,
    /// By expansion; infinite where there is no limit.
    limits: Vec<Score>,
    /// Each node with the index of each of its expansions and back-ups.
    visits: BTreeSet<(NodeId, u32)>,
}

impl Replay {
    /// Searches, and keeps every event. A safety limit is an error.
    pub fn of(setup: &Setup, host: &dyn Host) -> Result<Self> {
        let mut builder = ReplayBuilder::for_own_search(setup);
        let result = setup.record_if_it_fits(&mut builder, host)?;
        builder.finish_search(&result)
    }

    /// Builds a replay from the events that `search` hands to a sink. A safety limit is an error.
    pub fn record(setup: &Setup, search: impl FnOnce(&mut dyn EventSink) -> Result<SearchResult>) -> Result<Self> {
        let mut builder = ReplayBuilder::new(setup);
        let result = search(&mut builder)?;
        builder.finish_search(&result)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// A log does not say in whose words it is to be shown.
    pub fn set_words(&mut self, words: Arc<Vocabulary>) {
        self.setup.words = words;
    }

    pub fn result(&self) -> &SearchResult {
        &self.result
    }

    /// As it stands before the first event.
    pub(super) fn ranking(&self) -> &Ranking {
        self.ranking.get_or_init(|| Ranking::new(self))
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

    /// The bound of each pass of iterative deepening.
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

    #[inline]
    fn kept(&self, node: NodeId) -> &Node {
        &self.tree.raw_nodes()[node as usize].weight
    }

    /// The index of the event that made the node.
    #[inline]
    pub fn born(&self, node: NodeId) -> usize {
        self.kept(node).born as usize
    }

    #[inline]
    pub fn node(&self, node: NodeId) -> &Generation {
        match &self.events[self.born(node)] {
            RecordedEvent::Generate(generation) => generation,
            _ => unreachable!("a node is born of a generate event"),
        }
    }

    #[inline]
    pub fn g(&self, node: NodeId) -> Cost {
        self.kept(node).g
    }

    #[inline]
    pub fn spelling(&self, node: NodeId) -> &str {
        self.states.get(self.kept(node).state)
    }

    /// The start's spelling; empty if there was no search.
    pub fn start(&self) -> &str {
        if self.node_count() > 0 { self.spelling(0) } else { "" }
    }

    /// In move order. A node that RBFS expands again has a new set of children each time, and these are all of them.
    pub fn children(&self, node: NodeId) -> Vec<NodeId> {
        let mut children: Vec<NodeId> = self.tree.neighbors(node.into()).map(|child| child.index() as NodeId).collect();
        children.reverse();
        children
    }

    /// From its root to `node`. On the backward side the root is a goal.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = std::iter::successors(Some(node), |&node| self.node(node).parent).collect();
        path.reverse();
        path
    }

    /// The node that ended the search. From both ends, it is the forward node where the sides meet.
    pub fn goal(&self) -> Option<NodeId> {
        if let Some(&RecordedEvent::Goal(node)) = self.events.last() { Some(node) } else { None }
    }

    /// The node's place in the order of expansion, from 1. If it was expanded again, this is the first time.
    pub fn expansion_number(&self, node: NodeId) -> Option<usize> {
        let taken = self.kept(node).taken?;
        self.expansions.binary_search(&taken.get()).ok().map(|index| index + 1)
    }

    /// Step 0 is the start, step N is expansion N, and the last step is how the search ends.
    pub fn last_step(&self) -> usize {
        self.expansions.len() + usize::from(!self.events.is_empty())
    }

    /// The step that the event with this index belongs to.
    pub fn step_of(&self, event: usize) -> usize {
        let begun = self.expansions.partition_point(|&index| index as usize <= event);
        begun + usize::from(event >= self.time_after(begun))
    }

    /// The time at which a step begins.
    pub fn time_before(&self, step: usize) -> usize {
        step.checked_sub(1).map_or(0, |before| self.time_after(before))
    }

    /// The time at which a step is over: its successors have been made, and any beyond the width pruned.
    pub fn time_after(&self, step: usize) -> usize {
        let from = match step {
            _ if step >= self.last_step() => return self.events.len(),
            0 => self.born(0),
            _ => self.expansions[step - 1] as usize,
        };
        from + 1 + self.events[from + 1..].iter().take_while(|event| event.follows_expansion()).count()
    }

    /// The log's events again, each with its `h_terms`.
    pub fn spelled_events(&self) -> impl Iterator<Item = (Event<&str, &str>, &[u32])> {
        (0..self.events.len()).map(|index| match self.events[index] {
            RecordedEvent::Generate(made) => (self.spelled_event(index), self.h_terms(made.state)),
            _ => (self.spelled_event(index), &[][..]),
        })
    }

    fn spelled_event(&self, index: usize) -> Event<&str, &str> {
        let (f, event) = (self.f_in_event(index), self.events[index]);
        let (state, side) = event.subject().map_or(("", None), |node| (self.spelling(node), self.node(node).side));
        match event {
            RecordedEvent::Iteration(_) => Event::Iteration { bound: f },
            RecordedEvent::Generate(Generation { parent, action, state, values, fate, side }) => {
                let from = parent.map(|parent| (parent, self.actions.get(action)));
                Event::Generate { from, state: self.states.get(state), g: values.g, h: values.h, f, fate, side }
            }
            RecordedEvent::Expand(node) => {
                Event::Expand { node, state, f, limit: self.limit_at(node, index + 1), side }
            }
            RecordedEvent::Discard(node, reason) => Event::Discard { node, state, f, reason },
            RecordedEvent::Goal(node) => Event::Goal { node, state, f, side },
            RecordedEvent::Prune(node, reason) => Event::Prune { node, state, f, reason },
            RecordedEvent::Solution(node) => Event::Solution { node, state, f },
            RecordedEvent::BackUp(node) => Event::BackUp { node, state, f },
        }
    }
}
