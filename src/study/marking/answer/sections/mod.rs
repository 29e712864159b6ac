//! Sorts the states mentioned into the echo of the problem, the order, the path, and the rest.

mod doubts;
mod guesses;
mod retellings;
mod sides;
mod successors;

use super::Subject;
use super::line::Line;
use super::mentions::Mention;
use super::vocabulary::{Role, Sense};
use crate::study::marking::{Certainty, Expect};

/// Indexes into the mentions.
type Indexes = Vec<usize>;

/// One way of sorting the states.
#[derive(Clone)]
pub(super) struct Sections {
    pub order: Indexes,
    pub path: Indexes,
    /// Whether the answer gives a path and no order, so that `order` is the path.
    pub has_only_a_path: bool,
    /// The place in the order where a list of the other side begins.
    pub second_side: Option<usize>,
    pub certainty: Certainty,
}

struct Sorter<'a> {
    lines: &'a [Line<'a>],
    mentions: &'a [Mention<'a>],
    subject: &'a Subject<'a>,
}

/// The ways of sorting, the likeliest first.
pub(super) fn sort(lines: &[Line<'_>], mentions: &[Mention<'_>], subject: &Subject<'_>) -> Vec<Sections> {
    let sorter = Sorter { lines, mentions, subject };
    let likeliest = sorter.likeliest();
    let doubtful = sorter.doubtful(&likeliest.order);
    let sure = likeliest.order.iter().copied().filter(|at| !doubtful.contains(at)).collect();
    let without_doubtful = (!doubtful.is_empty()).then(|| Sections { order: sure, ..likeliest.clone() });
    let guess = |order| Sections { order, certainty: Certainty::Guessed, ..likeliest.clone() };
    let whole = [sorter.up_to_goal_in_last_level(&likeliest.order), sorter.all_passes(&likeliest.order)];
    let guessed: Vec<Sections> = whole.into_iter().flatten().map(guess).chain(sorter.guessed(&likeliest)).collect();
    let assessed = [likeliest].into_iter().chain(without_doubtful).map(|sections| sorter.assessed(sections));
    assessed.chain(guessed).collect()
}

impl<'a> Sorter<'a> {
    fn likeliest(&self) -> Sections {
        let mut paths = self.lists(&self.with_role(Role::Path));
        let mut order = self.candidates();
        let has_only_a_path = order.iter().all(|&at| self.is_an_end(at)) && order.len() < 2 && !paths.is_empty();
        if has_only_a_path {
            order = self.order_among_paths(&mut paths);
        }
        self.drop_successors(&mut order);
        self.drop_title(&mut order);
        let retold = self.drop_retellings(&mut order);
        self.shorten_growing_lists(&mut order);
        let unlabelled_path = self.split_off_path(&mut order).or(retold.filter(|list| self.ends_at_goal(list)));
        self.add_labelled_ends(&mut order);
        let mut path = self.path_found(paths, &order).or(unlabelled_path).unwrap_or_default();
        self.join_moves(&mut path);
        let has_only_a_path = has_only_a_path && path.is_empty();
        if self.subject.expect == Expect::Path {
            self.join_moves(&mut order);
        }
        Sections { order, path, has_only_a_path, second_side: None, certainty: Certainty::Sure }
    }

    /// Whether the answer is marked by the states labelled as its path, and not by the others.
    fn marks_path(&self, sections: &Sections) -> bool {
        self.subject.expect == Expect::Path && !sections.path.is_empty()
    }

    fn assessed(&self, sections: Sections) -> Sections {
        let marked = if self.marks_path(&sections) { &sections.path } else { &sections.order };
        // The steps may be hidden in what was passed over, such as a queue that is printed again and again.
        let is_only_an_echo = matches!(marked[..], [only] if self.role(only) == Some(Role::Start))
            && (0..self.mentions.len()).any(|at| !self.is_an_end(at));
        let certainty = if is_only_an_echo || self.is_mixed(marked) { Certainty::Unsure } else { Certainty::Sure };
        Sections { second_side: self.second_side(&sections.order), certainty, ..sections }
    }

