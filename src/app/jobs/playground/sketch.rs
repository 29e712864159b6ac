//! Writes as text a problem that one of the page's editors has drawn.

use super::write_text;
use crate::app::jobs::{Job, Perform};
use crate::app::{Context, Status};
use crate::base::error::{Error, Result};
use crate::base::options::{options, value};
use crate::problems::KindName;

pub(super) const JOB: Job = Job::new::<Request>("sketch", "Write a drawn problem as text", "");

options! {
    struct Request {
        /// What was drawn
        kind: Option<KindName> = value("KIND").required(),
        /// The drawing, in the form that the job `read` gives
        sketch: Option<String> = value("JSON").required(),
    }
}

impl Perform for Request {
    fn perform(self, context: &mut Context<'_>) -> Result<Status> {
        let text = self.kind.zip(self.sketch).and_then(|(name, sketch)| name.kind().write_sketch(&sketch));
        write_text(&text.ok_or_else(|| Error::input("no editor draws this kind of problem"))??, context)
    }
}
