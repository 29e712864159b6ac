//! An open list for small whole costs: a queue for each f, and within it for each h.

use std::collections::VecDeque;

use super::{Frontier, Slot};
use crate::search::{Algorithm, Cost, NodeId, Rules, TieBreak, Values};

/// Beyond this the buckets would be mostly empty.
const HEAVIEST_WEIGHT: u32 = 16;

pub(in crate::search) struct Buckets {
    /// f, as multiples of g, h and depth.
    factors: [usize; 3],
    tie_break: TieBreak,
    levels: Vec<Level>,
    lowest_f: usize,
}

#[derive(Default)]
struct Level {
    queues: Vec<VecDeque<Slot>>,
    lowest_h: usize,
}

impl Buckets {
    /// `None` if these rules rank by something other than small whole numbers.
    pub fn new(rules: &Rules) -> Option<Self> {
        let whole_weight = rules.weight.is_whole() && rules.weight <= Cost::from(HEAVIEST_WEIGHT);
        let factors = match rules.algorithm {
            Algorithm::AStar if whole_weight => [1, rules.weight.whole_part(), 0],
            Algorithm::Greedy => [0, 1, 0],
            Algorithm::UniformCost => [1, 0, 0],
            Algorithm::BreadthFirst => [0, 0, 1],
            _ => return None,
        };
        let tie_break = rules.effective_tie_break();
        (tie_break != TieBreak::Alphabetical).then(|| Self { factors, tie_break, levels: Vec::new(), lowest_f: 0 })
    }
}

#[inline(always)]
fn grown<T: Default>(items: &mut Vec<T>, index: usize) -> &mut T {
    if index >= items.len() {
        items.resize_with(index + 1, T::default);
    }
    &mut items[index]
}

impl Frontier for Buckets {
    #[inline(always)]
    fn push(&mut self, slot: Slot, _: NodeId, values: Values, _: impl FnOnce() -> String) {
        let h = values.h.whole_part();
        let f = self.factors[0] * values.g.whole_part() + self.factors[1] * h + self.factors[2] * values.depth as usize;
        let tie = if self.tie_break == TieBreak::LowH { h } else { 0 };
        let level = grown(&mut self.levels, f);
        grown(&mut level.queues, tie).push_back(slot);
        level.lowest_h = level.lowest_h.min(tie);
        // Under an inconsistent heuristic f can fall.
        self.lowest_f = self.lowest_f.min(f);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Slot> {
        loop {
            let level = self.levels.get_mut(self.lowest_f)?;
            while let Some(queue) = level.queues.get_mut(level.lowest_h) {
                let slot = if self.tie_break == TieBreak::Lifo { queue.pop_back() } else { queue.pop_front() };
                if slot.is_some() {
                    return slot;
                }
                level.lowest_h += 1;
            }
            self.lowest_f += 1;
        }
    }
}
