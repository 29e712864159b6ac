//! Reduces an order that is told more than once to one telling.

use foldhash::{HashMap, HashSet};

use super::{Indexes, Role, Sorter};

impl Sorter<'_> {
    /// An answer may tell its order twice under different labels, as a closed list or a summary does.
    /// Keeps the plainest telling, and returns the last list dropped if it has no label.
    pub(super) fn drop_retellings(&self, order: &mut Indexes) -> Option<Indexes> {
        let mut by_label: HashMap<String, Indexes> = HashMap::default();
        for list in self.lists(order) {
            by_label.entry(self.mentions[list[0]].label.word.to_lowercase()).or_default().extend(list);
        }
        let mut tellings: Vec<Indexes> = by_label
            .into_values()
            .filter(|telling| self.is_start(telling[0]) || self.role(telling[0]) == Some(Role::Closed))
            .collect();
        if tellings.len() < 2
            && tellings
                .iter()
                .all(|telling| self.role(telling[0]) != Some(Role::Closed) || telling.len() == order.len())
        {
            return None;
        }
        let merit = |telling: &Indexes| {
            let states: HashSet<&str> = telling.iter().map(|&at| self.state(at)).collect();
            let is_path = self.lists(telling).len() == 1
                && self.role(telling[0]).is_none()
                && self.ends_at_goal(telling)
                && telling[0] != order[0];
            let is_growing = self.role(telling[0]) == Some(Role::Closed) || telling.len() > 2 * states.len();
            let is_each_labelled = self.role(telling[0]) == Some(Role::Order);
            (states.len() > 1, !is_path, !is_growing, is_each_labelled, std::cmp::Reverse(telling[0]))
        };
        tellings.sort_by_key(merit);
        let main = tellings.pop()?;
        let is_told_otherwise = self.role(main[0]) == Some(Role::Closed)
            && self.lists(&main).iter().any(|list| list.len() > 1)
            && order.len() > main.len() + 1
            && tellings.is_empty()
            && self.lists(&main).len() > 1;
        let is_retelling = |telling: &Indexes| {
            let has_role = self.role(telling[0]).is_some() && self.role(telling[0]) != Some(Role::Order);
            has_role
                || main.get(1).is_none_or(|&second| telling[0] < second) && !self.subject.has_passes
                || telling.len() > 1 && (!self.subject.has_passes || self.role(main[0]).is_some())
        };
        tellings.retain(is_retelling);
        tellings.extend(is_told_otherwise.then_some(main));
        let dropped: HashSet<usize> = tellings.iter().flatten().copied().collect();
        order.retain(|at| !dropped.contains(at));
        tellings.into_iter().filter(|telling| self.role(telling[0]).is_none() && self.lists(telling).len() == 1).max()
    }

    /// A closed list printed at each step, or the whole path to each node, gives one new state at a time.
    pub(super) fn shorten_growing_lists(&self, order: &mut Indexes) {
        if order.is_empty() || self.subject.has_passes && self.role(order[0]) != Some(Role::Closed) {
            return;
        }
        let states = |list: &[usize]| list.iter().map(|&at| self.state(at)).collect::<Vec<_>>();
        let paths: Vec<&[usize]> = order.chunk_by(|_, &next| !self.is_start(next)).collect();
        let mut known = HashSet::from_iter([Vec::new()]);
        let extends = |path: &&[usize]| known.contains(&states(&path[..path.len() - 1])) && known.insert(states(path));
        let extending = paths.iter().copied().take_while(extends).count();
        if extending > 2 && extending + 1 >= paths.len() {
            let rest = paths[extending..].concat();
            *order = paths[..extending].iter().map(|path| path[path.len() - 1]).chain(rest).collect();
            return;
        }
        let (lists, mut seen) = (self.lists(order), HashSet::default());
        let new_states = |list: &Indexes| {
            let new: Indexes = list.iter().copied().filter(|&at| seen.insert(self.state(at))).collect();
            (new.len() <= 1 && list.len() == seen.len()).then_some(new)
        };
        if lists.len() > 2
            && lists.iter().any(|list| list.len() > 1)
            && let Some(new) = lists.iter().map(new_states).collect::<Option<Vec<_>>>()
        {
            *order = new.concat();
        }
    }
}
