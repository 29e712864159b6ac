//! What is written by a node, as `--label` chooses.

use crate::base::error::Result;
use crate::base::words::comma_separated;
use crate::problems::HeuristicFn;
use crate::typeset::prose::harmless;
use crate::views::narration::{Scored, Wording};

enum Label {
    Sum,
    G,
    H,
    F,
    Depth,
    Heuristic(String, HeuristicFn),
}

pub(super) struct Labels {
    pub shows_number: bool,
    pub shows_order: bool,
    lines: Vec<Label>,
}

impl Labels {
    pub fn parse(text: Option<&str>, wording: &Wording<'_>) -> Result<Self> {
        let mut labels = Self { shows_number: false, shows_order: false, lines: Vec::new() };
        for item in comma_separated(text.unwrap_or("node,order,sum")) {
            let heuristic = |name| {
                wording.description.named_heuristic(name).map(|value_at| Label::Heuristic(harmless(name), value_at))
            };
            match item {
                "none" => {}
                "node" => labels.shows_number = true,
                "order" => labels.shows_order = true,
                "sum" => labels.lines.push(Label::Sum),
                "g" => labels.lines.push(Label::G),
                "h" if wording.is_informed() => labels.lines.push(Label::H),
                "h" => labels.lines.push(heuristic("h").unwrap_or(Label::H)),
                "f" => labels.lines.push(Label::F),
                "depth" => labels.lines.push(Label::Depth),
                name => {
                    labels.lines.push(heuristic(name).map_err(|error| {
                        error.at("a label is node, order, sum, g, h, f, depth, none or a heuristic")
                    })?)
                }
            }
        }
        Ok(labels)
    }

    pub fn lines(&self, wording: &Wording<'_>, spelling: &str, node: Scored) -> Vec<String> {
        let values = node.values;
        let line = |label: &Label| match label {
            Label::Sum => wording.sum(node),
            Label::G => format!("g = {}", values.g),
            Label::H => format!("h = {}", values.h),
            Label::F => format!("f = {}", node.f(wording.rules)),
            Label::Depth => format!("depth {}", values.depth),
            Label::Heuristic(name, value_at) => format!("{name} {}", value_at(spelling)),
        };
        self.lines.iter().map(line).collect()
    }

    /// For the legend, where a line does not explain itself.
    pub fn key(&self, wording: &Wording<'_>) -> Option<String> {
        wording.key_to_sum().filter(|_| self.lines.iter().any(|label| matches!(label, Label::Sum)))
    }
}
