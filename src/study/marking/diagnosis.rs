//! Finds the options under which a wrong answer would have been right.

use std::collections::HashMap;

use super::slips::{Group, Slip, courses, groups};
use super::ties::Order;
use super::{Claim, Fault, Mistake, Question};
use crate::base::host::Host;
use crate::base::options::{Field, OptionSet};
use crate::problems::{Options, StateSpace, Tables, Visitor};
use crate::search::Rules;
use crate::setup::Setup;

/// At most this many slips are looked for at once.
const MOST_TOGETHER: usize = 3;
/// A long answer is costly to follow, and is rarely wrong in three ways.
const MOST_STEPS: usize = 3_000_000;
/// Hidden ties are tried only for a set of slips that explains more of the answer than the rules asked for.
const PATIENCE: usize = 500;

/// A change of options under which the whole answer is right.
#[derive(Debug, Clone)]
pub(crate) struct Diagnosis {
    /// As they would be typed.
    pub flags: String,
    /// Each completes "It looks as if".
    pub reasons: Vec<String>,
}

impl Diagnosis {
    pub(super) fn add_free_ties(&mut self) {
        self.flags += " --any-tie";
        self.reasons.push("ties were broken in another way".into());
    }
}

/// What can be tried on the wrong answers to one question.
pub(super) struct Candidates {
    groups: Vec<Group>,
    /// Each is tried alone.
    courses: Vec<Slip>,
}

/// A set of slips under which the answer is still wrong.
struct Tried {
    slip: Slip,
    /// Only slips from this group on may be added, so that each set is tried once.
    next_group: usize,
    rules: Rules,
    mistake: Mistake,
}

impl Candidates {
    pub fn new(question: &Question) -> Self {
        Self { groups: groups(&question.options, &question.setup), courses: courses(&question.options) }
    }

    /// The smallest sets of slips that explain the answer, and then the courses that do.
    pub fn diagnose(
        &self,
        question: &Question,
        order: Order<'_>,
        mistake: &Mistake,
        only_ties_differ: bool,
        host: &dyn Host,
    ) -> Vec<Diagnosis> {
        let follow = |slip: &Slip| {
            // An answer that ranks its nodes rightly may fit another f too, but that is chance.
            let Options { algorithm, heuristic, weight, .. } = &slip.options;
            if only_ties_differ && (algorithm.is_some() || heuristic.is_some() || weight.is_some()) {
                return None;
            }
            let setup = changed(question, &slip.options)?;
            // A blind search has no h, so it would fit merely by leaving the answer's unmarked.
            let gives_h = order.claims.iter().any(|claim| claim.values[1].is_some_and(|h| h.to_f64() > 0.0));
            let has_dropped_h = question.setup.rules.algorithm.is_informed() && !setup.rules.algorithm.is_informed();
            if gives_h && has_dropped_h && matches!(mistake.fault, Fault::Value(..)) {
                return None;
            }
            let any_tie = order.any_tie && slip.options.tie_break.is_none() && slip.options.course.is_none();
            let with = |patience| Order { any_tie, patience, ..order }.follow(&setup, host).ok();
            let quick = with(0)?;
            let is_promising =
                !quick.forks.is_empty() && quick.mistake.as_ref().is_some_and(|own| own.step > mistake.step);
            Some((setup.rules, if is_promising { with(PATIENCE)? } else { quick }.mistake))
        };
        let fits = |slip: &&Slip| follow(slip).is_some_and(|(_, mistake)| mistake.is_none());
        let courses: Vec<Slip> = self.courses.iter().filter(fits).cloned().collect();
        let mut sets =
            vec![Tried { slip: Slip::default(), next_group: 0, rules: question.setup.rules, mistake: mistake.clone() }];
        let (mut found, mut steps) = (Vec::new(), 0);
        // No ranking makes an illegal move legal.
        let most_together = if makes_illegal_move(&question.setup, order.claims) { 1 } else { MOST_TOGETHER };
        for size in 1..=most_together {
            let mut larger = Vec::new();
            for (next_group, slip) in sets.iter().flat_map(|set| self.extensions(set)) {
                match (size == 1 || steps < MOST_STEPS).then(|| follow(&slip)).flatten() {
                    Some((_, None)) => found.push(slip),
                    Some((rules, Some(own))) => {
                        steps += own.step;
                        let is_kept = own.step > mistake.step || !slip.is_rare;
                        larger.extend(is_kept.then_some(Tried { slip, next_group, rules, mistake: own }));
                    }
                    None => {}
                }
            }
            sets = if found.is_empty() { larger } else { Vec::new() };
        }
        let described = |slip: Slip| Diagnosis { flags: slip.options.command_line(), reasons: slip.reasons };
        found.into_iter().chain(courses).map(described).collect()
    }

