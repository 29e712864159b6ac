//! A linear or logarithmic axis with round ticks.

use std::ops::Range;

use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};

use crate::base::words::thousands;

#[derive(Clone)]
pub(super) struct Axis {
    pub range: Range<f64>,
    pub is_log: bool,
    pub ticks: Vec<f64>,
}

impl Axis {
    /// From the tick at or below `low` to the tick at or above `high`, with at most about `most` ticks.
    pub fn linear(low: f64, high: f64, most: usize, whole: bool) -> Self {
        let high = if high > low { high } else { low + 1.0 };
        let rough = (high - low) / most as f64;
        let steps = (-6..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let step = steps.into_iter().find(|&step| step >= rough && (step >= 1.0 || !whole)).unwrap_or(rough);
        let (first, last) = ((low / step).floor() as i64, (high / step).ceil() as i64);
        let ticks: Vec<f64> = (first..=last).map(|index| index as f64 * step).collect();
        Self { range: first as f64 * step..last as f64 * step, is_log: false, ticks }
    }

    /// Exactly from `low` to `high`.
    pub fn within(low: f64, high: f64, most: usize, whole: bool) -> Self {
        let mut axis = Self::linear(low, high, most, whole);
        axis.range = low..if high > low { high } else { low + 1.0 };
        axis.ticks.retain(|tick| (axis.range.start..=axis.range.end).contains(tick));
        axis
    }

    /// Powers of ten from 1.
    pub fn log(high: f64, most: usize) -> Self {
        let decades = (1..300).find(|&power| 10_f64.powi(power) >= high).unwrap_or(300);
        let ticks = (0..=decades).step_by((decades as usize).div_ceil(most)).map(|power| 10_f64.powi(power));
        Self { range: 1.0..10_f64.powi(decades), is_log: true, ticks: ticks.collect() }
    }

    /// Logarithmic if the values span orders of magnitude.
    pub fn for_counts(values: &[f64], most: usize) -> Self {
        let high = values.iter().copied().fold(0.0, f64::max);
        let low = values.iter().copied().filter(|&value| value > 0.0).fold(high, f64::min);
        if high > 40.0 * low && low >= 1.0 {
            Self::log(high, most)
        } else {
            Self::linear(0.0, high, most, values.iter().copied().all(|value| value.fract() == 0.0))
        }
    }

    pub fn unmarked(range: Range<f64>) -> Self {
        Self { range, is_log: false, ticks: Vec::new() }
    }

    pub fn label(&self, tick: f64) -> String {
        let rounded = (tick * 1e6).round() / 1e6;
        if self.is_log && tick >= 1e10 { format!("{tick:e}") } else { thousands(rounded).replace('-', "−") }
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        let scaled = |value: f64| if self.is_log { value.max(1.0).log10() } else { value };
        (scaled(value) - scaled(self.range.start)) / (scaled(self.range.end) - scaled(self.range.start))
    }
}

impl Ranged for Axis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, &value: &f64, (from, to): (i32, i32)) -> i32 {
        from + (f64::from(to - from) * self.share(value) + 1e-6).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.ticks.clone() }
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}
