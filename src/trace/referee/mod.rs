//! Holds each event against the header and the events before it, so that no edited or damaged log
//! can put a wrong number on a page. The rules are the engine's own lists.

mod expected;
mod successors;
mod turns;

use expected::{Due, Expected, Expecting};
use turns::Schedule;

use super::StateId;
use crate::base::error::{Result, refuse};
use crate::base::string_table::StringTable;
use crate::problems::Tables;
use crate::search::{Cost, Counts, Event, Fastest, Limit, Lists, Meeting, Outcome, Score, Side, SidedLists, Slot};
use crate::setup::Setup;

/// Follows a log, event by event, with lists of its own.
pub(super) struct Referee<'a> {
    /// A search from one end has only the forward side. Nothing is freed, except by backing up.
    lists: SidedLists<StateId, ()>,
    schedule: Schedule,
    /// A library user's problem has none: its events can only be held against each other.
    expected: Option<Box<dyn Expected + 'a>>,
    due: Due,
    /// Under a user's own heuristic, each state's h as the log first gave it.
    own_estimates: Option<Vec<Cost>>,
    phase: Phase,
    /// By slot; all false where there is no problem to ask.
    is_goal: Vec<bool>,
    /// The first bound can only be checked once the start's h is known.
    first_bound: Option<Score>,
    last_solution: Option<Slot>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Unsolvable,
    BeforeFirstPass,
    BeforeStart,
    /// The goals may follow, as the roots of the backward side.
    OpeningGoals,
    /// Successors of this node may follow.
    Expanding(Slot),
    Choosing,
    GoalGenerated,
    Solved,
}

/// What the referee worked out for an event that it has passed.
#[derive(Default)]
pub(super) struct Checked {
    /// To every digit, which the log need not have.
    pub f: Score,
    pub limit: Option<Score>,
    /// The path that a newly opened node offers, in a search from both ends.
    pub offer: Option<Meeting>,
}

impl Checked {
    /// For an event of a search from one end that is taken on trust.
    pub fn as_claimed(event: Event<&str, &str>) -> Self {
        match event {
            Event::Iteration { .. } => Self::default(),
            Event::Expand { f, limit, .. } => Self { f, limit, offer: None },
            Event::Generate { f, .. }
            | Event::Discard { f, .. }
            | Event::Goal { f, .. }
            | Event::Prune { f, .. }
            | Event::Solution { f, .. }
            | Event::BackUp { f, .. } => Self { f, ..Self::default() },
        }
    }
}

/// A log that has been through a program that reads numbers as doubles may have lost digits of f.
pub(super) fn nearly_equal(one: f64, other: f64) -> bool {
    other.is_finite() && (one - other).abs() <= other.abs() * 1e-15
}

fn check_score(name: &str, claimed: Score, right: Score) -> Result<()> {
    if claimed != right && !nearly_equal(claimed.to_f64(), right.to_f64()) {
        refuse!("{name} is {claimed}, but must be {right}");
    }
    Ok(())
}

/// Only the events of a search from both ends have a side.
fn check_side(claimed: Option<Side>, right: Side) -> Result<()> {
    match claimed {
        Some(claimed) if claimed != right => refuse!("the side is '{claimed}', but must be '{right}'"),
        _ => Ok(()),
    }
}

impl<'a> Referee<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let phase = if setup.problem.is_known_unsolvable() {
            Phase::Unsolvable
        } else if setup.rules.algorithm.deepens() {
            Phase::BeforeFirstPass
        } else {
            Phase::BeforeStart
        };
        let expected = setup.problem.visit(Tables::Skip, Expecting);
        let has_small_costs = expected.as_ref().is_some_and(|expected| expected.has_small_whole_costs());
        Self {
            lists: Lists::new(setup.rules, Fastest::new(&setup.rules, has_small_costs)),
            schedule: Schedule::new(&setup.rules),
            expected,
            due: Due::default(),
            own_estimates: setup.own_heuristic.as_ref().map(|_| Vec::new()),
            phase,
            is_goal: Vec::new(),
            first_bound: None,
            last_solution: None,
        }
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
    ) -> Result<Checked> {
        let about = |node, state, f, side| turns::Claim { node, state, f, side, states };
        match (self.phase, event) {
            (Phase::Unsolvable, _) => refuse!("this problem cannot reach its goal, so nothing but finish can follow"),
            (Phase::Solved, _) => refuse!("only finish can follow the goal"),
            (_, Event::Goal { node, state, f, side }) => self.goal(&about(node, state, f, side)),
            (Phase::GoalGenerated, _) => refuse!("the goal has been generated, so a goal event must follow"),
            (_, Event::Iteration { bound }) => self.iteration(bound).map(|()| Checked::default()),
            (_, Event::Generate { from, state, g, h, f, fate, side }) => {
                self.generate(&successors::Claim { from, id: generated, state, g, h, h_terms, f, fate, side })
            }
            (_, Event::Expand { node, state, f, limit, side }) => self.expand(&about(node, state, f, side), limit),
            (_, Event::Discard { node, state, f, reason }) => self.discard(&about(node, state, f, None), reason),
            (_, Event::Prune { node, state, f, reason }) => self.prune(&about(node, state, f, None), reason),
            (_, Event::Solution { node, state, f }) => self.solution(&about(node, state, f, None)),
            (_, Event::BackUp { node, state, f }) => self.back_up(&about(node, state, f, None)),
        }
    }

    pub fn check_outcome(&mut self, claimed: Outcome) -> Result<()> {
        let right = match self.phase {
            Phase::Unsolvable => Outcome::Unsolvable,
            Phase::Solved => Outcome::Solved,
            _ => match (self.next_turn()?, claimed) {
                (Some(turn), Outcome::Limit(limit))
                    if turn.takes_node() && (self.has_used_up_expansions() || limit != Limit::Expansions) =>
                {
                    claimed
                }
                (None, _) if self.lists.next_bound().is_none() && self.best_found().is_none() => {
                    self.lists.outcome_when_empty()
                }
                _ => refuse!("the search is not over here: events are missing before finish"),
            },
        };
        if claimed != right {
            refuse!("the outcome is '{}', but the events show '{}'", claimed.name(), right.name());
        }
        Ok(())
    }

    fn has_used_up_expansions(&self) -> bool {
        self.lists.rules().max_expansions == Some(self.counts().expanded)
    }

    fn iteration(&mut self, claimed: Score) -> Result<()> {
        let bound = if self.phase == Phase::BeforeFirstPass {
            *self.first_bound.insert(claimed)
        } else {
            let (None, Some(bound)) = (self.next_turn()?, self.lists.next_bound()) else {
                refuse!("no new pass is due here")
            };
            check_score("the bound", claimed, bound)?;
            bound
        };
        self.lists.begin_pass(bound);
        self.phase = Phase::BeforeStart;
        Ok(())
    }

    fn end_expansion(&mut self) -> Result<()> {
        let has_more = self.expected.as_ref().is_some_and(|expected| expected.has_more());
        match self.phase {
            Phase::Expanding(slot) if has_more => {
                refuse!("a successor of node {} is missing before this line", self.lists[slot].id)
            }
            Phase::OpeningGoals if has_more => refuse!("a goal must be opened on the backward side before this line"),
            Phase::Expanding(_) | Phase::OpeningGoals | Phase::Choosing => self.phase = Phase::Choosing,
            _ => refuse!("an event is missing before this line"),
        }
        Ok(())
    }
}
