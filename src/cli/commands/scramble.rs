use std::path::{Path, PathBuf};

use crate::base::error::Result;
use crate::base::note::remark;
use crate::cli::session::{Session, Status};
use crate::problems::tiles::Shape;
use crate::setup::Options;
use crate::study::scramble::{USUAL_TRIES, scramble};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tiletrace scramble --seed 7 --count 5
  tiletrace scramble --depth 12 --goal spiral --count 30 -o boards.txt
  tiletrace scramble --size 4x4 --moves 60")]
pub(crate) struct Args {
    /// Picks the boards; the same seed gives the same ones [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,
    /// Random tries at a move from the goal; an impossible one is skipped
    #[arg(long, value_name = "M", default_value_t = USUAL_TRIES)]
    moves: u32,
    /// Different boards exactly this many moves from the goal, on up to 10 cells
    #[arg(long, value_name = "D", conflicts_with = "moves")]
    depth: Option<u32>,
    /// standard, blank-first, spiral, a board or a file
    #[arg(long, help_heading = "Problem")]
    goal: Option<String>,
    /// Rows and columns [default: 3x3, or the goal's]
    #[arg(long, value_name = "RxC", help_heading = "Problem")]
    size: Option<Shape>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
}

impl Args {
    pub(in crate::cli) fn run(self, session: &mut Session) -> Result<Status> {
        let mut options = Options { goal: self.goal.into_iter().collect(), size: self.size, ..Options::default() };
        session.files.read_goal(Path::new(""), &mut options)?;
        let seed = self
            .seed
            .unwrap_or_else(|| std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) % 1_000_000);
        let mut boards = scramble(&options.lone_goal()?, self.depth, self.moves, self.count, seed)?;
        session.notes.extend(self.seed.is_none().then(|| remark!("--seed {seed} gives these boards again")));
        session
            .files
            .write(self.output.as_deref(), |out| Ok(boards.try_for_each(|board| writeln!(out, "{board}"))?))?;
        Ok(Status::Done)
    }
}
