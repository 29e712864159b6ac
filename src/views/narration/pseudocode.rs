//! Pseudo-code for a run's own rules.

use super::{Passes, Wording};
use crate::base::words::counted;
use crate::problems::course::Vocabulary;
use crate::search::{Climb, Duplicates, GoalTest};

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
    /// By a width or a bound.
    Prune,
    NoBetter,
    Solution,
    BackUp,
    /// The log has no event of its own for it.
    Offer,
    Fail,
}

/// The lines that a rule for duplicates adds.
#[derive(Default)]
struct DuplicateChecks {
    skip: Option<String>,
    drop: Option<String>,
    replace: Option<String>,
}

impl DuplicateChecks {
    fn of(duplicates: Duplicates, words: &Vocabulary) -> Self {
        let Vocabulary { open, is_open, is_closed, .. } = words;
        let dropping = |test: &str| Self { drop: Some(format!("{test}: drop it")), ..Self::default() };
        let replace = |test: &str| Some(format!("{test}: put it on {open} in place of the old node"));
        let (is_expanded, is_no_cheaper) = (format!("its state is {is_closed}"), "met before at no greater g");
        let skip = Some(format!("{is_expanded}: discard it"));
        match duplicates {
            Duplicates::Reopen => Self { replace: replace("met before"), ..dropping(is_no_cheaper) },
            Duplicates::Closed => {
                Self { replace: replace(is_open), ..dropping(&format!("{is_closed}, or {is_open} at no greater g")) }
            }
            Duplicates::Seen => dropping("met before"),
            Duplicates::Path => dropping("its state is on its own path"),
            Duplicates::Parent => dropping("it undoes the last move"),
            Duplicates::Expanded => Self { skip, ..Self::default() },
            Duplicates::Explored => Self { skip, ..dropping(&is_expanded) },
            Duplicates::Reached => dropping(is_no_cheaper),
            Duplicates::None => Self::default(),
        }
    }
}

pub(crate) fn pseudocode(wording: &Wording<'_>) -> Vec<(LineRole, String)> {
    let checks = DuplicateChecks::of(wording.rules.duplicates(), &wording.words);
    let mut code = Code { wording, open: &wording.words.open, checks, lines: Vec::new() };
    match wording.outline.passes {
        Passes::One => code.one_pass(0, None, None),
        Passes::BoundedByDepth => {
            code.line(LineRole::Pass, 0, "for bound = 0, 1, 2, … while a node was cut off:");
            code.one_pass(1, Some("its depth is the bound: cut it off"), None);
        }
        Passes::BoundedByF => {
            code.line(LineRole::Pass, 0, "for bound = the start's f, then the least f dropped:");
            code.one_pass(1, None, Some("its f is over the bound: drop it"));
        }
        Passes::FallingBound => code.falling_bound(),
        Passes::Recursive => code.recursive(),
        Passes::BothEnds => code.both_ends(),
    }
    code.line(LineRole::Fail, 0, "report that no path was found");
    code.lines
}

/// The lines so far.
struct Code<'a> {
    wording: &'a Wording<'a>,
    open: &'a str,
    checks: DuplicateChecks,
    lines: Vec<(LineRole, String)>,
}

