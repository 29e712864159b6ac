//! Set the counts of several searches side by side.

use std::io::Write;
use std::path::Path;

use super::{Job, Perform};
use crate::app::input::{Input, goal_board, or_usual_problems, run_all, run_for_counts};
use crate::app::option_files::read_runs;
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::{Result, refuse};
use crate::base::note::Note;
use crate::base::options::{Switch, options, positional, switch, value};
use crate::problems::Options;
use crate::study::compare::Metric;
use crate::study::growth::{Sampling, growth};
use crate::study::runs::Runs;
use crate::typeset::document::Document;
use crate::typeset::export::Format;
use crate::typeset::figure::Figure;
use crate::typeset::records::{Record, write_json, write_records};
use crate::views::Look;
use crate::views::report::comparison::Comparison;
use crate::views::report::growth::GrowthReport;

const CHART_WIDTH: f32 = 760.0;

pub(super) const JOB: Job = Job::new::<Request>("compare", "Set the counts of several searches side by side", DETAILS);

const DETAILS: &str = "\
Formats: txt, csv, json, md, svg, png, pdf (the chart), html (a report).

Examples:
  tiletrace compare -o chart.png
  tiletrace compare medium --runs astar:manhattan,greedy:misplaced+manhattan --metric cost
  tiletrace compare maze -o slide.png
  tiletrace compare --by-depth --depths 2..14 --samples 20";

options! {
    /// Which searches are compared, and by what.
    pub(crate) struct Compared {
        /// The searches, each as algorithm, algorithm:heuristic or algorithm:heuristic:weight, and with
        /// :width=N, :climb=WAY or :bound=COST if need be
        /// [default: bfs,astar:misplaced,astar:manhattan; on a graph ucs, greedy and astar; on a grid bfs too]
        runs: Option<Runs> = value("LIST").under("Comparison").list(),
        /// What to compare [default: expanded; by depth, generated]
        metric: Option<Metric> = value("METRIC").under("Comparison"),
    }
}

options! {
    struct Request {
        /// Presets, boards, files, sets of boards or logs [default: easy medium hard worst]
        inputs: Vec<String> = positional("INPUTS"),
        compared: Compared,
        /// On a grid, draw the chart, and not the searches side by side
        chart: Switch = switch().under("Comparison"),
        /// Compare means over random boards at each depth of solution
        by_depth: Switch = switch().under("By depth").conflicting_with("inputs"),
        sampling: Sampling,
        options: Options,
        output: OutputOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        use Format::{Csv, Html, Json, Markdown, Pdf, Png, Svg, Text};
        let format = self.output.format(&[Text, Csv, Json, Markdown, Svg, Png, Pdf, Html], context.host)?;
        let look = self.look.look(&self.output, format, context)?;
        Runs::refuse_beside_algorithm(self.compared.runs.as_ref(), &self.options)?;
        self.compared.runs = read_runs(self.compared.runs.as_ref(), Path::new(""), context.host)?;
        let met_limit = if self.by_depth.is_on() {
            self.by_depth(context, &look, format)?
        } else {
            self.side_by_side(context, &look, format)?
        };
        context
            .notes
            .extend(met_limit.then(|| "a run met a safety limit, and is shown as such; --max-nodes raises it".into()));
        Ok(if met_limit { Status::Stopped } else { Status::Done })
    }
}

impl Request {
    fn side_by_side(&mut self, context: &mut Context<'_>, look: &Look, format: Format) -> Result<bool> {
        let mut inputs = Vec::new();
        for input in or_usual_problems(&self.inputs) {
            inputs.extend(context.read_set(input, &mut self.options)?);
        }
        if inputs.iter().all(|input| matches!(input, Input::Log(_)))
            && (self.compared.runs.is_some()
                || Options { max_events: None, course: None, ..self.options.clone() } != Options::default())
        {
            refuse!(
                "a log is one search already made, which neither --runs nor a search option can change; give the \
                 problem itself instead"
            );
        }
        let run = if [Format::Csv, Format::Json].contains(&format) { run_for_counts } else { run_all };
        let problems = run(
            inputs,
            self.compared.runs.as_ref(),
            &self.options,
            format == Format::Html,
            context.host,
            &mut context.notes,
        )?;
        // A chart is what shows a metric that was asked for.
        let wants_chart = self.chart.is_on() || self.compared.metric.is_some();
        let comparison =
            Comparison::new(&problems, self.compared.metric.unwrap_or(Metric::Expanded), look.notation(format));
        let document = || if format == Format::Html { comparison.report() } else { comparison.document() };
        let figure = || {
            let slide = if wants_chart { None } else { comparison.slide() };
            slide.unwrap_or_else(|| comparison.chart(CHART_WIDTH, true))
        };
        self.output.write(context, |out| write(look, format, out, || comparison.records(), figure, document))?;
        Ok(problems.iter().flat_map(|problem| &problem.0).any(|run| run.result.outcome.safety_limit().is_some()))
    }

    fn by_depth(&mut self, context: &mut Context<'_>, look: &Look, format: Format) -> Result<bool> {
        let metric = Metric::by_depth(self.compared.metric)?;
        let goal = goal_board(&mut self.options, Path::new(""), context.host)?;
        let growth = growth(
            &goal,
            self.compared.runs.as_ref(),
            &self.options,
            &self.sampling,
            context.host,
            &mut context.notes,
        )?;
        let report = GrowthReport::new(&growth, metric, look.notation(format));
        self.output.write(context, |out| {
            write(look, format, out, || report.records(), || report.chart(CHART_WIDTH, true), || report.document())
        })?;
        Ok(growth.levels.iter().any(|level| level.met_safety_limit))
    }
}

fn write(
    look: &Look,
    format: Format,
    out: &mut dyn Write,
    records: impl Fn() -> Vec<Record>,
    chart: impl Fn() -> Figure,
    document: impl Fn() -> Document,
) -> Result<Vec<Note>> {
    match format {
        Format::Csv => write_records(&records(), out).map(|()| Vec::new()),
        Format::Json => write_json(&records(), out).map(|()| Vec::new()),
        Format::Svg | Format::Png | Format::Pdf => look.exporter.figure(&chart().padded(18.0), format, out),
        _ => look.exporter.document(document(), format, out),
    }
}
