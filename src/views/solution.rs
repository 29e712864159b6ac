//! The path found and the work that it took.

use super::canvas::{outcome_blocks, path_alone_blocks};
use super::highlights::highlights;
use super::narration::Wording;
use crate::base::words::thousands;
use crate::problems::SearchResult;
use crate::problems::course::Vocabulary;
use crate::problems::{Move, State};
use crate::search::{Counts, Outcome, Solution};
use crate::trace::Replay;
use crate::typeset::document::{Block, Card, Document, Table};
use crate::typeset::figure::{Picture, Scale, Tone};
use crate::typeset::prose::{Parts, Prose, prose, sentences, unbroken};

/// What each count means, in the order of [`Counts::reported`].
fn meanings(words: &Vocabulary) -> [Prose; 7] {
    let Vocabulary { open_list, is_open, .. } = words;
    [
        "nodes whose successors were generated, so not the goal".into(),
        prose!("nodes taken from the {open_list}, the goal and discards included"),
        "successors made, dropped ones included; not the start".into(),
        prose!("nodes that entered the {open_list}, the start included"),
        "successors dropped, and nodes discarded, as repeats".into(),
        prose!("the most nodes ever {is_open} at once"),
        prose!("nodes removed from the {open_list} without being taken"),
    ]
}

fn counts_blocks(wording: &Wording<'_>, counts: &Counts) -> Vec<Block> {
    let mut one_way = wording.one_way.iter().flat_map(Counts::reported).map(|(_, count)| thousands(count).into());
    let rows = counts.reported().zip(meanings(&wording.words)).map(|((name, count), meaning)| {
        let own = [prose!("{}", wording.words.count(name)), thousands(count).into()];
        own.into_iter().chain(one_way.next()).chain([meaning]).collect()
    });
    let (titles, key): (&[&str], _) = match wording.one_way {
        Some(_) => (
            &["Count", ">Both ends", ">One way", "Meaning"],
            Some("“One way” is uniform-cost search from the start alone, under the same conventions."),
        ),
        None => (&["Count", ">Number", "Meaning"], None),
    };
    let table = Block::Table(Table::new(titles.iter().copied()).with_rows(rows));
    [table].into_iter().chain(key.map(|key| Block::Aside(key.into()))).collect()
}

/// What `solve` prints. With a `replay`, a canvas shows the region searched as well as the path,
/// and a climb that is stuck says where.
pub(crate) fn solution_document(
    wording: &Wording<'_>,
    start: &str,
    result: &SearchResult,
    replay: Option<&Replay>,
) -> Document {
    let mut blocks = if result.solution.is_none() || wording.description.counts_moves() {
        statement_in_brief(wording, start)
    } else {
        Vec::new()
    };
    if result.outcome == Outcome::Unsolvable {
        blocks.extend(wording.description.why_unsolvable());
    } else {
        blocks.extend(
            replay.map_or_else(|| path_alone_blocks(wording, start, result), |replay| outcome_blocks(wording, replay)),
        );
        blocks.extend(path_blocks(wording, start, result, 300));
        blocks.push(Block::Paragraph(replay.map_or_else(|| wording.ending(result), |it| wording.ending_of(it))));
        blocks.extend(
            replay.filter(|_| result.outcome == Outcome::Stuck).map(|it| highlights(wording, it)).unwrap_or_default(),
        );
        blocks.extend(guarantee(wording, start, result));
        blocks.extend(counts_blocks(wording, &result.counts));
    }
    Document { title: wording.title(), subtitles: vec![wording.conventions()], blocks }
}

fn statement_in_brief(wording: &Wording<'_>, start: &str) -> Vec<Block> {
    wording.description.statement(start).into_iter().filter(|block| matches!(block, Block::Cards { .. })).collect()
}

/// The end of a walkthrough.
pub(crate) fn result_blocks(wording: &Wording<'_>, replay: &Replay) -> Vec<Block> {
    result_blocks_with(wording, replay, guarantee(wording, replay.start(), replay.result()))
}

/// `verdict` says how good the path is. A paragraph is run on after the ending.
pub(crate) fn result_blocks_with(wording: &Wording<'_>, replay: &Replay, verdict: Option<Block>) -> Vec<Block> {
    let (start, result, ending) = (replay.start(), replay.result(), wording.ending_of(replay));
    let mut blocks = match verdict {
        Some(Block::Paragraph(text)) => vec![Block::Paragraph(sentences([ending, text]))],
        doubt => [Block::Paragraph(ending)].into_iter().chain(doubt).collect(),
    };
    blocks.extend(path_blocks(wording, start, result, 40));
    blocks.extend(highlights(wording, replay));
    blocks.extend(counts_blocks(wording, &result.counts));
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
    if wording.description.canvas().is_some() {
        return vec![moves_in_brief(wording, start, solution, most)];
    }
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

/// For a path that is drawn on the problem: its moves, with like ones counted together.
fn moves_in_brief(wording: &Wording<'_>, start: &str, solution: &Solution<String, String>, most: usize) -> Block {
    let (mut runs, mut told) = (Vec::new(), 0);
    for run in solution.moves.chunk_by(|one, next| one.action == next.action).take(most) {
        let name = words(wording, start, solution, told + 1).name;
        runs.push(unbroken(if run.len() == 1 { name } else { prose!("{} ×{}", name, run.len()) }));
        told += run.len();
    }
    let more = solution.moves.len() - told;
    runs.extend((more > 0).then(|| prose!("and {} more; solve --json lists every move", thousands(more))));
    Block::Paragraph(prose!("Moves: {}.", runs.joined(", ")))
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
    wording
        .description
        .words_for(Move { from: state_after(start, solution, number - 1), action: &step.action, cost: step.cost })
        .into_owned()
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
