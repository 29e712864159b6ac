//! Works out h: as a number for the engine, and term by term for a reader.

use super::conflicts::{Line, for_each_leaver};
use super::expression::Heuristic;
use super::sequence::{self, Fault};
use crate::problems::tiles::{Board, MoveCost, Puzzle, Shape, Tile};

/// A heuristic bound to a goal. Values that come from tables are passed in as `looked_up`:
/// one for each pattern group, then the true distance. A log's reader has them without the tables.
pub(crate) struct Estimator {
    heuristic: Heuristic,
    shape: Shape,
    count_blank: bool,
    move_cost: MoveCost,
    homes: Vec<usize>,
    home_places: Vec<(u8, u8)>,
    groups: usize,
    plan: Plan,
}

/// The heuristic, with whatever is a sum over tiles merged into one table.
enum Plan {
    Shares(Shares),
    LinearConflict(Shares),
    Nilsson(Shares),
    Patterns,
    Perfect,
    Sum(Vec<Plan>),
    Max(Vec<Plan>),
}

/// What each tile adds to h in each cell.
pub(crate) struct Shares {
    cells: usize,
    table: Vec<u32>,
}

impl Shares {
    #[inline]
    pub fn of(&self, tile: Tile, cell: usize) -> u32 {
        self.table[usize::from(tile) * self.cells + cell]
    }

    fn total(&self, tiles: &[Tile]) -> u32 {
        tiles.iter().enumerate().map(|(cell, &tile)| self.of(tile, cell)).sum()
    }
}

/// How a value of h comes about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Working {
    /// A basic heuristic's terms, each with what it adds. Tiles that add nothing are left out.
    Terms(Vec<(Term, u32)>),
    Sum(Vec<Working>),
    Max(Vec<Working>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Term {
    Distance { tile: Tile, cell: usize },
    Misplaced { tile: Tile, cell: usize },
    RowColumn { tile: Tile, cell: usize },
    Conflict { tile: Tile, line: Line },
    Sequence { tile: Tile, fault: Fault },
    Pattern { group: usize },
    TrueDistance,
}

impl Term {
    /// The tile on which it is marked.
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Distance { tile, .. }
            | Self::Misplaced { tile, .. }
            | Self::RowColumn { tile, .. }
            | Self::Conflict { tile, .. }
            | Self::Sequence { tile, .. } => Some(tile),
            Self::Pattern { .. } | Self::TrueDistance => None,
        }
    }
}

impl Working {
    pub fn value(&self) -> u32 {
        match self {
            Self::Terms(terms) => terms.iter().map(|(_, value)| value).sum(),
            Self::Sum(parts) => parts.iter().map(Self::value).sum(),
            Self::Max(parts) => parts.iter().map(Self::value).max().unwrap_or(0),
        }
    }

    /// The terms that add up to the value: of a maximum, those of its first largest part.
    pub fn counted_terms(&self) -> Vec<(Term, u32)> {
        match self {
            Self::Terms(terms) => terms.clone(),
            Self::Sum(parts) => parts.iter().flat_map(Self::counted_terms).collect(),
            Self::Max(parts) => {
                parts.iter().find(|part| part.value() == self.value()).map_or_else(Vec::new, Self::counted_terms)
            }
        }
    }
}

impl Estimator {
    pub(in crate::problems::tiles) fn new(puzzle: &Puzzle) -> Self {
        let shape = puzzle.goal.shape();
        let homes = puzzle.goal.cells_by_tile();
        let mut estimator = Self {
            heuristic: puzzle.heuristic.clone(),
            shape,
            count_blank: puzzle.count_blank,
            move_cost: puzzle.move_cost,
            home_places: homes.iter().map(|&home| shape.place(home)).map(|(row, col)| (row as u8, col as u8)).collect(),
            homes,
            groups: puzzle.groups.len(),
            plan: Plan::Perfect,
        };
        estimator.plan = estimator.plan_for(&puzzle.heuristic);
        estimator
    }

    fn plan_for(&self, heuristic: &Heuristic) -> Plan {
        let all = |parts: &[Heuristic]| parts.iter().map(|part| self.plan_for(part)).collect();
        match heuristic {
            Heuristic::Sum(parts) if !heuristic.is_per_tile() => Plan::Sum(all(parts)),
            Heuristic::Max(parts) => Plan::Max(all(parts)),
            Heuristic::LinearConflict => Plan::LinearConflict(self.table(heuristic)),
            Heuristic::Nilsson => Plan::Nilsson(self.table(heuristic)),
            Heuristic::PatternDb => Plan::Patterns,
            Heuristic::Perfect => Plan::Perfect,
            Heuristic::Manhattan
            | Heuristic::Misplaced
            | Heuristic::RowColumn
            | Heuristic::Zero
            | Heuristic::Sum(_) => Plan::Shares(self.table(heuristic)),
        }
    }

    fn table(&self, heuristic: &Heuristic) -> Shares {
        let cells = self.shape.cells();
        let share = |at: usize| self.share(heuristic, (at / cells) as Tile, at % cells);
        Shares { cells, table: (0..cells * cells).map(share).collect() }
    }

