//! Handouts: the searches and studies that one needs, composed into a document.

mod lesson;
mod lesson_file;

pub(crate) use lesson::lesson_document;
#[cfg(test)]
pub(crate) use lesson_file::read_lesson;

use crate::base::error::Result;
use crate::problems::Wording;
use crate::search::{Algorithm, Rules};
use crate::setup::{Options, Setup, Source, Task, Watch};
use crate::study::compare::{Contest, Metric, Trial};
use crate::study::runs::Runs;
use crate::trace::Replay;
use crate::typeset::document::{Block, Document, PRINT_AREA};
use crate::views::excerpt::{Abridgement, Excerpt};
use crate::views::explain::{introduction, step_blocks};
use crate::views::narration::Voice;
use crate::views::report::comparison::Comparison;
use crate::views::report::worksheet::{name_line, worksheet};
use crate::views::solution::result_blocks;
use crate::views::table::{TABLE_KEY, TableOptions, step_table};
use crate::views::tree::{TreeOptions, printable_tree};

const STEPS: Abridgement = Abridgement { whole: 15, first: 5, last: 2 };
const ROWS: Abridgement = Abridgement { whole: 25, first: 12, last: 3 };
/// A comparison is only an aside here, so a hopeless run is given up early.
const MOST_NODES_COMPARED: u32 = 2_000_000;
/// Leaves room for a heading and a caption.
const TREE_AREA: [f32; 2] = [PRINT_AREA[0], PRINT_AREA[1] - 10.0];

/// The runs that a handout sets beside its own.
pub(crate) fn rivals(source: &Source, options: &Options, watch: &Watch) -> Result<Vec<Contest>> {
    let shared =
        Options { duplicates: None, depth_limit: None, max_expansions: None, count_blank: None, ..options.clone() };
    let mut setups = Runs::setups(Some(&Runs::around(source, options)), source, &shared, &mut Vec::new())
        .or_else(|_| options.resolve(source, &mut Vec::new()).map(|own| vec![own]))?;
    let own = options.resolve(source, &mut Vec::new())?;
    for rival in
        setups.iter_mut().filter(|setup| setup.rules != own.rules || setup.heuristic_name() != own.heuristic_name())
    {
        rival.rules.max_nodes = rival.rules.max_nodes.min(MOST_NODES_COMPARED);
    }
    Ok(Contest::group(Trial::run_all(setups, false, watch)))
}

/// Everything about one search. With no `rivals` there is no comparison.
pub(crate) fn handout(replay: &Replay, rivals: &[Contest], steps: &Excerpt, wording: Wording) -> Result<Document> {
    let voice = Voice::new(replay.setup(), wording);
    let mut blocks = introduction(&voice, replay);
    if replay.node_count() > 0 {
        blocks.push(Block::heading(1, "The search"));
        blocks.extend(step_blocks(&voice, replay, steps, STEPS, "")?);
        blocks.push(Block::heading(1, "The steps as a table"));
        blocks.extend(table_blocks(&voice, replay, TableOptions { steps: steps.clone(), ..TableOptions::default() })?);
        let (tree, caption) = printable_tree(&voice, replay, &TreeOptions::default(), TREE_AREA)?;
        blocks.extend([
            Block::heading(1, "The search tree"),
            Block::Figure(tree, caption),
            Block::heading(1, "The result"),
        ]);
        blocks.extend(result_blocks(&voice, replay.start(), replay.answer()));
        if !rivals.is_empty() {
            let comparison = Comparison::new(rivals, Metric::Expanded, wording);
            blocks.push(Block::heading(1, "How other searches compare"));
            blocks.extend(comparison.summary());
            blocks.push(Block::Aside(comparison.conventions()));
        }
    }
    Ok(Document { title: voice.title(), subtitles: vec![voice.conventions()], blocks })
}

fn table_blocks(voice: &Voice<'_>, replay: &Replay, options: TableOptions) -> Result<[Block; 2]> {
    let list_length = if replay.expansion_count() > ROWS.whole { 8 } else { 16 };
    Ok([
        Block::Table(step_table(voice, replay, &TableOptions { usual: ROWS, list_length, ..options })?),
        Block::Aside(TABLE_KEY.into()),
    ])
}

/// A sheet to fill in, with room for `room` steps. `name` says which problem of a set it is.
pub(crate) fn worksheet_document(replay: &Replay, name: &str, room: usize, wording: Wording) -> Document {
    let voice = Voice::new(replay.setup(), wording);
    let blocks = [name_line()].into_iter().chain(worksheet(&voice, replay.start(), name, room)).collect();
    Document { title: format!("{name}: {}", voice.method()), subtitles: vec![voice.conventions()], blocks }
}

/// A worksheet's answer: the table first, for marking, then every step worked.
pub(crate) fn key_document(replay: &Replay, name: &str, wording: Wording) -> Result<Document> {
    let voice = Voice::new(replay.setup(), wording);
    let mut blocks = voice.subject.statement(replay.start());
    blocks.push(Block::heading(1, "The answer"));
    blocks.extend(table_blocks(
        &voice,
        replay,
        TableOptions { steps: Excerpt::All, shows_figures: true, ..TableOptions::default() },
    )?);
    blocks.extend(result_blocks(&voice, replay.start(), replay.answer()));
    blocks.extend(missed_path(&voice, replay));
    blocks.push(Block::heading(1, "The working"));
    blocks.extend(step_blocks(&voice, replay, &Excerpt::All, STEPS, "")?);
    Ok(Document { title: format!("{name}: {}", voice.method()), subtitles: vec![voice.conventions()], blocks })
}

/// On a graph, the cheapest path if the search did not find it.
fn missed_path(voice: &Voice<'_>, replay: &Replay) -> Option<Block> {
    let found = replay.answer().solution.as_ref().filter(|_| matches!(replay.setup().task, Task::Graph(_)))?;
    let uniform_cost = Setup { rules: Rules::new(Algorithm::UniformCost), ..replay.setup().clone() };
    let cheapest = uniform_cost.solve(&Watch::default()).solution.filter(|cheapest| cheapest.cost < found.cost)?;
    Some(Block::Note(voice.missed(replay.start(), &cheapest)))
}

/// Documents one after another, each from a new page, for printing in one go.
pub(crate) fn bound(title: &str, documents: Vec<Document>) -> Document {
    let mut blocks = Vec::new();
    for document in documents {
        blocks.extend((!blocks.is_empty()).then_some(Block::PageBreak));
        blocks.push(Block::Heading(1, document.title));
        blocks.extend(
            document.subtitles.into_iter().map(Block::Aside).chain(document.blocks.into_iter().map(Block::demoted)),
        );
    }
    Document { title: title.into(), subtitles: Vec::new(), blocks }
}
