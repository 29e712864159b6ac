//! Decides where a graph's boxes go: where the file says, or else by the layout that suits the graph.

use super::captions::{Captions, FIGURE};
use super::layered::{self, Bends};
use super::routing::is_blocked;
use super::{MARGIN, annealing};
use crate::problems::graph::GraphProblem;
use crate::typeset::document::PRINT_AREA;
use crate::typeset::figure::Point;

const MOST_LAID_OUT: usize = 60;
/// Of a pixel each, so a vertex stays close to its given place.
const MOST_NUDGES: usize = 22;
/// How much given places may be narrowed, to fit across a printed page.
const SQUEEZES: [f64; 6] = [1.0, 0.95, 0.9, 0.85, 0.8, 0.75];

pub(super) struct Places {
    pub centres: Vec<Point>,
    pub sizes: Vec<Point>,
    pub bends: Bends,
}

impl Places {
    /// `None` if the graph is too large to be laid out.
    pub fn new(problem: &GraphProblem, captions: &Captions) -> Option<Self> {
        let graph = &problem.graph;
        let sizes = (0..graph.len()).map(|vertex| captions.box_size(problem, vertex)).collect();
        let mut places = Self { centres: Vec::new(), sizes, bends: Bends::new() };
        let given: Option<Vec<[f64; 2]>> = graph.vertices().map(|vertex| vertex.pos).collect();
        if given.is_some_and(|given| places.spread_given(problem, captions, &given)) {
            return Some(places);
        } else if graph.len() > MOST_LAID_OUT {
            return None;
        }
        // Rows leave room for the names of moves, and let a line go round a box. A map is better off without them.
        let wants_rows = captions.names_moves && captions.runs_between_depths(graph);
        if !wants_rows {
            places.anneal(problem, captions);
        }
        let is_in_the_way = |(from, to, _)| is_blocked([from, to], &places.centres, &places.sizes);
        if wants_rows || graph.edges().any(is_in_the_way) {
            match layered::lay_out(problem, captions, &places.sizes) {
                Some((centres, bends)) => (places.centres, places.bends) = (centres, bends),
                None => places.anneal(problem, captions),
            }
        }
        Some(places)
    }

    fn anneal(&mut self, problem: &GraphProblem, captions: &Captions) {
        let widest = self.sizes.iter().map(|size| size[0]).fold(0.0, f32::max);
        let [width, height] = if problem.graph.len() <= 12 { [112.0, 78.0] } else { [84.0, 70.0] };
        let for_names = if captions.names_moves { captions.widest_label() } else { 0.0 };
        let (width, height) = ((widest + for_names + 34.0).max(width), height + for_names.min(20.0));
        let places = annealing::lay_out(problem, (PRINT_AREA[0] - widest - 18.0) / width);
        self.centres = places.into_iter().map(|[x, y]| [x * width, y * height]).collect();
    }

    /// Finds the least enlargement of the given places at which a few nudges leave nothing overlapping.
    fn spread_given(&mut self, problem: &GraphProblem, captions: &Captions, places: &[[f64; 2]]) -> bool {
        let range = |axis: usize| {
            places.iter().fold([f64::MAX, f64::MIN], |[low, high], place| [low.min(place[axis]), high.max(place[axis])])
        };
        let ([left, right], [bottom, top]) = (range(0), range(1));
        let extent = (right - left).max(top - bottom).max(1e-9);
        let count = places.len();
        let mut gaps = vec![[8.0; 2]; count * count];
        let arrow = if problem.graph.directed { 18.0 } else { 0.0 };
        let labelled = problem.graph.edges().zip(&captions.labels).zip(&captions.has_line);
        for (((from, to, _), label), _) in labelled.filter(|(_, has_line)| **has_line) {
            gaps[from.max(to) * count + from.min(to)] = match FIGURE.width(label) {
                0.0 => [8.0 + arrow; 2],
                width => [width + 18.0 + arrow, 30.0 + arrow],
            };
        }
        let least = (180.0 + 21.0 * count as f64).clamp(380.0, 580.0);
        let mut arrange = |step: i32, squeeze: f64, room: f32| {
            let scale = least * 1.1_f64.powi(step) / extent;
            self.centres = places
                .iter()
                .map(|[x, y]| [((x - left) * scale * squeeze) as f32, ((top - y) * scale) as f32])
                .collect();
            self.width() <= room && (0..MOST_NUDGES).any(|_| !self.nudge_apart(&gaps)) && self.width() <= room
        };
        let on_a_page = PRINT_AREA[0] - 2.0 * MARGIN;
        (0..5).any(|step| SQUEEZES.iter().any(|&squeeze| arrange(step, squeeze, on_a_page)))
            || (0..16).any(|step| arrange(step, 1.0, f32::INFINITY))
    }

    fn width(&self) -> f32 {
        let reach = |side: f32| {
            self.centres
                .iter()
                .zip(&self.sizes)
                .map(|(centre, size)| side * centre[0] + size[0] / 2.0)
                .fold(f32::MIN, f32::max)
        };
        reach(1.0) + reach(-1.0)
    }

    /// Moves each pair that is too close a little apart. Returns whether there was any.
    fn nudge_apart(&mut self, gaps: &[Point]) -> bool {
        let (count, mut moved) = (self.centres.len(), false);
        for (one, other) in (0..count).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let apart = [0, 1].map(|axis| self.centres[one][axis] - self.centres[other][axis]);
            let lacking = [0, 1].map(|axis| {
                f32::midpoint(self.sizes[one][axis], self.sizes[other][axis]) + gaps[one * count + other][axis]
                    - apart[axis].abs()
            });
            if lacking[0] > 0.0 && lacking[1] > 0.0 {
                let axis = usize::from(lacking[1] < lacking[0]);
                self.centres[one][axis] += apart[axis].signum();
                self.centres[other][axis] -= apart[axis].signum();
                moved = true;
            }
        }
        moved
    }
}
