//! Where the editor first puts the nodes of a graph. The user can then move them.

/// Between columns, and between the nodes of a column.
const GAPS: [f64; 2] = [140.0, 100.0];

/// The places that are `given`. A node that has none goes where there is most room.
pub(super) fn places(given: &[Option<[f64; 2]>], edges: &[[usize; 2]], start: usize) -> Vec<[f64; 2]> {
    let mut taken: Vec<[f64; 2]> = given.iter().flatten().copied().collect();
    if taken.len() < given.len().min(2) {
        return in_columns(given.len(), edges, start);
    }
    let mut free_place = || {
        let place = roomiest(&taken);
        taken.push(place);
        place
    };
    given.iter().map(|place| place.unwrap_or_else(&mut free_place)).collect()
}

/// A column for each number of edges from the start. Each is bowed, so that an edge within it misses its other nodes.
fn in_columns(count: usize, edges: &[[usize; 2]], start: usize) -> Vec<[f64; 2]> {
    let mut places = vec![None; count];
    let (mut column, mut x) = (vec![start], 0.0);
    while !column.is_empty() {
        let middle = (column.len() - 1) as f64 / 2.0;
        for (row, &node) in column.iter().enumerate() {
            let height = middle - row as f64;
            let bow = if column.len() > 2 { 0.4 * (height / middle).powi(2) } else { 0.0 };
            places[node] = Some([((x - bow) * GAPS[0]).round(), height * GAPS[1]]);
        }
        let neighbours = |node| edges.iter().filter(move |ends| ends.contains(&node)).flatten().copied();
        let mut next = Vec::new();
        for node in column.into_iter().flat_map(neighbours).filter(|&node| places[node].is_none()) {
            next.extend((!next.contains(&node)).then_some(node));
        }
        if next.is_empty() {
            next.extend(places.iter().position(Option::is_none));
        }
        (column, x) = (next, x + 1.0);
    }
    places.into_iter().flatten().collect()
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
