//! Reading a TOML file of ours, with errors that give the line.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::error::{Error, Result, refuse};
use super::options::{Data, Declaration, Field, unknown_key};
use super::words::line_at;

const LONGEST: usize = 1 << 20;

/// A table's keys, each with its place in the text.
pub(crate) type Keys = BTreeMap<Spanned<String>, toml::Value>;

/// The text of a file whose version this release can read.
pub(crate) struct TomlFile<'a>(&'a str);

impl<'a> TomlFile<'a> {
    /// `noun` says what the file is: `lesson`.
    pub fn new(text: &'a str, noun: &str, version: i64) -> Result<Self> {
        #[derive(Deserialize)]
        struct Preamble {
            version: Option<toml::Value>,
        }
        if text.len() > LONGEST {
            refuse!("a {noun} is at most {} MB long", LONGEST >> 20);
        }
        match Self(text).read::<Preamble>()?.version.as_ref().and_then(toml::Value::as_integer) {
            Some(found) if found == version => Ok(Self(text)),
            Some(newer) if newer > version => refuse!(
                "this {noun} is of version {newer}, and this release reads up to version {version}; upgrade tiletrace"
            ),
            _ => refuse!("line 1: a {noun} begins with version = {version}"),
        }
    }

    pub fn text(&self) -> &'a str {
        self.0
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(self.0).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            let is_escape = self.0.get(..at).is_some_and(|before| before.ends_with('\\'));
            let hint = if is_escape { "; text with backslashes goes between single quotes" } else { "" };
            Error::Input(format!("line {}: {}{hint}", line_at(self.0, at), error.message()))
        })
    }

    pub fn line_of<T>(&self, item: &Spanned<T>) -> usize {
        line_at(self.0, item.span().start)
    }

    pub fn error_at<T>(&self, item: &Spanned<T>, cause: impl std::fmt::Display) -> Error {
        Error::Input(format!("line {}: {cause}", self.line_of(item)))
    }

    pub fn refuse_unknown(&self, keys: &Keys, known: &[&str]) -> Result<()> {
        first_unknown(keys, known)
            .map_or(Ok(()), |key| Err(self.error_at(key, unknown_key(key.get_ref(), known.iter().copied()))))
    }

    /// Gives `options` the value of each key that is one of `declared`.
    pub fn give_values(&self, keys: Keys, declared: &[Declaration], options: &mut impl Field) -> Result<()> {
        for (key, value) in keys {
            if let Some(option) = declared.iter().find(|option| option.name == *key.get_ref()) {
                let data = Data::deserialize(value).map_err(|error| error.message().to_owned());
                data.and_then(|data| data.give_to(options, option)).map_err(|cause| self.error_at(&key, cause))?;
            }
        }
        Ok(())
    }
}

/// The first in the text.
pub(crate) fn first_unknown<'k>(keys: &'k Keys, known: &[&str]) -> Option<&'k Spanned<String>> {
    keys.keys().filter(|key| !known.contains(&key.get_ref().as_str())).min_by_key(|key| key.span().start)
}