    fn guessed(&self, likeliest: &Sections) -> Vec<Sections> {
        let guess = Sections { certainty: Certainty::Guessed, ..likeliest.clone() };
        if self.marks_path(likeliest) {
            return self.guesses(&likeliest.path).into_iter().map(|path| Sections { path, ..guess.clone() }).collect();
        } else if self.is_plainly_labelled(&likeliest.order) {
            return Vec::new();
        }
        let mut states = if likeliest.has_only_a_path { likeliest.order.clone() } else { self.candidates() };
        // A closed list that is right does not make up for a wrong order.
        states.retain(|&at| self.role(at) != Some(Role::Closed) && likeliest.path.binary_search(&at).is_err());
        let path: Indexes = likeliest.path.iter().copied().filter(|&at| self.role(at) == Some(Role::Path)).collect();
        self.guesses(&states).into_iter().map(|order| Sections { order, path: path.clone(), ..guess.clone() }).collect()
    }

    /// A beam that is told level by level may go on past the goal, to the end of its level.
    fn up_to_goal_in_last_level(&self, order: &[usize]) -> Option<Indexes> {
        let levels = self.by_line(order);
        let last = levels.last().filter(|_| self.subject.is_a_beam && levels.len() > 1)?;
        let after_goal = last.iter().rev().position(|&at| self.is_goal(at)).filter(|&count| count > 0)?;
        Some(order[..order.len() - after_goal].to_vec())
    }

    /// What looked like a second telling of the order may be a further pass.
    fn all_passes(&self, order: &[usize]) -> Option<Indexes> {
        self.subject.has_passes.then(|| self.candidates()).filter(|all| all != order)
    }

