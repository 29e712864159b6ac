//! Exact decimals, so that 0.1 + 0.2 ties with 0.3.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

const MILLION: i64 = 1_000_000;
/// JSON has no number for it.
const INFINITE_IN_JSON: &str = "inf";

/// A cost, an estimate or a weight: a decimal of up to six places, never negative.
///
/// ```
/// use tiletrace::Cost;
///
/// let sum = "0.1".parse::<Cost>()? + "0.2".parse()?;
/// assert_eq!(sum, "0.3".parse()?);
/// assert_eq!((sum + Cost::from(2)).to_string(), "2.3");
/// # Ok::<(), tiletrace::ParseCostError>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(i64);

/// A node's f. It has twelve places, which hold a weight times an estimate exactly.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i128);

/// A small rise or fall in a cost.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Change(i32);

impl Change {
    pub(crate) fn whole(number: i16) -> Self {
        Self(i32::from(number) * MILLION as i32)
    }
}

/// Why some text is not a [`Cost`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCostError {
    /// It is not a decimal number.
    #[error("is not a number")]
    NotANumber,
    /// It is below zero.
    #[error("is negative")]
    Negative,
    /// It is over a thousand million.
    #[error("is over the limit of 1,000,000,000")]
    TooLarge,
}

impl Cost {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// The cost of one move.
    pub const ONE: Self = Self(MILLION);
    /// Fifteen digits pass unharmed through any JSON reader.
    const LARGEST_INPUT: Self = Self(1_000_000_000 * MILLION);
    /// Far enough below overflow that one more edge can always be added.
    pub(crate) const LARGEST_PATH: Self = Self(1_000_000_000_000 * MILLION);

    /// Sums stop here, so that adding any three costs is safe.
    const LARGEST_SUM: Self = Self(3 * Self::LARGEST_PATH.0);
    /// The estimate of a state from which no goal can be reached. It is above every sum, and yet a
    /// path's cost can be added to it without overflow.
    pub(crate) const INFINITE: Self = Self(i64::MAX / 2);

    #[inline]
    pub(crate) fn is_infinite(self) -> bool {
        self == Self::INFINITE
    }

    /// Reads a cost, and tells whether it had to be rounded to six places.
    pub(crate) fn parse_rounding(text: &str) -> Result<(Self, bool), ParseCostError> {
        let (millionths, rounded) = parse_scaled(text, 6)?;
        match i64::try_from(millionths).map(Self) {
            _ if millionths < 0 || rounded && text.trim_start().starts_with('-') => Err(ParseCostError::Negative),
            Ok(cost) if cost <= Self::LARGEST_INPUT => Ok((cost, rounded)),
            _ => Err(ParseCostError::TooLarge),
        }
    }

    /// The nearest floating-point number.
    #[must_use]
    pub fn to_f64(self) -> f64 {
        if self.is_infinite() { f64::INFINITY } else { self.0 as f64 / MILLION as f64 }
    }

    #[inline]
    pub(crate) fn whole_part(self) -> usize {
        (self.0 as u64 / MILLION as u64) as usize
    }

    #[inline]
    pub(crate) const fn from_millionths(millionths: u64) -> Self {
        Self(millionths as i64)
    }

    #[inline]
    pub(crate) fn millionths(self) -> u64 {
        self.0 as u64
    }

    pub(crate) fn is_whole(self) -> bool {
        self.0 % MILLION == 0
    }

    /// For the engine, whose limit on a path keeps its sums far from overflow.
    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline]
    pub(crate) fn changed_by(self, change: Change) -> Self {
        Self(self.0 + i64::from(change.0))
    }

    /// `None` if the difference is negative, or is that of two infinite costs.
    pub(crate) fn checked_sub(self, other: Self) -> Option<Self> {
        let difference = if self.is_infinite() { self } else { Self(self.0 - other.0) };
        (self >= other && !other.is_infinite()).then_some(difference)
    }

    /// Zero times an infinite cost is zero, since a weight of 0 means that h is ignored.
    #[inline]
    pub(crate) fn times(self, other: Self) -> Score {
        let product = i128::from(self.0) * i128::from(other.0);
        if product != 0 && (self.is_infinite() || other.is_infinite()) { Score::INFINITE } else { Score(product) }
    }
}