    /// The set with one more slip, each with the group that may come next.
    fn extensions<'a>(&'a self, set: &'a Tried) -> impl Iterator<Item = (usize, Slip)> + 'a {
        let groups = self
            .groups
            .iter()
            .zip(1..)
            .skip(set.next_group)
            .filter(|(group, _)| (group.could_mend)(&set.rules, &set.mistake));
        let joined = |slip: &Slip| Slip {
            options: slip.options.over(&set.slip.options),
            reasons: [&set.slip.reasons[..], &slip.reasons].concat(),
            is_rare: slip.is_rare || set.slip.is_rare,
        };
        groups.flat_map(move |(group, next)| group.slips.iter().map(move |slip| (next, joined(slip))))
    }
}

/// The search under other options. `None` if they are at odds, change nothing, or would need a table of their own.
fn changed(question: &Question, change: &Options) -> Option<Setup> {
    let mut options = question.options.clone();
    if change.algorithm.is_some() {
        (options.width, options.climb, options.bound) = (None, None, None);
    }
    let mut notes = Vec::new();
    let setup = change.over(&options).resolve(&question.source, &mut notes).ok()?;
    let is_idle = |name: &str| change.flags().iter().any(|(flag, _)| flag == name);
    let has_same_tables = || {
        setup.heuristic_name() == question.setup.heuristic_name()
            && setup.problem.identity() == question.setup.problem.identity()
    };
    let is_worth_trying = !notes.iter().filter_map(|note| note.idle_option()).any(is_idle);
    (is_worth_trying && (!uses_tables(&setup) || has_same_tables())).then_some(setup)
}

/// Whether a state of the answer is no successor of any before it.
pub(super) fn makes_illegal_move(setup: &Setup, claims: &[Claim]) -> bool {
    struct Check<'a>(&'a [Claim]);
    impl Visitor<'_> for Check<'_> {
        type Output = bool;

        fn visit<P: StateSpace>(self, space: P) -> bool {
            let mut reached = HashMap::from([(space.spell(&space.start()), space.start())]);
            !self.0.iter().all(|claim| {
                let state = reached.get(&claim.state).cloned();
                let successors = state.iter().flat_map(|state| space.successors(state));
                reached.extend(successors.map(|next| (space.spell(&next.state), next.state)));
                state.is_some()
            })
        }
    }
    !setup.rules.algorithm.has_two_sides() && setup.problem.visit(Tables::Skip, Check(claims)) == Some(true)
}

fn uses_tables(setup: &Setup) -> bool {
    struct CountTerms;
    impl Visitor<'_> for CountTerms {
        type Output = usize;

        fn visit<P: StateSpace>(self, space: P) -> usize {
            space.h_term_count()
        }
    }
    setup.problem.visit(Tables::Skip, CountTerms).is_some_and(|terms| terms > 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::MoveNames;
    use crate::setup::preset;
    use crate::study::marking::Expect;

    #[test]
    fn another_goal_is_tried_only_if_it_needs_no_table() {
        for (heuristic, is_tried) in [("manhattan", true), ("perfect", false), ("max(zero,pattern-db)", false)] {
            let (source, options) =
                (preset("example").unwrap(), Options { heuristic: Some(heuristic.into()), ..Options::default() });
            let setup = options.resolve(&source, &mut Vec::new()).unwrap();
            let question = Question { source, options, setup, expect: Expect::Order, move_names: MoveNames::Blank };
            let other_goal = Options { goal: vec!["blank-first".into()], ..Options::default() };
            assert_eq!(changed(&question, &other_goal).is_some(), is_tried, "{heuristic}");
        }
    }
}
