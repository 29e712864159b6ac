//! The part of the search tree that is to be shown, with everything that is written on it.

use std::collections::HashMap;
use std::sync::Arc;

use super::labels::Labels;
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::base::words::{counted, thousands};
use crate::problems::State;
use crate::problems::course::Vocabulary;
use crate::search::{Discard, Fate, NodeId, Prune};
use crate::trace::{Generation, NodeStatus, RecordedEvent, Replay};
use crate::typeset::figure::{Picture, Tone};
use crate::typeset::prose::{Parts, Prose, plain, prose};
use crate::views::excerpt::check_step;
use crate::views::narration::{Conventions, Scored, Wording};

/// Beyond this, what is off the path is folded.
const MOST_DRAWN: usize = 200;
const MOST_WITH_ALL: usize = 200_000;

/// Which part of a tree to show, and what to write on it.
#[derive(Debug, Clone, Default)]
pub(crate) struct TreeOptions {
    /// The tree as it stood after this expansion.
    pub step: Option<usize>,
    pub depth: Option<u32>,
    pub label: Option<String>,
    pub show_dropped: bool,
    /// `Some(false)` draws everything, however much there is.
    pub fold: Option<bool>,
    /// Of a folded tree's path, if it is longer than this, only the two ends are drawn.
    pub longest_path: Option<usize>,
}

/// A tree as it is to be shown, in no format yet.
pub(crate) struct TreeView {
    pub title: Prose,
    pub conventions: Conventions,
    /// What was left out, and how the search ended.
    pub notes: Vec<Prose>,
    pub key: Option<String>,
    /// Parents before children, children in move order.
    pub boxes: Vec<TreeBox>,
    pub is_folded: bool,
    words: Arc<Vocabulary>,
}

/// One box of the tree, with the edge that leads to it: a node, a dropped successor, or a stub.
pub(crate) struct TreeBox {
    /// The index of the event that made it, the same at every step. A stub has none.
    pub event: Option<usize>,
    pub parent: Option<usize>,
    pub edge: String,
    /// The tone of the path that the edge lies on, if any.
    pub edge_tone: Option<Tone>,
    /// A stub, which stands for folded nodes, has none.
    pub picture: Option<Picture>,
    pub tone: Tone,
    pub number: Option<NodeId>,
    pub order: Option<usize>,
    pub lines: Vec<String>,
    /// Its f alone, or its depth.
    pub score: String,
    pub marks: Marks,
}

/// What a search that prunes or backs up has done to a node.
#[derive(Default)]
pub(crate) struct Marks {
    /// It was pruned, and is drawn struck through.
    pub is_struck: bool,
    /// In RBFS, the limit of the latest call on it. It is empty if there has been no call.
    pub limit: Option<String>,
    /// In RBFS, its first f and each value backed up since, if there is any. All but the last are struck out.
    pub backed_up: Vec<String>,
}

impl Marks {
    /// For a format that cannot draw them.
    pub fn in_words(&self) -> impl Iterator<Item = String> {
        let values = (!self.backed_up.is_empty()).then(|| format!("f = {}", self.backed_up.join(" → ")));
        values.into_iter().chain(self.limit.clone().filter(|limit| !limit.is_empty()))
    }
}

impl TreeView {
    pub fn new(wording: &Wording<'_>, replay: &Replay, options: &TreeOptions) -> Result<Self> {
        let step = options.step.unwrap_or(replay.last_step());
        check_step(step, replay.last_step())?;
        let tree = TreeAtStep::new(wording, replay, options, step)?;
        let shown = tree.events().filter(|(_, made)| made.fate.node().is_some()).count();
        let is_folded =
            options.fold.unwrap_or(shown > MOST_DRAWN || tree.drawn().count() > 3 * MOST_DRAWN) && shown > 0;
        if !is_folded && tree.drawn().count() > MOST_WITH_ALL {
            refuse!(
                "the tree has {} nodes, and {} is the most that can be drawn; try --depth or --step",
                thousands(shown),
                thousands(MOST_WITH_ALL)
            );
        }
        let mut notes = vec![match step {
            _ if step == replay.last_step() => plain(&wording.ending_of(replay)).into(),
            0 => "Before the first expansion.".into(),
            _ => prose!("After expansion {} of {}.", thousands(step), thousands(replay.expansion_count())),
        }];
        let boxes = if is_folded { tree.folded(&mut notes) } else { tree.whole() };
        let deeper = tree.node_count - shown;
        notes.extend(
            options
                .depth
                .filter(|_| deeper > 0)
                .map(|depth| prose!("Left out: {} below depth {depth}.", counted(deeper, "node"))),
        );
        Ok(Self {
            title: wording.title(),
            conventions: wording.each_convention(),
            notes,
            key: tree.labels.key(wording),
            boxes,
            is_folded,
            words: Arc::clone(&wording.words),
        })
    }

