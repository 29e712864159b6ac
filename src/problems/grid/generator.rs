//! Small random mazes in which the straight way is not the best.

use std::collections::HashSet;
use std::sync::Arc;

use super::kind::GivenGrid;
use super::options::problem;
use super::read::Form;
use super::state_table::Distances;
use super::{Grid, GridProblem, Neighbours};
use crate::base::choice::choice;
use crate::base::error::{Result, refuse};
use crate::base::options::{options, value};
use crate::base::random::SeededRng;
use crate::problems::{ExerciseSet, Generated, Options, ProblemFile, StateKey, StateTable};
use crate::search::Algorithm;

/// How many mazes in a row may fail before a request is given up.
const PATIENCE: usize = 50_000;

options! {
    pub(crate) struct GridExerciseOptions {
        /// Make small mazes with this kind of ground, instead of boards
        mazes: Option<Ground> = value("GROUND").implying("plain"),
    }
}

choice! {
    /// What lies between the walls of a made-up maze.
    pub(crate) enum Ground {
        /// Every cell costs 1 to enter
        Plain = "plain",
        /// Some cells cost more
        Costly = "costly",
    }
}

pub(super) fn generate(set: &mut dyn ExerciseSet) -> Result<Generated> {
    let Some(ground) = set.asked_for().grid.mazes else { return Ok(Generated::NotAskedFor) };
    if !set.options().goal.is_empty() || set.options().start.is_some() {
        refuse!("a made-up maze runs from S to G, so it takes no --start or --goal");
    }
    let shape = match set.most_expansions() {
        ..=8 => [4, 5],
        9..=16 => [5, 7],
        17..=30 => [6, 9],
        _ => [8, 11],
    };
    let sample = random_maze(shape, ground, set.rng());
    set.check_options(Arc::new(sample))?;
    let (mut seen, mut failures) = (HashSet::new(), 0);
    while !set.is_full() && failures < PATIENCE {
        failures += 1;
        let given = random_maze(shape, ground, set.rng());
        let plain = problem(&given, &Options::default(), Algorithm::AStar, &mut Vec::new())?;
        if teaches(&plain) && plain.grid.has_costly_ground() == (ground == Ground::Costly) {
            let text = plain.grid.lines(|cell| plain.mark(cell)).join("\n") + "\n";
            if seen.insert(text.clone()) && set.offer(Arc::new(given), Some(ProblemFile { extension: "txt", text }))? {
                failures = 0;
            }
        }
    }
    Ok(Generated::TriedMany)
}

fn random_maze([rows, cols]: [usize; 2], ground: Ground, rng: &mut SeededRng) -> GivenGrid {
    let places = rng.sample((0..rows * cols).collect(), rows * cols / 2);
    let (ends, others) = places.split_at(2);
    let (walls, rough) = others.split_at(rows * cols / if ground == Ground::Costly { 5 } else { 4 });
    let mut costs = vec![1; rows * cols];
    walls.iter().for_each(|&index| costs[index] = Grid::WALL);
    if ground == Ground::Costly {
        rough.iter().for_each(|&index| costs[index] = 2 + rng.below(3) as u8);
    }
    let grid = Grid::new(cols, &costs);
    let (start, goals) = (Some(grid.cell_at(ends[0])), vec![grid.cell_at(ends[1])]);
    GivenGrid { grid: Arc::new(grid), start, goals, form: Form::Text, neighbours: Neighbours::Four }
}

/// Whether every free cell can be reached, and h at the start is short of the truth.
fn teaches(problem: &GridProblem) -> bool {
    let distances = Distances::new(problem);
    let distance = |cell| distances.distance(problem.grid.index(cell) as StateKey);
    problem.grid.free_cells().all(|cell| distance(cell).is_some())
        && distance(problem.start) > Some(problem.h(problem.start))
}
