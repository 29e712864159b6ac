//! The search options, as flags, lesson files and the playground all give them.

use std::fmt::Display;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::{Deserialize, Deserializer};

use super::{AnyProblem, Setup};
use crate::base::choice::Choice;
use crate::problems::tiles::Shape;
use crate::search::{Algorithm, Duplicates, GoalTest, TieBreak};

/// Parses a flag that is a [`Choice`], listing its values in the help.
pub(crate) fn choices<C: Choice + Send + Sync>() -> impl TypedValueParser<Value = C> {
    let values =
        C::ALL.iter().map(|choice| PossibleValue::new(choice.name()).aliases(choice.aliases()).help(choice.about()));
    PossibleValuesParser::new(values).try_map(|name| C::from_name(&name))
}

/// What was not given is `None`, so that one set can be laid over another.
#[derive(Debug, Clone, Default, PartialEq, clap::Args, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Options {
    /// standard, blank-first, spiral, a board or a file; on a graph a node, and may repeat
    #[arg(long, help_heading = "Problem", allow_hyphen_values = true)]
    #[serde(deserialize_with = "one_or_many")]
    pub goal: Vec<String>,
    /// On a graph, the node to start from
    #[arg(long, value_name = "NODE", help_heading = "Problem")]
    pub start: Option<String>,
    /// Rows and columns, where the board does not show them and is not square
    #[arg(long, value_name = "RxC", help_heading = "Problem")]
    #[serde(deserialize_with = "parsed")]
    pub size: Option<Shape>,

    /// Which open node is taken next [default: astar]
    #[arg(
        long,
        value_name = "NAME",
        value_parser = choices::<Algorithm>(),
        ignore_case = true,
        help_heading = "Search"
    )]
    pub algorithm: Option<Algorithm>,
    /// manhattan (default), misplaced, zero, linear-conflict, perfect, pattern-db, a+b or max(a,b);
    /// on a graph a node attribute (default h) or zero
    #[arg(long, value_name = "NAME", help_heading = "Search")]
    pub heuristic: Option<String>,
    /// Count the blank as a tile, which can overestimate
    #[arg(long, num_args = 0, default_missing_value = "true", help_heading = "Search")]
    pub count_blank: Option<bool>,
    /// Rank by f = g + W·h
    #[arg(long, value_name = "W", allow_negative_numbers = true, help_heading = "Search")]
    #[serde(deserialize_with = "parsed")]
    pub weight: Option<String>,
    /// The order of the blank's moves, such as UDLR [default: LRUD]; on a graph file or alphabetical
    #[arg(long, value_name = "ORDER", help_heading = "Search")]
    pub move_order: Option<String>,
    /// Which of several equal nodes goes first [default: low-h]
    #[arg(long, value_name = "RULE", value_parser = choices::<TieBreak>(), ignore_case = true, help_heading = "Search")]
    pub tie_break: Option<TieBreak>,
    /// What becomes of a state that was met before [default: the algorithm's usual rule]
    #[arg(
        long,
        value_name = "RULE",
        value_parser = choices::<Duplicates>(),
        ignore_case = true,
        help_heading = "Search"
    )]
    pub duplicates: Option<Duplicates>,
    /// When a node is tested for being the goal [default: expand]
    #[arg(long, value_name = "WHEN", value_parser = choices::<GoalTest>(), ignore_case = true, help_heading = "Search")]
    pub goal_test: Option<GoalTest>,

    /// Test a node at this depth, but do not expand it
    #[arg(long, value_name = "N", value_parser = count::<u32>, help_heading = "Limits")]
    pub depth_limit: Option<u32>,
    /// Stop after this many expansions
    #[arg(long, value_name = "N", value_parser = count::<u64>, help_heading = "Limits")]
    pub max_expansions: Option<u64>,
    /// Safety limit on the nodes in memory [default: 10,000,000; fewer on large boards]
    #[arg(long, value_name = "N", value_parser = count::<u32>, help_heading = "Limits")]
    pub max_nodes: Option<u32>,
    /// Safety limit on the events recorded [default: 5,000,000; fewer on large boards]
    #[arg(long, value_name = "N", value_parser = count::<u32>, help_heading = "Limits")]
    pub max_events: Option<u32>,
}

/// Takes a number as our own messages print it: `10,000`.
fn count<T: FromStr<Err = std::num::ParseIntError>>(text: &str) -> Result<T, T::Err> {
    text.replace([',', '_'], "").parse()
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text or a number")]
enum Scalar {
    Text(String),
    Number(f64),
}

impl Display for Scalar {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Text(text) => text.fmt(out),
            Self::Number(number) => number.fmt(out),
        }
    }
}

