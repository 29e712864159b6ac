//! Gives each state the role that the labels and headings before it say.

use super::Subject;
use super::line::{Line, What};
use super::vocabulary::{Role, Sense};

/// A label that is in force: `Open:`, `Expanding`, `Path`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Label<'a> {
    /// `None` if no word says what the states are.
    pub role: Option<Role>,
    pub word: &'a str,
    /// Tells apart the lists of an answer. Under a heading, one list may have many lines.
    pub list: usize,
    pub is_heading: bool,
}

/// The words read since the last state, as far as they make a label.
#[derive(Clone, Copy)]
struct Phrase<'a> {
    sense: Sense,
    word: &'a str,
    /// How many brackets were open.
    depth: i32,
    /// After a preposition, words only qualify the label: `path to the goal`, `added to closed`.
    is_complete: bool,
}

struct Labeller<'a, 's> {
    subject: &'s Subject<'s>,
    /// What holds for lines that have no label of their own.
    heading: Option<Label<'a>>,
    has_states_under_heading: bool,
    /// The label of a list that goes on in the next line.
    unfinished: Option<Label<'a>>,
    /// Whether each step has a label, so that a heading holds until the next one.
    labels_each_step: bool,
    lists: usize,
}

/// For each line, the label of each item.
pub(super) fn label<'a>(lines: &[Line<'a>], subject: &Subject<'_>) -> Vec<Vec<Label<'a>>> {
    let names_a_step = |line: &&Line<'_>| {
        line.words()
            .any(|at| line.sense(at).and_then(Sense::role) == Some(Role::Order) || line.sense(at) == Some(Sense::Step))
    };
    let labels_each_step = lines.iter().filter(names_a_step).nth(1).is_some();
    let mut labeller = Labeller {
        subject,
        heading: None,
        has_states_under_heading: false,
        unfinished: None,
        labels_each_step,
        lists: 0,
    };
    lines.iter().map(|line| labeller.line(line)).collect()
}

fn is_for_one_state(role: Option<Role>) -> bool {
    role.is_some_and(|role| [Role::Start, Role::Goal, Role::Parent].contains(&role))
}

fn brackets_opened(gap: &str) -> i32 {
    gap.bytes().map(|byte| i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte))).sum()
}

