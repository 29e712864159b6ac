//! The gallery: an example of every output.

use std::path::{Path, PathBuf};

use minijinja::{Value, context};

use crate::app::{Context, Status};
use crate::base::error::{Error, Result, refuse};
use crate::base::note::remark;
use crate::native::Desktop;
use crate::native::create_folder;
use crate::typeset::export::Exporter;

const INDEX: &str = "index.html";
const TITLE: &str = "The tiletrace gallery";

const LESSONS: [(&str, &str); 2] = [
    ("lecture.toml", include_str!("../../examples/lecture.toml")),
    ("romania.toml", include_str!("../../examples/romania.toml")),
];

/// A file, what it shows, and the command that makes it.
type Exhibit = (&'static str, &'static str, &'static str);

const GALLERY: [(&str, &[Exhibit]); 6] = [
    (
        "Walkthroughs",
        &[
            ("example.html", "The worked example: A* with Manhattan distance", "explain example"),
            (
                "example-greedy.html",
                "The same board with the blank counted and g left out",
                "explain example --algorithm greedy --count-blank",
            ),
            ("romania.html", "A* on the map of Romania", "explain romania"),
            ("reopening.html", "An inconsistent heuristic reopens a node", "explain reopening"),
            ("medium-idastar.html", "IDA*, pass by pass", "explain medium --algorithm idastar"),
            ("worst.html", "All 2,263 expansions of Worst", "explain worst"),
        ],
    ),
    (
        "Trees",
        &[
            ("example-tree.svg", "The worked example", "tree example"),
            ("romania-tree.svg", "Romania, where a cheaper path replaces Bucharest", "tree romania"),
            (
                "easy-levels.svg",
                "Misplaced tiles, level by level",
                "tree easy --algorithm bfs --depth 2 --label misplaced",
            ),
            ("worst-tree.svg", "Worst, folded to its solution", "tree worst"),
        ],
    ),
    (
        "Charts",
        &[
            ("compare.svg", "Blind search, misplaced tiles and Manhattan distance", "compare"),
            ("growth.svg", "How the work grows with depth", "compare --by-depth --depths 2..28 --every 2 --samples 20"),
        ],
    ),
    (
        "Reports",
        &[
            (
                "report.html",
                "The full report, with a heuristic that overestimates",
                "compare --runs bfs,astar:misplaced,astar:manhattan,astar:misplaced+manhattan",
            ),
            (
                "audit.html",
                "What counting the blank does to Manhattan distance",
                "audit --count-blank --against misplaced",
            ),
        ],
    ),
    (
        "For print",
        &[
            ("handout.pdf", "A handout, in one command", "handout example"),
            ("lecture.pdf", "A whole lecture, from a lesson file", "handout lecture.toml"),
            ("romania.pdf", "A short lesson on Romania", "handout romania.toml"),
            ("exercises/01-worksheet.pdf", "A fresh worksheet", "exercise --seed 1 --no-ties -o exercises"),
            ("exercises/01-key.pdf", "Its worked key", "exercise --seed 1 --no-ties -o exercises"),
        ],
    ),
    (
        "Text and data",
        &[
            ("example-solution.txt", "The solution", "solve example"),
            ("example.txt", "The worked example as text", "explain example"),
            ("example.md", "The worked example as Markdown", "explain example"),
            (
                "example-greedy.txt",
                "With the blank counted and g left out",
                "explain example --algorithm greedy --count-blank",
            ),
            ("romania-table.txt", "The table that exams ask for", "table romania --entries parent"),
            ("example.jsonl", "The event log", "trace example"),
            ("example-tree.dot", "The tree, for Graphviz", "tree example.jsonl"),
            ("compare.csv", "The counts", "compare"),
        ],
    ),
];

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tiletrace demo
  tiletrace demo -o gallery")]
pub(crate) struct Args {
    /// The folder to fill
    #[arg(short, long, value_name = "DIR", default_value = "output")]
    output: PathBuf,
}

fn command_for((file, _, command): Exhibit) -> String {
    if command.contains(" -o ") { format!("tiletrace {command}") } else { format!("tiletrace {command} -o {file}") }
}

fn exhibits() -> impl Iterator<Item = Exhibit> {
    GALLERY.iter().flat_map(|(_, exhibits)| *exhibits).copied()
}

fn write_index(context: &Context<'_>) -> Result<()> {
    let exhibit =
        |exhibit: &Exhibit| context! { file => exhibit.0, about => exhibit.1, command => command_for(*exhibit) };
    let room = |(title, exhibits): &(&str, &[Exhibit])| {
        context! { title => *title, exhibits => exhibits.iter().map(exhibit).collect::<Vec<_>>() }
    };
    let (rooms, exporter): (Vec<Value>, _) = (GALLERY.iter().map(room).collect(), Exporter::default());
    context.host.write_with(Some(Path::new(INDEX)), |out| {
        exporter.templates.render("gallery.html", context! { title => TITLE, rooms }, &exporter, out)
    })
}

impl Args {
    /// An earlier gallery is replaced, but not the user's own `lecture.toml` or `handout.pdf`.
    fn refuse_to_overwrite(&self) -> Result<()> {
        let is_gallery = std::fs::read_to_string(self.output.join(INDEX)).is_ok_and(|index| index.contains(TITLE));
        let names = exhibits().map(|(file, ..)| file).chain(LESSONS.map(|(name, _)| name)).chain([INDEX]);
        match names.map(|name| self.output.join(name)).find(|path| path.exists()) {
            Some(path) if !is_gallery => {
                refuse!("{} would be overwritten; choose another folder with -o", path.display())
            }
            _ => Ok(()),
        }
    }

    /// Each exhibit is made by the very command that the index shows for it.
    pub(super) fn run(self, context: &mut Context<'_>) -> Result<Status> {
        self.refuse_to_overwrite()?;
        create_folder(&self.output)?;
        std::env::set_current_dir(&self.output)?;
        // The index comes first, so that a gallery left unfinished is still known for one.
        write_index(context)?;
        for (name, text) in LESSONS {
            context.host.write_with(Some(Path::new(name)), |out| Ok(out.write_all(text.as_bytes())?))?;
        }
        let mut commands: Vec<String> = exhibits().map(command_for).collect();
        commands.dedup();
        let progress = context.host.progress("Making the gallery", Some(commands.len() as u64));
        for command in commands {
            let matches = super::command().try_get_matches_from(command.split(' ')).map_err(Error::input)?;
            super::run(&matches, &mut Context::new(&Desktop::default())).map_err(|error| error.at(&command))?;
            progress.advance(1);
        }
        context.notes.push(remark!("open {} in a browser", self.output.join("index.html").display()));
        Ok(Status::Done)
    }
}
