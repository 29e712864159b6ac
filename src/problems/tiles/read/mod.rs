//! Reads a board however it was written, by trying each way of reading it.

mod find;
mod grid;
mod layout;

pub(crate) use find::{WrittenProblem, read_problems};
use layout::{Line, Row};

use super::{Board, Shape};
use crate::base::spreadsheet;

const LONGEST_TEXT: usize = 64 * 1024;
const MOST_HASHES_TRIED: usize = 4;
const MOST_CELLS_WRITTEN: usize = 1024;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardError {
    #[error("there is no board here: no tiles were found")]
    Empty,
    #[error("this is too long to be a board, which has at most 16 rows and columns in at most 64 KB")]
    TooLong,
    #[error("{}'{text}' is not a tile; tiles are numbers, and the blank is 0 or _", at_line(*.line))]
    NotATile { text: String, line: Option<usize> },
    #[error("row {row}{} has {found} {}, but {usual} were expected", on_line(*.line), if *.found == 1 { "cell" } else { "cells" })]
    RaggedRow { row: usize, line: Option<usize>, found: usize, usual: usize },
    #[error(
        "row {row} is a cell short and does not line up, so it could be '_ {cells}' or '{cells} _'; write the blank as \
         _"
    )]
    UnclearGap { row: usize, cells: String },
    #[error("{} appears twice{}", tile_name(*.tile), and_missing(*.missing))]
    Repeated { tile: usize, missing: Option<usize> },
    #[error("tile {tile} is too high for a board of {cells} cells{}", and_missing(*.missing))]
    TooHigh { tile: usize, cells: usize, missing: Option<usize> },
    #[error("there are {0} tiles and no blank; write the blank as _ or 0 (if {0} is the blank, give --size)")]
    NoBlank(usize),
    #[error("{cells} cells are not a square; part the rows with / or give the shape, as in --size {example}")]
    NeedsSize { cells: usize, example: Shape },
    #[error("the board should be {expected}, but it {found}")]
    WrongSize { expected: Shape, found: String },
    #[error("line {line} gives the size as {expected}, but the board {found}")]
    WrongSizeLine { line: usize, expected: Shape, found: String },
    #[error("cell {cell} holds the spreadsheet error {text}; mend that cell, and save the file again")]
    Spreadsheet { cell: String, text: String },
    #[error("{0}")]
    Shape(String),
    #[error("this could be read as {} or as {}; write it as one of those", .0.in_rows("/"), .1.in_rows("/"))]
    Ambiguous(Board, Board),
}

impl BoardError {
    /// The cause alone, for a board that is one line of a longer file.
    pub fn without_line(self) -> Self {
        match self {
            Self::NotATile { text, .. } => Self::NotATile { text, line: None },
            Self::RaggedRow { row, found, usual, .. } => Self::RaggedRow { row, line: None, found, usual },
            other => other,
        }
    }

    fn not_a_tile(text: &str, line: usize) -> Self {
        Self::NotATile { text: text.chars().take(24).flat_map(char::escape_debug).collect(), line: Some(line) }
    }
}

fn at_line(line: Option<usize>) -> String {
    line.map(|line| format!("line {line}: ")).unwrap_or_default()
}

fn on_line(line: Option<usize>) -> String {
    line.map(|line| format!(" (line {line})")).unwrap_or_default()
}

fn tile_name(tile: usize) -> String {
    if tile == 0 { "the blank".into() } else { format!("tile {tile}") }
}

fn and_missing(tile: Option<usize>) -> String {
    tile.map(|tile| format!(", and {} is missing", tile_name(tile))).unwrap_or_default()
}

/// `size` is the shape that the board must have, where that is known.
pub(crate) fn read_board(text: &str, size: Option<Shape>) -> Result<Board, BoardError> {
    if let Some((cell, text)) = spreadsheet::first_error(text) {
        return Err(BoardError::Spreadsheet { cell, text });
    } else if text.len() > LONGEST_TEXT {
        return Err(BoardError::TooLong);
    }
    // With `#` for its blank, the part of a board before it could pass for a smaller one.
    let with_hash_as_blank = |at: usize| read_text(&format!("{}_{}", &text[..at], &text[at + 1..]), size).ok();
    layout::hashes_among_tiles(text)
        .take(MOST_HASHES_TRIED)
        .find_map(with_hash_as_blank)
        .map_or_else(|| read_text(text, size), Ok)
}

fn read_text(text: &str, size: Option<Shape>) -> Result<Board, BoardError> {
    let lines = layout::content_lines(text, true);
    let board = read_sized(&lines, size).or_else(|error| {
        // What passed for tiles may be a title after all: `Exercise 2: 8-15`, `A,B,C`, `3x3`.
        let mut lines = layout::content_lines(text, false);
        if lines.len() > 2 && !lines[0].text.contains(|c: char| c.is_ascii_digit()) {
            lines.remove(0);
        }
        read_sized(&lines, size).map_err(|_| error)
    });
    // Without a mistyped row, the others may well make a smaller board; but not a square one, or one of the size asked for.
    let is_sure = board.as_ref().is_ok_and(|board| size.is_some() || board.shape().rows() == board.shape().cols());
    match layout::word_in_edge_row(text) {
        Some((word, line)) if !is_sure => Err(BoardError::not_a_tile(&word, line)),
        _ => board,
    }
}

