//! Lists every state that an answer mentions, with its label and the numbers that belong to it.

use super::labels::Label;
use super::line::{Line, Value, What};
use super::values::number;
use super::vocabulary::{Role, Sense};
use crate::search::Score;
use crate::study::marking::{Claim, Form, Position, Unlabelled};

pub(super) struct Mention<'a> {
    /// The indexes of its line, and of its item there.
    pub line: usize,
    pub item: usize,
    /// How many brackets of its line are open there.
    pub depth: i32,
    pub label: Label<'a>,
    pub claim: Claim,
    /// The line and the item of each value that went into the claim.
    pub sources: Vec<(usize, usize)>,
}

/// Where values that have a line to themselves belong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attach {
    Likeliest,
    /// To the state on the other side.
    Otherwise,
}

/// Also tells whether lines of values could as well belong on the other side.
pub(super) fn gather<'a>(lines: &[Line<'a>], labels: &[Vec<Label<'a>>], attach: Attach) -> (Vec<Mention<'a>>, bool) {
    let mut mentions = Vec::new();
    // Each with the number of states that come before it.
    let mut lines_of_values = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let first = mentions.len();
        let mut depth = 0;
        for item in line.places() {
            depth += line.brackets_opened(item);
            let Some(state) = line.state(item) else { continue };
            let (label, claim) = (labels[index][item], Claim::bare(line.number, state));
            mentions.push(Mention { line: index, item, depth, label, claim, sources: Vec::new() });
        }
        if mentions.len() > first {
            share_out(line, &labels[index], &mut mentions[first..]);
        } else if line.continues_state
            && let Some(mention) = mentions.last_mut()
        {
            line.places().for_each(|at| mention.take(line, index, at, false));
        } else if holds_values(line) {
            lines_of_values.push((index, first));
        }
    }
    let is_in_order =
        |mention: &Mention<'_>| mention.label.role.is_none_or(|role| [Role::Order, Role::Closed].contains(&role));
    let first = mentions.iter().position(is_in_order).unwrap_or(0);
    let last = mentions.iter().rposition(is_in_order).map_or(mentions.len(), |last| last + 1);
    let come_first = lines_of_values.iter().any(|&(_, before)| before <= first);
    let come_last = lines_of_values.iter().any(|&(_, before)| before >= last);
    let introduces = |&(index, _): &(usize, usize)| lines[index].ends_with(&[':']) || lines[index].has(Sense::Step);
    let lead = if come_first == come_last { come_first || lines_of_values.iter().any(introduces) } else { come_first };
    let lead = lead == (attach == Attach::Likeliest);
    for &(index, before) in &lines_of_values {
        let above = || mentions[..before].iter().rposition(|mention| mention.label.role != Some(Role::Parent));
        let owner = if lead { Some(before) } else { above() };
        if let Some(mention) = owner.and_then(|owner| mentions.get_mut(owner)) {
            lines[index].places().for_each(|at| mention.take(&lines[index], index, at, lead));
        }
    }
    (mentions, come_first == come_last && !lines_of_values.is_empty())
}

/// Whether a line with no state gives the values of one, and is no remark about the whole search.
fn holds_values(line: &Line<'_>) -> bool {
    let is_remark = |at: usize| {
        let sense = line.sense(at).unwrap_or(Sense::Unknown);
        let is_label_of_figure = line.is(at + 1, &What::Figure) || line.is(at + 2, &What::Figure);
        let is_about_others = sense.role().is_some_and(|role| [Role::Aside, Role::Path, Role::Goal].contains(&role));
        (is_about_others || [Sense::Summary, Sense::Limit].contains(&sense)) && !is_label_of_figure
    };
    line.items.iter().any(|item| matches!(item.what, What::Value(_))) && !line.words().any(is_remark)
}

