//! Mark an order of expansion, and say why it is wrong.

use std::path::{Path, PathBuf};

use super::{Job, Perform};
use crate::app::context::ProblemOptions;
use crate::app::output::{LookOptions, ResultOptions};
use crate::app::{Context, Status};
use crate::base::error::{Error, Result, refuse};
use crate::base::host::{Entry, Host};
use crate::base::note::Note;
use crate::base::options::{options, value};
use crate::study::marking::{diagnose, mark, read_answer};
use crate::typeset::export::Format;
use crate::typeset::prose::plain;
use crate::typeset::records::{Record, write_json, write_records};
use crate::views::report::marking::{Marked, marking_record};

pub(super) const JOB: Job =
    Job::new::<Request>("check", "Mark an order of expansion, and say why it is wrong", DETAILS);

const DETAILS: &str = "\
An answer lists states in the order expanded, the start first, each with g=, h= and f= if it likes.
Any tied node is accepted unless --tie-break is given. Formats: txt, json; for a folder, csv, json.
Exit status: 0 right, 1 wrong (for a folder: any answer wrong or unreadable), 2 bad input.

Examples:
  tiletrace check example --answer answer.txt
  tiletrace check example --tie-break fifo --answer submissions -o marks.csv";

options! {
    struct Request {
        problem: ProblemOptions,
        /// The answer, - for standard input, or a folder of answers
        answer: Option<PathBuf> = value("FILE").required(),
        output: ResultOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let (host, answer) = (context.host, self.answer.take().unwrap_or_default());
        let is_folder = host.entry(&answer) == Some(Entry::Folder);
        let format =
            self.output.format(&[if is_folder { Format::Csv } else { Format::Text }, Format::Json], context.host)?;
        let look = self.look.look(&self.output.to, format, context)?;
        if self.problem.input == ["-"] && answer == Path::new("-") {
            refuse!("the problem and the answer cannot both come from standard input");
        }
        let (source, mut options) = context.input(&mut self.problem)?.with_own_options(&self.problem.options)?;
        // A log always names a tie-break, but only one given here is held to.
        options.tie_break = self.problem.options.tie_break;
        context
            .notes
            .extend(self.problem.options.max_expansions.map(|_| Note::no_effect("max-expansions", "on marking")));
        let setup = options.resolve(&source, &mut context.notes)?;
        let (wording, any_tie) = (look.wording(&setup, format), options.tie_break.is_none());
        if setup.problem.is_known_unsolvable() {
            refuse!("there is no search to mark. {}", plain(&wording.failure(&setup.solve(context.host)?)));
        }
        let marked = |path: &Path| -> Result<Marked> {
            let claims = read_answer(&host.text(path)?, &setup.problem).map_err(|error| error.at(path.display()))?;
            let mistake = mark(&setup, &claims, any_tie, host)?;
            let slips = if mistake.is_some() { diagnose(&source, &options, &setup, &claims, host) } else { Vec::new() };
            let only_ties_differ = mistake.is_some() && !any_tie && mark(&setup, &claims, true, host)?.is_none();
            Ok(Marked { claims, mistake, slips, only_ties_differ })
        };
        let is_right = if is_folder {
            let (mut records, mut all_right) = (Vec::new(), true);
            for path in answers_in(&answer, self.output.to.output.as_deref(), host)? {
                let result = marked(&path);
                all_right &= result.as_ref().is_ok_and(|marked| marked.mistake.is_none());
                let name = path.strip_prefix(&answer).unwrap_or(&path).to_string_lossy().replace('\\', "/");
                records.push(marking_record(
                    Record::default().with("file", name),
                    &wording,
                    result.as_ref().map_err(Error::to_string),
                ));
            }
            self.output.to.write(context, |out| {
                if format == Format::Json { write_json(&records, out) } else { write_records(&records, out) }
                    .map(|()| Vec::new())
            })?;
            all_right
        } else {
            let marked = marked(&answer)?;
            self.output.to.write(context, |out| match format {
                Format::Json => {
                    write_json(&marking_record(Record::default(), &wording, Ok(&marked)), out).map(|()| Vec::new())
                }
                _ => look.exporter.document(marked.document(&wording, any_tie), format, out),
            })?;
            marked.mistake.is_none()
        };
        Ok(if is_right { Status::Done } else { Status::No })
    }
}

/// The files in the folder and in a folder for each student, less hidden ones and an earlier run's marks.
fn answers_in(folder: &Path, output: Option<&Path>, host: &dyn Host) -> Result<Vec<PathBuf>> {
    let entries = |folder: &Path| -> Result<Vec<PathBuf>> {
        let mut all = host.list(folder).map_err(|error| error.at(folder.display()))?;
        all.retain(|path| path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.')));
        Ok(all)
    };
    let mut paths = Vec::new();
    for path in entries(folder)? {
        let is_folder = host.entry(&path) == Some(Entry::Folder);
        paths.extend(if is_folder { entries(&path).unwrap_or_else(|_| vec![path]) } else { vec![path] });
    }
    let is_old_marks =
        |path: &Path| output.is_some_and(|output| host.is_earlier_output(path, output, b"file,correct,"));
    paths.retain(|path| matches!(host.entry(path), Some(Entry::File | Entry::Folder)) && !is_old_marks(path));
    paths.sort();
    if paths.is_empty() {
        refuse!("{} holds no answers", folder.display());
    }
    Ok(paths)
}
