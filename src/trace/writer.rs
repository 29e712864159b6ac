//! Writes the log, an event at a time.

use std::io::{self, Write};

use super::{Replay, header_line};
use crate::base::error::Result;
use crate::base::json::JsonObject;
use crate::problems::SearchResult;
use crate::search::{Discard, Event, Outcome};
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
        let mut about =
            |name, node, state, f| line.word("event", name).json("node", &node).text("state", state).decimal("f", f);
        match event {
            Event::Expand { node, state, f } => about("expand", node, state, f),
            Event::Goal { node, state, f } => about("goal", node, state, f),
            Event::Discard { node, state, f, reason } => {
                about("discard", node, state, f);
                match reason {
                    Discard::Depth => line.word("reason", "depth"),
                    Discard::Duplicate { earlier } => line.word("reason", "duplicate").json("earlier", &earlier),
                };
            }
            Event::Iteration { bound } => line.word("event", "iteration").decimal("bound", bound),
            Event::Generate { from, state, g, h, f, fate } => {
                line.word("event", "generate");
                if let Some(node) = fate.node() {
                    line.json("node", &node);
                }
                if let Some((parent, action)) = from {
                    line.json("parent", &parent).text("action", action);
                }
                line.text("state", state).decimal("g", g);
                line.decimal("h", h);
                if !h_terms.is_empty() {
                    line.json("h_terms", h_terms);
                }
                line.decimal("f", f);
                line.word("fate", fate.name());
                if let Some(earlier) = fate.earlier() {
                    line.json("earlier", &earlier);
                }
            }
        }
        Ok(self.line.write_line(&mut self.out)?)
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
    for (name, count) in result.counts.named() {
        object.json(name, &count);
    }
}
