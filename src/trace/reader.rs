//! Reads a log, a line at a time, into a [`Replay`].

use std::borrow::Cow;
use std::io::{BufRead, Read};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::header::read_header;
use super::replay::{Replay, ReplayBuilder};
use crate::error::{Error, Result, refuse};
use crate::progress::Progress;
use crate::search::{Cost, Counts, Discard, Event, Fate, Limit, NodeId, Outcome, Score};
use crate::setup::{Answer, Setup, Sink};
use crate::words::{shortened, thousands};

const LONGEST_LINE: u64 = 128 << 20;

/// Whether text that begins like this is JSON, and so meant as a log.
pub(crate) fn looks_like_log(beginning: &[u8]) -> bool {
    let mut bytes = beginning.iter().filter(|byte| !byte.is_ascii_whitespace());
    (bytes.next(), bytes.next()) == (Some(&b'{'), Some(&b'"')) && bytes.next().is_some_and(u8::is_ascii_alphabetic)
}

/// `max_events` overrides the default limit on the log's length.
pub(crate) fn read_log(input: impl BufRead, max_events: Option<u64>) -> Result<Replay> {
    let mut lines = Lines { input, buffer: Vec::new(), number: 0 };
    read_lines(&mut lines, max_events.unwrap_or(Setup::DEFAULT_MAX_EVENTS))
        .map_err(|error| error.at(format!("line {}", lines.number)))
}

fn read_lines(lines: &mut Lines<impl BufRead>, max_events: u64) -> Result<Replay> {
    let mut builder = ReplayBuilder::new(read_header(lines.next()?.unwrap_or_default())?);
    let progress = Progress::counter("events read");
    for events in 1_u64.. {
        let Some(text) = lines.next()? else { break };
        // Most logs hold only whole numbers, which are much quicker to read than exact decimals.
        let line = serde_json::from_str::<Line<'_, i64>>(text).map(|line| line.with_numbers(Number::Whole));
        let line = line
            .or_else(|_| {
                serde_json::from_str::<Line<'_, &RawValue>>(text).map(|line| line.with_numbers(Number::Written))
            })
            .map_err(damaged)?;
        if line.event == "finish" {
            let finish: Finish = serde_json::from_str(text).map_err(damaged)?;
            let replay = builder.finish(finish.outcome()?)?;
            finish.check_against(replay.answer())?;
            if lines.next()?.is_some() {
                refuse!("the log goes on after its finish event; a file holds one search");
            }
            return Ok(replay);
        }
        // A recording stops between expansions, so it may run a little past its own limit.
        if events > max_events && line.event == "expand" {
            let limit = thousands(max_events);
            return Err(Error::Limit(format!(
                "the log has more than {limit} events, the safety limit; --max-events raises it"
            )));
        }
        builder.accept(line.event()?, &line.h_terms)?;
        if events % 4096 == 0 {
            progress.advance(4096);
        }
    }
    refuse!("the log ends here, with no finish event; it may have been cut short")
}

struct Lines<R> {
    input: R,
    buffer: Vec<u8>,
    number: u64,
}

impl<R: BufRead> Lines<R> {
    /// The next line that is not empty.
    fn next(&mut self) -> Result<Option<&str>> {
        loop {
            self.buffer.clear();
            if self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.buffer)? == 0 {
                return Ok(None);
            }
            self.number += 1;
            if self.buffer.len() as u64 == LONGEST_LINE {
                refuse!("the line is longer than {} MB, which is the limit", LONGEST_LINE >> 20);
            } else if !self.buffer.iter().all(|&byte| byte.is_ascii_whitespace() || byte == 0x1a) {
                let text = std::str::from_utf8(&self.buffer).map_err(|_| Error::input("the line is not UTF-8 text"))?;
                return Ok(Some(text.trim_start_matches('\u{feff}')));
            }
        }
    }
}

pub(super) fn damaged(error: serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    Error::Input(if error.is_eof() {
        "the line is cut short; each line of a log is one whole JSON object".into()
    } else {
        format!("the line is damaged at column {}: {}", error.column(), shortened(cause, 200))
    })
}

/// Text that is borrowed from the line unless it has escapes.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a, N: Deserialize<'de>"))]
struct Line<'a, N> {
    #[serde(borrow)]
    event: Cow<'a, str>,
    node: Option<NodeId>,
    parent: Option<NodeId>,
    earlier: Option<NodeId>,
    action: Option<Text<'a>>,
    state: Option<Text<'a>>,
    fate: Option<Text<'a>>,
    reason: Option<Text<'a>>,
    g: Option<N>,
    h: Option<N>,
    f: Option<N>,
    bound: Option<N>,
    #[serde(default)]
    h_terms: Vec<u32>,
}

fn required<T>(value: Option<T>, field: &str) -> Result<T> {
    value.ok_or_else(|| Error::Input(format!("the event has no '{field}'")))
}

