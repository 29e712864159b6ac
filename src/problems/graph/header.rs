//! A graph in a log's header.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{EdgeOrder, Graph, GraphProblem, Vertex};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::json::{JsonObject, read_line};
use crate::problems::StatedProblem;
use crate::search::{Cost, Estimate};

#[derive(Deserialize)]
struct Header {
    problem: Problem,
    search: Search,
}

#[derive(Deserialize)]
struct Problem {
    directed: bool,
    start: String,
    goals: Vec<String>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Serialize, Deserialize)]
struct Node {
    name: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    estimates: BTreeMap<String, Estimate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pos: Option<[f64; 2]>,
}

#[derive(Serialize, Deserialize)]
struct Edge {
    from: String,
    to: String,
    cost: Cost,
}

#[derive(Deserialize)]
struct Search {
    heuristic: String,
    move_order: Option<String>,
}

pub(super) fn write(problem: &GraphProblem, fields: &mut JsonObject) {
    let graph = &problem.graph;
    let node = |(number, vertex): (usize, &Vertex)| Node {
        name: vertex.name.clone(),
        estimates: graph
            .sound_estimates()
            .map(|(attribute, values)| (attribute.into(), Estimate(values[number])))
            .collect(),
        pos: vertex.pos,
    };
    let edge = |(from, to, cost)| Edge { from: graph.name(from).into(), to: graph.name(to).into(), cost };
    fields.json("directed", &graph.directed).text("start", graph.name(problem.start)).json("goals", &problem.goals());
    fields.json("nodes", &graph.vertices().enumerate().map(node).collect::<Vec<_>>());
    fields.json("edges", &graph.edges().map(edge).collect::<Vec<_>>());
}

pub(super) fn read(line: &str) -> Result<GraphProblem> {
    let Header { problem, search } = read_line(line)?;
    let order = EdgeOrder::from_name(&search.move_order.unwrap_or_default()).map_err(Error::Input)?;
    let heuristic = Some(search.heuristic).filter(|name| name != "zero");
    let graph = Arc::new(graph(problem.directed, &problem.nodes, &problem.edges)?);
    GraphProblem::new(graph, &problem.start, &problem.goals, order, heuristic)
}

fn graph(directed: bool, nodes: &[Node], edges: &[Edge]) -> Result<Graph> {
    if let Some(node) =
        nodes.iter().find(|node| node.pos.is_some_and(|pos| pos.iter().any(|number| number.abs() >= 1e12)))
    {
        refuse!("the pos of node '{}' is out of range", node.name);
    }
    let mut graph =
        Graph::new(directed, nodes.iter().map(|node| Vertex { name: node.name.clone(), pos: node.pos }).collect())?;
    for edge in edges {
        graph.add_edge(graph.find(&edge.from, "edge's end")?, graph.find(&edge.to, "edge's end")?, edge.cost);
    }
    for attribute in nodes.iter().take(1).flat_map(|node| node.estimates.keys()) {
        let value = |node: &Node| {
            node.estimates
                .get(attribute)
                .map(|estimate| estimate.0)
                .ok_or_else(|| format!("node '{}' has no {attribute}", node.name))
        };
        graph.estimates.insert(attribute.clone(), nodes.iter().map(value).collect());
    }
    Ok(graph)
}
