//! Merges squares of one colour, so that a large grid is a few shapes with no seams between them.

use std::collections::HashMap;

use crate::problems::canvas::Patch;
use crate::typeset::figure::{Ink, Mark, Point, Segment};

/// Squares in rows and columns, each with its colour, if it has one.
pub(super) struct Raster {
    pub cols: usize,
    pub inks: Vec<Option<Ink>>,
}

/// Right, down, left and up: turning right is taking the next.
const HEADINGS: [[isize; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
/// By heading: the square that lies ahead of a corner and to the right.
const AHEAD_RIGHT: [[isize; 2]; 4] = [[0, 0], [-1, 0], [-1, -1], [0, -1]];

impl Raster {
    fn rows(&self) -> usize {
        self.inks.len() / self.cols
    }

    fn at(&self, [x, y]: [isize; 2]) -> Option<Ink> {
        let (x, y) = (x as usize, y as usize);
        (x < self.cols && y < self.rows()).then(|| self.inks[y * self.cols + x])?
    }

    fn places(&self) -> impl Iterator<Item = [isize; 2]> {
        (0..self.rows() as isize).flat_map(|y| (0..self.cols as isize).map(move |x| [x, y]))
    }

    /// About how many corners its shapes have.
    pub fn corners(&self) -> usize {
        let is_corner = |&[x, y]: &[isize; 2]| {
            let [a, b, c, d] = AHEAD_RIGHT.map(|[right, down]| self.at([x + right, y + down]));
            !(a == b && c == d || a == d && b == c)
        };
        self.places().filter(is_corner).count()
    }

    /// A shape for each colour. `point` says where a corner of the squares lies.
    pub fn shapes(&self, point: impl Fn([isize; 2]) -> Point) -> Vec<Mark> {
        let mut shapes: Vec<(Ink, Vec<Segment>)> = Vec::new();
        let mut is_traced = vec![false; self.inks.len()];
        for (index, [x, y]) in self.places().enumerate() {
            let Some(ink) = self.inks[index].filter(|&ink| !is_traced[index] && self.at([x, y - 1]) != Some(ink))
            else {
                continue;
            };
            let shape = shapes.iter().position(|&(known, _)| known == ink).unwrap_or_else(|| {
                shapes.push((ink, Vec::new()));
                shapes.len() - 1
            });
            let corners = self.outline([x, y], ink, &mut is_traced).into_iter();
            shapes[shape].1.push(Segment::Move(point([x, y])));
            shapes[shape].1.extend(corners.map(|corner| Segment::Line(point(corner))));
        }
        shapes.into_iter().filter_map(|(ink, segments)| Mark::in_pieces(segments, Some(ink), None)).collect()
    }

    /// Walks round a region, keeping it on the right, from the top left of a square on its edge.
    /// Returns the corners after that one, and notes the squares whose top edges it has passed.
    fn outline(&self, first: [isize; 2], ink: Ink, is_traced: &mut [bool]) -> Vec<[isize; 2]> {
        let (mut corners, mut at, mut heading) = (Vec::new(), first, 0);
        loop {
            if heading == 0 {
                is_traced[at[1] as usize * self.cols + at[0] as usize] = true;
            }
            at = [at[0] + HEADINGS[heading][0], at[1] + HEADINGS[heading][1]];
            let is_inside =
                |heading: usize| self.at([0, 1].map(|axis| at[axis] + AHEAD_RIGHT[heading][axis])) == Some(ink);
            let (left, right) = ((heading + 3) % 4, (heading + 1) % 4);
            let next = match (is_inside(heading), is_inside(left)) {
                (false, _) => right,
                (true, true) => left,
                (true, false) => heading,
            };
            if at == first && next == 0 {
                return corners;
            }
            corners.extend((next != heading).then_some(at));
            heading = next;
        }
    }

    /// The runs along each row, joined to like runs above them. A square is `side` wide.
    pub fn rectangles(&self, side: f32) -> Vec<Patch> {
        let (mut patches, mut above) = (Vec::<Patch>::new(), HashMap::<_, usize>::new());
        for (y, row) in self.inks.chunks(self.cols).enumerate() {
            let (mut x, mut here) = (0, HashMap::new());
            for run in row.chunk_by(PartialEq::eq) {
                if let Some(ink) = run[0] {
                    let known = above.get(&(x, run.len())).copied().filter(|&index| patches[index].ink == ink);
                    let index = known.unwrap_or_else(|| {
                        let (at, size) = ([x as f32 * side, y as f32 * side], [run.len() as f32 * side, 0.0]);
                        patches.push(Patch { at, size, ink });
                        patches.len() - 1
                    });
                    patches[index].size[1] += side;
                    here.insert((x, run.len()), index);
                }
                x += run.len();
            }
            above = here;
        }
        patches
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::SeededRng;

    #[test]
    fn shapes_and_rectangles_cover_just_the_coloured_squares() {
        let mut rng = SeededRng::new(3, 0);
        for _ in 0..50 {
            let inks = (0..63).map(|_| (rng.below(3) > 0).then_some(Ink::Wall)).collect();
            let raster = Raster { cols: 9, inks };
            let [Mark::Path { start, segments, .. }] = &raster.shapes(|corner| corner.map(|at| at as f32))[..] else {
                panic!("one colour is one shape");
            };
            // Each outline closes itself, and holes run the other way round.
            let (mut edges, mut first, mut last) = (Vec::new(), *start, *start);
            for segment in segments.iter().chain([&Segment::Move(*start)]) {
                match *segment {
                    Segment::Line(to) => edges.push([std::mem::replace(&mut last, to), to]),
                    Segment::Move(to) => {
                        edges.push([last, first]);
                        (first, last) = (to, to);
                    }
                    Segment::Curve(..) => panic!("an outline is straight"),
                }
            }
            let patches = raster.rectangles(1.0);
            for place in raster.places() {
                let [x, y] = place.map(|at| at as f32 + 0.5);
                let winding =
                    |[from, to]: &[Point; 2]| i32::from(from[0] > x) * (i32::from(to[1] > y) - i32::from(from[1] > y));
                let covers = |Patch { at, size, .. }: &&Patch| {
                    at[0] < x && x < at[0] + size[0] && at[1] < y && y < at[1] + size[1]
                };
                let wanted = i32::from(raster.at(place).is_some());
                assert_eq!(
                    [edges.iter().map(winding).sum(), patches.iter().filter(covers).count() as i32],
                    [wanted; 2]
                );
            }
        }
    }
}
