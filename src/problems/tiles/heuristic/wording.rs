//! A board's heuristic in words: its definition, and its value term by term.

use std::collections::BTreeSet;

use super::sequence::{self, Fault};
use crate::base::words::listed;
use crate::problems::tiles::{Board, Estimator, Heuristic, Line, MoveCost, Puzzle, Term, Tile, Working};
use crate::typeset::document::{Block, Table};
use crate::typeset::prose::{Prose, bold, prose, unbroken};

/// Beyond this many terms, equal ones are gathered.
const MOST_TERMS: usize = 9;

/// The terms that make the value, unless it is a single number.
pub(crate) fn sum_of(working: &Working) -> Option<String> {
    let values = |parts: &[Working]| parts.iter().map(|part| part.value().to_string()).collect::<Vec<_>>();
    match working {
        Working::Max(parts) => Some(format!("max({})", values(parts).join(", "))),
        Working::Sum(parts) => Some(values(parts).join(" + ")),
        Working::Terms(terms) if sequence_score(terms) > 0 => {
            let score = sequence_score(terms);
            Some(format!("{} + {}×{score}", working.value() - sequence::WEIGHT * score, sequence::WEIGHT))
        }
        Working::Terms(terms) => {
            let mut values: Vec<u32> = terms.iter().map(|&(_, value)| value).collect();
            match values.len() {
                0 | 1 => None,
                2..=MOST_TERMS => Some(values.iter().map(u32::to_string).collect::<Vec<_>>().join(" + ")),
                _ => {
                    values.sort_unstable();
                    Some(
                        values
                            .chunk_by(u32::eq)
                            .map(|same| format!("{}×{}", same.len(), same[0]))
                            .collect::<Vec<_>>()
                            .join(" + "),
                    )
                }
            }
        }
    }
}

/// Nilsson's S.
fn sequence_score(terms: &[(Term, u32)]) -> u32 {
    terms.iter().map(|(term, _)| if let Term::Sequence { fault, .. } = term { fault.score() } else { 0 }).sum()
}

/// What a lesson may have to define, in the order that it does so.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Definition {
    Misplaced,
    RowColumn,
    Manhattan,
    LinearConflict,
    SequenceScore,
    PatternDb,
    TrueDistance,
}

impl Definition {
    fn needed_for(basic: &Heuristic) -> &'static [Self] {
        match basic {
            Heuristic::Misplaced => &[Self::Misplaced],
            Heuristic::Manhattan => &[Self::Manhattan],
            Heuristic::LinearConflict => &[Self::Manhattan, Self::LinearConflict],
            Heuristic::RowColumn => &[Self::RowColumn],
            Heuristic::Nilsson => &[Self::Manhattan, Self::SequenceScore],
            Heuristic::PatternDb => &[Self::PatternDb],
            Heuristic::Perfect => &[Self::TrueDistance],
            Heuristic::Zero | Heuristic::Sum(_) | Heuristic::Max(_) => &[],
        }
    }
}

/// Words for the terms of one puzzle's heuristic.
pub(crate) struct TileTerms<'a> {
    pub puzzle: &'a Puzzle,
    pub estimator: &'a Estimator,
}

fn tile_name(tile: Tile) -> String {
    if tile == 0 { "Blank".into() } else { format!("Tile {tile}") }
}

