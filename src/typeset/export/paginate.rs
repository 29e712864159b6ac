//! Chooses the page breaks all at once, so that no page is left nearly empty.

use std::ops::Range;

use super::flow::{Begins, Break, Strip};

/// What a page costs, in the same units as the square of the share of it left empty.
const PAGE: f32 = 1.0;
const POOR_BREAK: f32 = 0.09;
/// Paid only where something that must stay together is taller than a page.
const FORBIDDEN_BREAK: f32 = 50.0;
/// A page that ends a part of the document should be at least this full.
const FULL_ENOUGH: f32 = 0.3;
/// Any other page that is emptier than this has a gap, which costs more the larger it is.
const GAP_BELOW: f32 = 0.68;
const GAP: f32 = 0.4;
const GAP_GROWTH: f32 = 6.0;
/// What a move must save, since the order that was written is the better one.
const MOVE: f32 = 0.35;
/// Each trial breaks the pages afresh, so a long document has few.
const MOST_STRIPS_TRIED: usize = 400_000;

/// Moves floating blocks later, by less than a page, where that closes a gap.
pub(super) fn settle_floats(strips: &mut [Strip], page_height: f32) {
    let mut trials = MOST_STRIPS_TRIED / strips.len().max(1);
    for start in (0..strips.len()).rev() {
        let count = std::mem::take(&mut strips[start].floats);
        if count == 0 || strips[start].before == Break::Forced {
            continue;
        }
        let mut best = (cheapest(strips, page_height)[0].0 - MOVE, start + count);
        for end in places_for(strips, start..start + count, page_height).into_iter().take(trials) {
            trials -= 1;
            strips[start..end].rotate_left(count);
            let cost = cheapest(strips, page_height)[0].0;
            strips[start..end].rotate_right(count);
            if cost < best.0 {
                best = (cost - 0.05, end);
            }
        }
        strips[start..best.1].rotate_left(count);
    }
}

/// The strips before which `float` could stand. A section goes between sections, and all else stays in its own.
fn places_for(strips: &[Strip], float: Range<usize>, page_height: f32) -> Vec<usize> {
    let is_section = strips[float.start].begins == Begins::Section;
    let (mut places, mut passed) = (Vec::new(), 0.0);
    for place in float.end..=strips.len() {
        let (begins, before) = strips.get(place).map_or((Begins::Section, Break::Forced), |it| (it.begins, it.before));
        let suits = begins == Begins::Section || begins != Begins::Line && !is_section;
        places.extend((suits && before != Break::Forbidden && place > float.end).then_some(place));
        let ends_its_part = !is_section && matches!(begins, Begins::Section | Begins::Subsection);
        if before == Break::Forced || ends_its_part || passed > page_height {
            break;
        }
        passed += strips[place].height;
    }
    places
}

/// The strips of each page.
pub(super) fn pages(strips: &[Strip], page_height: f32) -> Vec<Range<usize>> {
    let best = cheapest(strips, page_height);
    let first = (!strips.is_empty()).then(|| 0..best[0].1);
    std::iter::successors(first, |page| (page.end < strips.len()).then(|| page.end..best[page.end].1)).collect()
}

/// For each strip: the least cost of the pages from there on, and where the first of them ends.
fn cheapest(strips: &[Strip], page_height: f32) -> Vec<(f32, usize)> {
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
            let waste =
                (1.0 - fill).powi(2) + if fill < GAP_BELOW { GAP + GAP_GROWTH * (GAP_BELOW - fill) } else { 0.0 };
            let cost = match next {
                Break::Forced => 8.0 * (FULL_ENOUGH - fill).max(0.0).powi(2),
                Break::Allowed => waste,
                Break::Poor => waste + POOR_BREAK,
                Break::Forbidden => waste + FORBIDDEN_BREAK,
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
    best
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
    fn a_tall_figure_floats_past_the_text_that_fills_the_gap_before_it() {
        let mut column = strips(&[40.0, 80.0, 50.0, 15.0].map(|height| (height, Break::Allowed)));
        column.iter_mut().for_each(|strip| strip.begins = Begins::Block);
        column[1].floats = 1;
        settle_floats(&mut column, 100.0);
        assert_eq!(column.iter().map(|strip| strip.height as u32).collect::<Vec<_>>(), [40, 50, 80, 15]);
    }

    #[test]
    fn what_belongs_together_stays_together() {
        let column =
            strips(&[(60.0, Break::Allowed), (30.0, Break::Allowed), (30.0, Break::Forbidden), (10.0, Break::Forced)]);
        assert_eq!(pages(&column, 100.0), [0..1, 1..3, 3..4]);
    }
}
