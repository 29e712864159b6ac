//! Groups of level bars, each with its value.

use plotters::prelude::{EmptyElement, Rectangle, Text};

use super::axis::Axis;
use super::backend::{OVERSAMPLING, colour, font};
use super::{Frame, INFALLIBLE, SMALL, patch, series_ink};
use crate::typeset::figure::{Anchor, Figure, Ink, TextStyle};

const BAR: f32 = 19.0;
const GROUP_GAP: f64 = 0.7;
const GROUP_NAME: TextStyle = TextStyle { anchor: Anchor::End, ..TextStyle::new(12.5).bold() };

#[derive(Clone)]
pub(crate) struct Bar {
    pub series: usize,
    /// `None` where there is no count to show, only a label.
    pub value: Option<f64>,
    pub label: String,
    pub remark: String,
}

#[derive(Clone)]
pub(crate) struct BarChart {
    /// Its height is worked out from the bars.
    pub frame: Frame,
    pub series: Vec<String>,
    /// The number of each series' colour.
    pub colours: Vec<usize>,
    pub groups: Vec<(String, Vec<Bar>)>,
}

impl BarChart {
    pub fn draw(self) -> Figure {
        self.clone().figure().redrawn_by(move |width| {
            Self { frame: Frame { size: [width, 0.0], ..self.frame.clone() }, ..self.clone() }.figure()
        })
    }

    fn figure(mut self) -> Figure {
        let inks: Vec<Ink> = self.colours.iter().map(|&colour| series_ink(colour)).collect();
        if (1..inks.len()).any(|index| inks[..index].contains(&inks[index])) {
            // The colours repeat, so each bar says what it is.
            for bar in self.groups.iter_mut().flat_map(|(_, bars)| bars) {
                bar.remark = format!(
                    "{}{}{}",
                    self.series[bar.series],
                    if bar.remark.is_empty() { "" } else { "; " },
                    bar.remark
                );
            }
        }
        let bars = || self.groups.iter().flat_map(|(_, bars)| bars);
        let rows = bars().count() as f64 + GROUP_GAP * self.groups.len() as f64;
        let ticks = if self.frame.size[0] < 500.0 { 3 } else { 6 };
        let x = Axis::for_counts(&bars().filter_map(|bar| bar.value).collect::<Vec<_>>(), ticks);
        self.frame.size[1] = rows as f32 * BAR + 46.0;
        self.frame.x_title += if x.is_log { " (log scale)" } else { "" };
        let left = self.groups.iter().map(|(name, _)| GROUP_NAME.width(name)).fold(0.0, f32::max) + 12.0;
        // The right margin is the least at which every label ends inside the figure.
        let room = self.frame.size[0] - left;
        let overhang = |bar: &Bar| {
            let words = SMALL.bold().width(&bar.label) + SMALL.width(&bar.remark) + 13.0;
            room - (room - words) / (x.share(bar.value.unwrap_or(0.0)) as f32).max(0.01)
        };
        let right = bars().map(overhang).fold(0.0, f32::max).min(room * 0.7);
        let legend = self.series.iter().zip(&inks).map(|(name, &ink)| (patch(ink), name.as_str())).collect();
        let fine = |pixels: f32| (pixels * OVERSAMPLING) as i32;
        let start = x.range.start;
        let chart = self.frame.draw([x, Axis::unmarked(rows..0.0)], [left, right], legend, |plot| {
            let (area, mut row) = (plot.plotting_area(), GROUP_GAP / 2.0);
            for (name, bars) in &self.groups {
                let name = Text::new(name.clone(), (fine(-8.0), 0), font(GROUP_NAME));
                area.draw(&(EmptyElement::at((start, row + bars.len() as f64 / 2.0)) + name)).expect(INFALLIBLE);
                for bar in bars {
                    let end = bar.value.unwrap_or(start).max(start);
                    area.draw(&Rectangle::new(
                        [(start, row + 0.08), (end, row + 0.92)],
                        colour(inks[bar.series], 1.0).filled(),
                    ))
                    .expect(INFALLIBLE);
                    let label = Text::new(bar.label.clone(), (fine(5.0), 0), font(SMALL.bold()));
                    let remark = Text::new(
                        bar.remark.clone(),
                        (fine(11.0 + SMALL.bold().width(&bar.label)), 0),
                        font(SMALL.inked(Ink::Muted)),
                    );
                    area.draw(&(EmptyElement::at((end, row + 0.5)) + label + remark)).expect(INFALLIBLE);
                    row += 1.0;
                }
                row += GROUP_GAP;
            }
        });
        let values = self.groups.iter().map(|(name, bars)| {
            format!(
                "{name}: {}.",
                bars.iter()
                    .map(|bar| format!("{} {}", self.series[bar.series], bar.label))
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        });
        let description = format!("{} {}", chart.figure.description, values.collect::<Vec<_>>().join(" "));
        chart.figure.described(description)
    }
}
