//! The open and closed lists, and the rules that move nodes between them.
//!
//! The engine drives these to search; the log reader drives them to check what a log claims.

mod judging;
mod pruning;

use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::Index;

use judging::Verdict;

use super::algorithm::Bounded;
use super::ancestors::Ancestors;
use super::bound::Bound;
use super::duplicates::Compared;
use super::fixed_rules::{AnyRules, FixedRules};
use super::frontier::Frontier;
use super::node::{Node, Slot, Status};
use super::reached::{Key, Reached};
use super::{Cost, Counts, Discard, Limit, NodeId, Outcome, Rules, Score, Solution, Successor, Values};

/// The nodes of a search over states `S` and actions `A`, with the open ones in the frontier `F`.
pub(crate) struct Lists<S, A, F, R = AnyRules> {
    rules: Rules,
    fixed: PhantomData<R>,
    nodes: Vec<Node<S, A>>,
    frontier: F,
    reached: Reached,
    ancestors: Ancestors,
    /// The parent of the node being expanded.
    came_from: Option<(S, Slot)>,
    /// How many of the nodes opened are no longer open.
    departed: u64,
    counts: Counts,
    depth_limit: Option<u32>,
    bound: Bound,
    /// The bound of branch and bound.
    cost_to_beat: Option<Cost>,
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
            ancestors: Ancestors::new(rules.width() > Some(1)),
            came_from: None,
            departed: 0,
            counts: Counts::default(),
            depth_limit: rules.depth_limit,
            bound: Bound::default(),
            cost_to_beat: rules.bound,
        }
    }

    /// Before the search begins: every state's number will be below this.
    pub fn expect_numbers(&mut self, numbers: usize) {
        self.reached = Reached::for_numbers(numbers);
    }

    #[inline(always)]
    pub fn rules(&self) -> Rules {
        R::applied_to(&self.rules)
    }

    pub fn counts(&self) -> Counts {
        Counts { max_open: self.counts.max_open.max(self.open_now()), ..self.counts }
    }

    #[inline(always)]
    fn open_now(&self) -> u64 {
        self.counts.opened - self.departed
    }

    /// A node's number, state and f.
    #[inline]
    pub fn about(&self, slot: Slot) -> (NodeId, &S, Score) {
        let node = &self[slot];
        (node.id, &node.state, self.rules().f(node.values()))
    }

    pub fn is_open(&self, slot: Slot) -> bool {
        self[slot].status == Status::Open
    }

    pub fn next_bound(&self) -> Option<Score> {
        self.bound.least_beyond().filter(|_| self.rules().algorithm.deepens())
    }

    pub fn outcome_when_empty(&self) -> Outcome {
        if self.counts.pruned > 0 && self.rules().width().is_some() {
            Outcome::Stuck
        } else if self.counts.pruned > 0 || self.bound.least_beyond().is_some() {
            Outcome::Cutoff
        } else {
            Outcome::Exhausted
        }
    }

    /// Forgets the last pass, whose open list has run empty.
    pub fn begin_pass(&mut self, bound: Score) {
        self.nodes.clear();
        self.ancestors = Ancestors::default();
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
        } else if self.rules().duplicates().discards_when_taken() {
            self.reached(&node.state, number(&node.state))
                .map(|earlier| Discard::Duplicate { earlier: self[earlier].id })
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn limit_before_expanding(&self, slot: Slot, wants_to_stop: impl FnOnce() -> bool) -> Option<Limit> {
        let held = if self.rules().counts_freed_nodes { self.counts.opened } else { self.nodes.len() as u64 };
        if self.rules().max_expansions == Some(self.counts.expanded) {
            Some(Limit::Expansions)
        } else if held > u64::from(self.rules().max_nodes) {
            Some(Limit::Nodes)
        } else if self[slot].g > Cost::LARGEST_PATH {
            Some(Limit::Cost)
        } else {
            wants_to_stop().then_some(Limit::Stopped)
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
            Compared::Opened if self.reached.goes_by_number() => return,
            Compared::Ancestors => self.ancestors.note_expansion(slot, &self.nodes),
            Compared::Grandparent | Compared::Opened | Compared::Expanded => {}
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
        self.leave_open(slot, status);
        self.counts.taken += 1;
    }

    #[inline(always)]
    fn leave_open(&mut self, slot: Slot, status: Status) {
        self.nodes[slot as usize].status = status;
        // The open list is at its largest just before a node leaves it, or at the very end.
        self.counts.max_open = self.counts.max_open.max(self.open_now());
        self.departed += 1;
    }

    #[inline(always)]
    pub fn open(
        &mut self,
        from: Option<(Slot, A)>,
        state: S,
        values: Values,
        Verdict { fate, key, earlier }: Verdict,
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
            self.departed += u64::from(self[earlier].status == Status::Open);
            self.nodes[earlier as usize].status = Status::Gone;
        }
        if let Some(key) = key {
            self.reached.record(key, slot, earlier, &self.nodes);
        }
        self.counts.opened += 1;
        slot
    }

    /// Room that is never written costs nothing, whereas each doubling would copy every node.
    #[cold]
    fn make_room(&mut self) {
        let held = self.nodes.len();
        self.nodes.reserve_exact([1 << 12, 1 << 18].into_iter().find(|&room| room > held).unwrap_or(2 * held) - held);
    }

    pub fn solution(&self, goal: Slot) -> Solution<S, A> {
        let step =
            |(node, action, cost): (&Node<S, A>, &A, Cost)| Successor::new(action.clone(), node.state.clone(), cost);
        let mut moves = Vec::with_capacity(self[goal].depth as usize);
        moves.extend(self.steps_up_from(goal).map(step));
        moves.reverse();
        Solution { cost: self[goal].g, moves }
    }

    /// Each node from this one up to, but not including, its root, with the action and cost that made it.
    pub(super) fn steps_up_from(&self, slot: Slot) -> impl Iterator<Item = (&Node<S, A>, &A, Cost)> {
        std::iter::successors(Some(&self[slot]), |node| Some(&self[node.parent])).map_while(|node| {
            Some((node, node.action.as_ref()?, node.g.checked_sub(self[node.parent].g).unwrap_or_default()))
        })
    }
}
