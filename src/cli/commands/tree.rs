use std::path::PathBuf;

use crate::base::error::Result;
use crate::cli::output::{LookArgs, OutputArgs};
use crate::cli::session::{ProblemArgs, Session, Status};
use crate::files::create_folder;
use crate::typeset::export::Format;
use crate::views::tree::{TreeOptions, slides};

#[derive(clap::Args)]
#[command(after_help = "\
Formats: dot, svg, png, pdf, tex.

Examples:
  tiletrace tree example -o tree.svg
  tiletrace tree easy --algorithm bfs --depth 3 --label misplaced -o levels.png
  tiletrace tree romania --slides slides --format pdf")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// Draw the tree as it stood after this expansion
    #[arg(long, value_name = "N", help_heading = "Tree")]
    step: Option<usize>,
    /// Write one file a step into this folder, with nodes in fixed places [default format: svg]
    #[arg(long, value_name = "DIR", conflicts_with = "output", help_heading = "Tree")]
    slides: Option<PathBuf>,
    /// Leave out the nodes below this depth
    #[arg(long, value_name = "N", help_heading = "Tree")]
    depth: Option<u32>,
    /// What is written by a node: any of node, order, sum, g, h, f, depth and a heuristic's name,
    /// parted by commas; or none [default: node,order,sum]
    #[arg(long, value_name = "LIST", help_heading = "Tree")]
    label: Option<String>,
    /// Draw the successors that were dropped as duplicates too
    #[arg(long, help_heading = "Tree")]
    show_dropped: bool,
    /// Draw every node; otherwise a tree of over 200 is folded to its solution path
    #[arg(long, help_heading = "Tree")]
    all: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    look: LookArgs,
}

impl Args {
    pub(in crate::cli) fn run(mut self, session: &mut Session) -> Result<Status> {
        let formats = [Format::Dot, Format::Svg, Format::Png, Format::Pdf, Format::Tex];
        self.output.output = self.output.output.or_else(|| self.slides.as_ref().map(|folder| folder.join("step")));
        let format = self.output.format(&formats[usize::from(self.slides.is_some())..])?;
        let look = self.look.look(Some(&self.output), format, session)?;
        let replay = session.replay(&mut self.problem)?;
        self.look.note_if_idle_on(replay.setup(), session);
        let options = TreeOptions {
            step: self.step,
            depth: self.depth,
            label: self.label,
            show_dropped: self.show_dropped,
            fold: self.all.then_some(false),
            longest_path: None,
        };
        let Some(folder) = self.slides else {
            return self.output.write(session, |out| look.tree(&replay, &options, format, out));
        };

        let wording = look.wording(replay.setup(), format);
        let figures = slides(&wording, &replay, &options)?;
        create_folder(&folder)?;
        for (step, figure) in figures.enumerate() {
            let path = folder.join(format!("step-{step:03}.{format}"));
            session.notes.extend(session.files.write(Some(&path), |out| look.exporter.figure(&figure?, format, out))?);
        }
        session.notes.extend(session.files.leftovers_in(&folder).map(Into::into));
        Ok(Status::Done)
    }
}
