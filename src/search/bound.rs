//! The bound of a pass, and the least bound that would have let in something that it left out.

use super::{Cost, Rules, Score, Values};

/// The bound of iterative deepening. With only a depth limit, it notes whether anything was cut off.
#[derive(Default)]
pub(super) struct Bound {
    limit: Score,
    least_beyond: Option<Score>,
    /// The same two as costs, for when the weight is 1. That spares most successors a wide product.
    plain: [Cost; 2],
}

impl Bound {
    pub fn new(limit: Score) -> Self {
        Self { limit, least_beyond: None, plain: [limit.as_cost(), Score::INFINITE.as_cost()] }
    }

    pub fn least_beyond(&self) -> Option<Score> {
        self.least_beyond
    }

    pub fn note_beyond(&mut self, f: Score) {
        let least = self.least_beyond.map_or(f, |least| least.min(f));
        (self.least_beyond, self.plain[1]) = (Some(least), least.as_cost());
    }

    /// Whether a successor's f = g + W·h is over the bound.
    #[inline(always)]
    pub fn leaves_out(&mut self, rules: &Rules, values: Values) -> bool {
        let (sum, is_plain) = (values.g.plus(values.h), rules.weight == Cost::ONE);
        let is_over = if is_plain { sum > self.plain[0] } else { rules.f(values) > self.limit };
        if is_over && (!is_plain || sum < self.plain[1]) {
            self.note_beyond(rules.f(values));
        }
        is_over
    }
}
