//! A tree with every node drawn, each under its parent.

use std::collections::HashMap;

use super::node_figure::{Arrangement, NodeFigure, SMALL, edge_stroke};
use super::tidy;
use super::view::{TreeBox, TreeView};
use crate::typeset::figure::{Figure, Ink, Point, Segment};

/// Where each node goes: the top of its axis, by the event that made it.
pub(super) struct TreeLayout {
    arrangement: Arrangement,
    places: HashMap<Option<usize>, Point>,
    size: Point,
}

impl TreeLayout {
    pub fn new(view: &TreeView, arrangement: Arrangement) -> Self {
        let drawings: Vec<NodeFigure> =
            view.boxes.iter().map(|tree_box| NodeFigure::new(tree_box, arrangement)).collect();
        // Words beside put the axis off centre, and only equal widths keep a parent over its children.
        let least = drawings.iter().map(|drawing| drawing.figure.width).fold(0.0, f32::max)
            * f32::from(arrangement == Arrangement::Beside);
        let size = |(drawing, tree_box): (&NodeFigure, &TreeBox)| {
            ([drawing.figure.width.max(least).max(SMALL.width(&tree_box.edge)), drawing.figure.height], tree_box.parent)
        };
        let sizes: Vec<_> = drawings.iter().zip(&view.boxes).map(size).collect();
        let corners = tidy(&sizes, [12.0, 34.0]);
        let size = [0, 1].map(|axis| {
            corners.iter().zip(&sizes).map(|(corner, (size, _))| corner[axis] + size[axis] + 4.0).fold(0.0, f32::max)
        });
        let place = |index: usize| {
            let axis = if arrangement == Arrangement::Beside { drawings[index].axis } else { sizes[index].0[0] / 2.0 };
            (view.boxes[index].event, [corners[index][0] + axis + 2.0, corners[index][1] + 2.0])
        };
        Self { arrangement, places: (0..sizes.len()).map(place).collect(), size }
    }

    pub fn draw(&self, view: &TreeView) -> Figure {
        let drawings: Vec<NodeFigure> =
            view.boxes.iter().map(|tree_box| NodeFigure::new(tree_box, self.arrangement)).collect();
        let (mut figure, mut labels) = (Figure::new(self.size[0], self.size[1]), Figure::default());
        let mut edges: Vec<(&TreeBox, usize)> =
            view.boxes.iter().filter_map(|tree_box| Some((tree_box, tree_box.parent?))).collect();
        edges.sort_by_key(|(tree_box, _)| tree_box.edge_tone.is_some());
        for (tree_box, parent) in edges {
            let (above, end) = (self.places[&view.boxes[parent].event], self.places[&tree_box.event]);
            let start = [above[0], above[1] + drawings[parent].foot];
            let turn = start[1] + (end[1] - start[1]) * 0.45;
            figure.stroke(
                start,
                vec![Segment::Curve([start[0], turn], [end[0], start[1] + 2.0], end)],
                edge_stroke(tree_box),
            );
            if !tree_box.edge.is_empty() {
                let lean = ((start[0] - end[0]) * 0.06).clamp(-8.0, 8.0);
                labels.text_on_paper([end[0] + lean, end[1] - 12.5], &tree_box.edge, SMALL.inked(Ink::Muted));
            }
        }
        figure.marks.extend(labels.marks);
        for (tree_box, drawing) in view.boxes.iter().zip(drawings) {
            let [x, y] = self.places[&tree_box.event];
            figure.place([x - drawing.axis, y], drawing.figure);
        }
        figure
    }
}
