//! Deals with an answer that mentions several states at each step, with no label that we know to tell them apart.
//!
//! A program prints every step in one form, so the states that it expanded stand at one place in the lines of one
//! kind. Each such place gives a guess at the order.

use foldhash::{HashMap, HashSet};

use super::{Indexes, Role, Sense, Sorter};
use crate::study::marking::answer::line::Line;

const MOST_KINDS_OF_ROW: usize = 4;

/// The states of one line, or of a list that goes on over several.
type Row<'i> = &'i [usize];

/// Where in each row the expanded states may stand.
#[derive(Clone, Copy)]
enum Place {
    Nth(usize),
    Last,
    /// The first of those that have the fewest brackets round them.
    Outermost,
    /// All up to the first word, bracket or bar.
    FirstList,
    Everywhere,
}

const PLACES: [Place; 7] =
    [Place::Nth(0), Place::Outermost, Place::Last, Place::FirstList, Place::Nth(1), Place::Nth(2), Place::Everywhere];

/// What stands between two states of a row.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
struct Joint {
    /// The brackets opened, less those closed.
    brackets: i32,
    has_word: bool,
    has_bar: bool,
}

/// What the rows of one kind have before their first state: a word, and a number of open brackets.
type Lead<'a> = (&'a str, i32);

/// Whether a word may be a label, and does not just lead from one state to the next.
fn may_be_label(line: &Line<'_>, at: usize) -> bool {
    let is_label = |sense: Sense| sense == Sense::Unknown || sense.role().is_some() && sense != Sense::Next;
    line.sense(at).is_some_and(is_label) && !line.is_figure(at + 1)
}

impl<'a> Sorter<'a> {
    /// Whether the states are written in several ways, so that they may not all belong to one list.
    pub(super) fn is_mixed(&self, list: &[usize]) -> bool {
        let rows = self.rows(list);
        if rows.len() < 2 {
            return false;
        }
        let distinct = list.iter().map(|&at| self.state(at)).collect::<HashSet<_>>().len();
        let repeats = if self.subject.has_passes { 0 } else { list.len() - distinct };
        let has_parts = rows.iter().filter(|row| self.has_parts(row)).count() > 1;
        let lists_again = rows.len() < list.len() && 2 * repeats >= distinct;
        has_parts || lists_again || repeats > 1 && self.kinds(&rows).len() > 1
    }

    /// The parts of `list` that could be the whole of what was meant.
    pub(super) fn guesses(&self, list: &[usize]) -> Vec<Indexes> {
        let rows = self.rows(list);
        if rows.len() < 2 {
            return Vec::new();
        }
        let mut guesses: Vec<Indexes> = Vec::new();
        for kind in self.kinds(&rows).iter().take(MOST_KINDS_OF_ROW).chain([&rows]) {
            for place in PLACES {
                let guess = self.states_at(place, kind);
                // One state too many is more likely a mistake than a part of the layout.
                let leaves_out_several = guess.len() + 1 < list.len();
                if guess.len() > 1 && self.is_start(guess[0]) && leaves_out_several && !guesses.contains(&guess) {
                    guesses.push(guess);
                }
            }
        }
        guesses
    }

    /// Whether each step has one state and a label that says that it was expanded.
    pub(super) fn is_plainly_labelled(&self, order: &[usize]) -> bool {
        order.iter().all(|&at| self.role(at) == Some(Role::Order)) && !self.is_mixed(order)
    }

    fn rows<'i>(&self, list: &'i [usize]) -> Vec<Row<'i>> {
        let is_one_row = |&one: &usize, &next: &usize| {
            let goes_on = self.line(one).ends_with(&[',', '>', '→']) && self.joint_over_lines(one, next);
            self.mentions[one].line == self.mentions[next].line || goes_on
        };
        list.chunk_by(is_one_row).collect()
    }

    /// Whether nothing but a separator follows one state, and nothing but spaces comes before the next.
    fn joint_over_lines(&self, one: usize, next: usize) -> bool {
        self.mentions[next].item == 0 && self.mentions[next].depth <= self.mentions[one].depth
    }

    fn joint(&self, one: usize, next: usize) -> Joint {
        let (line, one, next) = (self.line(one), &self.mentions[one], &self.mentions[next]);
        if one.line != next.line {
            return Joint::default();
        }
        Joint {
            brackets: next.depth - one.depth,
            has_word: (one.item + 1..next.item).any(|at| may_be_label(line, at)),
            has_bar: (one.item + 1..=next.item).any(|at| line.gap(at).contains(['|', '\t', ';', ':'])),
        }
    }

    /// Whether the row is more than a list.
    fn has_parts(&self, row: Row<'_>) -> bool {
        let joints: Vec<Joint> = row.windows(2).map(|pair| self.joint(pair[0], pair[1])).collect();
        joints.iter().any(|joint| joint.brackets != 0 || joint.has_word || *joint != joints[0])
    }

    fn lead(&self, row: Row<'_>) -> Lead<'a> {
        let (line, first) = (self.line(row[0]), &self.mentions[row[0]]);
        let label = (0..first.item).find(|&at| may_be_label(line, at));
        (label.map_or("", |at| line.word(at)), first.depth)
    }

    /// The rows by their leads, in the order that these appear. A lead that appears only once makes no kind.
    fn kinds<'i>(&self, rows: &[Row<'i>]) -> Vec<Vec<Row<'i>>> {
        let mut by_lead: HashMap<Lead<'_>, Vec<Row<'i>>> = HashMap::default();
        rows.iter().for_each(|row| by_lead.entry(self.lead(row)).or_default().push(row));
        let mut kinds: Vec<_> = by_lead.into_values().filter(|kind| kind.len() > 1).collect();
        kinds.sort_by_key(|kind| kind[0][0]);
        kinds
    }

    fn states_at(&self, place: Place, rows: &[Row<'_>]) -> Indexes {
        let mut states: Indexes = rows.iter().flat_map(|row| self.part_at(place, row)).copied().collect();
        // Where each row is a move from one state to another, the start has no row of its own.
        if let (Place::Last, &[start, _]) = (place, rows[0])
            && rows.iter().all(|row| row.len() == 2)
            && self.state(start) != self.state(states[0])
        {
            states.insert(0, start);
        }
        states
    }

    fn part_at<'i>(&self, place: Place, row: Row<'i>) -> Row<'i> {
        let only = |at: usize| row.get(at..=at).unwrap_or_default();
        match place {
            Place::Nth(at) => only(at),
            Place::Last => only(row.len() - 1),
            Place::Outermost => only((0..row.len()).min_by_key(|&at| self.mentions[row[at]].depth).unwrap_or(0)),
            Place::FirstList => {
                row.chunk_by(|&one, &next| self.joint(one, next) == Joint::default()).next().unwrap_or(row)
            }
            Place::Everywhere => row,
        }
    }
}
