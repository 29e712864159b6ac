use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result, refuse};
use crate::base::note::Note;
use crate::cli::output::{LookArgs, ResultArgs};
use crate::cli::session::{ProblemArgs, Session, Status};
use crate::setup::{AnyProblem, Watch};
use crate::study::marking::{diagnose, mark, read_answer};
use crate::typeset::export::Format;
use crate::typeset::prose::plain;
use crate::typeset::records::{Record, write_json, write_records};
use crate::views::report::marking::{Marked, marking_record};

#[derive(clap::Args)]
#[command(after_help = "\
An answer lists states in the order expanded, the start first, each with g=, h= and f= if it likes.
Any tied node is accepted unless --tie-break is given. Formats: txt, json; for a folder, csv, json.
Exit status: 0 right, 1 wrong (for a folder: any answer wrong or unreadable), 2 bad input.

Examples:
  tiletrace check example --answer answer.txt
  tiletrace check example --tie-break fifo --answer submissions -o marks.csv")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// The answer, - for standard input, or a folder of answers
    #[arg(long, value_name = "FILE", help_heading = None)]
    answer: PathBuf,
    #[command(flatten)]
    output: ResultArgs,
    #[command(flatten)]
    look: LookArgs,
}

impl Args {
    pub(in crate::cli) fn run(mut self, session: &mut Session) -> Result<Status> {
        let is_folder = self.answer.is_dir();
        let format = self.output.format(&[if is_folder { Format::Csv } else { Format::Text }, Format::Json])?;
        let look = self.look.look(Some(&self.output.to), format, session)?;
        if self.problem.input == ["-"] && self.answer == Path::new("-") {
            refuse!("the problem and the answer cannot both come from standard input");
        }
        let (source, mut options) = session.input(&mut self.problem)?.posed(&self.problem.options)?;
        // A log always names a tie-break, but only one given here is held to.
        options.tie_break = self.problem.options.tie_break;
        session
            .notes
            .extend(self.problem.options.max_expansions.map(|_| Note::no_effect("max-expansions", "on marking")));
        let setup = options.resolve(&source, &mut session.notes)?;
        let (wording, any_tie) = (look.wording(&setup, format), options.tie_break.is_none());
        if matches!(&setup.problem, AnyProblem::Puzzle(puzzle) if !puzzle.is_solvable()) {
            refuse!("there is no search to mark. {}", plain(&wording.failure(&setup.solve(&Watch::default()))));
        }
        let marked = |path: &Path, session: &Session| -> Result<Marked> {
            let claims =
                read_answer(&session.files.text(path)?, &setup.problem).map_err(|error| error.at(path.display()))?;
            let mistake = mark(&setup, &claims, any_tie)?;
            let slips = if mistake.is_some() { diagnose(&source, &options, &setup, &claims) } else { Vec::new() };
            let only_ties_differ = mistake.is_some() && !any_tie && mark(&setup, &claims, true)?.is_none();
            Ok(Marked { claims, mistake, slips, only_ties_differ })
        };
        let is_right = if is_folder {
            let (mut records, mut all_right) = (Vec::new(), true);
            for path in answers_in(&self.answer, self.output.to.output.as_deref())? {
                let result = marked(&path, session);
                all_right &= result.as_ref().is_ok_and(|marked| marked.mistake.is_none());
                let name = path.strip_prefix(&self.answer).unwrap_or(&path).to_string_lossy().replace('\\', "/");
                records.push(marking_record(
                    Record::default().with("file", name),
                    &wording,
                    result.as_ref().map_err(Error::to_string),
                ));
            }
            self.output.to.write(session, |out| {
                if format == Format::Json { write_json(&records, out) } else { write_records(&records, out) }
                    .map(|()| Vec::new())
            })?;
            all_right
        } else {
            let marked = marked(&self.answer, session)?;
            self.output.to.write(session, |out| match format {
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
fn answers_in(folder: &Path, output: Option<&Path>) -> Result<Vec<PathBuf>> {
    let entries = |folder: &Path| -> Result<Vec<PathBuf>> {
        let all = std::fs::read_dir(folder)
            .and_then(Iterator::collect::<std::io::Result<Vec<_>>>)
            .map_err(|error| Error::from(error).at(folder.display()))?;
        Ok(all
            .into_iter()
            .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
            .map(|entry| entry.path())
            .collect())
    };
    let mut paths = Vec::new();
    for path in entries(folder)? {
        paths.extend(if path.is_dir() { entries(&path).unwrap_or_else(|_| vec![path]) } else { vec![path] });
    }
    let output = output.and_then(|path| path.canonicalize().ok());
    let is_old_marks = |path: &Path| {
        path.canonicalize().ok() == output && std::fs::read(path).is_ok_and(|bytes| bytes.starts_with(b"file,correct,"))
    };
    paths.retain(|path| (path.is_file() || path.is_dir()) && !is_old_marks(path));
    paths.sort();
    if paths.is_empty() {
        refuse!("{} holds no answers", folder.display());
    }
    Ok(paths)
}
