//! Finds the boards in a stretch, by cutting it in each way that boards are set apart.

use std::cell::Cell;
use std::ops::Range;
use std::slice::from_ref;

use super::source::{Piece, Source};
use crate::problems::tiles::read::{BoardError, read_board};
use crate::problems::tiles::{Board, Shape};

/// The bytes that may be read in vain, which bounds the time that any text takes.
const MOST_READ_IN_VAIN: usize = 400_000;
const DEEPEST_BRACKETS: usize = 6;
const MOST_ROWS: usize = 16;
const MOST_GUTTERS_TRIED: usize = 3;

/// What stands where a board was looked for.
pub(super) struct Candidate {
    pub piece: Piece,
    pub reading: Result<Board, BoardError>,
    pub is_bracketed: bool,
}

impl Candidate {
    /// Whether it has every tile once, even if its shape is not known.
    pub fn is_board(&self) -> bool {
        matches!(self.reading, Ok(_) | Err(BoardError::NeedsSize { .. }))
    }

    pub fn cells(&self) -> usize {
        match &self.reading {
            Ok(board) => board.shape().cells(),
            Err(BoardError::NeedsSize { cells, .. }) => *cells,
            Err(_) => 0,
        }
    }

    /// Whether it is a board of so many cells, but for a mistake or two.
    pub fn resembles(&self, source: &Source, cells: usize) -> bool {
        let apart: Vec<usize> = source.cells(&self.piece).filter_map(|cell| cell.parse().ok()).collect();
        let digits = source.cells(&self.piece).flat_map(str::chars).filter_map(|digit| digit.to_digit(16));
        [apart, digits.map(|digit| digit as usize).collect()].iter().any(|tiles| {
            let present = (1..cells).filter(|tile| tiles.contains(tile)).count();
            tiles.len().abs_diff(cells) <= 2 && 3 * present >= 2 * (cells - 1)
        })
    }
}

/// A way of cutting a piece into parts. It may offer several.
type Cut = fn(&Source, &[Range<usize>]) -> Vec<Vec<Piece>>;
const CUTS: [Cut; 5] = [paragraphs, one_a_line, one_above_another, fields, side_by_side];

pub(super) struct Cutter<'a> {
    source: &'a Source,
    size: Option<Shape>,
    read_in_vain: Cell<usize>,
}

impl<'a> Cutter<'a> {
    pub fn new(source: &'a Source, size: Option<Shape>) -> Self {
        Self { source, size, read_in_vain: Cell::new(0) }
    }

    /// The boards in the piece and what stands among them; or, if there are none, the likeliest to be meant as one.
    pub fn candidates(&self, piece: &[Range<usize>]) -> Vec<Candidate> {
        self.in_brackets(piece, 0)
    }

    fn in_brackets(&self, piece: &[Range<usize>], depth: usize) -> Vec<Candidate> {
        let whole = self.read(piece, depth > 0);
        if whole.is_board() {
            return vec![whole];
        }
        let groups = if depth < DEEPEST_BRACKETS { bracket_groups(self.source, piece) } else { Vec::new() };
        let mut inside: Vec<_> = groups.iter().flat_map(|group| self.in_brackets(group, depth + 1)).collect();
        if self.is_good_cut(&inside) {
            return inside;
        }
        let holds_it_all = inside.len() == 1 && self.source.digits(&inside[0].piece) > 4;
        self.cut(piece, &CUTS, depth > 0).unwrap_or_else(|| vec![if holds_it_all { inside.remove(0) } else { whole }])
    }

    fn cut(&self, piece: &[Range<usize>], cuts: &[Cut], is_bracketed: bool) -> Option<Vec<Candidate>> {
        let in_part = |part: &Piece, later: &[Cut]| {
            let whole = self.read(part, is_bracketed);
            let inside = if whole.is_board() { None } else { self.cut(part, later, is_bracketed) };
            inside.unwrap_or_else(|| vec![whole])
        };
        let ways = cuts.iter().enumerate().flat_map(|(at, cut)| {
            let ways = if self.is_spent() { Vec::new() } else { cut(self.source, piece) };
            ways.into_iter().map(move |parts| (parts, &cuts[at + 1..]))
        });
        let mut with_mistakes = None;
        for (parts, later) in ways {
            let found: Vec<_> = parts.iter().flat_map(|part| in_part(part, later)).collect();
            if !self.is_good_cut(&found) {
                continue;
            }
            if found.iter().all(Candidate::is_board) {
                return Some(found);
            }
            with_mistakes.get_or_insert(found);
        }
        with_mistakes
    }

