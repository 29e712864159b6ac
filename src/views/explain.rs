//! A search as a worked example, to be read from top to bottom.

use super::canvas::{CloseUps, outcome_blocks};
use super::excerpt::{Abridgement, Excerpt, omission};
use super::highlights::cut_table;
use super::narration::{NarratedEvent, Narrator, Scored, Step, Wording};
use super::solution::result_blocks;
use crate::base::error::Result;
use crate::base::words::{capitalized, counted, thousands};
use crate::problems::{Soundness, State};
use crate::search::{NodeId, Side};
use crate::trace::{Playback, RecordedEvent, Replay};
use crate::typeset::document::{Block, Document};
use crate::typeset::prose::{Part, Parts, Prose, bold, prose, sentences, unbroken};

const USUAL: Abridgement = Abridgement { whole: 30, first: 10, last: 3 };
const MOST_LISTED: usize = 12;
const MOST_CARDS: usize = 30;
const MOST_SENTENCES: usize = 10;

/// `remedy` tells the reader how to see the steps that are left out.
pub(crate) fn explanation(wording: &Wording<'_>, replay: &Replay, steps: &Excerpt, remedy: Prose) -> Result<Document> {
    let mut blocks = introduction(wording, replay);
    if replay.node_count() > 0 {
        blocks.push(Block::heading(1, "The search"));
        blocks.extend(step_blocks(wording, replay, steps, USUAL, remedy)?);
        blocks.push(Block::heading(1, "The result"));
        blocks.extend(outcome_blocks(wording, replay));
        blocks.extend(result_blocks(wording, replay));
    }
    Ok(Document { title: wording.title(), subtitles: vec![wording.conventions()], blocks })
}

/// The problem, the method and the heuristic; or why there is nothing to search.
pub(crate) fn introduction(wording: &Wording<'_>, replay: &Replay) -> Vec<Block> {
    let mut blocks = vec![Block::heading(1, "The problem")];
    blocks.extend(wording.description.statement(replay.start()));
    if replay.node_count() == 0 {
        blocks.extend(wording.description.why_unsolvable());
    } else {
        blocks.push(Block::heading(1, "The method"));
        blocks.extend(method_blocks(wording, wording.state(replay, replay.node(0).state)));
    }
    blocks
}

pub(crate) fn method_blocks(wording: &Wording<'_>, start: State<'_>) -> Vec<Block> {
    let mut blocks = vec![Block::Paragraph(wording.method_lesson())];
    if wording.is_informed() {
        blocks.extend(wording.heuristic_lesson(start));
        if let Soundness::Overestimates(evidence) = wording.soundness(&[]) {
            blocks.push(Block::Note(prose!("{} Such an h is not admissible.", evidence)));
        }
    }
    blocks
}

/// `remedy` tells the reader how to see what is left out.
pub(crate) fn step_blocks(
    wording: &Wording<'_>,
    replay: &Replay,
    steps: &Excerpt,
    usual: Abridgement,
    remedy: impl Into<Prose>,
) -> Result<Vec<Block>> {
    let mut narrator = Narrator::new(wording, replay);
    let (mut blocks, mut next) = (Vec::new(), 1);
    let remedy = remedy.into();
    let left_out =
        |from, to| omission("Expansion", from, to).map(|text| Block::Note(sentences([text, remedy.clone()])));
    let runs = steps.runs(replay.last_step(), usual)?;
    let mut close_ups = CloseUps::new(wording, replay, runs.iter().map(|run| run.clone().count()).sum());
    for run in runs {
        blocks.extend(left_out(next, *run.start()));
        next = run.end() + 1;
        for number in run {
            let step = narrator.step(number);
            let is_expansion = (1..replay.last_step()).contains(&number);
            let close_up = close_ups.as_mut().filter(|_| is_expansion).map(|close_ups| close_ups.block(number));
            blocks.push(step_block(wording, replay, number, step, narrator.lists(), close_up));
        }
    }
    blocks.extend(left_out(next, replay.last_step()));
    Ok(blocks)
}

