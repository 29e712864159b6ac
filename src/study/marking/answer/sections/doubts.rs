//! Finds the states of an order that may only be mentioned in passing.

use foldhash::{HashMap, HashSet};

use super::{Role, Sense, Sorter};

impl Sorter<'_> {
    /// States in a sentence, or on a line that is unlike those of the other steps.
    pub(super) fn doubtful(&self, order: &[usize]) -> HashSet<usize> {
        let Some(&first) = order.first() else { return HashSet::default() };
        let rows: Vec<&[usize]> =
            order.chunk_by(|&one, &other| self.mentions[one].line == self.mentions[other].line).collect();
        let words = |row: &[usize]| self.line(row[0]).words().map(|at| self.line(row[0]).word(at)).collect::<Vec<_>>();
        let mut uses: HashMap<Vec<&str>, usize> = HashMap::default();
        rows.iter().for_each(|row| *uses.entry(words(row)).or_default() += 1);
        let is_labelled = |row: &[usize]| self.role(row[0]) == Some(Role::Order);
        let labels_each_step =
            rows.iter().filter(|row| is_labelled(row) && !self.mentions[row[0]].label.is_heading).nth(1).is_some();
        let last_usual =
            rows.iter().rposition(|row| words(row).is_empty() || uses[&words(row)] > 1 || row.len() > 2).unwrap_or(0);
        let is_doubtful = |place: usize, row: &[usize]| {
            let (line, words) = (self.line(row[0]), words(row));
            let follows_verb = line.sense_before(self.mentions[row[0]].item).and_then(Sense::role) == Some(Role::Order)
                && self.subject.reader.cells().is_none_or(|cells| cells.count() > 1);
            let is_remark =
                !words.is_empty() && uses[&words] == 1 && !follows_verb && (place > last_usual || words.len() >= 3);
            let is_indented = line.indent() > self.line(first).indent()
                && line.state(0).is_some() | line.sense(0).is_some() | line.gap(0).contains(['-', '>', '*']);
            let is_preamble = place == 0
                && row.len() > 1
                && !is_labelled(row)
                && !self.subject.may_repeat_start
                && rows.get(1).is_some_and(|next| self.is_start(next[0]) && next.len() == 1)
                && !self.mentions[row[0]].sources.is_empty();
            is_preamble || is_remark && place > 0 || !is_labelled(row) && place > 0 && (labels_each_step || is_indented)
        };
        rows.iter()
            .enumerate()
            .filter(|(place, row)| is_doubtful(*place, row))
            .flat_map(|(_, row)| row.iter().copied())
            .collect()
    }
}
