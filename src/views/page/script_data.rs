//! What the page's script is given. `model/recording.js` reads it.

use serde_json::json;

use super::columns::Columns;
use crate::base::host::Host;
use crate::problems::{Map, State};
use crate::search::{Discard, Fate, GoalTest, NodeId};
use crate::trace::{RecordedEvent, Replay, StateId};
use crate::typeset::figure::Picture;
use crate::typeset::prose::{Prose, harmless, plain};
use crate::views::narration::{LineRole, NarratedEvent, Narrator, Takes, Wording};
use crate::views::profile::Profile;
use crate::views::tree::tidy;

/// A larger tree is shown as the path to the current node, with the rest counted.
const MOST_PLACED: usize = 400;
/// The three lines beside a node are taller than a name in its box.
const WORDS_HEIGHT: f32 = 46.0;
const LABEL_CHARACTER: f32 = 7.2;

/// Returns the data as text, and whether it is deflated.
pub(super) fn gather(
    wording: &Wording<'_>,
    replay: &Replay,
    profile: &Profile,
    map: Option<&Map>,
    code: &[(LineRole, String)],
    host: &dyn Host,
) -> (String, bool) {
    let mut columns = Columns::default();
    let mut narrator = Narrator::new(wording, replay);
    let progress = host.progress("Writing the steps", Some(replay.last_step() as u64));
    for number in 0..=replay.last_step() {
        let step = narrator.step(number);
        columns.number("stepEnd", narrator.lists().time());
        columns.phrase("place", step.place.marked());
        columns.phrase("title", step.title.marked());
        columns.phrase("remark", step.remark.marked());
        step.events.iter().for_each(|narrated| add_event(&mut columns, wording, replay, narrated));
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
            &[wording.sum(values), wording.f_value(values)]
                .into_iter()
                .chain(wording.figures(values))
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }
    let mut workings = 0;
    for state in 0..replay.states().len() as StateId {
        workings += add_state(&mut columns, wording, replay, state);
        columns.number("workingEnd", workings);
    }

    let start = wording.description.picture(State::bare(replay.start()), None);
    let node_size = node_size(wording, replay, &start);
    let lit = |roles: &[LineRole]| (0..code.len()).filter(|&line| roles.contains(&code[line].0)).collect::<Vec<_>>();
    let guarantee = replay.result().solution.as_ref().map(|solution| wording.guarantee(replay.start(), solution));
    let facts = json!({
        "states": replay.states().iter().map(|spelling| plain(&wording.description.short(spelling))).collect::<Vec<_>>(),
        "picture": if let Picture::Tiles(_) = &start { "tiles" } else { "name" },
        "goal": if let Picture::Tiles(board) = &start { board.cells.iter().map(|cell| cell.wanted).collect() } else { Vec::new() },
        "cols": if let Picture::Tiles(board) = &start { board.cols } else { 0 },
        "lit": KINDS.map(|(name, roles)| (name, lit(roles))).into_iter().collect::<std::collections::BTreeMap<_, _>>(),
        "kinds": KINDS.map(|(name, _)| name),
        "goalIsTaken": wording.rules.goal_test == GoalTest::Expand,
        "figureTitles": wording.figure_titles(),
        "rule": wording.choice_rule(),
        "tieRule": wording.tie_rule(),
        "goesByDepth": match wording.outline.takes { Takes::Shallowest | Takes::Deepest | Takes::DeepestThenLowestH => true, Takes::LowestF | Takes::BestSuccessor | Takes::LowestGOfBothSides => false },
        "guarantee": guarantee.as_ref().map(|guarantee| guarantee.text.marked()),
        "isGuaranteed": guarantee.is_none_or(|guarantee| guarantee.holds),
        "glyph": node_size,
        "places": (replay.node_count() <= MOST_PLACED).then(|| places(replay, node_size)),
        "plots": { "f": profile.f.area, "open": profile.open.area, "cells": profile.by_g_and_h.cells },
        "map": map.map(|map| json!({
            "vertices": map.vertices.iter().map(|name| harmless(name)).collect::<Vec<_>>(),
            "edges": map.edges.iter().map(|&(from, to, cost)| (from, to, cost.to_string())).collect::<Vec<_>>(),
            "directed": map.directed,
        })),
    });
    columns.pack(&facts)
}

