//! A whole search at a glance, for an editor to lay over its drawing.

use std::collections::HashSet;

use serde_json::json;

use super::write_json;
use crate::app::context::ProblemOptions;
use crate::app::jobs::{Job, Perform};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::options::options;
use crate::base::words::counted;
use crate::problems::Notation;
use crate::search::NodeId;
use crate::trace::{Playback, Replay};
use crate::typeset::prose::plain;
use crate::views::narration::Wording;

pub(super) const JOB: Job = Job::new::<Request>("glance", "List the states that a search expands", "");

options! {
    struct Request {
        problem: ProblemOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let replay = context.input(&mut self.problem)?.replay(&self.problem.options, context.host, &mut Vec::new())?;
        let (wording, result) = (Wording::new(replay.setup(), Notation::default()), replay.result());
        let mut lists = Playback::new(&replay);
        lists.advance_to(replay.events().len());
        let moves = result.solution.iter().flat_map(|solution| &solution.moves);
        let start = result.solution.as_ref().map(|_| replay.start());
        let doubt = result.solution.as_ref().map(|solution| wording.guarantee(replay.start(), solution));
        let facts = json!({
            "expanded": expanded_states(&replay),
            "open": lists.open().map(|node| replay.spelling(node)).collect::<Vec<_>>(),
            "path": start.into_iter().chain(moves.map(|step| step.state.as_str())).collect::<Vec<_>>(),
            "ending": plain(&wording.ending(result)),
            "work": format!("{} expanded {}.", plain(&wording.method()), counted(result.counts.expanded, "node")),
            "guarantee": doubt.map(|guarantee| plain(&guarantee.text)),
        });
        write_json(&facts, context)
    }
}

/// Each once, in the order of its first expansion.
fn expanded_states(replay: &Replay) -> Vec<&str> {
    let nodes = 0..replay.node_count() as NodeId;
    let mut expanded: Vec<_> = nodes.filter_map(|node| Some((replay.expansion_number(node)?, node))).collect();
    expanded.sort_unstable();
    let mut seen = HashSet::new();
    expanded.into_iter().map(|(_, node)| replay.spelling(node)).filter(|state| seen.insert(*state)).collect()
}
