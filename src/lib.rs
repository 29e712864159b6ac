#![allow(dead_code, unused_imports)]
mod error;
mod graph;
mod progress;
mod puzzle;
mod search;
mod setup;
mod trace;
mod words;
pub use search::*;
