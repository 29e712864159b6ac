//! What becomes of a successor.

use std::hash::Hash;

use super::Lists;
use crate::search::algorithm::Bounded;
use crate::search::duplicates::{Compared, IfCheaper};
use crate::search::fixed_rules::FixedRules;
use crate::search::node::Status;
use crate::search::reached::Key;
use crate::search::{Cost, Fate, Frontier, NodeId, Slot, Values};

/// A successor's fate, with what [`Lists::open`] needs to carry it out.
#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    pub fate: Fate,
    /// Where to record the new node, under a rule that remembers the states opened.
    pub(super) key: Option<Key>,
    /// The node that has stood for the state until now.
    pub(super) earlier: Option<Slot>,
}

impl<S: Clone + Eq + Hash, A: Clone, F: Frontier, R: FixedRules> Lists<S, A, F, R> {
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
        Verdict { fate, key, earlier }
    }

    /// The node that the duplicates rule holds `state` against, and the key if the state was looked up.
    #[inline(always)]
    fn earlier(
        &mut self,
        parent: Option<Slot>,
        state: &S,
        number: impl FnOnce(&S) -> Option<u32>,
    ) -> (Option<Slot>, Option<Key>) {
        let undone =
            || self.came_from.as_ref().filter(|(before, _)| parent.is_some() && before == state).map(|&(_, slot)| slot);
        let duplicates = self.rules().duplicates();
        match duplicates.handling().compared_with {
            Compared::Nothing => (None, None),
            Compared::Grandparent => (undone(), None),
            Compared::Ancestors => (undone().or_else(|| self.ancestors.find(state, parent?, &self.nodes)), None),
            Compared::Expanded => (self.reached(state, number(state)), None),
            Compared::Opened => match number(state) {
                // The commonest duplicate needs no hashing.
                None if undone().is_some_and(|slot| self.stands_for_its_state(slot)) => (undone(), None),
                number => {
                    let key = Key::of(state, number);
                    (self.reached.find(key, state, &self.nodes), Some(key))
                }
            },
        }
    }

    /// Whether an expanded node is known to be the latest for its state, without looking.
    #[inline(always)]
    fn stands_for_its_state(&self, slot: Slot) -> bool {
        match self.rules().duplicates().handling().if_cheaper {
            IfCheaper::Dropped | IfCheaper::ReplacesIfOpen | IfCheaper::Replaces => self[slot].status == Status::Closed,
            IfCheaper::Joins => false,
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
            IfCheaper::Joins if g < found().g => Fate::Opened { node },
            IfCheaper::Replaces | IfCheaper::ReplacesIfOpen | IfCheaper::Joins | IfCheaper::Dropped => {
                self.counts.duplicates += 1;
                Fate::Duplicate { earlier }
            }
        }
    }

    /// The latest node opened for a state, under a rule that remembers them.
    pub fn reached(&self, state: &S, number: Option<u32>) -> Option<Slot> {
        self.reached.find(Key::of(state, number), state, &self.nodes)
    }
}
