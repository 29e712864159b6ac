//! A search on its canvas, as blocks of a document: a figure, or characters where there can be none.

use super::figure::pass_note;
use super::snapshot::{Labels, path_alone, snapshot};
use crate::problems::SearchResult;
use crate::problems::canvas::{Canvas, CharacterLegend, Extent, Framing, Legend, Snapshot, whole_canvas};
use crate::trace::Replay;
use crate::typeset::document::{Block, PRINT_AREA};
use crate::views::narration::Wording;

const CLOSE_UP: Framing = Framing::new([PRINT_AREA[0], 164.0], Extent::CloseUp);
/// Each close-up looks through every event before it.
const MOST_EVENTS_READ: usize = 50_000_000;
const MOST_CLOSE_UPS: usize = 300;

/// How the search ended. There are no blocks unless the problem is a canvas.
pub(crate) fn outcome_blocks(wording: &Wording<'_>, replay: &Replay) -> Vec<Block> {
    let Some(canvas) = wording.description.canvas() else { return Vec::new() };
    let step = replay.last_step();
    let note = Some(pass_note(replay, step)).filter(|note| !note.is_empty()).map(Block::Aside);
    [whole_canvas(canvas, &snapshot(replay, step, &Labels::usual(wording)))].into_iter().chain(note).collect()
}

/// The same, for a search that was not recorded.
pub(crate) fn path_alone_blocks(wording: &Wording<'_>, start: &str, result: &SearchResult) -> Vec<Block> {
    wording.description.canvas().map(|canvas| whole_canvas(canvas, &path_alone(start, result))).into_iter().collect()
}

/// Whether text can show a search on this problem, so that it is worth recording one.
pub(crate) fn is_drawn_in_characters(wording: &Wording<'_>) -> bool {
    let canvas = wording.description.canvas();
    canvas.is_some_and(|canvas| canvas.draw_in_characters(&Snapshot::default(), Extent::Whole).is_some())
}

/// Shows where each step of a walkthrough takes place. A legend's entry is given once, when it is first needed.
pub(crate) struct CloseUps<'a> {
    canvas: &'a dyn Canvas,
    replay: &'a Replay,
    labels: Labels,
    explained: Vec<String>,
    explained_characters: CharacterLegend,
}

impl<'a> CloseUps<'a> {
    /// `None` if the problem is no canvas, or if `steps` are too many to draw.
    pub fn new(wording: &'a Wording<'_>, replay: &'a Replay, steps: usize) -> Option<Self> {
        let is_affordable = steps <= MOST_CLOSE_UPS && steps * replay.events().len() <= MOST_EVENTS_READ;
        Some(Self {
            canvas: wording.description.canvas().filter(|_| is_affordable)?,
            replay,
            labels: Labels::usual(wording),
            explained: Vec::new(),
            explained_characters: CharacterLegend::default(),
        })
    }

    pub fn block(&mut self, step: usize) -> Block {
        let snapshot = snapshot(self.replay, step, &self.labels);
        let drawing = self.canvas.draw(&snapshot, CLOSE_UP);
        let mut figure = drawing.figure;
        let news =
            Legend(drawing.legend.0.into_iter().filter(|entry| !self.explained.contains(&entry.meaning)).collect());
        self.explained.extend(news.0.iter().map(|entry| entry.meaning.clone()));
        if !news.0.is_empty() {
            figure = news.beneath(figure, CLOSE_UP.room[0]);
        }
        Block::FigureOr(figure, self.characters(&snapshot))
    }

    fn characters(&mut self, snapshot: &Snapshot<'_>) -> Vec<Block> {
        let Some(drawing) = self.canvas.draw_in_characters(snapshot, Extent::CloseUp) else { return Vec::new() };
        let known = self.explained_characters.0.len();
        self.explained_characters.merge(drawing.legend);
        let legend = (self.explained_characters.0.len() > known).then(|| self.explained_characters.block());
        [Block::Code(drawing.lines.join("\n"))].into_iter().chain(legend).collect()
    }
}
