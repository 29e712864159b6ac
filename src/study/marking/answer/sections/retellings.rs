//! Reduces an order that is told more than once to one telling.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::{Indexes, Role, Sorter};

/// How plainly a telling gives the order. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
#[allow(clippy::struct_excessive_bools, reason = "they are compared in turn")]
struct Merit {
    has_several_states: bool,
    is_no_path: bool,
    is_not_growing: bool,
    is_labelled_as_order: bool,
    first_mention: Reverse<usize>,
}

impl Sorter<'_> {
    /// An answer may tell its order twice under different labels, as a closed list or a summary does.
    /// Keeps the plainest telling, and returns the last list dropped if it has no label.
    pub(super) fn drop_retellings(&self, order: &mut Indexes) -> Option<Indexes> {
        let mut tellings = self.tellings(order);
        tellings.sort_by_key(|telling| self.merit(telling, order[0]));
        let main = tellings.pop()?;
        // The states outside a closed list that is printed again and again are the order, whatever they begin with.
        if tellings.is_empty() && self.is_repeated_closed_list(&main) && order.len() > main.len() + 1 {
            tellings.push(main);
        } else {
            tellings.retain(|telling| self.retells(telling, &main));
        }
        let dropped: HashSet<usize> = tellings.iter().flatten().copied().collect();
        order.retain(|at| !dropped.contains(at));
        tellings.into_iter().filter(|telling| self.is_bare_list(telling)).max()
    }

    /// For each label whose states begin with the start or are a closed list, all those states.
    fn tellings(&self, order: &[usize]) -> Vec<Indexes> {
        let mut by_label: HashMap<String, Indexes> = HashMap::default();
        for list in self.lists(order) {
            by_label.entry(self.mentions[list[0]].label.word.to_lowercase()).or_default().extend(list);
        }
        by_label.into_values().filter(|telling| self.is_start(telling[0]) || self.is_closed_list(telling)).collect()
    }

    fn merit(&self, telling: &[usize], first_of_order: usize) -> Merit {
        let states = telling.iter().map(|&at| self.state(at)).collect::<HashSet<_>>().len();
        Merit {
            has_several_states: states > 1,
            is_no_path: !(self.is_bare_list(telling) && self.ends_at_goal(telling) && telling[0] != first_of_order),
            is_not_growing: !self.is_closed_list(telling) && telling.len() <= 2 * states,
            is_labelled_as_order: self.role(telling[0]) == Some(Role::Order),
            first_mention: Reverse(telling[0]),
        }
    }

    fn is_closed_list(&self, telling: &[usize]) -> bool {
        self.role(telling[0]) == Some(Role::Closed)
    }

    fn is_bare_list(&self, telling: &[usize]) -> bool {
        self.role(telling[0]).is_none() && self.lists(telling).len() == 1
    }

    fn is_repeated_closed_list(&self, telling: &[usize]) -> bool {
        let lists = self.lists(telling);
        self.is_closed_list(telling) && lists.len() > 1 && lists.iter().any(|list| list.len() > 1)
    }

    /// Whether `telling` only says again what `main` says. In a search with passes it may be another pass.
    fn retells(&self, telling: &[usize], main: &[usize]) -> bool {
        if self.role(telling[0]).is_some_and(|role| role != Role::Order) {
            true
        } else if self.subject.has_passes {
            telling.len() > 1 && self.role(main[0]).is_some()
        } else {
            telling.len() > 1 || main.get(1).is_none_or(|&second| telling[0] < second)
        }
    }

    /// A closed list printed at each step, or the whole path to each node, gives one new state at a time.
    pub(super) fn shorten_growing_lists(&self, order: &mut Indexes) {
        if order.is_empty() || self.subject.has_passes && !self.is_closed_list(order) {
            return;
        }
        if let Some(shorter) = self.ends_of_paths(order).or_else(|| self.new_states_of_lists(order)) {
            *order = shorter;
        }
    }

    /// The last state of each path, if the order is made of paths. One more path may follow them, and is kept whole.
    fn ends_of_paths(&self, order: &[usize]) -> Option<Indexes> {
        let states = |list: &[usize]| list.iter().map(|&at| self.state(at)).collect::<Vec<_>>();
        let paths: Vec<&[usize]> = order.chunk_by(|_, &next| !self.is_start(next)).collect();
        let has_a_line_each = paths[0].len() == 1
            && !self.subject.may_repeat_start
            && !self.is_closed_list(order)
            && paths == self.by_line(order);
        let mut known = HashSet::from_iter([Vec::new()]);
        let is_next_path = |path: &&&[usize]| {
            (has_a_line_each || known.contains(&states(&path[..path.len() - 1]))) && known.insert(states(path))
        };
        let (growing, rest) = paths.split_at(paths.iter().take_while(is_next_path).count());
        let ends = growing.iter().map(|path| path[path.len() - 1]);
        (growing.len() > 2 && rest.len() < 2).then(|| ends.chain(rest.concat()).collect())
    }

    /// The new state of each list, if each holds those of the list before and at most one more.
    fn new_states_of_lists(&self, order: &[usize]) -> Option<Indexes> {
        let (lists, mut seen) = (self.lists(order), HashSet::default());
        (lists.len() > 2 && lists.len() < order.len()).then_some(())?;
        let new_states = |list: &Indexes| {
            let new: Indexes = list.iter().copied().filter(|&at| seen.insert(self.state(at))).collect();
            (new.len() <= 1 && list.len() == seen.len()).then_some(new)
        };
        Some(lists.iter().map(new_states).collect::<Option<Vec<_>>>()?.concat())
    }
}
