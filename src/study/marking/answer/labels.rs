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

/// How far the labelling of one line has come.
struct Progress<'a> {
    /// The label of a state that nothing describes.
    plain: Label<'a>,
    current: Label<'a>,
    /// The label to go back to when the brackets round a newer one close, with their depth.
    outer: Option<(i32, Label<'a>)>,
    phrase: Option<Phrase<'a>>,
    /// How many brackets are open.
    depth: i32,
}

impl<'a> Progress<'a> {
    /// A label ends with the brackets that it stands in.
    fn pass_gap(&mut self, line: &Line<'a>, at: usize) {
        let least_depth = self.depth - line.gap(at).matches([')', ']', '}']).count() as i32;
        self.depth += line.brackets_opened(at);
        self.phrase = self.phrase.filter(|phrase| phrase.depth <= least_depth);
        if let Some((_, label)) = self.outer.take_if(|(inside, _)| *inside > least_depth) {
            self.current = label;
        }
    }
}

/// Whether the list at the end of a line goes on in the next. `depth` is that of its last item.
fn goes_on(line: &Line<'_>, depth: i32) -> bool {
    let has_open_bracket = depth + line.brackets_opened(line.items.len()) > 0 && line.items.len() > 1;
    has_open_bracket || line.ends_with(&['>', '→', ',']) && !line.text.ends_with(",,")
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
        let current = carried.or(self.heading).unwrap_or(plain);
        let mut progress = Progress { plain, current, outer: None, phrase: None, depth: 0 };
        let mut labels = Vec::with_capacity(line.items.len());
        for at in line.places() {
            progress.pass_gap(line, at);
            progress.phrase = with_item(progress.phrase, line, at, progress.depth);
            labels.push(if line.state(at).is_some() { self.of_state(&mut progress) } else { self.of_other(&progress) });
        }
        let last_listed = line.places().rfind(|&at| line.state(at).is_some()).map(|at| labels[at]);
        self.unfinished = last_listed
            .filter(|label| goes_on(line, progress.depth) && !is_for_one_state(label.role))
            .or(carried.filter(|_| line.continues_state));
        self.take_heading(line, progress.phrase);
        self.drop_named_ends(line, &mut labels);
        labels
    }

    fn of_state(&mut self, progress: &mut Progress<'a>) -> Label<'a> {
        self.has_states_under_heading = true;
        let before = progress.current;
        let Some(phrase) = progress.phrase.take() else {
            if is_for_one_state(before.role) {
                (progress.current, self.heading) = (progress.plain, None);
            }
            return before;
        };
        let label = self.new_label(phrase.sense.role(), phrase.word);
        if stays_inside(before, phrase.sense) {
            return before;
        } else if !is_for_one_state(label.role) {
            progress.outer = progress.outer.or((phrase.depth > 0).then_some((phrase.depth, before)));
            progress.current = label;
            self.heading = self.heading.filter(|_| label.role == Some(Role::Aside));
        }
        label
    }

    /// What stands between the label of a side list and its first state belongs to that list.
    fn of_other(&self, progress: &Progress<'a>) -> Label<'a> {
        match progress.phrase.and_then(|phrase| phrase.sense.role()) {
            role @ Some(Role::Aside | Role::Path) => Label { role, list: self.lists + 1, ..progress.current },
            _ => progress.current,
        }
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
