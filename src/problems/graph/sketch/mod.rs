//! A graph as the playground's editor draws it, and that drawing as DOT.

mod places;

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use serde::{Deserialize, Serialize};

use self::places::places;
use super::{GraphProblem, Vertex};
use crate::base::error::{Error, Result, refuse};
use crate::base::words::shortened;
use crate::search::Cost;

const MOST_NODES: usize = 60;
const MOST_EDGES: usize = 300;
const INFINITY: &str = "inf";
const KEYWORDS: [&str; 6] = ["node", "edge", "graph", "digraph", "subgraph", "strict"];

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
    /// `None` if the graph is too large to draw, or has a faulty h, which drawing on it would lose.
    pub fn of(problem: &GraphProblem) -> Option<Self> {
        let graph = &problem.graph;
        if graph.len() > MOST_NODES || graph.edges.len() > MOST_EDGES || graph.has_faulty_h() {
            return None;
        }
        let places = places(problem)?;
        let estimates: Vec<_> = graph.sound_estimates().collect();
        let shown = |h: Cost| if h.is_infinite() { INFINITY.into() } else { h.to_string() };
        let node = |(number, vertex): (usize, &Vertex)| Node {
            name: vertex.name.clone(),
            x: places[number][0],
            y: places[number][1],
            estimates: estimates.iter().map(|(name, values)| ((*name).into(), shown(values[number].value))).collect(),
        };
        let edge = |edge: &super::Edge| Edge {
            from: edge.from,
            to: edge.to,
            cost: edge.cost.value.to_string(),
            action: edge.action.as_deref().map(String::from),
        };
        Some(Self {
            directed: graph.directed,
            nodes: graph.vertices().enumerate().map(node).collect(),
            edges: graph.edges.iter().map(edge).collect(),
            start: Some(problem.start),
            goals: problem.goals.clone(),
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
