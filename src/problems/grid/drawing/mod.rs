//! A search drawn on its grid. `terrain` fills regions, and `overlay` puts what belongs to single cells on top.

mod characters;
mod faults;
mod legend;
mod numbers;
mod overlay;
mod regions;
mod scene;
mod terrain;

pub(super) use faults::with_faults;
use numbers::Numbers;
use scene::{Scene, Window};
use terrain::Terrain;

use super::{Cell, GridProblem, Heuristic};
use crate::base::words::counted;
use crate::problems::canvas::{Canvas, CharacterDrawing, Drawing, Extent, Framing, Ground, Patch, Snapshot};
use crate::typeset::figure::{Anchor, Figure, Ink, Point, SMALLEST_TYPE, TextStyle};

const SMALL: TextStyle = TextStyle::new(SMALLEST_TYPE);
const POINTS_IN_AN_ARROW: usize = 5;
const RULER_HEIGHT: f32 = 16.0;
/// In a close-up a cell is at least this large, so that it has room for a number.
const CLOSE_UP_PITCH: f32 = 28.0;

/// Where the cells of a window lie in a figure.
#[derive(Clone, Copy)]
struct Geometry {
    window: Window,
    /// The side of a cell.
    pitch: f32,
}

impl Geometry {
    fn size(self) -> Point {
        [self.window.cols, self.window.rows].map(|count| count as f32 * self.pitch)
    }

    fn centre(self, cell: Cell) -> Point {
        let [down, across] = self.window.offsets(cell);
        [across, down].map(|offset| (offset as f32 + 0.5) * self.pitch)
    }

    /// The top left and the size of a cell, less a margin.
    fn square(self, cell: Cell, margin: f32) -> (Point, Point) {
        let half = self.pitch / 2.0 - margin;
        (self.centre(cell).map(|middle| middle - half), [2.0 * half; 2])
    }
}

impl Canvas for GridProblem {
    fn aspect(&self) -> f32 {
        self.grid.cols() as f32 / self.grid.rows() as f32
    }

    fn draw(&self, snapshot: &Snapshot<'_>, framing: Framing) -> Drawing {
        let rulers = if framing.is_detailed { self.room_for_rulers() } else { [0.0; 2] };
        let room = [0, 1].map(|axis| framing.room[axis] - rulers[axis] - 2.0);
        let window = match framing.extent {
            Extent::Whole => Window::whole(&self.grid),
            Extent::CloseUp => {
                let least = CLOSE_UP_PITCH + if self.has_decimals() { 8.0 } else { 0.0 };
                Window::close_up(self, snapshot, [room[1], room[0]].map(|length| (length / least) as usize))
            }
        };
        let geometry = self.geometry(window, room);

        let scene = Scene::new(self, snapshot, window);
        let numbers = if framing.is_detailed { Numbers::that_fit(&scene, geometry.pitch) } else { Numbers::NONE };
        let terrain = Terrain::new(&scene, geometry, framing.most_points);
        let mut body = terrain.draw(&scene);
        let has_arrows = framing.is_detailed
            && geometry.pitch >= overlay::LEAST_FOR_ARROWS
            && scene.reached().count() * POINTS_IN_AN_ARROW <= framing.most_points;
        overlay::draw(&mut body, &scene, geometry, numbers, has_arrows);

        let figure = with_rulers(body, geometry, rulers);
        let legend = legend::entries(&scene, &terrain, geometry.pitch, numbers, has_arrows);
        Drawing { figure: figure.described(describe(self, snapshot)), legend }
    }

    fn draw_in_characters(&self, snapshot: &Snapshot<'_>, extent: Extent) -> Option<CharacterDrawing> {
        characters::draw(self, snapshot, extent)
    }

    fn ground(&self) -> Ground {
        let grid = self.grid.clone();
        Ground {
            rows: grid.rows(),
            cols: grid.cols(),
            costs: (0..grid.len()).map(|index| grid.cost(grid.cell_at(index))).collect(),
            start: grid.index(self.start),
            goals: self.goal_cells().iter().map(|&goal| grid.index(goal)).collect(),
            cell_of: Box::new(move |spelling| grid.spelled(spelling).map(|cell| grid.index(cell))),
        }
    }

