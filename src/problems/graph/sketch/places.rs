//! Where the editor first puts the nodes of a graph. The user can then move them.

use crate::problems::graph::GraphProblem;
use crate::problems::graph::drawing::Drawing;

/// The places that the graph gives, where a node that has none goes where there is most room; or else those that
/// every figure gives it. y grows upwards. `None` if the graph is too large to be laid out.
pub(super) fn places(problem: &GraphProblem) -> Option<Vec<[f64; 2]>> {
    let given: Vec<Option<[f64; 2]>> = problem.graph.vertices().map(|vertex| vertex.pos).collect();
    let mut taken: Vec<[f64; 2]> = given.iter().flatten().copied().collect();
    if taken.len() < given.len().min(2) {
        let drawing = Drawing::new(problem)?;
        return Some(drawing.centres().iter().map(|&[x, y]| [f64::from(x).round(), -f64::from(y).round()]).collect());
    }
    let mut free_place = || {
        let place = roomiest(&taken);
        taken.push(place);
        place
    };
    Some(given.iter().map(|place| place.unwrap_or_else(&mut free_place)).collect())
}

/// The point of a square around `taken` that is furthest from them all.
fn roomiest(taken: &[[f64; 2]]) -> [f64; 2] {
    const STEPS: u32 = 8;
    let extreme =
        |pick: fn(f64, f64) -> f64| [0, 1].map(|axis| taken.iter().map(|it| it[axis]).reduce(pick).unwrap_or(0.0));
    let (low, high) = (extreme(f64::min), extreme(f64::max));
    let longest = (high[0] - low[0]).max(high[1] - low[1]);
    let span = [0, 1].map(|axis| (high[axis] - low[axis]).max(longest / 2.0));
    let point = |steps: [u32; 2]| [0, 1].map(|axis| low[axis] + span[axis] * f64::from(steps[axis]) / f64::from(STEPS));
    let room =
        |[x, y]: &[f64; 2]| taken.iter().map(|it| (it[0] - x).powi(2) + (it[1] - y).powi(2)).fold(f64::MAX, f64::min);
    let candidates = (0..=STEPS).flat_map(|x| (0..=STEPS).map(move |y| point([x, y])));
    candidates.max_by(|one, other| room(one).total_cmp(&room(other))).unwrap_or_default()
}
