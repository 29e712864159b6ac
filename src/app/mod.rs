//! The jobs that the program can do, for any front to call.

pub(crate) mod handout;
pub(crate) mod template_overrides;
