//! The playground's safety limits, which are lower than the command line's so that a phone can bear them.

use crate::app::jobs::{Job, Values, trace};
use std::ffi::OsString;

use crate::app::Context;
use crate::app::context::ProblemOptions;
use crate::app::input::Input;
use crate::base::error::Result;
use crate::base::host::Host;
use crate::base::options::OptionSet;
use crate::search::Rules;
use crate::setup::Setup;

/// The usual safety limits are divided by this, which leaves room for blind search on Worst.
const SHARE_OF_USUAL_LIMITS: u32 = 7;
const LIMITS: [&str; 2] = ["max-nodes", "max-events"];

pub(crate) const OVER_THE_LIMIT: &str = "this search is over the playground's size limit; choose a stronger \
                                         heuristic, stop it after fewer expansions, or use the command line";

/// `values`, with the playground's limits in place of any that they give.
pub(crate) fn limited(job: &Job, values: &Values, host: &dyn Host) -> Result<Vec<(String, OsString)>> {
    let mut values: Vec<_> = values.iter().filter(|(name, _)| !LIMITS.contains(&name.as_str())).cloned().collect();
    if !(job.declarations)().iter().any(|option| option.name == LIMITS[0]) {
        return Ok(values);
    }
    let (nodes, events) = match usual_search(job, &values, host) {
        Ok(None) => return Ok(values),
        // A log's header names its limits. So that it is the command line's log, a trial run holds it to ours.
        Ok(Some(mut trial)) if job.name == trace::JOB.name => {
            trial.rules.max_nodes /= SHARE_OF_USUAL_LIMITS;
            trial.max_events /= u64::from(SHARE_OF_USUAL_LIMITS);
            return trial.refuse_if_limited(&trial.record(&mut (), host)?).map(|()| values);
        }
        Ok(Some(usual)) => (usual.rules.max_nodes, usual.max_events as u32),
        // There is no one problem, as in a lesson. If the input is at fault, the job will say so.
        Err(_) => (Rules::DEFAULT_MAX_NODES, Setup::DEFAULT_MAX_EVENTS as u32),
    };
    let lowered = [nodes, events].map(|limit| (limit / SHARE_OF_USUAL_LIMITS).to_string().into());
    values.extend(LIMITS.map(String::from).into_iter().zip(lowered));
    Ok(values)
}

/// The search that the command line would make, or `None` for a log, which needs none.
fn usual_search(job: &Job, values: &Values, host: &dyn Host) -> Result<Option<Setup>> {
    let (known, input) = (ProblemOptions::declarations(), job.input_option());
    let renamed = values.iter().cloned().map(|(name, value)| match name {
        name if Some(&name) == input.as_ref() => ("input".into(), value),
        name => (name, value),
    });
    let values: Vec<_> = renamed.filter(|(name, _)| known.iter().any(|option| option.name == *name)).collect();
    let mut problem = ProblemOptions::from_values(&values)?;
    match Context::new(host).input(&mut problem)? {
        Input::Problem(source) => problem.options.resolve(&source, &mut Vec::new()).map(Some),
        Input::Log(_) => Ok(None),
    }
}

impl Job {
    /// The name of the option that takes its problem.
    pub fn input_option(&self) -> Option<String> {
        (self.declarations)().into_iter().find(|option| option.is_positional).map(|option| option.name)
    }
}
