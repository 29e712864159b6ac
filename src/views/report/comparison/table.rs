//! The table of a comparison, and the small print under it.

use std::collections::BTreeMap;

use super::{Comparison, problem_name};
use crate::base::words::thousands;
use crate::study::compare::{Metric, ProblemRuns, Run};
use crate::typeset::document::{Block, Table};
use crate::typeset::prose::{Parts, Prose, bold, plain, prose};
use crate::views::narration::{Outline, Wording};
use crate::views::report::findings::{failure, times};
use crate::views::report::metric_words;

const MOST_CUTS: usize = 12;

impl Comparison<'_> {
    /// The table, and the key to it.
    pub(super) fn table(&self) -> Vec<Block> {
        let count = self.metric.work();
        let has_saving = self.runs().any(|(problem, run, _)| problem.saving(run, count).is_some());
        let has_range = count == Metric::Expanded && self.runs().any(|(_, run, _)| run.tie_range.is_some());
        let row = |(problem, run, name): (&ProblemRuns, &Run, &Prose)| {
            let mark = if problem.is_dearer(run) { "† " } else { "" };
            let first = if std::ptr::eq(run, &raw const problem.0[0]) { problem_name(problem) } else { Prose::new() };
            let mut row = vec![
                run.cost().map_or_else(
                    || failure(run).unwrap_or_default().into(),
                    |cost| format!("{mark}{}", thousands(cost)),
                ),
                Self::shown(run, count).unwrap_or_else(|| "–".into()),
                run.branching_factor().map(|factor| format!("{factor:.2}")).unwrap_or_default(),
            ];
            row.extend(
                has_saving
                    .then(|| problem.saving(run, count).map(|ratio| format!("{}×", times(ratio))).unwrap_or_default()),
            );
            row.extend(has_range.then(|| {
                run.tie_range
                    .as_ref()
                    .map(|range| format!("{} to {}", thousands(range.start()), thousands(range.end())))
                    .unwrap_or_default()
            }));
            [first, name.clone()].into_iter().chain(row.into_iter().map(Prose::from)).collect()
        };
        let count_title = format!(">{}", metric_words::short_title(count, self.words()));
        let titles = ["Problem", "Search", ">Cost", &count_title, ">b*"]
            .into_iter()
            .chain(has_saving.then_some(">Saving"))
            .chain(has_range.then_some(">By ties"));

        let saving =
            plain(&prose!("Saving is the count of blind search ({}) divided by this one.", self.blind_searches()));
        let key = [
            (
                true,
                "b* is the effective branching factor: the b for which b + b² + … up to the solution's depth equals \
                 the nodes generated.",
            ),
            (has_saving, &saving),
            (
                has_range,
                "By ties, for A* with a consistent h, runs from the fewest expansions that any way of breaking ties gives \
                 to the most.",
            ),
            (self.runs().any(|(problem, run, _)| problem.is_dearer(run)), "† marks a worse path than the best found."),
        ];
        [
            Block::Table(Table::new(titles).with_rows(self.runs().map(row))),
            Block::Terms(key.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.into()).collect()),
        ]
        .into_iter()
        .chain(Some(self.unsure()).filter(|text| !text.is_empty()).map(Block::Aside))
        .chain(self.cuts().take(MOST_CUTS))
        .collect()
    }

    /// Which search each saving is measured against.
    fn blind_searches(&self) -> Prose {
        let mut searches: BTreeMap<String, Vec<Prose>> = BTreeMap::new();
        for problem in self.problems {
            let Some(blind) = problem.blind() else { continue };
            let title = Outline::of(blind.setup.rules.algorithm).short_title.to_lowercase();
            searches.entry(title).or_default().push(problem_name(problem));
        }
        let is_one = searches.len() == 1;
        let named = |(title, problems): (String, Vec<Prose>)| {
            if is_one { title.into() } else { prose!("{title} on {}", problems.listed("and")) }
        };
        searches.into_iter().map(named).joined("; ")
    }

    /// Names the runs that missed the best path found, and those that found it but need not have.
    fn unsure(&self) -> Prose {
        let is_unsure = |problem: &ProblemRuns, run: &Run| {
            let (wording, start) = (Wording::new(&run.setup, self.notation), run.setup.start().unwrap_or_default());
            match &run.result.solution {
                Some(solution) => problem.is_dearer(run) || !wording.guarantee(&start, solution).holds,
                None => run.is_complete() && problem.best_cost().is_some(),
            }
        };
        let needs_admissible_h = |problem: &ProblemRuns, run: &Run| {
            let (wording, start) = (Wording::new(&run.setup, self.notation), run.setup.start().unwrap_or_default());
            let solution = run.result.solution.as_ref().filter(|_| !problem.is_dearer(run));
            solution.is_some_and(|solution| wording.guarantee(&start, solution).needs_admissible_h)
        };
        let about = |series: &Prose| {
            let runs: Vec<_> =
                self.runs().filter(|(problem, run, name)| *name == series && is_unsure(problem, run)).collect();
            let is_conditional = runs.iter().all(|(problem, run, _)| needs_admissible_h(problem, run));
            let proviso = if is_conditional { ", unless h is admissible" } else { "" };
            match &runs.iter().map(|(problem, ..)| problem_name(problem)).collect::<Vec<_>>()[..] {
                [] => None,
                problems if problems.len() == self.problems.len() => Some(prose!("{}{proviso}", series)),
                problems => Some(prose!("{} on {}{proviso}", series, problems.listed("and"))),
            }
        };
        let runs: Vec<Prose> = self.series.iter().filter_map(about).collect();
        if runs.is_empty() { Prose::new() } else { prose!("Not sure to find the best path: {}.", runs.joined("; ")) }
    }

    /// Where each search with a width lost its last way to the best path.
    fn cuts(&self) -> impl Iterator<Item = Block> {
        self.runs().filter_map(|(problem, run, name)| {
            let (cut, wording) = (run.cut.as_ref()?, Wording::new(&run.setup, self.notation));
            Some(Block::Paragraph(prose!(
                "On {}, {} lost the best path, which costs {}, at step {}. It pruned {}, with {}, and no node that \
                 was left could lead to a path so good.",
                problem_name(problem),
                bold(name),
                thousands(cut.best_cost),
                thousands(cut.step),
                wording.description.short(&cut.spelling),
                wording.f_value(cut.values)
            )))
        })
    }
}
