//! A problem's map, drawn again with smaller boxes so that it fits a slide at a size that can be read.

use crate::problems::Map;
use crate::search::Cost;
use crate::typeset::figure::{
    Figure, Ink, Mark, Point, SMALLEST_TYPE, Segment, Stroke, TextStyle, Tone, between, distance,
};
use crate::typeset::prose::{literal, plain};

const NAME: TextStyle = TextStyle::new(SMALLEST_TYPE).bold().centred();
const NUMBER: TextStyle = TextStyle::new(SMALLEST_TYPE).centred();
const MOST_VERTICES: usize = 40;
const MOST_NUDGES: usize = 300;
const MARGIN: f32 = 5.0;

/// Some vertices of a map, in about their old places, and the edges between them.
#[derive(Clone)]
pub(super) struct SmallMap {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    is_directed: bool,
    room: Point,
}

#[derive(Clone)]
struct Vertex {
    spelling: String,
    name: String,
    /// Written under the name.
    note: Option<String>,
    centre: Point,
    size: Point,
}

#[derive(Clone)]
struct Edge {
    ends: [usize; 2],
    cost: String,
}

/// How a search stands on a map.
pub(super) struct Marking<'a> {
    pub start: &'a str,
    pub goals: &'a [String],
    pub tone_of: &'a dyn Fn(&str) -> Option<Tone>,
    /// A sign or two, for the corner of a state's box.
    pub tag_of: &'a dyn Fn(&str) -> String,
    pub path: &'a [&'a str],
    pub path_ink: Ink,
}

impl SmallMap {
    /// `None` if those that are `wanted` do not fit `room`.
    pub fn new(
        map: &Map,
        wanted: impl Fn(&str) -> bool,
        note: impl Fn(&str) -> Option<String>,
        room: Point,
    ) -> Option<Self> {
        let mut centres = vec![[0.0; 2]; map.vertices.len()];
        find_centres(&map.figure.marks, [0.0; 2], &mut centres);
        let kept: Vec<usize> = (0..centres.len()).filter(|&vertex| wanted(&map.vertices[vertex])).collect();
        let vertex = |&index: &usize| {
            let spelling = map.vertices[index].clone();
            let (name, note) = (plain(&literal(&spelling).shortened(24)), note(&spelling));
            let width = NAME.width(&name).max(note.as_ref().map_or(12.0, |note| NUMBER.width(note))) + 9.0;
            Vertex {
                size: [width, if note.is_some() { 28.0 } else { 18.0 }],
                spelling,
                name,
                note,
                centre: centres[index],
            }
        };
        let has_unit_costs = map.edges.iter().all(|&(.., cost)| cost == Cost::ONE);
        let edge = |(from, to, cost): &(usize, usize, Cost)| {
            let ends = [kept.binary_search(from).ok()?, kept.binary_search(to).ok()?];
            (from != to).then(|| Edge { ends, cost: if has_unit_costs { String::new() } else { cost.to_string() } })
        };
        let edges = map.edges.iter().filter_map(edge).collect();
        let small = Self { vertices: kept.iter().map(vertex).collect(), edges, is_directed: map.directed, room };
        if kept.len() > MOST_VERTICES {
            return None;
        }
        // A slide is wide, so a tall map may fit only on its side.
        let mut turned = small.clone();
        turned.vertices.iter_mut().for_each(|vertex| vertex.centre.reverse());
        small.fitted().or_else(|| turned.fitted())
    }

    fn fitted(mut self) -> Option<Self> {
        self.spread();
        (0..MOST_NUDGES).any(|_| !self.nudge_apart()).then_some(self)
    }

    /// Stretches or squeezes the old places over the room.
    fn spread(&mut self) {
        for axis in 0..2 {
            let places = || self.vertices.iter().map(|vertex| vertex.centre[axis]);
            let (low, high) = (places().fold(f32::MAX, f32::min), places().fold(f32::MIN, f32::max));
            let span = (self.room[axis] - 50.0).min((high - low) * 1.1);
            for vertex in &mut self.vertices {
                let share = if high > low { (vertex.centre[axis] - low) / (high - low) } else { 0.5 };
                vertex.centre[axis] = self.room[axis] / 2.0 + (share - 0.5) * span;
            }
        }
    }

