//! Holds each event against the header and the events before it, so that no edited or damaged log
//! can put a wrong number on a page. The rules are the engine's own [`Lists`].

use super::expected::{Due, Expected, Expecting, StateId};
use crate::base::error::{Result, refuse};
use crate::base::string_table::StringTable;
use crate::base::words::shortened;
use crate::problems::Tables;
use crate::search::{
    Cost, Counts, Discard, Event, Fastest, Fate, GoalTest, Limit, Lists, NodeId, Outcome, Score, Slot, Values,
};
use crate::setup::Setup;

/// Follows a log, event by event, with lists of its own.
pub(super) struct Referee<'a> {
    lists: Lists<StateId, (), Fastest>,
    /// A library user's problem has none: its events can only be held against each other.
    expected: Option<Box<dyn Expected + 'a>>,
    due: Due,
    phase: Phase,
    /// By slot; all false where there is no problem to ask.
    is_goal: Vec<bool>,
    /// The first bound can only be checked once the start's h is known.
    first_bound: Option<Score>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Unsolvable,
    BeforeFirstPass,
    BeforeStart,
    /// Successors of this node may follow.
    Expanding(Slot),
    Choosing,
    GoalGenerated,
    Solved,
}

/// A log that has been through a program that reads numbers as doubles may have lost digits of f.
pub(super) fn nearly_equal(one: f64, other: f64) -> bool {
    (one - other).abs() <= other.abs() * 1e-15
}

fn check_score(name: &str, claimed: Score, right: Score) -> Result<()> {
    if claimed != right && !nearly_equal(claimed.to_f64(), right.to_f64()) {
        refuse!("{name} is {claimed}, but must be {right}");
    }
    Ok(())
}

fn describe(fate: Fate) -> String {
    let node = fate.node().map(|node| format!(" as node {node}")).unwrap_or_default();
    let earlier = fate.earlier().map(|node| format!(", with earlier node {node}")).unwrap_or_default();
    format!("'{}'{node}{earlier}", fate.name())
}

