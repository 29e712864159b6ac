//! What the views ask of each kind of problem: how to draw a state, name a move and explain h.

use std::borrow::Cow;

use crate::base::choice::choice;
use crate::base::error::Result;
use crate::problems::Faults;
use crate::problems::canvas::Canvas;
use crate::search::Cost;
use crate::typeset::document::{Block, Card};
use crate::typeset::figure::{Figure, Picture};
use crate::typeset::prose::Prose;

choice! {
    pub(crate) enum MoveNames {
        /// After the way the blank goes: right
        Blank = "blank",
        /// After the tile that slides: 1 left
        Tile = "tile",
    }
}

/// Choices of words that change no number.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Notation {
    pub move_names: MoveNames,
    /// Boards as the log spells them, to be searched for or pasted; otherwise with their rows apart.
    pub boards_as_spelled: bool,
    /// A program reads our names for lists and counts, whatever the course calls them.
    pub is_for_programs: bool,
}

impl Default for Notation {
    fn default() -> Self {
        Self { move_names: MoveNames::Blank, boards_as_spelled: false, is_for_programs: false }
    }
}

/// A state as a log gives it.
#[derive(Clone, Copy)]
pub(crate) struct State<'a> {
    pub spelling: &'a str,
    /// `None` where h is not to be shown.
    pub h_terms: Option<&'a [u32]>,
}

impl<'a> State<'a> {
    pub fn bare(spelling: &'a str) -> Self {
        Self { spelling, h_terms: None }
    }
}

/// A move as a log gives it.
#[derive(Clone, Copy)]
pub(crate) struct Move<'a> {
    pub from: &'a str,
    pub action: &'a str,
    pub cost: Cost,
}

/// What one move is called in each place where it appears.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct MoveWords {
    /// In a list of moves.
    pub name: Prose,
    /// Over a successor.
    pub heading: Prose,
    /// On an edge of the tree.
    pub edge: Prose,
    /// A sentence's subject: `Moving the blank up`.
    pub doing: Prose,
}

/// The conventions that a problem brings to a search, each as a short phrase.
pub(crate) struct ProblemConventions {
    /// Empty where the goal cannot be put in words.
    pub goal: Prose,
    pub move_order: Prose,
}

/// What is known about a heuristic without searching.
pub(crate) enum Soundness {
    Consistent,
    /// With a sentence that shows it.
    Overestimates(Prose),
    /// It may still be admissible. With a sentence that shows it.
    Inconsistent(Prose),
    Unknown,
}

/// A heuristic other than the search's own: from a state's spelling to its value.
pub(crate) type HeuristicFn = Box<dyn Fn(&str) -> Cost>;

/// One problem in words and pictures. Views learn everything about a kind of problem from here.
///
/// A method has a default only where that leaves something unsaid, or is true of any problem.
pub(crate) trait Description: Sync {
    /// What a state is called, as the title of a column.
    fn noun(&self) -> &'static str {
        "state"
    }

    /// Completes `A* with …`.
    fn heuristic_title(&self) -> Prose;

    /// Follows the algorithm in the name of a run, as in `A*, Manhattan`. `None` if it goes without saying.
    fn heuristic_short_title(&self) -> Option<Prose>;

    /// Whether a comparison calls breadth-first search "blind", as the run that savings are measured against.
    fn calls_breadth_first_blind(&self) -> bool;

    /// The goal, and the order of moves.
    fn conventions(&self) -> ProblemConventions;

    /// Sets the problem.
    fn statement(&self, start: &str) -> Vec<Block>;

    /// What someone who works the search by hand must know of the order of moves, and no picture shows.
    fn order_of_successors(&self) -> Option<Block> {
        None
    }

    /// The same for a search backward, where that differs.
    fn order_of_predecessors(&self) -> Prose {
        Prose::new()
    }

    /// Why there was no search at all.
    fn why_unsolvable(&self) -> Vec<Block> {
        Vec::new()
    }

    /// Gives it a heuristic of the user's own, to show wherever it shows the h of every state.
    fn show_estimates(&mut self, _estimate: &dyn Fn(&str) -> Option<Cost>) {}

    /// Defines h and, if the start's `h_terms` are given, works it out there.
    fn heuristic_lesson(&self, start: State<'_>) -> Vec<Block>;

    /// On one line.
    fn short(&self, spelling: &str) -> Prose {
        spelling.into()
    }

    /// Whether a state's spelling is a name worth saying, as a town's is and a board's is not.
    fn has_names(&self) -> bool {
        false
    }

    /// What prose calls the state, if states have names.
    fn name(&self, spelling: &str) -> Option<Prose> {
        self.has_names().then(|| spelling.into())
    }

    /// `from` is the state before, so that the move can be shown.
    fn picture(&self, state: State<'_>, _from: Option<&str>) -> Picture {
        Picture::Name(state.spelling.into())
    }

    /// What the marks in a [`picture`](Self::picture) mean.
    fn key_to_pictures(&self) -> Option<Block> {
        None
    }

    /// A place to write a state on a worksheet.
    fn empty_card(&self) -> Option<Card> {
        None
    }

    /// The terms of h, as in `1 + 2`, if it has more than one.
    fn h_sum(&self, _state: State<'_>) -> Option<String> {
        None
    }

    /// A line for each term of h.
    fn h_workings(&self, _state: State<'_>) -> Vec<Prose> {
        Vec::new()
    }

    /// Another heuristic, by its name, to label a tree with.
    fn named_heuristic(&self, heuristic: &str) -> Result<HeuristicFn>;

    /// What a move is called.
    fn words_for(&self, step: Move<'_>) -> Cow<'_, MoveWords>;

    /// Whether every move costs 1, so that g needs no working.
    fn counts_moves(&self) -> bool;

    /// Whether all moves are known to cost the same.
    fn has_equal_costs(&self) -> bool;

    /// Whether h is known to be 0 everywhere, so that a weight changes nothing.
    fn h_is_zero(&self) -> bool;

    /// Whether A* with any admissible h of this kind may test for the goal on generation, and still find the cheapest
    /// path. Beside the goal, h must be the cost of the last move, unless costs are equal and h is 0 everywhere.
    fn first_goal_generated_is_cheapest(&self) -> bool;

    /// A sentence for a state that has failed the goal test.
    fn why_not_goal(&self, _spelling: &str) -> Prose {
        "It is not a goal.".into()
    }

    /// A sentence on the moves that a state has.
    fn ways_on(&self, _spelling: &str) -> Prose {
        Prose::new()
    }

    /// `path` is the solution, if any: each state with the cost that remains from it.
    fn soundness(&self, path: &[(&str, Cost)]) -> Soundness;

    /// What a search can be drawn on, in place of a tree.
    fn canvas(&self) -> Option<&dyn Canvas> {
        None
    }

    /// The whole problem, with `path` marked. Its vertices and edges are tagged for a page's script.
    fn map(&self, _path: &[&str]) -> Option<Map> {
        None
    }

    /// The whole problem with a heuristic's faults marked, and a legend.
    fn draw_faults(&self, _faults: &Faults<'_>) -> Option<Figure> {
        None
    }
}

/// A drawing of a whole problem, on which a page can mark the search.
pub(crate) struct Map {
    pub figure: Figure,
    /// By tag: each vertex's spelling, and each edge's ends and cost.
    pub vertices: Vec<String>,
    pub edges: Vec<(usize, usize, Cost)>,
    pub directed: bool,
}
