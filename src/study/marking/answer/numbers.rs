//! Finds the states that are written as plain numbers on one line.
//!
//! Punctuation often sets a state's numbers apart from the rest. Where it does not, lines of one form are taken to
//! have their state in the same place, and the place is the one that suits them all best.

use foldhash::HashMap;
use std::ops::Range;

use super::line::{ARROW, BRACKET, FAR_APART, Line, What};
use super::vocabulary::Sense;
use super::{MOST_LAYOUTS, Subject};
use crate::problems::answers::Cells;

/// A row has at most this many numbers beside its state.
const MOST_BESIDE: usize = 7;

pub(super) fn is_cell(line: &Line<'_>, at: usize, subject: &Subject<'_>) -> bool {
    line.is_number(at) || line.sense(at).is_some() && subject.reader.is_cell(line.word(at))
}

fn state_in(line: &Line<'_>, items: Range<usize>, subject: &Subject<'_>) -> Option<String> {
    subject.reader.state_of(&items.map(|at| line.word(at)).collect::<Vec<_>>())
}

/// Finds the states whose numbers are closer to each other than to anything else. Returns whether any were left
/// out for being written less like a state than the others, which `takes_all` prevents.
pub(super) fn find_set_apart(line: &mut Line<'_>, cells: Cells, takes_all: bool, subject: &Subject<'_>) -> bool {
    let mut found: Vec<(Range<usize>, String, (bool, u32))> = Vec::new();
    for run in line.runs(|at| is_cell(line, at, subject)).into_iter().filter(|run| run.len() + 1 >= cells.count()) {
        let distances: Vec<u32> = (run.start..=run.end)
            .map(|at| if at == run.start || at == run.end { FAR_APART } else { line.distance(at) })
            .collect();
        let spread = |start: usize, length: usize| {
            let gaps = distances.get(start - run.start..=start - run.start + length)?;
            let outer = gaps[0].min(gaps[length]);
            gaps[1..length].iter().try_fold(0, |widest, &gap| (gap < outer && gap < ARROW).then_some(gap.max(widest)))
        };
        let whole =
            |at| Some((cells.count(), spread(at, cells.count())?, state_in(line, at..at + cells.count(), subject)?));
        let with_gap = |at| {
            let length = cells.has_blank.then_some(cells.count() - 1)?;
            Some((length, spread(at, length)?, subject.reader.exactly(with_its_marks(line, at..at + length)).ok()?))
        };
        let mut at = run.start;
        while at < run.end {
            let Some((length, spread, state)) = whole(at).or_else(|| with_gap(at)) else {
                at += 1;
                continue;
            };
            let is_bare = !(line.gap(at).contains(['(', '[']) && line.gap(at + length).contains([')', ']']));
            found.push((at..at + length, state, (is_bare, spread)));
            at += length;
        }
    }
    // Any two numbers make a cell of a maze, so only the pairs that are written most like one count.
    let closest = found.iter().map(|(.., form)| *form).min();
    let all = found.len();
    found.retain(|(.., form)| {
        takes_all || cells.has_blank || closest.is_some_and(|closest| !closest.0 && !form.0 || closest == *form)
    });
    let has_left_some = found.len() < all;
    line.join(found.into_iter().map(|(items, state, _)| (items, What::State(state))).collect());
    has_left_some
}

/// The text of some items with the punctuation on each side that belongs to them, where a blank may be hiding.
pub(super) fn with_its_marks<'a>(line: &Line<'a>, items: Range<usize>) -> &'a str {
    let (before, after) = (line.gap(items.start), line.gap(items.end));
    let own_before = before.rsplit([')', ']', '}', ':', '=', '>', '→']).next().unwrap_or_default();
    let own_before = if items.start > 0 { own_before.trim_start_matches('.') } else { own_before };
    let own_after = after.split(['(', '[', '{', ':', '=', '>', '→', '<']).next().unwrap_or_default();
    let own_after = if after.contains("->") { own_after.trim_end_matches('-') } else { own_after };
    &line.text
        [line.items[items.start].span.start - own_before.len()..line.items[items.end - 1].span.end + own_after.len()]
}