    /// A row of a large board can pass for a small one, but then most of the parts are like neither.
    fn is_good_cut(&self, parts: &[Candidate]) -> bool {
        let cells = parts.iter().map(Candidate::cells).max().unwrap_or(0);
        let (boards, others): (Vec<_>, Vec<_>) = parts.iter().partition(|part| part.is_board());
        cells > 0 && others.iter().filter(|part| !part.resembles(self.source, cells)).count() < boards.len()
    }

    fn is_spent(&self) -> bool {
        self.read_in_vain.get() > MOST_READ_IN_VAIN
    }

    fn read(&self, piece: &[Range<usize>], is_bracketed: bool) -> Candidate {
        let text = self.source.text(piece);
        let is_bracketed = is_bracketed || text.trim_start().starts_with(['(', '[', '{']);
        let mut reading = if self.is_spent() { Err(BoardError::TooLong) } else { read_board(&text, self.size) };
        // Inside brackets, a line may end anywhere.
        if is_bracketed && piece.len() > 1 && !self.is_spent() && (reading.is_err() || text.contains('[')) {
            reading = read_board(&text.replace('\n', " "), self.size).or(reading);
        }
        if reading.as_ref().is_err_and(|error| *error != BoardError::TooLong) {
            self.read_in_vain.update(|bytes| bytes + text.len() + 8);
        }
        Candidate { piece: piece.to_vec(), reading, is_bracketed }
    }
}

/// What the outermost brackets hold, where that is more than a size or an index.
fn bracket_groups(source: &Source, piece: &[Range<usize>]) -> Vec<Piece> {
    let (mut open, mut groups): (Vec<usize>, Vec<Range<usize>>) = (Vec::new(), Vec::new());
    for at in piece.iter().flat_map(Clone::clone) {
        match source.bare.as_bytes()[at] {
            b'(' | b'[' | b'{' => open.push(at + 1),
            b')' | b']' | b'}' => {
                let Some(start) = open.pop() else { continue };
                while groups.pop_if(|inner| inner.start >= start).is_some() {}
                groups.push(start..at);
            }
            _ => {}
        }
    }
    groups.into_iter().map(|group| source.lines(group)).filter(|group| source.digits(group) >= 3).collect()
}

fn is_filled(source: &Source, part: &Range<usize>) -> bool {
    source.cells(from_ref(part)).next().is_some()
}

fn filled(source: &Source, piece: &[Range<usize>]) -> Piece {
    piece.iter().filter(|part| is_filled(source, part)).cloned().collect()
}

/// A first part that is one small number is a size, or a count of the boards.
fn if_several(source: &Source, mut parts: Vec<Piece>) -> Vec<Vec<Piece>> {
    if parts.len() > 2 && source.digits(&parts[0]) <= 4 && source.cells(&parts[0]).count() == 1 && parts[0].len() == 1 {
        let is_like_the_next = source.digits(&parts[1]) <= source.digits(&parts[0]) + 1;
        parts.drain(..usize::from(!is_like_the_next));
    }
    if parts.len() > 1 { vec![parts] } else { Vec::new() }
}

fn paragraphs(source: &Source, piece: &[Range<usize>]) -> Vec<Vec<Piece>> {
    let parts = piece.split(|part| source.bare[part.clone()].trim_matches([' ', '\t', ',', ';']).is_empty());
    if_several(source, parts.map(|part| filled(source, part)).filter(|part| !part.is_empty()).collect())
}

fn one_a_line(source: &Source, piece: &[Range<usize>]) -> Vec<Vec<Piece>> {
    if_several(source, filled(source, piece).into_iter().map(|line| vec![line]).collect())
}

