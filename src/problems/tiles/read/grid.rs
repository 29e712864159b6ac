//! Turns rows of tokens into a board, under one guess at how they were written.

use std::ops::Range;

use super::BoardError;
use super::layout::{Row, Token, is_blank};
use crate::problems::tiles::{Board, Shape, Tile};

/// Makes every character a cell. On a single line, `281 043 765` has a row in each token.
pub(super) fn split_runs(rows: &[Row]) -> Vec<Row> {
    let characters = |token: &Token| -> Vec<Token> {
        token.text.chars().zip(token.column..).map(|(c, column)| Token { text: c.into(), column }).collect()
    };
    match rows {
        [row] if row.tokens.iter().all(|token| token.text.chars().count() != 1) => {
            let runs = row.tokens.iter().filter(|token| !token.text.is_empty());
            runs.map(|run| Row { line: row.line, tokens: characters(run), delimited: false }).collect()
        }
        // Among other cells, `12` is twelve.
        _ if rows.iter().any(|row| row.tokens.iter().filter(|token| !token.text.is_empty()).count() > 2) => {
            rows.to_vec()
        }
        _ => rows
            .iter()
            .map(|row| Row { tokens: row.tokens.iter().flat_map(characters).collect(), delimited: false, ..*row })
            .collect(),
    }
}

pub(super) fn without_empty_cells(mut rows: Vec<Row>) -> Vec<Row> {
    rows.iter_mut().for_each(|row| row.tokens.retain(|token| !token.text.is_empty()));
    rows
}

/// Drops a spreadsheet's margins, and what trailing commas leave.
pub(super) fn without_empty_columns(mut rows: Vec<Row>) -> Vec<Row> {
    if rows.len() > 1 {
        let mut used = vec![false; rows.iter().map(|row| row.tokens.len()).max().unwrap_or(0)];
        for row in &rows {
            row.tokens.iter().zip(&mut used).for_each(|(token, used)| *used |= !token.text.is_empty());
        }
        for row in &mut rows {
            let mut used = used.iter();
            row.tokens.retain(|_| used.next() == Some(&true));
        }
    }
    rows
}

pub(super) fn board(mut rows: Vec<Row>, size: Option<Shape>) -> Result<Board, BoardError> {
    let count: usize = rows.iter().map(|row| row.tokens.len()).sum();
    let letter = |token: &Token| token.text.len() == 1 && "acdefACDEF".contains(&token.text);
    let hexadecimal = (10..=16).contains(&count) && rows.iter().flat_map(|row| &row.tokens).any(letter);
    let mut has_blank = false;
    for row in &rows {
        for token in &row.tokens {
            has_blank |=
                number(&token.text, hexadecimal).ok_or_else(|| BoardError::not_a_tile(&token.text, row.line))? == 0;
        }
    }
    let is_flat = rows.len() == 1 || rows.iter().all(|row| row.tokens.len() == 1);
    if !is_flat && !has_blank {
        fill_gap(&mut rows)?;
    }
    let drawn = if is_flat { None } else { Some(drawn_shape(&rows)?) };
    let numbers: Vec<usize> =
        rows.iter().flat_map(|row| &row.tokens).filter_map(|token| number(&token.text, hexadecimal)).collect();
    let shape = match (drawn, size) {
        (Some(drawn), Some(size)) if drawn != size => {
            Err(BoardError::WrongSize { expected: size, found: format!("is {drawn}") })
        }
        (None, Some(size)) if size.cells() != numbers.len() => {
            Err(BoardError::WrongSize { expected: size, found: format!("has {} cells", numbers.len()) })
        }
        (Some(shape), _) | (_, Some(shape)) => Ok(shape),
        (None, None) => square(numbers.len(), has_blank),
    };
    // A wrong tile is the likelier mistake unless the shape was given.
    let tiles = if let Err(error @ BoardError::WrongSize { .. }) = shape { return Err(error) } else { tiles(numbers)? };
    Ok(Board::from_tiles(shape?, &tiles))
}

