//! The numbers that are written in a cell, as far as it has room for them.

use std::fmt::Display;

use super::SMALL;
use super::scene::Scene;
use crate::problems::canvas::{ReachedState, Snapshot};
use crate::typeset::figure::{Figure, Ink, Point, TextStyle, Tone};

const LEAST_FOR_ONE_LINE: f32 = 24.0;
const LEAST_FOR_THREE_LINES: f32 = 48.0;
/// What a cell's outline and the gap around it take of its width.
const MARGINS: f32 = 9.0;

/// Which numbers the cells of a drawing have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Numbers {
    /// At the top.
    order: bool,
    /// In the middle: the one that ranks a node.
    main: bool,
    /// At the bottom: the others, with this between them.
    others: Option<&'static str>,
}

/// To one decimal place, unless it is whole.
pub(super) fn rounded(number: impl Display) -> String {
    let exact = number.to_string();
    exact.parse::<f64>().ok().filter(|_| exact.contains('.')).map_or(exact, |number| format!("{number:.1}"))
}

impl Numbers {
    pub const NONE: Self = Self { order: false, main: false, others: None };

    pub fn that_fit(scene: &Scene<'_>, pitch: f32) -> Self {
        if pitch < LEAST_FOR_ONE_LINE || scene.snapshot.states.is_empty() {
            return Self::NONE;
        }
        let Snapshot { titles, shows_order, .. } = scene.snapshot;
        let adds_up = |(_, state): (_, &ReachedState<'_>)| state.numbers[0].plus(state.numbers[1]) == state.numbers[2];
        let between = if titles.len() == 3 && scene.reached().all(adds_up) { "+" } else { ", " };
        let all = Self { order: *shows_order, main: !titles.is_empty(), others: (titles.len() > 1).then_some(between) };
        let one = Self { order: all.order && !all.main, others: None, ..all };
        let fits = |numbers: &Self| {
            let mut lines = scene.reached().flat_map(|(_, state)| numbers.lines(scene.snapshot, state, pitch));
            lines.all(|(text, style)| style.width(&text) <= pitch - MARGINS)
        };
        let tall = [all, Self { others: None, ..all }].into_iter().filter(|_| pitch >= LEAST_FOR_THREE_LINES);
        tall.chain([one]).find(fits).unwrap_or(Self::NONE)
    }

    pub fn are_shown(self) -> bool {
        self != Self::NONE
    }

    fn lines(self, snapshot: &Snapshot<'_>, state: &ReachedState<'_>, pitch: f32) -> Vec<(String, TextStyle)> {
        let ink = if state.tone == Tone::Dropped { Ink::Muted } else { Ink::Text };
        let large = TextStyle::new(if pitch >= LEAST_FOR_THREE_LINES { 15.0 } else { SMALL.size }).bold().inked(ink);
        let (main, others) = state.numbers[..snapshot.titles.len()].split_last().unzip();
        let order = state.order.map(|order| order.to_string()).unwrap_or_default();
        let others = self
            .others
            .zip(others)
            .map(|(between, others)| others.iter().map(|&number| rounded(number)).collect::<Vec<_>>().join(between));
        let lines = [
            self.order.then(|| (order, if self.main { SMALL.inked(Ink::Closed) } else { large })),
            main.filter(|_| self.main).map(|&main| (rounded(main), large)),
            others.map(|others| (others, SMALL.inked(ink))),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn write(
        self,
        figure: &mut Figure,
        snapshot: &Snapshot<'_>,
        state: &ReachedState<'_>,
        centre: Point,
        pitch: f32,
    ) {
        const LINE: f32 = 13.5;
        let lines = self.lines(snapshot, state, pitch);
        let first = centre[1] - (lines.len() as f32 - 1.0) * LINE / 2.0;
        for (number, (text, style)) in lines.into_iter().enumerate().filter(|(_, (text, _))| !text.is_empty()) {
            figure.text([centre[0], first + number as f32 * LINE], text, style.centred());
        }
    }

    /// For the legend.
    pub fn meaning(self, scene: &Scene<'_>) -> Option<String> {
        let titles = &scene.snapshot.titles;
        let (main, others) = titles.split_last().unzip();
        let lines = [
            self.order.then(|| "order of expansion".into()),
            main.filter(|_| self.main).map(ToString::to_string),
            self.others.zip(others).map(|(between, others)| others.join(if between == "+" { " + " } else { " and " })),
        ];
        let is_rounded = |(_, state): (_, &ReachedState<'_>)| {
            state.numbers[..titles.len()].iter().any(|&number| rounded(number) != number.to_string())
        };
        let rounding =
            if self.main && scene.reached().any(is_rounded) { " (rounded to one decimal place)" } else { "" };
        match &lines.into_iter().flatten().collect::<Vec<String>>()[..] {
            [] => None,
            [only] => Some(format!("the number in a reached cell is its {only}{rounding}")),
            lines => Some(format!("in a cell, from the top: {}{rounding}", lines.join("; "))),
        }
    }
}
