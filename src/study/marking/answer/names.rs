//! Settles the words that could be a state or something else: `G`, `a`, `Start`, `SBC`, `RV`.

use foldhash::HashSet;

use super::Subject;
use super::line::{Item, Line, What};
use super::vocabulary::Sense;

/// How the answer as a whole writes its states.
struct Habits {
    /// Whether names have their own capitals, so that a small `a` is likely a word.
    writes_names_exactly: bool,
    /// The signs with which a number follows a name, as in `Sibiu: 393`.
    signs_after_names: HashSet<char>,
    /// For each of g, h and f, how often a node of that name has a number after it.
    uses_as_value: [usize; 3],
    /// Whether only one name is ever put in brackets after g, h or f, as the n of `f(n)` is.
    has_one_argument: bool,
}

pub(super) fn settle(lines: &mut [Line<'_>], subject: &Subject<'_>) {
    read_initials(lines, subject);
    let habits = Habits::of(lines);
    for line in lines {
        let has_words = line.words().any(|at| line.sense(at).is_some_and(|sense| sense.role().is_none()));
        for at in line.places() {
            if let What::State(state) | What::Lookalike(state) = &line.items[at].what {
                let is_word = habits.is_plain_word(line, at, has_words);
                line.items[at].what =
                    if is_word { What::Word(Sense::of(line.word(at))) } else { What::State(state.clone()) };
            }
        }
        split_letters(line, subject);
        settle_labels(line);
    }
}

/// Some words make a label only in one place.
fn settle_labels(line: &mut Line<'_>) {
    let (first_word, first_state) = (line.words().next(), line.places().find(|&at| line.state(at).is_some()));
    for at in line.places() {
        let is_after_state = first_state.is_some_and(|state| state < at);
        line.items[at].what = What::Word(match line.sense(at) {
            Some(Sense::Keeping) if is_after_state => Sense::Waiting,
            Some(Sense::Nothing) if first_word == Some(at) && !is_after_state && line.gap(at + 1).starts_with(':') => {
                Sense::Skipping
            }
            _ => continue,
        });
    }
}

/// `RV` is Rimnicu Vilcea. A single letter is a state only in an answer that writes most of its states so.
fn read_initials(lines: &mut [Line<'_>], subject: &Subject<'_>) {
    let (mut names, mut letters, mut found) = (HashSet::default(), HashSet::default(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        names.extend(line.places().filter_map(|at| match &line.items[at].what {
            What::State(name) | What::Lookalike(name) if *name != subject.start && !subject.is_goal(name) => Some(name),
            _ => None,
        }));
        for at in line.words().filter(|&at| !line.gap(at + 1).starts_with('*')) {
            let (word, states) = (line.word(at), subject.reader.with_initials(line.word(at)));
            let is_letter = word.chars().count() == 1;
            if !states.is_empty() && (is_letter || line.sense(at) == Some(Sense::Unknown)) {
                letters.extend((is_letter && value_named(word).is_none()).then_some(word));
                found.push((index, at, is_letter, states));
            }
        }
    }
    let uses_letters =
        letters.iter().any(|letter| subject.start.starts_with(letter)) && letters.len() > names.len().max(1);
    for (index, at, _, states) in found.into_iter().filter(|&(_, _, is_letter, _)| uses_letters || !is_letter) {
        lines[index].items[at].what = if let [state] = states { What::State(state.clone()) } else { What::Stray };
    }
}

fn is_name(line: &Line<'_>, at: usize) -> bool {
    line.items.get(at).is_some_and(|item| matches!(item.what, What::State(_) | What::Lookalike(_)))
}

/// The sign between an item and a number after it, or a space if there is none.
fn sign_after(line: &Line<'_>, at: usize) -> Option<char> {
    let gap = line.gap(at + 1);
    let sign = gap.chars().find(|c| "=:(".contains(*c)).or_else(|| line.has_space_before(at + 1).then_some(' '));
    sign.filter(|_| line.is_number(at + 1) && !gap.contains(','))
}

fn value_named(word: &str) -> Option<usize> {
    ["g", "h", "f"].iter().position(|name| name.eq_ignore_ascii_case(word))
}

fn is_argument(line: &Line<'_>, at: usize) -> bool {
    line.gap(at) == "(" && line.gap(at + 1).starts_with(')') && at > 0 && value_named(line.word(at - 1)).is_some()
}

impl Habits {
    fn of(lines: &[Line<'_>]) -> Self {
        let (mut exact, mut loose, mut signs_after_names, mut uses_as_value) = (0, 0, HashSet::default(), [0; 3]);
        let mut arguments = HashSet::default();
        for line in lines {
            for at in line.places().filter(|&at| is_name(line, at)) {
                arguments.extend(is_argument(line, at).then(|| line.word(at)));
                if let Some(which) = value_named(line.word(at)) {
                    uses_as_value[which] += usize::from(sign_after(line, at).is_some());
                } else {
                    signs_after_names.extend(sign_after(line, at));
                    *if line.state(at).is_some() { &mut exact } else { &mut loose } += 1;
                }
            }
        }
        Self {
            writes_names_exactly: exact >= loose,
            signs_after_names,
            uses_as_value,
            has_one_argument: arguments.len() == 1,
        }
    }

    fn is_plain_word(&self, line: &Line<'_>, at: usize, has_words: bool) -> bool {
        let (word, after) = (line.word(at), line.gap(at + 1));
        if word.starts_with(|c: char| !c.is_alphabetic()) {
            return false;
        }
        let is_out_of_habit = line.state(at).is_none() && self.writes_names_exactly;
        let is_known = word.len() > 1 && Sense::of(word) != Sense::Unknown;
        let is_label =
            is_known && line.has_sign_before(at + 1) && !line.is_number(at + 1) && line.sense(at + 1).is_none();
        let is_enumerator = at == 0 && after.starts_with([')', '.']) && line.items.len() > 1 && word.len() == 1;
        let is_unit = at > 0 && line.is_number(at - 1) && line.has_space_before(at) && line.words().next().is_some();
        let is_placeholder =
            is_argument(line, at) && (is_out_of_habit || self.has_one_argument) && ["n", "s", "x"].contains(&word);
        is_label
            || is_placeholder
            || value_named(word).is_some_and(|which| self.names_a_value(line, at, which, is_out_of_habit))
            || is_out_of_habit && (is_known || word.len() == 1 && (has_words || is_enumerator || is_unit))
    }

    /// Whether a `g`, `h` or `f` that is also a node is here the name of a value.
    fn names_a_value(&self, line: &Line<'_>, at: usize, which: usize, is_out_of_habit: bool) -> bool {
        let after = line.gap(at + 1);
        let has_argument =
            after.starts_with('(') && line.gap(at + 2).starts_with(')') && line.gap(at + 2).contains(['=', '+']);
        let is_value_name = |at: usize| at < line.items.len() && value_named(line.word(at)).is_some();
        let is_in_formula = after.contains('+')
            || line.gap(at).contains('+') && !line.gap(at).contains("+-")
            || ["=", "/"].contains(&after.trim()) && is_value_name(at + 1)
            || at > 0 && line.gap(at) == "/" && is_value_name(at - 1);
        let has_value = sign_after(line, at).is_some_and(|sign| {
            let is_habit = self.uses_as_value[which] > 1 && sign != ' ' || sign == '=';
            is_out_of_habit || is_habit && !self.signs_after_names.contains(&sign)
        });
        let is_noun = line.sense_before(at) == Some(Sense::Article) && line.has_space_before(at);
        has_argument || is_in_formula || has_value || is_noun
    }
}

/// `SBCAC` is five states, if it begins with the start and each letter is a node.
fn split_letters(line: &mut Line<'_>, subject: &Subject<'_>) {
    if subject.start.chars().count() != 1 || line.items.is_empty() {
        return;
    }
    let is_alone = line.items.len() == 1;
    let letters = |item: &Item| -> Option<Vec<Item>> {
        let word = &line.text[item.span.clone()];
        let letter = |(at, letter): (usize, &str)| {
            let named = subject.reader.state_at(letter).filter(|found| found.is_exact).map(|found| found.state);
            let state = named.or_else(|| subject.reader.state_of(&[letter]))?;
            let start = item.span.start + at;
            Some(Item { span: start..start + letter.len(), what: What::State(state) })
        };
        let is_long_number = item.what == What::Number && word.len() > 3 && subject.reader.state_of(&[word]).is_none();
        let begins_with_start = word.starts_with(&subject.start);
        let may_split = item.what == What::Word(Sense::Unknown) && (is_alone || begins_with_start)
            || is_long_number && begins_with_start && line.items.len() <= 2;
        may_split.then(|| word.match_indices(|_| true).map(letter).collect())?
    };
    line.items = line.items.iter().flat_map(|item| letters(item).unwrap_or_else(|| vec![item.clone()])).collect();
}
