//! Every board that can reach a goal, for an audit.

use std::sync::Arc;

use super::space::Packed;
use super::{Direction, Distances, Lookups, MoveCost, MoveOrder, PackedSpace, Puzzle};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::host::Host;
use crate::problems::{StateKey, StateSpace, StateTable};
use crate::search::{Cost, Problem, Successor};

/// A state's key is its packed board.
pub(super) struct BoardTable {
    space: PackedSpace,
    distances: Arc<Distances>,
    move_cost: MoveCost,
}

impl BoardTable {
    pub fn new(puzzle: &Puzzle, host: &dyn Host) -> Result<Self> {
        Distances::check_listable(&puzzle.goal)?;
        let (distances, move_cost) = (Distances::to(&puzzle.goal, puzzle.move_cost), puzzle.move_cost);
        let in_usual_order = Puzzle { move_order: MoveOrder::default(), ..puzzle.clone() };
        Ok(Self { space: PackedSpace::new(&in_usual_order, Lookups::load(puzzle, host)), distances, move_cost })
    }
}

impl StateTable for BoardTable {
    fn states(&self) -> Vec<StateKey> {
        self.distances.boards().iter().map(|board| board.0).collect()
    }

    fn index(&self, state: StateKey) -> usize {
        self.distances.place(Packed(state))
    }

    fn distance(&self, state: StateKey) -> Option<Cost> {
        Some(self.distances.of(Packed(state)).into())
    }

    fn is_goal(&self, state: StateKey) -> bool {
        self.space.is_goal(&Packed(state))
    }

    fn h(&self, state: StateKey) -> Cost {
        self.space.estimate(&Packed(state))
    }

    fn h_terms(&self, state: StateKey) -> Vec<u32> {
        let mut terms = Vec::new();
        self.space.h_terms(&Packed(state), &mut terms);
        terms
    }

    fn spell(&self, state: StateKey) -> String {
        self.space.spell(&Packed(state))
    }

    fn moves(&self, state: StateKey) -> Vec<Successor<StateKey, &str>> {
        let board = Packed(state);
        let with_cost = |step: Successor<Packed, Direction>| {
            let tile = step.state.tiles()[board.blank()];
            Successor::new(step.action.name(), step.state.0, Cost::from(self.move_cost.of(tile)))
        };
        self.space.successors(&board).map(with_cost).collect()
    }
}
