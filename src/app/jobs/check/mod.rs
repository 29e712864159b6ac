//! Mark an order of expansion or a path, for one student or a class.

mod submissions;

use std::path::{Path, PathBuf};

use self::submissions::{Folder, Submission, stem};
use super::{Job, Perform};
use crate::app::context::ProblemOptions;
use crate::app::output::{LookOptions, ResultOptions};
use crate::app::{Context, Status};
use crate::base::error::{Result, refuse};
use crate::base::host::{Entry, Host, name_of};
use crate::base::note::{Note, remark};
use crate::base::options::{Switch, options, switch, value};
use crate::base::parallel::map_all;
use crate::base::words::{counted, listed};
use crate::problems::MoveNames;
use crate::study::marking::{Expect, Marker, Question};
use crate::typeset::document::Document;
use crate::typeset::export::Format;
use crate::typeset::prose::plain;
use crate::typeset::records::{Record, write_json, write_records};
use crate::views::Look;
use crate::views::report::marking::{Class, Handed, Row, Student, document, record};

pub(super) const JOB: Job =
    Job::new::<Request>("check", "Mark an order of expansion or a path, and say why it is wrong", DETAILS);

const DETAILS: &str = "\
An answer lists states in the order expanded, the start first, each with g=, h= and f= if it likes.
Any tied node is accepted unless --tie-break or a course names a rule. For a file of one board a line,
each student has a folder of 1.txt, 2.txt and so on. Formats: txt, json, gradescope; for a folder, csv too.
Exit status: 0 right, 1 wrong (for a folder: any answer wrong, missing or unreadable), 2 bad input.

Examples:
  tiletrace check example --answer answer.txt
  tiletrace check example --tie-break fifo --answer submissions -o marks.csv --feedback feedback";

options! {
    struct Request {
        problem: ProblemOptions,
        /// The answer, - for standard input, or a folder of answers
        answer: Option<PathBuf> = value("FILE").required(),
        /// What the answer gives [default: order]
        expect: Option<Expect> = value("WHAT"),
        /// Accept any tied node, even if a course names a tie-break
        any_tie: Switch = switch(),
        output: ResultOptions,
        /// Also write a page for each student into this folder
        feedback: Option<PathBuf> = value("DIR").under("Output"),
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let (host, answer) = (context.host, self.answer.take().unwrap_or_default());
        let is_folder = host.entry(&answer) == Some(Entry::Folder);
        let formats = [Format::Csv, Format::Text, Format::Json, Format::Gradescope];
        let format = self.output.format(&formats[usize::from(!is_folder)..], host)?;
        let look = self.look.look(&self.output.to, format, context)?;
        // Here the naming of moves decides how a path is read, whatever the format.
        context.notes.retain(|note| note.idle_option() != Some("name-moves"));
        if self.problem.input == ["-"] && answer == Path::new("-") {
            refuse!("the problem and the answer cannot both come from standard input");
        }
        let questions = self.questions(&look, context)?;
        let students = if is_folder {
            let folder = Folder {
                path: &answer,
                output: self.output.to.output.as_deref(),
                feedback: self.feedback.as_deref(),
                host,
            };
            let submissions = if questions.len() > 1 {
                folder.for_set(questions.len(), &mut context.notes)?
            } else {
                folder.for_one_problem()?
            };
            if format == Format::Gradescope && submissions.len() > 1 {
                refuse!(
                    "Gradescope takes the results of one student, and {} holds {}",
                    answer.display(),
                    counted(submissions.len(), "student")
                );
            }
            mark_all(&questions, submissions, &folder)?
        } else {
            vec![mark_one(&questions, &answer, host)?]
        };
        let wordings = questions.iter().map(|question| look.wording(&question.setup, format)).collect();
        let class = Class { questions: &questions, wordings, students };
        if let Some(folder) = &self.feedback {
            write_feedback(&class, folder, &look, context)?;
        }
        self.write(&class, is_folder, format, &look, context)?;
        Ok(if class.is_all_right() { Status::Done } else { Status::No })
    }
}

impl Request {
    fn questions(&mut self, look: &Look, context: &mut Context<'_>) -> Result<Vec<Question>> {
        let inputs = context.read_set(&self.problem.input.join(" "), &mut self.problem.options)?;
        let (given, expect) = (&self.problem.options, self.expect.unwrap_or(Expect::Order));
        context.notes.extend(given.max_expansions.map(|_| Note::no_effect("max-expansions", "on marking")));
        let idle = [
            ("algorithm", given.algorithm.is_some()),
            ("tie-break", given.tie_break.is_some()),
            ("any-tie", self.any_tie.is_on()),
        ];
        for (flag, _) in idle.into_iter().filter(|&(_, is_given)| is_given && expect == Expect::Path) {
            context.notes.push(Note::no_effect(flag, "on marking a path, which must be a cheapest one"));
        }
        let (is_set, mut questions) = (inputs.len() > 1, Vec::new());
        for input in inputs {
            let (source, mut options) = input.with_own_options(given)?;
            // A log always names a tie-break, but only one given here or by a course is held to.
            let named = given.tie_break.or(options.course_conventions(&source)?.tie_break);
            options.tie_break = named.filter(|_| !self.any_tie.is_on());
            let mut notes = Vec::new();
            let setup = options.resolve(&source, &mut notes)?;
            notes.retain(|note| !context.notes.contains(note));
            context.notes.extend(notes);
            if setup.problem.is_known_unsolvable() {
                let which = if is_set { format!(" for problem {}", questions.len() + 1) } else { String::new() };
                let why = plain(&look.wording(&setup, Format::Text).failure(&setup.solve(context.host)?));
                refuse!("there is no search to mark{which}. {why}");
            }
            let move_names = look.move_names.unwrap_or(MoveNames::Blank);
            questions.push(Question { source, options, setup, expect, move_names });
        }
        Ok(questions)
    }

