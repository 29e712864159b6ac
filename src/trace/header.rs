//! The log's first line: the whole problem and every search option.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::problems::graph::{EdgeOrder, Graph, GraphProblem, Vertex};
use crate::problems::tiles::{Board, Heuristic, Puzzle, Shape, Tile};
use crate::search::{Algorithm, Cost, Duplicates, GoalTest, Rules, TieBreak};
use crate::setup::{AnyProblem, Setup};

const FORMAT: &str = "tiletrace";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
    problem: Problem,
    search: Search,
}

#[derive(Serialize, Deserialize)]
struct Problem {
    #[serde(flatten)]
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Kind {
    Puzzle { rows: usize, cols: usize, start: String, goal: String },
    Graph { directed: bool, start: String, goals: Vec<String>, nodes: Vec<Node>, edges: Vec<Edge> },
    Custom,
}

#[derive(Serialize, Deserialize)]
struct Node {
    name: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    estimates: BTreeMap<String, Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pos: Option<[f64; 2]>,
}

#[derive(Serialize, Deserialize)]
struct Edge {
    from: String,
    to: String,
    cost: Cost,
}

#[derive(Serialize, Deserialize)]
struct Search {
    algorithm: Algorithm,
    heuristic: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Vec<Tile>>,
    count_blank: bool,
    weight: Cost,
    move_order: Option<String>,
    tie_break: TieBreak,
    duplicates: Duplicates,
    goal_test: GoalTest,
    depth_limit: Option<u32>,
    max_expansions: Option<u64>,
    max_nodes: u32,
    max_events: u64,
}

pub(crate) fn header_line(setup: &Setup) -> String {
    let rules = &setup.rules;
    let mut search = Search {
        algorithm: rules.algorithm,
        heuristic: setup.heuristic_name(),
        groups: Vec::new(),
        count_blank: false,
        weight: rules.weight,
        move_order: None,
        tie_break: rules.tie_break,
        duplicates: rules.duplicates(),
        goal_test: rules.goal_test,
        depth_limit: rules.depth_limit,
        max_expansions: rules.max_expansions,
        max_nodes: rules.max_nodes,
        max_events: setup.max_events,
    };
    let kind = match &setup.problem {
        AnyProblem::Puzzle(puzzle) => {
            (search.groups, search.count_blank) = (puzzle.groups.clone(), puzzle.count_blank);
            search.move_order = Some(puzzle.move_order.to_string());
            let shape = puzzle.start.shape();
            Kind::Puzzle {
                rows: shape.rows(),
                cols: shape.cols(),
                start: puzzle.start.to_string(),
                goal: puzzle.goal.to_string(),
            }
        }
        AnyProblem::Graph(problem) => {
            search.move_order = Some(problem.order.to_string());
            describe_graph(problem)
        }
        AnyProblem::Custom => Kind::Custom,
    };
    let header =
        Header { format: FORMAT.into(), version: VERSION, problem: Problem { kind, name: setup.name.clone() }, search };
    serde_json::to_string(&header).expect("a header has only text keys")
}

fn describe_graph(problem: &GraphProblem) -> Kind {
    let graph = &problem.graph;
    let name = |vertex: usize| graph.name(vertex).to_owned();
    let node = |(number, vertex): (usize, &Vertex)| Node {
        name: vertex.name.clone(),
        estimates: graph.sound_estimates().map(|(attribute, values)| (attribute.into(), values[number])).collect(),
        pos: vertex.pos,
    };
    Kind::Graph {
        directed: graph.directed,
        start: name(problem.start),
        goals: problem.goals.iter().copied().map(name).collect(),
        nodes: graph.vertices().enumerate().map(node).collect(),
        edges: graph.edges().map(|(from, to, cost)| Edge { from: name(from), to: name(to), cost }).collect(),
    }
}

pub(super) fn read_header(line: &str) -> Result<Setup> {
    // A newer version may have changed everything else.
    #[derive(Deserialize)]
    struct Preamble {
        format: Option<String>,
        version: Option<u64>,
    }
    let preamble: Preamble = serde_json::from_str(line).map_err(|error| super::reader::damaged(&error))?;
    match (preamble.format.as_deref(), preamble.version) {
        (Some(FORMAT), Some(VERSION)) => {}
        (Some(FORMAT), Some(newer)) if newer > VERSION => {
            refuse!("this log is of version {newer}, and this release reads up to version {VERSION}; upgrade tiletrace")
        }
        _ => {
            refuse!(r#"this is not the header of an event log, which has "format":"{FORMAT}" and "version":{VERSION}"#)
        }
    }
    let Header { problem, search, .. } = serde_json::from_str(line).map_err(|error| super::reader::damaged(&error))?;
    let mut rules = Rules::new(search.algorithm);
    (rules.weight, rules.tie_break, rules.goal_test) = (search.weight, search.tie_break, search.goal_test);
    (rules.duplicates, rules.depth_limit) = (Some(search.duplicates), search.depth_limit);
    (rules.max_expansions, rules.max_nodes) = (search.max_expansions, search.max_nodes);
    rules.validate().map_err(Error::input)?;
    if !rules.algorithm.is_informed() && search.heuristic != "zero" {
        refuse!("{} uses no heuristic, but the header names '{}'", rules.algorithm, search.heuristic);
    }
    let max_events = search.max_events;
    let name = problem.name;
    let problem = match problem.kind {
        Kind::Puzzle { rows, cols, start, goal } => {
            AnyProblem::Puzzle(puzzle(Shape::new(rows, cols).map_err(Error::Input)?, &start, &goal, search)?)
        }
        Kind::Graph { directed, start, goals, nodes, edges } => {
            let order = EdgeOrder::from_name(&search.move_order.unwrap_or_default()).map_err(Error::Input)?;
            let heuristic = Some(search.heuristic).filter(|name| name != "zero");
            AnyProblem::Graph(GraphProblem::new(
                Arc::new(graph(directed, &nodes, &edges)?),
                &start,
                &goals,
                order,
                heuristic,
            )?)
        }
        Kind::Custom => AnyProblem::Custom,
    };
    Ok(Setup { name, problem, rules, max_events })
}

fn puzzle(shape: Shape, start: &str, goal: &str, search: Search) -> Result<Puzzle> {
    let board = |text: &str| {
        Board::from_spelling(text, shape).ok_or_else(|| Error::Input(format!("'{text}' is not a {shape} board")))
    };
    let heuristic: Heuristic = search.heuristic.parse().map_err(Error::Input)?;
    heuristic.check_fits(shape).map_err(Error::Input)?;
    let mut grouped: Vec<usize> = search.groups.iter().flatten().map(|&tile| tile.into()).collect();
    grouped.sort_unstable();
    let tiles = if heuristic.uses(&Heuristic::PatternDb) { shape.cells() } else { 1 };
    if !grouped.into_iter().eq(1..tiles) || search.groups.iter().any(Vec::is_empty) {
        refuse!("the groups must hold every tile once under pattern-db, and be absent otherwise");
    }
    Ok(Puzzle {
        start: board(start)?,
        goal: board(goal)?,
        move_order: search.move_order.unwrap_or_default().parse().map_err(Error::Input)?,
        heuristic,
        count_blank: search.count_blank,
        groups: search.groups,
    })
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
        graph.add_edge(graph.find(&edge.from, "edge's end")?, graph.find(&edge.to, "edge's end")?, edge.cost);
    }
    for attribute in nodes.iter().take(1).flat_map(|node| node.estimates.keys()) {
        let value = |node: &Node| {
            node.estimates.get(attribute).copied().ok_or_else(|| format!("node '{}' has no {attribute}", node.name))
        };
        graph.estimates.insert(attribute.clone(), nodes.iter().map(value).collect());
    }
    Ok(graph)
}
