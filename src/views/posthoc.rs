//! A trace in the format of Posthoc 1.4.0, the search debugger of Monash University's Shortest Path Lab.

use std::io::Write;

use serde_json::{Value, json};

use super::narration::Wording;
use crate::base::error::Result;
use crate::problems::State;
use crate::problems::canvas::{Canvas, Patch};
use crate::search::{Fate, NodeId, Side};
use crate::trace::{RecordedEvent, Replay};
use crate::typeset::figure::{Ink, Palette, Picture};

pub(crate) fn write_posthoc(wording: &Wording<'_>, replay: &Replay, out: &mut dyn Write) -> Result<()> {
    let picture = |node: NodeId| wording.description.picture(State::bare(replay.spelling(node)), None);
    let canvas = wording.description.canvas();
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
        if let Some(canvas) = canvas {
            let [x, y] = canvas.place_of(replay.spelling(node));
            (event["x"], event["y"]) = (x.into(), y.into());
            event["backward"] = (made.side == Some(Side::Backward)).into();
        }
        event
    };
    let views = match canvas {
        Some(canvas) => canvas_views(canvas, replay),
        None => json!({ "main": [shape((replay.node_count() > 0).then(|| picture(0)).as_ref())] }),
    };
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
    write!(out, r#"{{"version":"1.4.0","views":{views},"events":["#)?;
    for (index, event) in events.enumerate() {
        write!(out, "{}\n{event}", if index > 0 { "," } else { "" })?;
    }
    Ok(writeln!(out, "\n]}}")?)
}

fn colour(ink: Ink) -> String {
    format!("#{}", ink.hex(Palette::Colour))
}

/// The problem is drawn at the start of each pass, every event paints its state's square, and the path comes last.
fn canvas_views(canvas: &dyn Canvas, replay: &Replay) -> Value {
    let rectangle = |Patch { at, size, ink }| json!({ "$": "rect", "x": at[0], "y": at[1], "width": size[0], "height": size[1], "fill": colour(ink) });
    let dot = |node: NodeId| {
        let at = canvas.place_of(replay.spelling(node)).map(|edge| edge + 0.25);
        rectangle(Patch { at, size: [0.5; 2], ink: Ink::Path })
    };
    let square = |condition: &str, ink: Ink, is_passing: bool| {
        json!({
            "$": "rect", "$if": format!("${{{{ {condition} }}}}"), "x": "${{ $.x }}", "y": "${{ $.y }}",
            "width": 1, "height": 1, "fill": colour(ink), "clear": is_passing,
        })
    };
    json!({
        "scenery": canvas.scenery().into_iter().map(rectangle).collect::<Value>(),
        "found": replay.solution_path().into_iter().map(dot).collect::<Value>(),
        "main": [
            { "$": "scenery", "$if": "${{ $.type == 'source' && !$.backward }}" },
            square("['source', 'generating', 'updating'].includes($.type)", Ink::Open, false),
            square("$.type == 'expanding'", Ink::Visited(Ink::SHADES - 1), false),
            square("$.type == 'closing'", Ink::Grid, false),
            square("$.type == 'expanding'", Ink::Expanding, true),
            { "$": "found", "$if": "${{ $.type == 'solution' }}" },
        ],
    })
}

/// Posthoc's renderer throws on a shape with no fill, and makes a label four units high unless it is told otherwise.
fn shape(start: Option<&Picture>) -> Value {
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
