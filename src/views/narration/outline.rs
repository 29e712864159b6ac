//! What the views need to know of each algorithm, in one table.

use crate::search::Algorithm;

/// An algorithm in outline. Its formula, choice rule, pseudo-code and guarantee are all worded from this.
/// Where no variant below is true of a new algorithm, add one, and the compiler finds each sentence to write.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    pub title: &'static str,
    /// For the name of a run in a chart or a table.
    pub short_title: &'static str,
    /// Its name in a comparison, if it is the blind search that others may be measured against.
    pub blind_title: Option<&'static str>,
    pub formula: Formula,
    pub takes: Takes,
    pub passes: Passes,
    pub promise: Promise,
}

/// What a node's f is.
#[derive(Clone, Copy)]
pub(crate) enum Formula {
    /// With h weighted, if there is a weight.
    GPlusH,
    H,
    G,
    Depth,
}

/// Which open node is taken next.
#[derive(Clone, Copy)]
pub(crate) enum Takes {
    LowestF,
    Shallowest,
    Deepest,
    /// The deepest, and of those the one with the lowest h.
    DeepestThenLowestH,
    /// Of the successors of the node that the search is in, the one with the lowest f.
    BestSuccessor,
    /// The one with the lowest g on either side, and the forward one on a tie.
    LowestGOfBothSides,
}

/// The shape of the main loop, and so of the pseudo-code.
#[derive(Clone, Copy)]
pub(crate) enum Passes {
    /// Nodes are taken from one open list until it is empty.
    One,
    /// That is done again and again, each time one level deeper.
    BoundedByDepth,
    /// That is done again and again, under a rising bound on f.
    BoundedByF,
    /// Nodes are taken until none is left, and each solution lowers the bound.
    FallingBound,
    /// A call on each node, under a limit.
    Recursive,
    /// Two searches take turns.
    BothEnds,
}

/// What can be said of the path that is found.
#[derive(Clone, Copy)]
pub(crate) enum Promise {
    /// It is the cheapest, if the heuristic and the conventions allow.
    Cheapest,
    FewestMoves,
    /// Nothing, since the search is led by h alone.
    IgnoresCost,
    /// Nothing, since it is just the first that turns up.
    FirstFound,
}

impl Outline {
    /// The title as it stands inside a sentence, where only an abbreviation keeps its capital.
    pub fn name_in_a_sentence(&self) -> String {
        if self.title.chars().nth(1).is_some_and(char::is_lowercase) {
            self.title.to_lowercase()
        } else {
            self.title.into()
        }
    }

    #[allow(clippy::too_many_lines, reason = "it is one table")]
    pub fn of(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::AStar => Self {
                title: "A*",
                short_title: "A*",
                blind_title: None,
                formula: Formula::GPlusH,
                takes: Takes::LowestF,
                passes: Passes::One,
                promise: Promise::Cheapest,
            },
            Algorithm::Greedy => Self {
                title: "Greedy search",
                short_title: "Greedy",
                blind_title: None,
                formula: Formula::H,
                takes: Takes::LowestF,
                passes: Passes::One,
                promise: Promise::IgnoresCost,
            },
            Algorithm::UniformCost => Self {
                title: "Uniform-cost search",
                short_title: "Uniform-cost",
                blind_title: None,
                formula: Formula::G,
                takes: Takes::LowestF,
                passes: Passes::One,
                promise: Promise::Cheapest,
            },
            Algorithm::BreadthFirst => Self {
                title: "Breadth-first search",
                short_title: "Breadth-first",
                blind_title: Some("Blind (breadth-first)"),
                formula: Formula::Depth,
                takes: Takes::Shallowest,
                passes: Passes::One,
                promise: Promise::FewestMoves,
            },
            Algorithm::DepthFirst => Self {
                title: "Depth-first search",
                short_title: "Depth-first",
                blind_title: None,
                formula: Formula::Depth,
                takes: Takes::Deepest,
                passes: Passes::One,
                promise: Promise::FirstFound,
            },
            Algorithm::IterativeDeepening => Self {
                title: "Iterative deepening",
                short_title: "Iterative deepening",
                blind_title: None,
                formula: Formula::Depth,
                takes: Takes::Deepest,
                passes: Passes::BoundedByDepth,
                promise: Promise::FewestMoves,
            },
            Algorithm::IdaStar => Self {
                title: "IDA*",
                short_title: "IDA*",
                blind_title: None,
                formula: Formula::GPlusH,
                takes: Takes::Deepest,
                passes: Passes::BoundedByF,
                promise: Promise::Cheapest,
            },
            Algorithm::HillClimbing => Self {
                title: "Hill climbing",
                short_title: "Hill climbing",
                blind_title: None,
                formula: Formula::H,
                takes: Takes::DeepestThenLowestH,
                passes: Passes::One,
                promise: Promise::IgnoresCost,
            },
            Algorithm::Beam => Self {
                title: "Beam search",
                short_title: "Beam",
                blind_title: None,
                formula: Formula::H,
                takes: Takes::Shallowest,
                passes: Passes::One,
                promise: Promise::IgnoresCost,
            },
            Algorithm::DepthFirstBranchAndBound => Self {
                title: "Depth-first branch and bound",
                short_title: "Branch and bound",
                blind_title: None,
                formula: Formula::GPlusH,
                takes: Takes::Deepest,
                passes: Passes::FallingBound,
                promise: Promise::Cheapest,
            },
            Algorithm::RecursiveBestFirst => Self {
                title: "Recursive best-first search",
                short_title: "RBFS",
                blind_title: None,
                formula: Formula::GPlusH,
                takes: Takes::BestSuccessor,
                passes: Passes::Recursive,
                promise: Promise::Cheapest,
            },
            Algorithm::Bidirectional => Self {
                title: "Bidirectional search",
                short_title: "Bidirectional",
                blind_title: None,
                formula: Formula::G,
                takes: Takes::LowestGOfBothSides,
                passes: Passes::BothEnds,
                promise: Promise::Cheapest,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::choice::Choice;
    use crate::search::{Cost, Rules, Values};

    #[test]
    fn each_outline_agrees_with_the_engine() {
        let node = |g: u32, h: u32, depth| Values { g: Cost::from(g), h: Cost::from(h), depth };
        // In turn: the least g + h, the least h, the least g, the shallowest and the deepest.
        let nodes = [node(3, 3, 2), node(9, 1, 2), node(1, 9, 2), node(8, 8, 1), node(8, 8, 3)];
        for &algorithm in Algorithm::ALL {
            let (outline, rules) = (Outline::of(algorithm), Rules::new(algorithm));
            let has_passes = match outline.passes {
                Passes::One | Passes::FallingBound | Passes::Recursive | Passes::BothEnds => false,
                Passes::BoundedByDepth | Passes::BoundedByF => true,
            };
            assert_eq!(has_passes, algorithm.deepens(), "{algorithm}");
            let expected = match (outline.takes, outline.formula) {
                (Takes::LowestF, Formula::GPlusH) => 0,
                (Takes::LowestF, Formula::H) => 1,
                (Takes::LowestF, Formula::G) | (Takes::LowestGOfBothSides, _) => 2,
                (Takes::LowestF, Formula::Depth) | (Takes::Shallowest, _) => 3,
                (Takes::Deepest | Takes::DeepestThenLowestH | Takes::BestSuccessor, _) => 4,
            };
            let first = (0..5).min_by_key(|&number| rules.rank(number, nodes[number as usize], String::new));
            assert_eq!(first, Some(expected), "{algorithm}");
        }
    }
}
