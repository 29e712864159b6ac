//! Charts, drawn by plotters into a [`Figure`], so that they go wherever a figure goes.

mod axis;
mod backend;
mod bars;
mod heat;
mod lines;

pub(crate) use bars::{Bar, BarChart};
pub(crate) use heat::HeatChart;
pub(crate) use lines::{LineChart, Series};
use plotters::coord::cartesian::Cartesian2d;
use plotters::prelude::{ChartBuilder, ChartContext, IntoDrawingArea};

use self::axis::Axis;
use self::backend::{FigureBackend, OVERSAMPLING, colour, font};
use super::figure::{Anchor, Figure, Ink, Label, Mark, Point, SMALLEST_TYPE, TextStyle};
use crate::typeset::prose::{Prose, plain};

const SMALL: TextStyle = TextStyle::new(SMALLEST_TYPE);
const INFALLIBLE: &str = "drawing into a figure cannot fail";

type Plot<'a, 'f> = ChartContext<'a, FigureBackend<'f>, Cartesian2d<Axis, Axis>>;

/// A drawn chart, and the corner and size of the area inside its axes.
pub(crate) struct Chart {
    pub figure: Figure,
    pub area: [Point; 2],
}

/// What every chart has.
#[derive(Clone)]
pub(crate) struct Frame {
    pub title: Prose,
    pub subtitle: Prose,
    pub x_title: String,
    pub y_title: String,
    /// The whole width, and the height of the plot with its axes.
    pub size: Point,
}

impl Frame {
    /// `margins` are the least room to the left of the plot and to its right.
    fn draw(
        &self,
        axes: [Axis; 2],
        margins: [f32; 2],
        legend: Vec<(Figure, &str)>,
        data: impl FnOnce(&mut Plot<'_, '_>),
    ) -> Chart {
        let mut figure = Figure::new(self.size[0], 0.0).described(format!(
            "Chart: {}. {}",
            plain(&self.title),
            plain(&self.subtitle)
        ));
        figure.append(
            0.0,
            TextStyle::new(if self.size[0] > 500.0 { 14.0 } else { 12.0 }).bold().paragraph(&self.title, self.size[0]),
            Anchor::Start,
        );
        if !self.subtitle.is_empty() {
            figure.append(0.0, SMALL.inked(Ink::Muted).paragraph(&self.subtitle, self.size[0]), Anchor::Start);
        }
        figure.append(2.0, self.legend(legend), Anchor::Start);

        let [x, y] = axes;
        let widest = |axis: &Axis| axis.ticks.iter().map(|&tick| SMALL.width(&axis.label(tick))).fold(0.0, f32::max);
        let left = margins[0].max(widest(&y) + if self.y_title.is_empty() { 10.0 } else { 26.0 });
        let (right, top, bottom) = (margins[1].max(widest(&x) / 2.0 + 2.0), 8.0, 38.0);
        let mut plot = Figure::new(self.size[0], self.size[1]);
        {
            let root = FigureBackend(&mut plot).into_drawing_area();
            let fine = |pixels: f32| (pixels * OVERSAMPLING) as u32;
            let mut chart = ChartBuilder::on(&root)
                .margin_top(fine(top))
                .margin_right(fine(right))
                .x_label_area_size(fine(bottom))
                .y_label_area_size(fine(left))
                .build_cartesian_2d(x.clone(), y.clone())
                .expect(INFALLIBLE);
            chart
                .configure_mesh()
                .max_light_lines(0)
                .bold_line_style(colour(Ink::Grid, 0.7))
                .axis_style(colour(Ink::Edge, 1.0))
                .set_all_tick_mark_size(fine(3.0))
                .label_style(font(SMALL.inked(Ink::Muted)))
                .x_label_formatter(&|&tick| x.label(tick))
                .y_label_formatter(&|&tick| y.label(tick))
                .draw()
                .expect(INFALLIBLE);
            data(&mut chart);
        }
        let size = [self.size[0] - left - right, self.size[1] - top - bottom];
        plot.text([left + size[0] / 2.0, self.size[1] - 8.0], &self.x_title, SMALL.centred());
        let TextStyle { size: type_size, face, ink, .. } = SMALL;
        plot.marks.push(Mark::Text(Label {
            at: [11.0, top + size[1] / 2.0],
            text: self.y_title.clone(),
            size: type_size,
            face,
            ink,
            anchor: Anchor::Middle,
            turned: true,
        }));
        let area = [[left, figure.height + top], size];
        figure.append_body(0.0, plot, Anchor::Start);
        Chart { figure, area }
    }

    fn legend(&self, entries: Vec<(Figure, &str)>) -> Figure {
        let (mut legend, mut at) = (Figure::default(), [0.0, 9.0]);
        for (swatch, name) in entries {
            let width = swatch.width + 5.0 + SMALL.width(name);
            if at[0] > 0.0 && at[0] + width > self.size[0] {
                at = [0.0, at[1] + 17.0];
            }
            legend.text([at[0] + swatch.width + 5.0, at[1]], name, SMALL);
            legend.place(at, swatch);
            at[0] += width + 14.0;
            legend.height = at[1] + 9.0;
        }
        legend
    }
}

/// A legend's patch of colour, centred on its line.
fn patch(ink: Ink) -> Figure {
    let mut swatch = Figure::new(11.0, 0.0);
    swatch.fill([0.0, -5.5], [11.0; 2], 2.0, ink);
    swatch
}

fn series_ink(index: usize) -> Ink {
    Ink::Series((index % usize::from(Ink::SERIES)) as u8)
}
