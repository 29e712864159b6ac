//! The jobs that the program can do, for any front to call.

pub(crate) mod handout;
