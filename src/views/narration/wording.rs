//! The words for a search's rules and for a node's figures.

use super::{Conventions, Formula, Outline, Takes};
use crate::base::words::{capitalized, counted};
use crate::problems::{Description, Move, MoveWords, Notation, ProblemConventions, State};
use crate::search::{Algorithm, Cost, Duplicates, GoalTest, NodeId, Rules, TieBreak, Values};
use crate::setup::Setup;
use crate::trace::{Generation, Replay, StateId};
use crate::typeset::prose::{Node, Prose, bold, prose, unbroken};

/// The source of every phrase about one search. It joins what is known of the algorithm to the problem's description.
pub(crate) struct Wording<'a> {
    pub setup: &'a Setup,
    pub rules: &'a Rules,
    pub outline: Outline,
    pub description: Box<dyn Description + 'a>,
}

pub(crate) fn tie_rule(tie_break: TieBreak) -> &'static str {
    match tie_break {
        TieBreak::LowH => "ties go to lower h, then the older node",
        TieBreak::Fifo => "ties go to the older node",
        TieBreak::Lifo => "ties go to the newer node",
        TieBreak::Alphabetical => "ties go in alphabetical order",
        TieBreak::Numeric => "ties go in numerical order, the blank as 0",
    }
}

impl<'a> Wording<'a> {
    pub fn new(setup: &'a Setup, notation: Notation) -> Self {
        Self {
            setup,
            rules: &setup.rules,
            outline: Outline::of(setup.rules.algorithm),
            description: setup.problem.describe(notation),
        }
    }

    pub fn is_informed(&self) -> bool {
        self.rules.algorithm.is_informed()
    }

    /// `title`, which names the algorithm, with `Weighted` before it if need be.
    pub fn weighted(&self, title: &str) -> String {
        if self.rules.algorithm.adds_g_and_h() && self.rules.weight != Cost::ONE {
            format!("Weighted {title}")
        } else {
            title.into()
        }
    }

    /// `A* with Manhattan distance`.
    pub fn method(&self) -> Prose {
        let algorithm = self.weighted(self.outline.title) + &self.weight_in_brackets();
        if self.is_informed() {
            prose!("{algorithm} with {}", self.description.heuristic_title())
        } else {
            algorithm.into()
        }
    }

    /// With a space before it; nothing for the usual weight.
    pub fn weight_in_brackets(&self) -> String {
        if self.rules.weight == Cost::ONE { String::new() } else { format!(" (W = {})", self.rules.weight) }
    }

    pub fn title(&self) -> Prose {
        match &self.setup.name {
            Some(name) => prose!("{}: {}", capitalized(name), self.method()),
            None => self.method(),
        }
    }

    /// The right-hand side of `f = …`.
    pub fn formula(&self) -> String {
        match self.outline.formula {
            Formula::GPlusH if self.rules.weight == Cost::ONE => "g + h".into(),
            Formula::GPlusH => format!("g + {}×h", self.rules.weight),
            Formula::H => "h".into(),
            Formula::G => "g".into(),
            Formula::Depth => "depth".into(),
        }
    }

    /// `g + h = f`, for a legend, where [`sum`](Self::sum) does not explain itself.
    pub fn key_to_sum(&self) -> Option<String> {
        self.rules.algorithm.adds_g_and_h().then(|| format!("{} = f", self.formula()))
    }

    /// Whether nodes are told apart by depth, so that an f would say nothing more.
    pub fn goes_by_depth(&self) -> bool {
        match self.outline.formula {
            Formula::Depth => true,
            Formula::GPlusH | Formula::H | Formula::G => false,
        }
    }

