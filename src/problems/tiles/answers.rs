//! Boards in an answer: one a line, several to a line, or as grids.

use super::{Shape, read_board};
use crate::base::error::{Error, Result};
use crate::problems::answers::{ARROWS, GivenValues, StateReader, Stretch, has_word, with_prefixes_removed};
use crate::search::Score;

pub(super) struct BoardReader {
    shape: Shape,
    /// The rows of a board that is not whole yet, with their line numbers.
    grid: Vec<(usize, String)>,
}

impl StateReader for BoardReader {
    fn exactly(&self, text: &str) -> Result<String> {
        read_board(text, Some(self.shape))
            .map(|board| board.to_string())
            .map_err(|error| Error::input(if text.contains('\n') { error } else { error.without_line() }))
    }

    fn is_name(&self, _: &str) -> bool {
        false
    }

    fn unfinished_since(&self) -> Option<usize> {
        self.grid.first().map(|&(line, _)| line)
    }

    fn states_in(
        &mut self,
        Stretch { text, line, values: given, .. }: Stretch<'_>,
    ) -> Result<Vec<(String, GivenValues)>> {
        let (shape, bare) = (self.shape, with_prefixes_removed(text).last().unwrap_or(text));
        let digits = bare.chars().filter(char::is_ascii_digit).count();
        if digits == 0 || has_word(bare) && digits < shape.cells() - 1 || has_word(text) && digits < shape.cols() - 1 {
            return Ok(Vec::new());
        }
        if self.grid.is_empty() {
            let error = match self.one_state(text) {
                Ok(state) => return Ok(vec![(state, GivenValues::default())]),
                Err(error) => error,
            };
            // As in a heap's entry, printed whole: `(10, 0, (2, 8, 1, …))`.
            let bracketed = || {
                text.split(['(', '[']).skip(1).find_map(|inner| self.one_state(inner.split([')', ']']).next()?).ok())
            };
            if let Some(states) =
                self.boards_in_a_row(bare, given).or_else(|| Some(vec![(bracketed()?, GivenValues::default())]))
            {
                return Ok(states);
            } else if bare.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count() > shape.cols()
                || digits > 3 * shape.cols()
                || shape.is_compact() && digits > shape.cols()
            {
                return Err(error);
            }
        }
        self.grid.push((line, if has_word(text) { bare } else { text }.into()));
        if self.grid.len() < shape.rows() {
            return Ok(Vec::new());
        }
        let (first_line, rows): (_, Vec<String>) = (self.grid[0].0, self.grid.drain(..).map(|(_, row)| row).collect());
        let board = self.one_state(&rows.join("\n")).map_err(|error| {
            Error::Input(format!("from line {first_line} to here is no board ({error}, counting from there)"))
        })?;
        Ok(vec![(board, GivenValues::default())])
    }
}

impl BoardReader {
    pub fn new(shape: Shape) -> Self {
        Self { shape, grid: Vec::new() }
    }

    /// Several boards on a line; or one, with a step number before it or with f, or g, h and f, after it.
    fn boards_in_a_row(&self, text: &str, given: GivenValues) -> Option<Vec<(String, GivenValues)>> {
        let text = ARROWS.iter().fold(text.to_owned(), |text, arrow| text.replace(arrow, "\n"));
        [&['\n'][..], &['\n', ',', ';', '\t'], &['\n', ',', ';', '\t', ' ']].into_iter().find_map(|separators| {
            let (mut states, mut numbers) = (Vec::new(), Vec::new());
            for piece in text.split(separators).map(str::trim).filter(|piece| piece.contains(char::is_alphanumeric)) {
                match (self.one_state(piece), Score::parse(piece).filter(|_| piece.len() < 7)) {
                    (Ok(state), _) if numbers.is_empty() => states.push((state, GivenValues::default())),
                    (Err(_), Some(_)) if states.is_empty() => {}
                    (Err(_), Some(number)) => numbers.push(Some(number)),
                    _ => return None,
                }
            }
            states.last_mut()?.1 = match numbers[..] {
                [] => GivenValues::default(),
                [f] if given == GivenValues::default() => [None, None, f],
                [g, h, f] => [g, h, f],
                _ => return None,
            };
            Some(states)
        })
    }
}