impl Code<'_> {
    fn line(&mut self, role: LineRole, depth: usize, text: impl AsRef<str>) {
        self.lines.push((role, "  ".repeat(depth) + text.as_ref()));
    }

    fn one_pass(&mut self, depth: usize, cut_off: Option<&str>, over_bound: Option<&str>) {
        let (open, goal_test) = (self.open, self.wording.rules.goal_test);
        let first = if depth > 0 { "empty both lists; " } else { "" };
        self.line(LineRole::Start, depth, format!("{first}put the start on {open}"));
        self.take(depth);
        if goal_test == GoalTest::Expand {
            self.line(LineRole::Goal, depth + 1, "if it is a goal: return its path");
        }
        self.pass_over(depth + 1, cut_off);
        self.expand(depth + 1, over_bound);
        if goal_test == GoalTest::Generate {
            let opened = &self.wording.words.opened;
            self.line(LineRole::Goal, depth + 2, format!("if it was {opened} and is a goal: return its path"));
        }
        self.narrow(depth + 1);
    }

    fn falling_bound(&mut self) {
        let bound = self.wording.rules.bound.map_or_else(|| "∞".into(), |bound| bound.to_string());
        self.line(LineRole::Start, 0, format!("bound = {bound}; put the start on {}", self.open));
        self.take(0);
        self.line(LineRole::Prune, 1, "if its f is not below the bound: prune it");
        self.line(LineRole::Solution, 1, "if it is a goal: keep its path, and let bound = its g");
        self.pass_over(1, None);
        self.expand(1, None);
        self.line(LineRole::Goal, 0, "if a path was kept: return the last");
    }

    fn recursive(&mut self) {
        self.line(LineRole::Take, 0, "to search a node under a limit:");
        self.line(LineRole::Goal, 1, "if it is a goal: return its path");
        self.pass_over(1, None);
        self.line(LineRole::Successors, 1, "for each successor:");
        self.successor(2, None, &format!("give it f = max({}, the node's f)", self.wording.formula()));
        self.line(LineRole::Take, 1, "repeat with the successor of lowest f:");
        self.line(LineRole::BackUp, 2, "if that f is ∞ or over the limit: forget them all, and back it up to the node");
        self.line(LineRole::Take, 2, "else search it under min(limit, the next lowest f)");
        self.line(LineRole::Start, 0, "search the start under the limit ∞");
    }

    fn both_ends(&mut self) {
        let open = self.open;
        self.line(LineRole::Start, 0, format!("put the start on forward {open}, and each goal on backward {open}"));
        self.line(LineRole::Take, 0, "while both have nodes, and their lowest g add up to less than the best offer:");
        self.line(LineRole::Take, 1, format!("take {}", self.wording.choice_rule()));
        self.pass_over(1, None);
        self.expand(1, None);
        let opened = &self.wording.words.opened;
        self.line(LineRole::Offer, 2, format!("if it was {opened} and the other side has met it: offer that path"));
        self.line(LineRole::Goal, 0, "if a path was offered: return the best");
    }

    fn take(&mut self, depth: usize) {
        self.line(LineRole::Take, depth, format!("while {} is not empty:", self.open));
        self.line(LineRole::Take, depth + 1, format!("take {} from {}", self.wording.choice_rule(), self.open));
    }

    /// The reasons not to expand a node that has been taken.
    fn pass_over(&mut self, depth: usize, cut_off: Option<&str>) {
        let at_limit = self.wording.rules.depth_limit.map(|limit| format!("its depth is {limit}: cut it off"));
        if let Some(cut_off) = cut_off.or(at_limit.as_deref()) {
            self.line(LineRole::CutOff, depth, format!("if {cut_off}"));
        } else if let Some(skip) = self.checks.skip.take() {
            self.line(LineRole::Skip, depth, format!("if {skip}"));
        }
    }

    fn expand(&mut self, depth: usize, over_bound: Option<&str>) {
        let wording = self.wording;
        self.line(LineRole::Successors, depth, format!("put it on {}; for each successor:", wording.words.closed));
        let score = if wording.goes_by_depth() { String::new() } else { format!(" with f = {}", wording.formula()) };
        self.successor(depth + 1, over_bound, &format!("put it on {}{score}", self.open));
    }

    /// `keep` is what becomes of one that passes every test.
    fn successor(&mut self, depth: usize, over_bound: Option<&str>, keep: &str) {
        let tests = [
            (LineRole::Drop, self.checks.drop.take()),
            (LineRole::Replace, self.checks.replace.take()),
            (LineRole::OverBound, over_bound.map(String::from)),
        ];
        let mut otherwise = "";
        for (role, check) in tests.into_iter().filter_map(|(role, check)| Some((role, check?))) {
            self.line(role, depth, format!("{otherwise}if {check}"));
            otherwise = "else ";
        }
        self.line(LineRole::Open, depth, format!("{otherwise}{keep}"));
    }

    /// What a width prunes after an expansion.
    fn narrow(&mut self, depth: usize) {
        let (rules, open) = (self.wording.rules, self.open);
        let Some(width) = rules.width() else { return };
        let kept = counted(width, "node");
        let text = match rules.climb() {
            Some(_) => "prune all but the successor with the lowest h".into(),
            None if self.wording.cuts_by_level() => {
                format!("if its level is used up: prune all but the {kept} with the lowest h")
            }
            None => format!("prune all but the best {kept} on {open}"),
        };
        self.line(LineRole::Prune, depth, text);
        if rules.climb() == Some(Climb::Strict) {
            self.line(LineRole::NoBetter, depth, "if that h is not below its parent's: prune it too");
        }
    }
}
