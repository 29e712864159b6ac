//! The conventions that decide a search's numbers, in words.

use crate::typeset::prose::{Parts, Prose};

/// A short phrase for each convention, which is empty where there is nothing to say.
pub(crate) struct Conventions {
    pub goal: Prose,
    pub move_order: Prose,
    pub ties: Prose,
    pub duplicates: Prose,
    pub goal_test: Prose,
    pub depth_limit: Prose,
}

impl Conventions {
    /// Those that are not empty, the first with a capital.
    pub fn phrases(&self) -> impl Iterator<Item = Prose> {
        let Self { goal, move_order, ties, duplicates, goal_test, depth_limit } = self;
        let said = [goal, move_order, ties, duplicates, goal_test, depth_limit]
            .into_iter()
            .filter(|phrase| !phrase.is_empty());
        said.enumerate().map(|(index, phrase)| if index == 0 { phrase.capitalized() } else { phrase.clone() })
    }

    pub fn line(&self) -> Prose {
        self.phrases().joined(" · ")
    }
}
