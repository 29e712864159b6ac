//! Traces a problem of one's own: measure 4 litres with a 5-litre jug and a 3-litre one.
//!
//! `cargo run --example water_jugs` writes a walkthrough, a tree and a log into the current folder.

use std::fs::File;
use std::io::BufWriter;

use tiletrace::{Algorithm, Cost, Error, Format, Problem, Recording, Rules, Successor};

const BIG: u32 = 5;
const SMALL: u32 = 3;
const WANTED: u32 = 4;

struct WaterJugs;

impl Problem for WaterJugs {
    /// The litres in the big jug and in the small one.
    type State = (u32, u32);
    type Action = &'static str;

    fn start(&self) -> (u32, u32) {
        (0, 0)
    }

    fn is_goal(&self, &(big, _): &(u32, u32)) -> bool {
        big == WANTED
    }

    fn successors(&self, &(big, small): &(u32, u32)) -> impl Iterator<Item = Successor<(u32, u32), &'static str>> {
        let (into_small, into_big) = (big.min(SMALL - small), small.min(BIG - big));
        [
            ("fill big", (BIG, small)),
            ("fill small", (big, SMALL)),
            ("empty big", (0, small)),
            ("empty small", (big, 0)),
            ("big to small", (big - into_small, small + into_small)),
            ("small to big", (big + into_big, small - into_big)),
        ]
        .into_iter()
        .filter(move |&(_, after)| after != (big, small))
        .map(|(action, after)| Successor::new(action, after, 1))
    }

    fn spell(&self, (big, small): &(u32, u32)) -> String {
        format!("{big} L, {small} L")
    }

    fn estimate(&self, state: &(u32, u32)) -> Cost {
        if self.is_goal(state) { Cost::ZERO } else { Cost::ONE }
    }
}

fn main() -> Result<(), Error> {
    let recording = Recording::new("water jugs", &WaterJugs, &Rules::new(Algorithm::AStar))?;
    recording.write_walkthrough(Format::Html, BufWriter::new(File::create("water-jugs.html")?))?;
    recording.write_tree(Format::Svg, File::create("water-jugs.svg")?)?;
    recording.write_log(File::create("water-jugs.jsonl")?)?;
    recording.write_table(Format::Text, std::io::stdout())
}
