//! Checks the events that are about a node: that it is that node's turn, and that the right thing is done with it.

use std::collections::VecDeque;

use super::{Checked, Phase, Referee, check_score, check_side};
use crate::base::error::{Error, Result, refuse};
use crate::base::string_table::StringTable;
use crate::base::words::shortened;
use crate::search::{
    BothEnds, CallStep, Calls, Discard, GoalTest, Loop, NodeId, Prune, Rules, Score, Side, Slot, sided_number,
};

/// What an event says of its node.
pub(super) struct Claim<'a> {
    pub node: NodeId,
    pub state: &'a str,
    pub f: Score,
    pub side: Option<Side>,
    /// The spellings of the log's states so far.
    pub states: &'a StringTable,
}

/// What decides whose turn it is. These are the engine's own.
pub(super) enum Schedule {
    OneList {
        /// What is left to prune since a node was last taken; `None` until that is worked out.
        to_prune: Option<VecDeque<(Slot, Prune)>>,
    },
    Calls(Calls),
    BothEnds(BothEnds),
}

impl Schedule {
    pub fn new(rules: &Rules) -> Self {
        match rules.algorithm.facts().main_loop {
            Loop::BestFirst | Loop::Deepening(_) | Loop::BranchAndBound => Self::OneList { to_prune: None },
            Loop::Recursive => Self::Calls(Calls::default()),
            Loop::Bidirectional => Self::BothEnds(BothEnds::default()),
        }
    }

    /// The f that the node being expanded hands down, if it does.
    pub fn parent_f(&self) -> Option<Score> {
        match self {
            Self::Calls(calls) => calls.parent_f(),
            Self::OneList { .. } | Self::BothEnds(_) => None,
        }
    }
}

/// A node, with its present f, and what the rules do with it next.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    slot: Slot,
    f: Score,
    limit: Option<Score>,
    act: Act,
}

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Take,
    Prune(Prune),
    BackUp,
}

impl Turn {
    pub fn takes_node(self) -> bool {
        self.act == Act::Take
    }

    fn checked(self) -> Checked {
        Checked { f: self.f, limit: self.limit, offer: None }
    }
}

impl Act {
    fn participle(self) -> String {
        match self {
            Self::Take => "taken".into(),
            Self::Prune(reason) => format!("pruned for the reason '{reason}'"),
            Self::BackUp => "backed up".into(),
        }
    }
}

