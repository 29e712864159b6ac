//! Writes down a problem that was drawn on the page.

use super::write_text;
use crate::app::jobs::{Job, Perform};
use crate::app::{Context, Status};
use crate::base::error::{Result, refuse};
use crate::base::options::{options, value};
use crate::problems::KINDS;

pub(super) const JOB: Job = Job::new::<Request>("sketch", "Write a drawn problem as text", "");

options! {
    struct Request {
        /// The kind of problem, as a log names it
        kind: Option<String> = value("KIND").required(),
        /// The drawing as JSON, in the form that the job `read` gives it
        sketch: Option<String> = value("JSON").required(),
    }
}

impl Perform for Request {
    fn perform(self, context: &mut Context<'_>) -> Result<Status> {
        let name = self.kind.unwrap_or_default();
        let Some(kind) = KINDS.iter().find(|kind| kind.name() == name) else {
            refuse!("there is no kind of problem '{name}'");
        };
        write_text(&kind.write_sketch(&self.sketch.unwrap_or_default())?, context)
    }
}
