//! What every other folder needs. Nothing here knows of search.

pub(crate) mod choice;
pub(crate) mod error;
pub(crate) mod random;
pub(crate) mod words;
