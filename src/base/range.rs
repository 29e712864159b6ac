//! Ranges of whole numbers, as people type them.

use std::ops::RangeInclusive;

/// Reads `3..7`, `3-7`, `3..`, `..7` or `3`. Both ends are included.
pub(crate) fn parse_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (from, to) = ["..=", "..", "-", "–", ":"].iter().find_map(|mark| text.split_once(mark)).unwrap_or((text, text));
    let end = |number: &str, missing| {
        if number.trim().is_empty() { Some(missing) } else { number.trim().replace([',', '_'], "").parse().ok() }
    };
    match (end(from, 0), end(to, usize::MAX)) {
        (Some(from), Some(to)) if from > to => Err(format!("the range '{text}' ends before it begins")),
        (Some(from), Some(to)) if !text.trim().is_empty() => Ok(from..=to),
        _ => Err(format!("'{text}' is not a range; write it as 3..7")),
    }
}
