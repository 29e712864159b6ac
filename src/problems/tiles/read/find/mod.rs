//! Finds the problems in a text that holds more than one bare board: a program, a printed table, a start and
//! a goal, or a set. What cannot be a board is overwritten, and each stretch that is left is read as one or several.

mod appearance;
mod cuts;
mod pairing;
mod roles;
mod source;
mod stretches;
mod table_labels;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::LazyLock;

use cuts::{Candidate, Cutter};
use regex_lite::Regex;
use roles::Role;
use source::{Source, pattern};

use super::{BoardError, read_board};
use crate::base::error::{Error, Result, refuse};
use crate::base::note::{Note, remark};
use crate::problems::tiles::{Board, Shape};

const LONGEST_TEXT: usize = 1 << 20;

/// A start, with its goal if the text gives one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct WrittenProblem {
    pub start: Board,
    pub goal: Option<Board>,
}

/// A board, and what its place in the text says of it.
struct Found {
    board: Board,
    line: usize,
    role: Option<Role>,
    /// Whether it takes several lines.
    is_grid: bool,
    /// Whether another board shares its stretch, and so perhaps its label.
    is_among_others: bool,
}

/// What one version of the text holds.
struct Findings {
    source: Source,
    /// By stretch, those that are no boards too.
    candidates: Vec<Vec<Candidate>>,
}

/// At least one problem. `size` is the shape that the boards must have, where that is known.
pub(crate) fn read_problems(text: &str, size: Option<Shape>, notes: &mut Vec<Note>) -> Result<Vec<WrittenProblem>> {
    let whole = read_board(text, size);
    if let Err(error @ BoardError::Spreadsheet { .. }) = whole {
        return Err(Error::input(error));
    } else if text.len() > LONGEST_TEXT {
        let what = appearance::looks_like(text).map(|what| format!("this looks like {what}, and ")).unwrap_or_default();
        refuse!("{what}it is larger than 1 MB, which is the limit for a file of boards");
    }
    let as_written = Findings::new(Source::new(text), size);
    let unlabelled = Some(table_labels::without_labels(&as_written.source))
        .filter(|source| source.bare != as_written.source.bare)
        .map(|source| Findings::new(source, size))
        .filter(|unlabelled| unlabelled.cells() > as_written.cells());
    let findings = unlabelled.as_ref().unwrap_or(&as_written);
    let alone = |start| Ok(vec![WrittenProblem { start, goal: None }]);
    let boards = match (findings.boards(notes), whole) {
        (Ok(boards), Ok(whole)) if boards.len() < 2 && findings.cells() <= whole.shape().cells() => {
            return alone(whole);
        }
        (Ok(boards), Ok(whole)) if boards.is_empty() => return alone(whole),
        (Ok(boards), Err(error)) if boards.is_empty() => return Err(as_written.refusal(text, error)),
        (Err(_), Err(error @ BoardError::NeedsSize { .. })) => return Err(Error::input(error)),
        (boards, _) => boards?,
    };
    if findings.has_loose_numbers()
        || unlabelled.is_some() && findings.source.all_digits() < as_written.source.all_digits()
    {
        notes.push(match &boards[..] {
            [only] => remark!("the board was read as {}, and other numbers were passed over", only.board.in_rows("/")),
            _ => remark!("numbers beside the boards were taken for labels, and passed over"),
        });
    }
    match &boards[..] {
        [only] => alone(only.board.clone()),
        _ => pairing::problems(&boards, notes),
    }
}

