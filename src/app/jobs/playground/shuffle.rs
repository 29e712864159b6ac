//! One random board.

use serde_json::json;

use super::write_json;
use crate::app::context::ProblemOptions;
use crate::app::jobs::{Job, Perform};
use crate::app::{Context, Status};
use crate::base::error::{Error, Result};
use crate::base::options::{options, value};
use crate::problems::tiles::lone_goal;
use crate::study::scramble::{USUAL_TRIES, scramble};

pub(super) const JOB: Job = Job::new::<Request>("shuffle", "Make a random board with the goal of the one given", "");

options! {
    struct Request {
        problem: ProblemOptions,
        /// Picks the board
        seed: Option<u64> = value("N"),
        /// How many moves from the goal it is
        shuffle_depth: Option<u32> = value("D"),
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let goal = if self.problem.input.iter().all(|word| word.trim().is_empty()) {
            lone_goal(&self.problem.options)?
        } else {
            let goal = self.problem.setup(context)?.restated().and_then(|(_, options)| lone_goal(&options).ok());
            goal.ok_or_else(|| Error::input("only a board can be shuffled"))?
        };
        let board = scramble(&goal, self.shuffle_depth, USUAL_TRIES, 1, self.seed.unwrap_or_default())?.next();
        write_json(&json!({ "board": board.map(|board| board.in_rows("/")) }), context)
    }
}
