//! Several runs of one problem side by side, each drawn on the problem.

use std::collections::BTreeSet;

use super::layout::Layout;
use super::snapshot::{Labels, path_alone, snapshot};
use crate::base::words::{counted, thousands};
use crate::problems::canvas::{CharacterLegend, Extent, Framing, Legend, Snapshot};
use crate::problems::{Description, Notation};
use crate::study::compare::{ProblemRuns, Run};
use crate::typeset::document::{Block, PRINT_AREA};
use crate::typeset::figure::{Anchor, Figure, Ink, Point, SMALLEST_TYPE, TextStyle};
use crate::typeset::prose::{Parts, Prose, bold, plain, prose, unbroken};
use crate::views::narration::Wording;

/// With its margins, this is 16 by 9.
const SLIDE: Point = [1244.0, 684.0];
const SLIDE_TYPE: f32 = 18.0;
const PAGE_TYPE: f32 = 12.0;
/// In characters.
const TERMINAL_WIDTH: usize = 92;

struct Panel<'a> {
    name: &'a Prose,
    /// Short phrases on the work done and the path found.
    facts: Vec<Prose>,
    snapshot: Snapshot<'a>,
}

/// The runs of one problem that is a canvas.
pub(crate) struct Panels<'a> {
    description: Box<dyn Description + 'a>,
    panels: Vec<Panel<'a>>,
}

impl<'a> Panels<'a> {
    /// `None` if the problem is no canvas. `start` is its start, and `names` are the runs'.
    pub fn new(problem: &'a ProblemRuns, start: &'a str, names: &'a [Prose]) -> Option<Self> {
        let description = problem.0[0].setup.problem.describe(Notation::default());
        description.canvas()?;
        let panel = |(run, name): (&'a Run, &'a Prose)| {
            let labels = Labels::usual(&Wording::new(&run.setup, Notation::default()));
            let snapshot = match &run.replay {
                Some(replay) => snapshot(replay, replay.last_step(), &labels),
                None => path_alone(start, &run.result),
            };
            Panel { name, facts: facts(problem, run), snapshot }
        };
        let mut panels: Vec<Panel<'a>> = problem.0.iter().zip(names).map(panel).collect();
        // One mark stands for all of these, so the legend has one entry for it.
        let dropped_as: BTreeSet<&str> = panels.iter().flat_map(|panel| panel.snapshot.dropped_as.clone()).collect();
        panels.iter_mut().for_each(|panel| panel.snapshot.dropped_as = dropped_as.iter().copied().collect());
        Some(Self { description, panels })
    }

    /// A figure that can stand alone. With a few runs, it has the shape of a slide.
    pub fn slide(&self, title: &Prose, conventions: &Prose) -> Figure {
        let title = TextStyle::new(24.0).bold().paragraph(title, SLIDE[0]);
        let conventions = TextStyle::new(SMALLEST_TYPE + 1.0).inked(Ink::Muted).paragraph(conventions, SLIDE[0]);
        let room = [SLIDE[0], SLIDE[1] - title.height - conventions.height - 16.0];
        let body = self.figure(room, SLIDE_TYPE);
        let mut figure = Figure::new(SLIDE[0], 0.0).described(body.description.clone());
        let spare = (room[1] - body.height).max(0.0);
        figure.append(0.0, title, Anchor::Start);
        figure.append_body(10.0 + spare / 2.0, body, Anchor::Middle);
        figure.append(6.0 + spare / 2.0, conventions, Anchor::Start);
        figure
    }

    /// For a document: a figure as wide as `width`, or characters.
    pub fn block(&self, width: f32) -> Block {
        Block::FigureOr(self.figure([width, PRINT_AREA[1] - 160.0], PAGE_TYPE), self.characters())
    }

    fn figure(&self, room: Point, type_size: f32) -> Figure {
        let Some(canvas) = self.description.canvas() else { return Figure::default() };
        let style = TextStyle::new(type_size);
        let layout =
            Layout::best(self.panels.len(), canvas.aspect(), [room[0], room[1] - style.leading() - 8.0], style);
        let framing = Framing { is_detailed: false, ..Framing::new(layout.drawing, Extent::Whole) };
        let (mut legend, mut panels) = (Legend::default(), Vec::new());
        for panel in &self.panels {
            let drawing = canvas.draw(&panel.snapshot, framing);
            legend.merge(drawing.legend);
            panels.push((panel.heading(style, layout, drawing.figure.width), drawing.figure));
        }
        let mut figure = Figure::new(room[0], 0.0).described(self.summary());
        figure.append(0.0, layout.arrange(panels), Anchor::Middle);
        figure.append(8.0, legend.figure(room[0], type_size.min(16.0), Anchor::Middle), Anchor::Middle);
        figure
    }

    /// For a reader who cannot see it.
    fn summary(&self) -> String {
        let runs = self.panels.iter().map(|panel| prose!("{}: {}.", panel.name, panel.facts.iter().joined(", ")));
        format!("Each search, drawn on the problem. {}", plain(&runs.joined(" ")))
    }

    fn characters(&self) -> Vec<Block> {
        let (mut legend, mut columns) = (CharacterLegend::default(), Vec::new());
        for panel in &self.panels {
            let drawing =
                self.description.canvas().and_then(|canvas| canvas.draw_in_characters(&panel.snapshot, Extent::Whole));
            let Some(drawing) = drawing else { return Vec::new() };
            legend.merge(drawing.legend);
            let heading = [plain(panel.name), plain(&panel.facts.iter().joined(", "))];
            columns.push(heading.into_iter().chain(drawing.lines).collect::<Vec<String>>());
        }
        let width = columns.iter().flatten().map(|line| line.trim_end().chars().count()).max().unwrap_or(0) + 3;
        let row = |columns: &[Vec<String>]| {
            let line = |number: usize| {
                columns.iter().map(|column| format!("{:width$}", column[number])).collect::<Vec<_>>().concat()
            };
            Block::Code((0..columns[0].len()).map(|number| line(number).trim_end().to_owned() + "\n").collect())
        };
        columns.chunks((TERMINAL_WIDTH / width).max(1)).map(row).chain([legend.block()]).collect()
    }
}

impl Panel<'_> {
    fn heading(&self, style: TextStyle, layout: Layout, drawing_width: f32) -> Figure {
        let width = layout.heading_width(drawing_width);
        let between = if layout.has_headings_beside { Prose::line_break() } else { ", ".into() };
        let facts = self.facts.iter().map(unbroken).joined(between);
        Figure::column(vec![style.bold().paragraph(self.name, width), style.paragraph(&facts, width)], Anchor::Start)
    }
}

fn facts(problem: &ProblemRuns, run: &Run) -> Vec<Prose> {
    let mut facts = vec![prose!("{} expanded", thousands(run.result.counts.expanded))];
    facts.push(match (run.cost(), problem.best_cost()) {
        (Some(cost), Some(best)) if cost > best => prose!("cost {}, not {}", bold(thousands(cost)), thousands(best)),
        (Some(cost), _) => prose!("cost {}", thousands(cost)),
        (None, _) if run.is_complete() => bold("no path found"),
        (None, _) => bold("stopped"),
    });
    match run.replay.as_ref().map(|replay| replay.bounds().len()) {
        None => facts.push("too many to shade".into()),
        Some(passes) => facts.extend((passes > 1).then(|| prose!("last of {}", counted(passes, "pass")))),
    }
    facts
}
