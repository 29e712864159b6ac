//! The open list, as a row of small boxes.

use crate::base::words::{capitalized, thousands};
use crate::search::{NodeId, Side};
use crate::trace::{Playback, Replay};
use crate::typeset::figure::{Anchor, Figure, Ink, SMALLEST_TYPE, TextStyle, Tone};
use crate::typeset::prose::{harmless, plain};
use crate::views::narration::{Scored, Wording};

pub(super) const HEIGHT: f32 = 22.0;
const GAP: f32 = 7.0;
const WORDS: TextStyle = TextStyle::new(SMALLEST_TYPE + 1.0);
/// For `+1,234 more`.
const ROOM_FOR_MORE: f32 = 84.0;

/// What kind of slide the list is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    Start,
    AfterStep,
    /// The nodes stand in the order that they were made, which gives no answer away.
    Question,
}

/// A row for each side, with as many of the first in rank as fit.
pub(super) fn open_lists(
    wording: &Wording<'_>,
    replay: &Replay,
    lists: &Playback<'_>,
    width: f32,
    moment: Moment,
) -> Figure {
    let row = |side: Option<Side>| {
        let name = capitalized(&harmless(&wording.words.open_list));
        let side_name = side.map(|side| format!(", {side}")).unwrap_or_default();
        let when = if moment == Moment::AfterStep && side.is_none() { " afterwards" } else { "" };
        let title = words(&format!("{name}{side_name}{when}"), WORDS.bold().inked(Ink::Open));
        let (count, mut left) = (lists.open_on(side).len(), width - title.width);
        let mut shown: Vec<(NodeId, Figure)> = Vec::new();
        for node in lists.open_on(side) {
            let entry = entry(wording, replay, node, lists.time());
            left -= entry.width + GAP;
            if left < if shown.len() + 1 == count { 0.0 } else { ROOM_FOR_MORE } {
                break;
            }
            shown.push((node, entry));
        }
        if moment == Moment::Question {
            shown.sort_by_key(|(node, _)| *node);
        }
        let rest = match count - shown.len() {
            _ if count == 0 => "empty".into(),
            0 => String::new(),
            more => format!("+{} more", thousands(more)),
        };
        let entries = shown.into_iter().map(|(_, entry)| entry);
        Figure::row([title].into_iter().chain(entries).chain([words(&rest, WORDS.inked(Ink::Muted))]), GAP)
    };
    let mut rows = Figure::new(width, 0.0);
    wording.sides().iter().for_each(|&side| rows.append(3.0, row(side), Anchor::Start));
    rows
}

fn words(text: &str, style: TextStyle) -> Figure {
    let mut figure = Figure::new(style.width(text) + 2.0, HEIGHT);
    figure.text([0.0, HEIGHT / 2.0], text, style);
    figure
}

fn entry(wording: &Wording<'_>, replay: &Replay, node: NodeId, time: usize) -> Figure {
    let name = words(&plain(&wording.mention(replay, node).shortened(32)), WORDS.bold());
    let text = Figure::row([name, words(&wording.f_value(Scored::at(replay, node, time)), WORDS)], 3.0);
    let mut figure = Figure::new(text.width + 10.0, HEIGHT);
    figure.frame([0.0; 2], [figure.width, HEIGHT], 5.0, Tone::Open.outline());
    figure.place([6.0, 0.0], text);
    figure
}
