//! A lesson file: its keys, and errors that give the line.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use crate::base::choice::{choice, nearest};
use crate::base::error::{Error, Result, refuse};
use crate::base::words::{line_at, listed};
use crate::problems::MoveNames;
use crate::setup::{Options, parsed};
use crate::study::compare::Metric;
use crate::study::exercise::Estimates;
use crate::study::runs::Runs;
use crate::views::excerpt::{Excerpt, parse_range};
use crate::views::table::Entries;

const VERSION: i64 = 1;
const LONGEST: usize = 1 << 20;
const MOST_SECTIONS: usize = 200;

choice! {
    pub(crate) enum Kind {
        /// Markdown prose
        Text = "text" | "markdown",
        /// A problem, set out
        Board = "board" | "problem",
        /// A search, step by step
        Walkthrough = "walkthrough",
        /// The step table
        Table = "table",
        /// A search tree, or two side by side
        Tree = "tree",
        /// Runs compared
        Comparison = "comparison",
        /// Mean nodes by depth of solution
        Growth = "growth",
        /// How many nodes a blind tree search makes
        Explosion = "explosion",
        /// A heuristic tested on every state
        Audit = "audit",
        /// Problems to work by hand
        Exercise = "exercise",
        /// A new page
        PageBreak = "page-break",
    }
}

impl Kind {
    fn keys(self) -> impl Iterator<Item = &'static str> {
        let own: &[&str] = match self {
            Self::Text => &["text", "file"],
            Self::Board => &["input"],
            Self::Walkthrough => &["input", "steps", "introduce"],
            Self::Table => &["input", "steps", "entries"],
            Self::Tree => &["input", "runs", "step", "depth", "label", "show-dropped"],
            Self::Comparison => &["input", "inputs", "runs", "metric"],
            Self::Growth => &["runs", "samples", "seed", "depths", "every", "metric"],
            Self::Audit => &["input", "against"],
            Self::Exercise => &["input", "seed", "count", "expansions", "no-ties", "graphs", "answers"],
            Self::Explosion | Self::PageBreak => &[],
        };
        ["kind", "title", "conventions"].iter().chain(own).copied()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Lesson {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    pub title: String,
    pub course: Option<String>,
    pub author: Option<String>,
    pub name_moves: Option<MoveNames>,
    #[serde(default)]
    pub conventions: Options,
    #[serde(default, rename = "section")]
    pub sections: Vec<Section>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Section {
    pub kind: Spanned<Kind>,
    pub title: Option<String>,
    #[serde(default)]
    pub conventions: Options,
    pub text: Option<String>,
    pub file: Option<String>,
    pub input: Option<String>,
    #[serde(default)]
    pub inputs: Vec<String>,
    #[serde(default, deserialize_with = "parsed")]
    pub steps: Option<Excerpt>,
    pub introduce: Option<bool>,
    pub entries: Option<Entries>,
    #[serde(default, deserialize_with = "runs")]
    pub runs: Option<Runs>,
    pub step: Option<usize>,
    pub depth: Option<u32>,
    pub label: Option<String>,
    #[serde(default)]
    pub show_dropped: bool,
    pub metric: Option<Metric>,
    pub samples: Option<std::num::NonZeroUsize>,
    pub every: Option<std::num::NonZeroUsize>,
    #[serde(default, deserialize_with = "range")]
    pub depths: Option<RangeInclusive<usize>>,
    pub seed: Option<u64>,
    pub against: Option<String>,
    pub count: Option<usize>,
    #[serde(default, deserialize_with = "range")]
    pub expansions: Option<RangeInclusive<usize>>,
    #[serde(default)]
    pub no_ties: bool,
    pub graphs: Option<Estimates>,
    #[serde(default)]
    pub answers: bool,
}

fn range<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<RangeInclusive<usize>>, D::Error> {
    parsed::<_, String>(deserializer)?.as_deref().map(parse_range).transpose().map_err(serde::de::Error::custom)
}

fn runs<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Runs>, D::Error> {
    crate::setup::one_or_many(deserializer)?.join(",").parse().map(Some).map_err(serde::de::Error::custom)
}

fn unknown_key<'a>(key: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.collect();
    let closest =
        || known.iter().copied().min_by_key(|name| strsim::osa_distance(name, &crate::base::words::shortened(key, 64)));
    match nearest(key, known.iter().copied()) {
        Some(near) => format!("unknown key '{key}'; did you mean '{near}'?"),
        None => format!(
            "unknown key '{key}'; the nearest is '{}', out of {}",
            closest().unwrap_or_default(),
            listed(&known, "and")
        ),
    }
}

fn read<T: for<'de> Deserialize<'de>>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        // Serde words it as: unknown field `key`, expected one of `this`, `that`.
        let mut quoted = error.message().split('`').skip(1).step_by(2);
        let message = match quoted.next() {
            Some(key) if error.message().starts_with("unknown field") => unknown_key(key, quoted),
            Some(key) if error.message().starts_with("missing field") => format!("the key '{key}' is missing"),
            _ => error.message().into(),
        };
        Error::Input(format!("line {}: {message}", line_at(text, error.span().map_or(0, |span| span.start))))
    })
}

pub(crate) fn read_lesson(text: &str) -> Result<Lesson> {
    #[derive(Deserialize)]
    struct Preamble {
        version: Option<i64>,
    }
    #[derive(Deserialize)]
    struct Keys {
        #[serde(default)]
        section: Vec<BTreeMap<Spanned<String>, toml::Value>>,
    }
    if text.len() > LONGEST {
        refuse!("a lesson is at most {} MB long", LONGEST >> 20);
    }
    match read::<Preamble>(text)?.version {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => refuse!(
            "this lesson is of version {newer}, and this release reads up to version {VERSION}; upgrade tiletrace"
        ),
        _ => refuse!("line 1: a lesson begins with version = {VERSION}"),
    }
    let (lesson, keys) = (read::<Lesson>(text)?, read::<Keys>(text)?);
    if lesson.sections.len() > MOST_SECTIONS {
        refuse!("a lesson has at most {MOST_SECTIONS} sections");
    }
    for (section, keys) in lesson.sections.iter().zip(keys.section) {
        let kind = *section.kind.get_ref();
        if let Some(key) = keys
            .keys()
            .filter(|key| !kind.keys().any(|known| known == key.get_ref()))
            .min_by_key(|key| key.span().start)
        {
            let is_option = <Options as clap::Args>::augment_args(clap::Command::new(""))
                .get_arguments()
                .any(|flag| flag.get_long() == Some(key.get_ref()));
            let message = if is_option {
                format!("'{0}' is a convention; write it as conventions.{0}", key.get_ref())
            } else {
                unknown_key(key.get_ref(), kind.keys())
            };
            refuse!("line {}: in a {kind} section, {message}", line_at(text, key.span().start));
        }
    }
    Ok(lesson)
}
