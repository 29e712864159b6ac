#![allow(dead_code, unused_imports)]
mod error;
mod graph;
mod progress;
mod puzzle;
mod render;
mod search;
mod setup;
mod study;
mod trace;
mod words;
pub use search::*;
