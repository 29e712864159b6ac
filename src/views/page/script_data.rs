//! What the page's script is given. `model/recording.js` reads it.

use serde_json::{Value, json};

use super::columns::Columns;
use super::event_kind::EventKind;
use super::history::{add_finds, add_recursion};
use super::whole_problem::WholeProblem;
use super::words::Words;
use crate::problems::{Move, State};
use crate::search::NodeId;
use crate::trace::Replay;
use crate::typeset::figure::Picture;
use crate::typeset::prose::plain;
use crate::views::narration::{LineRole, Scored, StuckClimb, Takes, Wording};
use crate::views::profile::Profile;
use crate::views::tree::tidy;

/// A larger tree is shown as the path to the current node, with the rest counted.
const MOST_PLACED: usize = 400;
/// The three lines beside a node may be taller than its board.
const WORDS_HEIGHT: f32 = 46.0;
const NAME_AND_WORDS_HEIGHT: f32 = 60.0;
const LABEL_CHARACTER: f32 = 7.2;

/// The module under `pictures/` that draws this problem's states.
pub(super) fn picture_module(wording: &Wording<'_>, replay: &Replay, whole: &WholeProblem) -> &'static str {
    match (whole, wording.description.picture(State::bare(replay.start()), None)) {
        (WholeProblem::Maze(_), _) => "maze",
        (_, Picture::Tiles(_)) => "tiles",
        _ => "name",
    }
}

/// Adds the short columns, and returns the facts that go with the columns.
pub(super) fn gather(
    columns: &mut Columns,
    wording: &Wording<'_>,
    replay: &Replay,
    kinds: &[EventKind],
    profile: &Profile,
    whole: &WholeProblem,
    code: &[(LineRole, String)],
) -> Value {
    add_finds(columns, wording, replay);
    if wording.rules.algorithm.backs_up() {
        add_recursion(columns, wording, replay);
    }
    whole.add_columns(columns, replay);
    columns.numbers("cell", profile.by_g_and_h.cell_of.iter().copied());

    let start = wording.description.picture(State::bare(replay.start()), None);
    let board = if let Picture::Tiles(board) = &start { Some(board) } else { None };
    if board.is_some() {
        add_moves(columns, wording, replay);
    }
    let node_size = node_size(wording, replay, &start);
    let guarantee = replay.result().solution.as_ref().map(|solution| wording.guarantee(replay.start(), solution));
    let words = Words::new(wording);
    let (by_depth, by_score) = match wording.outline.takes {
        Takes::Shallowest | Takes::Deepest => (true, false),
        Takes::DeepestThenLowestH | Takes::BestSuccessor => (true, true),
        Takes::LowestF | Takes::LowestGOfBothSides => (false, true),
    };
    json!({
        "picture": picture_module(wording, replay, whole),
        "goal": board.iter().flat_map(|board| &board.cells).map(|cell| cell.wanted).collect::<Vec<_>>(),
        "cols": board.map_or(0, |board| board.cols),
        "kinds": kinds.iter().map(|kind| kind.meaning(wording, code)).collect::<Vec<_>>(),
        "figureTitles": wording.figure_titles(),
        "words": words,
        "sides": wording.sides().iter().map(|&side| words.of_side(side)).collect::<Vec<_>>(),
        "ranksBy": { "depth": by_depth, "score": by_score },
        "guarantee": guarantee.as_ref().map(|guarantee| guarantee.text.marked()),
        "isGuaranteed": guarantee.is_none_or(|guarantee| guarantee.holds),
        "isStuck": StuckClimb::of(replay).is_some(),
        "glyph": node_size,
        "places": (replay.node_count() <= MOST_PLACED).then(|| places(replay, node_size)),
        "plots": { "f": profile.f.area, "open": profile.open.area, "cells": profile.by_g_and_h.cells },
        "map": whole.graph_facts(),
        "maze": whole.maze_facts(),
    })
}

/// The name of each move of the solution.
fn add_moves(columns: &mut Columns, wording: &Wording<'_>, replay: &Replay) {
    let mut from = replay.start();
    for step in replay.result().solution.iter().flat_map(|solution| &solution.moves) {
        let words = wording.description.words_for(Move { from, action: &step.action, cost: step.cost });
        columns.phrase("move", &plain(&words.edge));
        from = &step.state;
    }
}

/// The width and height of a state's picture in the tree, and the width of the words beside it.
/// A name is wide, so its words go under it instead, and count in its height.
fn node_size(wording: &Wording<'_>, replay: &Replay, start: &Picture) -> [f32; 3] {
    let nodes = 0..replay.node_count().min(10 * MOST_PLACED) as NodeId;
    let longest = |length: &dyn Fn(NodeId) -> usize| nodes.clone().map(length).max().unwrap_or(0) as f32;
    let words = longest(&|node| wording.sum(Scored::at(replay, node, 0)).chars().count()) * LABEL_CHARACTER;
    if let Picture::Tiles(board) = start {
        let tile = if board.cells.len() > 100 { 24.0 } else { 19.0 };
        return [board.cols as f32 * tile + 6.0, board.rows as f32 * tile + 6.0, words.max(74.0) + 6.0];
    }
    let name = longest(&|node| replay.spelling(node).chars().count()).min(22.0) * LABEL_CHARACTER + 12.0;
    [name.max(words).max(92.0), NAME_AND_WORDS_HEIGHT, 0.0]
}

fn places(replay: &Replay, [width, height, words]: [f32; 3]) -> Vec<[f32; 2]> {
    let parent = |node: NodeId| replay.node(node).parent.map(|parent| parent as usize);
    let size = [width + words, height.max(WORDS_HEIGHT)];
    tidy(
        &(0..replay.node_count() as NodeId).map(|node| (size, parent(node))).collect::<Vec<_>>(),
        [14.0, if words > 0.0 { 30.0 } else { 38.0 }],
    )
}
