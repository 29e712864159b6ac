//! The tidy-tree layout, behind one function.

use graphlay::{GraphBuilder, Size, TreeOptions, tree};

use crate::typeset::figure::Point;

/// The top left corner of each box, given its size and its parent, which must come before it.
pub(crate) fn tidy(boxes: &[(Point, Option<usize>)], gap: Point) -> Vec<Point> {
    let mut builder = GraphBuilder::new();
    let mut ids = Vec::with_capacity(boxes.len());
    for &([width, height], parent) in boxes {
        ids.push(builder.add_box(Size::new(width.into(), height.into())));
        if let Some(parent) = parent {
            builder.connect(ids[parent], ids[ids.len() - 1]);
        }
    }
    let options =
        TreeOptions { sibling_gap: gap[0].into(), subtree_gap: f64::from(gap[0]) * 1.25, ..TreeOptions::default() };
    let placed = tree::layout(&builder.build(), &options).expect("the boxes form a forest").nodes;

    // The boxes of a row hang from its top.
    let mut depths: Vec<usize> = Vec::with_capacity(boxes.len());
    let mut tops = vec![0.0_f32];
    for &([_, height], parent) in boxes {
        let depth = parent.map_or(0, |parent| depths[parent] + 1);
        depths.push(depth);
        tops.resize(tops.len().max(depth + 2), 0.0);
        tops[depth + 1] = tops[depth + 1].max(height + gap[1]);
    }
    (1..tops.len()).for_each(|depth| tops[depth] += tops[depth - 1]);
    let lefts: Vec<f64> =
        placed.iter().zip(boxes).map(|(place, (size, _))| place.center.x - f64::from(size[0]) / 2.0).collect();
    let leftmost = lefts.iter().copied().fold(f64::MAX, f64::min);
    lefts.into_iter().zip(depths).map(|(left, depth)| [(left - leftmost).round() as f32, tops[depth]]).collect()
}
