//! The whole of a search at a glance: f and the open list over time, and the counts by g and h.

use super::narration::{Formula, Wording};
use crate::search::{Cost, NodeId, Score, Side};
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

/// The styles of the curves that stand beside a search's own.
const BACKWARD_STYLE: usize = 3;
const BOUND_STYLE: usize = 4;

/// A value for each expansion; where there is none, it is not finite.
struct Curve {
    name: &'static str,
    style: usize,
    values: Vec<f64>,
}

impl Profile {
    /// `sizes` are those of a curve's chart and of the grid's; `style` picks the curves' colour.
    pub fn new(wording: &Wording<'_>, replay: &Replay, sizes: [Point; 2], style: usize) -> Self {
        let expansions = replay.events().iter().enumerate().filter_map(|(index, event)| match event {
            RecordedEvent::Expand(node) => Some((index, *node)),
            _ => None,
        });
        let expansions: Vec<(usize, NodeId)> = expansions.collect();
        let frame = |title: &str, x_title: &str, y_title: &str, size| Frame {
            title: title.into(),
            subtitle: Prose::new(),
            x_title: x_title.into(),
            y_title: y_title.into(),
            size,
        };
        let chart = |title: &str, y_title: &str, curves: Vec<Curve>, counts| {
            let has_legend = curves.len() > 1;
            let series = curves.into_iter().map(|Curve { name, style, values }| Series {
                name: if has_legend { name.into() } else { String::new() },
                style,
                points: thinned(&values),
                last_label: String::new(),
            });
            let frame = frame(title, "expansion", y_title, sizes[0]);
            LineChart { frame, series: series.collect(), counts, may_be_log: false }.draw()
        };
        let (title, quantity) = match wording.outline.formula {
            Formula::Depth => ("Depth", "depth"),
            Formula::H => ("h", "h"),
            Formula::G if wording.sides().len() > 1 => ("g", "g"),
            Formula::G | Formula::GPlusH => ("f", "f"),
        };
        let mut scores = score_curves(wording, replay, &expansions, quantity, style);
        scores.extend(bound_curve(wording, replay, &expansions));
        let values = expansions.iter().map(|&(_, node)| replay.node(node).values);
        let points: Vec<(f64, f64)> = values.map(|values| (values.g.to_f64(), values.h.to_f64())).collect();
        let heat_title = if wording.is_informed() { "Nodes expanded, by g and h" } else { "Nodes expanded, by g" };
        Self {
            f: chart(&format!("{title} of the node expanded"), quantity, scores, false),
            open: chart(
                &format!("Size of the {}", wording.words.open_list),
                "nodes",
                size_curves(wording, replay, style),
                true,
            ),
            by_g_and_h: HeatChart::draw(frame(heat_title, "g", "h", sizes[1]), &points),
        }
    }
}

fn curve_of_side(side: Option<Side>, name: &'static str, style: usize, values: Vec<f64>) -> Curve {
    match side {
        None => Curve { name, style, values },
        Some(Side::Forward) => Curve { name: "forward", style, values },
        Some(Side::Backward) => Curve { name: "backward", style: BACKWARD_STYLE, values },
    }
}

/// What each side's expanded nodes were ranked by.
fn score_curves(
    wording: &Wording<'_>,
    replay: &Replay,
    expansions: &[(usize, NodeId)],
    name: &'static str,
    style: usize,
) -> Vec<Curve> {
    let score = |side, &(index, node): &(usize, NodeId)| match replay.node(node) {
        made if made.side != side => f64::NAN,
        made if wording.goes_by_depth() => made.values.depth.into(),
        _ => replay.f_in_event(index).to_f64(),
    };
    let curve =
        |&side| curve_of_side(side, name, style, expansions.iter().map(|expansion| score(side, expansion)).collect());
    wording.sides().iter().map(curve).collect()
}

/// The bound that each expansion leads to, or the limit of each call.
fn bound_curve(wording: &Wording<'_>, replay: &Replay, expansions: &[(usize, NodeId)]) -> Option<Curve> {
    let (name, values): (_, Vec<f64>) = if wording.rules.algorithm.takes_bound() {
        let later = expansions.iter().skip(1).map(|&(index, _)| index).chain([replay.events().len()]);
        ("bound", later.map(|time| replay.bound_at(time).map_or(f64::INFINITY, Cost::to_f64)).collect())
    } else if wording.rules.algorithm.backs_up() {
        let limits = expansions.iter().map(|&(index, node)| replay.limit_at(node, index + 1));
        ("limit", limits.map(|limit| limit.map_or(f64::INFINITY, Score::to_f64)).collect())
    } else {
        return None;
    };
    values.iter().any(|value| value.is_finite()).then_some(Curve { name, style: BOUND_STYLE, values })
}

/// The size of each side's open list after each expansion.
fn size_curves(wording: &Wording<'_>, replay: &Replay, style: usize) -> Vec<Curve> {
    let mut curves: Vec<Curve> =
        wording.sides().iter().map(|&side| curve_of_side(side, "", style, Vec::new())).collect();
    let mut lists = Playback::new(replay);
    for step in 1..=replay.expansion_count() {
        lists.advance_to(replay.time_after(step));
        for (curve, &side) in curves.iter_mut().zip(wording.sides()) {
            curve.values.push(lists.open_on(side).len() as f64);
        }
    }
    curves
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
