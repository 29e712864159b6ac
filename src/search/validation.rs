//! Which rules contradict each other.

use super::algorithm::Loop;
use super::{Algorithm, Duplicates, GoalTest, Rules};

/// Why some [`Rules`] contradict each other, or do not suit the problem.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// Iterative deepening was given a depth limit.
    #[error("{0} sets its own bounds, so it takes no depth limit; use max-expansions to cut it short")]
    DepthLimitWhileDeepening(Algorithm),
    /// A bounded search was told to remember states, which would make it miss solutions.
    #[error(
        "duplicates rule '{0}' does not suit ids, idastar or a depth limit: a state first met at the bound \
         would block a shorter path to it. Use path, parent or none"
    )]
    MemoryUnderBound(Duplicates),
    /// The algorithm cannot work with one of the other rules.
    #[error("{0}")]
    Conflict(Conflict),
    /// A search from both ends was asked of a problem that cannot be searched backward.
    #[error("bidirectional search needs the problem's goals and reversed moves; define `goals` and `predecessors`")]
    NotReversible,
}

/// Two rules that are at odds. Its message names both, as the command line spells them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Conflict(AtOdds);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
enum AtOdds {
    #[error("--width 0 would leave --algorithm {0} no node to take; the width must be at least 1")]
    NoWidth(Algorithm),
    #[error("--width does not suit --algorithm {0}; it is for beam, astar and greedy")]
    Width(Algorithm),
    #[error("--climb does not suit --algorithm {0}; it is for hill-climbing")]
    Climb(Algorithm),
    #[error("--bound does not suit --algorithm {0}; it is for dfbnb")]
    Bound(Algorithm),
    #[error("--depth-limit does not suit --algorithm {0}; use --max-expansions to cut the search short")]
    DepthLimit(Algorithm),
    #[error("--goal-test generate does not suit --algorithm {0}, which does not end at the first goal that it meets")]
    GoalTest(Algorithm),
    #[error(
        "--duplicates {0} does not suit --width {1}: a cheaper path would have to replace a node that may have been \
         pruned. Use path, or seen to meet no state twice"
    )]
    ReplacingUnderWidth(Duplicates, u32),
    #[error(
        "--duplicates {0} does not suit --algorithm {1}, which has a width: a cheaper path would have to replace a \
         node that may have been pruned. Use path, or seen to meet no state twice"
    )]
    ReplacingWhilePruning(Duplicates, Algorithm),
    #[error(
        "--duplicates {0} does not suit --algorithm {1}, which remembers only the path that it is on. Use path, \
         parent or none"
    )]
    Memory(Duplicates, Algorithm),
    #[error(
        "--duplicates {0} does not suit --algorithm {1}, which must know the cheapest path to each state on each \
         side. Use reopen or closed"
    )]
    NotReplacing(Duplicates, Algorithm),
}

impl Rules {
    pub(crate) fn validate(&self) -> Result<(), RulesError> {
        if let Some(at_odds) = self.unused_option().or_else(|| self.against_loop()) {
            Err(RulesError::Conflict(Conflict(at_odds)))
        } else if self.algorithm.deepens() && self.depth_limit.is_some() {
            Err(RulesError::DepthLimitWhileDeepening(self.algorithm))
        } else if self.is_bounded() && self.duplicates().remembers_states() {
            Err(RulesError::MemoryUnderBound(self.duplicates()))
        } else {
            Ok(())
        }
    }

    fn unused_option(&self) -> Option<AtOdds> {
        let algorithm = self.algorithm;
        first_that_holds([
            (self.width.is_some() && !algorithm.takes_width(), AtOdds::Width(algorithm)),
            (self.width == Some(0), AtOdds::NoWidth(algorithm)),
            (self.climb.is_some() && !algorithm.climbs(), AtOdds::Climb(algorithm)),
            (self.bound.is_some() && !algorithm.takes_bound(), AtOdds::Bound(algorithm)),
        ])
    }

    fn against_loop(&self) -> Option<AtOdds> {
        let (algorithm, duplicates) = (self.algorithm, self.duplicates());
        let depth_limit = (self.depth_limit.is_some(), AtOdds::DepthLimit(algorithm));
        let goal_test = (self.goal_test == GoalTest::Generate, AtOdds::GoalTest(algorithm));
        let memory = (duplicates.remembers_states(), AtOdds::Memory(duplicates, algorithm));
        let not_replacing = (!duplicates.replaces_nodes(), AtOdds::NotReplacing(duplicates, algorithm));
        match algorithm.facts().main_loop {
            Loop::BestFirst if self.width().is_some() && duplicates.replaces_nodes() => Some(match self.width {
                Some(width) => AtOdds::ReplacingUnderWidth(duplicates, width),
                None => AtOdds::ReplacingWhilePruning(duplicates, algorithm),
            }),
            Loop::BestFirst | Loop::Deepening(_) => None,
            Loop::BranchAndBound => first_that_holds([goal_test, memory]),
            Loop::Recursive => first_that_holds([depth_limit, goal_test, memory]),
            Loop::Bidirectional => first_that_holds([depth_limit, goal_test, not_replacing]),
        }
    }
}

fn first_that_holds(cases: impl IntoIterator<Item = (bool, AtOdds)>) -> Option<AtOdds> {
    cases.into_iter().find_map(|(holds, at_odds)| holds.then_some(at_odds))
}
