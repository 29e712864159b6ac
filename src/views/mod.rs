//! Views of a search, as documents and figures. They read a replay or a study's results, and never search.

pub(crate) mod canvas;
pub(crate) mod excerpt;
pub(crate) mod explain;
mod highlights;
pub(crate) mod narration;
mod outputs;
mod page;
mod posthoc;
mod profile;
pub(crate) mod report;
pub(crate) mod slides;
pub(crate) mod solution;
pub(crate) mod table;
pub(crate) mod tree;

pub(crate) use outputs::Look;
