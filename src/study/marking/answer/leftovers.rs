//! What the reader did not use. It is refused if it stands where a state should, and otherwise reported.

use std::ops::{Range, RangeInclusive};

use foldhash::{HashMap, HashSet};

use super::labels::Label;
use super::line::{ARROW, Line, What};
use super::numbers::{is_cell, with_its_marks};
use super::vocabulary::{Role, Sense};
use super::{PassedOver, Subject};
use crate::base::error::{Error, Result};
use crate::base::words::shortened;
use crate::problems::answers::Likeness;

const LONGEST_QUOTED: usize = 70;
const MOST_WORDS_IN_A_NAME: usize = 3;

/// The lines and items that went into the reading.
pub(super) type Used = HashSet<(usize, usize)>;

/// What the lines that were read have in common.
struct Usual<'a> {
    /// On how many of them each word stands.
    words: HashMap<&'a str, usize>,
    lines: RangeInclusive<usize>,
}

pub(super) fn refuse_unread_states(
    lines: &[Line<'_>],
    labels: &[Vec<Label<'_>>],
    used: &Used,
    subject: &Subject<'_>,
) -> Result<()> {
    let read: Vec<usize> = (0..lines.len())
        .filter(|&index| {
            lines[index].places().any(|at| lines[index].state(at).is_some() && used.contains(&(index, at)))
        })
        .collect();
    let mut words = HashMap::default();
    for line in read.iter().map(|&index| &lines[index]) {
        line.words().for_each(|at| *words.entry(line.word(at)).or_default() += 1);
    }
    let usual = Usual {
        words,
        lines: read.first().copied().unwrap_or(lines.len())..=read.last().copied().unwrap_or(lines.len()),
    };
    for (index, line) in lines.iter().enumerate() {
        let is_marked = |at: usize| labels[index][at].role != Some(Role::Aside) && !used.contains(&(index, at));
        let scrutiny =
            Scrutiny { line, index, has_state: line.has_state(), is_marked: &is_marked, usual: &usual, subject };
        if let Some(text) = scrutiny.unread_state() {
            let cause = subject.reader.exactly(text).err();
            let cause = cause
                .unwrap_or_else(|| Error::Input(format!("'{}' was not understood", shortened(text, LONGEST_QUOTED))));
            return Err(cause.at(format!("line {}", line.number)));
        }
    }
    Ok(())
}

/// One line, searched for something that was meant as a state and is none.
struct Scrutiny<'a, 's> {
    line: &'s Line<'a>,
    index: usize,
    has_state: bool,
    /// Whether a state at this item would have been marked.
    is_marked: &'s dyn Fn(usize) -> bool,
    usual: &'s Usual<'a>,
    subject: &'s Subject<'s>,
}

impl<'a> Scrutiny<'a, '_> {
    fn unread_state(&self) -> Option<&'a str> {
        let line = self.line;
        match line.places().find(|&at| line.is(at, &What::Stray) && (self.is_marked)(at)) {
            Some(at) => (!self.is_in_a_remark(at)).then(|| line.word(at)),
            None => self.damaged_cells().or_else(|| self.unknown_name()),
        }
    }

    fn is_among_steps(&self) -> bool {
        self.usual.lines.contains(&self.index)
    }

    fn is_before_steps(&self) -> bool {
        self.index < *self.usual.lines.start()
    }

    /// Whether the word also stands on another line that was read.
    fn is_usual(&self, at: usize) -> bool {
        self.usual.words.get(self.line.word(at)).is_some_and(|&lines| lines > usize::from(self.has_state))
    }

    /// Whether the line is a sentence, and not just these items with the labels of a step.
    fn has_other_words(&self, own: &Range<usize>) -> bool {
        let is_label = |at: usize| self.is_usual(at) || self.line.sense(at).and_then(Sense::role).is_some();
        self.line.words().any(|at| !own.contains(&at) && !is_label(at))
    }

    fn is_in_a_remark(&self, stray: usize) -> bool {
        let line = self.line;
        let is_last_figure =
            line.items.len() == 1 && self.index > *self.usual.lines.end() && line.word(stray).parse::<f64>().is_ok();
        let is_title = self.is_before_steps() && line.words().next().is_some();
        let is_step = self.is_among_steps() && self.has_state;
        !is_step && (is_last_figure || is_title || self.has_other_words(&(stray..stray)))
    }

    /// Enough numbers for a board, which make none.
    fn damaged_cells(&self) -> Option<&'a str> {
        let cells = self.subject.reader.cells().filter(|cells| cells.has_blank && !self.has_state)?;
        let runs = self.line.runs(|at| is_cell(self.line, at, self.subject));
        let run = runs.into_iter().find(|run| run.len() + 1 >= cells.count() && (self.is_marked)(run.start))?;
        Some(with_its_marks(self.line, run))
    }

    fn unknown_name(&self) -> Option<&'a str> {
        let (line, reader) = (self.line, &self.subject.reader);
        let is_lone_letter = |at: usize| line.word(at).len() == 1 && !line.is_number(at + 1) && line.words().eq([at]);
        let is_strange = |at: usize| match line.sense(at) {
            Some(sense) => (sense == Sense::Unknown || is_lone_letter(at)) && !self.is_usual(at),
            None => line.is_number(at) && reader.likeness(line.word(at)) == Likeness::Slip,
        };
        let is_meant = |run: &Range<usize>| match reader.likeness(line.stretch(run.clone())) {
            Likeness::None => false,
            Likeness::Form => self.stands_for_a_state(run),
            Likeness::Slip => self.stands_for_a_state(run) || self.could_be_a_step(run),
        };
        let may_be_name = |run: &Range<usize>| {
            run.len() <= MOST_WORDS_IN_A_NAME && (self.is_marked)(run.start) && !self.is_label(run)
        };
        line.runs(is_strange).into_iter().filter(may_be_name).find(is_meant).map(|run| line.stretch(run))
    }

    /// `Reihenfolge:`, `Node(` or `move=Rechts`.
    fn is_label(&self, run: &Range<usize>) -> bool {
        let after = self.line.gap(run.end);
        let introduces =
            (after.contains([':', '=', '!']) || after.starts_with(['(', '{'])) && !self.line.is_number(run.end);
        introduces || self.has_state && self.line.gap(run.start).contains('=')
    }

    /// Whether the items are in a list of states, or have a step's line to themselves.
    fn stands_for_a_state(&self, run: &Range<usize>) -> bool {
        let line = self.line;
        if !self.has_state {
            let has_usual_label = !self.is_before_steps() && line.words().any(|at| self.is_usual(at));
            return (self.is_among_steps() || has_usual_label) && !self.has_other_words(run);
        }
        let is_listed = |gap: usize| line.gap(gap).contains(',') || line.distance(gap) >= ARROW;
        // In a list whose states have values, those stand between.
        let is_value = |at: &usize| line.is_figure(*at) || line.is(*at, &What::Spent);
        let next = (run.end..line.items.len()).find(|at| !is_value(at)).filter(|&at| line.state(at).is_some());
        let before = (0..run.start).rfind(|at| !is_value(at)).filter(|&at| line.state(at).is_some());
        if before.is_some() && next.is_some_and(is_listed) && is_listed(run.start) && !line.has_sign_before(run.end) {
            return true;
        }
        match (run.start > 0 && line.state(run.start - 1).is_some(), line.state(run.end).is_some()) {
            (true, true) => true,
            (true, false) => run.end == line.items.len() && is_listed(run.start),
            (false, true) => is_listed(run.end),
            (false, false) => false,
        }
    }

    /// The lesser test that is enough for a word that is nearly a state.
    fn could_be_a_step(&self, run: &Range<usize>) -> bool {
        let is_whole_line = self.line.items.len() == run.len() && self.line.stretch(run.clone()).len() > 1;
        let is_placed = if self.has_state {
            self.is_among_steps() && !self.line.gap(run.start).ends_with('(')
        } else {
            !self.is_before_steps() || is_whole_line
        };
        is_placed && !self.has_other_words(run)
    }
}

/// Each line of which nothing was used, and the part of any other that may hold a state or a value.
pub(super) fn passed_over(lines: &[Line<'_>], used: &Used) -> Vec<PassedOver> {
    let passed = |(index, line): (usize, &Line<'_>)| {
        let is_unused =
            |&at: &usize| !matches!(line.items[at].what, What::Word(_) | What::Spent) && !used.contains(&(index, at));
        let is_read = line.continues_state || line.places().any(|at| used.contains(&(index, at)));
        let text = if is_read {
            line.stretch(line.places().find(is_unused)?..line.places().rfind(is_unused)? + 1)
        } else {
            let only_counts = |at: usize| line.is(at, &What::Spent) || line.sense(at) == Some(Sense::Step);
            (!line.places().all(only_counts)).then(|| line.text.trim())?
        };
        Some(PassedOver { line: line.number, text: shortened(text, LONGEST_QUOTED) })
    };
    lines.iter().enumerate().filter_map(passed).collect()
}