impl<'a> Referee<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let phase = match () {
            () if setup.problem.is_known_unsolvable() => Phase::Unsolvable,
            () if setup.rules.algorithm.deepens() => Phase::BeforeFirstPass,
            () => Phase::BeforeStart,
        };
        let expected = setup.problem.visit(Tables::Skip, Expecting);
        let has_small_costs = expected.as_ref().is_some_and(|expected| expected.has_small_whole_costs());
        let lists = Lists::new(setup.rules, Fastest::new(&setup.rules, has_small_costs));
        Self { lists, expected, due: Due::default(), phase, is_goal: Vec::new(), first_bound: None }
    }

    pub fn h_terms_needed(&self) -> usize {
        self.expected.as_ref().map_or(0, |expected| expected.h_term_count())
    }

    pub fn counts(&self) -> Counts {
        self.lists.counts()
    }

    /// A generated state must be in `states` already, as number `generated`.
    pub fn check(
        &mut self,
        event: Event<&str, &str>,
        generated: StateId,
        h_terms: &[u32],
        states: &StringTable,
    ) -> Result<()> {
        match (self.phase, event) {
            (Phase::Unsolvable, _) => refuse!("this problem cannot reach its goal, so nothing but finish can follow"),
            (Phase::Solved, _) => refuse!("only finish can follow the goal"),
            (_, Event::Goal { node, state, f }) => self.goal(node, state, f, states),
            (Phase::GoalGenerated, _) => refuse!("the goal has been generated, so a goal event must follow"),
            (_, Event::Iteration { bound }) => self.iteration(bound),
            (_, Event::Generate { from, state, g, h, f, fate }) => {
                let parent = self.parent(from.map(|(parent, _)| parent))?;
                let values = Values { g, h, depth: parent.map_or(0, |parent| self.lists[parent].depth + 1) };
                let is_goal = self.check_successor(
                    parent.zip(from.map(|(_, action)| action)),
                    (generated, state),
                    values,
                    h_terms,
                )?;
                check_score("f", f, self.lists.rules().f(values))?;
                self.open(parent, (generated, state), values, fate, is_goal)
            }
            (_, Event::Expand { node, state, f }) => self.take(node, state, f, None, states),
            (_, Event::Discard { node, state, f, reason }) => self.take(node, state, f, Some(reason), states),
        }
    }

    pub fn check_outcome(&mut self, claimed: Outcome) -> Result<()> {
        let right = match self.phase {
            Phase::Unsolvable => Outcome::Unsolvable,
            Phase::Solved => Outcome::Solved,
            _ => {
                self.end_expansion()?;
                let used_up = self.lists.rules().max_expansions == Some(self.counts().expanded);
                match (self.lists.best(), claimed) {
                    (Some(_), Outcome::Limit(limit)) if used_up || limit != Limit::Expansions => claimed,
                    (None, _) if self.lists.next_bound().is_none() => self.lists.outcome_when_empty(),
                    _ => refuse!("the search is not over here: events are missing before finish"),
                }
            }
        };
        if claimed != right {
            refuse!("the outcome is '{}', but the events show '{}'", claimed.name(), right.name());
        }
        Ok(())
    }

    fn iteration(&mut self, claimed: Score) -> Result<()> {
        let bound = if self.phase == Phase::BeforeFirstPass {
            *self.first_bound.insert(claimed)
        } else {
            self.end_expansion()?;
            let (None, Some(bound)) = (self.lists.best(), self.lists.next_bound()) else {
                refuse!("no new pass is due here")
            };
            check_score("the bound", claimed, bound)?;
            bound
        };
        self.lists.begin_pass(bound);
        self.is_goal.clear();
        self.phase = Phase::BeforeStart;
        Ok(())
    }

    fn parent(&mut self, claimed: Option<NodeId>) -> Result<Option<Slot>> {
        match (self.phase, claimed) {
            (Phase::BeforeStart, None) => {
                self.expected.iter_mut().for_each(|expected| expected.begin());
                self.phase = Phase::Choosing;
                Ok(None)
            }
            (Phase::Expanding(slot), Some(parent)) if self.lists[slot].id == parent => Ok(Some(slot)),
            (Phase::BeforeFirstPass, _) => refuse!("an iteration event must come first"),
            (_, Some(parent)) => refuse!("the parent, node {parent}, is not being expanded"),
            (_, None) => refuse!("the event has no parent, and the start has been generated already"),
        }
    }

    /// Returns whether the state is known to be a goal.
    fn check_successor(
        &mut self,
        from: Option<(Slot, &str)>,
        (id, state): (StateId, &str),
        values: Values,
        h_terms: &[u32],
    ) -> Result<bool> {
        let parent_g = from.map_or(Cost::ZERO, |(parent, _)| self.lists[parent].values().g);
        if h_terms.len() != self.h_terms_needed() || h_terms.iter().any(|&term| term > 255) {
            refuse!("'h_terms' must hold {} values of at most 255", self.h_terms_needed());
        }
        let Some(expected) = &mut self.expected else {
            if values.g < parent_g || from.is_none() && values.g > Cost::ZERO {
                refuse!("g cannot be {}: it begins at 0 and never falls", values.g);
            }
            return Ok(false);
        };
        if !expected.has_more() {
            refuse!("the node being expanded has no more successors");
        }
        expected.next(&mut self.due, id, h_terms);
        let due = &self.due;
        if state != due.state {
            refuse!("the state is '{}', but '{}' is due here", shortened(state, 80), due.state);
        } else if let Some((_, action)) = from.filter(|&(_, action)| action != due.action) {
            refuse!("the action is '{}', but must be '{}'", shortened(action, 80), due.action);
        } else if values.g != parent_g + due.cost {
            refuse!("g is {}, but must be {}", values.g, parent_g + due.cost);
        } else if values.h != due.h {
            refuse!("h is {}, but must be {}", values.h, due.h);
        }
        Ok(due.is_goal)
    }

    fn open(
        &mut self,
        parent: Option<Slot>,
        (id, state): (StateId, &str),
        values: Values,
        claimed: Fate,
        is_goal: bool,
    ) -> Result<()> {
        if let Some(bound) = self.first_bound.take() {
            let right = self.lists.rules().f(values);
            check_score("the bound on the line before", bound, right)?;
            self.lists.begin_pass(right);
        }
        let fate = self.lists.judge(parent, &id, values, |&state| Some(state));
        if fate != claimed {
            refuse!("the fate is {}, but must be {}", describe(claimed), describe(fate));
        }
        if fate.node().is_some() {
            self.lists.open(parent.map(|parent| (parent, ())), id, values, fate, |_| state.into());
            self.is_goal.push(is_goal);
            if is_goal && self.lists.rules().goal_test == GoalTest::Generate {
                self.phase = Phase::GoalGenerated;
            }
        }
        Ok(())
    }

    fn end_expansion(&mut self) -> Result<()> {
        match self.phase {
            Phase::Expanding(slot) if self.expected.as_ref().is_some_and(|expected| expected.has_more()) => {
                refuse!("a successor of node {} is missing before this line", self.lists[slot].id)
            }
            Phase::Expanding(_) | Phase::Choosing => self.phase = Phase::Choosing,
            _ => refuse!("an event is missing before this line"),
        }
        Ok(())
    }

    fn check_about(&self, slot: Option<Slot>, claimed: (NodeId, &str, Score), states: &StringTable) -> Result<Slot> {
        let Some(slot) = slot else { refuse!("node {} is not open: the open list is empty", claimed.0) };
        let (node, &state, f) = self.lists.about(slot);
        if node != claimed.0 {
            refuse!("node {} cannot be taken here: node {node} is first on the open list", claimed.0);
        } else if states.get(state) != claimed.1 {
            refuse!("the state is '{}', but node {node} is '{}'", shortened(claimed.1, 80), states.get(state));
        }
        check_score("f", claimed.2, f).map(|()| slot)
    }

    fn take(
        &mut self,
        node: NodeId,
        state: &str,
        f: Score,
        claimed: Option<Discard>,
        states: &StringTable,
    ) -> Result<()> {
        self.end_expansion()?;
        let best = self.lists.best();
        let slot = self.check_about(best, (node, state, f), states)?;
        if self.is_goal[slot as usize] {
            refuse!("node {node} is the goal, and must end the search");
        }
        match self.lists.reason_to_discard(slot, |&state| Some(state)) {
            reason if reason != claimed => refuse!(
                "node {node} must be {} here",
                if reason.is_some() { "discarded, for the rules' own reason," } else { "expanded" }
            ),
            Some(reason) => self.lists.discard(slot, reason),
            None if self.lists.rules().max_expansions == Some(self.counts().expanded) => {
                refuse!("this expansion is past max_expansions")
            }
            None => {
                self.lists.close(slot);
                self.expected.iter_mut().for_each(|expected| expected.expand(self.lists[slot].state));
                self.phase = Phase::Expanding(slot);
            }
        }
        Ok(())
    }

    fn goal(&mut self, node: NodeId, state: &str, f: Score, states: &StringTable) -> Result<()> {
        let slot = if self.lists.rules().goal_test == GoalTest::Generate {
            self.is_goal.len().checked_sub(1).map(|last| last as Slot)
        } else {
            self.end_expansion()?;
            self.lists.take_goal();
            self.lists.best()
        };
        let slot = self.check_about(slot, (node, state, f), states)?;
        if self.expected.is_some() && !self.is_goal[slot as usize] {
            refuse!("node {node} is not a goal");
        }
        self.phase = Phase::Solved;
        Ok(())
    }
}
