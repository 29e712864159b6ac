//! One file for each loop, and the choice among them.

mod best_first;
mod deepening;
mod fast_paths;

use super::algorithm::Loop;
use super::frontier::{Fastest, Frontier, Stack};
use super::steps::Search;
use super::{Observer, Problem, Rules, RulesError, Summary};

/// Searches `problem` under `rules`, telling `observer` of every event.
///
/// # Errors
///
/// If the rules contradict each other.
pub fn search<P: Problem>(
    problem: &P,
    rules: &Rules,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Result<Summary<P::State, P::Action>, RulesError> {
    rules.validate()?;
    Ok(if let Some(summary) = fast_paths::search(problem, rules, observer) {
        summary
    } else if rules.algorithm.takes_deepest() {
        search_with(problem, rules, Stack::default(), observer)
    } else {
        search_with(problem, rules, Fastest::new(rules, P::SMALL_WHOLE_COSTS), observer)
    })
}

/// Searches with a given open list, under rules that are known to be valid.
pub(crate) fn search_with<P: Problem>(
    problem: &P,
    rules: &Rules,
    frontier: impl Frontier,
    observer: &mut impl Observer<P::State, P::Action>,
) -> Summary<P::State, P::Action> {
    Search::new(problem, rules, frontier, observer).run()
}

impl<P: Problem, F: Frontier, O: Observer<P::State, P::Action>> Search<'_, P, F, O> {
    fn run(&mut self) -> Summary<P::State, P::Action> {
        let end = match self.lists.rules().algorithm.facts().main_loop {
            Loop::BestFirst => self.best_first(),
            Loop::Deepening(_) => self.deepening(),
        };
        self.finish(end)
    }
}

#[cfg(test)]
pub(crate) fn lists_at_end(problem: &impl Problem, rules: &Rules) -> [Vec<super::NodeId>; 2] {
    let mut unobserved = ();
    let mut search = Search::new(problem, rules, super::Heap::default(), &mut unobserved);
    search.run();
    search.lists.into_sets()
}
