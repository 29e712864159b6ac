//! Cuts a grid's text into rows of marks, passing over titles, brackets, separators and margins.

use crate::base::words::shortened;

const SEPARATORS: [char; 3] = ['\t', ';', ','];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const WALLS: [char; 3] = ['#', '%', '█'];
/// Stands for a cell that holds more than one character.
const LONG_CELL: char = '\u{fffd}';

/// One character a cell. Rows may differ in length.
#[derive(Debug, Default)]
pub(super) struct Marks {
    pub rows: Vec<Vec<char>>,
    first_long_cell: Option<String>,
}

impl Marks {
    pub fn new(rows: Vec<Vec<char>>) -> Self {
        Self { rows, first_long_cell: None }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn cells(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flatten().copied()
    }

    /// For a message about the first mark that is at fault.
    pub fn as_written(&self, mark: char) -> String {
        self.first_long_cell.clone().filter(|_| mark == LONG_CELL).unwrap_or_else(|| mark.into())
    }

    fn from_fields<'a>(rows: impl Iterator<Item = impl Iterator<Item = &'a str>>) -> Self {
        let mut marks = Self::default();
        for fields in rows {
            let row = fields.map(|field| marks.mark_in(field)).collect();
            marks.rows.push(row);
        }
        marks
    }

    fn mark_in(&mut self, field: &str) -> char {
        let text = field.trim().trim_matches(QUOTES).trim();
        let mut chars = text.chars();
        match (chars.next(), chars.next()) {
            (only, None) => only.unwrap_or(' '),
            _ => digit_in(text).unwrap_or_else(|| {
                self.first_long_cell.get_or_insert_with(|| shortened(text, 20));
                LONG_CELL
            }),
        }
    }
}

/// The digit that `1.0` or `1.000e+00` stands for.
fn digit_in(text: &str) -> Option<char> {
    let number = text.parse::<f64>().ok().filter(|_| text.find(['.', 'e', 'E']) == Some(1))?;
    char::from_digit(number as u32, 10).filter(|_| number.fract() == 0.0)
}

/// `text` has plain line ends.
pub(super) fn marks(text: &str) -> Marks {
    if let Some(marks) = from_brackets(text) {
        return marks;
    }
    let lines = content_lines(text);
    let without_size_line = lines.split_first().and_then(|(first, rest)| {
        let size = stated_size(first)?;
        Some(from_lines(rest))
            .filter(|marks| [[marks.rows.len(), marks.width()], [marks.width(), marks.rows.len()]].contains(&size))
    });
    without_size_line.unwrap_or_else(|| from_lines(&lines))
}

/// The two numbers of a line such as `5 7` or `5x7`.
fn stated_size(line: &str) -> Option<[usize; 2]> {
    let mut numbers = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    let size = [numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?];
    (numbers.next().is_none() && !size.contains(&1)).then_some(size)
}

fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || SEPARATORS.contains(&c) || c == '"')
}

/// A line with a word in it, or a rule or a fence under or around one.
pub(super) fn is_title(line: &str) -> bool {
    let is_word = |word: &str| {
        let mut letters = word.chars().filter(|letter| !"SGABPsg".contains(*letter));
        letters.next().is_some_and(|first| letters.any(|letter| letter != first))
    };
    line.split(|c: char| !c.is_alphabetic()).any(is_word) && !is_row_with_a_slip(line)
        || !is_blank(line) && line.chars().all(|c| "=-`~'\"\u{1a} ".contains(c))
}

/// A row such as `NaN,0,1,0` or `#Sxy..G#` must be refused. Passed over as a title, it would change the grid.
fn is_row_with_a_slip(line: &str) -> bool {
    let is_delimited = line.contains(SEPARATORS);
    let fields = line.split(|c: char| if is_delimited { SEPARATORS.contains(&c) } else { c == ' ' });
    let fields: Vec<&str> =
        fields.map(|field| field.trim().trim_matches(QUOTES)).filter(|field| !field.is_empty()).collect();
    let marks = fields.iter().filter(|field| field.chars().count() == 1 || digit_in(field).is_some()).count();
    match fields[..] {
        [run] => 2 * run.matches(|c| WALLS.contains(&c) || ".01".contains(c)).count() > run.chars().count(),
        _ => marks + 1 == fields.len() && marks >= if is_delimited { 2 } else { 4 },
    }
}

/// From the first row to the last, with any lines of blanks beside them.
pub(super) fn content_lines(text: &str) -> Vec<&str> {
    let is_typed = !text.trim().contains('\n') && !is_title(text);
    let mut lines: Vec<&str> = text.split(if is_typed { ['\n', '/'] } else { ['\n'; 2] }).collect();
    let is_row = |line: &&str| !is_blank(line) && !is_title(line);
    let (Some(first), Some(last)) = (lines.iter().position(is_row), lines.iter().rposition(is_row)) else {
        return Vec::new();
    };
    // Blanks that part a title from the grid are no row of it.
    let margin = |outside: &mut dyn Iterator<Item = &&str>| {
        let touching: Vec<&&str> = outside.take_while(|line| !line.is_empty()).collect();
        if touching.iter().all(|line| is_blank(line)) { touching.len() } else { 0 }
    };
    let (above, below) = (margin(&mut lines[..first].iter().rev()), margin(&mut lines[last + 1..].iter()));
    lines.truncate(last + 1 + below);
    lines.drain(..first - above);
    if lines.len() >= 5 && lines.iter().enumerate().all(|(number, line)| line.is_empty() == (number % 2 == 1)) {
        lines.retain(|line| !line.is_empty());
    }
    lines
}