    fn state(&self, at: usize) -> &'a str {
        &self.mentions[at].claim.state
    }

    fn role(&self, at: usize) -> Option<Role> {
        self.mentions[at].label.role
    }

    fn line(&self, at: usize) -> &'a Line<'a> {
        &self.lines[self.mentions[at].line]
    }

    fn is_start(&self, at: usize) -> bool {
        self.state(at) == self.subject.start
    }

    fn is_goal(&self, at: usize) -> bool {
        self.subject.is_goal(self.state(at))
    }

    fn is_an_end(&self, at: usize) -> bool {
        self.is_start(at) || self.is_goal(at)
    }

    fn ends_at_goal(&self, list: &[usize]) -> bool {
        list.len() > 1 && self.is_goal(list[list.len() - 1])
    }

    fn with_role(&self, role: Role) -> Indexes {
        (0..self.mentions.len()).filter(|&at| self.role(at) == Some(role)).collect()
    }

    fn lists(&self, indexes: &[usize]) -> Vec<Indexes> {
        let is_same = |&one: &usize, &other: &usize| self.mentions[one].label.list == self.mentions[other].label.list;
        indexes.chunk_by(is_same).map(<[_]>::to_vec).collect()
    }

    fn by_line<'i>(&self, indexes: &'i [usize]) -> Vec<&'i [usize]> {
        indexes.chunk_by(|&one, &other| self.mentions[one].line == self.mentions[other].line).collect()
    }

    /// The states that may be part of the order.
    fn candidates(&self) -> Indexes {
        let is_candidate = |&at: &usize| match self.role(at) {
            None | Some(Role::Order | Role::Closed) => !self.is_set_aside_afterwards(at),
            Some(Role::Start) => !self.is_start(at) || self.begins_a_side(at),
            Some(Role::Goal) => !self.is_goal(at) || self.begins_a_side(at),
            Some(Role::Parent) => self.begins_a_side(at),
            Some(Role::Path | Role::Aside) => false,
        };
        (0..self.mentions.len()).filter(is_candidate).collect()
    }

    /// `A to B, B to C` is the path A, B, C.
    fn join_moves(&self, path: &mut Indexes) {
        let Some([_, inner @ .., _]) = path.get(..) else { return };
        if inner.chunks(2).all(|pair| pair.len() == 2 && self.state(pair[0]) == self.state(pair[1])) {
            path.dedup_by_key(|at| self.state(*at));
        }
    }

    /// With no order, a path is read as one. `Solution` may be only a title, and a queue may hold whole paths.
    fn order_among_paths(&self, paths: &mut Vec<Indexes>) -> Indexes {
        let is_titled = paths.len() > 1 && self.mentions[paths[0][0]].label.is_heading;
        if is_titled { paths.remove(0) } else { std::mem::take(paths).concat() }
    }

    /// Drops what comes before the start in a title, and a start and a goal that only state the problem.
    fn drop_title(&self, order: &mut Indexes) {
        let Some(start) = order.iter().position(|&at| self.is_start(at)) else { return };
        let first_word = |at: usize| self.line(at).words().next().map(|word| self.line(at).word(word));
        let is_in_title = |at: usize| {
            let ends_label = self.mentions[at].line == self.mentions[order[start]].line
                && self.line(at).gap(self.mentions[at].item + 1).contains(':');
            self.role(at) != Some(Role::Order)
                && first_word(at).is_some()
                && (ends_label || first_word(at) != first_word(order[start]))
        };
        if order[..start].iter().all(|&at| is_in_title(at)) {
            order.drain(..start);
        }
        if let [goal, start, ..] = order[..]
            && self.is_goal(goal)
            && !self.is_start(goal)
            && self.is_start(start)
            && self.mentions[..goal].iter().any(|before| before.claim.state == self.subject.start)
        {
            order.remove(0);
        }
        if let [start, goal, again, ..] = order[..]
            && self.is_start(start)
            && self.is_goal(goal)
            && self.is_start(again)
        {
            order.drain(..2);
        }
    }

    /// A last run from the start to a goal is the path, unless the search could have come back to the start.
    fn split_off_path(&self, order: &mut Indexes) -> Option<Indexes> {
        let from = order.iter().rposition(|&at| self.is_start(at)).filter(|&from| from > 0)?;
        let (before, tail) = (order[from - 1], &order[from..]);
        let is_on_a_new_line = self.mentions[before].line != self.mentions[tail[0]].line;
        let is_one_list = self.mentions[tail[0]].line == self.mentions[tail[tail.len() - 1]].line;
        let is_no_order =
            !self.subject.may_repeat_start || self.is_goal(before) || is_one_list && !self.subject.has_passes;
        (self.ends_at_goal(tail) && is_on_a_new_line && is_no_order).then(|| order.split_off(from))
    }

    /// `Start: Arad` is the first of the order unless the order has it too. `Goal: Bucharest` may close it.
    fn add_labelled_ends(&self, order: &mut Indexes) {
        let has_role = |at: usize, roles: &[Role]| self.role(at).is_some_and(|role| roles.contains(&role));
        let before = 0..order.first().copied().unwrap_or(self.mentions.len());
        if order.first().is_none_or(|&first| !self.is_start(first))
            && let Some(start) =
                before.rev().find(|&at| self.is_start(at) && has_role(at, &[Role::Start, Role::Parent]))
        {
            order.insert(0, start);
        }
        let Some(&last) = order.last().filter(|&&last| !self.is_goal(last)) else { return };
        order.extend((last..self.mentions.len()).find(|&at| self.is_goal(at) && has_role(at, &[Role::Goal])));
    }

    /// Of the lists labelled as paths, the one that is given as the result and not as part of a step.
    fn path_found(&self, mut paths: Vec<Indexes>, order: &[usize]) -> Option<Indexes> {
        if paths.len() > 1 && paths.iter().all(|path| path.len() == 1) {
            return Some(paths.concat()).filter(|path| self.ends_at_goal(path));
        }
        let is_the_only_one = paths.len() == 1;
        let is_after_order = |path: &Indexes| order.last().is_none_or(|&last| last < path[0] || self.is_goal(last));
        paths.retain(|path| {
            self.ends_at_goal(path)
                || path.len() > 1 && (is_the_only_one && is_after_order(path) || self.is_goal(path[0]))
        });
        paths.pop()
    }
}
