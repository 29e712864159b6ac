//! A faster A* for when nothing is recorded. A move to the parent, or to a cell that the parent has its own move to,
//! is a detour, and A* would drop it as a duplicate. Such moves are counted without being made.

use super::moves::Ways;
use super::{Cell, Direction, GridProblem};
use crate::base::choice::Choice;
use crate::search::{Cost, Observer, Problem, Rules, Solution, Successor, Summary, astar_on_modest_costs};

/// A cell, with the directions from it. The engine tells these apart by the cell's number alone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Arrival {
    cell: Cell,
    /// Looked up on arrival, so that an expansion does not begin by waiting for them.
    ways: Ways,
    detours: Ways,
}

/// By a move and by the moves that its parent has: the directions that then lead to the parent, or where those lead.
static DETOURS: [[Ways; 256]; 8] = {
    let (mut detours, mut pair) = ([[0; 256]; 8], 0);
    while pair < 8 * 8 {
        let (first, second) = (pair / 8, pair % 8);
        let (one, other) = (Direction::ALL[first].offsets(), Direction::ALL[second].offsets());
        let (is_undone, direct) = match [one[0] + other[0], one[1] + other[1]] {
            [0, 0] => (true, 0),
            both => (false, way_along(both)),
        };
        let mut ways = 0;
        while ways < 256 {
            detours[first][ways] |= ((is_undone || ways as Ways & direct != 0) as Ways) << second;
            ways += 1;
        }
        pair += 1;
    }
    detours
};

/// The one direction that has these offsets, or none.
const fn way_along([down, right]: [i16; 2]) -> Ways {
    let (mut found, mut way) = (0, 0);
    while way < 8 {
        let offsets = Direction::ALL[way].offsets();
        found |= ((offsets[0] == down && offsets[1] == right) as Ways) << way;
        way += 1;
    }
    found
}

pub(super) struct NoDetours<'a> {
    problem: &'a GridProblem,
    /// The directions in which one move never costs more than two moves that end in the same cell.
    never_dearer: Ways,
    skipped: std::cell::Cell<u64>,
}

impl<'a> NoDetours<'a> {
    pub fn new(problem: &'a GridProblem) -> Self {
        let is_usual = (Cost::ONE..=Cost::from(2)).contains(&problem.movement.diagonal_cost);
        let never_dearer = if is_usual && !problem.grid.has_costly_ground() { Ways::MAX } else { 0 };
        Self { problem, never_dearer, skipped: 0.into() }
    }

    #[inline(always)]
    fn arrival(&self, cell: Cell, detours: Ways) -> Arrival {
        Arrival { cell, ways: self.problem.ways_from(cell), detours }
    }

    /// Searches, if the rules are those of plain A*.
    pub fn search(
        self,
        rules: &Rules,
        watch: &mut impl Observer<Arrival, Direction>,
    ) -> Option<Summary<Cell, Direction>> {
        // The longest side and the dearest diagonal keep the costs modest enough.
        let Summary { outcome, solution, mut counts } =
            astar_on_modest_costs(&self, self.problem.grid.numbers(), rules, watch)?;
        counts.generated += self.skipped.get();
        counts.duplicates += self.skipped.get();
        let plain = |step: Successor<Arrival, _>| Successor::new(step.action, step.state.cell, step.cost);
        let solution =
            solution.map(|found| Solution { cost: found.cost, moves: found.moves.into_iter().map(plain).collect() });
        Some(Summary { outcome, solution, counts })
    }
}

impl Problem for NoDetours<'_> {
    type State = Arrival;
    type Action = Direction;

    fn start(&self) -> Arrival {
        self.arrival(self.problem.start, 0)
    }

    #[inline(always)]
    fn is_goal(&self, state: &Arrival) -> bool {
        self.problem.ends_at(state.cell)
    }

    #[inline(always)]
    fn successors(&self, state: &Arrival) -> impl Iterator<Item = Successor<Arrival, Direction>> {
        let Arrival { cell, ways, detours } = *state;
        let direct = usize::from(ways & self.never_dearer);
        self.skipped.update(|skipped| skipped + u64::from((ways & detours).count_ones()));
        self.problem.movement.in_order(ways & !detours).map(move |way| {
            let Successor { state: cell, cost, .. } = self.problem.exit(cell, way);
            Successor::new(way, self.arrival(cell, DETOURS[way as usize][direct]), cost)
        })
    }

    fn spell(&self, state: &Arrival) -> String {
        state.cell.spelling()
    }

    #[inline(always)]
    fn number(&self, state: &Arrival) -> Option<u32> {
        Some(self.problem.grid.number(state.cell) as u32)
    }

    #[inline(always)]
    fn estimate(&self, state: &Arrival) -> Cost {
        self.problem.h(state.cell)
    }
}
