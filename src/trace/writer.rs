//! Writes the log, an event at a time.

use std::fmt::Display;
use std::io::{self, Write};

use super::{Replay, header_line};
use crate::base::error::Result;
use crate::search::{Discard, Event, Outcome};
use crate::setup::{EventSink, SearchResult, Setup};

pub(crate) struct LogWriter<W> {
    out: W,
    line: Object,
}

impl<W: Write> LogWriter<W> {
    pub fn begin(mut out: W, setup: &Setup) -> io::Result<Self> {
        writeln!(out, "{}", header_line(setup))?;
        Ok(Self { out, line: Object::default() })
    }

    pub fn finish(mut self, result: &SearchResult) -> io::Result<()> {
        self.line.text("event", "finish");
        self.line.result(result);
        self.line.end(&mut self.out)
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
    let mut object = Object::default();
    object.result(result);
    object.end(&mut out)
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
        Ok(self.line.end(&mut self.out)?)
    }
}

/// A JSON object in the making. Decimals are written digit for digit, which serde cannot do cheaply.
#[derive(Default)]
struct Object(Vec<u8>);

impl Object {
    #[inline]
    fn key(&mut self, key: &str) -> &mut Vec<u8> {
        self.0.extend_from_slice(if self.0.is_empty() { b"{\"" } else { b",\"" });
        self.0.extend_from_slice(key.as_bytes());
        self.0.extend_from_slice(b"\":");
        &mut self.0
    }

    #[inline]
    fn json(&mut self, key: &str, value: &(impl serde::Serialize + ?Sized)) -> &mut Self {
        serde_json::to_writer(self.key(key), value).expect("writing to memory cannot fail");
        self
    }

    #[inline]
    fn text(&mut self, key: &str, value: &str) -> &mut Self {
        self.json(key, value)
    }

    /// Text that needs no escaping.
    #[inline]
    fn word(&mut self, key: &str, value: &'static str) -> &mut Self {
        let line = self.key(key);
        line.push(b'"');
        line.extend_from_slice(value.as_bytes());
        line.push(b'"');
        self
    }

    #[inline]
    fn decimal(&mut self, key: &str, value: impl Display) {
        _ = write!(self.key(key), "{value}");
    }

    fn result(&mut self, result: &SearchResult) {
        self.word("outcome", result.outcome.name());
        if let Outcome::Limit(limit) = result.outcome {
            self.json("limit", &limit);
        }
        if let Some(solution) = &result.solution {
            self.decimal("cost", solution.cost);
            self.json("actions", &solution.moves.iter().map(|step| &step.action).collect::<Vec<_>>());
        }
        for (name, count) in result.counts.named() {
            self.json(name, &count);
        }
    }

    fn end(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.0.extend_from_slice(b"}\n");
        let written = out.write_all(&self.0);
        self.0.clear();
        written
    }
}
