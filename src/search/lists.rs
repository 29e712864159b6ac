//! The open and closed lists, and the rules that move nodes between them.
//!
//! The engine drives these to search; the log reader drives them to check what a log claims.

use std::hash::Hash;
use std::ops::Index;

use super::frontier::{Frontier, Slot};
use super::reached::{CurrentPath, Reached};
use super::{
    Algorithm, Cost, Counts, Discard, Duplicates, Fate, Limit, NodeId, Outcome, Rules, Score, Solution, Successor,
    Values,
};

pub(crate) struct Node<S, A> {
    pub state: S,
    pub id: NodeId,
    /// The start is its own parent.
    pub parent: Slot,
    pub depth: u32,
    g: Cost,
    h: Cost,
    action: Option<A>,
    status: Status,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Open,
    Closed,
    /// Replaced or discarded.
    Gone,
}

impl<S, A> Node<S, A> {
    #[inline]
    pub fn values(&self) -> Values {
        Values { g: self.g, h: self.h, depth: self.depth }
    }
}

pub(crate) struct Lists<S, A, F> {
    rules: Rules,
    duplicates: Duplicates,
    nodes: Vec<Node<S, A>>,
    frontier: F,
    reached: Reached,
    path: CurrentPath,
    open_now: u64,
    counts: Counts,
    depth_limit: Option<u32>,
    f_limit: Option<Score>,
    /// The least bound that would have let in something that this pass left out.
    least_beyond: Option<Score>,
}

impl<S, A, F> Index<Slot> for Lists<S, A, F> {
    type Output = Node<S, A>;

    #[inline]
    fn index(&self, slot: Slot) -> &Node<S, A> {
        &self.nodes[slot as usize]
    }
}

