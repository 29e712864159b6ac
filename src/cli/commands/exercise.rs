use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use crate::app::handout::{bound, key_document, worksheet_document};
use crate::base::error::Result;
use crate::base::note::remark;
use crate::cli::output::{LookArgs, OutputArgs};
use crate::cli::session::{Session, Status};
use crate::files::create_folder;
use crate::progress::Progress;
use crate::setup::{AnyProblem, Options, choices};
use crate::study::exercise::{Estimates, Exercise, Request};
use crate::typeset::export::Format;
use crate::typeset::records::{Record, write_records};
use crate::views::excerpt::parse_range;
use crate::views::report::worksheet::room_for;

#[derive(clap::Args)]
#[command(after_help = "\
Writes a worksheet and a key for each problem, both again bound into one file each, and index.csv.

Examples:
  tiletrace exercise --seed 7 --count 3 --expansions 5..8 -o boards
  tiletrace exercise --graphs admissible --count 2 --no-ties -o graphs")]
pub(crate) struct Args {
    /// Picks the problems; the same seed gives the same set
    #[arg(long, value_name = "N", default_value_t = Request::default().seed)]
    seed: u64,
    /// How many problems
    #[arg(long, value_name = "K", default_value_t = Request::default().count)]
    count: usize,
    /// How many expansions each takes, both ends included [default: 4..7]
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    expansions: Option<RangeInclusive<usize>>,
    /// Only problems with no tie to break, so that there is one right answer
    #[arg(long)]
    no_ties: bool,
    /// Make weighted graphs with this kind of h, instead of boards
    #[arg(
        long,
        value_name = "H",
        num_args = 0..=1,
        default_missing_value = "consistent",
        value_parser = choices::<Estimates>(),
        ignore_case = true
    )]
    graphs: Option<Estimates>,
    #[command(flatten)]
    options: Options,
    /// The folder to write into
    #[arg(short, long, value_name = "DIR", default_value = "exercises", help_heading = "Output")]
    output: PathBuf,
    /// pdf, html or tex [default: pdf]
    #[arg(long, help_heading = "Output")]
    format: Option<String>,
    #[command(flatten)]
    look: LookArgs,
}

impl Args {
    pub(in crate::cli) fn run(mut self, session: &mut Session) -> Result<Status> {
        let format = OutputArgs { output: Some(self.output.join("sheet")), format: self.format }.format(&[
            Format::Pdf,
            Format::Html,
            Format::Tex,
        ])?;
        let look = self.look.look(None, format, session)?;
        session.files.read_goal(Path::new(""), &mut self.options)?;
        let expansions = self.expansions.unwrap_or(Request::default().expansions);
        let request =
            Request { seed: self.seed, count: self.count, expansions, no_ties: self.no_ties, graphs: self.graphs };
        let exercises = request.make(&self.options, &mut session.notes)?;

        // Every sheet has the same room, so that none gives its length away.
        let most_taken =
            exercises.iter().map(|exercise| exercise.replay.result().counts.taken as usize).max().unwrap_or(0);
        let room = room_for(most_taken.max(request.expansions.end() + 1));
        let (notation, progress) = (look.notation(format), Progress::bar("Writing", 2 * exercises.len() as u64));
        let sheets: Vec<_> = exercises
            .iter()
            .map(|it| worksheet_document(&it.replay, &format!("Problem {}", it.id), room, notation))
            .collect();
        let keys = exercises
            .iter()
            .map(|it| key_document(&it.replay, &format!("Key to problem {}", it.id), notation))
            .collect::<Result<Vec<_>>>()?;

        create_folder(&self.output)?;
        let path = |name: &str| self.output.join(name);
        for (kind, title, documents) in [("worksheet", "Worksheets", sheets), ("key", "Keys", keys)] {
            let singles = exercises
                .iter()
                .zip(documents.clone())
                .map(|(exercise, document)| (format!("{}-{kind}", exercise.id), document));
            for (name, document) in singles.chain([(format!("{kind}s"), bound(title, documents))]) {
                session.notes.extend(session.files.write(Some(&path(&format!("{name}.{format}"))), |out| {
                    look.exporter.document(document, format, out)
                })?);
                progress.advance(1);
            }
        }
        for (id, dot) in exercises.iter().filter_map(|exercise| Some((&exercise.id, exercise.dot.as_ref()?))) {
            session.files.write(Some(&path(&format!("{id}.dot"))), |out| Ok(out.write_all(dot.as_bytes())?))?;
        }
        session.files.write(Some(&path("index.csv")), |out| {
            write_records(&exercises.iter().map(record).collect::<Vec<_>>(), out)
        })?;
        session.notes.push(remark!(
            "wrote {} with worksheets and keys to {}",
            crate::base::words::counted(exercises.len(), "problem"),
            self.output.display()
        ));
        session.notes.extend(session.files.leftovers_in(&self.output).map(Into::into));
        Ok(Status::Done)
    }
}

fn record(exercise: &Exercise) -> Record {
    let (replay, result) = (&exercise.replay, exercise.replay.result());
    let goal =
        if let AnyProblem::Puzzle(puzzle) = &replay.setup().problem { puzzle.goal.to_string() } else { "G".into() };
    Record::default()
        .with("id", exercise.id.as_str())
        .with("start", replay.start())
        .with("goal", goal)
        .with_exact("cost", result.solution.as_ref().map(|solution| solution.cost))
        .with("expanded", result.counts.expanded)
}
