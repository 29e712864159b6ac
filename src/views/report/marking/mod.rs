//! Tells a student where an answer first goes wrong and why, and tells a lecturer how a class did.

mod class;
mod page;
mod sentences;

pub(crate) use class::{Class, Handed, Row, Student, record};
pub(crate) use page::document;
