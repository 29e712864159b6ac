//! Works out h: as a number for the engine, and term by term for a reader.

use super::conflicts::{Line, for_each_leaver};
use super::expression::Heuristic;
use crate::problems::tiles::{Board, Puzzle, Shape, Tile};

/// A heuristic bound to a goal. Values that come from tables are passed in as `looked_up`:
/// one for each pattern group, then the true distance. A log's reader has them without the tables.
pub(crate) struct Estimator {
    heuristic: Heuristic,
    shape: Shape,
    count_blank: bool,
    homes: Vec<usize>,
    home_places: Vec<(u8, u8)>,
    groups: usize,
    plan: Plan,
}

/// The heuristic, with whatever is a sum over tiles merged into one table.
enum Plan {
    Shares(Shares),
    LinearConflict(Shares),
    Patterns,
    Perfect,
    Sum(Vec<Plan>),
    Max(Vec<Plan>),
}

/// What each tile adds to h in each cell.
pub(crate) struct Shares {
    cells: usize,
    table: Vec<u16>,
}

impl Shares {
    #[inline]
    pub fn of(&self, tile: Tile, cell: usize) -> u32 {
        self.table[usize::from(tile) * self.cells + cell].into()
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
    Conflict { tile: Tile, line: Line },
    Pattern { group: usize },
    TrueDistance,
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
            home_places: homes.iter().map(|&home| shape.place(home)).map(|(row, col)| (row as u8, col as u8)).collect(),
            homes,
            groups: puzzle.groups.len(),
            plan: Plan::Perfect,
        };
        estimator.plan = estimator.plan_for(&puzzle.heuristic);
        estimator
    }

    fn plan_for(&self, heuristic: &Heuristic) -> Plan {
        let is_per_tile =
            |part: &Heuristic| matches!(part, Heuristic::Manhattan | Heuristic::Misplaced | Heuristic::Zero);
        match heuristic {
            Heuristic::Sum(parts) if parts.iter().all(is_per_tile) => Plan::Shares(self.table(parts)),
            Heuristic::Sum(parts) => Plan::Sum(parts.iter().map(|part| self.plan_for(part)).collect()),
            Heuristic::Max(parts) => Plan::Max(parts.iter().map(|part| self.plan_for(part)).collect()),
            Heuristic::LinearConflict => Plan::LinearConflict(self.table(&[Heuristic::Manhattan])),
            Heuristic::PatternDb => Plan::Patterns,
            Heuristic::Perfect => Plan::Perfect,
            per_tile => Plan::Shares(self.table(std::slice::from_ref(per_tile))),
        }
    }

    fn table(&self, parts: &[Heuristic]) -> Shares {
        let cells = self.shape.cells();
        let share =
            |at: usize| parts.iter().map(|part| self.share(part, (at / cells) as Tile, at % cells)).sum::<u32>() as u16;
        Shares { cells, table: (0..cells * cells).map(share).collect() }
    }

    fn share(&self, basic: &Heuristic, tile: Tile, cell: usize) -> u32 {
        let home = self.home(tile);
        match basic {
            _ if tile == 0 && !self.count_blank => 0,
            Heuristic::Manhattan => self.shape.distance(cell, home) as u32,
            Heuristic::Misplaced => u32::from(cell != home),
            _ => 0,
        }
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
