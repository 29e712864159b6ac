//! What is said of a successor. It follows from a few facts, so successors with the same facts can share their words.

use std::borrow::Cow;

use super::card_lines::CardLines;
use super::{Scored, Wording};
use crate::problems::MoveWords;
use crate::problems::course::Vocabulary;
use crate::search::{Cost, Duplicates, Fate, Score};
use crate::trace::{Generation, Playback, Replay};
use crate::typeset::document::Card;
use crate::typeset::figure::{Picture, Tone};
use crate::typeset::prose::{Prose, prose};

/// All that the words for a successor depend on, except which nodes they mention.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct SuccessorFacts<'a> {
    words: Cow<'a, MoveWords>,
    lines: CardLines,
    result: Judgement,
}

/// A [`Fate`] without its nodes, and with the reason for it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Judgement {
    Opened,
    Improved { old_g: Cost },
    Reopened { old_g: Cost },
    Duplicate { old_g: Cost, undoes_move: bool },
    OverBound { bound: Score },
}

/// How a node is written.
#[derive(Default)]
pub(super) struct Mention {
    /// `(1)`.
    pub number: Prose,
    /// `Sibiu (1)`.
    pub in_full: Prose,
}

impl<'a> SuccessorFacts<'a> {
    /// `made` is the next event of `lists`. A root has no such facts.
    pub fn of(wording: &'a Wording<'a>, replay: &Replay, lists: &Playback<'_>, made: &Generation) -> Option<Self> {
        let (words, parent) = (wording.move_to(replay, made)?, made.parent?);
        let result = match made.fate {
            Fate::Opened { .. } => Judgement::Opened,
            Fate::Improved { earlier, .. } => Judgement::Improved { old_g: replay.g(earlier) },
            Fate::Reopened { earlier, .. } => Judgement::Reopened { old_g: replay.g(earlier) },
            Fate::Duplicate { earlier } => Judgement::Duplicate {
                old_g: replay.g(earlier),
                undoes_move: replay.node(parent).parent == Some(earlier),
            },
            Fate::OverBound => Judgement::OverBound { bound: replay.bounds()[lists.pass().unwrap_or_default()] },
        };
        let scored = Scored::as_made(replay, made, lists.time());
        let lines = CardLines::new(wording, replay, made.state, scored, Some(replay.g(parent)));
        Some(Self { words, lines, result })
    }

    fn makes_node(&self) -> bool {
        !matches!(self.result, Judgement::Duplicate { .. } | Judgement::OverBound { .. })
    }

    /// The label of the edge to the node that it makes, if it makes one.
    pub fn edge(&self) -> Prose {
        if self.makes_node() { self.words.edge.clone() } else { Prose::new() }
    }

    /// The mentions are of the node that it makes, and of the one that it repeats.
    pub fn told(&self, wording: &Wording<'_>, [own, earlier]: &[Mention; 2], picture: Picture) -> (Prose, Card) {
        let Vocabulary { open_list, opened, is_closed, .. } = &*wording.words;
        let (doing, scored) = (&self.words.doing, self.lines.scored);
        let g = scored.values.g;
        let (sentence, verdict) = match self.result {
            Judgement::Opened => (
                prose!("{} gives {}, with {}.", doing, own.in_full, wording.f_line(scored)),
                prose!("{opened} as {}", own.number),
            ),
            Judgement::Improved { old_g } => (
                prose!(
                    "{} finds a cheaper path: g\u{a0}=\u{a0}{g}, against {old_g} for {}. So {} replaces it on the \
                     {open_list}.",
                    doing,
                    earlier.in_full,
                    own.in_full
                ),
                prose!("{} replaces {}", own.number, earlier.number),
            ),
            Judgement::Reopened { old_g } => (
                prose!(
                    "{} finds a cheaper path: g\u{a0}=\u{a0}{g}, against {old_g} for {}, which is {is_closed}. So its \
                     state is reopened as {}.",
                    doing,
                    earlier.in_full,
                    own.in_full
                ),
                prose!("{} reopens {}", own.number, earlier.number),
            ),
            Judgement::Duplicate { old_g, undoes_move } => (
                prose!("{} {}", doing, why_dropped(wording, &earlier.in_full, [g, old_g], undoes_move)),
                prose!("dropped: it is {}", earlier.number),
            ),
            Judgement::OverBound { bound } => (
                prose!(
                    "{} gives {}, over the bound of {bound}, so it is dropped.",
                    doing,
                    wording.f_value(scored.values)
                ),
                "over the bound".into(),
            ),
        };
        let tone = if self.makes_node() { Tone::Open } else { Tone::Dropped };
        let lines = self.lines.written(wording);
        (sentence, Card { tone, lines, verdict, ..Card::new(self.words.heading.clone(), picture) })
    }
}

fn why_dropped(wording: &Wording<'_>, node: &Prose, [g, old_g]: [Cost; 2], undoes_move: bool) -> Prose {
    match wording.rules.duplicates() {
        _ if undoes_move => prose!("undoes the last move and repeats {}, so it is dropped.", node),
        Duplicates::Path => prose!("repeats {}, which is on its own path, so it is dropped.", node),
        Duplicates::Closed if g < old_g => prose!(
            "repeats {} more cheaply (g\u{a0}=\u{a0}{g}, against {old_g}), but that is {} and stays so: it \
             is dropped.",
            node,
            wording.words.is_closed
        ),
        Duplicates::Seen if g < old_g => prose!(
            "repeats {} more cheaply (g\u{a0}=\u{a0}{g}, against {old_g}), but the first path wins: it is \
             dropped.",
            node
        ),
        Duplicates::Explored => prose!("repeats {}, which has been expanded, so it is dropped.", node),
        // The last three drop nothing but an undone move, if that.
        Duplicates::Seen | Duplicates::Parent | Duplicates::Expanded | Duplicates::None => {
            prose!("repeats {}, so it is dropped.", node)
        }
        Duplicates::Reopen | Duplicates::Closed | Duplicates::Reached => {
            prose!("repeats {} and is no cheaper (g\u{a0}=\u{a0}{g}, against {old_g}), so it is dropped.", node)
        }
    }
}
