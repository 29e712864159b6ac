//! The path found and the work that it took.

use super::narration::Voice;
use crate::base::words::thousands;
use crate::problems::{Move, State};
use crate::search::{Counts, Outcome, Solution};
use crate::setup::Answer;
use crate::typeset::document::{Block, Card, Document, Table};
use crate::typeset::figure::{Picture, Scale, Tone};
use crate::typeset::prose::{Prose, literal, sentences, unbroken};

/// What each count means, in the order of [`Counts::named`].
const MEANINGS: [&str; 6] = [
    "nodes whose successors were generated, so not the goal",
    "nodes taken from the open list, the goal and discards included",
    "successors made, dropped ones included; not the start",
    "nodes that entered the open list, the start included",
    "successors dropped, and nodes discarded, as repeats",
    "the most nodes ever open at once",
];

pub(crate) fn counts_table(counts: &Counts) -> Block {
    let row =
        |((name, count), meaning): ((&str, u64), &str)| vec![name.replace('_', " "), thousands(count), meaning.into()];
    Block::Table(
        Table::new(["Count", ">Number", "Meaning"]).with_rows(counts.named().into_iter().zip(MEANINGS).map(row)),
    )
}

/// What `solve` prints.
pub(crate) fn solution_document(voice: &Voice<'_>, start: &str, answer: &Answer) -> Document {
    let mut blocks = if answer.solution.is_none() || voice.subject.counts_moves() {
        statement_in_brief(voice, start)
    } else {
        Vec::new()
    };
    if answer.outcome == Outcome::Unsolvable {
        blocks.extend(voice.subject.why_unsolvable());
    } else {
        blocks.extend(path_blocks(voice, start, answer, 300));
        blocks.extend([Block::Paragraph(voice.ending(answer))]);
        blocks.extend(guarantee(voice, start, answer));
        blocks.push(counts_table(&answer.counts));
    }
    Document { title: voice.title(), subtitles: vec![voice.conventions()], blocks }
}

fn statement_in_brief(voice: &Voice<'_>, start: &str) -> Vec<Block> {
    voice.subject.statement(start).into_iter().filter(|block| matches!(block, Block::Cards { .. })).collect()
}

/// The end of a walkthrough.
pub(crate) fn result_blocks(voice: &Voice<'_>, start: &str, answer: &Answer) -> Vec<Block> {
    let ending = voice.ending(answer);
    let mut blocks = match guarantee(voice, start, answer) {
        Some(Block::Paragraph(text)) => vec![Block::Paragraph(sentences([ending, text]))],
        doubt => [Block::Paragraph(ending)].into_iter().chain(doubt).collect(),
    };
    blocks.extend(path_blocks(voice, start, answer, 40));
    blocks.push(counts_table(&answer.counts));
    blocks
}

fn guarantee(voice: &Voice<'_>, start: &str, answer: &Answer) -> Option<Block> {
    let guarantee = voice.guarantee(start, answer.solution.as_ref()?);
    Some(if guarantee.holds { Block::Paragraph(guarantee.text) } else { Block::Note(guarantee.text) })
}

/// The states of the path, one after another. Of more than `most` moves, the middle is left out.
fn path_blocks(voice: &Voice<'_>, start: &str, answer: &Answer, most: usize) -> Vec<Block> {
    let Some(solution) = answer.solution.as_ref().filter(|solution| !solution.moves.is_empty()) else {
        return Vec::new();
    };
    let count = solution.moves.len();
    let cards = |moves: std::ops::Range<usize>| {
        Block::cards(moves.map(|number| path_card(voice, start, solution, number)).collect())
    };
    if count <= most {
        let names = (1..=count).map(|number| unbroken(&words(voice, start, solution, number).name));
        return vec![
            cards(0..count + 1),
            Block::Paragraph(format!("Moves: {}.", names.collect::<Vec<_>>().join(", "))),
        ];
    }
    let shown = most / 4;
    let left_out = format!(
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
    voice: &Voice<'_>,
    start: &str,
    solution: &Solution<String, String>,
    number: usize,
) -> crate::problems::MoveWords {
    let step = &solution.moves[number - 1];
    voice.subject.words_for(Move {
        from: state_after(start, solution, number - 1),
        action: &step.action,
        cost: step.cost,
    })
}

fn path_card(voice: &Voice<'_>, start: &str, solution: &Solution<String, String>, number: usize) -> Card {
    let from = number.checked_sub(1).map(|before| state_after(start, solution, before));
    let picture = voice.subject.picture(State::bare(state_after(start, solution, number)), from);
    let heading: Prose = match from.map(|_| words(voice, start, solution, number)) {
        None => "Start".into(),
        Some(words) if matches!(&picture, Picture::Name(name) if *name == literal(&words.name)) => words.heading,
        // Two numbers in a row would be hard to tell apart.
        Some(words) if words.name.starts_with(|c: char| c.is_ascii_digit()) => words.name,
        Some(words) => format!("{}: {}", thousands(number), words.name),
    };
    Card {
        tone: if number == solution.moves.len() { Tone::Path } else { Tone::Plain },
        scale: Scale::Small,
        ..Card::new(heading, picture)
    }
}
