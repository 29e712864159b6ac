//! An open list for small whole costs: a queue for each f, and within it for each value of the tie-break.

use super::Frontier;
use crate::search::algorithm::{Formula, Order};
use crate::search::{Cost, NodeId, Rules, Slot, TieBreak, Values};

/// Beyond this the buckets would be mostly empty.
const HEAVIEST_WEIGHT: u32 = 16;

/// Takes a node in constant time, where the heap needs a logarithm.
#[derive(Default)]
pub(crate) struct Buckets {
    levels: Vec<Level>,
    lowest_f: usize,
    /// By slot: the one after it in its queue. Linking the queues saves allocating each.
    next: Vec<Slot>,
}

/// The nodes of one f.
#[derive(Default)]
struct Level {
    queues: Vec<Queue>,
    lowest_tie: usize,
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
        let goes_by_f = match rules.algorithm.facts().order {
            Order::LowestF => true,
            Order::Deepest | Order::DeepestThenF | Order::Shallowest => false,
        };
        whole_weight && goes_by_f && !rules.tie_break.goes_by_spelling()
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
        let f = match rules.algorithm.facts().f {
            Formula::GPlusH => values.g.whole_part() + rules.weight.whole_part() * h,
            Formula::H => h,
            Formula::G => values.g.whole_part(),
            Formula::Depth => values.depth as usize,
            Formula::MinusDepth => unreachable!("buckets do not suit a search that takes the deepest node"),
        };
        let (tie, newest_first) = match rules.effective_tie_break() {
            TieBreak::LowH => (h, false),
            TieBreak::LowG => (values.g.whole_part(), false),
            TieBreak::Fifo => (0, false),
            TieBreak::Lifo => (0, true),
            TieBreak::Alphabetical | TieBreak::Numeric => unreachable!("buckets do not suit a tie-break by spelling"),
        };
        let level = grown(&mut self.levels, f);
        let queue = grown(&mut level.queues, tie);
        if newest_first {
            self.next.push(std::mem::replace(&mut queue.first, slot));
        } else {
            self.next.push(END);
            *if queue.first == END { &mut queue.first } else { &mut self.next[queue.last as usize] } = slot;
            queue.last = slot;
        }
        level.lowest_tie = level.lowest_tie.min(tie);
        // Under an inconsistent heuristic f can fall.
        self.lowest_f = self.lowest_f.min(f);
    }

    #[inline(always)]
    fn pop(&mut self, _: &Rules) -> Option<Slot> {
        loop {
            let level = self.levels.get_mut(self.lowest_f)?;
            while let Some(queue) = level.queues.get_mut(level.lowest_tie) {
                if let Some(&next) = self.next.get(queue.first as usize) {
                    return Some(std::mem::replace(&mut queue.first, next));
                }
                level.lowest_tie += 1;
            }
            self.lowest_f += 1;
        }
    }
}
