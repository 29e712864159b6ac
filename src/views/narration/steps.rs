//! Tells a search step by step: the start, each expansion, and the end.

use foldhash::HashMap;

use super::card_lines::CardLines;
use super::choosing::{what_next, why_taken};
use super::successor::{Mention, SuccessorFacts};
use super::{Passes, Scored, Wording, pruning};
use crate::base::words::{counted, thousands};
use crate::problems::course::Vocabulary;
use crate::search::{Discard, Fate, GoalTest, NodeId, Outcome, Side};
use crate::trace::{Generation, Playback, RecordedEvent, Replay, StateId};
use crate::typeset::document::Card;
use crate::typeset::figure::{Picture, Tone};
use crate::typeset::prose::{Node, Prose, blank_nodes, bold, prose, sentences};

/// An expansion, with whatever discards and new passes led up to it.
pub(crate) struct Step {
    /// `Expansion 3 of 4`.
    pub place: Prose,
    pub title: Prose,
    pub events: Vec<NarratedEvent>,
    /// Which of the events is the expansion or the goal.
    pub main: Option<usize>,
    /// `Then (4) is taken.`, if other events come before that. Without it, "it" would seem to mean their node.
    pub taking: Prose,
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
    /// If it has no words of its own: how many back its words are, among the successors that have them.
    pub shares_words: Option<usize>,
}

/// Walks through a replay, and puts each step into words.
pub(crate) struct Narrator<'a> {
    wording: &'a Wording<'a>,
    replay: &'a Replay,
    lists: Playback<'a>,
    is_for_page: bool,
    /// If words may be shared: the facts of each successor that has been told, and its place among them.
    told: Option<HashMap<SuccessorFacts<'a>, usize>>,
}

impl<'a> Narrator<'a> {
    /// Words are shared only within each run of so many steps, so the runs can be told by different narrators.
    pub const SHARING_STEPS: usize = 4096;

    pub fn new(wording: &'a Wording<'a>, replay: &'a Replay) -> Self {
        Self { wording, replay, lists: Playback::new(replay), is_for_page: false, told: None }
    }

    /// A page's script draws the states, and fills in a successor's node numbers. So the cards have empty pictures,
    /// and successors that differ only in those numbers share their words.
    pub fn for_page(wording: &'a Wording<'a>, replay: &'a Replay) -> Self {
        // A name, or a path that is offered, makes the words for a successor its own.
        let may_share = !wording.description.has_names() && wording.sides().len() == 1;
        Self { is_for_page: true, told: may_share.then(HashMap::default), ..Self::new(wording, replay) }
    }

    /// As they stand after the last step told.
    pub fn lists(&self) -> &Playback<'a> {
        &self.lists
    }

    /// Steps must be asked for in rising order, but may be skipped.
    pub fn step(&mut self, number: usize) -> Step {
        let replay = self.replay;
        if number.is_multiple_of(Self::SHARING_STEPS) {
            self.told.iter_mut().for_each(HashMap::clear);
        }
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
        let has_names = self.wording.description.has_names();
        let called = |node| if has_names { self.mention(node) } else { prose!("node {}", Node(node)) };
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
                    (Some(goal), _) => {
                        prose!("{} is the goal", if has_names { called(goal) } else { called(goal).capitalized() })
                    }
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
        let main =
            events.iter().position(|told| matches!(told.event, RecordedEvent::Expand(_) | RecordedEvent::Goal(_)));
        let taking = main.filter(|&main| main > 0).map(|main| self.taking(events[main].event)).unwrap_or_default();
        Step { place, title, events, main, taking, why, remark }
    }

    fn taking(&self, main: RecordedEvent) -> Prose {
        match main {
            RecordedEvent::Goal(_) if !self.wording.rules.takes_goal() => Prose::new(),
            RecordedEvent::Expand(node) | RecordedEvent::Goal(node) => prose!("Then {} is taken.", self.mention(node)),
            _ => Prose::new(),
        }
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
        let is_news = matches!(
            event,
            RecordedEvent::Generate(Generation { fate: Fate::Improved { .. } | Fate::Reopened { .. }, .. })
        );
        let (sentence, edge) = Default::default();
        let mut narrated = NarratedEvent { event, sentence, card: None, edge, is_news, shares_words: None };
        if let RecordedEvent::Generate(made) = &event
            && let Some(facts) = SuccessorFacts::of(wording, replay, &self.lists, made)
        {
            self.tell_successor(made, facts, &mut narrated);
        } else {
            (narrated.sentence, narrated.card) = self.words_for(time, why);
        }
        self.lists.advance_to(time + 1);
        if let Some(offer) = replay.offers_at(time + 1).last().filter(|offer| offer.event == time) {
            narrated.sentence = sentences([narrated.sentence, pruning::offered(wording, replay, offer)]);
            narrated.is_news = true;
        }
        narrated
    }

    /// For any event but a successor.
    fn words_for(&self, time: usize, why: &Prose) -> (Prose, Option<Card>) {
        let (wording, replay) = (self.wording, self.replay);
        match replay.events()[time] {
            RecordedEvent::Iteration(pass) => (self.new_pass(pass), None),
            RecordedEvent::Generate(made) => self.root(&made),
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

    fn picture(&self, state: StateId, parent: Option<NodeId>) -> Picture {
        if self.is_for_page {
            return Picture::Name(Prose::new());
        }
        let from = parent.map(|parent| self.replay.spelling(parent));
        self.wording.description.picture(self.wording.state(self.replay, state), from)
    }

    /// A card that does not show how its node was reached.
    fn card(&self, made: &Generation, scored: Scored, heading: Prose, tone: Tone, verdict: Prose) -> Card {
        let lines = CardLines::new(self.wording, self.replay, made.state, scored, None).written(self.wording);
        Card { tone, lines, verdict, ..Card::new(heading, self.picture(made.state, None)) }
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

    /// Gives `narrated` the words for this successor, unless it can share those of an earlier one.
    fn tell_successor(&mut self, made: &Generation, facts: SuccessorFacts<'a>, narrated: &mut NarratedEvent) {
        let (wording, replay) = (self.wording, self.replay);
        if let Some(told) = &self.told
            && let Some(place) = told.get(&facts)
        {
            narrated.shares_words = Some(told.len() - place);
            return;
        }
        let mention = |node: Option<NodeId>, blank: Prose| {
            node.map_or_else(Mention::default, |node| {
                let number = if self.is_for_page { blank } else { Node(node).into() };
                Mention { in_full: wording.mention_as(replay, node, number.clone()), number }
            })
        };
        let [own, earlier] = blank_nodes();
        let mentions = [mention(made.fate.node(), own), mention(made.fate.earlier(), earlier)];
        let (sentence, card) = facts.told(wording, &mentions, self.picture(made.state, made.parent));
        (narrated.sentence, narrated.card, narrated.edge) = (sentence, Some(card), facts.edge());
        if let Some(told) = &mut self.told {
            told.insert(facts, told.len());
        }
    }
}
