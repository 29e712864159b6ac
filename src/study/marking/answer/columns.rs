//! Reads the heading of a table, and gives the items of each row the meaning of their column.

use foldhash::HashSet;
use std::ops::Range;

use super::Subject;
use super::line::{Line, Value, What};
use super::values::number;
use super::vocabulary::{Role, Sense};
use crate::base::error::{Result, refuse};
use crate::base::words::shortened;
use crate::problems::answers::Cells;
use crate::study::marking::{Expect, VALUE_NAMES};

const DELIMITERS: [char; 6] = ['\t', '|', '│', ';', '&', ','];
/// Where several columns could hold the states, the first of these titles does.
const STATE_TITLES: [&str; 8] = ["state", "board", "name", "expanded", "taken", "city", "current", "node"];
const MOST_TITLES: usize = 300;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    State,
    /// One of a state's numbers.
    Axis,
    Value(usize),
    Step,
    /// Some other number.
    Figure,
    /// States that are not being expanded.
    Aside(Role),
    Unknown,
}

struct Heading {
    columns: Vec<Column>,
    /// `None` if spaces part the columns.
    delimiter: Option<char>,
    /// Where each title begins, in characters.
    starts: Vec<usize>,
}

pub(super) fn apply_headings(lines: &mut [Line<'_>], subject: &Subject<'_>) -> Result<()> {
    // `Expand g` is no heading in an answer that also says `Expand s`.
    let labels: HashSet<&str> = lines
        .iter()
        .filter(|line| line.sense(0).is_some() && !line.places().all(|at| may_be_title(line, at)))
        .map(|line| line.word(0))
        .collect();
    let mut heading = None;
    for at in 0..lines.len() {
        let found = may_be_heading(&lines[at], &lines[at + 1..], &labels).then(|| Heading::of(&lines[at], subject));
        let line = &mut lines[at];
        if let Some(found) = found.flatten() {
            line.items.iter_mut().for_each(|item| item.what = What::Spent);
            heading = Some(found);
        } else if let Some(heading) = &heading {
            heading.apply(line, subject).map_err(|error| error.at(format!("line {}", line.number)))?;
        }
    }
    Ok(())
}

/// A state may be a title only if its name is also a word that we know, such as `g`.
fn may_be_title(line: &Line<'_>, at: usize) -> bool {
    line.state(at).is_none() || Sense::of(line.word(at)) != Sense::Unknown
}

/// Whether the line holds only titles, and rows follow it. `labels` are the words that begin steps.
fn may_be_heading(line: &Line<'_>, below: &[Line<'_>], labels: &HashSet<&str>) -> bool {
    let has_number = |line: &Line<'_>| line.places().any(|at| line.is_number(at));
    let is_title = |at: usize| line.sense(at).is_some() || line.state(at).is_some() && may_be_title(line, at);
    if line.items.is_empty() || !line.places().all(is_title) || line.text.contains(':') {
        return false;
    }
    let is_step = line.has_state() && (labels.contains(line.word(0)) || !below.iter().take(2).any(has_number));
    !is_step && below.iter().filter(|row| !row.items.is_empty()).take(3).any(|row| row.has_state() || has_number(row))
}

/// The stretches between delimiters, except those inside quotes, brackets or an item.
fn fields(line: &Line<'_>, delimiter: char) -> Vec<Range<usize>> {
    let (mut fields, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0, false);
    for at in 0..=line.items.len() {
        for c in line.gap(at).chars() {
            is_quoted ^= c == '"';
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            if c == delimiter && (delimiter != ',' && delimiter != ';' || !is_quoted && depth <= 0) {
                fields.push(std::mem::replace(&mut start, at)..at);
            }
        }
    }
    fields.push(start..line.items.len());
    fields
}

