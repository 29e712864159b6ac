//! Names that tell runs apart, and the conventions that they share.

use std::collections::HashSet;

use crate::base::options::OptionSet;
use crate::problems::Notation;
use crate::search::{Rules, TieBreak};
use crate::setup::Setup;
use crate::typeset::prose::{Parts, Prose, prose};
use crate::views::narration::{Conventions, Wording, tie_rule};

pub(super) fn run_name(setup: &Setup) -> Prose {
    let wording = Wording::new(setup, Notation::default());
    let variant = wording.variant_in_brackets();
    let algorithm = wording.outline.short_title;
    if let Some(title) = wording.outline.blind_title
        && wording.description.calls_breadth_first_blind()
    {
        return title.into();
    }
    match wording.heuristic_short_title() {
        _ if !wording.is_informed() => algorithm.into(),
        Some(heuristic) => prose!("{algorithm}, {}{variant}", heuristic),
        None => prose!("{algorithm}{variant}"),
    }
}

/// Runs of one problem that would share a name get the options that they differ in.
pub(super) fn distinct_names(setups: &[&Setup]) -> Vec<Prose> {
    let flags = |setup: &Setup| setup.restated().map(|(_, options)| options.flags()).unwrap_or_default();
    let names: Vec<Prose> = setups.iter().map(|setup| run_name(setup)).collect();
    let name = |(index, own): (usize, &Prose)| {
        let namesakes: Vec<&Setup> =
            setups.iter().zip(&names).filter(|(_, name)| *name == own).map(|it| *it.0).collect();
        if namesakes.len() == 1 {
            return own.clone();
        }
        let theirs: Vec<HashSet<_>> = namesakes.iter().map(|other| flags(other).into_iter().collect()).collect();
        let differing = flags(setups[index]).into_iter().filter(|flag| !theirs.iter().all(|all| all.contains(flag)));
        match differing.map(|(name, value)| format!("{name} {}", value.unwrap_or_default())).collect::<Vec<_>>() {
            extra if extra.is_empty() => prose!("{} (run {})", own, index + 1),
            extra => prose!("{} ({})", own, extra.join(", ").trim()),
        }
    };
    names.iter().enumerate().map(name).collect()
}

/// One line. Where the runs differ in a convention, it says whose each is.
pub(crate) fn shared_conventions(setups: &[&Setup], notation: Notation) -> Prose {
    let wordings: Vec<Wording<'_>> = setups.iter().map(|setup| Wording::new(setup, notation)).collect();
    let all: Vec<Conventions> = wordings.iter().map(Wording::each_convention).collect();
    let variants = |phrase: fn(&Conventions) -> &Prose| variants(all.iter().map(phrase).zip(&wordings));
    let (goals, ties) = (variants(|run| &run.goal), variants(|run| &run.ties));
    // Where h is 0 or is all of f, `low-h` comes to the older node, so its fuller wording covers every run.
    let is_covered = |rules: &Rules| {
        let passes_over_h = rules.algorithm.adds_g_and_h() && rules.effective_tie_break() != TieBreak::LowH;
        rules.tie_break == TieBreak::LowH
            && !rules.algorithm.deepens()
            && !rules.algorithm.has_two_sides()
            && !passes_over_h
    };
    let covers_all = setups.iter().all(|setup| is_covered(&setup.rules));
    let shared = Conventions {
        goal: if goals.len() > 1 { "each problem's own goal".into() } else { attributed(&goals) },
        move_order: attributed(&variants(|run| &run.move_order)),
        ties: if covers_all && ties.len() > 1 { tie_rule(TieBreak::LowH).into() } else { attributed(&ties) },
        duplicates: attributed(&variants(|run| &run.duplicates)),
        goal_test: attributed(&variants(|run| &run.goal_test)),
        depth_limit: attributed(&variants(|run| &run.depth_limit)),
    };
    shared.line()
}

/// One wording of a convention, and the algorithms that follow it.
struct Variant<'a> {
    phrase: &'a Prose,
    owners: Vec<String>,
}

fn variants<'a>(phrases: impl Iterator<Item = (&'a Prose, &'a Wording<'a>)>) -> Vec<Variant<'a>> {
    let mut variants: Vec<Variant<'a>> = Vec::new();
    for (phrase, wording) in phrases.filter(|(phrase, _)| !phrase.is_empty()) {
        let owner = wording.weighted(wording.outline.short_title);
        match variants.iter_mut().find(|variant| variant.phrase == phrase) {
            Some(Variant { owners, .. }) => owners.extend((!owners.contains(&owner)).then_some(owner)),
            None => variants.push(Variant { phrase, owners: vec![owner] }),
        }
    }
    variants
}

/// Says whose each variant is, if there are several.
fn attributed(variants: &[Variant<'_>]) -> Prose {
    match variants {
        [only] => only.phrase.clone(),
        _ => variants.iter().map(|variant| prose!("{} ({})", variant.phrase, variant.owners.join(", "))).joined("; "),
    }
}

/// Whether two searches differ at most in their problems, heuristics and conventions.
pub(super) fn is_same_variant(one: &Setup, other: &Setup) -> bool {
    let variant =
        |Rules { algorithm, weight, width, climb, bound, .. }: Rules| (algorithm, weight, width, climb, bound);
    variant(one.rules) == variant(other.rules)
}

/// Gives each run one colour throughout a document.
#[derive(Default)]
pub(crate) struct RunColours(Vec<ColouredRun>);

struct ColouredRun {
    name: Prose,
    setup: Setup,
    colour: usize,
}

impl RunColours {
    /// The colours of runs that are shown together. Each comes with its name.
    pub(super) fn of(&mut self, runs: &[(&Prose, &Setup)]) -> Vec<usize> {
        let colour = |&(name, setup): &(&Prose, &Setup)| {
            if let Some(known) = self.0.iter().find(|known| known.name == *name) {
                return known.colour;
            }
            let unused = self.0.iter().map(|known| known.colour + 1).max().unwrap_or(0);
            let colour = self.colour_on_another_kind(setup, runs).unwrap_or(unused);
            self.0.push(ColouredRun { name: name.clone(), setup: setup.clone(), colour });
            colour
        };
        runs.iter().map(colour).collect()
    }

    /// On another kind of problem a search has another heuristic, and so another name.
    fn colour_on_another_kind(&self, setup: &Setup, beside: &[(&Prose, &Setup)]) -> Option<usize> {
        let is_of_its_kind = |other: &Setup| other.problem.kind().name() == setup.problem.kind().name();
        let is_like = |other: &Setup| is_of_its_kind(other) && is_same_variant(other, setup);
        let is_alone = beside.iter().filter(|(_, other)| is_like(other)).count() == 1
            && !self.0.iter().any(|known| is_like(&known.setup));
        self.0.iter().rfind(|known| is_alone && is_same_variant(&known.setup, setup)).map(|known| known.colour)
    }
}
