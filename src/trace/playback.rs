//! Steps through a [`Replay`], keeping the open list in the engine's order.

use std::collections::BTreeSet;

use super::{RecordedEvent, Replay};
use crate::search::{Fate, GoalTest, NodeId};

/// Every node's rank, worked out once with the engine's own definition.
pub(crate) struct Ranking {
    /// Nodes, the first in rank first.
    pub order: Vec<NodeId>,
    /// By node: its index in `order`.
    pub place: Vec<u32>,
    /// By node: a number shared by the nodes that only the tie-break tells apart.
    pub tier: Vec<u32>,
}

impl Ranking {
    fn new(replay: &Replay) -> Self {
        let rules = &replay.setup().rules;
        let nodes = 0..replay.node_count() as NodeId;
        let mut ranks: Vec<_> =
            nodes.map(|node| rules.rank(node, replay.node(node).values, || replay.spelling(node).into())).collect();
        ranks.sort_unstable();
        let (mut place, mut tier) = (vec![0; ranks.len()], vec![0; ranks.len()]);
        let mut next_place = 0;
        for (number, tied) in (0..).zip(ranks.chunk_by(|one, other| one.first == other.first)) {
            for rank in tied {
                (place[rank.node as usize], tier[rank.node as usize]) = (next_place, number);
                next_place += 1;
            }
        }
        Self { order: ranks.into_iter().map(|rank| rank.node).collect(), place, tier }
    }
}

/// The lists as they stand at one time.
pub(crate) struct Playback<'a> {
    replay: &'a Replay,
    ranking: Ranking,
    time: usize,
    /// Places in the ranking.
    open: BTreeSet<u32>,
    open_in_tier: Vec<u32>,
    /// Each closed node, after the time at which it was closed.
    closed: BTreeSet<(usize, NodeId)>,
    closed_at: Vec<u32>,
    pass: Option<usize>,
}

impl<'a> Playback<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        Self {
            replay,
            ranking: Ranking::new(replay),
            time: 0,
            open: BTreeSet::new(),
            open_in_tier: vec![0; replay.node_count()],
            closed: BTreeSet::new(),
            closed_at: vec![0; replay.node_count()],
            pass: None,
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
        self.open.iter().map(|&place| self.ranking.order[place as usize])
    }

    /// In the order closed.
    pub fn closed(&self) -> impl ExactSizeIterator<Item = NodeId> + DoubleEndedIterator {
        self.closed.iter().map(|&(_, node)| node)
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
            RecordedEvent::Iteration(pass) => {
                self.pass = Some(pass);
                self.closed.clear();
            }
            RecordedEvent::Generate(generation) => {
                match generation.fate {
                    Fate::Improved { earlier, .. } => self.leave_open(earlier),
                    Fate::Reopened { earlier, .. } => {
                        _ = self.closed.remove(&(self.closed_at[earlier as usize] as usize, earlier))
                    }
                    Fate::Opened { .. } | Fate::Duplicate { .. } | Fate::OverBound => {}
                }
                if let Some(node) = generation.fate.node() {
                    self.open.insert(self.ranking.place[node as usize]);
                    self.open_in_tier[self.ranking.tier[node as usize] as usize] += 1;
                }
            }
            RecordedEvent::Expand(node) => {
                self.leave_open(node);
                self.closed.insert((self.time, node));
                self.closed_at[node as usize] = self.time as u32;
            }
            RecordedEvent::Discard(node, _) => self.leave_open(node),
            RecordedEvent::Goal(node) if self.replay.setup().rules.goal_test == GoalTest::Expand => {
                self.leave_open(node)
            }
            RecordedEvent::Goal(_) => {}
        }
    }

    fn leave_open(&mut self, node: NodeId) {
        self.open.remove(&self.ranking.place[node as usize]);
        self.open_in_tier[self.ranking.tier[node as usize] as usize] -= 1;
    }
}
