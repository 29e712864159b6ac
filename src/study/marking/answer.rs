//! Reads an answer as a student typed it or a student's program printed it.

use super::values::{Given, stretches, without_other_figures};
use super::{Claim, VALUE_NAMES};
use crate::error::{Error, Result, refuse};
use crate::graph::Graph;
use crate::puzzle::{Shape, read_board};
use crate::search::Score;
use crate::setup::Task;
use crate::words::{shortened, thousands};

const MOST_STATES: usize = 500_000;
const MOST_WORDS_IN_A_NAME: usize = 4;
const ARROWS: [&str; 6] = ["-->", "->", "=>", "→", "⇒", ">"];
const STATE_COLUMNS: [&str; 7] = ["state", "board", "name", "expanded", "taken", "city", "node"];

pub(crate) fn read_answer(text: &str, task: &Task) -> Result<Vec<Claim>> {
    let kind = match task {
        Task::Puzzle(puzzle) => Kind::Boards(puzzle.start.shape()),
        Task::Graph(journey) => Kind::Names(&journey.graph),
        Task::Custom => refuse!("only answers about boards and graphs can be marked"),
    };
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let mut reader = Reader {
        kind,
        claims: Vec::new(),
        grid: Vec::new(),
        waiting: Given::default(),
        values_lead: false,
        columns: None,
    };
    for (line, number) in text.lines().zip(1..) {
        reader.line(line, number).map_err(|error| error.at(format!("line {number}")))?;
        if reader.claims.len() > MOST_STATES {
            refuse!("the answer has more than {} states, which is the limit", thousands(MOST_STATES));
        }
    }
    reader.end_grid()?;
    if reader.claims.is_empty() {
        refuse!("the answer holds no states");
    }
    Ok(reader.claims)
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    Boards(Shape),
    Names(&'a Graph),
}

struct Columns {
    delimiter: u8,
    state: usize,
    values: [Option<usize>; 3],
}

struct Reader<'a> {
    kind: Kind<'a>,
    claims: Vec<Claim>,
    /// The rows of a board that is not whole yet, with their line numbers.
    grid: Vec<(usize, String)>,
    /// Values for the state that comes next.
    waiting: Given,
    /// Whether values stand before their states in this answer.
    values_lead: bool,
    columns: Option<Columns>,
}

fn fields(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(256)
        .from_reader(line.as_bytes());
    reader
        .records()
        .flatten()
        .take(1)
        .flat_map(|record| record.iter().map(|field| field.trim().to_owned()).collect::<Vec<_>>())
        .collect()
}

fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        word.len() >= 3 && !word.eq_ignore_ascii_case("none") && !word.chars().all(|c| c.is_ascii_hexdigit())
    })
}

