//! What changes as a search goes on: the ranks of its nodes, the values backed up, and the best path so far.

use super::columns::Columns;
use crate::search::NodeId;
use crate::trace::{Playback, RecordedEvent, Replay};
use crate::typeset::prose::{Parts, Prose, bold, prose};
use crate::views::narration::{Scored, Wording};

/// A line of status lists only the last few of its values.
const MOST_LISTED: usize = 7;

/// A node's sum, its score and its columns in a list, a line each.
pub(super) fn figure_lines(wording: &Wording<'_>, node: Scored) -> String {
    let mut lines = wording.sum(node);
    for line in [wording.f_value(node)].into_iter().chain(wording.figures(node)) {
        lines.push('\n');
        lines.push_str(&line);
    }
    lines
}

/// Each event that puts a node on the open list, in the order of rank.
pub(super) fn add_openings(columns: &mut Columns, wording: &Wording<'_>, replay: &Replay) {
    let mut lists = Playback::new(replay);
    let mut openings = vec![(0, 0); lists.ranking().order.len()];
    for node in 0..replay.node_count() as NodeId {
        openings[lists.ranking().place[node as usize] as usize] = (node, replay.born(node));
    }
    for (index, node) in replay.back_ups() {
        lists.advance_to(index + 1);
        openings[lists.ranking().place[node as usize] as usize] = (node, index);
    }
    let precedence = |&(node, index): &(NodeId, usize)| {
        let rank = wording.rules.rank(node, replay.node(node).values, String::new);
        if wording.rules.algorithm.backs_up() { rank.with_f(replay.f_in_event(index)).first } else { rank.first }
    };
    let (mut tier, mut last) = (0, None);
    let tier_of = |precedence| {
        tier += usize::from(last.replace(precedence).is_some_and(|last| last != precedence));
        tier
    };
    columns.numbers("tier", openings.iter().map(precedence).map(tier_of));
    columns.numbers("opening", openings.iter().map(|&(_, index)| index));
}

/// The new figures that each back-up gives, the nodes that it forgets, and the limit of each call.
pub(super) fn add_recursion(columns: &mut Columns, wording: &Wording<'_>, replay: &Replay) {
    for (index, node) in replay.back_ups() {
        columns.phrase("backedUp", &figure_lines(wording, Scored::at(replay, node, index + 1)));
        for successor in replay.successors_at(node, index) {
            columns.number("forgotten", successor as usize);
            columns.number("forgetting", index);
        }
    }
    columns.phrase("limit", "");
    for (index, event) in replay.events().iter().enumerate() {
        if let RecordedEvent::Expand(node) = *event {
            let limit = replay.limit_at(node, index + 1).map_or_else(|| "∞".into(), |limit| limit.to_string());
            columns.phrase("limit", &format!("limit {limit}"));
        }
    }
}

/// Each path that is better than those before it, in a search that goes on after the first.
pub(super) fn add_finds(columns: &mut Columns, wording: &Wording<'_>, replay: &Replay) {
    let mut add = |index: usize, ends: [Option<NodeId>; 2]| {
        columns.number("find", index);
        ends.into_iter().for_each(|end| columns.number_or_none("findEnd", end.map(|node| node as usize)));
    };
    let mut statuses = Vec::new();
    if wording.rules.algorithm.takes_bound() {
        let first = wording.rules.bound.map_or_else(|| "none".into(), |bound| bound.to_string());
        let mut bounds = vec![first];
        statuses.push((0, trail("Bound:", &bounds)));
        for (index, event) in replay.events().iter().enumerate() {
            if let RecordedEvent::Solution(node) = *event {
                add(index, [Some(node), None]);
                bounds.push(replay.node(node).values.g.to_string());
                statuses.push((index, trail("Bound:", &bounds)));
            }
        }
    } else if wording.sides().len() > 1 {
        let mut costs = vec!["none".into()];
        statuses.push((0, trail("Best path offered:", &costs)));
        for offer in replay.offers_at(replay.events().len()).iter().filter(|offer| offer.best == offer.path) {
            add(offer.event, [offer.path.forward, offer.path.backward].map(Some));
            costs.push(offer.path.cost.to_string());
            statuses.push((offer.event, trail("Best path offered:", &costs)));
        }
    } else if wording.rules.algorithm.climbs() {
        statuses.extend(climbs(replay));
    }
    for (index, status) in statuses {
        columns.number("statusChange", index);
        columns.phrase("status", status.marked());
    }
}

/// h along the path to each node that is expanded, and to the goal.
fn climbs(replay: &Replay) -> impl Iterator<Item = (usize, Prose)> {
    replay.events().iter().enumerate().filter_map(|(index, event)| {
        let (RecordedEvent::Expand(node) | RecordedEvent::Goal(node)) = *event else { return None };
        let back = std::iter::successors(Some(node), |&node| replay.node(node).parent).take(MOST_LISTED + 1);
        let mut values: Vec<String> = back.map(|node| replay.node(node).values.h.to_string()).collect();
        values.reverse();
        Some((index, trail("h along the path:", &values)))
    })
}

/// `Bound: none → 450 → 418`, with the last value in bold.
fn trail(title: &str, values: &[String]) -> Prose {
    let Some((last, earlier)) = values.split_last() else { return Prose::new() };
    let skipped = values.len().saturating_sub(MOST_LISTED);
    let listed = earlier[skipped..].iter().map(|value| prose!("{value}")).chain([bold(last)]);
    prose!("{title} {}", (skipped > 0).then(|| "…".into()).into_iter().chain(listed).joined(" → "))
}
