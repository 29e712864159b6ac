//! Finds the states of an order that may only be mentioned in passing.

use foldhash::{HashMap, HashSet};

use super::{Role, Sense, Sorter};

/// With this many words of its own, a line is a sentence wherever it stands.
const WORDS_IN_A_SENTENCE: usize = 3;
const MOST_WORDS_IN_A_STEP: usize = 10;

impl<'a> Sorter<'a> {
    /// States in a sentence, or on a line that is unlike those of the other steps.
    pub(super) fn doubtful(&self, order: &[usize]) -> HashSet<usize> {
        let rows = self.by_line(order);
        let words: Vec<Vec<&str>> = rows.iter().map(|row| self.words_beside(row[0])).collect();
        let mut uses: HashMap<&[&str], usize> = HashMap::default();
        words.iter().for_each(|words| *uses.entry(words).or_default() += 1);
        let has_own_words = |place: usize| !words[place].is_empty() && uses[&words[place][..]] == 1;
        let last_usual = (0..rows.len()).rfind(|&place| !has_own_words(place) || rows[place].len() > 2).unwrap_or(0);
        let is_labelled = |at: usize| self.role(at) == Some(Role::Order);
        let has_own_label = |row: &&&[usize]| is_labelled(row[0]) && !self.mentions[row[0]].label.is_heading;
        let labels_each_step = rows.iter().filter(has_own_label).count() > 1;
        let is_doubtful = |&place: &usize| {
            if place == 0 {
                return self.is_table_of_values(&rows);
            }
            let first = rows[place][0];
            let is_sentence = place > last_usual || words[place].len() >= WORDS_IN_A_SENTENCE;
            let is_a_step = self.follows_verb(first) && words[place].len() <= MOST_WORDS_IN_A_STEP;
            let is_remark = has_own_words(place) && is_sentence && !is_a_step;
            is_remark || !is_labelled(first) && (labels_each_step || self.is_indented(first, order[0]))
        };
        (0..rows.len()).filter(is_doubtful).flat_map(|place| rows[place].iter().copied()).collect()
    }

    fn words_beside(&self, at: usize) -> Vec<&'a str> {
        let line = self.line(at);
        line.words().map(|word| line.word(word)).collect()
    }

    /// A lone number does not count, since in `expanded 5` it may be a total.
    fn follows_verb(&self, at: usize) -> bool {
        self.line(at).sense_before(self.mentions[at].item).and_then(Sense::role) == Some(Role::Order)
            && self.subject.reader.cells().is_none_or(|cells| cells.count() > 1)
    }

    /// Spaces before a step number only line it up.
    fn is_indented(&self, at: usize, first: usize) -> bool {
        let line = self.line(at);
        let has_no_number = line.state(0).is_some() || line.sense(0).is_some() || line.gap(0).contains(['-', '>', '*']);
        line.indent() > self.line(first).indent() && has_no_number
    }

    /// Whether the first row gives values of several states, and the order then begins.
    fn is_table_of_values(&self, rows: &[&[usize]]) -> bool {
        let [&[first, _, ..], &[next], ..] = *rows else { return false };
        self.role(first) != Some(Role::Order)
            && !self.mentions[first].sources.is_empty()
            && self.is_start(next)
            && !self.subject.may_repeat_start
    }
}
