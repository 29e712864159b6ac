//! Tests a heuristic on every state.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::evidence::{CheckedState, MOST_STATES, PathStep, cheapest_path, checked_states, is_overestimate};
use crate::base::error::Result;
use crate::base::host::Host;
use crate::base::note::Note;
use crate::base::options::Field;
use crate::problems::{Options, StateKey, StateTable};
use crate::search::{Algorithm, Cost};
use crate::setup::{Setup, Source};

/// Enough for every move of any grid that is gone through cell by cell.
const MOST_INCONSISTENCIES: usize = 8 * MOST_STATES;
/// For any larger problem.
pub(crate) const FEW_INCONSISTENCIES: usize = 60;

/// What is wrong with a heuristic, if anything, and how near the truth it comes.
pub(crate) struct Audit {
    pub setup: Setup,
    pub states: u64,
    pub overestimated: u64,
    /// The overestimated state nearest a goal.
    pub overestimate: Option<Witness>,
    /// A cheapest path from there.
    pub proof: Vec<PathStep>,
    /// Moves along which h falls by more than they cost.
    pub inconsistent_moves: u64,
    /// Those nearest a goal.
    pub inconsistencies: Vec<Inconsistency>,
    /// A goal whose h is not 0, which no consistent heuristic has.
    pub bad_goal: Option<Witness>,
    /// By true distance, for the states that can reach a goal.
    pub bands: BTreeMap<Cost, Band>,
    pub rival: Option<Rival>,
    /// Empty if there are too many.
    pub checked_states: Vec<CheckedState>,
}

#[derive(Clone)]
pub(crate) struct Witness {
    pub spelling: String,
    pub h_terms: Vec<u32>,
    pub h: Cost,
    /// `None` if no goal can be reached.
    pub distance: Option<Cost>,
}

pub(crate) struct Inconsistency {
    pub from: Witness,
    pub to: Witness,
    pub action: String,
    pub cost: Cost,
}

pub(crate) struct Band {
    pub states: u64,
    pub total: f64,
    pub rival_total: f64,
    pub highest: Cost,
}

/// The heuristic given with `--against`.
pub(crate) struct Rival {
    pub setup: Setup,
    pub overestimated: u64,
    /// Where ours is the higher, and where it is the lower: how many, and the nearest with the rival's h.
    pub higher: (u64, Option<(Witness, Cost)>),
    pub lower: (u64, Option<(Witness, Cost)>),
}

/// Every state is tested, so any start will do.
pub(crate) fn audit_options(source: &Source, options: &Options) -> Options {
    let start = options.start.clone().or_else(|| source.problem.stand_in_start());
    Options { algorithm: Some(Algorithm::AStar), start, ..options.clone() }
}

impl Audit {
    pub fn is_consistent(&self) -> bool {
        self.inconsistencies.is_empty() && self.bad_goal.is_none()
    }

    /// The mean of h and of the true distance, over the states that can reach a goal.
    pub fn means(&self) -> [f64; 2] {
        let states: u64 = self.bands.values().map(|band| band.states).sum();
        let distance: f64 = self.bands.iter().map(|(distance, band)| distance.to_f64() * band.states as f64).sum();
        [self.bands.values().map(|band| band.total).sum::<f64>() / states as f64, distance / states as f64]
    }

    /// Of the heuristic that a search uses; `None` if it has none, or only a program knows the problem.
    pub fn of_search(setup: &Setup, host: &dyn Host) -> Option<Self> {
        let (source, options) = setup.restated().filter(|_| setup.rules.algorithm.is_informed())?;
        let Options { goal, start, heuristic, estimates, functions, kinds, .. } = options;
        let own = Options { goal, start, heuristic, estimates, functions, kinds, ..Options::default() };
        Self::new(&source, &own, None, host, &mut Vec::new()).ok()
    }

