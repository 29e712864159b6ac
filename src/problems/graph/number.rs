//! A cost or an estimate that remembers how far rounding may have moved it.

use std::ops::Add;
use std::sync::LazyLock;

use crate::search::{Cost, ParseCostError};

static MILLIONTH: LazyLock<Cost> = LazyLock::new(|| "0.000001".parse().unwrap_or_default());

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Number {
    pub value: Cost,
    /// A millionth for each rounded number that went into it.
    pub slack: Cost,
}

impl Number {
    pub fn exact(value: Cost) -> Self {
        Self { value, slack: Cost::ZERO }
    }

    pub fn rounded(value: Cost) -> Self {
        Self { value, slack: *MILLIONTH }
    }

    pub fn parse(text: &str) -> Result<Self, ParseCostError> {
        let (value, was_rounded) = Cost::parse_rounding(text)?;
        Ok(if was_rounded { Self::rounded(value) } else { Self::exact(value) })
    }

    /// Unlike a cost, an estimate may be infinite.
    pub fn parse_estimate(text: &str) -> Result<Self, ParseCostError> {
        if means_infinity(text) { Ok(Self::exact(Cost::INFINITE)) } else { Self::parse(text) }
    }

    pub fn is_rounded(self) -> bool {
        self.slack > Cost::ZERO
    }

    pub fn fills_six_places(self) -> bool {
        !self.value.is_whole() && self.value.to_string().split_once('.').is_some_and(|(_, places)| places.len() == 6)
    }

    /// The most that it can have been before rounding.
    pub fn at_most(self) -> Cost {
        self.value + self.slack
    }

    /// The least that it can have been before rounding.
    pub fn at_least(self) -> Cost {
        self.value.checked_sub(self.slack).unwrap_or_default()
    }

    pub fn max(self, other: Self) -> Self {
        Self { value: self.value.max(other.value), slack: self.slack.max(other.slack) }
    }
}

impl Add for Number {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { value: self.value + other.value, slack: self.slack + other.slack }
    }
}

pub(super) fn means_infinity(text: &str) -> bool {
    let word = text.trim().trim_start_matches('+');
    ["inf", "infinity", "infinite", "infty", "\\infty", "∞", "&infin;"].iter().any(|it| it.eq_ignore_ascii_case(word))
}
