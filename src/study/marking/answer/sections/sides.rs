//! Finds an answer that lists each side of a search from both ends by itself.

use super::{Role, Sorter};

impl Sorter<'_> {
    /// Whether the state begins a side's list, though its label only calls it an end: `From the goal: G, E`.
    pub(super) fn begins_a_side(&self, at: usize) -> bool {
        let is_followed = self.mentions.get(at + 1).is_some_and(|next| {
            next.line == self.mentions[at].line && next.label.role.is_none_or(|role| role == Role::Order)
        });
        self.subject.has_two_sides && self.is_an_end(at) && is_followed && !self.is_an_end(at + 1)
    }

    /// The place in the order where the list of the other side begins.
    pub(super) fn second_side(&self, order: &[usize]) -> Option<usize> {
        let first = *order.first().filter(|&&first| self.subject.has_two_sides && self.is_an_end(first))?;
        let place = order.iter().position(|&at| self.is_an_end(at) && self.is_start(at) != self.is_start(first))?;
        let (before, second) = (&self.mentions[order[place - 1]], &self.mentions[order[place]]);
        let line = self.line(order[place]);
        let is_set_apart = if before.line == second.line {
            (before.item..second.item).any(|at| line.sense(at).is_some())
        } else {
            let has_heading = self.lines[before.line + 1..second.line].iter().any(|line| line.words().next().is_some());
            has_heading || self.by_line(order).len() < order.len()
        };
        is_set_apart.then_some(place)
    }
}
