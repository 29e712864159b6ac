//! Properties of random grids.

use std::sync::Arc;

use super::no_detours::NoDetours;
use super::state_table::Distances;
use super::{Cell, Direction, Grid, GridProblem, Heuristic, Movement, Neighbours};
use crate::base::choice::Choice;
use crate::base::random::SeededRng;
use crate::problems::tiles::MoveOrder;
use crate::problems::{StateKey, StateTable};
use crate::search::{Algorithm, Cost, Event, Observer, Rules, astar_on_modest_costs, search};

fn random_problems() -> impl Iterator<Item = GridProblem> {
    let mut rng = SeededRng::new(7, 0);
    (0..400).map(move |_| {
        let (rows, cols) = (1 + rng.below(12), 3 + rng.below(12));
        let kinds = [[0, 1, 1, 1], [0, 1, 2, 9], [1; 4]][rng.below(3)];
        let mut costs: Vec<u8> = (0..rows * cols).map(|_| kinds[rng.below(4)]).collect();
        let count = 2 + rng.below(2);
        let ends = rng.sample((0..rows * cols).collect(), count);
        ends.iter().for_each(|&index| costs[index] = costs[index].max(1));
        let grid = Grid::new(cols, &costs);
        let ends: Vec<Cell> = ends.into_iter().map(|index| grid.cell_at(index)).collect();
        let movement = Movement::new(
            MoveOrder::all().nth(rng.below(24)).unwrap(),
            Neighbours::ALL[rng.below(2)],
            ["0.6", "1", "1.4", "1.414214", "2", "100"][rng.below(6)].parse().unwrap(),
            rng.below(2) == 0,
        );
        GridProblem::new(Arc::new(grid), ends[0], ends[1..].to_vec(), movement, Heuristic::ALL[rng.below(5)]).unwrap()
    })
}

#[derive(Debug, Default, PartialEq)]
struct Transcript<A>(Vec<Event<Cell, A>>);

impl<A: Copy> Observer<Cell, A> for Transcript<A> {
    fn observe(&mut self, event: Event<&Cell, &A>) {
        self.0.push(event.map(|&cell| cell, |&way| way));
    }
}

#[test]
fn the_quick_open_list_gives_the_same_events_as_the_heap() {
    for problem in random_problems() {
        let (rules, mut quick, mut plain) =
            (Rules::new(Algorithm::AStar), Transcript(Vec::new()), Transcript(Vec::new()));
        let counts = astar_on_modest_costs(&&problem, problem.grid.len(), &rules, &mut quick).unwrap().counts;
        assert_eq!(counts, search(&&problem, &rules, &mut plain).unwrap().counts);
        assert_eq!(quick, plain);
    }
}

#[test]
fn astar_gives_the_same_result_whether_or_not_it_makes_the_detours() {
    for (problem, limit) in random_problems().zip([None, None, Some(9)].into_iter().cycle()) {
        let rules = Rules { max_expansions: limit, ..Rules::new(Algorithm::AStar) };
        assert_eq!(NoDetours::new(&problem).search(&rules, &mut ()), search(&&problem, &rules, &mut ()).ok());
    }
}

#[test]
fn a_move_needs_a_free_cell_and_a_diagonal_needs_free_corners() {
    for problem in random_problems() {
        let is_free = |row, col| problem.grid.is_free(Cell { row, col });
        for from in problem.grid.free_cells() {
            let is_allowed = |way: &&Direction| {
                let to = way.from(from);
                let has_free_corners = is_free(from.row, to.col) && is_free(to.row, from.col);
                is_free(to.row, to.col) && (problem.movement.cuts_corners || has_free_corners)
            };
            let allowed = problem.movement.directions().iter().filter(is_allowed);
            assert!(problem.exits(from).map(|exit| exit.action).eq(allowed.copied()), "from {from}");
        }
    }
}

#[test]
fn searching_forward_backward_and_from_both_ends_agree() {
    for problem in random_problems() {
        let distance = Distances::new(&problem).distance(problem.grid.index(problem.start) as StateKey);
        for algorithm in [Algorithm::UniformCost, Algorithm::Bidirectional] {
            let solution = search(&&problem, &Rules::new(algorithm), &mut ()).unwrap().solution;
            assert_eq!(solution.as_ref().map(|solution| solution.cost), distance);
            let mut at = problem.start;
            for step in solution.into_iter().flat_map(|solution| solution.moves) {
                assert!(problem.exits(at).any(|exit| exit == step), "{step:?} from {at}");
                at = step.state;
            }
        }
    }
}

#[test]
fn a_heuristic_that_is_called_consistent_is_so() {
    for problem in random_problems().filter(|problem| problem.heuristic.is_always_consistent(&problem.movement)) {
        for cell in problem.grid.free_cells() {
            assert!(problem.exits(cell).all(|step| problem.h(cell) <= step.cost + problem.h(step.state)));
            assert!(!problem.ends_at(cell) || problem.h(cell) == Cost::ZERO);
        }
    }
}
