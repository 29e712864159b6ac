//! What a kind of problem must supply. Everything about a kind is reached through [`Kind`].
//!
//! A problem passes through two stages. Reading gives a [`GivenProblem`], such as a board. Applying the
//! user's options to that gives a [`StatedProblem`], which has its goal, its heuristic and its order of moves.
//! A method has a default only where doing nothing is right for any kind.

use std::fmt::Debug;
use std::path::Path;
use std::sync::Arc;

use super::{AnyProblem, Description, ExerciseSet, Notation, Options, SearchResult, StateReader, StateTable};
use crate::base::error::{Error, Result};
use crate::base::host::Host;
use crate::base::json::JsonObject;
use crate::base::note::Note;
use crate::base::words::counted;
use crate::search::{Algorithm, Limit, Rules};

/// A kind of problem, such as sliding-tile puzzles.
pub(crate) trait Kind: Sync {
    /// As a log's header names it.
    fn name(&self) -> &'static str;

    /// What a message calls one such problem: `board`.
    fn noun(&self) -> &'static str;

    /// The options that mean nothing for other kinds.
    fn own_options(&self) -> Vec<String>;

    /// The problems that have names.
    fn presets(&self) -> &'static [Preset];

    /// Whether the text looks like a problem of this kind, even one with mistakes.
    fn recognises(&self, text: &str) -> bool;

    fn read(&self, text: &str, options: &Options, notes: &mut Vec<Note>) -> Result<Given>;

    /// Every problem in a text that may hold a set of them. There is at least one.
    fn read_set(&self, text: &str, options: &Options, notes: &mut Vec<Note>) -> Result<Vec<Given>> {
        Ok(vec![self.read(text, options, notes)?])
    }

    fn read_preset(&self, preset: &Preset) -> Result<Given> {
        self.read(preset.text, &Options::default(), &mut Vec::new())
    }

    /// Replaces each option that names a file in `folder` by what the file says.
    fn read_option_files(&self, _options: &mut Options, _folder: &Path, _host: &dyn Host) -> Result<()> {
        Ok(())
    }

    /// Whether `value` is meant for this kind, as `UDLR` is a move order for boards.
    fn knows_value(&self, option: SharedOption, value: &str) -> bool;

    /// Reads back what [`StatedProblem::log_problem`] and [`StatedProblem::log_heuristic`] wrote.
    fn read_header(&self, line: &str) -> Result<AnyProblem>;

    /// Writes as text what the playground's editor has drawn, if this kind is drawn there.
    /// `sketch` is JSON, in the form that [`StatedProblem::playground_facts`] gives.
    fn write_sketch(&self, _sketch: &str) -> Option<Result<String>> {
        None
    }

    /// Makes up problems for the set, if it asks for this kind.
    fn generate(&self, set: &mut dyn ExerciseSet) -> Result<Generated>;

    /// What `compare` runs unless it is told otherwise.
    fn usual_runs(&self) -> UsualRuns;
}

/// The error for a set of problems where one was wanted.
pub(crate) fn set_refused(kind: &dyn Kind, count: usize) -> Error {
    Error::Input(format!(
        "it holds {}, and only compare and check take a set of problems; give one of them",
        counted(count, kind.noun())
    ))
}

pub(crate) type Given = Arc<dyn GivenProblem>;

/// A problem as it was read, before any option is applied.
pub(crate) trait GivenProblem: Debug + Send + Sync {
    fn kind(&self) -> &'static dyn Kind;

    /// Applies the options, for a search by `algorithm`.
    fn resolve(&self, options: &Options, algorithm: Algorithm, notes: &mut Vec<Note>) -> Result<AnyProblem>;

    /// As [`Kind::knows_value`], for this very problem.
    fn knows_value(&self, option: SharedOption, value: &str) -> bool {
        self.kind().knows_value(option, value)
    }

    /// Whether it came with a goal, which a course's goal does not replace.
    fn has_own_goal(&self) -> bool {
        true
    }

    /// The heuristics that are worth comparing on it.
    fn usual_heuristics(&self) -> Vec<String>;

    /// The same, where the options of its kind can change which they are.
    fn usual_heuristics_under(&self, _options: &Options) -> Vec<String> {
        self.usual_heuristics()
    }

    /// Any state, as `--start` would name it, where the problem has no start of its own.
    fn stand_in_start(&self) -> Option<String> {
        None
    }

    /// What to type for it on a command line: the problem itself, or the name of a file to save it in.
    fn as_argument(&self) -> String;
}

