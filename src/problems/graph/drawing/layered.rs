//! Places vertices in rows, by their number of moves from the start.

use std::collections::{BTreeSet, HashMap};

use graphlay::{Direction, GraphBuilder, LayoutOptions, Node, RankConstraint, RoutingStyle, Size};

use super::captions::Captions;
use crate::problems::graph::GraphProblem;
use crate::typeset::figure::Point;

/// Where the line from one vertex to another must turn, to pass the boxes between them.
pub(super) type Bends = HashMap<[usize; 2], Vec<Point>>;

/// The centre of each box, and the bends of the edges.
pub(super) fn lay_out(problem: &GraphProblem, captions: &Captions, sizes: &[Point]) -> Option<(Vec<Point>, Bends)> {
    let with_lines = problem.graph.edges().zip(&captions.has_line).filter(|((from, to, _), has)| **has && from != to);
    let downwards = |((from, to, _), _)| {
        let mut ends: [usize; 2] = [from, to];
        ends.sort_by_key(|&vertex| (captions.depths[vertex], vertex));
        ends
    };
    let pairs: BTreeSet<[usize; 2]> = with_lines.map(downwards).collect();
    let follows_depths = captions.runs_between_depths(&problem.graph);
    let mut builder = GraphBuilder::new();
    // Two labels may stand on either side of a line that leaves a box.
    let least_width = if captions.names_moves { 2.0 * captions.widest_label() } else { 0.0 };
    let node = |(&[width, height], depth): (&Point, &Option<usize>)| Node {
        size: Size::new(width.max(least_width).into(), height.into()),
        rank: depth
            .filter(|_| follows_depths)
            .map_or(RankConstraint::Free, |depth| RankConstraint::Fixed(depth as i32)),
        ..Node::default()
    };
    let ids: Vec<_> = sizes.iter().zip(&captions.depths).map(|vertex| builder.add_node(node(vertex))).collect();
    pairs.iter().for_each(|&[upper, lower]| _ = builder.connect(ids[upper], ids[lower]));

    let mut options = LayoutOptions::layered_default();
    options.direction = Direction::TopBottom;
    options.routing.style = RoutingStyle::Diagonal;
    options.spacing.node_gap = if captions.names_moves { 20.0 } else { 30.0 };
    options.spacing.layer_gap = if captions.names_moves { 64.0 } else { 48.0 };
    let layout = graphlay::layout(&builder.build(), &options).ok()?;

    let point = |point: &graphlay::Point| [point.x as f32, point.y as f32];
    let centres: Vec<Point> = layout.nodes.iter().map(|node| point(&node.center)).collect();
    let is_blocked = |ends: [usize; 2]| super::routing::is_blocked(ends, &centres, sizes);
    let bends = pairs.iter().zip(&layout.edges).filter(|(ends, route)| route.points.len() > 2 && is_blocked(**ends));
    let bends = bends.map(|(&ends, route)| (ends, route.points[1..route.points.len() - 1].iter().map(point).collect()));
    let bends = bends.collect();
    Some((centres, bends))
}
