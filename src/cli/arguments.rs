//! Turns declared options into clap's arguments, and what clap has parsed into a request.

use std::ffi::{OsStr, OsString};

use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches};

use crate::base::options::{Arity, Declaration};

/// `place` is its place among its command's options. Under each heading, the rare ones come last.
pub(super) fn argument((place, option): (usize, &Declaration)) -> Arg {
    let mut argument = Arg::new(option.name.clone())
        .help(option.help.clone())
        .help_heading(option.heading)
        .hide_short_help(option.is_rare)
        .display_order(usize::from(option.is_rare) * 1000 + place)
        .required(option.is_required)
        .short(option.short)
        .visible_aliases(option.alias)
        .conflicts_with_all(option.conflicts_with);
    if !option.is_positional {
        argument = argument.long(option.name.clone());
    }
    if let Some(other) = option.requires {
        argument = argument.requires(other);
    }
    match option.arity {
        Arity::Switch => argument.action(ArgAction::Set).num_args(0).default_missing_value("true"),
        Arity::One => with_value(argument, option),
        Arity::Many if option.is_positional => with_value(argument, option).action(ArgAction::Append).num_args(1..),
        Arity::Many => with_value(argument, option).action(ArgAction::Append),
    }
}

fn with_value(argument: Arg, option: &Declaration) -> Arg {
    let mut argument = argument
        .value_name(option.value_name)
        .allow_hyphen_values(option.allows_hyphens)
        .allow_negative_numbers(option.allows_negative_numbers)
        .ignore_case(true)
        .value_parser(Checked(option.clone()));
    if let Some(implied) = option.implied {
        argument = argument.num_args(0..=1).default_missing_value(implied);
    }
    argument
}

/// Refuses a value as the job would, but in clap's layout, which names the flag.
#[derive(Clone)]
struct Checked(Declaration);

impl Checked {
    fn named_values(&self) -> impl Iterator<Item = PossibleValue> {
        self.0.named_values.iter().map(|value| {
            let named = PossibleValue::new(value.name).aliases(value.aliases);
            if value.about.is_empty() { named } else { named.help(value.about) }
        })
    }
}

impl TypedValueParser for Checked {
    type Value = OsString;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<OsString, clap::Error> {
        if !self.0.named_values.is_empty() && self.0.advice.on(&value.to_string_lossy()).is_none() {
            PossibleValuesParser::new(self.named_values()).parse_ref(command, argument, value)?;
        }
        let check = self.0.check;
        let checked = move |value: OsString| check.map_or(Ok(()), |check| check(&value)).map(|()| value);
        OsStringValueParser::new().try_map(checked).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        if self.0.named_values.is_empty() { None } else { Some(Box::new(self.named_values())) }
    }
}

pub(super) fn values(declared: &[Declaration], matches: &ArgMatches) -> Vec<(String, OsString)> {
    let given = |option: &Declaration| {
        let values = matches.get_raw(&option.name).into_iter().flatten();
        values.map(|value| (option.name.clone(), value.into())).collect::<Vec<_>>()
    };
    declared.iter().flat_map(given).collect()
}
