//! Whether a search that prunes, backs up or has two sides is complete and optimal, and why.

use super::{Passes, Wording};
use crate::problems::Soundness;
use crate::search::Climb;
use crate::typeset::prose::{Prose, sentences};

impl Wording<'_> {
    /// Empty for the other searches, whose result says all that is needed.
    pub(super) fn promises(&self) -> Prose {
        let rules = self.rules;
        if rules.climb() == Some(Climb::Backtrack) {
            return sentences([
                self.completeness(),
                "It is not optimal, since it never looks at what a path costs.".into(),
            ]);
        } else if rules.width().is_some() {
            return "It is neither complete nor optimal, since a pruned node may lie on the best path, or on the only one."
                .into();
        }
        let optimal_because = match self.outline.passes {
            Passes::One | Passes::BoundedByDepth | Passes::BoundedByF => return Prose::new(),
            Passes::FallingBound => {
                "If h never overestimates, it is optimal, since no path through a pruned node can beat the bound."
            }
            Passes::Recursive => {
                "If h never overestimates, it is optimal, since it takes a goal only when no alternative has a lower f."
            }
            Passes::BothEnds => "It is optimal, since it goes on until no path that is still unseen could be cheaper.",
        };
        let is_optimal = rules.depth_limit.is_none() && self.doubts(&Soundness::Consistent).is_empty();
        let optimality = if is_optimal { optimal_because } else { "Under these options it is not sure to be optimal." };
        sentences([self.completeness(), optimality.into()])
    }

    fn completeness(&self) -> Prose {
        let rules = self.rules;
        match (rules.bound, rules.depth_limit) {
            (_, Some(_)) => "It is not complete, since it never looks below the depth limit.",
            (Some(_), None) => "It is not complete, since it finds only a path that costs less than its first bound.",
            (None, None) if !rules.duplicates().allows_cycles() => {
                "On a finite problem it is complete, since it never goes round a cycle and never gives up a node for good \
                 before it has a path."
            }
            (None, None) if rules.algorithm.backs_up() => {
                "If every move has a cost, it finds a path where there is one; where there is none, it may go round a \
                 cycle for ever."
            }
            (None, None) => "It is not complete, since under this rule for repeats it may go round a cycle for ever.",
        }
        .into()
    }
}
