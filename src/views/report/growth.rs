//! Mean nodes against the depth of the solution.

use super::metric_words;
use super::run_names::{RunColours, distinct_names, shared_conventions};
use crate::base::choice::Choice;
use crate::base::words::{counted, thousands};
use crate::problems::Notation;
use crate::study::compare::Metric;
use crate::study::growth::{Explosion, Growth, Level, Means};
use crate::typeset::chart::{Frame, LineChart, Series};
use crate::typeset::document::{Block, Document, PRINT_AREA, Table};
use crate::typeset::figure::Figure;
use crate::typeset::prose::{Prose, plain, prose};
use crate::typeset::records::Record;

/// How the work of several searches grows with the depth of the solution.
pub(crate) struct GrowthReport<'a> {
    growth: &'a Growth,
    /// Expanded or generated.
    metric: Metric,
    notation: Notation,
    /// By run.
    colours: Vec<usize>,
}

impl<'a> GrowthReport<'a> {
    pub fn new(growth: &'a Growth, metric: Metric, notation: Notation) -> Self {
        Self { growth, metric, notation, colours: (0..growth.runs.len()).collect() }
    }

    /// As one of several charts in a document.
    pub fn in_colours(self, colours: &mut RunColours) -> Self {
        let colours = colours.of(&self.names().iter().zip(&self.growth.runs).collect::<Vec<_>>());
        Self { colours, ..self }
    }

    fn names(&self) -> Vec<Prose> {
        distinct_names(&self.growth.runs.iter().collect::<Vec<_>>())
    }

    pub fn conventions(&self) -> Prose {
        let Growth { samples, seed, .. } = self.growth;
        let rules = shared_conventions(&self.growth.runs.iter().collect::<Vec<_>>(), self.notation);
        prose!("{} · up to {} a depth, seed {}", rules, counted(samples, "board"), seed)
    }

    fn value(&self, means: &Means) -> f64 {
        if self.metric == Metric::Expanded { means.expanded } else { means.generated }
    }

    fn title(&self) -> Prose {
        prose!(
            "Mean {}, by depth of solution",
            metric_words::title(self.metric, &self.growth.runs[0].words).to_lowercase()
        )
    }

    pub fn chart(&self, width: f32, states_conventions: bool) -> Figure {
        let series = |(run, name): (usize, Prose)| {
            let point = |level: &Level| Some((level.depth.into(), self.value(level.means[run].as_ref()?)));
            let points: Vec<(f64, f64)> = self.growth.levels.iter().filter_map(point).collect();
            Series {
                name: plain(&name),
                style: self.colours[run],
                last_label: points.last().map(|point| thousands(point.1.round())).unwrap_or_default(),
                points,
            }
        };
        let frame = Frame {
            title: self.title(),
            subtitle: if states_conventions { self.conventions() } else { Prose::new() },
            x_title: "moves in a shortest solution".into(),
            y_title: metric_words::title(self.metric, &self.growth.runs[0].words).to_lowercase(),
            size: [width, width * 0.46],
        };
        LineChart {
            frame,
            series: self.names().into_iter().enumerate().map(series).collect(),
            counts: true,
            may_be_log: true,
        }
        .draw()
        .figure
    }

    pub fn blocks(&self) -> Vec<Block> {
        let titles = self.names().into_iter().flat_map(|name| [prose!(">{}", name), ">b*".into()]);
        let cells = |means: &Option<Means>| match means {
            Some(means) => [
                thousands(self.value(means).round()),
                means.branching_factor.map(|factor| format!("{factor:.2}")).unwrap_or_default(),
            ],
            None => ["unfinished".into(), String::new()],
        };
        let row = |level: &Level| {
            [level.depth.to_string(), thousands(level.boards)]
                .into_iter()
                .chain(level.means.iter().flat_map(cells))
                .map(Prose::from)
                .collect()
        };
        vec![
            Block::Figure(self.chart(PRINT_AREA[0], false), Prose::new()),
            Block::Table(
                Table::new([">Depth".into(), ">Boards".into()].into_iter().chain(titles))
                    .with_rows(self.growth.levels.iter().map(row)),
            ),
            Block::Aside(prose!(
                "Each count is the mean of the {}. b* is the b for which b + b² + … up to the depth equals the mean \
                 nodes generated.",
                metric_words::title(self.metric, &self.growth.runs[0].words).to_lowercase()
            )),
        ]
    }

    pub fn document(&self) -> Document {
        let mut blocks = self.blocks();
        blocks.push(Block::heading(1, "Why duplicate checks matter"));
        blocks.extend(explosion_blocks(&self.growth.explosion));
        Document { title: self.title(), subtitles: vec![self.conventions()], blocks }
    }

    pub fn records(&self) -> Vec<Record> {
        let records = self.growth.levels.iter().flat_map(|level| {
            self.growth.runs.iter().zip(&level.means).map(|(run, means)| {
                Record::default()
                    .with("depth", level.depth)
                    .with("algorithm", run.rules.algorithm.name())
                    .with("heuristic", run.heuristic_name())
                    .with_exact("weight", Some(run.rules.weight))
                    .with("boards", level.boards)
                    .with_rounded("mean_expanded", means.map(|means| means.expanded), 3)
                    .with_rounded("mean_generated", means.map(|means| means.generated), 3)
                    .with_rounded("branching_factor", means.and_then(|means| means.branching_factor), 3)
            })
        });
        records.collect()
    }
}

pub(crate) fn explosion_blocks(explosion: &Explosion) -> Vec<Block> {
    let (depth, branching) = (Explosion::DEPTH, explosion.rough_branching);
    let power: String =
        depth.to_string().bytes().filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'))).collect();
    let rough = branching.pow(depth);
    let (unit, name) = if rough >= 1_000_000_000 { (1e9, "billion") } else { (1e6, "million") };
    let rows = [
        (prose!("Rough estimate of a tree search: {branching}{power}"), rough),
        ("Tree search, counted exactly".into(), explosion.tree),
        ("Tree search that never undoes the last move".into(), explosion.without_undoing),
        (prose!("Different boards within {depth} moves"), explosion.different),
        ("All the boards that can be reached".into(), explosion.existing),
    ];
    vec![
        Block::Paragraph(prose!(
            "With about {branching} moves from each board, a blind tree search to depth {depth} makes roughly \
             {branching}{power} ≈ {:.1} {name} nodes. Nearly all are repeats. Counted from the goal board:",
            rough as f64 / unit
        )),
        Block::Table(
            Table::new([&format!("To depth {depth}"), ">Nodes"])
                .with_rows(rows.map(|(what, count)| vec![what, thousands(count).into()])),
        ),
    ]
}
