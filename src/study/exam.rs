//! The usual exam question: several searches of one problem, and what can be said of its heuristic.

use super::audit::Audit;
use super::evidence::CheckedState;
use super::exercise::MOST_EXPANSIONS;
use crate::base::error::{Result, refuse};
use crate::base::host::Host;
use crate::base::words::thousands;
use crate::problems::{Notation, SearchResult, StateTable};
use crate::search::{Cost, Discard, Outcome};
use crate::setup::Setup;
use crate::trace::{RecordedEvent, Replay};

const MOST_NAMES: usize = 40;
const MOST_ESTIMATES: usize = 150;

/// One problem, with the answer to all that is asked about it.
pub(crate) struct ExamQuestion {
    pub searches: Vec<Replay>,
    /// Of the searches' heuristic, if they use just one.
    pub audit: Option<Audit>,
    pub range: Option<RangeQuestion>,
    /// Every state of a small problem; of a large one, none.
    pub state_names: Vec<String>,
}

/// For which values of one state's h the heuristic is admissible, or consistent, while all other states keep theirs.
pub(crate) struct RangeQuestion {
    pub spelling: String,
    /// It is admissible from 0 up to this.
    pub distance: Cost,
    /// `None` where no value would make it consistent, so that this is not asked.
    pub consistent: Option<[Cost; 2]>,
    pub moves_in: Vec<Neighbour>,
    pub moves_out: Vec<Neighbour>,
}

/// The other end of a move.
pub(crate) struct Neighbour {
    pub spelling: String,
    pub h: Cost,
    pub cost: Cost,
}

impl ExamQuestion {
    /// Refuses a search that is too long to do by hand.
    pub fn new(setups: &[Setup], host: &dyn Host) -> Result<Self> {
        refuse_unless_named(&setups[0])?;
        let searches = setups.iter().map(|setup| match short_search(setup, MOST_EXPANSIONS, host)? {
            Some(replay) => Ok(replay),
            None => refuse!(
                "{} takes more than {} expansions here, which is too many to do by hand; leave it out of --runs",
                setup.rules.algorithm,
                thousands(MOST_EXPANSIONS)
            ),
        });
        Self::of_searches(searches.collect::<Result<_>>()?, host)
    }

    pub(super) fn of_searches(searches: Vec<Replay>, host: &dyn Host) -> Result<Self> {
        let mut informed = searches.iter().map(Replay::setup).filter(|setup| uses_h(setup));
        let only = informed.next().filter(|first| informed.all(|other| other.has_same_heuristic(first)));
        // To judge a user's own heuristic takes all its values, and a sheet has room for only so many.
        let can_be_judged = |audit: &Audit| {
            audit.setup.own_heuristic.is_none() || (1..=MOST_ESTIMATES).contains(&audit.checked_states.len())
        };
        let audit = only.and_then(|setup| Audit::of_search(setup, host)).filter(can_be_judged);
        let table = audit.as_ref().map_or(searches[0].setup(), |audit| &audit.setup).state_table(host)?;
        let range = audit.as_ref().and_then(|audit| RangeQuestion::choose(audit, &*table));
        let states = Some(table.states()).filter(|states| states.len() <= MOST_NAMES).unwrap_or_default();
        let state_names = states.into_iter().map(|state| table.spell(state)).collect();
        drop(table);
        Ok(Self { searches, audit, range, state_names })
    }

    /// The first search that uses h, whose picture shows it, or else the first of all.
    pub fn main_search(&self) -> &Replay {
        self.searches.iter().find(|search| uses_h(search.setup())).unwrap_or(&self.searches[0])
    }
}

fn uses_h(setup: &Setup) -> bool {
    setup.rules.algorithm.is_informed() && setup.heuristic_name() != "zero"
}

pub(super) fn refuse_unless_named(setup: &Setup) -> Result<()> {
    if !setup.problem.describe(Notation::default()).has_names() {
        refuse!(
            "an exam question or a quiz asks for states by name, and those of a {} have none; set it on a graph, as \
             exercise --graphs does",
            setup.problem.kind().noun()
        );
    }
    Ok(())
}

/// `None` if the search takes more than `most` expansions.
pub(super) fn short_search(setup: &Setup, most: usize, host: &dyn Host) -> Result<Option<Replay>> {
    let is_held_by_user = setup.rules.max_expansions.is_some_and(|limit| limit <= most as u64);
    let is_short = is_held_by_user || !matches!(solve_within(setup, most, host)?.outcome, Outcome::Limit(_));
    is_short.then(|| Replay::of(setup, host)).transpose()
}

