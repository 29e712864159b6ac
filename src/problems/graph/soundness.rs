//! What can be said of a graph's h without searching.

use super::number::Number;
use super::{Graph, GraphProblem, heuristic};
use crate::problems::Soundness;
use crate::search::Cost;
use crate::typeset::prose::{code, literal, prose};

/// `path` is the solution, if any: each state with the cost that remains from it.
///
/// A log does not say which numbers were rounded, and must be told as its problem is. So both go by
/// [`Graph::as_if_rounded`].
pub(super) fn soundness(problem: &GraphProblem, path: &[(&str, Cost)]) -> Soundness {
    let graph = &problem.graph.clone().as_if_rounded();
    let parsed = problem.heuristic.as_ref().and_then(|text| heuristic::parse(graph, text).ok());
    let Some(h) = parsed.and_then(|expression| heuristic::values(graph, &expression).ok()) else {
        return Soundness::Consistent;
    };
    let called = |vertex| literal(graph.name(vertex));
    if let Some((vertex, left)) =
        known_costs(problem, graph, path).find(|&(vertex, left)| h[vertex].at_least() > left.at_most())
    {
        return Soundness::Overestimates(prose!(
            "The heuristic overestimates: at {} it is {}, but the goal can be reached for {}.",
            called(vertex),
            h[vertex].value,
            left.value
        ));
    }
    let mut falls = graph.moves().filter(|&(from, to, edge)| h[from].at_least() > (edge.cost + h[to]).at_most());
    falls.next().map_or(Soundness::Consistent, |(from, to, edge)| {
        Soundness::Inconsistent(prose!(
            "The heuristic is not consistent: from {} to {} it falls from {} to {}, over an edge that costs only {} \
             ({} checks every node).",
            called(from),
            called(to),
            h[from].value,
            h[to].value,
            edge.cost.value,
            code("tiletrace audit")
        ))
    })
}

/// Vertices, each with the cost of some way from it to a goal.
fn known_costs<'a>(
    problem: &'a GraphProblem,
    graph: &'a Graph,
    path: &'a [(&str, Cost)],
) -> impl Iterator<Item = (usize, Number)> {
    let per_edge = graph.edges.first().map_or(Cost::ZERO, |edge| edge.cost.slack);
    let mut slacks: Vec<Cost> =
        std::iter::successors(Some(Cost::ZERO), |&slack| Some(slack + per_edge)).take(path.len()).collect();
    slacks.reverse();
    let on_path = path.iter().zip(slacks);
    let on_path = on_path.filter_map(|(&(name, value), slack)| Some((graph.number(name)?, Number { value, slack })));
    let at_goals = problem.goals.iter().map(|&goal| (goal, Number::default()));
    let beside_goals = graph.moves().filter(|&(_, to, _)| problem.ends_at(to)).map(|(from, _, edge)| (from, edge.cost));
    at_goals.chain(beside_goals).chain(on_path)
}
