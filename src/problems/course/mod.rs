//! A course: the conventions and the words that one class is taught.

mod file;
mod vocabulary;

use std::path::Path;
use std::sync::{Arc, LazyLock};

pub(crate) use vocabulary::{Entries, Vocabulary};

use super::{Kind, Options};
use crate::base::choice::nearest;
use crate::base::error::{Error, Result};
use crate::base::host::Host;
use crate::base::options::{Field, OptionValue};
use crate::base::words::{listed, shortened};
use crate::search::Algorithm;

macro_rules! built_in {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../../examples/courses/", $name, ".toml")))),+] };
}

/// Each built-in course's name and file.
pub(crate) const BUILT_IN: [(&str, &str); 11] =
    built_in!["exam", "aima", "berkeley", "cs50", "mit", "wpi", "poole", "arlington", "columbia", "unsw", "korf"];

static BUILT_IN_READ: LazyLock<[Arc<Course>; 11]> =
    LazyLock::new(|| BUILT_IN.map(|(_, text)| Arc::new(file::read(text).expect("the built-in courses are sound"))));

/// A course file, read and checked.
#[derive(Debug, PartialEq)]
pub(crate) struct Course {
    pub title: String,
    /// Whose published answers these rules give, and which they do not.
    pub checked_against: Option<String>,
    pub not_reproduced: Option<String>,
    /// A later rule overrides an earlier one.
    pub rules: Vec<CourseRule>,
    pub words: Arc<Vocabulary>,
}

/// Options for some searches. An empty list of kinds or of algorithms means all of them.
#[derive(Debug, PartialEq)]
pub(crate) struct CourseRule {
    /// By [`Kind::noun`].
    pub kinds: Vec<&'static str>,
    pub algorithms: Vec<Algorithm>,
    pub options: Options,
}

impl Course {
    /// What it sets for this algorithm on this kind of problem.
    pub fn options_for(&self, kind: &dyn Kind, algorithm: Algorithm) -> Options {
        let applies = |rule: &&CourseRule| {
            (rule.kinds.is_empty() || rule.kinds.contains(&kind.noun()))
                && (rule.algorithms.is_empty() || rule.algorithms.contains(&algorithm))
        };
        self.rules.iter().filter(applies).fold(Options::default(), |earlier, rule| rule.options.over(&earlier))
    }
}

/// The value of `--course`: a built-in course's name, or a file.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct CourseChoice {
    pub given: String,
    /// A file's is empty until [`load`](Self::load) has read it.
    course: Option<Arc<Course>>,
}

impl CourseChoice {
    pub fn built_in() -> impl Iterator<Item = Self> {
        let courses = BUILT_IN.iter().zip(BUILT_IN_READ.iter());
        courses.map(|((name, _), course)| Self { given: (*name).into(), course: Some(Arc::clone(course)) })
    }

    /// Reads the file, if it is one that has not been read. Its path is taken from `folder`.
    pub fn load(&mut self, folder: &Path, host: &dyn Host) -> Result<()> {
        if self.course.is_none() {
            let path = folder.join(&self.given);
            self.course = Some(Arc::new(file::read(&host.text(&path)?).map_err(|error| error.at(path.display()))?));
        }
        Ok(())
    }

    pub fn course(&self) -> Result<&Course> {
        self.course
            .as_deref()
            .ok_or_else(|| Error::Input(format!("the course file {} cannot be read here", self.given)))
    }
}

impl OptionValue for CourseChoice {
    fn parse(text: &str) -> Result<Self, String> {
        let (text, names) = (text.trim(), BUILT_IN.map(|(name, _)| name));
        if Path::new(text).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            return Ok(Self { given: text.into(), course: None });
        }
        Self::built_in().find(|choice| choice.given.eq_ignore_ascii_case(text)).ok_or_else(|| {
            match nearest(text, names) {
                Some(name) => format!("there is no course '{text}'; did you mean '{name}'?"),
                None => format!(
                    "there is no course '{}'; choose from {}, or give a file whose name ends in .toml",
                    shortened(text, 40),
                    listed(names, "and")
                ),
            }
        })
    }

    fn show(&self) -> String {
        self.given.clone()
    }
}
