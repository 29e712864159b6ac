//! Runs side by side: as a table, a chart, a report and data.

mod overall;
mod problems;
mod report;
mod table;

use super::findings::{failure, findings};
use super::metric_words;
use super::run_names::{RunColours, distinct_names, shared_conventions};
use crate::base::choice::Choice;
use crate::base::words::thousands;
use crate::problems::Notation;
use crate::problems::course::Vocabulary;
use crate::study::compare::{Metric, ProblemRuns, Run};
use crate::typeset::chart::{Bar, BarChart, Frame};
use crate::typeset::document::{Block, Document, PRINT_AREA};
use crate::typeset::figure::Figure;
use crate::typeset::prose::{Prose, literal, plain, prose};
use crate::typeset::records::Record;
use crate::views::canvas::Panels;

/// The runs of several problems, with the names that tell them apart.
pub(crate) struct Comparison<'a> {
    problems: &'a [ProblemRuns],
    metric: Metric,
    notation: Notation,
    /// By problem and run.
    names: Vec<Vec<Prose>>,
    /// Every name once.
    series: Vec<Prose>,
    /// By series.
    colours: Vec<usize>,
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
        Self { problems, metric, notation, names, colours: Vec::new(), series }.in_colours(&mut RunColours::default())
    }

    /// As one of several in a document.
    pub fn in_colours(self, colours: &mut RunColours) -> Self {
        let first_run = |name| self.runs().find(|(.., other)| *other == name).map(|(_, run, _)| (name, &run.setup));
        let colours = colours.of(&self.series.iter().filter_map(first_run).collect::<Vec<_>>());
        Self { colours, ..self }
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
            colours: self.colours.clone(),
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

    /// The runs side by side or else the chart, where the format shows one, and the table.
    pub fn summary(&self) -> Vec<Block> {
        let chart = || {
            let chart = self.chart(PRINT_AREA[0], false);
            chart.fits(PRINT_AREA).then_some(Block::Figure(chart, Prose::new()))
        };
        let blocks = self.panels().or_else(chart).into_iter().chain(self.overall());
        blocks.chain(self.table()).chain(self.all_orders()).collect()
    }

    /// The summary, after the problems themselves unless it shows them.
    pub fn with_problems(&self) -> Vec<Block> {
        let is_drawn = self.problems.len() == 1 && self.with_panels(0, |_| ()).is_some();
        [if is_drawn { Vec::new() } else { self.pictures() }, self.summary()].concat()
    }

    fn all_orders(&self) -> Vec<Block> {
        self.orders(&(0..self.problems.len()).collect::<Vec<_>>())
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
        let problems = self.panels().map_or_else(|| self.pictures(), |panels| vec![panels]);
        self.titled([problems, self.table(), Vec::from_iter(self.overall()), self.all_orders()].concat())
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
                .with("pruned", (!is_stopped).then_some(run.result.counts.pruned))
        };
        self.runs().map(record).collect()
    }
}
