//! What a kind supplies for reading its states and moves in a student's answer.
//!
//! A kind says only what a state looks like. Where states stand, and what the rest means, is for marking to infer.

use crate::base::error::Result;

/// Finds one problem's states in text.
pub(crate) trait StateReader {
    /// The log's spelling of the state that is the whole of `text`, or why there is none.
    fn exactly(&self, text: &str) -> Result<String>;

    /// The state that `text` begins with, if it is written as a name or in one piece, and not as plain numbers.
    fn state_at(&self, _text: &str) -> Option<Found> {
        None
    }

    /// The states whose names have these initials, as `RV` or `R` for Rimnicu Vilcea.
    fn with_initials(&self, _letters: &str) -> &[String] {
        &[]
    }

    /// How its states are written as plain numbers, if they are.
    fn cells(&self) -> Option<Cells>;

    /// Whether a word may stand among a state's numbers, as `None` does for a board's blank.
    fn is_cell(&self, _word: &str) -> bool {
        false
    }

    /// The state with these cells.
    fn state_of(&self, cells: &[&str]) -> Option<String> {
        self.exactly(&cells.join(",")).ok()
    }

    /// How much a word or a number that is no state looks like one.
    fn likeness(&self, _word: &str) -> Likeness {
        Likeness::None
    }

    /// Other ways in which programs number the states.
    fn other_numberings(&self) -> Vec<Numbering> {
        Vec::new()
    }

    /// The actions that a word stands for, as the log names them. `RDRD` stands for four.
    fn actions(&self, _word: &str) -> Option<Vec<&'static str>> {
        None
    }

    /// What someone means by an action who names it after the piece that slides, and not after the gap.
    fn mirrored(&self, _action: &str) -> Option<&'static str> {
        None
    }
}

/// Turns a state as some program numbers it into the log's spelling.
type Renumber = Box<dyn Fn(&str) -> Option<String> + Send + Sync>;

pub(crate) struct Numbering {
    /// Completes "The states were read as".
    pub about: &'static str,
    pub to_ours: Renumber,
}

/// A state at the beginning of some text.
pub(crate) struct Found {
    /// As the log spells it.
    pub state: String,
    /// In bytes.
    pub length: usize,
    /// False if capitals, accents or spaces had to be overlooked.
    pub is_exact: bool,
}

/// The numbers of one state. Those of several rows may stand on a line each.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cells {
    pub rows: usize,
    pub columns: usize,
    /// Whether one of them may be left empty.
    pub has_blank: bool,
}

impl Cells {
    pub fn count(self) -> usize {
        self.rows * self.columns
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Likeness {
    None,
    /// It has the look of a state, but so may any word.
    Form,
    /// It is most likely a mistyped state.
    Slip,
}

pub(crate) fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether cutting `text` at this offset leaves its words whole.
pub(crate) fn is_between_words(text: &str, offset: usize) -> bool {
    !(text[..offset].ends_with(is_in_word) && text[offset..].starts_with(is_in_word))
}