impl<S: Clone + Eq + Hash, A: Clone, F: Frontier> Lists<S, A, F> {
    pub fn new(rules: Rules, frontier: F) -> Self {
        Self {
            rules,
            duplicates: rules.duplicates(),
            nodes: Vec::new(),
            frontier,
            reached: Reached::default(),
            path: CurrentPath::default(),
            open_now: 0,
            counts: Counts::default(),
            depth_limit: rules.depth_limit,
            f_limit: None,
            least_beyond: None,
        }
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// A node's number, state and f.
    #[inline]
    pub fn about(&self, slot: Slot) -> (NodeId, &S, Score) {
        let node = &self[slot];
        (node.id, &node.state, self.rules.f(node.values()))
    }

    pub fn first_bound(&self, start_estimate: Cost) -> Option<Score> {
        self.rules.algorithm.deepens().then(|| self.rules.f(Values { h: start_estimate, ..Values::default() }))
    }

    pub fn next_bound(&self) -> Option<Score> {
        self.least_beyond.filter(|_| self.rules.algorithm.deepens())
    }

    pub fn outcome_when_empty(&self) -> Outcome {
        if self.least_beyond.is_some() { Outcome::Cutoff } else { Outcome::Exhausted }
    }

    /// Forgets the last pass, whose open list has run empty.
    pub fn begin_pass(&mut self, bound: Score) {
        self.nodes.clear();
        self.path = CurrentPath::default();
        self.least_beyond = None;
        if self.rules.algorithm == Algorithm::IdaStar {
            self.f_limit = Some(bound);
        } else {
            self.depth_limit = Some(bound.to_f64().round() as u32);
        }
    }

    /// The open node that ranks first. The caller must close it, discard it or end the search.
    #[inline(always)]
    pub fn best(&mut self) -> Option<Slot> {
        loop {
            let slot = self.frontier.pop()?;
            if self[slot].status == Status::Open {
                if !self.duplicates.remembers_states()
                    && let Some(live) = self.frontier.live_slots()
                {
                    self.nodes.truncate(live as usize);
                }
                return Some(slot);
            }
        }
    }

    #[inline(always)]
    pub fn reason_to_discard(&self, slot: Slot) -> Option<Discard> {
        let node = &self[slot];
        if self.depth_limit == Some(node.depth) {
            Some(Discard::Depth)
        } else if self.duplicates == Duplicates::Expanded {
            self.reached.find(&node.state, &self.nodes).map(|earlier| Discard::Duplicate { earlier: self[earlier].id })
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn limit_before_expanding(&self, slot: Slot) -> Option<Limit> {
        let held = if self.rules.counts_freed_nodes { self.counts.opened } else { self.nodes.len() as u64 };
        if self.rules.max_expansions == Some(self.counts.expanded) {
            Some(Limit::Expansions)
        } else if held > u64::from(self.rules.max_nodes) {
            Some(Limit::Nodes)
        } else if self[slot].g > Cost::LARGEST_PATH {
            Some(Limit::Cost)
        } else {
            None
        }
    }

    pub fn take_goal(&mut self) {
        self.counts.taken += 1;
    }

    #[inline(always)]
    pub fn close(&mut self, slot: Slot) {
        self.take(slot, Status::Closed);
        self.counts.expanded += 1;
        match self.duplicates {
            Duplicates::Expanded => self.reached.insert(slot, &self.nodes),
            Duplicates::Path => self.path.move_to(slot, &self.nodes),
            _ => {}
        }
    }

    #[inline]
    pub fn discard(&mut self, slot: Slot, reason: Discard) {
        self.take(slot, Status::Gone);
        match reason {
            Discard::Depth => self.least_beyond = Some(Score::whole(i64::from(self[slot].depth) + 1)),
            Discard::Duplicate { .. } => self.counts.duplicates += 1,
        }
    }

    #[inline(always)]
    fn take(&mut self, slot: Slot, status: Status) {
        self.nodes[slot as usize].status = status;
        self.open_now -= 1;
        self.counts.taken += 1;
    }

    /// Counts a successor and decides its fate. If that is a node, [`open`](Self::open) must follow.
    #[inline(always)]
    pub fn judge(&mut self, parent: Option<Slot>, state: &S, values: Values) -> Fate {
        // Numbers wrap only in a search too long to record, where nobody reads them.
        let node = self.counts.opened as NodeId;
        let Some(parent) = parent else { return Fate::Opened { node } };
        self.counts.generated += 1;
        if let Some(earlier) = self.earlier(parent, state) {
            let (cheaper, status, earlier) = (values.g < earlier.g, earlier.status, earlier.id);
            return match self.duplicates {
                Duplicates::Reopen | Duplicates::Closed if cheaper && status == Status::Open => {
                    Fate::Improved { node, earlier }
                }
                Duplicates::Reopen if cheaper => Fate::Reopened { node, earlier },
                _ => {
                    self.counts.duplicates += 1;
                    Fate::Duplicate { earlier }
                }
            };
        }
        if let Some(limit) = self.f_limit {
            let f = self.rules.f(values);
            if f > limit {
                self.least_beyond = Some(self.least_beyond.map_or(f, |least| least.min(f)));
                return Fate::OverBound;
            }
        }
        Fate::Opened { node }
    }

    /// The node that the duplicates rule holds `state` against.
    #[inline(always)]
    fn earlier(&self, parent: Slot, state: &S) -> Option<&Node<S, A>> {
        let parent = &self[parent];
        let grandparent = &self[parent.parent];
        let undoes_move = parent.depth > 0 && grandparent.state == *state;
        match self.duplicates {
            Duplicates::None | Duplicates::Expanded => None,
            Duplicates::Parent => undoes_move.then_some(grandparent),
            // The commonest duplicate needs no look-up.
            _ if undoes_move && grandparent.status == Status::Closed => Some(grandparent),
            Duplicates::Path => self.path.find(state, &self.nodes).map(|slot| &self[slot]),
            _ => self.reached.find(state, &self.nodes).map(|slot| &self[slot]),
        }
    }

    #[inline(always)]
    pub fn open(
        &mut self,
        from: Option<(Slot, A)>,
        state: S,
        values: Values,
        fate: Fate,
        spell: impl FnOnce(&S) -> String,
    ) -> Slot {
        let (slot, id) = (self.nodes.len() as Slot, self.counts.opened as NodeId);
        let (parent, action) = from.map_or((slot, None), |(parent, action)| (parent, Some(action)));
        self.frontier.push(slot, id, values, || spell(&state));
        let Values { g, h, depth } = values;
        self.nodes.push(Node { state, id, parent, depth, g, h, action, status: Status::Open });
        if let Some(earlier) = fate.earlier() {
            // Nodes are replaced only in searches of one pass, where a number is also a slot.
            self.open_now -= u64::from(self[earlier].status == Status::Open);
            self.nodes[earlier as usize].status = Status::Gone;
            self.reached.replace(earlier, slot, &self.nodes);
        } else if matches!(self.duplicates, Duplicates::Reopen | Duplicates::Closed | Duplicates::Seen) {
            self.reached.insert(slot, &self.nodes);
        }
        self.open_now += 1;
        self.counts.opened += 1;
        self.counts.max_open = self.counts.max_open.max(self.open_now);
        slot
    }

    pub fn solution(&self, goal: Slot) -> Solution<S, A> {
        let mut moves = Vec::new();
        let mut node = &self[goal];
        while let Some(action) = &node.action {
            let parent = &self[node.parent];
            moves.push(Successor::new(
                action.clone(),
                node.state.clone(),
                node.g.checked_sub(parent.g).unwrap_or_default(),
            ));
            node = parent;
        }
        moves.reverse();
        Solution { cost: self[goal].g, moves }
    }
}
