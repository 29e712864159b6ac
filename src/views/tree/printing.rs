//! Trees that fit a page without shrinking their type or losing their states.

use super::drawing::{legend, usual_arrangement};
use super::folded_drawing::draw_folded;
use super::node_figure::Arrangement;
use super::small_drawing::{SmallForm, SmallLayout};
use super::view::{TreeOptions, TreeView};
use super::whole_drawing::TreeLayout;
use crate::base::error::Result;
use crate::trace::Replay;
use crate::typeset::document::PHONE_WIDTH;
use crate::typeset::figure::{Anchor, Figure, Ink, Point, SMALLEST_TYPE, TextStyle};
use crate::typeset::prose::{Prose, prose, sentences};
use crate::views::narration::Wording;

const GAP: Point = [22.0, 14.0];
const NARROWEST_HEADING: f32 = 196.0;
/// A taller figure leaves too little of its page for anything else.
const COMFORTABLE_SHARE: f32 = 0.8;

/// A way to draw every node.
#[derive(Clone, Copy)]
enum Form {
    Usual,
    WordsBeneath,
    Small(SmallForm),
}

impl Form {
    /// The one that says most first.
    fn all() -> impl Iterator<Item = Self> {
        [Self::Usual, Self::WordsBeneath].into_iter().chain(SmallForm::ALL.map(Self::Small))
    }

    fn is_full(self) -> bool {
        match self {
            Self::Usual | Self::WordsBeneath => true,
            Self::Small(form) => form.is_full,
        }
    }

    fn draw(self, view: &TreeView) -> Figure {
        match self {
            Self::Usual => TreeLayout::new(view, usual_arrangement(view)).draw(view),
            Self::WordsBeneath => TreeLayout::new(view, Arrangement::Beneath).draw(view),
            Self::Small(form) => SmallLayout::new(&view.boxes, form).draw(&view.boxes),
        }
    }
}

/// What the number by a node is, in a tree that has room for only one.
pub(crate) fn key_to_score(wording: &Wording<'_>) -> String {
    let score = if wording.goes_by_depth() { "depth".into() } else { format!("f = {}", wording.formula()) };
    format!("each {} has its {score}", wording.description.noun())
}

fn notes<'a>(view: &'a TreeView, options: &TreeOptions) -> impl Iterator<Item = Prose> + use<'a> {
    view.notes.iter().skip(usize::from(options.step.is_none())).cloned()
}

/// The fullest drawing that fits `room`, and its caption.
pub(crate) fn printable_tree(
    wording: &Wording<'_>,
    replay: &Replay,
    options: &TreeOptions,
    room: Point,
) -> Result<(Figure, Prose)> {
    let view = TreeView::new(wording, replay, options)?;
    let whole = |room: Point| {
        let key = |form: Form| if form.is_full() { view.key.clone() } else { Some(key_to_score(wording)) };
        let mut drawings = Form::all().filter(|_| !view.is_folded).map(|form| (form.draw(&view), key(form)));
        drawings.find_map(|(body, key)| with_legend(&view, body, key.as_deref(), room))
    };
    let phone = [PHONE_WIDTH, f32::INFINITY];
    if let Some(figure) = whole(room) {
        return Ok((or_on_a_phone(figure, whole(phone)), sentences(notes(&view, options))));
    }
    for longest_path in [64, 34, 24, 16, 8, 4] {
        let options = &TreeOptions { fold: Some(true), longest_path: Some(longest_path), ..options.clone() };
        let view = TreeView::new(wording, replay, options)?;
        let folded = |room: Point| with_legend(&view, draw_folded(&view, room[0]), view.key.as_deref(), room);
        if let Some(figure) = folded(room) {
            return Ok((or_on_a_phone(figure, folded(phone)), sentences(notes(&view, options))));
        }
    }
    Ok((
        Figure::new(room[0], 1.0).described("No tree"),
        prose!("A tree of {}s this large does not fit the page.", wording.description.noun()),
    ))
}

/// The figure, which gives way to `narrow` where there is no more room than on a phone.
pub(crate) fn or_on_a_phone(figure: Figure, narrow: Option<Figure>) -> Figure {
    let (wide, narrow) = (figure.clone(), narrow.unwrap_or_else(|| figure.clone()));
    figure.redrawn_by(move |room| if room <= PHONE_WIDTH { narrow.clone() } else { wide.clone() })
}

fn with_legend(view: &TreeView, body: Figure, key: Option<&str>, room: Point) -> Option<Figure> {
    let legend = legend(&[view], key, room[0].min(body.width.max(480.0)));
    let figure = Figure::column(vec![body, Figure::new(0.0, 8.0), legend], Anchor::Middle);
    figure.fits(room).then(|| figure.described(view.description()))
}

/// The trees of several searches in one figure, each under its name, and the caption. `None` if they do not fit.
pub(crate) fn trees_together(
    searches: &[(Wording<'_>, &Replay)],
    options: &TreeOptions,
    room: Point,
) -> Result<Option<(Figure, Prose)>> {
    let views = searches.iter().map(|(wording, replay)| TreeView::new(wording, replay, options));
    let views: Vec<TreeView> = views.collect::<Result<_>>()?;
    if views.iter().any(|view| view.is_folded) {
        return Ok(None);
    }
    let drawn = |form: Form, width: f32| {
        let tree = |((wording, replay), view): (&(Wording<'_>, &Replay), &TreeView)| {
            let key = if form.is_full() { view.key.clone() } else { Some(key_to_score(wording)) };
            under_its_name(wording, replay, form.draw(view), key)
        };
        let trees = Figure::in_rows(searches.iter().zip(&views).map(tree), width, GAP);
        let legend = legend(&views.iter().collect::<Vec<_>>(), None, width);
        Figure::column(vec![trees, Figure::new(0.0, 10.0), legend], Anchor::Middle)
    };
    let fitted = |room: Point| Form::all().map(|form| drawn(form, room[0])).find(|figure| figure.fits(room));
    let Some(figure) = fitted([room[0], room[1] * COMFORTABLE_SHARE]).or_else(|| fitted(room)) else { return Ok(None) };
    let mut said: Vec<Prose> = views.iter().flat_map(|view| notes(view, options)).collect();
    said.dedup();
    let description = views.iter().map(TreeView::description).collect::<Vec<_>>().join(" ");
    Ok(Some((or_on_a_phone(figure.described(description), fitted([PHONE_WIDTH, f32::INFINITY])), sentences(said))))
}

/// A tree under the name of its search and how that ended.
pub(crate) fn under_its_name(wording: &Wording<'_>, replay: &Replay, tree: Figure, key: Option<String>) -> Figure {
    let (width, small) = (tree.width.max(NARROWEST_HEADING), TextStyle::new(SMALLEST_TYPE).centred());
    let description = tree.description.clone();
    let parts = vec![
        TextStyle::new(12.0).bold().centred().paragraph(&wording.method(), width),
        small.paragraph(&wording.ending(replay.result()), width),
        small.inked(Ink::Muted).paragraph(&key.unwrap_or_default().into(), width),
        Figure::new(0.0, 5.0),
        tree,
    ];
    Figure::column(parts, Anchor::Middle).described(description)
}