/// Some numbers of one line, among which is one state, or which are a list of states.
struct Row {
    line: usize,
    places: Vec<usize>,
}

/// Where the rows of one form have their states.
#[derive(Clone, Copy)]
enum Layout {
    List,
    Column(usize),
}

/// The word before a row, how many numbers it has, and whether it is one of several on its line.
type Form = (String, usize, bool);

/// Takes the likeliest layout for each form of row or, as `choice` grows, a less likely one. Returns how many there are.
pub(super) fn find_by_layout(lines: &mut [Line<'_>], cells: Cells, subject: &Subject<'_>, choice: usize) -> usize {
    let mut forms: HashMap<Form, Vec<Row>> = HashMap::default();
    let mut rows_by_label: HashMap<String, usize> = HashMap::default();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| cells.count() == 1 || !line.has_state()) {
        for places in stretches(line, cells, subject) {
            let label =
                line.sense_before(places[0]).map(|_| line.word(places[0] - 1).to_lowercase()).unwrap_or_default();
            let rows = repeated_groups(line, &places, cells).unwrap_or_else(|| vec![places]);
            *rows_by_label.entry(label.clone()).or_default() += usize::from(rows[0].len() > cells.count());
            let form = (label, rows[0].len(), rows.len() > 1);
            forms.entry(form).or_default().extend(rows.into_iter().map(|places| Row { line: index, places }));
        }
    }
    let (mut found, mut most_layouts) = (vec![Vec::new(); lines.len()], 1);
    for ((label, _, is_grouped), rows) in &forms {
        let is_table = *is_grouped || rows.len() > 1 && 2 * rows.len() >= rows_by_label[label];
        let layouts = layouts(lines, rows, is_table, cells, subject);
        most_layouts = most_layouts.max(layouts.len());
        if let Some(&layout) = layouts.get(choice).or(layouts.last()) {
            rows.iter().for_each(|row| found[row.line].extend(states(&lines[row.line], row, layout, cells, subject)));
        }
    }
    for (line, mut states) in lines.iter_mut().zip(found) {
        states.sort_by_key(|(items, _)| items.start);
        line.join(states);
    }
    most_layouts
}

/// The places of the numbers that go together. Where a state is one number, words may stand among them, and names too.
fn stretches(line: &Line<'_>, cells: Cells, subject: &Subject<'_>) -> Vec<Vec<usize>> {
    let is_member = |at: usize| is_cell(line, at, subject) || line.state(at).is_some();
    let is_label = |at: usize| line.sense(at).and_then(Sense::role).is_some();
    let runs = line.runs(|at| if cells.count() == 1 { !is_label(at) } else { is_member(at) });
    let stretches = runs.into_iter().map(|run| run.filter(|&at| is_member(at)).collect::<Vec<_>>());
    stretches.filter(|places| places.len() >= cells.count()).collect()
}

/// `(5, 0), (6, 2)` is two rows.
fn repeated_groups(line: &Line<'_>, places: &[usize], cells: Cells) -> Option<Vec<Vec<usize>>> {
    let widest = places[1..].iter().map(|&at| line.distance(at)).max()?;
    let groups: Vec<Vec<usize>> = places.chunk_by(|_, &at| line.distance(at) < widest).map(<[_]>::to_vec).collect();
    let is_regular = groups.iter().all(|group| group.len() == groups[0].len() && group.len() > cells.count());
    (is_regular && (groups.len() > 2 || widest >= BRACKET || cells.count() == 1 && line.gap(places[1]).contains(':')))
        .then_some(groups)
}

fn state_at(line: &Line<'_>, places: &[usize], subject: &Subject<'_>) -> Option<String> {
    let items = places[0]..places[places.len() - 1] + 1;
    line.state(items.start).map(String::from).or_else(|| state_in(line, items, subject))
}

