//! Runs side by side: as a table, a chart, a report and data.

use super::findings::{failure, findings, times};
use super::run_names::{distinct_names, shared_conventions};
use crate::base::choice::Choice;
use crate::base::words::{capitalized, listed, shortened, thousands};
use crate::problems::Wording;
use crate::study::compare::{Contest, Metric, Trial};
use crate::typeset::chart::{Bar, BarChart, Frame};
use crate::typeset::document::{Block, Document, PRINT_AREA, Table};
use crate::typeset::figure::{Anchor, Figure, Type};
use crate::typeset::prose::{Prose, literal, sentences};
use crate::typeset::records::Record;
use crate::views::narration::Voice;
use crate::views::profile::Profile;

pub(crate) struct Comparison<'a> {
    contests: &'a [Contest],
    metric: Metric,
    wording: Wording,
    /// By contest and trial.
    names: Vec<Vec<Prose>>,
    /// Every name once, in the order of their colours.
    series: Vec<Prose>,
}

fn problem_name(contest: &Contest) -> Prose {
    shortened(&capitalized(&literal(&contest.0[0].setup.label())), 24)
}

impl<'a> Comparison<'a> {
    pub fn new(contests: &'a [Contest], metric: Metric, wording: Wording) -> Self {
        let names: Vec<Vec<Prose>> = contests
            .iter()
            .map(|contest| distinct_names(&contest.0.iter().map(|trial| &trial.setup).collect::<Vec<_>>()))
            .collect();
        let mut series = Vec::new();
        for name in names.iter().flatten() {
            series.extend((!series.contains(name)).then(|| name.clone()));
        }
        Self { contests, metric, wording, names, series }
    }

    fn trials(&self) -> impl Iterator<Item = (&'a Contest, &'a Trial, &Prose)> {
        self.contests
            .iter()
            .zip(&self.names)
            .flat_map(|(contest, names)| contest.0.iter().zip(names).map(move |(trial, name)| (contest, trial, name)))
    }

    fn series_of(&self, name: &Prose) -> usize {
        self.series.iter().position(|known| known == name).unwrap_or_default()
    }

    pub fn conventions(&self) -> Prose {
        shared_conventions(&self.trials().map(|(_, trial, _)| &trial.setup).collect::<Vec<_>>(), self.wording)
    }

    fn shown(trial: &Trial, metric: Metric) -> Option<String> {
        if metric == Metric::Cost { trial.cost().map(thousands) } else { trial.value(metric).map(thousands) }
    }

    /// With `states_conventions`, the chart can stand alone.
    pub fn chart(&self, width: f32, states_conventions: bool) -> Figure {
        let bar = |contest: &Contest, trial: &Trial, name: &Prose| {
            let remark = match (trial.cost(), contest.best_cost()) {
                (Some(cost), Some(best)) if cost > best => {
                    format!("worse path: {}, not {}", thousands(cost), thousands(best))
                }
                _ => failure(trial).filter(|_| trial.value(self.metric).is_some()).unwrap_or_default().into(),
            };
            let label = Self::shown(trial, self.metric).unwrap_or_else(|| failure(trial).unwrap_or_default().into());
            Bar { series: self.series_of(name), value: trial.value(self.metric), label, remark }
        };
        let group = |(contest, names): (&Contest, &Vec<Prose>)| {
            (
                problem_name(contest),
                contest.0.iter().zip(names).map(|(trial, name)| bar(contest, trial, name)).collect(),
            )
        };
        let frame = Frame {
            title: format!("{}, by problem and search", self.metric.about()),
            subtitle: if states_conventions { self.conventions() } else { String::new() },
            x_title: self.metric.about().to_lowercase(),
            y_title: String::new(),
            size: [width, 0.0],
        };
        BarChart {
            frame,
            series: self.series.clone(),
            groups: self.contests.iter().zip(&self.names).map(group).collect(),
        }
        .draw()
    }

    /// The table, and the key to it.
    pub fn table(&self) -> Vec<Block> {
        let count = if self.metric == Metric::Cost { Metric::Expanded } else { self.metric };
        let has_saving = self.trials().any(|(contest, trial, _)| contest.saving(trial, count).is_some());
        let has_range = count == Metric::Expanded && self.trials().any(|(_, trial, _)| trial.tie_range.is_some());
        let row =
            |(contest, trial, name): (&Contest, &Trial, &Prose)| {
                let mark = if contest.is_dearer(trial) { "† " } else { "" };
                let mut row = vec![
                    if std::ptr::eq(trial, &raw const contest.0[0]) { problem_name(contest) } else { String::new() },
                    name.clone(),
                    trial.cost().map_or_else(
                        || failure(trial).unwrap_or_default().into(),
                        |cost| format!("{mark}{}", thousands(cost)),
                    ),
                    Self::shown(trial, count).unwrap_or_else(|| "–".into()),
                    trial.branching_factor().map(|factor| format!("{factor:.2}")).unwrap_or_default(),
                ];
                row.extend(has_saving.then(|| {
                    contest.saving(trial, count).map(|ratio| format!("{}×", times(ratio))).unwrap_or_default()
                }));
                row.extend(has_range.then(|| {
                    trial
                        .tie_range
                        .as_ref()
                        .map(|range| format!("{} to {}", thousands(range.start()), thousands(range.end())))
                        .unwrap_or_default()
                }));
                row
            };
        let count_title = format!(">{}", capitalized(&count.name().replace('-', " ")));
        let titles = ["Problem", "Search", ">Cost", &count_title, ">b*"]
            .into_iter()
            .chain(has_saving.then_some(">Saving"))
            .chain(has_range.then_some(">By ties"));
        let warning = self.unsure();
        let key = [
            (
                true,
                "b* is the effective branching factor: the b for which b + b² + … up to the solution's depth equals \
                 the nodes generated.",
            ),
            (has_saving, "Saving is the count of blind search (on a graph, uniform cost) divided by this one."),
            (
                has_range,
                "By ties, for A* with a consistent h, is the range that tie-breaking can move the count within: from \
                 the states with f < C* to those with f ≤ C*, where C* is the best cost.",
            ),
            (
                self.trials().any(|(contest, trial, _)| contest.is_dearer(trial)),
                "† marks a worse path than the best found.",
            ),
            (true, &warning),
        ];
        vec![
            Block::Table(Table::new(titles).with_rows(self.trials().map(row))),
            Block::Aside(sentences(key.iter().filter(|(applies, _)| *applies).map(|(_, text)| text))),
        ]
    }

