//! The sentences of a verdict, which pages and marks sheets share.

use crate::base::words::{counted, listed, separator_for, thousands};
use crate::problems::State;
use crate::search::{Cost, Prune, Score};
use crate::study::marking::{Diagnosis, Fault, Marked, Mistake, OpenNode, PathFault, Remark, Step, VALUE_NAMES, Walk};
use crate::typeset::prose::{Parts, Prose, plain, prose};
use crate::views::narration::Wording;

const MOST_LISTED: usize = 12;

/// The first few of `count` states or moves.
pub(super) fn beginning<'a>(
    wording: &Wording<'_>,
    items: impl Iterator<Item = &'a str>,
    count: usize,
    are_states: bool,
) -> Prose {
    let shown = items
        .take(MOST_LISTED)
        .map(|item| if are_states { wording.description.short(item) } else { prose!("{}", item) });
    let shown: Vec<Prose> = shown.collect();
    let separator = separator_for(shown.iter().map(plain));
    let more = (count > shown.len()).then(|| prose!("and {} more", thousands(count - shown.len())));
    shown.into_iter().chain(more).joined(separator)
}

/// A node's f, with its working.
pub(super) fn f_line(wording: &Wording<'_>, node: &OpenNode) -> String {
    if node.f == wording.rules.f(node.values) {
        wording.f_line(node.values)
    } else {
        format!("f = {}, a backed-up value above its own {}", node.f, wording.sum(node.values))
    }
}

/// Why the answer is wrong, in one sentence. `None` if it is right.
pub(super) fn reason(wording: &Wording<'_>, marked: &Marked) -> Option<Prose> {
    match (&marked.verdict.mistake, &marked.verdict.walk) {
        (Some(mistake), _) => Some(order_fault(wording, marked, mistake)),
        (None, Some((Walk { fault: Some(fault), .. }, _))) => Some(path_fault(wording, marked, fault)),
        (None, Some((walk, best))) if walk.cost != *best => Some(dearer(wording, walk, *best)),
        (None, _) => None,
    }
}

fn dearer(wording: &Wording<'_>, walk: &Walk, best: Cost) -> Prose {
    if wording.description.counts_moves() {
        prose!("The path reaches the goal in {}, but the shortest has {best}.", counted(walk.states.len(), "move"))
    } else {
        prose!("The path reaches the goal at a cost of {}, but the cheapest costs {best}.", walk.cost)
    }
}

fn path_fault(wording: &Wording<'_>, marked: &Marked, fault: &PathFault) -> Prose {
    let short = |state: &str| wording.description.short(state);
    match fault {
        PathFault::NoGoal(state) => prose!("The path ends at {}, which is not a goal.", short(state)),
        PathFault::Illegal { number, from, index } => match &marked.path[*index] {
            Step::State { state, .. } => {
                prose!("Move {number} of the path is illegal: no move leads from {} to {}.", short(from), short(state))
            }
            Step::Action { action, .. } => {
                prose!("Move {number} of the path is illegal: there is no move {action} from {}.", short(from))
            }
        },
    }
}

