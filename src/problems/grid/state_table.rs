//! Every free cell's true distance from the goals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cell, GridProblem};
use crate::base::choice::Choice;
use crate::problems::{StateKey, StateTable};
use crate::search::{Cost, Successor};

/// A state's key is its cell's index.
pub(super) struct Distances<'a> {
    problem: &'a GridProblem,
    by_index: Vec<Cost>,
}

impl<'a> Distances<'a> {
    /// By Dijkstra's algorithm, backward from every goal.
    pub fn new(problem: &'a GridProblem) -> Self {
        let grid = &problem.grid;
        let mut by_index = vec![Cost::INFINITE; grid.len()];
        problem.goal_cells().iter().for_each(|&goal| by_index[grid.index(goal)] = Cost::ZERO);
        let mut open: BinaryHeap<_> = problem.goal_cells().iter().map(|&goal| Reverse((Cost::ZERO, goal))).collect();
        while let Some(Reverse((distance, cell))) = open.pop() {
            if distance > by_index[grid.index(cell)] {
                continue;
            }
            for step in problem.entrances(cell) {
                let (known, through_here) = (&mut by_index[grid.index(step.state)], distance + step.cost);
                if through_here < *known {
                    *known = through_here;
                    open.push(Reverse((through_here, step.state)));
                }
            }
        }
        Self { problem, by_index }
    }

    fn cell(&self, state: StateKey) -> Cell {
        self.problem.grid.cell_at(state as usize)
    }

    fn key(&self, cell: Cell) -> StateKey {
        self.problem.grid.index(cell) as StateKey
    }
}

impl StateTable for Distances<'_> {
    fn states(&self) -> Vec<StateKey> {
        let mut states: Vec<StateKey> = self.problem.grid.free_cells().map(|cell| self.key(cell)).collect();
        states.sort_by_key(|&state| self.by_index[state as usize]);
        states
    }

    fn distance(&self, state: StateKey) -> Option<Cost> {
        Some(self.by_index[state as usize]).filter(|distance| !distance.is_infinite())
    }

    fn is_goal(&self, state: StateKey) -> bool {
        self.problem.ends_at(self.cell(state))
    }

    fn h(&self, state: StateKey) -> Cost {
        self.problem.h(self.cell(state))
    }

    fn spell(&self, state: StateKey) -> String {
        self.cell(state).to_string()
    }

    fn moves(&self, state: StateKey) -> Vec<Successor<StateKey, &str>> {
        let exits = self.problem.exits(self.cell(state));
        exits.map(|step| Successor::new(step.action.name(), self.key(step.state), step.cost)).collect()
    }
}