    fn write(
        &self,
        class: &Class<'_>,
        is_folder: bool,
        format: Format,
        look: &Look,
        context: &mut Context<'_>,
    ) -> Result<Status> {
        let (student, question, wording) = (&class.students[0], &class.questions[0], &class.wordings[0]);
        let handed = &student.rows[0].handed;
        self.output.to.write(context, |out| {
            match (format, handed) {
                (Format::Gradescope, _) => write_json(&class.gradescope(student, |page| as_text(page, look))?, out)?,
                (Format::Csv, _) => write_records(&class.records(), out)?,
                (Format::Json, _) if is_folder => write_json(&class.records(), out)?,
                (Format::Json, _) => write_json(&record(Record::default(), question, wording, handed), out)?,
                (_, Handed::Marked(marked)) if !is_folder => {
                    return look.exporter.document(document(question, wording, marked), format, out);
                }
                _ => return look.exporter.document(class.totals(), format, out),
            }
            Ok(Vec::new())
        })
    }
}

fn as_text(page: Document, look: &Look) -> Result<String> {
    let mut bytes = Vec::new();
    look.exporter.document(page, Format::Text, &mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn write_feedback(class: &Class<'_>, folder: &Path, look: &Look, context: &mut Context<'_>) -> Result<()> {
    let page =
        |student: &Student| Ok((format!("{}.txt", student.name), as_text(class.feedback(student), look)?.into_bytes()));
    context.host.write_folder(folder, "feedback", &mut class.students.iter().map(page))?;
    context.notes.push(remark!(
        "wrote feedback for {} to {}",
        counted(class.students.len(), "student"),
        folder.display()
    ));
    Ok(())
}

/// Here an answer that cannot be read is an error.
fn mark_one(questions: &[Question], answer: &Path, host: &dyn Host) -> Result<Student> {
    let [question] = questions else {
        refuse!(
            "the input is a set of {0} problems, so --answer must be a folder that holds 1.txt to {0}.txt",
            questions.len()
        );
    };
    let text = host.text(answer)?;
    let marked = Marker::new(question, host)?.mark(&text).map_err(|error| error.at(name_of(answer)))?;
    let row = Row { problem: 0, file: Some(name_of(answer)), handed: Handed::Marked(marked) };
    Ok(Student { name: stem(answer), rows: vec![row] })
}

/// Marks one problem at a time, so that its tables and its verdicts serve the whole class.
fn mark_all(questions: &[Question], submissions: Vec<Submission>, folder: &Folder<'_>) -> Result<Vec<Student>> {
    let host = folder.host;
    let count = submissions.iter().map(|submission| submission.answers.len() as u64).sum();
    let progress = host.progress("answers marked", Some(count));
    let (mut students, mut answers) = (Vec::new(), vec![Vec::new(); questions.len()]);
    for Submission { student, answers: own } in submissions {
        own.into_iter().for_each(|(problem, files)| answers[problem].push((students.len(), files)));
        students.push(Student { name: student, rows: Vec::new() });
    }
    for (problem, (question, answers)) in questions.iter().zip(answers).enumerate() {
        let marker = Marker::new(question, host)?;
        let rows: Vec<(usize, Row)> = map_all(host, answers, |(student, files): (usize, Vec<PathBuf>)| {
            let row = Row {
                problem,
                file: files.first().map(|file| folder.name_of(file)),
                handed: handed(&marker, &files, folder),
            };
            progress.advance(1);
            (student, row)
        });
        rows.into_iter().for_each(|(student, row)| students[student].rows.push(row));
    }
    Ok(students)
}

fn handed(marker: &Marker<'_>, files: &[PathBuf], folder: &Folder<'_>) -> Handed {
    match files {
        [] => Handed::Nothing,
        [file] => {
            let marked =
                folder.host.text(file).and_then(|text| marker.mark(&text).map_err(|error| error.at(file.display())));
            marked.map_or_else(|error| Handed::Unreadable(error.to_string()), Handed::Marked)
        }
        _ => {
            let names = listed(files.iter().map(|file| folder.name_of(file)), "and");
            Handed::Unreadable(format!("{names} are named for the same problem; keep one of them"))
        }
    }
}
