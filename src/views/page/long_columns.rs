//! The columns that have an entry for each step, event, node or state. A long search has many, so every core makes them.

use std::ops::Range;

use foldhash::HashMap;

use super::columns::Columns;
use super::history::{add_openings, figure_lines};
use crate::base::error::Result;
use crate::base::host::Host;
use crate::base::parallel::share_out;
use crate::problems::State;
use crate::search::{NodeId, Side};
use crate::trace::{RecordedEvent, Replay, StateId};
use crate::typeset::figure::Picture;
use crate::typeset::prose::{Prose, plain, sentences};
use crate::views::narration::{NarratedEvent, Narrator, Scored, Wording};

const STATES_A_PART: usize = 16_384;

/// A share of the work.
enum Part {
    Nodes,
    Openings,
    States(Range<usize>),
    Steps(Range<usize>),
}

/// The columns are the same however many threads make them. Before it helps, this thread does `meanwhile`, which may
/// add columns of its own.
pub(super) fn long_columns<T>(
    wording: &Wording<'_>,
    replay: &Replay,
    host: &dyn Host,
    meanwhile: impl FnOnce(&mut Columns) -> Result<T>,
) -> Result<(T, Columns)> {
    let runs = |count: usize, each| (0..count).step_by(each).map(move |first| first..count.min(first + each));
    let steps = replay.last_step() + 1;
    let mut parts = vec![Part::Nodes, Part::Openings];
    parts.extend(runs(replay.states().len(), STATES_A_PART).map(Part::States));
    parts.extend(runs(steps, Narrator::SHARING_STEPS).map(Part::Steps));
    let progress = host.progress("Writing the steps", Some(steps as u64));
    let new_narrator = || Narrator::for_page(wording, replay);
    let mut own = Columns::default();
    let first = || meanwhile(&mut own);
    let (done, made) = share_out(host, first, parts.len(), new_narrator, |narrator, number| {
        let mut columns = Columns::default();
        match &parts[number] {
            Part::Nodes => add_nodes(&mut columns, wording, replay),
            Part::Openings => add_openings(&mut columns, wording, replay),
            Part::States(states) => states.clone().for_each(|state| {
                add_state(&mut columns, wording, wording.state(replay, state as StateId));
            }),
            Part::Steps(steps) => {
                steps.clone().for_each(|step| add_step(&mut columns, narrator, step));
                progress.advance(steps.len() as u64);
            }
        }
        columns
    })?;
    Ok((done, made.into_iter().fold(own, Columns::followed_by)))
}

fn add_step(columns: &mut Columns, narrator: &mut Narrator<'_>, number: usize) {
    let mut step = narrator.step(number);
    if let Some(main) = step.main.filter(|_| !step.taking.is_empty()) {
        let sentence = &mut step.events[main].sentence;
        *sentence = sentences([step.taking, std::mem::take(sentence)]);
    }
    let end = narrator.lists().time();
    columns.number("stepEnd", end);
    columns.phrase("place", step.place.marked());
    columns.phrase("title", step.title.marked());
    columns.phrase("remark", step.remark.marked());
    (end - step.events.len()..).zip(&step.events).for_each(|(index, narrated)| add_event(columns, index, narrated));
}

fn add_event(columns: &mut Columns, index: usize, narrated: &NarratedEvent) {
    narrated.event.subject().into_iter().for_each(|node| columns.number("subject", node as usize));
    if narrated.is_news {
        columns.number("news", index);
    }
    if let RecordedEvent::Generate(made) = &narrated.event {
        match made.fate.earlier() {
            Some(earlier) => columns.number("earlier", earlier as usize),
            None => columns.number("state", made.state as usize),
        }
        if made.parent.is_some() {
            columns.number("sharing", narrated.shares_words.unwrap_or(0));
        }
    }
    if narrated.shares_words.is_some() {
        return;
    }
    columns.phrase("sentence", narrated.sentence.marked());
    let card = narrated.card.as_ref();
    columns.lines(
        "heading",
        card.iter().flat_map(|card| [&card.heading, &narrated.edge, &card.verdict]).map(Prose::marked),
    );
    columns.lines("lines", card.iter().flat_map(|card| &card.lines).map(Prose::marked));
}

fn add_nodes(columns: &mut Columns, wording: &Wording<'_>, replay: &Replay) {
    let mut written = HashMap::default();
    for node in 0..replay.node_count() as NodeId {
        let made = replay.node(node);
        let scored = Scored::as_made(replay, made, replay.born(node));
        columns.phrase("figures", written.entry(scored).or_insert_with(|| figure_lines(wording, scored)));
        made.side.into_iter().for_each(|side| columns.number("side", usize::from(side == Side::Backward)));
    }
}

/// Its name, what each part of it adds to h, and the working of h.
fn add_state(columns: &mut Columns, wording: &Wording<'_>, state: State<'_>) {
    columns.name(&plain(&wording.description.short(state.spelling)));
    if let Some(Picture::Tiles(board)) = state.h_terms.map(|_| wording.description.picture(state, None)) {
        board.cells.iter().for_each(|cell| columns.number("share", cell.share.into()));
    }
    let workings = wording.description.h_workings(state);
    workings.iter().for_each(|line| columns.phrase("working", line.marked()));
    columns.number("workingCount", workings.len());
}
