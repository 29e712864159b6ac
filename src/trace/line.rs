//! One line of a log, as fields.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::base::error::{Error, Result, refuse};
use crate::base::words::shortened;
use crate::search::{Cost, Discard, Event, Fate, NodeId, Score};

/// Text that is borrowed from the line unless it has escapes.
#[derive(Debug, Default, PartialEq, Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// A number, read digit for digit.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Number {
    Small(u32),
    Exact(Score),
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        let number = text.parse().map(Self::Small).ok().or_else(|| Score::parse(text).map(Self::Exact));
        number.ok_or_else(|| serde::de::Error::custom(format!("{} is not a number in range", shortened(text, 30))))
    }
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub(crate) struct Line<'a> {
    event: Text<'a>,
    node: Option<NodeId>,
    parent: Option<NodeId>,
    earlier: Option<NodeId>,
    action: Option<Text<'a>>,
    state: Option<Text<'a>>,
    fate: Option<Text<'a>>,
    reason: Option<Text<'a>>,
    g: Option<Number>,
    h: Option<Number>,
    f: Option<Number>,
    bound: Option<Number>,
    #[serde(default)]
    pub(super) h_terms: Vec<u32>,
}

/// What is left of a line that is expected to be just as our own writer sets it.
struct Rest<'a>(&'a str);

impl<'a> Rest<'a> {
    #[inline(always)]
    fn number(&mut self, key: &str) -> Option<u32> {
        let after = self.0.strip_prefix(key)?;
        let digits = after.bytes().take(9).take_while(u8::is_ascii_digit).count();
        if digits == 0 || digits > 1 && after.starts_with('0') {
            return None;
        }
        self.0 = &after[digits..];
        Some(after.bytes().take(digits).fold(0, |number, digit| 10 * number + u32::from(digit - b'0')))
    }

    #[inline(always)]
    fn text(&mut self, key: &str) -> Option<Text<'a>> {
        let after = self.0.strip_prefix(key)?;
        let end = after.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))?;
        self.0 = after[end..].strip_prefix('"')?;
        Some(Text(Cow::Borrowed(&after[..end])))
    }
}

pub(super) fn required<T>(value: Option<T>, field: &str) -> Result<T> {
    value.ok_or_else(|| Error::Input(format!("the event has no '{field}'")))
}

fn text<'a>(value: Option<&'a Text<'_>>, field: &str) -> Result<&'a str> {
    required(value, field).map(|text| &*text.0)
}

fn score(value: Option<Number>, field: &str) -> Result<Score> {
    Ok(match required(value, field)? {
        Number::Small(whole) => Score::whole(whole.into()),
        Number::Exact(score) => score,
    })
}

fn cost(value: Option<Number>, field: &str) -> Result<Cost> {
    match required(value, field)? {
        Number::Small(whole) => Ok(whole.into()),
        Number::Exact(score) => score.as_total().ok_or_else(|| Error::Input(format!("'{field}' cannot be {score}"))),
    }
}

impl<'a> Line<'a> {
    /// Reads the commonest lines several times as fast as serde, and leaves all others to it.
    #[inline]
    pub fn read_if_usual(text: &'a str) -> Option<Self> {
        let mut rest = Rest(text);
        let line = Self {
            event: rest.text(r#"{"event":""#)?,
            node: rest.number(r#","node":"#),
            parent: rest.number(r#","parent":"#),
            action: rest.text(r#","action":""#),
            state: rest.text(r#","state":""#),
            g: rest.number(r#","g":"#).map(Number::Small),
            h: rest.number(r#","h":"#).map(Number::Small),
            f: rest.number(r#","f":"#).map(Number::Small),
            fate: rest.text(r#","fate":""#),
            earlier: rest.number(r#","earlier":"#),
            ..Self::default()
        };
        matches!(rest.0, "}\n" | "}\r\n" | "}").then_some(line)
    }

    pub(super) fn kind(&self) -> &str {
        &self.event.0
    }

    pub(super) fn event(&self) -> Result<Event<&str, &str>> {
        if self.kind() == "iteration" {
            return Ok(Event::Iteration { bound: score(self.bound, "bound")? });
        } else if !matches!(self.kind(), "generate" | "expand" | "discard" | "goal") {
            refuse!("'{}' is not an event", shortened(self.kind(), 30));
        }
        let (state, f) = (text(self.state.as_ref(), "state")?, score(self.f, "f")?);
        let (node, earlier) = (|| required(self.node, "node"), || required(self.earlier, "earlier"));
        Ok(match self.kind() {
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
