//! Draw the search tree.

use std::path::PathBuf;

use super::{Job, Perform};
use crate::app::context::ProblemOptions;
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::options::{Switch, options, switch, value};
use crate::trace::Replay;
use crate::typeset::export::Format;
use crate::typeset::figure::Figure;
use crate::views::canvas::CanvasView;
use crate::views::narration::Wording;
use crate::views::tree::{TreeOptions, slides};

pub(super) const JOB: Job = Job::new::<Request>("tree", "Draw the search tree", DETAILS);

const DETAILS: &str = "\
Formats: dot, svg, png, pdf, tex. On a grid, every format but dot draws the search on the grid.

Examples:
  tiletrace tree example -o tree.svg
  tiletrace tree easy --algorithm bfs --depth 3 --label misplaced -o levels.png
  tiletrace tree maze --step 30 -o maze.png
  tiletrace tree romania --slides slides --format pdf";

options! {
    /// What a tree shows.
    pub(crate) struct TreeContent {
        /// Draw the tree as it stood after this expansion
        step: Option<usize> = value("N").under("Tree"),
        /// Leave out the nodes below this depth
        depth: Option<u32> = value("N").under("Tree"),
        /// What is written by a node: any of node, order, sum, g, h, f, depth and a heuristic's name,
        /// parted by commas; or none [default: node,order,sum]
        label: Option<String> = value("LIST").under("Tree"),
        /// Draw the successors that were dropped as duplicates too
        show_dropped: Switch = switch().under("Tree"),
        /// Draw every node; otherwise a tree of over 200 is folded to its solution path
        all: Switch = switch().under("Tree"),
        /// On a grid, draw the tree itself, and not the search on the grid
        as_tree: Switch = switch().under("Tree"),
    }
}

impl TreeContent {
    /// The search drawn on its problem, unless that cannot be done, or an option asks for what only a tree has.
    pub fn on_canvas<'a>(&self, wording: &'a Wording<'a>, replay: &'a Replay) -> Result<Option<CanvasView<'a>>> {
        if self.as_tree.is_on() || self.depth.is_some() || self.show_dropped.is_on() || self.all.is_on() {
            return Ok(None);
        }
        CanvasView::new(wording, replay, self.step, self.label.as_deref())
    }

    pub fn options(&self) -> TreeOptions {
        TreeOptions {
            step: self.step,
            depth: self.depth,
            label: self.label.clone(),
            show_dropped: self.show_dropped.is_on(),
            fold: self.all.is_on().then_some(false),
            ..TreeOptions::default()
        }
    }
}

options! {
    struct Request {
        problem: ProblemOptions,
        content: TreeContent,
        /// Write one file a step into this folder, with nodes in fixed places [default format: svg]
        slides: Option<PathBuf> = value("DIR").under("Tree").conflicting_with("output"),
        output: OutputOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let formats = [Format::Dot, Format::Svg, Format::Png, Format::Pdf, Format::Tex];
        let format = match &self.slides {
            Some(folder) => self.output.for_folder(folder).format(&formats[1..], context.host)?,
            None => self.output.format(&formats, context.host)?,
        };
        let look = self.look.look(&self.output, format, context)?;
        let replay = context.replay(&mut self.problem)?;
        self.look.note_if_idle_on(replay.setup(), context);
        let options = self.content.options();
        let wording = look.wording(replay.setup(), format);
        let on_canvas = if format == Format::Dot { None } else { self.content.on_canvas(&wording, &replay)? };
        let on_canvas = on_canvas.map(|view| view.for_format(format));
        let Some(folder) = self.slides else {
            return self.output.write(context, |out| match on_canvas {
                Some(view) => look.exporter.figure(&view.figure(), format, out),
                None => look.tree(&replay, &options, format, out),
            });
        };

        let figures: Box<dyn Iterator<Item = Result<Figure>>> = match on_canvas {
            Some(view) => Box::new(view.slides()?),
            None => Box::new(slides(&wording, &replay, &options)?),
        };
        let mut files = figures.enumerate().map(|(step, figure)| {
            let mut bytes = Vec::new();
            context.notes.extend(look.exporter.figure(&figure?, format, &mut bytes)?);
            Ok((format!("step-{step:03}.{format}"), bytes))
        });
        context.host.write_folder(&folder, "slides", &mut files)?;
        Ok(Status::Done)
    }
}
