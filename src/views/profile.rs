//! The whole of a search at a glance: f and the open list over time, and the counts by g and h.

use super::narration::Wording;
use crate::search::Values;
use crate::trace::{Playback, RecordedEvent, Replay};
use crate::typeset::chart::{Chart, Frame, HeatChart, LineChart, Series};
use crate::typeset::figure::Point;
use crate::typeset::prose::Prose;

/// A curve keeps the lowest and the highest point of this many stretches.
const STRETCHES: usize = 160;

/// Three charts of one search.
pub(crate) struct Profile {
    pub f: Chart,
    pub open: Chart,
    /// Its points are the expansions, in order.
    pub by_g_and_h: HeatChart,
}

impl Profile {
    /// `sizes` are those of a curve's chart and of the grid's; `style` picks the curves' colour.
    pub fn new(wording: &Wording<'_>, replay: &Replay, sizes: [Point; 2], style: usize) -> Self {
        let expanded = replay.events().iter().filter_map(|event| {
            if let RecordedEvent::Expand(node) = event { Some(replay.node(*node).values) } else { None }
        });
        let expanded: Vec<Values> = expanded.collect();
        let mut lists = Playback::new(replay);
        let open = (1..=expanded.len()).map(|step| {
            lists.advance_to(replay.time_after(step));
            lists.open().len() as f64
        });
        let frame = |title: &str, x_title: &str, y_title: &str, size| Frame {
            title: title.into(),
            subtitle: Prose::new(),
            x_title: x_title.into(),
            y_title: y_title.into(),
            size,
        };
        let curve = |title: &str, y_title: &str, values: Vec<f64>, counts| {
            let series =
                vec![Series { name: String::new(), style, points: thinned(&values), last_label: String::new() }];
            LineChart { frame: frame(title, "expansion", y_title, sizes[0]), series, counts, may_be_log: false }.draw()
        };
        let f = if wording.goes_by_depth() {
            curve(
                "Depth of the node expanded",
                "depth",
                expanded.iter().map(|values| values.depth.into()).collect(),
                false,
            )
        } else {
            curve(
                "f of the node expanded",
                "f",
                expanded.iter().map(|&values| wording.rules.f(values).to_f64()).collect(),
                false,
            )
        };
        let points: Vec<(f64, f64)> = expanded.iter().map(|values| (values.g.to_f64(), values.h.to_f64())).collect();
        let title = if wording.is_informed() { "Nodes expanded, by g and h" } else { "Nodes expanded, by g" };
        Self {
            f,
            open: curve("Size of the open list", "nodes", open.collect(), true),
            by_g_and_h: HeatChart::draw(frame(title, "g", "h", sizes[1]), &points),
        }
    }
}

fn thinned(values: &[f64]) -> Vec<(f64, f64)> {
    let points: Vec<(f64, f64)> = (1_u32..).map(f64::from).zip(values.iter().copied()).collect();
    let by_height = |one: &&(f64, f64), other: &&(f64, f64)| one.1.total_cmp(&other.1);
    let extremes = points
        .chunks(points.len().div_ceil(STRETCHES).max(1))
        .flat_map(|stretch| [stretch.iter().min_by(by_height), stretch.iter().max_by(by_height)]);
    let mut kept: Vec<(f64, f64)> = extremes.chain([points.first(), points.last()]).flatten().copied().collect();
    kept.sort_by(|one, other| one.0.total_cmp(&other.0));
    kept.dedup();
    kept
}
