//! The rules of search, restated as plainly as possible. Nothing here is shared with the engine.

use tiletrace::{Algorithm, Duplicates, GoalTest, Rules, TieBreak};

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
}

#[derive(Default)]
struct Counts {
    expanded: u64,
    taken: u64,
    generated: u64,
    duplicates: u64,
    max_open: usize,
}

enum End {
    Goal(usize),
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
        let end = if search.deepens() { search.passes() } else { search.pass() };
        search.finish(&end)
    })
}

impl Search<'_> {
    fn deepens(&self) -> bool {
        [Algorithm::IterativeDeepening, Algorithm::IdaStar].contains(&self.rules.algorithm)
    }

    fn is_allowed(&self) -> bool {
        let is_tree_search = [Duplicates::Path, Duplicates::Parent, Duplicates::None].contains(&self.duplicates());
        match self.rules.depth_limit {
            Some(_) => is_tree_search && !self.deepens(),
            None => is_tree_search || !self.deepens(),
        }
    }

    fn duplicates(&self) -> Duplicates {
        self.rules.duplicates.unwrap_or(match self.rules.algorithm {
            _ if self.rules.depth_limit.is_some() => Duplicates::Path,
            Algorithm::AStar | Algorithm::UniformCost => Duplicates::Reopen,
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
        let (h, f) = match self.rules.algorithm {
            Algorithm::AStar | Algorithm::IdaStar => (estimate, g + self.rules.weight.to_f64() * estimate),
            Algorithm::Greedy => (estimate, estimate),
            Algorithm::UniformCost => (0.0, g),
            Algorithm::BreadthFirst | Algorithm::IterativeDeepening => (0.0, depth.into()),
            Algorithm::DepthFirst => (0.0, 0.0 - f64::from(depth)),
            other => unimplemented!("{other}"),
        };
        Node { from, state, depth, g, h, f }
    }

    fn rank(&self, id: usize) -> impl PartialOrd {
        let node = self.nodes[id];
        let first = if self.deepens() { -f64::from(node.depth) } else { node.f };
        let tie = match self.rules.tie_break {
            TieBreak::LowH if !self.deepens() => (node.h, None),
            TieBreak::LowH | TieBreak::Fifo => (0.0, None),
            TieBreak::Lifo => (-(id as f64), None),
            TieBreak::Alphabetical => (0.0, Some(label(node.state).to_string())),
            TieBreak::Numeric => (label(node.state) as f64, None),
            other => unimplemented!("{other}"),
        };
        (first, tie, id)
    }

    fn best(&self) -> Option<usize> {
        self.open.iter().copied().min_by(|&one, &other| self.rank(one).partial_cmp(&self.rank(other)).unwrap())
    }

    /// The node, then its ancestors.
    fn path(&self, id: usize) -> Vec<usize> {
        std::iter::successors(Some(id), |&id| self.nodes[id].from.map(|(parent, _)| parent)).collect()
    }

    fn passes(&mut self) -> End {
        let mut bound = self.node(None, 0).f;
        loop {
            self.lines.push(format!("iteration {bound}"));
            self.bound = Some(bound);
            match self.pass() {
                End::Failure("Cutoff") => bound = self.left_out.drain(..).fold(f64::INFINITY, f64::min),
                end => return end,
            }
        }
    }

    fn pass(&mut self) -> End {
        let depth_limit = match self.rules.algorithm {
            Algorithm::IterativeDeepening => self.bound.map(|bound| bound as u32),
            _ => self.rules.depth_limit,
        };
        if let Some(goal) = self.generate(self.node(None, 0)) {
            return End::Goal(goal);
        }
        while let Some(id) = self.best() {
            let node = self.nodes[id];
            let expanded_before = self.closed.iter().copied().find(|&other| self.nodes[other].state == node.state);
            if self.graph.goals.contains(&node.state) {
                self.counts.taken += 1;
                return End::Goal(id);
            } else if depth_limit == Some(node.depth) {
                self.take("discard Depth", id);
                self.left_out.push(f64::from(node.depth + 1));
            } else if let Some(earlier) = expanded_before.filter(|_| self.duplicates() == Duplicates::Expanded) {
                self.take(&format!("discard Duplicate {{ earlier: {earlier} }}"), id);
                self.counts.duplicates += 1;
            } else if self.rules.max_expansions == Some(self.counts.expanded) {
                return End::Failure("Limit(Expansions)");
            } else if let Some(goal) = self.expand(id) {
                return End::Goal(goal);
            }
        }
        End::Failure(if self.left_out.is_empty() { "Exhausted" } else { "Cutoff" })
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
    fn expand(&mut self, id: usize) -> Option<usize> {
        self.take("expand", id);
        self.counts.expanded += 1;
        self.closed.push(id);
        let state = self.nodes[id].state;
        let mut exits = self.graph.edges.iter().enumerate().filter(|(_, edge)| edge.0 == state);
        exits.find_map(|(edge, &(_, to, _))| self.generate(self.node(Some((id, edge)), to)))
    }

    /// The node with the same state that the duplicates rule looks at.
    fn earlier(&self, node: Node) -> Option<usize> {
        let ancestors = node.from.map(|(parent, _)| self.path(parent)).unwrap_or_default();
        let candidates = match self.duplicates() {
            Duplicates::Reopen | Duplicates::Closed | Duplicates::Seen => (0..self.nodes.len()).rev().collect(),
            Duplicates::Path => ancestors,
            Duplicates::Parent => ancestors.into_iter().skip(1).take(1).collect(),
            Duplicates::Expanded | Duplicates::None => Vec::new(),
            other => unimplemented!("{other}"),
        };
        candidates.into_iter().find(|&other| self.nodes[other].state == node.state)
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
        let Node { from, state, g, h, f, .. } = node;
        self.lines.push(format!("generate from {from:?} state {state} g {g} h {h} f {f} {fate}"));
        self.counts.generated += u64::from(from.is_some());
        if is_opened {
            self.nodes.push(node);
            self.open.push(id);
            self.counts.max_open = self.counts.max_open.max(self.open.len());
        }
        (is_opened && self.rules.goal_test == GoalTest::Generate && self.graph.goals.contains(&state)).then_some(id)
    }

    fn finish(mut self, end: &End) -> Vec<String> {
        let (outcome, solution) = match *end {
            End::Goal(id) => {
                self.report("goal", id);
                let edges = self.path(id).into_iter().rev().filter_map(|id| Some(self.nodes[id].from?.1));
                let moves = edges.map(|edge| (edge, self.graph.edges[edge].1, self.graph.edges[edge].2));
                ("Solved", Some((self.nodes[id].g, moves.collect::<Vec<_>>())))
            }
            End::Failure(outcome) => (outcome, None),
        };
        let Counts { expanded, taken, generated, duplicates, max_open } = self.counts;
        let counts = [expanded, taken, generated, self.nodes.len() as u64, duplicates, max_open as u64];
        self.lines.push(format!("{outcome} {solution:?} {counts:?}"));
        self.lines
    }
}
