//! A graph with a start and goals: the problem that the engine searches.

use std::sync::{Arc, OnceLock};

use super::number::Number;
use super::{Graph, heuristic};
use crate::base::choice::choice;
use crate::base::error::{Result, refuse};
use crate::problems::StateSpace;
use crate::search::{Cost, Problem, Successor};

choice! {
    /// The order in which a vertex's successors are generated.
    pub(crate) enum EdgeOrder {
        /// As the edges are written
        File = "file",
        /// By the name of the node moved to
        Alphabetical = "alphabetical",
    }
}

#[derive(Debug, Clone)]
pub(crate) struct GraphProblem {
    pub graph: Arc<Graph>,
    pub start: usize,
    pub goals: Vec<usize>,
    pub order: EdgeOrder,
    /// The node attribute that is h, or an expression of several; without one, h is 0.
    pub heuristic: Option<String>,
    /// The estimates of a user's own table, where it has any. They are only shown: the search asks the table itself.
    pub own_estimates: Option<Vec<Option<Cost>>>,
    estimates: Vec<Number>,
    is_goal: Vec<bool>,
    exits: Neighbours,
    /// Only a search from both ends needs them.
    entrances: OnceLock<Neighbours>,
}

/// For each vertex, the other end and the cost of each of its moves, in move order.
type Neighbours = Vec<Vec<(usize, Cost)>>;

fn neighbours(graph: &Graph, order: EdgeOrder, arcs: impl Iterator<Item = (usize, usize, Cost)>) -> Neighbours {
    let mut lists = vec![Vec::new(); graph.len()];
    arcs.for_each(|(vertex, other, cost)| lists[vertex].push((other, cost)));
    if order == EdgeOrder::Alphabetical {
        lists.iter_mut().for_each(|list| list.sort_by_key(|&(other, _)| graph.name(other)));
    }
    lists
}

impl GraphProblem {
    pub fn new(
        graph: Arc<Graph>,
        start: &str,
        goal_names: &[String],
        order: EdgeOrder,
        heuristic: Option<String>,
    ) -> Result<Self> {
        let start = graph.find_end(start, "start")?;
        let (mut goals, mut is_goal) = (Vec::new(), vec![false; graph.len()]);
        for names in goal_names {
            for goal in graph.find_goals(names)? {
                if !std::mem::replace(&mut is_goal[goal], true) {
                    goals.push(goal);
                }
            }
        }
        if goals.is_empty() {
            refuse!("the graph has no goal; give --goal, or write goal=NAME in the file");
        }
        let graph = graph.with_zero_at(&goals);
        let estimates = match &heuristic {
            Some(text) => heuristic::values(&graph, &heuristic::parse(&graph, text)?)?,
            None => vec![Number::default(); graph.len()],
        };
        let exits = neighbours(&graph, order, graph.arcs());
        let (own_estimates, entrances) = (None, OnceLock::new());
        Ok(Self { graph, start, goals, order, heuristic, own_estimates, estimates, is_goal, exits, entrances })
    }

    pub fn h(&self, vertex: usize) -> Cost {
        self.estimates[vertex].value
    }

    /// The h that a picture or a table gives for the vertex, if any.
    pub fn shown_h(&self, vertex: usize) -> Option<Cost> {
        match &self.own_estimates {
            Some(estimates) => estimates[vertex],
            None => self.heuristic.as_ref().map(|_| self.h(vertex)),
        }
    }

    /// How far rounding may have moved h there.
    pub fn h_slack(&self, vertex: usize) -> Cost {
        self.estimates[vertex].slack
    }

    pub fn ends_at(&self, vertex: usize) -> bool {
        self.is_goal[vertex]
    }

    /// Where each move from `vertex` leads and what it costs, in move order.
    pub fn exits(&self, vertex: usize) -> &[(usize, Cost)] {
        &self.exits[vertex]
    }

    /// The same for the moves into `vertex`, with where each comes from.
    pub fn entrances(&self, vertex: usize) -> &[(usize, Cost)] {
        let reversed =
            || neighbours(&self.graph, self.order, self.graph.arcs().map(|(from, to, cost)| (to, from, cost)));
        &self.entrances.get_or_init(reversed)[vertex]
    }

    /// The moves along which h falls by more than they cost.
    pub fn inconsistent_arcs(&self) -> impl Iterator<Item = (usize, usize, Cost)> {
        self.graph.arcs().filter(|&(from, to, cost)| self.h(from) > cost + self.h(to))
    }
}

impl<'a> Problem for &'a GraphProblem {
    type State = usize;
    type Action = &'a str;

    fn start(&self) -> usize {
        self.start
    }

    fn is_goal(&self, &vertex: &usize) -> bool {
        self.ends_at(vertex)
    }

    fn successors(&self, &vertex: &usize) -> impl Iterator<Item = Successor<usize, &'a str>> {
        let problem: &'a GraphProblem = self;
        problem.exits(vertex).iter().map(|&(to, cost)| Successor::new(problem.graph.name(to), to, cost))
    }

    fn spell(&self, &vertex: &usize) -> String {
        self.graph.name(vertex).into()
    }

    fn number(&self, &vertex: &usize) -> Option<u32> {
        Some(vertex as u32)
    }

    fn estimate(&self, &vertex: &usize) -> Cost {
        self.h(vertex)
    }

    fn goals(&self) -> Vec<usize> {
        self.goals.clone()
    }

    fn predecessors(&self, &vertex: &usize) -> Option<Vec<Successor<usize, &'a str>>> {
        let graph: &'a Graph = &self.graph;
        Some(
            self.entrances(vertex).iter().map(|&(from, cost)| Successor::new(graph.name(vertex), from, cost)).collect(),
        )
    }
}

impl StateSpace for &GraphProblem {}
