//! Works out what an INPUT is: a preset, a board as typed, or a file of any kind.

use std::io::{Cursor, Read};
use std::path::Path;

use super::{Files, name_of, read_text};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::note::Note;
use crate::problems::tiles::{BoardError, NamedGoal, read_board};
use crate::setup::{GivenProblem, Options, Setup, Source, Watch, preset};
use crate::trace::{Replay, header_line, looks_like_log, read_log};

pub(crate) enum Input {
    Problem(Source),
    Log(Box<Replay>),
}

fn looks_like_path(text: &str) -> bool {
    let has_extension = Path::new(text)
        .extension()
        .is_some_and(|extension| extension.len() > 1 && extension.to_string_lossy().starts_with(char::is_alphabetic));
    let has_word = text.split(['/', '\\']).any(|part| {
        part.len() > 2
            && part.chars().all(|c| c.is_alphabetic() || c == '-')
            && !part.chars().all(|c| c.is_ascii_hexdigit())
    });
    !text.contains(['{', '\n']) && (has_extension || has_word && text.contains(['/', '\\']))
}

impl Files {
    /// Paths are taken from `folder`. A `--goal` that names a file is replaced by the board in it.
    pub fn input(&self, text: &str, folder: &Path, options: &mut Options, notes: &mut Vec<Note>) -> Result<Input> {
        let path = if text == "-" { text.into() } else { folder.join(text) };
        let is_file = preset(text).is_none() && !text.is_empty() && (text == "-" || path.exists());
        // The goal may give a flat board its shape, but on a graph it is a name and never a file.
        let mut for_board = options.clone();
        let goal = self.read_goal(folder, &mut for_board);
        let input = if is_file {
            self.read_input(&path, &for_board, notes).map_err(|error| error.at(name_of(&path)))?
        } else {
            let missing = || Error::Input(format!("there is no file {}", path.display()));
            Input::Problem(
                Source::typed(text, &for_board, notes)
                    .map_err(|error| if looks_like_path(text) { missing() } else { error })?,
            )
        };
        let is_board = match &input {
            Input::Problem(source) => matches!(source.posed, GivenProblem::Board { .. }),
            Input::Log(replay) => matches!(replay.setup().problem, crate::setup::AnyProblem::Puzzle(_)),
        };
        if is_board {
            goal?;
            *options = for_board;
        }
        Ok(input)
    }

    pub fn read_goal(&self, folder: &Path, options: &mut Options) -> Result<()> {
        let size = options.size;
        for goal in options.goal.iter_mut().filter(|goal| NamedGoal::from_name(goal).is_err()) {
            let path = folder.join(&goal);
            if path.is_file() {
                let text = self.text(&path)?;
                *goal = match read_board(&text, size) {
                    Ok(board) => board.in_rows("/"),
                    Err(BoardError::NeedsSize { .. }) => text,
                    Err(error) => return Err(Error::input(error).at(path.display())),
                };
            } else if looks_like_path(goal) && read_board(goal, size).is_err() {
                refuse!("there is no goal file {}", path.display());
            }
        }
        Ok(())
    }

    fn read_input(&self, path: &Path, options: &Options, notes: &mut Vec<Note>) -> Result<Input> {
        let (mut input, mut beginning) = (self.open(path)?, Vec::new());
        input.by_ref().take(256).read_to_end(&mut beginning)?;
        let is_log = looks_like_log(&beginning);
        let input = Cursor::new(beginning).chain(input);
        if is_log {
            return Ok(Input::Log(Box::new(read_log(input, options.max_events.map(u64::from))?)));
        }
        let name = path.file_stem().filter(|_| path != Path::new("-")).map(|stem| stem.to_string_lossy().into_owned());
        let text = read_text(input)?;
        if text.trim().is_empty() {
            refuse!("it is empty");
        }
        Ok(Input::Problem(Source { name, posed: GivenProblem::read(&text, Some(options), notes)? }))
    }
}

impl Input {
    /// The log itself, or one recorded now.
    pub fn replay(self, options: &Options, notes: &mut Vec<Note>) -> Result<Replay> {
        match self {
            Self::Problem(source) => Replay::of(&options.resolve(&source, notes)?, &Watch::on_terminal()),
            Self::Log(replay) => refuse_other_rules(replay.setup(), options).map(|()| *replay),
        }
    }

    /// The problem, with a log's own options under those given.
    pub fn posed(self, options: &Options) -> Result<(Source, Options)> {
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
    let given = Options { max_nodes: None, max_events: None, ..options.clone() };
    let agrees = |(source, own): (Source, Options)| {
        let header =
            |options: &Options| options.resolve(&source, &mut Vec::new()).map(|setup| header_line(&setup)).ok();
        header(&given.over(&own)) == header(&own)
    };
    if given != Options::default() && !recorded.restated().is_some_and(agrees) {
        refuse!(
            "the input is a log of a search already made, which {} cannot change; give the problem itself instead",
            given.command_line()
        );
    }
    Ok(())
}
