//! Sliding-tile boards, in words and pictures.

use std::borrow::Cow;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::heuristic::wording::{TileTerms, sum_of};
use super::key::key_to_marks;
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::words::{capitalized, counted, listed, spelled_out};
use crate::problems::tiles::{Board, Direction, Estimator, Flaw, Heuristic, MoveCost, NamedGoal, Puzzle, Tile};
use crate::problems::{
    Description, HeuristicFn, Move, MoveNames, MoveWords, Notation, ProblemConventions, Soundness, State,
};
use crate::search::Cost;
use crate::typeset::document::{Block, Card};
use crate::typeset::figure::{Cell, Picture, TileGrid};
use crate::typeset::prose::{Parts, Prose, code, prose};

/// The description of one sliding-tile puzzle.
pub(crate) struct Boards<'a> {
    puzzle: &'a Puzzle,
    estimator: Estimator,
    notation: Notation,
    /// By tile and direction. A long search says each of these many times.
    move_words: Vec<[OnceLock<MoveWords>; 4]>,
}

impl<'a> Boards<'a> {
    pub fn new(puzzle: &'a Puzzle, notation: Notation) -> Self {
        let move_words = vec![Default::default(); puzzle.goal.shape().cells()];
        Self { puzzle, estimator: puzzle.estimator(), notation, move_words }
    }

    fn board(&self, spelling: &str) -> Board {
        Board::from_spelling(spelling, self.puzzle.goal.shape()).expect("a replay holds only checked boards")
    }

    fn terms(&self) -> TileTerms<'_> {
        TileTerms { puzzle: self.puzzle, estimator: &self.estimator }
    }

    fn grid(&self, board: &Board) -> TileGrid {
        let cell = |(&tile, &wanted)| Cell { tile, wanted, ..Cell::default() };
        let cells = board.tiles().iter().zip(self.puzzle.goal.tiles()).map(cell).collect();
        TileGrid { rows: board.shape().rows(), cols: board.shape().cols(), cells }
    }

    fn card(&self, heading: &str, board: &Board) -> Card {
        Card::new(heading, Picture::Tiles(self.grid(board)))
    }

    fn with_blank(&self, title: &str) -> Prose {
        prose!("{title}{}", if self.puzzle.count_blank { " (blank counted)" } else { "" })
    }

    /// `way` is the blank's.
    fn words_for_sliding(&self, tile: Tile, way: Direction) -> MoveWords {
        let (name, arrow) = match self.notation.move_names {
            MoveNames::Blank => (way.to_string(), way.arrow()),
            MoveNames::Tile => (format!("{tile} {}", way.opposite()), way.opposite().arrow()),
        };
        let doing = match self.notation.move_names {
            MoveNames::Blank => prose!("Moving the blank {way} (tile {tile} slides)"),
            MoveNames::Tile => prose!("Sliding tile {name}"),
        };
        let cost = self.puzzle.move_cost.of(tile);
        let edge = if self.counts_moves() { name.as_str().into() } else { prose!("{name}, {cost}") };
        MoveWords { heading: prose!("{arrow} {name}"), edge, name: name.into(), doing }
    }

    /// Each legal move, with the tile that it slides.
    fn moves(&self, board: &Board) -> impl Iterator<Item = (Direction, Tile)> {
        let blank = board.blank();
        let slides = move |way| Some((way, board.tiles()[board.shape().neighbour(blank, way)?]));
        self.puzzle.move_order.0.into_iter().filter_map(slides)
    }
}

fn title(heuristic: &Heuristic) -> String {
    match heuristic {
        Heuristic::Manhattan => "Manhattan distance".into(),
        Heuristic::Misplaced => "misplaced tiles".into(),
        Heuristic::Zero => "h = 0".into(),
        Heuristic::LinearConflict => "linear conflict".into(),
        Heuristic::RowColumn => "rows and columns".into(),
        Heuristic::Nilsson => "Nilsson's sequence score".into(),
        Heuristic::Perfect => "the true distance".into(),
        Heuristic::PatternDb => "a pattern database".into(),
        Heuristic::Sum(parts) => parts.iter().map(title).collect::<Vec<_>>().join(" + "),
        Heuristic::Max(parts) => format!("max({})", parts.iter().map(title).collect::<Vec<_>>().join(", ")),
    }
}

