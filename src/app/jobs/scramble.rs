//! Print random solvable boards.

use std::path::{Path, PathBuf};

use super::{Job, Perform};
use crate::app::input::goal_board;
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::note::remark;
use crate::base::options::{options, value};
use crate::problems::Options;
use crate::problems::course::CourseChoice;
use crate::problems::tiles::Shape;
use crate::study::scramble::{USUAL_TRIES, scramble};

pub(super) const JOB: Job = Job::new::<Request>("scramble", "Print random solvable boards", DETAILS);

const DETAILS: &str = "\
Examples:
  tiletrace scramble --seed 7 --count 5
  tiletrace scramble --depth 12 --goal spiral --count 30 -o boards.txt
  tiletrace scramble --size 4x4 --moves 60";

options! {
    struct Request {
        /// Picks the boards; the same seed gives the same ones [default: a new one each time]
        seed: Option<u64> = value("N"),
        /// How many boards [default: 1]
        count: Option<usize> = value("K"),
        /// Random tries at a move from the goal; an impossible one is skipped [default: 100]
        moves: Option<u32> = value("M"),
        /// Different boards exactly this many moves from the goal, on up to 10 cells
        depth: Option<u32> = value("D").conflicting_with("moves"),
        /// standard, blank-first, spiral, a board or a file
        goal: Option<String> = value("GOAL").under("Problem"),
        /// Take the goal from this course
        course: Option<CourseChoice> = value("NAME").under("Problem"),
        /// Rows and columns [default: 3x3, or the goal's]
        size: Option<Shape> = value("RxC").under("Problem"),
        /// The file to write [default: standard output]
        output: Option<PathBuf> = value("FILE").under("Output").short('o'),
    }
}

impl Perform for Request {
    fn perform(self, context: &mut Context<'_>) -> Result<Status> {
        let mut options = Options { goal: self.goal.into_iter().collect(), course: self.course, ..Options::default() };
        options.kinds.tiles.size = self.size;
        let goal = goal_board(&mut options, Path::new(""), context.host)?;
        let seed = self.seed.unwrap_or_else(|| context.host.fresh_seed() % 1_000_000);
        let mut boards = scramble(&goal, self.depth, self.moves.unwrap_or(USUAL_TRIES), self.count.unwrap_or(1), seed)?;
        context.notes.extend(self.seed.is_none().then(|| remark!("--seed {seed} gives these boards again")));
        context
            .host
            .write_with(self.output.as_deref(), |out| Ok(boards.try_for_each(|board| writeln!(out, "{board}"))?))?;
        Ok(Status::Done)
    }
}