/// Each kind of event as the script knows it, with the lines of pseudo-code that it lights.
const KINDS: [(&str, &[LineRole]); 12] = [
    ("pass", &[LineRole::Pass]),
    ("start", &[LineRole::Start]),
    ("opened", &[LineRole::Successors, LineRole::Open]),
    ("improved", &[LineRole::Successors, LineRole::Replace]),
    ("reopened", &[LineRole::Successors, LineRole::Replace]),
    ("duplicate", &[LineRole::Successors, LineRole::Drop]),
    ("overBound", &[LineRole::Successors, LineRole::OverBound]),
    ("expand", &[LineRole::Take]),
    ("cutOff", &[LineRole::CutOff]),
    ("discard", &[LineRole::Skip]),
    ("goal", &[LineRole::Goal]),
    ("failure", &[LineRole::Fail]),
];

fn add_event(columns: &mut Columns, wording: &Wording<'_>, replay: &Replay, narrated: &NarratedEvent) {
    let (kind, about) = match narrated.event {
        RecordedEvent::Iteration(_) => ("pass", None),
        RecordedEvent::Expand(node) => ("expand", Some(node)),
        RecordedEvent::Discard(node, Discard::Depth) => ("cutOff", Some(node)),
        RecordedEvent::Discard(node, _) => ("discard", Some(node)),
        RecordedEvent::Goal(node) => ("goal", Some(node)),
        RecordedEvent::Prune(..) | RecordedEvent::Solution(_) | RecordedEvent::BackUp(_) => {
            unreachable!("a search with these events has no pseudo-code, and so no page to step through")
        }
        RecordedEvent::Generate(made) if made.parent.is_none() => ("start", None),
        RecordedEvent::Generate(made) => {
            (if made.fate == Fate::OverBound { "overBound" } else { made.fate.name() }, None)
        }
    };
    columns.number("kind", KINDS.iter().position(|(name, _)| *name == kind).unwrap_or_default());
    about.into_iter().for_each(|node| columns.number("taken", node as usize));
    let mut edge = Prose::new();
    if let RecordedEvent::Generate(made) = &narrated.event {
        match made.fate.earlier() {
            Some(earlier) => columns.number("earlier", earlier as usize),
            None => columns.number("state", made.state as usize),
        }
        edge = made.fate.node().and_then(|_| wording.move_to(replay, made)).map(|words| words.edge).unwrap_or_default();
    }
    columns.phrase("sentence", narrated.sentence.marked());
    let card = narrated.card.as_ref();
    columns.phrase(
        "heading",
        &card.map(|card| [&card.heading, &edge, &card.verdict].map(Prose::marked).join("\n")).unwrap_or_default(),
    );
    columns.phrase(
        "lines",
        &card.map(|card| card.lines.iter().map(Prose::marked).collect::<Vec<_>>().join("\n")).unwrap_or_default(),
    );
}

/// Returns how many lines of working its h has.
fn add_state(columns: &mut Columns, wording: &Wording<'_>, replay: &Replay, state: StateId) -> usize {
    let state = wording.state(replay, state);
    if let (Picture::Tiles(board), Some(_)) = (wording.description.picture(state, None), state.h_terms) {
        board.cells.iter().for_each(|cell| columns.number("share", cell.share.into()));
    }
    let workings = wording.description.h_workings(state);
    workings.iter().for_each(|line| columns.phrase("working", line.marked()));
    workings.len()
}

/// The width and height of a state's picture in the tree, and the width of the words beside it.
fn node_size(wording: &Wording<'_>, replay: &Replay, start: &Picture) -> [f32; 3] {
    let nodes = 0..replay.node_count().min(10 * MOST_PLACED) as NodeId;
    let longest = |length: &dyn Fn(NodeId) -> usize| nodes.clone().map(length).max().unwrap_or(0) as f32;
    let words =
        (longest(&|node| wording.sum(replay.node(node).values).chars().count()) * LABEL_CHARACTER).max(74.0) + 6.0;
    match start {
        Picture::Tiles(board) => {
            let tile = if board.cells.len() > 100 { 24.0 } else { 19.0 };
            [board.cols as f32 * tile + 6.0, board.rows as f32 * tile + 6.0, words]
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
