//! A state with its heading and its arithmetic, and rows of them.

use crate::typeset::figure::{
    Anchor, Figure, Ink, Picture, SMALLEST_TYPE, Scale, Stroke, TextStyle, Tone, natural_width,
};
use crate::typeset::prose::{Parts, Prose, plain};

const GAP: f32 = 6.0;
const ARROW: f32 = 22.0;

/// A picture, with a heading over it and a few lines under it.
#[derive(Debug, Clone)]
pub(crate) struct Card {
    pub heading: Prose,
    pub picture: Picture,
    pub tone: Tone,
    pub scale: Scale,
    pub lines: Vec<Prose>,
    /// What becomes of it, in the tone's colour.
    pub verdict: Prose,
}

impl Card {
    pub fn new(heading: impl Into<Prose>, picture: Picture) -> Self {
        Self {
            heading: heading.into(),
            picture,
            tone: Tone::Plain,
            scale: Scale::Large,
            lines: Vec::new(),
            verdict: Prose::new(),
        }
    }

    pub fn drawing(&self) -> Figure {
        self.picture.figure(self.tone, self.scale)
    }
}

/// The cards in as many rows as `room` calls for.
pub(crate) fn card_rows(cards: &[Card], leads: bool, room: f32) -> Vec<Figure> {
    let (heading, line) = (TextStyle::new(12.0).bold().centred(), TextStyle::new(SMALLEST_TYPE + 0.5).centred());
    let drawings: Vec<Figure> = cards.iter().map(Card::drawing).collect();
    let wanted = |card: &Card| {
        let lines = card.lines.iter().map(|text| natural_width(text.marked(), line));
        lines.fold(
            natural_width(card.heading.marked(), heading).max(natural_width(card.verdict.marked(), line.bold())),
            f32::max,
        )
    };
    let arrow = if leads && cards.len() > 1 { ARROW } else { 0.0 };
    let roomy = (room - arrow + GAP) / cards.len().clamp(1, 5) as f32 - GAP;
    let least = drawings.iter().map(|drawing| drawing.width + 6.0).fold(if leads { 122.0 } else { 0.0 }, f32::max);
    let width = cards.iter().map(|card| wanted(card) + 6.0).fold(0.0, f32::max).min(roomy).max(least);
    let per_row = (((room - arrow + GAP + 0.1) / (width + GAP)) as usize).max(1);

    let mut drawings = drawings.into_iter();
    // Successors that do not fit go on under the other successors, not under their parent.
    let indent = usize::from(leads && per_row > 1);
    let (first, rest) = cards.split_at(per_row.min(cards.len()));
    let rows = [first].into_iter().chain(rest.chunks(per_row - indent)).enumerate().map(|(number, cards)| {
        let stacks: Vec<[Figure; 4]> = cards
            .iter()
            .zip(&mut drawings)
            .map(|(card, drawing)| {
                let mut lines = Figure::new(width, 0.0);
                card.lines.iter().for_each(|text| lines.append(0.0, line.paragraph(text, width), Anchor::Start));
                [
                    heading.paragraph(&card.heading, width),
                    drawing,
                    lines,
                    line.bold().inked(card.tone.ink()).paragraph(&card.verdict, width),
                ]
            })
            .collect();
        let heights = [0, 1, 2, 3].map(|part| stacks.iter().map(|stack| stack[part].height).fold(0.0, f32::max));
        let tops = [0.0, heights[0] + 3.0, heights[0] + heights[1] + 7.0, heights[0] + heights[1] + heights[2] + 7.0];
        let mut row =
            Figure::new(0.0, tops[3] + heights[3]).described(cards.iter().map(describe).collect::<Vec<_>>().join(" "));
        for (index, stack) in stacks.into_iter().enumerate() {
            let left = (index + if number > 0 { indent } else { 0 }) as f32 * (width + GAP)
                + if index > 0 || number > 0 { arrow } else { 0.0 };
            stack
                .into_iter()
                .zip(tops)
                .for_each(|(part, top)| row.place([left + (width - part.width) / 2.0, top], part));
            row.width = left + width;
        }
        if number == 0 && arrow > 0.0 {
            let (from, tip) =
                ([width + 5.0, tops[1] + heights[1] / 2.0], [width + ARROW + 2.0, tops[1] + heights[1] / 2.0]);
            row.line(from, [tip[0] - 5.0, tip[1]], Stroke::solid(Ink::Muted, 1.3));
            row.arrowhead(from, tip, 7.0, Ink::Muted);
        }
        row
    });
    rows.collect()
}

fn describe(card: &Card) -> String {
    let picture = card.picture.description().into();
    let parts = [&card.heading, &picture].into_iter().chain(&card.lines).chain([&card.verdict]);
    plain(&parts.filter(|part| !part.is_empty()).joined("; ")) + "."
}
