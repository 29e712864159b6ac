//! What is drawn on single cells: outlines, arrows to parents, paths, numbers, the start and the goals.

use std::collections::HashSet;

use super::numbers::Numbers;
use super::scene::Scene;
use super::terrain::ground;
use super::{Geometry, SMALL};
use crate::problems::grid::Cell;
use crate::search::Side;
use crate::typeset::figure::{Figure, Ink, Mark, Point, Segment, Stroke, TextStyle, Tone, distance};

/// Smaller cells are only filled.
pub(super) const LEAST_FOR_OUTLINES: f32 = 8.0;
pub(super) const LEAST_FOR_ARROWS: f32 = 13.0;
const LEAST_FOR_COSTS: f32 = 15.0;
/// More goals than this are dots, without letters.
const MOST_LETTERED_GOALS: usize = 12;
const MOST_GOALS_DRAWN: usize = 5000;

pub(super) fn draw(figure: &mut Figure, scene: &Scene<'_>, geometry: Geometry, numbers: Numbers, has_arrows: bool) {
    let mut overlay = Overlay { figure, scene, geometry, numbers };
    if geometry.pitch >= LEAST_FOR_OUTLINES {
        overlay.outlines();
    }
    if geometry.pitch >= LEAST_FOR_COSTS {
        overlay.costs(has_arrows);
    }
    overlay.path(&scene.solution, Tone::Path);
    overlay.path(&scene.current_path, Tone::Expanding);
    if has_arrows {
        overlay.arrows();
    }
    if numbers.are_shown() {
        for (cell, state) in scene.reached() {
            numbers.write(overlay.figure, scene.snapshot, state, geometry.centre(cell), geometry.pitch);
        }
    }
    overlay.ends();
}

struct Overlay<'a> {
    figure: &'a mut Figure,
    scene: &'a Scene<'a>,
    geometry: Geometry,
    numbers: Numbers,
}

