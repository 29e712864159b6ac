//! Which part of the tree each slide shows. Nodes keep their places for as long as the tree fits.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::base::error::Result;
use crate::search::{Fate, NodeId};
use crate::trace::{RecordedEvent, Replay};
use crate::typeset::figure::Point;
use crate::views::narration::Wording;
use crate::views::tree::{SmallForm, SmallLayout, TreeAtStep, TreeOptions};

/// No slide has room for more.
const MOST_BOXES: usize = 80;
const MOST_ADDITIONS: usize = 30;

/// The events that made the boxes.
type Boxes = BTreeSet<usize>;

/// Steps that show one part of the tree, laid out once for them all.
pub(super) struct Scene {
    pub steps: RangeInclusive<usize>,
    pub boxes: Boxes,
    pub layout: SmallLayout,
}

/// Parts a run of steps into scenes.
pub(super) struct Scenes<'a> {
    wording: &'a Wording<'a>,
    replay: &'a Replay,
    options: TreeOptions,
    room: Point,
}

impl<'a> Scenes<'a> {
    pub fn new(wording: &'a Wording<'a>, replay: &'a Replay, room: Point) -> Self {
        Self {
            wording,
            replay,
            room,
            options: TreeOptions { label: Some("node,sum".into()), ..TreeOptions::default() },
        }
    }

    pub fn tree_at(&self, step: usize) -> Result<TreeAtStep<'_>> {
        TreeAtStep::new(self.wording, self.replay, &self.options, step)
    }

    pub fn of(&self, run: RangeInclusive<usize>) -> Result<Vec<Scene>> {
        let tree = self.tree_at(*run.end())?;
        if let Some(whole) = self.scene(&tree, run.clone(), self.made_in(0..=*run.end()), false) {
            return Ok(vec![whole]);
        }
        let mut scenes: Vec<Scene> = Vec::new();
        for step in run {
            let tree = self.tree_at(step)?;
            let longer = scenes.last().and_then(|last| {
                let boxes = last.boxes.iter().copied().chain(self.needed_for(step));
                self.scene(&tree, *last.steps.start()..=step, boxes, true)
            });
            scenes.truncate(scenes.len() - usize::from(longer.is_some()));
            scenes.push(longer.unwrap_or_else(|| self.alone(&tree, step)));
        }
        scenes.into_iter().map(|scene| self.with_surroundings(scene)).collect()
    }

    /// The boxes that these steps make. Successors that are dropped as repeats have none.
    fn made_in(&self, steps: RangeInclusive<usize>) -> impl Iterator<Item = usize> {
        let times = self.replay.time_before(*steps.start())..self.replay.time_after(*steps.end());
        let is_drawn =
            |event| matches!(event, RecordedEvent::Generate(made) if !matches!(made.fate, Fate::Duplicate { .. }));
        times.filter(move |&time| is_drawn(self.replay.events()[time]))
    }

    /// What a step is about, the most needed first: the node that it takes, what it makes, and the node's parent.
    fn needed_for(&self, step: usize) -> Vec<usize> {
        let replay = self.replay;
        let events = replay.events()[replay.time_before(step)..replay.time_after(step)].iter();
        let taken = events.rev().find_map(|event| match event {
            RecordedEvent::Expand(node) | RecordedEvent::Goal(node) => Some(*node),
            _ => None,
        });
        let last = (replay.node_count() - 1) as NodeId;
        let taken = taken.or((step == replay.last_step()).then_some(last)).map(|node| replay.born(node));
        taken.into_iter().chain(self.made_in(step..=step)).chain(taken.and_then(|it| self.parent_of(it))).collect()
    }

    fn parent_of(&self, event: usize) -> Option<usize> {
        let RecordedEvent::Generate(made) = self.replay.events()[event] else { return None };
        made.parent.map(|parent| self.replay.born(parent))
    }

    /// In the fullest form that fits, if any does.
    fn scene(
        &self,
        tree: &TreeAtStep<'_>,
        steps: RangeInclusive<usize>,
        boxes: impl IntoIterator<Item = usize>,
        only_full: bool,
    ) -> Option<Scene> {
        let boxes: Boxes = boxes.into_iter().take(MOST_BOXES + 1).collect();
        let drawn = (boxes.len() <= MOST_BOXES).then(|| tree.part(boxes.iter().copied()))?;
        let forms = SmallForm::ALL.into_iter().filter(|form| form.is_full || !only_full);
        let fits = |layout: &SmallLayout| layout.size[0] <= self.room[0] && layout.size[1] <= self.room[1];
        Some(Scene { layout: forms.map(|form| SmallLayout::new(&drawn, form)).find(fits)?, steps, boxes })
    }

    /// As much of one step as fits, which for very large states is nothing.
    fn alone(&self, tree: &TreeAtStep<'_>, step: usize) -> Scene {
        let needed = self.needed_for(step);
        let first = |count: usize| self.scene(tree, step..=step, needed[..count].iter().copied(), false);
        let none =
            || Scene { steps: step..=step, boxes: Boxes::new(), layout: SmallLayout::new(&[], SmallForm::ALL[0]) };
        (1..=needed.len().min(MOST_BOXES)).rev().find_map(first).unwrap_or_else(none)
    }

    /// Adds ancestors and then their other children, as far as there is room.
    fn with_surroundings(&self, mut scene: Scene) -> Result<Scene> {
        let (tree, mut tried) = (self.tree_at(*scene.steps.end())?, Boxes::new());
        let time = self.replay.time_after(*scene.steps.end());
        for _ in 0..MOST_ADDITIONS {
            let parents = scene.boxes.iter().rev().filter_map(|&event| self.parent_of(event));
            let children = scene.boxes.iter().rev().flat_map(|&event| self.children_of(event));
            let is_new = |event: &usize| *event < time && !scene.boxes.contains(event) && !tried.contains(event);
            let Some(next) = parents.chain(children).find(is_new) else { break };
            tried.insert(next);
            let boxes = scene.boxes.iter().copied().chain([next]);
            scene = self.scene(&tree, scene.steps.clone(), boxes, scene.layout.form.is_full).unwrap_or(scene);
        }
        Ok(scene)
    }

    fn children_of(&self, event: usize) -> Vec<usize> {
        let RecordedEvent::Generate(made) = self.replay.events()[event] else { return Vec::new() };
        let children = made.fate.node().map(|node| self.replay.children(node)).unwrap_or_default();
        children.into_iter().map(|child| self.replay.born(child)).collect()
    }
}