/// Shares the numbers of a line among its states. Those in a side list stay within that list.
fn share_out(line: &Line<'_>, labels: &[Label<'_>], mentions: &mut [Mention<'_>]) {
    if !line.places().any(|at| line.is_figure(at)) {
        return;
    }
    let last_state = mentions.last().map_or(0, |mention| mention.item);
    let side_list = |at: usize| match labels[at].role {
        // In `path: [S, A], f: 6` the value is that of the step.
        Some(Role::Path) if at > last_state && line.gap(last_state + 1).contains("],") => None,
        Some(Role::Path | Role::Aside) => Some(labels[at].list),
        _ => None,
    };
    let is_owner =
        |mention: &Mention<'_>| mention.label.role != Some(Role::Parent) && mention.label.role != Some(Role::Aside);
    let has_main = mentions.iter().any(|mention| is_owner(mention) && side_list(mention.item).is_none());
    let list = if has_main {
        None
    } else {
        mentions.iter().find(|mention| is_owner(mention)).and_then(|mention| side_list(mention.item))
    };
    let numbers: Vec<usize> = line.places().filter(|&at| line.is_figure(at) && side_list(at) == list).collect();
    let has_order = mentions.iter().any(|mention| mention.label.role != Some(Role::Closed) && is_owner(mention));
    let mut owners: Vec<&mut Mention<'_>> = mentions
        .iter_mut()
        .filter(|mention| {
            is_owner(mention)
                && side_list(mention.item) == list
                && !(has_order && mention.label.role == Some(Role::Closed))
        })
        .collect();
    let (Some(first), Some(last)) = (owners.first().map(|owner| owner.item), owners.last().map(|owner| owner.item))
    else {
        return;
    };
    let is_per_state = |count: usize| count > 0 && numbers.len() > count;
    let some_lead = is_per_state(numbers.partition_point(|&at| at < first));
    let some_follow = numbers.last().is_some_and(|&at| at > last);
    for &at in &numbers {
        let next = owners.partition_point(|owner| owner.item < at);
        let leads =
            match (next.checked_sub(1).map(|before| owners[before].item), owners.get(next).map(|owner| owner.item)) {
                (Some(before), Some(after)) if some_lead && some_follow => {
                    (before + 1..=after).max_by_key(|&gap| line.distance(gap)).is_some_and(|widest| at >= widest)
                }
                (Some(_), Some(_)) => some_lead,
                (before, _) => before.is_none(),
            };
        let owner = &mut *owners[if leads { next } else { next - 1 }];
        owner.take(line, owner.line, at, leads);
    }
}

impl Mention<'_> {
    const MOST_UNLABELLED: usize = 12;

    /// Adds an item to the claim, if it is a number.
    fn take(&mut self, line: &Line<'_>, index: usize, at: usize, leads: bool) {
        let value = match line.items[at].what {
            What::Value(value) => Some(value),
            What::Number | What::Figure => number(line.word(at)).map(|total| Value { which: None, total, terms: None }),
            _ => None,
        };
        let Some(Value { which, total, terms }) = value else { return };
        let form = match line.items[at].what {
            What::Value(_) => Form::Sum,
            What::Number if line.sense_before(at).is_none() || !line.has_sign_before(at) => Form::Bare,
            _ => Form::Named(line.sense_before(at).map_or("", |_| line.word(at - 1)).into()),
        };
        match which {
            Some(which) if self.claim.values[which].is_some_and(|earlier| earlier != total) => return,
            Some(which) => self.claim.values[which] = Some(total),
            None if self.claim.unlabelled.len() >= Self::MOST_UNLABELLED => return,
            None => self.add_unlabelled(form, leads, total),
        }
        for term in terms.into_iter().flatten().filter(|_| which.is_none_or(|which| which == 2)) {
            self.add_unlabelled(Form::Term, leads, term);
        }
        self.sources.push((index, at));
    }

    fn add_unlabelled(&mut self, form: Form, leads: bool, number: Score) {
        let is_alike = |other: &&Unlabelled| other.position.form == form && other.position.leads == leads;
        let place = self.claim.unlabelled.iter().filter(is_alike).count();
        self.claim.unlabelled.push(Unlabelled { position: Position { form, leads, place }, number });
    }
}
