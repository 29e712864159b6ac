//! The search tree: what to show of it, and that as DOT or as a figure.

mod dot;
mod drawing;
mod folded_drawing;
mod folding;
mod labels;
mod layout;
mod node_figure;
mod view;
mod whole_drawing;

pub(crate) use dot::write_dot;
pub(crate) use drawing::{printable_tree, slides, tree_figure};
pub(crate) use layout::tidy;
pub(crate) use view::{TreeOptions, TreeView};
