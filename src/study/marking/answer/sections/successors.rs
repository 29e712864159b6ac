//! Takes out the states that a step only generates or skips, where no label before them says so.

use super::{Indexes, Sense, Sorter};

/// What parts a state from the list of its successors.
const MARKS_BEFORE_A_LIST: [char; 8] = [':', '|', '\t', '[', '{', '>', '→', ';'];

impl Sorter<'_> {
    /// Whether the words that end the line say that its last state was not expanded, as in `C (skipped)`.
    pub(super) fn is_set_aside_afterwards(&self, at: usize) -> bool {
        let line = self.line(at);
        let after = self.mentions[at].item + 1..line.items.len();
        if after.clone().any(|next| line.state(next).is_some()) || line.sense_before(after.end).is_none() {
            return false;
        }
        let is_telling = |sense: &Sense| [Sense::Skipping, Sense::Adding, Sense::Waiting].contains(sense);
        match after.filter_map(|next| line.sense(next)).find(is_telling) {
            Some(Sense::Skipping) => true,
            Some(Sense::Adding) => {
                // `A added to closed` and `A adds children:` are about the state that is expanded.
                let adds_others = line.ends_with(&[':']) || line.has(Sense::Waiting) && !line.has(Sense::Preposition);
                self.role(at).is_none() && !line.has(Sense::Closed) && !adds_others
            }
            _ => false,
        }
    }

    /// In `Arad: Sibiu, Zerind` only the first state is expanded, if every such line is written so.
    pub(super) fn drop_successors(&self, order: &mut Indexes) {
        let rows = self.by_line(order);
        let long: Vec<&[usize]> = rows.iter().copied().filter(|row| row.len() > 1).collect();
        if long.len() < 2
            || !long.iter().all(|row| self.is_parted(row, 1))
            || !long.iter().any(|row| self.has_list(row))
        {
            return;
        }
        let is_path = |row: &[usize]| {
            self.is_start(row[0]) && row[0] != order[0] && self.ends_at_goal(row) && !self.has_list(row)
        };
        *order = rows.iter().flat_map(|row| if is_path(row) { row } else { &row[..1] }).copied().collect();
    }

    /// Whether more than a comma or a space stands before this place in the row.
    fn is_parted(&self, row: &[usize], place: usize) -> bool {
        let mut gaps = self.mentions[row[place - 1]].item + 1..=self.mentions[row[place]].item;
        gaps.any(|at| {
            let gap = self.line(row[0]).gap(at);
            gap.contains(MARKS_BEFORE_A_LIST) || gap.contains("  ")
        })
    }

    /// Whether the states after the first are closer to each other than to the first.
    fn has_list(&self, row: &[usize]) -> bool {
        let has_colon = |place: usize| self.line(row[0]).gap(self.mentions[row[place]].item).contains(':');
        (2..row.len()).any(|place| !self.is_parted(row, place) || has_colon(1) && !has_colon(place))
    }
}
