//! A heuristic's faults, drawn on the grid with h and the true distance in each cell.

use super::legend::costly_ground;
use super::numbers::rounded;
use super::overlay::{End, badge};
use super::scene::{Scene, Window};
use super::terrain::Terrain;
use super::{Geometry, SMALL, describe, with_rulers};
use crate::problems::canvas::{Framing, LegendEntry, Snapshot};
use crate::problems::faults::{self, Faults, PROOF, TestedState, overestimated_box};
use crate::problems::grid::{Cell, GridProblem};
use crate::typeset::document::PRINT_AREA;
use crate::typeset::figure::{Figure, Ink, Point, Segment, Stroke, between, distance};

const HEIGHT: f32 = 560.0;
const LINE: f32 = 11.5;
const LEAST_FOR_NUMBERS: f32 = 27.0;
const MOST_BADGES: usize = 12;

pub(in crate::problems::grid) fn with_faults(problem: &GridProblem, faults: &Faults<'_>) -> Figure {
    let (rulers, window, no_search) = (problem.room_for_rulers(), Window::whole(&problem.grid), Snapshot::default());
    let geometry = problem.geometry(window, [PRINT_AREA[0] - rulers[0] - 2.0, HEIGHT]);
    let (scene, pitch) = (Scene::new(problem, &no_search, window), geometry.pitch);
    let cell = |spelling: &str| problem.grid.spelled(spelling);
    let fits = |state: &TestedState<'_>| numbers(state).iter().all(|text| SMALL.bold().width(text) <= pitch - 6.0);
    let has_numbers = pitch >= LEAST_FOR_NUMBERS && faults.states.iter().all(fits);

    let mut body = Terrain::new(&scene, geometry, Framing::MOST_POINTS_IN_TEX).draw(&scene);
    for cell in faults.overestimated().filter_map(cell) {
        let (at, size) = geometry.square(cell, (pitch / 16.0).min(2.0));
        body.marks.push(overestimated_box(at, size, pitch / 8.0, (pitch / 20.0).min(2.0)));
    }
    let proof: Vec<Cell> = faults.proof.iter().filter_map(|spelling| cell(spelling)).collect();
    draw_proof(&mut body, geometry, &proof, has_numbers);
    for (from, to) in faults.moves.iter().filter_map(|(from, to, _)| cell(from).zip(cell(to))) {
        arrowhead_between(&mut body, geometry.centre(from), geometry.centre(to), (pitch / 3.4).clamp(3.0, 12.0));
    }
    for state in faults.states.iter().filter(|_| has_numbers) {
        let Some(cell) = cell(state.spelling) else { continue };
        let ([x, y], [h, true_distance]) = (geometry.centre(cell), numbers(state));
        if let cost @ 2.. = problem.grid.cost(cell) {
            body.text([x - pitch / 2.0 + 1.5, y - pitch / 2.0 + 6.5], cost.to_string(), SMALL.inked(Ink::Share));
        }
        body.text([x, y - LINE / 2.0], h, SMALL.bold().centred());
        body.text([x, y + LINE / 2.0], true_distance, SMALL.inked(Ink::Muted).centred());
    }
    for &goal in problem.goal_cells().iter().take(MOST_BADGES) {
        badge(&mut body, geometry.centre(goal), (pitch * 0.42).clamp(8.0, 18.0), End::Goal);
    }

    let mut legend = faults::legend(faults, |sample| arrowhead_between(sample, [0.0, 8.0], [28.0, 8.0], 9.0));
    let is_rounded = faults.states.iter().any(|it| !it.h.is_whole() || it.distance.is_some_and(|it| !it.is_whole()));
    let rounding = if is_rounded { " (rounded to one decimal place)" } else { "" };
    let key = format!("in a cell, h stands over the true distance{rounding}");
    legend.0.extend(scene.has_costly_ground().then(|| {
        let meaning = if has_numbers { "costly ground, with its cost in the corner" } else { "costly ground" };
        LegendEntry { meaning: meaning.into(), ..costly_ground() }
    }));
    legend.0.extend(has_numbers.then(|| LegendEntry::new(key, 0.0, |_| ())));
    legend.beneath(with_rulers(body, geometry, rulers).described(describe(problem, &no_search)), PRINT_AREA[0])
}

fn numbers(state: &TestedState<'_>) -> [String; 2] {
    [rounded(state.h), state.distance.map_or_else(|| "∞".into(), rounded)]
}

/// Where the cells have numbers, the path only bridges the gaps between them.
fn draw_proof(figure: &mut Figure, geometry: Geometry, path: &[Cell], has_numbers: bool) {
    let reach = if has_numbers { 0.2 } else { 0.5 };
    for step in path.windows(2) {
        let (from, to) = (geometry.centre(step[0]), geometry.centre(step[1]));
        let [start, end] = [0.5 - reach, 0.5 + reach].map(|share| between(from, to, share));
        figure.stroke(start, vec![Segment::Line(end)], Stroke { width: PROOF.width + 1.0, ..PROOF });
    }
}

fn arrowhead_between(figure: &mut Figure, from: Point, to: Point, length: f32) {
    figure.arrowhead(from, between(from, to, 0.5 + length / 2.0 / distance(from, to)), length, Ink::Share);
}
