//! A tree as Graphviz DOT.

use std::io::Write;

use minijinja::{Value, context};

use super::view::{TreeBox, TreeView};
use crate::base::error::Result;
use crate::typeset::export::Exporter;
use crate::typeset::figure::{Cell, Ink, Picture, Tone};

pub(crate) fn write_dot(view: &TreeView, exporter: &Exporter, out: &mut dyn Write) -> Result<()> {
    let colour = |ink: Ink| format!("#{}", ink.hex(exporter.palette));
    let tone = |tone: Tone| {
        let outline = tone.outline();
        context! {
            name => view.meaning(tone),
            outline => colour(outline.ink),
            text => colour(tone.ink()),
            width => outline.width.round() as u32,
            dashed => outline.dashed,
        }
    };
    let node = |(id, tree_box): (usize, &TreeBox)| {
        let fill = |cell: &Cell| match cell {
            Cell { tile: 0, .. } => Ink::Paper,
            _ if tree_box.tone == Tone::Dropped => Ink::Wash,
            _ if cell.is_misplaced() => Ink::Tint,
            _ => Ink::Tile,
        };
        let cell = |cell: &Cell| context! { tile => cell.tile, fill => colour(fill(cell)) };
        let (rows, name): (Vec<Vec<Value>>, _) = match &tree_box.picture {
            Some(Picture::Tiles(board)) => {
                (board.cells.chunks(board.cols).map(|row| row.iter().map(cell).collect()).collect(), "")
            }
            Some(Picture::Name(name)) => (Vec::new(), name.marked()),
            _ => (Vec::new(), ""),
        };
        context! {
            id, rows, name,
            parent => tree_box.parent,
            edge => tree_box.edge.as_str(),
            path => tree_box.edge_tone.map(tone),
            tone => tone(tree_box.tone),
            number => tree_box.number,
            order => tree_box.order,
            lines => tree_box.lines.iter().cloned().chain(tree_box.marks.in_words()).collect::<Vec<_>>(),
        }
    };
    let variables = context! {
        title => view.title.marked(),
        conventions => view.conventions.phrases().collect::<Vec<_>>(),
        notes => view.notes.clone(),
        key => view.key.clone(),
        tones => view.tones().map(tone).collect::<Vec<_>>(),
        nodes => view.boxes.iter().enumerate().map(node).collect::<Vec<_>>(),
        muted => colour(Ink::Muted),
        line => colour(Ink::Edge),
    };
    exporter.templates.render("tree.dot", variables, exporter, out)
}
