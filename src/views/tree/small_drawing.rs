//! A tree in little room. Its nodes are smaller and say less, but each still shows its state.

use std::collections::HashMap;

use super::node_figure::{SMALL, backed_up, badge, edge_stroke, struck, text_line};
use super::tidy;
use super::view::TreeBox;
use crate::base::words::thousands;
use crate::typeset::figure::{Anchor, Figure, Ink, Picture, Point, Scale, Segment, Stroke, TileGrid, Tone};
use crate::typeset::prose::plain;

const MARGIN: f32 = 2.0;

/// A way to draw a small tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SmallForm {
    /// Each node has all its lines. Otherwise it has its f, or its depth.
    pub is_full: bool,
    pub labels_edges: bool,
    /// The tree grows to the right.
    pub is_sideways: bool,
}

impl SmallForm {
    /// The one that says most first.
    pub const ALL: [Self; 5] = [
        Self { is_full: true, labels_edges: true, is_sideways: false },
        Self { is_full: true, labels_edges: false, is_sideways: false },
        Self { is_full: true, labels_edges: false, is_sideways: true },
        Self { is_full: false, labels_edges: false, is_sideways: false },
        Self { is_full: false, labels_edges: false, is_sideways: true },
    ];

    /// The axis along which the tree grows.
    fn growth(self) -> usize {
        usize::from(!self.is_sideways)
    }
}

/// Where each node of a small tree goes. It can also draw the same tree at an earlier step.
pub(crate) struct SmallLayout {
    pub form: SmallForm,
    /// Where the edge to each box ends, by the event that made it.
    places: HashMap<Option<usize>, Point>,
    pub size: Point,
}

/// A node, drawn, and where an edge comes in and where edges go out.
struct SmallNode {
    figure: Figure,
    entry: Point,
    exit: Point,
}

impl SmallLayout {
    pub fn new(boxes: &[TreeBox], form: SmallForm) -> Self {
        let turned = |[x, y]: Point| if form.is_sideways { [y, x] } else { [x, y] };
        let nodes: Vec<SmallNode> = boxes.iter().map(|tree_box| SmallNode::new(tree_box, form)).collect();
        let slot = |(node, tree_box): (&SmallNode, &TreeBox)| {
            let [across, along] = turned([node.figure.width, node.figure.height]);
            let label = if form.labels_edges { SMALL.width(&tree_box.edge) + 4.0 } else { 0.0 };
            // Words beside a board must be nearer to it than to its neighbour.
            let apart =
                if matches!(tree_box.picture, Some(Picture::Tiles(_))) && !form.is_sideways { 7.0 } else { 0.0 };
            ([across.max(label) + apart, along + lead(tree_box)], tree_box.parent)
        };
        let slots: Vec<_> = nodes.iter().zip(boxes).map(slot).collect();
        let gap = match form {
            SmallForm { labels_edges: true, .. } => [7.0, 28.0],
            SmallForm { is_sideways: true, .. } => [4.0, 15.0],
            _ => [5.0, 14.0],
        };
        let corners = tidy(&slots, gap);
        let far =
            |axis: usize| corners.iter().zip(&slots).map(|(at, slot)| at[axis] + slot.0[axis]).fold(0.0, f32::max);
        let place = |index: usize| {
            let node = &nodes[index];
            let spare = (slots[index].0[0] - turned([node.figure.width, node.figure.height])[0]) / 2.0;
            let corner = turned([corners[index][0] + spare, corners[index][1] + lead(&boxes[index])]);
            (boxes[index].event, [0, 1].map(|axis| MARGIN + corner[axis] + node.entry[axis]))
        };
        let size = turned([far(0), far(1)]).map(|side| side + 2.0 * MARGIN);
        Self { form, places: (0..boxes.len()).map(place).collect(), size }
    }

    /// Each of the boxes must be among those that were laid out.
    pub fn draw(&self, boxes: &[TreeBox]) -> Figure {
        let nodes: Vec<SmallNode> = boxes.iter().map(|tree_box| SmallNode::new(tree_box, self.form)).collect();
        let corner =
            |index: usize| [0, 1].map(|axis| self.places[&boxes[index].event][axis] - nodes[index].entry[axis]);
        let (mut figure, mut labels) = (Figure::new(self.size[0], self.size[1]), Figure::default());
        let mut by_weight: Vec<&TreeBox> = boxes.iter().collect();
        by_weight.sort_by_key(|tree_box| tree_box.edge_tone.is_some());
        for tree_box in by_weight {
            let (end, growth, stroke) = (self.places[&tree_box.event], self.form.growth(), edge_stroke(tree_box));
            let Some(parent) = tree_box.parent else {
                let mut start = end;
                start[growth] -= lead(tree_box);
                figure.line(start, end, Stroke { dashed: true, ..stroke });
                continue;
            };
            let start = [0, 1].map(|axis| corner(parent)[axis] + nodes[parent].exit[axis]);
            let (mut first, mut second) = (start, end);
            first[growth] = f32::midpoint(start[growth], end[growth]);
            second[growth] = start[growth] + 2.0;
            figure.stroke(start, vec![Segment::Curve(first, second, end)], stroke);
            if self.form.labels_edges && !tree_box.edge.is_empty() {
                labels.text_on_paper([end[0], end[1] - 11.0], &tree_box.edge, SMALL.inked(Ink::Muted));
            }
        }
        figure.marks.extend(labels.marks);
        (0..boxes.len()).for_each(|index| figure.place(corner(index), nodes[index].figure.clone()));
        figure
    }
}

