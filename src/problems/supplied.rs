//! What a program that embeds tiletrace can give a job by name, beside files: functions and problems of its own.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::sync::Arc;

use super::Given;
use super::estimates::EstimateSource;
use crate::base::error::Error;
use crate::base::host::Host;
use crate::base::options::{Declaration, Field, Flag};
use crate::search::{Cost, ParseCostError};

/// The user's own functions and problems, by the names that a request uses for them.
#[derive(Default)]
pub(crate) struct Supplied {
    pub functions: Functions,
    pub problems: BTreeMap<String, Given>,
}

impl Supplied {
    pub fn by(host: &dyn Host) -> Option<&Self> {
        host.supplied()?.downcast_ref()
    }
}

/// The functions that may stand where a heuristic's name does. Their names end in `()`, so that none hides a built-in
/// heuristic. They travel with the options, but no flag gives them.
#[derive(Clone, Default)]
pub(crate) struct Functions(pub BTreeMap<String, Arc<dyn EstimateSource>>);

impl Field for Functions {
    fn declare(_: Declaration, _: &mut Vec<Declaration>) {}

    fn take(&mut self, _: &str, _: &str, _: &OsStr) -> Result<(), String> {
        Ok(())
    }

    fn add_flags(&self, _: &str, _: &mut Vec<Flag>) {}

    fn over(&self, base: &Self) -> Self {
        if self.0.is_empty() { base } else { self }.clone()
    }
}

/// To be offered a function is not to choose it, so options never differ in these.
impl PartialEq for Functions {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Functions {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.keys().fmt(out)
    }
}

/// What a user's code gave where a number was wanted.
#[derive(Debug, Clone)]
pub enum Returned {
    /// Any floating-point number, sound or not.
    Number(f64),
    /// Something else, as the user's language shows it.
    Other(String),
}

impl Returned {
    /// Also tells whether it was rounded to six places.
    pub(crate) fn cost(&self) -> Result<(Cost, bool), ParseCostError> {
        match *self {
            #[allow(clippy::float_cmp, reason = "only an exactly whole number can skip the rounding")]
            Self::Number(number) if number <= 1e9 && f64::from(number as u32) == number => {
                Ok((Cost::from(number as u32), false))
            }
            Self::Number(number) if number < 0.0 => Err(ParseCostError::Negative),
            Self::Number(f64::INFINITY) => Err(ParseCostError::TooLarge),
            Self::Number(number) => Cost::parse_rounding(&number.to_string()),
            Self::Other(_) => Err(ParseCostError::NotANumber),
        }
    }

    /// Unlike a cost, an estimate may be infinite. `call` says how it was come by, as in `mine((0, 1))`.
    pub(crate) fn estimate(
        &self,
        state: impl FnOnce() -> String,
        call: impl FnOnce() -> String,
    ) -> Result<Cost, Error> {
        match self {
            Self::Number(f64::INFINITY) => Ok(Cost::INFINITE),
            _ => self.cost().map(|(h, _)| h).map_err(|fault| {
                Error::Input(format!("the estimate for {} {fault}: {} returned {self}", state(), call()))
            }),
        }
    }
}

impl std::fmt::Display for Returned {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) if *number != 0.0 && !(1e-6..1e16).contains(&number.abs()) => {
                write!(out, "{number:e}")
            }
            Self::Number(number) => number.fmt(out),
            Self::Other(shown) => shown.fmt(out),
        }
    }
}

/// Ends the job from inside a search, which has no way to return an error. The session that ran the job catches it.
pub(crate) fn abandon(error: Error) -> ! {
    std::panic::resume_unwind(Box::new(error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_returned_number_is_read_as_a_typed_one_is() {
        let read = |number: f64| match Returned::Number(number).estimate(|| "A".into(), || "h".into()) {
            Ok(h) => h.to_f64().to_string(),
            Err(error) => error.to_string(),
        };
        assert_eq!(
            [3.0, -0.0, 0.1 + 0.2, 2_f64.sqrt(), 1e-30, f64::INFINITY].map(read),
            ["3", "0", "0.3", "1.414214", "0", "inf"]
        );
        assert_eq!(read(-1e-17), "the estimate for A is negative: h returned -1e-17");
        assert_eq!(read(f64::NAN), "the estimate for A is not a number: h returned NaN");
        assert_eq!(read(4e9), "the estimate for A is over the limit of 1,000,000,000: h returned 4000000000");
        assert_eq!(read(1e300), "the estimate for A is over the limit of 1,000,000,000: h returned 1e300");
    }
}
