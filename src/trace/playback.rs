//! Steps through a [`Replay`], keeping the open list in the engine's order.

use std::collections::VecDeque;

use super::place_set::PlaceSet;
use super::{RecordedEvent, Replay};
use crate::search::{Fate, NodeId, Side};

/// Every node's rank, worked out once with the engine's own definition. A node that RBFS backs up
/// has a further rank for each new f.
#[derive(Clone)]
pub(crate) struct Ranking {
    /// The node that has each rank, the first in rank first.
    pub order: Vec<NodeId>,
    /// By node: the index in `order` of its present rank.
    pub place: Vec<u32>,
    /// By node: a number shared by the nodes that only the tie-break tells apart at present.
    pub tier: Vec<u32>,
    /// The place and the tier that each back-up still to come gives its node.
    backed_up: VecDeque<(u32, u32)>,
}

impl Ranking {
    pub(super) fn new(replay: &Replay) -> Self {
        let rules = &replay.setup().rules;
        let births = (0..replay.node_count() as NodeId).map(|node| (replay.born(node), node));
        let entry = |((event, node), number): ((usize, NodeId), u32)| {
            let rank = rules.rank(node, replay.node(node).values, || replay.spelling(node).into());
            let rank = if rules.algorithm.backs_up() { rank.with_f(replay.f_in_event(event)) } else { rank };
            (rank, replay.node(node).side, number)
        };
        let mut entries: Vec<_> = births.chain(replay.back_ups()).zip(0..).map(entry).collect();
        // On a tie between the sides of a search from both ends, the forward side goes first.
        entries.sort_unstable_by(|one, other| (one.0.first, one.1, &one.0).cmp(&(other.0.first, other.1, &other.0)));
        let (mut place, mut tier) = (vec![0; entries.len()], vec![0; entries.len()]);
        let tiers = entries.chunk_by(|one, other| (one.0.first, one.1) == (other.0.first, other.1));
        let in_order = (0..).zip(tiers).flat_map(|(tier, tied)| tied.iter().map(move |entry| (entry.2 as usize, tier)));
        for (next_place, (number, its_tier)) in (0..).zip(in_order) {
            (place[number], tier[number]) = (next_place, its_tier);
        }
        let backed_up = place.drain(replay.node_count()..).zip(tier.drain(replay.node_count()..)).collect();
        Self { order: entries.into_iter().map(|(rank, ..)| rank.node).collect(), place, tier, backed_up }
    }
}

/// The open list as it stands at one time.
///
/// In RBFS, the open nodes are those waiting beside the current path, the deepest first.
/// From both ends, the list holds both sides.
pub(crate) struct Playback<'a> {
    replay: &'a Replay,
    ranking: Ranking,
    time: usize,
    open: PlaceSet,
    open_in_tier: Vec<u32>,
    /// The same list for each side, if there are two sides.
    open_by_side: [PlaceSet; 2],
    pass: Option<usize>,
}

impl<'a> Playback<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        let ranking = replay.ranking().clone();
        let empty = || PlaceSet::new(ranking.order.len());
        Self {
            replay,
            time: 0,
            open: empty(),
            open_by_side: [empty(), empty()],
            open_in_tier: vec![0; ranking.order.len()],
            pass: None,
            ranking,
        }
    }

    pub fn ranking(&self) -> &Ranking {
        &self.ranking
    }

    pub fn time(&self) -> usize {
        self.time
    }

    /// The pass of iterative deepening that is under way, from 0.
    pub fn pass(&self) -> Option<usize> {
        self.pass
    }

    /// The first in rank first.
    pub fn open(&self) -> impl ExactSizeIterator<Item = NodeId> {
        self.open_on(None)
    }

    /// One side's open list in a search from both ends; with no side, the whole list.
    pub fn open_on(&self, side: Option<Side>) -> impl ExactSizeIterator<Item = NodeId> {
        side.map_or(&self.open, |side| &self.open_by_side[side as usize]).iter().map(|place| self.ranking.order[place])
    }

    /// How many open nodes rank with this one, before the tie-break; itself included if it is open.
    pub fn open_in_tier_of(&self, node: NodeId) -> usize {
        self.open_in_tier[self.ranking.tier[node as usize] as usize] as usize
    }

    /// Time only goes forward.
    pub fn advance_to(&mut self, time: usize) {
        while self.time < time {
            self.apply(self.replay.events()[self.time]);
            self.time += 1;
        }
    }

    fn apply(&mut self, event: RecordedEvent) {
        match event {
            RecordedEvent::Iteration(pass) => self.pass = Some(pass),
            RecordedEvent::Generate(generation) => {
                if let Fate::Improved { earlier, .. } = generation.fate {
                    self.leave_open(earlier);
                }
                generation.fate.node().into_iter().for_each(|node| self.enter_open(node));
            }
            RecordedEvent::Expand(node)
            | RecordedEvent::Discard(node, _)
            | RecordedEvent::Prune(node, _)
            | RecordedEvent::Solution(node) => self.leave_open(node),
            RecordedEvent::Goal(node) if self.replay.setup().rules.takes_goal() => self.leave_open(node),
            RecordedEvent::Goal(_) => {}
            RecordedEvent::BackUp(node) => self.back_up(node),
        }
    }

    fn back_up(&mut self, node: NodeId) {
        for successor in self.replay.successors_at(node, self.time) {
            self.leave_open(successor);
        }
        let Ranking { place, tier, backed_up, .. } = &mut self.ranking;
        (place[node as usize], tier[node as usize]) = backed_up.pop_front().expect("each back-up has been ranked");
        if !self.replay.f_in_event(self.time).is_infinite() {
            self.enter_open(node);
        }
    }

    fn enter_open(&mut self, node: NodeId) {
        let place = self.ranking.place[node as usize] as usize;
        self.open.insert(place);
        self.open_in_tier[self.ranking.tier[node as usize] as usize] += 1;
        if let Some(side) = self.replay.node(node).side {
            self.open_by_side[side as usize].insert(place);
        }
    }

    fn leave_open(&mut self, node: NodeId) {
        let place = self.ranking.place[node as usize] as usize;
        self.open_in_tier[self.ranking.tier[node as usize] as usize] -= u32::from(self.open.remove(place));
        if let Some(side) = self.replay.node(node).side {
            self.open_by_side[side as usize].remove(place);
        }
    }
}
