//! A course file: its keys, and errors that give the line.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::vocabulary::{GivenWords, TableLook};
use super::{Course, CourseRule, Vocabulary};
use crate::base::choice::{Choice, nearest};
use crate::base::error::{Error, Result, refuse};
use crate::base::options::{Data, OptionSet};
use crate::base::toml_file::{Keys, TomlFile};
use crate::base::words::listed;
use crate::problems::{KINDS, Options};
use crate::search::{Algorithm, Counts};

const VERSION: i64 = 1;
const KEYS: [&str; 8] = ["version", "title", "checked-against", "not-reproduced", "rule", "words", "counts", "table"];
/// These say which search is meant or how far it goes, and so are no conventions.
const NO_CONVENTIONS: [&str; 5] = ["course", "algorithm", "start", "estimates", "max-expansions"];

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Values {
    title: Option<String>,
    checked_against: Option<String>,
    not_reproduced: Option<String>,
    #[serde(default)]
    words: GivenWords,
    #[serde(default)]
    counts: BTreeMap<String, String>,
    #[serde(default)]
    table: TableLook,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tables {
    rule: Vec<Keys>,
    words: Keys,
    counts: Keys,
    table: Keys,
}

pub(super) fn read(text: &str) -> Result<Course> {
    let file = TomlFile::new(text, "course", VERSION)?;
    file.refuse_unknown(&file.read()?, &KEYS)?;
    let tables: Tables = file.read()?;
    file.refuse_unknown(&tables.words, &["open", "open-list", "closed", "closed-list"])?;
    file.refuse_unknown(&tables.counts, &Counts::names())?;
    file.refuse_unknown(&tables.table, &["entries", "closed"])?;
    let Values { title, checked_against, not_reproduced, words, counts, table } = file.read()?;
    let Some(title) = title else { refuse!("line 1: the key 'title' is missing") };
    let words = Arc::new(Vocabulary::new(words, counts, table).map_err(Error::Input)?);
    let rules = tables.rule.into_iter().map(|keys| read_rule(&file, keys)).collect::<Result<_>>()?;
    Ok(Course { title, checked_against, not_reproduced, rules, words })
}

fn read_rule(file: &TomlFile<'_>, keys: Keys) -> Result<CourseRule> {
    let mut declared = Options::declarations();
    declared.retain(|option| !NO_CONVENTIONS.contains(&option.name.as_str()));
    let known: Vec<&str> = declared.iter().map(|option| option.name.as_str()).chain(["for"]).collect();
    file.refuse_unknown(&keys, &known)?;
    let mut rule = CourseRule { kinds: Vec::new(), algorithms: Vec::new(), options: Options::default() };
    if let Some((key, scope)) = keys.iter().find(|(key, _)| key.get_ref() == "for") {
        read_scope(scope, &mut rule).map_err(|cause| file.error_at(key, cause))?;
    }
    file.give_values(keys, &declared, &mut rule.options)?;
    Ok(rule)
}

fn read_scope(scope: &toml::Value, rule: &mut CourseRule) -> Result<(), String> {
    let names = Data::deserialize(scope.clone()).map_err(|error| error.message().to_owned())?.texts();
    let kinds = || KINDS.iter().filter(|kind| !kind.presets().is_empty());
    for name in &names {
        let is_named = |word: &str| word.eq_ignore_ascii_case(name);
        if let Some(kind) = kinds().find(|kind| is_named(kind.noun()) || is_named(kind.name())) {
            rule.kinds.push(kind.noun());
        } else if let Ok(algorithm) = Algorithm::from_name(name) {
            rule.algorithms.push(algorithm);
        } else {
            let known =
                || kinds().map(|kind| kind.noun()).chain(Algorithm::ALL.iter().map(|algorithm| algorithm.name()));
            return Err(match nearest(name, known()) {
                Some(near) => format!("'{name}' is no kind of problem and no algorithm; did you mean '{near}'?"),
                None => {
                    format!("'{name}' is no kind of problem and no algorithm; choose from {}", listed(known(), "and"))
                }
            });
        }
    }
    Ok(())
}
