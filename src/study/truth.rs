//! What an answer key can know beyond the one search: the cheapest path, and how good h is.

use super::audit::Audit;
use crate::base::host::BareHost;
use crate::problems::Options;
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
        let audit = setup.restated().filter(|_| setup.rules.algorithm.is_informed()).and_then(|(source, options)| {
            let own = Options {
                goal: options.goal,
                start: options.start,
                heuristic: options.heuristic,
                estimates: options.estimates,
                functions: options.functions,
                kinds: options.kinds,
                ..Options::default()
            };
            Audit::new(&source, &own, None, &BareHost, &mut Vec::new()).ok()
        });
        Some(Self { cheapest, audit })
    }
}