impl Findings {
    fn new(source: Source, size: Option<Shape>) -> Self {
        let cutter = Cutter::new(&source, size);
        let in_stretch = |stretch: &Vec<Range<usize>>| {
            let mut tried = Vec::new();
            for piece in stretches::trimmings(&source, stretch) {
                let found = cutter.candidates(piece);
                if found.iter().all(Candidate::is_board) {
                    return found;
                }
                tried.push(found);
            }
            tried
                .into_iter()
                .rev()
                .max_by_key(|found| found.iter().filter(|it| it.is_board()).count())
                .unwrap_or_default()
        };
        let mut candidates: Vec<_> = stretches::stretches(&source).iter().map(in_stretch).collect();
        // Four small numbers, such as a program's directions, are a board only in a text with little else.
        let digits = source.all_digits();
        let tiny = candidates.iter().flatten().filter(|it| it.cells() == 4).count();
        if size.is_none() && (digits > 4 * tiny + 3 || candidates.iter().flatten().any(|it| it.cells() > 4)) {
            candidates.iter_mut().for_each(|stretch| stretch.retain(|it| it.cells() != 4));
        }
        let mut findings = Self { source, candidates };
        if size.is_none() && findings.may_be_part_of_a_board() {
            findings.candidates.clear();
        }
        findings
    }

    fn all(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().flatten()
    }

    fn cells(&self) -> usize {
        self.all().map(Candidate::cells).sum()
    }

    /// Without a mistyped row, the others may well make a smaller board; but not a square one.
    fn may_be_part_of_a_board(&self) -> bool {
        let [only] = self.all().filter(|it| it.is_board()).collect::<Vec<_>>()[..] else { return false };
        let is_square = only.reading.as_ref().is_ok_and(|board| board.shape().rows() == board.shape().cols());
        let others = self.source.all_digits() - self.source.digits(&only.piece);
        let is_beside_a_row = self.all().any(|it| !it.is_board() && !it.is_bracketed);
        !only.is_bracketed && (others > 0 && !is_square || is_beside_a_row && others < 30 && only.piece.len() == 1)
    }

    /// Whether a lone board shares its lines with other numbers, and no brackets set it apart from them.
    fn has_loose_numbers(&self) -> bool {
        let [only] = self.all().filter(|it| it.is_board()).collect::<Vec<_>>()[..] else { return false };
        let lines: Vec<_> = only.piece.iter().map(|part| self.source.line_around(part.start)).collect();
        !only.is_bracketed && self.source.digits(&lines) > self.source.digits(&only.piece)
    }

    /// In the order written. What resembles them, or stands in a list of them, must be a board too.
    fn boards(&self, notes: &mut Vec<Note>) -> Result<Vec<Found>> {
        let cells = self.all().map(Candidate::cells).max().unwrap_or(0);
        let (mut boards, mut spans) = (Vec::new(), Vec::new());
        for stretch in &self.candidates {
            let is_among_others = stretch.len() > 1;
            for candidate in stretch {
                let span = self.span(candidate);
                let [line, last] = [span.start, span.end].map(|at| self.source.line_at(at));
                match &candidate.reading {
                    Ok(board) => {
                        let board = self.by_rows(board, &span, notes);
                        boards.push(Found { board, line, role: None, is_grid: last > line, is_among_others });
                        spans.push(span);
                    }
                    Err(_) if cells > 0 && (is_among_others || candidate.resembles(&self.source, cells)) => {
                        return Err(self.error_of(candidate));
                    }
                    Err(_) => {}
                }
            }
        }
        if boards.len() > 1 {
            self.check_every_record(&boards)?;
            let on_one_line =
                |a: &Range<usize>, b: &Range<usize>| self.source.line_at(a.start) == self.source.line_at(b.start);
            let rows: Vec<_> = spans.chunk_by(on_one_line).map(<[_]>::to_vec).collect();
            boards.iter_mut().zip(roles::roles(&self.source, &rows)).for_each(|(board, role)| board.role = role);
        }
        Ok(boards)
    }

