//! What the rest of the program may ask of a graph that has its start, goals and heuristic.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Value, json};

use super::answers::NameReader;
use super::number::Number;
use super::sketch::Sketch;
use super::{EdgeOrder, GivenGraph, GraphProblem, Graphs, description, header};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::host::Host;
use crate::base::json::JsonObject;
use crate::problems::{
    Description, Given, Kind, LikelyMistakes, Notation, Options, StateKey, StateReader, StateSize, StateTable,
    StatedProblem,
};
use crate::search::{Cost, Limit, Successor};

impl StatedProblem for GraphProblem {
    fn kind(&self) -> &'static dyn Kind {
        &Graphs
    }

    fn start(&self) -> Option<String> {
        Some(self.graph.name(self.start).into())
    }

    fn goals(&self) -> Vec<String> {
        self.goals.iter().map(|&goal| self.graph.name(goal).into()).collect()
    }

    fn label(&self) -> String {
        "graph".into()
    }

    fn identity(&self) -> String {
        format!("{:?}", (self.start, &self.goals, self.graph.arcs().collect::<Vec<_>>()))
    }

    fn heuristic_name(&self) -> String {
        self.heuristic.clone().unwrap_or_else(|| "zero".into())
    }

    fn move_order(&self) -> Option<String> {
        Some(self.order.to_string())
    }

    fn restated(&self) -> Option<(Given, Options)> {
        let options = Options { start: StatedProblem::start(self), goal: self.goals(), ..Options::default() };
        Some((Arc::new(GivenGraph::stated(Arc::clone(&self.graph))), options))
    }

    fn is_known_unsolvable(&self) -> bool {
        false
    }

    fn has_consistent_h(&self) -> bool {
        self.inconsistent_arcs().next().is_none() && self.goals.iter().all(|&goal| self.h(goal) == Cost::ZERO)
    }

    fn is_quick_to_solve(&self) -> bool {
        true
    }

    fn state_size(&self) -> StateSize {
        StateSize { stored: 0, spelled: self.graph.vertices().map(|vertex| vertex.name.len()).max().unwrap_or(0) }
    }

    fn advice_at(&self, _: Limit) -> &'static str {
        "If the graph has cycles, try --duplicates path or an algorithm that keeps a closed list"
    }

    fn log_version(&self) -> u64 {
        let has_infinite_h =
            self.graph.sound_estimates().any(|(_, values)| values.iter().any(|h| h.value.is_infinite()));
        let has_combined_h = self.heuristic.as_ref().is_some_and(|name| !self.graph.estimates.contains_key(name));
        if has_infinite_h || has_combined_h || self.graph.has_actions() { 2 } else { 1 }
    }

    fn log_problem(&self, fields: &mut JsonObject) {
        header::write(self, fields);
    }

    fn describe(&self, _: Notation) -> Box<dyn Description + '_> {
        Box::new(description::Graphs::new(self))
    }

    fn state_table(&self, _: &dyn Host) -> Result<Box<dyn StateTable + '_>> {
        let rounded = self.graph.moves().filter(|(.., edge)| edge.cost.is_rounded());
        Ok(Box::new(Vertices {
            problem: self,
            distances: self.graph.distances_to(&self.goals),
            longest_distances: self.graph.distances_by(&self.goals, Number::at_most),
            rounded_moves: rounded.map(|(from, to, edge)| ((from, to, edge.cost.value), edge.cost.slack)).collect(),
        }))
    }

    fn state_reader(&self) -> Result<Box<dyn StateReader + '_>> {
        Ok(Box::new(NameReader::new(&self.graph)))
    }

    fn playground_facts(&self, _: Notation) -> Option<(&'static str, Value)> {
        Some((self.kind().name(), json!(Sketch::of(self)?)))
    }

    fn likely_mistakes(&self) -> LikelyMistakes {
        LikelyMistakes {
            heuristics: self.graph.sound_estimates().map(|(name, _)| name.into()).collect(),
            move_orders: EdgeOrder::ALL.iter().map(ToString::to_string).collect(),
            others: Vec::new(),
        }
    }
}

/// A state's key is its vertex.
struct Vertices<'a> {
    problem: &'a GraphProblem,
    distances: Vec<Option<Cost>>,
    /// The most that they can have been before the costs were rounded.
    longest_distances: Vec<Option<Cost>>,
    rounded_moves: HashMap<(usize, usize, Cost), Cost>,
}

impl StateTable for Vertices<'_> {
    fn states(&self) -> Vec<StateKey> {
        let mut states: Vec<StateKey> = (0..self.distances.len() as StateKey).collect();
        states.sort_by_key(|&state| (self.distance(state).is_none(), self.distance(state)));
        states
    }

    fn distance(&self, state: StateKey) -> Option<Cost> {
        self.distances[state as usize]
    }

    fn is_goal(&self, state: StateKey) -> bool {
        self.problem.ends_at(state as usize)
    }

    fn h(&self, state: StateKey) -> Cost {
        self.problem.h(state as usize)
    }

    fn slack_of_state(&self, state: StateKey) -> Cost {
        let vertex = state as usize;
        let of_path = self.longest_distances[vertex].zip(self.distances[vertex]);
        self.problem.h_slack(vertex)
            + of_path.and_then(|(longest, found)| longest.checked_sub(found)).unwrap_or_default()
    }

    fn slack_of_move(&self, from: StateKey, to: StateKey, cost: Cost) -> Cost {
        let (from, to) = (from as usize, to as usize);
        let of_cost = self.rounded_moves.get(&(from, to, cost)).copied().unwrap_or_default();
        self.problem.h_slack(from) + of_cost + self.problem.h_slack(to)
    }

    fn spell(&self, state: StateKey) -> String {
        self.problem.graph.name(state as usize).into()
    }

    fn moves(&self, state: StateKey) -> Vec<Successor<StateKey, &str>> {
        let step = |&(to, cost): &(usize, Cost)| Successor::new(self.problem.graph.name(to), to as StateKey, cost);
        self.problem.exits(state as usize).iter().map(step).collect()
    }
}
