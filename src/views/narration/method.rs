//! How each algorithm works, in a few sentences.

use super::Wording;
use crate::base::words::counted;
use crate::problems::course::Vocabulary;
use crate::search::{Algorithm, Climb};
use crate::typeset::prose::{Prose, bold, prose, sentences, unbroken};

impl Wording<'_> {
    pub fn method_lesson(&self) -> Prose {
        let Vocabulary { open_list, closed_list, .. } = &*self.words;
        let lists = prose!(
            "Nodes wait on the {open_list}, numbered in the order that they enter it; an expanded node goes to the \
             {closed_list}."
        );
        sentences([lists, self.procedure(), self.promises()])
    }

    /// What the search does at each step, fully enough to carry it out by hand.
    pub fn procedure(&self) -> Prose {
        let f = bold(unbroken(format!("f = {}", self.formula())));
        let g = if self.description.counts_moves() {
            "g is the number of moves made so far"
        } else {
            "g is the cost of the path so far"
        };
        let Vocabulary { open, open_list, .. } = &*self.words;
        let choice = match self.rules.algorithm {
            Algorithm::AStar => {
                prose!("Each step takes the {open} node with the lowest {}, where {g} and h estimates the rest.", f)
            }
            Algorithm::Greedy => {
                prose!("Each step takes the {open} node with the lowest {}, whatever its path has cost.", f)
            }
            Algorithm::UniformCost => prose!("Each step takes the {open} node with the lowest {}, where {g}.", f),
            Algorithm::BreadthFirst | Algorithm::Beam => prose!("Each step takes the shallowest {open} node."),
            Algorithm::DepthFirst => prose!("Each step takes the deepest {open} node."),
            Algorithm::IterativeDeepening => {
                prose!(
                    "Each step takes the deepest {open} node. A node at the depth bound, which is 0 at first, is tested but \
                 not expanded; when the {open_list} runs empty, a new pass begins from the start with the bound raised by 1."
                )
            }
            Algorithm::IdaStar => prose!(
                "Each step takes the deepest {open} node. A successor is dropped if its {}, where {g}, is over the \
                 bound; when the {open_list} runs empty, a new pass begins from the start with the least f that was \
                 over. The first bound is the start's f.",
                f
            ),
            Algorithm::HillClimbing => prose!("Each step moves on to the successor with the lowest {}.", f),
            Algorithm::DepthFirstBranchAndBound => prose!(
                "Each step takes the deepest {open} node, but prunes it unless its {}, where {g}, is below the bound. \
                 A goal does not end the search: its cost becomes the bound, and the last goal found is the answer.",
                f
            ),
            Algorithm::RecursiveBestFirst => prose!(
                "The search enters the successor with the lowest {}, where {g}, for as long as that is within its \
                 limit, the f of the best alternative. Otherwise it forgets the successors, and backs the lowest f \
                 among them up to their parent. A successor's f is never below its parent's.",
                f
            ),
            Algorithm::Bidirectional => prose!(
                "There are two searches, each with its own lists: one forward from the start, and one backward from \
                 the goal. Each step takes the {open} node of either side with the lowest {}, where {g}. A state that \
                 both sides have reached offers a path, and the search ends when the lowest g on each side's {open_list} \
                 add up to at least the best offer.",
                f
            ),
        };
        sentences([choice, self.width_lesson()])
    }

    /// What is pruned, if the search has a width.
    fn width_lesson(&self) -> Prose {
        match (self.rules.climb(), self.rules.width()) {
            (Some(Climb::Strict), _) => {
                "This is strict hill climbing: it prunes the others, and it stops unless that h is below its parent's.".into()
            }
            (Some(Climb::Best), _) => "This is the variant that always takes the best successor: it prunes the others, and moves on even if h does not fall.".into(),
            (Some(Climb::Backtrack), _) => "This is hill climbing with backtracking: it keeps the others, and comes back to them after a dead end.".into(),
            (None, None) => Prose::new(),
            (None, Some(width)) if self.cuts_by_level() => prose!(
                "When a level is used up, only the {} of the next level with the lowest h can stay; the rest are pruned.",
                counted(width, "node")
            ),
            (None, Some(width)) => {
                prose!(
                    "After each expansion, only the best {} can stay; the rest are pruned.",
                    counted(width, &format!("{} node", self.words.open))
                )
            }
        }
    }
}
