//! The rules of search, restated as plainly as possible. Nothing here is shared with the engine.

mod loops;

use tiletrace::{Algorithm, Climb, Duplicates, GoalTest, Rules, Side, TieBreak};

/// States are numbered from 0, the start. Costs are halves, which floating point holds exactly.
#[derive(Debug, Clone)]
pub struct Graph {
    /// From, to and cost. A move is named by its place in this list.
    pub edges: Vec<(usize, usize, f64)>,
    pub estimates: Vec<f64>,
    pub goals: Vec<usize>,
}

/// These numbers sort one way as text and another as numbers, and neither is the order of the states.
pub fn label(state: usize) -> usize {
    [30, 4, 100, 21, 9, 55, 7, 12][state]
}

#[derive(Clone, Copy)]
struct Node {
    /// The parent and the move.
    from: Option<(usize, usize)>,
    state: usize,
    depth: u32,
    g: f64,
    h: f64,
    f: f64,
    side: Option<Side>,
}

#[derive(Default)]
struct Counts {
    expanded: u64,
    taken: u64,
    generated: u64,
    duplicates: u64,
    max_open: usize,
    pruned: u64,
}

enum End {
    Goal(usize),
    /// The forward node and the backward node.
    Meeting(usize, usize),
    Failure(&'static str),
}

struct Search<'a> {
    graph: &'a Graph,
    rules: Rules,
    nodes: Vec<Node>,
    open: Vec<usize>,
    closed: Vec<usize>,
    bound: Option<f64>,
    left_out: Vec<f64>,
    counts: Counts,
    lines: Vec<String>,
}

/// A line for each event and one for the result, or nothing if the rules must be refused.
pub fn search(graph: &Graph, rules: Rules) -> Option<Vec<String>> {
    let (nodes, open, closed, bound, left_out, counts, lines) = Default::default();
    let mut search = Search { graph, rules, nodes, open, closed, bound, left_out, counts, lines };
    search.is_allowed().then(|| {
        let end = search.run();
        search.finish(&end)
    })
}