/// The text without a leading `3.`, `(4)`, `- `, `Step 3:` or `Expanding`, each of which may follow another.
fn without_prefix(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let (head, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let digits = head.trim_start_matches(['(', '#']).trim_end_matches(['.', ')', ':']);
    let is_number = digits.len() < head.len() && digits.parse::<u32>().is_ok();
    let is_verb = ["expand", "node", "visit", "pop", "take"].iter().any(|verb| head.to_lowercase().starts_with(verb));
    match text.split_once([':', '=']) {
        _ if is_number || head == "•" => Some(rest),
        Some((label, rest)) if has_word(label) && !rest.starts_with('>') => Some(rest),
        _ => is_verb.then_some(rest),
    }
}

impl Reader<'_> {
    fn line(&mut self, line: &str, number: usize) -> Result<()> {
        let is_comment =
            line.trim_start().starts_with('#') && !line.trim_start()[1..].starts_with(|c: char| c.is_ascii_digit());
        if (is_comment || !line.contains(char::is_alphanumeric)) && self.one_state(line).is_err()
            || line.trim().is_empty()
        {
            return Ok(());
        } else if let Some(columns) = &self.columns {
            let (state, given) = columns.read(line)?;
            let state = self.one_state(&state)?;
            self.add(number, vec![state], given);
            return Ok(());
        } else if self.claims.is_empty() && self.find_columns(line) {
            return Ok(());
        }
        let (kind, line) = (self.kind, line.split(" # ").next().unwrap_or_default());
        let line = without_other_figures(line, |word| self.one_state(word).is_ok());
        for (text, given) in stretches(&line, |key| matches!(kind, Kind::Names(graph) if graph.number(key).is_some())) {
            let states = match kind {
                Kind::Boards(shape) => self.boards(text, number, shape, given)?,
                Kind::Names(graph) => self.names(text, graph)?,
            };
            states.into_iter().for_each(|(state, own)| self.add(number, vec![state], own));
            self.add(number, Vec::new(), given);
        }
        Ok(())
    }

    fn add(&mut self, line: usize, states: Vec<String>, given: Given) {
        for state in states {
            self.claims.push(Claim {
                line: self.grid.first().map_or(line, |row| row.0),
                state,
                values: std::mem::take(&mut self.waiting),
            });
            self.grid.clear();
        }
        self.values_lead |= self.claims.is_empty() && self.grid.is_empty() && given != Given::default();
        let target = match self.claims.last_mut() {
            Some(claim) if self.grid.is_empty() && !self.values_lead => &mut claim.values,
            _ => &mut self.waiting,
        };
        target.iter_mut().zip(given).for_each(|(value, given)| *value = value.or(given));
    }

    /// Takes the line as a CSV heading, if it is one.
    fn find_columns(&mut self, line: &str) -> bool {
        self.columns = [b',', b';', b'\t', b'|'].into_iter().find_map(|delimiter| {
            let titles: Vec<String> =
                fields(line, delimiter).iter().map(|title| title.to_lowercase().replace("(n)", "")).collect();
            let column = |name: &str| titles.iter().position(|title| title == name);
            let state = STATE_COLUMNS.iter().find_map(|name| column(name)).filter(|_| titles.len() > 1)?;
            Some(Columns { delimiter, state, values: VALUE_NAMES.map(column) })
        });
        self.columns.is_some()
    }

    fn one_state(&self, text: &str) -> Result<String> {
        let unprefixed = std::iter::successors(Some(text), |text| without_prefix(text)).take(4);
        let mut readings = unprefixed.map(|text| match self.kind {
            Kind::Boards(shape) => read_board(text, Some(shape)).map(|board| board.to_string()).map_err(|error| {
                Error::Input(if text.contains('\n') { error.to_string() } else { error.without_line() })
            }),
            Kind::Names(graph) => name_in(graph, text),
        });
        let first = readings.next().unwrap_or_else(|| refuse!("there is no state here"));
        first.or_else(|error| readings.flatten().next().ok_or(error))
    }

    fn boards(&mut self, text: &str, number: usize, shape: Shape, given: Given) -> Result<Vec<(String, Given)>> {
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

    fn end_grid(&self) -> Result<()> {
        self.grid.first().map_or(Ok(()), |(line, _)| refuse!("line {line}: the board that begins here is not whole"))
    }

    fn names(&self, text: &str, graph: &Graph) -> Result<Vec<(String, Given)>> {
        if let Ok(state) = self.one_state(text) {
            return Ok(vec![(state, Given::default())]);
        }
        let listed = std::iter::successors(Some(text), |text| without_prefix(text)).take(4).last().unwrap_or(text);
        let listed = ARROWS.iter().chain(&[" - ", "–"]).fold(listed.to_owned(), |text, arrow| text.replace(arrow, ","));
        let mut states = Vec::new();
        for piece in listed.split([',', ';', '\t']).filter(|piece| piece.contains(char::is_alphanumeric)) {
            let letters = || {
                piece
                    .trim()
                    .split_inclusive(|_| true)
                    .map(|letter| graph.number(letter).map(|_| (letter.into(), Given::default())))
                    .collect()
            };
            match self
                .name_with_f(piece)
                .map(|state| vec![state])
                .or_else(|error| self.names_parted_by_spaces(piece, graph).or_else(letters).ok_or(error))
            {
                Ok(found) => states.extend(found),
                // A title, unless it looks like a slip for a name.
                Err(error)
                    if self.claims.is_empty()
                        && states.is_empty()
                        && has_word(text)
                        && !error.to_string().contains("did you mean")
                        && !text.contains(',') =>
                {
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(states)
    }

    /// A name may hold spaces too, so the longest is taken first.
    fn names_parted_by_spaces(&self, text: &str, graph: &Graph) -> Option<Vec<(String, Given)>> {
        let words: Vec<&str> = text.split([' ', '-']).filter(|word| !word.is_empty()).collect();
        let (mut rest, mut states) = (&words[..], Vec::new());
        while !rest.is_empty() {
            let several = (2..=rest.len().min(MOST_WORDS_IN_A_NAME)).rev().find_map(|length| {
                let name = rest[..length].join(" ");
                graph.number(&name).map(|_| (length, (name, Given::default())))
            });
            let (length, state) = several.or_else(|| Some((1, self.name_with_f(rest[0]).ok()?)))?;
            states.push(state);
            rest = &rest[length..];
        }
        Some(states)
    }

    /// `Sibiu`, `Sibiu(393)` or `Sibiu 393`.
    fn name_with_f(&self, piece: &str) -> Result<(String, Given)> {
        self.one_state(piece).map(|state| (state, Given::default())).or_else(|error| {
            let split = piece.trim().trim_end_matches([')', ']', '.']).rsplit_once(['(', '[', ' ', ':']);
            let is_a_name = |text: &str| self.one_state(text).is_ok() && !piece.contains('(');
            let found = split
                .filter(|(_, f)| !is_a_name(f))
                .and_then(|(name, f)| Some((self.one_state(name).ok()?, [None, None, Some(Score::parse(f)?)])));
            found.ok_or(error)
        })
    }
}

impl Columns {
    fn read(&self, line: &str) -> Result<(String, Given)> {
        let fields = fields(line, self.delimiter);
        let mut given = Given::default();
        for (which, field) in
            self.values.iter().enumerate().filter_map(|(which, column)| Some((which, fields.get((*column)?)?)))
        {
            if !field.is_empty() {
                let number =
                    Score::parse(&if self.delimiter == b',' { field.clone() } else { field.replace(',', ".") });
                given[which] = Some(number.ok_or_else(|| {
                    Error::Input(format!("{} is '{}', which is not a number", VALUE_NAMES[which], shortened(field, 30)))
                })?);
            }
        }
        Ok((fields.get(self.state).cloned().unwrap_or_default(), given))
    }
}

/// Case is passed over where that leaves no doubt.
fn name_in(graph: &Graph, text: &str) -> Result<String> {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’[]{}().,;".contains(c));
    if let Some(exact) = [text, text.trim(), bare].into_iter().find(|name| graph.number(name).is_some()) {
        return Ok(exact.into());
    }
    // Looking through every name for every piece of a long answer would take too long.
    if graph.len() > 2000 {
        refuse!("the state '{}' is not a node of the graph", shortened(bare, 60));
    }
    let mut alike = graph.vertices().filter(|vertex| vertex.name.to_lowercase() == bare.to_lowercase());
    match (alike.next(), alike.next()) {
        (Some(vertex), None) => Ok(vertex.name.clone()),
        _ => graph.find(bare, "state").map(|vertex| graph.name(vertex).into()),
    }
}
