//! The usual exam question, as a paper, a key and a quiz. This file has the words that they share.

mod key;
mod paper;
mod quiz;

use super::estimates::{generated_states, list_estimates};
use super::run_names::{distinct_names, shared_conventions};
use crate::base::note::{Note, remark};
use crate::problems::{Notation, State};
use crate::study::exam::{ExamQuestion, Turn, expansion_order, full_order, path_found};
use crate::trace::Replay;
use crate::typeset::document::Block;
use crate::typeset::prose::{Parts, Prose, plain, prose, sentences, unbroken};
use crate::views::narration::{Conventions, Passes, Takes, Wording};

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

    /// What a lecturer should know of a question on a problem of their own.
    pub fn remarks(&self) -> Vec<Note> {
        let twins = self.searches.iter().enumerate().filter_map(|(index, search)| {
            let order = expansion_order(search.replay);
            let twin = self.searches[..index].iter().find(|other| expansion_order(other.replay) == order)?;
            Some(remark!("“{}” and “{}” have the same order of expansion here", plain(&twin.name), plain(&search.name)))
        });
        let on_range = match &self.question.range {
            None if self.question.audit.is_some() => Some("admissible, so no range is asked for"),
            Some(range) if range.consistent.is_none() => Some("consistent, so only the admissible range is asked for"),
            _ => None,
        };
        twins.chain(on_range.map(|end| remark!("no one value of h can be changed to make it {end}"))).collect()
    }

    /// The problem, and what h is where its picture does not show that.
    pub fn statement(&self) -> Vec<Block> {
        let (wording, start) = (&self.wording, self.question.main_search().start());
        let needs_definition = wording.is_informed() && wording.description.canvas().is_some();
        // The rest of the lesson would give answers away.
        let definition = wording.heuristic_lesson(State::bare(start)).into_iter().take(usize::from(needs_definition));
        wording.description.statement(start).into_iter().chain(definition).chain(self.own_estimates()).collect()
    }

    /// A question about h itself needs every value. Otherwise each search has a list of those that it uses.
    fn own_estimates(&self) -> Vec<Block> {
        if let Some(audit) = &self.question.audit {
            let all = audit.checked_states.iter().map(|state| (state.row.spelling.as_str(), state.row.h));
            return Vec::from_iter(list_estimates(&self.wording, all));
        }
        self.searches
            .iter()
            .filter_map(|search| list_estimates(&search.wording, generated_states(search.replay)))
            .collect()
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
            let own_phrases = phrases.iter().filter(|phrase| !is_shared(phrase));
            match search.brief_rule() {
                Some(takes) => prose!("{}.", [&takes].into_iter().chain(own_phrases).joined("; ")),
                None => {
                    let conventions = Some(own_phrases.joined("; ").capitalized()).filter(|text| !text.is_empty());
                    let conventions = conventions.map(|text| prose!("{}.", text)).unwrap_or_default();
                    sentences([search.wording.procedure(), conventions, search.remark_on_listing()])
                }
            }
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
        let may_fail = self.searches.iter().any(|search| search.replay.setup().rules.width().is_some())
            || self.searches.iter().any(|search| search.replay.result().solution.is_none());
        let failure = if may_fail { " If a search finds no path, write “none”." } else { "" };
        prose!(
            "{which} the {noun}s in the order in which they are expanded, and give the path found and its cost. To \
             expand a node is to generate its successors, so you need not list the goal at which a search ends.{failure}"
        )
    }

    /// `h(B)`.
    fn h_of(&self, spelling: &str) -> Prose {
        prose!("h({})", self.wording.description.short(spelling))
    }
}

impl Search<'_> {
    /// A few words, for a search that does no more than take the first node of one open list.
    fn brief_rule(&self) -> Option<Prose> {
        let wording = &self.wording;
        let is_plain = match wording.outline.passes {
            Passes::One => wording.rules.width().is_none(),
            Passes::BoundedByDepth
            | Passes::BoundedByF
            | Passes::FallingBound
            | Passes::Recursive
            | Passes::BothEnds => false,
        };
        match wording.outline.takes {
            Takes::LowestF => Some(prose!("Takes the lowest {}", wording.formula())),
            Takes::Shallowest | Takes::Deepest => Some(prose!("Takes {}", wording.choice_rule())),
            Takes::DeepestThenLowestH | Takes::BestSuccessor | Takes::LowestGOfBothSides => None,
        }
        .filter(|_| is_plain)
    }

    fn remark_on_listing(&self) -> Prose {
        match self.wording.outline.passes {
            Passes::One | Passes::FallingBound => Prose::new(),
            Passes::BoundedByDepth | Passes::BoundedByF => "List every pass in turn.".into(),
            Passes::Recursive => "List a node each time that it is entered.".into(),
            Passes::BothEnds => sentences([
                self.wording.description.order_of_predecessors(),
                "List both sides in one order, in which a goal that the backward side expands counts too.".into(),
            ]),
        }
    }

    /// A state that is tested but not expanded stands in brackets.
    pub fn order(&self) -> Prose {
        order_in_words(&self.wording, self.replay)
    }

    pub fn path(&self) -> Prose {
        path_in_words(&self.wording, self.replay)
    }
}

pub(super) fn order_in_words(wording: &Wording<'_>, replay: &Replay) -> Prose {
    let entry = |(state, turn)| match unbroken(wording.description.short(state)) {
        name if turn == Turn::Expanded => name,
        name => prose!("[{}]", name),
    };
    let order = full_order(replay);
    let separator = wording.separator(order.iter().map(|(state, _)| *state));
    order.into_iter().map(entry).joined(separator)
}

pub(super) fn path_in_words(wording: &Wording<'_>, replay: &Replay) -> Prose {
    match path_found(replay) {
        path if path.is_empty() => "none".into(),
        path => path.into_iter().map(|state| unbroken(wording.description.short(state))).joined(" → "),
    }
}

/// Explains [`order_in_words`].
pub(super) const NOTE_ON_BRACKETS: &str = "A state in square brackets is tested for being a goal, but is not expanded.";
