//! Weighted graphs, in words and pictures.

use std::cell::OnceCell;

use super::drawing::Drawing;
use crate::base::error::Result;
use crate::base::words::{counted, spelled_out};
use crate::problems::graph::{EdgeOrder, GraphProblem};
use crate::problems::{Description, HeuristicFn, Map, Move, MoveWords, ProblemConventions, Soundness, State};
use crate::search::Cost;
use crate::typeset::document::{Block, PRINT_AREA, Table};
use crate::typeset::prose::{Parts, Prose, bold, code, literal, prose};

/// Larger graphs are not listed node by node.
const MOST_LISTED: usize = 40;
/// As many nodes as can be drawn.
const MOST_ORDERS: usize = 200;

/// The description of one search problem on a graph.
pub(crate) struct Graphs<'a> {
    problem: &'a GraphProblem,
    drawing: OnceCell<Option<Drawing>>,
}

impl<'a> Graphs<'a> {
    pub fn new(problem: &'a GraphProblem) -> Self {
        Self { problem, drawing: OnceCell::new() }
    }

    fn called(&self, vertex: usize) -> Prose {
        literal(self.problem.graph.name(vertex))
    }

    fn goals(&self) -> Prose {
        match &self.problem.goals[..] {
            goals if goals.len() > 5 => prose!("any of {}", counted(goals.len(), "goal")),
            goals => goals.iter().map(|&goal| self.called(goal)).listed("or"),
        }
    }

    fn listing(&self) -> Block {
        let problem = self.problem;
        let row = |vertex| {
            let exits = problem.exits(vertex).iter().map(|&(to, cost)| prose!("{} ({cost})", self.called(to)));
            let estimate = problem.heuristic.as_ref().map(|_| prose!("{}", problem.h(vertex)));
            [self.called(vertex)].into_iter().chain(estimate).chain([exits.joined(", ")]).collect()
        };
        let titles = ["Node"].into_iter().chain(problem.heuristic.as_ref().map(|_| ">h")).chain(["Leads to (cost)"]);
        Block::Table(Table::new(titles).with_rows((0..problem.graph.len()).map(row)))
    }
}

