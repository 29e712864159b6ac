//! Writes the log, an event at a time.

use std::io::{self, Write};

use super::{Replay, header_line};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::json::JsonObject;
use crate::problems::SearchResult;
use crate::search::{Discard, Event, NodeId, Outcome, Score, Side};
use crate::setup::{EventSink, Setup};

pub(crate) struct LogWriter<W> {
    out: W,
    line: JsonObject,
}

impl<W: Write> LogWriter<W> {
    pub fn begin(mut out: W, setup: &Setup) -> io::Result<Self> {
        writeln!(out, "{}", header_line(setup))?;
        Ok(Self { out, line: JsonObject::default() })
    }

    pub fn finish(mut self, result: &SearchResult) -> io::Result<()> {
        self.line.text("event", "finish");
        add_result(&mut self.line, result);
        self.line.write_line(&mut self.out)
    }
}

impl Replay {
    pub fn write_log(&self, out: impl Write) -> Result<()> {
        let mut writer = LogWriter::begin(out, self.setup())?;
        self.spelled_events().try_for_each(|(event, h_terms)| writer.accept(event, h_terms))?;
        Ok(writer.finish(self.result())?)
    }
}

/// The fields of `finish`, as one object.
pub(crate) fn write_result(mut out: impl Write, result: &SearchResult) -> io::Result<()> {
    let mut object = JsonObject::default();
    add_result(&mut object, result);
    object.write_line(&mut out)
}

impl<W: Write> EventSink for LogWriter<W> {
    fn accept(&mut self, event: Event<&str, &str>, h_terms: &[u32]) -> Result<()> {
        let line = &mut self.line;
        match event {
            Event::Iteration { bound } => add_score(line.word("event", "iteration"), "bound", bound),
            Event::Generate { from, state, g, h, f, fate, side } => {
                line.word("event", "generate");
                if let Some(node) = fate.node() {
                    line.json("node", &node);
                }
                if let Some((parent, action)) = from {
                    line.json("parent", &parent).text("action", action);
                }
                line.text("state", state).decimal("g", g);
                if !h.is_infinite() {
                    line.decimal("h", h);
                }
                if !h_terms.is_empty() {
                    line.json("h_terms", h_terms);
                }
                add_score(line, "f", f);
                line.word("fate", fate.name());
                if let Some(earlier) = fate.earlier() {
                    line.json("earlier", &earlier);
                }
                add_side(line, side);
            }
            Event::Expand { node, state, f, limit, side } => {
                add_score(about(line, "expand", node, state, f), "limit", limit.unwrap_or(Score::INFINITE));
                add_side(line, side);
            }
            Event::Goal { node, state, f, side } => add_side(about(line, "goal", node, state, f), side),
            Event::Discard { node, state, f, reason } => {
                about(line, "discard", node, state, f);
                match reason {
                    Discard::Depth => line.word("reason", "depth"),
                    Discard::Duplicate { earlier } => line.word("reason", "duplicate").json("earlier", &earlier),
                };
            }
            Event::Prune { node, state, f, reason } => {
                _ = about(line, "prune", node, state, f).word("reason", reason.name())
            }
            Event::Solution { node, state, f } => _ = about(line, "solution", node, state, f),
            Event::BackUp { node, state, f } => _ = about(line, "back-up", node, state, f),
        }
        Ok(self.line.write_line(&mut self.out)?)
    }
}

/// Begins an event about a node.
#[inline]
fn about<'a>(line: &'a mut JsonObject, event: &'static str, node: NodeId, state: &str, f: Score) -> &'a mut JsonObject {
    add_score(line.word("event", event).json("node", &node).text("state", state), "f", f);
    line
}

/// An infinite value is left out.
#[inline]
fn add_score(line: &mut JsonObject, key: &str, score: Score) {
    if !score.is_infinite() {
        line.decimal(key, score);
    }
}

#[inline]
fn add_side(line: &mut JsonObject, side: Option<Side>) {
    if let Some(side) = side {
        line.word("side", side.name());
    }
}

fn add_result(object: &mut JsonObject, result: &SearchResult) {
    object.word("outcome", result.outcome.name());
    if let Outcome::Limit(limit) = result.outcome {
        object.json("limit", &limit);
    }
    if let Some(solution) = &result.solution {
        object.decimal("cost", solution.cost);
        object.json("actions", &solution.moves.iter().map(|step| &step.action).collect::<Vec<_>>());
    }
    for (name, count) in result.counts.reported() {
        object.json(name, &count);
    }
}
