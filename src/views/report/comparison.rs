//! Runs side by side: as a table, a chart, a report and data.

use super::findings::{failure, findings, times};
use super::metric_words;
use super::run_names::{distinct_names, shared_conventions};
use crate::base::choice::Choice;
use crate::base::words::thousands;
use crate::problems::Notation;
use crate::problems::course::Vocabulary;
use crate::study::compare::{Metric, ProblemRuns, Run};
use crate::typeset::chart::{Bar, BarChart, Frame};
use crate::typeset::document::{Block, Document, PRINT_AREA, Table};
use crate::typeset::figure::{Anchor, Figure, TextStyle};
use crate::typeset::prose::{Parts, Prose, bold, literal, plain, prose};
use crate::typeset::records::Record;
use crate::views::canvas::Panels;
use crate::views::narration::Wording;
use crate::views::profile::Profile;

const MOST_CUTS: usize = 12;

/// The runs of several problems, with the names that tell them apart.
pub(crate) struct Comparison<'a> {
    problems: &'a [ProblemRuns],
    metric: Metric,
    notation: Notation,
    /// By problem and run.
    names: Vec<Vec<Prose>>,
    /// Every name once, in the order of their colours.
    series: Vec<Prose>,
}

fn problem_name(problem: &ProblemRuns) -> Prose {
    literal(&problem.0[0].setup.label()).capitalized().shortened(24)
}

impl<'a> Comparison<'a> {
    pub fn new(problems: &'a [ProblemRuns], metric: Metric, notation: Notation) -> Self {
        let names: Vec<Vec<Prose>> = problems
            .iter()
            .map(|problem| distinct_names(&problem.0.iter().map(|run| &run.setup).collect::<Vec<_>>()))
            .collect();
        let mut series = Vec::new();
        for name in names.iter().flatten() {
            series.extend((!series.contains(name)).then(|| name.clone()));
        }
        Self { problems, metric, notation, names, series }
    }

    fn runs(&self) -> impl Iterator<Item = (&'a ProblemRuns, &'a Run, &Prose)> {
        self.problems
            .iter()
            .zip(&self.names)
            .flat_map(|(problem, names)| problem.0.iter().zip(names).map(move |(run, name)| (problem, run, name)))
    }