    /// Moves each pair that is too close a little apart, within the room. Returns whether there was any.
    fn nudge_apart(&mut self) -> bool {
        for vertex in &mut self.vertices {
            for axis in 0..2 {
                let edge = vertex.size[axis] / 2.0 + MARGIN;
                vertex.centre[axis] = vertex.centre[axis].max(edge).min(self.room[axis] - edge);
            }
        }
        let (mut moved, arrow) = (false, if self.is_directed { 12.0 } else { 0.0 });
        for (one, other) in (0..self.vertices.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let edge = self.edges.iter().find(|edge| edge.ends == [one, other] || edge.ends == [other, one]);
            let gap = edge.map_or([6.0; 2], |edge| [NUMBER.width(&edge.cost) + 13.0 + arrow, 22.0 + arrow]);
            let [first, second] = [&self.vertices[one], &self.vertices[other]];
            let apart = [0, 1].map(|axis| first.centre[axis] - second.centre[axis]);
            let lacking =
                [0, 1].map(|axis| f32::midpoint(first.size[axis], second.size[axis]) + gap[axis] - apart[axis].abs());
            if lacking[0] > 0.0 && lacking[1] > 0.0 {
                let axis = usize::from(lacking[1] < lacking[0]);
                self.vertices[one].centre[axis] += apart[axis].signum();
                self.vertices[other].centre[axis] -= apart[axis].signum();
                moved = true;
            }
        }
        moved
    }

    /// The point that an edge bends towards. It bows to pass other boxes, and edges with the same ends.
    fn bend(&self, index: usize) -> Point {
        let [from, to] = self.edges[index].ends;
        let is_twin = |edge: &&Edge| edge.ends == [from, to] || edge.ends == [to, from];
        let [before, all] =
            [&self.edges[..index], &self.edges].map(|edges| edges.iter().filter(is_twin).count() as f32);
        let [one, other] = [from.min(to), from.max(to)].map(|vertex| self.vertices[vertex].centre);
        let bowed = |bow: f32| {
            let share = (bow + (before - (all - 1.0) / 2.0) * 34.0) / distance(one, other).max(1.0);
            let middle = between(one, other, 0.5);
            [middle[0] - (other[1] - one[1]) * share, middle[1] + (other[0] - one[0]) * share]
        };
        let crossings = |bend: &Point| {
            let others = self.vertices.iter().enumerate().filter(|(index, _)| ![from, to].contains(index));
            let points = || (1..20).map(|step| on_curve([one, *bend, other], step as f32 / 20.0));
            others.filter(|(_, vertex)| points().any(|point| vertex.clearance(point) < 4.0)).count()
        };
        [0.0, 24.0, -24.0, 48.0, -48.0, 72.0, -72.0].map(bowed).into_iter().min_by_key(crossings).unwrap_or_default()
    }

