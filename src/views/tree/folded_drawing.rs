//! A folded tree: its path in rows, like lines of text, with the counted stubs under each node.

use super::node_figure::{Arrangement, NodeFigure, SMALL, edge_stroke, stub_box};
use super::view::{TreeBox, TreeView};
use crate::typeset::figure::{Figure, Ink};

const ROW_GAP: f32 = 16.0;

/// A node of the path, and the box of its stubs.
type Column<'a> = (&'a TreeBox, NodeFigure, Option<Figure>);

pub(super) fn draw_folded(view: &TreeView, room: f32) -> Figure {
    let is_side_stub = |tree_box: &TreeBox| tree_box.picture.is_none() && tree_box.lines.len() == 1;
    let columns: Vec<Column<'_>> = view
        .boxes
        .iter()
        .enumerate()
        .filter(|(_, tree_box)| !is_side_stub(tree_box))
        .map(|(index, tree_box)| {
            let stubs = view.boxes.iter().filter(|stub| is_side_stub(stub) && stub.parent == Some(index));
            let lines: Vec<String> = stubs.map(|stub| format!("{} {}", stub.edge, stub.lines[0])).collect();
            (tree_box, NodeFigure::new(tree_box, Arrangement::Beneath), (!lines.is_empty()).then(|| stub_box(&lines)))
        })
        .collect();
    let widest = |width: &dyn Fn(&Column<'_>) -> f32| columns.iter().map(width).fold(0.0, f32::max);
    let arrow = widest(&|(tree_box, ..)| SMALL.width(&tree_box.edge)).max(18.0) + 10.0;
    let words =
        widest(&|(_, drawing, stubs)| drawing.figure.width.max(stubs.as_ref().map_or(0.0, |stubs| stubs.width)));
    let picture = widest(&|(_, drawing, _)| drawing.picture_size[0]);
    let middle = widest(&|(_, drawing, _)| drawing.picture_size[1]) / 2.0;
    let pitch = (words + 6.0).max(picture + arrow);
    let first = (words / 2.0).max(picture / 2.0 + arrow);
    let per_row = (((room - first - words / 2.0 - 2.0) / pitch).max(0.0) as usize + 1).min(columns.len());

    let mut figure = Figure::new(first + pitch * (per_row - 1) as f32 + words / 2.0 + 2.0, 0.0);
    let (mut top, mut previous_edge) = (2.0, 0.0);
    for (index, (tree_box, drawing, stubs)) in columns.into_iter().enumerate() {
        if index > 0 && index % per_row == 0 {
            top = figure.height + ROW_GAP;
        }
        let x = first + pitch * (index % per_row) as f32;
        let y = top + middle - drawing.picture_size[1] / 2.0;
        let tip = [x - drawing.picture_size[0] / 2.0 - 2.0, top + middle];
        if index > 0 {
            let from = [if index % per_row == 0 { tip[0] - arrow + 3.0 } else { previous_edge }, tip[1]];
            let stroke = edge_stroke(tree_box);
            figure.line(from, [tip[0] - 6.0, tip[1]], stroke);
            figure.arrowhead(from, tip, 9.0, stroke.ink);
            figure.text(
                [f32::midpoint(from[0], tip[0]), tip[1] - 11.0],
                &tree_box.edge,
                SMALL.inked(Ink::Muted).centred(),
            );
        }
        previous_edge = x + drawing.picture_size[0] / 2.0 + 1.0;
        let mut bottom = y + drawing.figure.height;
        figure.place([x - drawing.axis, y], drawing.figure);
        if let Some(stubs) = stubs {
            let corner = [x - stubs.width / 2.0, bottom + 3.0];
            bottom += stubs.height + 4.0;
            figure.place(corner, stubs);
        }
        figure.height = figure.height.max(bottom);
    }
    figure
}
