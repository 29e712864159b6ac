//! One new problem that can be worked by hand, to put on the page.

use std::path::Path;

use serde_json::json;

use super::write_json;
use crate::app::input::read_exercise_files;
use crate::app::jobs::{Job, Perform};
use crate::app::{Context, Status};
use crate::base::error::{Error, Result};
use crate::base::options::options;
use crate::problems::Options;
use crate::study::exercise::ExerciseOptions;

pub(super) const JOB: Job = Job::new::<Request>("fresh", "Make up a problem", "");

options! {
    struct Request {
        problems: ExerciseOptions,
        options: Options,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        read_exercise_files(&mut self.options, Path::new(""), context.host)?;
        let made = self.problems.make(&self.options, context.host, &mut context.notes)?.into_iter().next();
        let exercise = made.ok_or_else(|| Error::input("no problem was made"))?;
        let problem = match (exercise.file, exercise.replay.setup().restated()) {
            (Some(file), _) => json!({ "text": file.text }),
            (None, Some((source, options))) => {
                json!({ "text": source.problem.as_argument().trim_matches('"'), "goal": options.goal.first() })
            }
            (None, None) => return Err(Error::input("the problem cannot be written down")),
        };
        write_json(&problem, context)
    }
}
