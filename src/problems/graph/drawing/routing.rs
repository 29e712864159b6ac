//! Finds each edge's line between the boxes, and a clear spot for its label.

use super::annealing::distance_to_line;
use super::captions::{Captions, FIGURE};
use super::layered::Bends;
use crate::problems::graph::Graph;
use crate::typeset::figure::{Point, distance};

const LOOP_HEIGHT: f32 = 26.0;
/// Between the lines of two opposite edges.
const LANE: f32 = 9.0;
const LABEL_HEIGHT: f32 = 13.0;

/// Its start, two control points and its end.
pub(super) type Curve = [Point; 4];

pub(super) struct Route {
    pub edge: usize,
    /// One after another. There is at least one.
    pub curves: Vec<Curve>,
    /// `None` if it has none, or shares that of the opposite edge.
    pub label: Option<Point>,
}

pub(super) struct Router<'a> {
    pub graph: &'a Graph,
    pub captions: &'a Captions,
    pub centres: &'a [Point],
    pub sizes: &'a [Point],
    pub bends: &'a Bends,
}

pub(super) fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

pub(super) fn on_curve([start, first, second, end]: Curve, share: f32) -> Point {
    let middle = between(first, second, share);
    between(
        between(between(start, first, share), middle, share),
        between(middle, between(second, end, share), share),
        share,
    )
}

fn bent(start: Point, control: Point, end: Point) -> Curve {
    [start, between(start, control, 2.0 / 3.0), between(end, control, 2.0 / 3.0), end]
}

/// Of length 1, and to the right of one who goes from `from` to `to`.
fn sideways(from: Point, to: Point) -> Point {
    let length = distance(from, to).max(1.0);
    [(from[1] - to[1]) / length, (to[0] - from[0]) / length]
}

fn shifted(point: Point, direction: Point, length: f32) -> Point {
    [0, 1].map(|axis| point[axis] + direction[axis] * length)
}

fn distance_to_box(point: Point, centre: Point, size: Point) -> f32 {
    ((point[0] - centre[0]).abs() - size[0] / 2.0).max((point[1] - centre[1]).abs() - size[1] / 2.0)
}

/// Whether a straight line between two vertices would touch another's box.
pub(super) fn is_blocked(ends: [usize; 2], centres: &[Point], sizes: &[Point]) -> bool {
    let points = || (1_u8..60).map(|step| between(centres[ends[0]], centres[ends[1]], f32::from(step) / 60.0));
    let mut others = (0..centres.len()).filter(|vertex| !ends.contains(vertex));
    others.any(|other| points().any(|point| distance_to_box(point, centres[other], sizes[other]) < 2.0))
}

