//! What every other folder needs. Nothing here knows of search.

pub(crate) mod choice;
pub(crate) mod deflate;
pub(crate) mod error;
pub(crate) mod host;
pub(crate) mod json;
pub(crate) mod memory_files;
pub(crate) mod note;
pub(crate) mod options;
pub(crate) mod parallel;
pub(crate) mod random;
pub(crate) mod range;
pub(crate) mod spreadsheet;
pub(crate) mod string_table;
pub(crate) mod text;
pub(crate) mod toml_file;
pub(crate) mod words;
