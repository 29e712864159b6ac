//! Works out where every state stands at one step of a replay.

use std::collections::HashSet;

use crate::base::error::{Result, refuse};
use crate::base::words::comma_separated;
use crate::problems::SearchResult;
use crate::problems::canvas::{ReachedState, Snapshot};
use crate::search::{Discard, Fate, NodeId, Score, Side};
use crate::trace::{Generation, NodeStatus, RecordedEvent, Replay};
use crate::typeset::figure::Tone;
use crate::views::narration::{Quantity, Wording};

/// What is written on each state, and what the legend calls it.
#[derive(Clone)]
pub(super) struct Labels {
    quantities: Vec<Quantity>,
    shows_order: bool,
    open_as: String,
    closed_as: String,
}

impl Labels {
    /// Where f is no sum it repeats another number, and is left out.
    pub fn usual(wording: &Wording<'_>) -> Self {
        let is_news = |quantity: &Quantity| *quantity != Quantity::F || wording.key_to_sum().is_some();
        Self {
            quantities: wording.quantities().iter().copied().filter(is_news).collect(),
            shows_order: true,
            open_as: wording.words.open.clone(),
            closed_as: wording.words.closed.clone(),
        }
    }

    /// As `--label` lists them.
    pub fn parse(text: &str, wording: &Wording<'_>) -> Result<Self> {
        let mut labels = Self { quantities: Vec::new(), shows_order: false, ..Self::usual(wording) };
        for item in comma_separated(text) {
            let all = [Quantity::G, Quantity::H, Quantity::F, Quantity::Depth];
            match (item, all.into_iter().find(|quantity| quantity.title() == item)) {
                (_, Some(quantity)) => labels.quantities.push(quantity),
                ("none", _) => {}
                ("order", _) => labels.shows_order = true,
                ("sum", _) => labels.quantities.extend(Self::usual(wording).quantities),
                _ => refuse!(
                    "a {}'s label is order, sum, g, h, f, depth or none, not '{item}'; --as-tree allows more",
                    wording.description.noun()
                ),
            }
        }
        if labels.quantities.len() > Snapshot::MOST_NUMBERS {
            refuse!("a {} has room for three numbers and its order; --as-tree allows more", wording.description.noun());
        }
        Ok(labels)
    }
}

/// The path of a search that was not recorded.
pub(super) fn path_alone<'a>(start: &'a str, result: &'a SearchResult) -> Snapshot<'a> {
    let moves = result.solution.iter().flat_map(|solution| &solution.moves).map(|step| step.state.as_str());
    let solution = result.solution.as_ref().map(|_| start).into_iter().chain(moves).collect();
    Snapshot { solution, ..Snapshot::default() }
}

/// One node of a state, or one successor that was dropped.
#[derive(Clone, Copy)]
struct Candidate {
    /// The index of the event that made it.
    event: usize,
    tone: Tone,
    order: Option<u32>,
    dropped_as: Option<&'static str>,
    /// Of a state's nodes, the latest with the highest claim gives it its numbers and its parent.
    claim: u8,
}

/// What is known of a state from all its nodes.
#[derive(Clone, Copy)]
struct Standing {
    best: Candidate,
    is_open: bool,
}

/// Of iterative deepening, it has only the pass that is under way.
pub(super) fn snapshot<'a>(replay: &'a Replay, step: usize, labels: &Labels) -> Snapshot<'a> {
    let time = replay.time_after(step);
    let past = &replay.events()[..time];
    let (current_path, solution) = paths(replay, step, time);
    let on_path: HashSet<NodeId> = current_path.iter().chain(&solution).copied().collect();
    let pass_start = past.iter().rposition(|event| matches!(event, RecordedEvent::Iteration(_))).unwrap_or(0);
    // By state, and then by side.
    let mut standings: Vec<Option<Standing>> = vec![None; 2 * replay.states().len()];
    for (event, made) in (pass_start..time).filter_map(|event| Some((event, generation(replay, event)?))) {
        let Some(mut candidate) = candidate(replay, event, made, time) else { continue };
        if made.fate.node().is_some_and(|node| on_path.contains(&node)) {
            candidate.claim = u8::MAX;
        }
        let standing = &mut standings[2 * made.state as usize + usize::from(made.side == Some(Side::Backward))];
        let standing = standing.get_or_insert(Standing { best: candidate, is_open: false });
        standing.is_open |= candidate.tone == Tone::Open;
        if candidate.claim >= standing.best.claim {
            standing.best = candidate;
        }
    }
    let spelled = |path: &[NodeId]| {
        let mut states: Vec<&str> = path.iter().map(|&node| replay.spelling(node)).collect();
        states.dedup();
        states
    };
    let mut dropped_as: Vec<&str> =
        standings.iter().flatten().filter_map(|standing| standing.best.dropped_as).collect();
    dropped_as.sort_unstable();
    dropped_as.dedup();
    let state = |standing| reached_state(replay, standing, current_path.last().copied(), labels, time);
    Snapshot {
        states: standings.into_iter().flatten().filter_map(state).collect(),
        titles: labels.quantities.iter().map(|quantity| quantity.title()).collect(),
        shows_order: labels.shows_order,
        open_as: labels.open_as.clone(),
        closed_as: labels.closed_as.clone(),
        dropped_as,
        current_path: spelled(&current_path),
        solution: spelled(&solution),
    }
}

