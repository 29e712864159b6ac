//! A grid's heuristics in words: what each measures, its arithmetic, and what is true of it.

use super::problem::SteepMove;
use super::{Cell, GridProblem, Heuristic};
use crate::base::words::counted;
use crate::problems::Soundness;
use crate::search::Cost;
use crate::typeset::document::Block;
use crate::typeset::prose::{Prose, bold, code, prose, sentences, unbroken};

/// The arithmetic that gives h, as in `3 + 4`. `None` if there is none to do.
pub(super) fn sum(problem: &GridProblem, cell: Cell) -> Option<String> {
    let [rows, cols] = cell.gaps_to(problem.nearest_goal(cell));
    let (near, far) = (rows.min(cols), rows.max(cols));
    match problem.heuristic {
        _ if far == 0 => None,
        Heuristic::Manhattan => Some(format!("{rows} + {cols}")),
        Heuristic::Octile => Some(format!("{} + {near} × {}", far - near, problem.movement.diagonal_cost)),
        Heuristic::Euclidean => Some(format!("√{}", rows * rows + cols * cols)),
        Heuristic::Chebyshev => Some(format!("max({rows}, {cols})")),
        Heuristic::Zero => None,
    }
}

/// Sentences that lead from the cell to the numbers in its [`sum`].
pub(super) fn workings(problem: &GridProblem, cell: Cell) -> Vec<Prose> {
    let goal = problem.nearest_goal(cell);
    let [rows, cols] = cell.gaps_to(goal);
    let (near, far) = (rows.min(cols), rows.max(cols));
    let which = if problem.goal_cells().len() > 1 { "nearest goal" } else { "goal" };
    let gaps = prose!("The {which}, {goal}, is {} and {} away.", counted(rows, "row"), counted(cols, "column"));
    match problem.heuristic {
        _ if far == 0 => Vec::new(),
        Heuristic::Manhattan | Heuristic::Chebyshev => vec![gaps],
        Heuristic::Octile => {
            vec![
                gaps,
                prose!("That is {} and {}.", counted(far - near, "straight move"), counted(near, "diagonal move")),
            ]
        }
        Heuristic::Euclidean => {
            vec![
                gaps,
                prose!("Their squares add up to {} + {} = {}.", rows * rows, cols * cols, near * near + far * far),
            ]
        }
        Heuristic::Zero => Vec::new(),
    }
}

/// Defines h, in a first paragraph that says nothing of how good it is. Then, if `start` is given, works h out there.
pub(super) fn lesson(problem: &GridProblem, start: Option<Cell>) -> Vec<Block> {
    let goal = if problem.goal_cells().len() > 1 { "the nearest goal" } else { "the goal" };
    let definition = match problem.heuristic {
        Heuristic::Manhattan => {
            prose!("The Manhattan distance adds the rows and the columns between a cell and {goal}.")
        }
        Heuristic::Octile => prose!(
            "The octile distance is the cost of going diagonally until level with {goal}, at {} a move, and then \
             straight, at 1 a move.",
            problem.movement.diagonal_cost
        ),
        Heuristic::Euclidean => prose!(
            "The Euclidean distance is the length of the straight line from a cell to {goal}, rounded down to six \
             decimal places."
        ),
        Heuristic::Chebyshev => prose!(
            "The Chebyshev distance counts the rows and the columns between a cell and {goal}, and takes the greater."
        ),
        Heuristic::Zero => {
            return vec![Block::paragraph("Here h is 0 everywhere, so it gives the search no direction.")];
        }
    };
    let ignored = if problem.grid.has_costly_ground() { "walls and costly ground" } else { "walls" };
    let definition = sentences([definition, prose!("It takes no notice of {ignored}.")]);
    let mut blocks = vec![Block::Paragraph(definition), Block::Paragraph(verdict(problem))];
    if let Some(start) = start {
        let sum = sum(problem, start).map(|sum| format!("{sum} = ")).unwrap_or_default();
        let value = prose!("So {}.", bold(unbroken(prose!("h = {sum}{}", problem.h(start)))));
        let steps = [prose!("The start is {start}.")].into_iter().chain(workings(problem, start));
        blocks.push(Block::Paragraph(sentences(steps.chain([value]))));
    }
    blocks
}

/// What holds of the heuristic on any grid with these moves.
fn verdict(problem: &GridProblem) -> Prose {
    let diagonal = problem.movement.diagonal_cost;
    let counted_as = |length: &str| {
        prose!("It counts a diagonal move as {length}, and one can cost only {diagonal}, so it can overestimate.")
    };
    match problem.heuristic {
        Heuristic::Zero => Prose::new(),
        any if any.is_always_consistent(&problem.movement) => {
            "No move lowers it by more than the move costs, so it is consistent and never overestimates.".into()
        }
        Heuristic::Manhattan => counted_as("2"),
        Heuristic::Euclidean => counted_as("√2"),
        Heuristic::Chebyshev => counted_as("1"),
        Heuristic::Octile if diagonal < Cost::ONE => {
            "A zigzag of diagonal moves is cheaper than going straight, so it can overestimate.".into()
        }
        Heuristic::Octile => "Two straight moves are cheaper than one diagonal move, so it can overestimate.".into(),
    }
}

/// What holds of the heuristic on this grid. `path` has cells with the cost that remains from each.
pub(super) fn soundness(problem: &GridProblem, path: impl Iterator<Item = (Cell, Cost)>) -> Soundness {
    let Some(SteepMove { from, to, cost }) = problem.steep_move() else { return Soundness::Consistent };
    let beside_goals =
        problem.goal_cells().iter().flat_map(|&goal| problem.entrances(goal)).map(|step| (step.state, step.cost));
    match beside_goals.chain(path).find(|&(cell, left)| problem.h(cell) > left) {
        Some((cell, left)) => Soundness::Overestimates(prose!(
            "The heuristic overestimates: at {cell} it is {}, but a goal can be reached for {left}.",
            problem.h(cell)
        )),
        None => Soundness::Inconsistent(prose!(
            "The heuristic is not consistent: from {from} to {to} it falls from {} to {}, over a move that costs only \
             {cost} ({} checks every cell).",
            problem.h(from),
            problem.h(to),
            code("tiletrace audit")
        )),
    }
}
