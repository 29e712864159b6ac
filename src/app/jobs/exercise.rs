//! Make fresh problems, with worksheets and keys.

use std::path::{Path, PathBuf};

use super::{Job, Perform};
use crate::app::handout::{bound, exam_paper, key_document, short_keys, worked_key, worksheet_document};
use crate::app::input::read_exercise_files;
use crate::app::option_files::read_runs;
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::note::remark;
use crate::base::options::{options, value};
use crate::base::words::counted;
use crate::problems::{Notation, Options, ProblemFile};
use crate::study::exercise::{Exercise, ExerciseOptions};
use crate::study::runs::Runs;
use crate::trace::Replay;
use crate::typeset::document::{Document, Quiz};
use crate::typeset::export::Format;
use crate::typeset::prose::{Prose, prose};
use crate::typeset::records::{Record, write_records};
use crate::views::Look;
use crate::views::report::exam::Exam;
use crate::views::report::worksheet::room_for;

pub(super) const JOB: Job = Job::new::<Request>("exercise", "Make fresh problems, with worksheets and keys", DETAILS);

const DETAILS: &str = "\
Writes a worksheet and a key for each problem, both again bound into one file each, and index.csv.

With --runs, each problem is a variant of an exam question that asks for every one of those searches.

Examples:
  tiletrace exercise --seed 7 --count 3 --expansions 5..8 -o boards
  tiletrace exercise --graphs admissible --count 2 --no-ties -o graphs
  tiletrace exercise --graphs --count 4 --course exam --runs bfs,dfs,ucs,greedy,astar -o exam";

options! {
    struct Request {
        problems: ExerciseOptions,
        /// Make variants of an exam question that asks for each of these searches, as in bfs,dfs,ucs,greedy,astar
        runs: Option<Runs> = value("LIST").list(),
        options: Options,
        /// The folder to write into [default: exercises]
        output: Option<PathBuf> = value("DIR").under("Output").short('o'),
        /// pdf, html or tex; or a quiz for moodle, or qti for Canvas [default: pdf]
        format: Option<String> = value("FORMAT").under("Output"),
        look: LookOptions,
    }
}

/// What goes into the folder, by the names of the files.
#[derive(Default)]
struct Contents {
    documents: Vec<(String, Document)>,
    files: Vec<(String, Vec<u8>)>,
    /// As in `3 problems with worksheets and keys`.
    summary: String,
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let (host, folder) = (context.host, self.output.take().unwrap_or_else(|| "exercises".into()));
        let output = OutputOptions { output: None, format: self.format.take() }.for_folder(&folder);
        let format = output.format(&[Format::Pdf, Format::Html, Format::Tex, Format::Moodle, Format::Qti], host)?;
        let look = self.look.look(&output, format, context)?;
        read_exercise_files(&mut self.options, Path::new(""), host)?;
        Runs::refuse_beside_algorithm(self.runs.as_ref(), &self.options)?;
        let is_quiz = Format::QUIZZES.contains(&format);
        let contents = match read_runs(self.runs.as_ref(), Path::new(""), host)?.or(is_quiz.then(Runs::only_own)) {
            Some(runs) => self.exam(&runs, &look, format, context)?,
            None => self.exercises(look.notation(format), context)?,
        };

        // A quiz comes with a key, to check it against.
        let format = if is_quiz { Format::Html } else { format };
        let progress = host.progress("Writing", Some(contents.documents.len() as u64));
        let sheets = contents.documents.into_iter().map(|(name, document)| {
            let mut bytes = Vec::new();
            context.notes.extend(look.exporter.document(document, format, &mut bytes)?);
            progress.advance(1);
            Ok((format!("{name}.{format}"), bytes))
        });
        host.write_folder(&folder, "exercise", &mut sheets.chain(contents.files.into_iter().map(Ok)))?;
        context.notes.push(remark!("wrote {} to {}", contents.summary, folder.display()));
        Ok(Status::Done)
    }
}

impl Request {
    fn exercises(&self, notation: Notation, context: &mut Context<'_>) -> Result<Contents> {
        let exercises = self.problems.make(&self.options, context.host, &mut context.notes)?;
        let mut files: Vec<_> = exercises.iter().filter_map(|it| problem_file(&it.id, it.file.as_ref())).collect();
        files.push(table_file(
            "index.csv",
            &exercises.iter().map(|it| index_record(&it.id, &it.replay)).collect::<Vec<_>>(),
        )?);
        Ok(Contents {
            documents: documents(&exercises, *self.problems.expansions().end(), notation)?,
            files,
            summary: format!("{} with worksheets and keys", counted(exercises.len(), "problem")),
        })
    }

