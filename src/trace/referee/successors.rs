//! Checks a `generate` event: the state, its numbers and its fate.

use super::turns::Schedule;
use super::{Checked, Phase, Referee, check_score, check_side};
use crate::base::error::{Result, refuse};
use crate::base::words::shortened;
use crate::search::{Cost, Fate, GoalTest, NodeId, Score, Side, Slot, Values, sided_number};
use crate::trace::StateId;

/// What a `generate` event says.
pub(super) struct Claim<'a> {
    pub from: Option<(NodeId, &'a str)>,
    pub id: StateId,
    pub state: &'a str,
    pub g: Cost,
    pub h: Cost,
    pub h_terms: &'a [u32],
    pub f: Score,
    pub fate: Fate,
    pub side: Option<Side>,
}

fn describe(fate: Fate) -> String {
    let node = fate.node().map(|node| format!(" as node {node}")).unwrap_or_default();
    let earlier = fate.earlier().map(|node| format!(", with earlier node {node}")).unwrap_or_default();
    format!("'{}'{node}{earlier}", fate.name())
}

impl Referee<'_> {
    pub(super) fn generate(&mut self, claim: &Claim<'_>) -> Result<Checked> {
        let (parent, side) = self.origin(claim.from.map(|(parent, _)| parent))?;
        check_side(claim.side, side)?;
        let is_goal = self.check_against_problem(claim, parent)?;
        let values = Values { g: claim.g, h: claim.h, depth: parent.map_or(0, |parent| self.lists[parent].depth + 1) };
        let f = self.lists.rules().f_below(self.schedule.parent_f(), values);
        check_score("f", claim.f, f)?;
        if let Some(bound) = self.first_bound.take() {
            check_score("the bound on the line before", bound, f)?;
            self.lists.begin_pass(f);
        }
        let verdict = self.lists.judge(parent, &(side, claim.id), values, |&(side, id)| Some(sided_number(side, id)));
        if verdict.fate != claim.fate {
            refuse!("the fate is {}, but must be {}", describe(claim.fate), describe(verdict.fate));
        } else if verdict.fate.node().is_none() {
            return Ok(Checked { f, ..Checked::default() });
        }
        let slot = self
            .lists
            .open(parent.map(|parent| (parent, ())), (side, claim.id), values, verdict, |_| claim.state.into());
        self.is_goal.truncate(slot as usize);
        self.is_goal.push(is_goal);
        if is_goal && self.lists.rules().goal_test == GoalTest::Generate {
            self.phase = Phase::GoalGenerated;
        }
        let offer = match &mut self.schedule {
            Schedule::OneList { .. } => None,
            Schedule::Calls(calls) => {
                calls.add(&self.lists.rules(), slot, values, || claim.state.into());
                None
            }
            Schedule::BothEnds(ends) => ends.add(&self.lists, slot, Some(claim.id), || claim.state.into()),
        };
        if self.phase == Phase::OpeningGoals && side == Side::Forward {
            self.expected.iter_mut().for_each(|expected| expected.begin_backward());
        }
        Ok(Checked { f, limit: None, offer })
    }

    /// The parent's slot, and the side that the new node is on.
    fn origin(&mut self, claimed: Option<NodeId>) -> Result<(Option<Slot>, Side)> {
        match (self.phase, claimed) {
            (Phase::BeforeStart, None) => {
                self.expected.iter_mut().for_each(|expected| expected.begin());
                let has_two_sides = self.lists.rules().algorithm.has_two_sides();
                self.phase = if has_two_sides { Phase::OpeningGoals } else { Phase::Choosing };
                Ok((None, Side::Forward))
            }
            (Phase::OpeningGoals, None) => Ok((None, Side::Backward)),
            (Phase::Expanding(slot), Some(parent)) if self.lists[slot].id == parent => {
                Ok((Some(slot), self.lists[slot].state.0))
            }
            (Phase::BeforeFirstPass, _) => refuse!("an iteration event must come first"),
            (_, Some(parent)) => refuse!("the parent, node {parent}, is not being expanded"),
            (_, None) => refuse!("the event has no parent, and the start has been generated already"),
        }
    }

    /// Returns whether the state is known to be a goal.
    fn check_against_problem(&mut self, claim: &Claim<'_>, parent: Option<Slot>) -> Result<bool> {
        let &Claim { state, g, h, h_terms, .. } = claim;
        let parent_g = parent.map_or(Cost::ZERO, |parent| self.lists[parent].values().g);
        let term_count = self.expected.as_ref().map_or(0, |expected| expected.h_term_count());
        if h_terms.len() != term_count || h_terms.iter().any(|&term| term > 255) {
            refuse!("'h_terms' must hold {term_count} values of at most 255");
        }
        let Some(expected) = &mut self.expected else {
            if g < parent_g || parent.is_none() && g > Cost::ZERO {
                refuse!("g cannot be {g}: it begins at 0 and never falls");
            } else if h.is_infinite() {
                refuse!("the event has no 'h'");
            }
            return Ok(false);
        };
        if !expected.has_more() && parent.is_none() {
            refuse!("the event has no parent, and every goal has been opened already");
        } else if !expected.has_more() {
            refuse!("the node being expanded has no more successors");
        }
        expected.next(&mut self.due, claim.id, h_terms);
        if let Some(estimates) = &mut self.own_estimates {
            estimates.extend((claim.id as usize == estimates.len()).then_some(h));
            self.due.h = estimates[claim.id as usize];
        }
        let due = &self.due;
        if state != due.state {
            refuse!("the state is '{}', but '{}' is due here", shortened(state, 80), due.state);
        } else if let Some((_, action)) = claim.from.filter(|&(_, action)| action != due.action) {
            refuse!("the action is '{}', but must be '{}'", shortened(action, 80), due.action);
        } else if g != parent_g + due.cost {
            refuse!("g is {g}, but must be {}", parent_g + due.cost);
        } else if h != due.h {
            refuse!("h is {h}, but must be {}", due.h);
        }
        Ok(due.is_goal)
    }
}
