//! The puzzle as the engine sees it: packed in one word where it fits and every move costs 1, else as a [`Board`].

use super::board::spell_into;
use super::{Board, Direction, Estimator, Lookups, MoveCost, MoveOrder, Puzzle, Shape, Tile, numbering};
use crate::problems::StateSpace;
use crate::search::{Change, Cost, Problem, Successor};

/// Up to 16 cells, four bits each, the first cell lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Packed(pub(super) u64);

impl Packed {
    pub(super) fn new(board: &Board) -> Self {
        Self::of(board.tiles())
    }

    pub(super) fn of(tiles: &[Tile]) -> Self {
        Self(tiles.iter().rev().fold(0, |word, &tile| word << 4 | u64::from(tile)))
    }

    #[inline]
    pub fn tiles(self) -> [Tile; 16] {
        let mut tiles = [0; 16];
        for (cell, tile) in tiles.iter_mut().enumerate() {
            *tile = self.tile(cell) as Tile;
        }
        tiles
    }

    #[inline(always)]
    fn tile(self, cell: usize) -> usize {
        (self.0 >> (4 * cell) & 15) as usize
    }

    /// The lowest zero digit: subtracting 1 from every digit borrows there first.
    #[inline(always)]
    pub(super) fn blank(self) -> usize {
        const ONES: u64 = 0x1111_1111_1111_1111;
        ((self.0.wrapping_sub(ONES) & !self.0 & (ONES << 3)).trailing_zeros() / 4 % 16) as usize
    }
}

/// One way that the blank can go from one cell.
#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub direction: Direction,
    /// Where the tile that slides is, in bits.
    shift: u32,
    /// A 1 in that tile's cell and in the blank's, so that a product swaps them.
    both_cells: u64,
}

impl Slide {
    /// Where the blank goes.
    pub fn cell(self) -> usize {
        self.shift as usize / 4
    }

    #[inline(always)]
    pub fn tile_in(self, Packed(word): Packed) -> usize {
        (word >> self.shift & 15) as usize
    }

    #[inline(always)]
    pub fn applied_to(self, Packed(word): Packed) -> Packed {
        Packed(word ^ ((word >> self.shift & 15) * self.both_cells))
    }
}

/// By the blank's cell and its direction: where the tile that slides is, and for each tile how h changes.
type Changes = [[(u32, [Change; 16]); 4]; 16];

pub(crate) struct PackedSpace {
    shape: Shape,
    start: Packed,
    goal: Option<Packed>,
    /// By the blank's cell, in move order.
    slides: [Vec<Slide>; 16],
    estimator: Estimator,
    lookups: Lookups,
    changes: Option<Box<Changes>>,
}

impl PackedSpace {
    pub fn fits(shape: Shape) -> bool {
        shape.cells() <= 16
    }

    pub fn new(puzzle: &Puzzle, lookups: Lookups) -> Self {
        let shape = puzzle.start.shape();
        let estimator = puzzle.estimator();
        let mut slides: [Vec<Slide>; 16] = Default::default();
        let mut changes = estimator.shares().map(|_| Box::<Changes>::default());
        for (blank, slides) in slides.iter_mut().enumerate().take(shape.cells()) {
            for direction in puzzle.move_order.0 {
                let Some(cell) = shape.neighbour(blank, direction) else { continue };
                let shift = 4 * cell as u32;
                slides.push(Slide { direction, shift, both_cells: 1 << shift | 1 << (4 * blank) });
                if let (Some(changes), Some(shares)) = (&mut changes, estimator.shares()) {
                    let change = |tile: usize, from, to| {
                        shares.of(tile as Tile, to) as i16 - shares.of(tile as Tile, from) as i16
                    };
                    let by_tile =
                        |tile| Change::whole(change(tile % shape.cells(), cell, blank) + change(0, blank, cell));
                    changes[blank][direction as usize] = (shift, std::array::from_fn(by_tile));
                }
            }
        }
        let (start, goal) = (Packed::new(&puzzle.start), Some(Packed::new(&puzzle.goal)));
        Self { shape, start, goal, slides, estimator, lookups, changes }
    }

    pub(super) fn changes_by_tile(&self, blank: usize, direction: Direction) -> Option<[Change; 16]> {
        self.changes.as_ref().map(|changes| changes[blank][direction as usize].1)
    }

    pub(super) fn slides_from(&self, blank: usize) -> &[Slide] {
        &self.slides[blank]
    }

    /// The same space with nothing to find, so that a search visits all of it.
    pub(super) fn without_goal(self) -> Self {
        Self { goal: None, ..self }
    }
}

