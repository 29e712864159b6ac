//! What the page's script is given. `model/recording.js` reads it.

use std::ops::Range;

use serde_json::json;

use super::columns::Columns;
use super::event_kind::add_kinds;
use super::history::{add_finds, add_openings, add_recursion, figure_lines};
use super::whole_problem::WholeProblem;
use super::words::Words;
use crate::base::host::{Host, Progress};
use crate::base::parallel::{map_all, thread_count};
use crate::problems::{Move, State};
use crate::search::{NodeId, Side};
use crate::trace::{RecordedEvent, Replay, StateId};
use crate::typeset::figure::Picture;
use crate::typeset::prose::{Prose, plain};
use crate::views::narration::{LineRole, NarratedEvent, Narrator, Scored, StuckClimb, Takes, Wording};
use crate::views::profile::Profile;
use crate::views::tree::tidy;

/// A larger tree is shown as the path to the current node, with the rest counted.
const MOST_PLACED: usize = 400;
/// The three lines beside a node may be taller than its board.
const WORDS_HEIGHT: f32 = 46.0;
const NAME_AND_WORDS_HEIGHT: f32 = 60.0;
const LABEL_CHARACTER: f32 = 7.2;
const FEWEST_STEPS_A_THREAD: usize = 5_000;
const REPORT_EVERY: usize = 256;

/// The module under `pictures/` that draws this problem's states.
pub(super) fn picture_module(wording: &Wording<'_>, replay: &Replay, whole: &WholeProblem) -> &'static str {
    match (whole, wording.description.picture(State::bare(replay.start()), None)) {
        (WholeProblem::Maze(_), _) => "maze",
        (_, Picture::Tiles(_)) => "tiles",
        _ => "name",
    }
}

/// Returns the data as text, and whether it is deflated.
pub(super) fn gather(
    wording: &Wording<'_>,
    replay: &Replay,
    profile: &Profile,
    whole: &WholeProblem,
    code: &[(LineRole, String)],
    host: &dyn Host,
) -> (String, bool) {
    let mut columns = long_columns(wording, replay, host);
    let kinds = add_kinds(&mut columns, replay);
    add_finds(&mut columns, wording, replay);
    if wording.rules.algorithm.backs_up() {
        add_recursion(&mut columns, wording, replay);
    }
    whole.add_columns(&mut columns, replay);
    profile.by_g_and_h.cell_of.iter().for_each(|&cell| columns.number("cell", cell));

    let start = wording.description.picture(State::bare(replay.start()), None);
    let board = if let Picture::Tiles(board) = &start { Some(board) } else { None };
    if board.is_some() {
        add_moves(&mut columns, wording, replay);
    }
    let node_size = node_size(wording, replay, &start);
    let guarantee = replay.result().solution.as_ref().map(|solution| wording.guarantee(replay.start(), solution));
    let words = Words::new(wording);
    let (by_depth, by_score) = match wording.outline.takes {
        Takes::Shallowest | Takes::Deepest => (true, false),
        Takes::DeepestThenLowestH | Takes::BestSuccessor => (true, true),
        Takes::LowestF | Takes::LowestGOfBothSides => (false, true),
    };
    let facts = json!({
        "states": replay.states().iter().map(|spelling| plain(&wording.description.short(spelling))).collect::<Vec<_>>(),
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
    });
    columns.pack(&facts, host)
}

/// A share of the work on a page.
enum Part {
    Steps(Range<usize>),
    Nodes,
    States,
    Openings,
}

/// The columns that have words for each step, node and state. They are the same however many threads make them.
fn long_columns(wording: &Wording<'_>, replay: &Replay, host: &dyn Host) -> Columns {
    let steps = replay.last_step() + 1;
    let each = steps.div_ceil(thread_count(host)).max(FEWEST_STEPS_A_THREAD);
    let parts = (0..steps).step_by(each).map(|first| Part::Steps(first..steps.min(first + each)));
    let progress = host.progress("Writing the steps", Some(steps as u64));
    let made: Vec<Columns> =
        map_all(host, parts.chain([Part::Nodes, Part::States, Part::Openings]).collect(), |part| {
            let mut columns = Columns::default();
            match part {
                Part::Steps(steps) => add_steps(&mut columns, wording, replay, steps, &*progress),
                Part::Nodes => add_nodes(&mut columns, wording, replay),
                Part::States => add_states(&mut columns, wording, replay),
                Part::Openings => add_openings(&mut columns, wording, replay),
            }
            columns
        });
    made.into_iter().reduce(Columns::followed_by).unwrap_or_default()
}

fn add_steps(
    columns: &mut Columns,
    wording: &Wording<'_>,
    replay: &Replay,
    steps: Range<usize>,
    progress: &dyn Progress,
) {
    let mut narrator = Narrator::new(wording, replay).without_pictures();
    for number in steps {
        let start = replay.time_before(number);
        let step = narrator.step(number);
        columns.number("stepEnd", narrator.lists().time());
        columns.phrase("place", step.place.marked());
        columns.phrase("title", step.title.marked());
        columns.phrase("remark", step.remark.marked());
        (start..).zip(&step.events).for_each(|(index, narrated)| add_event(columns, index, narrated));
        if number % REPORT_EVERY == REPORT_EVERY - 1 {
            progress.advance(REPORT_EVERY as u64);
        }
    }
}

fn add_nodes(columns: &mut Columns, wording: &Wording<'_>, replay: &Replay) {
    for node in 0..replay.node_count() as NodeId {
        let (made, born) = (replay.node(node), replay.born(node));
        columns.phrase("figures", &figure_lines(wording, Scored::as_made(replay, made, born)));
        made.side.into_iter().for_each(|side| columns.number("side", usize::from(side == Side::Backward)));
    }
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

fn add_event(columns: &mut Columns, index: usize, narrated: &NarratedEvent) {
    narrated.event.subject().into_iter().for_each(|node| columns.number("subject", node as usize));
    if narrated.is_news {
        columns.number("news", index);
    }
    if let RecordedEvent::Generate(made) = &narrated.event {
        match made.fate.earlier() {
            Some(earlier) => columns.number("earlier", earlier as usize),
            None => columns.number("state", made.state as usize),
        }
    }
    columns.phrase("sentence", narrated.sentence.marked());
    let card = narrated.card.as_ref();
    columns.lines(
        "heading",
        card.iter().flat_map(|card| [&card.heading, &narrated.edge, &card.verdict]).map(Prose::marked),
    );
    columns.lines("lines", card.iter().flat_map(|card| &card.lines).map(Prose::marked));
}

/// What each part of each state adds to h, and the working of h.
fn add_states(columns: &mut Columns, wording: &Wording<'_>, replay: &Replay) {
    let mut line_count = 0;
    for state in 0..replay.states().len() as StateId {
        let state = wording.state(replay, state);
        if let Some(Picture::Tiles(board)) = state.h_terms.map(|_| wording.description.picture(state, None)) {
            board.cells.iter().for_each(|cell| columns.number("share", cell.share.into()));
        }
        let workings = wording.description.h_workings(state);
        workings.iter().for_each(|line| columns.phrase("working", line.marked()));
        line_count += workings.len();
        columns.number("workingEnd", line_count);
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
