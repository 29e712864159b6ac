//! The open and closed lists, and the rules that move nodes between them.
//!
//! The engine drives these to search; the log reader drives them to check what a log claims.

use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::Index;

use super::bound::Bound;
use super::fixed_rules::{AnyRules, FixedRules};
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

pub(crate) struct Lists<S, A, F, C = AnyRules> {
    rules: Rules,
    fixed: PhantomData<C>,
    nodes: Vec<Node<S, A>>,
    frontier: F,
    reached: Reached,
    path: CurrentPath,
    /// The parent of the node being expanded.
    came_from: Option<(S, Slot)>,
    open_now: u64,
    counts: Counts,
    depth_limit: Option<u32>,
    bound: Bound,
}

impl<S, A, F, C> Index<Slot> for Lists<S, A, F, C> {
    type Output = Node<S, A>;

    #[inline]
    fn index(&self, slot: Slot) -> &Node<S, A> {
        &self.nodes[slot as usize]
    }
}

impl<S: Clone + Eq + Hash, A: Clone, F: Frontier, C: FixedRules> Lists<S, A, F, C> {
    pub fn new(rules: Rules, frontier: F) -> Self {
        Self {
            rules: Rules { duplicates: Some(rules.duplicates()), ..rules },
            fixed: PhantomData,
            nodes: Vec::new(),
            frontier,
            reached: Reached::default(),
            path: CurrentPath::default(),
            came_from: None,
            open_now: 0,
            counts: Counts::default(),
            depth_limit: rules.depth_limit,
            bound: Bound::default(),
        }
    }

    #[inline(always)]
    pub fn rules(&self) -> Rules {
        C::known(&self.rules)
    }

    pub fn counts(&self) -> Counts {
        Counts { max_open: self.counts.max_open.max(self.open_now), ..self.counts }
    }

    /// A node's number, state and f.
    #[inline]
    pub fn about(&self, slot: Slot) -> (NodeId, &S, Score) {
        let node = &self[slot];
        (node.id, &node.state, self.rules().f(node.values()))
    }

    pub fn first_bound(&self, start_estimate: Cost) -> Option<Score> {
        self.rules().algorithm.deepens().then(|| self.rules().f(Values { h: start_estimate, ..Values::default() }))
    }

    pub fn next_bound(&self) -> Option<Score> {
        self.bound.least_beyond().filter(|_| self.rules().algorithm.deepens())
    }

    pub fn outcome_when_empty(&self) -> Outcome {
        if self.bound.least_beyond().is_some() { Outcome::Cutoff } else { Outcome::Exhausted }
    }

    /// Forgets the last pass, whose open list has run empty.
    pub fn begin_pass(&mut self, bound: Score) {
        self.nodes.clear();
        self.path = CurrentPath::default();
        self.bound = Bound::new(bound);
        if self.rules().algorithm == Algorithm::IterativeDeepening {
            self.depth_limit = Some(bound.to_f64().round() as u32);
        }
    }

    /// The open node that ranks first. The caller must close it, discard it or end the search.
    #[inline(always)]
    pub fn best(&mut self) -> Option<Slot> {
        loop {
            let slot = self.frontier.pop(&self.rules())?;
            // Only a search that remembers states replaces nodes, and only one that does not can free them.
            let remembers = self.rules().duplicates().remembers_states();
            if !remembers || self[slot].status == Status::Open {
                if !remembers && let Some(live) = self.frontier.live_slots() {
                    self.nodes.truncate(live as usize);
                }
                return Some(slot);
            }
        }
    }

