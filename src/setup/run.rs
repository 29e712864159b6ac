//! Runs a [`Setup`], and spells what the engine reports.

use std::fmt::Write;

use super::Setup;
use crate::base::error::{Error, Result, refuse};
use crate::base::host::{BareHost, Host};
use crate::base::words::counted;
use crate::problems::{SearchResult, StateSpace, Tables, Visitor, Watch, spelled};
use crate::search::{
    Counts, Event, Limit, Loop, Observer, Outcome, Problem, Rules, Summary, Tape, is_reversible, search_sharing_loops,
};

/// Takes events with their states and actions as text.
pub(crate) trait EventSink {
    /// `h_terms` are the looked-up values behind a generated state's h.
    fn accept(&mut self, event: Event<&str, &str>, h_terms: &[u32]) -> Result<()>;

    /// Whether the next event needs its state's text and `h_terms` even if it names an earlier node with that state.
    /// If not, they are left empty.
    fn needs_known_states(&self) -> bool {
        true
    }
}

/// The sink that keeps nothing.
impl EventSink for () {
    fn accept(&mut self, _: Event<&str, &str>, _: &[u32]) -> Result<()> {
        Ok(())
    }
}

impl Setup {
    /// Searches without recording. Only a user's own heuristic can fail.
    pub fn solve(&self, host: &dyn Host) -> Result<SearchResult> {
        struct Solve<'a>(&'a Rules, Watch<'a>);
        impl Visitor<'_> for Solve<'_> {
            type Output = SearchResult;

            fn visit<P: StateSpace>(mut self, space: P) -> SearchResult {
                spelled(&space, space.search_unrecorded(self.0, &mut self.1))
            }
        }
        if self.own_heuristic.is_none()
            && let Some(result) = self.problem.solve_quickly(&self.rules, host)
        {
            return Ok(result);
        }
        Ok(self.visit(host, Solve(&self.rules, Watch::new(host)))?.unwrap_or_else(unsolvable))
    }

    /// Searches, handing every event to `sink`.
    pub fn record(&self, sink: &mut dyn EventSink, host: &dyn Host) -> Result<SearchResult> {
        Recorder { setup: self, sink, host, tapes_first: false }.run()
    }

    /// As [`record`](Self::record), but the search is taped first, and `sink` gets nothing if it
    /// meets a safety limit. That is found out in a small part of the time and memory.
    pub fn record_if_it_fits(&self, sink: &mut dyn EventSink, host: &dyn Host) -> Result<SearchResult> {
        Recorder { setup: self, sink, host, tapes_first: true }.run()
    }

    /// Refuses a search from both ends if the kind of problem has no reversed moves.
    pub fn refuse_if_irreversible(&self) -> Result<()> {
        struct IsReversible;
        impl Visitor<'_> for IsReversible {
            type Output = bool;

            fn visit<P: StateSpace>(self, space: P) -> bool {
                is_reversible(&space)
            }
        }
        let algorithm = self.rules.algorithm;
        if algorithm.has_two_sides() && self.problem.visit(Tables::Skip, IsReversible) == Some(false) {
            refuse!("--algorithm {algorithm} cannot search a {} backward; use ucs", self.problem.kind().noun());
        }
        Ok(())
    }

    /// Turns a safety limit into an error that says what to try.
    pub fn refuse_if_limited(&self, result: &SearchResult) -> Result<()> {
        let Some(limit) = result.outcome.safety_limit() else { return Ok(()) };
        let (cause, flag) = match limit {
            Limit::Nodes => (counted(self.rules.max_nodes, "node"), "--max-nodes"),
            Limit::Stopped => (counted(self.max_events, "recorded event"), "--max-events"),
            _ => {
                return Err(Error::Limit(
                    "a path costs more than 1,000,000,000,000, which is the limit; scale the costs down".into(),
                ));
            }
        };
        let advice = advice_for(&self.rules).unwrap_or_else(|| self.problem.advice_at(limit));
        Err(Error::Limit(format!(
            "the search met the safety limit of {cause} after {}. {advice}. \
             --max-expansions N shows only the beginning, and {flag} raises the limit",
            counted(result.counts.expanded, "expansion")
        )))
    }
}

