//! The log's first line: the whole problem and every search option.

use serde::Deserialize;

use super::version::{NEWEST_VERSION, lowest_version};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::json::{JsonObject, read_line};
use crate::base::words::shortened;
use crate::problems::KINDS;
use crate::search::{Algorithm, Climb, Cost, Duplicates, GoalTest, Rules, TieBreak};
use crate::setup::{OwnHeuristic, Setup};

const FORMAT: &str = "tiletrace";

/// The fields that every kind of problem has. Each kind reads its own from the same line.
#[derive(Deserialize)]
struct Header {
    problem: Problem,
    search: Search,
}

#[derive(Deserialize)]
struct Problem {
    kind: String,
    name: Option<String>,
}

#[derive(Deserialize)]
struct Search {
    algorithm: Algorithm,
    heuristic: String,
    weight: Cost,
    tie_break: TieBreak,
    duplicates: Duplicates,
    goal_test: GoalTest,
    depth_limit: Option<u32>,
    max_expansions: Option<u64>,
    max_nodes: u32,
    max_events: u64,
}

/// What version 2 adds. In a log of version 1 these are unknown fields, and are ignored.
#[derive(Deserialize)]
struct AddedFields {
    search: AddedToSearch,
}

#[derive(Deserialize)]
struct AddedToSearch {
    /// What the user's own heuristic is called. Its values are in the events alone.
    estimates: Option<String>,
    width: Option<u32>,
    climb: Option<Climb>,
    bound: Option<Cost>,
}

pub(crate) fn header_line(setup: &Setup) -> String {
    let (rules, [mut header, mut problem, mut search]) = (&setup.rules, <[JsonObject; 3]>::default());
    setup.problem.log_problem(problem.word("kind", setup.problem.kind().name()));
    if let Some(name) = &setup.name {
        problem.text("name", name);
    }
    search.word("algorithm", rules.algorithm.name()).text("heuristic", &setup.problem.heuristic_name());
    setup.own_heuristic.iter().for_each(|own| _ = search.text("estimates", &own.title));
    setup.problem.log_heuristic(&mut search);
    search
        .json("weight", &rules.weight)
        .json("move_order", &setup.problem.move_order())
        .json("tie_break", &rules.tie_break)
        .json("duplicates", &rules.duplicates())
        .json("goal_test", &rules.goal_test)
        .json("depth_limit", &rules.depth_limit);
    let Rules { width, climb, bound, .. } = rules.spelled_out();
    width.iter().for_each(|width| _ = search.json("width", width));
    climb.iter().for_each(|climb| _ = search.json("climb", climb));
    bound.iter().for_each(|bound| _ = search.json("bound", bound));
    search
        .json("max_expansions", &rules.max_expansions)
        .json("max_nodes", &rules.max_nodes)
        .json("max_events", &setup.max_events);
    header
        .word("format", FORMAT)
        .json("version", &lowest_version(setup))
        .object("problem", &problem)
        .object("search", &search);
    header.into_text()
}

fn read_version(line: &str) -> Result<u64> {
    // A newer version may have changed everything else.
    #[derive(Deserialize)]
    struct Preamble {
        format: Option<String>,
        version: Option<u64>,
    }
    let preamble: Preamble = read_line(line)?;
    match (preamble.format.as_deref(), preamble.version) {
        (Some(FORMAT), Some(version @ 1..=NEWEST_VERSION)) => Ok(version),
        (Some(FORMAT), Some(newer)) if newer > NEWEST_VERSION => {
            refuse!(
                "this log is of version {newer}, and this release reads up to version {NEWEST_VERSION}; upgrade tiletrace"
            )
        }
        _ => {
            refuse!(r#"this is not the header of an event log, which has "format":"{FORMAT}" and a "version" from 1"#)
        }
    }
}

/// The search, and the log's version.
pub(super) fn read_header(line: &str) -> Result<(Setup, u64)> {
    let version = read_version(line)?;
    let Header { problem, search } = read_line(line)?;
    let mut rules = Rules::new(search.algorithm);
    (rules.weight, rules.tie_break, rules.goal_test) = (search.weight, search.tie_break, search.goal_test);
    (rules.duplicates, rules.depth_limit) = (Some(search.duplicates), search.depth_limit);
    (rules.max_expansions, rules.max_nodes) = (search.max_expansions, search.max_nodes);
    let mut own_heuristic = None;
    if version >= 2 {
        let AddedFields { search: AddedToSearch { estimates, width, climb, bound } } = read_line(line)?;
        (rules.width, rules.climb, rules.bound) = (width, climb, bound);
        own_heuristic = estimates.map(|title| OwnHeuristic { title, source: None });
    }
    rules.validate().map_err(Error::input)?;
    if !rules.algorithm.is_informed() && search.heuristic != "zero" {
        refuse!("{} uses no heuristic, but the header names '{}'", rules.algorithm, search.heuristic);
    } else if own_heuristic.is_some() && (search.heuristic != "zero" || !rules.algorithm.is_informed()) {
        refuse!("'estimates' stand in for the heuristic 'zero', under an algorithm that uses one");
    }
    let Some(kind) = KINDS.iter().find(|kind| kind.name() == problem.kind) else {
        refuse!("this release knows no problem of the kind '{}'", shortened(&problem.kind, 30));
    };
    let setup = Setup { own_heuristic, ..Setup::new(problem.name, kind.read_header(line)?, rules, search.max_events) };
    if version < lowest_version(&setup) {
        refuse!("the header says version {version}, but this search needs version {}", lowest_version(&setup));
    }
    setup.refuse_if_irreversible()?;
    Ok((setup, version))
}
