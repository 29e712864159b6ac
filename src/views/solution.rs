//! The path found and the work that it took.

use super::narration::Wording;
use crate::base::words::thousands;
use crate::problems::SearchResult;
use crate::problems::{Move, State};
use crate::search::{Counts, Outcome, Solution};
use crate::typeset::document::{Block, Card, Document, Table};
use crate::typeset::figure::{Picture, Scale, Tone};
use crate::typeset::prose::{Parts, Prose, prose, sentences, unbroken};

/// What each count means, in the order of [`Counts::named`].
const MEANINGS: [&str; 7] = [
    "nodes whose successors were generated, so not the goal",
    "nodes taken from the open list, the goal and discards included",
    "successors made, dropped ones included; not the start",
    "nodes that entered the open list, the start included",
    "successors dropped, and nodes discarded, as repeats",
    "the most nodes ever open at once",
    "nodes removed from the open list without being taken",
];

pub(crate) fn counts_table(counts: &Counts) -> Block {
    let row = |((name, count), meaning): ((&str, u64), &str)| {
        vec![name.replace('_', " ").into(), thousands(count).into(), meaning.into()]
    };
    Block::Table(
        Table::new(["Count", ">Number", "Meaning"]).with_rows(counts.named().into_iter().zip(MEANINGS).map(row)),
    )
}

/// What `solve` prints.
pub(crate) fn solution_document(wording: &Wording<'_>, start: &str, result: &SearchResult) -> Document {
    let mut blocks = if result.solution.is_none() || wording.description.counts_moves() {
        statement_in_brief(wording, start)
    } else {
        Vec::new()
    };
    if result.outcome == Outcome::Unsolvable {
        blocks.extend(wording.description.why_unsolvable());
    } else {
        blocks.extend(path_blocks(wording, start, result, 300));
        blocks.extend([Block::Paragraph(wording.ending(result))]);
        blocks.extend(guarantee(wording, start, result));
        blocks.push(counts_table(&result.counts));
    }
    Document { title: wording.title(), subtitles: vec![wording.conventions()], blocks }
}

fn statement_in_brief(wording: &Wording<'_>, start: &str) -> Vec<Block> {
    wording.description.statement(start).into_iter().filter(|block| matches!(block, Block::Cards { .. })).collect()
}

/// The end of a walkthrough.
pub(crate) fn result_blocks(wording: &Wording<'_>, start: &str, result: &SearchResult) -> Vec<Block> {
    result_blocks_with(wording, start, result, guarantee(wording, start, result))
}

/// `verdict` says how good the path is. A paragraph is run on after the ending.
pub(crate) fn result_blocks_with(
    wording: &Wording<'_>,
    start: &str,
    result: &SearchResult,
    verdict: Option<Block>,
) -> Vec<Block> {
    let ending = wording.ending(result);
    let mut blocks = match verdict {
        Some(Block::Paragraph(text)) => vec![Block::Paragraph(sentences([ending, text]))],
        doubt => [Block::Paragraph(ending)].into_iter().chain(doubt).collect(),
    };
    blocks.extend(path_blocks(wording, start, result, 40));
    blocks.push(counts_table(&result.counts));
    blocks
}

fn guarantee(wording: &Wording<'_>, start: &str, result: &SearchResult) -> Option<Block> {
    let guarantee = wording.guarantee(start, result.solution.as_ref()?);
    Some(if guarantee.holds { Block::Paragraph(guarantee.text) } else { Block::Note(guarantee.text) })
}

/// The states of the path, one after another. Of more than `most` moves, the middle is left out.
fn path_blocks(wording: &Wording<'_>, start: &str, result: &SearchResult, most: usize) -> Vec<Block> {
    let Some(solution) = result.solution.as_ref().filter(|solution| !solution.moves.is_empty()) else {
        return Vec::new();
    };
    let count = solution.moves.len();
    let cards = |moves: std::ops::Range<usize>| {
        Block::cards(moves.map(|number| path_card(wording, start, solution, number)).collect())
    };
    if count <= most {
        let names = (1..=count).map(|number| unbroken(words(wording, start, solution, number).name));
        return vec![cards(0..count + 1), Block::Paragraph(prose!("Moves: {}.", names.joined(", ")))];
    }
    let shown = most / 4;
    let left_out = prose!(
        "Moves {} to {} are left out; solve --json lists every move.",
        thousands(shown),
        thousands(count - shown)
    );
    vec![cards(0..shown), Block::Aside(left_out), cards(count + 1 - shown..count + 1)]
}

fn state_after<'a>(start: &'a str, solution: &'a Solution<String, String>, moves: usize) -> &'a str {
    moves.checked_sub(1).map_or(start, |last| &solution.moves[last].state)
}

fn words(
    wording: &Wording<'_>,
    start: &str,
    solution: &Solution<String, String>,
    number: usize,
) -> crate::problems::MoveWords {
    let step = &solution.moves[number - 1];
    wording.description.words_for(Move {
        from: state_after(start, solution, number - 1),
        action: &step.action,
        cost: step.cost,
    })
}

fn path_card(wording: &Wording<'_>, start: &str, solution: &Solution<String, String>, number: usize) -> Card {
    let from = number.checked_sub(1).map(|before| state_after(start, solution, before));
    let picture = wording.description.picture(State::bare(state_after(start, solution, number)), from);
    let heading: Prose = match from.map(|_| words(wording, start, solution, number)) {
        None => "Start".into(),
        Some(words) if matches!(&picture, Picture::Name(name) if *name == words.name) => words.heading,
        // Two numbers in a row would be hard to tell apart.
        Some(words) if words.name.marked().starts_with(|c: char| c.is_ascii_digit()) => words.name,
        Some(words) => prose!("{}: {}", thousands(number), words.name),
    };
    Card {
        tone: if number == solution.moves.len() { Tone::Path } else { Tone::Plain },
        scale: Scale::Small,
        ..Card::new(heading, picture)
    }
}
