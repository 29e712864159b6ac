//! A tree as a figure, with its title and its legend.

use std::collections::HashMap;

use super::glyph::{Arrangement, Glyph, SMALL, badge, text_line};
use super::view::{Branch, TreeOptions, TreeView};
use super::{ribbon, tidy};
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::trace::Replay;
use crate::typeset::figure::{Anchor, Figure, Ink, Picture, Point, Segment, Stroke, Tone, Type};
use crate::typeset::prose::{Prose, prose, sentences};
use crate::views::narration::Wording;

/// Up to this many boards have their words beside them.
const MOST_WITH_WORDS_BESIDE: usize = 20;
const RIBBON_WIDTH: f32 = 1100.0;
const MOST_SLIDES: usize = 500;

fn has_boards(view: &TreeView) -> bool {
    view.branches.iter().any(|branch| matches!(branch.picture, Some(Picture::Tiles(_))))
}

fn usual_arrangement(view: &TreeView) -> Arrangement {
    if has_boards(view) && view.branches.len() <= MOST_WITH_WORDS_BESIDE {
        Arrangement::Beside
    } else {
        Arrangement::Beneath
    }
}

pub(crate) fn tree_figure(view: &TreeView) -> Figure {
    let body = if view.is_folded {
        ribbon::draw(view, RIBBON_WIDTH)
    } else {
        Plan::new(view, usual_arrangement(view)).draw(view)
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
    let plan = Plan::new(&last, usual_arrangement(&last));
    let height = framed(&last, plan.draw(&last)).height + 20.0;
    Ok((0..=steps).map(move |step| {
        let view =
            TreeView::new(wording, replay, &TreeOptions { step: Some(step), fold: Some(false), ..options.clone() })?;
        Ok(Figure { height, ..framed(&view, plan.draw(&view)) })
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
        let notes = view.notes.iter().cloned().skip(usize::from(options.step.is_none()));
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
            && let Some(fitted) =
                with_legend(&view, Plan::new(&view, arrangement).draw(&view), arrangement != Arrangement::Outline, more)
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
        if let Some(fitted) = with_legend(&view, ribbon::draw(&view, room[0]), true, "") {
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
    figure.append(0.0, Type::new(17.0).bold().paragraph(&view.title, width), Anchor::Start);
    figure.append(0.0, SMALL.inked(Ink::Muted).paragraph(&view.conventions.line(), width), Anchor::Start);
    figure.append(4.0, legend(view, width, true), Anchor::Start);
    figure.append(16.0, body, Anchor::Middle);
    figure.append(12.0, Type::new(12.0).paragraph(&sentences(view.notes.clone()), width), Anchor::Start);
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
        (explains_words && view.branches.iter().any(|branch| branch.order.is_some()))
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

pub(super) fn edge_stroke(branch: &Branch) -> Stroke {
    match branch.edge_tone {
        Some(tone) => Stroke::solid(tone.ink(), 2.8),
        None if branch.tone == Tone::Dropped => Stroke::dashed(Ink::Edge, 1.0),
        None => Stroke::solid(Ink::Edge, 1.2),
    }
}

/// Where each node goes: the top of its axis, by the event that made it.
struct Plan {
    arrangement: Arrangement,
    places: HashMap<Option<usize>, Point>,
    size: Point,
}

impl Plan {
    fn new(view: &TreeView, arrangement: Arrangement) -> Self {
        let glyphs: Vec<Glyph> = view.branches.iter().map(|branch| Glyph::new(branch, arrangement)).collect();
        // Words beside put the axis off centre, and only equal widths keep a parent over its children.
        let least = glyphs.iter().map(|glyph| glyph.figure.width).fold(0.0, f32::max)
            * f32::from(arrangement == Arrangement::Beside);
        let size = |(glyph, branch): (&Glyph, &Branch)| {
            (
                [glyph.figure.width.max(least).max(SMALL.width(arrangement.edge_label(branch))), glyph.figure.height],
                branch.parent,
            )
        };
        let boxes: Vec<_> = glyphs.iter().zip(&view.branches).map(size).collect();
        let corners = tidy(
            &boxes,
            match arrangement {
                Arrangement::Outline => [3.0, 11.0],
                Arrangement::Compact => [5.0, 27.0],
                _ => [12.0, 34.0],
            },
        );
        let size = [0, 1].map(|axis| {
            corners.iter().zip(&boxes).map(|(corner, (size, _))| corner[axis] + size[axis] + 4.0).fold(0.0, f32::max)
        });
        let place = |index: usize| {
            let axis = if arrangement == Arrangement::Beside { glyphs[index].axis } else { boxes[index].0[0] / 2.0 };
            (view.branches[index].event, [corners[index][0] + axis + 2.0, corners[index][1] + 2.0])
        };
        Self { arrangement, places: (0..boxes.len()).map(place).collect(), size }
    }

    fn draw(&self, view: &TreeView) -> Figure {
        let glyphs: Vec<Glyph> = view.branches.iter().map(|branch| Glyph::new(branch, self.arrangement)).collect();
        let (mut figure, mut labels) = (Figure::new(self.size[0], self.size[1]), Figure::default());
        let mut edges: Vec<(&Branch, usize)> =
            view.branches.iter().filter_map(|branch| Some((branch, branch.parent?))).collect();
        edges.sort_by_key(|(branch, _)| branch.edge_tone.is_some());
        for (branch, parent) in edges {
            let (above, end) = (self.places[&view.branches[parent].event], self.places[&branch.event]);
            let start = [above[0], above[1] + glyphs[parent].foot];
            let turn = start[1] + (end[1] - start[1]) * 0.45;
            figure.stroke(
                start,
                vec![Segment::Curve([start[0], turn], [end[0], start[1] + 2.0], end)],
                edge_stroke(branch),
            );
            if !self.arrangement.edge_label(branch).is_empty() {
                let lean = ((start[0] - end[0]) * 0.06).clamp(-8.0, 8.0);
                labels.text_on_paper([end[0] + lean, end[1] - 12.5], &branch.edge, SMALL.inked(Ink::Muted));
            }
        }
        figure.marks.extend(labels.marks);
        for (branch, glyph) in view.branches.iter().zip(glyphs) {
            let [x, y] = self.places[&branch.event];
            figure.place([x - glyph.axis, y], glyph.figure);
        }
        figure
    }
}