impl<'a> Labeller<'a, '_> {
    fn new_label(&mut self, role: Option<Role>, word: &'a str) -> Label<'a> {
        self.lists += 1;
        Label { role, word, list: self.lists, is_heading: false }
    }

    fn line(&mut self, line: &Line<'a>) -> Vec<Label<'a>> {
        self.end_heading_at(line);
        let first_word = line.sense(0).map_or("", |_| line.word(0));
        let plain = self.new_label(None, first_word);
        let begins_with_index = line.is(0, &What::Spent) && line.gap(0).trim() == "[";
        let carried = self.unfinished.take().filter(|_| first_word.is_empty() && !begins_with_index);
        let mut current = carried.or(self.heading).unwrap_or(plain);
        let (mut labels, mut phrase, mut depth) = (Vec::with_capacity(line.items.len()), None::<Phrase<'a>>, 0);
        // The label to go back to when the brackets round a newer one close.
        let mut outer: Option<(i32, Label<'a>)> = None;
        let mut last_listed = None;
        for at in line.places() {
            let gap = line.gap(at);
            let least_depth = depth - gap.matches([')', ']', '}']).count() as i32;
            depth += brackets_opened(gap);
            phrase = phrase.filter(|phrase| phrase.depth <= least_depth);
            if let Some((_, label)) = outer.take_if(|(inside, _)| *inside > least_depth) {
                current = label;
            }
            phrase = with_item(phrase, line, at, depth);
            let mut label = current;
            if line.state(at).is_some() {
                if let Some(phrase) = phrase.take() {
                    label = self.new_label(phrase.sense.role(), phrase.word);
                    if stays_inside(current, phrase.sense) {
                        label = current;
                    } else if !is_for_one_state(label.role) {
                        outer = outer.or((phrase.depth > 0).then_some((phrase.depth, current)));
                        current = label;
                        self.heading = self.heading.filter(|_| label.role == Some(Role::Aside));
                    }
                } else if is_for_one_state(current.role) {
                    (current, self.heading) = (plain, None);
                }
                self.has_states_under_heading = true;
                last_listed = Some(label);
            } else if let Some(role) =
                phrase.and_then(|phrase| phrase.sense.role()).filter(|role| [Role::Aside, Role::Path].contains(role))
            {
                label = Label { role: Some(role), list: self.lists + 1, ..current };
            }
            labels.push(label);
        }
        depth += brackets_opened(line.gap(line.items.len()));
        let goes_on = depth > 0 && line.items.len() > 1
            || line.ends_with(&['>', '→'])
            || line.ends_with(&[',']) && !line.ends_with(&[']', ')']) && !line.text.ends_with(",,");
        self.unfinished = last_listed
            .filter(|label| goes_on && !is_for_one_state(label.role))
            .or(carried.filter(|_| line.continues_state));
        self.take_heading(line, phrase);
        self.drop_named_ends(line, &mut labels);
        labels
    }

    /// A list of nodes that wait ends with the step that it belongs to.
    fn end_heading_at(&mut self, line: &Line<'_>) {
        let is_side_list = self.heading.is_some_and(|heading| {
            heading.role == Some(Role::Aside) || heading.role == Some(Role::Closed) && self.labels_each_step
        });
        let is_break =
            line.items.is_empty() && !line.continues_state && self.has_states_under_heading && !self.labels_each_step;
        if is_side_list && (is_break || line.sense(0) == Some(Sense::Step)) {
            self.heading = None;
        }
    }

    /// A label with nothing after it holds for the lines below.
    fn take_heading(&mut self, line: &Line<'a>, phrase: Option<Phrase<'a>>) {
        let Some(phrase) = phrase.filter(|_| !line.continues_state) else { return };
        let role = phrase.sense.role();
        let is_short = line.items.len() <= 3
            && line.words().count() == line.items.len()
            && !line.ends_with(&[']', ')', '}'])
            && !line.text.contains(':');
        let is_list = [Sense::Waiting, Sense::Path, Sense::Moves, Sense::Closed, Sense::Start].contains(&phrase.sense)
            || phrase.sense == Sense::Goal && !line.has(Sense::Summary);
        let opens_list = line.ends_with(&[':', '[', '{']) || is_short && is_list && !line.ends_with(&['.']);
        let is_inside_path = self.heading.is_some_and(|heading| heading.role == Some(Role::Path))
            && phrase.sense.weight() <= Sense::Next.weight();
        if !is_inside_path && (opens_list || role == Some(Role::Order) && !line.has_state()) {
            self.heading = Some(Label { is_heading: true, ..self.new_label(role, phrase.word) });
            self.has_states_under_heading = false;
        }
    }

    /// `from Arad to Bucharest` only restates the problem.
    fn drop_named_ends(&self, line: &Line<'_>, labels: &mut [Label<'_>]) {
        for at in line.places().skip(1) {
            let is_pair = line.sense(at - 1) == Some(Sense::Parent)
                && line.state(at) == Some(&self.subject.start)
                && line.sense(at + 1) == Some(Sense::Preposition)
                && line.state(at + 2).is_some_and(|state| self.subject.is_goal(state));
            if is_pair {
                (labels[at].role, labels[at + 2].role) = (Some(Role::Aside), Some(Role::Aside));
            }
        }
    }
}

/// The phrase, once one more item has been read.
fn with_item<'a>(phrase: Option<Phrase<'a>>, line: &Line<'a>, at: usize, depth: i32) -> Option<Phrase<'a>> {
    let Some(sense) = line.sense(at) else {
        // The words before `cost: 3` are the label of that number, if another label follows.
        let is_figure = line.is(at, &What::Figure) || line.is_number(at) && line.has_sign_before(at);
        let is_used_up = is_figure
            && !line.gap(at + 1).contains(':')
            && (line.gap(at + 1).contains(',') || line.sense(at + 1).is_some() && line.has_sign_before(at));
        return phrase.filter(|phrase| !is_used_up || phrase.depth < depth || phrase.sense.role() == Some(Role::Order));
    };
    // `Not expanded:` lists the rest.
    let is_denied = line.sense_before(at) == Some(Sense::Negation) && sense.weight() > Sense::Next.weight();
    let sense = if is_denied || at == 0 && repeats_the_problem(line, sense) { Sense::Waiting } else { sense };
    let new = Phrase { sense, word: line.word(at), depth, is_complete: false };
    let begins_anew = line.gap(at).contains([':', ',', ';', '.', '!', '|', '\t']);
    match phrase {
        None => sense.role().map(|_| new),
        Some(phrase) if sense == Sense::Parent && line.state(at + 1).is_some() && line.has_sign_before(at + 1) => {
            Some(Phrase { depth: phrase.depth, ..new })
        }
        Some(phrase) if sense == Sense::Preposition || sense == Sense::Parent => {
            Some(Phrase { is_complete: true, ..phrase })
        }
        Some(phrase) if sense.role().is_none() => Some(phrase),
        Some(phrase)
            if begins_anew && (sense.weight() > Sense::Next.weight() || phrase.sense.role() != Some(Role::Aside)) =>
        {
            Some(new)
        }
        Some(phrase) => Some(if !phrase.is_complete && sense.weight() > phrase.sense.weight() { new } else { phrase }),
    }
}

/// Whether a word such as `goal` or `next` only describes a state of the list that it stands in.
fn stays_inside(list: Label<'_>, word: Sense) -> bool {
    match (list.role, word.role()) {
        (Some(Role::Path), role) => {
            list.is_heading && word.weight() <= Sense::Next.weight() && role != Some(Role::Parent)
        }
        (Some(Role::Aside), Some(Role::Order | Role::Path | Role::Aside)) => false,
        (Some(Role::Aside), _) => !list.is_heading,
        _ => false,
    }
}

/// Whether the line begins with a label such as `Graph:` or `Heuristic values:` that has a table after it.
fn repeats_the_problem(line: &Line<'_>, first_word: Sense) -> bool {
    let end_of_label =
        (1..=2).find(|&gap| line.gap(gap).contains([':', '='])).filter(|&gap| line.sense(gap - 1).is_some());
    let has_table = |gap: usize| {
        let is_below = gap == line.items.len() && line.word(0).starts_with(['h', 'H', 'g', 'G']);
        is_below || line.gap(gap).contains('{') || line.is_number(gap + 1) && line.state(gap + 2).is_some()
    };
    [Sense::Measure, Sense::Value(1)].contains(&first_word) && end_of_label.is_some_and(has_table)
}
