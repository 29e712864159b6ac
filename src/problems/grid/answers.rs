//! A grid's cells and moves in an answer.

use super::GridProblem;
use super::model::coordinates;
use super::moves::{Direction, Neighbours};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::problems::answers::{Cells, Found, Numbering, StateReader, is_between_words};

const COMPASS: [(&str, Direction); 8] = [
    ("w", Direction::Left),
    ("e", Direction::Right),
    ("n", Direction::Up),
    ("s", Direction::Down),
    ("nw", Direction::UpLeft),
    ("ne", Direction::UpRight),
    ("sw", Direction::DownLeft),
    ("se", Direction::DownRight),
];

/// From the two numbers of a cell, and the number of the last row, to its row and its column.
type Convert = fn(u64, u64, u64) -> [Option<u64>; 2];

const NUMBERINGS: [(&str, Convert); 4] = [
    ("column and row", |x, y, _| [Some(y), Some(x)]),
    ("row and column, counted from 1", |row, col, _| [row.checked_sub(1), col.checked_sub(1)]),
    ("column and row, counted from 1", |x, y, _| [y.checked_sub(1), x.checked_sub(1)]),
    ("x and y, counted from the bottom left", |x, y, last_row| [last_row.checked_sub(y), Some(x)]),
];

pub(super) struct CellReader<'a>(pub &'a GridProblem);

impl StateReader for CellReader<'_> {
    fn exactly(&self, text: &str) -> Result<String> {
        match self.state_at(text.trim()).filter(|_| text.trim().len() == 1) {
            Some(end) => Ok(end.state),
            None => Ok(self.0.grid.find(text, "cell")?.to_string()),
        }
    }

    /// The letters that mark the ends on a drawing. In `S E E`, S is south.
    fn state_at(&self, text: &str) -> Option<Found> {
        let cell = match (text.get(..1).filter(|_| is_between_words(text, 1))?, self.0.goal_cells()) {
            ("S", _) => self.0.start,
            ("G", &[goal]) => goal,
            _ => return None,
        };
        let next = text[1..].trim_start_matches([' ', ',', '\'', '"', '-', '>']);
        (!next.starts_with(['N', 'E', 'S', 'W'])).then(|| Found { state: cell.to_string(), length: 1, is_exact: true })
    }

    fn cells(&self) -> Option<Cells> {
        Some(Cells { rows: 1, columns: 2, has_blank: false })
    }

    /// A wall is read too, so that marking can say that no move leads there.
    fn state_of(&self, cells: &[&str]) -> Option<String> {
        coordinates(&cells.join(",")).map(|[row, col]| format!("{row},{col}"))
    }

    fn other_numberings(&self) -> Vec<Numbering> {
        let last_row = self.0.grid.rows() as u64 - 1;
        let numbering = |&(about, convert): &(&'static str, Convert)| Numbering {
            about,
            to_ours: Box::new(move |cell| {
                let (first, second) = cell.split_once(',')?;
                let [row, col] = convert(first.parse().ok()?, second.parse().ok()?, last_row);
                Some(format!("{},{}", row?, col?))
            }),
        };
        NUMBERINGS.iter().map(numbering).collect()
    }

    fn actions(&self, word: &str) -> Option<Vec<&'static str>> {
        let word = word.to_lowercase().replace('_', "-");
        let short = word.replace("north", "n").replace("south", "s").replace("east", "e").replace("west", "w");
        let by_compass = |text: &str| COMPASS.iter().find(|(name, _)| *name == text).map(|(_, way)| way.name());
        let by_name = |text: &str| {
            let is_named =
                |way: &&Direction| way.name() == text || way.about() == text || way.aliases().contains(&text);
            Direction::ALL.iter().find(is_named).map(|way| way.name())
        };
        let letters = || word.split_inclusive(|_| true);
        let whole = by_name(&word).or_else(|| by_compass(&short.replace('-', "")));
        let is_one_move = word.len() != 2 || word == "up" || self.0.movement.neighbours == Neighbours::Eight;
        whole
            .filter(|_| is_one_move)
            .map(|action| vec![action])
            .or_else(|| letters().map(by_name).collect())
            .or_else(|| letters().map(by_compass).collect())
    }
}
