//! The commonest searches, each compiled for its own rules. They run the same loops as any other
//! search and report the same events, only faster.

use crate::search::fixed_rules::FixedRules;
use crate::search::frontier::{Buckets, Packed, Stack};
use crate::search::steps::Search;
use crate::search::{Algorithm, Duplicates, Observer, Problem, Rules, Summary};

struct UsualAStar;

impl FixedRules for UsualAStar {
    const FIXED: Option<(Algorithm, Duplicates)> = Some((Algorithm::AStar, Duplicates::Reopen));
}

struct UsualBreadthFirst;

impl FixedRules for UsualBreadthFirst {
    const FIXED: Option<(Algorithm, Duplicates)> = Some((Algorithm::BreadthFirst, Duplicates::Seen));
}

/// With no duplicate check, for a problem that itself never undoes a move.
struct UsualIdaStar;

impl FixedRules for UsualIdaStar {
    const FIXED: Option<(Algorithm, Duplicates)> = Some((Algorithm::IdaStar, Duplicates::None));
}

/// Searches, if there is a fast path for this problem and these rules.
pub(super) fn search<P: Problem>(
    problem: &P,
    rules: &Rules,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Option<Summary<P::State, P::Action>> {
    if !P::SMALL_WHOLE_COSTS {
        None
    } else if UsualAStar::agree_with(rules) {
        let mut search = Search::<_, _, _, UsualAStar>::new(problem, rules, Buckets::default(), observer);
        let end = search.best_first();
        Some(search.finish(end))
    } else if UsualBreadthFirst::agree_with(rules) {
        let mut search = Search::<_, _, _, UsualBreadthFirst>::new(problem, rules, Buckets::default(), observer);
        let end = search.best_first();
        Some(search.finish(end))
    } else {
        None
    }
}

/// Searches, if the rules are those of plain IDA* with no duplicate check.
pub(super) fn idastar<P: Problem>(
    problem: &P,
    rules: &Rules,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Option<Summary<P::State, P::Action>> {
    UsualIdaStar::agree_with(rules).then(|| {
        let mut search = Search::<_, _, _, UsualIdaStar>::new(problem, rules, Stack::default(), observer);
        let end = search.deepening();
        search.finish(end)
    })
}

/// Searches, if the rules are those of plain A*. The caller promises that the costs are as modest as [`Packed`] needs,
/// and that each state has a number below `numbers`.
pub(crate) fn astar_on_modest_costs<P: Problem>(
    problem: &P,
    numbers: usize,
    rules: &Rules,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Option<Summary<P::State, P::Action>> {
    UsualAStar::agree_with(rules).then(|| {
        let mut search = Search::<_, _, _, UsualAStar>::new(problem, rules, Packed::default(), observer);
        search.lists.expect_numbers(numbers);
        let end = search.best_first();
        search.finish(end)
    })
}
