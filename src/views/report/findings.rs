//! What a comparison shows, in sentences worked out from its results.

use super::metric_words;
use crate::base::words::thousands;
use crate::problems::Notation;
use crate::search::Outcome;
use crate::study::compare::{Metric, ProblemRuns, Run};
use crate::typeset::prose::{Parts, Prose, bold, prose};
use crate::views::narration::Wording;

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
pub(super) fn failure(run: &Run) -> Option<&'static str> {
    match run.result.outcome {
        Outcome::Solved => None,
        Outcome::Unsolvable => Some("unsolvable"),
        Outcome::Exhausted => Some("no path"),
        Outcome::Cutoff => Some("cut off"),
        Outcome::Stuck => Some("stuck"),
        Outcome::Limit(_) => Some("hit a limit"),
    }
}

/// `work` is the count that the table beside them shows.
pub(super) fn findings(problem: &ProblemRuns, names: &[Prose], work: Metric) -> Vec<Prose> {
    let runs = || problem.0.iter().zip(names);
    let amount = |count, work| metric_words::amount(count, work, &problem.0[0].setup.words);
    let length = |run: &Run| {
        run.result
            .solution
            .as_ref()
            .map(|found| Wording::new(&run.setup, Notation::default()).length(found.moves.len(), found.cost))
    };
    let best: Vec<_> = runs().filter(|(run, _)| run.cost().is_some() && !problem.is_dearer(run)).collect();
    let mut found = Vec::new();
    if let Some(least) = best.iter().filter_map(|(run, _)| run.value(work)).reduce(f64::min) {
        let leaders: Vec<_> = best.iter().filter(|(run, _)| run.value(work) == Some(least)).collect();
        let saving = problem.saving(leaders[0].0, work).filter(|&ratio| ratio >= 1.05);
        let saving =
            saving.map(|ratio| format!(". Blind search needs {} times as many", times(ratio))).unwrap_or_default();
        found.push(prose!(
            "The best path found takes {}. The least work that finds it is {}, by {}{saving}.",
            length(leaders[0].0).unwrap_or_default(),
            amount(least, work),
            leaders.iter().map(|&&(_, name)| bold(name)).listed("and")
        ));
    }
    for (run, name) in runs() {
        let expanded = run.result.counts.expanded;
        found.extend(match (run.result.outcome, &run.tie_range) {
            (Outcome::Solved, _) if problem.is_dearer(run) => {
                Some(prose!("{} returns a worse path: {}.", bold(name), length(run).unwrap_or_default()))
            }
            (Outcome::Solved, Some(range)) if work == Metric::Expanded && range.start() < range.end() => Some(prose!(
                "{} expands {}. With ties broken otherwise, it could expand as few as {} or as many as {}.",
                bold(name),
                thousands(expanded),
                thousands(range.start()),
                thousands(range.end())
            )),
            (Outcome::Limit(_), _) => {
                Some(prose!("{} hit a limit before it finished, so it has no count.", bold(name)))
            }
            (Outcome::Stuck, _) => Some(prose!("{} gets stuck, and finds no path.", bold(name))),
            (Outcome::Exhausted | Outcome::Cutoff, _) => Some(prose!("{} finds no path.", bold(name))),
            _ => None,
        });
    }
    found.extend((problem.0[0].result.outcome == Outcome::Unsolvable).then(|| {
        let noun = Wording::new(&problem.0[0].setup, Notation::default()).description.noun();
        prose!("This {noun} cannot reach its goal, so nothing was searched.")
    }));
    found
}
