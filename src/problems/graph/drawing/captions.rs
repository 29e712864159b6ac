//! What a drawing writes in its boxes and on its edges.

use std::collections::VecDeque;

use crate::base::words::shortened;
use crate::problems::graph::{Edge, Graph, GraphProblem};
use crate::typeset::figure::{Point, SMALLEST_TYPE, TextStyle};
use crate::typeset::prose::harmless;

pub(super) const NAME: TextStyle = TextStyle::new(12.5).bold().centred();
pub(super) const FIGURE: TextStyle = TextStyle::new(SMALLEST_TYPE).centred();
pub(super) const LINE_HEIGHT: f32 = 13.5;
/// Before the words of a move that is written in its box.
pub(super) const ARROW_ROOM: f32 = 22.0;
/// With more lines than this, the names of moves would hide the graph.
const MOST_NAMED: usize = 44;
const MOST_IN_BOX: usize = 6;

pub(super) struct Captions {
    /// For each edge. It is empty if there is nothing to say.
    pub labels: Vec<String>,
    /// For each vertex, the edges that are written in its box and have no line.
    pub in_box: Vec<Vec<usize>>,
    pub has_line: Vec<bool>,
    /// Each vertex's fewest moves from the start.
    pub depths: Vec<Option<usize>>,
    pub names_moves: bool,
}

pub(super) fn name(problem: &GraphProblem, vertex: usize) -> String {
    shortened(&harmless(problem.graph.name(vertex)), 24)
}

pub(super) fn estimate(problem: &GraphProblem, vertex: usize) -> Option<String> {
    problem.shown_h(vertex).map(|h| format!("h = {h}"))
}

impl Captions {
    pub fn new(problem: &GraphProblem) -> Self {
        let graph = &problem.graph;
        let ways = first_ways(problem);
        let depths = ways.iter().map(|way| way.map(|(depth, _)| depth)).collect();
        let in_box = moves_in_boxes(problem, &ways).unwrap_or_else(|| vec![Vec::new(); graph.len()]);
        let mut has_line = vec![true; graph.edges.len()];
        in_box.iter().flatten().for_each(|&edge| has_line[edge] = false);
        let names_moves = graph.has_actions() && has_line.iter().filter(|&&has| has).count() <= MOST_NAMED;
        let shows_costs = !graph.has_unit_costs();
        let label = |(edge, &has_line): (&Edge, &bool)| {
            let action = edge.action.as_ref().filter(|_| names_moves || !has_line);
            let label = match action.map(|action| shortened(&harmless(action), 28)) {
                Some(action) if shows_costs => format!("{action} ({})", edge.cost.value),
                Some(action) => action,
                None if shows_costs => edge.cost.value.to_string(),
                None => String::new(),
            };
            if has_line { label } else { format!("{label}: {}", name(problem, edge.to)) }
        };
        Self { labels: graph.edges.iter().zip(&has_line).map(label).collect(), in_box, has_line, depths, names_moves }
    }

    /// Of the part of a box that holds the name and h.
    pub fn name_size(problem: &GraphProblem, vertex: usize) -> Point {
        let width = NAME.width(&name(problem, vertex));
        match estimate(problem, vertex) {
            Some(h) => [width.max(FIGURE.width(&h)) + 12.0, 31.0],
            None => [(width + 14.0).max(28.0), 24.0],
        }
    }

    pub fn box_size(&self, problem: &GraphProblem, vertex: usize) -> Point {
        let ([width, height], moves) = (Self::name_size(problem, vertex), &self.in_box[vertex]);
        let widest = moves.iter().map(|&edge| ARROW_ROOM + FIGURE.width(&self.labels[edge]) + 6.0).fold(0.0, f32::max);
        [width + widest, height.max(moves.len() as f32 * LINE_HEIGHT + 7.0)]
    }

    /// Whether every line joins two depths, so that the depths can be rows.
    pub fn runs_between_depths(&self, graph: &Graph) -> bool {
        let mut edges = graph.edges().zip(&self.has_line);
        edges.all(|((from, to, _), has_line)| !has_line || self.depths[from] != self.depths[to])
    }

    pub fn widest_label(&self) -> f32 {
        let on_lines = self.labels.iter().zip(&self.has_line).filter(|(_, has_line)| **has_line);
        on_lines.map(|(label, _)| FIGURE.width(label)).fold(0.0, f32::max)
    }
}

/// For each vertex that can be reached, its depth and its parent in a breadth-first search.
fn first_ways(problem: &GraphProblem) -> Vec<Option<(usize, usize)>> {
    let mut ways = vec![None; problem.graph.len()];
    let mut queue = VecDeque::from([(problem.start, 0, usize::MAX)]);
    while let Some((vertex, depth, parent)) = queue.pop_front() {
        if ways[vertex].is_none() {
            ways[vertex] = Some((depth, parent));
            queue.extend(problem.exits(vertex).iter().map(|&(to, _)| (to, depth + 1, vertex)));
        }
    }
    ways
}

/// A state space with many moves is a tangle. So only the first way to each state, and the way back, get lines.
/// The other moves are written in their boxes.
fn moves_in_boxes(problem: &GraphProblem, ways: &[Option<(usize, usize)>]) -> Option<Vec<Vec<usize>>> {
    let graph = &problem.graph;
    if !graph.directed || graph.edges.iter().any(|edge| edge.action.is_none()) {
        return None;
    }
    let is_first_way = |from: usize, to: usize| ways[to].is_some_and(|(_, parent)| parent == from);
    let mut in_box = vec![Vec::new(); graph.len()];
    for (index, edge) in graph.edges.iter().enumerate() {
        if !is_first_way(edge.from, edge.to) && !is_first_way(edge.to, edge.from) {
            in_box[edge.from].push(index);
        }
    }
    let is_crowded = graph.edges.len() > 3 * graph.len();
    (is_crowded && in_box.iter().all(|moves| moves.len() <= MOST_IN_BOX)).then_some(in_box)
}
