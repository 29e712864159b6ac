//! The problems that have names.

use super::{GivenProblem, Source};
use crate::problems::tiles::{Board, NamedGoal, Shape};

/// Name, start and goal.
pub(crate) const BOARD_PRESETS: [(&str, &str, NamedGoal); 6] = [
    ("example", "_13425786", NamedGoal::Standard),
    ("easy", "1348627_5", NamedGoal::Spiral),
    ("medium", "281_43765", NamedGoal::Spiral),
    ("hard", "281463_75", NamedGoal::Spiral),
    ("worst", "5674_8321", NamedGoal::Spiral),
    ("fourteen", "83541627_", NamedGoal::Spiral),
];

/// Name and DOT.
pub(crate) const GRAPH_PRESETS: [(&str, &str); 4] = [
    ("romania", include_str!("../../examples/graphs/romania.dot")),
    ("overestimate", include_str!("../../examples/graphs/overestimate.dot")),
    ("reopening", include_str!("../../examples/graphs/reopening.dot")),
    ("early-goal", include_str!("../../examples/graphs/early-goal.dot")),
];

pub(crate) fn preset_names() -> impl Iterator<Item = &'static str> {
    BOARD_PRESETS.iter().map(|preset| preset.0).chain(GRAPH_PRESETS.iter().map(|preset| preset.0))
}

pub(crate) fn preset(name: &str) -> Option<Source> {
    let name = name.trim().to_lowercase();
    let posed = match BOARD_PRESETS.iter().find(|preset| preset.0 == name) {
        Some(&(_, start, goal)) => GivenProblem::Board {
            start: Board::from_spelling(start, Shape::EIGHT_PUZZLE)?,
            goal: goal.board(Shape::EIGHT_PUZZLE),
        },
        None => {
            GivenProblem::read(GRAPH_PRESETS.iter().find(|preset| preset.0 == name)?.1, None, &mut Vec::new()).ok()?
        }
    };
    Some(Source { name: Some(name), posed })
}
