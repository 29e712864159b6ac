//! The slide of one step: the problem, the tree and the open list together, and why the step is taken.

use std::ops::RangeInclusive;

use super::open_list::{self, Moment, open_lists};
use super::problem_panel::{ProblemPanel, nodes_by};
use super::scenes::{Scene, Scenes};
use super::{filling, set_within};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::words::{counted, thousands};
use crate::search::NodeId;
use crate::trace::{RecordedEvent, Replay};
use crate::typeset::document::{Card, SLIDE_BODY, Slide};
use crate::typeset::figure::{Anchor, Figure, Ink, Point, SMALLEST_TYPE, TextStyle, Tone};
use crate::typeset::prose::{Prose, harmless, prose, sentences};
use crate::views::narration::{NarratedEvent, Narrator, Step, Wording};
use crate::views::tree::{key_to_score, legend_entry};

const GAP: f32 = 14.0;
const SENTENCE_ROOM: Point = [SLIDE_BODY[0], 48.0];
const LEGEND_HEIGHT: f32 = 14.0;
const QUESTION: &str = "Which node is next?";

/// Makes the slides of steps, in rising order.
pub(super) struct StepSlides<'a> {
    wording: &'a Wording<'a>,
    replay: &'a Replay,
    narrator: Narrator<'a>,
    problem: ProblemPanel<'a>,
    scenes: Scenes<'a>,
    tree_room: Point,
}

impl<'a> StepSlides<'a> {
    pub fn new(wording: &'a Wording<'a>, replay: &'a Replay, runs: &[RangeInclusive<usize>]) -> Result<Self> {
        let lists = (open_list::HEIGHT + 3.0) * wording.sides().len() as f32;
        let height = SLIDE_BODY[1] - lists - SENTENCE_ROOM[1] - LEGEND_HEIGHT - 7.0;
        let problem = ProblemPanel::new(wording, replay, runs.last().map_or(0, |run| *run.end()), height)?;
        let tree_room = [SLIDE_BODY[0] - problem.room[0] - GAP, height];
        let (narrator, scenes) = (Narrator::new(wording, replay), Scenes::new(wording, replay, tree_room));
        Ok(Self { wording, replay, narrator, problem, scenes, tree_room })
    }

    pub fn slides(&mut self, run: RangeInclusive<usize>, asks: bool) -> Result<Vec<Slide>> {
        let mut slides = Vec::new();
        for scene in self.scenes.of(run.clone())? {
            for number in scene.steps.clone() {
                let step = self.narrator.step(number);
                let main = step.main.map(|main| &step.events[main]);
                let card = main.or(step.events.first()).and_then(|narrated| narrated.card.as_ref());
                let body = self.body(&scene, number, main.and_then(taken_by), card, Self::sentence(&step), false)?;
                slides.push(Slide { title: step.title.clone(), place: step.place.clone(), body });
                if asks && number < *run.end() && self.has_a_choice(number + 1) {
                    let card = card.map(|card| Card { tone: Tone::Plain, verdict: Prose::new(), ..card.clone() });
                    let hint = prose!(
                        "Each step takes {}. {}.",
                        self.wording.choice_rule(),
                        self.wording.ties_in_full().capitalized()
                    );
                    let hint = set_within(&hint, &[15.0, 12.0], SENTENCE_ROOM).unwrap_or_default();
                    slides.push(Slide::new(QUESTION, self.body(&scene, number, None, card.as_ref(), hint, true)?));
                }
            }
        }
        Ok(slides)
    }

    /// Whether the step takes a node from the open list as it stands.
    fn has_a_choice(&self, step: usize) -> bool {
        let rules = self.wording.rules;
        match self.replay.events().get(self.replay.time_before(step)) {
            Some(RecordedEvent::Goal(_)) => rules.takes_goal(),
            Some(RecordedEvent::Iteration(_) | RecordedEvent::Generate(_)) | None => false,
            Some(
                RecordedEvent::Expand(_)
                | RecordedEvent::Discard(..)
                | RecordedEvent::Prune(..)
                | RecordedEvent::Solution(_)
                | RecordedEvent::BackUp(_),
            ) => true,
        }
    }

