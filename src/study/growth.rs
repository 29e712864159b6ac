//! How the work of each run grows with the depth of the solution.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::compare::branching_factor;
use super::runs::Runs;
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::base::note::Note;
use crate::problems::tiles::{Board, Direction, Distances, Puzzle, boards_at_depth};
use crate::progress::Progress;
use crate::search::Outcome;
use crate::setup::{AnyProblem, Options, Setup, Source, Watch};

pub(crate) struct Sampling {
    pub samples: usize,
    pub seed: u64,
    pub depths: RangeInclusive<usize>,
    pub every: usize,
}

impl Sampling {
    /// What is not given takes its usual value.
    pub fn new(
        samples: Option<NonZeroUsize>,
        seed: Option<u64>,
        depths: Option<RangeInclusive<usize>>,
        every: Option<NonZeroUsize>,
    ) -> Self {
        Self {
            samples: samples.map_or(100, usize::from),
            seed: seed.unwrap_or(1),
            depths: depths.unwrap_or(1..=usize::MAX),
            every: every.map_or(1, usize::from),
        }
    }
}

pub(crate) struct Growth {
    /// Each run's rules, on the goal itself.
    pub runs: Vec<Setup>,
    pub sampling: Sampling,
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
        let (shape, distances) = (goal.shape(), table_for(goal)?);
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

/// Refuses a board too large to list.
pub(crate) fn table_for(goal: &Board) -> Result<std::sync::Arc<Distances>> {
    if goal.shape().cells() > Distances::MOST_CELLS {
        refuse!(
            "this needs the true distance of every board, which is known for up to {} cells; a {} board has too many \
             to list",
            Distances::MOST_CELLS,
            goal.shape()
        );
    }
    Ok(Distances::to(goal))
}

pub(crate) fn growth(
    goal: &Board,
    runs: Option<&Runs>,
    options: &Options,
    sampling: Sampling,
    notes: &mut Vec<Note>,
) -> Result<Growth> {
    let distances = table_for(goal)?;
    let source = Source::at_goal(goal.clone());
    let runs = Runs::setups(runs, &source, options, notes)?;
    let depths = *sampling.depths.start()..=(distances.greatest() as usize).min(*sampling.depths.end());
    if depths.is_empty() {
        refuse!("no board is {} moves from this goal; the furthest are {}", depths.start(), distances.greatest());
    }
    let samples: Vec<(u32, Vec<Board>)> = depths
        .step_by(sampling.every)
        .map(|depth| (depth as u32, boards_at_depth(&distances, depth as u32, sampling.samples, sampling.seed)))
        .collect();
    let progress =
        Progress::bar("Searching", samples.iter().map(|(_, boards)| (boards.len() * runs.len()) as u64).sum());
    let level = |(depth, boards): &(u32, Vec<Board>)| {
        let totals: Vec<_> = runs.iter().map(|run| totals(run, boards, &progress)).collect();
        let mean = |total: u64| total as f64 / boards.len() as f64;
        let means = |&[expanded, generated]: &[u64; 2]| Means {
            expanded: mean(expanded),
            generated: mean(generated),
            branching_factor: branching_factor(mean(generated), *depth as usize),
        };
        Level {
            depth: *depth,
            boards: boards.len(),
            means: totals.iter().map(|totals| totals.as_ref().ok().map(means)).collect(),
            met_safety_limit: totals.iter().any(|totals| totals.is_err_and(|outcome| outcome.safety_limit().is_some())),
        }
    };
    Ok(Growth { levels: samples.iter().map(level).collect(), runs, sampling, explosion: Explosion::new(goal)? })
}

/// Sums of whole numbers, and so the same for any number of threads. It stops at the first failure.
fn totals(run: &Setup, boards: &[Board], progress: &Progress) -> Result<[u64; 2], Outcome> {
    let counts = |start: &Board| {
        let AnyProblem::Puzzle(puzzle) = &run.problem else { unreachable!("the runs were set up on a board") };
        let result =
            Setup { problem: AnyProblem::Puzzle(Puzzle { start: start.clone(), ..puzzle.clone() }), ..run.clone() }
                .solve(&Watch::default());
        progress.advance(1);
        if result.outcome == Outcome::Solved {
            Ok([result.counts.expanded, result.counts.generated])
        } else {
            Err(result.outcome)
        }
    };
    boards.par_iter().map(counts).try_reduce(|| [0; 2], |one, other| Ok([one[0] + other[0], one[1] + other[1]]))
}