    /// In a table with a board in each row, a row without one would shift the numbers of those after it.
    fn check_every_record(&self, boards: &[Found]) -> Result<()> {
        let lines: Vec<&str> = self.source.bare.split('\n').collect();
        let fields = |line: usize| lines[line - 1].split([',', ';', '\t']).count();
        let (first, last) = (boards[0].line, boards[boards.len() - 1].line);
        let usual = fields(first);
        if usual == 1
            || boards.iter().any(|board| board.is_grid || fields(board.line) != usual)
            || self.all().any(|it| it.is_bracketed)
        {
            return Ok(());
        }
        let is_record =
            |&line: &usize| fields(line) == usual && lines[line - 1].starts_with(|c: char| c.is_ascii_digit());
        let has_board = |line: &usize| boards.binary_search_by_key(line, |board| board.line).is_ok();
        match (first.max(2) - 1..=lines.len().min(last + 1)).filter(is_record).find(|line| !has_board(line)) {
            Some(line) => refuse!("line {line}: this row has no board, though the others have"),
            None => Ok(()),
        }
    }

    /// From the first tile to the last.
    fn span(&self, candidate: &Candidate) -> Range<usize> {
        let is_tile = |&at: &usize| self.source.bare.as_bytes()[at].is_ascii_alphanumeric();
        let mut tiles = candidate.piece.iter().flat_map(Clone::clone).filter(is_tile);
        let first = tiles.next().unwrap_or_default();
        first..tiles.next_back().unwrap_or(first)
    }

    /// R fills a matrix column by column, unless it is told otherwise.
    fn by_rows(&self, board: &Board, span: &Range<usize>, notes: &mut Vec<Note>) -> Board {
        static MATRIX: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bmatrix\( *(?:data *= *)?c\([^0-9]*\z"));
        static BY_ROW: LazyLock<Regex> = LazyLock::new(|| pattern(r"\A[^()]*\)[^)]*(?:byrow *= *T|TRUE)"));
        let (before, after) =
            (&self.source.written[span.start.saturating_sub(40)..span.start], &self.source.written[span.end..]);
        if !before.contains("matrix") || !MATRIX.is_match(before) || BY_ROW.is_match(&after[..after.len().min(200)]) {
            return board.clone();
        }
        let shape = board.shape();
        let tile = |(row, col)| board.tiles()[col * shape.rows() + row];
        let board =
            Board::from_tiles(shape, &(0..shape.cells()).map(|cell| tile(shape.place(cell))).collect::<Vec<_>>());
        notes.push(remark!(
            "R fills a matrix by columns unless byrow is TRUE, so it was read as {}",
            board.in_rows("/")
        ));
        board
    }

    fn error_of(&self, candidate: &Candidate) -> Error {
        let span = self.span(candidate);
        let [line, last] = [span.start, span.end].map(|at| self.source.line_at(at));
        let cause = candidate.reading.clone().err().unwrap_or(BoardError::Empty).without_line();
        Error::input(cause).at(if last > line { format!("the board at line {line}") } else { format!("line {line}") })
    }

    /// For a text with no board. `error` is what came of reading all of it as one.
    fn refusal(&self, text: &str, error: BoardError) -> Error {
        let is_nearly_a_board = |it: &&Candidate| {
            let sizes = if it.is_bracketed { &[6, 8, 9, 12, 16, 25][..] } else { &[9, 16, 25] };
            sizes.iter().any(|&cells| it.resembles(&self.source, cells))
        };
        let appearance = appearance::looks_like(text);
        let is_wrapped =
            self.source.bare != self.source.written || self.source.bare.contains('=') || self.all().count() > 1;
        match (self.all().find(is_nearly_a_board), appearance) {
            (Some(nearly), _) if nearly.is_bracketed && (is_wrapped || appearance.is_some()) => self.error_of(nearly),
            (Some(nearly), None | Some(appearance::PROSE)) if is_wrapped || appearance.is_some() => {
                self.error_of(nearly)
            }
            (_, Some(what)) => Error::Input(format!(
                "this looks like {what}, and no board was found in it; a board has each of its tiles once, as \
                 281/_43/765 has"
            )),
            (_, None) => Error::input(error),
        }
    }
}
