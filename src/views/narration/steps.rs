//! Tells a search step by step: the start, each expansion, and the end.

use super::Voice;
use super::choosing::{what_next, why_taken};
use crate::base::words::{capitalized, counted, thousands};
use crate::search::{Algorithm, Discard, Duplicates, Fate, GoalTest, Limit, NodeId, Outcome};
use crate::setup::Answer;
use crate::trace::{Generation, Moment, Playback, Replay};
use crate::typeset::document::{Block, Card};
use crate::typeset::figure::Tone;
use crate::typeset::prose::{Node, Prose, bold, sentences};

/// An expansion, with whatever discards and new passes led up to it.
pub(crate) struct Step {
    /// `Expansion 3 of 4`.
    pub place: String,
    pub title: Prose,
    pub beats: Vec<Beat>,
    pub remark: Prose,
}

/// One event, told.
pub(crate) struct Beat {
    pub moment: Moment,
    pub sentence: Prose,
    pub card: Option<Card>,
}

impl Beat {
    /// A cheaper path has replaced or reopened a node.
    pub fn is_news(&self) -> bool {
        matches!(self.moment, Moment::Generate(Generation { fate: Fate::Improved { .. } | Fate::Reopened { .. }, .. }))
    }
}

pub(crate) struct Narrator<'a> {
    voice: &'a Voice<'a>,
    replay: &'a Replay,
    lists: Playback<'a>,
}

impl<'a> Narrator<'a> {
    pub fn new(voice: &'a Voice<'a>, replay: &'a Replay) -> Self {
        Self { voice, replay, lists: Playback::new(replay) }
    }

