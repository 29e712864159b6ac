//! One line of a log, as fields.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::words::shortened;
use crate::search::{Algorithm, Cost, Discard, Event, Fate, NodeId, Prune, Score, Side};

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

/// A field that only some searches have. In any other log it may hold anything, as an unknown field may.
#[derive(Debug, Deserialize)]
struct Unread<'a>(#[serde(borrow)] &'a RawValue);

impl PartialEq for Unread<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

impl<'a> Unread<'a> {
    fn read<T: Deserialize<'a>>(&self, field: &str) -> Result<T> {
        serde_json::from_str(self.0.get())
            .map_err(|_| Error::Input(format!("'{field}' cannot be {}", shortened(self.0.get(), 30))))
    }
}

/// How the header says that an event's fields are to be read.
#[derive(Clone, Copy)]
pub(super) struct Fields {
    /// Whether a missing h, f or bound is infinite, and no mistake.
    leaves_out_infinity: bool,
    has_limit: bool,
    has_side: bool,
}

impl Fields {
    pub fn of(version: u64, algorithm: Algorithm) -> Self {
        Self { leaves_out_infinity: version >= 2, has_limit: algorithm.backs_up(), has_side: algorithm.has_two_sides() }
    }

    fn score(self, value: Option<Number>, field: &str) -> Result<Score> {
        if value.is_none() && self.leaves_out_infinity { Ok(Score::INFINITE) } else { score(value, field) }
    }

    fn estimate(self, value: Option<Number>) -> Result<Cost> {
        if value.is_none() && self.leaves_out_infinity { Ok(Cost::INFINITE) } else { cost(value, "h") }
    }
}

/// The fields of any event, before it is known which event it is.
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
    limit: Option<Unread<'a>>,
    side: Option<Unread<'a>>,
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

    pub(super) fn event(&self, fields: Fields) -> Result<Event<&str, &str>> {
        let (node, state) = (|| required(self.node, "node"), || text(self.state.as_ref(), "state"));
        let f = || fields.score(self.f, "f");
        let side = || fields.has_side.then(|| required(self.side.as_ref(), "side")?.read::<Side>("side")).transpose();
        Ok(match self.kind() {
            "generate" => {
                let (state, f, fate, from) = (state()?, f()?, self.fate()?, self.origin()?);
                Event::Generate {
                    from,
                    state,
                    g: cost(self.g, "g")?,
                    h: fields.estimate(self.h)?,
                    f,
                    fate,
                    side: side()?,
                }
            }
            "expand" => {
                Event::Expand { state: state()?, f: f()?, node: node()?, limit: self.limit(fields)?, side: side()? }
            }
            "iteration" => Event::Iteration { bound: fields.score(self.bound, "bound")? },
            "goal" => Event::Goal { state: state()?, f: f()?, node: node()?, side: side()? },
            "discard" => Event::Discard { state: state()?, f: f()?, reason: self.reason_to_discard()?, node: node()? },
            "prune" => Event::Prune { state: state()?, f: f()?, reason: self.reason_to_prune()?, node: node()? },
            "solution" => Event::Solution { state: state()?, f: f()?, node: node()? },
            "back-up" => Event::BackUp { state: state()?, f: f()?, node: node()? },
            other => refuse!("'{}' is not an event", shortened(other, 30)),
        })
    }

    fn origin(&self) -> Result<Option<(NodeId, &str)>> {
        self.parent.map(|parent| Ok((parent, text(self.action.as_ref(), "action")?))).transpose()
    }

    fn fate(&self) -> Result<Fate> {
        let (node, earlier) = (|| required(self.node, "node"), || required(self.earlier, "earlier"));
        Ok(match text(self.fate.as_ref(), "fate")? {
            "opened" => Fate::Opened { node: node()? },
            "improved" => Fate::Improved { node: node()?, earlier: earlier()? },
            "reopened" => Fate::Reopened { node: node()?, earlier: earlier()? },
            "duplicate" => Fate::Duplicate { earlier: earlier()? },
            "over-bound" => Fate::OverBound,
            other => refuse!("'{}' is not a fate", shortened(other, 30)),
        })
    }

    fn limit(&self, fields: Fields) -> Result<Option<Score>> {
        let given = self.limit.as_ref().filter(|_| fields.has_limit);
        given.map(|limit| score(Some(limit.read("limit")?), "limit")).transpose()
    }

    fn reason_to_discard(&self) -> Result<Discard> {
        match text(self.reason.as_ref(), "reason")? {
            "depth" => Ok(Discard::Depth),
            "duplicate" => Ok(Discard::Duplicate { earlier: required(self.earlier, "earlier")? }),
            other => refuse!("this release knows no discard for the reason '{}'", shortened(other, 30)),
        }
    }

    fn reason_to_prune(&self) -> Result<Prune> {
        let reason = text(self.reason.as_ref(), "reason")?;
        let known = Prune::ALL.iter().copied().find(|known| known.name() == reason);
        known.ok_or_else(|| Error::Input(format!("'{}' is not a reason to prune", shortened(reason, 30))))
    }
}