    fn scenery(&self) -> Vec<Patch> {
        terrain::scenery(&Scene::new(self, &Snapshot::default(), Window::whole(&self.grid)))
    }

    fn place_of(&self, spelling: &str) -> Point {
        self.grid.spelled(spelling).map_or([0.0; 2], |cell| [cell.col.into(), cell.row.into()])
    }
}

impl GridProblem {
    fn room_for_rulers(&self) -> Point {
        [SMALL.width(&(self.grid.rows() - 1).to_string()).ceil() + 6.0, RULER_HEIGHT]
    }

    fn geometry(&self, window: Window, room: Point) -> Geometry {
        let largest = if self.has_decimals() { 68.0 } else { 54.0 };
        let pitch = (room[0] / window.cols as f32).min(room[1] / window.rows as f32).min(largest);
        Geometry { window, pitch: if pitch < 6.0 { pitch } else { pitch.floor() } }
    }

    fn has_decimals(&self) -> bool {
        let uses_diagonal = self.movement.has_diagonals() || self.heuristic == Heuristic::Octile;
        uses_diagonal && !self.movement.diagonal_cost.is_whole() || self.heuristic == Heuristic::Euclidean
    }
}

/// `rulers` is the room for them, which may be none.
fn with_rulers(body: Figure, geometry: Geometry, rulers: Point) -> Figure {
    let mut figure = Figure::new(rulers[0] + body.width + 2.0, rulers[1] + body.height + 2.0);
    let origin = rulers.map(|length| length + 1.0);
    if rulers[1] > 0.0 {
        draw_rulers(&mut figure, geometry, origin);
    }
    figure.place(origin, body);
    figure
}

/// The columns' numbers along the top, and the rows' down the left; as many as fit.
fn draw_rulers(figure: &mut Figure, geometry: Geometry, origin: Point) {
    let (Geometry { window, pitch }, style) = (geometry, SMALL.inked(Ink::Muted));
    let widest = style.width(&(window.left + window.cols).to_string()).max(SMALLEST_TYPE);
    let is_roomy = |stride: &usize| *stride as f32 * pitch >= if *stride == 1 { widest + 5.0 } else { 2.4 * widest };
    let stride = [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(is_roomy).unwrap_or(500);
    for col in (window.left..window.left + window.cols).filter(|col| col % stride == 0) {
        let x = origin[0] + geometry.centre(Cell::new(window.top, col))[0];
        if x + widest / 2.0 <= figure.width {
            figure.text([x, RULER_HEIGHT / 2.0 - 1.0], col.to_string(), style.centred());
        }
    }
    for row in (window.top..window.top + window.rows).filter(|row| row % stride == 0) {
        let y = origin[1] + geometry.centre(Cell::new(row, window.left))[1];
        figure.text([origin[0] - 6.0, y], row.to_string(), TextStyle { anchor: Anchor::End, ..style });
    }
}

/// For a reader who cannot see it.
fn describe(problem: &GridProblem, snapshot: &Snapshot<'_>) -> String {
    let (rows, cols) = (counted(problem.grid.rows(), "row"), counted(problem.grid.cols(), "column"));
    let mut sentences = vec![format!("A grid of {rows} and {cols}, with the start at {}.", problem.start)];
    let closed = snapshot.states.iter().filter(|state| state.order.is_some()).count();
    sentences.extend((closed > 0).then(|| format!("The shading covers {}.", counted(closed, "expanded cell"))));
    sentences.extend(snapshot.current_path.last().map(|cell| format!("The cell {cell} is being expanded.")));
    let moves = snapshot.solution.len().saturating_sub(1);
    sentences
        .extend(snapshot.solution.last().map(|goal| format!("A path of {} leads to {goal}.", counted(moves, "move"))));
    sentences.join(" ")
}
