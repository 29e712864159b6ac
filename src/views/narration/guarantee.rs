//! Whether a run's answer must be the cheapest, and if not, why not.

use super::{Formula, Passes, Promise, Wording};
use crate::problems::Soundness;
use crate::search::{Cost, Duplicates, GoalTest, Solution};
use crate::typeset::prose::{Prose, prose, sentences};

/// Whether a path is sure to be the best, and the words that say so or say why not.
pub(crate) struct Guarantee {
    pub holds: bool,
    /// It would hold, if h were known never to overestimate.
    pub needs_admissible_h: bool,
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
            Soundness::Consistent | Soundness::Overestimates(_) => None,
        };
        match proviso {
            _ if !doubts.is_empty() => Guarantee {
                holds: false,
                needs_admissible_h: false,
                text: prose!("This may not be the {best} path. {}", sentences(doubts)),
            },
            Some(evidence) => Guarantee {
                holds: false,
                needs_admissible_h: true,
                text: sentences([prose!("This is a {best} path if h never overestimates."), evidence]),
            },
            None => Guarantee { holds: true, needs_admissible_h: false, text: prose!("No path is {better}.") },
        }
    }

    fn soundness_along(&self, start: &str, solution: &Solution<String, String>) -> Soundness {
        let mut left = solution.cost;
        let mut path = vec![(start, left)];
        for step in &solution.moves {
            left = left.checked_sub(step.cost).unwrap_or_default();
            path.push((&step.state, left));
        }
        self.soundness(&path)
    }

    pub(super) fn doubts(&self, soundness: &Soundness) -> Vec<Prose> {
        let name = self.weighted(self.outline.title);
        let overestimate = match soundness {
            Soundness::Overestimates(evidence) => Some(evidence.clone()),
            Soundness::Consistent | Soundness::Inconsistent(_) | Soundness::Unknown => None,
        };
        let mut doubts = match self.outline.promise {
            Promise::FirstFound => vec![prose!("{name} returns the first path that it comes upon.")],
            Promise::IgnoresCost => {
                [prose!("{name} pays no heed to the cost so far.")].into_iter().chain(overestimate).collect()
            }
            Promise::FewestMoves if self.description.has_equal_costs() => Vec::new(),
            Promise::FewestMoves => vec![prose!("{name} finds the fewest moves, whatever they cost.")],
            Promise::Cheapest => overestimate.into_iter().chain(self.doubts_about_conventions(soundness)).collect(),
        };
        doubts.extend(self.rules.width().map(|_| "A node that is pruned may lie on a better path.".into()));
        doubts
    }

    /// The ways in which its conventions can spoil an algorithm that would find the cheapest path.
    fn doubts_about_conventions(&self, soundness: &Soundness) -> Vec<Prose> {
        let (rules, equal_costs) = (self.rules, self.description.has_equal_costs());
        // With equal costs, uniform-cost search is breadth-first search.
        let by_layers = match self.outline.formula {
            Formula::G => equal_costs,
            Formula::GPlusH | Formula::H | Formula::Depth => false,
        };
        // A bound on f drops a dear goal before it can be tested.
        let bounds_f = match self.outline.passes {
            Passes::BoundedByF => true,
            Passes::One | Passes::BoundedByDepth | Passes::FallingBound | Passes::Recursive | Passes::BothEnds => false,
        };
        let mut doubts = Vec::new();
        if rules.weight > Cost::ONE && self.is_informed() && !self.h_is_zero() {
            doubts.push(prose!("The weight of {} lets f overestimate.", rules.weight));
        }
        if rules.goal_test == GoalTest::Generate
            && !bounds_f
            && !by_layers
            && !(self.first_goal_generated_is_cheapest() && (equal_costs || rules.weight >= Cost::ONE))
        {
            doubts.push(
                "The goal was accepted when first generated, though a cheaper path to it might still have been found."
                    .into(),
            );
        }
        match (rules.duplicates(), soundness) {
            (Duplicates::Seen, _) if !by_layers => {
                doubts.push("A cheaper path to a state that was met before is dropped.".into())
            }
            (Duplicates::Closed | Duplicates::Expanded | Duplicates::Explored, Soundness::Inconsistent(evidence)) => {
                doubts.push(prose!(
                    "{} So a state can be expanded by way of a dear path, and this search never expands one again.",
                    evidence
                ));
            }
            (Duplicates::Closed | Duplicates::Expanded | Duplicates::Explored, Soundness::Unknown) => {
                doubts.push("Since no state is expanded again, that needs a consistent h.".into())
            }
            (
                Duplicates::Closed | Duplicates::Expanded | Duplicates::Explored,
                Soundness::Consistent | Soundness::Overestimates(_),
            )
            | (
                Duplicates::Seen
                | Duplicates::Reopen
                | Duplicates::Reached
                | Duplicates::Path
                | Duplicates::Parent
                | Duplicates::None,
                _,
            ) => {}
        }
        if rules.depth_limit.is_some() && !equal_costs {
            doubts.push("A cheaper path may be longer than the depth limit.".into());
        }
        doubts
    }
}
