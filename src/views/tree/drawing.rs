//! A tree as a figure, with its title and its legend.

use super::folded_drawing::draw_folded;
use super::node_figure::{Arrangement, SMALL, badge, text_line};
use super::view::{TreeOptions, TreeView};
use super::whole_drawing::TreeLayout;
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::trace::Replay;
use crate::typeset::figure::{Anchor, Figure, Ink, Picture, TextStyle, Tone};
use crate::typeset::prose::sentences;
use crate::views::narration::Wording;

/// Up to this many boards have their words beside them.
const MOST_WITH_WORDS_BESIDE: usize = 20;
const FOLDED_WIDTH: f32 = 1100.0;
const MOST_SLIDES: usize = 500;

fn has_boards(view: &TreeView) -> bool {
    view.boxes.iter().any(|tree_box| matches!(tree_box.picture, Some(Picture::Tiles(_))))
}

pub(super) fn usual_arrangement(view: &TreeView) -> Arrangement {
    if has_boards(view) && view.boxes.len() <= MOST_WITH_WORDS_BESIDE {
        Arrangement::Beside
    } else {
        Arrangement::Beneath
    }
}

pub(crate) fn tree_figure(view: &TreeView) -> Figure {
    let body = if view.is_folded {
        draw_folded(view, FOLDED_WIDTH)
    } else {
        TreeLayout::new(view, usual_arrangement(view)).draw(view)
    };
    framed(view, body)
}

/// A figure for each step, with every node in its final place.
pub(crate) fn slides<'a>(
    wording: &'a Wording<'a>,
    replay: &'a Replay,
    options: &'a TreeOptions,
) -> Result<impl Iterator<Item = Result<Figure>> + 'a> {
    let last = TreeView::new(wording, replay, options)?;
    let steps = options.step.unwrap_or(replay.last_step());
    if last.is_folded || steps > MOST_SLIDES {
        refuse!(
            "slides draw every node, for at most {MOST_SLIDES} steps, and this tree is too large; end sooner with \
             --step N, or give --all"
        );
    }
    let layout = TreeLayout::new(&last, usual_arrangement(&last));
    let height = framed(&last, layout.draw(&last)).height + 20.0;
    Ok((0..=steps).map(move |step| {
        let view =
            TreeView::new(wording, replay, &TreeOptions { step: Some(step), fold: Some(false), ..options.clone() })?;
        Ok(Figure { height, ..framed(&view, layout.draw(&view)) })
    }))
}

fn framed(view: &TreeView, body: Figure) -> Figure {
    let mut figure = Figure::new(body.width.max(560.0), 0.0).described(view.description());
    let width = figure.width.min(1200.0);
    figure.append(0.0, TextStyle::new(17.0).bold().paragraph(&view.title, width), Anchor::Start);
    figure.append(0.0, SMALL.inked(Ink::Muted).paragraph(&view.conventions.line(), width), Anchor::Start);
    figure.append(4.0, legend(&[view], view.key.as_deref(), width), Anchor::Start);
    figure.append_body(16.0, body, Anchor::Middle);
    figure.append(12.0, TextStyle::new(12.0).paragraph(&sentences(view.notes.clone()), width), Anchor::Start);
    figure.padded(18.0)
}

/// What the outlines and badges of these trees mean, and then `key`.
pub(super) fn legend(views: &[&TreeView], key: Option<&str>, width: f32) -> Figure {
    let words = |text: &str| text_line(text, SMALL.inked(Ink::Muted));
    let tones = Tone::ALL.iter().filter(|&&tone| views.iter().any(|view| view.tones().any(|shown| shown == tone)));
    let mut entries: Vec<Figure> = tones.map(|&tone| legend_entry(tone, views[0].meaning(tone))).collect();
    let has_order = views.iter().flat_map(|view| &view.boxes).any(|tree_box| tree_box.order.is_some());
    entries.extend(has_order.then(|| Figure::row([badge("1"), words("order of expansion")], 5.0)));
    entries.extend(key.map(words));
    let mut rows: Vec<Figure> = Vec::new();
    for entry in entries {
        let row = rows.pop_if(|row| row.width + 14.0 + entry.width <= width);
        rows.push(Figure::row(row.into_iter().chain([entry]), 14.0));
    }
    Figure::column(rows, Anchor::Start)
}

/// A patch with the tone's outline, and what it means.
pub(crate) fn legend_entry(tone: Tone, meaning: &str) -> Figure {
    let mut swatch = Figure::new(14.0, 14.0);
    swatch.frame([1.0; 2], [12.0; 2], 3.0, tone.outline());
    Figure::row([swatch, text_line(meaning, SMALL.inked(Ink::Muted))], 5.0)
}
