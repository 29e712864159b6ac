//! The jobs that the program can do: a request goes in, and bytes and notes come out.
//! The command line and the server are thin fronts on these.

mod context;
pub(crate) mod handout;
mod in_memory;
mod input;
pub(crate) mod jobs;
mod option_files;
mod output;
mod playground_page;
mod request;
mod template_overrides;
mod with_files;

pub(crate) use context::{Context, Status};
pub(crate) use in_memory::Reply;
pub(crate) use playground_page::playground_page;
pub(crate) use request::{Request, refusal};
pub(crate) use template_overrides::read_overrides;
use with_files::WithFiles;