/// A cell's tile, 0 for the blank.
fn number(cell: &str, hexadecimal: bool) -> Option<usize> {
    if hexadecimal
        && cell.len() == 1
        && let Ok(tile) = usize::from_str_radix(cell, 16)
    {
        return Some(tile);
    }
    if is_blank(cell) || ["b", "B", "e", "E"].contains(&cell) {
        return Some(0);
    }
    // As NumPy's `savetxt` writes them.
    if cell.to_lowercase().contains("e+") {
        return cell.parse::<f64>().ok().filter(|tile| *tile >= 0.0 && tile.fract() == 0.0).map(|tile| tile as usize);
    }
    let (whole, fraction) = cell.split_once('.').unwrap_or((cell, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

/// Puts the blank where one row is a cell short, if the columns show where that is.
fn fill_gap(rows: &mut [Row]) -> Result<(), BoardError> {
    let width = rows.iter().map(|row| row.tokens.len()).max().unwrap_or(0);
    let (full, short): (Vec<usize>, Vec<usize>) = (0..rows.len()).partition(|&at| rows[at].tokens.len() == width);
    let [short] = short[..] else { return Ok(()) };
    if rows[short].tokens.len() + 1 != width {
        return Ok(());
    }
    let span = |token: &Token| token.column..token.column + token.text.chars().count();
    let column = |at: usize| {
        full.iter().map(|&row| span(&rows[row].tokens[at])).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
    };
    let columns: Vec<Range<usize>> = (0..width).filter_map(column).collect();
    let lies_in =
        |token: &Token, column: &Range<usize>| span(token).start < column.end && column.start < span(token).end;
    let row = &rows[short];
    let fits = |gap: &usize| {
        row.tokens.iter().enumerate().all(|(at, token)| lies_in(token, &columns[at + usize::from(at >= *gap)]))
    };
    let aligned = columns.windows(2).all(|pair| pair[0].end <= pair[1].start);
    let gap = match (0..width).filter(fits).collect::<Vec<_>>()[..] {
        [gap] if aligned => gap,
        _ if row.delimited && lies_in(&row.tokens[0], &columns[0]) => width - 1,
        _ => {
            let cells = row.tokens.iter().map(|token| token.text.as_str()).collect::<Vec<_>>().join(" ");
            return Err(BoardError::UnclearGap { row: short + 1, cells });
        }
    };
    rows[short].tokens.insert(gap, Token { text: String::new(), column: 0 });
    Ok(())
}

fn drawn_shape(rows: &[Row]) -> Result<Shape, BoardError> {
    let widths: Vec<usize> = rows.iter().map(|row| row.tokens.len()).collect();
    let votes = |width: &&usize| (widths.iter().filter(|other| other == width).count(), **width == rows.len());
    let usual = *widths.iter().rev().max_by_key(votes).unwrap_or(&0);
    match widths.iter().position(|&width| width != usual) {
        Some(at) => {
            let line = (rows[0].line != rows[rows.len() - 1].line).then_some(rows[at].line);
            Err(BoardError::RaggedRow { row: at + 1, line, found: widths[at], usual })
        }
        None => Shape::new(rows.len(), usual).map_err(BoardError::Shape),
    }
}

fn square(cells: usize, has_blank: bool) -> Result<Shape, BoardError> {
    let side = cells.isqrt();
    if side * side == cells {
        return Shape::new(side, side).map_err(BoardError::Shape);
    }
    match (2..=side).rev().find_map(|rows| Shape::new(rows, cells / rows).ok().filter(|shape| shape.cells() == cells)) {
        _ if !has_blank => Err(BoardError::NoBlank(cells)),
        Some(example) => Err(BoardError::NeedsSize { cells, example }),
        None => Err(BoardError::Shape(format!("{cells} cells make no board of 2 to 16 rows and columns"))),
    }
}

fn tiles(mut numbers: Vec<usize>) -> Result<Vec<Tile>, BoardError> {
    let cells = numbers.len();
    if !numbers.contains(&0)
        && let Some(highest) = numbers.iter_mut().find(|number| **number == cells)
    {
        *highest = 0;
    }
    let missing = (0..cells).find(|tile| !numbers.contains(tile));
    for (at, &number) in numbers.iter().enumerate() {
        if number >= cells {
            return Err(BoardError::TooHigh { tile: number, cells, missing });
        } else if numbers[..at].contains(&number) {
            return Err(BoardError::Repeated { tile: number, missing });
        }
    }
    Ok(numbers.into_iter().map(|number| number as Tile).collect())
}
