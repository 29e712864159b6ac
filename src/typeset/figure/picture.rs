//! Small pictures: a grid of numbered tiles, or a name in a box.

use super::{Figure, Ink, Point, SMALLEST_TYPE, Stroke, TextStyle};
use crate::base::choice::choice;

use crate::typeset::prose::{Prose, plain};

choice! {
    /// Where a node stands. Each has a colour and a second cue.
    pub(crate) enum Tone {
        /// Just a state
        Plain = "plain",
        /// expanding
        Expanding = "expanding",
        /// open
        Open = "open",
        /// closed
        Closed = "closed",
        /// solution path
        Path = "path",
        /// dropped or replaced
        Dropped = "dropped",
    }
}

impl Tone {
    pub fn outline(self) -> Stroke {
        match self {
            Self::Plain => Stroke::solid(Ink::Closed, 1.0),
            Self::Expanding => Stroke::solid(Ink::Expanding, 3.0),
            Self::Open => Stroke::dashed(Ink::Open, 1.6),
            Self::Closed => Stroke::solid(Ink::Closed, 1.2),
            Self::Path => Stroke::solid(Ink::Path, 2.6),
            Self::Dropped => Stroke::solid(Ink::Grid, 1.2),
        }
    }

    /// For the words that go with it.
    pub fn ink(self) -> Ink {
        match self {
            Self::Plain => Ink::Text,
            Self::Dropped => Ink::Muted,
            other => other.outline().ink,
        }
    }
}

/// What a card or a node of a tree shows. Every format can draw each of these.
#[derive(Debug, Clone)]
pub(crate) enum Picture {
    Tiles(TileGrid),
    /// A grid to be filled in by hand.
    EmptyGrid {
        rows: usize,
        cols: usize,
    },
    Name(Prose),
}

/// Numbered tiles in rows and columns.
#[derive(Debug, Clone)]
pub(crate) struct TileGrid {
    pub rows: usize,
    pub cols: usize,
    /// Row by row.
    pub cells: Vec<Cell>,
}

/// One place in a [`TileGrid`].
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Cell {
    /// 0 leaves the cell blank.
    pub tile: u8,
    /// The tile that belongs here. Any other is tinted.
    pub wanted: u8,
    /// A small number for the corner, unless it is 0.
    pub share: u16,
    pub just_moved: bool,
}

impl Cell {
    /// On its own, as a large board has it.
    pub fn figure(self) -> Figure {
        let mut figure = Figure::new(LARGE_PITCH, LARGE_PITCH);
        draw_cell(&mut figure, self, [0.0; 2], LARGE_PITCH, (Tone::Plain, Scale::Large));
        figure
    }

    pub fn is_misplaced(self) -> bool {
        self.tile != 0 && self.tile != self.wanted
    }
}

/// How large to draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scale {
    /// As in a tree: the digits only.
    Small,
    /// With each tile's share of h.
    Large,
}

const LARGE_PITCH: f32 = 29.0;
const BORDER: f32 = 3.0;
const WIDEST_NAME: f32 = 112.0;

impl Picture {
    pub fn figure(&self, tone: Tone, scale: Scale) -> Figure {
        match self {
            Self::Tiles(grid) => draw_grid(grid, tone, scale),
            Self::EmptyGrid { rows, cols } => draw_empty_grid(*rows, *cols),
            Self::Name(name) => draw_name(name, tone, scale),
        }
        .described(self.description())
    }

    pub fn description(&self) -> String {
        match self {
            Self::Tiles(grid) => {
                let tile = |cell: &Cell| if cell.tile == 0 { "blank".into() } else { cell.tile.to_string() };
                let rows = grid.cells.chunks(grid.cols).map(|row| row.iter().map(tile).collect::<Vec<_>>().join(" "));
                format!("Board {}", rows.collect::<Vec<_>>().join(", "))
            }
            Self::EmptyGrid { .. } => "An empty board".into(),
            Self::Name(name) => plain(name),
        }
    }
}

fn pitch(grid: &TileGrid, scale: Scale) -> f32 {
    let digits = (grid.cells.len() - 1).ilog10() as f32;
    match scale {
        Scale::Small => 15.0 + 5.0 * digits + 2.0 * (digits - 1.0).max(0.0),
        Scale::Large => LARGE_PITCH + 3.0 * digits * digits,
    }
}

