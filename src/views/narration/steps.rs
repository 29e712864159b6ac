//! Tells a search step by step: the start, each expansion, and the end.

use super::choosing::{what_next, why_taken};
use super::{Passes, Scored, Wording, pruning};
use crate::base::words::{counted, thousands};
use crate::problems::MoveWords;
use crate::problems::course::Vocabulary;
use crate::search::{Discard, Duplicates, Fate, GoalTest, NodeId, Outcome, Side};
use crate::trace::{Generation, Playback, RecordedEvent, Replay};
use crate::typeset::document::Card;
use crate::typeset::figure::{Picture, Tone};
use crate::typeset::prose::{Node, Prose, bold, prose, sentences};

/// An expansion, with whatever discards and new passes led up to it.
pub(crate) struct Step {
    /// `Expansion 3 of 4`.
    pub place: Prose,
    pub title: Prose,
    pub events: Vec<NarratedEvent>,
    /// Why its node was the one expanded, if it has one.
    pub why: Prose,
    pub remark: Prose,
}

/// One event, told.
pub(crate) struct NarratedEvent {
    pub event: RecordedEvent,
    pub sentence: Prose,
    pub card: Option<Card>,
    /// The label of the edge to the node that it makes, if it makes one by a move.
    pub edge: Prose,
    /// Whether a cheaper path has replaced or reopened a node, or the two sides have offered a path.
    pub is_news: bool,
}

/// Walks through a replay, and puts each step into words.
pub(crate) struct Narrator<'a> {
    wording: &'a Wording<'a>,
    replay: &'a Replay,
    lists: Playback<'a>,
    draws_states: bool,
}

impl<'a> Narrator<'a> {
    pub fn new(wording: &'a Wording<'a>, replay: &'a Replay) -> Self {
        Self { wording, replay, lists: Playback::new(replay), draws_states: true }
    }

    /// For a view that draws the states itself. The cards then have empty pictures.
    pub fn without_pictures(self) -> Self {
        Self { draws_states: false, ..self }
    }