    pub fn choice_rule(&self) -> &'static str {
        match self.outline.takes {
            Takes::Shallowest => "the shallowest node",
            Takes::Deepest => "the deepest node",
            Takes::LowestF => "the node with the lowest f",
        }
    }

    pub fn tie_rule(&self) -> &'static str {
        tie_rule(self.rules.effective_tie_break())
    }

    /// The conventions that decide the numbers, on one line.
    pub fn conventions(&self) -> Prose {
        self.each_convention().line()
    }

    pub fn each_convention(&self) -> Conventions {
        let duplicates = match self.rules.duplicates() {
            Duplicates::Reopen => "repeats dropped unless cheaper",
            Duplicates::Closed => "repeats dropped unless cheaper and still open",
            Duplicates::Seen => "repeats always dropped",
            Duplicates::Expanded => "no state expanded twice",
            Duplicates::Path => "repeats dropped only on their own path",
            Duplicates::Parent => "no move undone",
            Duplicates::None => "repeats kept",
        };
        let goal_test = match self.rules.goal_test {
            GoalTest::Expand => "goal tested when taken",
            GoalTest::Generate => "goal tested when generated",
        };
        let ProblemConventions { goal, move_order } = self.description.conventions();
        Conventions {
            goal,
            move_order,
            ties: self.tie_rule().into(),
            duplicates: duplicates.into(),
            goal_test: goal_test.into(),
            depth_limit: self.rules.depth_limit.map(|limit| prose!("depth limit {limit}")).unwrap_or_default(),
        }
    }

    /// How the algorithm works, in a few sentences.
    pub fn method_lesson(&self) -> Prose {
        let f = bold(unbroken(format!("f = {}", self.formula())));
        let g = if self.description.counts_moves() {
            "g is the number of moves made so far"
        } else {
            "g is the cost of the path so far"
        };
        let lists = "Nodes wait on the open list, numbered in the order that they enter it; an expanded node goes to \
             the closed list.";
        let choice = match self.rules.algorithm {
            Algorithm::AStar => {
                prose!("Each step takes the open node with the lowest {}, where {g} and h estimates the rest.", f)
            }
            Algorithm::Greedy => {
                prose!("Each step takes the open node with the lowest {}, whatever its path has cost.", f)
            }
            Algorithm::UniformCost => prose!("Each step takes the open node with the lowest {}, where {g}.", f),
            Algorithm::BreadthFirst => "Each step takes the shallowest open node.".into(),
            Algorithm::DepthFirst => "Each step takes the deepest open node.".into(),
            Algorithm::IterativeDeepening => {
                "Each step takes the deepest open node. A node at the depth bound is tested but not expanded; \
                 when the open list runs empty, a new pass begins from the start with the bound raised by 1."
                    .into()
            }
            Algorithm::IdaStar => prose!(
                "Each step takes the deepest open node. A successor is dropped if its {}, where {g}, is over the \
                 bound; when the open list runs empty, a new pass begins from the start with the least f that was \
                 over.",
                f
            ),
        };
        prose!("{lists} {}", choice)
    }

    /// `3 + 1 = 4`, or whatever else the algorithm goes by.
    pub fn sum(&self, values: Values) -> String {
        let Values { g, h, depth } = values;
        match self.outline.formula {
            Formula::GPlusH if self.rules.weight == Cost::ONE => {
                format!("{g} + {h} = {}", self.rules.f(values))
            }
            Formula::GPlusH => {
                format!("{g} + {}×{h} = {}", self.rules.weight, self.rules.f(values))
            }
            Formula::H => format!("h = {h}"),
            Formula::G => format!("g = {g}"),
            Formula::Depth => format!("depth {depth}"),
        }
    }

    /// `f = 3 + 1 = 4`, or the depth.
    pub fn f_line(&self, values: Values) -> String {
        if self.goes_by_depth() { self.sum(values) } else { format!("f = {}", self.sum(values)) }
    }

    /// `f = 4`, or the depth.
    pub fn f_value(&self, values: Values) -> String {
        if self.goes_by_depth() { self.sum(values) } else { format!("f = {}", self.rules.f(values)) }
    }

    pub fn h_line(&self, state: State<'_>, h: Cost) -> Prose {
        self.description.h_sum(state).map_or_else(|| prose!("h = {h}"), |sum| prose!("h\u{a0}=\u{a0}{sum} =\u{a0}{h}"))
    }

    /// `4 moves`, or `3 moves, at a cost of 450`.
    pub fn length(&self, moves: usize, cost: Cost) -> String {
        counted(moves, "move")
            + &if self.description.counts_moves() { String::new() } else { format!(", at a cost of {cost}") }
    }

    pub fn state<'r>(&self, replay: &'r Replay, state: StateId) -> State<'r> {
        State { spelling: replay.states().get(state), h_terms: self.is_informed().then(|| replay.h_terms(state)) }
    }

    /// `(4)`, or `Sibiu (1)`.
    pub fn mention(&self, replay: &Replay, node: NodeId) -> Prose {
        self.description
            .name(replay.spelling(node))
            .map_or_else(|| prose!("{}", Node(node)), |name| prose!("{}\u{a0}{}", name, Node(node)))
    }

    /// The move that made a successor; the start has none.
    pub fn move_to(&self, replay: &Replay, successor: &Generation) -> Option<MoveWords> {
        let parent = successor.parent?;
        let cost = successor.values.g.checked_sub(replay.node(parent).values.g).unwrap_or_default();
        Some(self.description.words_for(Move {
            from: replay.spelling(parent),
            action: replay.actions().get(successor.action),
            cost,
        }))
    }
}
