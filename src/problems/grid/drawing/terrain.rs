//! The regions of a drawing: walls, costly ground and the shading of closed cells.

use super::Geometry;
use super::overlay::{LEAST_FOR_ARROWS, LEAST_FOR_OUTLINES};
use super::regions::Raster;
use super::scene::Scene;
use crate::problems::canvas::Patch;
use crate::problems::grid::{Cell, Grid};
use crate::typeset::figure::{Figure, Ink, Mark, Point, Segment, Stroke, Tone};

/// Finer detail than a corner for every so many square pixels would only make the file large.
const AREA_A_CORNER: f32 = 9.0;
/// Squares that are smaller than this are seen as a texture.
const FINE: f32 = 4.0;
const MOST_PATCHES: usize = 20_000;
/// The distance between the lines on the dearest ground.
const HATCH: f32 = 4.0;
/// The least cost that each of a repeating set of lines is drawn on, so that dearer ground is hatched more closely.
const HATCH_THRESHOLDS: [u8; 4] = [2, 7, 4, 7];
pub(super) const HATCH_STROKE: Stroke = Stroke { ink: Ink::Hatch, width: 0.8, dashed: false };
pub(super) const CUT_STROKE: Stroke = Stroke { ink: Ink::Muted, width: 1.2, dashed: true };

/// The colours of a window. On a very large one, each square stands for a block of cells.
pub(super) struct Terrain {
    geometry: Geometry,
    /// How many cells a square is across.
    pub block: usize,
    floor: Raster,
    walls: Raster,
    /// By square: the mean cost of its free cells.
    costs: Vec<u8>,
}

/// The colour of ground that costs so much.
pub(super) fn ground(cost: u8) -> Option<Ink> {
    (cost > 1).then(|| Ink::Ground((cost - 1) / 3))
}

/// A fine mesh of dark walls would hide the search, so there they are pale.
pub(super) fn wall(scene: &Scene<'_>, pitch: f32) -> Ink {
    if pitch < FINE && !scene.snapshot.states.is_empty() { Ink::Edge } else { Ink::Wall }
}

impl Terrain {
    pub fn new(scene: &Scene<'_>, geometry: Geometry, most_points: usize) -> Self {
        let [width, height] = geometry.size();
        let mut block = (1.0 / geometry.pitch).ceil() as usize;
        loop {
            let terrain = Self::in_blocks(scene, geometry, block);
            let corners = terrain.floor.corners() + terrain.walls.corners();
            let is_visible = terrain.side() >= FINE || corners as f32 <= width * height / AREA_A_CORNER;
            if is_visible && corners <= most_points {
                return terrain;
            }
            block *= 2;
        }
    }

    fn in_blocks(scene: &Scene<'_>, geometry: Geometry, block: usize) -> Self {
        let (window, grid) = (geometry.window, &scene.problem.grid);
        let cols = window.cols.div_ceil(block);
        let (mut floor, mut walls, mut costs) = (Vec::new(), Vec::<Option<Ink>>::new(), Vec::new());
        let mut cells = Vec::new();
        for top in (0..window.rows).step_by(block) {
            for left in (0..window.cols).step_by(block) {
                cells.clear();
                for down in top..window.rows.min(top + block) {
                    cells.extend((left..window.cols.min(left + block)).map(|across| window.cell(down, across)));
                }
                let all = cells.len();
                cells.retain(|&cell| grid.is_free(cell));
                let total: usize = cells.iter().map(|&cell| usize::from(grid.cost(cell))).sum();
                let cost = (total + cells.len() / 2).checked_div(cells.len()).map_or(Grid::WALL, |mean| mean as u8);
                let searched = searched_ink(scene, &cells, geometry.pitch);
                let is_wall = 4 * cells.len() <= all && searched.is_none();
                let partly_wall = (4 * cells.len() <= 3 * all).then_some(Ink::Grid);
                // A wall hides the floor, which has fewer corners if it runs on beneath.
                let beside = if left > 0 && walls.last() == Some(&None) { 1 } else { cols };
                let hidden = floor.len().checked_sub(beside).and_then(|index| floor[index]);
                floor.push(if is_wall { hidden } else { searched.or(ground(cost)).or(partly_wall) });
                walls.push(is_wall.then_some(wall(scene, geometry.pitch)));
                costs.push(cost);
            }
        }
        Self { geometry, block, floor: Raster { cols, inks: floor }, walls: Raster { cols, inks: walls }, costs }
    }

    pub fn draw(&self, scene: &Scene<'_>) -> Figure {
        let (size, Geometry { window, pitch }) = (self.geometry.size(), self.geometry);
        let corner = |[x, y]: [isize; 2]| self.within([x, y].map(|place| place as f32 * self.side()));
        let mut figure = Figure::new(size[0], size[1]);
        figure.fill([0.0; 2], size, 0.0, Ink::Paper);
        figure.marks.extend(self.floor.shapes(corner));
        if scene.problem.grid.has_costly_ground() {
            self.show_ground_through_shading(&mut figure, scene);
            figure.marks.extend(Mark::in_pieces(self.hatching(), None, Some(HATCH_STROKE)));
        }
        if pitch >= LEAST_FOR_OUTLINES {
            let across = (1..window.rows).map(|row| row as f32 * pitch).map(|y| [[0.0, y], [size[0], y]]);
            let down = (1..window.cols).map(|col| col as f32 * pitch).map(|x| [[x, 0.0], [x, size[1]]]);
            let lines = across.chain(down).flat_map(|[from, to]| [Segment::Move(from), Segment::Line(to)]);
            // On a worksheet, the lines must survive a photocopier.
            let ink = if scene.snapshot.states.is_empty() { Ink::Edge } else { Ink::Grid };
            figure.marks.extend(Mark::in_pieces(lines.collect(), None, Some(Stroke::solid(ink, 0.6))));
        }
        figure.marks.extend(self.walls.shapes(corner));
        draw_border(&mut figure, scene.window.cut_sides(&scene.problem.grid));
        figure
    }

