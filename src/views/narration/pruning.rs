//! A sentence for each event that gives a node up, lowers the bound or joins the two sides.

use super::Wording;
use crate::base::words::counted;
use crate::search::{NodeId, Prune, Side};
use crate::trace::{Offer, Playback, Replay};
use crate::typeset::prose::{Node, Prose, prose};

pub(super) fn pruned(wording: &Wording<'_>, replay: &Replay, node: NodeId, reason: Prune, time: usize) -> Prose {
    let (name, made) = (wording.mention(replay, node), replay.node(node));
    match reason {
        Prune::Width => {
            let width = wording.rules.width().unwrap_or_default();
            let kept = if wording.rules.algorithm.climbs() {
                "the best successor".into()
            } else if wording.cuts_by_level() {
                format!("the best {} of its level", counted(width, "node"))
            } else {
                format!("the best {}", counted(width, &format!("{} node", wording.words.open)))
            };
            prose!("{}, with {}, is pruned: only {kept} can stay.", name, wording.f_value(made.values))
        }
        Prune::NoBetter => prose!(
            "{} is the best successor, but its h of {} is not below its parent's {}, so it is pruned.",
            name,
            made.values.h,
            replay.node(made.parent.unwrap_or_default()).values.h
        ),
        Prune::Bound => prose!(
            "{} is next, but its f of {} is not below the bound of {}, so it is pruned.",
            name,
            replay.f(node),
            replay.bound_at(time).unwrap_or_default()
        ),
    }
}

pub(super) fn solution(wording: &Wording<'_>, replay: &Replay, node: NodeId, time: usize) -> Prose {
    let cost = replay.node(node).values.g;
    let bound = replay.bound_at(time).map_or_else(|| "becomes".into(), |before| format!("falls from {before} to"));
    prose!(
        "{} is taken. It is a goal, so the bound {bound} {cost}, and the search goes on.",
        wording.mention(replay, node)
    )
}

pub(super) fn backed_up(wording: &Wording<'_>, replay: &Replay, node: NodeId, time: usize) -> Prose {
    let (name, f) = (wording.mention(replay, node), replay.f_in_event(time));
    match replay.limit_at(node, time) {
        Some(limit) if !f.is_infinite() => prose!(
            "The lowest f among the successors of {} is {f}, which is over its limit of {limit}. So they are \
             forgotten, and {} is {} again with f\u{a0}=\u{a0}{f}.",
            &name,
            &name,
            wording.words.is_open
        ),
        _ => prose!("{} has no successor left to try, so its f becomes {f}.", name),
    }
}

/// Follows the sentence about the node that made the offer.
pub(super) fn offered(wording: &Wording<'_>, replay: &Replay, offer: &Offer) -> Prose {
    let path = offer.path;
    let [ahead, behind] = [path.forward, path.backward].map(|node| replay.node(node).values.g);
    let verdict =
        if offer.best == path { "the best so far".into() } else { format!("no better than {}", offer.best.cost) };
    prose!(
        "Both sides have now reached {}, as {} and {}. That offers a path of {ahead}\u{a0}+\u{a0}{behind} =\u{a0}{}, \
         which is {verdict}.",
        wording.description.name(replay.spelling(path.forward)).unwrap_or_else(|| "this state".into()),
        Node(path.forward),
        Node(path.backward),
        path.cost
    )
}

/// Why a search that did not stop at its first path is over.
pub(super) fn why_over(wording: &Wording<'_>, replay: &Replay, lists: &Playback<'_>, goal: NodeId) -> Prose {
    let Some(meeting) = replay.meeting() else {
        return prose!(
            "The {} is empty, so the last solution, {}, is the answer.",
            wording.words.open_list,
            wording.mention(replay, goal)
        );
    };
    let lowest_g = |side| lists.open_on(Some(side)).next().map(|node| replay.node(node).values.g);
    let reason = match (lowest_g(Side::Forward), lowest_g(Side::Backward)) {
        (Some(ahead), Some(behind)) => prose!(
            "The lowest g of the {} nodes are {ahead} forward and {behind} backward, so any path not yet offered \
             costs at least {}.",
            wording.words.open,
            ahead + behind
        ),
        _ => prose!("One side has no {} node left.", wording.words.open),
    };
    prose!(
        "{} The answer is the best path offered, of {}, which joins {} to {}.",
        reason,
        meeting.cost,
        Node(meeting.forward),
        Node(meeting.backward)
    )
}
