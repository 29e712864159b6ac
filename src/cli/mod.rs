//! The command line: arguments in, exit status out. Each command has a file of its own.

mod commands;
mod output;
mod session;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::commands::{
    audit, check, compare, demo, exercise, explain, handout, scramble, serve, solve, support, table, trace, tree,
};
use self::session::{Session, Status};
use crate::base::error::{Error, Result};

/// Teach and learn heuristic search: record A*, then turn it into walkthroughs, trees, charts and handouts.
#[derive(Parser)]
#[command(
    name = "tiletrace",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  tiletrace explain example -o example.html    step through A* in a browser
  tiletrace handout 281/_43/765 --goal spiral -o handout.pdf
  tiletrace compare                            blind search against two heuristics
  tiletrace serve --open                       play the puzzle, with no flags to learn"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find a solution, and show its moves and the counts
    Solve(solve::Args),
    /// Record every event of a search in a log
    Trace(trace::Args),
    /// Walk through a search step by step
    Explain(explain::Args),
    /// Tabulate the open and closed lists, a row a step
    Table(table::Args),
    /// Draw the search tree
    Tree(tree::Args),
    /// Set the counts of several searches side by side
    Compare(compare::Args),
    /// Test whether a heuristic is admissible and consistent
    Audit(audit::Args),
    /// Make a lecture handout from a problem or a lesson file
    Handout(handout::Args),
    /// Make fresh problems, with worksheets and keys
    Exercise(exercise::Args),
    /// Mark an order of expansion, and say why it is wrong
    Check(check::Args),
    /// Print random solvable boards
    Scramble(scramble::Args),
    /// Open the playground in a browser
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

impl Command {
    fn run(self, session: &mut Session) -> Result<Status> {
        match self {
            Self::Solve(args) => args.run(session),
            Self::Trace(args) => args.run(session),
            Self::Explain(args) => args.run(session),
            Self::Table(args) => args.run(session),
            Self::Tree(args) => args.run(session),
            Self::Compare(args) => args.run(session),
            Self::Audit(args) => args.run(session),
            Self::Handout(args) => args.run(session),
            Self::Exercise(args) => args.run(session),
            Self::Check(args) => args.run(session),
            Self::Scramble(args) => args.run(session),
            Self::Serve(args) => args.run(session),
            Self::Demo(args) => args.run(session),
            Self::Templates(args) => args.run(session),
            Self::Completions(args) => args.run(session),
            Self::Man(args) => args.run(session),
        }
    }
}

/// Runs the `tiletrace` command.
#[must_use]
pub fn main() -> ExitCode {
    let command = Cli::parse().command;
    if !matches!(command, Command::Serve(_)) {
        _ = ctrlc::set_handler(|| {
            crate::files::discard_unfinished();
            std::process::exit(130);
        });
    }
    let mut session = Session::default();
    let result = command.run(&mut session);
    let mut said = std::collections::HashSet::new();
    session.notes.iter().filter(|&note| said.insert(note)).for_each(|note| tell("note", &note.to_string()));
    ExitCode::from(match result {
        Ok(status) => status as u8,
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => 0,
        Err(error) => {
            tell("error", &error.to_string());
            if matches!(error, Error::Limit(_)) { Status::Stopped as u8 } else { 2 }
        }
    })
}

/// A message may quote the user's text, which must not be able to drive the terminal.
fn tell(kind: &str, message: &str) {
    _ = writeln!(std::io::stderr(), "{kind}: {}", crate::typeset::prose::harmless(message));
}
