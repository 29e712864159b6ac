//! Counts on a grid, darker where there are more.

use std::collections::BTreeMap;

use plotters::prelude::{Rectangle, Text};

use super::axis::Axis;
use super::backend::{colour, font};
use super::{Frame, INFALLIBLE, SMALL, patch};
use crate::base::words::thousands;
use crate::typeset::figure::{Figure, Ink, Point};

const MOST_BINS: usize = 40;

pub(crate) struct HeatChart {
    pub figure: Figure,
    /// The corner and size of each cell that holds something.
    pub cells: Vec<[Point; 2]>,
    /// For each point, its cell; for one that is not drawn, an index beyond the last.
    pub cell_of: Vec<usize>,
}

/// Equal intervals; where they are 1 wide, each is centred on its whole number.
struct Bins {
    start: f64,
    width: f64,
    count: usize,
}

impl Bins {
    fn new(values: &[f64]) -> Self {
        let high = values.iter().copied().fold(0.0, f64::max);
        if high < MOST_BINS as f64 && values.iter().copied().all(|value| value.fract() == 0.0) {
            return Self { start: -0.5, width: 1.0, count: high as usize + 1 };
        }
        let width = Axis::linear(0.0, high, MOST_BINS / 2, false).ticks[1];
        Self { start: 0.0, width, count: (high / width) as usize + 1 }
    }

    fn of(&self, value: f64) -> usize {
        (((value - self.start) / self.width) as usize).min(self.count - 1)
    }

    fn edge(&self, bin: f64) -> f64 {
        self.start + bin * self.width
    }

    fn axis(&self, most: usize) -> Axis {
        Axis::within(self.start, self.edge(self.count as f64), most, self.width >= 1.0)
    }
}

impl HeatChart {
    /// If every y is 0, the counts stand as columns over x instead. A point with an infinite y is not drawn.
    pub fn draw(mut frame: Frame, all: &[(f64, f64)]) -> Self {
        let points: Vec<(f64, f64)> = all.iter().copied().filter(|point| point.1.is_finite()).collect();
        let (xs, ys): (Vec<f64>, Vec<f64>) = points.iter().copied().unzip();
        let (across, up) = (Bins::new(&xs), Bins::new(&ys));
        let key = |&(x, y): &(f64, f64)| (across.of(x), up.of(y));
        let mut counts: BTreeMap<(usize, usize), u64> = BTreeMap::new();
        points.iter().for_each(|point| *counts.entry(key(point)).or_default() += 1);
        let as_columns = up.count == 1;
        let x = across.axis((frame.size[0] / 60.0) as usize);
        let y = if as_columns {
            Axis::for_counts(&counts.values().map(|&count| count as f64).collect::<Vec<_>>(), 5)
        } else {
            up.axis((frame.size[1] / 36.0) as usize)
        };
        if as_columns {
            frame.y_title = if y.is_log { "nodes (log scale)" } else { "nodes" }.into();
        }
        let corners = |(&(col, row), &count): (&(usize, usize), &u64)| {
            let (bottom, top) = if as_columns {
                (y.range.start, count as f64)
            } else {
                (up.edge(row as f64), up.edge(row as f64 + 0.94))
            };
            [(across.edge(col as f64 + 0.03), top), (across.edge(col as f64 + 0.97), bottom)]
        };
        let floors = level_floors(counts.values().copied().max().unwrap_or(1));
        let level = |count: u64| floors.iter().rposition(|&floor| count >= floor).unwrap_or(0);
        let ink = |level: usize| Ink::Heat((level + (usize::from(Ink::HEATS) - floors.len()).min(1)) as u8);
        let names: Vec<String> = floors.iter().map(|floor| format!("{}+", thousands(floor))).collect();
        let cell_size = [(frame.size[0] - 60.0) / across.count as f32, (frame.size[1] - 46.0) / up.count as f32];
        let numbered = !as_columns
            && cell_size[1] >= 13.0
            && counts.values().all(|&count| SMALL.width(&thousands(count)) + 3.0 <= cell_size[0]);
        let legend = names
            .iter()
            .enumerate()
            .filter(|_| !as_columns && !numbered)
            .map(|(level, name)| (patch(ink(level)), name.as_str()))
            .collect();
        let chart = frame.draw([x.clone(), y.clone()], [0.0, 6.0], legend, |plot| {
            for cell @ (_, &count) in &counts {
                let (fill, [one, other]) = (if as_columns { Ink::Heat(3) } else { ink(level(count)) }, corners(cell));
                plot.plotting_area().draw(&Rectangle::new([one, other], colour(fill, 1.0).filled())).expect(INFALLIBLE);
                if numbered {
                    let style =
                        SMALL.centred().inked(if matches!(fill, Ink::Heat(3..)) { Ink::Paper } else { Ink::Text });
                    let middle = (f64::midpoint(one.0, other.0), f64::midpoint(one.1, other.1));
                    plot.plotting_area().draw(&Text::new(thousands(count), middle, font(style))).expect(INFALLIBLE);
                }
            }
        });
        let [corner, size] = chart.area;
        let pixel = |(across, up): (f64, f64)| {
            [corner[0] + x.share(across) as f32 * size[0], corner[1] + (1.0 - y.share(up) as f32) * size[1]]
        };
        let cells = counts
            .iter()
            .map(|cell| corners(cell).map(pixel))
            .map(|[one, other]| [one, [other[0] - one[0], other[1] - one[1]]])
            .collect();
        let keys: Vec<_> = counts.keys().copied().collect();
        let cell = |point: &(f64, f64)| keys.partition_point(|found| !point.1.is_finite() || *found < key(point));
        Self { figure: chart.figure, cells, cell_of: all.iter().map(cell).collect() }
    }
}

/// The least count of each shade.
fn level_floors(most: u64) -> Vec<u64> {
    let ladders = [[1, 2, 3, 5, 10], [1, 3, 10, 30, 100], [1, 10, 100, 1000, 10_000]];
    let ladder = ladders.iter().find(|ladder| most < 5 * ladder[4]).unwrap_or(&ladders[2]);
    ladder.iter().copied().filter(|&floor| floor <= most).collect()
}
