//! Boards in an answer: one a line, several to a line, or as grids.

use super::{ARROWS, Given, Reader, has_word, without_prefix};
use crate::base::error::{Error, Result, refuse};
use crate::problems::tiles::Shape;
use crate::search::Score;

impl Reader<'_> {
    pub(super) fn boards(
        &mut self,
        text: &str,
        number: usize,
        shape: Shape,
        given: Given,
    ) -> Result<Vec<(String, Given)>> {
        let bare = std::iter::successors(Some(text), |text| without_prefix(text)).take(4).last().unwrap_or(text);
        let digits = bare.chars().filter(char::is_ascii_digit).count();
        if digits == 0 || has_word(bare) && digits < shape.cells() - 1 || has_word(text) && digits < shape.cols() - 1 {
            return Ok(Vec::new());
        }
        if self.grid.is_empty() {
            let error = match self.one_state(text) {
                Ok(state) => return Ok(vec![(state, Given::default())]),
                Err(error) => error,
            };
            // As in a heap's entry, printed whole: `(10, 0, (2, 8, 1, …))`.
            let bracketed = || {
                text.split(['(', '[']).skip(1).find_map(|inner| self.one_state(inner.split([')', ']']).next()?).ok())
            };
            if let Some(states) =
                self.boards_in_a_row(bare, given).or_else(|| Some(vec![(bracketed()?, Given::default())]))
            {
                return Ok(states);
            } else if bare.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count() > shape.cols()
                || digits > 3 * shape.cols()
                || shape.is_compact() && digits > shape.cols()
            {
                return Err(error);
            }
        }
        self.grid.push((number, if has_word(text) { bare } else { text }.into()));
        if self.grid.len() < shape.rows() {
            return Ok(Vec::new());
        }
        let rows: Vec<&str> = self.grid.iter().map(|(_, row)| row.as_str()).collect();
        Ok(vec![(
            self.one_state(&rows.join("\n")).map_err(|error| {
                Error::Input(format!("from line {} to here is no board ({error}, counting from there)", self.grid[0].0))
            })?,
            Given::default(),
        )])
    }

    /// Several boards on a line; or one, with a step number before it or with f, or g, h and f, after it.
    fn boards_in_a_row(&self, text: &str, given: Given) -> Option<Vec<(String, Given)>> {
        let text = ARROWS.iter().fold(text.to_owned(), |text, arrow| text.replace(arrow, "\n"));
        [&['\n'][..], &['\n', ',', ';', '\t'], &['\n', ',', ';', '\t', ' ']].into_iter().find_map(|separators| {
            let (mut states, mut numbers) = (Vec::new(), Vec::new());
            for piece in text.split(separators).map(str::trim).filter(|piece| piece.contains(char::is_alphanumeric)) {
                match (self.one_state(piece), Score::parse(piece).filter(|_| piece.len() < 7)) {
                    (Ok(state), _) if numbers.is_empty() => states.push((state, Given::default())),
                    (Err(_), Some(_)) if states.is_empty() => {}
                    (Err(_), Some(number)) => numbers.push(Some(number)),
                    _ => return None,
                }
            }
            states.last_mut()?.1 = match numbers[..] {
                [] => Given::default(),
                [f] if given == Given::default() => [None, None, f],
                [g, h, f] => [g, h, f],
                _ => return None,
            };
            Some(states)
        })
    }

    pub(super) fn end_grid(&self) -> Result<()> {
        self.grid.first().map_or(Ok(()), |(line, _)| refuse!("line {line}: the board that begins here is not whole"))
    }
}
