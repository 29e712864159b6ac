//! What the page's script is given. `scripts/recording.js` reads it.

use serde_json::json;

use super::columns::Columns;
use crate::problems::{Map, State};
use crate::progress::Progress;
use crate::search::{Algorithm, Discard, Fate, GoalTest, NodeId};
use crate::trace::{Moment, Replay, StateId};
use crate::typeset::figure::Picture;
use crate::typeset::prose::{Prose, literal};
use crate::views::narration::{Beat, Duty, Narrator, Voice};
use crate::views::profile::Profile;
use crate::views::tree::tidy;

/// A larger tree is shown as the path to the current node, with the rest counted.
const MOST_PLACED: usize = 400;
/// The three lines beside a node are taller than a name in its box.
const WORDS_HEIGHT: f32 = 46.0;
const LABEL_CHARACTER: f32 = 7.2;

/// Returns the data as text, and whether it is deflated.
pub(super) fn gather(
    voice: &Voice<'_>,
    replay: &Replay,
    profile: &Profile,
    map: Option<&Map>,
    code: &[(Duty, String)],
) -> (String, bool) {
    let mut columns = Columns::default();
    let mut narrator = Narrator::new(voice, replay);
    let progress = Progress::bar("Writing the steps", replay.last_step() as u64);
    for number in 0..=replay.last_step() {
        let step = narrator.step(number);
        columns.number("stepEnd", narrator.lists().time());
        columns.phrase("place", &step.place);
        columns.phrase("title", &step.title);
        columns.phrase("remark", &step.remark);
        step.beats.iter().for_each(|beat| add_beat(&mut columns, voice, replay, beat));
        progress.advance(1);
    }
    profile.by_g_and_h.cell_of.iter().for_each(|&cell| columns.number("cell", cell));
    let ranking = narrator.lists().ranking();
    for node in 0..replay.node_count() {
        let values = replay.node(node as NodeId).values;
        columns.number("order", ranking.order[node] as usize);
        columns.number("tier", ranking.tier[node] as usize);
        columns.phrase(
            "figures",
            &[voice.sum(values), voice.f_value(values)]
                .into_iter()
                .chain(voice.figures(values))
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }
    let mut workings = 0;
    for state in 0..replay.states().len() as StateId {
        workings += add_state(&mut columns, voice, replay, state);
        columns.number("workingEnd", workings);
    }

    let start = voice.subject.picture(State::bare(replay.start()), None);
    let glyph = glyph_size(voice, replay, &start);
    let lit = |duties: &[Duty]| (0..code.len()).filter(|&line| duties.contains(&code[line].0)).collect::<Vec<_>>();
    let guarantee = replay.answer().solution.as_ref().map(|solution| voice.guarantee(replay.start(), solution));
    let facts = json!({
        "states": replay.states().iter().map(|spelling| literal(&voice.subject.short(spelling))).collect::<Vec<_>>(),
        "goal": voice.subject.goal_tiles(),
        "cols": if let Picture::Board(board) = &start { board.shape.cols() } else { 0 },
        "lit": KINDS.map(|(name, duties)| (name, lit(duties))).into_iter().collect::<std::collections::BTreeMap<_, _>>(),
        "kinds": KINDS.map(|(name, _)| name),
        "goalIsTaken": voice.rules.goal_test == GoalTest::Expand,
        "figureTitles": voice.figure_titles(),
        "rule": voice.choice_rule(),
        "tieRule": voice.tie_rule(),
        "goesByDepth": voice.goes_by_depth() || voice.rules.algorithm == Algorithm::IdaStar,
        "guarantee": guarantee.as_ref().map(|guarantee| &guarantee.text),
        "isGuaranteed": guarantee.is_none_or(|guarantee| guarantee.holds),
        "glyph": glyph,
        "places": (replay.node_count() <= MOST_PLACED).then(|| places(replay, glyph)),
        "plots": { "f": profile.f.area, "open": profile.open.area, "cells": profile.by_g_and_h.cells },
        "map": map.map(|map| json!({
            "vertices": map.vertices.iter().map(|name| literal(name)).collect::<Vec<_>>(),
            "edges": map.edges.iter().map(|&(from, to, cost)| (from, to, cost.to_string())).collect::<Vec<_>>(),
            "directed": map.directed,
        })),
    });
    columns.pack(&facts)
}

/// Each kind of event as the script knows it, with the lines of pseudo-code that it lights.
const KINDS: [(&str, &[Duty]); 12] = [
    ("pass", &[Duty::Pass]),
    ("start", &[Duty::Start]),
    ("opened", &[Duty::Successors, Duty::Open]),
    ("improved", &[Duty::Successors, Duty::Replace]),
    ("reopened", &[Duty::Successors, Duty::Replace]),
    ("duplicate", &[Duty::Successors, Duty::Drop]),
    ("overBound", &[Duty::Successors, Duty::OverBound]),
    ("expand", &[Duty::Take]),
    ("cutOff", &[Duty::CutOff]),
    ("discard", &[Duty::Skip]),
    ("goal", &[Duty::Goal]),
    ("failure", &[Duty::Fail]),
];

fn add_beat(columns: &mut Columns, voice: &Voice<'_>, replay: &Replay, beat: &Beat) {
    let (kind, about) = match beat.moment {
        Moment::Iteration(_) => ("pass", None),
        Moment::Expand(node) => ("expand", Some(node)),
        Moment::Discard(node, Discard::Depth) => ("cutOff", Some(node)),
        Moment::Discard(node, _) => ("discard", Some(node)),
        Moment::Goal(node) => ("goal", Some(node)),
        Moment::Generate(made) if made.parent.is_none() => ("start", None),
        Moment::Generate(made) => (if made.fate == Fate::OverBound { "overBound" } else { made.fate.name() }, None),
    };
    columns.number("kind", KINDS.iter().position(|(name, _)| *name == kind).unwrap_or_default());
    about.into_iter().for_each(|node| columns.number("taken", node as usize));
    let mut edge = Prose::new();
    if let Moment::Generate(made) = &beat.moment {
        match made.fate.earlier() {
            Some(earlier) => columns.number("earlier", earlier as usize),
            None => columns.number("state", made.state as usize),
        }
        edge = made.fate.node().and_then(|_| voice.move_to(replay, made)).map(|words| words.edge).unwrap_or_default();
    }
    columns.phrase("sentence", &beat.sentence);
    let card = beat.card.as_ref();
    columns
        .phrase("heading", &card.map(|card| format!("{}\n{edge}\n{}", card.heading, card.verdict)).unwrap_or_default());
    columns.phrase("lines", &card.map(|card| card.lines.join("\n")).unwrap_or_default());
}

/// Returns how many lines of working its h has.
fn add_state(columns: &mut Columns, voice: &Voice<'_>, replay: &Replay, state: StateId) -> usize {
    let state = voice.state(replay, state);
    if let (Picture::Board(board), Some(_)) = (voice.subject.picture(state, None), state.h_terms) {
        board.cells.iter().for_each(|cell| columns.number("share", cell.share.into()));
    }
    let workings = voice.subject.h_workings(state);
    workings.iter().for_each(|line| columns.phrase("working", line));
    workings.len()
}

/// The width and height of a state's picture in the tree, and the width of the words beside it.
fn glyph_size(voice: &Voice<'_>, replay: &Replay, start: &Picture) -> [f32; 3] {
    let nodes = 0..replay.node_count().min(10 * MOST_PLACED) as NodeId;
    let longest = |length: &dyn Fn(NodeId) -> usize| nodes.clone().map(length).max().unwrap_or(0) as f32;
    let words =
        (longest(&|node| voice.sum(replay.node(node).values).chars().count()) * LABEL_CHARACTER).max(74.0) + 6.0;
    match start {
        Picture::Board(board) => {
            let tile = if board.cells.len() > 100 { 24.0 } else { 19.0 };
            [board.shape.cols() as f32 * tile + 6.0, board.shape.rows() as f32 * tile + 6.0, words]
        }
        _ => [(longest(&|node| replay.spelling(node).chars().count()).min(22.0) * 7.2 + 16.0).max(36.0), 30.0, words],
    }
}

fn places(replay: &Replay, [width, height, words]: [f32; 3]) -> Vec<[f32; 2]> {
    let parent = |node: usize| replay.node(node as NodeId).parent.map(|parent| parent as usize);
    tidy(
        &(0..replay.node_count())
            .map(|node| ([width + words, height.max(WORDS_HEIGHT)], parent(node)))
            .collect::<Vec<_>>(),
        [14.0, 30.0],
    )
}
