//! Heuristics for boards: their names, their values and the arithmetic behind a value.

mod conflicts;
mod estimator;
mod expression;
mod facts;
mod lookups;
mod pattern_db;
mod pattern_table;
mod sequence;
pub(super) mod wording;

pub(crate) use conflicts::Line;
pub(crate) use estimator::{Estimator, Term, Working};
pub(crate) use expression::Heuristic;
pub(crate) use facts::Flaw;
pub(crate) use lookups::Lookups;
pub(crate) use pattern_db::pattern_groups;
