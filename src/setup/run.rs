//! Runs a [`Setup`]: picks the problem's representation and spells what the engine reports.

use std::fmt::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{AnyProblem, Setup};
use crate::base::error::{Error, Result};
use crate::base::words::thousands;
use crate::problems::tiles::{Lookups, NoUndoSpace, PackedSpace, WideSpace};
use crate::progress::Progress;
use crate::search::{
    Counts, Event, Limit, Observer, Outcome, Problem, Rules, Solution, Successor, Summary, Tape, search,
};

/// A search's result, with states and actions as text.
pub(crate) type SearchResult = Summary<String, String>;

/// Takes events with their states and actions as text.
pub(crate) trait EventSink {
    /// `h_terms` are the looked-up values behind a generated state's h.
    fn accept(&mut self, event: Event<&str, &str>, h_terms: &[u32]) -> Result<()>;
}

/// Something to do with a problem, whatever its type.
pub(crate) trait Visitor {
    type Output;

    fn visit<P: Problem>(self, problem: &P, h_terms: &dyn Fn(&P::State, &mut Vec<u32>)) -> Self::Output;
}

/// Lets someone outside a search see that it is alive, or call it off.
#[derive(Clone, Default)]
pub(crate) struct Watch {
    pub progress: Option<Arc<Progress>>,
    pub called_off: Option<Arc<AtomicBool>>,
    unreported: u32,
}

impl Watch {
    const REPORT_EVERY: u32 = 4096;

    pub fn on_terminal() -> Self {
        Self { progress: Some(Arc::new(Progress::counter("nodes expanded"))), ..Self::default() }
    }

    pub fn until(called_off: Arc<AtomicBool>) -> Self {
        Self { called_off: Some(called_off), ..Self::default() }
    }

    pub fn is_called_off(&self) -> bool {
        self.called_off.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    #[inline(always)]
    fn expanding(&mut self) -> bool {
        self.unreported += 1;
        self.unreported == Self::REPORT_EVERY && self.report()
    }

    #[cold]
    fn report(&mut self) -> bool {
        self.progress.iter().for_each(|progress| progress.advance(self.unreported.into()));
        self.unreported = 0;
        self.is_called_off()
    }
}

impl<S, A> Observer<S, A> for Watch {
    #[inline(always)]
    fn wants_to_stop(&mut self) -> bool {
        self.expanding()
    }
}

impl Setup {
    /// `None` if there is nothing to search: the board cannot be solved, or the problem is not ours.
    pub fn visit<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        Some(match &self.problem {
            AnyProblem::Puzzle(puzzle) if !puzzle.is_solvable() => return None,
            AnyProblem::Puzzle(puzzle) if PackedSpace::fits(puzzle.start.shape()) => {
                let space = PackedSpace::new(puzzle, Lookups::load(puzzle));
                visitor.visit(&space, &|&state, terms| space.looked_up(state, terms))
            }
            AnyProblem::Puzzle(puzzle) => visitor.visit(&WideSpace::new(puzzle), &|_, _| ()),
            AnyProblem::Graph(problem) => visitor.visit(&problem, &|_, _| ()),
            AnyProblem::Custom => return None,
        })
    }

    /// Searches without recording.
    pub fn solve(&self, watch: &Watch) -> SearchResult {
        struct Solve<'a>(&'a Rules, Watch);
        impl Visitor for Solve<'_> {
            type Output = SearchResult;

            fn visit<P: Problem>(mut self, problem: &P, _: &dyn Fn(&P::State, &mut Vec<u32>)) -> SearchResult {
                spelled(problem, search(problem, self.0, &mut self.1).expect("a setup's rules are valid"))
            }
        }
        if let AnyProblem::Puzzle(puzzle) = &self.problem
            && NoUndoSpace::suits(&self.rules)
            && PackedSpace::fits(puzzle.start.shape())
            && puzzle.is_solvable()
        {
            let space = PackedSpace::new(puzzle, Lookups::load(puzzle));
            let no_undo = NoUndoSpace::new(&space);
            return spelled(&no_undo, no_undo.search(&self.rules, watch.clone()));
        }
        self.visit(Solve(&self.rules, watch.clone())).unwrap_or(UNSOLVABLE)
    }

    /// Searches, handing every event to `sink`.
    pub fn record(&self, sink: &mut dyn EventSink, watch: &Watch) -> Result<SearchResult> {
        self.visit(Record { setup: self, sink, watch: watch.clone(), rehearses: false }).unwrap_or(Ok(UNSOLVABLE))
    }

    /// As [`record`](Self::record), but the search is taped first, and `sink` gets nothing if it
    /// meets a safety limit. That is found out in a small part of the time and memory.
    pub fn record_if_it_fits(&self, sink: &mut dyn EventSink, watch: &Watch) -> Result<SearchResult> {
        self.visit(Record { setup: self, sink, watch: watch.clone(), rehearses: true }).unwrap_or(Ok(UNSOLVABLE))
    }

    /// Turns a safety limit into an error that says what to try.
    pub fn refuse_if_limited(&self, result: &SearchResult) -> Result<()> {
        let Some(limit) = result.outcome.safety_limit() else { return Ok(()) };
        let (cause, flag) = match limit {
            Limit::Nodes => (format!("{} nodes", thousands(self.rules.max_nodes)), "--max-nodes"),
            Limit::Stopped => (format!("{} recorded events", thousands(self.max_events)), "--max-events"),
            _ => {
                return Err(Error::Limit(
                    "a path costs more than 1,000,000,000,000, which is the limit; scale the costs down".into(),
                ));
            }
        };
        let advice = match &self.problem {
            _ if !self.rules.duplicates().remembers_states() && !self.rules.algorithm.deepens() => {
                "Under this duplicates rule it may be going round in circles; try --duplicates seen"
            }
            AnyProblem::Puzzle(_) if limit == Limit::Stopped => "solve records nothing, and so goes further",
            AnyProblem::Puzzle(puzzle) if PackedSpace::fits(puzzle.start.shape()) => {
                "For a shortest solution in little memory, try --algorithm idastar --heuristic pattern-db; for a quick \
                 one, --weight 3"
            }
            AnyProblem::Puzzle(_) => {
                "For a quick solution, try --weight 3 or more with --heuristic linear-conflict; for a shortest one in \
                 little memory, --algorithm idastar (pattern-db stops at 16 cells)"
            }
            _ => "If the graph has cycles, try --duplicates path or an algorithm that keeps a closed list",
        };
        Err(Error::Limit(format!(
            "the search met the safety limit of {cause} after {} expansions. {advice}. \
             --max-expansions N shows only the beginning, and {flag} raises the limit",
            thousands(result.counts.expanded)
        )))
    }
}

