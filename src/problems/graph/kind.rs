//! Graphs as a kind of problem: their presets, how they are read, and what the options mean on one.

use std::sync::Arc;

use super::read::{looks_like_graph, read_graph};
use super::sketch::Sketch;
use super::{EdgeOrder, GivenGraph, GraphOptions, GraphProblem, generator, header, heuristic};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::note::{Note, remark};
use crate::base::options::OptionSet;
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

const PRESETS: [Preset; 9] = [
    example!("romania"),
    example!("overestimate"),
    example!("reopening"),
    example!("early-goal"),
    example!("foothill"),
    example!("jugs"),
    example!("missionaries"),
    example!("hanoi"),
    example!("vacuum"),
];

pub(crate) struct Graphs;

impl Kind for Graphs {
    fn name(&self) -> &'static str {
        "graph"
    }

    fn noun(&self) -> &'static str {
        "graph"
    }

    fn own_options(&self) -> Vec<String> {
        GraphOptions::declarations().into_iter().map(|option| option.name).collect()
    }

    fn presets(&self) -> &'static [Preset] {
        &PRESETS
    }

    fn recognises(&self, text: &str) -> bool {
        looks_like_graph(text)
    }

    fn read(&self, text: &str, _: &Options, notes: &mut Vec<Note>) -> Result<Given> {
        Ok(Arc::new(read_graph(text, notes)?))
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

    fn write_sketch(&self, sketch: &str) -> Option<Result<String>> {
        Some(serde_json::from_str(sketch).map_err(Error::input).and_then(|sketch: Sketch| sketch.to_dot()))
    }

    fn generate(&self, set: &mut dyn ExerciseSet) -> Result<Generated> {
        generator::generate(set)
    }

    fn usual_runs(&self) -> UsualRuns {
        UsualRuns { blind: &[Algorithm::UniformCost], informed: &[Algorithm::Greedy, Algorithm::AStar] }
    }
}

impl GivenGraph {
    pub fn with_options(&self, options: &Options, algorithm: Algorithm, notes: &mut Vec<Note>) -> Result<GraphProblem> {
        let graph = &self.oriented(&options.kinds.graph, notes)?;
        let Some(start) = options.start.as_ref().or(graph.start.as_ref()) else {
            refuse!("the graph has no start; give --start, or write start=NAME in the file");
        };
        let goals = if options.goal.is_empty() { &graph.goals } else { &options.goal };
        let order = options.move_order.as_deref().map_or(Ok(EdgeOrder::File), EdgeOrder::from_name);
        let order = order.map_err(|error| Error::Input(error).at("the move order of a graph"))?;
        let heuristic = match options.heuristic.as_deref().unwrap_or("h") {
            _ if !algorithm.is_informed() => None,
            "zero" => None,
            "h" if !graph.estimates.contains_key("h") => {
                let others = listed(self.usual_heuristics().iter().map(|name| format!("--heuristic {name}")), "or");
                notes.extend(
                    (!others.is_empty()).then(|| remark!("no node has an h, so h is 0; did you mean {others}?")),
                );
                None
            }
            text => Some(heuristic::parse(graph, text)?.to_string()),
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
            SharedOption::Goal => self.usual.end(value).is_some(),
            SharedOption::Heuristic => {
                heuristic::parse(&self.usual, value).is_ok_and(|parsed| heuristic::is_known(&self.usual, &parsed))
            }
            SharedOption::Start | SharedOption::MoveOrder => Graphs.knows_value(option, value),
        }
    }

    /// A faulty h is among them, so that its fault is reported.
    fn usual_heuristics(&self) -> Vec<String> {
        let goals = self.usual.goals.iter().filter_map(|names| self.usual.find_goals(names).ok());
        let graph = Arc::clone(&self.usual).with_zero_at(&goals.flatten().collect::<Vec<_>>());
        let faulty = graph.has_faulty_h().then_some("h");
        graph.sound_estimates().map(|(name, _)| name).chain(faulty).map(String::from).collect()
    }

    fn stand_in_start(&self) -> Option<String> {
        self.usual.start.clone().or_else(|| Some(self.usual.vertices().next()?.name.clone()))
    }

    fn as_argument(&self) -> String {
        "graph.dot".into()
    }
}
