//! Grids, in words and pictures.

use std::borrow::Cow;

use super::options::heuristic_named;
use super::{Cell, Direction, GridProblem, Heuristic, heuristic_words};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::words::{counted, listed, spelled_out};
use crate::problems::canvas::{Canvas, Snapshot, whole_canvas};
use crate::problems::{Description, Faults, HeuristicFn, Move, MoveWords, ProblemConventions, Soundness, State};
use crate::search::Cost;
use crate::typeset::document::Block;
use crate::typeset::figure::Figure;
use crate::typeset::prose::{Parts, Prose, bold, literal, prose, sentences};

/// More goals than this are counted, not listed.
const MOST_GOALS_LISTED: usize = 4;

/// The description of one search problem on a grid.
pub(super) struct GridDescription<'a>(pub &'a GridProblem);

impl GridDescription<'_> {
    fn cell(&self, spelling: &str) -> Option<Cell> {
        self.0.grid.spelled(spelling)
    }

    fn goals(&self) -> Prose {
        match self.0.goal_cells() {
            goals if goals.len() > MOST_GOALS_LISTED => prose!("any of {}", counted(goals.len(), "goal")),
            goals => goals.iter().listed("or"),
        }
    }

    fn rules_of_moving(&self) -> Prose {
        let (movement, is_costly) = (&self.0.movement, self.0.grid.has_costly_ground());
        let cost = if is_costly { "1, or the number in the cell that it enters" } else { "1" };
        let straight = prose!("A move goes one cell left, right, up or down, and costs {cost}.");
        if !movement.has_diagonals() {
            return straight;
        }
        let times = if is_costly { " times as much" } else { "" };
        let corners = if movement.cuts_corners { "may" } else { "may not" };
        prose!(
            "{} A diagonal move costs {}{times}, and {corners} cut the corner of a wall.",
            straight,
            movement.diagonal_cost
        )
    }
}

impl Description for GridDescription<'_> {
    fn noun(&self) -> &'static str {
        "cell"
    }

    fn heuristic_title(&self) -> Prose {
        self.0.heuristic.about().into()
    }

    fn heuristic_short_title(&self) -> Option<Prose> {
        Some(self.0.heuristic.about().trim_end_matches(" distance").into())
    }

    fn calls_breadth_first_blind(&self) -> bool {
        false
    }

    fn conventions(&self) -> ProblemConventions {
        let movement = &self.0.movement;
        let mut move_order = prose!("moves {}", movement.directions()[..4].iter().joined(", "));
        if movement.has_diagonals() {
            let corners = if movement.cuts_corners { "cutting corners" } else { "not cutting corners" };
            move_order.push(format_args!(", then diagonals at {}, {corners}", movement.diagonal_cost));
        }
        ProblemConventions { goal: prose!("from {} to {} (row,column)", self.0.start, self.goals()), move_order }
    }

    fn statement(&self, _: &str) -> Vec<Block> {
        let (problem, grid) = (self.0, &self.0.grid);
        let task = prose!(
            "Find a path from the start S at {} to {} {} in a grid of {} and {}. A cell is named by its row and then \
             its column, counted from 0 at the top left.",
            bold(problem.start),
            match problem.goal_cells().len() {
                1 => "the goal G at",
                2..=MOST_GOALS_LISTED => "a goal G, at",
                _ => "a G, that is to",
            },
            bold(self.goals()),
            counted(grid.rows(), "row"),
            counted(grid.cols(), "column")
        );
        vec![Block::Paragraph(sentences([task, self.rules_of_moving()])), whole_canvas(problem, &Snapshot::default())]
    }

    fn canvas(&self) -> Option<&dyn Canvas> {
        Some(self.0)
    }

    fn draw_faults(&self, faults: &Faults<'_>) -> Option<Figure> {
        Some(super::drawing::with_faults(self.0, faults))
    }

    fn order_of_successors(&self) -> Option<Block> {
        let order = listed(self.0.movement.directions(), "and");
        Some(Block::Paragraph(prose!("A cell's successors are generated in the order {order}.")))
    }

    fn heuristic_lesson(&self, start: State<'_>) -> Vec<Block> {
        heuristic_words::lesson(self.0, start.h_terms.and(self.cell(start.spelling)))
    }

    fn has_names(&self) -> bool {
        true
    }

    fn h_sum(&self, state: State<'_>) -> Option<String> {
        heuristic_words::sum(self.0, self.cell(state.spelling)?)
    }

    fn h_workings(&self, state: State<'_>) -> Vec<Prose> {
        self.cell(state.spelling).map(|cell| heuristic_words::workings(self.0, cell)).unwrap_or_default()
    }

    fn named_heuristic(&self, heuristic: &str) -> Result<HeuristicFn> {
        let problem = self.0.with_heuristic(heuristic_named(heuristic)?);
        Ok(Box::new(move |spelling| problem.grid.spelled(spelling).map_or(Cost::ZERO, |cell| problem.h(cell))))
    }

    fn words_for(&self, step: Move<'_>) -> Cow<'_, MoveWords> {
        let name = literal(step.action);
        let arrow = Direction::from_name(step.action).map_or("", Choice::about);
        let cost = if step.cost == Cost::ONE { String::new() } else { format!(", {}", step.cost) };
        Cow::Owned(MoveWords {
            heading: prose!("{arrow} {}", name),
            edge: prose!("{}{cost}", name),
            doing: prose!("Moving {}", name),
            name,
        })
    }

    fn counts_moves(&self) -> bool {
        self.0.every_move_costs_one()
    }

    fn has_equal_costs(&self) -> bool {
        self.0.every_move_costs_one()
    }

    fn h_is_zero(&self) -> bool {
        self.0.heuristic == Heuristic::Zero
    }

    /// Unless a diagonal is cheap, each of the distances is at least 1 outside the goals.
    fn first_goal_generated_is_cheapest(&self) -> bool {
        self.0.every_move_costs_one() && self.0.movement.diagonal_cost >= Cost::ONE
    }

    fn why_not_goal(&self, _: &str) -> Prose {
        if self.0.goal_cells().len() == 1 { "It is not the goal." } else { "It is not a goal." }.into()
    }

    fn ways_on(&self, spelling: &str) -> Prose {
        match self.cell(spelling).map_or(0, |cell| self.0.exits(cell).count()) {
            0 => "No move leads on from it.".into(),
            1 => "One move leads on from it.".into(),
            count => prose!("It has {} moves.", spelled_out(count)),
        }
    }

    fn soundness(&self, path: &[(&str, Cost)]) -> Soundness {
        heuristic_words::soundness(self.0, path.iter().filter_map(|&(name, left)| Some((self.cell(name)?, left))))
    }
}
