//! Searches again, with a recording, where a picture needs more than the counts.

use super::compare::ProblemRuns;
use crate::base::host::Host;
use crate::problems::{Notation, SearchResult};
use crate::setup::Setup;
use crate::trace::Replay;

const MOST_EVENTS: u64 = 1_500_000;

/// Whether the search that gave `result` is short enough to record as an aside.
pub(super) fn is_small(setup: &Setup, result: &SearchResult) -> bool {
    result.counts.generated + result.counts.taken < setup.max_events.min(MOST_EVENTS)
}

/// The search that gave `result`, recorded, unless that would be too large.
pub(crate) fn replay_if_small(setup: &Setup, result: &SearchResult, host: &dyn Host) -> Option<Replay> {
    is_small(setup, result).then(|| Replay::of(setup, host).ok()).flatten()
}

/// Records the runs that will be listed state by state, or drawn on the only problem.
pub(crate) fn record_for_drawing(problems: &mut [ProblemRuns], host: &dyn Host) {
    let is_drawn =
        matches!(problems, [only] if only.0[0].setup.problem.describe(Notation::default()).canvas().is_some());
    for ProblemRuns(runs) in problems.iter_mut().filter(|problem| is_drawn || problem.is_short()) {
        for run in runs.iter_mut().filter(|run| run.replay.is_none()) {
            run.replay = replay_if_small(&run.setup, &run.result, host);
        }
    }
}
