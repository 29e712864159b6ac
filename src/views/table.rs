//! The answer that exams ask for: a row a step, with the node taken and both lists.

use super::excerpt::{Abridgement, Excerpt, omission};
use super::explain::first_of;
use super::narration::{Scored, Wording};
use crate::base::error::{Result, refuse};
use crate::base::words::{capitalized, thousands};
use crate::problems::course::{Entries, Vocabulary};
use crate::search::{Discard, GoalTest, NodeId, Prune, Side};
use crate::trace::{ClosedLists, Playback, RecordedEvent, Replay};
use crate::typeset::document::{Block, Document, Table};
use crate::typeset::prose::{Node, Parts, Prose, bold, prose, unbroken};

const LONGEST_PATH: usize = 40;
const MOST_ENTRIES: usize = 10_000_000;

/// Which steps a table shows, and how fully.
pub(crate) struct TableOptions {
    /// Unless this is given, it is as the course has it.
    pub entries: Option<Entries>,
    pub steps: Excerpt,
    /// The most entries shown of a list.
    pub list_length: usize,
    pub usual: Abridgement,
    /// Whether the node taken has columns for its g, h and f.
    pub shows_figures: bool,
}

impl Default for TableOptions {
    fn default() -> Self {
        Self {
            entries: None,
            steps: Excerpt::Usual,
            list_length: 30,
            shows_figures: false,
            usual: Abridgement { whole: 200, first: 40, last: 10 },
        }
    }
}

impl TableOptions {
    /// As [`Format::check_length`](crate::typeset::export::Format::check_length) counts. Longer lists count for more.
    pub fn typeset_length(&self, replay: &Replay) -> usize {
        let lists = self.list_length.min(replay.node_count()).div_ceil(Self::default().list_length).max(1);
        self.steps.asked_count(replay.last_step()).saturating_mul(lists) / 4
    }
}

pub(crate) fn table_document(wording: &Wording<'_>, replay: &Replay, options: &TableOptions) -> Result<Document> {
    let blocks = match replay.node_count() {
        0 => wording.description.why_unsolvable(),
        _ => vec![
            Block::Table(step_table(wording, replay, options)?),
            Block::Aside(table_key(wording)),
            Block::Paragraph(wording.ending_of(replay)),
        ],
    };
    Ok(Document { title: wording.title(), subtitles: vec![wording.conventions()], blocks })
}

pub(crate) fn table_key(wording: &Wording<'_>) -> Prose {
    let Vocabulary { open_list, closed_list, .. } = &*wording.words;
    if shows_closed(wording) {
        prose!(
            "Each row shows the lists after its step: the {open_list} with the next node to be taken first, and the \
             {closed_list} with the oldest first."
        )
    } else {
        prose!("Each row shows the {open_list} after its step, with the next node to be taken first.")
    }
}

fn shows_closed(wording: &Wording<'_>) -> bool {
    wording.words.table.closed != Some(false)
}

/// Steps are numbered as in the walkthrough, so a discard or a new pass has a row with no number.
pub(crate) fn step_table(wording: &Wording<'_>, replay: &Replay, options: &TableOptions) -> Result<Table> {
    let figures =
        wording.figure_titles().into_iter().filter(|_| options.shows_figures).map(|title| format!(">{title}"));
    let title =
        |list: &str, side: Option<Side>| capitalized(list) + &side.map(|side| format!(" {side}")).unwrap_or_default();
    let closed = |side| shows_closed(wording).then(|| title(&wording.words.closed, side));
    let lists =
        wording.sides().iter().flat_map(|&side| [title(&wording.words.open, side)].into_iter().chain(closed(side)));
    let mut table = Table::new([">Step".into(), "Taken".into()].into_iter().chain(figures).chain(lists));
    if replay.node_count() == 0 {
        return Ok(table);
    }
    let mut writer = Rows { wording, replay, options, lists: Playback::new(replay), closed: ClosedLists::new(replay) };
    let mut next = 0;
    for run in options.steps.runs(replay.last_step(), options.usual)? {
        let longest = options.list_length.min(replay.node_count());
        if (run.end() - run.start()).saturating_mul(longest) > MOST_ENTRIES {
            refuse!(
                "a table holds at most {} entries of each list in all; narrow --steps or --list-length",
                thousands(MOST_ENTRIES)
            );
        }
        table.rows.extend(omission("Step", next, *run.start()).map(|text| vec![text]));
        next = run.end() + 1;
        for step in run {
            let times = replay.time_before(step)..replay.time_after(step);
            table.rows.extend(times.filter_map(|time| writer.row(step, time)));
        }
    }
    table.rows.extend(
        omission("Step", next, replay.last_step() + usize::from(replay.goal().is_some())).map(|text| vec![text]),
    );
    Ok(table)
}