fn order_fault(wording: &Wording<'_>, marked: &Marked, mistake: &Mistake) -> Prose {
    let state = marked.wrong_claim.as_ref().map(|claim| wording.description.short(&claim.state)).unwrap_or_default();
    let (open_list, is_open) = (&wording.words.open_list, &wording.words.is_open);
    match &mistake.fault {
        Fault::StopsEarly => "The answer stops here, but the search is not over.".into(),
        Fault::GoesOn => prose!("The answer goes on to {}, but the search is over.", state),
        Fault::IllegalMove if mistake.step == 1 => prose!("The answer begins with {}, which is not the start.", state),
        Fault::IllegalMove => {
            prose!(
                "{} is an illegal move: no state expanded so far leads to it, so it is not on the {open_list}.",
                state
            )
        }
        Fault::Repeat => prose!("{} is not on the {open_list}: it was dropped as a repeated state.", state),
        Fault::OverBound => {
            prose!("{} is not on the {open_list}: its f was over the bound when it was generated.", state)
        }
        Fault::NoLongerOpen => prose!("{} was on the {open_list} earlier, but is not on it now.", state),
        Fault::Closed(step) => prose!("{} was expanded at step {step}, and is not {is_open} again.", state),
        Fault::Pruned(node, reason) => {
            prose!("{} is pruned, with {}, because {}.", state, f_line(wording, node), why_pruned(wording, *reason))
        }
        Fault::NotFirst(node) => {
            prose!("{} is {is_open}, with {}, but another node ranks ahead of it.", state, f_line(wording, node))
        }
        Fault::LosesTie(node) if wording.rules.algorithm.has_two_sides() => {
            prose!(
                "{} ties for first, with {}, but the forward side goes first, and then {}.",
                state,
                f_line(wording, node),
                wording.tie_rule()
            )
        }
        Fault::LosesTie(_) if wording.cuts_by_level() && wording.is_informed() => {
            prose!("{} is one of the level that is taken next, but within a level {}.", state, wording.ties_in_full())
        }
        Fault::LosesTie(node) => {
            prose!("{} ties for first, with {}, but {}.", state, f_line(wording, node), wording.tie_rule())
        }
        Fault::Value(node, which, given) => {
            prose!(
                "{} is a right choice, but the answer gives {} = {given}, where {}.",
                state,
                VALUE_NAMES[*which],
                right_value(wording, node, *which)
            )
        }
        Fault::Path(fault) => prose!("The order is right, but the path is not. {}", path_fault(wording, marked, fault)),
        Fault::OtherPath(found, _) if found.is_empty() => {
            "The order is right, but the answer gives a path, and this search finds none.".into()
        }
        Fault::OtherPath(found, cost) => {
            let start = wording.setup.start().unwrap_or_default();
            let states = [&start].into_iter().chain(found).map(String::as_str);
            let path = beginning(wording, states, found.len() + 1, true);
            prose!(
                "The order is right, but the path is not the one that it finds, which is {} ({}).",
                path,
                wording.length(found.len(), *cost)
            )
        }
    }
}

fn why_pruned(wording: &Wording<'_>, reason: Prune) -> String {
    match reason {
        Prune::Width if wording.rules.algorithm.climbs() => "hill climbing keeps only the best successor".into(),
        Prune::Width => {
            format!("the search keeps only the best {}", counted(wording.rules.width().unwrap_or(1), "node"))
        }
        Prune::NoBetter => "its h is no lower than its parent's".into(),
        Prune::Bound => "its f is not below the bound".into(),
    }
}

fn right_value(wording: &Wording<'_>, node: &OpenNode, which: usize) -> Prose {
    let state = State { spelling: &node.state, h_terms: wording.is_informed().then_some(&node.h_terms) };
    match which {
        0 => prose!("g = {}", node.values.g),
        1 => wording.h_line(state, node.values.h),
        _ => f_line(wording, node).into(),
    }
}

pub(super) fn diagnosis(diagnosis: &Diagnosis) -> String {
    format!("It looks as if {}.", diagnosis.reasons.join(", and "))
}

pub(super) fn remarks(marked: &Marked) -> Vec<String> {
    let like = |number: Score, line: usize| format!("{number} on line {line}");
    let (mut taken, mut not_understood, mut sentences) = (Vec::new(), Vec::new(), Vec::new());
    for (remark, &line) in marked.verdict.remarks.iter().zip(&marked.remark_lines) {
        match *remark {
            Remark::TakenAs { number, which, .. } => {
                taken.push(format!("{} as {}", like(number, line), VALUE_NAMES[which]))
            }
            Remark::NotUnderstood { number, .. } => not_understood.push(like(number, line)),
            Remark::NoQueueGivesIt { step } => sentences.push(format!(
                "The order is right by depth, but no queue gives it: step {step} (line {line}) goes ahead of a node \
                 whose parent was expanded earlier."
            )),
        }
    }
    sentences.extend(marked.translation.clone());
    if !taken.is_empty() {
        sentences.push(format!("Numbers with no label were read by their place: {}.", listed(taken, "and")));
    }
    if !not_understood.is_empty() {
        let examples = listed(not_understood, "and");
        sentences.push(format!("Some numbers were not understood, and not marked: {examples}, and those in the same place on other lines. Write g=, h= or f= to have a value marked."));
    }
    if marked.has_only_a_path && !marked.verdict.is_right {
        sentences.push(
            "The answer calls this a path, but an order of expansion was asked for; --expect path marks a path.".into(),
        );
    }
    sentences
}