fn step_block(
    wording: &Wording<'_>,
    replay: &Replay,
    number: usize,
    step: Step,
    lists: &Playback<'_>,
    close_up: Option<Block>,
) -> Block {
    let Step { title, mut events, main, taking, remark, .. } = step;
    let told = events.split_off(main.unwrap_or(events.len()));
    let before = abridged(events.iter().map(|narrated| narrated.sentence.clone()).collect());
    if number == 0 {
        return Block::Paragraph(sentences(before));
    }
    let is_end = number == replay.last_step();
    let mut blocks = vec![Block::Heading(2, if is_end { title } else { prose!("{}. {}", thousands(number), title) })];
    if !before.is_empty() {
        blocks.push(Block::Paragraph(sentences(before)));
    }
    blocks.push(Block::Paragraph(sentences([taking, told.first().map_or(&remark, |main| &main.sentence).clone()])));
    if !is_end {
        let is_dropped = |narrated: &&NarratedEvent| matches!(narrated.event, RecordedEvent::Generate(made) if made.fate.node().is_none());
        let is_pruned = |narrated: &&NarratedEvent| matches!(narrated.event, RecordedEvent::Prune(..));
        let cut = cut_table(wording, replay, lists, told.iter().map(|narrated| narrated.event));
        let pruned = told.iter().filter(is_pruned).filter(|_| cut.is_empty());
        let pruned = abridged(pruned.map(|narrated| narrated.sentence.clone()).collect());
        let dropped = abridged(told.iter().filter(is_dropped).map(|narrated| narrated.sentence.clone()).collect());
        let news = abridged(
            told.iter().filter(|narrated| narrated.is_news).map(|narrated| narrated.sentence.clone()).collect(),
        );
        let unshown = told.iter().filter(|narrated| narrated.card.is_some()).count().saturating_sub(MOST_CARDS);
        blocks.extend(close_up);
        blocks.push(Block::Cards {
            cards: told.into_iter().filter_map(|narrated| narrated.card).take(MOST_CARDS).collect(),
            leads: true,
        });
        blocks
            .extend((unshown > 0).then(|| Block::Aside(prose!("Not drawn: {}.", counted(unshown, "more successor")))));
        blocks.extend(news.into_iter().map(Block::Note));
        blocks.extend(
            Some(sentences(dropped.into_iter().chain(pruned).chain([remark])))
                .filter(|text| !text.is_empty())
                .map(Block::Paragraph),
        );
        blocks.extend(cut);
        blocks.extend(open_lists(wording, replay, lists));
    }
    Block::Together(blocks)
}

fn open_lists(wording: &Wording<'_>, replay: &Replay, lists: &Playback<'_>) -> Vec<Block> {
    let entry = |node: NodeId| {
        unbroken(prose!(
            "{} {}",
            wording.mention(replay, node),
            wording.f_value(Scored::at(replay, node, lists.time()))
        ))
    };
    let list = |&side: &Option<Side>| {
        let title = capitalized(&wording.words.open) + &side.map_or_else(|| ":".into(), |side| format!(" {side}:"));
        Block::Paragraph(prose!("{} {}.", bold(title), first_of(lists.open_on(side).map(entry), MOST_LISTED, ", ")))
    };
    let bound = replay.bound_at(lists.time()).map(|bound| Block::Paragraph(prose!("{} {bound}.", bold("Bound:"))));
    wording.sides().iter().map(list).chain(bound).collect()
}

/// A list's first entries, and how many more there are.
pub(crate) fn first_of(entries: impl ExactSizeIterator<Item = Prose>, most: usize, between: impl Part) -> Prose {
    let more = entries.len().saturating_sub(most);
    let mut shown: Vec<Prose> = entries.take(most).collect();
    shown.extend((more > 0).then(|| unbroken(prose!("and {} more", thousands(more)))));
    if shown.is_empty() { "empty".into() } else { shown.joined(between) }
}

fn abridged(mut sentences: Vec<Prose>) -> Vec<Prose> {
    if sentences.len() > MOST_SENTENCES {
        let middle = 3..sentences.len() - 3;
        sentences.splice(middle.clone(), [prose!("({} left out.)", counted(middle.len(), "more such event"))]);
    }
    sentences
}