    fn body(
        &self,
        scene: &Scene,
        step: usize,
        taken: Option<(NodeId, Tone)>,
        card: Option<&Card>,
        sentence: Figure,
        is_question: bool,
    ) -> Result<Figure> {
        let mut boxes = self.scenes.tree_at(step)?.part(scene.boxes.iter().copied());
        for tree_box in boxes.iter_mut().filter(|_| is_question) {
            tree_box.edge_tone = None;
            tree_box.tone = if tree_box.tone == Tone::Expanding { Tone::Closed } else { tree_box.tone };
        }
        let mut pictures = Figure::new(SLIDE_BODY[0], self.tree_room[1]);
        pictures.place([0.0; 2], self.problem.figure(step, taken, card));
        pictures.place([self.problem.room[0] + GAP, 0.0], filling(scene.layout.draw(&boxes), self.tree_room));
        let moment = match step {
            _ if is_question => Moment::Question,
            0 => Moment::Start,
            _ => Moment::AfterStep,
        };
        pictures.append(
            5.0,
            open_lists(self.wording, self.replay, self.narrator.lists(), SLIDE_BODY[0], moment),
            Anchor::Start,
        );

        let (made, shown) =
            (nodes_by(self.replay, step).count(), boxes.iter().filter(|it| it.number.is_some()).count());
        let mut body =
            Figure::new(SLIDE_BODY[0], 0.0).described(format!("The problem, and a tree of {}.", counted(made, "node")));
        body.place([0.0, -4.0], sentence);
        body.append_body(SENTENCE_ROOM[1] - 3.0, pictures, Anchor::Start);
        let left_out = (shown < made).then(|| format!("the tree shows {shown} of {} nodes", thousands(made)));
        body.append(5.0, self.legend(scene, left_out), Anchor::Start);
        Ok(body)
    }

    fn legend(&self, scene: &Scene, left_out: Option<String>) -> Figure {
        let (words, style) = (&self.wording.words, TextStyle::new(SMALLEST_TYPE).inked(Ink::Muted));
        let entries = [
            (Tone::Expanding, Tone::Expanding.about()),
            (Tone::Open, &words.open),
            (Tone::Closed, &words.closed),
            (Tone::Dropped, "dropped"),
            (Tone::Path, "path"),
        ];
        let mut legend = Figure::row(entries.map(|(tone, meaning)| legend_entry(tone, &harmless(meaning))), 11.0);
        let key = if scene.layout.form.is_full { self.wording.key_to_sum() } else { Some(key_to_score(self.wording)) };
        let notes = key.into_iter().chain(left_out).collect::<Vec<_>>().join(" · ");
        legend.text([SLIDE_BODY[0], LEGEND_HEIGHT / 2.0], notes, TextStyle { anchor: Anchor::End, ..style });
        legend
    }

    /// Why the node is taken, with as much as fits of what led up to that and of the news that follows.
    fn sentence(step: &Step) -> Figure {
        let (before, after) = step.events.split_at(step.main.unwrap_or(step.events.len()));
        let before: Vec<&Prose> = before.iter().map(|narrated| &narrated.sentence).collect();
        let is_news =
            |narrated: &&NarratedEvent| narrated.is_news || matches!(narrated.event, RecordedEvent::Prune(..));
        let news: Vec<&Prose> = after.iter().skip(1).filter(is_news).map(|narrated| &narrated.sentence).collect();
        let why = match after.first() {
            Some(narrated) if step.why.is_empty() => narrated.sentence.clone(),
            Some(_) => step.why.clone(),
            None => step.remark.clone(),
        };
        let text = |[earlier, later]: [usize; 2]| {
            let before = &before[before.len().saturating_sub(earlier)..];
            let then = (!before.is_empty()).then(|| step.taking.clone());
            let before = before.iter().copied().cloned().chain(then);
            sentences(before.chain([why.clone()]).chain(news.iter().copied().take(later).cloned()))
        };
        let texts = [[3, 3], [2, 2], [1, 1], [1, 0], [0, 0]].map(text);
        // Less in large type is better than more in small.
        let large = texts[..3].iter().find_map(|text| set_within(text, &[15.0, 13.5], SENTENCE_ROOM));
        let mut brief = texts[2..].iter().cloned().chain([why.shortened(220)]);
        let any = || brief.find_map(|text| set_within(&text, &[15.0, 13.5, SMALLEST_TYPE + 0.5], SENTENCE_ROOM));
        large.or_else(any).unwrap_or_default()
    }
}

/// The node that an event expands or ends the search with, and the tone of the path to it.
fn taken_by(narrated: &NarratedEvent) -> Option<(NodeId, Tone)> {
    match narrated.event {
        RecordedEvent::Expand(node) => Some((node, Tone::Expanding)),
        RecordedEvent::Goal(node) => Some((node, Tone::Path)),
        _ => None,
    }
}