impl Overlay<'_> {
    fn margin(&self) -> f32 {
        (self.geometry.pitch / 11.0).clamp(1.2, 4.0)
    }

    fn frame(&mut self, cell: Cell, fill: Option<Ink>, stroke: Stroke) {
        let (at, size) = self.geometry.square(cell, self.margin());
        self.figure.marks.push(Mark::Box { at, size, radius: size[0] / 6.0, fill, stroke: Some(stroke) });
    }

    fn fill_on_path(&self, cell: Cell, plain: Ink) -> Ink {
        ground(self.scene.problem.grid.cost(cell)).unwrap_or(plain)
    }

    fn outlines(&mut self) {
        let open = open_outline(self.geometry.pitch);
        let (mut strikes, mut corners) = (Vec::new(), Vec::new());
        for (cell, state) in self.scene.reached() {
            match state.tone {
                Tone::Open => self.frame(cell, None, open),
                Tone::Dropped => strikes.extend(cross(self.geometry.square(cell, 2.0 * self.margin()))),
                Tone::Plain | Tone::Expanding | Tone::Closed | Tone::Path => {}
            }
            if state.side == Some(Side::Backward) {
                corners.extend(folded_corner(self.geometry.square(cell, 0.0)));
            }
        }
        let strike = Stroke::solid(if self.numbers.are_shown() { Ink::Grid } else { Ink::Edge }, 1.4);
        self.figure.marks.extend(Mark::in_pieces(strikes, None, Some(strike)));
        self.figure.marks.extend(Mark::in_pieces(corners, Some(Ink::Backward), None));
    }

    /// A cell's cost gives way to what the search writes in it.
    fn costs(&mut self, has_arrows: bool) {
        let style =
            TextStyle::new((self.geometry.pitch * 0.36).clamp(SMALL.size, 15.0).round()).inked(Ink::Share).centred();
        for cell in self.geometry.window.cells() {
            let cost = self.scene.problem.grid.cost(cell);
            let is_taken = self.scene.at(cell).is_some() && (has_arrows || self.numbers.are_shown());
            if cost > 1 && !is_taken && self.scene.problem.mark(cell).is_ascii_digit() {
                // The hatching is cleared from behind the digit.
                let (at, size) = self.geometry.square(cell, (self.geometry.pitch - style.size) / 2.0 - 1.0);
                self.figure.fill(at, size, size[0] / 2.0, self.fill_on_path(cell, Ink::Paper));
                self.figure.text(self.geometry.centre(cell), cost.to_string(), style);
            }
        }
    }

    fn arrows(&mut self) {
        let (pitch, mut shafts, mut heads) = (self.geometry.pitch, Vec::new(), Vec::new());
        let head = (pitch * 0.2).clamp(3.6, if self.numbers.are_shown() { 6.0 } else { 7.0 });
        // A path shows its own cells' parents.
        let on_path: HashSet<&Cell> = self.scene.solution.iter().chain(&self.scene.current_path).collect();
        for (cell, state) in self.scene.reached().filter(|(cell, _)| !on_path.contains(cell)) {
            let Some(parent) = state.parent.and_then(|parent| self.scene.problem.grid.spelled(parent)) else {
                continue;
            };
            let (from, to) = (self.geometry.centre(cell), self.geometry.centre(parent));
            let along =
                |length: f32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * length / distance(from, to));
            // Numbers take the middle of a cell, so the arrow then crosses its edge.
            let (middle, half) =
                if self.numbers.are_shown() { (distance(from, to) / 2.0, head * 0.8) } else { (0.0, pitch * 0.27) };
            if self.geometry.window.has(parent) || !self.numbers.are_shown() {
                let (shaft, tip) = arrow(along(middle - half), along(middle + half), head);
                shafts.extend(shaft);
                heads.extend(tip);
            }
        }
        self.figure.marks.extend(Mark::in_pieces(shafts, None, Some(Stroke::solid(Ink::Closed, 1.1))));
        self.figure.marks.extend(Mark::in_pieces(heads, Some(Ink::Closed), None));
    }

    fn path(&mut self, path: &[Cell], tone: Tone) {
        let (Geometry { window, pitch }, ink) = (self.geometry, tone.ink());
        let width = (pitch * 0.24).clamp(2.0, 9.0).round();
        let line = self.line_through(path);
        if pitch >= LEAST_FOR_OUTLINES && !self.numbers.are_shown() {
            self.figure.marks.extend(Mark::in_pieces(line.clone(), None, Some(Stroke::solid(Ink::Paper, width + 2.0))));
        }
        self.figure.marks.extend(Mark::in_pieces(line, None, Some(Stroke::solid(ink, width))));
        if self.numbers.are_shown() {
            for &cell in path.iter().filter(|&&cell| window.has(cell)) {
                let shade = self.scene.at(cell).and_then(|state| self.scene.shade(state));
                let plain = if tone == Tone::Path { Ink::PathTint } else { shade.unwrap_or(Ink::Paper) };
                let stroke = Stroke::solid(ink, if tone == Tone::Path { 2.0 } else { 1.2 });
                self.frame(cell, Some(self.fill_on_path(cell, plain)), stroke);
            }
        }
        match path.last().filter(|_| tone == Tone::Expanding) {
            Some(&cell) if pitch >= LEAST_FOR_ARROWS => {
                self.frame(cell, Some(self.fill_on_path(cell, Ink::Paper)), tone.outline())
            }
            Some(&cell) => disc(self.figure, self.geometry.centre(cell), 5.0, Ink::Paper, Stroke::solid(ink, 2.4)),
            None => {}
        }
    }

    /// Through the middles of the cells, with a point only where it turns by enough to be seen.
    fn line_through(&self, path: &[Cell]) -> Vec<Segment> {
        let (window, mut segments) = (self.geometry.window, Vec::new());
        let step = |from: Cell, to: Cell| (to.row.wrapping_sub(from.row), to.col.wrapping_sub(from.col));
        for piece in path.split(|&cell| !window.has(cell)).filter(|piece| piece.len() > 1) {
            let mut last = self.geometry.centre(piece[0]);
            segments.push(Segment::Move(last));
            for three in piece.windows(3).filter(|three| step(three[0], three[1]) != step(three[1], three[2])) {
                let turn = self.geometry.centre(three[1]);
                if distance(last, turn) >= 2.0 {
                    segments.push(Segment::Line(turn));
                    last = turn;
                }
            }
            segments.push(Segment::Line(self.geometry.centre(piece[piece.len() - 1])));
        }
        segments
    }

    fn ends(&mut self) {
        let (problem, Geometry { window, pitch }) = (self.scene.problem, self.geometry);
        let goals = problem.goal_cells();
        let has_letters = goals.len() <= MOST_LETTERED_GOALS;
        let shown: Vec<Cell> = goals.iter().copied().filter(|&goal| window.has(goal)).collect();
        let reached = self.scene.solution.last().copied();
        for &goal in shown.iter().step_by(shown.len().div_ceil(MOST_GOALS_DRAWN).max(1)) {
            if has_letters {
                self.badge(goal, End::Goal);
            } else if Some(goal) != reached {
                let rim = Stroke::solid(Ink::Paper, 0.6);
                disc(self.figure, self.badge_centre(goal), (pitch * 0.16).clamp(1.4, 5.0), Ink::Path, rim);
            }
        }
        for (cell, end) in [(reached.filter(|_| !has_letters), End::Goal), (Some(problem.start), End::Start)] {
            if let Some(cell) = cell.filter(|&cell| window.has(cell)) {
                self.badge(cell, end);
            }
        }
    }

    fn is_written_in(&self, cell: Cell) -> bool {
        self.numbers.are_shown() && self.scene.at(cell).is_some()
    }

    /// In the corner of a cell that has numbers.
    fn badge_centre(&self, cell: Cell) -> Point {
        let inset = if self.geometry.pitch < 40.0 { 2.0 } else { 7.0 };
        if self.is_written_in(cell) { self.geometry.square(cell, inset).0 } else { self.geometry.centre(cell) }
    }

    fn badge(&mut self, cell: Cell, end: End) {
        let radius = if self.is_written_in(cell) { 8.0 } else { (self.geometry.pitch * 0.42).clamp(8.0, 14.0) };
        let centre = self.badge_centre(cell);
        // It may be larger than its cell, and must not stick out of the figure.
        let size = self.geometry.size();
        let centre = [0, 1].map(|axis| centre[axis].min(size[axis] - radius).max(radius));
        badge(self.figure, centre, radius, end);
    }
}

