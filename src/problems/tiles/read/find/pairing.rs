//! Makes problems of the boards in a text: a start and its goal, or a set.

use super::roles::Role;
use super::{Found, WrittenProblem};
use crate::base::error::{Result, refuse};
use crate::base::note::{Note, remark};
use crate::base::words::{counted, listed};

/// There are two boards or more.
pub(super) fn problems(boards: &[Found], notes: &mut Vec<Note>) -> Result<Vec<WrittenProblem>> {
    let (goals, others): (Vec<&Found>, Vec<&Found>) = boards.iter().partition(|it| it.role == Some(Role::Goal));
    let is_paired = |is_pair: fn(&Found, &Found) -> bool| {
        boards.chunks(2).all(|pair| pair.len() == 2 && is_pair(&pair[0], &pair[1]))
    };
    let is_side_by_side = is_paired(|one, other| one.line == other.line)
        && boards.chunk_by(|a, b| a.line == b.line).all(|row| row.len() == 2);
    let is_labelled = is_paired(|one, other| (one.role == Some(Role::Goal)) != (other.role == Some(Role::Goal)));
    match (boards, &goals[..]) {
        _ if is_labelled || is_side_by_side => pairs(boards, notes),
        ([one, other], []) if is_start_then_goal(one, other) => pairs(boards, notes),
        (_, []) => Ok(boards.iter().map(|start| WrittenProblem { start: start.board.clone(), goal: None }).collect()),
        (_, [goal, same @ ..]) if !others.is_empty() && same.iter().all(|other| other.board == goal.board) => {
            starts(others, notes).into_iter().map(|start| problem(start, goal)).collect()
        }
        _ => refuse!(
            "it is not clear which start goes with which goal: there are goals on lines {}; keep one of them",
            listed(goals.iter().take(5).map(|goal| goal.line), "and")
        ),
    }
}

/// Two grids are one problem, but two boards of a line each are a set.
fn is_start_then_goal(one: &Found, other: &Found) -> bool {
    let is_grid = one.is_grid || other.is_grid;
    other.role.is_none()
        && (one.role.is_some() && !one.is_among_others || is_grid && one.board.shape() == other.board.shape())
}

fn pairs(boards: &[Found], notes: &mut Vec<Note>) -> Result<Vec<WrittenProblem>> {
    let is_reversed = |pair: &[Found]| match (pair[0].role, pair[1].role) {
        (None, None) => None,
        (first, second) => Some(first != second && (first == Some(Role::Goal) || second == Some(Role::Start))),
    };
    // A heading over the first pair holds for those below it.
    let usually_reversed = is_reversed(boards).unwrap_or(false);
    let ordered = |pair: &[Found]| usize::from(is_reversed(pair).unwrap_or(usually_reversed));
    let (start, goal) = (&boards[ordered(boards)], &boards[1 - ordered(boards)]);
    if start.role != Some(Role::Start) || goal.role != Some(Role::Goal) {
        let place = |which: usize| match () {
            () if boards.len() > 2 => ["the first board of each pair", "the second"][which].into(),
            () if start.line == goal.line => ["the board on the left", "the board on the right"][which].into(),
            () => format!("the board at line {}", boards[which].line),
        };
        let roles = ["the start", "the goal"];
        notes.push(remark!(
            "{} was taken for {}, and {} for {}; label them Start and Goal to choose",
            place(0),
            roles[ordered(boards)],
            place(1),
            roles[1 - ordered(boards)]
        ));
    }
    boards.chunks(2).map(|pair| problem(&pair[ordered(pair)], &pair[1 - ordered(pair)])).collect()
}

/// Where one board is called the start, others in the text are not meant.
fn starts<'a>(boards: Vec<&'a Found>, notes: &mut Vec<Note>) -> Vec<&'a Found> {
    match boards.iter().filter(|board| board.role == Some(Role::Start)).collect::<Vec<_>>()[..] {
        [start] if boards.len() > 1 && !start.is_among_others => {
            let others = counted(boards.len() - 1, "other board");
            notes.push(remark!("the start at line {} was read, and the text's {others} passed over", start.line));
            vec![start]
        }
        _ => boards,
    }
}

fn problem(start: &Found, goal: &Found) -> Result<WrittenProblem> {
    let [ours, theirs] = [start, goal].map(|found| found.board.shape());
    if ours != theirs {
        refuse!("the start at line {} is {ours}, but the goal at line {} is {theirs}", start.line, goal.line);
    }
    Ok(WrittenProblem { start: start.board.clone(), goal: Some(goal.board.clone()) })
}
