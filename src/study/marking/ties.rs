//! Tries the ways in which an answer may have broken the ties that it does not show.
//!
//! Two tied nodes may hold one state, and nobody lists the nodes that a cut has kept. Each such choice is a fork.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::guide::{Attempt, Followed};
use super::{Claim, Walk};
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::base::host::Host;

use crate::search::{Rules, TieBreak};
use crate::setup::Setup;

/// What an attempt costs to begin, in steps.
const STEPS_TO_BEGIN: usize = 50;

/// An order to be followed.
#[derive(Clone, Copy)]
pub(super) struct Order<'a> {
    pub claims: &'a [Claim],
    pub path: Option<&'a Walk>,
    pub any_tie: bool,
    /// How many steps may go on trying other ways at forks. With any at all, each named tie-break is tried too.
    pub patience: usize,
}

impl Order<'_> {
    pub const USUAL_PATIENCE: usize = 400_000;

    /// The attempt that is right, or else one that gets furthest.
    pub fn follow(self, setup: &Setup, host: &dyn Host) -> Result<Followed> {
        let as_expanded = self.best_attempt(setup, false, host)?;
        let discards = setup.rules.is_bounded() || setup.rules.duplicates().discards_when_taken();
        if as_expanded.mistake.is_none() || !discards {
            return Ok(as_expanded);
        }
        // Many courses write down every node taken, even one that is then cut off.
        Ok(further(as_expanded, self.best_attempt(setup, true, host)?))
    }

    fn best_attempt(self, setup: &Setup, lists_discards: bool, host: &dyn Host) -> Result<Followed> {
        let run = |attempt: Attempt<'_>| match setup.visit(host, attempt)? {
            Some(followed) => followed,
            None => refuse!("this problem cannot reach its goal, so there is no search to mark"),
        };
        let Self { claims, path, any_tie, patience } = self;
        let rules = Rules { max_expansions: None, ..setup.rules };
        let usual = Attempt { rules, claims, path, any_tie, lists_discards, ways: &[] };
        let first = run(usual)?;
        // A node that will be discarded takes up width until then, so there its place among ties matters too.
        let hides_ties = rules.width().is_some() && (rules.is_bounded() || rules.duplicates().discards_when_taken());
        if first.mistake.is_none() || !any_tie || first.forks.is_empty() && !hides_ties {
            return Ok(first);
        }
        for &tie_break in TieBreak::ALL.iter().filter(|_| patience > 0) {
            let named = run(Attempt { rules: Rules { tie_break, ..rules }, any_tie: false, ..usual })?;
            if named.mistake.is_none() {
                return Ok(Followed { overtakes_at: None, ..named });
            }
        }
        try_forks(first, patience, |ways| run(Attempt { ways, ..usual }))
    }
}

/// How far an attempt got.
pub(super) fn reach(followed: &Followed) -> usize {
    followed.mistake.as_ref().map_or(usize::MAX, |mistake| mistake.step)
}

fn further(one: Followed, other: Followed) -> Followed {
    let has_untried_ways = one.has_untried_ways || other.has_untried_ways;
    Followed { has_untried_ways, ..if reach(&other) > reach(&one) { other } else { one } }
}

/// An attempt whose forks have not all been tried. The one that got furthest with the fewest changes comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Untried {
    reach: usize,
    changes: Reverse<usize>,
    ways: Vec<usize>,
    /// For each later fork, how many ways are still to be tried.
    left: Vec<usize>,
}

impl Untried {
    fn new(followed: &Followed, ways: Vec<usize>) -> Self {
        let left = followed.forks.iter().skip(ways.len()).map(|count| count - 1).collect();
        Self { reach: reach(followed), changes: Reverse(ways.iter().filter(|&&way| way > 0).count()), ways, left }
    }

    /// The same ways but for one change, at the latest fork that has any left.
    fn next_ways(&mut self) -> Option<Vec<usize>> {
        while self.left.pop_if(|left| *left == 0).is_some() {}
        let unchanged = self.left.len().checked_sub(1)?;
        let way = self.left[unchanged];
        self.left[unchanged] -= 1;
        Some([&self.ways[..], &vec![0; unchanged], &[way]].concat())
    }
}

fn try_forks(first: Followed, mut patience: usize, run: impl Fn(&[usize]) -> Result<Followed>) -> Result<Followed> {
    let (mut untried, mut best) = (BinaryHeap::from([Untried::new(&first, Vec::new())]), first);
    while patience > 0
        && best.mistake.is_some()
        && let Some(mut from) = untried.pop()
    {
        let Some(ways) = from.next_ways() else { continue };
        let followed = run(&ways)?;
        patience = patience.saturating_sub(STEPS_TO_BEGIN + followed.taken.len());
        untried.extend([from, Untried::new(&followed, ways)]);
        best = further(best, followed);
    }
    Ok(Followed { has_untried_ways: untried.into_iter().any(|mut from| from.next_ways().is_some()), ..best })
}

/// `None` if the order is right. With `any_tie`, any node that ties for first may be taken.
#[cfg(test)]
pub(crate) fn first_mistake(setup: &Setup, claims: &[Claim], any_tie: bool) -> Option<super::Mistake> {
    let order = Order { claims, path: None, any_tie, patience: Order::USUAL_PATIENCE };
    order.follow(setup, &crate::base::host::BareHost).unwrap().mistake
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::host::BareHost;
    use crate::problems::Options;
    use crate::search::{Algorithm, Duplicates};
    use crate::setup::preset;

    #[test]
    fn it_is_known_whether_every_way_was_tried() {
        let (algorithm, duplicates) = (Some(Algorithm::BreadthFirst), Some(Duplicates::Path));
        let options = Options { algorithm, duplicates, ..Options::default() };
        let setup = options.resolve(&preset("romania").unwrap(), &mut Vec::new()).unwrap();
        // Oradea is reached twice at depth 2, but the two are told apart by nothing that the answer gives.
        let claims = ["Arad", "Sibiu", "Timisoara", "Zerind", "Oradea"].map(|state| Claim::bare(1, state));
        for (patience, has_untried_ways) in [(0, true), (Order::USUAL_PATIENCE, false)] {
            let order = Order { claims: &claims, path: None, any_tie: true, patience };
            assert_eq!(order.follow(&setup, &BareHost).unwrap().has_untried_ways, has_untried_ways);
        }
    }
}