/// Grids of equal height with nothing between them, perhaps under a line that gives the size.
fn one_above_another(source: &Source, piece: &[Range<usize>]) -> Vec<Vec<Piece>> {
    let lines = filled(source, piece);
    let has_size = lines.first().is_some_and(|line| source.digits(from_ref(line)) == 1);
    let with_height = |lines: &[Range<usize>], rows: usize| {
        let fits = lines.len() > rows && lines.len().is_multiple_of(rows);
        fits.then(|| lines.chunks(rows).map(<[_]>::to_vec).collect())
    };
    let bodies = [Some(&lines[..]), has_size.then(|| &lines[1..])];
    bodies
        .into_iter()
        .flatten()
        .flat_map(|lines| (2..=MOST_ROWS).rev().filter_map(move |rows| with_height(lines, rows)))
        .collect()
}

/// Boards that are fields of a line, among short ones such as a number or a cost.
fn fields(source: &Source, piece: &[Range<usize>]) -> Vec<Vec<Piece>> {
    let [line] = &filled(source, piece)[..] else { return Vec::new() };
    let parted_by = |separators: &[char]| {
        let mut start = line.start;
        let fields = source.bare[line.clone()].split(separators).map(|text| {
            start += text.len() + 1;
            let full_stop = usize::from(text.ends_with('.') && text.contains(['0', '_']));
            Piece::from(from_ref(&(start - text.len() - 1..start - 1 - full_stop)))
        });
        let is_decimal = |field: &Piece| source.text(field).trim().trim_start_matches('0').starts_with('.');
        fields.filter(|field| source.digits(field) >= 5 && !is_decimal(field)).collect::<Vec<_>>()
    };
    [&[';', '\t', '|'][..], &[';', '\t', '|', ','], &[';', '\t', '|', ',', ' '], &[' ']].map(parted_by).into()
}

/// Two grids: parted at an empty column, or else after the same number of separators or of cells in each line.
fn side_by_side(source: &Source, piece: &[Range<usize>]) -> Vec<Vec<Piece>> {
    let lines = filled(source, piece);
    if lines.len() > MOST_ROWS || lines.iter().any(|line| source.column_at(line.end) > 400) {
        return Vec::new();
    }
    let halves = |middle: &dyn Fn(&Range<usize>) -> Option<Range<usize>>| -> Option<Vec<Piece>> {
        let parts =
            lines.iter().map(|line| middle(line).map(|middle| (line.start..middle.start, middle.end..line.end)));
        Some(<[Piece; 2]>::from(parts.collect::<Option<(Piece, Piece)>>()?).into())
    };
    let at_column = |column: usize| {
        halves(&|line| {
            let at = (source.line_around(line.start).start + column).clamp(line.start, line.end);
            Some(at..at)
        })
    };
    let at_separator = halves(&|line| {
        let separators: Vec<_> = source.bare[line.clone()].match_indices([',', ';', '\t', '&']).collect();
        separators.get(separators.len() / 2).map(|&(at, _)| line.start + at..line.start + at + 1)
    });
    let at_cell = halves(&|line| {
        let words = source.bare[line.clone()].split_inclusive(' ').scan(line.start, |end, word| {
            *end += word.len();
            Some((*end, word.trim_matches([' ', '|'])))
        });
        let ends: Vec<usize> = words.filter(|(_, word)| !word.is_empty()).map(|(end, _)| end).collect();
        ends.get((ends.len() / 2).checked_sub(1)?).map(|&end| end..end)
    });
    gutters(source, &lines).into_iter().map(at_column).chain([at_separator, at_cell]).flatten().collect()
}

/// The middles of the widest runs of columns that are empty in every line.
fn gutters(source: &Source, lines: &[Range<usize>]) -> Vec<usize> {
    let used = lines.iter().flat_map(Clone::clone).filter(|&at| source.bare.as_bytes()[at] != b' ');
    let mut used: Vec<usize> = used.map(|at| source.column_at(at)).collect();
    used.sort_unstable();
    let mut gaps: Vec<_> = used.windows(2).filter(|pair| pair[1] > pair[0] + 1).collect();
    let middle = used.first().zip(used.last()).map_or(0, |(first, last)| first + last);
    gaps.sort_by_key(|pair| (std::cmp::Reverse(pair[1] - pair[0]), middle.abs_diff(pair[0] + pair[1])));
    gaps.iter().take(MOST_GUTTERS_TRIED).map(|pair| (pair[0] + pair[1]).div_ceil(2)).collect()
}
