//! The kinds of event that the page's script knows, and what each means.

use serde::Serialize;

use super::columns::Columns;
use crate::base::choice::Choice;
use crate::search::{Discard, Fate, Prune};
use crate::trace::{RecordedEvent, Replay};
use crate::typeset::figure::Tone;
use crate::views::narration::{LineRole, Wording};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum EventKind {
    Pass,
    Start,
    Opened,
    Improved,
    Reopened,
    Duplicate,
    OverBound,
    Expand,
    CutOff,
    Discard,
    Goal,
    OverWidth,
    NoBetter,
    NotBelowBound,
    Solution,
    BackUp,
    /// A back-up that leaves its node closed.
    DeadEnd,
    /// Not an event, but how a search ends that finds nothing.
    Failure,
}

/// What the script is told of a kind of event. `model/recording.js` describes the fields.
#[derive(Serialize)]
pub(super) struct Meaning {
    name: EventKind,
    lit: Vec<usize>,
    takes: bool,
    prunes: bool,
    tone: &'static str,
    word: &'static str,
    /// Empty if the event makes a successor, or begins a pass.
    deed: &'static str,
}

/// Adds each event's kind, as its place in the list that is returned.
pub(super) fn add_kinds(columns: &mut Columns, replay: &Replay) -> Vec<EventKind> {
    let mut kinds = vec![EventKind::Failure];
    let place = |kind| {
        kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
            kinds.push(kind);
            kinds.len() - 1
        })
    };
    columns.numbers("kind", (0..replay.events().len()).map(|index| EventKind::of(replay, index)).map(place));
    kinds
}

impl EventKind {
    fn of(replay: &Replay, index: usize) -> Self {
        match replay.events()[index] {
            RecordedEvent::Iteration(_) => Self::Pass,
            RecordedEvent::Generate(made) if made.parent.is_none() => Self::Start,
            RecordedEvent::Generate(made) => match made.fate {
                Fate::Opened { .. } => Self::Opened,
                Fate::Improved { .. } => Self::Improved,
                Fate::Reopened { .. } => Self::Reopened,
                Fate::Duplicate { .. } => Self::Duplicate,
                Fate::OverBound => Self::OverBound,
            },
            RecordedEvent::Expand(_) => Self::Expand,
            RecordedEvent::Discard(_, Discard::Depth) => Self::CutOff,
            RecordedEvent::Discard(_, Discard::Duplicate { .. }) => Self::Discard,
            RecordedEvent::Goal(_) => Self::Goal,
            RecordedEvent::Prune(_, Prune::Width) => Self::OverWidth,
            RecordedEvent::Prune(_, Prune::NoBetter) => Self::NoBetter,
            RecordedEvent::Prune(_, Prune::Bound) => Self::NotBelowBound,
            RecordedEvent::Solution(_) => Self::Solution,
            RecordedEvent::BackUp(_) if replay.f_in_event(index).is_infinite() => Self::DeadEnd,
            RecordedEvent::BackUp(_) => Self::BackUp,
        }
    }

    pub fn meaning(self, wording: &Wording<'_>, code: &[(LineRole, String)]) -> Meaning {
        let lit = (0..code.len()).filter(|&line| self.lines().contains(&code[line].0)).collect();
        let leaves = |tone: Tone, word, deed| Meaning {
            name: self,
            lit,
            takes: false,
            prunes: false,
            tone: tone.name(),
            word,
            deed,
        };
        match self {
            Self::Pass | Self::Failure => leaves(Tone::Plain, "", ""),
            Self::Start | Self::Opened | Self::Improved | Self::Reopened => leaves(Tone::Open, "", ""),
            Self::Duplicate | Self::OverBound => leaves(Tone::Dropped, "", ""),
            Self::Expand => Meaning { takes: true, ..leaves(Tone::Expanding, "", "Expanded") },
            Self::CutOff => Meaning { takes: true, ..leaves(Tone::Dropped, "cut off", "Cut off") },
            Self::Discard => Meaning { takes: true, ..leaves(Tone::Dropped, "discarded", "Discarded") },
            Self::Goal if wording.sides().len() > 1 => leaves(Tone::Path, "met", "Found to be the best meeting"),
            Self::Goal => {
                Meaning { takes: wording.rules.takes_goal(), ..leaves(Tone::Path, "goal", "Found to be the goal") }
            }
            Self::OverWidth | Self::NoBetter | Self::NotBelowBound => {
                Meaning { prunes: true, ..leaves(Tone::Dropped, "pruned", "Pruned") }
            }
            Self::Solution => Meaning { takes: true, ..leaves(Tone::Path, "solution", "Taken as a solution") },
            Self::BackUp => leaves(Tone::Open, "backed up", "Backed up"),
            Self::DeadEnd => leaves(Tone::Closed, "dead end", "Found to be a dead end"),
        }
    }

    /// The lines of pseudo-code that it runs.
    fn lines(self) -> &'static [LineRole] {
        match self {
            Self::Pass => &[LineRole::Pass],
            Self::Start => &[LineRole::Start],
            Self::Opened => &[LineRole::Successors, LineRole::Open],
            Self::Improved | Self::Reopened => &[LineRole::Successors, LineRole::Replace],
            Self::Duplicate => &[LineRole::Successors, LineRole::Drop],
            Self::OverBound => &[LineRole::Successors, LineRole::OverBound],
            Self::Expand => &[LineRole::Take],
            Self::CutOff => &[LineRole::CutOff],
            Self::Discard => &[LineRole::Skip],
            Self::Goal => &[LineRole::Goal],
            Self::Solution => &[LineRole::Solution],
            Self::OverWidth | Self::NotBelowBound => &[LineRole::Prune],
            Self::NoBetter => &[LineRole::NoBetter],
            Self::BackUp | Self::DeadEnd => &[LineRole::BackUp],
            Self::Failure => &[LineRole::Fail],
        }
    }
}
