//! Draws a graph with its costs and estimates.

use super::layout::{distance_to_line, lay_out};
use crate::base::words::shortened;
use crate::problems::graph::GraphProblem;
use crate::typeset::document::PRINT_AREA;
use crate::typeset::figure::{Figure, Ink, Mark, Point, SMALLEST_TYPE, Segment, Stroke, TextStyle, Tone, distance};
use crate::typeset::prose::harmless;

const MOST_LAID_OUT: usize = 60;
const MOST_PLACED: usize = 200;
const MOST_EDGES: usize = 400;
const NAME: TextStyle = TextStyle::new(12.5).bold().centred();
const FIGURE: TextStyle = TextStyle::new(SMALLEST_TYPE).centred();
const LOOP_HEIGHT: f32 = 26.0;
/// Of a pixel each, so a vertex stays close to its given place.
const MOST_NUDGES: usize = 22;
/// How much given places may be narrowed, to fit across a printed page.
const SQUEEZES: [f64; 6] = [1.0, 0.95, 0.9, 0.85, 0.8, 0.75];
const MARGIN: f32 = 5.0;

/// Where a graph's vertices, edges and costs go.
pub(super) struct Drawing {
    centres: Vec<Point>,
    sizes: Vec<Point>,
    /// For each edge: its start, two control points and its end; and where its cost goes.
    curves: Vec<([Point; 4], Point)>,
}

fn name(problem: &GraphProblem, vertex: usize) -> String {
    shortened(&harmless(problem.graph.name(vertex)), 24)
}

fn estimate(problem: &GraphProblem, vertex: usize) -> Option<String> {
    problem.heuristic.as_ref().map(|_| format!("h = {}", problem.h(vertex)))
}

fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

fn on_curve([start, first, second, end]: [Point; 4], share: f32) -> Point {
    let middle = between(first, second, share);
    between(
        between(between(start, first, share), middle, share),
        between(middle, between(second, end, share), share),
        share,
    )
}

impl Drawing {
    /// `None` if the graph is too large to be read.
    pub fn new(problem: &GraphProblem) -> Option<Self> {
        let graph = &problem.graph;
        if graph.len() > MOST_PLACED || graph.edges().len() > MOST_EDGES {
            return None;
        }
        let size = |vertex| match estimate(problem, vertex) {
            Some(h) => [NAME.width(&name(problem, vertex)).max(FIGURE.width(&h)) + 12.0, 31.0],
            None => [(NAME.width(&name(problem, vertex)) + 14.0).max(28.0), 24.0],
        };
        let mut drawing = Self { centres: Vec::new(), sizes: (0..graph.len()).map(size).collect(), curves: Vec::new() };
        let given: Option<Vec<[f64; 2]>> = graph.vertices().map(|vertex| vertex.pos).collect();
        if !given.is_some_and(|places| drawing.spread_given(problem, &places)) {
            if graph.len() > MOST_LAID_OUT {
                return None;
            }
            let widest = drawing.sizes.iter().map(|size| size[0]).fold(0.0, f32::max);
            let unit = [
                (widest + 34.0).max(if graph.len() <= 12 { 112.0 } else { 84.0 }),
                if graph.len() <= 12 { 78.0 } else { 70.0 },
            ];
            drawing.centres = lay_out(problem, (PRINT_AREA[0] - widest - 18.0) / unit[0])
                .into_iter()
                .map(|[x, y]| [x * unit[0], y * unit[1]])
                .collect();
        }
        drawing.route(problem);
        Some(drawing)
    }

