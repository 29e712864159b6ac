//! Iterative deepening and IDA*: depth-first passes under a rising bound on f.
//!
//! The first bound is the start's f. Each later one is the least that lets in something which the
//! pass before left out, so a pass that leaves nothing out ends the search. Only the current path
//! and its siblings are held in memory.
//!
//! Iterative deepening, whose f is the depth, finds a path of the fewest moves. IDA* finds a
//! cheapest path if h never overestimates.

use std::ops::ControlFlow::{self, Continue};

use crate::search::fixed_rules::FixedRules;
use crate::search::steps::{Search, Stop};
use crate::search::{Event, Frontier, Observer, Problem};

impl<P: Problem, F: Frontier, O: Observer<P::State, P::Action>, R: FixedRules> Search<'_, P, F, O, R> {
    pub(super) fn deepening(&mut self) -> ControlFlow<Stop> {
        let mut next_bound = Some(self.lists.rules().f(self.start_values()));
        while let Some(bound) = next_bound {
            self.lists.begin_pass(bound);
            self.observer.observe(Event::Iteration { bound });
            // The deepest node ranks first, so this is a depth-first search.
            self.best_first()?;
            next_bound = self.lists.next_bound();
        }
        Continue(())
    }
}