    fn exam(&self, runs: &Runs, look: &Look, format: Format, context: &mut Context<'_>) -> Result<Contents> {
        let variants = self.problems.make_variants(runs, &self.options, context.host, &mut context.notes)?;
        let exams: Vec<(Prose, Exam<'_>)> = variants
            .iter()
            .map(|it| (prose!("Variant {}", it.id), Exam::new(&it.question, look.notation(format))))
            .collect();
        let each = || variants.iter().map(|variant| variant.id.as_str()).zip(&exams);
        let answers: Vec<Record> = each().flat_map(|(id, (_, exam))| exam.records(id)).collect();
        let index = variants.iter().map(|it| index_record(&it.id, it.question.main_search()));
        let mut contents = Contents::default();
        contents.files.extend(variants.iter().filter_map(|it| problem_file(&it.id, it.file.as_ref())));
        contents
            .files
            .extend([table_file("answers.csv", &answers)?, table_file("index.csv", &index.collect::<Vec<_>>())?]);
        contents.documents.push(("keys".into(), short_keys(&exams)));
        let count = counted(variants.len(), "variant");
        if Format::QUIZZES.contains(&format) {
            let questions = exams.iter().map(|(title, exam)| exam.quiz_question(title.clone()));
            let (quiz, mut bytes) =
                (Quiz { title: "Search".into(), questions: questions.collect::<Result<_>>()? }, Vec::new());
            context.notes.extend(look.exporter.quiz(&quiz, format, &mut bytes)?);
            let name = if format == Format::Moodle { "moodle.xml" } else { "qti.zip" };
            contents.files.push((name.into(), bytes));
            return Ok(Contents { summary: format!("{name}, a quiz of {count}, and its key"), ..contents });
        }
        let papers = exams.iter().map(|(title, exam)| exam_paper(exam, title.clone())).collect();
        let keys = each().map(|(id, (_, exam))| worked_key(exam, prose!("Worked key to variant {id}")));
        let ids: Vec<&str> = each().map(|(id, _)| id).collect();
        contents.documents.extend(singly_and_bound(&ids, papers, "worksheet", ["worksheets", "Worksheets"]));
        contents.documents.extend(singly_and_bound(
            &ids,
            keys.collect::<Result<_>>()?,
            "key",
            ["worked-keys", "Worked keys"],
        ));
        Ok(Contents { summary: format!("{count} with worksheets and keys"), ..contents })
    }
}

fn problem_file(id: &str, file: Option<&ProblemFile>) -> Option<(String, Vec<u8>)> {
    file.map(|file| (format!("{id}.{}", file.extension), file.text.clone().into_bytes()))
}

fn table_file(name: &str, records: &[Record]) -> Result<(String, Vec<u8>)> {
    let mut bytes = Vec::new();
    write_records(records, &mut bytes)?;
    Ok((name.into(), bytes))
}

/// Each document under its id and `kind`, and then all of them as one, with this name and title.
fn singly_and_bound(
    ids: &[&str],
    documents: Vec<Document>,
    kind: &str,
    [name, title]: [&str; 2],
) -> Vec<(String, Document)> {
    let mut all: Vec<_> = ids.iter().map(|id| format!("{id}-{kind}")).zip(documents.clone()).collect();
    all.push((name.into(), bound(title, documents)));
    all
}

/// Each worksheet and key, and all of each bound into one, with the names of their files.
fn documents(exercises: &[Exercise], most_expansions: usize, notation: Notation) -> Result<Vec<(String, Document)>> {
    // Every sheet has the same room, so that none gives its length away.
    let most_taken = exercises.iter().map(|it| it.replay.result().counts.taken as usize).max().unwrap_or(0);
    let room = room_for(most_taken.max(most_expansions + 1));
    let sheet = |it: &Exercise| worksheet_document(&it.replay, &format!("Problem {}", it.id), room, notation);
    let key = |it: &Exercise| key_document(&it.replay, &format!("Key to problem {}", it.id), notation);
    let ids: Vec<&str> = exercises.iter().map(|exercise| exercise.id.as_str()).collect();
    let mut all =
        singly_and_bound(&ids, exercises.iter().map(sheet).collect(), "worksheet", ["worksheets", "Worksheets"]);
    all.extend(singly_and_bound(&ids, exercises.iter().map(key).collect::<Result<_>>()?, "key", ["keys", "Keys"]));
    Ok(all)
}

fn index_record(id: &str, replay: &Replay) -> Record {
    let result = replay.result();
    let goal = replay.setup().problem.goals().join(" ");
    Record::default()
        .with("id", id)
        .with("start", replay.start())
        .with("goal", goal)
        .with_exact("cost", result.solution.as_ref().map(|solution| solution.cost))
        .with("expanded", result.counts.expanded)
}