impl Description for Graphs<'_> {
    fn heuristic_title(&self) -> Prose {
        match self.problem.heuristic.as_deref() {
            None => "h = 0".into(),
            Some("h") => "the given heuristic".into(),
            Some(attribute) => prose!("the heuristic “{attribute}”"),
        }
    }

    fn heuristic_short_title(&self) -> Option<Prose> {
        match self.problem.heuristic.as_deref() {
            None => Some(self.heuristic_title()),
            Some("h") => None,
            Some(attribute) => Some(prose!("“{attribute}”")),
        }
    }

    fn calls_breadth_first_blind(&self) -> bool {
        false
    }

    fn conventions(&self) -> ProblemConventions {
        let order = match self.problem.order {
            EdgeOrder::File => "successors in the order of the edges",
            EdgeOrder::Alphabetical => "successors in alphabetical order",
        };
        ProblemConventions {
            goal: prose!("from {} to {}", self.called(self.problem.start), self.goals()),
            move_order: order.into(),
        }
    }

    fn statement(&self, _: &str) -> Vec<Block> {
        let graph = &self.problem.graph;
        let mut blocks = vec![Block::Paragraph(prose!(
            "Find a path from {} to {} in a graph of {} and {}. Each edge has a cost, and can be followed {}.",
            bold(self.called(self.problem.start)),
            bold(self.goals()),
            counted(graph.len(), "node"),
            counted(graph.edges().len(), "edge"),
            if graph.directed { "one way only" } else { "either way" }
        ))];
        let listing = match graph.len().max(graph.edges().len() / 5) {
            ..=MOST_LISTED => self.listing(),
            _ => Block::Aside("The graph is too large to list.".into()),
        };
        blocks.push(match self.map(&[]) {
            Some(map) if map.figure.fits(PRINT_AREA) => Block::FigureOr(map.figure, vec![listing]),
            Some(map) => Block::FigureOr(
                map.figure,
                vec![Block::Aside("The graph is too large to draw on a page.".into()), listing],
            ),
            None => listing,
        });
        blocks
    }

    fn order_of_successors(&self) -> Option<Block> {
        let (problem, vertices) = (self.problem, 0..self.problem.graph.len());
        let names = |vertex| problem.exits(vertex).iter().map(|&(to, _)| problem.graph.name(to));
        if vertices.clone().all(|vertex| names(vertex).is_sorted()) {
            return Some(Block::paragraph("A node's successors are generated in alphabetical order."));
        }
        let order = |vertex| prose!("{}: {}", bold(self.called(vertex)), names(vertex).joined(", "));
        let orders: Vec<Prose> = vertices.filter(|&vertex| names(vertex).len() > 1).map(order).collect();
        (orders.len() <= MOST_ORDERS)
            .then(|| Block::Paragraph(prose!("Successors are generated in this order. {}.", orders.joined("; "))))
    }

    fn heuristic_lesson(&self, _: State<'_>) -> Vec<Block> {
        let start = self.problem.start;
        vec![Block::Paragraph(match self.problem.heuristic {
            None => "The nodes have no estimates, so h is 0 everywhere.".into(),
            Some(_) => prose!(
                "Each node comes with an estimate h of the cost from there to the goal. For the start, {}, {}.",
                self.called(start),
                bold(prose!("h = {}", self.problem.h(start)))
            ),
        })]
    }

    fn name(&self, spelling: &str) -> Option<Prose> {
        Some(literal(spelling))
    }

    fn named_heuristic(&self, heuristic: &str) -> Result<HeuristicFn> {
        let graph = self.problem.graph.clone();
        let values = graph.estimate(heuristic)?.to_vec();
        Ok(Box::new(move |name| graph.number(name).map_or(Cost::ZERO, |vertex| values[vertex])))
    }

    fn words_for(&self, step: Move<'_>) -> MoveWords {
        let name = literal(step.action);
        MoveWords {
            heading: prose!("cost {}", step.cost),
            edge: prose!("{}", step.cost),
            doing: prose!("Going to {}", name),
            name,
        }
    }

    fn counts_moves(&self) -> bool {
        false
    }

    fn h_is_zero(&self) -> bool {
        self.problem.heuristic.is_none()
    }

    fn first_goal_generated_is_cheapest(&self) -> bool {
        false
    }

    fn has_equal_costs(&self) -> bool {
        let mut costs = self.problem.graph.edges().map(|(.., cost)| cost);
        costs.next().is_none_or(|first| costs.all(|cost| cost == first))
    }

    fn ways_on(&self, spelling: &str) -> Prose {
        match self.problem.graph.number(spelling).map_or(0, |vertex| self.problem.exits(vertex).len()) {
            0 => "No edge leads on from it.".into(),
            1 => "One edge leads on from it.".into(),
            count => prose!("There are {} edges to follow.", spelled_out(count)),
        }
    }

    fn soundness(&self, path: &[(&str, Cost)]) -> Soundness {
        let problem = self.problem;
        let at_goals = problem.goals.iter().map(|&goal| (goal, Cost::ZERO));
        let beside_goals =
            problem.graph.arcs().filter(|&(_, to, _)| problem.ends_at(to)).map(|(from, _, cost)| (from, cost));
        let on_path = path.iter().filter_map(|&(name, left)| Some((problem.graph.number(name)?, left)));
        if let Some((vertex, left)) =
            at_goals.chain(beside_goals).chain(on_path).find(|&(vertex, left)| problem.h(vertex) > left)
        {
            let (name, h) = (self.called(vertex), problem.h(vertex));
            return Soundness::Overestimates(prose!(
                "The heuristic overestimates: at {} it is {h}, but the goal can be reached for {left}.",
                name
            ));
        }
        problem.inconsistent_arcs().next().map_or(Soundness::Consistent, |(from, to, cost)| {
            Soundness::Inconsistent(prose!(
                "The heuristic is not consistent: from {} to {} it falls from {} to {}, over an edge that costs only \
                 {cost} ({} checks every node).",
                self.called(from),
                self.called(to),
                problem.h(from),
                problem.h(to),
                code("tiletrace audit")
            ))
        })
    }

    fn map(&self, path: &[&str]) -> Option<Map> {
        let graph = &self.problem.graph;
        let path: Vec<usize> = path.iter().filter_map(|name| graph.number(name)).collect();
        Some(Map {
            figure: self.drawing.get_or_init(|| Drawing::new(self.problem)).as_ref()?.figure(self.problem, &path),
            vertices: graph.vertices().map(|vertex| vertex.name.clone()).collect(),
            edges: graph.edges().collect(),
            directed: graph.directed,
        })
    }
}