    fn words(&self) -> &Vocabulary {
        &self.problems[0].0[0].setup.words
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

    fn series_of(&self, name: &Prose) -> usize {
        self.series.iter().position(|known| known == name).unwrap_or_default()
    }

    pub fn conventions(&self) -> Prose {
        shared_conventions(&self.runs().map(|(_, run, _)| &run.setup).collect::<Vec<_>>(), self.notation)
    }

    fn shown(run: &Run, metric: Metric) -> Option<String> {
        if metric == Metric::Cost { run.cost().map(thousands) } else { run.value(metric).map(thousands) }
    }

    /// With `states_conventions`, the chart can stand alone.
    pub fn chart(&self, width: f32, states_conventions: bool) -> Figure {
        let bar = |problem: &ProblemRuns, run: &Run, name: &Prose| {
            let remark = match (run.cost(), problem.best_cost()) {
                (Some(cost), Some(best)) if cost > best => {
                    format!("worse path: {}, not {}", thousands(cost), thousands(best))
                }
                _ => failure(run).filter(|_| run.value(self.metric).is_some()).unwrap_or_default().into(),
            };
            let label = Self::shown(run, self.metric).unwrap_or_else(|| failure(run).unwrap_or_default().into());
            Bar { series: self.series_of(name), value: run.value(self.metric), label, remark }
        };
        let group = |(problem, names): (&ProblemRuns, &Vec<Prose>)| {
            (
                plain(&problem_name(problem)),
                problem.0.iter().zip(names).map(|(run, name)| bar(problem, run, name)).collect(),
            )
        };
        let frame = Frame {
            title: prose!("{}, by problem and search", metric_words::title(self.metric, self.words())),
            subtitle: if states_conventions { self.conventions() } else { Prose::new() },
            x_title: metric_words::title(self.metric, self.words()).to_lowercase(),
            y_title: String::new(),
            size: [width, 0.0],
        };
        BarChart {
            frame,
            series: self.series.iter().map(plain).collect(),
            groups: self.problems.iter().zip(&self.names).map(group).collect(),
        }
        .draw()
    }

    /// What `draw` makes of a problem's runs side by side, if they can be drawn on the problem.
    fn with_panels<T>(&self, index: usize, draw: impl FnOnce(&Panels<'_>) -> T) -> Option<T> {
        let start = self.problems[index].0[0].setup.start()?;
        Panels::new(&self.problems[index], &start, &self.names[index]).as_ref().map(draw)
    }

    /// The runs side by side, where there is one problem and they can be drawn on it.
    pub fn slide(&self) -> Option<Figure> {
        let [problem] = self.problems else { return None };
        let title = prose!("{}: where each search looked, and the path that it found", problem_name(problem));
        self.with_panels(0, |panels| panels.slide(&title, &self.conventions()))
    }

    /// The same, for a document.
    fn panels(&self) -> Option<Block> {
        (self.problems.len() == 1).then(|| self.with_panels(0, |panels| panels.block(PRINT_AREA[0])))?
    }

    /// The table, and the key to it.
    pub fn table(&self) -> Vec<Block> {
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

        let key = [
            (
                true,
                "b* is the effective branching factor: the b for which b + b² + … up to the solution's depth equals \
                 the nodes generated.",
            ),
            (has_saving, "Saving is the count of blind search (on a graph, uniform cost) divided by this one."),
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

    /// Names the runs that missed the best path found, and those that found it but need not have.
    fn unsure(&self) -> Prose {
        let is_unsure = |problem: &ProblemRuns, run: &Run| {
            let (wording, start) = (Wording::new(&run.setup, self.notation), run.setup.start().unwrap_or_default());
            match &run.result.solution {
                Some(solution) => problem.is_dearer(run) || !wording.guarantee(&start, solution).holds,
                None => run.is_complete() && problem.best_cost().is_some(),
            }
        };
        let about = |series: &Prose| {
            let runs = self.runs().filter(|(problem, run, name)| *name == series && is_unsure(problem, run));
            match &runs.map(|(problem, ..)| problem_name(problem)).collect::<Vec<_>>()[..] {
                [] => None,
                problems if problems.len() == self.problems.len() => Some(series.clone()),
                problems => Some(prose!("{} on {}", series, problems.listed("and"))),
            }
        };
        let runs: Vec<Prose> = self.series.iter().filter_map(about).collect();
        if runs.is_empty() { Prose::new() } else { prose!("Not sure to find the best path: {}.", runs.joined("; ")) }
    }

    /// The runs side by side or else the chart, where the format shows one, and the table.
    pub fn summary(&self) -> Vec<Block> {
        let chart = || {
            let chart = self.chart(PRINT_AREA[0], false);
            chart.fits(PRINT_AREA).then_some(Block::Figure(chart, Prose::new()))
        };
        self.panels().or_else(chart).into_iter().chain(self.table()).collect()
    }

    /// The summary with its findings, for the playground.
    pub fn race(&self) -> Vec<Block> {
        let findings = self
            .problems
            .iter()
            .zip(&self.names)
            .map(|(problem, names)| Block::bullets(findings(problem, names, self.metric.work())));
        self.summary().into_iter().chain(findings).chain([Block::Aside(self.conventions())]).collect()
    }

    fn titled(&self, blocks: Vec<Block>) -> Document {
        Document {
            title: prose!("{}, compared", metric_words::title(self.metric, self.words())),
            subtitles: vec![self.conventions()],
            blocks,
        }
    }

    pub fn document(&self) -> Document {
        self.titled(self.panels().into_iter().chain(self.table()).collect())
    }

    pub fn report(&self) -> Document {
        let mut blocks = vec![Block::Figure(self.chart(860.0, false), Prose::new())];
        blocks.extend(self.table());
        for (index, (problem, names)) in self.problems.iter().zip(&self.names).enumerate() {
            blocks.push(Block::Heading(1, problem_name(problem)));
            blocks.extend(self.with_panels(index, |panels| panels.block(860.0)));
            blocks.push(Block::bullets(findings(problem, names, self.metric.work())));
            let profiles: Vec<Figure> =
                problem.0.iter().zip(names).map(|(run, name)| self.profile(run, name)).collect();
            let per_row = if profiles.len() == 4 { 2 } else { 3 };
            let mut profiles = profiles.into_iter().peekable();
            while profiles.peek().is_some() {
                blocks.push(Block::Figure(
                    Figure::abreast(profiles.by_ref().take(per_row).collect(), 16.0),
                    Prose::new(),
                ));
            }
        }
        self.titled(blocks)
    }

    fn profile(&self, run: &Run, name: &Prose) -> Figure {
        let width = if self.series.len() == 4 { 420.0 } else { 276.0 };
        let mut figure = TextStyle::new(14.0).bold().paragraph(name, width);
        match run.replay.as_ref().filter(|replay| replay.expansion_count() > 0) {
            Some(replay) => {
                let profile = Profile::new(
                    &Wording::new(&run.setup, self.notation),
                    replay,
                    [[width, 130.0], [width, 210.0]],
                    self.series_of(name),
                );
                [profile.f.figure, profile.open.figure, profile.by_g_and_h.figure]
                    .into_iter()
                    .for_each(|chart| figure.append(6.0, chart, Anchor::Start));
            }
            None => figure.append(
                6.0,
                TextStyle::new(12.0).paragraph(
                    &literal(if run.result.counts.expanded == 0 {
                        "Nothing was expanded."
                    } else {
                        "Too long to record and plot."
                    }),
                    width,
                ),
                Anchor::Start,
            ),
        }
        figure.described(format!(
            "{}: f and the {} over time, and the nodes expanded by g and h.",
            plain(name),
            self.words().open_list
        ))
    }

    pub fn records(&self) -> Vec<Record> {
        let record = |(problem, run, _): (&ProblemRuns, &Run, &Prose)| {
            let (setup, is_stopped) = (&run.setup, matches!(run.result.outcome, crate::search::Outcome::Limit(_)));
            let record = Record::default()
                .with("problem", setup.label())
                .with("algorithm", setup.rules.algorithm.name())
                .with("heuristic", setup.heuristic_name())
                .with_exact("weight", Some(setup.rules.weight))
                .with("outcome", run.result.outcome.name())
                .with_exact("cost", run.cost());
            let record = run
                .result
                .counts
                .named()
                .into_iter()
                .fold(record, |record, (name, count)| record.with(name, (!is_stopped).then_some(count)));
            record
                .with_rounded("branching_factor", run.branching_factor(), 3)
                .with_rounded("saving", problem.saving(run, self.metric), 3)
                .with("worse_than_best", problem.is_dearer(run))
                .with("expanded_at_least", run.tie_range.as_ref().map(|range| *range.start()))
                .with("expanded_at_most", run.tie_range.as_ref().map(|range| *range.end()))
        };
        self.runs().map(record).collect()
    }
}
