//! Weighted graphs, in words and pictures.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::OnceLock;

use super::drawing::Drawing;
use super::heuristic;
use super::soundness::soundness;
use crate::base::error::Result;
use crate::base::words::{capitalized, counted, separator_for, spelled_out};
use crate::problems::graph::{EdgeOrder, GraphProblem};
use crate::problems::{Description, Faults, HeuristicFn, Map, Move, MoveWords, ProblemConventions, Soundness, State};
use crate::search::Cost;
use crate::typeset::document::{Block, PRINT_AREA, Table};
use crate::typeset::figure::Figure;
use crate::typeset::prose::{Parts, Prose, bold, literal, prose, unbroken};

/// Larger graphs are not listed node by node.
const MOST_LISTED: usize = 40;
/// As many nodes as can be drawn.
const MOST_ORDERS: usize = 200;

/// The description of one search problem on a graph.
pub(crate) struct Graphs<'a> {
    problem: Cow<'a, GraphProblem>,
    drawing: OnceLock<Option<Drawing>>,
    /// The names of the moves that have any, by their ends and their cost.
    actions: HashMap<(usize, usize, Cost), Vec<&'a str>>,
    has_unit_costs: bool,
}

impl<'a> Graphs<'a> {
    pub fn new(problem: &'a GraphProblem) -> Self {
        let mut actions: HashMap<_, Vec<&str>> = HashMap::new();
        for (from, to, edge) in problem.graph.moves() {
            if let Some(action) = &edge.action {
                actions.entry((from, to, edge.cost.value)).or_default().push(action);
            }
        }
        let has_unit_costs = problem.graph.has_unit_costs();
        Self { problem: Cow::Borrowed(problem), drawing: OnceLock::new(), actions, has_unit_costs }
    }

    /// A log cannot tell apart two moves with the same ends and cost, so they are named together.
    fn action(&self, from: usize, to: usize, cost: Cost) -> Option<Prose> {
        Some(self.actions.get(&(from, to, cost))?.iter().take(4).map(|&action| literal(action)).listed("or"))
    }

    /// `Sibiu (140)`, or `suck → clean`.
    fn exit(&self, from: usize, to: usize, cost: Cost) -> Prose {
        let action = self.action(from, to, cost).map(|action| prose!("{} → ", action)).unwrap_or_default();
        let cost = if self.has_unit_costs { String::new() } else { format!(" ({cost})") };
        prose!("{}{}{cost}", action, self.called(to))
    }

    fn separator(&self) -> &'static str {
        separator_for(self.problem.graph.vertices().map(|vertex| &vertex.name))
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

    fn drawing(&self) -> Option<&Drawing> {
        self.drawing.get_or_init(|| Drawing::new(&self.problem)).as_ref()
    }

    /// `neighbours` gives those of a vertex in order, each with what to call it.
    fn order_of(&self, noun: &str, neighbours: impl Fn(usize) -> Vec<(usize, Prose)>) -> Option<Prose> {
        let graph = &self.problem.graph;
        let lists = || (0..graph.len()).map(|vertex| (vertex, neighbours(vertex))).filter(|(_, list)| list.len() > 1);
        if lists().all(|(_, list)| list.is_sorted_by_key(|(other, _)| graph.name(*other))) {
            return Some(prose!("A node's {noun} are generated in alphabetical order."));
        }
        let order = |(vertex, list): (usize, Vec<(usize, Prose)>)| {
            prose!("{}: {}", bold(self.called(vertex)), list.into_iter().map(|(_, label)| label).joined(", "))
        };
        let orders: Vec<Prose> = lists().map(order).collect();
        (orders.len() <= MOST_ORDERS)
            .then(|| prose!("{} are generated in this order. {}.", capitalized(noun), orders.joined("; ")))
    }

