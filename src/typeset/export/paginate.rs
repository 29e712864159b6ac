//! Chooses the page breaks all at once, so that no page is left nearly empty.

use std::ops::Range;

use super::flow::{Break, Strip};

/// What a page costs, in the same units as the square of the share of it left empty.
const PAGE: f32 = 1.0;
const POOR_BREAK: f32 = 0.09;
/// Paid only where something that must stay together is taller than a page.
const FORBIDDEN_BREAK: f32 = 50.0;
/// A page that ends a part of the document should be at least this full.
const FULL_ENOUGH: f32 = 0.3;

/// The strips of each page.
pub(super) fn pages(strips: &[Strip], page_height: f32) -> Vec<Range<usize>> {
    // For each strip: the least cost of the pages from there on, and where the first of them ends.
    let mut best = vec![(0.0, 0); strips.len() + 1];
    for start in (0..strips.len()).rev() {
        let mut height = strips[start].continues.as_ref().map_or(0.0, |head| head.height) - strips[start].space_before;
        best[start] = (f32::INFINITY, start + 1);
        for end in start + 1..=strips.len() {
            height += strips[end - 1].space_before + strips[end - 1].height;
            if height > page_height && end > start + 1 {
                break;
            }
            let (next, fill) =
                (strips.get(end).map_or(Break::Forced, |strip| strip.before), (height / page_height).min(1.0));
            let cost = match next {
                Break::Forced => 8.0 * (FULL_ENOUGH - fill).max(0.0).powi(2),
                Break::Allowed => (1.0 - fill).powi(2),
                Break::Poor => (1.0 - fill).powi(2) + POOR_BREAK,
                Break::Forbidden => (1.0 - fill).powi(2) + FORBIDDEN_BREAK,
            } + PAGE
                + best[end].0;
            if cost <= best[start].0 {
                best[start] = (cost, end);
            }
            if next == Break::Forced {
                break;
            }
        }
    }
    let first = (!strips.is_empty()).then(|| 0..best[0].1);
    std::iter::successors(first, |page| (page.end < strips.len()).then(|| page.end..best[page.end].1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strips(breaks: &[(f32, Break)]) -> Vec<Strip> {
        breaks.iter().map(|&(height, before)| Strip { height, before, ..Strip::default() }).collect()
    }

    #[test]
    fn a_last_line_is_not_stranded() {
        let pages = pages(&strips(&[(5.0, Break::Allowed); 21]), 100.0);
        assert_eq!(pages.len(), 2);
        assert!(pages[1].len() >= 5, "{pages:?}");
    }

    #[test]
    fn what_belongs_together_stays_together() {
        let column =
            strips(&[(60.0, Break::Allowed), (30.0, Break::Allowed), (30.0, Break::Forbidden), (10.0, Break::Forced)]);
        assert_eq!(pages(&column, 100.0), [0..1, 1..3, 3..4]);
    }
}
