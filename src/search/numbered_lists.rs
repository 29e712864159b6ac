//! The lists of a search whose states are numbers.

use std::ops::{Deref, DerefMut};

use super::lists::{self, Verdict};
use super::{Fate, Frontier, Rules, Slot, Values};

/// Lists that keep the verdict on a successor until it is opened.
pub(crate) struct Lists<S, A, F>(lists::Lists<S, A, F>, Option<Verdict>);

impl<A: Clone, F: Frontier> Lists<u32, A, F> {
    pub fn new(rules: Rules, frontier: F) -> Self {
        Self(lists::Lists::new(rules, frontier), None)
    }

    pub fn close(&mut self, slot: Slot) {
        self.0.close(slot, |&state| Some(state));
    }

    pub fn judge(
        &mut self,
        parent: Option<Slot>,
        state: &u32,
        values: Values,
        number: fn(&u32) -> Option<u32>,
    ) -> Fate {
        self.1.insert(self.0.judge(parent, state, values, number)).fate
    }

    pub fn open(
        &mut self,
        from: Option<(Slot, A)>,
        state: u32,
        values: Values,
        _: Fate,
        spell: impl FnOnce(&u32) -> String,
    ) {
        if let Some(verdict) = self.1.take() {
            self.0.open(from, state, values, verdict, spell);
        }
    }
}

impl<S, A, F> Deref for Lists<S, A, F> {
    type Target = lists::Lists<S, A, F>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<S, A, F> DerefMut for Lists<S, A, F> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
