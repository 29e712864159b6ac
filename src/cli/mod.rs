//! The command line: arguments in, exit status out. Most commands are jobs; the rest have a file here.

mod arguments;
mod demo;
#[cfg(feature = "serve")]
mod serve;
mod support;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{ArgMatches, Command, FromArgMatches, Subcommand};

use crate::app::jobs::{JOBS, Job, job};
use crate::app::{Context, Status};
use crate::base::error::{Error, Result};
use crate::native::Desktop;

const ABOUT: &str =
    "Teach and learn heuristic search: record A*, then turn it into walkthroughs, trees, charts and handouts";

const EXAMPLES: &str = "\
Examples:
  tiletrace explain example -o example.html    step through A* in a browser
  tiletrace handout 281/_43/765 --goal spiral -o handout.pdf
  tiletrace compare                            blind search against two heuristics
  tiletrace serve --open                       play the puzzle, with no flags to learn";

/// The commands that only a command line has.
#[derive(Subcommand)]
enum OwnCommand {
    /// Open the playground in a browser
    #[cfg(feature = "serve")]
    Serve(serve::Args),
    /// Fill a folder with examples of every output
    Demo(demo::Args),
    /// Copy the default templates out, to edit
    Templates(support::TemplatesArgs),
    /// Print a script for shell completion
    Completions(support::CompletionsArgs),
    /// Print the man page
    Man(support::ManArgs),
}

fn command() -> Command {
    command_for(None)
}

/// To declare every subcommand takes longer than most searches, so it is done only if no job is `named`.
fn command_for(named: Option<&Job>) -> Command {
    let subcommand = |job: &Job| {
        let arguments: Vec<_> = (job.declarations)().iter().enumerate().map(arguments::argument).collect();
        Command::new(job.name).about(job.about).after_help(job.details).args(arguments)
    };
    let command = match named {
        Some(job) => Command::new("tiletrace").subcommand(subcommand(job)),
        None => OwnCommand::augment_subcommands(Command::new("tiletrace").subcommands(JOBS.iter().map(subcommand))),
    };
    command
        .version(env!("CARGO_PKG_VERSION"))
        .about(ABOUT)
        .after_help(EXAMPLES)
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn run(matches: &ArgMatches, context: &mut Context<'_>) -> Result<Status> {
    if let Some((job, own)) = matches.subcommand().and_then(|(name, own)| Some((job(name)?, own))) {
        return job.run(&arguments::values(&(job.declarations)(), own), context);
    }
    match OwnCommand::from_arg_matches(matches).map_err(Error::input)? {
        #[cfg(feature = "serve")]
        OwnCommand::Serve(args) => args.run(context),
        OwnCommand::Demo(args) => args.run(context),
        OwnCommand::Templates(args) => args.run(context),
        OwnCommand::Completions(args) => args.run(context),
        OwnCommand::Man(args) => args.run(context),
    }
}

/// Runs the `tiletrace` command.
#[must_use]
pub fn main() -> ExitCode {
    ExitCode::from(run_command(std::env::args_os().collect()))
}

/// Runs the command with these arguments, of which the first is its name, and gives its exit status.
/// It takes over the process's signals, and may end the process.
#[must_use]
pub fn run_command(arguments: Vec<OsString>) -> u8 {
    let named = arguments.get(1).and_then(|name| job(name.to_str()?));
    let matches = command_for(named).get_matches_from(arguments);
    if matches.subcommand_name() != Some("serve") {
        crate::native::clean_up_when_interrupted();
    }
    let host = Desktop::default();
    let mut context = Context::new(&host);
    let result = run(&matches, &mut context);
    let mut said = std::collections::HashSet::new();
    context.notes.iter().filter(|&note| said.insert(note)).for_each(|note| tell("note", &note.to_string()));
    match result {
        Ok(status) => status as u8,
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => 0,
        Err(error) => {
            tell("error", &error.to_string());
            if matches!(error, Error::Limit(_)) { Status::Stopped as u8 } else { 2 }
        }
    }
}

/// A message may quote the user's text, which must not be able to drive the terminal.
fn tell(kind: &str, message: &str) {
    _ = writeln!(std::io::stderr(), "{kind}: {}", crate::typeset::prose::harmless(message));
}
