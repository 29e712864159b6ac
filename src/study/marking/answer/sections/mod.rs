//! Sorts the states mentioned into the echo of the problem, the order, the path, and the rest.

mod doubts;
mod retellings;

use foldhash::HashSet;

use super::Subject;
use super::line::{BAR, Line};
use super::mentions::Mention;
use super::vocabulary::{Role, Sense};

/// Indexes into the mentions.
type Indexes = Vec<usize>;

pub(super) struct Sections {
    pub order: Indexes,
    /// Those of the order that may be part of a remark instead.
    pub doubtful: HashSet<usize>,
    pub path: Indexes,
    /// Whether the answer gives a path and no order, so that `order` is the path.
    pub has_only_a_path: bool,
}

struct Sorter<'a> {
    lines: &'a [Line<'a>],
    mentions: &'a [Mention<'a>],
    subject: &'a Subject<'a>,
}

pub(super) fn sort(lines: &[Line<'_>], mentions: &[Mention<'_>], subject: &Subject<'_>) -> Sections {
    let sorter = Sorter { lines, mentions, subject };
    let mut paths = sorter.lists(&sorter.with_role(Role::Path));
    let mut order = sorter.candidates();
    let has_only_a_path = order.iter().all(|&at| sorter.is_an_end(at)) && order.len() < 2 && !paths.is_empty();
    if has_only_a_path {
        order = sorter.order_among_paths(&mut paths);
    }
    sorter.drop_successors(&mut order);
    sorter.drop_title(&mut order);
    let retold = sorter.drop_retellings(&mut order);
    sorter.shorten_growing_lists(&mut order);
    let unlabelled_path = sorter.split_off_path(&mut order).or(retold.filter(|list| sorter.ends_at_goal(list)));
    sorter.add_labelled_ends(&mut order);
    let path = sorter.path_found(paths, &order).or(unlabelled_path).unwrap_or_default();
    Sections { doubtful: sorter.doubtful(&order), has_only_a_path: has_only_a_path && path.is_empty(), order, path }
}

impl<'a> Sorter<'a> {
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

    /// The states that may be part of the order.
    fn candidates(&self) -> Indexes {
        let is_skipped = |at: usize| {
            let (line, item) = (self.line(at), self.mentions[at].item);
            let after = (item + 1..line.items.len()).take_while(|&next| line.state(next).is_none());
            let is_last = item + 1 + after.clone().count() == line.items.len();
            let verb = after
                .filter_map(|next| line.sense(next))
                .find(|sense| [Sense::Skipping, Sense::Adding, Sense::Waiting].contains(sense));
            let is_unlabelled = self.role(at).is_none() && !line.has(Sense::Closed) && !line.ends_with(&[':']);
            is_last
                && line.sense(line.items.len() - 1).is_some()
                && (verb == Some(Sense::Skipping)
                    || verb == Some(Sense::Adding)
                        && is_unlabelled
                        && !line.has(Sense::Waiting) | line.has(Sense::Preposition))
        };
        let is_candidate = |&at: &usize| match self.role(at) {
            None | Some(Role::Order | Role::Closed) => !is_skipped(at),
            Some(Role::Start) => !self.is_start(at),
            Some(Role::Goal) => !self.is_goal(at),
            Some(Role::Path | Role::Aside | Role::Parent) => false,
        };
        (0..self.mentions.len()).filter(is_candidate).collect()
    }

    /// With no order, a path is read as one. `Solution` may be only a title, and a queue may hold whole paths.
    fn order_among_paths(&self, paths: &mut Vec<Indexes>) -> Indexes {
        let is_titled = paths.len() > 1 && self.mentions[paths[0][0]].label.is_heading;
        if is_titled { paths.remove(0) } else { std::mem::take(paths).concat() }
    }

    /// In `Arad: Sibiu, Zerind` only the first state is expanded, if every such line is written so.
    fn drop_successors(&self, order: &mut Indexes) {
        let rows: Vec<&[usize]> =
            order.chunk_by(|&one, &other| self.mentions[one].line == self.mentions[other].line).collect();
        let distance = |row: &[usize], place: usize| {
            let gaps = self.mentions[row[place - 1]].item + 1..=self.mentions[row[place]].item;
            let line = self.line(row[0]);
            let marks = |at: usize| line.gap(at).trim_start_matches([')', ']', '\'', '"']);
            let parts =
                |at: usize| marks(at).contains([':', '|', '\t', '[', '{', '>', '→', ';']) || marks(at).contains("  ");
            gaps.map(|at| if parts(at) { line.distance(at).max(BAR) } else { 0 }).max().unwrap_or(0)
        };
        let long: Vec<&[usize]> = rows.iter().copied().filter(|row| row.len() > 1).collect();
        let has_head = |row: &&[usize]| distance(row, 1) > 0;
        let has_colon =
            |row: &[usize], place: usize| self.line(row[0]).gap(self.mentions[row[place]].item).contains(':');
        let has_tail = |row: &&[usize]| {
            (2..row.len()).any(|place| distance(row, place) == 0 || has_colon(row, 1) && !has_colon(row, place))
        };
        let headed = long.iter().filter(|row| has_head(row) && has_tail(row)).count();
        if headed > 0 && long.len() > 1 && long.iter().all(has_head) {
            let is_path = |row: &[usize]| {
                self.is_start(row[0]) && row[0] != order[0] && self.ends_at_goal(row) && !has_tail(&row)
            };
            *order = rows.iter().flat_map(|row| if is_path(row) { row } else { &row[..1] }).copied().collect();
        }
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
