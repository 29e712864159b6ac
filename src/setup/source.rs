//! A problem as it was given, before any option is applied.

use crate::base::choice::nearest;
use crate::base::error::{Result, refuse};
use crate::base::note::Note;
use crate::base::words::{listed, shortened};
use crate::problems::{Given, KINDS, Kind, KindName, Options, Preset};

/// A problem, and the name of the preset or the file that it came from.
#[derive(Debug, Clone)]
pub(crate) struct Source {
    pub name: Option<String>,
    pub problem: Given,
}

fn presets() -> impl Iterator<Item = (&'static dyn Kind, &'static Preset)> {
    KINDS.iter().rev().flat_map(|&kind| kind.presets().iter().map(move |preset| (kind, preset)))
}

fn preset_names() -> impl Iterator<Item = &'static str> {
    presets().map(|(_, preset)| preset.name)
}

pub(crate) fn preset(name: &str) -> Option<Source> {
    let (kind, preset) = presets().find(|(_, preset)| preset.name.eq_ignore_ascii_case(name.trim()))?;
    Some(Source { name: Some(preset.name.into()), problem: kind.read_preset(preset).ok()? })
}

/// The kind of problem that a text holds, told by its content unless an option says.
pub(crate) fn kind_of(text: &str, options: &Options) -> &'static dyn Kind {
    let recognised = || KINDS.into_iter().find(|kind| kind.recognises(text));
    options.kind.map(KindName::kind).or_else(recognised).expect("the last kind recognises any text")
}

impl Source {
    pub fn unnamed(problem: Given) -> Self {
        Self { name: None, problem }
    }

    /// A preset's name, or a problem as typed.
    pub fn typed(text: &str, options: &Options, notes: &mut Vec<Note>) -> Result<Self> {
        if let Some(source) = preset(text) {
            return Ok(source);
        }
        let word = text.trim();
        if !word.is_empty() && word.chars().all(|c| c.is_alphabetic() || c == '-') {
            match nearest(word, preset_names()) {
                Some(name) => refuse!("there is no preset or file '{word}'; did you mean '{name}'?"),
                None => refuse!(
                    "there is no preset or file '{}'; the presets are {}",
                    shortened(word, 40),
                    listed(preset_names(), "and")
                ),
            }
        }
        kind_of(text, options).read(text, options, notes).map(Self::unnamed)
    }
}