fn blank_grid(grid: &TileGrid, scale: Scale, outline: Stroke) -> Figure {
    let [width, height] = [grid.cols, grid.rows].map(|count| count as f32 * pitch(grid, scale) + 2.0 * BORDER);
    let mut figure = Figure::new(width, height);
    figure.frame([0.0; 2], [width, height], if scale == Scale::Large { 7.0 } else { 5.0 }, outline);
    figure
}

fn draw_grid(grid: &TileGrid, tone: Tone, scale: Scale) -> Figure {
    let mut figure = blank_grid(grid, scale, tone.outline());
    let pitch = pitch(grid, scale);
    for (index, cell) in grid.cells.iter().enumerate() {
        let corner = [index % grid.cols, index / grid.cols].map(|place| BORDER + place as f32 * pitch);
        draw_cell(&mut figure, *cell, corner, pitch, (tone, scale));
    }
    figure
}

fn draw_cell(figure: &mut Figure, cell: Cell, [x, y]: Point, pitch: f32, (tone, scale): (Tone, Scale)) {
    let (gap, digit_size) = if scale == Scale::Large { (1.0, 15.0) } else { (0.6, SMALLEST_TYPE) };
    let (fill, digit, share) = match cell {
        _ if tone == Tone::Dropped => (if cell.just_moved { Ink::Grid } else { Ink::Wash }, Ink::Muted, Ink::Muted),
        Cell { just_moved: true, .. } => (Ink::Text, Ink::Paper, Ink::Tint),
        _ if cell.is_misplaced() => (Ink::Tint, Ink::Text, Ink::Share),
        _ => (Ink::Tile, Ink::Text, Ink::Share),
    };
    let shows_share = scale == Scale::Large && cell.share > 0;
    if cell.tile != 0 {
        figure.fill([x + gap, y + gap], [pitch - 2.0 * gap; 2], pitch / 8.0, fill);
        let drop = if shows_share && (cell.tile > 9 || cell.share > 9) { 5.0 } else { 0.0 };
        let style = TextStyle::new(digit_size).bold().inked(digit).centred();
        figure.text(
            [x + pitch / 2.0 - if shows_share && cell.tile < 10 { 1.0 } else { 0.0 }, y + pitch / 2.0 + drop],
            cell.tile.to_string(),
            style,
        );
    }
    if shows_share {
        let style = TextStyle { anchor: super::Anchor::End, ..TextStyle::new(SMALLEST_TYPE).inked(share) };
        figure.text([x + pitch - 2.6, y + 7.4], cell.share.to_string(), style);
    }
}

fn draw_empty_grid(rows: usize, cols: usize) -> Figure {
    const PITCH: f32 = 26.0;
    let mut figure = Figure::new(cols as f32 * PITCH, rows as f32 * PITCH);
    figure.frame([0.0; 2], [figure.width, figure.height], 5.0, Stroke::solid(Ink::Edge, 1.0));
    let (rule, at) = (Stroke::solid(Ink::Edge, 0.5), |index: usize| index as f32 * PITCH);
    (1..cols).for_each(|col| figure.line([at(col), 0.0], [at(col), figure.height], rule));
    (1..rows).for_each(|row| figure.line([0.0, at(row)], [figure.width, at(row)], rule));
    figure
}

fn draw_name(name: &Prose, tone: Tone, scale: Scale) -> Figure {
    let (size, padding) = if scale == Scale::Large { (13.0, 8.0) } else { (12.0, 4.0) };
    let style = TextStyle::new(size).bold().centred().inked(if tone == Tone::Dropped { Ink::Muted } else { Ink::Text });
    let text = style.paragraph(name, style.width(&plain(name)).clamp(12.0, WIDEST_NAME));
    let mut figure = Figure::new(text.width + 8.0 + 2.0 * padding, text.height.max(style.leading()) + 2.0 * padding);
    figure.frame([0.0; 2], [figure.width, figure.height], 7.0, tone.outline());
    figure.place([4.0 + padding, padding], text);
    figure
}
