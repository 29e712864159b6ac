//! A heuristic's faults, and the marks that show them on any kind of problem.

use super::canvas::{Legend, LegendEntry};
use crate::search::Cost;
use crate::typeset::figure::{Figure, Ink, Mark, Point, Stroke};

pub(super) const INCONSISTENT_MOVE: Stroke = Stroke { ink: Ink::Expanding, width: 2.6, dashed: true };
pub(super) const PROOF: Stroke = Stroke { ink: Ink::Path, width: 3.2, dashed: false };

/// A heuristic's faults on a whole problem. States are given by their spellings.
pub(crate) struct Faults<'a> {
    /// Every state.
    pub states: Vec<TestedState<'a>>,
    /// The ends and the cost of each move along which h falls by more than that cost.
    pub moves: Vec<(&'a str, &'a str, Cost)>,
    /// A cheapest path from an overestimated state.
    pub proof: Vec<&'a str>,
}

pub(crate) struct TestedState<'a> {
    pub spelling: &'a str,
    pub h: Cost,
    pub distance: Option<Cost>,
    pub is_overestimated: bool,
}

impl Faults<'_> {
    pub fn overestimated(&self) -> impl Iterator<Item = &str> {
        self.states.iter().filter(|state| state.is_overestimated).map(|state| state.spelling)
    }
}

pub(super) fn overestimated_box(at: Point, size: Point, radius: f32, outline: f32) -> Mark {
    Mark::Box { at, size, radius, fill: Some(Ink::Tint), stroke: Some(Stroke::solid(Ink::Expanding, outline)) }
}

/// `move_sample` is how the picture shows an inconsistent move.
pub(super) fn legend(faults: &Faults<'_>, move_sample: impl FnOnce(&mut Figure)) -> Legend {
    let mut entries = Vec::new();
    entries.extend(faults.overestimated().next().map(|_| {
        let mark = overestimated_box([1.0; 2], [14.0; 2], 3.0, 2.0);
        LegendEntry::new("h is above the true distance", LegendEntry::SIDE, |sample| sample.marks.push(mark))
    }));
    entries.extend(faults.moves.first().map(|_| LegendEntry::new("h falls by more than the cost", 24.0, move_sample)));
    entries.extend(faults.proof.first().filter(|_| faults.proof.len() > 1).map(|start| {
        let meaning = format!("a cheapest path from {start}");
        LegendEntry::new(meaning, 24.0, |sample| sample.line([0.0, 8.0], [24.0, 8.0], PROOF))
    }));
    Legend(entries)
}