impl Router<'_> {
    pub fn routes(&self) -> Vec<Route> {
        let edges = (0..self.graph.edges.len()).filter(|&edge| self.captions.has_line[edge]);
        let mut routes: Vec<Route> = edges.map(|edge| Route { edge, curves: self.curves(edge), label: None }).collect();
        for at in 0..routes.len() {
            routes[at].label = self.label_spot(&routes[at], &routes);
        }
        routes
    }

    fn ends(&self, edge: usize) -> [usize; 2] {
        let edge = &self.graph.edges[edge];
        [edge.from.min(edge.to), edge.from.max(edge.to)]
    }

    /// The lines between the same two vertices, this one among them.
    fn bundle(&self, edge: usize) -> Vec<usize> {
        let others = 0..self.graph.edges.len();
        others.filter(|&other| self.captions.has_line[other] && self.ends(other) == self.ends(edge)).collect()
    }

    /// The edge that comes back along this one, if those two are all that there is between their vertices.
    fn opposite(&self, edge: usize) -> Option<usize> {
        let [one, other] = self.bundle(edge)[..] else { return None };
        let is_opposite = self.graph.directed && self.graph.edges[one].from != self.graph.edges[other].from;
        is_opposite.then_some(one + other - edge)
    }

    /// Where a line from `inside` the vertex's box towards `target` leaves it.
    fn border(&self, vertex: usize, inside: Point, target: Point) -> Point {
        let (centre, size) = (self.centres[vertex], self.sizes[vertex]);
        let share = |axis: usize| {
            let way = target[axis] - inside[axis];
            (size[axis] / 2.0 + 1.0 - (inside[axis] - centre[axis]) * way.signum()) / way.abs().max(0.001)
        };
        between(inside, target, share(0).min(share(1)))
    }

    /// Opposite edges run side by side, as on a road. Other parallel edges bow apart.
    fn curves(&self, edge: usize) -> Vec<Curve> {
        let (from, to) = (self.graph.edges[edge].from, self.graph.edges[edge].to);
        let bundle = self.bundle(edge);
        let before = bundle.iter().take_while(|&&other| other != edge).count() as f32;
        if from == to {
            let [x, y] = [self.centres[from][0], self.centres[from][1] - self.sizes[from][1] / 2.0];
            let height = LOOP_HEIGHT * (1.4 + before);
            return vec![[[x - 7.0, y], [x - height * 0.7, y - height], [x + height * 0.7, y - height], [x + 7.0, y]]];
        }
        let [one, other] = self.ends(edge).map(|vertex| self.centres[vertex]);
        let (lane, bow) = match self.opposite(edge) {
            Some(_) => (LANE / 2.0, 0.0),
            None => (0.0, (before - (bundle.len() as f32 - 1.0) / 2.0) * 44.0),
        };
        let right = sideways(self.centres[from], self.centres[to]);
        let turns =
            self.turns(from, to).unwrap_or_else(|| Vec::from_iter((bow != 0.0).then(|| between(one, other, 0.5))));
        let turns: Vec<Point> =
            turns.into_iter().map(|turn| shifted(shifted(turn, sideways(one, other), bow), right, lane)).collect();
        let [tail, head] = [from, to].map(|vertex| shifted(self.centres[vertex], right, lane));
        let start = self.border(from, tail, *turns.first().unwrap_or(&head));
        let end = self.border(to, head, *turns.last().unwrap_or(&tail));
        if turns.is_empty() {
            return vec![bent(start, between(start, end, 0.5), end)];
        }
        let middles = turns.windows(2).map(|pair| between(pair[0], pair[1], 0.5));
        let joints: Vec<Point> = [start].into_iter().chain(middles).chain([end]).collect();
        joints.windows(2).zip(turns).map(|(joints, turn)| bent(joints[0], turn, joints[1])).collect()
    }

    fn turns(&self, from: usize, to: usize) -> Option<Vec<Point>> {
        let backwards = || Some(self.bends.get(&[to, from])?.iter().rev().copied().collect());
        self.bends.get(&[from, to]).cloned().or_else(backwards)
    }

    /// Where the label is furthest from everything else. Opposite edges share one, or have one on each side.
    fn label_spot(&self, route: &Route, routes: &[Route]) -> Option<Point> {
        let labels = &self.captions.labels;
        let (label, opposite) = (&labels[route.edge], self.opposite(route.edge));
        let is_shared = opposite.is_some_and(|other| labels[other] == *label);
        if label.is_empty() || is_shared && opposite < Some(route.edge) {
            return None;
        }
        let (curve, width) = (route.curves[route.curves.len() / 2], FIGURE.width(label));
        let right = sideways(curve[0], curve[3]);
        let aside = match opposite {
            None => 0.0,
            Some(_) if is_shared => -LANE / 2.0,
            Some(_) => f32::midpoint(right[0].abs() * width, right[1].abs() * LABEL_HEIGHT) + 4.0,
        };
        let spots =
            [0.25, 0.75, 0.33, 0.67, 0.42, 0.58, 0.5].map(|share| shifted(on_curve(curve, share), right, aside));
        let clearance = |spot: &Point| {
            let along = across_label(*spot, width).map(|point| self.clearance(point, route.edge, routes));
            along.fold(12.0, f32::min)
        };
        spots.into_iter().max_by(|one, other| clearance(one).total_cmp(&clearance(other)))
    }

    fn clearance(&self, point: Point, edge: usize, routes: &[Route]) -> f32 {
        let others = routes.iter().filter(|other| self.ends(other.edge) != self.ends(edge));
        let lines = others.flat_map(|other| &other.curves).map(|curve| distance_to_line(point, [curve[0], curve[3]]));
        let labels = routes.iter().filter_map(|other| Some((other.label?, &self.captions.labels[other.edge])));
        let labels = labels.flat_map(|(spot, text)| across_label(spot, FIGURE.width(text)));
        let boxes = self.centres.iter().zip(self.sizes).map(|(&centre, &size)| distance_to_box(point, centre, size));
        lines.chain(labels.map(|other| distance(point, other) * 0.6)).chain(boxes).fold(f32::MAX, f32::min)
    }
}

/// Points that stand for a label: its middle, and more for a long one.
fn across_label([x, y]: Point, width: f32) -> impl Iterator<Item = Point> {
    let reach = (width / 28.0) as i8;
    (-reach..=reach).map(move |step| [x + f32::from(step) * 13.0, y])
}
