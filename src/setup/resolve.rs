//! Applies options to a problem: fills in defaults, refuses contradictions, notes what does nothing.

use std::sync::Arc;

use super::{AnyProblem, GivenProblem, Options, Setup, Source};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::note::{Note, remark};
use crate::base::words::listed;
use crate::problems::graph::{EdgeOrder, Graph, GraphProblem};
use crate::problems::tiles::{Board, Heuristic, NamedGoal, PackedSpace, Puzzle, Shape, pattern_groups, read_board};
use crate::search::{Algorithm, Cost, Duplicates, Rules};

/// What the default safety limits let a search or a log take, in bytes.
const BUDGET: usize = 900_000_000;
const HEAVIEST_WEIGHT: u32 = 1000;

impl Options {
    pub fn resolve(&self, source: &Source, notes: &mut Vec<Note>) -> Result<Setup> {
        let mut rules = self.rules(notes)?;
        let (problem, longest_state) = match &source.posed {
            GivenProblem::Board { start, goal } => {
                let puzzle = self.puzzle(start, goal, rules.algorithm, notes)?;
                rules.duplicates = rules.duplicates.or(match rules.algorithm {
                    _ if rules.is_bounded() => Some(Duplicates::Parent),
                    Algorithm::DepthFirst => Some(Duplicates::Seen),
                    _ => None,
                });
                // Parity has shown that there is a solution, so deepening will end.
                rules.counts_freed_nodes = false;
                (AnyProblem::Puzzle(puzzle), start.to_string().len())
            }
            GivenProblem::Graph(graph) => {
                let longest = graph.vertices().map(|vertex| vertex.name.len()).max().unwrap_or(0);
                (AnyProblem::Graph(self.problem(graph, rules.algorithm, notes)?), longest)
            }
        };
        rules.duplicates = Some(rules.duplicates());
        rules.validate().map_err(Error::input)?;
        rules.max_nodes = self.max_nodes.unwrap_or_else(|| default_max_nodes(&problem, &rules, longest_state));
        let max_events = self.max_events.map_or(default_max_events(longest_state), u64::from);
        let setup = Setup { name: source.name.clone(), problem, rules, max_events };
        let is_idle = rules.weight != Cost::ONE && setup.heuristic_name() == "zero";
        notes.extend(is_idle.then(|| Note::no_effect("weight", "here, since h is 0")));
        Ok(setup)
    }

    fn rules(&self, notes: &mut Vec<Note>) -> Result<Rules> {
        let algorithm = self.algorithm.unwrap_or(Algorithm::AStar);
        let mut rules = Rules::new(algorithm);
        rules.tie_break = self.tie_break.unwrap_or(rules.tie_break);
        rules.goal_test = self.goal_test.unwrap_or(rules.goal_test);
        (rules.duplicates, rules.depth_limit, rules.max_expansions) =
            (self.duplicates, self.depth_limit, self.max_expansions);
        if let Some(text) = &self.weight {
            let (weight, rounded) =
                Cost::parse_rounding(text).map_err(|error| Error::Input(format!("the weight '{text}' {error}")))?;
            if weight > Cost::from(HEAVIEST_WEIGHT) {
                refuse!(
                    "the weight {text} is over the limit of {HEAVIEST_WEIGHT}; to leave g out altogether, use \
                     --algorithm greedy"
                );
            } else if !algorithm.adds_g_and_h() {
                notes.push(Note::no_effect("weight", format!("on {algorithm}; only astar and idastar add g and h")));
            } else {
                rules.weight = weight;
                notes.extend(rounded.then(|| remark!("the weight was rounded to six decimal places, {weight}")));
            }
        }
        if !algorithm.is_informed() && self.heuristic.as_deref().is_some_and(|name| name != "zero") {
            notes.push(Note::no_effect("heuristic", format!("on {algorithm}, which uses none")));
        }
        Ok(rules)
    }

    /// The goal that `--goal` names for a board of this shape, if it was given.
    pub fn goal_board(&self, shape: Shape) -> Result<Option<Board>> {
        let text = match &self.goal[..] {
            [] => return Ok(None),
            [text] => text,
            _ => refuse!("a board has one goal, but --goal was given {} times", self.goal.len()),
        };
        match NamedGoal::from_name(text) {
            Ok(named) => Ok(Some(named.board(shape))),
            Err(unknown) if !text.contains(|c: char| c.is_ascii_digit()) => refuse!("the goal: {unknown}"),
            Err(_) => read_board(text, Some(shape)).map(Some).map_err(|error| Error::input(error).at("the goal")),
        }
    }

