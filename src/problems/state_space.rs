//! A problem as the engine searches it, and what any search of one needs.

use crate::base::host::{Host, Progress};
use crate::search::{Cost, Observer, Problem, Rules, Solution, Successor, Summary, search_sharing_loops};

/// A search's result, with states and actions as text.
pub(crate) type SearchResult = Summary<String, String>;

/// A [`Problem`] whose h may come from tables. A log carries the values that were looked up,
/// so that it can be checked and explained without the tables.
pub(crate) trait StateSpace: Problem + Sized {
    /// How many looked-up values each state has.
    fn h_term_count(&self) -> usize {
        0
    }

    /// Adds the looked-up values of `state` to `terms`.
    fn h_terms(&self, _state: &Self::State, _terms: &mut Vec<u32>) {}

    /// The estimate, given the looked-up values.
    fn estimate_with(&self, state: &Self::State, _h_terms: &[u32]) -> Cost {
        self.estimate(state)
    }

    /// As [`plain_search`], but by a faster open list where the costs allow one.
    fn search_unrecorded(&self, rules: &Rules, watch: &mut Watch<'_>) -> Summary<Self::State, Self::Action> {
        plain_search(self, rules, watch)
    }
}

/// The rules are those of a setup, and so are valid.
pub(crate) fn plain_search<P: Problem>(
    problem: &P,
    rules: &Rules,
    watch: &mut Watch<'_>,
) -> Summary<P::State, P::Action> {
    search_sharing_loops(problem, rules, watch).expect("a setup's rules are valid")
}

/// Whether a state space is to have the tables behind its h.
#[derive(Clone, Copy)]
pub(crate) enum Tables<'a> {
    /// From this host's cache, or built now.
    Load(&'a dyn Host),
    /// Only [`StateSpace::estimate_with`] will be asked for h.
    Skip,
}

/// Something to do with a state space, whatever its type.
pub(crate) trait Visitor<'a> {
    type Output;

    fn visit<P: StateSpace + 'a>(self, space: P) -> Self::Output;
}

/// The observer that shows a long search's progress, and stops it when the host cancels.
pub(crate) struct Watch<'a> {
    host: &'a dyn Host,
    progress: Option<Box<dyn Progress>>,
    unreported: u32,
}

impl<'a> Watch<'a> {
    const REPORT_EVERY: u32 = 4096;

    pub fn new(host: &'a dyn Host) -> Self {
        Self { host, progress: None, unreported: 0 }
    }

    /// Counts an expansion, and tells whether to stop.
    #[inline(always)]
    pub fn expanding(&mut self) -> bool {
        self.unreported += 1;
        self.unreported == Self::REPORT_EVERY && self.report()
    }

    #[cold]
    fn report(&mut self) -> bool {
        let progress = self.progress.get_or_insert_with(|| self.host.progress("nodes expanded", None));
        progress.advance(std::mem::take(&mut self.unreported).into());
        self.host.is_cancelled()
    }
}

impl<S, A> Observer<S, A> for Watch<'_> {
    #[inline(always)]
    fn wants_to_stop(&mut self) -> bool {
        self.expanding()
    }
}

pub(crate) fn spelled<P: Problem>(problem: &P, summary: Summary<P::State, P::Action>) -> SearchResult {
    let spell =
        |step: Successor<_, P::Action>| Successor::new(step.action.to_string(), problem.spell(&step.state), step.cost);
    let solution = summary
        .solution
        .map(|found| Solution { cost: found.cost, moves: found.moves.into_iter().map(spell).collect() });
    Summary { outcome: summary.outcome, solution, counts: summary.counts }
}
