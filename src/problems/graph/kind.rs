//! Graphs as a kind of problem: their presets, how they are read, and what the options mean on one.

use std::sync::Arc;

use super::dot::{looks_like_dot, read_dot};
use super::{EdgeOrder, Graph, GraphProblem, generator, header};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::note::{Note, remark};
use crate::base::words::listed;
use crate::problems::{
    AnyProblem, ExerciseSet, Generated, Given, GivenProblem, Kind, Options, Preset, SharedOption, UsualRuns,
};
use crate::search::{Algorithm, Cost};

macro_rules! example {
    ($name:literal) => {
        Preset { name: $name, text: include_str!(concat!("../../../examples/graphs/", $name, ".dot")), goal: None }
    };
}

const PRESETS: [Preset; 4] =
    [example!("romania"), example!("overestimate"), example!("reopening"), example!("early-goal")];

pub(crate) struct Graphs;

impl Kind for Graphs {
    fn name(&self) -> &'static str {
        "graph"
    }

    fn noun(&self) -> &'static str {
        "graph"
    }

    fn own_options(&self) -> Vec<String> {
        Vec::new()
    }

    fn presets(&self) -> &'static [Preset] {
        &PRESETS
    }

    fn recognises(&self, text: &str) -> bool {
        looks_like_dot(text)
    }

    fn read(&self, text: &str, _: &Options, notes: &mut Vec<Note>) -> Result<Given> {
        Ok(Arc::new(GivenGraph(Arc::new(read_dot(text, notes)?))))
    }

    fn knows_value(&self, option: SharedOption, value: &str) -> bool {
        match option {
            SharedOption::Start => true,
            SharedOption::MoveOrder => EdgeOrder::from_name(value).is_ok(),
            // Any word may be a node or an attribute, so only a given graph can tell.
            SharedOption::Goal | SharedOption::Heuristic => false,
        }
    }

    fn read_header(&self, line: &str) -> Result<AnyProblem> {
        header::read(line).map(AnyProblem::Graph)
    }

    fn generate(&self, set: &mut dyn ExerciseSet) -> Result<Generated> {
        generator::generate(set)
    }

    fn usual_runs(&self) -> UsualRuns {
        UsualRuns { blind: &[Algorithm::UniformCost], informed: &[Algorithm::Greedy, Algorithm::AStar] }
    }
}

#[derive(Debug)]
pub(super) struct GivenGraph(pub Arc<Graph>);

impl GivenGraph {
    pub fn with_options(&self, options: &Options, algorithm: Algorithm, notes: &mut Vec<Note>) -> Result<GraphProblem> {
        let graph = &self.0;
        let Some(start) = options.start.as_ref().or(graph.start.as_ref()) else {
            refuse!("the graph has no start; write start=NAME in the file, or give --start");
        };
        let goals = if options.goal.is_empty() { &graph.goals } else { &options.goal };
        let order = options.move_order.as_deref().map_or(Ok(EdgeOrder::File), EdgeOrder::from_name);
        let order = order.map_err(|error| Error::Input(error).at("the move order of a graph"))?;
        let heuristic = match options.heuristic.as_deref().unwrap_or("h") {
            _ if !algorithm.is_informed() => None,
            "zero" => None,
            "h" if !graph.estimates.contains_key("h") => {
                let others = listed(graph.sound_estimates().map(|(name, _)| format!("--heuristic {name}")), "or");
                notes.extend(
                    (!others.is_empty()).then(|| remark!("no node has an h, so h is 0; did you mean {others}?")),
                );
                None
            }
            attribute => Some(attribute.to_owned()),
        };
        let problem = GraphProblem::new(Arc::clone(graph), start, goals, order, heuristic)?;
        if let Some(&goal) = problem.goals.iter().find(|&&goal| problem.h(goal) > Cost::ZERO) {
            notes.push(remark!(
                "the goal {} has h = {}, not 0; were the estimates made for another goal?",
                graph.name(goal),
                problem.h(goal)
            ));
        }
        Ok(problem)
    }
}

impl GivenProblem for GivenGraph {
    fn kind(&self) -> &'static dyn Kind {
        &Graphs
    }

    fn resolve(&self, options: &Options, algorithm: Algorithm, notes: &mut Vec<Note>) -> Result<AnyProblem> {
        self.with_options(options, algorithm, notes).map(AnyProblem::Graph)
    }

    fn knows_value(&self, option: SharedOption, value: &str) -> bool {
        match option {
            SharedOption::Goal => self.0.number(value).is_some(),
            SharedOption::Heuristic => value == "zero" || self.0.estimates.contains_key(value),
            SharedOption::Start | SharedOption::MoveOrder => Graphs.knows_value(option, value),
        }
    }

    /// A faulty h is among them, so that its fault is reported.
    fn usual_heuristics(&self) -> Vec<String> {
        let faulty = self.0.estimates.get("h").filter(|values| values.is_err()).map(|_| "h");
        self.0.sound_estimates().map(|(name, _)| name).chain(faulty).map(String::from).collect()
    }

    fn stand_in_start(&self) -> Option<String> {
        self.0.start.clone().or_else(|| Some(self.0.vertices().next()?.name.clone()))
    }

    fn as_argument(&self) -> String {
        "graph.dot".into()
    }
}