    fn listing(&self) -> Block {
        let problem = &self.problem;
        let has_h = (0..problem.graph.len()).any(|vertex| problem.shown_h(vertex).is_some());
        let row = |vertex| {
            let exits = problem.exits(vertex).iter().map(|&(to, cost)| self.exit(vertex, to, cost));
            let estimate = has_h.then(|| problem.shown_h(vertex).map(|h| prose!("{h}")).unwrap_or_default());
            [self.called(vertex)].into_iter().chain(estimate).chain([exits.joined(self.separator())]).collect()
        };
        let exits = if self.has_unit_costs { "Leads to" } else { "Leads to (cost)" };
        let titles = ["Node"].into_iter().chain(has_h.then_some(">h")).chain([exits]);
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

    fn show_estimates(&mut self, estimate: &dyn Fn(&str) -> Option<Cost>) {
        let estimates = self.problem.graph.vertices().map(|vertex| estimate(&vertex.name)).collect();
        self.problem.to_mut().own_estimates = Some(estimates);
    }

    fn calls_breadth_first_blind(&self) -> bool {
        false
    }

    fn conventions(&self) -> ProblemConventions {
        let order = match self.problem.order {
            EdgeOrder::File => "successors in the order of the edges",
            EdgeOrder::Alphabetical => "successors in alphabetical order",
        };
        let edges = match &self.problem.graph {
            graph if !graph.directed => " on two-way edges",
            // A named move is one way by its nature.
            graph if graph.has_actions() => "",
            _ => " on one-way edges",
        };
        ProblemConventions {
            goal: prose!("from {} to {}{edges}", self.called(self.problem.start), self.goals()),
            move_order: order.into(),
        }
    }

    fn statement(&self, _: &str) -> Vec<Block> {
        let graph = &self.problem.graph;
        let mut blocks = vec![Block::Paragraph(prose!(
            "Find a path from {} to {} in a graph of {} and {}. Each edge {}, and can be followed {}.",
            bold(self.called(self.problem.start)),
            bold(self.goals()),
            counted(graph.len(), "node"),
            counted(graph.edges().len(), "edge"),
            if self.has_unit_costs { "costs 1" } else { "has a cost" },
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
        let exits = |vertex| {
            let label = |to, cost| self.action(vertex, to, cost).unwrap_or_else(|| self.called(to));
            self.problem.exits(vertex).iter().map(|&(to, cost)| (to, label(to, cost))).collect()
        };
        self.order_of("successors", exits).map(Block::Paragraph)
    }

    fn order_of_predecessors(&self) -> Prose {
        let entrances =
            |vertex| self.problem.entrances(vertex).iter().map(|&(from, _)| (from, self.called(from))).collect();
        self.problem.graph.directed.then(|| self.order_of("predecessors", entrances)).flatten().unwrap_or_default()
    }

    fn heuristic_lesson(&self, _: State<'_>) -> Vec<Block> {
        let start = self.problem.start;
        vec![Block::Paragraph(match self.problem.heuristic {
            None => "The nodes have no estimates, so h is 0 everywhere.".into(),
            Some(_) => prose!(
                "Each node comes with an estimate h of the cost from there to the goal. For the start, {}, {}.",
                self.called(start),
                bold(unbroken(prose!("h = {}", self.problem.h(start))))
            ),
        })]
    }

    fn has_names(&self) -> bool {
        true
    }

    fn named_heuristic(&self, heuristic: &str) -> Result<HeuristicFn> {
        let graph = self.problem.graph.clone();
        let values = heuristic::values(&graph, &heuristic::parse(&graph, heuristic)?)?;
        Ok(Box::new(move |name| graph.number(name).map_or(Cost::ZERO, |vertex| values[vertex].value)))
    }

    fn words_for(&self, step: Move<'_>) -> Cow<'_, MoveWords> {
        let graph = &self.problem.graph;
        let to = literal(step.action);
        let action = graph
            .number(step.from)
            .zip(graph.number(step.action))
            .and_then(|(from, to)| self.action(from, to, step.cost));
        let Some(action) = action else {
            let cost = prose!("{}", step.cost);
            return Cow::Owned(MoveWords {
                heading: prose!("cost {}", cost),
                edge: cost,
                doing: prose!("Going to {}", to),
                name: to,
            });
        };
        let with_cost = if self.has_unit_costs { action.clone() } else { prose!("{}, cost {}", action, step.cost) };
        Cow::Owned(MoveWords {
            heading: with_cost.clone(),
            edge: with_cost,
            doing: prose!("The move “{}”", action),
            name: action,
        })
    }

    fn counts_moves(&self) -> bool {
        self.has_unit_costs && !self.actions.is_empty()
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
        soundness(&self.problem, path)
    }

    fn draw_faults(&self, faults: &Faults<'_>) -> Option<Figure> {
        Some(self.drawing()?.with_faults(&self.problem, faults))
    }

    fn map(&self, path: &[&str]) -> Option<Map> {
        let graph = &self.problem.graph;
        let path: Vec<usize> = path.iter().filter_map(|name| graph.number(name)).collect();
        Some(Map {
            figure: self.drawing()?.figure(&self.problem, &path),
            vertices: graph.vertices().map(|vertex| vertex.name.clone()).collect(),
            edges: graph.edges().collect(),
            directed: graph.directed,
        })
    }
}
