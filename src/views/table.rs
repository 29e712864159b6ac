//! The answer that exams ask for: a row a step, with the node taken and both lists.

use super::excerpt::{Abridgement, Excerpt, omission};
use super::explain::first_of;
use super::narration::Wording;
use crate::base::choice::choice;
use crate::base::error::{Result, refuse};
use crate::base::words::thousands;
use crate::search::{Discard, GoalTest, NodeId};
use crate::trace::{Playback, RecordedEvent, Replay};
use crate::typeset::document::{Block, Document, Table};
use crate::typeset::prose::{Node, Parts, Prose, bold, prose, unbroken};

choice! {
    /// How an open node is written.
    pub(crate) enum Entries {
        /// The node and its f
        Node = "node" | "f",
        /// The node, its f and its parent
        Parent = "parent",
        /// The node's whole path and its f
        Path = "path",
    }
}

const LONGEST_PATH: usize = 40;
const MOST_ENTRIES: usize = 10_000_000;

/// Which steps a table shows, and how fully.
pub(crate) struct TableOptions {
    pub entries: Entries,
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
            entries: Entries::Node,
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
            Block::Aside(TABLE_KEY.into()),
            Block::Paragraph(wording.ending(replay.result())),
        ],
    };
    Ok(Document { title: wording.title(), subtitles: vec![wording.conventions()], blocks })
}

pub(crate) const TABLE_KEY: &str = "Each row shows the lists after its step: the open list with the next node to be taken first, and the closed \
     list with the oldest first.";

/// Steps are numbered as in the walkthrough, so a discard or a new pass has a row with no number.
pub(crate) fn step_table(wording: &Wording<'_>, replay: &Replay, options: &TableOptions) -> Result<Table> {
    let figures =
        wording.figure_titles().into_iter().filter(|_| options.shows_figures).map(|title| format!(">{title}"));
    let mut table =
        Table::new([">Step".into(), "Taken".into()].into_iter().chain(figures).chain(["Open".into(), "Closed".into()]));
    if replay.node_count() == 0 {
        return Ok(table);
    }
    let mut writer = Rows { wording, replay, options, lists: Playback::new(replay) };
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
}

impl Rows<'_> {
    fn row(&mut self, step: usize, time: usize) -> Option<Vec<Prose>> {
        let replay = self.replay;
        let numbered = Prose::from(thousands(step));
        let (number, taken, until) = match replay.events()[time] {
            RecordedEvent::Expand(node) => (numbered, self.taken(node), replay.time_after(step)),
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
            RecordedEvent::Generate(_) if time == 0 => (numbered, Prose::new(), 1),
            RecordedEvent::Generate(_) => return None,
        };
        self.lists.advance_to(until);
        let most = self.options.list_length;
        let between =
            if self.options.entries == Entries::Path { prose!(",{}", Prose::line_break()) } else { ", ".into() };
        let open = first_of(self.lists.open().map(|node| self.entry(node)), most, &between);
        let mut closed: Vec<Prose> =
            self.lists.closed().rev().take(most).map(|node| unbroken(self.called(node))).collect();
        let earlier = self.lists.closed().len() - closed.len();
        closed.extend((earlier > 0).then(|| unbroken(prose!("{} earlier", thousands(earlier)))));
        closed.reverse();
        let figures: Vec<Prose> = match replay.events()[time] {
            _ if !self.options.shows_figures => Vec::new(),
            RecordedEvent::Expand(node) | RecordedEvent::Discard(node, _) | RecordedEvent::Goal(node) => {
                self.wording.figures(replay.node(node).values).map(Prose::from).collect()
            }
            _ => vec![Prose::new(); self.wording.quantities().len()],
        };
        let closed = if closed.is_empty() { "empty".into() } else { closed.joined(", ") };
        Some([number, taken].into_iter().chain(figures).chain([open, closed]).collect())
    }

    fn called(&self, node: NodeId) -> Prose {
        self.wording.description.name(self.replay.spelling(node)).unwrap_or_else(|| prose!("{}", Node(node)))
    }

    fn taken(&self, node: NodeId) -> Prose {
        let spelling = self.replay.spelling(node);
        self.wording
            .description
            .name(spelling)
            .unwrap_or_else(|| prose!("{} {}", Node(node), self.wording.description.short(spelling)))
    }

    fn entry(&self, node: NodeId) -> Prose {
        let value = self.wording.f_value(self.replay.node(node).values).replace(" = ", "=");
        match (self.options.entries, self.replay.node(node).parent) {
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
