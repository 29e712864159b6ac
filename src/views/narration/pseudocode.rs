//! Pseudo-code for a run's own rules.

use super::Wording;
use crate::search::{Algorithm, Duplicates, GoalTest};

/// What a line does, so that an event can light it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineRole {
    Pass,
    Start,
    Take,
    Goal,
    CutOff,
    Skip,
    Successors,
    Drop,
    OverBound,
    Replace,
    Open,
    Fail,
}

pub(crate) fn pseudocode(wording: &Wording<'_>) -> Vec<(LineRole, String)> {
    let (rules, duplicates) = (wording.rules, wording.rules.duplicates());
    let outer = usize::from(rules.algorithm.deepens());
    let mut lines = Vec::new();
    let mut line = |role, depth: usize, text: &str| lines.push((role, "  ".repeat(depth) + text));
    match rules.algorithm {
        Algorithm::IterativeDeepening => line(LineRole::Pass, 0, "for bound = 0, 1, 2, … while a node was cut off:"),
        Algorithm::IdaStar => line(LineRole::Pass, 0, "for bound = the start's f, then the least f dropped:"),
        _ => {}
    }
    line(
        LineRole::Start,
        outer,
        if outer > 0 { "empty both lists; put the start on open" } else { "put the start on open" },
    );
    line(LineRole::Take, outer, "while open is not empty:");
    line(LineRole::Take, outer + 1, &format!("take {} from open", wording.choice_rule()));
    if rules.goal_test == GoalTest::Expand {
        line(LineRole::Goal, outer + 1, "if it is a goal: return its path");
    }
    if rules.algorithm == Algorithm::IterativeDeepening {
        line(LineRole::CutOff, outer + 1, "if its depth is the bound: cut it off");
    } else if let Some(limit) = rules.depth_limit {
        line(LineRole::CutOff, outer + 1, &format!("if its depth is {limit}: cut it off"));
    } else if duplicates == Duplicates::Expanded {
        line(LineRole::Skip, outer + 1, "if its state is on closed: discard it");
    }
    line(LineRole::Successors, outer + 1, "put it on closed; for each successor:");
    let checks = [
        (
            LineRole::Drop,
            match duplicates {
                Duplicates::Reopen => "met before at no greater g: drop it",
                Duplicates::Closed => "closed, or open at no greater g: drop it",
                Duplicates::Seen => "met before: drop it",
                Duplicates::Path => "its state is on its own path: drop it",
                Duplicates::Parent => "it undoes the last move: drop it",
                Duplicates::Expanded | Duplicates::None => "",
            },
        ),
        (
            LineRole::Replace,
            match duplicates {
                Duplicates::Reopen => "met before: open it in place of the old node",
                Duplicates::Closed => "open: open it in place of the old node",
                _ => "",
            },
        ),
        (
            LineRole::OverBound,
            if rules.algorithm == Algorithm::IdaStar { "its f is over the bound: drop it" } else { "" },
        ),
    ];
    let mut otherwise = "";
    for (role, check) in checks.into_iter().filter(|(_, check)| !check.is_empty()) {
        line(role, outer + 2, &format!("{otherwise}if {check}"));
        otherwise = "else ";
    }
    let score = if wording.goes_by_depth() { String::new() } else { format!(" with f = {}", wording.formula()) };
    line(LineRole::Open, outer + 2, &format!("{otherwise}put it on open{score}"));
    if rules.goal_test == GoalTest::Generate {
        line(LineRole::Goal, outer + 2, "if it was opened and is a goal: return its path");
    }
    line(LineRole::Fail, 0, "report that no path was found");
    lines
}
