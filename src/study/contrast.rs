//! What a search can be set against: the best path that its width cut off, and the search from one end.

use std::collections::HashMap;

use crate::base::host::Host;
use crate::search::{Algorithm, Cost, Counts, NodeId, Outcome, Rules, Values};
use crate::setup::Setup;
use crate::trace::{Generation, NodeStatus, RecordedEvent, Replay};

/// A search from one end that needs more than this is not waited for.
const MOST_ONE_WAY_NODES: u32 = 1_000_000;

/// The pruning of the last node from which a cheapest path could have been completed.
pub(crate) struct Cut {
    pub step: usize,
    pub spelling: String,
    pub values: Values,
    pub best_cost: Cost,
}

impl Cut {
    /// `None` if the best path was found or was lost in another way, or the problem is too large to tell.
    pub fn of(setup: &Setup, host: &dyn Host) -> Option<Self> {
        setup.rules.width().filter(|_| setup.problem.is_quick_to_solve())?;
        let (replay, table) = (Replay::of(setup, host).ok()?, setup.problem.state_table(host).ok()?);
        let met = |state| Some((table.spell(state), table.distance(state)?));
        let distances: HashMap<String, Cost> = table.states().into_iter().filter_map(met).collect();
        let best_cost = *distances.get(replay.start())?;
        let is_promising = |made: &Generation| {
            distances.get(replay.states().get(made.state)).is_some_and(|&left| made.values.g + left == best_cost)
        };
        let is_waiting = |node: NodeId| replay.status(node, replay.events().len()) == NodeStatus::Open;
        if (0..replay.node_count() as NodeId).any(|node| is_promising(replay.node(node)) && is_waiting(node)) {
            return None;
        }
        let time = replay.events().iter().rposition(|event| match event {
            RecordedEvent::Generate(made) => is_promising(made),
            other => other.subject().is_some_and(|node| is_promising(replay.node(node))),
        })?;
        let RecordedEvent::Prune(node, _) = replay.events()[time] else { return None };
        let (spelling, values) = (replay.spelling(node).into(), replay.node(node).values);
        Some(Self { step: replay.step_of(time), spelling, values, best_cost })
    }
}

/// The counts of uniform-cost search from the start alone, if this search is from both ends.
pub(crate) fn one_way_counts(setup: &Setup, host: &dyn Host) -> Option<Counts> {
    let max_nodes = setup.rules.max_nodes.min(MOST_ONE_WAY_NODES);
    let rules = Rules { algorithm: Algorithm::UniformCost, max_nodes, ..setup.rules };
    let is_wanted = setup.rules.algorithm.has_two_sides() && setup.restated().is_some();
    let result = is_wanted.then(|| Setup { rules, ..setup.clone() }.solve(host))?.ok()?;
    (result.outcome == Outcome::Solved).then_some(result.counts)
}
