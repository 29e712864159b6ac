//! One file a command: its arguments, and what it does with them.

pub(super) mod audit;
pub(super) mod check;
pub(super) mod compare;
pub(super) mod demo;
pub(super) mod exercise;
pub(super) mod explain;
pub(super) mod handout;
pub(super) mod scramble;
pub(super) mod serve;
pub(super) mod solve;
pub(super) mod support;
pub(super) mod table;
pub(super) mod trace;
pub(super) mod tree;
