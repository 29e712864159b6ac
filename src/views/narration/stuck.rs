//! Where hill climbing got stuck, and what kind of place that is.

use std::cmp::Ordering;

use super::Wording;
use crate::search::{NodeId, Outcome};
use crate::trace::{Generation, RecordedEvent, Replay};
use crate::typeset::prose::{Prose, bold, prose};

/// The last node of a climb that found no goal.
pub(crate) struct StuckClimb {
    pub node: NodeId,
    /// Every successor, dropped ones included.
    pub neighbours: Vec<Generation>,
}

impl StuckClimb {
    pub fn of(replay: &Replay) -> Option<Self> {
        let rules = &replay.setup().rules;
        (rules.algorithm.climbs() && rules.depth_limit.is_none() && replay.result().outcome == Outcome::Stuck)
            .then_some(())?;
        let time = replay.events().iter().rposition(|event| matches!(event, RecordedEvent::Expand(_)))?;
        let made = |event: &RecordedEvent| if let RecordedEvent::Generate(made) = event { Some(*made) } else { None };
        let neighbours = replay.events()[time + 1..].iter().map_while(made).collect();
        Some(Self { node: replay.events()[time].subject()?, neighbours })
    }

    pub(super) fn told(&self, wording: &Wording<'_>, replay: &Replay) -> Prose {
        let h = replay.node(self.node).values.h;
        let has_way_on = self.neighbours.iter().any(|made| made.fate.node().is_some());
        let lowest = self.neighbours.iter().map(|made| made.values.h).min();
        let (place, proof) = match lowest.map(|lowest| (lowest, lowest.cmp(&h))) {
            None => ("dead end", "no move leads on from it".into()),
            Some((lowest, Ordering::Greater)) if has_way_on => {
                ("local minimum", format!("its h is {h}, and the lowest h among its neighbours is {lowest}"))
            }
            Some((_, Ordering::Equal)) if has_way_on => {
                ("plateau", format!("its h is {h}, and so is the lowest h among its neighbours"))
            }
            Some(_) => {
                ("dead end", "every move that could help leads to a state that the search has met before".into())
            }
        };
        prose!(
            "The climb is stuck at {}, which is a {}: {proof}. There may still be a path through a node that was pruned.",
            wording.mention(replay, self.node),
            bold(place)
        )
    }
}