    /// A closed cell of costly ground keeps its colour in the middle, if it is large enough.
    fn show_ground_through_shading(&self, figure: &mut Figure, scene: &Scene<'_>) {
        let pitch = self.geometry.pitch;
        for (cell, _) in scene.reached().filter(|(_, state)| pitch >= LEAST_FOR_ARROWS && state.order.is_some()) {
            if let Some(ink) = ground(scene.problem.grid.cost(cell)) {
                let (at, size) = self.geometry.square(cell, (pitch * 0.15).min(5.0));
                figure.fill(at, size, size[0] / 6.0, ink);
            }
        }
    }

    /// Whether a square that is partly wall was drawn as such.
    pub fn has_part_walls(&self) -> bool {
        self.block > 1 && self.floor.inks.contains(&Some(Ink::Grid))
    }

    fn side(&self) -> f32 {
        self.geometry.pitch * self.block as f32
    }

    /// The last blocks may be short.
    fn within(&self, point: Point) -> Point {
        let size = self.geometry.size();
        [point[0].min(size[0]), point[1].min(size[1])]
    }

    /// Slanting lines over the costly ground, which show through any shading and in black and white.
    fn hatching(&self) -> Vec<Segment> {
        // The lines run along the diagonals of a finer or coarser raster, whose squares are about `HATCH` wide.
        let parts = ((self.side() / HATCH).round() as usize).max(1);
        let stride = ((HATCH / self.side()).round() as usize).max(1);
        let (cols, rows) = (self.floor.cols * parts, self.costs.len() / self.floor.cols * parts);
        let point = |x: usize, y: usize| self.within([x, y].map(|place| place as f32 * self.side() / parts as f32));
        let mut segments = Vec::new();
        for (diagonal, &least) in (0..cols + rows - 1).step_by(stride).zip(HATCH_THRESHOLDS.iter().cycle()) {
            let is_drawn = |x: usize| self.costs[(diagonal - x) / parts * self.floor.cols + x / parts] >= least;
            let along: Vec<usize> = (diagonal.saturating_sub(rows - 1)..cols.min(diagonal + 1)).collect();
            for run in along.chunk_by(|&one, &next| is_drawn(one) == is_drawn(next)) {
                let (first, last) = (run[0], run[run.len() - 1]);
                if is_drawn(first) && run.len() >= stride {
                    segments.push(Segment::Move(point(first, diagonal - first + 1)));
                    segments.push(Segment::Line(point(last + 1, diagonal - last)));
                }
            }
        }
        segments
    }
}

/// `cut` says of each side, clockwise from the top, whether the grid goes on beyond it.
fn draw_border(figure: &mut Figure, cut: [bool; 4]) {
    let (width, height, edge) = (figure.width, figure.height, Stroke::solid(Ink::Wall, 1.2));
    if !cut.contains(&true) {
        figure.marks.push(Mark::Box {
            at: [0.0; 2],
            size: [width, height],
            radius: 0.0,
            fill: None,
            stroke: Some(edge),
        });
        return;
    }
    let corners = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height], [0.0, 0.0]];
    for (ends, is_cut) in corners.windows(2).zip(cut) {
        figure.line(ends[0], ends[1], if is_cut { CUT_STROKE } else { edge });
    }
}

/// The colour that the search gives a square of these cells.
fn searched_ink(scene: &Scene<'_>, cells: &[Cell], pitch: f32) -> Option<Ink> {
    let states = || cells.iter().filter_map(|&cell| scene.at(cell));
    let has = |tone| states().any(|state| state.tone == tone);
    let too_small_to_outline = (pitch < LEAST_FOR_OUTLINES && has(Tone::Open)).then_some(Ink::Open);
    let dropped = (pitch < LEAST_FOR_OUTLINES && has(Tone::Dropped)).then_some(Ink::Share);
    too_small_to_outline.or_else(|| states().find_map(|state| scene.shade(state))).or(dropped)
}

/// The floor, the costly ground, the walls and the goals, in that order.
pub(super) fn scenery(scene: &Scene<'_>) -> Vec<Patch> {
    let geometry = Geometry { window: scene.window, pitch: 1.0 };
    let in_blocks = |block: usize| {
        let Terrain { floor, walls, .. } = Terrain::in_blocks(scene, geometry, block);
        let inks = walls.inks.iter().zip(floor.inks).map(|(wall, floor)| wall.or(floor)).collect();
        Raster { cols: walls.cols, inks }.rectangles(block as f32)
    };
    let regions = (0..usize::BITS).map(|power| in_blocks(1 << power)).find(|patches| patches.len() <= MOST_PATCHES);
    let goals = scene.problem.goal_cells().iter().take(MOST_PATCHES).map(|&goal| {
        let (at, size) = geometry.square(goal, 0.0);
        Patch { at, size, ink: Ink::Path }
    });
    let floor = Patch { at: [0.0; 2], size: geometry.size(), ink: Ink::Wash };
    [floor].into_iter().chain(regions.unwrap_or_default()).chain(goals).collect()
}
