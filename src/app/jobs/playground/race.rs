//! Several searches on one problem, as a part of a page.

use serde_json::json;

use super::{html_of, write_json, write_text};
use crate::app::context::ProblemOptions;
use crate::app::input::run_all;
use crate::app::jobs::{Job, Perform};
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::options::{Switch, options, switch, value};
use crate::study::compare::{Metric, Run};
use crate::study::runs::Runs;
use crate::typeset::document::Block;
use crate::typeset::export::Format;
use crate::typeset::prose::plain;
use crate::views::report::comparison::Comparison;

pub(super) const JOB: Job = Job::new::<Request>("race", "Compare several searches on one problem", "");

options! {
    struct Request {
        problem: ProblemOptions,
        /// The searches, as for compare
        runs: Option<Runs> = value("LIST").list(),
        /// Give each search's count as data, in place of the chart
        lanes: Switch = switch(),
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let look = self.look.look(&OutputOptions::default(), Format::Html, context)?;
        let (input, options) = (self.problem.input.join(" "), &mut self.problem.options);
        let inputs = context.read_set(&input, options)?;
        let problems = run_all(inputs, self.runs.as_ref(), options, false, context.host, &mut context.notes)?;
        let mut blocks = Comparison::new(&problems, Metric::Expanded, look.notation(Format::Html)).race();
        if !self.lanes.is_on() {
            return write_text(&html_of(blocks, &look)?, context);
        }
        let lane = |run: &Run| {
            let wording = look.wording(&run.setup, Format::Html);
            json!({
                "title": plain(&wording.method()),
                "expanded": run.result.counts.expanded,
                "ending": plain(&wording.ending(&run.result)),
            })
        };
        let mut lanes = Vec::new();
        if let [only] = &problems[..] {
            lanes.extend(only.0.iter().map(lane));
            blocks.retain(|block| !matches!(block, Block::Figure(..)));
        }
        write_json(&json!({ "lanes": lanes, "html": html_of(blocks, &look)? }), context)
    }
}
