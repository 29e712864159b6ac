//! The puzzle as the engine sees it: packed in one word where it fits, else as a [`Board`].

use super::board::spell_into;
use super::{Board, Direction, Estimator, Lookups, MoveOrder, Puzzle, Shape, Tile};
use crate::search::{Cost, Problem, Successor};

/// Up to 16 cells, four bits each, the first cell lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Packed(u64);

impl Packed {
    fn new(board: &Board) -> Self {
        Self(board.tiles().iter().rev().fold(0, |word, &tile| word << 4 | u64::from(tile)))
    }

    #[inline]
    pub fn tiles(self) -> [Tile; 16] {
        std::array::from_fn(|cell| self.tile(cell) as Tile)
    }

    #[inline(always)]
    fn tile(self, cell: usize) -> usize {
        (self.0 >> (4 * cell) & 15) as usize
    }

    /// The lowest zero digit: subtracting 1 from every digit borrows there first.
    #[inline(always)]
    fn blank(self) -> usize {
        const ONES: u64 = 0x1111_1111_1111_1111;
        ((self.0.wrapping_sub(ONES) & !self.0 & (ONES << 3)).trailing_zeros() / 4 % 16) as usize
    }
}

#[derive(Clone, Copy)]
struct Moves {
    count: u8,
    /// Each direction, and the cell that the blank goes to.
    targets: [(Direction, u8); 4],
}

pub(crate) struct PackedSpace {
    shape: Shape,
    start: Packed,
    goal: Option<Packed>,
    moves: [Moves; 16],
    estimator: Estimator,
    lookups: Lookups,
    /// How h changes, by the blank's old cell, its direction and the tile that slides.
    changes: Option<Box<[[[i16; 16]; 4]; 16]>>,
}

impl PackedSpace {
    pub fn fits(shape: Shape) -> bool {
        shape.cells() <= 16
    }

    pub fn new(puzzle: &Puzzle, lookups: Lookups) -> Self {
        let shape = puzzle.start.shape();
        let estimator = puzzle.estimator();
        let mut moves = [Moves { count: 0, targets: [(Direction::Left, 0); 4] }; 16];
        let mut changes = estimator.shares().map(|_| Box::new([[[0; 16]; 4]; 16]));
        for (blank, moves) in moves.iter_mut().enumerate().take(shape.cells()) {
            for direction in puzzle.move_order.0 {
                let Some(cell) = shape.neighbour(blank, direction) else { continue };
                moves.targets[usize::from(moves.count)] = (direction, cell as u8);
                moves.count += 1;
                if let (Some(changes), Some(shares)) = (&mut changes, estimator.shares()) {
                    let change = |tile, from, to| shares.of(tile, to) as i16 - shares.of(tile, from) as i16;
                    for tile in 1..shape.cells() {
                        changes[blank][direction as usize][tile] =
                            change(tile as Tile, cell, blank) + change(0, blank, cell);
                    }
                }
            }
        }
        let (start, goal) = (Packed::new(&puzzle.start), Some(Packed::new(&puzzle.goal)));
        Self { shape, start, goal, moves, estimator, lookups, changes }
    }

    /// The same space with nothing to find, so that a search visits all of it.
    pub(super) fn without_goal(self) -> Self {
        Self { goal: None, ..self }
    }

    /// The values behind h that come from tables, which the log must carry.
    pub fn looked_up(&self, state: Packed, terms: &mut Vec<u32>) {
        terms.extend(self.lookups.terms(&state.tiles()[..self.shape.cells()]));
    }
}

impl Problem for PackedSpace {
    type State = Packed;
    type Action = Direction;
    const SMALL_WHOLE_COSTS: bool = true;

    fn start(&self) -> Packed {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, state: &Packed) -> bool {
        Some(*state) == self.goal
    }

    #[inline(always)]
    fn successors(&self, &state: &Packed) -> impl Iterator<Item = Successor<Packed, Direction>> {
        let blank = state.blank();
        let moves = &self.moves[blank];
        moves.targets[..usize::from(moves.count)].iter().map(move |&(direction, cell)| {
            let tile = state.tile(cell.into()) as u64;
            Successor::new(direction, Packed(state.0 ^ tile << (4 * cell) ^ tile << (4 * blank)), Cost::ONE)
        })
    }

    fn spell(&self, state: &Packed) -> String {
        let mut text = String::with_capacity(40);
        spell_into(&mut text, &state.tiles()[..self.shape.cells()], self.shape);
        text
    }

    #[inline(never)]
    fn estimate(&self, state: &Packed) -> Cost {
        let tiles = &state.tiles()[..self.shape.cells()];
        self.estimator.value(tiles, &self.lookups.terms(tiles)).into()
    }

    #[inline(always)]
    fn estimate_from(&self, parent: &Packed, h: Cost, successor: &Successor<Packed, Direction>) -> Cost {
        let Some(changes) = &self.changes else { return self.estimate(&successor.state) };
        let blank = parent.blank();
        h.shifted(changes[blank][successor.action as usize][successor.state.tile(blank)].into())
    }
}

pub(crate) struct WideSpace {
    start: Board,
    goal: Board,
    move_order: MoveOrder,
    estimator: Estimator,
}

impl WideSpace {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            start: puzzle.start.clone(),
            goal: puzzle.goal.clone(),
            move_order: puzzle.move_order,
            estimator: puzzle.estimator(),
        }
    }
}

impl Problem for WideSpace {
    type State = Board;
    type Action = Direction;

    fn start(&self) -> Board {
        self.start.clone()
    }

    fn is_goal(&self, state: &Board) -> bool {
        *state == self.goal
    }

    fn successors(&self, state: &Board) -> impl Iterator<Item = Successor<Board, Direction>> {
        self.move_order
            .0
            .into_iter()
            .filter_map(|direction| Some(Successor::new(direction, state.moved(direction)?, Cost::ONE)))
    }

    fn spell(&self, state: &Board) -> String {
        state.to_string()
    }

    fn estimate(&self, state: &Board) -> Cost {
        self.estimator.value(state.tiles(), &[]).into()
    }
}
