//! What a field of an options struct can be: one value, several, a switch, or another such struct.

use std::ffi::OsStr;

use super::declaration::{Arity, Declaration};
use super::values::OptionValue;

/// An option that was given: its name, and its value unless it is a switch.
pub(crate) type Flag = (String, Option<String>);

/// The parts that [`options!`](super::options) puts together. `field` is the field's name in Rust.
pub(crate) trait Field: Default + Clone {
    fn declare(own: Declaration, all: &mut Vec<Declaration>);

    /// Takes `value` if `option` is this field or one of its own.
    fn take(&mut self, field: &str, option: &str, value: &OsStr) -> Result<(), String>;

    fn add_flags(&self, field: &str, flags: &mut Vec<Flag>);

    /// This, or `base` where this is silent.
    fn over(&self, base: &Self) -> Self;
}

pub(crate) fn option_name(field: &str) -> String {
    field.replace('_', "-")
}

fn declare_values<T: OptionValue>(own: Declaration, arity: Arity) -> Declaration {
    Declaration {
        arity,
        named_values: T::named_values(),
        advice: T::ADVICE,
        check: Some(|text| T::parse_os(text).map(drop)),
        ..own
    }
}

impl<T: OptionValue> Field for Option<T> {
    fn declare(own: Declaration, all: &mut Vec<Declaration>) {
        all.push(declare_values::<T>(own, Arity::One));
    }

    fn take(&mut self, field: &str, option: &str, value: &OsStr) -> Result<(), String> {
        if option == option_name(field) {
            *self = Some(T::parse_os(value)?);
        }
        Ok(())
    }

    fn add_flags(&self, field: &str, flags: &mut Vec<Flag>) {
        flags.extend(self.iter().map(|value| (option_name(field), Some(value.show()))));
    }

    fn over(&self, base: &Self) -> Self {
        self.clone().or_else(|| base.clone())
    }
}

impl<T: OptionValue> Field for Vec<T> {
    fn declare(own: Declaration, all: &mut Vec<Declaration>) {
        all.push(declare_values::<T>(own, Arity::Many));
    }

    fn take(&mut self, field: &str, option: &str, value: &OsStr) -> Result<(), String> {
        if option == option_name(field) {
            self.push(T::parse_os(value)?);
        }
        Ok(())
    }

    fn add_flags(&self, field: &str, flags: &mut Vec<Flag>) {
        flags.extend(self.iter().map(|value| (option_name(field), Some(value.show()))));
    }

    fn over(&self, base: &Self) -> Self {
        if self.is_empty() { base.clone() } else { self.clone() }
    }
}

/// An option that is on or off. A file can turn off what another has turned on, so "not given" is a third state.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Switch(pub Option<bool>);

impl Switch {
    pub const ON: Self = Self(Some(true));

    pub fn is_on(self) -> bool {
        self == Self::ON
    }
}

impl Field for Switch {
    fn declare(own: Declaration, all: &mut Vec<Declaration>) {
        all.push(Declaration { arity: Arity::Switch, ..own });
    }

    fn take(&mut self, field: &str, option: &str, value: &OsStr) -> Result<(), String> {
        if option == option_name(field) {
            self.0 = Some(value.to_str().and_then(|text| text.parse().ok()).ok_or("it must be true or false")?);
        }
        Ok(())
    }

    fn add_flags(&self, field: &str, flags: &mut Vec<Flag>) {
        flags.extend(self.is_on().then(|| (option_name(field), None)));
    }

    fn over(&self, base: &Self) -> Self {
        Self(self.0.or(base.0))
    }
}
