//! A snapshot of a search, laid out by cell.

use std::ops::RangeInclusive;

use crate::base::words::listed;
use crate::problems::canvas::{ReachedState, Snapshot};
use crate::problems::grid::{Cell, Grid, GridProblem};
use crate::search::Side;
use crate::typeset::figure::{Ink, Tone};

/// The part of a grid that is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Window {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Window {
    pub fn whole(grid: &Grid) -> Self {
        Self { top: 0, left: 0, rows: grid.rows(), cols: grid.cols() }
    }

    /// At most so many rows and columns, around the cell that is being expanded.
    pub fn close_up(problem: &GridProblem, snapshot: &Snapshot<'_>, [rows, cols]: [usize; 2]) -> Self {
        let grid = &problem.grid;
        let focus = snapshot.current_path.last().or(snapshot.solution.last());
        let focus = focus.and_then(|spelling| grid.spelled(spelling)).unwrap_or(problem.start);
        let (rows, cols) = (rows.clamp(1, grid.rows()), cols.clamp(1, grid.cols()));
        let first =
            |middle: u16, count: usize, all: usize| usize::from(middle).saturating_sub(count / 2).min(all - count);
        Self { top: first(focus.row, rows, grid.rows()), left: first(focus.col, cols, grid.cols()), rows, cols }
    }

    /// Of each side, clockwise from the top: whether the grid goes on beyond it.
    pub fn cut_sides(self, grid: &Grid) -> [bool; 4] {
        [self.top > 0, self.left + self.cols < grid.cols(), self.top + self.rows < grid.rows(), self.left > 0]
    }

    /// How far down and across the window a cell is.
    pub fn offsets(self, cell: Cell) -> [isize; 2] {
        [cell.row as isize - self.top as isize, cell.col as isize - self.left as isize]
    }

    pub fn has(self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    fn index(self, cell: Cell) -> Option<usize> {
        let [down, across] = self.offsets(cell).map(|offset| offset as usize);
        (down < self.rows && across < self.cols).then(|| down * self.cols + across)
    }

    pub fn cell(self, down: usize, across: usize) -> Cell {
        Cell::new(self.top + down, self.left + across)
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |down| (0..self.cols).map(move |across| self.cell(down, across)))
    }
}

/// What a window shows of a search.
pub(super) struct Scene<'a> {
    pub problem: &'a GridProblem,
    pub snapshot: &'a Snapshot<'a>,
    pub window: Window,
    /// From the start, including the cells outside the window.
    pub solution: Vec<Cell>,
    pub current_path: Vec<Cell>,
    by_cell: Vec<Option<&'a ReachedState<'a>>>,
    orders: RangeInclusive<u32>,
}

impl<'a> Scene<'a> {
    pub fn new(problem: &'a GridProblem, snapshot: &'a Snapshot<'a>, window: Window) -> Self {
        let cells = |path: &[&str]| path.iter().filter_map(|spelling| problem.grid.spelled(spelling)).collect();
        let mut by_cell: Vec<Option<&ReachedState<'_>>> = vec![None; window.rows * window.cols];
        // Where two sides have reached a cell, it shows the one that has done more with it.
        let prominence = |state: &ReachedState<'_>| {
            (state.tone == Tone::Expanding, state.order.is_some(), state.side != Some(Side::Backward))
        };
        for state in &snapshot.states {
            if let Some(index) = problem.grid.spelled(state.spelling).and_then(|cell| window.index(cell))
                && by_cell[index].is_none_or(|other| prominence(state) > prominence(other))
            {
                by_cell[index] = Some(state);
            }
        }
        let orders = || snapshot.states.iter().filter_map(|state| state.order);
        Self {
            problem,
            snapshot,
            window,
            solution: cells(&snapshot.solution),
            current_path: cells(&snapshot.current_path),
            by_cell,
            orders: orders().min().unwrap_or(0)..=orders().max().unwrap_or(0),
        }
    }

    pub fn at(&self, cell: Cell) -> Option<&'a ReachedState<'a>> {
        self.by_cell[self.window.index(cell)?]
    }

    /// The cells of the window that the search has reached.
    pub fn reached(&self) -> impl Iterator<Item = (Cell, &'a ReachedState<'a>)> {
        self.window.cells().zip(&self.by_cell).filter_map(|(cell, state)| Some((cell, (*state)?)))
    }

    pub fn has(&self, tone: Tone) -> bool {
        self.reached().any(|(_, state)| state.tone == tone)
    }

    /// Whether this side has closed a cell. An ordinary search has no side.
    pub fn has_closed(&self, side: Option<Side>) -> bool {
        self.reached().any(|(_, state)| state.order.is_some() && state.side == side)
    }

    pub fn has_costly_ground(&self) -> bool {
        self.window.cells().any(|cell| self.problem.grid.cost(cell) > 1)
    }

    pub fn has_walls(&self) -> bool {
        self.window.cells().any(|cell| !self.problem.grid.is_free(cell))
    }

    /// The later a cell was expanded, the darker it is.
    pub fn shade(&self, state: &ReachedState<'_>) -> Option<Ink> {
        let (place, count) = (state.order? - self.orders.start(), self.orders.end() - self.orders.start() + 1);
        Some(shade(state.side, (u64::from(place) * u64::from(Ink::SHADES) / u64::from(count)) as u8))
    }

    /// What the legend calls the cells that a side has closed.
    pub fn closed_as(&self, side: Option<Side>) -> String {
        let whence = match side {
            None => "",
            Some(Side::Forward) => " from the start",
            Some(Side::Backward) => " from the goal",
        };
        format!("{}{whence}", self.snapshot.closed_as)
    }

    /// What the legend calls the cells that were dropped.
    pub fn dropped_as(&self) -> String {
        listed(&self.snapshot.dropped_as, "or")
    }
}

pub(super) fn shade(side: Option<Side>, level: u8) -> Ink {
    match side {
        None | Some(Side::Forward) => Ink::Visited(level),
        Some(Side::Backward) => Ink::VisitedBackward(level),
    }
}
