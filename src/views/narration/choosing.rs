//! Why this node and no other: its rivals, and the rule that broke a tie.

use super::{Formula, Scored, Takes, Wording};
use crate::base::words::counted;
use crate::problems::course::Vocabulary;
use crate::search::{Cost, NodeId, TieBreak};
use crate::trace::{Playback, Replay};
use crate::typeset::prose::{Parts, Prose, prose, unbroken};

const MOST_NAMED: usize = 3;

/// `node` must be first on the open list.
pub(super) fn why_taken(wording: &Wording<'_>, replay: &Replay, lists: &Playback<'_>, node: NodeId) -> Prose {
    let Vocabulary { open, open_list, .. } = &*wording.words;
    let Some(runner_up) = lists.open().nth(1) else { return prose!("It is the only node on the {open_list}.") };
    let (own, theirs) = (replay.node(node).values, replay.node(runner_up).values);
    let name = |count: usize| match count {
        ..=MOST_NAMED => lists.open().skip(1).take(count).map(|rival| wording.mention(replay, rival)).listed("and"),
        _ => prose!("{} and {}", wording.mention(replay, runner_up), counted(count - 1, "other")),
    };
    let f = |node| replay.f_at(node, lists.time());
    let tied = lists.open_in_tier_of(node) - 1;
    let (extreme, among) = match wording.outline.takes {
        Takes::Shallowest => (Some("shallowest"), String::new()),
        Takes::Deepest => (Some("deepest"), String::new()),
        Takes::LowestF => (None, format!("on the {open_list}")),
        Takes::DeepestThenLowestH => {
            ((own.depth > theirs.depth).then_some("deepest"), format!("of the deepest {open} nodes"))
        }
        Takes::BestSuccessor if own.depth > theirs.depth => return "It is the only successor left to try.".into(),
        Takes::BestSuccessor => (None, "among its siblings".into()),
        Takes::LowestGOfBothSides if tied == 0 && f(node) == f(runner_up) => {
            return prose!("The lowest f of both sides is {}, and on a tie the forward side goes first.", f(node));
        }
        Takes::LowestGOfBothSides => (None, format!("on either {open_list}")),
    };
    if tied == 0 {
        let rivals = name(lists.open_in_tier_of(runner_up));
        return match extreme {
            Some(extreme) => prose!(
                "It is the {extreme} node on the {open_list}: at depth {}, against {} for {}.",
                own.depth,
                theirs.depth,
                rivals
            ),
            None => prose!("It has the lowest f {among}: {}, against {} for {}.", f(node), f(runner_up), rivals),
        };
    }
    let tie = match extreme {
        Some(extreme) => prose!("It ties with {} as the {extreme}, at depth {}.", name(tied), own.depth),
        None if wording.rules.algorithm.takes_deepest() => {
            prose!("It ties with {} for the lowest f {among}, {}.", name(tied), f(node))
        }
        None => prose!("It ties with {} for the lowest f, {}.", name(tied), f(node)),
    };
    let [older, newer] = if tied == 1 { ["older", "newer"] } else { ["oldest", "newest"] };
    let rule = match wording.rules.effective_tie_break() {
        TieBreak::LowH => lower_wins("h", own.h, theirs.h, tied),
        TieBreak::LowG => lower_wins("g", own.g, theirs.g, tied),
        TieBreak::Fifo => prose!("The tie goes to the {older}."),
        TieBreak::Lifo => prose!("The tie goes to the {newer}."),
        TieBreak::Alphabetical | TieBreak::Numeric if replay.spelling(node) == replay.spelling(runner_up) => {
            "Of those whose state sorts first, it is the oldest.".into()
        }
        TieBreak::Alphabetical => "It comes first in alphabetical order.".into(),
        TieBreak::Numeric => "It comes first in numerical order.".into(),
    };
    prose!("{} {}", tie, rule)
}

fn lower_wins(name: &str, own: Cost, theirs: Cost, tied: usize) -> Prose {
    match tied {
        _ if own < theirs => prose!("The tie goes to the lower {name}: {own} against {theirs}."),
        1 => prose!("Both have {name} = {own}, so the older goes first."),
        _ => prose!("Of those with the lowest {name}, {own}, it is the oldest."),
    }
}

/// Looks ahead from the expansion of `node` to the node that will be taken next.
pub(super) fn what_next(wording: &Wording<'_>, replay: &Replay, node: NodeId, next: NodeId, time: usize) -> Prose {
    let (made, parent) = (replay.node(next), replay.node(node).values);
    let (name, value) = (wording.mention(replay, next), unbroken(wording.f_value(Scored::at(replay, next, time))));
    let Some(words) = (made.parent == Some(node)).then(|| wording.move_to(replay, made)).flatten() else {
        return match wording.outline.takes {
            Takes::Shallowest => prose!("Next is {}, at {}.", name, value),
            Takes::BestSuccessor | Takes::LowestGOfBothSides => prose!("Next is {}, with {}.", name, value),
            Takes::LowestF | Takes::Deepest | Takes::DeepestThenLowestH if replay.children(node).is_empty() => {
                prose!("Nothing new was {}, so the search turns to {}, with {}.", wording.words.opened, name, value)
            }
            Takes::LowestF | Takes::Deepest | Takes::DeepestThenLowestH => {
                prose!("No successor ranks ahead of {}, with {}, so the search turns there.", name, value)
            }
        };
    };
    let (doing, h) = (&words.doing, made.values.h);
    match (wording.outline.takes, wording.outline.formula) {
        (Takes::LowestF, Formula::GPlusH) if h < parent.h && replay.f(next) == replay.f(node) => {
            prose!("{} lowers h to {h}, so {} keeps f at {} and goes next.", doing, name, replay.f(next))
        }
        (Takes::LowestF | Takes::DeepestThenLowestH, Formula::H) if h < parent.h => {
            prose!("{} lowers h to {h}, so {} goes next.", doing, name)
        }
        (
            Takes::LowestF
            | Takes::Shallowest
            | Takes::Deepest
            | Takes::DeepestThenLowestH
            | Takes::BestSuccessor
            | Takes::LowestGOfBothSides,
            _,
        ) => {
            prose!("The successor {} goes next, with {}.", name, value)
        }
    }
}
