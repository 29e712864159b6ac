//! Questions that take more than one search to answer. Each returns plain data, for `views` to show.

pub(crate) mod audit;
pub(crate) mod compare;
pub(crate) mod contrast;
pub(crate) mod evidence;
pub(crate) mod exam;
pub(crate) mod exercise;
pub(crate) mod growth;
pub(crate) mod marking;
pub(crate) mod ranges;
pub(crate) mod recording;
pub(crate) mod runs;
pub(crate) mod scramble;
mod tie_range;
pub(crate) mod truth;