impl Referee<'_> {
    /// `None` if the search, or this pass of it, is over. The turn must then be carried out.
    pub(super) fn next_turn(&mut self) -> Result<Option<Turn>> {
        self.end_expansion()?;
        let next = match &mut self.schedule {
            Schedule::OneList { to_prune } => {
                match to_prune.get_or_insert_with(|| self.lists.beyond_width().collect()).pop_front() {
                    Some((slot, reason)) => Some((slot, Act::Prune(reason))),
                    None => {
                        *to_prune = None;
                        let best = self.lists.best();
                        best.map(|slot| {
                            (
                                slot,
                                if self.lists.cannot_beat_bound(slot) { Act::Prune(Prune::Bound) } else { Act::Take },
                            )
                        })
                    }
                }
            }
            Schedule::BothEnds(ends) => ends.next(&self.lists).map(|slot| (slot, Act::Take)),
            Schedule::Calls(calls) => {
                return Ok(calls.next(&mut self.lists).map(|step| match step {
                    CallStep::Enter { slot, f, limit } => Turn { slot, f, limit, act: Act::Take },
                    CallStep::BackUp { slot, f } => Turn { slot, f, limit: None, act: Act::BackUp },
                }));
            }
        };
        Ok(next.map(|(slot, act)| self.plain_turn(slot, act)))
    }

    fn plain_turn(&self, slot: Slot, act: Act) -> Turn {
        Turn { slot, f: self.lists.about(slot).2, limit: None, act }
    }

    /// The next turn, if it is the one claimed.
    fn claimed_turn(&mut self, claim: &Claim<'_>, act: Act) -> Result<Turn> {
        let Some(turn) = self.next_turn()? else {
            match self.best_found() {
                Some(_) => refuse!("the search is over, so a goal event must follow"),
                None => refuse!("node {} is not open: the open list is empty", claim.node),
            }
        };
        let node = self.lists[turn.slot].id;
        if turn.act == act && node != claim.node && act == Act::Take {
            refuse!("node {} cannot be taken here: node {node} is first on the open list", claim.node);
        } else if turn.act != act || node != claim.node {
            refuse!(
                "node {} cannot be {} here: node {node} must be {}",
                claim.node,
                act.participle(),
                turn.act.participle()
            );
        }
        self.check_node(claim, turn).map(|()| turn)
    }

    fn check_node(&self, claim: &Claim<'_>, turn: Turn) -> Result<()> {
        let (side, state) = self.lists[turn.slot].state;
        let state = claim.states.get(state);
        if state != claim.state {
            refuse!("the state is '{}', but node {} is '{state}'", shortened(claim.state, 80), claim.node);
        }
        check_side(claim.side, side)?;
        check_score("f", claim.f, turn.f)
    }

    /// Takes a node that is no goal, to be discarded for the given reason or else expanded.
    fn take(&mut self, claim: &Claim<'_>, claimed: Option<Discard>) -> Result<Turn> {
        let (turn, node) = (self.claimed_turn(claim, Act::Take)?, claim.node);
        let algorithm = self.lists.rules().algorithm;
        if self.is_goal[turn.slot as usize] && algorithm.takes_bound() {
            refuse!("node {node} is a goal, and must be taken as a solution");
        } else if self.is_goal[turn.slot as usize] && !algorithm.has_two_sides() {
            refuse!("node {node} is the goal, and must end the search");
        }
        match self.lists.reason_to_discard(turn.slot, |&(side, id)| Some(sided_number(side, id))) {
            reason if reason == claimed => Ok(turn),
            Some(_) => refuse!("node {node} must be discarded, for the rules' own reason, here"),
            None => refuse!("node {node} must be expanded here"),
        }
    }

    pub(super) fn expand(&mut self, claim: &Claim<'_>, limit: Option<Score>) -> Result<Checked> {
        let turn = self.take(claim, None)?;
        check_score("the limit", limit.unwrap_or(Score::INFINITE), turn.limit.unwrap_or(Score::INFINITE))?;
        if self.has_used_up_expansions() {
            refuse!("this expansion is past max_expansions");
        }
        self.lists.close(turn.slot, |&(side, id)| Some(sided_number(side, id)));
        let (side, state) = self.lists[turn.slot].state;
        self.expected.iter_mut().for_each(|expected| expected.expand(state, side));
        self.phase = Phase::Expanding(turn.slot);
        Ok(turn.checked())
    }

    pub(super) fn discard(&mut self, claim: &Claim<'_>, reason: Discard) -> Result<Checked> {
        let turn = self.take(claim, Some(reason))?;
        self.lists.discard(turn.slot, reason);
        Ok(turn.checked())
    }

    pub(super) fn prune(&mut self, claim: &Claim<'_>, reason: Prune) -> Result<Checked> {
        let turn = self.claimed_turn(claim, Act::Prune(reason))?;
        self.lists.prune(turn.slot);
        Ok(turn.checked())
    }

    pub(super) fn back_up(&mut self, claim: &Claim<'_>) -> Result<Checked> {
        self.claimed_turn(claim, Act::BackUp).map(Turn::checked)
    }

    pub(super) fn solution(&mut self, claim: &Claim<'_>) -> Result<Checked> {
        let algorithm = self.lists.rules().algorithm;
        if !algorithm.takes_bound() {
            refuse!("{algorithm} has no solution events");
        }
        let turn = self.take_goal(claim)?;
        self.lists.take_solution(turn.slot);
        self.last_solution = Some(turn.slot);
        Ok(turn.checked())
    }

    pub(super) fn goal(&mut self, claim: &Claim<'_>) -> Result<Checked> {
        let rules = self.lists.rules();
        let turn = if rules.takes_goal() {
            self.take_goal(claim).inspect(|_| self.lists.take_goal())?
        } else {
            let slot = match rules.goal_test {
                GoalTest::Generate => self.generated_goal(claim)?,
                GoalTest::Expand => self.goal_at_end()?,
            };
            let (turn, node) = (self.plain_turn(slot, Act::Take), self.lists[slot].id);
            if node != claim.node {
                refuse!("node {} cannot end the search: that is for node {node}", claim.node);
            }
            self.check_node(claim, turn).map(|()| turn)?
        };
        self.phase = Phase::Solved;
        Ok(turn.checked())
    }

    fn take_goal(&mut self, claim: &Claim<'_>) -> Result<Turn> {
        let turn = self.claimed_turn(claim, Act::Take)?;
        self.check_is_goal(turn.slot).map(|()| turn)
    }

    fn check_is_goal(&self, slot: Slot) -> Result<()> {
        if self.expected.is_some() && !self.is_goal[slot as usize] {
            refuse!("node {} is not a goal", self.lists[slot].id);
        }
        Ok(())
    }

    /// A goal that is tested as it is generated is the newest node.
    fn generated_goal(&self, claim: &Claim<'_>) -> Result<Slot> {
        match self.lists.next_slot().checked_sub(1).filter(|&slot| self.lists.is_open(slot)) {
            Some(slot) => self.check_is_goal(slot).map(|()| slot),
            None => refuse!("node {} is not open", claim.node),
        }
    }

    /// The goal of a search that goes on after it has found a path.
    fn goal_at_end(&mut self) -> Result<Slot> {
        if self.next_turn()?.is_some() {
            refuse!("the search is not over here: events are missing before the goal");
        }
        self.best_found().ok_or_else(|| Error::input("no path has been found, so there is no goal"))
    }

    /// The node that the goal event will name, unless a cheaper path is found.
    pub(super) fn best_found(&self) -> Option<Slot> {
        match &self.schedule {
            Schedule::OneList { .. } => self.last_solution,
            Schedule::Calls(_) => None,
            Schedule::BothEnds(ends) => ends.best().map(|meeting| meeting.forward),
        }
    }
}
