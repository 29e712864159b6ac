//! Cards, tables and paragraphs in a fixed-width font.

use std::fmt::{Display, Write};

use unicode_width::UnicodeWidthStr;

use crate::typeset::document::{Card, Table};
use crate::typeset::figure::{Cell, Picture, Tone};
use crate::typeset::prose::{LINE_BREAK, Parts, Prose, plain, without_marks};

const GAP: usize = 2;

/// Lines of at most `width` columns. No-break spaces hold, except in a phrase that is wider than a line.
pub(super) fn wrapped(marked: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1))
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    let breakable =
        |word: &str| if word.trim_end().width() > width { word.replace('\u{a0}', " ") } else { word.into() };
    let text: String =
        without_marks(&marked.replace(LINE_BREAK, "\n")).split_inclusive([' ', '\n']).map(breakable).collect();
    textwrap::wrap(&text, options).into_iter().map(|line| line.replace('\u{a0}', " ")).collect()
}

fn push_spaces(line: &mut String, count: usize) {
    line.extend(std::iter::repeat_n(' ', count));
}

fn push_padded(line: &mut String, text: &str, width: usize, share_before: f32) {
    let spare = width.saturating_sub(text.width());
    let before = (spare as f32 * share_before) as usize;
    push_spaces(line, before);
    line.push_str(text);
    push_spaces(line, spare - before);
}

/// Columns of lines, side by side.
fn beside(columns: &[(Vec<String>, usize, f32)], out: &mut Vec<String>) {
    for index in 0..columns.iter().map(|(lines, ..)| lines.len()).max().unwrap_or(0) {
        let mut line = String::new();
        for (lines, width, share) in columns {
            push_padded(&mut line, lines.get(index).map_or("", String::as_str), *width, *share);
            push_spaces(&mut line, GAP);
        }
        out.push(line.trim_end().into());
    }
}

fn row_of_tiles(cells: &[Cell], digits: usize) -> String {
    let mut line = String::new();
    for Cell { tile, .. } in cells {
        let mark: &dyn Display = if *tile == 0 { &'_' } else { tile };
        _ = write!(line, "{mark:>digits$} ");
    }
    line.pop();
    line
}

fn boxed(card: &Card) -> Vec<String> {
    let rows: Vec<String> = match &card.picture {
        Picture::Tiles(board) => {
            let digits = (board.cells.len() - 1).to_string().len();
            board.cells.chunks(board.cols).map(|row| row_of_tiles(row, digits)).collect()
        }
        Picture::EmptyGrid { rows, cols } => vec![vec!["."; *cols].join(" "); *rows],
        Picture::Name(name) => wrapped(name.marked(), 24),
    };
    let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    let [top_left, top_right, bottom_left, bottom_right, across, down] = match card.tone {
        Tone::Expanding => ["┏", "┓", "┗", "┛", "━", "┃"],
        Tone::Dropped => ["·", "·", "·", "·", " ", " "],
        _ => ["┌", "┐", "└", "┘", "─", "│"],
    };
    let rule = across.repeat(width + 2);
    let mut lines = vec![[top_left, &rule, top_right].concat()];
    for row in &rows {
        let mut line = String::from(down);
        push_padded(&mut line, row, width + 2, 0.5);
        lines.push(line + down);
    }
    lines.push([bottom_left, &rule, bottom_right].concat());
    lines
}

pub(super) fn cards(cards: &[Card], room: usize) -> String {
    let boxes: Vec<Vec<String>> = cards.iter().map(boxed).collect();
    let texts = cards.iter().flat_map(|card| card.lines.iter().chain([&card.heading, &card.verdict]));
    let roomy = ((room + GAP) / cards.len().clamp(1, 5) - GAP).max(14);
    let width = boxes
        .iter()
        .map(|lines| lines[0].width())
        .fold(texts.map(|text| plain(text).width()).max().unwrap_or(0).min(roomy), usize::max);
    let per_row = ((room + GAP) / (width + GAP)).max(1);
    let mut out = Vec::new();
    for (cards, boxes) in cards.chunks(per_row).zip(boxes.chunks(per_row)) {
        if !out.is_empty() {
            out.push(String::new());
        }
        let band = |text: &dyn Fn(&Card) -> Option<&Prose>| -> Vec<_> {
            cards
                .iter()
                .map(|card| {
                    (
                        text(card)
                            .filter(|text| !text.is_empty())
                            .map_or_else(Vec::new, |text| wrapped(text.marked(), width)),
                        width,
                        0.5,
                    )
                })
                .collect()
        };
        beside(&band(&|card| Some(&card.heading)), &mut out);
        beside(&boxes.iter().map(|lines| (lines.clone(), width, 0.5)).collect::<Vec<_>>(), &mut out);
        for line in 0..cards.iter().map(|card| card.lines.len()).max().unwrap_or(0) {
            beside(&band(&|card| card.lines.get(line)), &mut out);
        }
        beside(&band(&|card| Some(&card.verdict)), &mut out);
    }
    out.join("\n")
}

pub(super) fn table(table: &Table, room: usize) -> String {
    // Rather than cut numbers in two, a table runs past a very narrow terminal.
    let for_cells = room.saturating_sub(GAP * (table.columns.len() - 1)).max(12 * table.columns.len());
    let widths: Vec<usize> = table
        .column_widths(for_cells as f32, |text, _| without_marks(text).width() as f32)
        .into_iter()
        .map(|width| width as usize)
        .collect();
    let mut out = Vec::new();
    let write_row = |cells: &[Prose], out: &mut Vec<String>| {
        let columns = cells.iter().zip(&table.columns).zip(&widths);
        beside(
            &columns
                .map(|((cell, column), &width)| (wrapped(cell.marked(), width), width, f32::from(column.is_numeric)))
                .collect::<Vec<_>>(),
            out,
        );
    };
    write_row(&table.columns.iter().map(|column| column.title.clone()).collect::<Vec<_>>(), &mut out);
    write_row(&widths.iter().map(|&width| "─".repeat(width).into()).collect::<Vec<_>>(), &mut out);
    for row in &table.rows {
        if table.spans(row) { out.extend(wrapped(row.joined("").marked(), room)) } else { write_row(row, &mut out) }
    }
    out.join("\n")
}
