//! Curves, told apart by colour and by the shape of their points.

use plotters::prelude::{EmptyElement, LineSeries, Polygon, Text};

use super::axis::Axis;
use super::backend::{OVERSAMPLING, colour, font};
use super::{Chart, Frame, INFALLIBLE, SMALL, series_ink};
use crate::typeset::figure::{Figure, Mark, Point, Segment, Stroke};

/// Curves of more points than this are drawn without them.
const MOST_MARKED: usize = 40;

#[derive(Clone)]
pub(crate) struct Series {
    pub name: String,
    /// Which colour and shape of point it has.
    pub style: usize,
    pub points: Vec<(f64, f64)>,
    /// Written after the last point.
    pub last_label: String,
}

#[derive(Clone)]
pub(crate) struct LineChart {
    pub frame: Frame,
    pub series: Vec<Series>,
    /// Whether y counts something, so that its axis begins at 0 or is logarithmic.
    pub counts: bool,
    pub may_be_log: bool,
}

fn marker(style: usize) -> Vec<Point> {
    match style % 5 {
        0 => vec![[-2.6, -2.6], [2.6, -2.6], [2.6, 2.6], [-2.6, 2.6]],
        1 => vec![[0.0, -4.0], [3.8, 2.8], [-3.8, 2.8]],
        2 => {
            vec![[-1.3, -3.1], [1.3, -3.1], [3.1, -1.3], [3.1, 1.3], [1.3, 3.1], [-1.3, 3.1], [-3.1, 1.3], [-3.1, -1.3]]
        }
        3 => vec![[0.0, -4.0], [4.0, 0.0], [0.0, 4.0], [-4.0, 0.0]],
        _ => vec![[0.0, 4.0], [3.8, -2.8], [-3.8, -2.8]],
    }
}

fn swatch(style: usize) -> Figure {
    let (mut swatch, corners) =
        (Figure::new(20.0, 0.0), marker(style).into_iter().map(|[x, y]| [x + 10.0, y]).collect::<Vec<_>>());
    swatch.line([0.0; 2], [20.0, 0.0], Stroke::solid(series_ink(style), 1.8));
    let segments = corners[1..].iter().copied().map(Segment::Line).collect();
    swatch.marks.push(Mark::Path { start: corners[0], segments, fill: Some(series_ink(style)), stroke: None });
    swatch
}

impl LineChart {
    pub fn draw(self) -> Chart {
        let Chart { figure, area } = self.clone().chart();
        let redraw = move |width| {
            Self { frame: Frame { size: [width, self.frame.size[1]], ..self.frame.clone() }, ..self.clone() }
                .chart()
                .figure
        };
        Chart { figure: figure.redrawn_by(redraw), area }
    }

    fn chart(mut self) -> Chart {
        self.series.iter_mut().for_each(|series| series.points.retain(|point| point.1.is_finite()));
        let points = || self.series.iter().flat_map(|series| &series.points);
        let extent = |values: &mut dyn Iterator<Item = f64>| {
            values
                .fold(None, |found: Option<[f64; 2]>, value| {
                    Some(found.map_or([value; 2], |[low, high]| [low.min(value), high.max(value)]))
                })
                .unwrap_or([0.0, 1.0])
        };
        let ([left, right], [low, high]) =
            (extent(&mut points().map(|point| point.0)), extent(&mut points().map(|point| point.1)));
        let [across, up] =
            [(self.frame.size[0] / 75.0) as usize, (self.frame.size[1] / 42.0) as usize].map(|most| most.max(2));
        let x = Axis::within(left, right, across, points().all(|point| point.0.fract() == 0.0));
        let whole = points().all(|point| point.1.fract() == 0.0);
        let y = match (self.counts, self.may_be_log) {
            (true, true) => Axis::for_counts(&points().map(|point| point.1).collect::<Vec<_>>(), up + 2),
            (true, false) => Axis::linear(0.0, high, up, whole),
            (false, _) if low >= high => Axis::linear(low - 1.0, high + 1.0, up, whole),
            (false, _) => Axis::linear(low, high, up, whole),
        };
        self.frame.y_title += if y.is_log { " (log scale)" } else { "" };
        let legend = self
            .series
            .iter()
            .filter(|series| !series.name.is_empty())
            .map(|series| (swatch(series.style), series.name.as_str()))
            .collect();
        let margin = self.series.iter().map(|series| SMALL.bold().width(&series.last_label) + 10.0).fold(0.0, f32::max);
        let height = f64::from(self.frame.size[1] - 46.0);
        let lifts = label_lifts(
            &self
                .series
                .iter()
                .map(|series| series.points.last().map_or(0.0, |point| y.share(point.1) * height))
                .collect::<Vec<_>>(),
        );
        let fine = |pixels: f32| (pixels * OVERSAMPLING) as i32;
        self.frame.draw([x, y], [0.0, margin], legend, |plot| {
            for (series, lift) in self.series.iter().zip(lifts) {
                let ink = series_ink(series.style);
                plot.draw_series(LineSeries::new(series.points.iter().copied(), colour(ink, 1.8))).expect(INFALLIBLE);
                let corners: Vec<_> = marker(series.style).into_iter().map(|[x, y]| (fine(x), fine(y))).collect();
                let marked = series.points.iter().filter(|_| series.points.len() <= MOST_MARKED);
                plot.draw_series(
                    marked.map(|&at| EmptyElement::at(at) + Polygon::new(corners.clone(), colour(ink, 1.0).filled())),
                )
                .expect(INFALLIBLE);
                let label = |&at| {
                    EmptyElement::at(at)
                        + Text::new(series.last_label.clone(), (fine(8.0), fine(-lift)), font(SMALL.bold()))
                };
                plot.draw_series(series.points.last().map(label)).expect(INFALLIBLE);
            }
        })
    }
}

/// How far to raise each label, given its height, so that none covers another.
fn label_lifts(heights: &[f64]) -> Vec<f32> {
    let mut order: Vec<usize> = (0..heights.len()).collect();
    order.sort_by(|&one, &other| heights[one].total_cmp(&heights[other]));
    let (mut lifts, mut floor) = (vec![0.0; heights.len()], f64::MIN);
    for index in order {
        let height = heights[index].max(floor);
        (lifts[index], floor) = ((height - heights[index]) as f32, height + 12.0);
    }
    lifts
}
