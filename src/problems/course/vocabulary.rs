//! A course's own words for the lists and the counts, and the look of its step table.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::base::choice::choice;
use crate::search::Counts;

const LONGEST_WORD: usize = 40;

choice! {
    /// How an open node is written.
    pub(crate) enum Entries {
        /// The node and its f
        Node = "node" | "f",
        /// The node, its f and its parent
        Parent = "parent",
        /// The node's whole path and its f
        Path = "path",
    }
}

/// What people are shown is in these words. What programs read keeps the usual ones.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Vocabulary {
    /// Before `node`, and as a heading: `open`, `frontier`.
    pub open: String,
    /// After `the`: `open list`, `frontier`.
    pub open_list: String,
    pub closed: String,
    pub closed_list: String,
    /// After `is`: `open`, `on the frontier`.
    pub is_open: String,
    pub is_closed: String,
    /// What has been done to a node that is put on the open list: `opened`, `added`.
    pub opened: String,
    /// By the usual name.
    counts: BTreeMap<String, String>,
    pub table: TableLook,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub(crate) struct TableLook {
    pub entries: Option<Entries>,
    /// Whether the closed list has a column.
    pub closed: Option<bool>,
}

/// The `[words]` of a course file.
#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct GivenWords {
    open: Option<String>,
    open_list: Option<String>,
    closed: Option<String>,
    closed_list: Option<String>,
}

impl Default for Vocabulary {
    fn default() -> Self {
        Self::with_words(GivenWords::default())
    }
}

impl Vocabulary {
    fn with_words(given: GivenWords) -> Self {
        let opened = if given.open.is_some() { "added" } else { "opened" }.into();
        let (has_open, has_closed) = (given.open.is_some(), given.closed.is_some());
        let (open, closed) =
            (given.open.unwrap_or_else(|| "open".into()), given.closed.unwrap_or_else(|| "closed".into()));
        let open_list = given.open_list.unwrap_or_else(|| format!("{open} list"));
        let closed_list = given.closed_list.unwrap_or_else(|| format!("{closed} list"));
        Self {
            is_open: if has_open { format!("on the {open_list}") } else { open.clone() },
            is_closed: if has_closed { format!("in the {closed_list}") } else { closed.clone() },
            open_list,
            closed_list,
            open,
            closed,
            opened,
            counts: BTreeMap::new(),
            table: TableLook::default(),
        }
    }

    pub(super) fn new(words: GivenWords, counts: BTreeMap<String, String>, table: TableLook) -> Result<Self, String> {
        let vocabulary = Self { counts, table, ..Self::with_words(words) };
        let Self { open, open_list, closed, closed_list, counts, .. } = &vocabulary;
        let is_unfit = |word: &&String| !(1..=LONGEST_WORD).contains(&word.trim().chars().count());
        let unfit = [open, open_list, closed, closed_list].into_iter().chain(counts.values()).find(is_unfit);
        if let Some(word) = unfit {
            return Err(format!("a name has 1 to {LONGEST_WORD} characters, and '{word}' does not"));
        }
        let usual = Counts::names();
        for (place, one) in usual.iter().enumerate() {
            let name = vocabulary.count(one);
            if let Some(other) = usual[..place].iter().find(|other| vocabulary.count(other).eq_ignore_ascii_case(&name))
            {
                return Err(format!("the counts {other} and {one} would both be called '{name}'; rename one of them"));
            }
        }
        Ok(vocabulary)
    }

    /// What the count that is usually called `usual` is called here, as in `max open`.
    pub fn count(&self, usual: &str) -> String {
        match (self.own_name_of(usual), usual) {
            (Some(own), _) => own.into(),
            (None, "max_open") => format!("max {}", self.open),
            (None, "opened") => self.opened.clone(),
            (None, _) => usual.into(),
        }
    }

    /// The course's name for a count, if it has one.
    pub fn own_name_of(&self, usual: &str) -> Option<&str> {
        self.counts.get(usual).map(String::as_str)
    }
}