fn text<'a>(value: Option<&'a Text<'_>>, field: &str) -> Result<&'a str> {
    required(value, field).map(|text| &*text.0)
}

#[derive(Clone, Copy)]
enum Number<'a> {
    Whole(i64),
    Written(&'a RawValue),
}

fn score(value: Option<Number<'_>>, field: &str) -> Result<Score> {
    match required(value, field)? {
        Number::Whole(whole) => Ok(Score::whole(whole)),
        Number::Written(text) => Score::parse(text.get())
            .ok_or_else(|| Error::Input(format!("'{field}' cannot be {}", shortened(text.get(), 30)))),
    }
}

fn cost(value: Option<Number<'_>>, field: &str) -> Result<Cost> {
    match value {
        Some(Number::Whole(whole @ 0..=0xffff_ffff)) => Ok(Cost::from(whole as u32)),
        _ => score(value, field)
            .and_then(|score| score.as_total().ok_or_else(|| Error::Input(format!("'{field}' cannot be {score}")))),
    }
}

impl<'a, N> Line<'a, N> {
    #[inline]
    fn with_numbers<M>(self, convert: fn(N) -> M) -> Line<'a, M> {
        let Self { event, node, parent, earlier, action, state, fate, reason, g, h, f, bound, h_terms } = self;
        let (g, h, f, bound) = (g.map(convert), h.map(convert), f.map(convert), bound.map(convert));
        Line { event, node, parent, earlier, action, state, fate, reason, g, h, f, bound, h_terms }
    }
}

impl Line<'_, Number<'_>> {
    fn event(&self) -> Result<Event<&str, &str>> {
        if self.event == "iteration" {
            return Ok(Event::Iteration { bound: score(self.bound, "bound")? });
        } else if !matches!(&*self.event, "generate" | "expand" | "discard" | "goal") {
            refuse!("'{}' is not an event", shortened(&self.event, 30));
        }
        let (state, f) = (text(self.state.as_ref(), "state")?, score(self.f, "f")?);
        let (node, earlier) = (|| required(self.node, "node"), || required(self.earlier, "earlier"));
        Ok(match &*self.event {
            "expand" => Event::Expand { node: node()?, state, f },
            "goal" => Event::Goal { node: node()?, state, f },
            "discard" => {
                let reason = match text(self.reason.as_ref(), "reason")? {
                    "depth" => Discard::Depth,
                    "duplicate" => Discard::Duplicate { earlier: earlier()? },
                    other => refuse!("this release knows no discard for the reason '{}'", shortened(other, 30)),
                };
                Event::Discard { node: node()?, state, f, reason }
            }
            _ => {
                let fate = match text(self.fate.as_ref(), "fate")? {
                    "opened" => Fate::Opened { node: node()? },
                    "improved" => Fate::Improved { node: node()?, earlier: earlier()? },
                    "reopened" => Fate::Reopened { node: node()?, earlier: earlier()? },
                    "duplicate" => Fate::Duplicate { earlier: earlier()? },
                    "over-bound" => Fate::OverBound,
                    other => refuse!("'{}' is not a fate", shortened(other, 30)),
                };
                let from = self
                    .parent
                    .map(|parent| text(self.action.as_ref(), "action").map(|action| (parent, action)))
                    .transpose()?;
                Event::Generate { from, state, g: cost(self.g, "g")?, h: cost(self.h, "h")?, f, fate }
            }
        })
    }
}

#[derive(Deserialize)]
struct Finish {
    outcome: String,
    limit: Option<Limit>,
    cost: Option<f64>,
    actions: Option<Vec<String>>,
    #[serde(flatten)]
    counts: Counts,
}

impl Finish {
    fn outcome(&self) -> Result<Outcome> {
        let limit = Outcome::Limit(self.limit.unwrap_or(Limit::Expansions));
        let known = [Outcome::Solved, Outcome::Unsolvable, Outcome::Exhausted, Outcome::Cutoff, limit];
        let found = known.into_iter().find(|outcome| outcome.name() == self.outcome);
        found.ok_or_else(|| Error::Input(format!("'{}' is not an outcome", shortened(&self.outcome, 30))))
    }

    fn check_against(&self, answer: &Answer) -> Result<()> {
        for ((name, claimed), (_, counted)) in self.counts.named().into_iter().zip(answer.counts.named()) {
            if claimed != counted {
                refuse!("'{name}' is {claimed}, but the events add up to {counted}");
            }
        }
        if let Some(solution) = &answer.solution {
            if !super::referee::nearly_equal(required(self.cost, "cost")?, solution.cost.to_f64()) {
                refuse!("'cost' is not that of the path to the goal, {}", solution.cost);
            } else if !required(self.actions.as_ref(), "actions")?
                .iter()
                .eq(solution.moves.iter().map(|step| &step.action))
            {
                refuse!("'actions' are not the moves of the path to the goal");
            }
        }
        Ok(())
    }
}
