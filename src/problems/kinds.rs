//! The list of the kinds of problem. No other file outside a kind's own folder tells them apart.

use std::ops::Deref;

use super::custom::{Custom, CustomProblem};
use super::graph::{GraphExerciseOptions, GraphOptions, GraphProblem, Graphs};
use super::grid::{GridExerciseOptions, GridOptions, GridProblem, Grids};
use super::tiles::{Puzzle, TileOptions, Tiles};
use super::{Kind, StatedProblem, Tables, Visitor};
use crate::base::options::{Switch, options};

/// In the order that they are asked whether a text, or a set of exercises, is theirs. Tiles take what is left.
pub(crate) static KINDS: [&dyn Kind; 4] = [&Custom, &Grids, &Graphs, &Tiles];

/// Those that a user can write down, as `--kind` lists them.
pub(crate) static WRITTEN_KINDS: [&dyn Kind; 3] = [&Tiles, &Graphs, &Grids];

options! {
    /// The options that belong to one kind.
    pub(crate) struct KindOptions {
        tiles: TileOptions,
        graph: GraphOptions,
        grid: GridOptions,
    }
}

impl KindOptions {
    /// Without those that change only one heuristic, for the searches that a handout sets beside its own.
    pub fn for_rivals(mut self) -> Self {
        self.tiles.count_blank = Switch::default();
        self
    }
}

options! {
    /// The options that ask for exercises of one kind.
    pub(crate) struct KindExerciseOptions {
        graph: GraphExerciseOptions,
        grid: GridExerciseOptions,
    }
}

/// A [`StatedProblem`] of any kind. It is an enum so that the engine is compiled for each kind's own states.
#[derive(Debug, Clone)]
pub(crate) enum AnyProblem {
    Puzzle(Puzzle),
    Graph(GraphProblem),
    Grid(GridProblem),
    Custom(CustomProblem),
}

impl Deref for AnyProblem {
    type Target = dyn StatedProblem;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Puzzle(puzzle) => puzzle,
            Self::Graph(graph) => graph,
            Self::Grid(grid) => grid,
            Self::Custom(custom) => custom,
        }
    }
}

impl AnyProblem {
    /// Whether its moves come from a user's own program.
    pub fn is_custom(&self) -> bool {
        matches!(self, Self::Custom(_))
    }

    /// Hands the state space to `visitor`. `None` if there is nothing to search: no goal can be reached,
    /// or only the program that recorded the problem knows its moves.
    pub fn visit<'a, V: Visitor<'a>>(&'a self, tables: Tables<'_>, visitor: V) -> Option<V::Output> {
        match self {
            _ if self.is_known_unsolvable() => None,
            Self::Puzzle(puzzle) => Some(puzzle.visit(tables, visitor)),
            Self::Graph(graph) => Some(visitor.visit(graph)),
            Self::Grid(grid) => Some(visitor.visit(grid)),
            Self::Custom(custom) => custom.space().map(|space| visitor.visit(space)),
        }
    }
}