/// The stretches between gaps of at least this many spaces. Brackets and formulas stay with their titles.
fn spaced_fields(line: &Line<'_>, spaces: &str) -> Vec<Range<usize>> {
    let begins_title = |at: usize| line.gap(at).contains(spaces) && !line.gap(at).contains(['(', '+', '=']);
    let starts: Vec<usize> =
        line.places().filter(|&at| at == 0 || begins_title(at)).chain([line.items.len()]).collect();
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn column_titled(line: &Line<'_>, title: Range<usize>) -> Column {
    let senses: Vec<Sense> = title.clone().map(|at| Sense::of(line.word(at))).collect();
    let has = |sense| senses.contains(&sense);
    let values: Vec<usize> = (0..3).filter(|&which| has(Sense::Value(which))).collect();
    let role = senses.iter().max_by_key(|sense| sense.weight()).and_then(|sense| sense.role());
    let is_about_others = has(Sense::Limit) || role.is_some_and(|role| role == Role::Aside || role == Role::Parent);
    match (&values[..], role) {
        _ if title.is_empty() => Column::Step,
        ([_, ..], _) if has(Sense::State) || role == Some(Role::Order) => Column::State,
        (&[which], _) if !is_about_others => Column::Value(which),
        ([_, _, ..], _) if !is_about_others && line.stretch(title).contains('+') => Column::Value(2),
        _ if has(Sense::Measure) || has(Sense::Limit) => Column::Figure,
        (_, Some(Role::Order)) if senses != [Sense::Expanding] || !line.text.to_lowercase().contains("order") => {
            Column::State
        }
        (_, Some(Role::Order)) => Column::Unknown,
        (_, Some(role)) => Column::Aside(role),
        _ if has(Sense::Step) => Column::Step,
        _ if has(Sense::State) => Column::State,
        _ if senses == [Sense::Axis] => Column::Axis,
        _ => Column::Unknown,
    }
}

impl Heading {
    fn of(line: &Line<'_>, subject: &Subject<'_>) -> Option<Self> {
        if !(2..=MOST_TITLES).contains(&line.items.len()) {
            return None;
        }
        let delimited =
            DELIMITERS.into_iter().map(|mark| (Some(mark), fields(line, mark))).find(|(_, titles)| titles.len() > 1);
        let (delimiter, titles) = delimited.unwrap_or_else(|| (None, Self::titles_parted_by_spaces(line)));
        let mut columns: Vec<Column> = titles.iter().map(|title| column_titled(line, title.clone())).collect();
        if subject.reader.cells().is_none_or(|cells| cells.count() != 2)
            || subject.expect == Expect::Path && titles.len() > 4
        {
            columns.iter_mut().filter(|column| **column == Column::Axis).for_each(|column| *column = Column::Unknown);
        }
        let known =
            titles.iter().zip(&columns).filter(|(title, column)| !title.is_empty() && **column != Column::Unknown);
        let (known, written) = (known.count(), titles.iter().filter(|title| !title.is_empty()).count());
        let is_telling =
            |column: &Column| matches!(column, Column::Value(_) | Column::State | Column::Step | Column::Axis);
        let is_sure = if delimiter.is_some() {
            known > 1 || columns.contains(&Column::State)
        } else {
            known > 1 && 3 * known >= 2 * written
        };
        if !is_sure || !columns.iter().any(is_telling) || line.ends_with(&['.', '!']) {
            return None;
        }
        Self::keep_one_column_of_states(line, &titles, &mut columns);
        let start = |title: &Range<usize>| {
            line.items.get(title.start).map_or(0, |item| line.text[..item.span.start].chars().count())
        };
        Some(Self { columns, delimiter, starts: titles.iter().map(start).collect() })
    }

    fn titles_parted_by_spaces(line: &Line<'_>) -> Vec<Range<usize>> {
        let is_one_title = |title: &Range<usize>| {
            let is_key = |&at: &usize| matches!(Sense::of(line.word(at)), Sense::Value(_) | Sense::Step | Sense::Axis);
            title.len() == 1 || line.stretch(title.clone()).contains(['(', '+']) || !title.clone().any(|at| is_key(&at))
        };
        let wide = spaced_fields(line, "  ");
        if wide.len() > 1 && wide.iter().all(is_one_title) {
            return wide;
        }
        let mut titles = spaced_fields(line, " ");
        titles.dedup_by(|next, title| {
            let are_one = [&*title, &*next].iter().all(|title| column_titled(line, (*title).clone()) == Column::State);
            title.end = if are_one { next.end } else { title.end };
            are_one
        });
        titles
    }

    fn keep_one_column_of_states(line: &Line<'_>, titles: &[Range<usize>], columns: &mut [Column]) {
        let preference = |&at: &usize| {
            let title = line.stretch(titles[at].clone()).to_lowercase();
            STATE_TITLES.iter().position(|known| title.contains(known)).unwrap_or(STATE_TITLES.len())
        };
        let has_axes = columns.iter().filter(|column| **column == Column::Axis).count() == 2;
        let best = (0..columns.len()).filter(|&at| columns[at] == Column::State).min_by_key(preference);
        let closed = || columns.iter().position(|column| *column == Column::Aside(Role::Closed));
        let path = || columns.iter().position(|column| *column == Column::Aside(Role::Path));
        let is_open_question = best.is_none() && !has_axes && columns.contains(&Column::Unknown);
        let chosen = if has_axes || is_open_question { None } else { best.or_else(closed).or_else(path) };
        for (at, column) in columns.iter_mut().enumerate() {
            *column = match *column {
                _ if chosen == Some(at) => Column::State,
                Column::Axis if !has_axes => Column::Figure,
                Column::State | Column::Unknown if !is_open_question => Column::Figure,
                other => other,
            };
        }
    }

    fn apply(&self, line: &mut Line<'_>, subject: &Subject<'_>) -> Result<()> {
        let first_label = line.places().take_while(|&at| line.sense(at).is_some()).last();
        let is_remark = first_label.is_some_and(|last| {
            let is_known = |at| line.sense(at).is_some_and(|sense| sense.role().is_some() || sense == Sense::Summary);
            line.gap(last + 1).contains([':', '=', '!'])
                || is_known(0)
                || is_known(last) && last < 3 && line.distance(last) < 6
        });
        if line.items.is_empty() || is_remark || line.is(0, &What::PassedOver) {
            return Ok(());
        }
        let has_its_state = |(field, column): (&Range<usize>, &Column)| {
            *column == Column::State && !field.is_empty() && line.state(field.start).is_some()
        };
        let fits = |fields: &Vec<Range<usize>>| {
            let has_more = fields.iter().skip(self.columns.len()).any(|field| !field.is_empty());
            fields.len() > 1 && (!has_more || fields.iter().zip(&self.columns).any(has_its_state))
        };
        let delimited = self.delimiter.map(|delimiter| fields(line, delimiter)).filter(fits);
        let is_delimited = delimited.is_some();
        let Some(cells) = delimited.or_else(|| self.aligned(line)).or_else(|| self.in_sequence(line, subject)) else {
            return Ok(());
        };
        let mut joined = Vec::new();
        let columns = self.columns.iter().chain(std::iter::repeat(&Column::Aside(Role::Aside)));
        for (cell, &column) in cells.into_iter().zip(columns).filter(|(cell, _)| !cell.is_empty()) {
            let what = match column {
                Column::State
                    if is_delimited && is_nameless(line, cell.clone()) && subject.reader.cells().is_none() =>
                {
                    What::Stray
                }
                Column::State | Column::Axis | Column::Unknown => continue,
                Column::Value(which) => value_in(line, cell.clone(), which)?,
                Column::Step => What::Spent,
                Column::Figure if cell.len() == 1 && line.is_number(cell.start) => What::Figure,
                Column::Figure | Column::Aside(_) => What::PassedOver,
            };
            joined.push((cell, what));
        }
        line.join(joined);
        Ok(())
    }

    /// Lists make cells of any length, so in a table with lists only its alignment tells the cells apart.
    fn aligned(&self, line: &Line<'_>) -> Option<Vec<Range<usize>>> {
        let has_lists =
            self.columns.iter().any(|column| matches!(column, Column::Aside(role) if *role != Role::Parent));
        let is_spread = self.starts.last().is_some_and(|&last| last > 4 * self.starts.len());
        (self.delimiter.is_none() && has_lists && is_spread && line.items.len() <= MOST_TITLES).then_some(())?;
        let ends: Vec<usize> = line.items.iter().map(|item| line.text[..item.span.end].chars().count()).collect();
        let first_from = |&start: &usize| ends.partition_point(|&end| end <= start);
        let bounds: Vec<usize> =
            [0].into_iter().chain(self.starts[1..].iter().map(first_from)).chain([ends.len()]).collect();
        Some(bounds.windows(2).map(|pair| pair[0]..pair[1]).collect())
    }

    /// Gives each column the next item. A row may begin with an index or a state that has no title.
    fn in_sequence(&self, line: &Line<'_>, subject: &Subject<'_>) -> Option<Vec<Range<usize>>> {
        let width = subject.reader.cells().map_or(1, Cells::count);
        let cells_from = |mut at: usize| {
            let mut cells = Vec::new();
            for column in &self.columns {
                let is_dash =
                    line.gap(at).split_whitespace().any(|mark| mark == "-") && matches!(column, Column::Aside(_));
                let length = match column {
                    Column::State | Column::Unknown if line.state(at).is_some() => 1,
                    Column::State => width,
                    Column::Value(_) | Column::Step if line.state(at).is_some() => return None,
                    _ => usize::from(!is_dash || line.state(at).is_some()),
                };
                cells.push(at..at + length);
                at += length;
            }
            (at == line.items.len()).then_some(cells)
        };
        let has_states =
            self.columns.iter().any(|column| [Column::State, Column::Axis, Column::Unknown].contains(column));
        let untitled = if has_states { [0, 1, 1, 1] } else { [1, 2, width, width + 1] };
        untitled.into_iter().find_map(cells_from)
    }
}

fn is_nameless(line: &Line<'_>, mut cell: Range<usize>) -> bool {
    let is_idle_step = line.sense(cell.start) == Some(Sense::Skipping);
    !is_idle_step
        && cell.clone().all(|at| line.state(at).is_none())
        && cell.any(|at| line.sense(at) == Some(Sense::Unknown))
}

fn value_in(line: &Line<'_>, cell: Range<usize>, which: usize) -> Result<What> {
    let text = line.stretch(cell.clone());
    Ok(match (&line.items[cell.start].what, number(text)) {
        (What::Value(value), _) if cell.len() == 1 => What::Value(Value { which: Some(which), ..*value }),
        (_, Some(total)) => What::Value(Value { which: Some(which), total, terms: None }),
        (What::Word(Sense::Unknown), _) if text.len() > 1 => {
            refuse!("{} is '{}', which is not a number", VALUE_NAMES[which], shortened(text, 30))
        }
        _ => What::PassedOver,
    })
}
