//! Make fresh problems, with worksheets and keys.

use std::path::{Path, PathBuf};

use super::{Job, Perform};
use crate::app::handout::{bound, key_document, worksheet_document};
use crate::app::input::read_exercise_files;
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::note::remark;
use crate::base::options::{options, value};
use crate::base::words::counted;
use crate::problems::Notation;
use crate::problems::Options;
use crate::study::exercise::{Exercise, ExerciseOptions};
use crate::typeset::document::Document;
use crate::typeset::export::Format;
use crate::typeset::records::{Record, write_records};
use crate::views::report::worksheet::room_for;

pub(super) const JOB: Job = Job::new::<Request>("exercise", "Make fresh problems, with worksheets and keys", DETAILS);

const DETAILS: &str = "\
Writes a worksheet and a key for each problem, both again bound into one file each, and index.csv.

Examples:
  tiletrace exercise --seed 7 --count 3 --expansions 5..8 -o boards
  tiletrace exercise --graphs admissible --count 2 --no-ties -o graphs";

options! {
    struct Request {
        problems: ExerciseOptions,
        options: Options,
        /// The folder to write into [default: exercises]
        output: Option<PathBuf> = value("DIR").under("Output").short('o'),
        /// pdf, html or tex [default: pdf]
        format: Option<String> = value("FORMAT").under("Output"),
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let (host, folder) = (context.host, self.output.unwrap_or_else(|| "exercises".into()));
        let output = OutputOptions { output: None, format: self.format }.for_folder(&folder);
        let format = output.format(&[Format::Pdf, Format::Html, Format::Tex], host)?;
        let look = self.look.look(&output, format, context)?;
        read_exercise_files(&mut self.options, Path::new(""), host)?;
        let exercises = self.problems.make(&self.options, host, &mut context.notes)?;
        let documents = documents(&exercises, *self.problems.expansions().end(), look.notation(format))?;

        let progress = host.progress("Writing", Some(documents.len() as u64));
        let sheets = documents.into_iter().map(|(name, document)| {
            let mut bytes = Vec::new();
            context.notes.extend(look.exporter.document(document, format, &mut bytes)?);
            progress.advance(1);
            Ok((format!("{name}.{format}"), bytes))
        });
        let problem_files = exercises.iter().filter_map(|exercise| {
            let file = exercise.file.as_ref()?;
            Some(Ok((format!("{}.{}", exercise.id, file.extension), file.text.clone().into_bytes())))
        });
        let mut index = Vec::new();
        write_records(&exercises.iter().map(record).collect::<Vec<_>>(), &mut index)?;
        host.write_folder(
            &folder,
            "exercise",
            &mut sheets.chain(problem_files).chain([Ok(("index.csv".into(), index))]),
        )?;
        let problems = counted(exercises.len(), "problem");
        context.notes.push(remark!("wrote {problems} with worksheets and keys to {}", folder.display()));
        Ok(Status::Done)
    }
}

/// Each worksheet and key, and all of each bound into one, with the names of their files.
fn documents(exercises: &[Exercise], most_expansions: usize, notation: Notation) -> Result<Vec<(String, Document)>> {
    // Every sheet has the same room, so that none gives its length away.
    let most_taken = exercises.iter().map(|it| it.replay.result().counts.taken as usize).max().unwrap_or(0);
    let room = room_for(most_taken.max(most_expansions + 1));
    let sheet = |it: &Exercise| worksheet_document(&it.replay, &format!("Problem {}", it.id), room, notation);
    let key = |it: &Exercise| key_document(&it.replay, &format!("Key to problem {}", it.id), notation);
    let sheets: Vec<Document> = exercises.iter().map(sheet).collect();
    let keys: Vec<Document> = exercises.iter().map(key).collect::<Result<_>>()?;
    let mut all = Vec::new();
    for (kind, title, documents) in [("worksheet", "Worksheets", sheets), ("key", "Keys", keys)] {
        all.extend(exercises.iter().map(|exercise| format!("{}-{kind}", exercise.id)).zip(documents.clone()));
        all.push((format!("{kind}s"), bound(title, documents)));
    }
    Ok(all)
}

fn record(exercise: &Exercise) -> Record {
    let (replay, result) = (&exercise.replay, exercise.replay.result());
    let goal = replay.setup().problem.goals().join(" ");
    Record::default()
        .with("id", exercise.id.as_str())
        .with("start", replay.start())
        .with("goal", goal)
        .with_exact("cost", result.solution.as_ref().map(|solution| solution.cost))
        .with("expanded", result.counts.expanded)
}
