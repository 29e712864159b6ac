//! The results of studies, as documents, charts and data.

pub(crate) mod audit;
pub(crate) mod comparison;
pub(crate) mod courses;
mod estimates;
pub(crate) mod exam;
mod findings;
pub(crate) mod growth;
pub(crate) mod key;
pub(crate) mod marking;
mod metric_words;
pub(crate) mod run_names;
pub(crate) mod state_rows;
pub(crate) mod worksheet;
