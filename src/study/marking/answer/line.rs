//! A line of an answer as a row of items, which each stage of the reader classifies further.

use std::ops::Range;

use super::vocabulary::Sense;
use crate::search::Score;

/// How far apart two items are if a word, or the end of the line, comes between.
pub(super) const FAR_APART: u32 = 1000;
pub(super) const ARROW: u32 = 200;
pub(super) const BRACKET: u32 = 30;
pub(super) const BAR: u32 = 12;

pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
    /// Punctuation is no item: it is the gap between two.
    pub items: Vec<Item>,
    /// Whether it holds a later row of a state that began above.
    pub continues_state: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Item {
    pub span: Range<usize>,
    pub what: What,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum What {
    Word(Sense),
    /// It may be a value, a step number or part of a state.
    Number,
    /// A number that is no part of a state.
    Figure,
    State(String),
    /// A state whose name is written in other capitals, until it is known not to be a plain word.
    Lookalike(String),
    Value(Value),
    /// It stands where a state should, and is none.
    Stray,
    /// A comment, or something in a column that is not marked.
    PassedOver,
    /// Understood, and of no further use, as a step number is.
    Spent,
}

/// A number or a sum that is a node's value.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Value {
    /// Its place among g, h and f, if the answer says.
    pub which: Option<usize>,
    pub total: Score,
    /// If it is written as a sum of two numbers.
    pub terms: Option<[Score; 2]>,
}

impl<'a> Line<'a> {
    pub fn word(&self, at: usize) -> &'a str {
        &self.text[self.items[at].span.clone()]
    }

    /// The text of these items, with the gaps between them.
    pub fn stretch(&self, items: Range<usize>) -> &'a str {
        &self.text[self.items[items.start].span.start..self.items[items.end - 1].span.end]
    }

    pub fn is(&self, at: usize, what: &What) -> bool {
        self.items.get(at).is_some_and(|item| item.what == *what)
    }

    pub fn is_number(&self, at: usize) -> bool {
        self.is(at, &What::Number)
    }

    /// Whether it is a number that is no state.
    pub fn is_figure(&self, at: usize) -> bool {
        self.items.get(at).is_some_and(|item| matches!(item.what, What::Number | What::Figure | What::Value(_)))
    }

    /// The brackets that the gap before an item opens, less those that it closes.
    pub fn brackets_opened(&self, at: usize) -> i32 {
        self.gap(at).bytes().map(|byte| i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte))).sum()
    }

    pub fn sense(&self, at: usize) -> Option<Sense> {
        if let What::Word(sense) = self.items.get(at)?.what { Some(sense) } else { None }
    }

    pub fn sense_before(&self, at: usize) -> Option<Sense> {
        self.sense(at.checked_sub(1)?)
    }

    pub fn state(&self, at: usize) -> Option<&str> {
        if let What::State(state) = &self.items.get(at)?.what { Some(state) } else { None }
    }

    pub fn has_state(&self) -> bool {
        self.places().any(|at| self.state(at).is_some())
    }

    pub fn has(&self, sense: Sense) -> bool {
        self.items.iter().any(|item| item.what == What::Word(sense))
    }

    pub fn places(&self) -> Range<usize> {
        0..self.items.len()
    }

    /// The places of its words.
    pub fn words(&self) -> impl Iterator<Item = usize> {
        self.places().filter(|&at| self.sense(at).is_some())
    }

    /// The punctuation before an item or, one past the last item, at the end of the line.
    pub fn gap(&self, at: usize) -> &'a str {
        let start = at.checked_sub(1).and_then(|before| self.items.get(before)).map_or(0, |item| item.span.end);
        let end = self.items.get(at).map_or(self.text.len(), |item| item.span.start);
        if at > self.items.len() { "" } else { &self.text[start..end] }
    }

    /// Whether `=` or `:` stands before the item, with nothing but spaces and quotes.
    pub fn has_sign_before(&self, at: usize) -> bool {
        ["=", ":", ":=", "≈", "=="].contains(&self.gap(at).trim_matches([' ', '\t', '"', '\'', '*', '$']))
    }

    pub fn has_space_before(&self, at: usize) -> bool {
        self.gap(at).trim_matches(' ').is_empty()
    }

    pub fn ends_with(&self, marks: &[char]) -> bool {
        self.text.trim_end_matches([' ', '\t', '*']).ends_with(marks)
    }

    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    /// How firmly the gap before an item parts it from the one before. Things that belong together are written closer.
    pub fn distance(&self, at: usize) -> u32 {
        if at == 0 || at >= self.items.len() {
            return FAR_APART;
        }
        let (mut distance, mut opened, mut closed, mut has_space) = (0, 0, 0, false);
        for c in self.gap(at).chars() {
            match c {
                ' ' => has_space = true,
                '(' | '[' | '{' | '<' | '⟨' => opened += 1,
                ')' | ']' | '}' | '⟩' => closed += 1,
                '-' | ':' | '=' => distance += 2,
                ',' => distance += 3,
                '"' | '\'' if !self.gap(at).contains(':') => distance += 5,
                '/' => distance += 8,
                ';' | '|' | '&' | '\t' | '│' => distance += BAR,
                '>' | '→' | '⇒' | '⟶' | '➔' | '\\' => distance += ARROW,
                _ => {}
            }
        }
        (distance + 4 * u32::from(has_space) + BRACKET * u32::max(opened, closed) + closed.min(1)).min(FAR_APART - 1)
    }

    /// Makes one item of each stretch. The stretches are in order, and do not overlap.
    pub fn join(&mut self, stretches: Vec<(Range<usize>, What)>) {
        if stretches.is_empty() {
            return;
        }
        let mut is_kept = vec![true; self.items.len()];
        for (items, what) in stretches {
            let span = self.items[items.start].span.start..self.items[items.end - 1].span.end;
            self.items[items.start] = Item { span, what };
            is_kept[items.start + 1..items.end].fill(false);
        }
        let mut is_kept = is_kept.into_iter();
        self.items.retain(|_| is_kept.next() == Some(true));
    }

    /// The longest stretches whose items all pass the test.
    pub fn runs(&self, belongs: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for at in self.places().filter(|&at| belongs(at)) {
            match runs.last_mut() {
                Some(run) if run.end == at => run.end += 1,
                _ => runs.push(at..at + 1),
            }
        }
        runs
    }
}
