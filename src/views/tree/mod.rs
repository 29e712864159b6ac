//! The search tree: what to show of it, and that as DOT or as a figure.

mod dot;
mod drawing;
mod folded_drawing;
mod folding;
mod labels;
mod layout;
mod node_figure;
mod printing;
mod small_drawing;
mod view;
mod whole_drawing;

pub(crate) use dot::write_dot;
pub(crate) use drawing::{legend_entry, slides, tree_figure};
pub(crate) use layout::tidy;
pub(crate) use printing::{key_to_score, or_on_a_phone, printable_tree, trees_together, under_its_name};
pub(crate) use small_drawing::{SmallForm, SmallLayout};
pub(crate) use view::{TreeAtStep, TreeOptions, TreeView};
