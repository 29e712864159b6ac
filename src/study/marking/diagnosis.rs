//! Finds the options under which a wrong answer would have been right.

use super::{Claim, mark};
use crate::base::choice::Choice;
use crate::base::host::Host;
use crate::base::options::Field;
use crate::problems::Options;
use crate::search::{Algorithm, Duplicates, GoalTest, TieBreak};
use crate::setup::{Setup, Source};

/// At most this many slips are looked for at once.
const MOST_TOGETHER: usize = 3;

/// A change of options, and the mistake that it amounts to.
#[derive(Clone)]
pub(crate) struct Diagnosis {
    pub options: Options,
    pub reasons: Vec<String>,
}

/// The smallest sets of slips that explain the whole answer.
pub(crate) fn diagnose(
    source: &Source,
    options: &Options,
    setup: &Setup,
    claims: &[Claim],
    host: &dyn Host,
) -> Vec<Diagnosis> {
    let kinds = slips(options, setup);
    let explains = |slip: &Diagnosis| {
        let changed = slip.options.over(options).resolve(source, &mut Vec::new());
        changed.is_ok_and(|changed| matches!(mark(&changed, claims, options.tie_break.is_none(), host), Ok(None)))
    };
    // Each set holds slips of different kinds, in the order of the kinds.
    let mut sets = vec![(0, Diagnosis { options: Options::default(), reasons: Vec::new() })];
    for _ in 0..MOST_TOGETHER {
        let mut larger = Vec::new();
        for (first_kind, set) in &sets {
            for (kind, slip) in kinds
                .iter()
                .enumerate()
                .skip(*first_kind)
                .flat_map(|(kind, slips)| slips.iter().map(move |slip| (kind, slip)))
            {
                larger.push((
                    kind + 1,
                    Diagnosis {
                        options: slip.options.over(&set.options),
                        reasons: [&set.reasons[..], &slip.reasons].concat(),
                    },
                ));
            }
        }
        sets = larger;
        // A long answer is costly to follow, and is rarely wrong in three ways.
        sets.truncate((3_000_000 / claims.len().max(1)).max(60));
        let found: Vec<Diagnosis> = sets.iter().map(|(_, slip)| slip).filter(|slip| explains(slip)).cloned().collect();
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

fn others<C: Choice + PartialEq>(own: C) -> impl Iterator<Item = C> {
    C::ALL.iter().copied().filter(move |&other| other != own)
}

fn slips(options: &Options, setup: &Setup) -> Vec<Vec<Diagnosis>> {
    let (rules, none) = (&setup.rules, Options::default);
    let slip = |options, reason: &str| Diagnosis { options, reasons: vec![reason.into()] };
    let algorithms = others(rules.algorithm).map(|algorithm| {
        let reason = match (rules.algorithm, algorithm) {
            (Algorithm::AStar, Algorithm::Greedy) => "g was left out of f".into(),
            (Algorithm::AStar, Algorithm::UniformCost) => "h was left out of f".into(),
            _ => format!("another algorithm was followed ({})", algorithm.about()),
        };
        slip(Options { algorithm: Some(algorithm), ..none() }, &reason)
    });
    let likely = setup.problem.likely_mistakes();
    let heuristics = likely.heuristics.iter().filter(|name| **name != setup.heuristic_name());
    let heuristics = heuristics
        .map(|name| slip(Options { heuristic: Some(name.into()), ..none() }, &format!("the heuristic was {name}")));
    let goal_tests = others(rules.goal_test).map(|test| {
        let reason = if test == GoalTest::Generate {
            "the goal was tested too early, when generated"
        } else {
            "the goal was tested only when taken"
        };
        slip(Options { goal_test: Some(test), ..none() }, reason)
    });
    let duplicates = others(rules.duplicates()).map(|rule| {
        let reason = match rule {
            Duplicates::Closed | Duplicates::Expanded => "a closed state was never reopened",
            Duplicates::Reopen => "a closed state was reopened by a cheaper path",
            Duplicates::Seen => "a cheaper path to a known state was ignored",
            _ => "there was no closed list",
        };
        slip(Options { duplicates: Some(rule), ..none() }, reason)
    });
    let mut kinds = vec![algorithms.collect(), heuristics.collect(), goal_tests.collect(), duplicates.collect()];
    let described = |(options, reason): (Options, String)| slip(options, &reason);
    kinds.extend(likely.others.into_iter().map(|group| group.into_iter().map(described).collect()));
    // Unless a tie-break is named, no order of moves can make a difference.
    if options.tie_break.is_some() {
        kinds.push(
            others::<TieBreak>(rules.tie_break)
                .map(|rule| slip(Options { tie_break: Some(rule), ..none() }, "ties were broken another way"))
                .collect(),
        );
        kinds.push(
            likely
                .move_orders
                .into_iter()
                .map(|order| slip(Options { move_order: Some(order), ..none() }, "moves were tried in another order"))
                .collect(),
        );
    }
    kinds
}
