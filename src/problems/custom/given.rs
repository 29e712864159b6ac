//! What the options mean on a program's problem.

use std::sync::Arc;

use super::program::{Explored, Program};
use super::{Custom, CustomProblem, Heuristic};
use crate::base::error::{Result, refuse};
use crate::base::note::Note;
use crate::problems::{AnyProblem, Given, GivenProblem, Kind, Options};
use crate::search::Algorithm;

/// The searches of a session may together meet this many times the nodes that one may hold.
const STATES_PER_NODE: u32 = 3;
const USUAL_MOST_NODES: u32 = 1_000_000;

#[derive(Debug)]
pub(super) struct GivenProgram(pub Arc<Explored>);

pub(crate) fn given_program(name: &str, program: Box<dyn Program>) -> Given {
    Arc::new(GivenProgram(Arc::new(Explored::new(name, program))))
}

impl GivenProblem for GivenProgram {
    fn kind(&self) -> &'static dyn Kind {
        &Custom
    }

    fn resolve(&self, options: &Options, algorithm: Algorithm, notes: &mut Vec<Note>) -> Result<AnyProblem> {
        let idle = [
            ("start", options.start.is_some()),
            ("goal", !options.goal.is_empty()),
            ("move-order", options.move_order.is_some()),
        ];
        let given = idle.into_iter().filter(|&(_, is_given)| is_given);
        notes.extend(given.map(|(name, _)| Note::no_effect(name, "on a problem of your own, whose code decides that")));
        let heuristic = match options.heuristic.as_deref() {
            _ if !algorithm.is_informed() => Heuristic::Unused,
            None | Some("h" | "custom") if self.0.has_h => Heuristic::Own,
            None | Some("zero") => Heuristic::Zero,
            Some(other) => {
                let own = if self.0.has_h { "h, " } else { "" };
                refuse!("{} has no heuristic '{other}'; give {own}zero or a function", self.0.name)
            }
        };
        let most_states = options.max_nodes.unwrap_or(0).max(USUAL_MOST_NODES).saturating_mul(STATES_PER_NODE);
        Ok(AnyProblem::Custom(CustomProblem { heuristic, program: Some(Arc::clone(&self.0)), most_states }))
    }

    fn usual_heuristics(&self) -> Vec<String> {
        self.0.has_h.then(|| "h".into()).into_iter().collect()
    }

    fn as_argument(&self) -> String {
        self.0.name.clone()
    }
}