impl StateSpace for PackedSpace {
    fn h_term_count(&self) -> usize {
        self.estimator.lookups_needed()
    }

    fn h_terms(&self, state: &Packed, terms: &mut Vec<u32>) {
        terms.extend(self.lookups.terms(&state.tiles()[..self.shape.cells()]));
    }

    fn estimate_with(&self, state: &Packed, h_terms: &[u32]) -> Cost {
        self.estimator.value(&state.tiles()[..self.shape.cells()], h_terms).into()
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
        self.slides[state.blank()]
            .iter()
            .map(move |slide| Successor::new(slide.direction, slide.applied_to(state), Cost::ONE))
    }

    fn spell(&self, state: &Packed) -> String {
        let mut text = String::with_capacity(40);
        spell_into(&mut text, &state.tiles()[..self.shape.cells()], self.shape);
        text
    }

    #[inline(always)]
    fn number(&self, state: &Packed) -> Option<u32> {
        (self.shape == Shape::EIGHT_PUZZLE).then(|| numbering::number(state.0))
    }

    #[inline(never)]
    fn estimate(&self, state: &Packed) -> Cost {
        let tiles = &state.tiles()[..self.shape.cells()];
        self.estimator.value(tiles, &self.lookups.terms(tiles)).into()
    }

    #[inline(always)]
    fn estimate_from(&self, parent: &Packed, h: Cost, successor: &Successor<Packed, Direction>) -> Cost {
        let Some(changes) = &self.changes else { return self.estimate(&successor.state) };
        let (shift, by_tile) = &changes[parent.blank()][successor.action as usize];
        h.changed_by(by_tile[(parent.0 >> shift & 15) as usize])
    }

    fn goals(&self) -> Vec<Packed> {
        self.goal.into_iter().collect()
    }

    fn predecessors(&self, state: &Packed) -> Option<Vec<Successor<Packed, Direction>>> {
        Some(self.successors(state).map(reversed).collect())
    }
}

pub(crate) struct WideSpace {
    start: Board,
    goal: Option<Board>,
    move_order: MoveOrder,
    move_cost: MoveCost,
    estimator: Estimator,
    lookups: Lookups,
}

impl WideSpace {
    pub fn new(puzzle: &Puzzle, lookups: Lookups) -> Self {
        Self {
            start: puzzle.start.clone(),
            goal: Some(puzzle.goal.clone()),
            move_order: puzzle.move_order,
            move_cost: puzzle.move_cost,
            estimator: puzzle.estimator(),
            lookups,
        }
    }

    pub(super) fn without_goal(self) -> Self {
        Self { goal: None, ..self }
    }
}

impl StateSpace for WideSpace {
    fn h_term_count(&self) -> usize {
        self.estimator.lookups_needed()
    }

    fn h_terms(&self, state: &Board, terms: &mut Vec<u32>) {
        terms.extend(self.lookups.terms(state.tiles()));
    }

    fn estimate_with(&self, state: &Board, h_terms: &[u32]) -> Cost {
        self.estimator.value(state.tiles(), h_terms).into()
    }
}

impl Problem for WideSpace {
    type State = Board;
    type Action = Direction;

    fn start(&self) -> Board {
        self.start.clone()
    }

    fn is_goal(&self, state: &Board) -> bool {
        Some(state) == self.goal.as_ref()
    }

    fn successors(&self, state: &Board) -> impl Iterator<Item = Successor<Board, Direction>> {
        let blank = state.blank();
        self.move_order.0.into_iter().filter_map(move |direction| {
            let cell = state.shape().neighbour(blank, direction)?;
            Some(Successor::new(
                direction,
                state.swapped(blank, cell),
                Cost::from(self.move_cost.of(state.tiles()[cell])),
            ))
        })
    }

    fn spell(&self, state: &Board) -> String {
        state.to_string()
    }

    fn estimate(&self, state: &Board) -> Cost {
        self.estimate_with(state, &self.lookups.terms(state.tiles()))
    }

    fn goals(&self) -> Vec<Board> {
        self.goal.iter().cloned().collect()
    }

    fn predecessors(&self, state: &Board) -> Option<Vec<Successor<Board, Direction>>> {
        Some(self.successors(state).map(reversed).collect())
    }
}

/// Every move can be undone, so a board's successors are its predecessors too.
fn reversed<S>(step: Successor<S, Direction>) -> Successor<S, Direction> {
    Successor::new(step.action.opposite(), step.state, step.cost)
}