struct Rows<'a> {
    wording: &'a Wording<'a>,
    replay: &'a Replay,
    options: &'a TableOptions,
    lists: Playback<'a>,
    closed: ClosedLists<'a>,
}

impl Rows<'_> {
    fn entries(&self) -> Entries {
        self.options.entries.or(self.wording.words.table.entries).unwrap_or(Entries::Node)
    }

    fn separator(&self) -> &'static str {
        self.wording
            .separator(self.wording.description.name(self.replay.start()).map(|_| self.replay.start()).into_iter())
    }

    fn row(&mut self, step: usize, time: usize) -> Option<Vec<Prose>> {
        let replay = self.replay;
        let numbered = Prose::from(thousands(step));
        let (number, taken, until) = match replay.events()[time] {
            RecordedEvent::Expand(node) => (numbered, self.expanded(node, time), self.after_successors(time)),
            RecordedEvent::Goal(node) if replay.meeting().is_some() => {
                (numbered, prose!("none: the sides meet at {}", self.called(node)), time + 1)
            }
            RecordedEvent::Goal(node) if self.wording.rules.algorithm.takes_bound() => {
                (numbered, prose!("none: {} is the last goal", self.called(node)), time + 1)
            }
            // A width prunes several nodes at once, and they share a row.
            RecordedEvent::Prune(..) if self.lists.time() > time => return None,
            RecordedEvent::Prune(_, reason) => {
                let pruned = self.pruned_together(time, reason);
                self.lists.advance_to(time);
                let names = first_of(
                    pruned.iter().map(|&node| self.among_namesakes(node)),
                    self.options.list_length,
                    self.separator(),
                );
                let bound = replay.bound_at(time).map(|bound| format!(" by the bound {bound}")).unwrap_or_default();
                (Prose::new(), prose!("none: {} pruned{bound}", names), time + pruned.len())
            }
            RecordedEvent::Solution(node) => {
                (Prose::new(), prose!("{}, goal, bound {}", self.taken(node), replay.node(node).values.g), time + 1)
            }
            RecordedEvent::BackUp(node) => {
                (Prose::new(), prose!("none: {} backed up to {}", self.called(node), replay.f_in_event(time)), time + 1)
            }
            RecordedEvent::Goal(node) if self.wording.rules.goal_test == GoalTest::Generate => {
                (numbered, prose!("none: {} is the goal", self.called(node)), time + 1)
            }
            RecordedEvent::Goal(node) => (numbered, prose!("{}, {}", self.taken(node), bold("goal")), time + 1),
            RecordedEvent::Discard(node, Discard::Depth) => {
                (Prose::new(), prose!("{}, cut off", self.taken(node)), time + 1)
            }
            RecordedEvent::Discard(node, _) => (Prose::new(), prose!("{}, discarded", self.taken(node)), time + 1),
            RecordedEvent::Iteration(pass) => (
                if step == 0 { numbered } else { Prose::new() },
                bold(prose!("pass {}, bound {}", pass + 1, replay.bounds()[pass])),
                time + 2,
            ),
            RecordedEvent::Generate(_) if time == 0 => (numbered, Prose::new(), self.after_successors(0)),
            RecordedEvent::Generate(_) => return None,
        };
        self.lists.advance_to(until);
        self.closed.advance_to(self.lists.time());
        let figures: Vec<Prose> = match replay.events()[time] {
            _ if !self.options.shows_figures => Vec::new(),
            RecordedEvent::Expand(node)
            | RecordedEvent::Discard(node, _)
            | RecordedEvent::Goal(node)
            | RecordedEvent::Solution(node) => {
                self.wording.figures(Scored::at(replay, node, time)).map(Prose::from).collect()
            }
            _ => vec![Prose::new(); self.wording.quantities().len()],
        };
        let closed = |side| shows_closed(self.wording).then(|| self.closed_list(side));
        let lists =
            self.wording.sides().iter().flat_map(|&side| [self.open_list(side)].into_iter().chain(closed(side)));
        Some([number, taken].into_iter().chain(figures).chain(lists).collect())
    }

    fn open_list(&self, side: Option<Side>) -> Prose {
        let between = match self.entries() {
            Entries::Path => prose!("{}{}", self.separator().trim_end(), Prose::line_break()),
            Entries::Node | Entries::Parent => self.separator().into(),
        };
        first_of(self.lists.open_on(side).map(|node| self.entry(node)), self.options.list_length, &between)
    }

    fn closed_list(&self, side: Option<Side>) -> Prose {
        let latest = self.closed.on(side).rev().take(self.options.list_length);
        let mut closed: Vec<Prose> = latest.map(|node| unbroken(self.called(node))).collect();
        let earlier = self.closed.on(side).len() - closed.len();
        closed.extend((earlier > 0).then(|| unbroken(prose!("{} earlier", thousands(earlier)))));
        closed.reverse();
        if closed.is_empty() { "empty".into() } else { closed.joined(self.separator()) }
    }

    /// The time after this event and the successors that follow it.
    fn after_successors(&self, time: usize) -> usize {
        let later = self.replay.events()[time + 1..].iter();
        time + 1 + later.take_while(|event| matches!(event, RecordedEvent::Generate(_))).count()
    }

    fn pruned_together(&self, time: usize, reason: Prune) -> Vec<NodeId> {
        let pruned = self.replay.events()[time..].iter().take_while(|event| matches!(event, RecordedEvent::Prune(..)));
        pruned.take(if reason == Prune::Bound { 1 } else { usize::MAX }).filter_map(|event| event.subject()).collect()
    }

    fn expanded(&self, node: NodeId, time: usize) -> Prose {
        let side = self.replay.node(node).side.map(|side| format!(", {side}"));
        let limit = self.replay.limit_at(node, time + 1).map(|limit| format!(", limit {limit}"));
        prose!("{}{}", self.taken(node), side.or(limit).unwrap_or_default())
    }

    fn called(&self, node: NodeId) -> Prose {
        self.wording.called(self.replay, node)
    }

    /// An open node's name, with what tells it from any other open node of that name.
    fn among_namesakes(&self, node: NodeId) -> Prose {
        let (replay, name) = (self.replay, self.called(node));
        let is_namesake = |other: NodeId| other != node && replay.node(other).state == replay.node(node).state;
        unbroken(match replay.node(node).parent {
            Some(parent) if self.wording.description.has_names() && self.lists.open().any(is_namesake) => {
                prose!("{} ({}, from {})", name, self.value(node), self.called(parent))
            }
            _ => name,
        })
    }

    fn value(&self, node: NodeId) -> String {
        self.wording.f_value(Scored::at(self.replay, node, self.lists.time())).replace(" = ", "=")
    }

    fn taken(&self, node: NodeId) -> Prose {
        let spelling = self.replay.spelling(node);
        self.wording
            .description
            .name(spelling)
            .unwrap_or_else(|| prose!("{} {}", Node(node), self.wording.description.short(spelling)))
    }

    fn entry(&self, node: NodeId) -> Prose {
        let value = self.value(node);
        match (self.entries(), self.replay.node(node).parent) {
            (Entries::Parent, Some(parent)) => {
                unbroken(prose!("{} {value} from {}", self.called(node), self.called(parent)))
            }
            (Entries::Path, _) => {
                let upwards = std::iter::successors(Some(node), |&node| self.replay.node(node).parent);
                let mut path: Vec<Prose> = upwards.take(LONGEST_PATH).map(|node| unbroken(self.called(node))).collect();
                path.extend((self.replay.node(node).values.depth as usize >= LONGEST_PATH).then(|| "…".into()));
                path.reverse();
                prose!("{}\u{a0}{}", path.joined("\u{a0}→ "), unbroken(&value))
            }
            _ => unbroken(prose!("{} {value}", self.called(node))),
        }
    }
}
