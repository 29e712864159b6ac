//! What a comparison shows, in sentences worked out from its results.

use crate::base::words::{counted, listed, thousands};
use crate::problems::Wording;
use crate::search::Outcome;
use crate::study::compare::{Contest, Metric, Trial};
use crate::typeset::prose::{Prose, bold};
use crate::views::narration::Voice;

/// `80`, `3.5` or `0.25`: two significant figures, or all those before the point.
pub(super) fn times(ratio: f64) -> String {
    match ratio {
        9.95.. => thousands(ratio.round()),
        0.995.. => format!("{ratio:.1}"),
        0.01.. => format!("{ratio:.2}"),
        _ => format!("1/{}", thousands((1.0 / ratio).round())),
    }
}

/// Why a run has no count, or no path.
pub(super) fn failure(trial: &Trial) -> Option<&'static str> {
    match trial.answer.outcome {
        Outcome::Solved => None,
        Outcome::Unsolvable => Some("unsolvable"),
        Outcome::Exhausted => Some("no path"),
        Outcome::Cutoff => Some("cut off"),
        Outcome::Limit(_) => Some("hit a limit"),
    }
}

pub(super) fn findings(contest: &Contest, names: &[Prose]) -> Vec<Prose> {
    let runs = || contest.0.iter().zip(names);
    let length = |trial: &Trial| {
        trial
            .answer
            .solution
            .as_ref()
            .map(|found| Voice::new(&trial.setup, Wording::default()).length(found.moves.len(), found.cost))
    };
    let best: Vec<_> = runs().filter(|(trial, _)| trial.cost().is_some() && !contest.is_dearer(trial)).collect();
    let mut found = Vec::new();
    if let Some(&(leader, _)) = best.iter().min_by_key(|(trial, _)| trial.answer.counts.expanded) {
        let expanded = leader.answer.counts.expanded;
        let leaders = listed(
            best.iter().filter(|(trial, _)| trial.answer.counts.expanded == expanded).map(|(_, name)| bold(name)),
            "and",
        );
        let saving = contest.saving(leader, Metric::Expanded).filter(|&ratio| ratio >= 1.05);
        let saving =
            saving.map(|ratio| format!("; blind search expands {} times as many", times(ratio))).unwrap_or_default();
        found.push(format!(
            "The best path found takes {}. The least work that finds it is {}, by {leaders}{saving}.",
            length(leader).unwrap_or_default(),
            counted(expanded, "expansion")
        ));
    }
    for (trial, name) in runs() {
        let expanded = trial.answer.counts.expanded;
        found.extend(match (trial.answer.outcome, &trial.tie_range) {
            (Outcome::Solved, _) if contest.is_dearer(trial) => {
                Some(format!("{} returns a worse path: {}.", bold(name), length(trial).unwrap_or_default()))
            }
            (Outcome::Solved, Some(range)) if range.start() < range.end() => Some(format!(
                "{} expands {}. Whatever the ties, that lies between {} (the states with f below the best cost) and {} \
                 (those with f no higher).",
                bold(name),
                thousands(expanded),
                thousands(range.start()),
                thousands(range.end())
            )),
            (Outcome::Limit(_), _) => {
                Some(format!("{} hit a limit before it finished, so it has no count.", bold(name)))
            }
            (Outcome::Exhausted | Outcome::Cutoff, _) => Some(format!("{} finds no path.", bold(name))),
            _ => None,
        });
    }
    found.extend(
        (contest.0[0].answer.outcome == Outcome::Unsolvable)
            .then(|| "This board cannot reach its goal, so nothing was searched.".into()),
    );
    found
}
