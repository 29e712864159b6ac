//! Lets the compiler make a copy of the one loop for each of the commonest sets of rules, with
//! every test of those rules folded away.

use super::{Algorithm, Cost, Duplicates, GoalTest, Rules, TieBreak};

pub(crate) trait FixedRules {
    /// The algorithm and the duplicates rule, with every other convention at its default.
    const FIXED: Option<(Algorithm, Duplicates)>;

    /// `rules`, with what this case fixes written as constants.
    #[inline(always)]
    fn known(rules: &Rules) -> Rules {
        let Some((algorithm, duplicates)) = Self::FIXED else { return *rules };
        let (weight, tie_break, goal_test) = (Cost::ONE, TieBreak::LowH, GoalTest::Expand);
        Rules { algorithm, duplicates: Some(duplicates), weight, tie_break, goal_test, depth_limit: None, ..*rules }
    }

    fn covers(rules: &Rules) -> bool {
        Self::known(rules) == Rules { duplicates: Some(rules.duplicates()), ..*rules }
    }
}

pub(crate) struct AnyRules;
pub(super) struct UsualAStar;
pub(super) struct UsualBreadthFirst;
/// With no duplicate check, for a problem that itself never undoes a move.
pub(super) struct UsualIdaStar;

impl FixedRules for AnyRules {
    const FIXED: Option<(Algorithm, Duplicates)> = None;
}

impl FixedRules for UsualAStar {
    const FIXED: Option<(Algorithm, Duplicates)> = Some((Algorithm::AStar, Duplicates::Reopen));
}

impl FixedRules for UsualBreadthFirst {
    const FIXED: Option<(Algorithm, Duplicates)> = Some((Algorithm::BreadthFirst, Duplicates::Seen));
}

impl FixedRules for UsualIdaStar {
    const FIXED: Option<(Algorithm, Duplicates)> = Some((Algorithm::IdaStar, Duplicates::None));
}
