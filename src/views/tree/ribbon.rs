//! A folded tree: its path in rows, like lines of text, with the counted stubs under each node.

use super::drawing::edge_stroke;
use super::glyph::{Arrangement, Glyph, SMALL, stub_box};
use super::view::{Branch, TreeView};
use crate::typeset::figure::{Figure, Ink};

const ROW_GAP: f32 = 16.0;

/// A node of the path, and the box of its stubs.
type Column<'a> = (&'a Branch, Glyph, Option<Figure>);

pub(super) fn draw(view: &TreeView, room: f32) -> Figure {
    let is_side_stub = |branch: &Branch| branch.picture.is_none() && branch.lines.len() == 1;
    let columns: Vec<Column<'_>> = view
        .branches
        .iter()
        .enumerate()
        .filter(|(_, branch)| !is_side_stub(branch))
        .map(|(index, branch)| {
            let stubs = view.branches.iter().filter(|stub| is_side_stub(stub) && stub.parent == Some(index));
            let lines: Vec<String> = stubs.map(|stub| format!("{} {}", stub.edge, stub.lines[0])).collect();
            (branch, Glyph::new(branch, Arrangement::Beneath), (!lines.is_empty()).then(|| stub_box(&lines)))
        })
        .collect();
    let widest = |width: &dyn Fn(&Column<'_>) -> f32| columns.iter().map(width).fold(0.0, f32::max);
    let arrow = widest(&|(branch, ..)| SMALL.width(&branch.edge)).max(18.0) + 10.0;
    let words = widest(&|(_, glyph, stubs)| glyph.figure.width.max(stubs.as_ref().map_or(0.0, |stubs| stubs.width)));
    let picture = widest(&|(_, glyph, _)| glyph.picture_size[0]);
    let middle = widest(&|(_, glyph, _)| glyph.picture_size[1]) / 2.0;
    let pitch = (words + 6.0).max(picture + arrow);
    let first = (words / 2.0).max(picture / 2.0 + arrow);
    let per_row = (((room - first - words / 2.0 - 2.0) / pitch).max(0.0) as usize + 1).min(columns.len());

    let mut figure = Figure::new(first + pitch * (per_row - 1) as f32 + words / 2.0 + 2.0, 0.0);
    let (mut top, mut previous_edge) = (2.0, 0.0);
    for (index, (branch, glyph, stubs)) in columns.into_iter().enumerate() {
        if index > 0 && index % per_row == 0 {
            top = figure.height + ROW_GAP;
        }
        let x = first + pitch * (index % per_row) as f32;
        let y = top + middle - glyph.picture_size[1] / 2.0;
        let tip = [x - glyph.picture_size[0] / 2.0 - 2.0, top + middle];
        if index > 0 {
            let from = [if index % per_row == 0 { tip[0] - arrow + 3.0 } else { previous_edge }, tip[1]];
            let stroke = edge_stroke(branch);
            figure.line(from, [tip[0] - 6.0, tip[1]], stroke);
            figure.arrowhead(from, tip, 9.0, stroke.ink);
            figure.text(
                [f32::midpoint(from[0], tip[0]), tip[1] - 11.0],
                &branch.edge,
                SMALL.inked(Ink::Muted).centred(),
            );
        }
        previous_edge = x + glyph.picture_size[0] / 2.0 + 1.0;
        let mut bottom = y + glyph.figure.height;
        figure.place([x - glyph.axis, y], glyph.figure);
        if let Some(stubs) = stubs {
            let corner = [x - stubs.width / 2.0, bottom + 3.0];
            bottom += stubs.height + 4.0;
            figure.place(corner, stubs);
        }
        figure.height = figure.height.max(bottom);
    }
    figure
}
