//! The gallery: an example of every output.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use minijinja::{Value, context};

use crate::app::{Context, Status};
use crate::base::error::{Error, Result};
use crate::base::memory_files::MemoryFiles;
use crate::base::note::remark;
use crate::typeset::export::Exporter;

const INDEX: &str = "index.html";
const TITLE: &str = "The tiletrace gallery";

const LESSONS: [(&str, &str); 2] = [
    ("lecture.toml", include_str!("../../examples/lecture.toml")),
    ("romania.toml", include_str!("../../examples/romania.toml")),
];

const EXERCISE: &str = "exercise --seed 1 --no-ties -o exercises";
const EXAM: &str = "exercise --graphs admissible --course exam --runs bfs,dfs,ucs,greedy,astar -o exam";

/// A file, what it shows, and the command that makes it.
type Exhibit = (&'static str, &'static str, &'static str);

const GALLERY: [(&str, &[Exhibit]); 6] = [
    (
        "Step through a search",
        &[
            ("example.html", "The worked example: A* with Manhattan distance", "explain example"),
            ("maze.html", "A* floods a maze", "explain maze"),
            ("romania.html", "A* on the map of Romania", "explain romania"),
            ("reopening.html", "An inconsistent heuristic reopens a node", "explain reopening"),
            (
                "foothill-climb.html",
                "Hill climbing sticks on a local minimum",
                "explain foothill --algorithm hill-climbing",
            ),
            ("foothill-beam.html", "A beam of 2 loses the best path", "explain foothill --algorithm beam"),
            ("medium-idastar.html", "IDA*, pass by pass", "explain medium --algorithm idastar"),
            (
                "example-greedy.html",
                "The worked example with the blank counted and g left out",
                "explain example --algorithm greedy --count-blank",
            ),
            ("worst.html", "All 2,263 expansions of Worst", "explain worst"),
        ],
    ),
    (
        "Prepare a lecture",
        &[
            ("slides.pdf", "Slides that ask which node is next", "slides romania --ask"),
            ("handout.pdf", "A handout, in one command", "handout example"),
            ("lecture.pdf", "A whole unit on search, from a lesson file", "handout lecture.toml"),
            ("romania.pdf", "A short lesson on Romania", "handout romania.toml"),
        ],
    ),
    (
        "Draw a figure",
        &[
            ("example-tree.svg", "The tree of the worked example", "tree example"),
            ("maze-search.svg", "A search, drawn on its maze", "tree maze"),
            ("romania-tree.svg", "Romania, where a cheaper path replaces Bucharest", "tree romania"),
            (
                "easy-levels.svg",
                "Misplaced tiles, level by level",
                "tree easy --algorithm bfs --depth 2 --label misplaced",
            ),
            ("romania-rbfs.svg", "RBFS, with its limits and backed-up values", "tree romania --algorithm rbfs"),
            ("worst-tree.svg", "Worst, folded to its solution", "tree worst"),
        ],
    ),
    (
        "Set homework or an exam",
        &[
            ("exam/01-worksheet.pdf", "An exam question on five searches and a heuristic", EXAM),
            ("exam/keys.pdf", "Its key", EXAM),
            ("exam/01-key.pdf", "Its worked key", EXAM),
            ("exercises/01-worksheet.pdf", "A fresh worksheet", EXERCISE),
            ("exercises/01-key.pdf", "Its worked key", EXERCISE),
        ],
    ),
    (
        "Compare searches and test heuristics",
        &[
            ("compare.svg", "Blind search, misplaced tiles and Manhattan distance", "compare"),
            ("maze.svg", "Four searches of one maze, side by side", "compare maze"),
            ("growth.svg", "How the work grows with depth", "compare --by-depth --depths 2..28 --every 2 --samples 20"),
            (
                "report.html",
                "The full report, with a heuristic that overestimates",
                "compare --runs bfs,astar:misplaced,astar:manhattan,astar:misplaced+manhattan",
            ),
            (
                "foothill.html",
                "Hill climbing, a beam and A* on one graph",
                "compare foothill --runs hill-climbing,beam,astar",
            ),
            (
                "audit.html",
                "What counting the blank does to Manhattan distance",
                "audit --count-blank --against misplaced",
            ),
            ("audit-graph.html", "Where a graph's heuristic overestimates", "audit overestimate"),
        ],
    ),
    (
        "Take text and data elsewhere",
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

fn index() -> Result<Vec<u8>> {
    let exhibit =
        |exhibit: &Exhibit| context! { file => exhibit.0, about => exhibit.1, command => command_for(*exhibit) };
    let room = |(title, exhibits): &(&str, &[Exhibit])| {
        context! { title => *title, exhibits => exhibits.iter().map(exhibit).collect::<Vec<_>>() }
    };
    let (rooms, exporter): (Vec<Value>, _) = (GALLERY.iter().map(room).collect(), Exporter::default());
    let mut page = Vec::new();
    exporter.templates.render("gallery.html", context! { title => TITLE, rooms }, &exporter, &mut page)?;
    Ok(page)
}

/// Each exhibit is made by the very command that the index shows for it.
fn make(command: &str, gallery: &MemoryFiles) -> Result<()> {
    let matches = super::command().try_get_matches_from(command.split(' ')).map_err(Error::input)?;
    super::run(&matches, &mut Context::new(gallery)).map(drop).map_err(|error| error.at(command))
}

/// A server may name no encoding for a text file, and a browser then needs a byte order mark to read it as UTF-8.
fn as_served(path: &Path, bytes: &[u8]) -> Vec<u8> {
    let is_text = path.extension().is_some_and(|extension| extension == "txt" || extension == "md");
    [if is_text && !bytes.is_ascii() { "\u{feff}".as_bytes() } else { &[] }, bytes].concat()
}

impl Args {
    pub(super) fn run(self, context: &mut Context<'_>) -> Result<Status> {
        let gallery = MemoryFiles::default();
        gallery.files().extend(LESSONS.map(|(name, text)| (name.into(), text.into())));
        gallery.files().insert(INDEX.into(), index()?);
        let mut commands: Vec<String> = exhibits().map(command_for).collect();
        commands.dedup();
        let progress = context.host.progress("Making the gallery", Some(commands.len() as u64));

        // Files are handed on as soon as they are made, so that one in the way is found early.
        let (mut commands, mut handed_on) = (commands.iter(), HashSet::new());
        let mut files = std::iter::from_fn(|| {
            loop {
                if let Some((path, bytes)) = gallery.files().iter().find(|&(path, _)| handed_on.insert(path.clone())) {
                    return Some(Ok((path.to_string_lossy().replace('\\', "/"), as_served(path, bytes))));
                }
                if let Err(error) = make(commands.next()?, &gallery) {
                    return Some(Err(error));
                }
                progress.advance(1);
            }
        });
        context.host.write_folder(&self.output, "gallery", &mut files)?;
        context.notes.push(remark!("open {} in a browser", self.output.join(INDEX).display()));
        Ok(Status::Done)
    }
}
