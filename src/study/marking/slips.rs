//! The other rules that students commonly follow, and how to say so.

use super::Mistake;
use crate::base::choice::Choice;
use crate::problems::course::CourseChoice;
use crate::problems::{Notation, Options};
use crate::search::{Algorithm, Climb, Duplicates, GoalTest, Rules, TieBreak};
use crate::setup::Setup;
use crate::typeset::prose::plain;

const COMMONLY_CONFUSED: [Algorithm; 3] = [Algorithm::AStar, Algorithm::Greedy, Algorithm::UniformCost];

/// A change of options that a student may have worked under, and the mistake that it amounts to.
#[derive(Clone, Default)]
pub(crate) struct Slip {
    pub options: Options,
    /// Each completes "It looks as if".
    pub reasons: Vec<String>,
    /// A rare slip is joined to another only if it explains more of the answer than the rules asked for.
    pub is_rare: bool,
}

/// Slips of which at most one can have happened.
pub(super) struct Group {
    pub slips: Vec<Slip>,
    /// Whether one of them could mend this mistake, made under these rules.
    pub could_mend: fn(&Rules, &Mistake) -> bool,
}

fn others<C: Choice + PartialEq>(own: C) -> impl Iterator<Item = C> {
    C::ALL.iter().copied().filter(move |&other| other != own)
}

fn slip(options: Options, reason: impl Into<String>) -> Slip {
    Slip { options, reasons: vec![reason.into()], is_rare: false }
}

/// The built-in courses, unless one was named.
pub(super) fn courses(options: &Options) -> Vec<Slip> {
    let followed = |choice: CourseChoice| {
        let reason = format!("the rules of another course were followed: {}", choice.course().ok()?.title);
        Some(slip(Options { course: Some(choice), ..Options::default() }, reason))
    };
    CourseChoice::built_in().filter(|_| options.course.is_none()).filter_map(followed).collect()
}

/// Those that change how nodes rank come first, since a later group is tried only where it could mend what is left.
pub(super) fn groups(options: &Options, setup: &Setup) -> Vec<Group> {
    let (rules, none) = (&setup.rules, Options::default);
    let always = |slips: Vec<Slip>| Group { slips, could_mend: |_, _| true };
    let likely = setup.problem.likely_mistakes();
    let algorithms = others(rules.algorithm).map(|other| Slip {
        is_rare: !COMMONLY_CONFUSED.contains(&other),
        ..slip(Options { algorithm: Some(other), ..none() }, algorithm_reason(rules.algorithm, other))
    });
    let heuristics = likely.heuristics.iter().filter(|name| **name != setup.heuristic_name());
    let heuristics =
        heuristics.map(|name| slip(Options { heuristic: Some(name.into()), ..none() }, heuristic_reason(name, setup)));
    let mut groups = vec![
        always(algorithms.collect()),
        Group { slips: heuristics.collect(), could_mend: |rules, _| rules.algorithm.is_informed() },
    ];
    groups.extend(
        likely
            .others
            .into_iter()
            .map(|group| always(group.into_iter().map(|(options, reason)| slip(options, reason)).collect())),
    );
    let widths = (1..=3).chain(
        rules
            .width()
            .filter(|&width| width > 2)
            .into_iter()
            .flat_map(|width| [width - 1, width.saturating_add(1)])
            .filter(|&width| width > 3),
    );
    let widths = widths.map(|width| slip(Options { width: Some(width), ..none() }, format!("the width was {width}")));
    groups.push(Group {
        slips: widths.collect(),
        could_mend: |rules, _| rules.algorithm.takes_width() && rules.width().is_some(),
    });
    let climbs = Climb::ALL.iter().map(|&climb| slip(Options { climb: Some(climb), ..none() }, climb_reason(climb)));
    groups.push(Group { slips: climbs.collect(), could_mend: |rules, _| rules.algorithm.climbs() });
    // Unless a tie-break is named, no order of moves can make a difference.
    if options.tie_break.is_some() {
        let ties =
            others(rules.tie_break).map(|rule| slip(Options { tie_break: Some(rule), ..none() }, tie_reason(rule)));
        let orders = likely.move_orders.into_iter().map(|order| {
            slip(
                Options { move_order: Some(order.clone()), ..none() },
                format!("moves were tried in another order ({order})"),
            )
        });
        groups.extend([always(ties.collect()), always(orders.collect())]);
    }
    let duplicates = others(rules.duplicates())
        .map(|rule| slip(Options { duplicates: Some(rule), ..none() }, duplicates_reason(rule)));
    let goal_tests =
        others(rules.goal_test).map(|test| slip(Options { goal_test: Some(test), ..none() }, goal_test_reason(test)));
    groups.push(Group { slips: duplicates.collect(), could_mend: |_, mistake| mistake.repeats_matter });
    groups.push(Group { slips: goal_tests.collect(), could_mend: |_, mistake| mistake.has_met_goal });
    groups
}

