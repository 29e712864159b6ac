//! The page's own words for the lists and their order.

use serde::Serialize;

use crate::base::words::{capitalized, counted};
use crate::search::Side;
use crate::views::narration::{Takes, Wording};

/// What the template and the script call things.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Words {
    pub open: String,
    pub closed: String,
    /// Follows a count, or a node.
    is_open: String,
    reopened: String,
    /// What the bottom bar calls the nodes expanded, generated and pruned.
    counts: [String; 3],
    /// What it calls the nodes taken and opened, which it counts only if the course has a name for them.
    own_counts: [Option<String>; 2],
    /// Ends the title of the open list.
    open_order: &'static str,
    rule: String,
    tie_rule: String,
    choice_hint: String,
    /// Stands on the line above the nodes that a step has pruned.
    cut: String,
}

/// The titles of one side's lists, and what stands above the root of its tree.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SideWords {
    open_title: String,
    closed_title: String,
    root: &'static str,
}

impl Words {
    pub fn new(wording: &Wording<'_>) -> Self {
        let open_order = match wording.outline.takes {
            Takes::LowestF => "lowest f first",
            Takes::Shallowest => "shallowest first",
            Takes::Deepest => "deepest first",
            Takes::DeepestThenLowestH => "deepest first, then lowest h",
            Takes::BestSuccessor => "deepest first, then lowest f",
            Takes::LowestGOfBothSides => "lowest g first",
        };
        let between_sides = if wording.sides().len() > 1 { "the forward side goes first, and then " } else { "" };
        let cut = match wording.rules.width() {
            Some(width) => format!("the cut: at most {} can stay", counted(width, "node")),
            None => "f is not below the bound".into(),
        };
        let names = &wording.words;
        Self {
            choice_hint: format!("Choose here, or click a node in the {} or in the picture.", names.open_list),
            open: names.open.clone(),
            closed: names.closed.clone(),
            is_open: names.is_open.clone(),
            reopened: format!("{} again", names.opened),
            counts: ["expanded", "generated", "pruned"].map(|usual| names.count(usual)),
            own_counts: ["taken", "opened"].map(|usual| names.own_name_of(usual).map(String::from)),
            open_order,
            rule: wording.choice_rule().into(),
            tie_rule: format!("{between_sides}{}", wording.tie_rule()),
            cut,
        }
    }

    pub fn of_side(&self, side: Option<Side>) -> SideWords {
        let (name, root) = match side {
            None => ("", ""),
            Some(Side::Forward) => ("forward ", "forward"),
            Some(Side::Backward) => ("backward ", "backward"),
        };
        let title = |list: &str| capitalized(&format!("{name}{list}"));
        SideWords { open_title: title(&self.open), closed_title: title(&self.closed), root }
    }
}
