//! Compares an answer's numbers with a node's, and infers what its unlabelled numbers are.

use std::collections::BTreeMap;

use super::{Claim, Form, OpenNode, Position, Remark};
use crate::search::{Rules, Score};

const G: usize = 0;
const H: usize = 1;
const F: usize = 2;
/// A number above this seldom equals a node's value by chance.
const LARGEST_CHANCE_MATCH: f64 = 20.0;

/// Whether `given` is `right`, or `right` rounded. Each of `terms` may have been rounded before they were added.
fn agrees(given: Score, right: Score, terms: u32) -> bool {
    if given == right {
        return true;
    }
    let places = |score: Score| score.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
    let (written, known) = (places(given), places(right));
    let half_a_unit = 0.5 * 10_f64.powi(-written);
    let tolerance = match written {
        0 => 0.0,
        // Our own value is then rounded too, to six places.
        _ if known >= 5 => f64::from(terms) * (half_a_unit + 1e-6),
        _ if written < known => half_a_unit + 1e-9,
        _ => 0.0,
    };
    (given.to_f64() - right.to_f64()).abs() < tolerance
}

fn is_value(given: Score, which: usize, node: &OpenNode, rules: &Rules) -> bool {
    let terms = node.values.depth.max(1);
    match which {
        G => agrees(given, node.values.g.into(), terms),
        H => agrees(given, node.values.h.into(), 1),
        // Nobody writes a depth-first search's f as minus the depth.
        _ => {
            agrees(given, node.f, terms + 1)
                || rules.f(node.values) < Score::default() && given == Score::whole(node.values.depth.into())
        }
    }
}

/// The first of g, h and f that is wrong, and what the claim gives for it. An h that the search does not use is let be.
pub(super) fn wrong_value(claim: &Claim, node: &OpenNode, rules: &Rules) -> Option<(usize, Score)> {
    let given = (0..3)
        .filter(|&which| which != H || rules.algorithm.is_informed())
        .filter_map(|which| Some((which, claim.values[which]?)));
    given.into_iter().find(|&(which, given)| !is_value(given, which, node, rules))
}

/// The numbers in one position, each with the index of its claim.
type Column = Vec<(usize, Score)>;

/// What the unlabelled numbers of an answer turn out to be.
#[derive(Default)]
pub(super) struct Inference {
    /// The claims with the numbers that are surely g, h or f filled in, if any of those is wrong.
    pub claims: Option<Vec<Claim>>,
    pub remarks: Vec<Remark>,
}

/// `taken` holds the nodes of the claims, as far as these were right.
pub(super) fn infer(claims: &[Claim], taken: &[OpenNode], rules: &Rules) -> Inference {
    let mut columns: BTreeMap<&Position, Column> = BTreeMap::new();
    for (at, claim) in claims.iter().enumerate().take(taken.len()) {
        claim.unlabelled.iter().for_each(|given| columns.entry(&given.position).or_default().push((at, given.number)));
    }
    let evidence = Evidence { taken, rules };
    let in_sums = evidence.three_that_add_up(&columns);
    let mut inference = Inference::default();
    for (&position, column) in &columns {
        let (step, number) = (column[0].0 + 1, column[0].1);
        let full = [F, G, H].into_iter().find(|&which| evidence.matches(column, which).count() == column.len());
        let presumed = in_sums.iter().find(|(summed, _)| *summed == position).map(|&(_, which)| which);
        let is_other = presumed.is_none() && full.is_none() && evidence.is_something_else(column);
        let which = presumed.or(full).or_else(|| evidence.mostly(&position.form, column).filter(|_| !is_other));
        match which {
            Some(which) if evidence.matches(column, which).count() < column.len() => {
                let claims = inference.claims.get_or_insert_with(|| claims.to_vec());
                column.iter().for_each(|&(at, number)| _ = claims[at].values[which].get_or_insert(number));
            }
            None if !is_other => inference.remarks.push(Remark::NotUnderstood { step, number }),
            _ => {}
        }
        let is_telling = position.form == Form::Bare && !(position.leads && counts_steps(column));
        inference.remarks.extend(which.filter(|_| is_telling).map(|which| Remark::TakenAs { step, number, which }));
    }
    inference
}

fn counts_steps(column: &Column) -> bool {
    (0..2).any(|first| column.iter().all(|&(at, number)| number == Score::whole(at as i64 + first)))
}

struct Evidence<'a> {
    taken: &'a [OpenNode],
    rules: &'a Rules,
}

impl Evidence<'_> {
    fn matches<'c>(&'c self, column: &'c Column, which: usize) -> impl Iterator<Item = Score> + 'c {
        column
            .iter()
            .filter(move |&&(at, number)| is_value(number, which, &self.taken[at], self.rules))
            .map(|&(_, number)| number)
    }

    /// Whether it counts the steps, or gives something else that is true of each node.
    fn is_something_else(&self, column: &Column) -> bool {
        let others: [fn(&OpenNode) -> Score; 4] = [
            |node| Score::whole(node.values.depth.into()),
            |node| Score::whole(node.node.into()),
            |node| node.move_cost.into(),
            |node| Score::from(node.values.g).plus(node.values.h.into()),
        ];
        counts_steps(column)
            || others.iter().any(|other| column.iter().all(|&(at, number)| agrees(number, other(&self.taken[at]), 2)))
    }

    /// The value that the column gives too often for chance, so that the rest of it must be slips.
    fn mostly(&self, form: &Form, column: &Column) -> Option<usize> {
        let is_sure = |&which: &usize| {
            let all = self.matches(column, which).count();
            let large = self.matches(column, which).filter(|number| number.to_f64() > LARGEST_CHANCE_MATCH).count();
            let is_expected = which == F && self.rules.algorithm.is_informed() || *form == Form::Term;
            large >= 2 && 2 * all > column.len() || is_expected && all >= 3 && 4 * all >= 3 * column.len()
        };
        match form {
            Form::Named(_) => None,
            Form::Sum => [F, G, H].into_iter().find(is_sure).or(self.rules.algorithm.adds_g_and_h().then_some(F)),
            Form::Bare | Form::Term => [F, G, H].into_iter().find(is_sure),
        }
    }

    /// Three columns of which one is the sum of the others, and one of those is g, are g, h and f.
    fn three_that_add_up<'p>(&self, columns: &BTreeMap<&'p Position, Column>) -> Vec<(&'p Position, usize)> {
        let bare: Vec<(&Position, &Column)> = columns
            .iter()
            .filter(|(position, _)| position.form == Form::Bare)
            .map(|(&position, column)| (position, column))
            .collect();
        let adds_up = |[g, h, f]: &[(&Position, &Column); 3]| {
            let rows = || g.1.iter().zip(h.1).zip(f.1);
            let sums = rows().filter(|((g, h), f)| g.0 == f.0 && h.0 == f.0 && agrees(f.1, g.1.plus(h.1), 2)).count();
            let is_most = |count: usize| count >= 2 && 4 * count >= 3 * f.1.len();
            is_most(sums) && is_most(self.matches(g.1, G).count())
        };
        let orders = bare
            .windows(3)
            .flat_map(|three| [[0, 1, 2], [1, 2, 0], [1, 0, 2], [2, 1, 0]].map(|order| order.map(|at| three[at])));
        let found = orders.filter(|_| self.rules.algorithm.adds_g_and_h()).find(adds_up);
        found.into_iter().flatten().map(|(position, _)| position).zip([G, H, F]).collect()
    }
}
