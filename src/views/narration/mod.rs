//! What there is to say about a search. It is said here once, for every format.

mod card_lines;
mod choosing;
mod conventions;
mod ending;
mod guarantee;
mod heuristic;
mod method;
mod outline;
mod promises;
mod pruning;
mod pseudocode;
mod quantity;
mod steps;
mod stuck;
mod successor;
mod wording;

pub(crate) use conventions::Conventions;
pub(crate) use outline::{Formula, Outline, Passes, Promise, Takes};
pub(crate) use pseudocode::{LineRole, pseudocode};
pub(crate) use quantity::Quantity;
pub(crate) use steps::{NarratedEvent, Narrator, Step};
pub(crate) use stuck::StuckClimb;
pub(crate) use wording::{Scored, Wording, tie_rule};
