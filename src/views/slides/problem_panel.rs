//! The problem as a step's slide shows it: its canvas, its map, or else the state that is being expanded.

use std::collections::{HashMap, HashSet};

use super::map::{Marking, SmallMap};
use crate::base::error::Result;
use crate::problems::{Map, State};
use crate::search::{Cost, NodeId, Side};
use crate::trace::{NodeStatus, Replay};
use crate::typeset::document::{Card, card_rows};
use crate::typeset::figure::{Anchor, Figure, Ink, Point, SMALLEST_TYPE, Scale, TextStyle, Tone};
use crate::views::canvas::CanvasView;
use crate::views::narration::Wording;

const MAP_WIDTHS: [f32; 3] = [280.0, 330.0, 380.0];
const CANVAS_WIDTH: f32 = 390.0;
const CARD_WIDTH: f32 = 150.0;
const CARD_SCALE: f32 = 1.2;
/// A map of more has no room for its estimates.
const MOST_WITH_H: usize = 9;
const MOST_EDGES_A_VERTEX: usize = 3;
pub(super) const NOTE_HEIGHT: f32 = 16.0;
pub(super) const THINNED: &str = "Only the moves that lead to new nodes";

enum Subject<'a> {
    Canvas(CanvasView<'a>),
    Map { map: SmallMap, note: &'static str },
    State { goal: Figure },
}

/// The left side of a step's slide. It has the same size on every slide.
pub(super) struct ProblemPanel<'a> {
    replay: &'a Replay,
    subject: Subject<'a>,
    pub room: Point,
}

impl<'a> ProblemPanel<'a> {
    /// A map that is too large is cut down to the states that are reached by `last_step`.
    pub fn new(wording: &'a Wording<'a>, replay: &'a Replay, last_step: usize, height: f32) -> Result<Self> {
        if let Some(view) = CanvasView::new(wording, replay, None, None)? {
            return Ok(Self { replay, subject: Subject::Canvas(view), room: [CANVAS_WIDTH, height] });
        }
        if let Some(mut map) = wording.description.map(&[]) {
            let is_crowded = thin_if_crowded(&mut map, replay, last_step);
            let reached: HashSet<&str> = nodes_by(replay, last_step).map(|node| replay.spelling(node)).collect();
            let note = estimates(wording, replay, map.vertices.len() <= MOST_WITH_H);
            let is_large = |is_whole: bool| is_whole && map.vertices.len() > reached.len().max(14);
            for is_whole in [true, false].into_iter().filter(|&is_whole| !is_large(is_whole)) {
                for width in MAP_WIDTHS {
                    let wanted = |spelling: &str| is_whole || reached.contains(spelling);
                    if let Some(map) = SmallMap::new(&map, wanted, &note, [width, height - NOTE_HEIGHT]) {
                        let note = match () {
                            () if wording.sides().len() > 1 => "→ reached forward · ← reached backward",
                            () if is_crowded => THINNED,
                            () if is_whole => "",
                            () => "Only the part that the search reaches",
                        };
                        return Ok(Self { replay, subject: Subject::Map { map, note }, room: [width, height] });
                    }
                }
            }
        }
        let goal = match &replay.setup().problem.goals()[..] {
            [goal] => {
                let picture = wording.description.picture(State::bare(goal), None).figure(Tone::Plain, Scale::Small);
                let mut label = Figure::new(32.0, picture.height);
                label.text([0.0, picture.height / 2.0], "Goal", TextStyle::new(12.0).bold());
                Some(Figure::row([label, picture], 2.0)).filter(|figure| figure.width <= CARD_WIDTH)
            }
            _ => None,
        };
        Ok(Self { replay, subject: Subject::State { goal: goal.unwrap_or_default() }, room: [CARD_WIDTH, height] })
    }

    /// `taken` is the node that the step takes, with the tone of the path to it.
    pub fn figure(&self, step: usize, taken: Option<(NodeId, Tone)>, card: Option<&Card>) -> Figure {
        match &self.subject {
            Subject::Canvas(view) => view.on_a_slide(step, self.room),
            Subject::Map { map, note } => with_note(self.marked(map, step, taken), note),
            Subject::State { goal } => {
                let rows = card.map(|card| card_rows(std::slice::from_ref(card), false, self.room[0] / CARD_SCALE));
                let card = Figure::column(rows.unwrap_or_default(), Anchor::Middle);
                let scale = ((self.room[1] - goal.height - 6.0) / card.height).min(self.room[0] / card.width);
                let mut panel = Figure::new(self.room[0], 0.0);
                if card.fits(self.room) {
                    panel.append(0.0, card.scaled(scale.clamp(1.0, CARD_SCALE)), Anchor::Middle);
                }
                if scale >= 1.0 {
                    panel.append(self.room[1] - panel.height - goal.height, goal.clone(), Anchor::Middle);
                }
                panel
            }
        }
    }

