//! A problem to be worked by hand, with room to do it in.

use super::estimates::{generated_states, list_estimates};
use crate::base::words::{capitalized, listed};
use crate::problems::State;
use crate::trace::Replay;
use crate::typeset::document::{Block, Card, PRINT_AREA, Table};
use crate::typeset::figure::{Figure, Ink, Stroke, TextStyle};
use crate::typeset::prose::{Parts, Prose, prose};
use crate::views::explain::method_blocks;
use crate::views::narration::{Passes, Quantity, Wording};

const CARDS_IN_A_ROW: usize = 5;

/// How many steps to leave room for. It is rounded well up, so that it does not give the answer away.
pub(crate) fn room_for(steps: usize) -> usize {
    (steps + 2).next_multiple_of(5).max(10)
}

pub(crate) fn name_line() -> Block {
    let mut figure = Figure::new(PRINT_AREA[0], 26.0).described("A line for your name");
    figure.text([0.0, 16.0], "Name", TextStyle::new(12.0));
    figure.line([40.0, 22.0], [330.0, 22.0], Stroke::solid(Ink::Edge, 0.8));
    Block::Figure(figure, Prose::new())
}

pub(crate) fn worksheet(wording: &Wording<'_>, replay: &Replay, name: &str, room: usize) -> Vec<Block> {
    let start = replay.start();
    let values = listed(wording.figure_titles(), "and");
    let list = &wording.words.open_list;
    let mut blocks = wording.description.statement(start);
    blocks.extend(wording.description.order_of_successors());
    let backward =
        Some(wording.description.order_of_predecessors()).filter(|text| wording.sides().len() > 1 && !text.is_empty());
    blocks.extend(backward.map(Block::Paragraph));
    blocks.extend(method_blocks(wording, State::bare(start)));
    blocks.extend(list_estimates(wording, generated_states(replay)));
    let if_stuck = if wording.rules.width().is_some() { ", or say where the search gets stuck" } else { "" };
    blocks.push(Block::Paragraph(prose!(
        "Carry out the search. For each step, write down the node taken with its {values}, and the {list} that \
         results. Then give the path and its cost{if_stuck}. There is more room here than you need."
    )));
    if wording.description.canvas().is_some() {
        let noun = wording.description.noun();
        blocks.push(Block::Paragraph(prose!(
            "In the picture, shade each {noun} as you expand it, and write in the number of that step. Draw the path last."
        )));
    }
    let mut table = form(wording);
    let last = table.columns.len() - 1;
    // With names this short, a list takes one line.
    table.is_tight = wording.description.name(start).is_some_and(|name| name.marked().len() <= 3);
    table.rows =
        (1..=room).map(|step| [prose!("{step}")].into_iter().chain(vec![Prose::new(); last]).collect()).collect();
    let answer = Table::form([("Path", 8.0), ("Cost", 1.0)]).with_rows([vec![Prose::new(); 2]]);
    blocks.extend([Block::Table(table), Block::Table(answer)]);
    if let Some(empty) = wording.description.empty_card() {
        blocks.extend([
            Block::PageBreak,
            Block::Heading(2, prose!("{name}, working: each node taken, then its successors")),
        ]);
        let line = wording.figure_titles().iter().map(|title| prose!("{title}\u{a0}_____")).joined(" ");
        let card = Card { lines: vec![line], ..empty };
        blocks.extend((2..room).map(|_| Block::Cards { cards: vec![card.clone(); CARDS_IN_A_ROW], leads: true }));
    }
    blocks
}

/// The columns to fill in.
fn form(wording: &Wording<'_>) -> Table {
    let quantities = wording.quantities().iter().zip(wording.figure_titles());
    let figures =
        quantities.map(|(&quantity, title)| (title.into(), if quantity == Quantity::Depth { 1.5 } else { 1.0 }));
    let bound = match wording.outline.passes {
        Passes::Recursive => Some("Limit"),
        Passes::FallingBound => Some("Bound"),
        Passes::One | Passes::BoundedByDepth | Passes::BoundedByF | Passes::BothEnds => None,
    };
    let list = capitalized(&wording.words.open_list);
    let lists = wording.sides().iter().map(|side| match side {
        Some(side) => (format!("{list} afterwards, {side}"), 6.5),
        None => (format!("{list} afterwards, next to be taken first"), 13.0),
    });
    let first = [("Step".into(), 1.0), ("Node taken".into(), 4.0)].into_iter();
    Table::form::<String>(first.chain(figures).chain(bound.map(|title| (title.into(), 1.8))).chain(lists))
}