impl Score {
    pub(crate) const INFINITE: Self = Self(i128::MAX);

    #[inline]
    pub(crate) fn is_infinite(self) -> bool {
        self == Self::INFINITE
    }

    #[inline]
    pub(crate) fn whole(number: i64) -> Self {
        Self(i128::from(number) * i128::from(MILLION * MILLION))
    }

    /// Rounded down to six places, for comparing with a sum of costs. It may be too large to add to.
    pub(super) fn as_cost(self) -> Cost {
        Cost((self.0 / i128::from(MILLION)).clamp(0, i64::MAX.into()) as i64)
    }

    /// As a sum of costs, if it could be one.
    pub(crate) fn as_total(self) -> Option<Cost> {
        Some(self.as_cost()).filter(|&cost| cost <= Cost::LARGEST_SUM && Self::from(cost) == self)
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        parse_scaled(text, 12).ok().map(|(units, _)| Self(units))
    }

    /// The nearest floating-point number.
    #[must_use]
    pub fn to_f64(self) -> f64 {
        if self.is_infinite() { f64::INFINITY } else { self.0 as f64 / (MILLION * MILLION) as f64 }
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Reads a decimal as a count of units in its last kept place; halves round away from zero.
fn parse_scaled(text: &str, places: u32) -> Result<(i128, bool), ParseCostError> {
    if let Ok(whole) = text.parse::<i64>() {
        return Ok((i128::from(whole) * 10_i128.pow(places), false));
    }
    let text = text.trim();
    let (sign, text) = match text.strip_prefix(['-', '−']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent: i16 = exponent.parse().map_err(|_| ParseCostError::NotANumber)?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits: Vec<u8> = whole.bytes().chain(fraction.bytes()).collect();
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Err(ParseCostError::NotANumber);
    }
    let point = whole.len() as i64 + i64::from(exponent) + i64::from(places);
    let kept = usize::try_from(point).unwrap_or(0);
    let mut units: i128 = 0;
    for at in 0..kept {
        units = units * 10 + i128::from(digits.get(at).map_or(0, |digit| digit - b'0'));
        if units > 10_i128.pow(32) {
            return Err(if sign < 0 { ParseCostError::Negative } else { ParseCostError::TooLarge });
        }
    }
    let dropped = digits.get(kept..).unwrap_or_default();
    let rounds_up = point >= 0 && dropped.first().is_some_and(|&digit| digit >= b'5');
    Ok((sign * (units + i128::from(rounds_up)), dropped.iter().any(|&digit| digit != b'0')))
}

fn write_scaled(out: &mut fmt::Formatter<'_>, units: i128, places: u32) -> fmt::Result {
    let scale = 10_i64.pow(places);
    if let Ok(small) = i64::try_from(units)
        && small % scale == 0
    {
        return fmt::Display::fmt(&(small / scale), out);
    }
    let (size, scale) = (units.unsigned_abs(), scale as u128);
    let sign = if units < 0 { "-" } else { "" };
    let text = format!("{sign}{}.{:0width$}", size / scale, size % scale, width = places as usize);
    out.pad(text.trim_end_matches('0').trim_end_matches('.'))
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_infinite() { out.pad("∞") } else { write_scaled(out, self.0.into(), 6) }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_infinite() { out.pad("∞") } else { write_scaled(out, self.0, 12) }
    }
}

impl FromStr for Cost {
    type Err = ParseCostError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse_rounding(text).map(|(cost, _)| cost)
    }
}

impl From<u32> for Cost {
    #[inline]
    fn from(whole: u32) -> Self {
        Self(i64::from(whole) * MILLION)
    }
}

