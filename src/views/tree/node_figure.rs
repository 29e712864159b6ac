//! One node of a drawn tree: its picture and what is written by it.

use super::view::TreeBox;
use crate::base::words::thousands;
use crate::typeset::figure::{Anchor, Figure, Ink, SMALLEST_TYPE, Scale, Stroke, TextStyle, Tone};

pub(super) const SMALL: TextStyle = TextStyle::new(SMALLEST_TYPE);
const LINE: f32 = 14.0;

/// Where the words go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrangement {
    Beside,
    Beneath,
}

/// A node, drawn, and where its edges meet it.
pub(super) struct NodeFigure {
    pub figure: Figure,
    /// Where edges meet it: across, and down to where they leave.
    pub axis: f32,
    pub foot: f32,
    pub picture_size: [f32; 2],
}

/// The stroke of the edge that leads to it.
pub(super) fn edge_stroke(tree_box: &TreeBox) -> Stroke {
    match tree_box.edge_tone {
        Some(tone) => Stroke::solid(tone.ink(), 2.8),
        None if tree_box.tone == Tone::Dropped => Stroke::dashed(Ink::Edge, 1.0),
        None => Stroke::solid(Ink::Edge, 1.2),
    }
}

/// A node's place in the order of expansion.
pub(super) fn badge(text: &str) -> Figure {
    let mut figure = Figure::new((SMALL.bold().width(text) + 7.0).max(LINE), LINE);
    figure.fill([0.0, 0.5], [figure.width, LINE - 1.0], LINE / 2.0, Ink::Closed);
    figure.text([figure.width / 2.0, LINE / 2.0], text, SMALL.bold().inked(Ink::Paper).centred());
    figure
}

pub(super) fn text_line(text: &str, style: TextStyle) -> Figure {
    let mut figure = Figure::new(style.width(text), LINE);
    figure.text([figure.width * style.anchor.share(), LINE / 2.0], text, style);
    figure
}

pub(super) fn stub_box(lines: &[String]) -> Figure {
    let text = Figure::column(
        lines.iter().map(|line| text_line(line, SMALL.inked(Ink::Muted).centred())).collect(),
        Anchor::Middle,
    );
    let mut figure = Figure::new(text.width + 10.0, text.height + 6.0);
    figure.marks.push(crate::typeset::figure::Mark::Box {
        at: [0.0; 2],
        size: [figure.width, figure.height],
        radius: 5.0,
        fill: Some(Ink::Wash),
        stroke: Some(Stroke::solid(Ink::Grid, 1.0)),
    });
    figure.place([5.0, 3.0], text);
    figure
}

/// The picture, with a line across it if its node was pruned.
pub(super) fn struck(mut picture: Figure, tree_box: &TreeBox) -> Figure {
    if tree_box.marks.is_struck {
        picture.line([0.0, picture.height], [picture.width, 0.0], Stroke::solid(Ink::Muted, 1.2));
    }
    picture
}

/// Room for a limit is kept from the first, so that nothing moves when the call comes.
fn under_its_limit(picture: Figure, tree_box: &TreeBox) -> Figure {
    let Some(limit) = &tree_box.marks.limit else { return picture };
    let mut tag = text_line(limit, SMALL.bold().inked(Ink::Expanding).centred());
    if limit.is_empty() {
        tag.line([0.0; 2], [0.0, LINE], edge_stroke(tree_box));
    }
    Figure::column(vec![tag, picture], Anchor::Middle)
}

/// The node's f, after the last few that it has replaced.
pub(super) fn backed_up(tree_box: &TreeBox) -> Option<Figure> {
    let (present, earlier) = tree_box.marks.backed_up.split_last()?;
    let struck_out = earlier[earlier.len().saturating_sub(2)..].iter().map(|value| {
        let mut figure = text_line(value, SMALL.inked(Ink::Muted));
        figure.line([-1.0, LINE / 2.0], [figure.width + 1.0, LINE / 2.0], Stroke::solid(Ink::Text, 0.9));
        figure
    });
    Some(Figure::row(struck_out.chain([text_line(present, SMALL.bold())]), 5.0))
}

impl NodeFigure {
    pub fn new(tree_box: &TreeBox, arrangement: Arrangement) -> Self {
        let number = tree_box.number.map(|node| format!("({node})"));
        let picture = match &tree_box.picture {
            None => stub_box(&tree_box.lines),
            Some(picture) => under_its_limit(struck(picture.figure(tree_box.tone, Scale::Small), tree_box), tree_box),
        };
        let picture_size = [picture.width, picture.height];
        let anchor = if arrangement == Arrangement::Beside { Anchor::Start } else { Anchor::Middle };
        let number = number.map(|number| text_line(&number, SMALL.bold().inked(tree_box.tone.ink())));
        let heading = Figure::row(number.into_iter().chain(tree_box.order.map(|order| badge(&thousands(order)))), 4.0);
        let style =
            TextStyle { anchor, ..SMALL.inked(if tree_box.tone.ink() == Ink::Muted { Ink::Muted } else { Ink::Text }) };
        let lines = tree_box.lines.iter().filter(|_| tree_box.picture.is_some()).map(|line| text_line(line, style));
        let words = Figure::column([heading].into_iter().chain(lines).chain(backed_up(tree_box)).collect(), anchor);
        if arrangement == Arrangement::Beside {
            let mut figure = Figure::new(picture.width + 6.0 + words.width, picture.height.max(words.height));
            figure.place([picture.width + 6.0, ((picture.height - words.height) / 2.0).max(0.0)], words);
            figure.place([0.0; 2], picture);
            return Self { figure, axis: picture_size[0] / 2.0, foot: picture_size[1], picture_size };
        }
        let figure = Figure::column(
            vec![picture, Figure::new(0.0, if words.height > 0.0 { 3.0 } else { 0.0 }), words],
            Anchor::Middle,
        );
        Self { axis: figure.width / 2.0, foot: figure.height, figure, picture_size }
    }
}