fn algorithm_reason(asked: Algorithm, followed: Algorithm) -> &'static str {
    match followed {
        Algorithm::Greedy if asked.adds_g_and_h() => "g was left out of f, which makes the search greedy",
        Algorithm::UniformCost if asked.adds_g_and_h() => "h was left out of f, which makes it uniform-cost search",
        Algorithm::Greedy => "the node with the lowest h was always taken, as in greedy search",
        Algorithm::UniformCost => "the node with the lowest g was always taken, as in uniform-cost search",
        Algorithm::AStar => "the node with the lowest g + h was always taken, as in A*",
        Algorithm::BreadthFirst => "the shallowest node was always taken, as in breadth-first search",
        Algorithm::DepthFirst => "the deepest node was always taken, as in depth-first search",
        Algorithm::IterativeDeepening => "the search began again for each depth, as iterative deepening does",
        Algorithm::IdaStar => "the search went depth first under a bound on f, as IDA* does",
        Algorithm::HillClimbing => "only the successors of the last node were compared, as in hill climbing",
        Algorithm::Beam => "only the best few nodes of each level were kept, as in beam search",
        Algorithm::DepthFirstBranchAndBound => {
            "the search went depth first and on past a goal, as branch and bound does"
        }
        Algorithm::RecursiveBestFirst => {
            "branches were forgotten and expanded again, as in recursive best-first search"
        }
        Algorithm::Bidirectional => "the search went from both ends",
    }
}

fn heuristic_reason(name: &str, setup: &Setup) -> String {
    let title = setup.restated().and_then(|(source, options)| {
        let options =
            Options { goal: options.goal, start: options.start, heuristic: Some(name.into()), ..Options::default() };
        let other = options.resolve(&source, &mut Vec::new()).ok()?;
        Some(plain(&other.problem.describe(Notation::default()).heuristic_title()))
    });
    format!("h was worked out with {}", title.as_deref().unwrap_or(name))
}

fn climb_reason(climb: Climb) -> &'static str {
    match climb {
        Climb::Strict => "the climb stopped as soon as no successor had a lower h",
        Climb::Best => "the climb went on to the best successor even when its h was no lower",
        Climb::Backtrack => "the climb came back to other successors after a dead end",
    }
}

fn tie_reason(rule: TieBreak) -> &'static str {
    match rule {
        TieBreak::LowH => "ties went to the node with the lower h",
        TieBreak::LowG => "ties went to the node with the lower g",
        TieBreak::Fifo => "ties went to the older node",
        TieBreak::Lifo => "ties went to the newer node",
        TieBreak::Alphabetical => "ties went in alphabetical order",
        TieBreak::Numeric => "ties went in numerical order, as when a program compares tuples",
    }
}

fn duplicates_reason(rule: Duplicates) -> &'static str {
    match rule {
        Duplicates::Reopen => "an expanded state was searched again when a cheaper path reached it",
        Duplicates::Closed => "an expanded state was never searched again, even for a cheaper path",
        Duplicates::Seen => "the first path to a state was always kept, even when a cheaper one turned up",
        Duplicates::Expanded => "every successor was kept, and skipped later if its state had been expanded",
        Duplicates::Explored => "a successor was checked only against the states already expanded",
        Duplicates::Reached => "a dearer node was kept after a cheaper path reached its state",
        Duplicates::Path => "expanded states were not remembered, and only loops were avoided",
        Duplicates::Parent => "expanded states were not remembered, and only going straight back was avoided",
        Duplicates::None => "repeated states were never checked for",
    }
}

fn goal_test_reason(test: GoalTest) -> &'static str {
    match test {
        GoalTest::Generate => "the search stopped as soon as the goal was generated, not when it was taken",
        GoalTest::Expand => "the search stopped only when the goal was taken, not when it was generated",
    }
}
