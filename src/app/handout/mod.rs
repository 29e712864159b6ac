//! Handouts: the searches and studies that one needs, composed into a document.

mod exam;
mod figures;
mod lesson;
mod lesson_file;
mod said;
mod trees;

pub(crate) use exam::{exam_paper, short_keys, worked_key};
pub(crate) use lesson::lesson_document;
#[cfg(test)]
pub(crate) use lesson_file::{SectionContent, SectionKind, read_lesson};

use self::said::Said;
use crate::base::error::Result;
use crate::base::host::Host;
use crate::problems::Notation;
use crate::problems::Options;
use crate::setup::Source;
use crate::study::compare::{Metric, ProblemRuns, Run};
use crate::study::contrast::one_way_counts;
use crate::study::recording::record_for_drawing;
use crate::study::runs::Runs;
use crate::study::truth::Truth;
use crate::trace::Replay;
use crate::typeset::document::{Block, Document, PRINT_AREA};
use crate::typeset::export::Format;
use crate::typeset::prose::prose;
use crate::views::canvas::outcome_blocks;
use crate::views::excerpt::{Abridgement, Excerpt};
use crate::views::explain::{introduction, step_blocks};
use crate::views::narration::Wording;
use crate::views::report::comparison::Comparison;
use crate::views::report::key::key_result_blocks;
use crate::views::report::worksheet::{name_line, worksheet};
use crate::views::solution::result_blocks;
use crate::views::table::{TableOptions, step_table, table_key};
use crate::views::tree::{TreeOptions, printable_tree};

const STEPS: Abridgement = Abridgement { whole: 15, first: 5, last: 2 };
const ROWS: Abridgement = Abridgement { whole: 25, first: 12, last: 3 };
/// A comparison is only an aside here, so a hopeless run is given up early.
const MOST_NODES_COMPARED: u32 = 2_000_000;
/// Leaves room for a heading and a caption.
const TREE_AREA: [f32; 2] = [PRINT_AREA[0], PRINT_AREA[1] - 10.0];

/// The runs that a handout sets beside its own.
pub(crate) fn rivals(source: &Source, options: &Options, host: &dyn Host) -> Result<Vec<ProblemRuns>> {
    let shared = Options { duplicates: None, depth_limit: None, max_expansions: None, ..options.clone() };
    let shared = Options { kinds: shared.kinds.for_rivals(), ..shared };
    let mut setups = Runs::setups(Some(&Runs::around(source, options)), source, &shared, &mut Vec::new())
        .or_else(|_| options.resolve(source, &mut Vec::new()).map(|own| vec![own]))?;
    let own = options.resolve(source, &mut Vec::new())?;
    for rival in
        setups.iter_mut().filter(|setup| setup.rules != own.rules || setup.heuristic_name() != own.heuristic_name())
    {
        rival.rules.max_nodes = rival.rules.max_nodes.min(MOST_NODES_COMPARED);
    }
    let mut problems = ProblemRuns::group(Run::run_all(setups, false, host)?);
    record_for_drawing(&mut problems, host);
    Ok(problems)
}

/// Everything about one search. With no `rivals` there is no comparison.
pub(crate) fn handout(
    replay: &Replay,
    rivals: &[ProblemRuns],
    steps: &Excerpt,
    notation: Notation,
    host: &dyn Host,
) -> Result<Document> {
    let wording = Wording { one_way: one_way_counts(replay.setup(), host), ..Wording::new(replay.setup(), notation) };
    Format::Pdf.check_length(steps.asked_count(replay.last_step()))?;
    let mut blocks = introduction(&wording, replay);
    if replay.node_count() > 0 {
        blocks.push(Block::heading(1, "The search"));
        blocks.extend(step_blocks(&wording, replay, steps, STEPS, "")?);
        blocks.push(Block::heading(1, "The steps as a table"));
        blocks.extend(table_blocks(
            &wording,
            replay,
            TableOptions { steps: steps.clone(), ..TableOptions::default() },
        )?);
        // On a canvas, the picture of the result shows the tree.
        if wording.description.canvas().is_none() {
            let (tree, caption) = printable_tree(&wording, replay, &TreeOptions::default(), TREE_AREA)?;
            blocks.push(Block::Floating(vec![Block::heading(1, "The search tree"), Block::Figure(tree, caption)]));
        }
        blocks.push(Block::heading(1, "The result"));
        blocks.extend(outcome_blocks(&wording, replay));
        blocks.extend(result_blocks(&wording, replay));
        if !rivals.is_empty() {
            let comparison = Comparison::new(rivals, Metric::Expanded, notation);
            blocks.push(Block::heading(1, "How other searches compare"));
            blocks.extend(comparison.summary());
            let mut said = Said::default();
            said.conventions(&wording.conventions());
            blocks.extend(said.conventions(&comparison.conventions()));
        }
    }
    Ok(Document { title: wording.title(), subtitles: vec![wording.conventions()], blocks })
}

fn table_blocks(wording: &Wording<'_>, replay: &Replay, options: TableOptions) -> Result<[Block; 2]> {
    Format::Pdf.check_length(options.typeset_length(replay))?;
    let list_length = if replay.expansion_count() > ROWS.whole { 8 } else { 16 };
    Ok([
        Block::Table(step_table(wording, replay, &TableOptions { usual: ROWS, list_length, ..options })?),
        Block::Terms(vec![table_key(wording)]),
    ])
}

/// A sheet to fill in, with room for `room` steps. `name` says which problem of a set it is.
pub(crate) fn worksheet_document(replay: &Replay, name: &str, room: usize, notation: Notation) -> Document {
    let wording = Wording::new(replay.setup(), notation);
    let blocks = [name_line()].into_iter().chain(worksheet(&wording, replay, name, room)).collect();
    Document { title: prose!("{name}: {}", wording.method()), subtitles: vec![wording.conventions()], blocks }
}

/// A worksheet's answer: the table first, for marking, then every step worked.
pub(crate) fn key_document(replay: &Replay, name: &str, notation: Notation) -> Result<Document> {
    let wording = Wording::new(replay.setup(), notation);
    let mut blocks = wording.description.statement(replay.start());
    blocks.push(Block::heading(1, "The answer"));
    blocks.extend(outcome_blocks(&wording, replay));
    blocks.extend(table_blocks(
        &wording,
        replay,
        TableOptions { steps: Excerpt::All, shows_figures: true, ..TableOptions::default() },
    )?);
    blocks.extend(key_result_blocks(&wording, replay, Truth::about(replay.setup()).as_ref()));
    blocks.push(Block::heading(1, "The working"));
    blocks.extend(step_blocks(&wording, replay, &Excerpt::All, STEPS, "")?);
    Ok(Document { title: prose!("{name}: {}", wording.method()), subtitles: vec![wording.conventions()], blocks })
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