fn generation(replay: &Replay, event: usize) -> Option<&Generation> {
    if let RecordedEvent::Generate(made) = &replay.events()[event] { Some(made) } else { None }
}

/// The path to the node that this step expands, and the best solution so far.
fn paths(replay: &Replay, step: usize, time: usize) -> (Vec<NodeId>, Vec<NodeId>) {
    let last_solution = || replay.solutions_at(time).next_back().map(|goal| replay.path_to(goal)).unwrap_or_default();
    if step == replay.last_step() {
        return (Vec::new(), if replay.goal().is_some() { replay.solution_path() } else { last_solution() });
    }
    let expanded = |event: &RecordedEvent| if let RecordedEvent::Expand(node) = event { Some(*node) } else { None };
    let current = replay.events()[..time].iter().rev().find_map(expanded);
    (current.map(|node| replay.path_to(node)).unwrap_or_default(), last_solution())
}

/// `None` for a repeat, since another node stands for its state.
fn candidate(replay: &Replay, event: usize, made: &Generation, time: usize) -> Option<Candidate> {
    let standing = |tone, claim| Candidate { event, tone, order: None, dropped_as: None, claim };
    let dropped = |word| Candidate { dropped_as: Some(word), ..standing(Tone::Dropped, 0) };
    let Some(node) = made.fate.node() else {
        return (made.fate == Fate::OverBound).then(|| dropped("over the bound"));
    };
    Some(match replay.status(node, time) {
        NodeStatus::Replaced(_) | NodeStatus::Discarded(Discard::Duplicate { .. }) => return None,
        NodeStatus::Discarded(Discard::Depth) => dropped("cut off"),
        NodeStatus::Pruned(_) => dropped("pruned"),
        NodeStatus::Forgotten => dropped("forgotten"),
        NodeStatus::Open => standing(Tone::Open, 1),
        NodeStatus::Closed => {
            Candidate { order: replay.expansion_number(node).map(|order| order as u32), ..standing(Tone::Closed, 2) }
        }
        NodeStatus::Solution | NodeStatus::Goal => standing(Tone::Path, 3),
    })
}

fn reached_state<'a>(
    replay: &'a Replay,
    Standing { best, is_open }: Standing,
    expanding: Option<NodeId>,
    labels: &Labels,
    time: usize,
) -> Option<ReachedState<'a>> {
    let made = generation(replay, best.event)?;
    let node = made.fate.node();
    let mut numbers = [Score::default(); Snapshot::MOST_NUMBERS];
    for (number, quantity) in numbers.iter_mut().zip(&labels.quantities) {
        *number = match quantity {
            Quantity::G => made.values.g.into(),
            Quantity::H => made.values.h.into(),
            Quantity::F => node.map_or_else(|| replay.f_in_event(best.event), |node| replay.f_at(node, time)),
            Quantity::Depth => Score::whole(made.values.depth.into()),
        };
    }
    let tone = match () {
        () if node.is_some() && node == expanding => Tone::Expanding,
        () if is_open && best.tone != Tone::Path => Tone::Open,
        () => best.tone,
    };
    Some(ReachedState {
        spelling: replay.states().get(made.state),
        parent: made.parent.map(|parent| replay.spelling(parent)),
        side: made.side,
        tone,
        order: best.order,
        numbers,
    })
}
