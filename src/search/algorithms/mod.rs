//! One file for each loop, and the choice among them.

mod beams_and_climbing;
mod best_first;
mod bidirectional;
mod branch_and_bound;
mod deepening;
mod fast_paths;
mod recursive_best_first;

pub(crate) use bidirectional::{BothEnds, Meeting, SidedLists, is_reversible, sided_number};
pub(crate) use fast_paths::astar_on_modest_costs;
pub(crate) use recursive_best_first::{CallStep, Calls};

use super::algorithm::Loop;
use super::frontier::{Fastest, Frontier, Stack};
use super::steps::Search;
use super::{Counts, Duplicates, Limit, Observer, Outcome, Problem, Rules, RulesError, Summary};

/// Searches `problem` under `rules`, telling `observer` of every event.
///
/// # Errors
///
/// If the rules contradict each other, or need reversed moves that the problem does not give.
pub fn search<P: Problem>(
    problem: &P,
    rules: &Rules,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Result<Summary<P::State, P::Action>, RulesError> {
    rules.validate()?;
    if rules.algorithm.has_two_sides() && !is_reversible(problem) {
        return Err(RulesError::NotReversible);
    }
    Ok(if let Some(summary) = fast_paths::search(problem, rules, observer) {
        summary
    } else if rules.algorithm.takes_deepest() && rules.width().is_none() {
        run(problem, rules, Stack::default(), observer)
    } else {
        run(problem, rules, Fastest::new(rules, P::SMALL_WHOLE_COSTS), observer)
    })
}

/// Searches with the caller's own open list, under rules that are known to be valid.
/// Unless [`can_use_any_frontier`] holds, the search is stopped before it begins.
pub(crate) fn search_with<P: Problem>(
    problem: &P,
    rules: &Rules,
    frontier: impl Frontier,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Summary<P::State, P::Action> {
    if can_use_any_frontier(rules) {
        run(problem, rules, frontier, observer)
    } else {
        Summary { outcome: Outcome::Limit(Limit::Stopped), solution: None, counts: Counts::default() }
    }
}

/// Whether the open list that marks an answer can steer the search. It cannot yet be cut to a width or a bound,
/// it knows neither `explored` nor `reached`, and RBFS and search from both ends keep their own.
pub(crate) fn can_use_any_frontier(rules: &Rules) -> bool {
    use Duplicates::{Closed, Expanded, Explored, Parent, Path, Reached, Reopen, Seen};
    let knows_duplicates = match rules.duplicates() {
        Reopen | Closed | Seen | Expanded | Path | Parent | Duplicates::None => true,
        Explored | Reached => false,
    };
    match rules.algorithm.facts().main_loop {
        Loop::BestFirst | Loop::Deepening(_) => rules.width().is_none() && knows_duplicates,
        Loop::BranchAndBound | Loop::Recursive | Loop::Bidirectional => false,
    }
}

fn run<P: Problem>(
    problem: &P,
    rules: &Rules,
    frontier: impl Frontier,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Summary<P::State, P::Action> {
    let mut search = Search::new(problem, rules, frontier, observer);
    let end = match rules.algorithm.facts().main_loop {
        Loop::BestFirst if rules.width().is_some() => search.within_width(),
        Loop::BestFirst => search.best_first(),
        Loop::Deepening(_) => search.deepening(),
        Loop::BranchAndBound => return search.branch_and_bound(),
        Loop::Recursive => return recursive_best_first::search(problem, rules, search.observer),
        Loop::Bidirectional => return bidirectional::search(problem, rules, search.observer),
    };
    search.finish(end)
}