/// Reads a value as the flag of the same name would.
pub(crate) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    Scalar::deserialize(deserializer)?.to_string().parse().map(Some).map_err(serde::de::Error::custom)
}

pub(crate) fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected text, or a list of texts")]
    enum OneOrMany {
        One(String),
        Many(Vec<String>),
    }
    Ok(match OneOrMany::deserialize(deserializer)? {
        OneOrMany::One(one) => vec![one],
        OneOrMany::Many(many) => many,
    })
}

impl Options {
    /// These options, and `base`'s wherever these are silent.
    pub fn over(&self, base: &Self) -> Self {
        let (top, base) = (self.clone(), base.clone());
        Self {
            goal: if top.goal.is_empty() { base.goal } else { top.goal },
            start: top.start.or(base.start),
            size: top.size.or(base.size),
            algorithm: top.algorithm.or(base.algorithm),
            heuristic: top.heuristic.or(base.heuristic),
            count_blank: top.count_blank.or(base.count_blank),
            weight: top.weight.or(base.weight),
            move_order: top.move_order.or(base.move_order),
            tie_break: top.tie_break.or(base.tie_break),
            duplicates: top.duplicates.or(base.duplicates),
            goal_test: top.goal_test.or(base.goal_test),
            depth_limit: top.depth_limit.or(base.depth_limit),
            max_expansions: top.max_expansions.or(base.max_expansions),
            max_nodes: top.max_nodes.or(base.max_nodes),
            max_events: top.max_events.or(base.max_events),
        }
    }

    /// Each option that was given, as a flag's name and its value.
    pub fn flags(&self) -> Vec<(&'static str, Option<String>)> {
        fn flag(name: &'static str, value: Option<impl Display>) -> Option<(&'static str, Option<String>)> {
            value.map(|value| (name, Some(value.to_string())))
        }
        let goals = self.goal.iter().map(|goal| flag("goal", Some(goal)));
        let rest = [
            flag("start", self.start.as_ref()),
            flag("size", self.size),
            flag("algorithm", self.algorithm),
            flag("heuristic", self.heuristic.as_ref()),
            (self.count_blank == Some(true)).then_some(("count-blank", None)),
            flag("weight", self.weight.as_ref()),
            flag("move-order", self.move_order.as_ref()),
            flag("tie-break", self.tie_break),
            flag("duplicates", self.duplicates),
            flag("goal-test", self.goal_test),
            flag("depth-limit", self.depth_limit),
            flag("max-expansions", self.max_expansions),
            flag("max-nodes", self.max_nodes),
            flag("max-events", self.max_events),
        ];
        goals.chain(rest).flatten().collect()
    }

    /// The flags as one would type them.
    pub fn command_line(&self) -> String {
        let word = |(name, value): (&str, Option<String>)| match value {
            Some(value) => format!("--{name} {}", shell_word(&value)),
            None => format!("--{name}"),
        };
        self.flags().into_iter().map(word).collect::<Vec<_>>().join(" ")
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

impl Setup {
    /// The problem and the options that give this search again. A custom problem cannot be posed.
    pub fn restated(&self) -> Option<(super::Source, Options)> {
        let rules = &self.rules;
        let mut options = Options {
            algorithm: Some(rules.algorithm),
            heuristic: Some(self.heuristic_name()),
            weight: Some(rules.weight.to_string()),
            tie_break: Some(rules.tie_break),
            duplicates: rules.duplicates,
            goal_test: Some(rules.goal_test),
            depth_limit: rules.depth_limit,
            max_expansions: rules.max_expansions,
            ..Options::default()
        };
        let posed = match &self.problem {
            AnyProblem::Puzzle(puzzle) => {
                options.goal = vec![puzzle.goal.in_rows("/")];
                options.move_order = Some(puzzle.move_order.to_string());
                options.count_blank = Some(puzzle.count_blank);
                super::GivenProblem::Board { start: puzzle.start.clone(), goal: puzzle.goal.clone() }
            }
            AnyProblem::Graph(problem) => {
                options.start = Some(problem.graph.name(problem.start).into());
                options.goal = problem.goals.iter().map(|&goal| problem.graph.name(goal).into()).collect();
                options.move_order = Some(problem.order.to_string());
                super::GivenProblem::Graph(problem.graph.clone())
            }
            AnyProblem::Custom => return None,
        };
        Some((super::Source { name: self.name.clone(), posed }, options))
    }
}
