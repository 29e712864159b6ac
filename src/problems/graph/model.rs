//! A weighted graph, with its estimates and places.

use std::collections::{BTreeMap, HashMap};

use petgraph::graph::{DiGraph, NodeIndex};

use crate::base::choice::nearest;
use crate::base::error::{Error, Result, refuse};
use crate::base::words::{listed, shortened};
use crate::search::Cost;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Vertex {
    pub name: String,
    /// With y growing upwards, as in Graphviz.
    pub pos: Option<[f64; 2]>,
}

/// Vertices are known by their numbers, in the order first written.
#[derive(Debug, Clone)]
pub(crate) struct Graph {
    pub directed: bool,
    /// Each node attribute as an estimate for every vertex, or why it is not one.
    pub estimates: BTreeMap<String, Result<Vec<Cost>, String>>,
    /// The ends that the file names.
    pub start: Option<String>,
    pub goals: Vec<String>,
    /// The edges as written: an undirected one is here once.
    network: DiGraph<Vertex, Cost>,
    numbers: HashMap<String, usize>,
}

impl Graph {
    pub fn new(directed: bool, vertices: Vec<Vertex>) -> Result<Self> {
        let (mut network, mut numbers) = (DiGraph::new(), HashMap::new());
        for vertex in vertices {
            if numbers.insert(vertex.name.clone(), network.node_count()).is_some() {
                refuse!("node '{}' is listed twice", vertex.name);
            }
            network.add_node(vertex);
        }
        Ok(Self { directed, estimates: BTreeMap::new(), start: None, goals: Vec::new(), network, numbers })
    }

    pub fn add_edge(&mut self, from: usize, to: usize, cost: Cost) {
        self.network.add_edge(NodeIndex::new(from), NodeIndex::new(to), cost);
    }

    pub fn len(&self) -> usize {
        self.network.node_count()
    }

    pub fn vertices(&self) -> impl Iterator<Item = &Vertex> {
        self.network.node_weights()
    }

    pub fn name(&self, vertex: usize) -> &str {
        &self.network[NodeIndex::new(vertex)].name
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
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

    /// The edges as written.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (usize, usize, Cost)> {
        self.network.raw_edges().iter().map(|edge| (edge.source().index(), edge.target().index(), edge.weight))
    }

    /// Every move: an undirected edge is one each way.
    pub fn arcs(&self) -> impl Iterator<Item = (usize, usize, Cost)> {
        self.edges().flat_map(|(from, to, cost)| {
            [(from, to, cost)].into_iter().chain((!self.directed && from != to).then_some((to, from, cost)))
        })
    }

    /// Each vertex's true cost to the nearest of `goals`, if it can reach one.
    pub fn distances_to(&self, goals: &[usize]) -> Vec<Option<Cost>> {
        let beyond = self.len();
        let backwards = self
            .arcs()
            .map(|(from, to, cost)| (to, from, cost))
            .chain(goals.iter().map(|&goal| (beyond, goal, Cost::ZERO)));
        let reversed: DiGraph<(), Cost, usize> = DiGraph::from_edges(backwards);
        let found = petgraph::algo::dijkstra(&reversed, NodeIndex::new(beyond), None, |edge| *edge.weight());
        (0..beyond).map(|vertex| found.get(&NodeIndex::new(vertex)).copied()).collect()
    }

    /// The attributes that every vertex has a number for.
    pub fn sound_estimates(&self) -> impl Iterator<Item = (&str, &[Cost])> {
        self.estimates.iter().filter_map(|(name, values)| Some((name.as_str(), values.as_deref().ok()?)))
    }

    pub fn estimate(&self, attribute: &str) -> Result<&[Cost]> {
        match self.estimates.get(attribute) {
            Some(values) => values.as_deref().map_err(Error::input),
            None => {
                let known = listed(self.sound_estimates().map(|(name, _)| name).chain(["zero"]), "or");
                refuse!("on a graph the heuristic names a node attribute, and no node has '{attribute}'; use {known}")
            }
        }
    }
}