    /// The goal, for a command that has no start board to take the shape from.
    pub fn lone_goal(&self) -> Result<Board> {
        let drawn = self
            .goal
            .first()
            .filter(|goal| NamedGoal::from_name(goal).is_err() && goal.contains(|c: char| c.is_ascii_digit()));
        let shape = match (self.size, drawn) {
            (None, Some(goal)) => read_board(goal, None).map_err(|error| Error::input(error).at("the goal"))?.shape(),
            (size, _) => size.unwrap_or(Shape::EIGHT_PUZZLE),
        };
        Ok(self.goal_board(shape)?.unwrap_or_else(|| NamedGoal::Standard.board(shape)))
    }

    fn puzzle(&self, start: &Board, usual_goal: &Board, algorithm: Algorithm, notes: &mut Vec<Note>) -> Result<Puzzle> {
        let shape = start.shape();
        if self.start.is_some() {
            refuse!("--start names a node of a graph; for a puzzle, the input is the start");
        } else if let Some(size) = self.size.filter(|&size| size != shape) {
            refuse!("--size is {size}, but the board is {shape}");
        }
        let goal = self.goal_board(shape)?.unwrap_or_else(|| usual_goal.clone());
        let named: Heuristic = self.heuristic.as_deref().unwrap_or("manhattan").parse().map_err(Error::Input)?;
        let heuristic = if algorithm.is_informed() { named } else { Heuristic::Zero };
        heuristic.check_fits(shape).map_err(Error::Input)?;
        let count_blank = self.count_blank == Some(true) && heuristic.can_count_blank();
        if self.count_blank == Some(true) && !count_blank {
            notes.push(Note::no_effect("count-blank", "here; it changes misplaced, manhattan and linear-conflict"));
        }
        Ok(Puzzle {
            start: start.clone(),
            move_order: self
                .move_order
                .as_deref()
                .map(str::parse)
                .transpose()
                .map_err(Error::Input)?
                .unwrap_or_default(),
            groups: if heuristic.uses(&Heuristic::PatternDb) { pattern_groups(&goal) } else { Vec::new() },
            goal,
            heuristic,
            count_blank,
        })
    }

    fn problem(&self, graph: &Arc<Graph>, algorithm: Algorithm, notes: &mut Vec<Note>) -> Result<GraphProblem> {
        for (flag, given) in [("size", self.size.is_some()), ("count-blank", self.count_blank == Some(true))] {
            notes.extend(given.then(|| Note::no_effect(flag, "on a graph")));
        }
        let Some(start) = self.start.as_ref().or(graph.start.as_ref()) else {
            refuse!("the graph has no start; write start=NAME in the file, or give --start");
        };
        let goals = if self.goal.is_empty() { &graph.goals } else { &self.goal };
        let order = self.move_order.as_deref().map_or(Ok(EdgeOrder::File), EdgeOrder::from_name);
        let order = order.map_err(|error| Error::Input(error).at("the move order of a graph"))?;
        let heuristic = match self.heuristic.as_deref().unwrap_or("h") {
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

fn default_max_nodes(problem: &AnyProblem, rules: &Rules, longest_state: usize) -> u32 {
    let for_board = match problem {
        AnyProblem::Puzzle(puzzle) if !PackedSpace::fits(puzzle.start.shape()) => 90 + puzzle.start.shape().cells(),
        _ => 0,
    };
    let for_tie_break = if rules.tie_break.goes_by_spelling() { 50 + 2 * longest_state } else { 0 };
    round_down(BUDGET / (90 + for_board + for_tie_break)).min(Rules::DEFAULT_MAX_NODES.into()) as u32
}

fn default_max_events(longest_state: usize) -> u64 {
    round_down(BUDGET / (150 + longest_state * 3 / 2)).min(Setup::DEFAULT_MAX_EVENTS)
}

/// To one significant digit, so that a message can quote it.
fn round_down(number: usize) -> u64 {
    let unit = 10_usize.pow(number.max(1).ilog10());
    (number / unit * unit) as u64
}
