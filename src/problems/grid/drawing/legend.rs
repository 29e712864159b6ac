//! The entries of a drawing's legend: one for each thing that it shows.

use super::numbers::Numbers;
use super::overlay::{End, LEAST_FOR_OUTLINES, arrow, badge, cross, folded_corner, open_outline};
use super::scene::{Scene, shade};
use super::terrain::{CUT_STROKE, HATCH_STROKE, Terrain, wall};
use crate::problems::canvas::{Legend, LegendEntry};
use crate::search::Side;
use crate::typeset::figure::{Ink, Mark, Point, Segment, Stroke, Tone};

const SIDE: f32 = LegendEntry::SIDE;
const SQUARE: (Point, Point) = ([1.0; 2], [SIDE - 2.0; 2]);
const MIDDLE: f32 = SIDE / 2.0;

fn filled(meaning: impl Into<String>, ink: Ink) -> LegendEntry {
    LegendEntry::new(meaning, SIDE, |sample| sample.fill(SQUARE.0, SQUARE.1, 0.0, ink))
}

pub(super) fn entries(scene: &Scene<'_>, terrain: &Terrain, pitch: f32, numbers: Numbers, has_arrows: bool) -> Legend {
    let end = |meaning, end| LegendEntry::new(meaning, SIDE, |sample| badge(sample, [MIDDLE; 2], MIDDLE, end));
    let mut entries = vec![end("start", End::Start), end("goal", End::Goal)];
    entries.extend(scene.has_walls().then(|| filled("wall", wall(scene, pitch))));
    entries.extend(terrain.has_part_walls().then(|| filled("partly wall", Ink::Grid)));
    entries.extend(scene.has_costly_ground().then(costly_ground));
    let sides = [None, Some(Side::Forward), Some(Side::Backward)].into_iter().filter(|&side| scene.has_closed(side));
    entries.extend(sides.map(|side| shades(&scene.closed_as(side), side, pitch)));
    entries.extend(scene.has(Tone::Open).then(|| open(&scene.snapshot.open_as, pitch)));
    entries.extend(scene.has(Tone::Dropped).then(|| dropped(scene.dropped_as(), pitch)));
    entries.extend((!scene.current_path.is_empty()).then(expanding));
    entries.extend((!scene.solution.is_empty()).then(|| {
        LegendEntry::new("path found", 24.0, |sample| {
            sample.line([0.0, MIDDLE], [24.0, MIDDLE], Stroke::solid(Ink::Path, 5.0))
        })
    }));
    entries.extend((has_arrows && scene.reached().any(|(_, state)| state.parent.is_some())).then(to_parent));
    entries.extend(scene.window.cut_sides(&scene.problem.grid).contains(&true).then(|| {
        LegendEntry::new("the grid goes on", 24.0, |sample| sample.line([0.0, MIDDLE], [24.0, MIDDLE], CUT_STROKE))
    }));
    let blocks = (terrain.block > 1).then(|| format!("each square stands for {0} × {0} cells", terrain.block));
    entries
        .extend(numbers.meaning(scene).into_iter().chain(blocks).map(|meaning| LegendEntry::new(meaning, 0.0, |_| ())));
    Legend(entries)
}

pub(super) fn costly_ground() -> LegendEntry {
    LegendEntry::new("costly ground", SIDE, |sample| {
        sample.fill(SQUARE.0, SQUARE.1, 0.0, Ink::Ground(1));
        for (from, to) in [(1.0, MIDDLE), (1.0, SIDE - 1.0), (MIDDLE, SIDE - 1.0)] {
            sample.line([from, to], [to, from], HATCH_STROKE);
        }
    })
}

fn shades(name: &str, side: Option<Side>, pitch: f32) -> LegendEntry {
    const STEP: f32 = 6.0;
    let width = STEP * f32::from(Ink::SHADES);
    LegendEntry::new(format!("{name}, first to last"), width, |sample| {
        for level in 0..Ink::SHADES {
            let left = STEP * f32::from(level);
            sample.fill([left, 1.0], [width - left, SIDE - 2.0], 0.0, shade(side, level));
        }
        if side == Some(Side::Backward) && pitch >= LEAST_FOR_OUTLINES {
            let corner = folded_corner(([width - 22.0, 1.0], [22.0; 2]));
            sample.marks.extend(Mark::in_pieces(corner.into(), Some(Ink::Backward), None));
        }
    })
}

fn open(name: &str, pitch: f32) -> LegendEntry {
    if pitch < LEAST_FOR_OUTLINES {
        return filled(name, Ink::Open);
    }
    LegendEntry::new(name, SIDE, |sample| sample.frame(SQUARE.0, SQUARE.1, 3.0, open_outline(pitch)))
}

fn dropped(meaning: String, pitch: f32) -> LegendEntry {
    if pitch < LEAST_FOR_OUTLINES {
        return filled(meaning, Ink::Share);
    }
    let lines = Mark::in_pieces(cross(([3.0; 2], [SIDE - 6.0; 2])).into(), None, Some(Stroke::solid(Ink::Edge, 1.4)));
    LegendEntry::new(meaning, SIDE, |sample| sample.marks.extend(lines))
}

fn expanding() -> LegendEntry {
    LegendEntry::new("being expanded, and its path", 28.0, |sample| {
        sample.line([0.0, MIDDLE], [14.0, MIDDLE], Stroke::solid(Ink::Expanding, 4.0));
        let stroke = Some(Stroke::solid(Ink::Expanding, 2.4));
        sample.marks.push(Mark::Box { at: [13.0, 1.5], size: [13.0; 2], radius: 3.0, fill: Some(Ink::Paper), stroke });
    })
}

fn to_parent() -> LegendEntry {
    LegendEntry::new("to its parent", SIDE, |sample| {
        let (shaft, head) = arrow([SIDE - 1.0, MIDDLE], [1.0, MIDDLE], 6.0);
        let pieces = |segments: &[Segment], fill, stroke| Mark::in_pieces(segments.into(), fill, stroke);
        sample.marks.extend(pieces(&shaft, None, Some(Stroke::solid(Ink::Closed, 1.1))));
        sample.marks.extend(pieces(&head, Some(Ink::Closed), None));
    })
}
