//! A grid with a start, goals and rules of moving: the problem that the engine searches.

use std::sync::{Arc, OnceLock};

use super::heuristic::Distance;
use super::moves::Ways;
use super::nearest_goal::GoalTree;
use super::no_detours::NoDetours;
use super::{Cell, Direction, Grid, Heuristic, Movement};
use crate::base::error::{Result, refuse};
use crate::problems::{StateSpace, Watch, plain_search};
use crate::search::{Cost, Problem, Rules, Successor, Summary};

/// A move along which h falls by more than it costs.
#[derive(Debug, Clone, Copy)]
pub(super) struct SteepMove {
    pub from: Cell,
    pub to: Cell,
    pub cost: Cost,
}

/// The cells where a search may end.
#[derive(Debug)]
struct Goals {
    in_order: Vec<Cell>,
    by_index: Vec<bool>,
    tree: GoalTree,
}

/// One search problem on a grid. It is cheap to clone.
#[derive(Debug, Clone)]
pub(crate) struct GridProblem {
    pub(super) grid: Arc<Grid>,
    pub(super) start: Cell,
    pub(super) movement: Movement,
    pub(super) heuristic: Heuristic,
    goals: Arc<Goals>,
    /// The usual case, which needs no table.
    only_goal: Option<Cell>,
    distance: Distance,
    steep_move: OnceLock<Option<SteepMove>>,
}

impl GridProblem {
    /// The start and the goals are free cells.
    pub(super) fn new(
        grid: Arc<Grid>,
        start: Cell,
        mut goals: Vec<Cell>,
        movement: Movement,
        heuristic: Heuristic,
    ) -> Result<Self> {
        if goals.is_empty() {
            refuse!("the grid has no goal");
        }
        let mut by_index = vec![false; grid.len()];
        goals.retain(|&goal| !std::mem::replace(&mut by_index[grid.index(goal)], true));
        Ok(Self {
            grid,
            start,
            distance: Distance::new(heuristic, movement.diagonal_cost),
            movement,
            heuristic,
            only_goal: (goals.len() == 1).then(|| goals[0]),
            goals: Arc::new(Goals { tree: GoalTree::new(&goals), in_order: goals, by_index }),
            steep_move: OnceLock::new(),
        })
    }

    pub(super) fn with_heuristic(&self, heuristic: Heuristic) -> Self {
        let distance = Distance::new(heuristic, self.movement.diagonal_cost);
        Self { heuristic, distance, steep_move: OnceLock::new(), ..self.clone() }
    }

    /// In the order given.
    pub(super) fn goal_cells(&self) -> &[Cell] {
        &self.goals.in_order
    }

    #[inline]
    pub(super) fn ends_at(&self, cell: Cell) -> bool {
        self.only_goal.map_or_else(|| self.goals.by_index[self.grid.index(cell)], |goal| cell == goal)
    }

    #[inline(always)]
    pub(super) fn h(&self, cell: Cell) -> Cost {
        Cost::from_millionths(match self.only_goal {
            Some(goal) => self.distance.over(cell.gaps_to(goal)),
            None => self.goals.tree.nearest(cell, self.distance).0,
        })
    }

    /// The goal that h measures to.
    pub(super) fn nearest_goal(&self, cell: Cell) -> Cell {
        self.goals.tree.nearest(cell, self.distance).1
    }

    /// The moves out of `cell`, in order.
    #[inline(always)]
    pub(super) fn exits(&self, cell: Cell) -> impl Iterator<Item = Successor<Cell, Direction>> {
        self.movement.in_order(self.ways_from(cell)).map(move |way| self.exit(cell, way))
    }

    #[inline(always)]
    pub(super) fn ways_from(&self, cell: Cell) -> Ways {
        self.movement.ways_from(&self.grid, cell)
    }

    /// The move must be one that can be made.
    #[inline(always)]
    pub(super) fn exit(&self, cell: Cell, way: Direction) -> Successor<Cell, Direction> {
        let next = way.from(cell);
        Successor::new(way, next, self.movement.cost(way, self.grid.cost_of_free(next)))
    }

    /// The moves into `cell`, each with the cell that it comes from. They all pay for entering `cell`.
    pub(super) fn entrances(&self, cell: Cell) -> impl Iterator<Item = Successor<Cell, Direction>> {
        let (ways, cost) = (self.movement.in_order(self.ways_from(cell)), self.grid.cost(cell));
        ways.map(move |way| Successor::new(way.opposite(), way.from(cell), self.movement.cost(way, cost)))
    }

    pub(super) fn every_move_costs_one(&self) -> bool {
        !self.grid.has_costly_ground() && (!self.movement.has_diagonals() || self.movement.diagonal_cost == Cost::ONE)
    }

    /// The first move that shows h to be inconsistent, if there is one.
    pub(super) fn steep_move(&self) -> Option<SteepMove> {
        if self.heuristic.is_always_consistent(&self.movement) {
            return None;
        }
        *self.steep_move.get_or_init(|| {
            self.grid.free_cells().find_map(|from| {
                let h = self.h(from);
                let step = self.exits(from).find(|step| h > step.cost + self.h(step.state))?;
                Some(SteepMove { from, to: step.state, cost: step.cost })
            })
        })
    }

    /// As a text maze writes the cell.
    pub(super) fn mark(&self, cell: Cell) -> char {
        match () {
            () if cell == self.start => 'S',
            () if self.ends_at(cell) => 'G',
            () => self.grid.mark(cell),
        }
    }
}

impl Problem for &GridProblem {
    type State = Cell;
    type Action = Direction;

    fn start(&self) -> Cell {
        self.start
    }

    #[inline]
    fn is_goal(&self, &cell: &Cell) -> bool {
        self.ends_at(cell)
    }

    #[inline(always)]
    fn successors(&self, &cell: &Cell) -> impl Iterator<Item = Successor<Cell, Direction>> {
        self.exits(cell)
    }

    fn spell(&self, cell: &Cell) -> String {
        cell.spelling()
    }

    #[inline]
    fn number(&self, &cell: &Cell) -> Option<u32> {
        Some(self.grid.index(cell) as u32)
    }

    #[inline(always)]
    fn estimate(&self, &cell: &Cell) -> Cost {
        self.h(cell)
    }

    #[inline(always)]
    fn estimate_from(&self, _: &Cell, _: Cost, successor: &Successor<Cell, Direction>) -> Cost {
        self.h(successor.state)
    }

    fn goals(&self) -> Vec<Cell> {
        self.goal_cells().to_vec()
    }

    fn predecessors(&self, &cell: &Cell) -> Option<Vec<Successor<Cell, Direction>>> {
        Some(self.entrances(cell).collect())
    }
}

impl StateSpace for &GridProblem {
    fn search_unrecorded(&self, rules: &Rules, watch: &mut Watch<'_>) -> Summary<Cell, Direction> {
        NoDetours::new(self).search(rules, watch).unwrap_or_else(|| plain_search(self, rules, watch))
    }
}
