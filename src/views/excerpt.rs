//! Which steps of a search to show.

use std::ops::RangeInclusive;

use crate::base::error::{Result, refuse};
use crate::base::options::OptionValue;
use crate::base::range::parse_range;
use crate::base::words::thousands;
use crate::typeset::prose::{Prose, prose};

/// The steps that were asked for.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Excerpt {
    /// Everything if it is short, else the beginning and the end.
    #[default]
    Usual,
    All,
    Between(RangeInclusive<usize>),
}

/// How an excerpt abridges: searches of up to `whole` steps are shown whole.
#[derive(Clone, Copy)]
pub(crate) struct Abridgement {
    pub whole: usize,
    pub first: usize,
    pub last: usize,
}

impl OptionValue for Excerpt {
    fn show(&self) -> String {
        match self {
            Self::Usual => String::new(),
            Self::All => "all".into(),
            Self::Between(range) => range.show(),
        }
    }

    fn parse(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("all") {
            Ok(Self::All)
        } else {
            parse_range(text).map(Self::Between).map_err(|error| error + ", or all")
        }
    }
}

impl Excerpt {
    /// How many of the steps from 0 to `last` were asked for by name. An abridgement is always short.
    pub fn asked_count(&self, last: usize) -> usize {
        match self {
            Self::Usual => 0,
            Self::All => last,
            Self::Between(range) => last.min(*range.end()).saturating_sub(*range.start()),
        }
    }

    /// The runs of steps to show, out of 0 to `last`.
    pub fn runs(&self, last: usize, usual: Abridgement) -> Result<Vec<RangeInclusive<usize>>> {
        Ok(match self {
            Self::Between(range) => {
                check_step(*range.start(), last)?;
                vec![*range.start()..=last.min(*range.end())]
            }
            Self::Usual if last > usual.whole + 1 => vec![0..=usual.first, last - usual.last..=last],
            _ => vec![0..=last],
        })
    }
}

pub(crate) fn check_step(step: usize, last: usize) -> Result<()> {
    if step > last {
        refuse!("there is no step {}: the last is {}", thousands(step), thousands(last));
    }
    Ok(())
}

/// Says that the steps from `from` up to but not including `to` are left out, if there are any.
pub(crate) fn omission(noun: &str, from: usize, to: usize) -> Option<Prose> {
    match to.checked_sub(from)? {
        0 => None,
        1 => Some(prose!("{noun} {} is left out.", thousands(from))),
        _ => Some(prose!("{noun}s {} to {} are left out.", thousands(from), thousands(to - 1))),
    }
}
