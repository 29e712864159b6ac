//! Tests a heuristic on every state.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::growth::table_for;
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::base::note::Note;
use crate::problems::graph::GraphProblem;
use crate::problems::tiles::{Board, Direction, Lookups, Puzzle};
use crate::progress::Progress;
use crate::search::{Algorithm, Cost};
use crate::setup::{AnyProblem, GivenProblem, Options, Setup, Source};

pub(crate) struct Audit {
    pub setup: Setup,
    pub states: u64,
    pub overestimated: u64,
    /// The overestimated state nearest a goal.
    pub overestimate: Option<Witness>,
    /// Moves along which h falls by more than they cost.
    pub inconsistent_moves: u64,
    /// The one nearest a goal.
    pub inconsistency: Option<Inconsistency>,
    /// A goal whose h is not 0, which no consistent heuristic has.
    pub bad_goal: Option<Witness>,
    /// By true distance, for the states that can reach a goal.
    pub bands: BTreeMap<Cost, Band>,
    pub rival: Option<Rival>,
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

impl Audit {
    pub fn is_consistent(&self) -> bool {
        self.inconsistency.is_none() && self.bad_goal.is_none()
    }

    /// The mean of h and of the true distance, over the states that can reach a goal.
    pub fn means(&self) -> [f64; 2] {
        let states: u64 = self.bands.values().map(|band| band.states).sum();
        let distance: f64 = self.bands.iter().map(|(distance, band)| distance.to_f64() * band.states as f64).sum();
        [self.bands.values().map(|band| band.total).sum::<f64>() / states as f64, distance / states as f64]
    }

    pub fn new(source: &Source, options: &Options, against: Option<&str>, notes: &mut Vec<Note>) -> Result<Self> {
        let mut options = Options { algorithm: Some(Algorithm::AStar), ..options.clone() };
        if let GivenProblem::Graph(graph) = &source.posed {
            // Every state is tested, so any start will do.
            options.start =
                options.start.or_else(|| graph.start.clone()).or_else(|| Some(graph.vertices().next()?.name.clone()));
        }
        let setup = options.resolve(source, notes)?;
        let rival = against
            .map(|name| Options { heuristic: Some(name.into()), ..options.clone() }.resolve(source, &mut Vec::new()))
            .transpose()?;
        let mut audit = Self {
            setup: setup.clone(),
            states: 0,
            overestimated: 0,
            overestimate: None,
            inconsistent_moves: 0,
            inconsistency: None,
            bad_goal: None,
            bands: BTreeMap::new(),
            rival: rival.clone().map(|setup| Rival { setup, overestimated: 0, higher: (0, None), lower: (0, None) }),
        };
        match (&setup.problem, rival.as_ref().map(|rival| &rival.problem)) {
            (AnyProblem::Puzzle(puzzle), Some(AnyProblem::Puzzle(rival))) => audit.boards(puzzle, Some(rival))?,
            (AnyProblem::Puzzle(puzzle), _) => audit.boards(puzzle, None)?,
            (AnyProblem::Graph(problem), Some(AnyProblem::Graph(rival))) => audit.vertices(problem, Some(rival)),
            (AnyProblem::Graph(problem), _) => audit.vertices(problem, None),
            (AnyProblem::Custom, _) => refuse!("only boards and graphs can be audited"),
        }
        Ok(audit)
    }

    fn boards(&mut self, puzzle: &Puzzle, rival: Option<&Puzzle>) -> Result<()> {
        let distances = table_for(&puzzle.goal)?;
        let estimate = |puzzle: &Puzzle| {
            let (estimator, lookups) = (puzzle.estimator(), Lookups::load(puzzle));
            move |board: &Board| Cost::from(estimator.value(board.tiles(), &lookups.terms(board.tiles())))
        };
        let (h, rival_h, lookups) = (estimate(puzzle), rival.map(estimate), Lookups::load(puzzle));
        let witness = |board: &Board| Witness {
            spelling: board.to_string(),
            h_terms: lookups.terms(board.tiles()).to_vec(),
            h: h(board),
            distance: Some(distances.of(board.tiles()).into()),
        };
        let progress = Progress::bar("Auditing", distances.greatest().into());
        for distance in 0..=distances.greatest() {
            for board in distances.layer(distance) {
                let own = h(&board);
                self.add_state(own, rival_h.as_ref().map(|h| h(&board)), Some(distance.into()), || witness(&board));
                self.check_goal(distance == 0, own, || witness(&board));
                for (way, next) in Direction::ALL.iter().filter_map(|&way| Some((way, board.moved(way)?))) {
                    self.add_move(own, h(&next) + Cost::ONE, || Inconsistency {
                        from: witness(&board),
                        to: witness(&next),
                        action: way.to_string(),
                        cost: Cost::ONE,
                    });
                }
            }
            progress.advance(1);
        }
        Ok(())
    }

    fn vertices(&mut self, problem: &GraphProblem, rival: Option<&GraphProblem>) {
        let distances = problem.graph.distances_to(&problem.goals);
        let witness = |vertex| Witness {
            spelling: problem.graph.name(vertex).into(),
            h_terms: Vec::new(),
            h: problem.h(vertex),
            distance: distances[vertex],
        };
        let mut nearest_first: Vec<usize> = (0..distances.len()).collect();
        nearest_first.sort_by_key(|&vertex| (distances[vertex].is_none(), distances[vertex]));
        for vertex in nearest_first {
            self.add_state(problem.h(vertex), rival.map(|rival| rival.h(vertex)), distances[vertex], || {
                witness(vertex)
            });
            self.check_goal(problem.ends_at(vertex), problem.h(vertex), || witness(vertex));
            for &(to, cost) in problem.exits(vertex) {
                let action = || problem.graph.name(to).into();
                self.add_move(problem.h(vertex), problem.h(to) + cost, || Inconsistency {
                    from: witness(vertex),
                    to: witness(to),
                    action: action(),
                    cost,
                });
            }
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
            if h > distance {
                self.overestimated += 1;
                self.overestimate.get_or_insert_with(&witness);
            }
        }
        if let (Some(rival), Some(rival_h)) = (&mut self.rival, rival_h) {
            rival.overestimated += u64::from(distance.is_some_and(|distance| rival_h > distance));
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
            self.inconsistency.get_or_insert_with(example);
        }
    }
}
