//! What a user should be told beside a result.

use std::fmt::{self, Display};

use super::words::listed;

/// A remark that is no error. It is data until a front displays it, so that code can tell one from another.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Note {
    /// An option was given and changed nothing. `reason` completes "--option has no effect".
    NoEffect { option: String, reason: String },
    /// An output could not show these characters.
    MissingGlyphs { characters: Vec<char>, stand_in: StandIn },
    /// Anything that no code needs to recognise.
    Remark(String),
    /// A note about one place in a file.
    At { place: String, note: Box<Note> },
}

/// What an output shows in place of a character that it lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum StandIn {
    Box,
    /// The character's number, in LaTeX.
    Code,
}

impl Note {
    pub fn no_effect(option: &str, reason: impl Into<String>) -> Self {
        Self::NoEffect { option: option.into(), reason: reason.into() }
    }

    pub fn at(self, place: impl Display) -> Self {
        Self::At { place: place.to_string(), note: Box::new(self) }
    }

    /// The option that it is about, if it says that one had no effect.
    pub fn idle_option(&self) -> Option<&str> {
        if let Self::NoEffect { option, .. } = self { Some(option) } else { None }
    }
}

impl<T: Into<String>> From<T> for Note {
    fn from(text: T) -> Self {
        Self::Remark(text.into())
    }
}

impl Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 8;
        match self {
            Self::NoEffect { option, reason } => {
                write!(out, "--{option} has no effect {reason}")
            }
            Self::MissingGlyphs { characters, stand_in } => {
                let more = (characters.len() > MOST_NAMED).then(|| format!("{} more", characters.len() - MOST_NAMED));
                let named = characters.iter().take(MOST_NAMED).map(|&c| format!("'{c}' (U+{:04X})", c as u32));
                let names = listed(named.chain(more), "and");
                match stand_in {
                    StandIn::Box => write!(out, "the fonts have no glyph for {names}, so a box stands there")?,
                    StandIn::Code => write!(out, "pdflatex has no glyph for {names}, so its code stands there")?,
                }
                out.write_str("; HTML and SVG show any character")
            }
            Self::Remark(text) => out.write_str(text),
            Self::At { place, note } => write!(out, "{place}: {note}"),
        }
    }
}

/// Makes a [`Note::Remark`] with a formatted message.
macro_rules! remark {
    ($($message:tt)+) => { $crate::base::note::Note::Remark(format!($($message)+)) };
}
pub(crate) use remark;
