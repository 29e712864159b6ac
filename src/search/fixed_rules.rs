//! Lets the compiler make a copy of a loop for one set of rules, with every test of them folded away.

use super::{Algorithm, Cost, Duplicates, GoalTest, Rules, TieBreak};

/// The part of the rules that is known when the program is compiled.
pub(crate) trait FixedRules {
    /// The algorithm and the duplicates rule, with every other convention at its default.
    const FIXED: Option<(Algorithm, Duplicates)>;

    /// `rules`, with whatever is fixed written as a constant.
    #[inline(always)]
    fn applied_to(rules: &Rules) -> Rules {
        let Some((algorithm, duplicates)) = Self::FIXED else { return *rules };
        let (weight, tie_break, goal_test) = (Cost::ONE, TieBreak::LowH, GoalTest::Expand);
        let (duplicates, depth_limit, width) = (Some(duplicates), None, None);
        Rules { algorithm, weight, tie_break, duplicates, goal_test, depth_limit, width, ..*rules }
    }

    /// Whether `rules` already say all that is fixed.
    fn agree_with(rules: &Rules) -> bool {
        Self::applied_to(rules) == Rules { duplicates: Some(rules.duplicates()), ..*rules }
    }
}

/// Nothing is fixed: every rule is tested while the search runs.
pub(crate) struct AnyRules;

impl FixedRules for AnyRules {
    const FIXED: Option<(Algorithm, Duplicates)> = None;
}
