//! One file a job: its options, and what it does with them.

pub(super) mod audit;
mod check;
pub(super) mod compare;
mod courses;
pub(crate) mod embedded;
mod exercise;
mod explain;
mod handout;
pub(crate) mod playground;
mod scramble;
mod slides;
mod solve;
pub(super) mod table;
mod trace;
pub(super) mod tree;

use std::ffi::OsString;

use super::{Context, Status};
use crate::base::error::Result;
use crate::base::options::{Declaration, OptionSet};

/// A request: the name and the value of each option given. Flags, JSON and keyword arguments all come to this.
pub(crate) type Values = [(String, OsString)];

/// Something that the program can be asked to do.
pub(crate) struct Job {
    pub name: &'static str,
    pub about: &'static str,
    /// What ends its help: formats and examples.
    pub details: &'static str,
    pub declarations: fn() -> Vec<Declaration>,
    perform: fn(&Values, &mut Context<'_>) -> Result<Status>,
}

/// A job's options, with what it does.
trait Perform: OptionSet {
    fn perform(self, context: &mut Context<'_>) -> Result<Status>;
}

/// The jobs that are commands, in the order of the help.
pub(crate) static JOBS: [Job; 13] = [
    solve::JOB,
    trace::JOB,
    explain::JOB,
    table::JOB,
    tree::JOB,
    compare::JOB,
    audit::JOB,
    handout::JOB,
    slides::JOB,
    exercise::JOB,
    check::JOB,
    scramble::JOB,
    courses::JOB,
];

pub(crate) fn job(name: &str) -> Option<&'static Job> {
    JOBS.iter().find(|job| job.name == name)
}

impl Job {
    const fn new<R: Perform>(name: &'static str, about: &'static str, details: &'static str) -> Self {
        let perform = |values: &Values, context: &mut Context<'_>| R::from_values(values)?.perform(context);
        Self { name, about, details, declarations: R::declarations, perform }
    }

    /// Its result goes to the context's host, and its notes to the context.
    pub fn run(&self, values: &Values, context: &mut Context<'_>) -> Result<Status> {
        (self.perform)(values, context)
    }
}
