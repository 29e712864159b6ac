//! Works out what an INPUT is: a preset, a board as typed, or a file of any kind.

use std::io::{Cursor, Read};
use std::path::Path;

use super::option_files::read_shared_files;
use crate::base::error::{Error, Result, refuse};
use crate::base::host::{Host, STANDARD_STREAM, name_of};
use crate::base::note::Note;
use crate::base::note::remark;
use crate::base::options::{Field, OptionSet};
use crate::base::text::{looks_like_path, read_text};
use crate::problems::Notation;
use crate::problems::supplied::Supplied;
use crate::problems::tiles::{Board, Tiles, lone_goal};
use crate::problems::{Given, KINDS, Kind, Options, set_refused};
use crate::setup::{Setup, Source, kind_of, preset};
use crate::study::compare::{ProblemRuns, Run};
use crate::study::recording::record_for_drawing;
use crate::study::runs::Runs;
use crate::trace::{Replay, header_line, looks_like_log, read_log};
use crate::typeset::prose::plain;
use crate::views::narration::Wording;

/// What a job is about: a problem to search, or a search already made.
pub(crate) enum Input {
    Problem(Source),
    Log(Box<Replay>),
}

enum FileContent {
    Text(String),
    Log(Box<Replay>),
}

/// For a job that cannot take a set. `text` is the INPUT that [`read_inputs`] read these from.
pub(super) fn only_one(mut inputs: Vec<Input>, text: &str) -> Result<Input> {
    match &inputs[..] {
        [Input::Problem(first), _, ..] => {
            Err(set_refused(first.problem.kind(), inputs.len()).at(name_of(Path::new(text))))
        }
        _ => Ok(inputs.remove(0)),
    }
}

/// One problem or log, or each problem of a set, in order. Those of a set are named for the file and numbered from 1.
/// Paths are taken from `folder`. An option that names a file is replaced by what the file says.
pub(super) fn read_inputs(
    text: &str,
    folder: &Path,
    options: &mut Options,
    host: &dyn Host,
    notes: &mut Vec<Note>,
) -> Result<Vec<Input>> {
    read_shared_files(options, folder, host)?;
    let path = if text == STANDARD_STREAM { text.into() } else { folder.join(text) };
    if let Some(problem) = Supplied::by(host).and_then(|supplied| supplied.problems.get(text)) {
        return Ok(vec![Input::Problem(Source { name: Some(text.into()), problem: problem.clone() })]);
    } else if let Some(source) = preset(text) {
        source.problem.kind().read_option_files(options, folder, host)?;
        return Ok(vec![Input::Problem(source)]);
    } else if text.is_empty() || text != STANDARD_STREAM && host.entry(&path).is_none() {
        kind_of(text, options).read_option_files(options, folder, host)?;
        let missing = || Error::Input(format!("there is no file {}", path.display()));
        let typed = Source::typed(text, options, notes);
        let source = typed.map_err(|error| if looks_like_path(text) { missing() } else { error })?;
        return Ok(vec![Input::Problem(source)]);
    }
    let in_file = |error: Error| error.at(name_of(&path));
    match read_file(&path, options, host).map_err(in_file)? {
        FileContent::Log(mut replay) => {
            if let Some(choice) = &options.course {
                replay.set_words(choice.course()?.words.clone());
            }
            replay.setup().problem.kind().read_option_files(options, folder, host)?;
            Ok(vec![Input::Log(replay)])
        }
        FileContent::Text(content) => {
            let kind = kind_of(&content, options);
            kind.read_option_files(options, folder, host)?;
            let name = path.file_stem().filter(|_| text != STANDARD_STREAM).map(|stem| stem.to_string_lossy());
            Ok(named(kind.read_set(&content, options, notes).map_err(in_file)?, name.as_deref()))
        }
    }
}

fn named(problems: Vec<Given>, file: Option<&str>) -> Vec<Input> {
    let is_set = problems.len() > 1;
    let name = |number: usize| match file {
        _ if !is_set => file.map(String::from),
        Some(file) => Some(format!("{file} {number}")),
        None => Some(format!("problem {number}")),
    };
    problems
        .into_iter()
        .zip(1..)
        .map(|(problem, number)| Input::Problem(Source { name: name(number), problem }))
        .collect()
}

