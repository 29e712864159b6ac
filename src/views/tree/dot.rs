//! A tree as Graphviz DOT.

use std::io::Write;

use minijinja::{Value, context};

use super::view::{Branch, TreeView};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::typeset::export::Exporter;
use crate::typeset::figure::{Cell, Ink, Picture, Tone};

pub(crate) fn write_dot(view: &TreeView, exporter: &Exporter, out: &mut dyn Write) -> Result<()> {
    let colour = |ink: Ink| format!("#{}", ink.hex(exporter.palette));
    let tone = |tone: Tone| {
        let outline = tone.outline();
        context! {
            name => tone.about(),
            outline => colour(outline.ink),
            text => colour(tone.ink()),
            width => outline.width.round() as u32,
            dashed => outline.dashed,
        }
    };
    let node = |(id, branch): (usize, &Branch)| {
        let fill = |cell: &Cell| match cell {
            Cell { tile: 0, .. } => Ink::Paper,
            _ if branch.tone == Tone::Dropped => Ink::Wash,
            _ if cell.is_misplaced() => Ink::Tint,
            _ => Ink::Tile,
        };
        let cell = |cell: &Cell| context! { tile => cell.tile, fill => colour(fill(cell)) };
        let (rows, name): (Vec<Vec<Value>>, _) = match &branch.picture {
            Some(Picture::Tiles(board)) => {
                (board.cells.chunks(board.cols).map(|row| row.iter().map(cell).collect()).collect(), "")
            }
            Some(Picture::Name(name)) => (Vec::new(), name.marked()),
            _ => (Vec::new(), ""),
        };
        context! {
            id, rows, name,
            parent => branch.parent,
            edge => branch.edge.as_str(),
            path => branch.edge_tone.map(tone),
            tone => tone(branch.tone),
            number => branch.number,
            order => branch.order,
            lines => branch.lines.clone(),
        }
    };
    let variables = context! {
        title => view.title.marked(),
        conventions => view.conventions.phrases().collect::<Vec<_>>(),
        notes => view.notes.clone(),
        key => view.key.clone(),
        tones => view.tones().map(tone).collect::<Vec<_>>(),
        nodes => view.branches.iter().enumerate().map(node).collect::<Vec<_>>(),
        muted => colour(Ink::Muted),
        line => colour(Ink::Edge),
    };
    exporter.templates.render("tree.dot", variables, exporter, out)
}