impl Search<'_> {
    fn deepens(&self) -> bool {
        [Algorithm::IterativeDeepening, Algorithm::IdaStar].contains(&self.rules.algorithm)
    }

    fn is_allowed(&self) -> bool {
        let is_tree_search = [Duplicates::Path, Duplicates::Parent, Duplicates::None].contains(&self.duplicates());
        let replaces = [Duplicates::Reopen, Duplicates::Closed].contains(&self.duplicates());
        let Rules { algorithm, width, climb, bound, depth_limit, goal_test, .. } = self.rules;
        let (is_unlimited, tests_late) = (depth_limit.is_none(), goal_test == GoalTest::Expand);
        let suits_algorithm = match algorithm {
            Algorithm::IterativeDeepening | Algorithm::IdaStar => is_tree_search && is_unlimited,
            Algorithm::DepthFirstBranchAndBound => is_tree_search && tests_late,
            Algorithm::RecursiveBestFirst => is_tree_search && tests_late && is_unlimited,
            Algorithm::Bidirectional => replaces && tests_late && !self.graph.goals.is_empty(),
            _ => self.width().is_none() || !replaces,
        };
        let takes_width = [Algorithm::AStar, Algorithm::Greedy, Algorithm::Beam].contains(&algorithm);
        suits_algorithm
            && (is_unlimited || is_tree_search)
            && width.is_none_or(|width| width > 0 && takes_width)
            && (climb.is_none() || algorithm == Algorithm::HillClimbing)
            && (bound.is_none() || algorithm == Algorithm::DepthFirstBranchAndBound)
    }

    fn width(&self) -> Option<u32> {
        match self.rules.algorithm {
            Algorithm::HillClimbing => (self.rules.climb != Some(Climb::Backtrack)).then_some(1),
            Algorithm::Beam => self.rules.width.or(Some(2)),
            _ => self.rules.width,
        }
    }

    fn duplicates(&self) -> Duplicates {
        self.rules.duplicates.unwrap_or(match self.rules.algorithm {
            _ if self.rules.depth_limit.is_some() || self.rules.width.is_some() => Duplicates::Path,
            Algorithm::AStar | Algorithm::UniformCost | Algorithm::Bidirectional => Duplicates::Reopen,
            Algorithm::Greedy => Duplicates::Closed,
            Algorithm::BreadthFirst => Duplicates::Seen,
            Algorithm::DepthFirst => Duplicates::Expanded,
            _ => Duplicates::Path,
        })
    }

    fn node(&self, from: Option<(usize, usize)>, state: usize) -> Node {
        let (depth, g) = from.map_or((0, 0.0), |(parent, edge)| {
            (self.nodes[parent].depth + 1, self.nodes[parent].g + self.graph.edges[edge].2)
        });
        let estimate = self.graph.estimates[state];
        let sum = g + self.rules.weight.to_f64() * estimate;
        let (h, f) = match self.rules.algorithm {
            Algorithm::AStar | Algorithm::IdaStar | Algorithm::DepthFirstBranchAndBound => (estimate, sum),
            Algorithm::RecursiveBestFirst => (estimate, from.map_or(sum, |(parent, _)| sum.max(self.nodes[parent].f))),
            Algorithm::Greedy | Algorithm::HillClimbing | Algorithm::Beam => (estimate, estimate),
            Algorithm::UniformCost | Algorithm::Bidirectional => (0.0, g),
            Algorithm::BreadthFirst | Algorithm::IterativeDeepening => (0.0, depth.into()),
            Algorithm::DepthFirst => (0.0, 0.0 - f64::from(depth)),
            other => unimplemented!("{other}"),
        };
        Node { from, state, depth, g, h, f, side: from.and_then(|(parent, _)| self.nodes[parent].side) }
    }

    fn rank(&self, id: usize) -> impl PartialOrd {
        let node = self.nodes[id];
        let depth = f64::from(node.depth);
        let (first, h) = match self.rules.algorithm {
            Algorithm::IterativeDeepening | Algorithm::IdaStar | Algorithm::DepthFirstBranchAndBound => {
                ((-depth, 0.0), 0.0)
            }
            Algorithm::RecursiveBestFirst => ((0.0, node.f), 0.0),
            Algorithm::HillClimbing => ((-depth, node.f), node.h),
            Algorithm::Beam => ((depth, 0.0), node.h),
            _ => ((0.0, node.f), node.h),
        };
        let tie = match self.rules.tie_break {
            TieBreak::LowH => (h, None),
            TieBreak::LowG => (node.g, None),
            TieBreak::Fifo => (0.0, None),
            TieBreak::Lifo => (-(id as f64), None),
            TieBreak::Alphabetical => (0.0, Some(label(node.state).to_string())),
            TieBreak::Numeric => (label(node.state) as f64, None),
            other => unimplemented!("{other}"),
        };
        (first, tie, id)
    }

    /// The open nodes that pass the test, the first in rank first.
    fn ranked(&self, test: impl Fn(Node) -> bool) -> Vec<usize> {
        let mut open: Vec<usize> = self.open.iter().copied().filter(|&id| test(self.nodes[id])).collect();
        open.sort_by(|&one, &other| self.rank(one).partial_cmp(&self.rank(other)).unwrap());
        open
    }

    /// The node, then its ancestors.
    fn path(&self, id: usize) -> Vec<usize> {
        std::iter::successors(Some(id), |&id| self.nodes[id].from.map(|(parent, _)| parent)).collect()
    }

    fn report(&mut self, event: &str, id: usize) {
        self.lines.push(format!("{event} node {id} state {} f {}", self.nodes[id].state, self.nodes[id].f));
    }

    fn take(&mut self, event: &str, id: usize) {
        self.open.retain(|&other| other != id);
        self.counts.taken += 1;
        self.report(event, id);
    }

    /// Returns a goal that ends the search.
    fn expand(&mut self, id: usize, limit: Option<f64>) -> Option<usize> {
        let Node { state, side, .. } = self.nodes[id];
        self.take(&format!("expand {side:?} limit {limit:?}"), id);
        self.counts.expanded += 1;
        self.closed.push(id);
        let edges = self
            .graph
            .edges
            .iter()
            .map(|&(from, to, _)| if side == Some(Side::Backward) { (to, from) } else { (from, to) });
        let mut exits = edges.enumerate().filter(|&(_, (from, _))| from == state);
        exits.find_map(|(edge, (_, to))| self.generate(self.node(Some((id, edge)), to)))
    }

    /// The node with the same state that the duplicates rule looks at.
    fn earlier(&self, node: Node) -> Option<usize> {
        let ancestors = node.from.map(|(parent, _)| self.path(parent)).unwrap_or_default();
        let candidates = match self.duplicates() {
            Duplicates::Reopen | Duplicates::Closed | Duplicates::Seen | Duplicates::Reached => {
                (0..self.nodes.len()).rev().collect()
            }
            Duplicates::Explored => self.closed.clone(),
            Duplicates::Path => ancestors,
            Duplicates::Parent => ancestors.into_iter().skip(1).take(1).collect(),
            Duplicates::Expanded | Duplicates::None => Vec::new(),
            other => unimplemented!("{other}"),
        };
        candidates
            .into_iter()
            .find(|&other| (self.nodes[other].state, self.nodes[other].side) == (node.state, node.side))
    }

    /// Returns the new node if it ends the search.
    fn generate(&mut self, node: Node) -> Option<usize> {
        let (id, earlier) = (self.nodes.len(), self.earlier(node));
        let is_cheaper = earlier.is_some_and(|earlier| node.g < self.nodes[earlier].g);
        let (fate, is_opened) = match (earlier, self.duplicates()) {
            (Some(earlier), Duplicates::Reopen | Duplicates::Closed) if is_cheaper && self.open.contains(&earlier) => {
                self.open.retain(|&other| other != earlier);
                (format!("Improved {{ node: {id}, earlier: {earlier} }}"), true)
            }
            (Some(earlier), Duplicates::Reopen) if is_cheaper => {
                (format!("Reopened {{ node: {id}, earlier: {earlier} }}"), true)
            }
            (Some(_), Duplicates::Reached) if is_cheaper => (format!("Opened {{ node: {id} }}"), true),
            (Some(earlier), _) => {
                self.counts.duplicates += 1;
                (format!("Duplicate {{ earlier: {earlier} }}"), false)
            }
            (None, _) if self.bound.is_some_and(|bound| node.f > bound) => {
                self.left_out.push(node.f);
                ("OverBound".into(), false)
            }
            (None, _) => (format!("Opened {{ node: {id} }}"), true),
        };
        let Node { from, state, g, h, f, side, .. } = node;
        self.lines.push(format!("generate {side:?} from {from:?} state {state} g {g} h {h} f {f} {fate}"));
        self.counts.generated += u64::from(from.is_some());
        if is_opened {
            self.nodes.push(node);
            self.open.push(id);
            self.counts.max_open = self.counts.max_open.max(self.open.len());
        }
        (is_opened && self.rules.goal_test == GoalTest::Generate && self.graph.goals.contains(&state)).then_some(id)
    }

    /// The cost, and each move with the state that it leads to and its own cost.
    fn solution(&mut self, forward: usize, backward: Option<usize>) -> (f64, Vec<(usize, usize, f64)>) {
        self.report(&format!("goal {:?}", self.nodes[forward].side), forward);
        let nodes = self.path(forward).into_iter().rev().chain(backward.into_iter().flat_map(|id| self.path(id)));
        let edges = nodes.filter_map(|id| Some(self.nodes[id].from?.1));
        let moves: Vec<_> = edges.map(|edge| (edge, self.graph.edges[edge].1, self.graph.edges[edge].2)).collect();
        (moves.iter().fold(0.0, |sum, step| sum + step.2), moves)
    }

    fn finish(mut self, end: &End) -> Vec<String> {
        let (outcome, solution) = match *end {
            End::Goal(id) => ("Solved", Some(self.solution(id, None))),
            End::Meeting(forward, backward) => ("Solved", Some(self.solution(forward, Some(backward)))),
            End::Failure(outcome) => (outcome, None),
        };
        let Counts { expanded, taken, generated, duplicates, max_open, pruned } = self.counts;
        let counts = [expanded, taken, generated, self.nodes.len() as u64, duplicates, max_open as u64, pruned];
        self.lines.push(format!("{outcome} {solution:?} {counts:?}"));
        self.lines
    }
}
