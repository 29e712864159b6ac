//! What a log's header lets a reader work out for itself: the start, the goals, moves and estimates.

use crate::base::choice::Choice;
use crate::problems::graph::GraphProblem;
use crate::problems::tiles::{Board, Direction, Estimator, Puzzle};
use crate::search::Cost;
use crate::setup::AnyProblem;

/// A state that the log must generate next.
#[derive(Default)]
pub(super) struct Due {
    pub action: String,
    pub state: String,
    pub cost: Cost,
}

/// A cursor over the successors of one state at a time.
pub(super) trait World {
    /// Makes the start the one state due.
    fn begin(&mut self);

    /// Makes the successors of `state`, which was due once, the states due.
    fn expand(&mut self, state: &str);

    fn has_more(&self) -> bool;

    /// Takes the next state due, and returns its h and whether it is a goal.
    fn next(&mut self, due: &mut Due, h_terms: &[u32]) -> (Cost, bool);

    fn h_terms_needed(&self) -> usize {
        0
    }
}

/// A custom problem has no world: only its events can be held against each other.
pub(super) fn world_of(problem: &AnyProblem) -> Option<Box<dyn World>> {
    match problem {
        AnyProblem::Puzzle(puzzle) => {
            Some(Box::new(Boards { estimator: puzzle.estimator(), puzzle: puzzle.clone(), due: Vec::new() }))
        }
        AnyProblem::Graph(problem) => Some(Box::new(Vertices { problem: problem.clone(), due: Vec::new() })),
        AnyProblem::Custom => None,
    }
}

struct Boards {
    puzzle: Puzzle,
    estimator: Estimator,
    /// Last first.
    due: Vec<(Option<Direction>, Board)>,
}

impl World for Boards {
    fn begin(&mut self) {
        self.due = vec![(None, self.puzzle.start.clone())];
    }

    fn expand(&mut self, state: &str) {
        let Some(board) = Board::from_spelling(state, self.puzzle.start.shape()) else { return };
        self.due.extend(self.puzzle.move_order.0.iter().rev().filter_map(|&way| Some((Some(way), board.moved(way)?))));
    }

    fn has_more(&self) -> bool {
        !self.due.is_empty()
    }

    fn next(&mut self, due: &mut Due, h_terms: &[u32]) -> (Cost, bool) {
        let Some((direction, board)) = self.due.pop() else { return Default::default() };
        direction.map_or("", Direction::name).clone_into(&mut due.action);
        due.state.clear();
        board.spell_into(&mut due.state);
        due.cost = direction.map_or(Cost::ZERO, |_| Cost::ONE);
        (self.estimator.value(board.tiles(), h_terms).into(), board == self.puzzle.goal)
    }

    fn h_terms_needed(&self) -> usize {
        self.estimator.lookups_needed()
    }
}

struct Vertices {
    problem: GraphProblem,
    /// Last first.
    due: Vec<(usize, Cost)>,
}

impl World for Vertices {
    fn begin(&mut self) {
        self.due = vec![(self.problem.start, Cost::ZERO)];
    }

    fn expand(&mut self, state: &str) {
        self.due.extend(
            self.problem.graph.number(state).iter().flat_map(|&vertex| self.problem.exits(vertex).iter().rev()),
        );
    }

    fn has_more(&self) -> bool {
        !self.due.is_empty()
    }

    fn next(&mut self, due: &mut Due, _: &[u32]) -> (Cost, bool) {
        let Some((vertex, cost)) = self.due.pop() else { return Default::default() };
        self.problem.graph.name(vertex).clone_into(&mut due.action);
        due.state.clone_from(&due.action);
        due.cost = cost;
        (self.problem.h(vertex), self.problem.ends_at(vertex))
    }
}
