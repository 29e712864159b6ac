//! Places a small graph's vertices on a grid, for straight edges: the start on the left, the goal
//! on the right, few crossings, and no edge through a vertex.

use crate::base::random::SeededRng;
use crate::problems::graph::GraphProblem;
use crate::typeset::figure::{Point, distance};

const ATTEMPTS: u64 = 4;
const CROSSING: f32 = 9.0;
const THROUGH_VERTEX: f32 = 40.0;
const TOO_CLOSE: f32 = 60.0;
const LABELS_MEET: f32 = 8.0;
/// Grid points are half a vertex's room apart.
const STEP: f32 = 0.5;

/// In units of the room that one vertex needs, and at most `widest` of them across.
pub(super) fn lay_out(problem: &GraphProblem, widest: f32) -> Vec<Point> {
    let count = problem.graph.len();
    let mut edges: Vec<[usize; 2]> = problem
        .graph
        .edges()
        .filter(|(from, to, _)| from != to)
        .map(|(from, to, _)| [from.min(to), from.max(to)])
        .collect();
    edges.sort_unstable();
    edges.dedup();
    let side = (count as f32).sqrt();
    let across = ((3.0 * side) as usize + 1).min((widest / STEP) as usize + 1).max(3);
    let grid = [across, (7.5 * count as f32 / across as f32) as usize + 1];
    let attempt = |seed| {
        let mut rng = SeededRng::new(seed, 0);
        let places = (0..count).map(|_| grid.map(|size| rng.below(size) as f32 * STEP)).collect();
        Layout { problem, edges: &edges, grid, places }.annealed(&mut rng)
    };
    (0..ATTEMPTS)
        .map(attempt)
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, places)| places)
        .unwrap_or_default()
}

struct Layout<'a> {
    problem: &'a GraphProblem,
    edges: &'a [[usize; 2]],
    grid: [usize; 2],
    places: Vec<Point>,
}

impl Layout<'_> {
    /// Moves one vertex at a time, putting up with less and less harm. Returns the faults left too.
    fn annealed(mut self, rng: &mut SeededRng) -> (f32, Vec<Point>) {
        let count = self.places.len();
        let rounds = (900 * count).min(40_000_000 / (self.edges.len().pow(2) / count.max(1) + 1) / 8);
        for round in 0..rounds {
            let left = 1.0 - round as f32 / rounds as f32;
            let vertex = rng.below(count);
            let (old, before) = (self.places[vertex], self.faults_of(vertex));
            let reach = if rng.below(4) == 0 { 8 } else { 2 };
            self.places[vertex] = [0, 1].map(|axis| {
                let shift = rng.below(2 * reach + 1) as f32 - reach as f32;
                (old[axis] + shift * STEP).clamp(0.0, (self.grid[axis] - 1) as f32 * STEP)
            });
            if self.faults_of(vertex) - before > 26.0 * left * left * rng.below(100) as f32 / 100.0 {
                self.places[vertex] = old;
            }
        }
        ((0..count).map(|vertex| self.faults_of(vertex)).sum(), self.places)
    }

    /// Everything wrong that moving this vertex could change.
    fn faults_of(&self, vertex: usize) -> f32 {
        let at = self.places[vertex];
        let ends = |edge: &[usize; 2]| edge.map(|end| self.places[end]);
        let middle = |[from, to]: [Point; 2]| [0, 1].map(|axis| f32::midpoint(from[axis], to[axis]));
        let through =
            |point: Point, line: [Point; 2]| if distance_to_line(point, line) < 0.44 { THROUGH_VERTEX } else { 0.0 };
        let mut faults = match vertex {
            _ if vertex == self.problem.start => 4.0 * at[0],
            _ if self.problem.ends_at(vertex) => -2.5 * at[0] / self.problem.goals.len() as f32,
            _ => 0.0,
        };
        for (_, &other) in self.places.iter().enumerate().filter(|&(other, _)| other != vertex) {
            faults += if (at[0] - other[0]).abs() < 0.9 && (at[1] - other[1]).abs() < 0.9 { TOO_CLOSE } else { 0.0 };
        }
        for edge in self.edges {
            let line = ends(edge);
            if !edge.contains(&vertex) {
                faults += through(at, line);
                continue;
            }
            let length = distance(line[0], line[1]);
            faults += 1.2 * length * length;
            faults += self
                .places
                .iter()
                .enumerate()
                .filter(|(other, _)| !edge.contains(other))
                .map(|(_, &point)| through(point, line))
                .sum::<f32>();
            for other in self.edges.iter().filter(|other| *other != edge) {
                faults += if !other.iter().any(|end| edge.contains(end)) && cross(line, ends(other)) {
                    CROSSING
                } else {
                    0.0
                };
                faults += if distance(middle(line), middle(ends(other))) < 0.3 { LABELS_MEET } else { 0.0 };
            }
        }
        faults
    }
}

pub(super) fn distance_to_line(point: Point, [from, to]: [Point; 2]) -> f32 {
    let along = [to[0] - from[0], to[1] - from[1]];
    let share = ((point[0] - from[0]) * along[0] + (point[1] - from[1]) * along[1])
        / (along[0] * along[0] + along[1] * along[1]).max(1e-6);
    distance(point, [0, 1].map(|axis| from[axis] + along[axis] * share.clamp(0.0, 1.0)))
}

fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let side = |[from, to]: [Point; 2], point: Point| {
        (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
    };
    side(one, other[0]) * side(one, other[1]) < 0.0 && side(other, one[0]) * side(other, one[1]) < 0.0
}
