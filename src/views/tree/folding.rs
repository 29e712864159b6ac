//! A tree too large to read, as its path with everything else folded into counted stubs.

use super::view::{Marks, TreeAtStep, TreeBox};
use crate::base::words::{counted, thousands};
use crate::search::NodeId;
use crate::typeset::figure::Tone;
use crate::typeset::prose::{Prose, prose};

const LONGEST_PATH: usize = 64;
const MOST_STUBS: usize = 4;

fn stub(parent: usize, edge: String, text: String) -> TreeBox {
    TreeBox {
        marks: Marks::default(),
        event: None,
        parent: Some(parent),
        edge,
        edge_tone: None,
        picture: None,
        tone: Tone::Dropped,
        number: None,
        order: None,
        lines: vec![text],
        score: String::new(),
    }
}

impl TreeAtStep<'_> {
    pub(super) fn folded(&self, notes: &mut Vec<Prose>) -> Vec<TreeBox> {
        let replay = self.replay;
        let sizes = self.subtree_sizes();
        let size = |node: NodeId| sizes.get(node as usize).copied().unwrap_or(0);
        let path: Vec<NodeId> = self.path.iter().copied().filter(|&node| size(node) > 0).collect();
        let longest = self.options.longest_path.unwrap_or(LONGEST_PATH);
        let end = (longest / 2 - 1).min(14);
        let skipped = if path.len() > longest { end..path.len() - end } else { 0..0 };
        let (mut boxes, mut parent) = (Vec::new(), None);
        for (depth, &node) in path.iter().enumerate() {
            if skipped.contains(&depth) {
                if let (true, Some(above)) = (depth == skipped.start, parent) {
                    let beside = size(node) - size(path[skipped.end]) - skipped.len();
                    let lines = vec![
                        format!("{} on the path", thousands(skipped.len())),
                        format!("+{} off it", thousands(beside)),
                    ];
                    parent = Some(boxes.len());
                    boxes.push(TreeBox {
                        edge_tone: self.path_tone,
                        lines,
                        ..stub(above, self.edge(replay.node(node)), String::new())
                    });
                }
                continue;
            }
            let index = boxes.len();
            boxes.push(self.tree_box(replay.born(node), replay.node(node), parent));
            parent = Some(index);
            let others: Vec<NodeId> = replay
                .children(node)
                .into_iter()
                .filter(|&child| size(child) > 0 && path.get(depth + 1) != Some(&child))
                .collect();
            let count = |nodes: usize| format!("+{}", counted(nodes, "node"));
            if others.len() > MOST_STUBS {
                boxes.push(stub(
                    index,
                    counted(others.len(), "move"),
                    count(others.iter().map(|&child| size(child)).sum()),
                ));
            } else {
                boxes.extend(others.into_iter().map(|child| stub(index, self.subtree_name(child), count(size(child)))));
            }
        }
        let has_two_sides = replay.setup().rules.algorithm.has_two_sides();
        let which = match self.path_tone {
            Some(Tone::Path) if has_two_sides => "the forward half of the solution path",
            Some(Tone::Path) => "the solution path",
            _ => "the path to the last node expanded",
        };
        notes.push(prose!(
            "Of {}, only {which} is drawn; each other move has a count of the nodes that it led to.",
            counted(size(path[0]), "node")
        ));
        if has_two_sides {
            let others: usize = (0..self.node_count as NodeId)
                .filter(|&node| replay.node(node).parent.is_none() && node != path[0])
                .map(size)
                .sum();
            notes.push(prose!("Left out: {} that grew from another end.", counted(others, "node")));
        } else if path[0] > 0 {
            notes.push(prose!("Left out: {} of earlier passes.", counted(path[0], "node")));
        }
        boxes
    }

    /// For each node, how many nodes lie at or below it. A child's number is above its parent's.
    fn subtree_sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.node_count];
        for node in (0..self.node_count).rev() {
            let made = self.replay.node(node as NodeId);
            sizes[node] += usize::from(self.is_within_depth(made));
            if let Some(parent) = made.parent {
                sizes[parent as usize] += sizes[node];
            }
        }
        sizes
    }
}