    /// As they stand after the last step told.
    pub fn lists(&self) -> &Playback<'a> {
        &self.lists
    }

    /// Steps must be asked for in rising order, but may be skipped.
    pub fn step(&mut self, number: usize) -> Step {
        let replay = self.replay;
        self.lists.advance_to(replay.time_before(number));
        let (end, mut why) = (replay.time_after(number), Prose::new());
        let events: Vec<NarratedEvent> = (self.lists.time()..end)
            .map(|time| {
                if let RecordedEvent::Expand(node) = replay.events()[time] {
                    why = why_taken(self.wording, replay, &self.lists, node);
                }
                self.narrated(time, &why)
            })
            .collect();
        let expanded = events
            .iter()
            .find_map(|narrated| if let RecordedEvent::Expand(node) = narrated.event { Some(node) } else { None });
        let called = |node| {
            self.wording
                .description
                .name(replay.spelling(node))
                .map_or_else(|| prose!("node {}", Node(node)), |_| self.mention(node))
        };
        let (place, title, remark) = match expanded {
            Some(node) => {
                let pass = self
                    .lists
                    .pass()
                    .map(|pass| format!(" · pass {}, bound {}", pass + 1, replay.bounds()[pass]))
                    .unwrap_or_default();
                let place = prose!("Expansion {} of {}{pass}", thousands(number), thousands(replay.expansion_count()));
                (place, prose!("Expand {}", called(node)), self.looking_ahead(node, end))
            }
            None if number < replay.last_step() => ("Start".into(), self.first_title(), Prose::new()),
            None => {
                let title = match (replay.goal(), replay.result().outcome) {
                    (Some(goal), _) if replay.meeting().is_some() => prose!("The two sides meet at {}", called(goal)),
                    (Some(goal), _) if self.wording.rules.algorithm.takes_bound() => {
                        prose!("The last solution, {}, is the answer", called(goal))
                    }
                    (Some(goal), _) => prose!(
                        "{} is the goal",
                        if self.wording.description.name(replay.spelling(goal)).is_some() {
                            called(goal)
                        } else {
                            called(goal).capitalized()
                        }
                    ),
                    (None, Outcome::Limit(_)) => "The search is stopped".into(),
                    (None, _) => "No path was found".into(),
                };
                let one_way = self.wording.one_way.map(|counts| {
                    let [ours, theirs] = [replay.result().counts.expanded, counts.expanded];
                    prose!(
                        "That took {}, against {} from the start alone.",
                        counted(ours, "expansion"),
                        thousands(theirs)
                    )
                });
                ("End".into(), title, sentences([self.wording.ending_of(replay), one_way.unwrap_or_default()]))
            }
        };
        Step { place, title, events, why, remark }
    }

    fn first_title(&self) -> Prose {
        let words = &self.wording.words;
        if **words == Vocabulary::default() {
            "Open the start".into()
        } else {
            prose!("The start goes on the {}", words.open_list)
        }
    }

    fn mention(&self, node: NodeId) -> Prose {
        self.wording.mention(self.replay, node)
    }

    fn looking_ahead(&self, node: NodeId, end: usize) -> Prose {
        match self.replay.events().get(end) {
            Some(RecordedEvent::Goal(goal)) if self.wording.rules.goal_test == GoalTest::Generate => {
                prose!("{} is a goal, so the search ends before any further successor is made.", self.mention(*goal))
            }
            Some(RecordedEvent::Goal(_)) if !self.wording.rules.takes_goal() => Prose::new(),
            Some(&(RecordedEvent::Expand(next) | RecordedEvent::Discard(next, _) | RecordedEvent::Goal(next))) => {
                what_next(self.wording, self.replay, node, next, end)
            }
            Some(RecordedEvent::BackUp(_)) => Prose::new(),
            _ if self.lists.open().len() == 0 => prose!("The {} is now empty.", self.wording.words.open_list),
            _ => Prose::new(),
        }
    }

    /// `why` is the reason for taking the node that this step expands.
    fn narrated(&mut self, time: usize, why: &Prose) -> NarratedEvent {
        let (wording, replay) = (self.wording, self.replay);
        let event = replay.events()[time];
        let mut edge = Prose::new();
        let (sentence, card) = match event {
            RecordedEvent::Iteration(pass) => (self.new_pass(pass), None),
            RecordedEvent::Generate(made) => match wording.move_to(replay, &made) {
                Some(mut words) => {
                    edge = made.fate.node().map(|_| std::mem::take(&mut words.edge)).unwrap_or_default();
                    self.generated(&made, words)
                }
                None => self.root(&made),
            },
            RecordedEvent::Prune(node, reason) => (pruning::pruned(wording, replay, node, reason, time), None),
            RecordedEvent::Solution(node) => (pruning::solution(wording, replay, node, time), None),
            RecordedEvent::BackUp(node) => (pruning::backed_up(wording, replay, node, time), None),
            RecordedEvent::Expand(node) => (
                sentences([why.clone(), self.expanding(node)]),
                Some(self.taken_card(node, Tone::Expanding, "expanding")),
            ),
            RecordedEvent::Discard(node, Discard::Duplicate { earlier }) => (
                prose!(
                    "{} is taken, but its state was expanded as {}, so it is discarded.",
                    self.mention(node),
                    self.mention(earlier)
                ),
                None,
            ),
            RecordedEvent::Discard(node, Discard::Depth) => {
                let limit = if wording.rules.depth_limit.is_some() { "limit" } else { "bound" };
                (
                    prose!(
                        "{} is taken. It is not a goal and lies at the depth {limit}, so it is cut off.",
                        self.mention(node)
                    ),
                    None,
                )
            }
            RecordedEvent::Goal(node) => {
                let sentence = match wording.rules.goal_test {
                    GoalTest::Expand if !wording.rules.takes_goal() => {
                        pruning::why_over(wording, replay, &self.lists, node)
                    }
                    GoalTest::Expand => prose!(
                        "{} It passes the goal test, so it is not expanded.",
                        why_taken(wording, replay, &self.lists, node)
                    ),
                    GoalTest::Generate => {
                        prose!("It passed the goal test as it entered the {}.", wording.words.open_list)
                    }
                };
                (
                    sentence,
                    Some(self.taken_card(
                        node,
                        Tone::Path,
                        if replay.meeting().is_some() { "meeting" } else { "goal" },
                    )),
                )
            }
        };
        self.lists.advance_to(time + 1);
        let is_cheaper = matches!(
            event,
            RecordedEvent::Generate(Generation { fate: Fate::Improved { .. } | Fate::Reopened { .. }, .. })
        );
        match replay.offers_at(time + 1).last().filter(|offer| offer.event == time) {
            Some(offer) => {
                let sentence = sentences([sentence, pruning::offered(wording, replay, offer)]);
                NarratedEvent { event, sentence, card, edge, is_news: true }
            }
            None => NarratedEvent { event, sentence, card, edge, is_news: is_cheaper },
        }
    }

    /// What there is to say of a node that is being expanded, after why it was taken.
    fn expanding(&self, node: NodeId) -> Prose {
        let (wording, replay) = (self.wording, self.replay);
        let (description, spelling) = (&wording.description, replay.spelling(node));
        let limit = replay.limit_at(node, self.lists.time() + 1).map(|limit| prose!("Its limit is {limit}."));
        match (replay.node(node).side, wording.rules.goal_test) {
            (Some(Side::Backward), _) => "It is on the backward side, so the moves into it are followed back.".into(),
            (Some(Side::Forward), _) | (None, GoalTest::Generate) => description.ways_on(spelling),
            (None, GoalTest::Expand) => sentences([
                limit.unwrap_or_default(),
                description.why_not_goal(spelling),
                description.ways_on(spelling),
            ]),
        }
    }

    fn new_pass(&self, pass: usize) -> Prose {
        let reason = match (self.wording.outline.passes, pass) {
            (Passes::BoundedByF, 0) => "the start's f",
            (Passes::BoundedByF, _) => "the least f that was over the last bound",
            (Passes::BoundedByDepth, 0) => "the start's depth",
            (Passes::BoundedByDepth, _) => "one deeper than the last",
            (Passes::One | Passes::FallingBound | Passes::Recursive | Passes::BothEnds, _) => {
                unreachable!("a replay has passes only if its algorithm does")
            }
        };
        let opening = if pass > 0 {
            format!("The {} is empty, so both lists are cleared. ", self.wording.words.open_list)
        } else {
            String::new()
        };
        prose!(
            "{opening}{} begins with the bound {}, {reason}.",
            bold(prose!("Pass {}", pass + 1)),
            self.replay.bounds()[pass]
        )
    }

    fn card(&self, made: &Generation, scored: Scored, heading: Prose, tone: Tone, verdict: Prose) -> Card {
        let (wording, replay) = (self.wording, self.replay);
        let state = wording.state(replay, made.state);
        let from = made.parent.filter(|_| matches!(tone, Tone::Open | Tone::Dropped));
        let g = made.values.g;
        let mut lines = Vec::new();
        if !wording.description.counts_moves() {
            let before = from.map(|parent| replay.node(parent).values.g);
            lines.push(before.map_or_else(
                || prose!("g = {g}"),
                |before| prose!("g = {before} + {} =\u{a0}{g}", g.checked_sub(before).unwrap_or_default()),
            ));
        }
        lines.extend(wording.is_informed().then(|| wording.h_line(state, made.values.h)));
        lines.push(bold(wording.f_line(scored)));
        let picture = if self.draws_states {
            wording.description.picture(state, from.map(|parent| replay.spelling(parent)))
        } else {
            Picture::Name(Prose::new())
        };
        Card { tone, lines, verdict, ..Card::new(heading, picture) }
    }

    fn taken_card(&self, node: NodeId, tone: Tone, verdict: &str) -> Card {
        self.card(
            self.replay.node(node),
            Scored::at(self.replay, node, self.lists.time()),
            prose!("Node {}", Node(node)),
            tone,
            verdict.into(),
        )
    }

    fn root(&self, made: &Generation) -> (Prose, Option<Card>) {
        let scored = Scored::as_made(self.replay, made, self.lists.time());
        let Vocabulary { open_list, opened, .. } = &*self.wording.words;
        let node = Node(made.fate.node().unwrap_or_default());
        let (heading, what, side) = match made.side {
            None => ("Start", "The start", ""),
            Some(Side::Forward) => ("Start", "The start", "forward "),
            Some(Side::Backward) => ("Goal", "A goal", "backward "),
        };
        let sentence =
            prose!("{what} goes on the {side}{open_list} as {}, with {}.", node, self.wording.f_line(scored));
        (sentence, Some(self.card(made, scored, heading.into(), Tone::Open, prose!("{opened} as {}", node))))
    }

    fn generated(&self, made: &Generation, words: MoveWords) -> (Prose, Option<Card>) {
        let (wording, replay) = (self.wording, self.replay);
        let scored = Scored::as_made(replay, made, self.lists.time());
        let Vocabulary { open_list, opened, is_closed, .. } = &*wording.words;
        let (doing, g) = (&words.doing, made.values.g);
        let old_g = |earlier| replay.node(earlier).values.g;
        let (sentence, verdict) = match made.fate {
            Fate::Opened { node } => (
                prose!("{} gives {}, with {}.", doing, self.mention(node), wording.f_line(scored)),
                prose!("{opened} as {}", Node(node)),
            ),
            Fate::Improved { node, earlier } => (
                prose!(
                    "{} finds a cheaper path: g\u{a0}=\u{a0}{g}, against {} for {}. So {} replaces it on the \
                     {open_list}.",
                    doing,
                    old_g(earlier),
                    self.mention(earlier),
                    self.mention(node)
                ),
                prose!("{} replaces {}", Node(node), Node(earlier)),
            ),
            Fate::Reopened { node, earlier } => (
                prose!(
                    "{} finds a cheaper path: g\u{a0}=\u{a0}{g}, against {} for {}, which is {is_closed}. So its state \
                     is reopened as {}.",
                    doing,
                    old_g(earlier),
                    self.mention(earlier),
                    self.mention(node)
                ),
                prose!("{} reopens {}", Node(node), Node(earlier)),
            ),
            Fate::Duplicate { earlier } => {
                (prose!("{} {}", doing, self.why_dropped(made, earlier)), prose!("dropped: it is {}", Node(earlier)))
            }
            Fate::OverBound => {
                let bound = replay.bounds()[self.lists.pass().unwrap_or_default()];
                (
                    prose!(
                        "{} gives {}, over the bound of {bound}, so it is dropped.",
                        doing,
                        wording.f_value(made.values)
                    ),
                    "over the bound".into(),
                )
            }
        };
        (
            sentence,
            Some(self.card(
                made,
                scored,
                words.heading,
                if made.fate.node().is_some() { Tone::Open } else { Tone::Dropped },
                verdict,
            )),
        )
    }

    fn why_dropped(&self, made: &Generation, earlier: NodeId) -> Prose {
        let (g, old_g, node) = (made.values.g, self.replay.node(earlier).values.g, self.mention(earlier));
        let grandparent = made.parent.and_then(|parent| self.replay.node(parent).parent);
        match self.wording.rules.duplicates() {
            _ if grandparent == Some(earlier) => prose!("undoes the last move and repeats {}, so it is dropped.", node),
            Duplicates::Path => prose!("repeats {}, which is on its own path, so it is dropped.", node),
            Duplicates::Closed if g < old_g => prose!(
                "repeats {} more cheaply (g\u{a0}=\u{a0}{g}, against {old_g}), but that is {} and stays so: it \
                 is dropped.",
                node,
                self.wording.words.is_closed
            ),
            Duplicates::Seen if g < old_g => prose!(
                "repeats {} more cheaply (g\u{a0}=\u{a0}{g}, against {old_g}), but the first path wins: it is \
                 dropped.",
                node
            ),
            Duplicates::Explored => prose!("repeats {}, which has been expanded, so it is dropped.", node),
            // The last three drop nothing but an undone move, if that.
            Duplicates::Seen | Duplicates::Parent | Duplicates::Expanded | Duplicates::None => {
                prose!("repeats {}, so it is dropped.", node)
            }
            Duplicates::Reopen | Duplicates::Closed | Duplicates::Reached => {
                prose!("repeats {} and is no cheaper (g\u{a0}=\u{a0}{g}, against {old_g}), so it is dropped.", node)
            }
        }
    }
}
