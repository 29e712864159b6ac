//! What the rest of the program may ask of a puzzle that has its goal and its heuristic.

use std::sync::Arc;

use serde_json::{Value, json};

use super::answers::BoardReader;
use super::state_table::BoardTable;
use super::{
    GivenBoard, Heuristic, Lookups, MoveCost, MoveOrder, NamedGoal, NoUndoSpace, PackedSpace, Puzzle, Tiles,
    description, eight_puzzle, header,
};
use crate::base::error::{Result, refuse};
use crate::base::host::Host;
use crate::base::json::JsonObject;
use crate::base::options::Switch;
use crate::problems::{
    Description, Given, Kind, LikelyMistakes, Notation, Options, SearchResult, StateReader, StateSize, StateTable,
    StatedProblem, Watch, spelled,
};
use crate::search::{Algorithm, Duplicates, Limit, Rules};
use crate::typeset::document::Block;
use crate::typeset::prose::plain;

impl StatedProblem for Puzzle {
    fn kind(&self) -> &'static dyn Kind {
        &Tiles
    }

    fn start(&self) -> Option<String> {
        Some(self.start.to_string())
    }

    fn goals(&self) -> Vec<String> {
        vec![self.goal.to_string()]
    }

    fn label(&self) -> String {
        self.start.to_string()
    }

    fn identity(&self) -> String {
        format!("{} {} {}", self.start.in_rows("/"), self.goal, self.move_cost)
    }

    fn heuristic_name(&self) -> String {
        self.heuristic.to_string()
    }

    fn move_order(&self) -> Option<String> {
        Some(self.move_order.to_string())
    }

    fn restated(&self) -> Option<(Given, Options)> {
        let mut options = Options { goal: vec![self.goal.in_rows("/")], ..Options::default() };
        options.kinds.tiles.count_blank = Switch(Some(self.count_blank));
        options.kinds.tiles.move_cost = Some(self.move_cost);
        Some((Arc::new(GivenBoard { start: self.start.clone(), goal: Some(self.goal.clone()) }), options))
    }

    fn is_known_unsolvable(&self) -> bool {
        !self.is_solvable()
    }

    fn has_consistent_h(&self) -> bool {
        self.heuristic.flaw(self.count_blank).is_none()
    }

    fn is_quick_to_solve(&self) -> bool {
        false
    }

    fn fill_in_rules(&self, rules: &mut Rules) -> Result<()> {
        let has_end = rules.bound.is_some() || rules.depth_limit.is_some() || rules.max_expansions.is_some();
        if rules.algorithm.takes_bound() && !has_end {
            refuse!(
                "on a board, --algorithm {} needs --bound. Without one it follows its first path for thousands of \
                 moves before it meets a goal, and can prune nothing until then. Give a bound above the {}",
                rules.algorithm,
                match self.move_cost {
                    MoveCost::Unit => "length of a solution, such as --bound 32, which suits any 3x3 board",
                    MoveCost::Tile => "cost of a solution",
                }
            );
        }
        rules.duplicates = rules.duplicates.or_else(|| usual_duplicates(rules));
        // Parity has shown that there is a solution, so a search with a rising bound will end.
        rules.counts_freed_nodes = rules.algorithm.takes_bound();
        Ok(())
    }

    fn state_size(&self) -> StateSize {
        let stored = if self.is_packed() { 0 } else { 90 + self.start.shape().cells() };
        StateSize { stored, spelled: self.start.to_string().len() }
    }

    fn advice_at(&self, limit: Limit) -> &'static str {
        if limit == Limit::Stopped {
            "solve records nothing, and so goes further"
        } else if self.move_cost == MoveCost::Tile {
            "For a cheapest solution in little memory, try --algorithm idastar; for a quick one, --weight 3"
        } else if self.is_packed() {
            "For a shortest solution in little memory, try --algorithm idastar --heuristic pattern-db; for a quick \
             one, --weight 3"
        } else {
            "For a quick solution, try --weight 3 or more with --heuristic linear-conflict; for a shortest one in \
             little memory, --algorithm idastar (pattern-db stops at 16 cells)"
        }
    }

    fn solve_quickly(&self, rules: &Rules, host: &dyn Host) -> Option<SearchResult> {
        if !self.is_packed() || !self.is_solvable() {
            None
        } else if NoUndoSpace::suits(rules) {
            let space = PackedSpace::new(self, Lookups::load(self, host));
            let no_undo = NoUndoSpace::new(&space);
            Some(spelled(&no_undo, no_undo.search(rules, Watch::new(host))))
        } else {
            eight_puzzle::solve(self, rules, host)
        }
    }

    fn log_version(&self) -> u64 {
        header::version(self)
    }

    fn log_problem(&self, fields: &mut JsonObject) {
        header::write_problem(self, fields);
    }

    fn log_heuristic(&self, fields: &mut JsonObject) {
        header::write_heuristic(self, fields);
    }

    fn describe(&self, notation: Notation) -> Box<dyn Description + '_> {
        Box::new(description::Boards::new(self, notation))
    }

    fn state_table(&self, host: &dyn Host) -> Result<Box<dyn StateTable + '_>> {
        Ok(Box::new(BoardTable::new(self, host)?))
    }

    fn state_reader(&self) -> Result<Box<dyn StateReader + '_>> {
        Ok(Box::new(BoardReader(self)))
    }

    fn likely_mistakes(&self) -> LikelyMistakes {
        let mut counting = Options::default();
        counting.kinds.tiles.count_blank = Switch::ON;
        let is_unit = self.move_cost == MoveCost::Unit;
        let blank = (is_unit && !self.count_blank).then(|| (counting, "the blank was counted as a tile".into()));
        let mut unit_costs = Options::default();
        unit_costs.kinds.tiles.move_cost = Some(MoveCost::Unit);
        let costs = (!is_unit).then(|| (unit_costs, "every move was taken to cost 1".into()));
        let goals = NamedGoal::reachable_from(&self.start).filter(|goal| goal.board(self.goal.shape()) != self.goal);
        let goals = goals.map(|goal| {
            let options = Options { goal: vec![goal.to_string()], ..Options::default() };
            (options, format!("the goal was taken to be the {goal} one"))
        });
        LikelyMistakes {
            heuristics: ["manhattan", "misplaced", "linear-conflict", "misplaced+manhattan", "row-column"]
                .map(String::from)
                .into(),
            move_orders: MoveOrder::all().map(|order| order.to_string()).collect(),
            others: vec![blank.into_iter().chain(costs).collect(), goals.collect()],
        }
    }

    fn further_heuristics(&self) -> Vec<String> {
        Heuristic::BASIC.map(|(_, name, _)| name.into()).into()
    }

    fn playground_facts(&self, notation: Notation) -> Option<(&'static str, Value)> {
        let h = |heuristic| {
            let plain = Self { heuristic, count_blank: false, groups: Vec::new(), ..self.clone() };
            plain.estimator().value(self.start.tiles(), &[])
        };
        let unsolvable = (!self.is_solvable()).then(|| {
            let (swapped, tiles) = self.start.with_other_parity();
            let reasons = self.describe(notation).why_unsolvable();
            let why = reasons
                .iter()
                .find_map(|block| if let Block::Paragraph(text) = block { Some(plain(text)) } else { None });
            let goals: Vec<_> = NamedGoal::reachable_from(&self.start).collect();
            json!({ "why": why, "swap": tiles, "swapped": swapped.in_rows("/"), "goals": goals })
        });
        let facts = json!({
            "cols": self.start.shape().cols(),
            "tiles": self.start.tiles(),
            "goal": self.goal.tiles(),
            "misplaced": h(Heuristic::Misplaced),
            "manhattan": h(Heuristic::Manhattan),
            "unsolvable": unsolvable,
        });
        Some(("board", facts))
    }
}

/// Where it differs from the engine's. Every move can be undone, so the cheaper checks do nearly all that the
/// usual ones would.
fn usual_duplicates(rules: &Rules) -> Option<Duplicates> {
    match rules.algorithm {
        Algorithm::HillClimbing | Algorithm::Beam | Algorithm::DepthFirstBranchAndBound | Algorithm::Bidirectional => {
            None
        }
        _ if rules.width().is_some() => None,
        Algorithm::IterativeDeepening | Algorithm::IdaStar | Algorithm::RecursiveBestFirst => Some(Duplicates::Parent),
        _ if rules.depth_limit.is_some() => Some(Duplicates::Parent),
        Algorithm::DepthFirst => Some(Duplicates::Seen),
        Algorithm::AStar | Algorithm::Greedy | Algorithm::UniformCost | Algorithm::BreadthFirst => None,
    }
}
