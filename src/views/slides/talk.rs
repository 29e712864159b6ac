//! The slides around the steps: the title, the problem, the method, the heuristic and the result.

use super::map::{Marking, SmallMap};
use super::problem_panel::{NOTE_HEIGHT, THINNED, estimates, thin_if_crowded, with_note};
use super::{filling, set_within};
use crate::base::words::thousands;
use crate::trace::Replay;
use crate::typeset::document::{Block, SLIDE_BODY, Slide, Table, card_rows};
use crate::typeset::figure::{Anchor, Face, Figure, Ink, Point, SMALLEST_TYPE, Stroke, TextStyle, Tone};
use crate::typeset::prose::{Parts, Prose, harmless, plain, prose};
use crate::views::canvas::CanvasView;
use crate::views::explain::method_blocks;
use crate::views::narration::{Wording, pseudocode};
use crate::views::solution::result_blocks;

const ROOM: Point = [SLIDE_BODY[0], SLIDE_BODY[1] - 8.0];
const GAP: f32 = 12.0;
const SIZES: [f32; 5] = [19.0, 17.0, 15.0, 13.0, SMALLEST_TYPE];

pub(super) fn opening(wording: &Wording<'_>, replay: &Replay) -> Vec<Slide> {
    let statement = wording.description.statement(replay.start());
    let picture = |room| whole_problem(wording, replay, 0, room).or_else(|| pictures(&statement, room));
    let mut slides = vec![title(wording), words_over("The problem", &statement, picture)];
    if replay.node_count() == 0 {
        slides.push(words_over("There is no solution", &wording.description.why_unsolvable(), |_| None));
        return slides;
    }
    let blocks = method_blocks(wording, wording.state(replay, replay.node(0).state));
    let (method, heuristic) = blocks.split_at(1);
    slides.push(match code(wording, ROOM) {
        Some(_) => words_over("The method", method, |room| code(wording, room)),
        None => points("The method", method),
    });
    let picture = |room| pictures(heuristic, room).or_else(|| whole_problem(wording, replay, 0, room));
    slides.extend((!heuristic.is_empty()).then(|| words_over("The heuristic", heuristic, picture)));
    slides
}

pub(super) fn interlude(text: &Prose) -> Slide {
    let words = TextStyle::new(19.0).inked(Ink::Muted).centred().paragraph(text, ROOM[0]);
    Slide::new("The search goes on", filling(words, ROOM))
}

pub(super) fn result(wording: &Wording<'_>, replay: &Replay) -> [Slide; 2] {
    let blocks = result_blocks(wording, replay);
    let (counts, path): (Vec<Block>, Vec<Block>) =
        blocks.into_iter().partition(|block| matches!(block, Block::Table(_)));
    let picture = |room| whole_problem(wording, replay, replay.last_step(), room).or_else(|| pictures(&path, room));
    [words_over("The result", &path, picture), words_over("The work that it took", &[], |room| pictures(&counts, room))]
}

fn title(wording: &Wording<'_>) -> Slide {
    let name = wording.title().shortened(120);
    let mut figure = TextStyle::new(30.0).bold().paragraph(&name, ROOM[0] - 60.0);
    figure.line([0.0, figure.height + 10.0], [90.0, figure.height + 10.0], Stroke::solid(Ink::Expanding, 3.0));
    let conventions =
        wording.each_convention().phrases().map(|it| it.capitalized().shortened(160)).joined(Prose::line_break());
    figure.append(24.0, TextStyle::new(15.0).inked(Ink::Muted).paragraph(&conventions, figure.width), Anchor::Start);
    let mut body = Figure::new(ROOM[0], ROOM[1]).described(plain(&name));
    body.place([30.0, ((ROOM[1] - figure.height) / 2.0 - 20.0).max(0.0)], figure);
    Slide::new("", body)
}

/// The words of the blocks, as large as leaves room for a picture under them.
fn words_over(title: &str, blocks: &[Block], picture: impl Fn(Point) -> Option<Figure>) -> Slide {
    let texts: Vec<Prose> = blocks.iter().flat_map(words_of).collect();
    let text = texts.iter().joined(Prose::line_break());
    let with_picture = |&size: &f32| {
        let words = set_within(&text, &[size], [ROOM[0], if size > 13.0 { 104.0 } else { 200.0 }])?;
        let room = [ROOM[0], ROOM[1] - words.height - GAP];
        Some((words, Some(filling(picture(room)?, room))))
    };
    let alone = || {
        (
            set_within(&text, &SIZES, ROOM)
                .or_else(|| set_within(&text.shortened(1500), &SIZES, ROOM))
                .unwrap_or_default(),
            None,
        )
    };
    let (words, picture) = SIZES[1..].iter().find_map(with_picture).unwrap_or_else(alone);
    let mut body = Figure::new(ROOM[0], 0.0).described(picture.as_ref().map_or(title, |it| &it.description));
    body.append(0.0, words, Anchor::Start);
    picture.into_iter().for_each(|picture| body.append_body(GAP, picture, Anchor::Start));
    Slide::new(title, body)
}