    /// As they stand after the last step told.
    pub fn lists(&self) -> &Playback<'a> {
        &self.lists
    }

    /// Steps must be asked for in rising order, but may be skipped.
    pub fn step(&mut self, number: usize) -> Step {
        let replay = self.replay;
        self.lists.advance_to(replay.time_before(number));
        let end = replay.time_after(number);
        let beats: Vec<Beat> = (self.lists.time()..end).map(|time| self.beat(time)).collect();
        let expanded =
            beats.iter().find_map(|beat| if let Moment::Expand(node) = beat.moment { Some(node) } else { None });
        let called = |node| {
            self.voice
                .subject
                .name(replay.spelling(node))
                .map_or_else(|| format!("node {}", Node(node)), |_| self.mention(node))
        };
        let (place, title, remark) = match expanded {
            Some(node) => {
                let pass = self
                    .lists
                    .pass()
                    .map(|pass| format!(" · pass {}, bound {}", pass + 1, replay.bounds()[pass]))
                    .unwrap_or_default();
                let place = format!("Expansion {} of {}{pass}", thousands(number), thousands(replay.expansion_count()));
                (place, format!("Expand {}", called(node)), self.looking_ahead(node, end))
            }
            None if number < replay.last_step() => ("Start".into(), "Open the start".into(), Prose::new()),
            None => {
                let title = match (replay.goal(), replay.answer().outcome) {
                    (Some(goal), _) => format!(
                        "{} is the goal",
                        if self.voice.subject.name("").is_some() { called(goal) } else { capitalized(&called(goal)) }
                    ),
                    (None, Outcome::Limit(_)) => "The search is stopped".into(),
                    (None, _) => "No path was found".into(),
                };
                ("End".into(), title, self.voice.ending(replay.answer()))
            }
        };
        Step { place, title, beats, remark }
    }

    fn mention(&self, node: NodeId) -> Prose {
        self.voice.mention(self.replay, node)
    }

    fn looking_ahead(&self, node: NodeId, end: usize) -> Prose {
        match self.replay.moments().get(end) {
            Some(Moment::Goal(goal)) if self.voice.rules.goal_test == GoalTest::Generate => {
                format!("{} is a goal, so the search ends before any further successor is made.", self.mention(*goal))
            }
            Some(&(Moment::Expand(next) | Moment::Discard(next, _) | Moment::Goal(next))) => {
                what_next(self.voice, self.replay, node, next)
            }
            _ if self.lists.open().len() == 0 => "The open list is now empty.".into(),
            _ => Prose::new(),
        }
    }

    fn beat(&mut self, time: usize) -> Beat {
        let (voice, replay) = (self.voice, self.replay);
        let moment = replay.moments()[time];
        let why = |node| why_taken(voice, replay, &self.lists, node);
        let (sentence, card) = match moment {
            Moment::Iteration(pass) => (self.new_pass(pass), None),
            Moment::Generate(made) => self.generated(&made),
            Moment::Expand(node) => {
                let spelling = replay.spelling(node);
                let test = if voice.rules.goal_test == GoalTest::Expand {
                    voice.subject.why_not_goal(spelling)
                } else {
                    Prose::new()
                };
                (
                    sentences([why(node), test, voice.subject.ways_on(spelling)]),
                    Some(self.taken_card(node, Tone::Expanding, "expanding")),
                )
            }
            Moment::Discard(node, Discard::Duplicate { earlier }) => (
                format!(
                    "{} is taken, but its state was expanded as {}, so it is discarded.",
                    self.mention(node),
                    Node(earlier)
                ),
                None,
            ),
            Moment::Discard(node, Discard::Depth) => {
                let limit = if voice.rules.algorithm.deepens() { "bound" } else { "limit" };
                (
                    format!(
                        "{} is taken. It is not a goal and lies at the depth {limit}, so it is cut off.",
                        self.mention(node)
                    ),
                    None,
                )
            }
            Moment::Goal(node) => {
                let sentence = match voice.rules.goal_test {
                    GoalTest::Expand => why(node) + " It passes the goal test, so it is not expanded.",
                    GoalTest::Generate => "It passed the goal test as it entered the open list.".into(),
                };
                (sentence, Some(self.taken_card(node, Tone::Path, "goal")))
            }
        };
        self.lists.advance_to(time + 1);
        Beat { moment, sentence, card }
    }

    fn new_pass(&self, pass: usize) -> Prose {
        let reason = match (self.voice.rules.algorithm, pass) {
            (Algorithm::IdaStar, 0) => "the start's f",
            (Algorithm::IdaStar, _) => "the least f that was over the last bound",
            (_, 0) => "the start's depth",
            _ => "one deeper than the last",
        };
        let opening = if pass > 0 { "The open list is empty, so both lists are cleared. " } else { "" };
        format!(
            "{opening}{} begins with the bound {}, {reason}.",
            bold(format!("Pass {}", pass + 1)),
            self.replay.bounds()[pass]
        )
    }

    fn card(&self, made: &Generation, heading: Prose, tone: Tone, verdict: Prose) -> Card {
        let (voice, replay) = (self.voice, self.replay);
        let state = voice.state(replay, made.state);
        let from = made.parent.filter(|_| matches!(tone, Tone::Open | Tone::Dropped));
        let g = made.values.g;
        let mut lines = Vec::new();
        if !voice.subject.counts_moves() {
            let before = from.map(|parent| replay.node(parent).values.g);
            lines.push(before.map_or_else(
                || format!("g = {g}"),
                |before| format!("g = {before} + {} =\u{a0}{g}", g.checked_sub(before).unwrap_or_default()),
            ));
        }
        lines.extend(voice.is_informed().then(|| voice.h_line(state, made.values.h)));
        lines.push(bold(voice.f_line(made.values)));
        Card {
            tone,
            lines,
            verdict,
            ..Card::new(heading, voice.subject.picture(state, from.map(|parent| replay.spelling(parent))))
        }
    }

    fn taken_card(&self, node: NodeId, tone: Tone, verdict: &str) -> Card {
        self.card(self.replay.node(node), format!("Node {}", Node(node)), tone, verdict.into())
    }

    fn generated(&self, made: &Generation) -> (Prose, Option<Card>) {
        let (voice, replay) = (self.voice, self.replay);
        let Some(words) = voice.move_to(replay, made) else {
            let node = Node(made.fate.node().unwrap_or_default());
            let sentence = format!("The start goes on the open list as {node}, with {}.", voice.f_line(made.values));
            return (sentence, Some(self.card(made, "Start".into(), Tone::Open, format!("opened as {node}"))));
        };
        let (doing, g) = (&words.doing, made.values.g);
        let old_g = |earlier| replay.node(earlier).values.g;
        let (sentence, verdict) = match made.fate {
            Fate::Opened { node } => (
                format!("{doing} gives {}, with {}.", Node(node), voice.f_line(made.values)),
                format!("opened as {}", Node(node)),
            ),
            Fate::Improved { node, earlier } => (
                format!(
                    "{doing} finds a cheaper path: g\u{a0}=\u{a0}{g}, against {} for {}. So {} replaces it on the open \
                     list.",
                    old_g(earlier),
                    Node(earlier),
                    Node(node)
                ),
                format!("{} replaces {}", Node(node), Node(earlier)),
            ),
            Fate::Reopened { node, earlier } => (
                format!(
                    "{doing} finds a cheaper path: g\u{a0}=\u{a0}{g}, against {} for {}, which is closed. So its state \
                     is reopened as {}.",
                    old_g(earlier),
                    Node(earlier),
                    Node(node)
                ),
                format!("{} reopens {}", Node(node), Node(earlier)),
            ),
            Fate::Duplicate { earlier } => {
                (format!("{doing} {}", self.why_dropped(made, earlier)), format!("dropped: it is {}", Node(earlier)))
            }
            Fate::OverBound => {
                let bound = replay.bounds()[self.lists.pass().unwrap_or_default()];
                (
                    format!(
                        "{doing} gives {}, over the bound of {bound}, so it is dropped.",
                        voice.f_value(made.values)
                    ),
                    "over the bound".into(),
                )
            }
        };
        (
            sentence,
            Some(self.card(
                made,
                words.heading,
                if made.fate.node().is_some() { Tone::Open } else { Tone::Dropped },
                verdict,
            )),
        )
    }

    fn why_dropped(&self, made: &Generation, earlier: NodeId) -> Prose {
        let (g, old_g, node) = (made.values.g, self.replay.node(earlier).values.g, Node(earlier));
        let grandparent = made.parent.and_then(|parent| self.replay.node(parent).parent);
        match self.voice.rules.duplicates() {
            _ if grandparent == Some(earlier) => format!("undoes the last move and repeats {node}, so it is dropped."),
            Duplicates::Path => format!("repeats {node}, which is on its own path, so it is dropped."),
            Duplicates::Closed if g < old_g => format!(
                "repeats {node} more cheaply (g\u{a0}=\u{a0}{g}, against {old_g}), but that is closed and stays so: it \
                 is dropped."
            ),
            _ if g < old_g => format!(
                "repeats {node} more cheaply (g\u{a0}=\u{a0}{g}, against {old_g}), but the first path wins: it is \
                 dropped."
            ),
            Duplicates::Seen => format!("repeats {node}, so it is dropped."),
            _ => format!("repeats {node} and is no cheaper (g\u{a0}=\u{a0}{g}, against {old_g}), so it is dropped."),
        }
    }
}