/// It drops the article of what `comes_first`, and the noun of misplaced tiles that are `added_to`.
fn short_title(heuristic: &Heuristic, comes_first: bool, added_to: bool) -> String {
    match heuristic {
        Heuristic::Manhattan => "Manhattan".into(),
        Heuristic::Nilsson => "Nilsson".into(),
        Heuristic::Misplaced if added_to => "misplaced".into(),
        Heuristic::Perfect if comes_first => "true distance".into(),
        Heuristic::PatternDb if comes_first => "pattern database".into(),
        Heuristic::Misplaced
        | Heuristic::Perfect
        | Heuristic::PatternDb
        | Heuristic::Zero
        | Heuristic::RowColumn
        | Heuristic::LinearConflict => title(heuristic),
        Heuristic::Sum(parts) => {
            let term = |(index, part)| short_title(part, comes_first && index == 0, index + 1 < parts.len());
            parts.iter().enumerate().map(term).collect::<Vec<_>>().join(" + ")
        }
        Heuristic::Max(parts) => {
            format!("max({})", parts.iter().map(|part| short_title(part, false, false)).collect::<Vec<_>>().join(", "))
        }
    }
}

impl Description for Boards<'_> {
    fn noun(&self) -> &'static str {
        "board"
    }

    fn heuristic_title(&self) -> Prose {
        self.with_blank(&title(&self.puzzle.heuristic))
    }

    fn heuristic_short_title(&self) -> Option<Prose> {
        Some(self.with_blank(&short_title(&self.puzzle.heuristic, true, false)))
    }

    fn calls_breadth_first_blind(&self) -> bool {
        true
    }

    fn conventions(&self) -> ProblemConventions {
        let goal = &self.puzzle.goal;
        let named = NamedGoal::ALL.iter().find(|named| named.board(goal.shape()) == *goal);
        let goal = match named {
            _ if goal.shape().is_compact() => prose!("goal {}", self.short(&goal.to_string())),
            Some(named) => prose!("the {named} goal"),
            None if goal.shape().cells() <= 25 => prose!("goal {}", goal.in_rows(" ")),
            None => "the goal as given".into(),
        };
        let goal =
            if self.counts_moves() { goal } else { prose!("{}, where a move costs the number on its tile", goal) };
        let order = self.puzzle.move_order.0;
        let order = match self.notation.move_names {
            MoveNames::Blank => prose!("the blank moves {}", order.map(Direction::name).join(", ")),
            MoveNames::Tile => prose!("a tile slides {}", order.map(|way| way.opposite().name()).join(", ")),
        };
        ProblemConventions { goal, move_order: order }
    }

    fn statement(&self, _: &str) -> Vec<Block> {
        let naming = match self.notation.move_names {
            MoveNames::Blank => "the way that the blank goes",
            MoveNames::Tile => "the tile and the way that it goes",
        };
        let cost = if self.counts_moves() { "1" } else { "the number on that tile" };
        vec![
            Block::Paragraph(prose!(
                "Turn the start into the goal. A move slides a tile into the blank, costs {cost}, and is named for \
                 {naming}."
            )),
            Block::cards(vec![self.card("Start", &self.puzzle.start), self.card("Goal", &self.puzzle.goal)]),
        ]
    }

    fn why_unsolvable(&self) -> Vec<Block> {
        let Puzzle { start, goal, .. } = self.puzzle;
        let (swaps, steps) = (start.swaps_from(goal), start.shape().distance(start.blank(), goal.blank()));
        let parity = |number: usize| if number.is_multiple_of(2) { "even" } else { "odd" };
        let (_, [one, other]) = start.with_other_parity();
        let goals = NamedGoal::reachable_from(start)
            .map(|named| prose!("the {named} goal ({})", code(prose!("--goal {named}"))));
        let remedy = match goals.listed("and") {
            goals if goals.is_empty() => "It can reach none of the named goals.".into(),
            goals => prose!("It can reach {}.", goals),
        };
        vec![
            Block::Paragraph(prose!(
                "This board cannot reach this goal, so there is nothing to search. A move swaps two cells and takes \
                 the blank one step, so the swaps needed and the blank's steps from home must be both even or both \
                 odd. Here it takes {} ({}), but the blank is {} from home ({}).",
                counted(swaps, "swap"),
                parity(swaps),
                counted(steps, "step"),
                parity(steps)
            )),
            Block::Note(prose!(
                "{} Exchanging any two tiles, such as {one} and {other}, would make it solvable.",
                remedy
            )),
        ]
    }

    fn heuristic_lesson(&self, start: State<'_>) -> Vec<Block> {
        let mut blocks = self.terms().definitions();
        if let Some(h_terms) = start.h_terms {
            blocks.extend(self.terms().worked_example(&self.board(start.spelling), h_terms));
        }
        blocks
    }

    fn short(&self, spelling: &str) -> Prose {
        match self.puzzle.goal.shape() {
            _ if self.notation.boards_as_spelled => spelling.into(),
            shape if shape.is_compact() => self.board(spelling).in_rows("\u{a0}").into(),
            _ => self.board(spelling).in_rows(" ").into(),
        }
    }

    fn picture(&self, state: State<'_>, from: Option<&str>) -> Picture {
        let board = self.board(state.spelling);
        let mut picture = self.grid(&board);
        if let Some(from) = from {
            picture.cells[self.board(from).blank()].just_moved = true;
        }
        for (term, value) in
            state.h_terms.iter().flat_map(|h_terms| self.estimator.working(&board, h_terms).counted_terms())
        {
            if let Some(tile) = term.tile() {
                let share = &mut picture.cells[board.cell_of(tile)].share;
                *share = share.saturating_add(value as u16);
            }
        }
        Picture::Tiles(picture)
    }

    fn key_to_pictures(&self) -> Option<Block> {
        Some(key_to_marks())
    }

    fn empty_card(&self) -> Option<Card> {
        let shape = self.puzzle.goal.shape();
        Some(Card::new("", Picture::EmptyGrid { rows: shape.rows(), cols: shape.cols() }))
    }

    fn h_sum(&self, state: State<'_>) -> Option<String> {
        sum_of(&self.estimator.working(&self.board(state.spelling), state.h_terms?))
    }

    fn h_workings(&self, state: State<'_>) -> Vec<Prose> {
        state.h_terms.map_or_else(Vec::new, |h_terms| {
            self.terms().lines(&self.estimator.working(&self.board(state.spelling), h_terms))
        })
    }

    fn named_heuristic(&self, heuristic: &str) -> Result<HeuristicFn> {
        let heuristic: Heuristic = heuristic.parse().map_err(Error::Input)?;
        heuristic.check_fits(&self.puzzle.goal, self.puzzle.move_cost).map_err(Error::Input)?;
        if heuristic.needs_table() {
            refuse!("'{heuristic}' cannot be worked out from a board alone; search with it, and label with h");
        }
        let (estimator, shape) =
            (Puzzle { heuristic, groups: Vec::new(), ..self.puzzle.clone() }.estimator(), self.puzzle.goal.shape());
        Ok(Box::new(move |spelling| {
            Board::from_spelling(spelling, shape).map_or(0, |board| estimator.value(board.tiles(), &[])).into()
        }))
    }

    fn words_for(&self, step: Move<'_>) -> Cow<'_, MoveWords> {
        let board = self.board(step.from);
        let (way, tile) =
            self.moves(&board).find(|(way, _)| way.name() == step.action).expect("a replay holds only legal moves");
        Cow::Borrowed(
            self.move_words[usize::from(tile)][way as usize].get_or_init(|| self.words_for_sliding(tile, way)),
        )
    }

    fn counts_moves(&self) -> bool {
        self.puzzle.move_cost == MoveCost::Unit
    }

    fn has_equal_costs(&self) -> bool {
        self.counts_moves()
    }

    fn h_is_zero(&self) -> bool {
        self.puzzle.heuristic.is_zero()
    }

    fn first_goal_generated_is_cheapest(&self) -> bool {
        // Beside the goal, a sound h is the cost of the last move unless it is 0 everywhere. So the goal's parent has
        // the goal's f, or else the search goes by g alone.
        self.has_equal_costs() || !self.h_is_zero()
    }

    fn why_not_goal(&self, spelling: &str) -> Prose {
        let board = self.board(spelling);
        let cells = board.tiles().iter().zip(self.puzzle.goal.tiles());
        let is_misplaced = |&(&tile, &wanted): &(&Tile, &Tile)| Cell { tile, wanted, ..Cell::default() }.is_misplaced();
        let mut tiles: SmallVec<[Tile; 16]> = cells.filter(is_misplaced).map(|(&tile, _)| tile).collect();
        let which = match tiles[..] {
            [tile] => format!("Tile {tile} is"),
            [_, _] | [_, _, _] => {
                tiles.sort_unstable();
                format!("Tiles {} are", listed(tiles, "and"))
            }
            _ => capitalized(&spelled_out(tiles.len())) + " tiles are",
        };
        prose!("{which} out of place, so it is not the goal.")
    }

    fn ways_on(&self, spelling: &str) -> Prose {
        let moves: SmallVec<[_; 4]> = self.moves(&self.board(spelling)).collect();
        let tiles = listed(moves.iter().map(|(_, tile)| tile), "or");
        match self.notation.move_names {
            MoveNames::Blank => prose!(
                "The blank can move {}, which slides tile {tiles}.",
                listed(moves.iter().map(|(way, _)| way), "or")
            ),
            MoveNames::Tile => prose!("Tile {tiles} can slide."),
        }
    }

    fn soundness(&self, _: &[(&str, Cost)]) -> Soundness {
        let why = |flaw| match flaw {
            Flaw::BlankCounted => "With the blank counted, h can overestimate: one move from the goal it is 2.",
            Flaw::MovesCountedTwice => "A sum of heuristics counts the same moves twice, so h can overestimate.",
            Flaw::SequenceScore => "Nilsson's sequence score can overestimate: one move from the goal it adds 9 to h.",
        };
        let flaw = self.puzzle.heuristic.flaw(self.puzzle.count_blank);
        flaw.map_or(Soundness::Consistent, |flaw| Soundness::Overestimates(why(flaw).into()))
    }
}
