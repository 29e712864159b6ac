//! The open and closed lists, and the rules that move nodes between them.
//!
//! The engine drives these to search; the log reader drives them to check what a log claims.

use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::Index;

use super::algorithm::Bounded;
use super::bound::Bound;
use super::current_path::CurrentPath;
use super::duplicates::{Compared, IfCheaper};
use super::fixed_rules::{AnyRules, FixedRules};
use super::frontier::Frontier;
use super::node::{Node, Slot, Status};
use super::reached::{Key, Reached};
use super::{Cost, Counts, Discard, Fate, Limit, NodeId, Outcome, Rules, Score, Solution, Successor, Values};

/// A successor's fate, with what [`Lists::open`] needs to carry it out.
#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    pub fate: Fate,
    /// Where to record the new node, under a rule that remembers the states opened.
    key: Option<Key>,
}

/// The nodes of a search over states `S` and actions `A`, with the open ones in the frontier `F`.
pub(crate) struct Lists<S, A, F, R = AnyRules> {
    rules: Rules,
    fixed: PhantomData<R>,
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

impl<S, A, F, R> Index<Slot> for Lists<S, A, F, R> {
    type Output = Node<S, A>;

    #[inline]
    fn index(&self, slot: Slot) -> &Node<S, A> {
        &self.nodes[slot as usize]
    }
}

impl<S: Clone + Eq + Hash, A: Clone, F: Frontier, R: FixedRules> Lists<S, A, F, R> {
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
        R::applied_to(&self.rules)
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
        match self.rules().algorithm.bounded() {
            Some(Bounded::Depth) => self.depth_limit = Some(bound.to_f64().round() as u32),
            Some(Bounded::F) | None => {}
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
    pub fn reason_to_discard(&self, slot: Slot, number: impl FnOnce(&S) -> Option<u32>) -> Option<Discard> {
        let node = &self.nodes[slot as usize];
        if R::FIXED.is_none() && self.depth_limit == Some(node.depth) {
            Some(Discard::Depth)
        } else if self.rules().duplicates().handling().discards_when_taken {
            self.reached
                .find(Key::of(&node.state, number(&node.state)), &node.state, &self.nodes)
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
    pub fn close(&mut self, slot: Slot, number: impl FnOnce(&S) -> Option<u32>) {
        self.take(slot, Status::Closed);
        self.counts.expanded += 1;
        let handling = self.rules().duplicates().handling();
        if handling.discards_when_taken {
            let state = &self[slot].state;
            self.reached.record(Key::of(state, number(state)), slot, None, &self.nodes);
        }
        match handling.compared_with {
            Compared::Nothing => return,
            Compared::Ancestors => self.path.move_to(slot, &self.nodes),
            Compared::Grandparent | Compared::Opened => {}
        }
        let parent = self[slot].parent;
        self.came_from = (parent != slot).then(|| (self[parent].state.clone(), parent));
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
    ) -> Verdict {
        let rules = self.rules();
        // Numbers wrap only in a search too long to record, where nobody reads them.
        let node = self.counts.opened as NodeId;
        self.counts.generated += u64::from(parent.is_some());
        let (earlier, key) = self.earlier(parent, state, number);
        let fate = match (earlier, rules.algorithm.bounded()) {
            (Some(earlier), _) => self.fate_of_repeat(node, values.g, earlier),
            (None, Some(Bounded::F)) if self.bound.leaves_out(&rules, values) => Fate::OverBound,
            (None, Some(Bounded::F | Bounded::Depth) | None) => Fate::Opened { node },
        };
        Verdict { fate, key }
    }

    /// The node that the duplicates rule holds `state` against, and the key if the state was looked up.
    #[inline(always)]
    fn earlier(
        &self,
        parent: Option<Slot>,
        state: &S,
        number: impl FnOnce(&S) -> Option<u32>,
    ) -> (Option<Slot>, Option<Key>) {
        let undone =
            || self.came_from.as_ref().filter(|(before, _)| parent.is_some() && before == state).map(|&(_, slot)| slot);
        match self.rules().duplicates().handling().compared_with {
            Compared::Nothing => (None, None),
            Compared::Grandparent => (undone(), None),
            Compared::Ancestors => (undone().or_else(|| self.path.find(state, &self.nodes)), None),
            Compared::Opened => match number(state) {
                // The commonest duplicate needs no hashing.
                None if undone().is_some_and(|slot| self[slot].status == Status::Closed) => (undone(), None),
                number => {
                    let key = Key::of(state, number);
                    (self.reached.find(key, state, &self.nodes), Some(key))
                }
            },
        }
    }

    /// The fate of a successor that would be `node`, and has the state of the node in `slot`.
    #[inline(always)]
    fn fate_of_repeat(&mut self, node: NodeId, g: Cost, slot: Slot) -> Fate {
        let duplicates = self.rules().duplicates();
        let found = || &self.nodes[slot as usize];
        // A search that remembers states has one pass and frees nothing, so a slot is also a number.
        let earlier = if duplicates.remembers_states() { slot } else { found().id };
        match duplicates.handling().if_cheaper {
            IfCheaper::Replaces | IfCheaper::ReplacesIfOpen if g < found().g && found().status == Status::Open => {
                Fate::Improved { node, earlier }
            }
            IfCheaper::Replaces if g < found().g => Fate::Reopened { node, earlier },
            IfCheaper::Replaces | IfCheaper::ReplacesIfOpen | IfCheaper::Dropped => {
                self.counts.duplicates += 1;
                Fate::Duplicate { earlier }
            }
        }
    }

    #[inline(always)]
    pub fn open(
        &mut self,
        from: Option<(Slot, A)>,
        state: S,
        values: Values,
        Verdict { fate, key }: Verdict,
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
        if let Some(key) = key {
            self.reached.record(key, slot, fate.earlier(), &self.nodes);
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
