//! A weighted graph, with its estimates and places.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use petgraph::graph::{DiGraph, NodeIndex};

use super::number::Number;
use crate::base::choice::nearest;
use crate::base::error::{Error, Result, refuse};
use crate::base::words::{listed, shortened, with_plain_characters};
use crate::search::Cost;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Vertex {
    pub name: String,
    /// With y growing upwards, as in Graphviz.
    pub pos: Option<[f64; 2]>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Edge {
    pub from: usize,
    pub to: usize,
    pub cost: Number,
    /// What the move is called.
    pub action: Option<Arc<str>>,
}

/// A node attribute's number at each vertex that has one, or why the attribute is no estimate.
pub(crate) type Attribute = Result<Vec<Option<Number>>, String>;

/// Vertices are known by their numbers, in the order first written.
#[derive(Debug, Clone)]
pub(crate) struct Graph {
    pub directed: bool,
    /// As written: an undirected one is here once.
    pub edges: Vec<Edge>,
    pub estimates: BTreeMap<String, Attribute>,
    /// The ends that the file names.
    pub start: Option<String>,
    pub goals: Vec<String>,
    /// What the file calls the vertices that took their names from their labels.
    pub file_names: HashMap<String, usize>,
    vertices: Vec<Vertex>,
    numbers: HashMap<String, usize>,
}

impl Edge {
    pub fn new(from: usize, to: usize, cost: Cost) -> Self {
        Self { from, to, cost: Number::exact(cost), action: None }
    }

    pub fn reversed(&self) -> Self {
        Self { from: self.to, to: self.from, ..self.clone() }
    }
}

impl Graph {
    pub fn new(directed: bool, vertices: Vec<Vertex>) -> Result<Self> {
        let mut numbers = HashMap::new();
        for (number, vertex) in vertices.iter().enumerate() {
            if numbers.insert(vertex.name.clone(), number).is_some() {
                refuse!("node '{}' is listed twice", vertex.name);
            }
        }
        Ok(Self {
            directed,
            edges: Vec::new(),
            estimates: BTreeMap::new(),
            start: None,
            goals: Vec::new(),
            file_names: HashMap::new(),
            vertices,
            numbers,
        })
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    pub fn vertices(&self) -> impl Iterator<Item = &Vertex> {
        self.vertices.iter()
    }

    pub fn name(&self, vertex: usize) -> &str {
        &self.vertices[vertex].name
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    /// As [`number`](Self::number), for a start or a goal, which may also go by its name in the file.
    pub fn end(&self, name: &str) -> Option<usize> {
        let in_file = || self.file_names.get(name).copied();
        self.number(name).or_else(in_file).or_else(|| self.number(&with_plain_characters(name)))
    }

    /// The name that `typed` is most likely a slip for.
    pub fn nearest_name(&self, typed: &str) -> Option<&str> {
        nearest(typed, self.vertices().map(|vertex| vertex.name.as_str()))
    }

    /// The vertex of this name, or an error that suggests one. `role` says what it was wanted as.
    pub fn find(&self, name: &str, role: &str) -> Result<usize> {
        self.number(name).ok_or_else(|| {
            let hint = self.nearest_name(name).map(|near| format!("; did you mean '{near}'?")).unwrap_or_default();
            Error::Input(format!("the {role} '{}' is not a node of the graph{hint}", shortened(name, 60)))
        })
    }

    pub fn find_end(&self, name: &str, role: &str) -> Result<usize> {
        self.end(name).map_or_else(|| self.find(name, role), Ok)
    }

    /// One goal, or a list such as `G1, G2` or `G1 G2`.
    pub fn find_goals(&self, names: &str) -> Result<Vec<usize>> {
        if let Some(vertex) = self.end(names) {
            return Ok(vec![vertex]);
        }
        let by_spaces: Option<Vec<usize>> = names.split_whitespace().map(|name| self.end(name)).collect();
        by_spaces.map_or_else(|| names.split([',', ';']).map(|name| self.find_end(name.trim(), "goal")).collect(), Ok)
    }

    /// The edges as written.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (usize, usize, Cost)> {
        self.edges.iter().map(|edge| (edge.from, edge.to, edge.cost.value))
    }

    /// Every move, with the edge that it follows: an undirected edge is one each way.
    pub fn moves(&self) -> impl Iterator<Item = (usize, usize, &Edge)> {
        self.edges.iter().flat_map(|edge @ &Edge { from, to, .. }| {
            [(from, to, edge)].into_iter().chain((!self.directed && from != to).then_some((to, from, edge)))
        })
    }

    /// Every move, with its cost.
    pub fn arcs(&self) -> impl Iterator<Item = (usize, usize, Cost)> {
        self.moves().map(|(from, to, edge)| (from, to, edge.cost.value))
    }

    pub fn has_actions(&self) -> bool {
        self.edges.iter().any(|edge| edge.action.is_some())
    }

    /// Whether every edge costs 1, so that no cost is worth showing.
    pub fn has_unit_costs(&self) -> bool {
        self.edges().all(|(.., cost)| cost == Cost::ONE)
    }

    /// Each vertex's true cost to the nearest of `goals`, if it can reach one.
    pub fn distances_to(&self, goals: &[usize]) -> Vec<Option<Cost>> {
        self.distances_by(goals, |cost| cost.value)
    }

    /// As [`distances_to`](Self::distances_to), with each edge's cost taken as `price` says.
    pub fn distances_by(&self, goals: &[usize], price: impl Fn(Number) -> Cost) -> Vec<Option<Cost>> {
        let beyond = self.len();
        let backwards = self
            .moves()
            .map(|(from, to, edge)| (to, from, price(edge.cost)))
            .chain(goals.iter().map(|&goal| (beyond, goal, Cost::ZERO)));
        let reversed: DiGraph<(), Cost, usize> = DiGraph::from_edges(backwards);
        let found = petgraph::algo::dijkstra(&reversed, NodeIndex::new(beyond), None, |edge| *edge.weight());
        (0..beyond).map(|vertex| found.get(&NodeIndex::new(vertex)).copied()).collect()
    }

    /// The attributes that every vertex has a number for.
    pub fn sound_estimates(&self) -> impl Iterator<Item = (&str, Vec<Number>)> {
        self.estimates.keys().filter_map(|name| Some((name.as_str(), self.estimate(name).ok()?)))
    }

    /// Whether some node has an h, but not every node has a number for it.
    pub fn has_faulty_h(&self) -> bool {
        self.estimates.contains_key("h") && self.estimate("h").is_err()
    }

    pub fn estimate(&self, attribute: &str) -> Result<Vec<Number>> {
        let Some(values) = self.estimates.get(attribute) else {
            let known = listed(self.sound_estimates().map(|(name, _)| name).chain(["zero"]), "or");
            refuse!("on a graph the heuristic names a node attribute, and no node has '{attribute}'; use {known}")
        };
        let value_at = |(vertex, value): (&Vertex, &Option<Number>)| match value {
            Some(value) => Ok(*value),
            None => refuse!("node '{}' has no {attribute}, though other nodes do; give every node one", vertex.name),
        };
        self.vertices().zip(values.as_ref().map_err(Error::input)?).map(value_at).collect()
    }

    /// The graph with 0 for each estimate that a goal lacks.
    pub fn with_zero_at(mut self: Arc<Self>, goals: &[usize]) -> Arc<Self> {
        let lacks = |values: &Vec<Option<Number>>| goals.iter().any(|&goal| values[goal].is_none());
        if self.estimates.values().flatten().any(lacks) {
            for values in Arc::make_mut(&mut self).estimates.values_mut().flatten() {
                goals.iter().for_each(|&goal| _ = values[goal].get_or_insert_default());
            }
        }
        self
    }

    /// The graph as one who sees only its numbers must take it: if any fills six places, each may have been rounded.
    pub fn as_if_rounded(mut self: Arc<Self>) -> Arc<Self> {
        let may_be_rounded = self.numbers().any(Number::fills_six_places);
        if may_be_rounded || self.numbers().any(Number::is_rounded) {
            let Self { edges, estimates, .. } = Arc::make_mut(&mut self);
            let estimates = estimates.values_mut().flatten().flatten().flatten();
            for number in edges.iter_mut().map(|edge| &mut edge.cost).chain(estimates) {
                *number = if may_be_rounded { Number::rounded(number.value) } else { Number::exact(number.value) };
            }
        }
        self
    }

    /// Every cost and estimate.
    pub fn numbers(&self) -> impl Iterator<Item = Number> {
        self.edges.iter().map(|edge| edge.cost).chain(self.estimates.values().flatten().flatten().flatten().copied())
    }
}