/// A very small square has no room for dashes.
pub(super) fn open_outline(pitch: f32) -> Stroke {
    if pitch < 14.0 { Stroke::solid(Ink::Open, 1.2) } else { Tone::Open.outline() }
}

#[derive(Clone, Copy)]
pub(super) enum End {
    Start,
    Goal,
}

pub(super) fn badge(figure: &mut Figure, centre: Point, radius: f32, end: End) {
    let (letter, ink) = match end {
        End::Start => ("S", Ink::Text),
        End::Goal => ("G", Ink::Path),
    };
    disc(figure, centre, radius, ink, Stroke::solid(Ink::Paper, 1.4));
    figure.text(
        centre,
        letter,
        TextStyle::new((radius * 1.3).round().max(SMALL.size)).bold().inked(Ink::Paper).centred(),
    );
}

fn disc(figure: &mut Figure, centre: Point, radius: f32, fill: Ink, rim: Stroke) {
    let (at, size) = (centre.map(|middle| middle - radius), [2.0 * radius; 2]);
    figure.marks.push(Mark::Box { at, size, radius, fill: Some(fill), stroke: Some(rim) });
}

/// Its shaft, and its head.
pub(super) fn arrow(tail: Point, tip: Point, head: f32) -> ([Segment; 2], [Segment; 3]) {
    let [x, y] = [0, 1].map(|axis| (tip[axis] - tail[axis]) / distance(tail, tip) * head);
    let behind = |side: f32| [tip[0] - x - side * y, tip[1] - y + side * x];
    (
        [Segment::Move(tail), Segment::Line(behind(0.0))],
        [Segment::Move(tip), Segment::Line(behind(0.5)), Segment::Line(behind(-0.5))],
    )
}

pub(super) fn cross(([left, top], size): (Point, Point)) -> [Segment; 4] {
    let [right, bottom] = [left + size[0], top + size[1]];
    [
        Segment::Move([left, top]),
        Segment::Line([right, bottom]),
        Segment::Move([right, top]),
        Segment::Line([left, bottom]),
    ]
}

/// Marks the backward side where colour cannot.
pub(super) fn folded_corner(([left, top], size): (Point, Point)) -> [Segment; 3] {
    let (right, side) = (left + size[0], (size[0] * 0.3).min(11.0));
    [Segment::Move([right, top]), Segment::Line([right, top + side]), Segment::Line([right - side, top])]
}
