//! The words for a search's rules and for a node's figures.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Conventions, Formula, Outline, Takes};
use crate::base::words::{capitalized, counted, separator_for};
use crate::problems::course::Vocabulary;
use crate::problems::{Description, Move, MoveWords, Notation, ProblemConventions, State};
use crate::search::{Climb, Cost, Counts, Duplicates, GoalTest, NodeId, Rules, Score, Side, TieBreak, Values};
use crate::setup::Setup;
use crate::trace::{Generation, Replay, StateId};
use crate::typeset::prose::{Node, Prose, plain, prose};

/// The source of every phrase about one search. It joins what is known of the algorithm to the problem's description.
pub(crate) struct Wording<'a> {
    pub setup: &'a Setup,
    pub rules: &'a Rules,
    pub outline: Outline,
    /// The course's, unless a program is to read them.
    pub words: Arc<Vocabulary>,
    /// For a search from both ends, the counts of a search from one, where they are known.
    pub one_way: Option<Counts>,
    pub description: Box<dyn Description + 'a>,
}

/// A node's numbers, with its f as it stands at some time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Scored {
    pub values: Values,
    /// Unless this is given, f follows from the values. Only RBFS makes it differ.
    f: Option<Score>,
}

impl From<Values> for Scored {
    fn from(values: Values) -> Self {
        Self { values, f: None }
    }
}

impl Scored {
    pub fn at(replay: &Replay, node: NodeId, time: usize) -> Self {
        Self { values: replay.node(node).values, f: Some(replay.f_at(node, time)) }
    }

    /// A successor, as the event with this index made it.
    pub fn as_made(replay: &Replay, made: &Generation, event: usize) -> Self {
        Self { values: made.values, f: Some(replay.f_in_event(event)) }
    }

    pub fn f(self, rules: &Rules) -> Score {
        self.f.unwrap_or_else(|| rules.f(self.values))
    }
}

pub(crate) fn tie_rule(tie_break: TieBreak) -> &'static str {
    match tie_break {
        TieBreak::LowH => "ties go to lower h, then the older node",
        TieBreak::LowG => "ties go to lower g, then the older node",
        TieBreak::Fifo => "ties go to the older node",
        TieBreak::Lifo => "ties go to the newer node",
        TieBreak::Alphabetical => "ties go in alphabetical order",
        TieBreak::Numeric => "ties go in numerical order, the blank as 0",
    }
}

/// `h = 1 + 2 = 3`, if its terms are given.
pub(super) fn h_line(sum: Option<&str>, h: Cost) -> Prose {
    sum.map_or_else(|| prose!("h = {h}"), |sum| prose!("h\u{a0}=\u{a0}{sum} =\u{a0}{h}"))
}

impl<'a> Wording<'a> {
    pub fn new(setup: &'a Setup, notation: Notation) -> Self {
        Self {
            setup,
            rules: &setup.rules,
            outline: Outline::of(setup.rules.algorithm),
            words: if notation.is_for_programs { Arc::default() } else { Arc::clone(&setup.words) },
            one_way: None,
            description: setup.describe(notation),
        }
    }

    pub fn is_informed(&self) -> bool {
        self.rules.algorithm.is_informed()
    }

    /// `title`, which names the algorithm, with `Weighted` before it if need be.
    pub fn weighted(&self, title: &str) -> String {
        if self.rules.algorithm.adds_g_and_h() && self.rules.weight != Cost::ONE {
            let is_abbreviated = !title.contains(char::is_lowercase);
            format!("Weighted {}", if is_abbreviated { title.into() } else { title.to_lowercase() })
        } else {
            title.into()
        }
    }

    /// `A* with Manhattan distance`.
    pub fn method(&self) -> Prose {
        let algorithm = self.weighted(self.outline.title) + &self.variant_in_brackets();
        if self.is_informed() { prose!("{algorithm} with {}", self.heuristic_title()) } else { algorithm.into() }
    }

