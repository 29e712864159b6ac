//! What an answer key can know beyond the one search: the cheapest path, and how good h is.

use super::audit::Audit;
use crate::base::host::BareHost;
use crate::search::{Algorithm, Rules, Solution};
use crate::setup::Setup;

pub(crate) struct Truth {
    pub cheapest: Solution<String, String>,
    /// Of the search's heuristic, if it has one.
    pub audit: Option<Audit>,
}

impl Truth {
    /// `None` if there is no path, or the problem is too large to find all this out in passing.
    pub fn about(setup: &Setup) -> Option<Self> {
        let uniform_cost = Setup { rules: Rules::new(Algorithm::UniformCost), ..setup.clone() };
        let cheapest = setup.problem.is_quick_to_solve().then(|| uniform_cost.solve(&BareHost))?.ok()?.solution?;
        Some(Self { cheapest, audit: Audit::of_search(setup, &BareHost) })
    }
}
