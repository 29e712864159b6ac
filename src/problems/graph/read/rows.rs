//! Splits text into rows of cells, whether a spreadsheet's separator parts them or spaces do.

use super::quantity::is_number;
use super::{MOST_EDGES, MOST_NODES, MOST_WORDS, check_limit};
use crate::base::error::Result;

/// Enough to tell what a file holds.
const SAMPLE: usize = 256 << 10;
const SEPARATORS: [u8; 4] = *b"\t;|,";

#[derive(Debug, Clone, Default)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub(super) struct Row {
    pub line: usize,
    /// Trimmed and unquoted. The last is not empty.
    pub cells: Vec<String>,
    /// Whether single spaces parted the cells, so that a name of two words is two cells.
    pub is_words: bool,
    /// Whether spaces of any width parted them, so that an empty cell does not show.
    pub is_spaced: bool,
    pub after_gap: bool,
    /// Whether a rule such as `#####` stands between it and the row before.
    pub after_rule: bool,
}

impl Row {
    pub fn of_cells(cells: Vec<String>, line: usize) -> Self {
        Self { line, cells, ..Self::default() }
    }

    pub fn text(&self) -> String {
        self.cells.join(if self.is_words { " " } else { ", " })
    }

    /// As a title is, and a row of names is not.
    pub fn is_sentence(&self) -> bool {
        self.is_words && self.cells.iter().any(|word| word.len() > 1 && word.starts_with(char::is_lowercase))
    }

    /// Empty past the end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

pub(super) fn first_rows(text: &str) -> Vec<Row> {
    let end = if text.len() > SAMPLE { text.as_bytes()[..SAMPLE].iter().rposition(|&it| it == b'\n') } else { None };
    all_rows(&text[..end.unwrap_or(text.floor_char_boundary(SAMPLE))]).unwrap_or_default()
}

pub(super) fn all_rows(text: &str) -> Result<Vec<Row>> {
    let is_end = |line: &&str| line.trim_matches([' ', '\t', ',', ';']).eq_ignore_ascii_case("END OF INPUT");
    let lines: Vec<&str> = text.lines().take_while(|line| !is_end(line)).take(4 * MOST_EDGES).collect();
    check_limit(lines.len(), 2 * MOST_EDGES + MOST_NODES, "lines")?;
    let mut splitter = Splitter::new(&lines);
    let (mut rows, mut next, mut words) = (Vec::new(), Row::default(), 0);
    for (number, line) in (1..).zip(&lines) {
        let separated = splitter.cells(without_comment(line));
        next.is_spaced = separated.is_none();
        (next.cells, next.is_words) =
            separated.map_or_else(|| by_spaces(without_comment(line)), |cells| (cells, false));
        words += next.cells.len();
        check_limit(words, MOST_WORDS, "names and values")?;
        if is_rule(line) {
            next.after_rule = true;
        } else if next.cells.is_empty() {
            next.after_gap = true;
        } else {
            rows.push(Row { line: number, ..std::mem::take(&mut next) });
        }
    }
    drop_empty_columns(&mut rows);
    Ok(rows)
}

fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| "#-=*_~─═".contains(c);
    let has_only_strokes = line.chars().all(|c| is_stroke(c) || c.is_whitespace() || "+|:,;\"┼├┤┌┬┐└┴┘".contains(c));
    has_only_strokes && line.split(|c| !is_stroke(c)).any(|run| run.chars().count() >= 3)
}

fn without_comment(line: &str) -> &str {
    let line = line.trim_end_matches('\u{1a}');
    let start = line.trim_start();
    if start.starts_with(['#', '%']) || start.starts_with("//") || start.to_ascii_lowercase().starts_with("sep=") {
        return "";
    }
    let ends = [" # ", "\t# ", "  #", " //", "\t//"].iter().filter_map(|mark| line.find(mark));
    ends.min().filter(|&end| line[..end].matches('"').count().is_multiple_of(2)).map_or(line, |end| &line[..end])
}

/// As a table has that does not begin in a spreadsheet's first column.
fn drop_empty_columns(rows: &mut [Row]) {
    let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let empty = rows.iter().filter(|row| !row.is_spaced).map(indent).min().unwrap_or(0);
    rows.iter_mut().filter(|row| !row.is_spaced).for_each(|row| _ = row.cells.drain(..empty));
}

