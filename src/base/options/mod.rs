//! Options, each declared once. The flags and their help, the keys of lesson files, the fields of a
//! request and the laying of one set of options over another all follow from that declaration.

mod declaration;
mod fields;
mod from_data;
mod values;

use std::ffi::{OsStr, OsString};

pub(crate) use declaration::{Arity, Declaration, NamedValue, positional, switch, unknown_key, value};
pub(crate) use fields::{Field, Flag, Switch, option_name};
pub(crate) use from_data::{Data, deserialize};
pub(crate) use values::OptionValue;

use super::error::{Error, Result, refuse};

/// A struct that [`options!`] has declared. What was not given is empty, so one set can be laid over another.
pub(crate) trait OptionSet: Field {
    fn declarations() -> Vec<Declaration> {
        let mut all = Vec::new();
        Self::declare(Declaration::default(), &mut all);
        all
    }

    /// From the name and the value of each option given. A switch has the value `true`.
    fn from_values(values: &[(String, OsString)]) -> Result<Self> {
        let mut options = Self::default();
        take_all(values, &Self::declarations(), &mut |name, value| options.take("", name, value))?;
        Ok(options)
    }

    /// Each option that was given, in the order of their declarations.
    fn flags(&self) -> Vec<Flag> {
        let mut flags = Vec::new();
        self.add_flags("", &mut flags);
        flags
    }

    /// One set for each option that was given.
    fn each_alone(&self) -> Vec<Self> {
        let alone = |(name, value): Flag| {
            let mut one = Self::default();
            one.take("", &name, value.as_deref().unwrap_or("true").as_ref()).ok().map(|()| one)
        };
        self.flags().into_iter().filter_map(alone).collect()
    }

    /// The flags as one would type them.
    fn command_line(&self) -> String {
        let word = |(name, value): Flag| match value {
            Some(value) => format!("--{name} {}", shell_word(&value)),
            None => format!("--{name}"),
        };
        self.flags().into_iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

/// Gives an option of some set its value. Code that takes this is compiled once, and not once for each set.
type Take<'a> = &'a mut dyn FnMut(&str, &OsStr) -> Result<(), String>;

/// Holds the values to the declarations, and hands each to `take`.
fn take_all(values: &[(String, OsString)], declared: &[Declaration], take: Take<'_>) -> Result<()> {
    let is_given = |name: &str| values.iter().any(|(given, _)| given == name);
    for (name, value) in values {
        let Some(option) = declared.iter().find(|option| option.name == *name) else {
            return Err(Error::Input(unknown_key(name, declared.iter().map(|option| option.name.as_str()))));
        };
        if let Some(other) = option.requires.filter(|other| !is_given(other)) {
            refuse!("--{name} needs --{other}");
        } else if let Some(other) = option.conflicts_with.filter(|other| is_given(other)) {
            refuse!("--{name} cannot be used with {other}");
        }
        take(name, value).map_err(|cause| Error::Input(cause).at(name))?;
    }
    match declared.iter().find(|option| option.is_required && !is_given(&option.name)) {
        Some(missing) => refuse!("the {} is missing", missing.name),
        None => Ok(()),
    }
}

/// Quotes a word for a POSIX shell or PowerShell, if it needs it.
pub(crate) fn shell_word(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-./+:".contains(c)) {
        word.into()
    } else if word.contains(['$', '`', '"', '\\', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}

/// Declares an [`OptionSet`]. A field's name is the option's, and its documentation is the option's help.
/// A field with no `= declaration` is another set, whose options become this one's too.
macro_rules! options {
    ($(#[$meta:meta])* $vis:vis struct $set:ident {
        $($(#[doc = $help:literal])* $field:ident: $type:ty $(= $declaration:expr)?,)*
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Default, PartialEq)]
        $vis struct $set { $($(#[doc = $help])* pub $field: $type,)* }

        const _: () = {
            use $crate::base::options::{Declaration, Field, Flag, OptionSet, option_name};

            impl Field for $set {
                fn declare(_: Declaration, all: &mut Vec<Declaration>) {$(
                    let own = Declaration {
                        name: option_name(stringify!($field)),
                        help: concat!($($help),*).trim().into(),
                        ..None$(.or(Some($declaration)))?.unwrap_or_default()
                    };
                    <$type>::declare(own, all);
                )*}

                fn take(&mut self, _: &str, option: &str, value: &std::ffi::OsStr) -> std::result::Result<(), String> {
                    $(Field::take(&mut self.$field, stringify!($field), option, value)?;)*
                    Ok(())
                }

                fn add_flags(&self, _: &str, flags: &mut Vec<Flag>) {
                    $(self.$field.add_flags(stringify!($field), flags);)*
                }

                fn over(&self, base: &Self) -> Self {
                    Self { $($field: self.$field.over(&base.$field),)* }
                }
            }

            impl OptionSet for $set {}

            impl<'de> serde::Deserialize<'de> for $set {
                fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                    $crate::base::options::deserialize(deserializer)
                }
            }
        };
    };
}
pub(crate) use options;

#[cfg(test)]
mod tests {
    use super::*;

    options! {
        struct Inner {
            /// How many
            max_count: Option<u32> = value("N").requiring("fast"),
        }
    }

    options! {
        struct Outer {
            /// What to
            /// look for
            goal: Vec<String> = value("GOAL"),
            inner: Inner,
            /// Hurry
            fast: Switch = switch(),
        }
    }

    fn given(values: &[(&str, &str)]) -> Result<Outer, String> {
        let values: Vec<_> = values.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        Outer::from_values(&values).map_err(|error| error.to_string())
    }

    #[test]
    fn one_declaration_gives_the_help_the_flags_and_the_keys() {
        let declared: Vec<_> =
            Outer::declarations().into_iter().map(|it| format!("{}: {}", it.name, it.help)).collect();
        assert_eq!(declared, ["goal: What to look for", "max-count: How many", "fast: Hurry"]);

        let from_flags = given(&[("goal", "a b"), ("goal", "7"), ("max-count", "1,000"), ("fast", "true")]).unwrap();
        assert_eq!(from_flags.command_line(), r#"--goal "a b" --goal 7 --max-count 1000 --fast"#);
        assert_eq!(toml::from_str("goal = ['a b', 7]\nmax-count = 1000\nfast = true"), Ok(from_flags.clone()));

        let top: Outer = serde_json::from_str(r#"{"fast": false, "goal": "c", "max-count": null}"#).unwrap();
        assert_eq!(top.over(&from_flags).command_line(), "--goal c --max-count 1000");
    }

    #[test]
    fn mistakes_are_named() {
        assert_eq!(given(&[("gaol", "a")]).unwrap_err(), "unknown key 'gaol'; did you mean 'goal'?");
        assert_eq!(given(&[("max-count", "1")]).unwrap_err(), "--max-count needs --fast");
        assert_eq!(given(&[("fast", "very")]).unwrap_err(), "fast: it must be true or false");
        let error = toml::from_str::<Outer>("max-count = [1, 2]").unwrap_err();
        assert_eq!(error.message(), "'max-count' takes one value, not a list");
    }
}
