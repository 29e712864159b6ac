//! A trace in the format of Posthoc 1.4.0, the search debugger of Monash University's Shortest Path Lab.

use std::io::Write;

use serde_json::{Value, json};

use super::narration::Wording;
use crate::base::error::Result;
use crate::problems::State;
use crate::search::{Fate, NodeId};
use crate::trace::{RecordedEvent, Replay};
use crate::typeset::figure::{Ink, Palette, Picture};

pub(crate) fn write_posthoc(wording: &Wording<'_>, replay: &Replay, out: &mut dyn Write) -> Result<()> {
    let picture = |node: NodeId| wording.description.picture(State::bare(replay.spelling(node)), None);
    let entry = |kind: &str, node: NodeId, time: usize| {
        let made = replay.node(node);
        // Posthoc takes an id of 0 for none, so ids are one more than our node numbers.
        let mut event = json!({
            "type": kind, "id": node + 1, "pId": made.parent.map(|parent| parent + 1), "node": node, "state": replay.spelling(node),
            "g": made.values.g.to_f64(), "h": made.values.h.to_f64(), "f": replay.f_at(node, time).to_f64(),
        });
        if let Picture::Tiles(board) = picture(node) {
            event["board"] = board.cells.iter().map(|cell| cell.tile).collect();
        }
        event
    };
    let shapes = [shape((replay.node_count() > 0).then(|| picture(0)).as_ref())];
    let events = replay.events().iter().enumerate().flat_map(|(index, &event)| -> Vec<Value> {
        let entry = |kind, node| entry(kind, node, index + 1);
        match event {
            RecordedEvent::Generate(made) => match made.fate {
                Fate::Opened { node } => vec![entry(if made.parent.is_none() { "source" } else { "generating" }, node)],
                fate => fate.node().map(|node| entry("updating", node)).into_iter().collect(),
            },
            RecordedEvent::Expand(node) => vec![entry("expanding", node)],
            RecordedEvent::Discard(node, _) | RecordedEvent::Prune(node, _) => vec![entry("closing", node)],
            RecordedEvent::Solution(node) => vec![entry("destination", node)],
            RecordedEvent::BackUp(node) => vec![entry("updating", node)],
            RecordedEvent::Goal(node) => vec![entry("destination", node), entry("solution", node)],
            RecordedEvent::Iteration(_) => Vec::new(),
        }
    });
    write!(out, r#"{{"version":"1.4.0","views":{},"events":["#, json!({ "main": shapes }))?;
    for (index, event) in events.enumerate() {
        write!(out, "{}\n{event}", if index > 0 { "," } else { "" })?;
    }
    Ok(writeln!(out, "\n]}}")?)
}

/// Posthoc's renderer throws on a shape with no fill, and makes a label four units high unless it is told otherwise.
fn shape(start: Option<&Picture>) -> Value {
    let colour = |ink: Ink| format!("#{}", ink.hex(Palette::Colour));
    let mut shape = json!({
        "$": "rect", "x": 0, "y": 0, "width": 8, "height": 1, "fill": colour(Ink::Tile), "clear": true,
        "label": "${{ $.state }}", "label-size": 0.6, "label-x": 0.3, "label-y": 0.7, "label-color": colour(Ink::Text),
    });
    if let Some(Picture::Tiles(board)) = start {
        shape["$for"] = json!({ "$let": "i", "$to": board.cells.len() });
        shape["x"] = format!("${{{{ $.i % {} }}}}", board.cols).into();
        shape["y"] = format!("${{{{ Math.floor($.i / {}) }}}}", board.cols).into();
        (shape["width"], shape["height"]) = (0.95.into(), 0.95.into());
        shape["label"] = "${{ $.board[$.i] || '' }}".into();
        if board.cells.len() > 10 {
            (shape["label-size"], shape["label-x"], shape["label-y"]) = (0.4.into(), 0.12.into(), 0.62.into());
        }
    }
    shape
}
