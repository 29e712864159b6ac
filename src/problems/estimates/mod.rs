//! A heuristic of the user's own, for any kind of problem.

mod table;

use std::fmt::Debug;
use std::path::Path;
use std::sync::Arc;

use self::table::Table;
use super::StatedProblem;
use crate::base::error::{Error, Result};
use crate::base::host::{Host, name_of};
use crate::base::options::OptionValue;
use crate::search::Cost;

/// What `--heuristic` and `--runs` call the table that `--estimates` gives.
pub(crate) const ESTIMATES: &str = "estimates";

/// Gives h for a state, as the log spells it.
pub(crate) type Estimator = Arc<dyn Fn(&str) -> Result<Cost> + Send + Sync>;

/// Where a user's estimates come from: a table, or a function in their own program.
pub(crate) trait EstimateSource: Send + Sync {
    fn for_problem(&self, problem: &dyn StatedProblem) -> Result<Estimator>;
}

/// The value of `--estimates`.
#[derive(Clone)]
pub(crate) struct Estimates {
    /// As the user gave it.
    pub name: String,
    /// A file's is empty until [`load`](Self::load) has read it.
    source: Option<Arc<dyn EstimateSource>>,
}

impl Estimates {
    /// Whether this, given where a heuristic's name may stand, names a table.
    pub fn is_file_name(name: &str) -> bool {
        let extension = Path::new(name).extension().unwrap_or_default();
        ["csv", "tsv", "txt", "json", "dat"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    /// Reads the file, unless that is done. Its path is taken from `folder`.
    pub fn load(&mut self, folder: &Path, host: &dyn Host) -> Result<()> {
        if self.source.is_none() {
            let path = folder.join(&self.name);
            self.source = Some(Arc::new(Table::read(name_of(&path), &host.text(&path)?)?));
        }
        Ok(())
    }

    pub fn for_problem(&self, problem: &dyn StatedProblem) -> Result<Estimator> {
        let unread = || Error::Input(format!("the file {} cannot be read here", self.name));
        self.source.as_ref().ok_or_else(unread)?.for_problem(problem)
    }

    /// What outputs call it: the file's name without its folder.
    pub fn title(&self) -> String {
        Path::new(&self.name).file_name().map_or_else(|| self.name.clone(), |name| name.to_string_lossy().into())
    }
}

impl OptionValue for Estimates {
    fn parse(text: &str) -> Result<Self, String> {
        Ok(Self { name: text.into(), source: None })
    }

    fn show(&self) -> String {
        self.name.clone()
    }
}

impl PartialEq for Estimates {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Debug for Estimates {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name.fmt(out)
    }
}