    pub fn figure(&self, marking: &Marking<'_>) -> Figure {
        let (mut figure, mut costs) = (Figure::new(self.room[0], self.room[1]), Vec::new());
        for (index, edge) in self.edges.iter().enumerate() {
            let ([from, to], bend) = (edge.ends.map(|end| &self.vertices[end]), self.bend(index));
            let [one, other] = [from, to].map(|vertex| vertex.spelling.as_str());
            let is_taken = |step: &[&str]| step == [one, other] || !self.is_directed && step == [other, one];
            let stroke = if marking.path.windows(2).any(is_taken) {
                Stroke::solid(marking.path_ink, 2.8)
            } else {
                Stroke::solid(Ink::Edge, 1.2)
            };
            let (start, end) = (from.border(bend, to.centre), to.border(bend, from.centre));
            let is_straight = distance(bend, between(from.centre, to.centre, 0.5)) < 1.0;
            let bend = if is_straight { between(start, end, 0.5) } else { bend };
            figure.stroke(
                start,
                vec![Segment::Curve(between(start, bend, 0.67), between(end, bend, 0.67), end)],
                stroke,
            );
            if self.is_directed {
                figure.arrowhead(bend, end, 7.0 + stroke.width, stroke.ink);
            }
            let clearance = |point: &Point| {
                let boxes = self.vertices.iter().map(|vertex| vertex.clearance(*point));
                boxes.chain(costs.iter().map(|(at, _)| distance(*at, *point) * 0.6)).fold(12.0, f32::min)
            };
            let spots = [0.25, 0.7, 0.35, 0.6, 0.5, 0.45].map(|share| on_curve([start, bend, end], share));
            let spot = spots.into_iter().max_by(|one, other| clearance(one).total_cmp(&clearance(other)));
            costs.push((spot.unwrap_or(bend), &edge.cost));
        }
        costs.retain(|(_, cost)| !cost.is_empty());
        costs.into_iter().for_each(|(at, cost)| figure.text_on_paper(at, cost, NUMBER.inked(Ink::Muted)));
        self.vertices.iter().for_each(|vertex| vertex.draw(marking, &mut figure));
        figure.described("A map of the problem.")
    }
}

impl Vertex {
    fn clearance(&self, point: Point) -> f32 {
        let beyond = |axis: usize| (point[axis] - self.centre[axis]).abs() - self.size[axis] / 2.0;
        beyond(0).max(beyond(1))
    }

    /// Where a line towards `target` leaves the box; or one towards `beyond`, if the target is inside it.
    fn border(&self, target: Point, beyond: Point) -> Point {
        let target = if self.clearance(target) > 0.0 { target } else { beyond };
        let share = |axis: usize| (self.size[axis] / 2.0 + 1.5) / (target[axis] - self.centre[axis]).abs().max(0.001);
        between(self.centre, target, share(0).min(share(1)))
    }

    /// The start is shaded, and a goal has a double outline.
    fn draw(&self, marking: &Marking<'_>, figure: &mut Figure) {
        let at = [0, 1].map(|axis| self.centre[axis] - self.size[axis] / 2.0);
        if marking.goals.contains(&self.spelling) {
            figure.frame(
                at.map(|side| side - 3.5),
                self.size.map(|side| side + 7.0),
                8.0,
                Stroke::solid(Ink::Text, 0.9),
            );
        }
        let tone = (marking.tone_of)(&self.spelling);
        let stroke = Some(tone.map_or(Stroke::solid(Ink::Grid, 1.0), Tone::outline));
        let fill = Some(if self.spelling == marking.start { Ink::Tile } else { Ink::Paper });
        figure.marks.push(Mark::Box { at, size: self.size, radius: 5.0, fill, stroke });
        let tag = (marking.tag_of)(&self.spelling);
        if !tag.is_empty() {
            let x = (at[0] + self.size[0] + 2.0).min(figure.width - 10.0);
            figure.text_on_paper([x, (at[1] - 6.0).max(6.0)], &tag, NAME.inked(Ink::Backward));
        }
        let ink = if tone.is_none_or(|tone| tone == Tone::Dropped) { Ink::Muted } else { Ink::Text };
        figure.text([self.centre[0], at[1] + 8.8], &self.name, NAME.inked(ink));
        self.note.iter().for_each(|note| figure.text([self.centre[0], at[1] + 20.5], note, NUMBER.inked(Ink::Muted)));
    }
}

fn find_centres(marks: &[Mark], origin: Point, centres: &mut [Point]) {
    for mark in marks {
        if let Mark::Group { at, tag, marks } = mark {
            let at = [origin[0] + at[0], origin[1] + at[1]];
            match tag {
                Some(("vertex", vertex)) => centres[*vertex] = at,
                _ => find_centres(marks, at, centres),
            }
        }
    }
}

fn on_curve([start, bend, end]: [Point; 3], share: f32) -> Point {
    between(between(start, bend, share), between(bend, end, share), share)
}