const UNSOLVABLE: SearchResult = Summary {
    outcome: Outcome::Unsolvable,
    solution: None,
    counts: Counts { expanded: 0, taken: 0, generated: 0, opened: 0, duplicates: 0, max_open: 0 },
};

/// Records a library user's problem.
pub(crate) fn record_problem(problem: &impl Problem, setup: &Setup, sink: &mut dyn EventSink) -> Result<SearchResult> {
    Record { setup, sink, watch: Watch::default(), rehearses: false }.visit(problem, &|_, _| ())
}

fn spelled<P: Problem>(problem: &P, summary: Summary<P::State, P::Action>) -> SearchResult {
    let spell =
        |step: Successor<_, P::Action>| Successor::new(step.action.to_string(), problem.spell(&step.state), step.cost);
    let solution = summary
        .solution
        .map(|found| Solution { cost: found.cost, moves: found.moves.into_iter().map(spell).collect() });
    Summary { outcome: summary.outcome, solution, counts: summary.counts }
}

struct Record<'a> {
    setup: &'a Setup,
    sink: &'a mut dyn EventSink,
    watch: Watch,
    rehearses: bool,
}

impl Visitor for Record<'_> {
    type Output = Result<SearchResult>;

    fn visit<P: Problem>(self, problem: &P, h_terms: &dyn Fn(&P::State, &mut Vec<u32>)) -> Result<SearchResult> {
        let Self { setup, sink, watch, rehearses } = self;
        let speller = Speller { problem, h_terms, sink, failure: None, action: String::new(), terms: Vec::new() };
        let mut spelling = EventLimit { observer: speller, events_left: setup.max_events, watch: watch.clone() };
        let summary = if rehearses {
            let mut taping = EventLimit { observer: Tape::default(), events_left: setup.max_events, watch };
            let summary = search(problem, &setup.rules, &mut taping).map_err(Error::input)?;
            if summary.outcome.safety_limit().is_none() {
                taping.observer.play(&setup.rules, &mut spelling);
            }
            summary
        } else {
            search(problem, &setup.rules, &mut spelling).map_err(Error::input)?
        };
        spelling.observer.failure.map_or_else(|| Ok(spelled(problem, summary)), Err)
    }
}

/// Stops a search when a recording is full, or is called off.
struct EventLimit<O> {
    observer: O,
    events_left: u64,
    watch: Watch,
}

impl<S, A, O: Observer<S, A>> Observer<S, A> for EventLimit<O> {
    #[inline(always)]
    fn observe(&mut self, event: Event<&S, &A>) {
        self.events_left = self.events_left.saturating_sub(1);
        self.observer.observe(event);
    }

    #[inline]
    fn wants_to_stop(&mut self) -> bool {
        self.events_left == 0 || self.observer.wants_to_stop() || self.watch.expanding()
    }
}

struct Speller<'a, 's, P: Problem> {
    problem: &'a P,
    h_terms: &'a dyn Fn(&P::State, &mut Vec<u32>),
    sink: &'s mut dyn EventSink,
    failure: Option<Error>,
    action: String,
    terms: Vec<u32>,
}

impl<P: Problem> Observer<P::State, P::Action> for Speller<'_, '_, P> {
    #[inline(never)]
    fn observe(&mut self, event: Event<&P::State, &P::Action>) {
        if self.failure.is_some() {
            return;
        }
        self.terms.clear();
        self.action.clear();
        if let Event::Generate { state, .. } = event {
            (self.h_terms)(state, &mut self.terms);
        }
        let mut spelling = String::new();
        let event =
            event.map(|state| spelling = self.problem.spell(state), |action| _ = write!(self.action, "{action}"));
        if let Err(failure) =
            self.sink.accept(event.map(|()| spelling.as_str(), |()| self.action.as_str()), &self.terms)
        {
            self.failure = Some(failure);
        }
    }

    fn wants_to_stop(&mut self) -> bool {
        self.failure.is_some()
    }
}
