//! Runs jobs for a program that embeds tiletrace on a desktop, and that has functions and problems of its own.

use std::any::Any;
use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use super::session_host::{Memory, SessionHost};
use crate::app::jobs::{Job, embedded};
use crate::base::error::{Error, Result, refuse};
use crate::base::note::Note;
use crate::base::options::{Arity, Data, OptionSet, option_name, unknown_key};
use crate::problems::Options;
use crate::problems::custom::{Program, given_program};
use crate::problems::function::{Function, RememberedFunction};
use crate::typeset::export::Templates;

/// The jobs that make one result, such as a search, and then show it in several ways.
///
/// They all see the same problem. What the first job reads from files is remembered, and so is every answer of a
/// function or a program.
#[derive(Default)]
pub struct Session(Memory);

/// What a job would have printed.
pub struct Printed {
    /// Its result.
    pub bytes: Vec<u8>,
    /// Each note, and whether it says that something asked for was not done.
    pub notes: Vec<(String, bool)>,
}

/// Options as a JSON object, with `_` for `-` in their names.
type Keywords = BTreeMap<String, Data>;

impl Session {
    /// `NAME()` then names it as a heuristic.
    pub fn add_function(&mut self, name: &str, function: Function) {
        self.0.supplied.functions.0.insert(format!("{name}()"), Arc::new(RememberedFunction::new(name, function)));
    }

    /// The name then stands for it as an input.
    pub fn add_problem(&mut self, name: &str, program: Box<dyn Program>) {
        self.0.supplied.problems.insert(name.into(), given_program(name, program));
    }

    /// The name then stands for a file with this text.
    pub fn add_file(&mut self, name: &str, text: String) {
        self.0.files.files().insert(name.into(), text.into_bytes());
    }

    /// Runs a job on this thread. The `offered` options lie under the others, and are passed over without a word where
    /// the job has no use for them. `poll` is called now and then, and may end the job by unwinding.
    ///
    /// # Errors
    /// The command line's.
    pub fn run(&self, job: &str, options: &str, offered: &str, poll: fn()) -> Result<Printed, Error> {
        let (job, options) = (job_named(job)?, keywords(options)?);
        let (values, host) = (values(job, &options, &keywords(offered)?)?, SessionHost::new(&self.0, poll));
        let attempt = AssertUnwindSafe(|| job.run_in_memory(&values, Templates::default(), &host));
        let reply = catch_unwind(attempt).unwrap_or_else(|reason| Err(error_in(reason)))?;
        let was_asked_for = |idle: &str| options.keys().any(|key| option_name(key) == idle);
        let mut said = HashSet::new();
        let notes =
            reply.notes.iter().filter(|&note| note.idle_option().is_none_or(was_asked_for) && said.insert(note));
        Ok(Printed { notes: notes.map(|note| (note.to_string(), is_warning(note))).collect(), bytes: reply.bytes })
    }

    /// From now on, a file that has not been read yet is read afresh by each job.
    pub fn stop_remembering_files(&self) {
        self.0.stop_remembering_files();
    }

    /// Finds the mistakes in a job's options that can be found without running it.
    ///
    /// # Errors
    /// The command line's.
    pub fn validate(job: &str, options: &str) -> Result<(), Error> {
        let job = job_named(job)?;
        let declared = (job.declarations)();
        values(job, &keywords(options)?, &Keywords::new())?.iter().try_for_each(|(name, value)| {
            let check = declared.iter().find(|option| option.name == *name).and_then(|option| option.check);
            check.map_or(Ok(()), |check| check(value)).map_err(|cause| Error::Input(cause).at(name))
        })
    }
}

fn job_named(name: &str) -> Result<&'static Job> {
    embedded::job(name).ok_or_else(|| Error::Input(format!("there is no job '{name}'")))
}

fn keywords(json: &str) -> Result<Keywords> {
    serde_json::from_str(json).map_err(Error::input)
}

fn values(job: &Job, options: &Keywords, offered: &Keywords) -> Result<Vec<(String, OsString)>> {
    let declared = (job.declarations)();
    let known: Vec<String> = declared.iter().map(|option| option.name.replace('-', "_")).collect();
    if let Some(unknown) = options.keys().find(|given| !known.contains(given)) {
        refuse!("{}", unknown_key(unknown, known.iter().map(String::as_str)));
    }
    let mut values = Vec::new();
    for (option, keyword) in declared.iter().zip(&known) {
        let Some(data) = options.get(keyword).or_else(|| offered.get(keyword)) else { continue };
        let texts = data.texts_for(option).map_err(Error::Input)?;
        // A switch that is off is as good as absent, unless a course may have turned it on.
        let is_off = option.arity == Arity::Switch && texts == ["false"];
        if !is_off || Options::declarations().iter().any(|of_search| of_search.name == option.name) {
            values.extend(texts.into_iter().map(|text| (option.name.clone(), text.into())));
        }
    }
    Ok(values)
}

/// The error that a job was abandoned for. Any other reason for unwinding is the caller's to catch.
fn error_in(reason: Box<dyn Any + Send>) -> Error {
    *reason.downcast().unwrap_or_else(|other| resume_unwind(other))
}

fn is_warning(note: &Note) -> bool {
    match note {
        Note::NoEffect { .. } | Note::MissingGlyphs { .. } => true,
        Note::Remark(_) => false,
        Note::At { note, .. } => is_warning(note),
    }
}