    /// What a tile adds by being in this cell, wherever the others are.
    fn share(&self, heuristic: &Heuristic, tile: Tile, cell: usize) -> u32 {
        let home = self.home(tile);
        let ((row, col), (home_row, home_col)) = (self.shape.place(cell), self.shape.place(home));
        let moves = match heuristic {
            _ if tile == 0 && !self.count_blank => 0,
            Heuristic::Manhattan | Heuristic::LinearConflict | Heuristic::Nilsson => {
                self.shape.distance(cell, home) as u32
            }
            Heuristic::Misplaced => u32::from(cell != home),
            Heuristic::RowColumn => u32::from(row != home_row) + u32::from(col != home_col),
            Heuristic::Zero | Heuristic::Perfect | Heuristic::PatternDb | Heuristic::Max(_) => 0,
            Heuristic::Sum(parts) => return parts.iter().map(|part| self.share(part, tile, cell)).sum(),
        };
        moves * self.move_cost.of(tile)
    }

    pub fn home(&self, tile: Tile) -> usize {
        self.homes[usize::from(tile)]
    }

    /// How many values `looked_up` must hold.
    pub fn lookups_needed(&self) -> usize {
        self.groups + usize::from(self.heuristic.uses(&Heuristic::Perfect))
    }

    /// The table that h is the sum of, if it is that simple.
    pub(in crate::problems::tiles) fn shares(&self) -> Option<&Shares> {
        if let Plan::Shares(shares) = &self.plan { Some(shares) } else { None }
    }

    pub fn value(&self, tiles: &[Tile], looked_up: &[u32]) -> u32 {
        self.follow(&self.plan, tiles, looked_up)
    }

    fn follow(&self, plan: &Plan, tiles: &[Tile], looked_up: &[u32]) -> u32 {
        match plan {
            Plan::Shares(shares) => shares.total(tiles),
            Plan::LinearConflict(shares) => {
                let mut total = shares.total(tiles);
                for_each_leaver(self.shape, &self.home_places, tiles, |_, _| total += 2);
                total
            }
            Plan::Nilsson(shares) => {
                shares.total(tiles)
                    + sequence::WEIGHT * sequence::faults(tiles).map(|(_, fault)| fault.score()).sum::<u32>()
            }
            Plan::Patterns => looked_up[..self.groups].iter().sum(),
            Plan::Perfect => looked_up[self.groups],
            Plan::Sum(parts) => parts.iter().map(|part| self.follow(part, tiles, looked_up)).sum(),
            Plan::Max(parts) => parts.iter().map(|part| self.follow(part, tiles, looked_up)).max().unwrap_or(0),
        }
    }

    pub fn working(&self, board: &Board, looked_up: &[u32]) -> Working {
        self.work(&self.heuristic, board, looked_up)
    }

    fn work(&self, heuristic: &Heuristic, board: &Board, looked_up: &[u32]) -> Working {
        let all = |parts: &[Heuristic]| parts.iter().map(|part| self.work(part, board, looked_up)).collect();
        let per_tile = |basic: Heuristic, term: fn(Tile, usize) -> Term| {
            // The blank, if it counts, comes after the tiles.
            let cells = board.cells_by_tile();
            let tiles = (1..cells.len()).chain([0]).map(|tile| (tile as Tile, cells[tile]));
            let terms = tiles.map(|(tile, cell)| (term(tile, cell), self.share(&basic, tile, cell)));
            terms.filter(|&(_, value)| value > 0).collect::<Vec<_>>()
        };
        let distances = || per_tile(Heuristic::Manhattan, |tile, cell| Term::Distance { tile, cell });
        Working::Terms(match heuristic {
            Heuristic::Sum(parts) => return Working::Sum(all(parts)),
            Heuristic::Max(parts) => return Working::Max(all(parts)),
            Heuristic::Zero => Vec::new(),
            Heuristic::Manhattan => distances(),
            Heuristic::Misplaced => per_tile(Heuristic::Misplaced, |tile, cell| Term::Misplaced { tile, cell }),
            Heuristic::RowColumn => per_tile(Heuristic::RowColumn, |tile, cell| Term::RowColumn { tile, cell }),
            Heuristic::Nilsson => {
                let term =
                    |(tile, fault): (Tile, Fault)| (Term::Sequence { tile, fault }, sequence::WEIGHT * fault.score());
                distances().into_iter().chain(sequence::faults(board.tiles()).map(term)).collect()
            }
            Heuristic::LinearConflict => {
                let mut terms = distances();
                for_each_leaver(self.shape, &self.home_places, board.tiles(), |tile, line| {
                    terms.push((Term::Conflict { tile, line }, 2))
                });
                terms
            }
            Heuristic::PatternDb => (0..self.groups).map(|group| (Term::Pattern { group }, looked_up[group])).collect(),
            Heuristic::Perfect => vec![(Term::TrueDistance, looked_up[self.groups])],
        })
    }
}