    /// No drawing of it is narrower, since the boxes of one level stand side by side.
    pub fn least_width(&self) -> f32 {
        const NARROWEST_BOX: f32 = 30.0;
        let (mut levels, mut sizes) = (Vec::new(), vec![0_u32; self.boxes.len() + 1]);
        for tree_box in &self.boxes {
            let level = tree_box.parent.map_or(0, |parent| levels[parent] + 1);
            levels.push(level);
            sizes[level] += 1;
        }
        sizes.into_iter().max().unwrap_or(0) as f32 * NARROWEST_BOX
    }

    /// The tones that its legend must explain.
    pub fn tones(&self) -> impl Iterator<Item = Tone> {
        let is_shown =
            |&tone: &Tone| self.boxes.iter().any(|tree_box| tree_box.tone == tone && tree_box.picture.is_some());
        Tone::ALL.iter().copied().filter(is_shown)
    }

    /// What a tone is called in its legend.
    pub fn meaning(&self, tone: Tone) -> &str {
        match tone {
            Tone::Open => &self.words.open,
            Tone::Closed => &self.words.closed,
            Tone::Dropped if self.boxes.iter().any(|tree_box| tree_box.marks.is_struck) => "pruned or dropped",
            Tone::Dropped if self.boxes.iter().any(|tree_box| tree_box.marks.limit.is_some()) => "forgotten or dropped",
            Tone::Plain | Tone::Expanding | Tone::Path | Tone::Dropped => tone.about(),
        }
    }

    /// For a reader who cannot see it.
    pub fn description(&self) -> String {
        let nodes = self.boxes.iter().filter(|tree_box| tree_box.picture.is_some()).count();
        format!(
            "The search tree of {}, showing {}. {}",
            plain(&self.title),
            counted(nodes, "node"),
            plain(&self.notes.iter().joined(" "))
        )
    }
}

/// The search at one time.
pub(crate) struct TreeAtStep<'a> {
    wording: &'a Wording<'a>,
    pub replay: &'a Replay,
    pub options: &'a TreeOptions,
    labels: Labels,
    time: usize,
    pub node_count: usize,
    /// From the start to the goal, or else to the last node expanded.
    pub path: Vec<NodeId>,
    /// At the end of a search from both ends, the rest of the path: from the goal to where the sides meet.
    backward_half: Vec<NodeId>,
    pub path_tone: Option<Tone>,
}

impl<'a> TreeAtStep<'a> {
    pub fn new(wording: &'a Wording<'a>, replay: &'a Replay, options: &'a TreeOptions, step: usize) -> Result<Self> {
        let time = replay.time_after(step);
        let past = &replay.events()[..time];
        let last_taken = past.iter().rev().find_map(|event| {
            if let RecordedEvent::Expand(node) | RecordedEvent::Goal(node) = event { Some(*node) } else { None }
        });
        let node_count = past
            .iter()
            .filter(|event| matches!(event, RecordedEvent::Generate(made) if made.fate.node().is_some()))
            .count();
        let path = last_taken.or((node_count > 0).then_some(0)).map(|node| replay.path_to(node)).unwrap_or_default();
        let meeting = replay.meeting().filter(|_| step == replay.last_step());
        let path_tone = match step {
            _ if step == replay.last_step() => replay.goal().map(|_| Tone::Path),
            0 => None,
            _ => Some(Tone::Expanding),
        };
        Ok(Self {
            wording,
            replay,
            options,
            labels: Labels::parse(options.label.as_deref(), wording)?,
            time,
            node_count,
            path,
            backward_half: meeting.map(|meeting| replay.path_to(meeting.backward)).unwrap_or_default(),
            path_tone,
        })
    }

    /// The generate events so far that lie within the depth asked for.
    fn events(&self) -> impl Iterator<Item = (usize, &'a Generation)> {
        let made = |(time, event): (usize, &'a RecordedEvent)| {
            if let RecordedEvent::Generate(made) = event { Some((time, made)) } else { None }
        };
        self.replay.events()[..self.time]
            .iter()
            .enumerate()
            .filter_map(made)
            .filter(|(_, made)| self.is_within_depth(made))
    }

    pub fn is_within_depth(&self, made: &Generation) -> bool {
        self.options.depth.is_none_or(|depth| made.values.depth <= depth)
    }

    /// In IDA* the successors over the bound are the point of a pass, so they always show.
    fn drawn(&self) -> impl Iterator<Item = (usize, &'a Generation)> {
        self.events().filter(|(_, made)| self.options.show_dropped || !matches!(made.fate, Fate::Duplicate { .. }))
    }

    fn whole(&self) -> Vec<TreeBox> {
        let mut index_of: HashMap<NodeId, usize> = HashMap::new();
        let tree_box = |(index, (event, made)): (usize, (usize, &Generation))| {
            index_of.extend(made.fate.node().map(|node| (node, index)));
            self.tree_box(event, made, made.parent.map(|parent| index_of[&parent]))
        };
        self.drawn().enumerate().map(tree_box).collect()
    }

    /// The boxes of just these events, which must rise, as far as they have happened. A box whose parent is not among
    /// them has none.
    pub fn part(&self, events: impl IntoIterator<Item = usize>) -> Vec<TreeBox> {
        let (mut boxes, mut index_of) = (Vec::new(), HashMap::new());
        for event in events.into_iter().filter(|&event| event < self.time) {
            if let RecordedEvent::Generate(made) = &self.replay.events()[event] {
                index_of.extend(made.fate.node().map(|node| (node, boxes.len())));
                boxes.push(self.tree_box(event, made, made.parent.and_then(|parent| index_of.get(&parent).copied())));
            }
        }
        boxes
    }