/// A box whose parent is left out has the end of its edge drawn.
fn lead(tree_box: &TreeBox) -> f32 {
    if tree_box.parent.is_none() && !tree_box.edge.is_empty() { 12.0 } else { 0.0 }
}

impl SmallNode {
    fn new(tree_box: &TreeBox, form: SmallForm) -> Self {
        let style = SMALL.inked(if tree_box.tone == Tone::Dropped { Ink::Muted } else { Ink::Text });
        let number = tree_box.number.map(|node| text_line(&format!("({node})"), SMALL.inked(tree_box.tone.ink())));
        let order = tree_box.order.map(|order| badge(&thousands(order)));
        let lines = if form.is_full { &tree_box.lines[..] } else { std::slice::from_ref(&tree_box.score) };
        let backed_up = backed_up(tree_box);
        let shows_lines = form.is_full || backed_up.is_none();
        let lines = lines.iter().filter(|_| shows_lines).map(|line| text_line(line, style));
        let limit = tree_box.marks.limit.iter().map(|limit| text_line(limit, SMALL.inked(Ink::Expanding)));
        let lines = lines.chain(backed_up).chain(limit);
        let picture = match &tree_box.picture {
            Some(Picture::Name(name)) => {
                let name = text_line(&(plain(&name.shortened(32)) + if form.is_full { "" } else { ":" }), style.bold());
                let heading = [order, Some(name), number.filter(|_| form.is_full)].into_iter().flatten();
                let words = if form.is_full {
                    Figure::column([Figure::row(heading, 3.0)].into_iter().chain(lines).collect(), Anchor::Middle)
                } else {
                    Figure::row(heading.chain(lines), 4.0)
                };
                let figure = boxed(words, tree_box.tone, !form.is_full);
                let figure = if form.is_full { struck(figure, tree_box) } else { figure };
                return Self::whole([figure.width, figure.height], figure, form);
            }
            Some(Picture::Tiles(grid)) => small_board(grid, tree_box.tone),
            Some(other) => other.figure(tree_box.tone, Scale::Small),
            None => Figure::default(),
        };
        let picture = struck(picture, tree_box);
        let heading: Vec<Figure> = number.into_iter().chain(order).collect();
        let heading = if form.is_full { vec![Figure::row(heading, 3.0)] } else { heading };
        let words = Figure::column(heading.into_iter().chain(lines).collect(), Anchor::Start);
        let (size, drop) = ([picture.width, picture.height], ((picture.height - words.height) / 2.0).max(0.0));
        let mut figure = Figure::new(picture.width + 4.0 + words.width, picture.height.max(words.height));
        figure.place([picture.width + 4.0, drop], words);
        figure.place([0.0; 2], picture);
        Self::whole([if form.is_sideways { figure.width + 2.0 } else { size[0] }, size[1]], figure, form)
    }

    /// Edges meet the part of `figure` that has this size.
    fn whole([width, height]: Point, figure: Figure, form: SmallForm) -> Self {
        let [entry, exit] = if form.is_sideways {
            [[0.0, height / 2.0], [width, height / 2.0]]
        } else {
            [[width / 2.0, 0.0], [width / 2.0, height]]
        };
        Self { figure, entry, exit }
    }
}

/// Where there is no room to say that a node was dropped, it is struck through.
fn boxed(words: Figure, tone: Tone, strikes: bool) -> Figure {
    let mut figure = Figure::new(words.width + 10.0, words.height + 5.0);
    figure.frame([0.0; 2], [figure.width, figure.height], 5.0, thin(tone));
    figure.place([5.0, 2.5], words);
    if strikes && tone == Tone::Dropped {
        figure.line(
            [3.0, figure.height / 2.0],
            [figure.width - 3.0, figure.height / 2.0],
            Stroke::solid(Ink::Muted, 0.6),
        );
    }
    figure
}

fn thin(tone: Tone) -> Stroke {
    Stroke { width: tone.outline().width.min(2.2), ..tone.outline() }
}

fn small_board(grid: &TileGrid, tone: Tone) -> Figure {
    let pitch = [SMALL.bold().width(&"0".repeat((grid.cells.len() - 1).to_string().len())) + 4.5, 11.5];
    let mut figure = Figure::new(grid.cols as f32 * pitch[0] + 5.0, grid.rows as f32 * pitch[1] + 5.0);
    figure.frame([0.0; 2], [figure.width, figure.height], 4.0, thin(tone));
    for (index, cell) in grid.cells.iter().enumerate().filter(|(_, cell)| cell.tile != 0) {
        let at = [2.5 + (index % grid.cols) as f32 * pitch[0], 2.5 + (index / grid.cols) as f32 * pitch[1]];
        let (fill, ink) = match tone {
            Tone::Dropped => (Ink::Wash, Ink::Muted),
            _ => (if cell.is_misplaced() { Ink::Tint } else { Ink::Tile }, Ink::Text),
        };
        figure.fill(at.map(|side| side + 0.3), pitch.map(|side| side - 0.6), 1.5, fill);
        figure.text(
            [at[0] + pitch[0] / 2.0, at[1] + pitch[1] / 2.0],
            cell.tile.to_string(),
            SMALL.bold().inked(ink).centred(),
        );
    }
    figure
}
