//! What there is to say about a search. It is said here once, for every format.

mod choosing;
mod guarantee;
mod pseudocode;
mod steps;
mod voice;

pub(crate) use pseudocode::{Duty, pseudocode};
pub(crate) use steps::{Beat, Narrator, Step};
pub(crate) use voice::{Voice, algorithm_title};
