//! All that the playground shows of a problem before any search.

use serde_json::{Value, json};

use super::write_json;
use crate::app::context::ProblemOptions;
use crate::app::input::Input;
use crate::app::jobs::{Job, Perform};
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::options::{OptionSet, OptionValue, options};
use crate::problems::Options;
use crate::search::Algorithm;
use crate::setup::{Setup, Source};
use crate::study::runs::Runs;
use crate::typeset::export::Format;
use crate::typeset::prose::plain;
use crate::views::Look;

pub(super) const JOB: Job = Job::new::<Request>("read", "Describe a problem as it was read", "");

options! {
    struct Request {
        problem: ProblemOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let look = self.look.look(&OutputOptions::default(), Format::Html, context)?;
        let mut inputs = context.read_set(&self.problem.input.join(" "), &mut self.problem.options)?;
        let mut facts = json!({ "count": inputs.len(), "heuristics": [], "settled": {}, "runs": [] });
        let (source, options) = match inputs.swap_remove(0) {
            Input::Log(replay) if replay.setup().restated().is_none() => {
                (facts["kind"], facts["isLog"]) = (replay.setup().problem.kind().name().into(), true.into());
                return write_json(&facts, context);
            }
            log @ Input::Log(_) => {
                facts["isLog"] = true.into();
                log.with_own_options(&Options::default())?
            }
            Input::Problem(source) => (source, self.problem.options),
        };
        facts["kind"] = source.problem.kind().name().into();
        let resolved = options.resolve(&source, &mut context.notes);
        match &resolved {
            Ok(setup) => {
                facts["conventions"] = plain(&look.wording(setup, Format::Html).conventions()).into();
                facts["settled"] = settled(setup);
            }
            Err(error) => facts["error"] = error.to_string().into(),
        }
        if let Some((setup, options, missing)) = drawable(&source, &options) {
            let setup = resolved.unwrap_or(setup);
            if let Some((name, own)) = setup.problem.playground_facts(look.notation(Format::Html)) {
                facts[name] = own;
            }
            facts["missing"] = missing.into();
            facts["words"] = json!({
                "open": setup.words.open,
                "openList": setup.words.open_list,
                "closedList": setup.words.closed_list,
                "expanded": setup.words.count("expanded"),
            });
            facts["heuristics"] = heuristics(&source, &options, &setup, &look).into();
            facts["runs"] = Runs::usual(&source, &options).show().split(',').collect();
        }
        write_json(&facts, context)
    }
}

/// Each option as it stands once the defaults are filled in.
fn settled(setup: &Setup) -> Value {
    let flags = setup.restated().map(|(_, options)| options.flags()).unwrap_or_default();
    flags.into_iter().map(|(name, value)| (name, value.unwrap_or_else(|| "true".into()))).collect()
}

/// The problem under the plainest rules, so that it can be drawn and mended even if it cannot be searched.
/// With it come those rules, and the ends that had to be stood in for.
fn drawable(source: &Source, options: &Options) -> Option<(Setup, Options, Vec<&'static str>)> {
    let stand_in = source.problem.stand_in_start();
    [vec![], vec!["goal"], vec!["start"], vec!["start", "goal"]].into_iter().find_map(|missing| {
        let plain = Options {
            start: if missing.contains(&"start") { stand_in.clone() } else { options.start.clone() },
            goal: if missing.contains(&"goal") { vec![stand_in.clone()?] } else { options.goal.clone() },
            kinds: options.kinds.clone(),
            course: options.course.clone(),
            ..Options::default()
        };
        let blind = Options { algorithm: Some(Algorithm::UniformCost), ..plain.clone() };
        Some((blind.resolve(source, &mut Vec::new()).ok()?, plain, missing))
    })
}

/// Those that can be used on this problem, with their proper names.
fn heuristics(source: &Source, options: &Options, setup: &Setup, look: &Look) -> Vec<Value> {
    let mut offered: Vec<Value> = Vec::new();
    let names = [setup.problem.likely_mistakes().heuristics, setup.problem.further_heuristics(), vec!["zero".into()]];
    for name in names.concat() {
        let informed = Options { heuristic: Some(name.clone()), ..options.clone() };
        let Ok(setup) = informed.resolve(source, &mut Vec::new()) else { continue };
        if offered.iter().all(|other| other["name"] != name) {
            let title = look.wording(&setup, Format::Html).heuristic_title().capitalized();
            let title = if name == "zero" { "Zero".into() } else { plain(&title) };
            offered.push(json!({ "name": name, "title": title }));
        }
    }
    offered
}
