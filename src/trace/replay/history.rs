//! What changes as a search goes on: a node's status, f and limit, the bound, and the paths offered.

use std::num::NonZeroU32;

use super::{Node, Replay};
use crate::search::{Cost, Meeting, NodeId, Score};
use crate::trace::{NodeStatus, RecordedEvent};

/// A path offered in a search from both ends, when one side opens a state that the other has reached.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Offer {
    /// The index of the `generate` event that made it.
    pub event: usize,
    pub path: Meeting,
    /// The cheapest offered so far, this one included. Of equals it is the first.
    pub best: Meeting,
}

impl Replay {
    pub fn status(&self, node: NodeId, time: usize) -> NodeStatus {
        if time >= self.events.len() && self.goal() == Some(node) {
            return NodeStatus::Goal;
        }
        let Node { taken, ended, .. } = *self.kept(node);
        let happened = |at: Option<NonZeroU32>| at.map(|at| at.get() as usize).filter(|&at| at < time);
        let Some(index) = happened(ended).or_else(|| self.visits(node, time).next()).or(happened(taken)) else {
            return NodeStatus::Open;
        };
        match self.events[index] {
            RecordedEvent::Generate(by) => NodeStatus::Replaced(by.fate.node().unwrap_or_default()),
            RecordedEvent::Expand(_) => NodeStatus::Closed,
            RecordedEvent::Discard(_, reason) => NodeStatus::Discarded(reason),
            RecordedEvent::Prune(_, reason) => NodeStatus::Pruned(reason),
            RecordedEvent::Solution(_) => NodeStatus::Solution,
            RecordedEvent::BackUp(parent) if parent != node => NodeStatus::Forgotten,
            RecordedEvent::BackUp(_) if self.f_in_event(index).is_infinite() => NodeStatus::Closed,
            RecordedEvent::BackUp(_) => NodeStatus::Open,
            RecordedEvent::Goal(_) | RecordedEvent::Iteration(_) => unreachable!("no node points to these events"),
        }
    }

    /// Each back-up of RBFS: its place among the events, and its node.
    pub fn back_ups(&self) -> impl Iterator<Item = (usize, NodeId)> {
        let events = if self.setup.rules.algorithm.backs_up() { &self.events[..] } else { &[] };
        events.iter().enumerate().filter_map(|(index, event)| match *event {
            RecordedEvent::BackUp(node) => Some((index, node)),
            _ => None,
        })
    }

    /// The f that an event gives its node or successor; for a new pass, the bound.
    pub fn f_in_event(&self, index: usize) -> Score {
        self.recursion.f.get(index).copied().unwrap_or_else(|| match self.events[index] {
            RecordedEvent::Iteration(pass) => self.bounds[pass],
            RecordedEvent::Generate(made) => self.setup.rules.f(made.values),
            event => self.setup.rules.f(self.node(event.subject().unwrap_or_default()).values),
        })
    }

    /// The f that a node was made with. In RBFS that may be its parent's, and above its own g + h.
    pub fn f(&self, node: NodeId) -> Score {
        self.f_in_event(self.born(node))
    }

    /// A node's present f: in RBFS, the last value backed up to it, if any.
    pub fn f_at(&self, node: NodeId, time: usize) -> Score {
        self.f_in_event(self.visits(node, time).next().unwrap_or_else(|| self.born(node)))
    }

    /// In RBFS, each value that has been backed up to the node so far, the earliest first.
    pub fn backed_up_to(&self, node: NodeId, time: usize) -> Vec<Score> {
        let back_ups = self.visits(node, time).filter(|&index| matches!(self.events[index], RecordedEvent::BackUp(_)));
        let mut values: Vec<Score> = back_ups.map(|index| self.f_in_event(index)).collect();
        values.reverse();
        values
    }

    /// In RBFS, the limit of the latest call on this node; `None` if there was no call, or no limit.
    pub fn limit_at(&self, node: NodeId, time: usize) -> Option<Score> {
        let expansion = self.expansions.binary_search(&(self.last_call(node, time)? as u32)).ok()?;
        Some(self.recursion.limits[expansion]).filter(|limit| !limit.is_infinite())
    }

    /// In RBFS, the nodes that the latest call on this node opened. Backing it up forgets them.
    pub fn successors_at(&self, node: NodeId, time: usize) -> impl Iterator<Item = NodeId> {
        let after_call = self.last_call(node, time).map_or(&[][..], |call| &self.events[call + 1..]);
        let made = after_call.iter().map_while(|event| match event {
            RecordedEvent::Generate(made) => Some(made),
            _ => None,
        });
        made.filter_map(|made| made.fate.node())
    }

    fn last_call(&self, node: NodeId, time: usize) -> Option<usize> {
        self.visits(node, time).find(|&index| matches!(self.events[index], RecordedEvent::Expand(_)))
    }

    /// The indices of the events so far in which RBFS expanded or backed up the node, the latest first.
    fn visits(&self, node: NodeId, time: usize) -> impl Iterator<Item = usize> {
        self.recursion.visits.range((node, 0)..(node, time as u32)).rev().map(|&(_, index)| index as usize)
    }

    /// The goals that branch and bound has taken so far, each cheaper than the one before.
    pub fn solutions_at(&self, time: usize) -> impl DoubleEndedIterator<Item = NodeId> {
        let so_far = &self.solutions[..self.solutions.partition_point(|&index| (index as usize) < time)];
        so_far.iter().filter_map(|&index| self.events[index as usize].subject())
    }

    /// The bound of branch and bound: the cost of its last solution, or else the one that it was given.
    pub fn bound_at(&self, time: usize) -> Option<Cost> {
        self.solutions_at(time).next_back().map(|goal| self.node(goal).values.g).or(self.setup.rules.bound)
    }

    /// The paths that the two sides have offered so far, oldest first.
    pub fn offers_at(&self, time: usize) -> &[Offer] {
        &self.offers[..self.offers.partition_point(|offer| offer.event < time)]
    }

    /// Where the two sides of the path found meet, if the search was from both ends and was finished.
    pub fn meeting(&self) -> Option<Meeting> {
        self.goal().and(self.offers.last()).map(|offer| offer.best)
    }

    /// The nodes of the path found, from the start to the goal. From both ends, it has both nodes of the meeting.
    pub fn solution_path(&self) -> Vec<NodeId> {
        let mut path = self.goal().map(|goal| self.path_to(goal)).unwrap_or_default();
        path.extend(self.meeting().into_iter().flat_map(|meeting| self.path_to(meeting.backward).into_iter().rev()));
        path
    }
}