fn from_lines(lines: &[&str]) -> Marks {
    let written = || lines.iter().filter(|line| !is_blank(line));
    let parts_cells = |separator: &char| {
        let parted = written().filter(|line| line.contains(*separator)).count();
        let is_one_column = written().all(|line| !line.trim_matches([*separator, ' ']).contains(*separator));
        2 * parted > written().count() && !(is_one_column && written().any(|line| unquoted(line).chars().count() > 2))
    };
    let is_number = |word: &str| word.len() == 1 && word != "." || digit_in(word).is_some();
    let is_matrix = || {
        written().any(|line| line.contains('0'))
            && written().all(|line| !line.contains(WALLS) && line.split_whitespace().all(is_number))
    };
    let mut marks = match SEPARATORS.into_iter().find(parts_cells) {
        Some(separator) => Marks::from_fields(
            lines.iter().filter(|line| line.contains(separator) || !is_blank(line)).map(|line| line.split(separator)),
        ),
        None if is_matrix() => Marks::from_fields(written().map(|line| line.split_whitespace())),
        None => from_characters(lines.iter().map(|line| unquoted(line))),
    };
    remove_column_headings(&mut marks.rows);
    if marks.cells().any(|mark| mark == '0') {
        marks.rows.retain(|row| row.iter().any(|&mark| mark != ' '));
    }
    trim_margins(&mut marks.rows);
    marks
}

/// A row that was saved as one cell of a spreadsheet, or as a string of a program.
fn unquoted(line: &str) -> &str {
    let line = line.trim_matches(SEPARATORS);
    line.trim().strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES)).unwrap_or(line)
}

fn from_characters<'a>(lines: impl Iterator<Item = &'a str>) -> Marks {
    let plain = |c: char| if c.is_whitespace() && c != '\t' { ' ' } else { c };
    // A word processor turns three dots into one character.
    let row = |line: &str| {
        line.replace('…', "...").chars().filter(|c| !"\u{200b}\u{feff}\u{1a}".contains(*c)).map(plain).collect()
    };
    let mut rows: Vec<Vec<char>> = lines.map(row).collect();
    let indent = rows.iter().filter_map(|row| row.iter().position(|&mark| mark != ' ')).min().unwrap_or(0);
    if rows.iter().all(|row| row.iter().skip(indent + 1).step_by(2).all(|&mark| mark == ' ')) {
        for row in &mut rows {
            *row = row.iter().copied().skip(indent % 2).step_by(2).collect();
        }
    }
    Marks::new(rows)
}

/// `A,B,C` or `0,1,2` over the columns.
fn remove_column_headings(rows: &mut Vec<Vec<char>>) {
    let counts_from = |row: &[char], first: char| row.len() >= 3 && row.iter().copied().eq((first..).take(row.len()));
    if rows.len() > 1 && (counts_from(&rows[0], 'A') || counts_from(&rows[0], '0')) {
        rows.remove(0);
    }
}

/// Blanks all along a side are free cells only if the grid writes free cells as blanks, and has no wall along that side.
fn trim_margins(rows: &mut Vec<Vec<char>>) {
    let is_mark = |mark: &char| *mark != ' ';
    let has_marks = |row: &Vec<char>| row.iter().any(is_mark);
    let (Some(top), Some(bottom)) = (rows.iter().position(has_marks), rows.iter().rposition(has_marks)) else {
        return rows.clear();
    };
    let left = rows.iter().filter_map(|row| row.iter().position(is_mark)).min().unwrap_or(0);
    let right = rows.iter().filter_map(|row| row.iter().rposition(is_mark)).max().unwrap_or(0);
    let inner = &rows[top..=bottom];
    let has = |wanted: char| inner.iter().any(|row| row.iter().take(right + 1).skip(left).any(|&mark| mark == wanted));
    let blanks_are_cells = has(' ') && !has('0') && (!has('.') || has('%'));
    let is_wall = |row: &[char], col: usize| row.get(col).is_some_and(|mark| WALLS.contains(mark));
    let [trims_top, trims_bottom] =
        [top, bottom].map(|row| !blanks_are_cells || (left..=right).all(|col| is_wall(&rows[row], col)));
    let [trims_left, trims_right] =
        [left, right].map(|col| !blanks_are_cells || inner.iter().all(|row| is_wall(row, col)));
    rows.truncate(if trims_bottom { bottom + 1 } else { rows.len() });
    rows.drain(..if trims_top { top } else { 0 });
    for row in rows {
        row.truncate(if trims_right { right + 1 } else { row.len() });
        row.drain(..if trims_left { left.min(row.len()) } else { 0 });
    }
}

/// A list of lists, or a list of strings, as a program holds or prints it.
fn from_brackets(text: &str) -> Option<Marks> {
    const OPENING: [char; 2] = ['[', '{'];
    let opens_list = |&(at, _): &(usize, &str)| {
        text[at + 1..].trim_start().starts_with(|c| OPENING.contains(&c) || QUOTES.contains(&c))
            || text[..at].trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|c| c == '\n')
                && !text[at..].lines().next().is_some_and(is_title)
    };
    let (start, _) = text.match_indices(OPENING).take(8).find(opens_list)?;
    let innermost = text[start..].split(OPENING).filter_map(|rest| Some(rest.split_once([']', '}'])?.0));
    let lists: Vec<&str> = innermost.collect();
    if let [strings] = lists[..]
        && strings.split(QUOTES).nth(1).is_some_and(|first| first.chars().count() > 1)
    {
        return Some(from_characters(strings.split(QUOTES).skip(1).step_by(2)));
    }
    Some(Marks::from_fields(lists.into_iter().map(|list| {
        let has_commas = list.contains(',');
        list.split(move |c: char| if has_commas { c == ',' } else { c.is_whitespace() })
            .filter(|field| !field.trim().is_empty())
    })))
}
