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
use super::frontier::{Fastest, Frontier};
use super::steps::Search;
use super::{Event, Observer, Outcome, Problem, Rules, RulesError, Summary};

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
    check(problem, rules)?;
    Ok(fast_paths::search(problem, rules, observer).unwrap_or_else(|| search_by_any_rules(problem, rules, observer)))
}

/// As [`search`], but only the fast paths are compiled for each observer. The other loops call it through a pointer,
/// and so are compiled once for each problem. That keeps the build short.
pub(crate) fn search_sharing_loops<P: Problem>(
    problem: &P,
    rules: &Rules,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Result<Summary<P::State, P::Action>, RulesError> {
    check(problem, rules)?;
    let fast = fast_paths::search(problem, rules, observer);
    Ok(fast.unwrap_or_else(|| search_by_any_rules(problem, rules, &mut AnyObserver(observer))))
}

/// The best-first loop alone, for valid rules that have no width.
pub(crate) fn best_first_search<P: Problem>(
    problem: &P,
    rules: &Rules,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Outcome {
    let mut search = Search::<_, _, _>::new(problem, rules, Fastest::new(rules, P::SMALL_WHOLE_COSTS), observer);
    let end = search.best_first();
    search.finish(end).outcome
}

/// The deepening loop alone, for valid rules of IDA*.
pub(crate) fn idastar_search<P: Problem>(
    problem: &P,
    rules: &Rules,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Summary<P::State, P::Action> {
    fast_paths::idastar(problem, rules, observer).unwrap_or_else(|| {
        let frontier = Fastest::for_search(rules, P::SMALL_WHOLE_COSTS);
        let mut search = Search::<_, _, _>::new(problem, rules, frontier, observer);
        let end = search.deepening();
        search.finish(end)
    })
}

fn check(problem: &impl Problem, rules: &Rules) -> Result<(), RulesError> {
    rules.validate()?;
    if rules.algorithm.has_two_sides() && !is_reversible(problem) { Err(RulesError::NotReversible) } else { Ok(()) }
}

fn search_by_any_rules<P: Problem>(
    problem: &P,
    rules: &Rules,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Summary<P::State, P::Action> {
    search_with(problem, rules, Fastest::for_search(rules, P::SMALL_WHOLE_COSTS), observer)
}

struct AnyObserver<'a, S, A>(&'a mut dyn Observer<S, A>);

impl<S, A> Observer<S, A> for AnyObserver<'_, S, A> {
    #[inline]
    fn observe(&mut self, event: Event<&S, &A>) {
        self.0.observe(event);
    }

    #[inline]
    fn wants_to_stop(&mut self) -> bool {
        self.0.wants_to_stop()
    }
}

/// Searches with the caller's own open list, under rules that are known to be valid.
pub(crate) fn search_with<P: Problem>(
    problem: &P,
    rules: &Rules,
    frontier: impl Frontier,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Summary<P::State, P::Action> {
    if rules.algorithm.has_two_sides() {
        return bidirectional::search(problem, rules, frontier, observer);
    }
    let mut search = Search::new(problem, rules, frontier, observer);
    let end = match rules.algorithm.facts().main_loop {
        Loop::BestFirst if rules.width().is_some() => search.within_width(),
        Loop::BestFirst => search.best_first(),
        Loop::Deepening(_) => search.deepening(),
        Loop::BranchAndBound => return search.branch_and_bound(),
        Loop::Recursive => return search.recursive_best_first(),
        Loop::Bidirectional => unreachable!("it has lists of its own, and was begun above"),
    };
    search.finish(end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::choice::Choice;
    use crate::search::{Algorithm, Cost, Successor};

    /// The start, 0, leads to 1, whose h is infinite, and to 2. One of these leads to the goal, 3.
    struct Fork {
        way_on: u8,
    }

    impl Problem for Fork {
        type State = u8;
        type Action = u8;

        fn start(&self) -> u8 {
            0
        }

        fn is_goal(&self, &state: &u8) -> bool {
            state == 3
        }

        fn successors(&self, &state: &u8) -> impl Iterator<Item = Successor<u8, u8>> {
            let edges = [(0, 1), (0, 2), (self.way_on, 3)].into_iter();
            edges.filter(move |&(from, _)| from == state).map(|(_, to)| Successor::new(to, to, 1))
        }

        fn spell(&self, state: &u8) -> String {
            state.to_string()
        }

        fn estimate(&self, &state: &u8) -> Cost {
            [2.into(), Cost::INFINITE, Cost::ONE, Cost::ZERO][usize::from(state)]
        }
    }

    #[test]
    fn an_infinite_estimate_ranks_last_under_any_weight() {
        for weight in ["1", "0.5", "3"] {
            let run = |algorithm, way_on| {
                let rules = Rules { weight: weight.parse().unwrap(), ..Rules::new(algorithm) };
                search(&Fork { way_on }, &rules, &mut ()).unwrap()
            };
            for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.is_informed()) {
                assert_eq!(run(algorithm, 2).solution.unwrap().cost, 2.into(), "{algorithm}");
            }
            assert_eq!(run(Algorithm::AStar, 2).counts.expanded, 2);
            assert_eq!(run(Algorithm::AStar, 1).counts.expanded, 3);
            assert_eq!(run(Algorithm::IdaStar, 1).outcome, Outcome::Solved);
            assert_eq!(run(Algorithm::RecursiveBestFirst, 1).outcome, Outcome::Exhausted);
        }
    }
}