impl From<Cost> for Score {
    #[inline]
    fn from(cost: Cost) -> Self {
        cost.times(Cost::ONE)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.is_infinite() || other.is_infinite() {
            return Self::INFINITE;
        }
        Self((self.0 + other.0).min(Self::LARGEST_SUM.0))
    }
}

impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_infinite() {
            return serializer.serialize_str(INFINITE_IN_JSON);
        }
        RawValue::from_string(self.to_string()).map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cost {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_number(f64::deserialize(deserializer)?)
    }
}

fn from_number<E: serde::de::Error>(number: f64) -> Result<Cost, E> {
    let text = number.to_string();
    text.parse().map_err(|error| E::custom(format!("{text} {error}")))
}

/// An h in JSON. Unlike any other cost, it may be infinite.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Estimate(pub Cost);

impl<'de> Deserialize<'de> for Estimate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            word if word == INFINITE_IN_JSON => Ok(Self(Cost::INFINITE)),
            other => match other.as_f64() {
                Some(number) => from_number(number).map(Self),
                None => Err(serde::de::Error::custom(format!(r#"an estimate is a number or "{INFINITE_IN_JSON}""#))),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_decimals_however_they_are_written() {
        for (text, shown, rounded) in [
            ("2", "2", false),
            (" 2.50 ", "2.5", false),
            (".5", "0.5", false),
            ("+3.", "3", false),
            ("1e3", "1000", false),
            ("25E-2", "0.25", false),
            ("0.1234565", "0.123457", true),
            ("0.0000004", "0", true),
            ("9e-30", "0", true),
            ("-0", "0", false),
        ] {
            let (cost, was_rounded) = Cost::parse_rounding(text).unwrap();
            assert_eq!((cost.to_string().as_str(), was_rounded), (shown, rounded), "{text}");
        }
    }

    #[test]
    fn refuses_what_is_no_cost() {
        for text in ["", ".", "far", "1,5", "NaN", "inf", "1e", "1.2.3"] {
            assert_eq!(text.parse::<Cost>(), Err(ParseCostError::NotANumber), "{text}");
        }
        assert_eq!("-0.00000001".parse::<Cost>(), Err(ParseCostError::Negative));
        assert_eq!("1000000000.1".parse::<Cost>(), Err(ParseCostError::TooLarge));
        assert_eq!("1e400".parse::<Cost>(), Err(ParseCostError::TooLarge));
    }

    #[test]
    fn an_infinite_estimate_stays_infinite() {
        let (infinite, half) = (Cost::INFINITE, "0.5".parse::<Cost>().unwrap());
        assert_eq!([infinite + half, infinite + infinite, infinite.checked_sub(half).unwrap()], [infinite; 3]);
        assert_eq!(Score::from(half).plus(half.times(infinite)), Score::INFINITE);
        assert_eq!(Cost::ZERO.times(infinite), Score::default());
        assert!(Cost::LARGEST_SUM + Cost::LARGEST_SUM < infinite);
        assert_eq!(format!("{infinite} {} {}", Score::from(infinite), infinite.to_f64()), "∞ ∞ inf");
        let json = serde_json::to_string(&[Estimate(infinite), Estimate(half)]).unwrap();
        assert_eq!(json, r#"["inf",0.5]"#);
        assert_eq!(serde_json::from_str::<[Estimate; 2]>(&json).unwrap(), [Estimate(infinite), Estimate(half)]);
        assert!(serde_json::from_str::<Cost>(r#""inf""#).is_err());
    }

    #[test]
    fn a_product_keeps_all_twelve_places() {
        let tiny: Cost = "1.000001".parse().unwrap();
        assert_eq!(tiny.times(tiny).to_string(), "1.000002000001");
        assert_eq!(Score::whole(-3).to_string(), "-3");
        assert_eq!(Score::whole(40_000_000_000).to_string(), "40000000000");
    }
}
