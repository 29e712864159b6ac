//! How a search is drawn on the problem itself, for a kind whose states all have places in one picture.

mod legend;

pub(crate) use legend::{CharacterLegend, Legend, LegendEntry};

use crate::search::{Score, Side};
use crate::typeset::document::{Block, PRINT_AREA};
use crate::typeset::figure::{Figure, Ink, Point, Tone};

/// A problem that a search can be drawn on.
pub(crate) trait Canvas {
    /// The whole picture's width, divided by its height.
    fn aspect(&self) -> f32;

    fn draw(&self, snapshot: &Snapshot<'_>, framing: Framing) -> Drawing;

    /// `None` if it is too large for a terminal.
    fn draw_in_characters(&self, snapshot: &Snapshot<'_>, extent: Extent) -> Option<CharacterDrawing>;

    /// The problem as plain rectangles, in which a state is one unit square.
    fn scenery(&self) -> Vec<Patch>;

    /// The top left of a state's square in the [`scenery`](Self::scenery).
    fn place_of(&self, spelling: &str) -> Point;

    /// The problem as a page draws it.
    fn ground(&self) -> Ground;
}

/// A grid of cells, for a page to draw. The cells are numbered row by row.
pub(crate) struct Ground {
    pub rows: usize,
    pub cols: usize,
    /// What each cell costs to enter; a wall has 0.
    pub costs: Vec<u8>,
    pub start: usize,
    pub goals: Vec<usize>,
    pub cell_of: CellFn,
}

/// From a state's spelling to its cell.
type CellFn = Box<dyn Fn(&str) -> Option<usize>>;

/// A search at one moment. The default is the problem with no search on it.
#[derive(Default)]
pub(crate) struct Snapshot<'a> {
    /// In a search from both ends, a state may be here once for each side.
    pub states: Vec<ReachedState<'a>>,
    /// What each state's `numbers` are, such as g, h and f. The last is the one that matters most.
    pub titles: Vec<&'static str>,
    pub shows_order: bool,
    /// What the course calls open and closed states.
    pub open_as: String,
    pub closed_as: String,
    /// What became of the states that were dropped, as in `pruned`.
    pub dropped_as: Vec<&'static str>,
    /// The path to the node that is being expanded.
    pub current_path: Vec<&'a str>,
    /// The best path found so far.
    pub solution: Vec<&'a str>,
}

/// Where one state stands.
pub(crate) struct ReachedState<'a> {
    pub spelling: &'a str,
    pub parent: Option<&'a str>,
    pub side: Option<Side>,
    pub tone: Tone,
    /// Its place in the order of expansion. A state that has one may be open too, as another node.
    pub order: Option<u32>,
    /// One for each of the snapshot's `titles`.
    pub numbers: [Score; Snapshot::MOST_NUMBERS],
}

impl Snapshot<'_> {
    pub const MOST_NUMBERS: usize = 3;
}

/// How much of the problem to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    Whole,
    /// The surroundings of the state that is being expanded.
    CloseUp,
}

/// What a drawing must fit, and how much it says.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Framing {
    pub room: Point,
    pub extent: Extent,
    /// Whether to give the states' names, numbers and parents, where there is room for them.
    pub is_detailed: bool,
    /// A drawing with more points than this is made coarser.
    pub most_points: usize,
}

impl Framing {
    /// As many points as TeX can set in a reasonable time.
    pub const MOST_POINTS_IN_TEX: usize = 15_000;

    /// With every detail that a document in any format can hold.
    pub const fn new(room: Point, extent: Extent) -> Self {
        Self { room, extent, is_detailed: true, most_points: Self::MOST_POINTS_IN_TEX }
    }
}

/// A picture, and its legend.
pub(crate) struct Drawing {
    pub figure: Figure,
    pub legend: Legend,
}

/// Lines of text, and what their characters mean.
pub(crate) struct CharacterDrawing {
    pub lines: Vec<String>,
    pub legend: CharacterLegend,
}

/// A filled rectangle.
pub(crate) struct Patch {
    pub at: Point,
    pub size: Point,
    pub ink: Ink,
}

/// The whole problem with its legend, for a document in any format.
pub(crate) fn whole_canvas(canvas: &dyn Canvas, snapshot: &Snapshot<'_>) -> Block {
    let framing = Framing::new([PRINT_AREA[0], 410.0], Extent::Whole);
    let Drawing { figure, legend } = canvas.draw(snapshot, framing);
    let in_characters = match canvas.draw_in_characters(snapshot, Extent::Whole) {
        Some(CharacterDrawing { lines, legend }) => vec![Block::Code(lines.join("\n")), legend.block()],
        None => vec![Block::Aside("It is too large to draw in characters; tree draws it as a picture.".into())],
    };
    Block::FigureOr(legend.beneath(figure, PRINT_AREA[0]), in_characters)
}
