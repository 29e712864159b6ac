//! The event log: writing it, reading it back, and the [`Replay`] that every renderer works from.

mod closed_lists;
mod header;
mod line;
mod place_set;
mod playback;
mod reader;
mod recorded;
mod referee;
mod replay;
mod version;
mod writer;

pub(crate) use closed_lists::ClosedLists;
pub(crate) use header::header_line;
#[cfg(test)]
pub(crate) use line::Line;
pub(crate) use playback::Playback;
pub(crate) use reader::{looks_like_log, read_log};
pub(crate) use recorded::{Generation, NodeStatus, RecordedEvent, StateId};
pub(crate) use replay::{Offer, Replay};
pub(crate) use writer::{LogWriter, write_result};
