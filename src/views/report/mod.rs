//! The results of studies, as documents, charts and data.

pub(crate) mod audit;
pub(crate) mod comparison;
mod findings;
pub(crate) mod growth;
pub(crate) mod key;
pub(crate) mod marking;
pub(crate) mod run_names;
pub(crate) mod worksheet;
