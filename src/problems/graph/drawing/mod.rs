//! Draws a graph with its costs, its estimates and the names of its moves.

mod annealing;
mod captions;
mod layered;
mod placing;
mod routing;

use self::captions::{ARROW_ROOM, Captions, FIGURE, LINE_HEIGHT, NAME, estimate, name};
use self::placing::Places;
use self::routing::{Curve, Route, Router, between, on_curve};
use crate::problems::faults::{self, Faults, INCONSISTENT_MOVE, overestimated_box};
use crate::problems::graph::GraphProblem;
use crate::search::Cost;
use crate::typeset::document::PHONE_WIDTH;
use crate::typeset::figure::{
    Anchor, Figure, Ink, Mark, Point, SMALLEST_TYPE, Segment, Stroke, TextStyle, Tone, distance,
};
use crate::typeset::prose::harmless;

const MOST_PLACED: usize = 200;
const MOST_EDGES: usize = 400;
const MARGIN: f32 = 5.0;

/// Where a graph's vertices, edges and labels go.
pub(super) struct Drawing {
    captions: Captions,
    places: Places,
    routes: Vec<Route>,
}

/// What stands out in one figure.
#[derive(Default)]
struct Marks<'a> {
    path: &'a [usize],
    overestimated: Vec<usize>,
    /// Moves, by their ends and their cost.
    inconsistent: Vec<(usize, usize, Cost)>,
}

impl Drawing {
    /// `None` if the graph is too large to be read.
    pub fn new(problem: &GraphProblem) -> Option<Self> {
        let graph = &problem.graph;
        if graph.len() > MOST_PLACED || graph.edges.len() > MOST_EDGES {
            return None;
        }
        let captions = Captions::new(problem);
        let places = Places::new(problem, &captions)?;
        let Places { centres, sizes, bends } = &places;
        let routes = Router { graph, captions: &captions, centres, sizes, bends }.routes();
        Some(Self { captions, places, routes })
    }

    /// By vertex. y grows downwards.
    pub fn centres(&self) -> &[Point] {
        &self.places.centres
    }

    pub fn figure(&self, problem: &GraphProblem, path: &[usize]) -> Figure {
        self.marked(problem, &Marks { path, ..Marks::default() })
    }

    pub fn with_faults(&self, problem: &GraphProblem, faults: &Faults<'_>) -> Figure {
        let vertex = |name: &str| problem.graph.number(name);
        let path: Vec<usize> = faults.proof.iter().filter_map(|name| vertex(name)).collect();
        let marks = Marks {
            path: &path,
            overestimated: faults.overestimated().filter_map(vertex).collect(),
            inconsistent: (faults.moves.iter())
                .filter_map(|&(from, to, cost)| Some((vertex(from)?, vertex(to)?, cost)))
                .collect(),
        };
        let legend = faults::legend(faults, |sample| sample.line([0.0, 8.0], [24.0, 8.0], INCONSISTENT_MOVE));
        let figure = self.marked(problem, &marks);
        let width = figure.width.max(PHONE_WIDTH);
        legend.beneath(figure, width)
    }

    fn marked(&self, problem: &GraphProblem, marks: &Marks<'_>) -> Figure {
        let mut all = Figure::default();
        let tagged = |at, tag, figure: Figure| Mark::Group { at, tag: Some(tag), marks: figure.marks };
        for route in &self.routes {
            let line = draw_line(&route.curves, stroke(problem, route.edge, marks), problem.graph.directed);
            all.marks.push(tagged([0.0; 2], ("edge", route.edge), line));
        }
        for (spot, label) in self.labels() {
            all.text_on_paper(spot, label, FIGURE);
        }
        for (vertex, (&at, &size)) in self.places.centres.iter().zip(&self.places.sizes).enumerate() {
            all.marks.push(tagged(at, ("vertex", vertex), draw_vertex(problem, vertex, size, marks)));
            let moves = &self.captions.in_box[vertex];
            for (row, &edge) in moves.iter().enumerate() {
                let left = at[0] - size[0] / 2.0 + Captions::name_size(problem, vertex)[0];
                let y = at[1] + (row as f32 - (moves.len() as f32 - 1.0) / 2.0) * LINE_HEIGHT;
                let written = draw_written_move(&self.captions.labels[edge], stroke(problem, edge, marks));
                all.marks.push(tagged([left, y], ("edge", edge), written));
            }
        }
        let [low, high] = self.bounds();
        let mut figure = Figure::new(high[0] - low[0], high[1] - low[1]);
        figure.place(low.map(|value| -value), all);
        if let Some(key) = self.key(problem) {
            let style = TextStyle::new(SMALLEST_TYPE).inked(Ink::Muted).centred();
            figure.append(6.0, style.paragraph(&key.into(), figure.width.max(300.0)), Anchor::Middle);
        }
        figure.described(in_words(problem))
    }