/// Splits one line at a time, so that a stray quote cannot swallow the next.
struct Splitter {
    /// With a reader of it, which is slow to make and so is used again.
    separator: Option<(char, csv::Reader<std::io::Cursor<Vec<u8>>>)>,
}

impl Splitter {
    fn new(lines: &[&str]) -> Self {
        let filled = lines.iter().map(|line| without_comment(line)).filter(|line| !line.trim().is_empty());
        let sample: Vec<&str> = filled.take(200).collect();
        let lines_with = |separator: u8| sample.iter().filter(|line| parts_cells(separator.into(), line)).count();
        let most = SEPARATORS.into_iter().map(lines_with).max().unwrap_or(0);
        // A decimal comma may be on every line, so any other separator that is nearly as common comes first.
        let separator = SEPARATORS.into_iter().find(|&it| 3 * lines_with(it) >= (2 * most).max(sample.len()).max(1));
        let reader = |separator| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(separator).has_headers(false).flexible(true).from_reader(std::io::Cursor::default())
        };
        Self { separator: separator.map(|separator| (separator.into(), reader(separator))) }
    }

    /// `None` if the line has no separator.
    fn cells(&mut self, line: &str) -> Option<Vec<String>> {
        if let Some(arguments) = arguments_of_call(line) {
            return Some(arguments.split(',').map(unquoted).collect());
        }
        let (separator, reader) = self.separator.as_mut().filter(|(mark, _)| line.contains(*mark))?;
        let line = if *separator == '|' { line.trim().trim_start_matches('|') } else { line };
        *reader.get_mut().get_mut() = line.replace(&format!("{separator} \""), &format!("{separator}\"")).into();
        let mut record = csv::StringRecord::new();
        _ = reader.seek_raw(std::io::SeekFrom::Start(0), csv::Position::new());
        _ = reader.read_record(&mut record);
        let mut cells: Vec<String> = record.iter().map(unquoted).collect();
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        Some(cells)
    }
}

/// A mark at the end of a line of words parts nothing, nor does the comma of `A B 2,5` or `(0,1) (0,2)`.
fn parts_cells(separator: char, line: &str) -> bool {
    let line = line.trim_matches(' ');
    let is_whole = |word: &str| is_number(word) || word.starts_with('(') && word.ends_with(')');
    match separator {
        ',' if line.contains(' ') => {
            line.trim_end_matches(',').split_whitespace().any(|word| word.contains(',') && !is_whole(word))
        }
        _ => line.strip_suffix(separator).unwrap_or(line).contains(separator),
    }
}

/// What stands in the brackets of `edge(a, b, 5).` or `graph.add_edge("a", "b", 5);`.
fn arguments_of_call(line: &str) -> Option<&str> {
    let (name, rest) = line.trim().trim_end_matches(['.', ';', ',']).split_once('(')?;
    let is_name = name.chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
    rest.strip_suffix(')').filter(|inside| is_name && inside.contains(',') && !inside.contains(['(', '[', '{']))
}

/// Columns that are lined up may hold names of several words. Also tells whether single spaces parted the cells.
fn by_spaces(line: &str) -> (Vec<String>, bool) {
    let line = line.trim().trim_end_matches([';', ',']);
    let columns: Vec<&str> = line.split('\t').flat_map(|it| it.split("  ")).map(str::trim).collect();
    let columns: Vec<&str> = columns.into_iter().filter(|column| !column.is_empty()).collect();
    let is_cell = |column: &&str| !column.contains(' ') || !column.split(' ').any(is_number);
    if columns.len() >= 3 && columns.iter().all(is_cell) {
        return (columns.into_iter().map(unquoted).collect(), false);
    }
    let mut is_quoted = false;
    let words = line.split(|c: char| {
        is_quoted ^= "\"“”".contains(c);
        c.is_whitespace() && !is_quoted
    });
    (words.filter(|word| !word.is_empty()).map(unquoted).collect(), true)
}

pub(super) fn unquoted(cell: &str) -> String {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c));
    let inside = |(open, close)| cell.strip_prefix(open).and_then(|rest: &str| rest.strip_suffix(close));
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    quotes.into_iter().find_map(inside).unwrap_or(cell).trim().replace('\u{a0}', " ")
}