    pub fn new(
        source: &Source,
        options: &Options,
        against: Option<&Options>,
        host: &dyn Host,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let options = audit_options(source, options);
        let setup = options.resolve(source, notes)?;
        let rival = against.map(|rival| rival.over(&options).resolve(source, &mut Vec::new())).transpose()?;
        let mut audit = Self {
            setup: setup.clone(),
            states: 0,
            overestimated: 0,
            overestimate: None,
            inconsistent_moves: 0,
            proof: Vec::new(),
            inconsistencies: Vec::new(),
            checked_states: Vec::new(),
            bad_goal: None,
            bands: BTreeMap::new(),
            rival: rival.clone().map(|setup| Rival { setup, overestimated: 0, higher: (0, None), lower: (0, None) }),
        };
        let rival = rival.as_ref().map(|rival| rival.state_table(host)).transpose()?;
        audit.test_every_state(&*setup.state_table(host)?, rival.as_deref(), host);
        Ok(audit)
    }

    fn test_every_state(&mut self, table: &dyn StateTable, rival: Option<&dyn StateTable>, host: &dyn Host) {
        let witness = |state: StateKey| Witness {
            spelling: table.spell(state),
            h_terms: table.h_terms(state),
            h: table.h(state),
            distance: table.distance(state),
        };
        let states = table.states();
        self.checked_states = checked_states(table, &states);
        let progress = host.progress("Auditing", Some(states.len() as u64));
        for batch in states.chunks(4096) {
            for &state in batch {
                let (h, distance) = (table.h(state), table.distance(state));
                self.add_state(h, rival.map(|rival| rival.h(state)), distance, || witness(state));
                if is_overestimate(h, distance, table, state) {
                    self.overestimated += 1;
                    if self.overestimate.is_none() {
                        (self.overestimate, self.proof) = (Some(witness(state)), cheapest_path(table, state));
                    }
                }
                if let (Some(found), Some(rival)) = (&mut self.rival, rival) {
                    found.overestimated += u64::from(is_overestimate(rival.h(state), distance, rival, state));
                }
                self.check_goal(table.is_goal(state), h, || witness(state));
                for step in table.moves(state) {
                    let slack = table.slack_of_move(state, step.state, step.cost);
                    self.add_move(h, table.h(step.state) + step.cost + slack, || Inconsistency {
                        from: witness(state),
                        to: witness(step.state),
                        action: step.action.into(),
                        cost: step.cost,
                    });
                }
            }
            progress.advance(batch.len() as u64);
        }
    }

    /// States must come nearest first, so that the first counterexample is the smallest.
    fn add_state(&mut self, h: Cost, rival_h: Option<Cost>, distance: Option<Cost>, witness: impl Fn() -> Witness) {
        self.states += 1;
        if let Some(distance) = distance {
            let band =
                self.bands.entry(distance).or_insert(Band { states: 0, total: 0.0, rival_total: 0.0, highest: h });
            band.states += 1;
            band.total += h.to_f64();
            band.rival_total += rival_h.unwrap_or_default().to_f64();
            band.highest = band.highest.max(h);
        }
        if let (Some(rival), Some(rival_h)) = (&mut self.rival, rival_h) {
            let side = match h.cmp(&rival_h) {
                Ordering::Greater => &mut rival.higher,
                Ordering::Less => &mut rival.lower,
                Ordering::Equal => return,
            };
            side.0 += 1;
            side.1.get_or_insert_with(|| (witness(), rival_h));
        }
    }

    fn check_goal(&mut self, is_goal: bool, h: Cost, witness: impl FnOnce() -> Witness) {
        if is_goal && h > Cost::ZERO {
            self.bad_goal.get_or_insert_with(witness);
        }
    }

    fn add_move(&mut self, h: Cost, cost_and_next_h: Cost, example: impl FnOnce() -> Inconsistency) {
        if h > cost_and_next_h {
            self.inconsistent_moves += 1;
            let most = if self.checked_states.is_empty() { FEW_INCONSISTENCIES } else { MOST_INCONSISTENCIES };
            self.inconsistencies.extend((self.inconsistencies.len() < most).then(example));
        }
    }
}
