//! A tree as a figure, with its title and its legend.

use super::folded_drawing::draw_folded;
use super::node_figure::{Arrangement, SMALL, badge, text_line};
use super::view::{TreeOptions, TreeView};
use super::whole_drawing::TreeLayout;
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::trace::Replay;
use crate::typeset::figure::{Anchor, Figure, Ink, Picture, Point, TextStyle};
use crate::typeset::prose::{Prose, prose, sentences};
use crate::views::narration::Wording;

/// Up to this many boards have their words beside them.
const MOST_WITH_WORDS_BESIDE: usize = 20;
const FOLDED_WIDTH: f32 = 1100.0;
const MOST_SLIDES: usize = 500;

fn has_boards(view: &TreeView) -> bool {
    view.boxes.iter().any(|tree_box| matches!(tree_box.picture, Some(Picture::Tiles(_))))
}

fn usual_arrangement(view: &TreeView) -> Arrangement {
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

/// The fullest drawing that fits `room` without shrinking its type, and its caption.
pub(crate) fn printable_tree(
    wording: &Wording<'_>,
    replay: &Replay,
    options: &TreeOptions,
    room: Point,
) -> Result<(Figure, Prose)> {
    let with_legend = |view: &TreeView, body: Figure, explains_words: bool, more: &str| {
        let mut figure = Figure::new(room[0], 0.0).described(view.description());
        figure.append(0.0, body, Anchor::Middle);
        figure.append(8.0, legend(view, room[0], explains_words), Anchor::Middle);
        let notes = view.notes.iter().skip(usize::from(options.step.is_none())).cloned();
        figure.fits(room).then(|| (figure, sentences(notes.chain([more.into()]))))
    };
    let view = TreeView::new(wording, replay, options)?;
    let by_score =
        format!("To fit, each node is shown by its {} alone.", if wording.goes_by_depth() { "depth" } else { "f" });
    for (arrangement, more) in [
        (usual_arrangement(&view), ""),
        (Arrangement::Beneath, ""),
        (Arrangement::Compact, if has_boards(&view) { "To fit, nodes are shown by their numbers." } else { "" }),
        (Arrangement::Outline, &by_score),
    ] {
        if !view.is_folded
            && let Some(fitted) = with_legend(
                &view,
                TreeLayout::new(&view, arrangement).draw(&view),
                arrangement != Arrangement::Outline,
                more,
            )
        {
            return Ok(fitted);
        }
    }
    for longest_path in [64, 34, 24, 16, 8, 4] {
        let view = TreeView::new(
            wording,
            replay,
            &TreeOptions { fold: Some(true), longest_path: Some(longest_path), ..options.clone() },
        )?;
        if let Some(fitted) = with_legend(&view, draw_folded(&view, room[0]), true, "") {
            return Ok(fitted);
        }
    }
    Ok((
        Figure::new(room[0], 1.0).described("No tree"),
        prose!("A tree of {}s this large does not fit the page.", wording.description.noun()),
    ))
}

fn framed(view: &TreeView, body: Figure) -> Figure {
    let mut figure = Figure::new(body.width.max(560.0), 0.0).described(view.description());
    let width = figure.width.min(1200.0);
    figure.append(0.0, TextStyle::new(17.0).bold().paragraph(&view.title, width), Anchor::Start);
    figure.append(0.0, SMALL.inked(Ink::Muted).paragraph(&view.conventions.line(), width), Anchor::Start);
    figure.append(4.0, legend(view, width, true), Anchor::Start);
    figure.append(16.0, body, Anchor::Middle);
    figure.append(12.0, TextStyle::new(12.0).paragraph(&sentences(view.notes.clone()), width), Anchor::Start);
    figure.padded(18.0)
}

fn legend(view: &TreeView, width: f32, explains_words: bool) -> Figure {
    let words = |text: &str| text_line(text, SMALL.inked(Ink::Muted));
    let mut entries: Vec<Figure> = view
        .tones()
        .map(|tone| {
            let mut swatch = Figure::new(14.0, 14.0);
            swatch.frame([1.0; 2], [12.0; 2], 3.0, tone.outline());
            Figure::row([swatch, words(tone.about())], 5.0)
        })
        .collect();
    entries.extend(
        (explains_words && view.boxes.iter().any(|tree_box| tree_box.order.is_some()))
            .then(|| Figure::row([badge("1"), words("order of expansion")], 5.0)),
    );
    entries.extend(view.key.as_deref().filter(|_| explains_words).map(words));
    let mut rows: Vec<Figure> = Vec::new();
    for entry in entries {
        let row = rows.pop_if(|row| row.width + 14.0 + entry.width <= width);
        rows.push(Figure::row(row.into_iter().chain([entry]), 14.0));
    }
    Figure::column(rows, Anchor::Start)
}