    #[inline(always)]
    pub fn reason_to_discard(&mut self, slot: Slot, number: impl FnOnce(&S) -> Option<u32>) -> Option<Discard> {
        let node = &self.nodes[slot as usize];
        if C::FIXED.is_none() && self.depth_limit == Some(node.depth) {
            Some(Discard::Depth)
        } else if self.rules().duplicates() == Duplicates::Expanded {
            self.reached
                .find(&node.state, number(&node.state), &self.nodes)
                .map(|earlier| Discard::Duplicate { earlier: self[earlier].id })
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn limit_before_expanding(&self, slot: Slot) -> Option<Limit> {
        let held = if self.rules().counts_freed_nodes { self.counts.opened } else { self.nodes.len() as u64 };
        if self.rules().max_expansions == Some(self.counts.expanded) {
            Some(Limit::Expansions)
        } else if held > u64::from(self.rules().max_nodes) {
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
        let parent = self[slot].parent;
        if self.rules().duplicates() != Duplicates::None {
            self.came_from = (parent != slot).then(|| (self[parent].state.clone(), parent));
        }
        match self.rules().duplicates() {
            Duplicates::Expanded => self.reached.record(slot, None, &self.nodes),
            Duplicates::Path => self.path.move_to(slot, &self.nodes),
            _ => {}
        }
    }

    #[inline]
    pub fn discard(&mut self, slot: Slot, reason: Discard) {
        self.take(slot, Status::Gone);
        match reason {
            Discard::Depth => self.bound.note_beyond(Score::whole(i64::from(self[slot].depth) + 1)),
            Discard::Duplicate { .. } => self.counts.duplicates += 1,
        }
    }

    #[inline(always)]
    fn take(&mut self, slot: Slot, status: Status) {
        self.nodes[slot as usize].status = status;
        // The open list is at its largest just before a node is taken, or at the very end.
        self.counts.max_open = self.counts.max_open.max(self.open_now);
        self.open_now -= 1;
        self.counts.taken += 1;
    }

    /// Counts a successor and decides its fate. If that is a node, [`open`](Self::open) must follow.
    #[inline(always)]
    pub fn judge(
        &mut self,
        parent: Option<Slot>,
        state: &S,
        values: Values,
        number: impl FnOnce(&S) -> Option<u32>,
    ) -> Fate {
        let rules = self.rules();
        // Numbers wrap only in a search too long to record, where nobody reads them.
        let node = self.counts.opened as NodeId;
        self.counts.generated += u64::from(parent.is_some());
        if let Some(slot) = self.earlier(parent, state, number) {
            let found = || &self.nodes[slot as usize];
            // A search that remembers states has one pass and frees nothing, so a slot is also a number.
            let earlier = if rules.duplicates().remembers_states() { slot } else { found().id };
            return match rules.duplicates() {
                Duplicates::Reopen | Duplicates::Closed if values.g < found().g && found().status == Status::Open => {
                    Fate::Improved { node, earlier }
                }
                Duplicates::Reopen if values.g < found().g => Fate::Reopened { node, earlier },
                _ => {
                    self.counts.duplicates += 1;
                    Fate::Duplicate { earlier }
                }
            };
        }
        if rules.algorithm == Algorithm::IdaStar && self.bound.leaves_out(&rules, values) {
            return Fate::OverBound;
        }
        Fate::Opened { node }
    }

    /// The node that the duplicates rule holds `state` against.
    #[inline(always)]
    fn earlier(&mut self, parent: Option<Slot>, state: &S, number: impl FnOnce(&S) -> Option<u32>) -> Option<Slot> {
        let undone =
            || self.came_from.as_ref().filter(|(before, _)| parent.is_some() && before == state).map(|&(_, slot)| slot);
        match self.rules().duplicates() {
            Duplicates::None | Duplicates::Expanded => None,
            Duplicates::Parent => undone(),
            Duplicates::Path => undone().or_else(|| self.path.find(state, &self.nodes)),
            _ => match number(state) {
                // The commonest duplicate needs no hashing.
                None if undone().is_some_and(|slot| self[slot].status == Status::Closed) => undone(),
                number => self.reached.find(state, number, &self.nodes),
            },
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
        self.frontier.push(&self.rules(), slot, id, values, || spell(&state));
        let Values { g, h, depth } = values;
        if self.nodes.len() == self.nodes.capacity() {
            self.make_room();
        }
        self.nodes.push(Node { state, id, parent, depth, g, h, action, status: Status::Open });
        if let Some(earlier) = fate.earlier() {
            self.open_now -= u64::from(self[earlier].status == Status::Open);
            self.nodes[earlier as usize].status = Status::Gone;
        }
        if matches!(self.rules().duplicates(), Duplicates::Reopen | Duplicates::Closed | Duplicates::Seen) {
            self.reached.record(slot, fate.earlier(), &self.nodes);
        }
        self.open_now += 1;
        self.counts.opened += 1;
        slot
    }

    /// Room that is never written costs nothing, whereas each doubling would copy every node.
    #[cold]
    fn make_room(&mut self) {
        let held = self.nodes.len();
        self.nodes.reserve_exact([1 << 12, 1 << 18].into_iter().find(|&room| room > held).unwrap_or(2 * held) - held);
    }

    /// The open nodes, best first, and the closed ones, once a limit has stopped the search.
    #[cfg(test)]
    pub fn into_sets(mut self) -> [Vec<NodeId>; 2] {
        let waiting: Vec<Slot> = std::iter::from_fn(|| self.best()).collect();
        let popped =
            (0..self.nodes.len() as Slot).filter(|slot| self[*slot].status == Status::Open && !waiting.contains(slot));
        let open: Vec<Slot> = popped.chain(waiting.iter().copied()).collect();
        let closed = self.nodes.iter().filter(|node| node.status == Status::Closed);
        [open.into_iter().map(|slot| self[slot].id).collect(), closed.map(|node| node.id).collect()]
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