/// A problem with everything settled that decides its search, but for the [`Rules`].
pub(crate) trait StatedProblem {
    fn kind(&self) -> &'static dyn Kind;

    /// The start as the log spells it, where it is known without a log.
    fn start(&self) -> Option<String>;

    /// The goals as the log spells them.
    fn goals(&self) -> Vec<String>;

    /// What to call it in a table if it has no name.
    fn label(&self) -> String;

    /// A text that two problems share if they differ at most in their heuristics and orders of moves.
    fn identity(&self) -> String;

    /// As `--heuristic` names it.
    fn heuristic_name(&self) -> String;

    /// As `--move-order` names it.
    fn move_order(&self) -> Option<String>;

    /// The problem as given, and the options of this kind, that lead to this one again.
    fn restated(&self) -> Option<(Given, Options)>;

    /// Whether it is known, without a search, that no goal can be reached.
    fn is_known_unsolvable(&self) -> bool;

    fn has_consistent_h(&self) -> bool;

    /// Whether uniform-cost search is sure to end soon, so that an answer key can give the cheapest path.
    fn is_quick_to_solve(&self) -> bool;

    /// Fills in the rules that the user left open and that differ for this kind.
    /// Refuses rules under which no search of this kind would end.
    fn fill_in_rules(&self, _rules: &mut Rules) -> Result<()> {
        Ok(())
    }

    /// From this the default safety limits are worked out.
    fn state_size(&self) -> StateSize;

    /// What to try after a safety limit, in a sentence with no full stop.
    fn advice_at(&self, limit: Limit) -> &'static str;

    /// The same result as the engine's plain search, where the kind has a quicker way to it.
    fn solve_quickly(&self, _rules: &Rules, _host: &dyn Host) -> Option<SearchResult> {
        None
    }

    /// The lowest version of the log that can hold this problem and its heuristic.
    /// Version 1 has only the first three kinds, and they say when it is enough.
    fn log_version(&self) -> u64 {
        2
    }

    /// Adds the fields of the header's `problem`, after `kind`.
    fn log_problem(&self, fields: &mut JsonObject);

    /// Adds the fields of the header's `search` that follow `heuristic`.
    fn log_heuristic(&self, fields: &mut JsonObject) {
        fields.json("count_blank", &false);
    }

    /// Its words and pictures.
    fn describe(&self, notation: Notation) -> Box<dyn Description + '_>;

    /// Every state with its true distance, for an audit.
    fn state_table(&self, host: &dyn Host) -> Result<Box<dyn StateTable + '_>>;

    /// Reads its states in a student's answer.
    fn state_reader(&self) -> Result<Box<dyn StateReader + '_>>;

    /// What a student may have taken the problem to be.
    fn likely_mistakes(&self) -> LikelyMistakes;

    /// Heuristics for the playground to offer, besides those of [`likely_mistakes`](Self::likely_mistakes).
    fn further_heuristics(&self) -> Vec<String> {
        Vec::new()
    }

    /// What the playground shows of it before any search, under a name.
    fn playground_facts(&self, _notation: Notation) -> Option<(&'static str, serde_json::Value)> {
        None
    }
}

/// A problem that has a name.
pub(crate) struct Preset {
    pub name: &'static str,
    /// As a user would write it.
    pub text: &'static str,
    /// As `--goal` would name it, where the text has none.
    pub goal: Option<&'static str>,
}

/// An option that several kinds have, each with values of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SharedOption {
    Start,
    Goal,
    Heuristic,
    MoveOrder,
}

/// How [`Kind::generate`] ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Generated {
    NotAskedFor,
    /// If the set is not full, no other problem would suit it.
    TriedAll,
    TriedMany,
}

/// The searches that show a kind of problem best.
pub(crate) struct UsualRuns {
    /// The first is the one that savings are measured against.
    pub blind: &'static [Algorithm],
    /// Each is run with each of the usual heuristics.
    pub informed: &'static [Algorithm],
}

/// In bytes.
pub(crate) struct StateSize {
    /// What a node takes beyond the engine's own record of it.
    pub stored: usize,
    pub spelled: usize,
}

/// Other options under which a student may have worked.
#[derive(Default)]
pub(crate) struct LikelyMistakes {
    pub heuristics: Vec<String>,
    pub move_orders: Vec<String>,
    /// Groups of changes, of which at most one a group can have happened. Each comes with the mistake in words.
    pub others: Vec<Vec<(Options, String)>>,
}