fn read_file(path: &Path, options: &Options, host: &dyn Host) -> Result<FileContent> {
    let (mut input, mut beginning) = (host.reader(path)?, Vec::new());
    input.by_ref().take(256).read_to_end(&mut beginning)?;
    let is_log = looks_like_log(&beginning);
    let input = Cursor::new(beginning).chain(input);
    if is_log {
        return Ok(FileContent::Log(Box::new(read_log(input, options.max_events.map(u64::from), host)?)));
    }
    let text = read_text(input)?;
    if text.trim().is_empty() {
        refuse!("it is empty");
    }
    Ok(FileContent::Text(text))
}

/// The goal, for a job that studies boards and is given no start.
pub(super) fn goal_board(options: &mut Options, folder: &Path, host: &dyn Host) -> Result<Board> {
    read_shared_files(options, folder, host)?;
    Tiles.read_option_files(options, folder, host)?;
    lone_goal(options)
}

/// As [`Kind::read_option_files`], before it is known which kind of problem will be made up.
pub(super) fn read_exercise_files(options: &mut Options, folder: &Path, host: &dyn Host) -> Result<()> {
    read_shared_files(options, folder, host)?;
    KINDS.iter().try_for_each(|kind| kind.read_option_files(options, folder, host))
}

/// The inputs named, or Easy to Worst if there are none.
pub(super) fn or_usual_problems<'a>(inputs: impl IntoIterator<Item = &'a String>) -> Vec<&'a str> {
    let named: Vec<&str> = inputs.into_iter().map(String::as_str).collect();
    if named.is_empty() { vec!["easy", "medium", "hard", "worst"] } else { named }
}

/// As [`run_for_counts`], and the runs keep their replays too if they can be drawn on their problem.
pub(super) fn run_all(
    inputs: Vec<Input>,
    runs: Option<&Runs>,
    options: &Options,
    recorded: bool,
    host: &dyn Host,
    notes: &mut Vec<Note>,
) -> Result<Vec<ProblemRuns>> {
    let mut problems = run_for_counts(inputs, runs, options, recorded, host, notes)?;
    record_for_drawing(&mut problems, host);
    Ok(problems)
}

/// Each problem gets every run, and each log is one run as it stands. With `recorded`, runs keep their replays.
pub(super) fn run_for_counts(
    inputs: Vec<Input>,
    runs: Option<&Runs>,
    options: &Options,
    recorded: bool,
    host: &dyn Host,
    notes: &mut Vec<Note>,
) -> Result<Vec<ProblemRuns>> {
    let mut all = Vec::new();
    for input in inputs {
        match input {
            Input::Problem(source) => {
                all.extend(Run::run_all(Runs::setups(runs, &source, options, notes)?, recorded, host)?)
            }
            Input::Log(replay) => all.push(Run::from_log(*replay)),
        }
    }
    notes.extend(all.iter().filter(|run| run.cost().is_none()).map(|run| {
        let method = plain(&Wording::new(&run.setup, Notation::default()).method());
        remark!("on {}, {method} found no path ({})", run.setup.label(), run.result.outcome.name())
    }));
    Ok(ProblemRuns::group(all))
}

impl Input {
    /// The log itself, or one recorded now.
    pub fn replay(self, options: &Options, host: &dyn Host, notes: &mut Vec<Note>) -> Result<Replay> {
        match self {
            Self::Problem(source) => Replay::of(&options.resolve(&source, notes)?, host),
            Self::Log(replay) => refuse_other_rules(replay.setup(), options).map(|()| *replay),
        }
    }

    /// The problem, with a log's own options under those given.
    pub fn with_own_options(self, options: &Options) -> Result<(Source, Options)> {
        match self {
            Self::Problem(source) => Ok((source, options.clone())),
            Self::Log(replay) => match replay.setup().restated() {
                Some((source, recorded)) => Ok((source, options.over(&recorded))),
                None => refuse!("this log is of a custom problem, which only the program that recorded it can search"),
            },
        }
    }
}

/// A log cannot be made to say what another search would have.
fn refuse_other_rules(recorded: &Setup, options: &Options) -> Result<()> {
    // A course gives a log only its words.
    let given = Options { max_nodes: None, max_events: None, course: None, ..options.clone() };
    let agrees = |(source, own): (Source, Options)| {
        let header =
            |options: &Options| options.resolve(&source, &mut Vec::new()).map(|setup| header_line(&setup)).ok();
        header(&own).is_some_and(|own_header| header(&given.over(&own)) == Some(own_header))
    };
    if given != Options::default() && !recorded.restated().is_some_and(agrees) {
        refuse!(
            "the input is a log of a search already made, which {} cannot change; give the problem itself instead",
            given.command_line()
        );
    }
    Ok(())
}
