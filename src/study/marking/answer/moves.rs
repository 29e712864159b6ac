//! Finds a path that is written as moves: `RDRD`, `['Right', 'Down']`, `Move 1: right`.

use foldhash::HashMap;

use super::Subject;
use super::labels::Label;
use super::leftovers::Used;
use super::line::Line;
use super::vocabulary::{Role, Sense, introduces_a_tile};
use crate::base::error::{Result, refuse};
use crate::base::words::shortened;
use crate::study::marking::Step;

/// The moves of one line.
struct Row {
    line: usize,
    is_labelled: bool,
    /// Each with its item, unless it is an arrow.
    moves: Vec<(Option<usize>, &'static str)>,
}

/// With `needs_label`, only moves that are labelled as the path count.
pub(super) fn find(
    lines: &[Line<'_>],
    labels: &[Vec<Label<'_>>],
    needs_label: bool,
    subject: &Subject<'_>,
    used: &mut Used,
) -> Result<Vec<Step>> {
    let is_path = |label: &Label<'_>| label.role == Some(Role::Path);
    let mut uses: HashMap<&str, usize> = HashMap::default();
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_labelled = labels[index].iter().any(is_path);
        if is_labelled || !needs_label {
            line.words().for_each(|at| *uses.entry(line.word(at)).or_default() += 1);
            rows.push(Row { line: index, is_labelled, moves: moves_in(line, subject) });
        }
    }
    rows.retain(|row| !(row.moves.is_empty() || needs_label && lines[row.line].has_state()));
    let mut kept = Vec::new();
    for row in rows {
        let line = &lines[row.line];
        let is_move = |at: usize| row.moves.binary_search_by_key(&Some(at), |(item, _)| *item).is_ok();
        let first = row.moves[0].0.unwrap_or(0);
        let after_label = (1..=first).rfind(|&at| line.gap(at).contains([':', '='])).unwrap_or(0);
        let others: Vec<usize> =
            line.words().filter(|&at| at >= after_label && !is_move(at) && uses[line.word(at)] == 1).collect();
        let stranger =
            others.iter().find(|&&at| line.sense(at) == Some(Sense::Unknown) && !subject.reader.is_cell(line.word(at)));
        match stranger {
            Some(&at) if row.moves.len() >= others.len() => {
                refuse!("line {}: '{}' is not a move", line.number, shortened(line.word(at), 30))
            }
            None if others.len() <= row.moves.len() + 1 => kept.push(row),
            _ => {}
        }
    }
    // A line that sums up the moves stands for those given one by one.
    if let Some(summary) = kept.iter().rposition(|row| {
        row.is_labelled
            && row.moves.len() > 1
            && lines[row.line].words().any(|at| lines[row.line].sense(at).and_then(Sense::role) == Some(Role::Path))
    }) {
        let is_wrapped = |row: &Row| lines[row.line].sense(0).and_then(Sense::role).is_none() && row.moves.len() > 1;
        let length = 1 + kept[summary + 1..].iter().take_while(|row| is_wrapped(row)).count();
        kept = kept.drain(summary..summary + length).collect();
    }
    for row in &kept {
        used.extend(row.moves.iter().map(|(item, _)| (row.line, item.unwrap_or(0))));
    }
    let steps = |row: &Row| {
        row.moves.iter().map(|&(_, action)| Step::Action { line: lines[row.line].number, action }).collect::<Vec<_>>()
    };
    Ok(kept.iter().flat_map(steps).collect())
}

/// As `Move tile 5 left` does, and `Move the blank tile left` does not.
pub(super) fn names_a_tile(line: &Line<'_>) -> bool {
    let has_number = |at: usize| line.is_figure(at + 1) && line.word(at + 1) != "0";
    line.words().any(|at| introduces_a_tile(line.word(at)) && has_number(at))
}

fn moves_in(line: &Line<'_>, subject: &Subject<'_>) -> Vec<(Option<usize>, &'static str)> {
    let (mut moves, mut at) = (Vec::new(), 0);
    while at < line.items.len() {
        let is_pair = line.sense(at).is_some() && line.sense(at + 1).is_some() && line.gap(at + 1) == "-";
        let is_alone = line.gap(at) != "-" && line.gap(at + 2) != "-";
        let diagonal = (is_pair && is_alone).then(|| subject.reader.actions(line.stretch(at..at + 2))).flatten();
        let length = if diagonal.is_some() { 2 } else { 1 };
        let word = line.word(at);
        let is_one_case = word.len() > 2 || word == word.to_uppercase() || word == word.to_lowercase() || word == "Up";
        let actions = diagonal.or_else(|| {
            line.sense(at)
                .filter(|_| is_one_case && !line.gap(at + 1).starts_with('='))
                .and_then(|_| subject.reader.actions(word))
        });
        for action in actions.into_iter().flatten() {
            moves.push((Some(at), action));
        }
        at += length;
    }
    if moves.is_empty() && !line.has_state() {
        let arrows = line.gap(line.items.len()).matches(['←', '→', '↑', '↓']);
        moves.extend(arrows.filter_map(|arrow| subject.reader.actions(arrow)).flatten().map(|action| (None, action)));
    }
    moves
}
