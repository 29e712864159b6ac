//! An open list for small whole costs: a queue for each f, and within it for each h.

use super::{Frontier, Slot};
use crate::search::{Algorithm, Cost, NodeId, Rules, TieBreak, Values};

/// Beyond this the buckets would be mostly empty.
const HEAVIEST_WEIGHT: u32 = 16;

#[derive(Default)]
pub(crate) struct Buckets {
    levels: Vec<Level>,
    lowest_f: usize,
    /// By slot: the one after it in its queue. Linking the queues saves allocating each.
    next: Vec<Slot>,
}

#[derive(Default)]
struct Level {
    queues: Vec<Queue>,
    lowest_h: usize,
}

const END: Slot = Slot::MAX;

#[derive(Clone, Copy)]
struct Queue {
    first: Slot,
    last: Slot,
}

impl Default for Queue {
    fn default() -> Self {
        Self { first: END, last: END }
    }
}

impl Buckets {
    /// Whether these rules rank by small whole numbers alone.
    pub fn suit(rules: &Rules) -> bool {
        let whole_weight = rules.weight.is_whole() && rules.weight <= Cost::from(HEAVIEST_WEIGHT);
        whole_weight && !rules.algorithm.takes_deepest() && !rules.tie_break.goes_by_spelling()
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
    fn push(&mut self, rules: &Rules, slot: Slot, _: NodeId, values: Values, _: impl FnOnce() -> String) {
        let h = values.h.whole_part();
        let f = match rules.algorithm {
            Algorithm::AStar => values.g.whole_part() + rules.weight.whole_part() * h,
            Algorithm::Greedy => h,
            Algorithm::UniformCost => values.g.whole_part(),
            _ => values.depth as usize,
        };
        let tie = if rules.effective_tie_break() == TieBreak::LowH { h } else { 0 };
        let level = grown(&mut self.levels, f);
        let queue = grown(&mut level.queues, tie);
        if rules.effective_tie_break() == TieBreak::Lifo {
            self.next.push(std::mem::replace(&mut queue.first, slot));
        } else {
            self.next.push(END);
            *if queue.first == END { &mut queue.first } else { &mut self.next[queue.last as usize] } = slot;
            queue.last = slot;
        }
        level.lowest_h = level.lowest_h.min(tie);
        // Under an inconsistent heuristic f can fall.
        self.lowest_f = self.lowest_f.min(f);
    }

    #[inline(always)]
    fn pop(&mut self, _: &Rules) -> Option<Slot> {
        loop {
            let level = self.levels.get_mut(self.lowest_f)?;
            while let Some(queue) = level.queues.get_mut(level.lowest_h) {
                if let Some(&next) = self.next.get(queue.first as usize) {
                    return Some(std::mem::replace(&mut queue.first, next));
                }
                level.lowest_h += 1;
            }
            self.lowest_f += 1;
        }
    }
}