/// What to change after a safety limit, where the rules are the likely cause. It has no full stop.
fn advice_for(rules: &Rules) -> Option<&'static str> {
    let can_circle = rules.duplicates().allows_cycles();
    match rules.algorithm.facts().main_loop {
        Loop::Deepening(_) | Loop::Bidirectional => None,
        Loop::BestFirst if rules.width().is_some() && can_circle => {
            Some("Under this duplicates rule it may be going round in circles; try --duplicates path")
        }
        Loop::BestFirst if rules.width().is_some() || rules.algorithm.climbs() => Some(
            "It may be wandering far from the goal; try a better --heuristic, or --algorithm beam with a greater --width",
        ),
        Loop::BestFirst => (!rules.duplicates().remembers_states())
            .then_some("Under this duplicates rule it may be going round in circles; try --duplicates seen"),
        Loop::BranchAndBound if can_circle => {
            Some("It may be going round in circles; try --duplicates path, or a lower --bound")
        }
        Loop::BranchAndBound => Some("A lower --bound prunes more"),
        Loop::Recursive => Some(if can_circle {
            "It may be going round in circles, or expanding the same nodes again and again; try --duplicates path, or \
             --algorithm astar"
        } else {
            "It may be expanding the same nodes again and again; try --algorithm astar"
        }),
    }
}

fn unsolvable() -> SearchResult {
    Summary { outcome: Outcome::Unsolvable, solution: None, counts: Counts::default() }
}

/// Records a library user's problem.
pub(crate) fn record_problem(problem: &impl Problem, setup: &Setup, sink: &mut dyn EventSink) -> Result<SearchResult> {
    Recorder { setup, sink, host: &BareHost, tapes_first: false }.record(problem, &|_, _| ())
}

struct Recorder<'a> {
    setup: &'a Setup,
    sink: &'a mut dyn EventSink,
    host: &'a dyn Host,
    tapes_first: bool,
}

impl Visitor<'_> for Recorder<'_> {
    type Output = Result<SearchResult>;

    fn visit<P: StateSpace>(self, space: P) -> Result<SearchResult> {
        self.record(&space, &|state, terms| space.h_terms(state, terms))
    }
}

impl Recorder<'_> {
    fn run(self) -> Result<SearchResult> {
        self.setup.visit(self.host, self)?.unwrap_or_else(|| Ok(unsolvable()))
    }

    fn record<P: Problem>(self, problem: &P, h_terms: &dyn Fn(&P::State, &mut Vec<u32>)) -> Result<SearchResult> {
        let Self { setup, sink, host, tapes_first } = self;
        let speller = Speller { problem, h_terms, sink, failure: None, action: String::new(), terms: Vec::new() };
        let mut spelling = EventLimit { observer: speller, events_left: setup.max_events, watch: Watch::new(host) };
        let summary = if tapes_first {
            let mut taping =
                EventLimit { observer: Tape::default(), events_left: setup.max_events, watch: Watch::new(host) };
            let summary = search_sharing_loops(problem, &setup.rules, &mut taping).map_err(Error::input)?;
            if summary.outcome.safety_limit().is_none() {
                drop(taping.watch);
                taping.observer.play(&setup.rules, &mut spelling);
            }
            summary
        } else {
            search_sharing_loops(problem, &setup.rules, &mut spelling).map_err(Error::input)?
        };
        spelling.observer.failure.map_or_else(|| Ok(spelled(problem, summary)), Err)
    }
}

/// Stops a search when a recording is full, or is called off.
struct EventLimit<'a, O> {
    observer: O,
    events_left: u64,
    watch: Watch<'a>,
}

impl<S, A, O: Observer<S, A>> Observer<S, A> for EventLimit<'_, O> {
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
        let is_new = matches!(event, Event::Generate { fate, .. } if fate.earlier().is_none());
        let is_needed = is_new || self.sink.needs_known_states();
        if is_needed && let Event::Generate { state, .. } = event {
            (self.h_terms)(state, &mut self.terms);
        }
        let mut spelling = String::new();
        let spell = |state| {
            if is_needed {
                spelling = self.problem.spell(state);
            }
        };
        let event = event.map(spell, |action| _ = write!(self.action, "{action}"));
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
