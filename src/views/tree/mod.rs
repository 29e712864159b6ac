//! The search tree: what to show of it, and that as DOT or as a figure.

mod dot;
mod drawing;
mod folding;
mod glyph;
mod labels;
mod layout;
mod ribbon;
mod view;

pub(crate) use dot::write_dot;
pub(crate) use drawing::{printable_tree, slides, tree_figure};
pub(crate) use layout::tidy;
pub(crate) use view::{TreeOptions, TreeView};