    pub fn edge(&self, made: &Generation) -> String {
        self.wording.move_to(self.replay, made).map(|words| plain(&words.edge)).unwrap_or_default()
    }

    /// Names a folded subtree by its first move.
    pub fn subtree_name(&self, node: NodeId) -> String {
        self.wording
            .move_to(self.replay, self.replay.node(node))
            .map(|words| plain(&words.name.shortened(18)))
            .unwrap_or_default()
    }

    fn marks(&self, node: NodeId) -> Marks {
        let (replay, time) = (self.replay, self.time);
        let was_called = replay.expansion_number(node).is_some_and(|number| replay.time_after(number) <= time);
        let limit = || replay.limit_at(node, time).map_or_else(|| "limit ∞".into(), |limit| format!("limit {limit}"));
        let mut values = replay.backed_up_to(node, time);
        values.splice(..0, (!values.is_empty()).then(|| replay.f(node)));
        Marks {
            is_struck: matches!(replay.status(node, time), NodeStatus::Pruned(_)),
            limit: self.wording.rules.algorithm.backs_up().then(|| was_called.then(limit).unwrap_or_default()),
            backed_up: values.iter().map(ToString::to_string).collect(),
        }
    }

    pub fn tree_box(&self, event: usize, made: &Generation, parent: Option<usize>) -> TreeBox {
        let (replay, node) = (self.replay, made.fate.node());
        let spelling = replay.states().get(made.state);
        let is_on = |path: &Vec<NodeId>| node.is_some() && path.get(made.values.depth as usize) == node.as_ref();
        let on_path = is_on(&self.path) || is_on(&self.backward_half);
        let scored =
            node.map_or_else(|| Scored::as_made(replay, made, event), |node| Scored::at(replay, node, self.time));
        let edge_tone = self.path_tone.filter(|_| on_path);
        let status = node.map(|node| replay.status(node, self.time));
        let (tone, word) = match (status, made.fate.earlier()) {
            _ if node.is_some()
                && (self.backward_half.last() == node.as_ref()
                    || status == Some(NodeStatus::Goal) && replay.meeting().is_some()) =>
            {
                (Tone::Path, Some("sides meet".into()))
            }
            (Some(NodeStatus::Pruned(Prune::Bound)), _) => (Tone::Dropped, Some("pruned by bound".into())),
            (Some(NodeStatus::Pruned(Prune::Width | Prune::NoBetter)), _) => (Tone::Dropped, Some("pruned".into())),
            (Some(NodeStatus::Forgotten), _) => (Tone::Dropped, Some("forgotten".into())),
            (Some(NodeStatus::Solution), _) => (Tone::Closed, Some("solution".into())),
            (Some(NodeStatus::Goal), _) => (Tone::Path, Some("goal".into())),
            (Some(NodeStatus::Replaced(by)), _) => (Tone::Dropped, Some(format!("replaced by ({by})"))),
            (Some(NodeStatus::Discarded(Discard::Depth)), _) => (Tone::Dropped, Some("cut off".into())),
            (Some(NodeStatus::Discarded(_)), _) => (Tone::Dropped, Some("discarded".into())),
            (Some(_), _) if edge_tone == Some(Tone::Path) => (Tone::Path, None),
            (Some(_), _) if edge_tone.is_some() && self.path.last() == node.as_ref() => (Tone::Expanding, None),
            (Some(NodeStatus::Closed), _) => (Tone::Closed, None),
            (Some(NodeStatus::Open), _) => (Tone::Open, None),
            (None, Some(earlier)) => (Tone::Dropped, Some(format!("repeats ({earlier})"))),
            (None, None) => (Tone::Dropped, Some("over bound".into())),
        };
        let mut lines = self.labels.lines(self.wording, spelling, Scored::as_made(replay, made, event));
        if let Some(RecordedEvent::Iteration(pass)) = event.checked_sub(1).map(|before| replay.events()[before]) {
            lines.push(format!("pass {}: bound {}", pass + 1, replay.bounds()[pass]));
        }
        lines.extend(made.side.filter(|_| made.parent.is_none()).map(|side| side.to_string()));
        lines.extend(word);
        let was_expanded = |&number: &usize| replay.time_after(number) <= self.time;
        TreeBox {
            event: Some(event),
            parent,
            edge: self.edge(made),
            edge_tone,
            picture: Some(self.wording.description.picture(State::bare(spelling), None)),
            tone,
            number: node.filter(|_| self.labels.shows_number),
            order: node
                .and_then(|node| replay.expansion_number(node))
                .filter(was_expanded)
                .filter(|_| self.labels.shows_order),
            lines,
            marks: node.map(|node| self.marks(node)).unwrap_or_default(),
            score: if self.wording.goes_by_depth() {
                made.values.depth.to_string()
            } else {
                scored.f(self.wording.rules).to_string()
            },
        }
    }
}