    /// Names the runs whose path was the best found, but need not have been.
    fn unsure(&self) -> Prose {
        let is_unsure = |contest: &Contest, trial: &Trial| {
            let (voice, start) = (Voice::new(&trial.setup, self.wording), trial.setup.start().unwrap_or_default());
            let solution = trial.answer.solution.as_ref().filter(|_| !contest.is_dearer(trial));
            solution.is_some_and(|solution| !voice.guarantee(&start, solution).holds)
        };
        let about = |run: &Prose| {
            let trials = self.trials().filter(|(contest, trial, name)| *name == run && is_unsure(contest, trial));
            match &trials.map(|(contest, ..)| problem_name(contest)).collect::<Vec<_>>()[..] {
                [] => None,
                problems if problems.len() == self.contests.len() => Some(run.clone()),
                problems => Some(format!("{run} on {}", listed(problems, "and"))),
            }
        };
        let runs: Vec<Prose> = self.series.iter().filter_map(about).collect();
        if runs.is_empty() { Prose::new() } else { format!("Not sure to find the best path: {}.", runs.join("; ")) }
    }

    /// The chart, where the format shows one, and the table.
    pub fn summary(&self) -> Vec<Block> {
        let chart = self.chart(PRINT_AREA[0], false);
        let chart = chart.fits(PRINT_AREA).then_some(Block::Figure(chart, Prose::new()));
        chart.into_iter().chain(self.table()).collect()
    }

    /// The summary with its findings, for the playground.
    pub fn race(&self) -> Vec<Block> {
        let findings =
            self.contests.iter().zip(&self.names).map(|(contest, names)| Block::bullets(findings(contest, names)));
        self.summary().into_iter().chain(findings).chain([Block::Aside(self.conventions())]).collect()
    }

    pub fn document(&self) -> Document {
        Document {
            title: format!("{}, compared", self.metric.about()),
            subtitles: vec![self.conventions()],
            blocks: self.table(),
        }
    }

    pub fn report(&self) -> Document {
        let mut blocks = vec![Block::Figure(self.chart(860.0, false), Prose::new())];
        blocks.extend(self.table());
        for (contest, names) in self.contests.iter().zip(&self.names) {
            blocks.extend([Block::Heading(1, problem_name(contest)), Block::bullets(findings(contest, names))]);
            let profiles: Vec<Figure> =
                contest.0.iter().zip(names).map(|(trial, name)| self.profile(trial, name)).collect();
            let per_row = if profiles.len() == 4 { 2 } else { 3 };
            let mut profiles = profiles.into_iter().peekable();
            while profiles.peek().is_some() {
                blocks.push(Block::Figure(Figure::row(profiles.by_ref().take(per_row), 16.0), Prose::new()));
            }
        }
        Document { blocks, ..self.document() }
    }

    fn profile(&self, trial: &Trial, name: &Prose) -> Figure {
        let width = if self.series.len() == 4 { 420.0 } else { 276.0 };
        let mut figure = Type::new(14.0).bold().paragraph(name, width);
        match trial.replay.as_ref().filter(|replay| replay.expansion_count() > 0) {
            Some(replay) => {
                let profile = Profile::new(
                    &Voice::new(&trial.setup, self.wording),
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
                Type::new(12.0).paragraph(
                    if trial.answer.counts.expanded == 0 {
                        "Nothing was expanded."
                    } else {
                        "Too long to record and plot."
                    },
                    width,
                ),
                Anchor::Start,
            ),
        }
        figure.described(format!("{name}: f and the open list over time, and the nodes expanded by g and h."))
    }

    pub fn records(&self) -> Vec<Record> {
        let record = |(contest, trial, _): (&Contest, &Trial, &Prose)| {
            let (setup, is_stopped) = (&trial.setup, matches!(trial.answer.outcome, crate::search::Outcome::Limit(_)));
            let record = Record::default()
                .with("problem", setup.label())
                .with("algorithm", setup.rules.algorithm.name())
                .with("heuristic", setup.heuristic_name())
                .with_cost("weight", Some(setup.rules.weight))
                .with("outcome", trial.answer.outcome.name())
                .with_cost("cost", trial.cost());
            let record = trial
                .answer
                .counts
                .named()
                .into_iter()
                .fold(record, |record, (name, count)| record.with(name, (!is_stopped).then_some(count)));
            record
                .with_rounded("branching_factor", trial.branching_factor(), 3)
                .with_rounded("saving", contest.saving(trial, self.metric), 3)
                .with("worse_than_best", contest.is_dearer(trial))
                .with("expanded_at_least", trial.tie_range.as_ref().map(|range| *range.start()))
                .with("expanded_at_most", trial.tie_range.as_ref().map(|range| *range.end()))
        };
        self.trials().map(record).collect()
    }
}
