//! What the rest of the program may ask of a grid that has its start, goals and heuristic.

use std::sync::Arc;

use serde_json::{Value, json};

use super::answers::CellReader;
use super::description::GridDescription;
use super::kind::GivenGrid;
use super::read::Form;
use super::sketch::Sketch;
use super::state_table::Distances;
use super::{GridOptions, GridProblem, Grids, Heuristic, Neighbours, header};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::host::Host;
use crate::base::json::JsonObject;
use crate::base::options::Switch;
use crate::problems::tiles::MoveOrder;
use crate::problems::{
    Description, Given, Kind, LikelyMistakes, Notation, Options, StateReader, StateSize, StateTable, StatedProblem,
};
use crate::search::Limit;

fn with(grid: GridOptions) -> Options {
    let mut options = Options::default();
    options.kinds.grid = grid;
    options
}

impl StatedProblem for GridProblem {
    fn kind(&self) -> &'static dyn Kind {
        &Grids
    }

    fn start(&self) -> Option<String> {
        Some(self.start.to_string())
    }

    fn goals(&self) -> Vec<String> {
        self.goal_cells().iter().map(ToString::to_string).collect()
    }

    fn label(&self) -> String {
        "grid".into()
    }

    fn identity(&self) -> String {
        let diagonals =
            self.movement.has_diagonals().then_some((self.movement.diagonal_cost, self.movement.cuts_corners));
        format!("{:?}", (self.start, self.goals(), diagonals, self.grid.lines(|cell| self.grid.mark(cell))))
    }

    fn heuristic_name(&self) -> String {
        self.heuristic.to_string()
    }

    fn move_order(&self) -> Option<String> {
        Some(self.movement.order.to_string())
    }

    fn restated(&self) -> Option<(Given, Options)> {
        let movement = &self.movement;
        let given = GivenGrid {
            grid: Arc::clone(&self.grid),
            start: Some(self.start),
            goals: self.goal_cells().to_vec(),
            form: Form::Text,
            neighbours: movement.neighbours,
        };
        let uses_diagonal = movement.has_diagonals() || self.heuristic == Heuristic::Octile;
        let options = GridOptions {
            neighbours: None,
            diagonal_cost: uses_diagonal.then(|| movement.diagonal_cost.to_string()),
            cut_corners: if movement.cuts_corners { Switch::ON } else { Switch::default() },
        };
        Some((Arc::new(given), with(options)))
    }

    fn is_known_unsolvable(&self) -> bool {
        false
    }

    fn has_consistent_h(&self) -> bool {
        self.steep_move().is_none()
    }

    fn is_quick_to_solve(&self) -> bool {
        true
    }

    fn state_size(&self) -> StateSize {
        StateSize { stored: 0, spelled: self.grid.cell_at(self.grid.len() - 1).to_string().len() }
    }

    fn advice_at(&self, limit: Limit) -> &'static str {
        if limit == Limit::Stopped {
            "The solve and compare commands have no limit on events"
        } else {
            "On a grid, a search makes far more nodes if it keeps no closed list, or if it reopens cells"
        }
    }

    fn log_problem(&self, fields: &mut JsonObject) {
        header::write(self, fields);
    }

    fn describe(&self, _: Notation) -> Box<dyn Description + '_> {
        Box::new(GridDescription(self))
    }

    fn state_table(&self, _: &dyn Host) -> Result<Box<dyn StateTable + '_>> {
        Ok(Box::new(Distances::new(self)))
    }

    fn state_reader(&self) -> Result<Box<dyn StateReader + '_>> {
        Ok(Box::new(CellReader(self)))
    }

    fn playground_facts(&self, _: Notation) -> Option<(&'static str, Value)> {
        Some((self.kind().name(), json!(Sketch::of(self)?)))
    }

    fn likely_mistakes(&self) -> LikelyMistakes {
        let slip = |options, reason: &str| (with(options), reason.to_owned());
        let neighbours = |count| GridOptions { neighbours: Some(count), ..GridOptions::default() };
        let others = match self.movement.neighbours {
            Neighbours::Four => vec![vec![slip(neighbours(Neighbours::Eight), "diagonal moves were allowed")]],
            Neighbours::Eight => {
                let costs = ["1", "1.4", "1.5", "2"].into_iter();
                let costs = costs.filter(|cost| cost.parse() != Ok(self.movement.diagonal_cost)).map(|cost| {
                    let options = GridOptions { diagonal_cost: Some(cost.into()), ..GridOptions::default() };
                    slip(options, &format!("a diagonal move cost {cost}"))
                });
                let cutting = GridOptions { cut_corners: Switch::ON, ..GridOptions::default() };
                let mut moves = vec![slip(neighbours(Neighbours::Four), "diagonal moves were left out")];
                moves.extend((!self.movement.cuts_corners).then(|| slip(cutting, "a move cut the corner of a wall")));
                vec![moves, costs.collect()]
            }
        };
        LikelyMistakes {
            heuristics: Heuristic::ALL
                .iter()
                .filter(|&&other| other != Heuristic::Zero)
                .map(ToString::to_string)
                .collect(),
            move_orders: MoveOrder::all().map(|order| order.to_string()).collect(),
            others,
        }
    }
}
