//! The typesetter: prose, documents, figures and charts, and an exporter for each format.
//! It knows nothing of search.

pub(crate) mod chart;
pub(crate) mod document;
pub(crate) mod export;
pub(crate) mod figure;
mod maths;
pub(crate) mod prose;
pub(crate) mod records;
