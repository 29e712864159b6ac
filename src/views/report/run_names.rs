//! Names that tell runs apart, and the conventions that they share.

use crate::base::words::capitalized;
use crate::problems::Notation;
use crate::search::{Algorithm, TieBreak};
use crate::setup::{AnyProblem, Setup};
use crate::typeset::prose::Prose;
use crate::views::narration::{Wording, algorithm_title};

pub(super) fn run_name(setup: &Setup) -> Prose {
    let wording = Wording::new(setup, Notation::default());
    let weight = wording.weight_in_brackets();
    let algorithm = algorithm_title(&setup.rules).trim_start_matches("Weighted ").trim_end_matches(" search");
    match (setup.rules.algorithm, &setup.problem) {
        (Algorithm::BreadthFirst, AnyProblem::Puzzle(_)) => "Blind (breadth-first)".into(),
        _ if !wording.is_informed() => algorithm.into(),
        (_, AnyProblem::Custom) => format!("{algorithm}{weight}"),
        (_, AnyProblem::Graph(problem)) if problem.heuristic_name() == "h" => format!("{algorithm}{weight}"),
        _ => {
            let heuristic = wording
                .description
                .heuristic_title()
                .replace("Manhattan distance", "Manhattan")
                .replace("misplaced tiles +", "misplaced +");
            format!(
                "{algorithm}, {}{weight}",
                heuristic.trim_start_matches("the heuristic ").trim_start_matches("a ").trim_start_matches("the ")
            )
        }
    }
}

/// Runs of one problem that would share a name get the options that they differ in.
pub(super) fn distinct_names(setups: &[&Setup]) -> Vec<Prose> {
    let flags = |setup: &Setup| setup.restated().map(|(_, options)| options.flags()).unwrap_or_default();
    let name = |(index, setup): (usize, &&Setup)| {
        let own = run_name(setup);
        let namesakes: Vec<_> =
            setups.iter().filter(|other| run_name(other) == own).map(|other| flags(other)).collect();
        let differing = flags(setup).into_iter().filter(|flag| !namesakes.iter().all(|other| other.contains(flag)));
        match differing
            .map(|(name, value)| format!("{name} {}", value.unwrap_or_default()))
            .collect::<Vec<_>>()
            .join(", ")
        {
            _ if namesakes.len() == 1 => own,
            extra if extra.is_empty() => format!("{own} (run {})", index + 1),
            extra => format!("{own} ({})", extra.trim()),
        }
    };
    setups.iter().enumerate().map(name).collect()
}

/// One line. Where the runs differ in a convention, it says whose each is.
pub(super) fn shared_conventions(setups: &[&Setup], notation: Notation) -> Prose {
    let all: Vec<Vec<Prose>> = setups.iter().map(|setup| Wording::new(setup, notation).convention_parts()).collect();
    // Where h is 0 or is all of f, `low-h` comes to the older node, so its fuller wording covers every run.
    let covers_all =
        setups.iter().all(|setup| setup.rules.tie_break == TieBreak::LowH && !setup.rules.algorithm.deepens());
    let mut line: Vec<Prose> = Vec::new();
    for place in 0..all.iter().map(Vec::len).max().unwrap_or(0) {
        let mut variants: Vec<(&Prose, Vec<&str>)> = Vec::new();
        for (part, setup) in all
            .iter()
            .zip(setups)
            .filter_map(|(parts, setup)| Some((parts.get(place).filter(|part| !part.is_empty())?, setup)))
        {
            let owner = algorithm_title(&setup.rules).trim_end_matches(" search");
            match variants.iter_mut().find(|(known, _)| *known == part) {
                Some((_, owners)) => owners.extend((!owners.contains(&owner)).then_some(owner)),
                None => variants.push((part, vec![owner])),
            }
        }
        match &variants[..] {
            [] => {}
            [(only, _)] => line.push((*only).clone()),
            _ if place == 0 => line.push("each problem's own goal".into()),
            _ if covers_all && variants[0].0.starts_with("ties") => {
                line.extend(variants.iter().map(|(part, _)| (*part).clone()).max_by_key(String::len))
            }
            _ => line.push(
                variants
                    .iter()
                    .map(|(part, owners)| format!("{part} ({})", owners.join(", ")))
                    .collect::<Vec<_>>()
                    .join("; "),
            ),
        }
    }
    capitalized(&line.join(" · "))
}