    /// The weight, width, way of climbing and bound, with a space before them; nothing if there is none.
    pub fn variant_in_brackets(&self) -> String {
        let Rules { weight, width, climb, bound, .. } = self.rules.spelled_out();
        let climb = climb.map(|climb| match climb {
            Climb::Strict => "strict".into(),
            Climb::Best => "best successor".into(),
            Climb::Backtrack => "backtracking".into(),
        });
        let weight = (weight != Cost::ONE).then(|| format!("W = {weight}"));
        let parts =
            [weight, width.map(|width| format!("width {width}")), climb, bound.map(|bound| format!("bound {bound}"))];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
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
            Takes::DeepestThenLowestH => "the deepest node with the lowest h",
            Takes::BestSuccessor => "the successor with the lowest f",
            Takes::LowestGOfBothSides => "the node of either side with the lowest g",
        }
    }

    /// Whether a width applies to each level, and not to the whole open list.
    pub fn cuts_by_level(&self) -> bool {
        match self.outline.takes {
            Takes::Shallowest => true,
            Takes::LowestF
            | Takes::Deepest
            | Takes::DeepestThenLowestH
            | Takes::BestSuccessor
            | Takes::LowestGOfBothSides => false,
        }
    }

    /// Each side that has lists of its own. A search from one end has one, with no name.
    pub fn sides(&self) -> &'static [Option<Side>] {
        if self.rules.algorithm.has_two_sides() { &[Some(Side::Forward), Some(Side::Backward)] } else { &[None] }
    }

    pub fn tie_rule(&self) -> &'static str {
        tie_rule(self.rules.effective_tie_break())
    }

    /// The tie rule, with all that can come before it and after it.
    pub fn ties_in_full(&self) -> Prose {
        let sides =
            if self.rules.algorithm.has_two_sides() { "the forward side wins a tie, and within a side " } else { "" };
        // Two open nodes of one state have the same name.
        let may_have_twins = !self.rules.duplicates().remembers_states() && self.rules.tie_break.goes_by_spelling();
        prose!("{sides}{}{}", self.tie_rule(), if may_have_twins { ", then to the older node" } else { "" })
    }

    /// The conventions that decide the numbers, on one line.
    pub fn conventions(&self) -> Prose {
        self.each_convention().line()
    }

    pub fn each_convention(&self) -> Conventions {
        let duplicates = match self.rules.duplicates() {
            Duplicates::Reopen => "repeats dropped unless cheaper",
            Duplicates::Closed => &format!("repeats dropped unless cheaper and still {}", self.words.is_open),
            Duplicates::Seen => "repeats always dropped",
            Duplicates::Expanded => "no state expanded twice",
            Duplicates::Path => "repeats dropped only on their own path",
            Duplicates::Parent => "no move undone",
            Duplicates::None => "repeats kept",
            Duplicates::Explored => "repeats of expanded states dropped",
            Duplicates::Reached => "repeats dropped unless the cheapest yet",
        };
        let goal_test = match self.rules.goal_test {
            GoalTest::Expand if self.rules.algorithm.has_two_sides() => "ends when no cheaper meeting is possible",
            GoalTest::Expand => "goal tested when taken",
            GoalTest::Generate => "goal tested when generated",
        };
        let ProblemConventions { goal, move_order } = self.description.conventions();
        Conventions {
            goal,
            move_order,
            ties: self.ties_in_full(),
            duplicates: duplicates.into(),
            goal_test: goal_test.into(),
            depth_limit: self.rules.depth_limit.map(|limit| prose!("depth limit {limit}")).unwrap_or_default(),
        }
    }

    /// `3 + 1 = 4`, or whatever else the algorithm goes by. An f that has been raised follows it: `3 + 1 = 4 → 6`.
    pub fn sum(&self, node: impl Into<Scored>) -> String {
        let node = node.into();
        let (sum, f) = (self.own_sum(node.values), node.f(self.rules));
        if f == self.rules.f(node.values) { sum } else { format!("{sum} → {f}") }
    }

    fn own_sum(&self, values: Values) -> String {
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
    pub fn f_line(&self, node: impl Into<Scored>) -> String {
        let node = node.into();
        match (self.own_sum(node.values), node.f(self.rules)) {
            (depth, _) if self.goes_by_depth() => depth,
            (sum, f) if f == self.rules.f(node.values) => format!("f = {sum}"),
            (sum, f) => format!("f = {f}, raised from {sum}"),
        }
    }

    /// `f = 4`, or the depth.
    pub fn f_value(&self, node: impl Into<Scored>) -> String {
        if self.goes_by_depth() { self.sum(node) } else { format!("f = {}", node.into().f(self.rules)) }
    }

    pub fn h_line(&self, state: State<'_>, h: Cost) -> Prose {
        h_line(self.description.h_sum(state).as_deref(), h)
    }

    /// `4 moves`, or `3 moves, at a cost of 450`.
    pub fn length(&self, moves: usize, cost: Cost) -> String {
        counted(moves, "move")
            + &if self.description.counts_moves() { String::new() } else { format!(", at a cost of {cost}") }
    }

    pub fn state<'r>(&self, replay: &'r Replay, state: StateId) -> State<'r> {
        State { spelling: replay.states().get(state), h_terms: self.is_informed().then(|| replay.h_terms(state)) }
    }

    /// What parts the items of a list of these states, whose names may have commas in them.
    pub fn separator<'s>(&self, states: impl Iterator<Item = &'s str>) -> &'static str {
        separator_for(states.map(|state| plain(&self.description.short(state))))
    }

    /// `(4)`, or `Sibiu (1)`.
    pub fn mention(&self, replay: &Replay, node: NodeId) -> Prose {
        self.mention_as(replay, node, Node(node).into())
    }

    /// As [`mention`](Self::mention), with `number` in place of the node's number.
    pub(super) fn mention_as(&self, replay: &Replay, node: NodeId, number: Prose) -> Prose {
        match self.name_of(replay, node) {
            Some(name) => prose!("{}\u{a0}{}", name, number),
            None => number,
        }
    }

    /// As briefly as can be: `(4)`, or `Sibiu`.
    pub fn called(&self, replay: &Replay, node: NodeId) -> Prose {
        self.name_of(replay, node).unwrap_or_else(|| Node(node).into())
    }

    fn name_of(&self, replay: &Replay, node: NodeId) -> Option<Prose> {
        // In a long search, an old node's spelling is slow to fetch.
        self.description.has_names().then(|| self.description.name(replay.spelling(node)))?
    }

    /// The move that made a successor; the start has none.
    pub fn move_to(&self, replay: &Replay, successor: &Generation) -> Option<Cow<'_, MoveWords>> {
        let parent = successor.parent?;
        let cost = successor.values.g.checked_sub(replay.g(parent)).unwrap_or_default();
        let action = replay.actions().get(successor.action);
        Some(match successor.side {
            None | Some(Side::Forward) => {
                self.description.words_for(Move { from: replay.spelling(parent), action, cost })
            }
            Some(Side::Backward) => {
                Cow::Owned(self.words_for_undoing(Move { from: replay.states().get(successor.state), action, cost }))
            }
        })
    }

    /// The backward side comes to the state that a move leads from.
    fn words_for_undoing(&self, step: Move<'_>) -> MoveWords {
        let name = self.description.name(step.from);
        let words = self.description.words_for(step).into_owned();
        match name {
            Some(name) => MoveWords { doing: prose!("Going back to {}", name), name, ..words },
            None => {
                let undo = prose!("undo {}", words.name);
                MoveWords {
                    doing: prose!("Undoing the move {}", words.name),
                    heading: undo.clone(),
                    edge: undo.clone(),
                    name: undo,
                }
            }
        }
    }
}
