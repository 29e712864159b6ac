//! Pseudo-code for a run's own rules.

use super::{Passes, Wording};
use crate::search::{Duplicates, GoalTest};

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

/// The lines that passes add.
struct PassLines {
    outer_loop: Option<&'static str>,
    cut_off: Option<&'static str>,
    over_bound: Option<&'static str>,
}

impl PassLines {
    fn of(passes: Passes) -> Option<Self> {
        let none = Self { outer_loop: None, cut_off: None, over_bound: None };
        Some(match passes {
            Passes::FallingBound | Passes::Recursive | Passes::BothEnds => return None,
            Passes::One => none,
            Passes::BoundedByDepth => Self {
                outer_loop: Some("for bound = 0, 1, 2, … while a node was cut off:"),
                cut_off: Some("its depth is the bound: cut it off"),
                ..none
            },
            Passes::BoundedByF => Self {
                outer_loop: Some("for bound = the start's f, then the least f dropped:"),
                over_bound: Some("its f is over the bound: drop it"),
                ..none
            },
        })
    }
}

/// The lines that a rule for duplicates adds.
struct DuplicateChecks {
    skip: Option<&'static str>,
    drop: Option<&'static str>,
    replace: Option<&'static str>,
}

impl DuplicateChecks {
    fn of(duplicates: Duplicates) -> Self {
        let none = Self { skip: None, drop: None, replace: None };
        match duplicates {
            Duplicates::Reopen => Self {
                drop: Some("met before at no greater g: drop it"),
                replace: Some("met before: open it in place of the old node"),
                ..none
            },
            Duplicates::Closed => Self {
                drop: Some("closed, or open at no greater g: drop it"),
                replace: Some("open: open it in place of the old node"),
                ..none
            },
            Duplicates::Seen => Self { drop: Some("met before: drop it"), ..none },
            Duplicates::Path => Self { drop: Some("its state is on its own path: drop it"), ..none },
            Duplicates::Parent => Self { drop: Some("it undoes the last move: drop it"), ..none },
            Duplicates::Expanded => Self { skip: Some("its state is on closed: discard it"), ..none },
            Duplicates::Explored => Self {
                skip: Some("its state is on closed: discard it"),
                drop: Some("its state is on closed: drop it"),
                ..none
            },
            Duplicates::Reached => Self { drop: Some("met before at no greater g: drop it"), ..none },
            Duplicates::None => none,
        }
    }
}

/// `None` for a search that prunes, backs up or has two sides.
pub(crate) fn pseudocode(wording: &Wording<'_>) -> Option<Vec<(LineRole, String)>> {
    let rules = wording.rules;
    let checks = DuplicateChecks::of(rules.duplicates());
    let passes = PassLines::of(wording.outline.passes).filter(|_| rules.width().is_none())?;
    let outer = usize::from(passes.outer_loop.is_some());
    let mut lines = Vec::new();
    let mut line = |role, depth: usize, text: &str| lines.push((role, "  ".repeat(depth) + text));
    if let Some(outer_loop) = passes.outer_loop {
        line(LineRole::Pass, 0, outer_loop);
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
    if let Some(cut_off) = passes.cut_off {
        line(LineRole::CutOff, outer + 1, &format!("if {cut_off}"));
    } else if let Some(limit) = rules.depth_limit {
        line(LineRole::CutOff, outer + 1, &format!("if its depth is {limit}: cut it off"));
    } else if let Some(skip) = checks.skip {
        line(LineRole::Skip, outer + 1, &format!("if {skip}"));
    }
    line(LineRole::Successors, outer + 1, "put it on closed; for each successor:");
    let tests =
        [(LineRole::Drop, checks.drop), (LineRole::Replace, checks.replace), (LineRole::OverBound, passes.over_bound)];
    let mut otherwise = "";
    for (role, check) in tests.into_iter().filter_map(|(role, check)| Some((role, check?))) {
        line(role, outer + 2, &format!("{otherwise}if {check}"));
        otherwise = "else ";
    }
    let score = if wording.goes_by_depth() { String::new() } else { format!(" with f = {}", wording.formula()) };
    line(LineRole::Open, outer + 2, &format!("{otherwise}put it on open{score}"));
    if rules.goal_test == GoalTest::Generate {
        line(LineRole::Goal, outer + 2, "if it was opened and is a goal: return its path");
    }
    line(LineRole::Fail, 0, "report that no path was found");
    Some(lines)
}
