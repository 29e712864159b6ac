//! The usual exam question, as a paper, a key and a quiz. This file has the words that they share.

mod key;
mod paper;
mod quiz;

use super::run_names::{distinct_names, shared_conventions};
use crate::problems::Notation;
use crate::study::exam::{ExamQuestion, order_with_goals, path_found};
use crate::trace::Replay;
use crate::typeset::document::Block;
use crate::typeset::prose::{Parts, Prose, prose, sentences};
use crate::views::narration::{Conventions, Takes, Wording};

/// One exam question in words.
pub(crate) struct Exam<'a> {
    question: &'a ExamQuestion,
    /// Of the search whose picture shows the most.
    wording: Wording<'a>,
    searches: Vec<Search<'a>>,
    notation: Notation,
}

/// One of the searches that are asked for.
pub(crate) struct Search<'a> {
    pub name: Prose,
    pub wording: Wording<'a>,
    pub replay: &'a Replay,
}

impl<'a> Exam<'a> {
    pub fn new(question: &'a ExamQuestion, notation: Notation) -> Self {
        let setups: Vec<_> = question.searches.iter().map(Replay::setup).collect();
        let search = |(replay, name): (&'a Replay, Prose)| Search {
            name,
            wording: Wording::new(replay.setup(), notation),
            replay,
        };
        Self {
            question,
            wording: Wording::new(question.main_search().setup(), notation),
            searches: question.searches.iter().zip(distinct_names(&setups)).map(search).collect(),
            notation,
        }
    }

    pub fn searches(&self) -> &[Search<'a>] {
        &self.searches
    }

    pub fn wording(&self) -> &Wording<'a> {
        &self.wording
    }

    /// On one line, for a key.
    pub fn conventions(&self) -> Prose {
        shared_conventions(&self.searches.iter().map(|search| search.replay.setup()).collect::<Vec<_>>(), self.notation)
    }

    /// The rules that a student must follow: first those of every search, and then each search's own.
    fn rules(&self) -> (Prose, Vec<Prose>) {
        let phrases = |search: &Search<'_>| {
            let Conventions { ties, duplicates, goal_test, depth_limit, .. } = search.wording.each_convention();
            [ties, duplicates, goal_test, depth_limit].into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>()
        };
        let all: Vec<Vec<Prose>> = self.searches.iter().map(phrases).collect();
        let is_shared = |phrase: &&Prose| all.iter().all(|phrases| phrases.contains(phrase));
        let own = self.searches.iter().zip(&all).map(|(search, phrases)| {
            let takes = match search.wording.outline.takes {
                Takes::LowestF => prose!("Takes the lowest {}", search.wording.formula()),
                Takes::Shallowest | Takes::Deepest | Takes::DeepestThenLowestH | Takes::LowestGOfBothSides => {
                    prose!("Takes {}", search.wording.choice_rule())
                }
                Takes::BestSuccessor => {
                    prose!("Takes {} (f = {})", search.wording.choice_rule(), search.wording.formula())
                }
            };
            [&takes].into_iter().chain(phrases.iter().filter(|phrase| !is_shared(phrase))).joined("; ")
        });
        let shared = match all[0].iter().filter(is_shared).joined("; ") {
            shared if shared.is_empty() => shared,
            shared if all.len() == 1 => prose!("{}.", shared.capitalized()),
            shared => prose!("In every search: {}.", shared),
        };
        let order = match self.wording.description.order_of_successors() {
            Some(Block::Paragraph(order)) => order,
            _ => Prose::new(),
        };
        (sentences([order, shared]), own.collect())
    }

    fn task(&self) -> Prose {
        let noun = self.wording.description.noun();
        let which = if self.searches.len() > 1 { "For each search, list" } else { "List" };
        let has_passes = self.searches.iter().any(|search| search.replay.setup().rules.algorithm.deepens());
        let passes = if has_passes { " Where a search makes several passes, list them all in turn." } else { "" };
        let may_fail = self.searches.iter().any(|search| search.replay.setup().rules.width().is_some())
            || self.searches.iter().any(|search| search.replay.result().solution.is_none());
        let failure = if may_fail { " If a search finds no path, write “none”." } else { "" };
        prose!(
            "{which} the {noun}s in the order in which they are expanded, and give the path found and its cost. To \
             expand a node is to generate its successors, so you need not list the goal.{passes}{failure}"
        )
    }

    /// `h(B)`.
    fn h_of(&self, spelling: &str) -> Prose {
        prose!("h({})", self.wording.description.short(spelling))
    }
}

impl Search<'_> {
    /// A goal that was taken stands in brackets.
    pub fn order(&self) -> Prose {
        order_in_words(&self.wording, self.replay)
    }

    pub fn path(&self) -> Prose {
        path_in_words(&self.wording, self.replay)
    }
}

pub(super) fn order_in_words(wording: &Wording<'_>, replay: &Replay) -> Prose {
    let entry = |(state, is_goal)| match wording.description.short(state) {
        name if is_goal => prose!("[{}]", name),
        name => name,
    };
    let order = order_with_goals(replay);
    let separator = wording.separator(order.iter().map(|(state, _)| *state));
    order.into_iter().map(entry).joined(separator)
}

pub(super) fn path_in_words(wording: &Wording<'_>, replay: &Replay) -> Prose {
    match path_found(replay) {
        path if path.is_empty() => "none".into(),
        path => path.into_iter().map(|state| wording.description.short(state)).joined(" → "),
    }
}

/// Explains [`order_in_words`].
pub(super) const GOAL_IN_BRACKETS: &str = "A goal in square brackets is reached but not expanded.";
