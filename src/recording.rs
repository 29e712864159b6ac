//! The library's way from a problem of one's own to a log, a walkthrough, a table and a tree.

use std::io::{Read, Write};

use crate::base::error::{Error, Result, refuse};
use crate::base::host::BareHost;
use crate::base::note::Note;
use crate::base::text::decoded;
use crate::problems::custom;
use crate::search::{Problem, Rules, Summary};
use crate::setup::{Setup, record_problem};
use crate::trace::{Replay, read_log};
use crate::typeset::export::Format;
use crate::views::Look;
use crate::views::excerpt::Excerpt;
use crate::views::table::TableOptions;
use crate::views::tree::TreeOptions;

/// A whole search, checked and held in memory, with its states as text.
///
/// The renderings here have the default look. For every other option, write the log and give it
/// to the `tiletrace` command. See the [crate's front page](crate) for an example.
pub struct Recording(Replay);

impl std::fmt::Debug for Recording {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Recording").field("summary", self.summary()).finish_non_exhaustive()
    }
}

impl Recording {
    /// Searches `problem` and records every event. `name` titles the renderings.
    ///
    /// # Errors
    ///
    /// If the rules contradict each other, two states are spelled alike, or the search outgrows
    /// [`Rules::max_nodes`] or five million events.
    pub fn new(name: &str, problem: &impl Problem, rules: &Rules) -> Result<Self, Error> {
        let setup =
            Setup::new(Some(name.into()), custom::problem_for(rules.algorithm), *rules, Setup::DEFAULT_MAX_EVENTS);
        Replay::record(&setup, |sink| record_problem(problem, &setup, sink)).map(Self)
    }

    /// Reads an event log.
    ///
    /// # Errors
    ///
    /// If a line is damaged, or an event cannot follow from those before it. The error names the line.
    pub fn read_log(log: impl Read) -> Result<Self, Error> {
        read_log(decoded(log), None, &BareHost).map(Self)
    }

    /// How the search ended.
    #[must_use]
    pub fn summary(&self) -> &Summary<String, String> {
        self.0.result()
    }

    /// Writes the event log.
    ///
    /// # Errors
    ///
    /// If writing fails.
    pub fn write_log(&self, out: impl Write) -> Result<(), Error> {
        self.0.write_log(out)
    }

    /// Writes the walkthrough as text, Markdown, LaTeX, PDF or an interactive HTML page.
    ///
    /// # Errors
    ///
    /// If the format is another, the search is too large for a page, or writing fails.
    pub fn write_walkthrough(&self, format: Format, mut out: impl Write) -> Result<(), Error> {
        complete(&Look::default().explain(&self.0, &Excerpt::Usual, format, &BareHost, &mut out)?, format)
    }

    /// Writes the step table as text, Markdown, CSV, HTML, LaTeX or PDF.
    ///
    /// # Errors
    ///
    /// If the format is another, or writing fails.
    pub fn write_table(&self, format: Format, mut out: impl Write) -> Result<(), Error> {
        let options = TableOptions {
            steps: if format == Format::Csv { Excerpt::All } else { Excerpt::Usual },
            ..TableOptions::default()
        };
        complete(&Look::default().table(&self.0, &options, format, &mut out)?, format)
    }

    /// Writes the search tree as DOT, SVG, PNG, PDF or LaTeX.
    ///
    /// # Errors
    ///
    /// If the format is another, or writing fails.
    pub fn write_tree(&self, format: Format, mut out: impl Write) -> Result<(), Error> {
        complete(&Look::default().tree(&self.0, &TreeOptions::default(), format, &mut out)?, format)
    }
}

/// A library has nowhere to print a warning, so a character that could not be set is an error.
fn complete(notes: &[Note], format: Format) -> Result<()> {
    match notes.iter().find(|note| matches!(note, Note::MissingGlyphs { .. })) {
        Some(note) => refuse!("the {format} was written, but {note}"),
        None => Ok(()),
    }
}
