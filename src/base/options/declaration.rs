//! What a front needs to know of an option: its name, its help and the values that it takes.

use std::ffi::OsStr;

use crate::base::choice::{Advice, nearest};
use crate::base::words::{listed, shortened};

/// How many values an option takes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Arity {
    #[default]
    One,
    /// It may be given again and again.
    Many,
    /// It is on or off.
    Switch,
}

/// One of the names that an option takes as its value.
#[derive(Debug, Clone)]
pub(crate) struct NamedValue {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub about: &'static str,
}

/// Says why a text is no value of an option.
pub(crate) type Check = fn(&OsStr) -> Result<(), String>;

/// One option. [`options!`](super::options) fills in the name, the help and what follows from the type.
#[derive(Debug, Clone, Default)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub(crate) struct Declaration {
    pub name: String,
    pub help: String,
    pub arity: Arity,
    pub named_values: Vec<NamedValue>,
    pub check: Option<Check>,
    /// Names that are no value, and that `check` answers with what to type instead.
    pub advice: Advice,
    /// What stands for the value in the help.
    pub value_name: &'static str,
    pub heading: Option<&'static str>,
    /// On the command line it is given without its name.
    pub is_positional: bool,
    pub is_required: bool,
    /// The short help leaves it out.
    pub is_rare: bool,
    /// A file may give it as a list, which stands for the items with commas between them.
    pub is_list: bool,
    /// A value may begin with a hyphen, as a board with `-` for its blank does.
    pub allows_hyphens: bool,
    pub allows_negative_numbers: bool,
    pub short: Option<char>,
    pub alias: Option<&'static str>,
    /// The value that is meant if the option is given with none.
    pub implied: Option<&'static str>,
    pub requires: Option<&'static str>,
    pub conflicts_with: Option<&'static str>,
}

/// An option that takes a value, which the help calls `value_name`.
pub(crate) fn value(value_name: &'static str) -> Declaration {
    Declaration { value_name, ..Declaration::default() }
}

/// An option that is on or off.
pub(crate) fn switch() -> Declaration {
    Declaration::default()
}

pub(crate) fn positional(value_name: &'static str) -> Declaration {
    Declaration { is_positional: true, ..value(value_name) }
}

impl Declaration {
    pub fn under(self, heading: &'static str) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }

    pub fn list(self) -> Self {
        Self { is_list: true, ..self }
    }

    pub fn allowing_hyphens(self) -> Self {
        Self { allows_hyphens: true, ..self }
    }

    pub fn allowing_negative_numbers(self) -> Self {
        Self { allows_negative_numbers: true, ..self }
    }

    pub fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    pub fn alias(self, name: &'static str) -> Self {
        Self { alias: Some(name), ..self }
    }

    pub fn implying(self, value: &'static str) -> Self {
        Self { implied: Some(value), ..self }
    }

    pub fn requiring(self, other: &'static str) -> Self {
        Self { requires: Some(other), ..self }
    }

    pub fn conflicting_with(self, other: &'static str) -> Self {
        Self { conflicts_with: Some(other), ..self }
    }
}

/// Says that a file or a request has a key that nothing reads, and which one was probably meant.
pub(crate) fn unknown_key<'a>(key: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.collect();
    let closest = || known.iter().copied().min_by_key(|name| strsim::osa_distance(name, &shortened(key, 64)));
    match nearest(key, known.iter().copied()) {
        Some(near) => format!("unknown key '{key}'; did you mean '{near}'?"),
        None => format!(
            "unknown key '{key}'; the nearest is '{}', out of {}",
            closest().unwrap_or_default(),
            listed(&known, "and")
        ),
    }
}