/// The words of the blocks, a sentence a point.
fn points(title: &str, blocks: &[Block]) -> Slide {
    let texts: Vec<Prose> = blocks.iter().flat_map(words_of).flat_map(|text| text.split(". ")).collect();
    let list = |size: f32| {
        let mut list = Figure::new(ROOM[0], 0.0).described(plain(&texts.iter().joined(". ")));
        for text in &texts {
            let stop = if text.marked().ends_with('.') { "" } else { "." };
            let style = TextStyle::new(size);
            let point = [
                style.inked(Ink::Expanding).paragraph(&"•".into(), 20.0),
                style.paragraph(&prose!("{}{stop}", text), ROOM[0] - 20.0),
            ];
            list.append(size * 0.8, Figure::row(point, 0.0), Anchor::Start);
        }
        list
    };
    let fitted = SIZES.into_iter().map(list).find(|list| list.fits(ROOM));
    fitted.map_or_else(|| words_over(title, blocks, |_| None), |list| Slide::new(title, list))
}

fn words_of(block: &Block) -> Vec<Prose> {
    match block {
        Block::Paragraph(text) | Block::Note(text) | Block::Aside(text) => vec![text.clone()],
        Block::List(items) => items.iter().map(|item| prose!("{} {}", item.marker, item.text)).collect(),
        Block::Together(blocks) => blocks.iter().flat_map(words_of).collect(),
        _ => Vec::new(),
    }
}

/// The cards, figures and tables among the blocks, if there are any and they fit.
fn pictures(blocks: &[Block], room: Point) -> Option<Figure> {
    let drawn = |block: &Block| match block {
        Block::Cards { cards, leads } => card_rows(cards, *leads, room[0]),
        Block::Figure(figure, _) | Block::FigureOr(figure, _) => vec![figure.clone()],
        Block::Table(table) => first_rows(table, room).into_iter().collect(),
        _ => Vec::new(),
    };
    let figure = Figure::in_rows(blocks.iter().flat_map(drawn), room[0], [24.0, 6.0]);
    (figure.height > 0.0 && figure.fits(room)).then_some(figure)
}

/// As many of its rows as fit.
fn first_rows(table: &Table, room: Point) -> Option<Figure> {
    let with = |count: usize| {
        let more = table.rows.len() - count;
        let rows =
            table.rows[..count].iter().cloned().chain((more > 0).then(|| vec![prose!("and {} more", thousands(more))]));
        table.clone().with_rows(rows).figure()
    };
    (1..=table.rows.len().min(20)).rev().map(with).find(|figure| figure.fits(room))
}

/// The problem's canvas or map: with its estimates at step 0, and after that with the path found.
fn whole_problem(wording: &Wording<'_>, replay: &Replay, step: usize, room: Point) -> Option<Figure> {
    if let Some(view) = CanvasView::new(wording, replay, None, None).ok().flatten() {
        return (replay.node_count() > 0).then(|| view.on_a_slide(step, room));
    }
    let nodes = if step > 0 { replay.solution_path() } else { Vec::new() };
    let path: Vec<&str> = nodes.into_iter().map(|node| replay.spelling(node)).collect();
    let mut map = wording.description.map(&path)?;
    if map.figure.fits(room) {
        return Some(map.figure);
    }
    let is_thinned = thin_if_crowded(&mut map, replay, replay.last_step());
    let room = [room[0], room[1] - if is_thinned { NOTE_HEIGHT } else { 0.0 }];
    let fitted = |shows_h| SmallMap::new(&map, |_| true, estimates(wording, replay, shows_h), room);
    let figure = fitted(step == 0).or_else(|| fitted(false))?.figure(&Marking {
        start: replay.start(),
        goals: &replay.setup().problem.goals(),
        tone_of: &|spelling| Some(if path.contains(&spelling) { Tone::Path } else { Tone::Plain }),
        tag_of: &|_| String::new(),
        path: &path,
        path_ink: Ink::Path,
    });
    Some(if is_thinned { with_note(figure, THINNED) } else { figure })
}

fn code(wording: &Wording<'_>, room: Point) -> Option<Figure> {
    let style = TextStyle { face: Face::Mono, ..TextStyle::new(SMALLEST_TYPE) };
    let mut lines = Figure::default();
    for (_, line) in pseudocode(wording) {
        let (text, y) = (harmless(line.trim_start()), lines.height + style.leading() / 2.0);
        let indent = style.width(" ") * (line.len() - line.trim_start().len()) as f32;
        (lines.width, lines.height) = (lines.width.max(indent + style.width(&text)), lines.height + style.leading());
        lines.text([indent, y], text, style);
    }
    let mut figure = Figure::new(lines.width + 20.0, lines.height + 14.0).described("The method, as pseudo-code.");
    figure.fill([0.0; 2], [figure.width, figure.height], 6.0, Ink::Wash);
    figure.place([10.0, 7.0], lines);
    figure.fits(room).then_some(figure)
}