fn read_sized(lines: &[Line], size: Option<Shape>) -> Result<Board, BoardError> {
    let whole = read_lines(lines, size);
    let Some((first, rest)) = lines.split_first().filter(|_| whole.is_err()) else { return whole };
    let numbers: Vec<&str> = first.text.split([' ', '\t', ',', ';']).filter(|number| !number.is_empty()).collect();
    let Some(stated) = numbers.join("x").replace("xxx", "x").parse::<Shape>().ok() else { return whole };
    let is_plainly_a_size = numbers.len() == 1 && rest.first().is_none_or(|line| line.text.trim().len() > 2);
    match read_lines(rest, size.or(Some(stated))) {
        Ok(board) if board.shape() == stated => Ok(board),
        Ok(board) => Err(BoardError::WrongSizeLine {
            line: first.number,
            expected: stated,
            found: format!("is {}", board.shape()),
        }),
        Err(BoardError::WrongSize { expected, found }) if is_plainly_a_size && size.is_none() => {
            Err(BoardError::WrongSizeLine { line: first.number, expected, found })
        }
        Err(error) if is_plainly_a_size => Err(error),
        Err(_) => whole,
    }
}

fn read_lines(lines: &[Line], size: Option<Shape>) -> Result<Board, BoardError> {
    let mut found: Option<Board> = None;
    let mut likeliest_error = None;
    for rows in readings(lines)? {
        match (grid::board(rows, size), &found) {
            (Ok(board), Some(other)) if board != *other => return Err(BoardError::Ambiguous(other.clone(), board)),
            (Ok(board), _) => found = Some(board),
            (Err(error), _) => _ = likeliest_error.get_or_insert(error),
        }
    }
    found.ok_or_else(|| likeliest_error.unwrap_or(BoardError::Empty))
}

/// Every way of cutting the lines into cells, the likeliest first.
fn readings(lines: &[Line]) -> Result<Vec<Vec<Row>>, BoardError> {
    let dashes: usize = lines.iter().map(|line| line.text.matches('-').count()).sum();
    let mut readings = Vec::new();
    for dashes_part in [dashes > 1, dashes <= 1] {
        let rows = layout::rows(lines, dashes_part);
        let filled = grid::without_empty_cells(rows.clone());
        let lengths: Vec<usize> =
            filled.iter().flat_map(|row| &row.tokens).map(|token| token.text.chars().count()).collect();
        match lengths.len() {
            0 => return Err(BoardError::Empty),
            count if count > MOST_CELLS_WRITTEN => return Err(BoardError::TooLong),
            _ => {}
        }
        let runs = grid::split_runs(&filled);
        if runs.iter().map(|row| row.tokens.len()).sum::<usize>() > MOST_CELLS_WRITTEN {
            return Err(BoardError::TooLong);
        }
        let with_empties = grid::without_empty_columns(rows);
        let has_blank =
            filled.iter().flat_map(|row| &row.tokens).any(|token| token.text == "0" || layout::is_blank(&token.text));
        // Dropping the empty cell of `2,,1` would leave a gap whose place is no longer known.
        let filled_rows = filled.len();
        let may_drop_empties = has_blank || filled_rows == 1;
        let mut ways = vec![with_empties];
        ways.extend(may_drop_empties.then_some(filled));
        // A gap among run-together tiles cuts one row in two.
        let pieces = if filled_rows > 1 && lengths.len() == filled_rows + 1 { filled_rows } else { lengths.len() };
        let looks_like_runs = pieces <= 5 && lengths.iter().filter(|&&length| length > 1).count() * 2 > pieces;
        if may_drop_empties || looks_like_runs {
            ways.insert(if looks_like_runs { 0 } else { ways.len() }, runs);
        }
        readings.extend(ways);
    }
    readings.extend(space_as_blank(lines));
    Ok(readings)
}

