//! How a search ended.

use serde::{Deserialize, Serialize};

use super::{Cost, Successor};

/// The result of a search.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary<S, A> {
    /// Why it ended.
    pub outcome: Outcome,
    /// The path found, if the outcome is [`Outcome::Solved`].
    pub solution: Option<Solution<S, A>>,
    /// The work done.
    pub counts: Counts,
}

/// A path from the start to a goal.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<S, A> {
    /// The sum of the moves' costs.
    pub cost: Cost,
    /// The moves in order, each with the state that it leads to.
    pub moves: Vec<Successor<S, A>>,
}

/// Why a search ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A goal was reached.
    Solved,
    /// It was known without searching that no goal can be reached.
    Unsolvable,
    /// The open list ran empty.
    Exhausted,
    /// No goal lies within the depth limit, or below the bound.
    Cutoff,
    /// It was stopped early.
    Limit(Limit),
    /// The open list ran empty, but a width had pruned nodes that might have led to a goal.
    Stuck,
}

/// What stopped a search early.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Limit {
    /// [`Rules::max_expansions`](super::Rules::max_expansions).
    Expansions,
    /// [`Rules::max_nodes`](super::Rules::max_nodes).
    Nodes,
    /// A path cost more than a million million.
    Cost,
    /// The observer asked to stop, as a recording does when it is full.
    #[serde(rename = "events", other)]
    Stopped,
}

impl Outcome {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Exhausted => "exhausted",
            Self::Cutoff => "cutoff",
            Self::Limit(_) => "limit",
            Self::Stuck => "stuck",
        }
    }

    /// The limit that was hit, unless it was one that the user set as part of the question.
    pub(crate) fn safety_limit(self) -> Option<Limit> {
        match self {
            Self::Limit(limit) if limit != Limit::Expansions => Some(limit),
            _ => None,
        }
    }
}

/// The work of a search, in each of the ways that courses count it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Nodes whose successors were generated, so not the goal.
    pub expanded: u64,
    /// Nodes taken from the open list: expanded, discarded, and the goal if it was taken.
    pub taken: u64,
    /// Every successor, dropped ones included; not the start.
    pub generated: u64,
    /// Nodes that entered the open list, the start included.
    pub opened: u64,
    /// Successors dropped, and nodes discarded, as duplicates.
    pub duplicates: u64,
    /// The most nodes ever open at once.
    pub max_open: u64,
    /// Nodes removed from the open list without being taken.
    #[serde(default)]
    pub pruned: u64,
}

impl Counts {
    pub(crate) fn names() -> [&'static str; 7] {
        Self::default().each().map(|(name, _)| name)
    }

    /// The six that every search has, and so every row of a table.
    pub(crate) fn named(&self) -> [(&'static str, u64); 6] {
        let [always @ .., _pruned] = self.each();
        always
    }

    /// For one search alone: `pruned` is there too if anything was.
    pub(crate) fn reported(&self) -> impl Iterator<Item = (&'static str, u64)> + use<> {
        self.each().into_iter().take(if self.pruned > 0 { 7 } else { 6 })
    }

    pub(crate) fn each(&self) -> [(&'static str, u64); 7] {
        [
            ("expanded", self.expanded),
            ("taken", self.taken),
            ("generated", self.generated),
            ("opened", self.opened),
            ("duplicates", self.duplicates),
            ("max_open", self.max_open),
            ("pruned", self.pruned),
        ]
    }
}