    fn marked(&self, map: &SmallMap, step: usize, taken: Option<(NodeId, Tone)>) -> Figure {
        let (replay, time) = (self.replay, self.replay.time_after(step));
        let mut tones: HashMap<&str, Tone> = HashMap::new();
        // Of a state's nodes an open one counts most, unless it is only waiting to be discarded.
        let discards = replay.setup().rules.duplicates().discards_when_taken();
        let foremost = if discards { Tone::Closed } else { Tone::Open };
        for node in nodes_by(replay, step) {
            let tone = match replay.status(node, time) {
                NodeStatus::Open => Tone::Open,
                NodeStatus::Closed | NodeStatus::Solution | NodeStatus::Goal => Tone::Closed,
                NodeStatus::Discarded(_) | NodeStatus::Replaced(_) | NodeStatus::Pruned(_) | NodeStatus::Forgotten => {
                    Tone::Dropped
                }
            };
            let known = tones.entry(replay.spelling(node)).or_insert(tone);
            if tone == foremost || *known == Tone::Dropped {
                *known = tone;
            }
        }
        let nodes = match taken {
            Some((_, Tone::Path)) => replay.solution_path(),
            Some((node, _)) => replay.path_to(node),
            None => Vec::new(),
        };
        let path: Vec<&str> = nodes.into_iter().map(|node| replay.spelling(node)).collect();
        let tone = taken.map_or(Tone::Plain, |(_, tone)| tone);
        let marked = if tone == Tone::Path { &path[..] } else { &path[path.len().saturating_sub(1)..] };
        tones.extend(marked.iter().map(|&spelling| (spelling, tone)));
        let sides: HashSet<_> =
            nodes_by(replay, step).filter_map(|node| Some((replay.spelling(node), replay.node(node).side?))).collect();
        let tag_of = |spelling: &str| {
            let arrows = [(Side::Forward, "→"), (Side::Backward, "←")].into_iter();
            arrows.filter(|&(side, _)| sides.contains(&(spelling, side))).map(|(_, arrow)| arrow).collect()
        };
        map.figure(&Marking {
            tag_of: &tag_of,
            start: replay.start(),
            goals: &replay.setup().problem.goals(),
            tone_of: &|spelling| tones.get(spelling).copied(),
            path: &path,
            path_ink: tone.ink(),
        })
    }
}

pub(super) fn with_note(map: Figure, note: &str) -> Figure {
    let style = TextStyle::new(SMALLEST_TYPE).inked(Ink::Muted).centred();
    let note = style.paragraph(&note.into(), map.width);
    Figure::column(vec![map, note], Anchor::Start)
}

/// Of a map with many edges, keeps those of the search tree. Returns whether it did.
pub(super) fn thin_if_crowded(map: &mut Map, replay: &Replay, last_step: usize) -> bool {
    if map.edges.len() <= MOST_EDGES_A_VERTEX * map.vertices.len() {
        return false;
    }
    let edge_to = |node| Some([replay.spelling(replay.node(node).parent?), replay.spelling(node)]);
    let used: HashSet<[&str; 2]> = nodes_by(replay, last_step).filter_map(edge_to).collect();
    let may_be_reversed = !map.directed || replay.setup().rules.algorithm.has_two_sides();
    map.edges.retain(|&(from, to, _)| {
        let [from, to] = [from, to].map(|vertex| map.vertices[vertex].as_str());
        used.contains(&[from, to]) || may_be_reversed && used.contains(&[to, from])
    });
    true
}

/// The nodes that have been made by the end of a step.
pub(super) fn nodes_by(replay: &Replay, step: usize) -> impl Iterator<Item = NodeId> {
    let time = replay.time_after(step);
    (0..replay.node_count() as NodeId).take_while(move |&node| replay.born(node) < time)
}

/// What to write under a state's name on a map: its h, if that is wanted and the search uses one.
pub(super) fn estimates(
    wording: &Wording<'_>,
    replay: &Replay,
    is_wanted: bool,
) -> impl Fn(&str) -> Option<String> + use<> {
    let is_wanted = is_wanted && wording.is_informed() && !wording.h_is_zero();
    let is_own = wording.setup.own_heuristic.is_some();
    let h = wording.description.named_heuristic(&wording.setup.problem.heuristic_name()).ok();
    let h = h.filter(|_| is_wanted && !is_own);
    // A user's own heuristic is known only where the search has asked it.
    let nodes = nodes_by(replay, replay.last_step()).take_while(|_| is_wanted && is_own);
    let own: HashMap<String, Cost> =
        nodes.map(|node| (replay.spelling(node).into(), replay.node(node).values.h)).collect();
    move |spelling| h.as_ref().map(|h| h(spelling)).or_else(|| own.get(spelling).copied()).map(|h| format!("h = {h}"))
}
