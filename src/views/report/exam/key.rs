//! The answers to an exam question: in brief for marking, with their workings, and as data.

use super::{Exam, NOTE_ON_BRACKETS, Search};
use crate::base::choice::Choice;
use crate::search::Cost;
use crate::study::audit::Audit;
use crate::study::exam::{Neighbour, RangeQuestion, expansion_order, path_found};
use crate::typeset::document::{Block, Table};
use crate::typeset::prose::{Parts, Prose, bold, plain, prose, sentences, unbroken};
use crate::typeset::records::Record;
use crate::views::report::audit::{fault_picture, inconsistency_table, state_table};

/// A short key names at most this many faults of each kind.
const MOST_FAULTS: usize = 4;

impl Exam<'_> {
    /// A table of the searches, with `title` over their names, and a paragraph on the heuristic.
    pub fn short_key(&self, title: Prose) -> Vec<Block> {
        let row = |search: &Search<'_>| vec![search.name.clone(), search.order(), search.path(), cost(search)];
        let table = Table::new([title, "Order of expansion".into(), "Path".into(), ">Cost".into()]);
        let numbered =
            (2..).zip(self.answers_on_h()).map(|(number, text)| prose!("{}\u{a0}{}", bold(format!("{number}.")), text));
        let on_h = Some(sentences(numbered)).filter(|text| !text.is_empty()).map(Block::Paragraph);
        [Block::Table(table.with_rows(self.searches.iter().map(row)))].into_iter().chain(on_h).collect()
    }

    pub fn note_on_brackets() -> Prose {
        prose!("{NOTE_ON_BRACKETS} An answer may leave these out.")
    }

    /// The same answers in sentences.
    pub(super) fn answers_in_prose(&self) -> Vec<Prose> {
        let answer = |search: &Search<'_>| {
            prose!(
                "{} Order: {}. Path: {}. Cost: {}.",
                bold(prose!("{}.", search.name)),
                search.order(),
                search.path(),
                cost(search)
            )
        };
        self.searches.iter().map(answer).chain([Self::note_on_brackets()]).chain(self.answers_on_h()).collect()
    }

    fn answers_on_h(&self) -> Vec<Prose> {
        let mut answers = Vec::new();
        if let Some(audit) = &self.question.audit {
            answers.extend([self.admissibility(audit), self.consistency(audit)]);
        }
        if let Some(range) = &self.question.range {
            let between =
                |[least, most]: [Cost; 2]| unbroken(prose!("{least} ≤ {} ≤ {most}", self.h_of(&range.spelling)));
            answers.push(prose!("Admissible for {}.", between([Cost::ZERO, range.distance])));
            answers.extend(range.consistent.map(|bounds| prose!("Consistent for {}.", between(bounds))));
        }
        answers
    }

    fn admissibility(&self, audit: &Audit) -> Prose {
        let faults = audit.checked_states.iter().filter(|state| state.is_overestimated).map(|state| {
            let distance = state.row.distance.unwrap_or_default();
            prose!("{} = {} is above the true distance {distance}", self.h_of(&state.row.spelling), state.row.h)
        });
        verdict("admissible", faults, audit.overestimated)
    }

    fn consistency(&self, audit: &Audit) -> Prose {
        let at_goal = audit.bad_goal.iter().map(|goal| prose!("{} is not 0", self.h_of(&goal.spelling)));
        let on_moves = audit.inconsistencies.iter().map(|it| {
            let [from, to] = [&it.from, &it.to].map(|end| self.h_of(&end.spelling));
            unbroken(prose!("{} = {} > {} + {} = {}", from, it.from.h, it.cost, to, it.cost + it.to.h))
        });
        verdict("consistent", on_moves.chain(at_goal), audit.inconsistent_moves + u64::from(audit.bad_goal.is_some()))
    }

    /// How the answers on the heuristic are found.
    pub fn workings_on_h(&self) -> Vec<Block> {
        let Some(audit) = &self.question.audit else { return Vec::new() };
        let mut blocks = vec![
            Block::heading(1, "The heuristic"),
            Block::Paragraph(prose!(
                "h is admissible if it is nowhere above the true distance to a goal. It is consistent if it is 0 at a \
                 goal and no move lowers it by more than that move costs. {} {}",
                self.admissibility(audit),
                self.consistency(audit)
            )),
        ];
        blocks.extend(state_table(&self.wording, audit));
        blocks.extend(inconsistency_table(&self.wording, audit));
        blocks.extend(fault_picture(&self.wording, audit).filter(|_| !audit.is_consistent()));
        blocks.extend(self.question.range.iter().map(|range| Block::Together(self.range_workings(range))));
        blocks
    }

    fn range_workings(&self, range: &RangeQuestion) -> Vec<Block> {
        let (name, h) = (self.wording.description.short(&range.spelling), self.h_of(&range.spelling));
        let mut blocks = vec![
            Block::Heading(2, prose!("The values of {}", &h)),
            Block::Paragraph(prose!(
                "h is too high nowhere else, and the true distance from {} is {}. So h is admissible for {}.",
                &name,
                range.distance,
                bold(prose!("0 ≤ {} ≤ {}", &h, range.distance))
            )),
        ];
        let Some([least, most]) = range.consistent else { return blocks };
        let other = |neighbour: &Neighbour| self.wording.description.short(&neighbour.spelling);
        let moves_in = range.moves_in.iter().map(|it| {
            let bound = it.h.checked_sub(it.cost).filter(|&bound| bound > Cost::ZERO);
            let bound = bound.map_or_else(|| "always true".into(), |bound| prose!("{} ≥ {bound}", &h));
            vec![prose!("{} → {}", other(it), &name), prose!("{} ≤ {} + {}", it.h, it.cost, &h), bound]
        });
        let moves_out = range.moves_out.iter().map(|it| {
            let condition = prose!("{} ≤ {} + {}", &h, it.cost, it.h);
            vec![prose!("{} → {}", &name, other(it)), condition, prose!("{} ≤ {}", &h, it.cost + it.h)]
        });
        blocks.extend([
            Block::Paragraph(prose!("To be consistent, it must suit each move into {} and out of it:", &name)),
            Block::Table(Table::new(["Move", "Condition", "That is"]).with_rows(moves_in.chain(moves_out))),
            Block::Paragraph(prose!(
                "No other move is at fault, so h is consistent for {}.",
                bold(prose!("{least} ≤ {} ≤ {most}", &h))
            )),
        ]);
        blocks
    }

    /// A row for each search.
    pub fn records(&self, id: &str) -> Vec<Record> {
        let record = |search: &Search<'_>| {
            Record::default()
                .with("id", id)
                .with("algorithm", search.replay.setup().rules.algorithm.name())
                .with("order", expansion_order(search.replay).join(" "))
                .with("path", path_found(search.replay).join(" "))
                .with_exact("cost", search.replay.result().solution.as_ref().map(|solution| solution.cost))
                .with("search", plain(&search.name))
        };
        self.searches.iter().map(record).collect()
    }
}

fn cost(search: &Search<'_>) -> Prose {
    search.replay.result().solution.as_ref().map_or_else(|| "none".into(), |solution| prose!("{}", solution.cost))
}

/// `count` is how many faults there are in all.
fn verdict(property: &str, faults: impl Iterator<Item = Prose>, count: u64) -> Prose {
    let mut shown: Vec<Prose> = faults.take(MOST_FAULTS).collect();
    match count - shown.len() as u64 {
        _ if count == 0 => return prose!("h is {property}."),
        _ if shown.is_empty() => return prose!("h is not {property}."),
        0 => {}
        more => shown.push(prose!("and {more} more")),
    }
    prose!("h is not {property}: {}.", shown.joined("; "))
}
