//! A search on its grid, in characters.

use std::collections::HashSet;

use super::scene::{Scene, Window};
use crate::problems::canvas::{CharacterDrawing, CharacterLegend, Extent, Snapshot};
use crate::problems::grid::{Cell, GridProblem};
use crate::search::Side;
use crate::typeset::figure::Tone;

/// Up to this many columns, each cell is followed by a space, which makes it about square.
const WIDEST_SPACED: usize = 38;
const WIDEST: usize = 80;
const TALLEST: usize = 100;
const CLOSE_UP: [usize; 2] = [7, 31];

pub(super) fn draw(problem: &GridProblem, snapshot: &Snapshot<'_>, extent: Extent) -> Option<CharacterDrawing> {
    let window = match extent {
        Extent::Whole => Window::whole(&problem.grid),
        Extent::CloseUp => Window::close_up(problem, snapshot, CLOSE_UP),
    };
    if window.cols > WIDEST || window.rows > TALLEST {
        return None;
    }
    let scene = Scene::new(problem, snapshot, window);
    let on_path: HashSet<Cell> = scene.solution.iter().chain(&scene.current_path).copied().collect();
    let marks: Vec<char> = window.cells().map(|cell| mark(&scene, cell, on_path.contains(&cell))).collect();
    let (step, margin) = (if window.cols > WIDEST_SPACED { 1 } else { 2 }, (problem.grid.rows() - 1).to_string().len());
    let line = |(down, marks): (usize, &[char])| {
        // Where a path hides a cell's cost, that takes the place of the space.
        let after = |across: usize| {
            let ground = problem.grid.mark(window.cell(down, across));
            if marks[across] == '*' && ground.is_ascii_digit() { ground } else { ' ' }
        };
        let cells = (0..window.cols).flat_map(|across| [marks[across], after(across)].into_iter().take(step));
        format!("{:>margin$}  {}", window.top + down, cells.collect::<String>().trim_end())
    };
    let ruler = format!("{:margin$}  {}", "", ruler(window, step)).trim_end().to_owned();
    let lines = [ruler].into_iter().chain(marks.chunks(window.cols).enumerate().map(line)).collect();
    Some(CharacterDrawing { lines, legend: legend(&scene, &marks) })
}

fn mark(scene: &Scene<'_>, cell: Cell, is_on_path: bool) -> char {
    let own = scene.problem.mark(cell);
    match scene.at(cell) {
        _ if scene.current_path.last() == Some(&cell) => '@',
        _ if own.is_alphabetic() => own,
        _ if is_on_path => '*',
        Some(state) => match state.tone {
            Tone::Open => 'o',
            Tone::Dropped => '-',
            Tone::Plain | Tone::Expanding | Tone::Closed | Tone::Path if state.side == Some(Side::Backward) => '+',
            Tone::Plain | Tone::Expanding | Tone::Closed | Tone::Path => 'x',
        },
        None => own,
    }
}

/// The numbers of the columns: all of them if each is one digit, and otherwise every fifth.
fn ruler(window: Window, step: usize) -> String {
    let stride = if step == 2 && window.left + window.cols <= 10 { 1 } else { 5 };
    let mut ruler = String::new();
    for across in (0..window.cols).filter(|across| (window.left + across).is_multiple_of(stride)) {
        ruler = format!("{ruler:width$}{}", window.left + across, width = across * step);
    }
    ruler
}

fn legend(scene: &Scene<'_>, marks: &[char]) -> CharacterLegend {
    let forward = scene.snapshot.states.first().and_then(|state| state.side).map(|_| Side::Forward);
    let meanings = [
        ("S", "start".into()),
        ("G", "goal".into()),
        ("#", "wall".into()),
        ("x", scene.closed_as(forward)),
        ("+", scene.closed_as(Some(Side::Backward))),
        ("o", scene.snapshot.open_as.clone()),
        ("-", scene.dropped_as()),
        ("@", "being expanded".into()),
        ("*", "path".into()),
    ];
    let shown = meanings.into_iter().filter(|(mark, _)| marks.iter().any(|&used| mark.starts_with(used)));
    CharacterLegend(shown.chain(scene.has_costly_ground().then(|| ("2–9", "cost to enter".into()))).collect())
}
