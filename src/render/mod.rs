//! Everything that people look at. Renderers read a replay or a study's results, and never search.

pub(crate) mod chart;
pub(crate) mod document;
pub(crate) mod excerpt;
pub(crate) mod explain;
pub(crate) mod export;
pub(crate) mod figure;
pub(crate) mod narration;
mod outputs;
mod page;
mod posthoc;
mod profile;
pub(crate) mod prose;
pub(crate) mod report;
pub(crate) mod solution;
pub(crate) mod subject;
pub(crate) mod table;
pub(crate) mod tree;

pub(crate) use outputs::Look;
