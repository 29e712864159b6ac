//! A graph in a log's header.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::number::Number;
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
    #[serde(skip_serializing_if = "Option::is_none")]
    action: Option<String>,
}

#[derive(Deserialize)]
struct Search {
    heuristic: String,
    move_order: Option<String>,
}

pub(super) fn write(problem: &GraphProblem, fields: &mut JsonObject) {
    let graph = &problem.graph;
    let estimates: Vec<_> = graph.sound_estimates().collect();
    let node = |(number, vertex): (usize, &Vertex)| Node {
        name: vertex.name.clone(),
        estimates: estimates.iter().map(|(name, values)| ((*name).into(), Estimate(values[number].value))).collect(),
        pos: vertex.pos,
    };
    let edge = |edge: &super::Edge| Edge {
        from: graph.name(edge.from).into(),
        to: graph.name(edge.to).into(),
        cost: edge.cost.value,
        action: edge.action.as_deref().map(String::from),
    };
    fields.json("directed", &graph.directed).text("start", graph.name(problem.start)).json("goals", &problem.goals());
    fields.json("nodes", &graph.vertices().enumerate().map(node).collect::<Vec<_>>());
    fields.json("edges", &graph.edges.iter().map(edge).collect::<Vec<_>>());
}

pub(super) fn read(line: &str) -> Result<GraphProblem> {
    let Header { problem, search } = read_line(line)?;
    let order = EdgeOrder::from_name(&search.move_order.unwrap_or_default()).map_err(Error::Input)?;
    let heuristic = Some(search.heuristic).filter(|name| name != "zero");
    let graph = Arc::new(graph(problem.directed, &problem.nodes, &problem.edges)?).as_if_rounded();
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
        let (from, to) = (graph.find(&edge.from, "edge's end")?, graph.find(&edge.to, "edge's end")?);
        let action = edge.action.as_deref().map(Arc::from);
        graph.edges.push(super::Edge { action, ..super::Edge::new(from, to, edge.cost) });
    }
    for attribute in nodes.iter().take(1).flat_map(|node| node.estimates.keys()) {
        let value = |node: &Node| node.estimates.get(attribute).map(|estimate| Number::exact(estimate.0));
        graph.estimates.insert(attribute.clone(), Ok(nodes.iter().map(value).collect()));
    }
    Ok(graph)
}
