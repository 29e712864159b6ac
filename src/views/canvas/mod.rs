//! A search drawn on the problem itself, where the problem is a canvas.

mod blocks;
mod figure;
mod layout;
mod panels;
mod snapshot;

pub(crate) use blocks::{CloseUps, is_drawn_in_characters, outcome_blocks, path_alone_blocks};
pub(crate) use figure::{CanvasView, canvases_together};
pub(crate) use panels::Panels;