impl TileTerms<'_> {
    pub fn definitions(&self) -> Vec<Block> {
        let heuristic = &self.puzzle.heuristic;

        let used: BTreeSet<_> = heuristic.basics().into_iter().flat_map(Definition::needed_for).collect();
        let mut blocks: Vec<Block> =
            used.into_iter().map(|&definition| Block::Paragraph(self.define(definition))).collect();
        match heuristic {
            Heuristic::Zero => blocks.push(Block::paragraph("Here h is 0 for every board.")),
            Heuristic::Sum(_) | Heuristic::Max(_) => blocks.push(Block::Paragraph(prose!(
                "Here h is {}.",
                heuristic.to_string().replace('+', " + ").replace(',', ", ")
            ))),
            Heuristic::Manhattan
            | Heuristic::Misplaced
            | Heuristic::LinearConflict
            | Heuristic::Perfect
            | Heuristic::RowColumn
            | Heuristic::Nilsson
            | Heuristic::PatternDb => {}
        }
        blocks
    }

    fn define(&self, definition: Definition) -> Prose {
        let blank =
            if self.puzzle.count_blank { "Here the blank is counted as a tile." } else { "The blank is not counted." };
        let (one, summed, truth) = match self.puzzle.move_cost {
            MoveCost::Unit => ("1", "summed", "length of a shortest"),
            MoveCost::Tile => ("its number", "multiplied by the tile's number, and summed", "cost of a cheapest"),
        };
        match definition {
            Definition::Misplaced => prose!(
                "The {} are those that are not where the goal has them; each adds {one}. {blank}",
                bold("misplaced tiles")
            ),
            Definition::RowColumn => prose!(
                "In the {}, a tile adds {one} if it is out of its home row, and {one} again if it is out of its home \
                 column. {blank}",
                bold("row and column count")
            ),
            Definition::SequenceScore => prose!(
                "{} S goes clockwise round the rim. A tile there scores 2 unless its successor comes next, where the \
                 successor of 8 is 1. A tile in the centre scores 1. Then {}, where P is the Manhattan distance.",
                bold("Nilsson's sequence score"),
                bold(unbroken("h = P + 3S"))
            ),
            Definition::Manhattan => prose!(
                "The {} of a tile in row x and column y, whose home is in row p and column q, is {}. It is {summed} over \
                 the tiles. {blank}",
                bold("Manhattan distance"),
                bold(unbroken("|x − p| + |y − q|"))
            ),
            Definition::LinearConflict => prose!(
                "Two tiles are in {} if both are in their home row, or home column, in the wrong order. One must \
                     leave the line and come back, so each of the fewest tiles that must leave adds 2.",
                bold("linear conflict")
            ),
            Definition::PatternDb => prose!(
                "A {} holds, for a group of tiles and the blank in any places, the fewest moves of those tiles \
                     that bring them all home when the other tiles move for free. A move slides a tile of one group \
                     only, so the groups' values can be added. The groups are {}.",
                bold("pattern database"),
                listed((0..self.puzzle.groups.len()).map(|group| format!("{{{}}}", self.group(group))), "and")
            ),
            Definition::TrueDistance => {
                prose!("The {} is the {truth} solution, read from a table of every board.", bold("true distance"))
            }
        }
    }

    pub fn worked_example(&self, board: &Board, h_terms: &[u32]) -> Vec<Block> {
        let working = self.estimator.working(board, h_terms);
        let total = sum_of(&working).map_or_else(String::new, |sum| format!("{sum} = ")) + &working.value().to_string();
        let rows: Vec<Vec<Prose>> =
            leaves(&working).into_iter().flatten().map(|&(term, value)| self.row(term, value)).collect();
        let result = prose!("For the start, {}", bold(prose!("h = {total}")));
        if rows.is_empty() {
            return vec![Block::Paragraph(prose!("{}.", result))];
        }
        // Under Nilsson's score, a tile at home can add something too.
        let heuristic = &self.puzzle.heuristic;
        let only_others_add = heuristic.can_count_blank() && !heuristic.uses(&Heuristic::Nilsson);
        let rest = if only_others_add { ". The tiles at home add 0, and the others:" } else { ":" };
        vec![
            Block::Paragraph(prose!("{}{rest}", result)),
            Block::Table(Table::new(["Term", "Where", "Working", ">Adds"]).with_rows(rows)),
        ]
    }

    pub fn lines(&self, working: &Working) -> Vec<Prose> {
        leaves(working)
            .into_iter()
            .flatten()
            .map(|&(term, value)| {
                let [name, place, arithmetic, _] = &self.row(term, value)[..] else { return Prose::new() };
                match term {
                    Term::Distance { .. } | Term::Sequence { .. } => {
                        prose!("{}, {}: {} = {value}", name, place, arithmetic)
                    }
                    Term::Misplaced { .. }
                    | Term::RowColumn { .. }
                    | Term::Conflict { .. }
                    | Term::Pattern { .. }
                    | Term::TrueDistance => {
                        prose!("{}: {}, adds {value}", name, arithmetic)
                    }
                }
            })
            .collect()
    }

    fn group(&self, group: usize) -> String {
        self.puzzle.groups[group].iter().map(Tile::to_string).collect::<Vec<_>>().join(", ")
    }

    fn row(&self, term: Term, value: u32) -> Vec<Prose> {
        let place = |cell: usize| {
            let (row, col) = self.puzzle.goal.shape().place(cell);
            (row + 1, col + 1)
        };
        let places = |tile: Tile, cell: usize| (place(cell), place(self.estimator.home(tile)));
        let away = |tile: Tile, cell: usize, arithmetic: String| {
            let ((x, y), (p, q)) = places(tile, cell);
            (tile_name(tile), format!("at ({x}, {y}), home ({p}, {q})"), arithmetic)
        };
        let is_weighted = self.puzzle.move_cost == MoveCost::Tile;
        let counted = |tile: Tile, why: &str| {
            if is_weighted { format!("{why}, so {tile} × {}", value / u32::from(tile)) } else { why.into() }
        };
        let (name, whereabouts, arithmetic) = match term {
            Term::Distance { tile, cell } => {
                let ((x, y), (p, q)) = places(tile, cell);
                let distance = format!("|{x} − {p}| + |{y} − {q}|");
                away(tile, cell, if is_weighted { format!("{tile} × ({distance})") } else { distance })
            }
            Term::Misplaced { tile, cell } => away(tile, cell, counted(tile, "misplaced")),
            Term::RowColumn { tile, cell } => {
                let ((x, y), (p, q)) = places(tile, cell);
                let wrong = [(x != p).then_some("row"), (y != q).then_some("column")].into_iter().flatten();
                away(tile, cell, counted(tile, &format!("wrong {}", listed(wrong, "and"))))
            }
            Term::Sequence { tile, fault } => {
                let wanted = sequence::successor(tile);
                let whereabouts = match fault {
                    Fault::InCentre => "in the centre".into(),
                    Fault::FollowedBy(0) => format!("followed by the blank, not {wanted}"),
                    Fault::FollowedBy(next) => format!("followed by {next}, not {wanted}"),
                };
                (tile_name(tile), whereabouts, format!("{} × {}", sequence::WEIGHT, fault.score()))
            }
            Term::Conflict { tile, line } => {
                let line = match line {
                    Line::Row(row) => format!("row {}", row + 1),
                    Line::Column(col) => format!("column {}", col + 1),
                };
                (tile_name(tile), format!("in its home {line}"), format!("must leave {line} and return"))
            }
            Term::Pattern { group } => (
                format!("Tiles {}", self.group(group)),
                format!("group {}", group + 1),
                "from the group's table".into(),
            ),
            Term::TrueDistance => {
                ("True distance".into(), "the whole board".into(), "from the table of all boards".into())
            }
        };
        [name, whereabouts, arithmetic, value.to_string()].map(Prose::from).into()
    }
}

fn leaves(working: &Working) -> Vec<&[(Term, u32)]> {
    match working {
        Working::Terms(terms) => vec![terms],
        Working::Sum(parts) | Working::Max(parts) => parts.iter().flat_map(leaves).collect(),
    }
}
