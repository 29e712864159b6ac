//! The types that an option's value can have.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::declaration::NamedValue;
use crate::base::choice::{Advice, Choice};
use crate::base::range::parse_range;

/// A value that is read from text in the same way wherever it is given.
pub(crate) trait OptionValue: Clone {
    const ADVICE: Advice = Advice(&[]);

    fn parse(text: &str) -> Result<Self, String>;

    /// Text that [`parse`](Self::parse) reads as this value.
    fn show(&self) -> String;

    fn parse_os(text: &OsStr) -> Result<Self, String> {
        Self::parse(text.to_str().ok_or("it is not Unicode text")?)
    }

    /// Every value, if they have names.
    fn named_values() -> Vec<NamedValue> {
        Vec::new()
    }
}

impl<C: Choice> OptionValue for C {
    const ADVICE: Advice = <C as Choice>::ADVICE;

    fn parse(text: &str) -> Result<Self, String> {
        Self::from_name(text)
    }

    fn show(&self) -> String {
        self.name().into()
    }

    fn named_values() -> Vec<NamedValue> {
        let named = |choice: &C| NamedValue { name: choice.name(), aliases: choice.aliases(), about: choice.about() };
        C::ALL.iter().map(named).collect()
    }
}

impl OptionValue for String {
    fn parse(text: &str) -> Result<Self, String> {
        Ok(text.into())
    }

    fn show(&self) -> String {
        self.clone()
    }
}

impl OptionValue for PathBuf {
    fn parse(text: &str) -> Result<Self, String> {
        Self::parse_os(text.as_ref())
    }

    fn show(&self) -> String {
        self.display().to_string()
    }

    fn parse_os(text: &OsStr) -> Result<Self, String> {
        if text.is_empty() { Err("a path cannot be empty".into()) } else { Ok(text.into()) }
    }
}

/// A comma parts thousands and nothing else, since `1,5` is one and a half in much of the world.
fn without_separators(text: &str) -> Result<String, String> {
    if text.split(',').skip(1).any(|group| group.len() != 3) {
        return Err(format!("'{text}' is not a whole number"));
    }
    Ok(text.replace([',', '_'], ""))
}

/// Each takes a number as our own messages print it too: `10,000`.
macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl OptionValue for $type {
            fn parse(text: &str) -> Result<Self, String> {
                without_separators(text)?.parse().map_err(|error: std::num::ParseIntError| error.to_string())
            }

            fn show(&self) -> String {
                self.to_string()
            }
        }
    )+};
}
whole_numbers!(u32, u64, usize);

impl OptionValue for NonZeroUsize {
    fn parse(text: &str) -> Result<Self, String> {
        usize::parse(text).ok().and_then(Self::new).ok_or_else(|| "it must be a whole number from 1 up".into())
    }

    fn show(&self) -> String {
        self.to_string()
    }
}

impl OptionValue for RangeInclusive<usize> {
    fn parse(text: &str) -> Result<Self, String> {
        parse_range(text)
    }

    fn show(&self) -> String {
        format!("{}..{}", self.start(), self.end())
    }
}
