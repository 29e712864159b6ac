//! Small random graphs on which the algorithms disagree.

use std::collections::HashSet;
use std::fmt::Write;
use std::sync::Arc;

use super::number::Number;
use super::promise::Promise;
use super::{Edge, GivenGraph, Graph, Vertex};
use crate::base::choice::choice;
use crate::base::error::{Result, refuse};
use crate::base::options::{options, value};
use crate::base::random::SeededRng;
use crate::problems::{ExerciseSet, Generated, ProblemFile};
use crate::search::{Algorithm, Cost};

/// How many graphs in a row may fail before a request is given up.
const PATIENCE: usize = 50_000;

options! {
    pub(crate) struct GraphExerciseOptions {
        /// Make weighted graphs with this kind of h, instead of boards
        graphs: Option<Estimates> = value("H").implying("consistent"),
    }
}

choice! {
    /// What kind of heuristic a made-up graph has.
    pub(crate) enum Estimates {
        /// Consistent, and so admissible
        Consistent = "consistent",
        /// Admissible but not consistent, so that A* must reopen a node
        Admissible = "admissible",
        /// Neither, so that A* misses the cheapest path
        Neither = "neither" | "inadmissible",
    }
}

/// The vertices of each column, from the start to the goal. Edges join neighbours, so none cross.
const PLANS: [&[usize]; 4] = [&[1, 2, 3, 1], &[1, 3, 2, 1], &[1, 2, 2, 2, 1], &[1, 3, 3, 1]];
const NAMES: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

pub(super) fn generate(set: &mut dyn ExerciseSet) -> Result<Generated> {
    let Some(estimates) = set.asked_for().graph.graphs else { return Ok(Generated::NotAskedFor) };
    if !set.options().goal.is_empty() || set.options().start.is_some() {
        refuse!("a made-up graph runs from S to G, so it takes no --start or --goal");
    }
    let sample = Arc::new(GivenGraph::stated(random_graph(estimates, set.is_for_exam(), set.rng())?));
    set.check_options(sample.clone())?;
    let promise = Promise::new(estimates, &sample, set)?;
    let (mut seen, mut failures, mut was_held) = (HashSet::new(), 0, false);
    while !set.is_full() && failures < PATIENCE {
        failures += 1;
        let given = GivenGraph::stated(random_graph(estimates, set.is_for_exam(), set.rng())?);
        let problem = given.with_options(&promise.options, Algorithm::AStar, &mut Vec::new())?;
        if promise.holds_on(&problem)? {
            was_held = true;
            let text = as_dot(&problem.graph);
            if seen.insert(text.clone()) && set.offer(Arc::new(given), Some(ProblemFile { extension: "dot", text }))? {
                failures = 0;
            }
        }
    }
    if was_held { Ok(Generated::TriedMany) } else { Err(promise.never_held()) }
}

fn random_graph(estimates: Estimates, has_one_fault: bool, rng: &mut SeededRng) -> Result<Arc<Graph>> {
    let plan = PLANS[rng.below(PLANS.len())];
    let count: usize = plan.iter().sum();
    let names = ["S"].iter().chain(&NAMES[..count - 2]).chain(&["G"]);
    let places = (0_u8..).zip(plan).flat_map(|(col, &rows)| {
        (0..rows).map(move |row| [f64::from(col) * 120.0, ((rows - 1) as f64 / 2.0 - row as f64) * 84.0])
    });
    let vertices: Vec<Vertex> =
        names.zip(places).map(|(name, pos)| Vertex { name: (*name).into(), pos: Some(pos) }).collect();
    let mut pairs = Vec::new();
    let mut first = 0;
    for sizes in plan.windows(2) {
        let (next, end) = (first + sizes[0], first + sizes[0] + sizes[1]);
        pairs.extend((first + 1..next).filter(|_| rng.below(3) > 0).map(|vertex| (vertex - 1, vertex)));
        let (mut left, mut right) = (first, next);
        while left < next && right < end {
            pairs.push((left, right));
            let goes_left = right + 1 == end || left + 1 < next && rng.below(2) == 0;
            *(if goes_left { &mut left } else { &mut right }) += 1;
        }
        first = next;
    }
    pairs.sort_unstable();
    let (mut graph, mut discounted) = (Graph::new(false, vertices.clone())?, Graph::new(false, vertices)?);
    for (from, to) in pairs {
        let cost = 1 + rng.below(9);
        graph.edges.push(Edge::new(from, to, (cost as u32).into()));
        discounted.edges.push(Edge::new(from, to, ((cost - rng.below(cost.min(5))) as u32).into()));
    }
    let (at_fault, kind_of_fault) = (has_one_fault.then(|| 1 + rng.below(count - 2)), estimates);
    let (true_distances, low_distances) = (graph.distances_to(&[count - 1]), discounted.distances_to(&[count - 1]));
    let estimate = |vertex: usize| {
        let estimates = if at_fault.is_none_or(|it| it == vertex) { kind_of_fault } else { Estimates::Consistent };
        // True distances under lower costs are consistent.
        let distance = if estimates == Estimates::Consistent { low_distances[vertex] } else { true_distances[vertex] };
        let distance = distance.unwrap_or_default().whole_part();
        Cost::from(match estimates {
            _ if distance == 0 => 0,
            Estimates::Consistent => distance,
            Estimates::Admissible if rng.below(2) == 0 => distance,
            Estimates::Admissible => 1 + rng.below(distance),
            Estimates::Neither => (distance + rng.below(10)).saturating_sub(4).max(1),
        } as u32)
    };
    let h = (0..count).map(estimate).map(Number::exact).map(Some).collect();
    graph.estimates.insert("h".into(), Ok(h));
    (graph.start, graph.goals) = (Some("S".into()), vec!["G".into()]);
    Ok(Arc::new(graph))
}

fn as_dot(graph: &Graph) -> String {
    let (keyword, arrow) = if graph.directed { ("digraph", "->") } else { ("graph", "--") };
    let mut dot = format!("{keyword} {{\n    start=S\n    goal=G\n");
    for (vertex, h) in graph.vertices().zip(graph.estimate("h").unwrap_or_default()) {
        let [x, y] = vertex.pos.unwrap_or_default();
        _ = writeln!(dot, "    {} [h={}, pos=\"{x},{y}\"]", vertex.name, h.value);
    }
    for (from, to, cost) in graph.edges() {
        _ = writeln!(dot, "    {} {arrow} {} [cost={cost}]", graph.name(from), graph.name(to));
    }
    dot + "}\n"
}
