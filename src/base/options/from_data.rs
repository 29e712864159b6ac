//! Options from TOML or JSON. A value means there what it would mean as a flag.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::declaration::{Arity, Declaration, unknown_key};
use super::{Field, OptionSet, Take};

/// The value of one key.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text, a number, true, false or a list of those")]
pub(crate) enum Data {
    One(Scalar),
    List(Vec<Scalar>),
    Null(()),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Scalar {
    Text(String),
    Whole(u64),
    Number(f64),
    Truth(bool),
}

impl Scalar {
    fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Whole(number) => number.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Truth(truth) => truth.to_string(),
        }
    }
}

impl Data {
    /// Each value, as it would be typed after a flag.
    pub fn texts(&self) -> Vec<String> {
        match self {
            Self::Null(()) => Vec::new(),
            Self::One(value) => vec![value.text()],
            Self::List(values) => values.iter().map(Scalar::text).collect(),
        }
    }

    /// Gives this value to `option`, which is one of `options`.
    pub fn give_to(&self, options: &mut impl Field, option: &Declaration) -> Result<(), String> {
        self.hand_over(option, &mut |name, value| options.take("", name, value))
    }

    fn hand_over(&self, option: &Declaration, take: Take<'_>) -> Result<(), String> {
        self.texts_for(option)?.iter().try_for_each(|text| take(&option.name, text.as_ref()))
    }

    /// The values that the flag would be given.
    pub fn texts_for(&self, option: &Declaration) -> Result<Vec<String>, String> {
        Ok(match self {
            Self::Null(()) => Vec::new(),
            Self::One(value) => vec![value.text()],
            Self::List(values) if option.arity == Arity::Many => values.iter().map(Scalar::text).collect(),
            Self::List(values) if option.is_list => vec![values.iter().map(Scalar::text).collect::<Vec<_>>().join(",")],
            Self::List(_) => return Err(format!("'{}' takes one value, not a list", option.name)),
        })
    }
}

pub(crate) fn deserialize<'de, T: OptionSet, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let mut options = T::default();
    deserializer.deserialize_map(Table(&T::declarations(), &mut |name, value| options.take("", name, value)))?;
    Ok(options)
}

struct Table<'a>(&'a [Declaration], Take<'a>);

impl<'de> Visitor<'de> for Table<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a table of options")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(option) = map.next_key_seed(Key(self.0))? {
            map.next_value_seed(ValueOf(option, self.1))?;
        }
        Ok(())
    }
}

/// Keys and values are checked while they are read, so that the parser can say where an error is.
struct Key<'a>(&'a [Declaration]);

impl<'de, 'a> DeserializeSeed<'de> for Key<'a> {
    type Value = &'a Declaration;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        let key = String::deserialize(deserializer)?;
        let unknown = || de::Error::custom(unknown_key(&key, self.0.iter().map(|option| option.name.as_str())));
        self.0.iter().find(|option| option.name == key).ok_or_else(unknown)
    }
}

struct ValueOf<'a>(&'a Declaration, Take<'a>);

impl<'de> DeserializeSeed<'de> for ValueOf<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        Data::deserialize(deserializer)?.hand_over(self.0, self.1).map_err(de::Error::custom)
    }
}