    /// Finds the least enlargement of the given places at which a few nudges leave nothing overlapping.
    fn spread_given(&mut self, problem: &GraphProblem, places: &[[f64; 2]]) -> bool {
        let range = |axis: usize| {
            places.iter().fold([f64::MAX, f64::MIN], |[low, high], place| [low.min(place[axis]), high.max(place[axis])])
        };
        let ([left, right], [bottom, top]) = (range(0), range(1));
        let extent = (right - left).max(top - bottom).max(1e-9);
        let count = places.len();
        let mut gaps = vec![[8.0; 2]; count * count];
        let arrow = if problem.graph.directed { 18.0 } else { 0.0 };
        for (from, to, cost) in problem.graph.edges() {
            gaps[from.max(to) * count + from.min(to)] = [FIGURE.width(&cost.to_string()) + 18.0 + arrow, 30.0 + arrow];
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

    /// Where a line from the vertex's centre towards `target` leaves its box.
    fn border(&self, vertex: usize, target: Point) -> Point {
        let (centre, size) = (self.centres[vertex], self.sizes[vertex]);
        let share = |axis: usize| (size[axis] / 2.0 + 1.0) / (target[axis] - centre[axis]).abs().max(0.001);
        between(centre, target, share(0).min(share(1)))
    }

    /// Parallel edges bow apart. Each cost goes where it is furthest from everything else.
    fn route(&mut self, problem: &GraphProblem) {
        let pairs: Vec<[usize; 2]> = problem.graph.edges().map(|(from, to, _)| [from.min(to), from.max(to)]).collect();
        let curve = |(index, (from, to, _)): (usize, (usize, usize, _))| {
            let [before, all] = [&pairs[..index], &pairs]
                .map(|pairs_| pairs_.iter().filter(|pair| **pair == pairs[index]).count() as f32);
            let [one, other] = pairs[index].map(|vertex| self.centres[vertex]);
            if from == to {
                let (x, y, height) = (one[0], one[1] - self.sizes[from][1] / 2.0, LOOP_HEIGHT * (1.4 + before));
                return [[x - 7.0, y], [x - height * 0.7, y - height], [x + height * 0.7, y - height], [x + 7.0, y]];
            }
            let bow = (before - (all - 1.0) / 2.0) * 44.0 / distance(one, other).max(1.0);
            let middle = between(one, other, 0.5);
            let control = [middle[0] - (other[1] - one[1]) * bow, middle[1] + (other[0] - one[0]) * bow];
            let (start, end) = (self.border(from, control), self.border(to, control));
            let control = if bow == 0.0 { between(start, end, 0.5) } else { control };
            [start, between(start, control, 2.0 / 3.0), between(end, control, 2.0 / 3.0), end]
        };
        let curves: Vec<[Point; 4]> = problem.graph.edges().enumerate().map(curve).collect();
        for (index, &curve) in curves.iter().enumerate() {
            let clearance = |point: &Point| {
                let lines = curves
                    .iter()
                    .zip(&pairs)
                    .filter(|(_, pair)| **pair != pairs[index])
                    .map(|(other, _)| distance_to_line(*point, [other[0], other[3]]));
                let labels = self.curves.iter().map(|(_, label)| distance(*point, *label) * 0.6);
                let boxes = self.centres.iter().zip(&self.sizes).map(|(centre, size)| {
                    ((point[0] - centre[0]).abs() - size[0] / 2.0).max((point[1] - centre[1]).abs() - size[1] / 2.0)
                });
                lines.chain(labels).chain(boxes).fold(12.0, f32::min)
            };
            let spots = [0.25, 0.75, 0.33, 0.67, 0.42, 0.58, 0.5].map(|share| on_curve(curve, share));
            let label =
                spots.into_iter().max_by(|one, other| clearance(one).total_cmp(&clearance(other))).unwrap_or_default();
            self.curves.push((curve, label));
        }
    }

    pub fn figure(&self, problem: &GraphProblem, path: &[usize]) -> Figure {
        let mut all = Figure::default();
        let mut costs = Figure::default();
        for (index, ((from, to, cost), &(curve, label))) in problem.graph.edges().zip(&self.curves).enumerate() {
            let is_cheapest =
                |from: usize, to: usize| problem.exits(from).iter().all(|&(other, price)| other != to || price >= cost);
            let taken = |step: &[usize]| {
                (step == [from, to] || !problem.graph.directed && step == [to, from]) && is_cheapest(step[0], step[1])
            };
            let stroke =
                if path.windows(2).any(taken) { Stroke::solid(Ink::Path, 3.2) } else { Stroke::solid(Ink::Edge, 1.3) };
            let mut edge = Figure::default();
            let short_of_tip = between(
                curve[3],
                curve[2],
                if problem.graph.directed { 6.0 / distance(curve[3], curve[2]).max(6.0) } else { 0.0 },
            );
            edge.stroke(curve[0], vec![Segment::Curve(curve[1], curve[2], short_of_tip)], stroke);
            if problem.graph.directed {
                edge.arrowhead(curve[2], curve[3], 8.0 + stroke.width, stroke.ink);
            }
            all.marks.push(Mark::Group { at: [0.0; 2], tag: Some(("edge", index)), marks: edge.marks });
            costs.text_on_paper(label, &cost.to_string(), FIGURE);
        }
        all.marks.extend(costs.marks);
        for (vertex, (&at, &size)) in self.centres.iter().zip(&self.sizes).enumerate() {
            all.marks.push(Mark::Group {
                at,
                tag: Some(("vertex", vertex)),
                marks: draw_vertex(problem, vertex, size, path.contains(&vertex)).marks,
            });
        }
        let corners = self
            .centres
            .iter()
            .zip(&self.sizes)
            .flat_map(|(centre, size)| [-0.5, 0.5].map(|side| [0, 1].map(|axis| centre[axis] + side * size[axis])));
        let labels = self
            .curves
            .iter()
            .flat_map(|&(curve, _)| [-10.0, 10.0].map(|side| on_curve(curve, 0.5).map(|value| value + side)));
        let points: Vec<Point> = corners.chain(labels).collect();
        let low = [0, 1].map(|axis| points.iter().map(|point| point[axis]).fold(f32::MAX, f32::min) - MARGIN);
        let high = [0, 1].map(|axis| points.iter().map(|point| point[axis]).fold(f32::MIN, f32::max) + MARGIN);
        let mut figure = Figure::new(high[0] - low[0], high[1] - low[1]);
        figure.place(low.map(|value| -value), all);
        let edges = problem
            .graph
            .edges()
            .map(|(from, to, cost)| format!("{} to {}, {cost}", name(problem, from), name(problem, to)));
        figure.described(format!("The graph. Its edges and their costs: {}.", edges.collect::<Vec<_>>().join("; ")))
    }
}

/// The start is shaded, and a goal has a double outline.
fn draw_vertex(problem: &GraphProblem, vertex: usize, size: Point, on_path: bool) -> Figure {
    let mut figure = Figure::default();
    let outline = if on_path { Tone::Path.outline() } else { Stroke::solid(Ink::Edge, 1.0) };
    if problem.ends_at(vertex) {
        figure.frame(
            size.map(|side| -side / 2.0 - 3.0),
            size.map(|side| side + 6.0),
            10.0,
            Stroke::solid(Ink::Text, 1.0),
        );
    }
    let fill = Some(if vertex == problem.start { Ink::Tile } else { Ink::Paper });
    figure.marks.push(Mark::Box { at: size.map(|side| -side / 2.0), size, radius: 7.0, fill, stroke: Some(outline) });
    let h = estimate(problem, vertex);
    figure.text([0.0, if h.is_some() { -6.0 } else { 0.0 }], name(problem, vertex), NAME);
    h.into_iter().for_each(|h| figure.text([0.0, 7.0], h, FIGURE.inked(Ink::Muted)));
    figure
}
