use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::Path;

use crate::base::error::{Result, refuse};
use crate::base::note::{Note, remark};
use crate::cli::output::{LookArgs, OutputArgs};
use crate::cli::session::{Session, Status};
use crate::files::Input;
use crate::setup::{Options, Watch, choices};
use crate::study::compare::{Metric, ProblemRuns, or_usual_problems};
use crate::study::growth::{Sampling, growth};
use crate::study::runs::Runs;
use crate::typeset::document::Document;
use crate::typeset::export::Format;
use crate::typeset::figure::Figure;
use crate::typeset::prose::plain;
use crate::typeset::records::{Record, write_json, write_records};
use crate::views::Look;
use crate::views::excerpt::parse_range;
use crate::views::report::comparison::Comparison;
use crate::views::report::growth::GrowthReport;

const CHART_WIDTH: f32 = 760.0;

#[derive(clap::Args)]
#[command(after_help = "\
Formats: txt, csv, json, md, svg, png, pdf (the chart), html (a report).

Examples:
  tiletrace compare -o chart.png
  tiletrace compare medium --runs astar:manhattan,greedy:misplaced+manhattan --metric cost
  tiletrace compare --by-depth --depths 2..14 --samples 20")]
pub(crate) struct Args {
    /// Presets, boards, files or logs [default: easy medium hard worst]
    inputs: Vec<String>,
    /// The searches, each as algorithm, algorithm:heuristic or algorithm:heuristic:weight
    /// [default: bfs,astar:misplaced,astar:manhattan; on a graph ucs, greedy and astar]
    #[arg(long, value_name = "LIST", help_heading = "Comparison")]
    runs: Option<Runs>,
    /// What to compare [default: expanded; by depth, generated]
    #[arg(long, value_parser = choices::<Metric>(), ignore_case = true, help_heading = "Comparison")]
    metric: Option<Metric>,
    /// Compare means over random boards at each depth of solution
    #[arg(long, conflicts_with = "inputs", help_heading = "By depth")]
    by_depth: bool,
    /// Boards at each depth [default: 100]
    #[arg(long, value_name = "N", value_parser = at_least_one, requires = "by_depth", help_heading = "By depth")]
    samples: Option<NonZeroUsize>,
    /// Picks the boards [default: 1]
    #[arg(long, value_name = "N", requires = "by_depth", help_heading = "By depth")]
    seed: Option<u64>,
    /// The depths, as A..B [default: all]
    #[arg(long, value_name = "RANGE", value_parser = parse_range, requires = "by_depth", help_heading = "By depth")]
    depths: Option<RangeInclusive<usize>>,
    /// Take only every Nth of those depths
    #[arg(long, value_name = "N", value_parser = at_least_one, requires = "by_depth", help_heading = "By depth")]
    every: Option<NonZeroUsize>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    look: LookArgs,
}

fn at_least_one(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "it must be a whole number from 1 up")
}

impl Args {
    pub(in crate::cli) fn run(mut self, session: &mut Session) -> Result<Status> {
        use Format::{Csv, Html, Json, Markdown, Pdf, Png, Svg, Text};
        let format = self.output.format(&[Text, Csv, Json, Markdown, Svg, Png, Pdf, Html])?;
        let look = self.look.look(Some(&self.output), format, session)?;
        Runs::refuse_beside_algorithm(self.runs.as_ref(), &self.options)?;
        let met_limit = if self.by_depth {
            self.by_depth(session, &look, format)?
        } else {
            self.side_by_side(session, &look, format)?
        };
        session
            .notes
            .extend(met_limit.then(|| "a run met a safety limit, and is shown as such; --max-nodes raises it".into()));
        Ok(if met_limit { Status::Stopped } else { Status::Done })
    }

    fn side_by_side(&mut self, session: &mut Session, look: &Look, format: Format) -> Result<bool> {
        let inputs = or_usual_problems(&self.inputs).into_iter().map(|input| session.read(input, &mut self.options));
        let inputs: Vec<Input> = inputs.collect::<Result<_>>()?;
        if inputs.iter().all(|input| matches!(input, Input::Log(_)))
            && (self.runs.is_some() || Options { max_events: None, ..self.options.clone() } != Options::default())
        {
            refuse!(
                "a log is one search already made, which neither --runs nor a search option can change; give the \
                 problem itself instead"
            );
        }
        let problems = ProblemRuns::of(
            inputs,
            self.runs.as_ref(),
            &self.options,
            format == Format::Html,
            &Watch::on_terminal(),
            &mut session.notes,
        )?;
        let comparison = Comparison::new(&problems, self.metric.unwrap_or(Metric::Expanded), look.notation(format));
        let document = || if format == Format::Html { comparison.report() } else { comparison.document() };
        self.output.write(session, |out| {
            write(look, format, out, || comparison.records(), || comparison.chart(CHART_WIDTH, true), document)
        })?;
        let runs = || problems.iter().flat_map(|problem| &problem.0);
        session.notes.extend(runs().filter(|run| run.cost().is_none()).map(|run| {
            remark!(
                "on {}, {} found no path ({})",
                run.setup.label(),
                plain(&look.wording(&run.setup, Format::Text).method()),
                run.result.outcome.name()
            )
        }));
        Ok(runs().any(|run| run.result.outcome.safety_limit().is_some()))
    }

    fn by_depth(&mut self, session: &mut Session, look: &Look, format: Format) -> Result<bool> {
        let metric = Metric::by_depth(self.metric)?;
        let sampling = Sampling::new(self.samples, self.seed, self.depths.clone(), self.every);
        session.files.read_goal(Path::new(""), &mut self.options)?;
        let growth =
            growth(&self.options.lone_goal()?, self.runs.as_ref(), &self.options, sampling, &mut session.notes)?;
        let report = GrowthReport::new(&growth, metric, look.notation(format));
        self.output.write(session, |out| {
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
