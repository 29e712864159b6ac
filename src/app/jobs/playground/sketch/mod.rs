//! Problems as the page's editors draw them. A drawing is made from a log's header, and written back as text.

mod graph;
mod maze;
mod places;

use serde::Deserialize;
use serde_json::{Value, json};

use super::write_text;
use crate::app::jobs::{Job, Perform};
use crate::app::{Context, Status};
use crate::base::error::{Error, Result};
use crate::base::json::read_line;
use crate::base::options::{options, value};
use crate::setup::Setup;
use crate::trace::header_line;

pub(super) const JOB: Job = Job::new::<Request>("sketch", "Write a drawn problem as text", "");

options! {
    struct Request {
        /// As JSON: the kind of problem, and under it the drawing in the form that the job `read` gives
        sketch: Option<String> = value("JSON").required(),
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Sketch {
    Graph(graph::Sketch),
    Grid(maze::Sketch),
}

impl Perform for Request {
    fn perform(self, context: &mut Context<'_>) -> Result<Status> {
        let text = match serde_json::from_str(&self.sketch.unwrap_or_default()).map_err(Error::input)? {
            Sketch::Graph(graph) => graph.to_dot()?,
            Sketch::Grid(maze) => maze.to_text()?,
        };
        write_text(&text, context)
    }
}

#[derive(Deserialize)]
struct Header<P> {
    problem: P,
}

/// `None` if no editor draws this kind of problem, or if it is too large.
pub(super) fn sketch_of(setup: &Setup) -> Option<Value> {
    let line = header_line(setup);
    let as_graph = || Some(json!(graph::Sketch::of(read_line::<Header<_>>(&line).ok()?.problem)?));
    let as_maze = || Some(json!(maze::Sketch::of(&read_line::<Header<_>>(&line).ok()?.problem)?));
    as_graph().or_else(as_maze)
}
