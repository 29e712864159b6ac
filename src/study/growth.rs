//! How the work of each run grows with the depth of the solution.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::compare::branching_factor;
use super::runs::Runs;
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::base::host::{Host, Progress};
use crate::base::note::Note;
use crate::base::options::{options, value};
use crate::base::parallel::map_all;
use crate::problems::GivenProblem as _;
use crate::problems::Options;
use crate::problems::tiles::{Board, Direction, Distances, GivenBoard, MoveCost, boards_at_depth};
use crate::search::Outcome;
use crate::setup::{Setup, Source};

options! {
    /// Which boards a study by depth searches.
    pub(crate) struct Sampling {
        /// Boards at each depth [default: 100]
        samples: Option<NonZeroUsize> = value("N").under("By depth").requiring("by-depth"),
        /// Picks the boards [default: 1]
        seed: Option<u64> = value("N").under("By depth").requiring("by-depth"),
        /// The depths, as A..B [default: all]
        depths: Option<RangeInclusive<usize>> = value("RANGE").under("By depth").requiring("by-depth"),
        /// Take only every Nth of those depths
        every: Option<NonZeroUsize> = value("N").under("By depth").requiring("by-depth"),
    }
}

pub(crate) struct Growth {
    /// Each run's rules, on the goal itself.
    pub runs: Vec<Setup>,
    /// The most boards at each depth, and the seed that picked them.
    pub samples: usize,
    pub seed: u64,
    pub levels: Vec<Level>,
    pub explosion: Explosion,
}

pub(crate) struct Level {
    pub depth: u32,
    pub boards: usize,
    /// By run; `None` if it did not solve every board.
    pub means: Vec<Option<Means>>,
    pub met_safety_limit: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Means {
    pub expanded: f64,
    pub generated: f64,
    pub branching_factor: Option<f64>,
}

/// What blind search would meet within [`Explosion::DEPTH`] moves of the goal, under each duplicate check.
pub(crate) struct Explosion {
    /// A cell's mean number of neighbours, rounded.
    pub rough_branching: u64,
    pub tree: u64,
    pub without_undoing: u64,
    pub different: u64,
    pub existing: u64,
}

impl Explosion {
    pub const DEPTH: u32 = 20;

    pub fn new(goal: &Board) -> Result<Self> {
        let (shape, distances) = (goal.shape(), Distances::if_listable(goal)?);
        let walks = |may_undo: bool| {
            // How many walks end in each cell, by the direction of their last move.
            let mut ends = vec![(goal.blank(), None::<Direction>, 1_u64)];
            (0..Self::DEPTH).fold(1, |total, _| {
                let mut next = std::collections::HashMap::new();
                for &(cell, last, count) in &ends {
                    for &way in Direction::ALL.iter().filter(|way| may_undo || last != Some(way.opposite())) {
                        shape
                            .neighbour(cell, way)
                            .into_iter()
                            .for_each(|to| *next.entry((to, way)).or_insert(0) += count);
                    }
                }
                ends = next.into_iter().map(|((cell, way), count)| (cell, Some(way), count)).collect();
                total + ends.iter().map(|&(.., count)| count).sum::<u64>()
            })
        };
        let within = |depth: u32| (0..=depth).map(|depth| distances.layer(depth).len() as u64).sum();
        let exits = 2 * (2 * shape.cells() - shape.rows() - shape.cols());
        Ok(Self {
            rough_branching: (exits as f64 / shape.cells() as f64).round() as u64,
            tree: walks(true),
            without_undoing: walks(false),
            different: within(Self::DEPTH),
            existing: within(distances.greatest()),
        })
    }
}

pub(crate) fn growth(
    goal: &Board,
    runs: Option<&Runs>,
    options: &Options,
    sampling: &Sampling,
    host: &dyn Host,
    notes: &mut Vec<Note>,
) -> Result<Growth> {
    if options.kinds.tiles.move_cost == Some(MoveCost::Tile) {
        refuse!("a study by depth sorts boards by their fewest moves, so it cannot be used with --move-cost tile");
    }
    let distances = Distances::if_listable(goal)?;
    let source = Source::unnamed(GivenBoard::at_goal(goal.clone()));
    let mut options = options.clone();
    let of_course = options.course_conventions(&source)?.kinds.tiles.move_cost;
    if options.kinds.tiles.move_cost.is_none() && of_course == Some(MoveCost::Tile) {
        notes.push("the course's --move-cost tile cannot apply to a study by depth, so it is passed over".into());
        options.kinds.tiles.move_cost = Some(MoveCost::Unit);
    }
    let runs = Runs::setups(runs, &source, &options, notes)?;
    let (most, seed) = (sampling.samples.map_or(100, usize::from), sampling.seed.unwrap_or(1));
    let asked = sampling.depths.clone().unwrap_or(1..=usize::MAX);
    let depths = *asked.start()..=(distances.greatest() as usize).min(*asked.end());
    if depths.is_empty() {
        refuse!("no board is {} moves from this goal; the furthest are {}", depths.start(), distances.greatest());
    }
    let samples: Vec<(u32, Vec<Board>)> = depths
        .step_by(sampling.every.map_or(1, usize::from))
        .map(|depth| (depth as u32, boards_at_depth(&distances, depth as u32, most, seed)))
        .collect();
    let progress =
        host.progress("Searching", Some(samples.iter().map(|(_, boards)| (boards.len() * runs.len()) as u64).sum()));
    let level = |(depth, boards): &(u32, Vec<Board>)| {
        let totals: Vec<_> = runs.iter().map(|run| totals(run, boards, host, &*progress)).collect::<Result<_>>()?;
        let mean = |total: u64| total as f64 / boards.len() as f64;
        let means = |&[expanded, generated]: &[u64; 2]| Means {
            expanded: mean(expanded),
            generated: mean(generated),
            branching_factor: branching_factor(mean(generated), *depth as usize),
        };
        Ok(Level {
            depth: *depth,
            boards: boards.len(),
            means: totals.iter().map(|totals| totals.as_ref().ok().map(means)).collect(),
            met_safety_limit: totals.iter().any(|totals| totals.is_err_and(|outcome| outcome.safety_limit().is_some())),
        })
    };
    Ok(Growth {
        levels: samples.iter().map(level).collect::<Result<_>>()?,
        runs,
        samples: most,
        seed,
        explosion: Explosion::new(goal)?,
    })
}

/// The nodes expanded and generated, or the outcome of the first search that found no path.
type Totals = Result<[u64; 2], Outcome>;

/// Sums of whole numbers, and so the same for any number of threads.
fn totals(run: &Setup, boards: &[Board], host: &dyn Host, progress: &dyn Progress) -> Result<Totals> {
    let (_, options) = run.restated().expect("a board can be restated");
    let options = Options { heuristic: Some(run.problem.heuristic_name()), ..options };
    let counts = |start: &Board| {
        // The options name the goal.
        let given = GivenBoard { start: start.clone(), goal: None };
        let problem = given.resolve(&options, run.rules.algorithm, &mut Vec::new()).expect("only the start differs");
        let result = Setup { problem, ..run.clone() }.solve(host).map_err(Err)?;
        progress.advance(1);
        if result.outcome == Outcome::Solved { Ok(result.counts) } else { Err(Ok(result.outcome)) }
    };
    match map_all::<_, _, Result<Vec<_>, _>>(host, boards.iter().collect(), counts) {
        Ok(all) => Ok(Ok([all.iter().map(|one| one.expanded).sum(), all.iter().map(|one| one.generated).sum()])),
        Err(stop) => stop.map(Err),
    }
}