pub(super) fn solve_within(setup: &Setup, expansions: usize, host: &dyn Host) -> Result<SearchResult> {
    let mut limited = setup.clone();
    limited.rules.max_expansions = Some(expansions as u64);
    limited.solve(host)
}

/// Why a state stands in an order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    Expanded,
    /// It is tested, but lies at the depth bound.
    CutOff,
    Goal,
}

/// The states expanded, in order.
pub(crate) fn expansion_order(replay: &Replay) -> Vec<&str> {
    full_order(replay).into_iter().filter(|(_, turn)| *turn == Turn::Expanded).map(|(state, _)| state).collect()
}

/// The same, with the states that are tested but not expanded, which people often list too.
pub(crate) fn full_order(replay: &Replay) -> Vec<(&str, Turn)> {
    let algorithm = replay.setup().rules.algorithm;
    // Otherwise the last event only names a node that was met before.
    let ends_at_goal = !algorithm.has_two_sides() && !algorithm.takes_bound();
    let entry = |event: &RecordedEvent| match *event {
        RecordedEvent::Expand(node) => Some((replay.spelling(node), Turn::Expanded)),
        RecordedEvent::Discard(node, Discard::Depth) => Some((replay.spelling(node), Turn::CutOff)),
        RecordedEvent::Solution(node) => Some((replay.spelling(node), Turn::Goal)),
        RecordedEvent::Goal(node) if ends_at_goal => Some((replay.spelling(node), Turn::Goal)),
        _ => None,
    };
    replay.events().iter().filter_map(entry).collect()
}

/// Each way to write the order rightly: with or without the states cut off, and with every goal, the last or none.
pub(crate) fn right_orders(replay: &Replay) -> Vec<Vec<&str>> {
    let (full, mut orders) = (full_order(replay), Vec::new());
    for turns in [&[][..], &[Turn::Goal], &[Turn::CutOff], &[Turn::CutOff, Turn::Goal]] {
        let kept = full.iter().filter(|(_, turn)| *turn == Turn::Expanded || turns.contains(turn));
        let order: Vec<&str> = kept.map(|(state, _)| *state).collect();
        let last_goal = path_found(replay).pop().filter(|_| !turns.contains(&Turn::Goal));
        let with_last_goal = order.iter().copied().chain(last_goal).collect();
        for order in [order, with_last_goal] {
            orders.extend((!orders.contains(&order)).then_some(order));
        }
    }
    orders
}

/// The states of the path found, from the start; none if there is no path.
pub(crate) fn path_found(replay: &Replay) -> Vec<&str> {
    let Some(solution) = &replay.result().solution else { return Vec::new() };
    [replay.start()].into_iter().chain(solution.moves.iter().map(|step| step.state.as_str())).collect()
}

impl RangeQuestion {
    /// Picks a state for which the question has an answer: no fault of h may lie elsewhere.
    fn choose(audit: &Audit, table: &dyn StateTable) -> Option<Self> {
        let start = audit.setup.start().unwrap_or_default();
        let is_only_overestimate = |state: &&CheckedState| audit.overestimated == u64::from(state.is_overestimated);
        let consistent = |state: &CheckedState| {
            let is_end = |spelling: &String| *spelling == state.row.spelling;
            let has_all = audit.inconsistencies.iter().all(|it| is_end(&it.from.spelling) || is_end(&it.to.spelling));
            state.row.consistent.filter(|_| has_all && audit.bad_goal.is_none())
        };
        // The best question has two bounds to work out, neither of which is that of admissibility.
        let interest = |state: &&CheckedState| {
            let bounds = consistent(state).map(|[least, most]| {
                (state.row.spelling != start, least < most, least > Cost::ZERO, Some(most) < state.row.distance)
            });
            (bounds, state.row.spelling != start, state.row.distance)
        };
        let candidates = audit.checked_states.iter().filter(|state| !state.is_goal && state.row.distance.is_some());
        let state = candidates.filter(is_only_overestimate).max_by_key(interest)?;
        let mut question = Self {
            spelling: state.row.spelling.clone(),
            distance: state.row.distance.unwrap_or_default(),
            consistent: consistent(state),
            moves_in: Vec::new(),
            moves_out: Vec::new(),
        };
        question.find_neighbours(table);
        Some(question)
    }

    fn find_neighbours(&mut self, table: &dyn StateTable) {
        let neighbour = |state, cost| Neighbour { spelling: table.spell(state), h: table.h(state), cost };
        for from in table.states() {
            for step in table.moves(from).into_iter().filter(|step| step.state != from) {
                if table.spell(from) == self.spelling {
                    self.moves_out.push(neighbour(step.state, step.cost));
                } else if table.spell(step.state) == self.spelling {
                    self.moves_in.push(neighbour(from, step.cost));
                }
            }
        }
    }
}
