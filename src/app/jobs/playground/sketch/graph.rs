//! A graph as the page's editor draws it, and that drawing as DOT.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::places::places;
use crate::base::error::{Error, Result, refuse};
use crate::base::words::shortened;
use crate::search::{Cost, Estimate};

const MOST_NODES: usize = 60;
const MOST_EDGES: usize = 300;
const INFINITY: &str = "inf";
const KEYWORDS: [&str; 6] = ["node", "edge", "graph", "digraph", "subgraph", "strict"];

/// A graph as a log's header holds it.
#[derive(Deserialize)]
pub(super) struct Logged {
    directed: bool,
    start: String,
    goals: Vec<String>,
    nodes: Vec<LoggedNode>,
    edges: Vec<LoggedEdge>,
}

#[derive(Deserialize)]
struct LoggedNode {
    name: String,
    #[serde(default)]
    estimates: BTreeMap<String, Estimate>,
    pos: Option<[f64; 2]>,
}

#[derive(Deserialize)]
struct LoggedEdge {
    from: String,
    to: String,
    cost: Cost,
    action: Option<String>,
}

/// Numbers are text, as the user typed them.
#[derive(Serialize, Deserialize)]
pub(super) struct Sketch {
    directed: bool,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    start: Option<usize>,
    goals: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct Node {
    name: String,
    x: f64,
    y: f64,
    estimates: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct Edge {
    from: usize,
    to: usize,
    cost: String,
    action: Option<String>,
}

impl Sketch {
    pub fn of(graph: Logged) -> Option<Self> {
        if graph.nodes.len() > MOST_NODES || graph.edges.len() > MOST_EDGES {
            return None;
        }
        let number = |name: &String| graph.nodes.iter().position(|node| node.name == *name);
        let edge = |LoggedEdge { from, to, cost, action }| {
            Some(Edge { from: number(&from)?, to: number(&to)?, cost: cost.to_string(), action })
        };
        let edges: Vec<Edge> = graph.edges.into_iter().map(edge).collect::<Option<_>>()?;
        let given: Vec<_> = graph.nodes.iter().map(|node| node.pos).collect();
        let (start, ends) = (number(&graph.start)?, edges.iter().map(|edge| [edge.from, edge.to]));
        let shown = |Estimate(h): Estimate| if h == Cost::INFINITE { INFINITY.into() } else { h.to_string() };
        let node = |(node, [x, y]): (&LoggedNode, [f64; 2])| {
            let estimates = node.estimates.iter().map(|(name, &h)| (name.clone(), shown(h))).collect();
            Node { name: node.name.clone(), x, y, estimates }
        };
        Some(Self {
            directed: graph.directed,
            nodes: graph.nodes.iter().zip(places(&given, &ends.collect::<Vec<_>>(), start)).map(node).collect(),
            edges,
            start: Some(start),
            goals: graph.goals.iter().filter_map(number).collect(),
        })
    }

    pub fn to_dot(&self) -> Result<String> {
        self.check_names()?;
        let name = |node: usize| {
            self.nodes.get(node).map(|node| id(&node.name)).ok_or_else(|| Error::input("a node is missing"))
        };
        let (keyword, arrow) = if self.directed { ("digraph", "->") } else { ("graph", "--") };
        let mut dot = format!("{keyword} {{\n");
        for (role, &node) in
            self.start.iter().map(|node| ("start", node)).chain(self.goals.iter().map(|node| ("goal", node)))
        {
            _ = writeln!(dot, "    {role}={}", name(node)?);
        }
        for Node { name, x, y, estimates } in &self.nodes {
            _ = write!(dot, "    {} [", id(name));
            for (attribute, value) in estimates {
                if value != INFINITY {
                    check_number(value, &format!("{attribute} of {name}"))?;
                }
                _ = write!(dot, "{}={}, ", id(attribute), id(value));
            }
            // Adding 0 turns -0 into 0.
            _ = writeln!(dot, "pos=\"{},{}\"]", x + 0.0, y + 0.0);
        }
        for Edge { from, to, cost, action } in &self.edges {
            let edge = format!("{} {arrow} {}", name(*from)?, name(*to)?);
            check_number(cost, &format!("cost of {edge}"))?;
            let action = action.as_ref().map(|action| format!(", action={}", id(action))).unwrap_or_default();
            _ = writeln!(dot, "    {edge} [cost={}{action}]", id(cost));
        }
        Ok(dot + "}\n")
    }

    fn check_names(&self) -> Result<()> {
        if self.nodes.len() > MOST_NODES || self.edges.len() > MOST_EDGES {
            refuse!("a drawing holds {MOST_NODES} nodes and {MOST_EDGES} edges; add more in the text");
        }
        let mut names = HashSet::new();
        for node in &self.nodes {
            if node.name.trim().is_empty() {
                refuse!("a node needs a name");
            } else if !names.insert(&node.name) {
                refuse!("there is already a node called '{}'", shortened(&node.name, 40));
            }
        }
        Ok(())
    }
}

fn check_number(text: &str, what: &str) -> Result<()> {
    let refusal = |cause| Error::Input(format!("the {what}, '{}', {cause}", shortened(text, 30)));
    Cost::parse_rounding(text).map(drop).map_err(refusal)
}

/// Text as DOT writes it: in quotes, unless it is a plain word or a number.
fn id(text: &str) -> String {
    let is_word = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !KEYWORDS.contains(&text.to_lowercase().as_str());
    let is_digits = |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_digit());
    if is_word || text.splitn(2, '.').all(is_digits) {
        text.into()
    } else {
        format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
    }
}