    fn key(&self, problem: &GraphProblem) -> Option<&'static str> {
        if self.captions.has_line.contains(&false) {
            Some("A move that is written in a box leads to the state after its colon.")
        } else {
            let omits_names = problem.graph.has_actions() && !self.captions.names_moves;
            omits_names.then_some("The names of the moves are left out.")
        }
    }

    fn labels(&self) -> impl Iterator<Item = (Point, &str)> {
        self.routes.iter().filter_map(|route| Some((route.label?, self.captions.labels[route.edge].as_str())))
    }

    /// The top left and bottom right corners.
    fn bounds(&self) -> [Point; 2] {
        let boxes = self.places.centres.iter().copied().zip(self.places.sizes.iter().copied());
        let curves = self.routes.iter().flat_map(|route| &route.curves).map(|&curve| (on_curve(curve, 0.5), [20.0; 2]));
        let labels = self.labels().map(|(spot, label)| (spot, [FIGURE.width(label), LINE_HEIGHT]));
        let all: Vec<(Point, Point)> = boxes.chain(curves).chain(labels).collect();
        [-1.0, 1.0].map(|side: f32| {
            [0, 1].map(|axis| {
                let reaches = all.iter().map(|(centre, size)| side * centre[axis] + size[axis] / 2.0);
                side * (reaches.fold(f32::MIN, f32::max) + MARGIN)
            })
        })
    }
}

/// Of parallel edges, the path follows the cheapest.
fn stroke(problem: &GraphProblem, edge: usize, marks: &Marks<'_>) -> Stroke {
    let edge = &problem.graph.edges[edge];
    let joins =
        |ends: &[usize]| ends == [edge.from, edge.to] || !problem.graph.directed && ends == [edge.to, edge.from];
    let is_taken = |step: &[usize]| {
        joins(step) && problem.exits(step[0]).iter().all(|&(to, cost)| to != step[1] || cost >= edge.cost.value)
    };
    let is_inconsistent =
        marks.inconsistent.iter().any(|&(from, to, cost)| joins(&[from, to]) && cost == edge.cost.value);
    match (marks.path.windows(2).any(is_taken), is_inconsistent) {
        (true, dashed) => Stroke { dashed, ..Stroke::solid(Ink::Path, 3.2) },
        (false, true) => INCONSISTENT_MOVE,
        (false, false) => Stroke::solid(Ink::Edge, 1.3),
    }
}

fn draw_line(curves: &[Curve], stroke: Stroke, has_head: bool) -> Figure {
    let mut figure = Figure::default();
    let [.., before_tip, tip] = curves[curves.len() - 1];
    let short_of_tip = between(tip, before_tip, if has_head { 6.0 / distance(tip, before_tip).max(6.0) } else { 0.0 });
    let segment = |&[_, first, second, end]: &Curve| {
        Segment::Curve(first, second, if end.map(f32::to_bits) == tip.map(f32::to_bits) { short_of_tip } else { end })
    };
    figure.stroke(curves[0][0], curves.iter().map(segment).collect(), stroke);
    if has_head {
        figure.arrowhead(before_tip, tip, 8.0 + stroke.width, stroke.ink);
    }
    figure
}

/// A short arrow, and then the words.
fn draw_written_move(label: &str, stroke: Stroke) -> Figure {
    let mut figure = Figure::default();
    let tip = [ARROW_ROOM - 5.0, 0.0];
    figure.line([2.0, 0.0], [tip[0] - 4.0, 0.0], stroke);
    figure.arrowhead([0.0; 2], tip, 6.0, stroke.ink);
    figure.text([ARROW_ROOM, 0.0], label, TextStyle::new(SMALLEST_TYPE).inked(Ink::Muted));
    figure
}

/// The start is shaded, and a goal has a double outline.
fn draw_vertex(problem: &GraphProblem, vertex: usize, size: Point, marks: &Marks<'_>) -> Figure {
    let mut figure = Figure::default();
    let outline = if marks.path.contains(&vertex) { Tone::Path.outline() } else { Stroke::solid(Ink::Edge, 1.0) };
    if problem.ends_at(vertex) {
        let (corner, outer) = (size.map(|side| -side / 2.0 - 3.0), size.map(|side| side + 6.0));
        figure.frame(corner, outer, 10.0, Stroke::solid(Ink::Text, 1.0));
    }
    let fill = Some(if vertex == problem.start { Ink::Tile } else { Ink::Paper });
    let at = size.map(|side| -side / 2.0);
    figure.marks.push(if marks.overestimated.contains(&vertex) {
        overestimated_box(at, size, 7.0, 2.6)
    } else {
        Mark::Box { at, size, radius: 7.0, fill, stroke: Some(outline) }
    });
    let (x, h) = ((Captions::name_size(problem, vertex)[0] - size[0]) / 2.0, estimate(problem, vertex));
    figure.text([x, if h.is_some() { -6.0 } else { 0.0 }], name(problem, vertex), NAME);
    h.into_iter().for_each(|h| figure.text([x, 7.0], h, FIGURE.inked(Ink::Muted)));
    figure
}

fn in_words(problem: &GraphProblem) -> String {
    let edges = problem.graph.edges.iter().map(|edge| {
        let action = edge.action.as_ref().map(|action| format!(" ({})", harmless(action)));
        format!(
            "{} to {}{}, {}",
            name(problem, edge.from),
            name(problem, edge.to),
            action.unwrap_or_default(),
            edge.cost.value
        )
    });
    let with_h = |vertex| Some(format!(" At {}, {}.", name(problem, vertex), estimate(problem, vertex)?));
    let estimates: String = (0..problem.graph.len()).filter_map(with_h).collect();
    format!("The graph. Its edges and their costs: {}.{estimates}", edges.collect::<Vec<_>>().join("; "))
}
