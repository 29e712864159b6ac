//! Boards and moves in an answer.

use super::{Board, Direction, Puzzle, Shape, read_board};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::problems::answers::{Cells, Found, Likeness, StateReader, is_between_words};

const BLANK_WORDS: [&str; 9] = ["none", "null", "nil", "na", "nan", "blank", "empty", "x", "b"];
const BLANK_MARKS: &str = "_xXbB*.-#□·? ";
const MOST_RUN_TOGETHER: usize = 16;

pub(super) struct BoardReader<'a>(pub &'a Puzzle);

impl StateReader for BoardReader<'_> {
    fn exactly(&self, text: &str) -> Result<String> {
        if let Some(state) = self.in_a_plain_form(text) {
            return Ok(state);
        }
        read_board(text, Some(self.shape()))
            .map(|board| board.to_string())
            .map_err(|error| Error::input(if text.contains('\n') { error } else { error.without_line() }))
    }

    fn state_at(&self, text: &str) -> Option<Found> {
        if self.shape().cells() > MOST_RUN_TOGETHER {
            return None;
        }
        let (state, length) = self.run_together(text).or_else(|| self.without_its_blank(text))?;
        Some(Found { state, length, is_exact: true })
    }

    fn cells(&self) -> Option<Cells> {
        Some(Cells { rows: self.shape().rows(), columns: self.shape().cols(), has_blank: true })
    }

    fn is_cell(&self, word: &str) -> bool {
        let is_tile = |c: char| self.tile(c).is_some();
        BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
            || word.len() <= self.shape().cols() && word.chars().all(is_tile)
    }

    fn state_of(&self, cells: &[&str]) -> Option<String> {
        match cells.iter().map(|cell| cell.parse().ok()).collect::<Option<Vec<usize>>>() {
            Some(tiles) => self.spelled(&tiles),
            None => self.exactly(&cells.join(",").replace("NA", "_")).ok(),
        }
    }

    fn likeness(&self, word: &str) -> Likeness {
        let digits = word.bytes().filter(u8::is_ascii_digit).count();
        let is_long = digits >= 4 && digits + 2 >= self.shape().cells().min(10);
        if is_long && !word.contains('.') { Likeness::Slip } else { Likeness::None }
    }

    fn actions(&self, word: &str) -> Option<Vec<&'static str>> {
        let direction = |text: &str| {
            let is_named = |way: &&Direction| {
                let mut names = way.aliases().iter().copied().chain([way.name(), way.arrow()]);
                names.any(|name| name.eq_ignore_ascii_case(text))
            };
            Direction::ALL.iter().find(is_named).map(|way| way.name())
        };
        direction(word).map(|action| vec![action]).or_else(|| word.split_inclusive(|_| true).map(direction).collect())
    }

    fn mirrored(&self, action: &str) -> Option<&'static str> {
        Direction::from_name(action).ok().map(|way| way.opposite().name())
    }
}

impl BoardReader<'_> {
    fn shape(&self) -> Shape {
        self.0.start.shape()
    }

    /// The tile that one character stands for, 0 for the blank.
    fn tile(&self, c: char) -> Option<usize> {
        let radix = if self.shape().is_compact() { 10 } else { 16 };
        c.to_digit(radix).map(|tile| tile as usize).or_else(|| BLANK_MARKS.contains(c).then_some(0))
    }

    /// `None` unless every tile is there once. The highest number may be the blank.
    fn spelled(&self, tiles: &[usize]) -> Option<String> {
        let cells = self.shape().cells();
        let mut is_there = [false; 256];
        let each_once =
            tiles.iter().all(|&tile| tile <= cells && !std::mem::replace(&mut is_there[tile % cells], true));
        (each_once && tiles.len() == cells).then(|| {
            let tiles: Vec<_> = tiles.iter().map(|&tile| (tile % cells) as u8).collect();
            Board::from_tiles(self.shape(), &tiles).to_string()
        })
    }

    /// `_13425786` or `(0, 1, 3, …)`. A table of estimates has many boards, and the reader of every form is slow.
    fn in_a_plain_form(&self, text: &str) -> Option<String> {
        let is_run_together = self.shape().is_compact() && text.len() == self.shape().cells();
        let tiles: Option<Vec<usize>> = if is_run_together {
            text.chars().map(|c| self.tile(c).filter(|_| c == '_' || c.is_ascii_digit())).collect()
        } else {
            let cells = text.trim_matches(['(', '[', ']', ')']).split([',', ' ']).filter(|cell| !cell.is_empty());
            cells.map(|cell| cell.parse().ok()).collect()
        };
        self.spelled(&tiles?)
    }

    /// `_13425786`, `013/425/786` or `['013', '425', '786']`, with its length.
    fn run_together(&self, text: &str) -> Option<(String, usize)> {
        self.tile(text.chars().next()?)?;
        let second_row = text.char_indices().nth(self.shape().cols())?.0;
        let marks = text[second_row..].char_indices().take(6).take_while(|&(_, c)| !c.is_alphanumeric());
        let ends = std::iter::once(0).chain(marks.map(|(at, c)| at + c.len_utf8()));
        ends.map(|end| &text[second_row..second_row + end]).find_map(|between| self.rows_parted_by(between, text))
    }

    fn rows_parted_by(&self, between: &str, text: &str) -> Option<(String, usize)> {
        let (mut tiles, mut rest) = ([0; MOST_RUN_TOGETHER], text);
        let cells = self.shape().cells();
        for (cell, tile) in tiles[..cells].iter_mut().enumerate() {
            if cell > 0 && cell % self.shape().cols() == 0 {
                rest = rest.strip_prefix(between)?;
            }
            let mut characters = rest.chars();
            *tile = self.tile(characters.next()?)?;
            rest = characters.as_str();
        }
        let length = text.len() - rest.len();
        // A space after eight tiles parts them from what follows, unless nothing does.
        let ends_in_separator = text[..length].ends_with(' ') && between.is_empty() && !rest.starts_with(['\'', '"']);
        if !is_between_words(text, length) || ends_in_separator && !rest.is_empty() {
            return None;
        }
        Some((self.spelled(&tiles[..cells])?, length))
    }

    /// A spreadsheet drops a leading 0, and a blank that is a space is easily lost from either end.
    fn without_its_blank(&self, text: &str) -> Option<(String, usize)> {
        let length = self.shape().cells() - 1;
        let digits = text.get(..length).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
        if !is_between_words(text, length) {
            return None;
        }
        let [first, last] = [format!("_{digits}"), format!("{digits}_")];
        let is_an_end = [&self.0.start, &self.0.goal].iter().any(|board| board.to_string() == last);
        Some((self.rows_parted_by("", if is_an_end { &last } else { &first })?.0, length))
    }
}
