//! What there is to say about a search. It is said here once, for every format.

mod choosing;
mod conventions;
mod guarantee;
mod pseudocode;
mod steps;
mod wording;

pub(crate) use conventions::Conventions;
pub(crate) use pseudocode::{LineRole, pseudocode};
pub(crate) use steps::{NarratedEvent, Narrator, Step};
pub(crate) use wording::{Wording, algorithm_short_title, algorithm_title, tie_rule};
