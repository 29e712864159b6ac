//! What a comparison comes to: which run wins, and how the heuristics stand to each other.

use super::Comparison;
use crate::base::words::counted;
use crate::search::Rules;
use crate::study::compare::{ProblemRuns, Run};
use crate::typeset::document::Block;
use crate::typeset::prose::{Parts, Prose, bold, prose, sentences};
use crate::views::narration::Wording;
use crate::views::report::findings::times;
use crate::views::report::metric_words;
use crate::views::report::run_names::is_same_variant;

const MOST_RATIOS: usize = 4;

/// A run's work on every problem that has a path.
struct Standing<'a> {
    name: &'a Prose,
    runs: Vec<&'a Run>,
    work: Vec<f64>,
    finds_best: bool,
}

impl Standing<'_> {
    fn total(&self) -> f64 {
        self.work.iter().sum()
    }
}

impl Comparison<'_> {
    pub(super) fn overall(&self) -> Option<Block> {
        let mut standings: Vec<Standing<'_>> = Vec::new();
        for standing in self.series.iter().filter_map(|name| self.standing(name)) {
            let is_same =
                |other: &Standing<'_>| other.runs.iter().zip(&standing.runs).all(|(a, b)| std::ptr::eq(*a, *b));
            standings.extend((!standings.iter().any(is_same)).then_some(standing));
        }
        let text = sentences([self.winner(&standings)].into_iter().chain(self.ratios(&standings).take(MOST_RATIOS)));
        (self.series.len() > 1 && !text.is_empty()).then_some(Block::Paragraph(text))
    }

    fn solved_problems(&self) -> impl Iterator<Item = (&ProblemRuns, &Vec<Prose>)> {
        self.problems.iter().zip(&self.names).filter(|(problem, _)| problem.best_cost().is_some())
    }

    /// `None` unless the run was made, and came to an end, on each such problem.
    fn standing<'s>(&'s self, name: &'s Prose) -> Option<Standing<'s>> {
        let (_, model, _) = self.runs().find(|(.., other)| *other == name)?;
        let mut standing = Standing { name, runs: Vec::new(), work: Vec::new(), finds_best: true };
        for (problem, names) in self.solved_problems() {
            let named = names.iter().position(|other| other == name).map(|index| &problem.0[index]);
            let run = named.or_else(|| counterpart(model, problem))?;
            standing.work.push(run.value(self.metric.work())?);
            standing.finds_best &= run.cost().is_some() && !problem.is_dearer(run);
            standing.runs.push(run);
        }
        (!standing.runs.is_empty()).then_some(standing)
    }

    fn winner(&self, standings: &[Standing<'_>]) -> Prose {
        let sound = || standings.iter().filter(|standing| standing.finds_best);
        let Some(least) = sound().map(Standing::total).reduce(f64::min) else { return Prose::new() };
        let winners: Vec<Prose> = sound().filter(|it| it.total() <= least).map(|it| bold(it.name)).collect();
        let amount = metric_words::amount(least, self.metric.work(), self.words());
        let (in_all, everywhere) = match self.solved_problems().count() {
            1 => ("", String::new()),
            count if count == self.problems.len() => (" in all", " on every problem".into()),
            count => (" in all", format!(" on the {} that were solved", counted(count, "problem"))),
        };
        // Runs that were made on some problems only could be put together to do better.
        let is_counted = |run: &Run| standings.iter().flat_map(|it| &it.runs).any(|other| std::ptr::eq(*other, run));
        let is_whole =
            self.solved_problems().flat_map(|(problem, _)| &problem.0).all(|run| is_counted(run) || !run.is_complete());
        let verdict = match &winners[..] {
            [winner] => prose!("The winner is {}, with {amount}{in_all}.", winner),
            _ => prose!("These searches tie, each with {amount}{in_all}: {}.", winners.listed("and")),
        };
        if is_whole {
            prose!("{} No search here finds as good a path{everywhere} with fewer.", verdict)
        } else {
            prose!(
                "{} Of the searches that finished on all these problems, none finds such good paths with fewer.",
                verdict
            )
        }
    }

    /// Sets each run against the best of those that differ from it only in their heuristic.
    fn ratios<'s>(&'s self, standings: &'s [Standing<'s>]) -> impl Iterator<Item = Prose> {
        standings.iter().filter_map(move |worse| {
            let alike = standings.iter().filter(|other| differ_only_in_h(other.runs[0], worse.runs[0]));
            let better = alike.min_by(|one, other| one.total().total_cmp(&other.total()))?;
            if better.total() >= worse.total() || better.work.contains(&0.0) {
                return None;
            }
            let ratios = || worse.work.iter().zip(&better.work).map(|(worse, better)| worse / better);
            let [least, most] = [f64::min, f64::max].map(|pick| times(ratios().reduce(pick).unwrap_or(1.0)));
            let (in_all, spread) = if least == most {
                ("", String::new())
            } else {
                ("In all, ", format!("; problem by problem, the ratio runs from {least} to {most}"))
            };
            let [ours, theirs] = [worse, better].map(|it| Wording::new(&it.runs[0].setup, self.notation));
            Some(prose!(
                "{in_all}{} needs {} times as many as it does with {}{spread}.",
                ours.method(),
                times(worse.total() / better.total()),
                theirs.heuristic_title()
            ))
        })
    }
}

fn differ_only_in_h(one: &Run, other: &Run) -> bool {
    let (one, other) = (&one.setup, &other.setup);
    let rules = Rules { max_nodes: other.rules.max_nodes, ..one.rules };
    rules == other.rules && one.problem.move_order() == other.problem.move_order() && !one.has_same_heuristic(other)
}

/// On another kind of problem a search has another heuristic, and so another name.
fn counterpart<'a>(model: &Run, problem: &'a ProblemRuns) -> Option<&'a Run> {
    let mut alike = problem.0.iter().filter(|run| is_same_variant(&run.setup, &model.setup));
    alike
        .next()
        .filter(|run| run.setup.problem.kind().name() != model.setup.problem.kind().name() && alike.next().is_none())
}