/// `281 43765`, as a program prints it that stores the blank as a space.
fn space_as_blank(lines: &[Line]) -> Option<Vec<Row>> {
    let [line] = lines else { return None };
    let text = line.text.trim();
    let text = text.replacen(' ', "_", 1);
    let is_one_run = text.contains('_') && text.chars().all(|c| c.is_ascii_hexdigit() || c == '_' || c == '/');
    is_one_run.then(|| grid::split_runs(&layout::rows(&[Line { number: line.number, text }], false)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        read_board(text, None).map_or_else(|error| error.to_string(), |board| board.in_rows("/"))
    }

    #[test]
    fn one_board_in_many_hands() {
        for text in [
            "281_43765",
            "281-43765",
            "281 43765",
            "281/ 43/765",
            "281-043-765",
            "281,043,765",
            "2 8 1 - 4 3 7 6 5",
            "2,8,1,,4,3,7,6,5",
            "2,8,1,0,4,3,7,6,5,",
            "2\n8\n1\n0\n4\n3\n7\n6\n5",
            "start = [[2, 8, 1], [None, 4, 3], [7, 6, 5]]",
            "np.array([[2., 8., 1.],\n  [0., 4., 3.],\n  [7., 6., 5.]])",
            "[[\"2\",\"8\",\"1\"],[\"\",\"4\",\"3\"],[\"7\",\"6\",\"5\"]]",
            "[\n [2,8,1],\n [9,4,3],\n [7,6,5]\n]",
            "[2][8][1]\n[ ][4][3]\n[7][6][5]",
            "281\n 43\n765",
            "2;8;1\r\n;4;3\r\n7;6;5\r\n",
            "sep=;\n2;8;1\n0;4;3\n7;6;5",
            "2.0e+00 8.0e+00 1.0e+00\n0.0e+00 4.0e+00 3.0e+00\n7.0e+00 6.0e+00 5.0e+00",
            "2,8,1,#,4,3,7,6,5",
            "# Medium\n2 8 1\n# 4 3\n7 6 5 # the last row",
            "2 8 1 # 1\n0 4 3 # 2\n7 6 5\n# 3",
            "Exercise 2.1\n2 8 1\n0 4 3\n7 6 5",
            "A,B,C\n2,8,1\n0,4,3\n7,6,5",
            "Week 3: exercise 12\n2 8 1\n0 4 3\n7 6 5\nGood luck!",
            ",,,\n,2,8,1\n,,4,3\n,7,6,5\n,,,",
            "3,,\n2,8,1\n,4,3\n7,6,5",
            "3 x 3\r2 8 1\r0 4 3\r7 6 5",
            "3 3\n2 8 1 0 4 3 7 6 5",
            "| | | |\n|---|---|---|\n| 2 | 8 | 1 |\n|   | 4 | 3 |\n| 7 | 6 | 5 |",
            "┌───┬───┬───┐\n│ 2 │ 8 │ 1 │\n├───┼───┼───┤\n│   │ 4 │ 3 │\n│ 7 │ 6 │ 5 │\n└───┴───┴───┘",
            "2 & 8 & 1 \\\\\n  & 4 & 3 \\\\\n7 & 6 & 5",
            "２\u{a0}8\u{a0}1\n–\u{a0}4\u{a0}3\n7\u{a0}6\u{a0}5",
            "2, 8, 1\n   4, 3\n7, 6, 5",
        ] {
            assert_eq!(read(text), "281/_43/765", "{text:?}");
        }
    }

    #[test]
    fn gaps_and_shapes() {
        assert_eq!(read("1 2 3\n4 5\n7 8 6"), "123/45_/786");
        assert_eq!(read("1,2,3\n4,,5\n7,8,6"), "123/4_5/786");
        assert_eq!(read("1,2,3,\n4,5,,\n7,8,6,"), "123/45_/786");
        assert_eq!(read("2 3\n1 2 3 4 5 0"), "123/45_");
        assert_eq!(read("123/456/#78"), "123/456/_78");
        assert_eq!(read("12 34 5_"), "12/34/5_");
        assert_eq!(read(" 1  2  3  4\n 5  6     8\n 9 10  7 11"), "1,2,3,4/5,6,_,8/9,10,7,11");
        assert_eq!(read("1234/5678/9abc/def_"), "1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,_");
        assert_eq!(read("1 2 3 4 5 6 7 8 9 10 11 12 13 14 b 15"), "1,2,3,4/5,6,7,8/9,10,11,12/13,14,_,15");
    }

    #[test]
    fn mistakes_are_named() {
        for (text, message) in [
            ("123345670", "tile 3 appears twice, and tile 8 is missing"),
            ("1 2 3 4 5 6 7 12 0", "tile 12 is too high for a board of 9 cells, and tile 8 is missing"),
            ("1 2 3\n4 5 6 9\n7 8 0", "row 2 (line 2) has 4 cells, but 3 were expected"),
            ("1 2 3 4 -5 6 7 8 0", "line 1: '-5' is not a tile"),
            ("4\n1 2 3\n4 5 6\n7 8 0", "line 1 gives the size as 4x4, but the board is 3x3"),
            ("1234 5678", "could be read as 1234/567_ or as 123/4_5/678"),
            ("1 2 3\n 4 5\n7 8 6", "could be '_ 4 5' or '4 5 _'"),
            ("inf,8,1\n0,4,3\n7,6,5", "line 1: 'inf' is not a tile"),
            ("about 7,8,6\n1,2,3\n4,5,0", "line 1: 'about 7' is not a tile"),
            ("seven 8 6\n1 2 3\n4 5 0", "line 1: 'seven' is not a tile"),
            ("1 2 3\n4 5 _\nseven 8 6", "line 3: 'seven' is not a tile"),
            ("12345678", "8 tiles and no blank"),
            ("1 2 3 4 5 0", "--size 2x3"),
            ("# nothing", "no board"),
        ] {
            assert!(read(text).contains(message), "{text:?} gave: {}", read(text));
        }
    }
}
