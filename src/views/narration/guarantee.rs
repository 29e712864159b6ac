//! Whether a run's answer must be the cheapest, and if not, why not.

use super::{Wording, algorithm_title};
use crate::problems::Soundness;
use crate::search::{Algorithm, Cost, Duplicates, GoalTest, Solution};
use crate::typeset::prose::{Parts, Prose, prose, sentences};

pub(crate) struct Guarantee {
    pub holds: bool,
    pub text: Prose,
}

impl Wording<'_> {
    pub fn guarantee(&self, start: &str, solution: &Solution<String, String>) -> Guarantee {
        let (best, better) =
            if self.description.counts_moves() { ("shortest", "shorter") } else { ("cheapest", "cheaper") };
        let heeds_h = self.is_informed() && self.rules.weight > Cost::ZERO;
        let soundness = if heeds_h { self.soundness_along(start, solution) } else { Soundness::Consistent };
        let doubts = if solution.cost == Cost::ZERO { Vec::new() } else { self.doubts(&soundness) };
        let proviso = match soundness {
            _ if solution.cost == Cost::ZERO => None,
            Soundness::Inconsistent(evidence) => Some(evidence),
            Soundness::Unknown => Some(Prose::new()),
            _ => None,
        };
        match proviso {
            _ if !doubts.is_empty() => {
                Guarantee { holds: false, text: prose!("This may not be the {best} path. {}", sentences(doubts)) }
            }
            Some(evidence) => Guarantee {
                holds: false,
                text: sentences([prose!("This is a {best} path if h never overestimates."), evidence]),
            },
            None => Guarantee { holds: true, text: prose!("No path is {better}.") },
        }
    }

    /// For an answer key: the path that the search missed, and where h is too high on it.
    pub fn missed(&self, start: &str, cheapest: &Solution<String, String>) -> Prose {
        let states = [start].into_iter().chain(cheapest.moves.iter().map(|step| step.state.as_str()));
        let path = states.map(|state| self.description.short(state)).joined(" → ");
        let evidence = match self.soundness_along(start, cheapest) {
            Soundness::Overestimates(evidence) => evidence,
            _ => Prose::new(),
        };
        sentences([
            prose!("The search misses {}, which costs only {}, the least possible.", path, cheapest.cost),
            evidence,
        ])
    }

    fn soundness_along(&self, start: &str, solution: &Solution<String, String>) -> Soundness {
        let mut left = solution.cost;
        let mut path = vec![(start, left)];
        for step in &solution.moves {
            left = left.checked_sub(step.cost).unwrap_or_default();
            path.push((&step.state, left));
        }
        self.description.soundness(&path)
    }

    fn doubts(&self, soundness: &Soundness) -> Vec<Prose> {
        let (rules, name) = (self.rules, algorithm_title(self.rules));
        let (equal_costs, duplicates) = (self.description.has_equal_costs(), rules.duplicates());
        let mut doubts = Vec::new();
        match rules.algorithm {
            Algorithm::DepthFirst => return vec![prose!("{name} returns the first path that it comes upon.")],
            Algorithm::Greedy => doubts.push(prose!("{name} pays no heed to the cost so far.")),
            Algorithm::BreadthFirst | Algorithm::IterativeDeepening if !equal_costs => {
                return vec![prose!("{name} finds the fewest moves, whatever they cost.")];
            }
            Algorithm::BreadthFirst | Algorithm::IterativeDeepening => return doubts,
            _ => {}
        }
        if let Soundness::Overestimates(evidence) = soundness {
            doubts.push(evidence.clone());
        }
        if rules.algorithm == Algorithm::Greedy {
            return doubts;
        }
        // With equal costs, uniform-cost search is breadth-first search.
        let by_layers = rules.algorithm == Algorithm::UniformCost && equal_costs;
        if rules.weight > Cost::ONE && self.setup.heuristic_name() != "zero" {
            doubts.push(prose!("The weight of {} lets f overestimate.", rules.weight));
        }
        // On a board, a sound h is 0 either at the goal alone or everywhere, so the goal's parent has the goal's f.
        if rules.goal_test == GoalTest::Generate
            && rules.algorithm != Algorithm::IdaStar
            && !by_layers
            && !self.description.counts_moves()
        {
            doubts.push(
                "The goal was accepted when first generated, though a cheaper path to it might still have been found."
                    .into(),
            );
        }
        match (duplicates, soundness) {
            (Duplicates::Seen, _) if !by_layers => {
                doubts.push("A cheaper path to a state that was met before is dropped.".into())
            }
            (Duplicates::Closed | Duplicates::Expanded, Soundness::Inconsistent(evidence)) => {
                doubts.push(prose!(
                    "{} So a state can be closed by a dear path, and this search never reopens one.",
                    evidence
                ));
            }
            (Duplicates::Closed | Duplicates::Expanded, Soundness::Unknown) => {
                doubts.push("Without reopening, that needs a consistent h.".into())
            }
            _ => {}
        }
        if rules.depth_limit.is_some() && !equal_costs {
            doubts.push("A cheaper path may be longer than the depth limit.".into());
        }
        doubts
    }
}
