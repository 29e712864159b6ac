//! A library user's problem, known only by the text of its states.

pub(super) mod description;