impl Voice<'_> {
    /// Why nothing was found, and what to try, for a message.
    pub fn failure(&self, answer: &Answer) -> Prose {
        let remedies = if answer.outcome == Outcome::Unsolvable { self.subject.why_unsolvable() } else { Vec::new() };
        let remedy =
            remedies.into_iter().find_map(|block| if let Block::Note(text) = block { Some(text) } else { None });
        sentences([self.ending(answer)].into_iter().chain(remedy))
    }

    /// How the search ended, in a sentence.
    pub fn ending(&self, answer: &Answer) -> Prose {
        match (&answer.solution, answer.outcome) {
            (Some(solution), _) if solution.moves.is_empty() => {
                format!("The start is already a goal: {}.", bold("0 moves"))
            }
            (Some(solution), _) => format!("Solved in {}.", bold(self.length(solution.moves.len(), solution.cost))),
            (_, Outcome::Unsolvable) => "The board cannot reach this goal.".into(),
            (_, Outcome::Cutoff) => "No goal lies within the depth limit. There may be one deeper down.".into(),
            (_, Outcome::Limit(Limit::Expansions)) => format!(
                "The search was stopped after {}, as asked, with no goal found.",
                counted(answer.counts.expanded, "expansion")
            ),
            (_, Outcome::Limit(_)) => {
                format!("A safety limit stopped the search after {}.", counted(answer.counts.expanded, "expansion"))
            }
            _ => "The open list ran empty: no goal can be reached from the start.".into(),
        }
    }
}