/// The layouts that the rows may have, the likeliest first.
fn layouts(lines: &[Line<'_>], rows: &[Row], is_table: bool, cells: Cells, subject: &Subject<'_>) -> Vec<Layout> {
    let (line, places, width) = (&lines[rows[0].line], &rows[0].places, cells.count());
    if places.len() == width {
        return vec![Layout::List];
    }
    let has_arrows = places[1..].iter().any(|&at| line.distance(at) >= ARROW);
    let is_evenly_spaced = places.chunks(width).skip(1).all(|state| {
        line.distance(state[0]).abs_diff(line.distance(places[width])) < 4 || !line.is_number(state[0] - 1)
    });
    let may_be_list =
        places.len().is_multiple_of(width) && (is_evenly_spaced || has_arrows || places.len() > 3 * width);
    // `Sibiu 393`, in a graph where some other node is a number.
    let is_name_with_values = places.len() <= 4
        && places.iter().any(|&at| line.state(at).is_some())
        && places.chunks(width).any(|state| state_at(line, state, subject).is_none());
    let mut layouts = Vec::new();
    if !may_be_list || !has_arrows && (is_table || is_name_with_values) {
        layouts.extend(likely_columns(lines, rows, width, subject).take(MOST_LAYOUTS - 1).map(Layout::Column));
    }
    let has_inner_list = width == 1 && !layouts.is_empty() && places[1..].iter().any(|&at| line.gap(at).contains('['));
    layouts.extend((may_be_list || has_inner_list).then_some(Layout::List));
    layouts
}

/// How well one place in the rows suits their states. Earlier fields count for more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    begins_with_start: bool,
    is_nearly_all_states: bool,
    is_no_step_number: bool,
    states: usize,
}

/// The offsets at which the rows may have their states, the likeliest first.
fn likely_columns(
    lines: &[Line<'_>],
    rows: &[Row],
    width: usize,
    subject: &Subject<'_>,
) -> impl Iterator<Item = usize> {
    let merit = |offset: usize| {
        let state = |row: &Row| state_at(&lines[row.line], &row.places[offset..offset + width], subject);
        let counts_from = |first: usize| {
            rows.iter().zip(first..).all(|(row, step)| lines[row.line].word(row.places[offset]).parse() == Ok(step))
        };
        let states = rows.iter().filter_map(state).count();
        Merit {
            begins_with_start: state(&rows[0]).as_ref() == Some(&subject.start),
            is_nearly_all_states: states + 1 >= rows.len(),
            is_no_step_number: width > 1 || rows.len() == 1 || !(0..2).any(counts_from),
            states,
        }
    };
    let beside = rows[0].places.len() - width;
    let mut columns: Vec<(Merit, usize)> =
        (0..=beside).take_while(|_| beside <= MOST_BESIDE).map(|offset| (merit(offset), offset)).collect();
    columns.sort_by_key(|&(merit, _)| std::cmp::Reverse(merit));
    let has_start = columns.first().is_some_and(|(best, _)| best.begins_with_start);
    columns
        .into_iter()
        .filter(move |(merit, _)| merit.begins_with_start == has_start && merit.states > 0)
        .map(|(_, offset)| offset)
}

fn states(
    line: &Line<'_>,
    row: &Row,
    layout: Layout,
    cells: Cells,
    subject: &Subject<'_>,
) -> Vec<(Range<usize>, What)> {
    let width = cells.count();
    let chosen = match layout {
        Layout::List => &row.places[..],
        Layout::Column(_) if row.places.iter().any(|&at| line.state(at).is_some()) => &[],
        Layout::Column(offset) => &row.places[offset..offset + width],
    };
    let read = |places: &[usize]| {
        (places[0]..places[width - 1] + 1, state_at(line, places, subject).map_or(What::Stray, What::State))
    };
    chosen.chunks(width).map(read).collect()
}
